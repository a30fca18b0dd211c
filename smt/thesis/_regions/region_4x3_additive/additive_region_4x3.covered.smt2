; qifproof-script version 3
; additive_region_4x3[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t11 () Real (+ (* 12.0 x0) 7.0))
(define-fun t17 () Real (+ (* 6.0 x0) 5.0))
(define-fun t36 () Real (+ (* 3.0 x1) 2.0))
(define-fun t40 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) t11) (<= (* 12.0 x1) t17) (<= (* 3.0 x1) 2.0) (<= (* 3.0 x0) (+ (* 2.0 x1) 1.0)) (or (not (<= x1 (/ 1.0 3.0))) (<= (* 2.0 x0) 1.0)) (or (not (< (/ 1.0 2.0) x0)) (<= (* 6.0 x0) t36))))
(define-fun t43 () Real (+ t11 (- (* 18.0 x1))))
(define-fun t46 () Real (+ x1 (- (* 3.0 x0))))
(define-fun t55 () Real (+ t17 (- (* 12.0 x1))))
(define-fun t60 () Real (+ (* 3.0 x1) (- (* 4.0 x0))))
(define-fun t63 () Real (+ (* 3.0 x0) (- x1)))
(define-fun t69 () Real (- (* 3.0 x1)))
(define-fun t72 () Real (- (* 2.0 x0)))
(define-fun t73 () Real (+ (* 2.0 x1) t72))
(define-fun t75 () Real (+ (* 4.0 x0) t69))
(define-fun t83 () Real (- (* 6.0 x0)))
(define-fun t84 () Real (+ (+ (* 4.0 x1) 2.0) t83))
(define-fun t86 () Real (- (* 2.0 x1)))
(define-fun t96 () Real (+ (* 2.0 x0) t69))
(define-fun t99 () Real (+ (* 2.0 x1) (- x0)))
(define-fun t107 () Real (+ (* 2.0 x0) t86))
(define-fun t109 () Real (+ (* 3.0 x1) t72))
(define-fun t115 () Bool (or (and (<= 0.0 t43) (<= 0.0 t46) (<= 0.0 (* 7.0 x0)) (< 0.0 (+ (+ t43 t46) (* 7.0 x0)))) (and (<= 0.0 t55) (<= 0.0 t60) (<= 0.0 t63) (< 0.0 (+ (+ t55 t60) t63))) (and (<= 0.0 (+ 2.0 t69)) (<= 0.0 t73) (<= 0.0 t75) (< 0.0 (+ (+ (+ 2.0 t69) t73) t75))) (and (<= 0.0 t84) (<= 0.0 (+ x0 t86)) (<= 0.0 (* 2.0 x1)) (< 0.0 (+ (+ t84 (+ x0 t86)) (* 2.0 x1)))) (and (<= 0.0 (+ 1.0 t72)) (<= 0.0 t96) (<= 0.0 t99) (< 0.0 (+ (+ (+ 1.0 t72) t96) t99))) (and (<= 0.0 (+ t36 t83)) (<= 0.0 t107) (<= 0.0 t109) (< 0.0 (+ (+ (+ t36 t83) t107) t109)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t40) ; assume
(define-fun step2 () Bool t115) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x3_additive/additive_region_4x3.covered.smt2', sha256 4a84c0f7c3d5536e
