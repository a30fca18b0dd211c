; qifproof-script version 2
; halfway: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; p[2]
(declare-const x3 Real) ; q[0]
(declare-const x4 Real) ; q[1]
(declare-const x5 Real) ; q[2]
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= 2.0 0.0) (= x22 0.0) (= (* x22 2.0) (+ x0 x3))))
(define-fun t25 () Real (+ x0 (- x22)))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 t25) (>= x27 (- t25)) (or (= x27 t25) (= x27 (- t25)))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= 2.0 0.0) (= x29 0.0) (= (* x29 2.0) (+ x1 x4))))
(define-fun t31 () Real (+ x1 (- x29)))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 t31) (>= x33 (- t31)) (or (= x33 t31) (= x33 (- t31)))))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= 2.0 0.0) (= x35 0.0) (= (* x35 2.0) (+ x2 x5))))
(define-fun t37 () Real (+ x2 (- x35)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 t37) (>= x39 (- t37)) (or (= x39 t37) (= x39 (- t37)))))
(define-fun t40 () Real (+ x27 x33 x39))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= 2.0 0.0) (= x41 0.0) (= (* x41 2.0) t40)))
(define-fun t44 () Real (+ x0 (- x3)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t44) (>= x46 (- t44)) (or (= x46 t44) (= x46 (- t44)))))
(define-fun t48 () Real (+ x1 (- x4)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t48) (>= x50 (- t48)) (or (= x50 t48) (= x50 (- t48)))))
(define-fun t52 () Real (+ x2 (- x5)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 t52) (>= x54 (- t52)) (or (= x54 t52) (= x54 (- t52)))))
(define-fun t55 () Real (+ x46 x50 x54))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= 2.0 0.0) (= x56 0.0) (= (* x56 2.0) t55)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (= (+ x0 x1 x2) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x3 x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (= (* 2.0 x41) x56)) ; conclusion

; step 2, route direct
(assert (and d22 d27 d29 d33 d35 d39 d41 d46 d50 d54 d56 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'lemmas/halfway.smt2', sha256 1b1c849b37277ec0
