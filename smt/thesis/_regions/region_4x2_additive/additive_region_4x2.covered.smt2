; qifproof-script version 3
; additive_region_4x2[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t11 () Real (+ (* 6.0 x0) 3.0))
(define-fun t19 () Real (+ (* 2.0 x1) 1.0))
(define-fun t24 () Real (+ t11 (- (* 8.0 x1))))
(define-fun t28 () Real (+ x1 (- (* 3.0 x0))))
(define-fun t37 () Real (+ 2.0 (- (* 4.0 x1))))
(define-fun t40 () Real (+ x1 (- x0)))
(define-fun t43 () Real (+ (* 3.0 x0) (- x1)))
(define-fun t50 () Real (+ t19 (- (* 4.0 x0))))
(define-fun t52 () Real (+ x0 (- x1)))
(define-fun t58 () Bool (or (and (<= 0.0 t24) (<= 0.0 t28) (<= 0.0 (* 3.0 x0)) (< 0.0 (+ (+ t24 t28) (* 3.0 x0)))) (and (<= 0.0 t37) (<= 0.0 t40) (<= 0.0 t43) (< 0.0 (+ (+ t37 t40) t43))) (and (<= 0.0 t50) (<= 0.0 t52) (<= 0.0 x1) (< 0.0 (+ (+ t50 t52) x1)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 8.0 x1) t11) (<= (* 2.0 x1) 1.0) (<= (* 4.0 x0) t19))) ; assume
(define-fun step2 () Bool t58) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x2_additive/additive_region_4x2.covered.smt2', sha256 bc416fdfd821dd98
