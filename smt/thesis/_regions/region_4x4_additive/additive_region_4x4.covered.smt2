; qifproof-script version 3
; additive_region_4x4[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t11 () Real (+ (* 12.0 x0) 7.0))
(define-fun t17 () Real (+ (* 6.0 x0) 5.0))
(define-fun t33 () Real (+ (* 4.0 x0) 3.0))
(define-fun t38 () Real (+ (* 12.0 x1) 7.0))
(define-fun t41 () Real (+ (* 6.0 x1) 5.0))
(define-fun t51 () Real (+ (* 4.0 x1) 3.0))
(define-fun t55 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) t11) (<= (* 12.0 x1) t17) (or (not (<= x0 (/ 7.0 12.0))) (<= (* 3.0 x1) 2.0)) (or (not (< (/ 2.0 3.0) x1)) (<= (* 8.0 x1) t33)) (<= (* 18.0 x0) t38) (<= (* 12.0 x0) t41) (or (not (<= x1 (/ 7.0 12.0))) (<= (* 3.0 x0) 2.0)) (or (not (< (/ 2.0 3.0) x0)) (<= (* 8.0 x0) t51))))
(define-fun t58 () Real (+ t11 (- (* 18.0 x1))))
(define-fun t60 () Real (- (* 3.0 x0)))
(define-fun t70 () Real (+ t17 (- (* 12.0 x1))))
(define-fun t73 () Real (+ (* 3.0 x1) (- (* 4.0 x0))))
(define-fun t76 () Real (+ (* 3.0 x0) (- x1)))
(define-fun t83 () Real (+ 4.0 (- (* 6.0 x1))))
(define-fun t86 () Real (- (* 8.0 x0)))
(define-fun t87 () Real (+ (* 7.0 x1) t86))
(define-fun t89 () Real (- (* 3.0 x1)))
(define-fun t90 () Real (+ (* 4.0 x0) t89))
(define-fun t96 () Real (- (* 8.0 x1)))
(define-fun t99 () Real (+ (* 3.0 x1) t60))
(define-fun t102 () Real (+ (* 8.0 x0) (- (* 7.0 x1))))
(define-fun t109 () Real (+ t38 (- (* 18.0 x0))))
(define-fun t119 () Real (+ t41 (- (* 12.0 x0))))
(define-fun t122 () Real (+ (* 3.0 x0) (- (* 4.0 x1))))
(define-fun t125 () Real (+ (* 3.0 x1) (- x0)))
(define-fun t132 () Real (+ 4.0 (- (* 6.0 x0))))
(define-fun t134 () Real (+ (* 7.0 x0) t96))
(define-fun t136 () Real (+ (* 4.0 x1) t60))
(define-fun t144 () Real (+ (* 3.0 x0) t89))
(define-fun t147 () Real (+ (* 8.0 x1) (- (* 7.0 x0))))
(define-fun t153 () Bool (or (and (<= 0.0 t58) (<= 0.0 (+ x1 t60)) (<= 0.0 (* 7.0 x0)) (< 0.0 (+ (+ t58 (+ x1 t60)) (* 7.0 x0)))) (and (<= 0.0 t70) (<= 0.0 t73) (<= 0.0 t76) (< 0.0 (+ (+ t70 t73) t76))) (and (<= 0.0 t83) (<= 0.0 t87) (<= 0.0 t90) (< 0.0 (+ (+ t83 t87) t90))) (and (<= 0.0 (+ t33 t96)) (<= 0.0 t99) (<= 0.0 t102) (< 0.0 (+ (+ (+ t33 t96) t99) t102))) (and (<= 0.0 t109) (<= 0.0 (+ x0 t89)) (<= 0.0 (* 7.0 x1)) (< 0.0 (+ (+ t109 (+ x0 t89)) (* 7.0 x1)))) (and (<= 0.0 t119) (<= 0.0 t122) (<= 0.0 t125) (< 0.0 (+ (+ t119 t122) t125))) (and (<= 0.0 t132) (<= 0.0 t134) (<= 0.0 t136) (< 0.0 (+ (+ t132 t134) t136))) (and (<= 0.0 (+ t51 t86)) (<= 0.0 t144) (<= 0.0 t147) (< 0.0 (+ (+ (+ t51 t86) t144) t147)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t55) ; assume
(define-fun step2 () Bool t153) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x4_additive/additive_region_4x4.covered.smt2', sha256 91bdec2c38152241
