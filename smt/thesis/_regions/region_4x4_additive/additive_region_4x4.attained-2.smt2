; qifproof-script version 3
; additive_region_4x4[attained-2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t17 () Real (+ (* 6.0 x0) 5.0))
(define-fun t55 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) (+ (* 12.0 x0) 7.0)) (<= (* 12.0 x1) t17) (or (not (<= x0 (/ 7.0 12.0))) (<= (* 3.0 x1) 2.0)) (or (not (< (/ 2.0 3.0) x1)) (<= (* 8.0 x1) (+ (* 4.0 x0) 3.0))) (<= (* 18.0 x0) (+ (* 12.0 x1) 7.0)) (<= (* 12.0 x0) (+ (* 6.0 x1) 5.0)) (or (not (<= x1 (/ 7.0 12.0))) (<= (* 3.0 x0) 2.0)) (or (not (< (/ 2.0 3.0) x0)) (<= (* 8.0 x0) (+ (* 4.0 x1) 3.0)))))
(define-fun t58 () Real (+ t17 (- (* 12.0 x1))))
(define-fun t61 () Real (+ (* 3.0 x1) (- (* 4.0 x0))))
(define-fun t64 () Real (+ (* 3.0 x0) (- x1)))
(define-fun t73 () Real (+ (+ t58 (* 2.0 t61)) (* 2.0 t64)))
(define-fun t76 () Real (+ 0.0 (+ t61 t64) 0.0 0.0))
(define-fun t77 () Real (+ t61 (* 2.0 t64)))
(define-fun t79 () Real (+ (+ t73 0.0 t61 0.0) t76 t76 (+ 0.0 0.0 t77 0.0)))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (= t79 0.0) (= x83 0.0) (= (* x83 t79) t73)))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (= t79 0.0) (= x85 0.0) (= (* x85 t79) 0.0)))
(declare-const x87 Real)
(define-fun d87 () Bool (ite (= t79 0.0) (= x87 0.0) (= (* x87 t79) t61)))
(declare-const x89 Real)
(define-fun d89 () Bool (ite (= t79 0.0) (= x89 0.0) (= (* x89 t79) (+ t61 t64))))
(declare-const x91 Real)
(define-fun d91 () Bool (ite (= t79 0.0) (= x91 0.0) (= (* x91 t79) t77)))
(declare-const x96 Real)
(define-fun d96 () Bool (and (>= x96 x83) (>= x96 x85) (>= x96 x85) (>= x96 x85) (or (= x96 x83) (= x96 x85) (= x96 x85) (= x96 x85))))
(declare-const x97 Real)
(define-fun d97 () Bool (and (>= x97 x85) (>= x97 x89) (>= x97 x89) (>= x97 x85) (or (= x97 x85) (= x97 x89) (= x97 x89) (= x97 x85))))
(declare-const x98 Real)
(define-fun d98 () Bool (and (>= x98 x87) (>= x98 x85) (>= x98 x85) (>= x98 x91) (or (= x98 x87) (= x98 x85) (= x98 x85) (= x98 x91))))
(declare-const x99 Real)
(define-fun d99 () Bool (and (>= x99 x85) (>= x99 x85) (>= x99 x85) (>= x99 x85) (or (= x99 x85) (= x99 x85) (= x99 x85) (= x99 x85))))
(define-fun t101 () Real (+ x83 x85 x87 x85))
(define-fun t102 () Real (+ x85 x89 x85 x85))
(define-fun t103 () Real (+ x85 x85 x91 x85))
(declare-const x104 Real)
(define-fun d104 () Bool (and (>= x104 t101) (>= x104 t102) (>= x104 t102) (>= x104 t103) (or (= x104 t101) (= x104 t102) (= x104 t102) (= x104 t103))))
(declare-const x108 Real)
(define-fun d108 () Bool (and (>= x108 x83) (>= x108 x85) (>= x108 x87) (>= x108 x85) (or (= x108 x83) (= x108 x85) (= x108 x87) (= x108 x85))))
(declare-const x109 Real)
(define-fun d109 () Bool (and (>= x109 x85) (>= x109 x89) (>= x109 x85) (>= x109 x85) (or (= x109 x85) (= x109 x89) (= x109 x85) (= x109 x85))))
(declare-const x110 Real)
(define-fun d110 () Bool (and (>= x110 x85) (>= x110 x85) (>= x110 x91) (>= x110 x85) (or (= x110 x85) (= x110 x85) (= x110 x91) (= x110 x85))))
(define-fun t112 () Real (+ x83 x85 x85 x85))
(define-fun t113 () Real (+ x85 x89 x89 x85))
(define-fun t114 () Real (+ x87 x85 x85 x91))
(define-fun t115 () Real (+ x85 x85 x85 x85))
(declare-const x116 Real)
(define-fun d116 () Bool (and (>= x116 t112) (>= x116 t113) (>= x116 t114) (>= x116 t115) (or (= x116 t112) (= x116 t113) (= x116 t114) (= x116 t115))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t55) ; assume
(define-fun step2 () Bool (and (<= 0.0 t58) (<= 0.0 t61) (<= 0.0 t64) (< 0.0 (+ (+ t58 t61) t64)))) ; assume
(define-fun step3 () Bool (< 0.0 t79)) ; require
(define-fun step4 () Bool (not (= t79 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x83)) ; require
(define-fun step6 () Bool (<= 0.0 x85)) ; require
(define-fun step7 () Bool (<= 0.0 x87)) ; require
(define-fun step8 () Bool (<= 0.0 x89)) ; require
(define-fun step9 () Bool (<= 0.0 x91)) ; require
(define-fun step10 () Bool (= (+ x83 x85 x87 x85 x85 x89 x85 x85 x85 x89 x85 x85 x85 x85 x91 x85) 1.0)) ; require
(define-fun step11 () Bool (and (= (+ (+ x96 x97 x98 x99) (- x104)) x0) (= (+ (+ x108 x109 x109 x110) (- x116)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d83 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d83 d85 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d83 d85 d87 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d83 d85 d87 d89 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d83 d85 d87 d89 d91 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d83 d85 d87 d89 d91 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d83 d85 d87 d89 d91 d96 d97 d98 d99 d104 d108 d109 d110 d116 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x4_additive/additive_region_4x4.attained-2.smt2', sha256 8a0278e0818c527c
