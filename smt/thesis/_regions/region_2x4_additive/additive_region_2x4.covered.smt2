; qifproof-script version 3
; additive_region_2x4[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t11 () Real (+ (* 2.0 x0) 1.0))
(define-fun t18 () Real (+ (* 6.0 x1) 3.0))
(define-fun t24 () Real (+ t11 (- (* 4.0 x1))))
(define-fun t27 () Real (+ x1 (- x0)))
(define-fun t34 () Real (+ t18 (- (* 8.0 x0))))
(define-fun t38 () Real (+ x0 (- (* 3.0 x1))))
(define-fun t47 () Real (+ 2.0 (- (* 4.0 x0))))
(define-fun t50 () Real (+ x0 (- x1)))
(define-fun t52 () Real (+ (* 3.0 x1) (- x0)))
(define-fun t58 () Bool (or (and (<= 0.0 t24) (<= 0.0 t27) (<= 0.0 x0) (< 0.0 (+ (+ t24 t27) x0))) (and (<= 0.0 t34) (<= 0.0 t38) (<= 0.0 (* 3.0 x1)) (< 0.0 (+ (+ t34 t38) (* 3.0 x1)))) (and (<= 0.0 t47) (<= 0.0 t50) (<= 0.0 t52) (< 0.0 (+ (+ t47 t50) t52)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 4.0 x1) t11) (<= (* 8.0 x0) t18) (<= (* 2.0 x0) 1.0))) ; assume
(define-fun step2 () Bool t58) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_2x4_additive/additive_region_2x4.covered.smt2', sha256 2797ada9885d22ac
