; qifproof-script version 3
; multiplicative_region_3x4[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t31 () Real (+ (* 8.0 x1) 1.0))
(define-fun t37 () Real (- (* 2.0 x1)))
(define-fun t41 () Real (- (* (* 2.0 x0) x1)))
(define-fun t44 () Real (+ (+ (+ (* 10.0 x0) t37) t41) (- 2.0)))
(define-fun t51 () Real (- (* x0 x1)))
(define-fun t53 () Real (+ (+ (+ (* 3.0 x1) (- x0)) t51) (- 1.0)))
(define-fun t56 () Real (* (* 4.0 x0) x1))
(define-fun t58 () Real (- (* 2.0 x0)))
(define-fun t60 () Real (- (* 4.0 x1)))
(define-fun t61 () Real (+ (+ (+ t56 2.0) t58) t60))
(define-fun t70 () Real (+ (+ (+ (* 3.0 x0) x1) t51) (- 3.0)))
(define-fun t72 () Real (+ (* 2.0 x1) t58))
(define-fun t77 () Real (+ (+ (+ x0 (* x0 x1)) 1.0) (- (* 3.0 x1))))
(define-fun t86 () Real (+ (+ (+ (* 16.0 x1) t58) (- t56)) (- 3.0)))
(define-fun t90 () Real (+ (+ (+ (* 2.0 x0) 1.0) t37) t51))
(define-fun t96 () Real (+ (+ (+ (* 2.0 x1) (* (* 5.0 x0) x1)) (- (* 5.0 x0))) (- 2.0)))
(define-fun t103 () Real (+ (+ t31 t58) t41))
(define-fun t106 () Real (+ (+ (* 3.0 x0) 1.0) t60))
(define-fun t110 () Real (+ (+ (+ (* 2.0 x1) (* x0 x1)) t58) (- 1.0)))
(define-fun t116 () Real (+ 3.0 (- x0)))
(define-fun t118 () Real (+ (* 2.0 x0) t37))
(define-fun t122 () Real (+ (+ (* 4.0 x1) (- (* 3.0 x0))) (- 1.0)))
(define-fun t128 () Bool (or (and (<= 0.0 t44) (<= 0.0 t53) (<= 0.0 t61) (< 0.0 (+ (+ t44 t53) t61))) (and (<= 0.0 t70) (<= 0.0 t72) (<= 0.0 t77) (< 0.0 (+ (+ t70 t72) t77))) (and (<= 0.0 t86) (<= 0.0 t90) (<= 0.0 t96) (< 0.0 (+ (+ t86 t90) t96))) (and (<= 0.0 t103) (<= 0.0 t106) (<= 0.0 t110) (< 0.0 (+ (+ t103 t106) t110))) (and (<= 0.0 t116) (<= 0.0 t118) (<= 0.0 t122) (< 0.0 (+ (+ t116 t118) t122)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ x0 1.0) x1) (+ (* 5.0 x0) (- 1.0))) (<= x1 3.0) (<= (* (+ (* 4.0 x1) 2.0) x0) (+ (* 16.0 x1) (- 3.0))) (<= (* (+ (* 2.0 x1) 2.0) x0) t31) (<= x0 3.0))) ; assume
(define-fun step2 () Bool t128) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x4/multiplicative_region_3x4.covered.smt2', sha256 879e1c1c995b0450
