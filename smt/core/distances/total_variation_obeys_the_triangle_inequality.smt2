; qifproof-script version 3
; total_variation_obeys_the_triangle_inequality: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; r[0]
(declare-const x5 Real) ; r[1]
(define-fun t28 () Real (+ x0 (- x4)))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 t28) (>= x30 (- t28)) (or (= x30 t28) (= x30 (- t28)))))
(define-fun t32 () Real (+ x1 (- x5)))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 t32) (>= x34 (- t32)) (or (= x34 t32) (= x34 (- t32)))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= 2.0 0.0) (= x37 0.0) (= (* x37 2.0) (+ x30 x34))))
(define-fun t39 () Real (+ x0 (- x2)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 t39) (>= x41 (- t39)) (or (= x41 t39) (= x41 (- t39)))))
(define-fun t43 () Real (+ x1 (- x3)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (- t43)) (or (= x45 t43) (= x45 (- t43)))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= 2.0 0.0) (= x47 0.0) (= (* x47 2.0) (+ x41 x45))))
(define-fun t48 () Real (+ x2 (- x4)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t48) (>= x50 (- t48)) (or (= x50 t48) (= x50 (- t48)))))
(define-fun t51 () Real (+ x3 (- x5)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t51) (>= x53 (- t51)) (or (= x53 t51) (= x53 (- t51)))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= 2.0 0.0) (= x55 0.0) (= (* x55 2.0) (+ x50 x53))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (<= x37 (+ x47 x55))) ; conclusion

; step 3, route direct
(assert (and d30 d34 d37 d41 d45 d47 d50 d53 d55 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'distances/total_variation_obeys_the_triangle_inequality.smt2', sha256 8ddf9a853a15a2bf
