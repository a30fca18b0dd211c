; qifproof-script version 3
; multiplicative_region_2x3[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t28 () Real (- (* x0 x1)))
(define-fun t30 () Real (+ (+ (+ (* 4.0 x0) (- x1)) t28) (- 1.0)))
(define-fun t34 () Real (+ (+ (* 2.0 x1) t28) (- 1.0)))
(define-fun t45 () Real (+ (+ (+ (* (* 3.0 x0) x1) 2.0) (- (* 2.0 x0))) (- (* 3.0 x1))))
(define-fun t54 () Real (+ (+ (+ (* 2.0 x0) x1) t28) (- 2.0)))
(define-fun t57 () Real (+ x1 (- x0)))
(define-fun t60 () Real (- (* 2.0 x1)))
(define-fun t61 () Real (+ (+ (* x0 x1) 1.0) t60))
(define-fun t71 () Real (+ (+ (+ (* 6.0 x1) (- x0)) (- (* (* 2.0 x0) x1))) (- 1.0)))
(define-fun t73 () Real (+ (+ x0 1.0) t60))
(define-fun t77 () Real (+ (+ (+ x1 (* x0 x1)) (- x0)) (- 1.0)))
(define-fun t83 () Real (+ 2.0 (- x0)))
(define-fun t85 () Real (+ x0 (- x1)))
(define-fun t88 () Real (+ (+ (* 2.0 x1) (- x0)) (- 1.0)))
(define-fun t94 () Bool (or (and (<= 0.0 t30) (<= 0.0 t34) (<= 0.0 t45) (< 0.0 (+ (+ t30 t34) t45))) (and (<= 0.0 t54) (<= 0.0 t57) (<= 0.0 t61) (< 0.0 (+ (+ t54 t57) t61))) (and (<= 0.0 t71) (<= 0.0 t73) (<= 0.0 t77) (< 0.0 (+ (+ t71 t73) t77))) (and (<= 0.0 t83) (<= 0.0 t85) (<= 0.0 t88) (< 0.0 (+ (+ t83 t85) t88)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ x0 1.0) x1) (+ (* 4.0 x0) (- 1.0))) (<= x1 2.0) (<= (* (+ (* 2.0 x1) 1.0) x0) (+ (* 6.0 x1) (- 1.0))) (<= x0 2.0))) ; assume
(define-fun step2 () Bool t94) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_2x3/multiplicative_region_2x3.covered.smt2', sha256 e50787eb800e0fad
