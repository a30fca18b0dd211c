; qifproof-script version 3
; multiplicative_region_4x2[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t31 () Real (+ (+ (+ (* 9.0 x0) (- x1)) (- (* (* 3.0 x0) x1))) (- 2.0)))
(define-fun t35 () Real (- (* 3.0 x0)))
(define-fun t36 () Real (+ (+ x1 2.0) t35))
(define-fun t42 () Real (+ (+ (+ (* 2.0 x0) (* x0 x1)) (- x1)) (- 2.0)))
(define-fun t51 () Real (+ 4.0 (- (* 2.0 x1))))
(define-fun t54 () Real (+ x1 (- x0)))
(define-fun t57 () Real (+ (+ (* 3.0 x0) (- x1)) (- 2.0)))
(define-fun t66 () Real (+ (+ (+ (* 5.0 x1) (- x0)) (- (* x0 x1))) (- 2.0)))
(define-fun t69 () Real (* (* 2.0 x0) x1))
(define-fun t72 () Real (+ (+ (+ (* 3.0 x0) x1) (- t69)) (- 2.0)))
(define-fun t81 () Real (+ (+ (+ (* (* 5.0 x0) x1) 4.0) (- (* 5.0 x0))) (- (* 4.0 x1))))
(define-fun t90 () Real (+ (+ (+ (* 2.0 x0) (* 4.0 x1)) (- t69)) (- 4.0)))
(define-fun t92 () Real (+ x0 (- x1)))
(define-fun t96 () Real (+ (+ (+ t69 2.0) t35) (- x1)))
(define-fun t102 () Bool (or (and (<= 0.0 t31) (<= 0.0 t36) (<= 0.0 t42) (< 0.0 (+ (+ t31 t36) t42))) (and (<= 0.0 t51) (<= 0.0 t54) (<= 0.0 t57) (< 0.0 (+ (+ t51 t54) t57))) (and (<= 0.0 t66) (<= 0.0 t72) (<= 0.0 t81) (< 0.0 (+ (+ t66 t72) t81))) (and (<= 0.0 t90) (<= 0.0 t92) (<= 0.0 t96) (< 0.0 (+ (+ t90 t92) t96)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ (* 3.0 x0) 1.0) x1) (+ (* 9.0 x0) (- 2.0))) (<= x1 2.0) (<= (* (+ x1 1.0) x0) (+ (* 5.0 x1) (- 2.0))) (<= x0 2.0))) ; assume
(define-fun step2 () Bool t102) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x2/multiplicative_region_4x2.covered.smt2', sha256 f7eba8d993c77277
