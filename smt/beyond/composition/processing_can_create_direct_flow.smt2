; qifproof-script version 3
; processing_can_create_direct_flow: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(define-fun t18 () Real (* (/ 1.0 2.0) 1.0))
(define-fun t19 () Real (* (/ 1.0 2.0) (/ 1.0 2.0)))
(define-fun t21 () Real (* (/ 1.0 2.0) 0.0))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 (+ t18 t19)) (>= x23 (+ t21 t19)) (or (= x23 (+ t18 t19)) (= x23 (+ t21 t19)))))
(define-fun t29 () Real (* (/ 1.0 2.0) (+ (* 1.0 (/ 2.0 3.0)) (* 0.0 0.0))))
(define-fun t32 () Real (* (/ 1.0 2.0) (+ (* (/ 1.0 2.0) (/ 2.0 3.0)) t21)))
(define-fun t37 () Real (* (/ 1.0 2.0) (+ (* 1.0 (/ 1.0 3.0)) (* 0.0 1.0))))
(define-fun t40 () Real (* (/ 1.0 2.0) (+ (* (/ 1.0 2.0) (/ 1.0 3.0)) t18)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 (+ t29 t32)) (>= x42 (+ t37 t40)) (or (= x42 (+ t29 t32)) (= x42 (+ t37 t40)))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t18) (>= x45 t21) (or (= x45 t18) (= x45 t21))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t19) (>= x46 t19) (or (= x46 t19) (= x46 t19))))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= x23 0.0) (= x48 0.0) (= (* x48 x23) (+ x45 x46))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t29) (>= x50 t37) (or (= x50 t29) (= x50 t37))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 t32) (>= x51 t40) (or (= x51 t32) (= x51 t40))))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= x42 0.0) (= x53 0.0) (= (* x53 x42) (+ x50 x51))))
(define-fun step0 () Bool (<= 0.0 1.0)) ; require
(define-fun step1 () Bool (<= 0.0 0.0)) ; require
(define-fun step2 () Bool (= (+ 1.0 0.0) 1.0)) ; require
(define-fun step3 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step4 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step5 () Bool (<= 0.0 (/ 2.0 3.0))) ; require
(define-fun step6 () Bool (<= 0.0 (/ 1.0 3.0))) ; require
(define-fun step7 () Bool (= (+ (/ 2.0 3.0) (/ 1.0 3.0)) 1.0)) ; require
(define-fun step8 () Bool (= (+ 0.0 1.0) 1.0)) ; require
(define-fun step9 () Bool (not (= x23 0.0))) ; division
(define-fun step10 () Bool (not (= x42 0.0))) ; division
(define-fun step11 () Bool (and (= x48 1.0) (= x53 (/ 4.0 3.0)))) ; conclusion

; step 0, route direct
(assert (not step0)) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d23 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d23 d42 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d23 d42 d45 d46 d48 d50 d51 d53 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'composition/processing_can_create_direct_flow.smt2', sha256 500f5c87fc684033
