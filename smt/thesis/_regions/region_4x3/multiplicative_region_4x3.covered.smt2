; qifproof-script version 3
; multiplicative_region_4x3[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t23 () Real (+ (* 8.0 x0) 1.0))
(define-fun t36 () Real (- (* 2.0 x1)))
(define-fun t38 () Real (* (* 4.0 x0) x1))
(define-fun t41 () Real (+ (+ (+ (* 16.0 x0) t36) (- t38)) (- 3.0)))
(define-fun t45 () Real (- (* 2.0 x0)))
(define-fun t48 () Real (- (* x0 x1)))
(define-fun t49 () Real (+ (+ (+ (* 2.0 x1) 1.0) t45) t48))
(define-fun t57 () Real (+ (+ (+ (* 2.0 x0) (* (* 5.0 x0) x1)) (- (* 5.0 x1))) (- 2.0)))
(define-fun t65 () Real (- (* (* 2.0 x0) x1)))
(define-fun t66 () Real (+ (+ t23 t36) t65))
(define-fun t70 () Real (- (* 4.0 x0)))
(define-fun t71 () Real (+ (+ (* 3.0 x1) 1.0) t70))
(define-fun t75 () Real (+ (+ (+ (* 2.0 x0) (* x0 x1)) t36) (- 1.0)))
(define-fun t82 () Real (+ 3.0 (- x1)))
(define-fun t84 () Real (+ (* 2.0 x1) t45))
(define-fun t88 () Real (+ (+ (* 4.0 x0) (- (* 3.0 x1))) (- 1.0)))
(define-fun t98 () Real (+ (+ (+ (* 10.0 x1) t45) t65) (- 2.0)))
(define-fun t103 () Real (+ (+ (+ (* 3.0 x0) (- x1)) t48) (- 1.0)))
(define-fun t107 () Real (+ (+ (+ t38 2.0) t70) t36))
(define-fun t115 () Real (+ (+ (+ x0 (* 3.0 x1)) t48) (- 3.0)))
(define-fun t117 () Real (+ (* 2.0 x0) t36))
(define-fun t122 () Real (+ (+ (+ x1 (* x0 x1)) 1.0) (- (* 3.0 x0))))
(define-fun t128 () Bool (or (and (<= 0.0 t41) (<= 0.0 t49) (<= 0.0 t57) (< 0.0 (+ (+ t41 t49) t57))) (and (<= 0.0 t66) (<= 0.0 t71) (<= 0.0 t75) (< 0.0 (+ (+ t66 t71) t75))) (and (<= 0.0 t82) (<= 0.0 t84) (<= 0.0 t88) (< 0.0 (+ (+ t82 t84) t88))) (and (<= 0.0 t98) (<= 0.0 t103) (<= 0.0 t107) (< 0.0 (+ (+ t98 t103) t107))) (and (<= 0.0 t115) (<= 0.0 t117) (<= 0.0 t122) (< 0.0 (+ (+ t115 t117) t122)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ (* 4.0 x0) 2.0) x1) (+ (* 16.0 x0) (- 3.0))) (<= (* (+ (* 2.0 x0) 2.0) x1) t23) (<= x1 3.0) (<= (* (+ x1 1.0) x0) (+ (* 5.0 x1) (- 1.0))) (<= x0 3.0))) ; assume
(define-fun step2 () Bool t128) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x3/multiplicative_region_4x3.covered.smt2', sha256 87141ff202397e20
