; qifproof-script version 3
; additive_region_4x4[attained-1]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t11 () Real (+ (* 12.0 x0) 7.0))
(define-fun t55 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) t11) (<= (* 12.0 x1) (+ (* 6.0 x0) 5.0)) (or (not (<= x0 (/ 7.0 12.0))) (<= (* 3.0 x1) 2.0)) (or (not (< (/ 2.0 3.0) x1)) (<= (* 8.0 x1) (+ (* 4.0 x0) 3.0))) (<= (* 18.0 x0) (+ (* 12.0 x1) 7.0)) (<= (* 12.0 x0) (+ (* 6.0 x1) 5.0)) (or (not (<= x1 (/ 7.0 12.0))) (<= (* 3.0 x0) 2.0)) (or (not (< (/ 2.0 3.0) x0)) (<= (* 8.0 x0) (+ (* 4.0 x1) 3.0)))))
(define-fun t58 () Real (+ t11 (- (* 18.0 x1))))
(define-fun t61 () Real (+ x1 (- (* 3.0 x0))))
(define-fun t72 () Real (+ (+ t58 (* 6.0 t61)) (* 2.0 (* 7.0 x0))))
(define-fun t75 () Real (+ (* 3.0 t61) (* 7.0 x0)))
(define-fun t77 () Real (+ (* 2.0 t61) (* 7.0 x0)))
(define-fun t78 () Real (+ 0.0 t77 0.0 0.0))
(define-fun t80 () Real (+ (+ t72 (* 2.0 t61) t75 0.0) t78 t78 (+ 0.0 0.0 t75 0.0)))
(declare-const x84 Real)
(define-fun d84 () Bool (ite (= t80 0.0) (= x84 0.0) (= (* x84 t80) t72)))
(declare-const x86 Real)
(define-fun d86 () Bool (ite (= t80 0.0) (= x86 0.0) (= (* x86 t80) (* 2.0 t61))))
(declare-const x88 Real)
(define-fun d88 () Bool (ite (= t80 0.0) (= x88 0.0) (= (* x88 t80) t75)))
(declare-const x90 Real)
(define-fun d90 () Bool (ite (= t80 0.0) (= x90 0.0) (= (* x90 t80) 0.0)))
(declare-const x92 Real)
(define-fun d92 () Bool (ite (= t80 0.0) (= x92 0.0) (= (* x92 t80) t77)))
(declare-const x97 Real)
(define-fun d97 () Bool (and (>= x97 x84) (>= x97 x90) (>= x97 x90) (>= x97 x90) (or (= x97 x84) (= x97 x90) (= x97 x90) (= x97 x90))))
(declare-const x98 Real)
(define-fun d98 () Bool (and (>= x98 x86) (>= x98 x92) (>= x98 x92) (>= x98 x90) (or (= x98 x86) (= x98 x92) (= x98 x92) (= x98 x90))))
(declare-const x99 Real)
(define-fun d99 () Bool (and (>= x99 x88) (>= x99 x90) (>= x99 x90) (>= x99 x88) (or (= x99 x88) (= x99 x90) (= x99 x90) (= x99 x88))))
(declare-const x100 Real)
(define-fun d100 () Bool (and (>= x100 x90) (>= x100 x90) (>= x100 x90) (>= x100 x90) (or (= x100 x90) (= x100 x90) (= x100 x90) (= x100 x90))))
(define-fun t102 () Real (+ x84 x86 x88 x90))
(define-fun t103 () Real (+ x90 x92 x90 x90))
(define-fun t104 () Real (+ x90 x90 x88 x90))
(declare-const x105 Real)
(define-fun d105 () Bool (and (>= x105 t102) (>= x105 t103) (>= x105 t103) (>= x105 t104) (or (= x105 t102) (= x105 t103) (= x105 t103) (= x105 t104))))
(declare-const x109 Real)
(define-fun d109 () Bool (and (>= x109 x84) (>= x109 x86) (>= x109 x88) (>= x109 x90) (or (= x109 x84) (= x109 x86) (= x109 x88) (= x109 x90))))
(declare-const x110 Real)
(define-fun d110 () Bool (and (>= x110 x90) (>= x110 x92) (>= x110 x90) (>= x110 x90) (or (= x110 x90) (= x110 x92) (= x110 x90) (= x110 x90))))
(declare-const x111 Real)
(define-fun d111 () Bool (and (>= x111 x90) (>= x111 x90) (>= x111 x88) (>= x111 x90) (or (= x111 x90) (= x111 x90) (= x111 x88) (= x111 x90))))
(define-fun t113 () Real (+ x84 x90 x90 x90))
(define-fun t114 () Real (+ x86 x92 x92 x90))
(define-fun t115 () Real (+ x88 x90 x90 x88))
(define-fun t116 () Real (+ x90 x90 x90 x90))
(declare-const x117 Real)
(define-fun d117 () Bool (and (>= x117 t113) (>= x117 t114) (>= x117 t115) (>= x117 t116) (or (= x117 t113) (= x117 t114) (= x117 t115) (= x117 t116))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t55) ; assume
(define-fun step2 () Bool (and (<= 0.0 t58) (<= 0.0 t61) (<= 0.0 (* 7.0 x0)) (< 0.0 (+ (+ t58 t61) (* 7.0 x0))))) ; assume
(define-fun step3 () Bool (< 0.0 t80)) ; require
(define-fun step4 () Bool (not (= t80 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x84)) ; require
(define-fun step6 () Bool (<= 0.0 x86)) ; require
(define-fun step7 () Bool (<= 0.0 x88)) ; require
(define-fun step8 () Bool (<= 0.0 x90)) ; require
(define-fun step9 () Bool (<= 0.0 x92)) ; require
(define-fun step10 () Bool (= (+ x84 x86 x88 x90 x90 x92 x90 x90 x90 x92 x90 x90 x90 x90 x88 x90) 1.0)) ; require
(define-fun step11 () Bool (and (= (+ (+ x97 x98 x99 x100) (- x105)) x0) (= (+ (+ x109 x110 x110 x111) (- x117)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d84 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d84 d86 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d84 d86 d88 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d84 d86 d88 d90 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d84 d86 d88 d90 d92 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d84 d86 d88 d90 d92 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d84 d86 d88 d90 d92 d97 d98 d99 d100 d105 d109 d110 d111 d117 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x4_additive/additive_region_4x4.attained-1.smt2', sha256 722dd24c0824528c
