; qifproof-script version 3
; additive_region_3x2[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t17 () Real (+ (* 2.0 x1) 1.0))
(define-fun t25 () Real (+ (+ (* 4.0 x0) 2.0) (- (* 6.0 x1))))
(define-fun t28 () Real (+ x1 (- (* 2.0 x0))))
(define-fun t36 () Real (+ 1.0 (- (* 2.0 x1))))
(define-fun t39 () Real (+ x1 (- x0)))
(define-fun t42 () Real (+ (* 2.0 x0) (- x1)))
(define-fun t49 () Real (+ t17 (- (* 4.0 x0))))
(define-fun t51 () Real (+ x0 (- x1)))
(define-fun t57 () Bool (or (and (<= 0.0 t25) (<= 0.0 t28) (<= 0.0 (* 2.0 x0)) (< 0.0 (+ (+ t25 t28) (* 2.0 x0)))) (and (<= 0.0 t36) (<= 0.0 t39) (<= 0.0 t42) (< 0.0 (+ (+ t36 t39) t42))) (and (<= 0.0 t49) (<= 0.0 t51) (<= 0.0 x1) (< 0.0 (+ (+ t49 t51) x1)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 3.0 x1) (+ (* 2.0 x0) 1.0)) (<= (* 2.0 x1) 1.0) (<= (* 4.0 x0) t17))) ; assume
(define-fun step2 () Bool t57) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x2_additive/additive_region_3x2.covered.smt2', sha256 a5110f1ec4338762
