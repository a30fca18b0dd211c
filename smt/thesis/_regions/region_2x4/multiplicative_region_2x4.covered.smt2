; qifproof-script version 3
; multiplicative_region_2x4[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t31 () Real (+ (+ (+ (* 5.0 x0) (- x1)) (- (* x0 x1))) (- 2.0)))
(define-fun t36 () Real (* (* 2.0 x0) x1))
(define-fun t39 () Real (+ (+ (+ x0 (* 3.0 x1)) (- t36)) (- 2.0)))
(define-fun t49 () Real (+ (+ (+ (* (* 5.0 x0) x1) 4.0) (- (* 4.0 x0))) (- (* 5.0 x1))))
(define-fun t59 () Real (+ (+ (+ (* 4.0 x0) (* 2.0 x1)) (- t36)) (- 4.0)))
(define-fun t62 () Real (+ x1 (- x0)))
(define-fun t66 () Real (- (* 3.0 x1)))
(define-fun t67 () Real (+ (+ (+ t36 2.0) (- x0)) t66))
(define-fun t78 () Real (+ (+ (+ (* 9.0 x1) (- x0)) (- (* (* 3.0 x0) x1))) (- 2.0)))
(define-fun t81 () Real (+ (+ x0 2.0) t66))
(define-fun t85 () Real (+ (+ (+ (* 2.0 x1) (* x0 x1)) (- x0)) (- 2.0)))
(define-fun t92 () Real (+ 4.0 (- (* 2.0 x0))))
(define-fun t94 () Real (+ x0 (- x1)))
(define-fun t97 () Real (+ (+ (* 3.0 x1) (- x0)) (- 2.0)))
(define-fun t103 () Bool (or (and (<= 0.0 t31) (<= 0.0 t39) (<= 0.0 t49) (< 0.0 (+ (+ t31 t39) t49))) (and (<= 0.0 t59) (<= 0.0 t62) (<= 0.0 t67) (< 0.0 (+ (+ t59 t62) t67))) (and (<= 0.0 t78) (<= 0.0 t81) (<= 0.0 t85) (< 0.0 (+ (+ t78 t81) t85))) (and (<= 0.0 t92) (<= 0.0 t94) (<= 0.0 t97) (< 0.0 (+ (+ t92 t94) t97)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ x0 1.0) x1) (+ (* 5.0 x0) (- 2.0))) (<= x1 2.0) (<= (* (+ (* 3.0 x1) 1.0) x0) (+ (* 9.0 x1) (- 2.0))) (<= x0 2.0))) ; assume
(define-fun step2 () Bool t103) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_2x4/multiplicative_region_2x4.covered.smt2', sha256 744d73993f755019
