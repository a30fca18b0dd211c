; qifproof-script version 3
; additive_region_4x4[attained-4]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t33 () Real (+ (* 4.0 x0) 3.0))
(define-fun t55 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) (+ (* 12.0 x0) 7.0)) (<= (* 12.0 x1) (+ (* 6.0 x0) 5.0)) (or (not (<= x0 (/ 7.0 12.0))) (<= (* 3.0 x1) 2.0)) (or (not (< (/ 2.0 3.0) x1)) (<= (* 8.0 x1) t33)) (<= (* 18.0 x0) (+ (* 12.0 x1) 7.0)) (<= (* 12.0 x0) (+ (* 6.0 x1) 5.0)) (or (not (<= x1 (/ 7.0 12.0))) (<= (* 3.0 x0) 2.0)) (or (not (< (/ 2.0 3.0) x0)) (<= (* 8.0 x0) (+ (* 4.0 x1) 3.0)))))
(define-fun t58 () Real (+ t33 (- (* 8.0 x1))))
(define-fun t61 () Real (+ (* 3.0 x1) (- (* 3.0 x0))))
(define-fun t65 () Real (+ (* 8.0 x0) (- (* 7.0 x1))))
(define-fun t73 () Real (+ (+ t58 (* 3.0 t61)) t65))
(define-fun t76 () Real (+ (* 2.0 t61) t65))
(define-fun t78 () Real (+ (* 3.0 t61) t65))
(define-fun t81 () Real (+ (+ t73 t61 0.0 0.0) (+ 0.0 t76 0.0 0.0) (+ 0.0 0.0 t78 0.0) (+ 0.0 0.0 0.0 t78)))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (= t81 0.0) (= x85 0.0) (= (* x85 t81) t73)))
(declare-const x87 Real)
(define-fun d87 () Bool (ite (= t81 0.0) (= x87 0.0) (= (* x87 t81) t61)))
(declare-const x89 Real)
(define-fun d89 () Bool (ite (= t81 0.0) (= x89 0.0) (= (* x89 t81) 0.0)))
(declare-const x91 Real)
(define-fun d91 () Bool (ite (= t81 0.0) (= x91 0.0) (= (* x91 t81) t76)))
(declare-const x93 Real)
(define-fun d93 () Bool (ite (= t81 0.0) (= x93 0.0) (= (* x93 t81) t78)))
(declare-const x98 Real)
(define-fun d98 () Bool (and (>= x98 x85) (>= x98 x89) (>= x98 x89) (>= x98 x89) (or (= x98 x85) (= x98 x89) (= x98 x89) (= x98 x89))))
(declare-const x99 Real)
(define-fun d99 () Bool (and (>= x99 x87) (>= x99 x91) (>= x99 x89) (>= x99 x89) (or (= x99 x87) (= x99 x91) (= x99 x89) (= x99 x89))))
(declare-const x100 Real)
(define-fun d100 () Bool (and (>= x100 x89) (>= x100 x89) (>= x100 x93) (>= x100 x89) (or (= x100 x89) (= x100 x89) (= x100 x93) (= x100 x89))))
(declare-const x101 Real)
(define-fun d101 () Bool (and (>= x101 x89) (>= x101 x89) (>= x101 x89) (>= x101 x93) (or (= x101 x89) (= x101 x89) (= x101 x89) (= x101 x93))))
(define-fun t103 () Real (+ x85 x87 x89 x89))
(define-fun t104 () Real (+ x89 x91 x89 x89))
(define-fun t105 () Real (+ x89 x89 x93 x89))
(define-fun t106 () Real (+ x89 x89 x89 x93))
(declare-const x107 Real)
(define-fun d107 () Bool (and (>= x107 t103) (>= x107 t104) (>= x107 t105) (>= x107 t106) (or (= x107 t103) (= x107 t104) (= x107 t105) (= x107 t106))))
(declare-const x111 Real)
(define-fun d111 () Bool (and (>= x111 x85) (>= x111 x87) (>= x111 x89) (>= x111 x89) (or (= x111 x85) (= x111 x87) (= x111 x89) (= x111 x89))))
(declare-const x112 Real)
(define-fun d112 () Bool (and (>= x112 x89) (>= x112 x91) (>= x112 x89) (>= x112 x89) (or (= x112 x89) (= x112 x91) (= x112 x89) (= x112 x89))))
(define-fun t114 () Real (+ x85 x89 x89 x89))
(define-fun t115 () Real (+ x87 x91 x89 x89))
(declare-const x116 Real)
(define-fun d116 () Bool (and (>= x116 t114) (>= x116 t115) (>= x116 t105) (>= x116 t106) (or (= x116 t114) (= x116 t115) (= x116 t105) (= x116 t106))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t55) ; assume
(define-fun step2 () Bool (and (<= 0.0 t58) (<= 0.0 t61) (<= 0.0 t65) (< 0.0 (+ (+ t58 t61) t65)))) ; assume
(define-fun step3 () Bool (< 0.0 t81)) ; require
(define-fun step4 () Bool (not (= t81 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x85)) ; require
(define-fun step6 () Bool (<= 0.0 x87)) ; require
(define-fun step7 () Bool (<= 0.0 x89)) ; require
(define-fun step8 () Bool (<= 0.0 x91)) ; require
(define-fun step9 () Bool (<= 0.0 x93)) ; require
(define-fun step10 () Bool (= (+ x85 x87 x89 x89 x89 x91 x89 x89 x89 x89 x93 x89 x89 x89 x89 x93) 1.0)) ; require
(define-fun step11 () Bool (and (= (+ (+ x98 x99 x100 x101) (- x107)) x0) (= (+ (+ x111 x112 x100 x101) (- x116)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d85 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d85 d87 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d85 d87 d89 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d85 d87 d89 d91 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d85 d87 d89 d91 d93 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d85 d87 d89 d91 d93 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d85 d87 d89 d91 d93 d98 d99 d100 d101 d107 d111 d112 d116 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x4_additive/additive_region_4x4.attained-4.smt2', sha256 4d805d73e2a8c013
