; qifproof-script version 3
; dobrushin_caps_the_distance_between_rows: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(define-fun t22 () Real (+ x0 (- x0)))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 t22) (>= x24 (- t22)) (or (= x24 t22) (= x24 (- t22)))))
(define-fun t26 () Real (+ x1 (- x1)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t26) (>= x28 (- t26)) (or (= x28 t26) (= x28 (- t26)))))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= 2.0 0.0) (= x30 0.0) (= (* x30 2.0) (+ x24 x28))))
(define-fun t32 () Real (+ x0 (- x2)))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 t32) (>= x34 (- t32)) (or (= x34 t32) (= x34 (- t32)))))
(define-fun t36 () Real (+ x1 (- x3)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 t36) (>= x38 (- t36)) (or (= x38 t36) (= x38 (- t36)))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= 2.0 0.0) (= x40 0.0) (= (* x40 2.0) (+ x34 x38))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x30) (>= x41 x40) (or (= x41 x30) (= x41 x40))))
(define-fun t42 () Real (+ x2 (- x0)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t42) (>= x44 (- t42)) (or (= x44 t42) (= x44 (- t42)))))
(define-fun t45 () Real (+ x3 (- x1)))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t45) (>= x47 (- t45)) (or (= x47 t45) (= x47 (- t45)))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= 2.0 0.0) (= x49 0.0) (= (* x49 2.0) (+ x44 x47))))
(define-fun t50 () Real (+ x2 (- x2)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 t50) (>= x52 (- t50)) (or (= x52 t50) (= x52 (- t50)))))
(define-fun t53 () Real (+ x3 (- x3)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 t53) (>= x55 (- t53)) (or (= x55 t53) (= x55 (- t53)))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= 2.0 0.0) (= x57 0.0) (= (* x57 2.0) (+ x52 x55))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x49) (>= x58 x57) (or (= x58 x49) (= x58 x57))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x41) (>= x59 x58) (or (= x59 x41) (= x59 x58))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (<= x30 x59) (<= x40 x59)) (and (<= x49 x59) (<= x57 x59)))) ; conclusion

; step 1, route direct
(assert (and d24 d28 d30 d34 d38 d40 d41 d44 d47 d49 d52 d55 d57 d58 d59 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'dobrushin/dobrushin_caps_the_distance_between_rows.smt2', sha256 3a1878fe8513dadf
