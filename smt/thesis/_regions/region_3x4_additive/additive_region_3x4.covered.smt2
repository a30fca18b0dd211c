; qifproof-script version 3
; additive_region_3x4[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t24 () Real (+ (* 3.0 x0) 2.0))
(define-fun t33 () Real (+ (* 12.0 x1) 7.0))
(define-fun t37 () Real (+ (* 6.0 x1) 5.0))
(define-fun t40 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 3.0 x1) (+ (* 2.0 x0) 1.0)) (or (not (<= x0 (/ 1.0 3.0))) (<= (* 2.0 x1) 1.0)) (or (not (< (/ 1.0 2.0) x1)) (<= (* 6.0 x1) t24)) (<= (* 18.0 x0) t33) (<= (* 12.0 x0) t37) (<= (* 3.0 x0) 2.0)))
(define-fun t45 () Real (- (* 6.0 x1)))
(define-fun t46 () Real (+ (+ (* 4.0 x0) 2.0) t45))
(define-fun t48 () Real (- (* 2.0 x0)))
(define-fun t56 () Real (- (* 2.0 x1)))
(define-fun t59 () Real (- (* 3.0 x0)))
(define-fun t60 () Real (+ (* 2.0 x1) t59))
(define-fun t63 () Real (+ (* 2.0 x0) (- x1)))
(define-fun t71 () Real (+ (* 2.0 x1) t48))
(define-fun t73 () Real (+ (* 3.0 x0) t56))
(define-fun t80 () Real (+ t33 (- (* 18.0 x0))))
(define-fun t83 () Real (+ x0 (- (* 3.0 x1))))
(define-fun t92 () Real (+ t37 (- (* 12.0 x0))))
(define-fun t96 () Real (+ (* 3.0 x0) (- (* 4.0 x1))))
(define-fun t99 () Real (+ (* 3.0 x1) (- x0)))
(define-fun t107 () Real (+ (* 2.0 x0) t56))
(define-fun t109 () Real (+ (* 4.0 x1) t59))
(define-fun t115 () Bool (or (and (<= 0.0 t46) (<= 0.0 (+ x1 t48)) (<= 0.0 (* 2.0 x0)) (< 0.0 (+ (+ t46 (+ x1 t48)) (* 2.0 x0)))) (and (<= 0.0 (+ 1.0 t56)) (<= 0.0 t60) (<= 0.0 t63) (< 0.0 (+ (+ (+ 1.0 t56) t60) t63))) (and (<= 0.0 (+ t24 t45)) (<= 0.0 t71) (<= 0.0 t73) (< 0.0 (+ (+ (+ t24 t45) t71) t73))) (and (<= 0.0 t80) (<= 0.0 t83) (<= 0.0 (* 7.0 x1)) (< 0.0 (+ (+ t80 t83) (* 7.0 x1)))) (and (<= 0.0 t92) (<= 0.0 t96) (<= 0.0 t99) (< 0.0 (+ (+ t92 t96) t99))) (and (<= 0.0 (+ 2.0 t59)) (<= 0.0 t107) (<= 0.0 t109) (< 0.0 (+ (+ (+ 2.0 t59) t107) t109)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t40) ; assume
(define-fun step2 () Bool t115) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x4_additive/additive_region_3x4.covered.smt2', sha256 38b7823b43c13047
