; qifproof-script version 3
; multiplicative_region_4x4[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t20 () Real (- (* x0 x1)))
(define-fun t21 () Real (+ (+ (* 5.0 x0) (- x1)) t20))
(define-fun t25 () Real (+ x1 (- x0)))
(define-fun t27 () Real (+ (* x0 x1) (- x1)))
(define-fun t34 () Real (+ (+ (* 5.0 x1) (- x0)) t20))
(define-fun t36 () Real (+ x0 (- x1)))
(define-fun t38 () Real (+ (* x0 x1) (- x0)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ x0 1.0) x1) (* 5.0 x0)) (<= (* (+ x1 1.0) x0) (* 5.0 x1)))) ; assume
(define-fun step2 () Bool (or (and (<= 0.0 t21) (<= 0.0 t25) (<= 0.0 t27) (< 0.0 (+ (+ t21 t25) t27))) (and (<= 0.0 t34) (<= 0.0 t36) (<= 0.0 t38) (< 0.0 (+ (+ t34 t36) t38))))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x4/multiplicative_region_4x4.covered.smt2', sha256 54f18d1a5da9be6f
