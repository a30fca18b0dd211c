; qifproof-script version 3
; multiplicative_region_3x2[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t30 () Real (+ (+ (+ (* 6.0 x0) (- x1)) (- (* (* 2.0 x0) x1))) (- 1.0)))
(define-fun t33 () Real (- (* 2.0 x0)))
(define-fun t34 () Real (+ (+ x1 1.0) t33))
(define-fun t39 () Real (+ (+ (+ x0 (* x0 x1)) (- x1)) (- 1.0)))
(define-fun t45 () Real (+ 2.0 (- x1)))
(define-fun t48 () Real (+ x1 (- x0)))
(define-fun t51 () Real (+ (+ (* 2.0 x0) (- x1)) (- 1.0)))
(define-fun t58 () Real (- (* x0 x1)))
(define-fun t60 () Real (+ (+ (+ (* 4.0 x1) (- x0)) t58) (- 1.0)))
(define-fun t63 () Real (+ (+ (* 2.0 x0) t58) (- 1.0)))
(define-fun t73 () Real (+ (+ (+ (* (* 3.0 x0) x1) 2.0) (- (* 3.0 x0))) (- (* 2.0 x1))))
(define-fun t82 () Real (+ (+ (+ x0 (* 2.0 x1)) t58) (- 2.0)))
(define-fun t84 () Real (+ x0 (- x1)))
(define-fun t87 () Real (+ (+ (* x0 x1) 1.0) t33))
(define-fun t93 () Bool (or (and (<= 0.0 t30) (<= 0.0 t34) (<= 0.0 t39) (< 0.0 (+ (+ t30 t34) t39))) (and (<= 0.0 t45) (<= 0.0 t48) (<= 0.0 t51) (< 0.0 (+ (+ t45 t48) t51))) (and (<= 0.0 t60) (<= 0.0 t63) (<= 0.0 t73) (< 0.0 (+ (+ t60 t63) t73))) (and (<= 0.0 t82) (<= 0.0 t84) (<= 0.0 t87) (< 0.0 (+ (+ t82 t84) t87)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ (* 2.0 x0) 1.0) x1) (+ (* 6.0 x0) (- 1.0))) (<= x1 2.0) (<= (* (+ x1 1.0) x0) (+ (* 4.0 x1) (- 1.0))) (<= x0 2.0))) ; assume
(define-fun step2 () Bool t93) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x2/multiplicative_region_3x2.covered.smt2', sha256 b3b73f716a2f481c
