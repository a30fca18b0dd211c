; qifproof-script version 3
; additive_region_2x3[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t11 () Real (+ (* 2.0 x0) 1.0))
(define-fun t22 () Real (+ t11 (- (* 4.0 x1))))
(define-fun t25 () Real (+ x1 (- x0)))
(define-fun t35 () Real (+ (+ (* 4.0 x1) 2.0) (- (* 6.0 x0))))
(define-fun t38 () Real (+ x0 (- (* 2.0 x1))))
(define-fun t46 () Real (+ 1.0 (- (* 2.0 x0))))
(define-fun t49 () Real (+ x0 (- x1)))
(define-fun t51 () Real (+ (* 2.0 x1) (- x0)))
(define-fun t57 () Bool (or (and (<= 0.0 t22) (<= 0.0 t25) (<= 0.0 x0) (< 0.0 (+ (+ t22 t25) x0))) (and (<= 0.0 t35) (<= 0.0 t38) (<= 0.0 (* 2.0 x1)) (< 0.0 (+ (+ t35 t38) (* 2.0 x1)))) (and (<= 0.0 t46) (<= 0.0 t49) (<= 0.0 t51) (< 0.0 (+ (+ t46 t49) t51)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 4.0 x1) t11) (<= (* 3.0 x0) (+ (* 2.0 x1) 1.0)) (<= (* 2.0 x0) 1.0))) ; assume
(define-fun step2 () Bool t57) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_2x3_additive/additive_region_2x3.covered.smt2', sha256 30166c7cdce39720
