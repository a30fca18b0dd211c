; qifproof-script version 3
; embassy_flows: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(define-fun t24 () Real (* (/ 23.0 50.0) (/ 1.0 2.0)))
(define-fun t26 () Real (* (/ 27.0 50.0) (/ 2.0 5.0)))
(define-fun t27 () Real (* (/ 27.0 50.0) (/ 3.0 5.0)))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 (+ t24 t24)) (>= x29 (+ t26 t27)) (or (= x29 (+ t24 t24)) (= x29 (+ t26 t27)))))
(define-fun t32 () Real (* (/ 43.0 50.0) (/ 1.0 2.0)))
(define-fun t34 () Real (* (/ 7.0 50.0) (/ 2.0 5.0)))
(define-fun t35 () Real (* (/ 7.0 50.0) (/ 3.0 5.0)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 (+ t32 t32)) (>= x37 (+ t34 t35)) (or (= x37 (+ t32 t32)) (= x37 (+ t34 t35)))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 t24) (>= x48 t26) (or (= x48 t24) (= x48 t26))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t24) (>= x49 t27) (or (= x49 t24) (= x49 t27))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= x29 0.0) (= x51 0.0) (= (* x51 x29) (+ x48 x49))))
(define-fun t57 () Real (+ x51 (- (/ 103.0 100.0))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 t57) (>= x59 (- t57)) (or (= x59 t57) (= x59 (- t57)))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 t32) (>= x62 t34) (or (= x62 t32) (= x62 t34))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 t32) (>= x63 t35) (or (= x63 t32) (= x63 t35))))
(declare-const x65 Real)
(define-fun d65 () Bool (ite (= x37 0.0) (= x65 0.0) (= (* x65 x37) (+ x62 x63))))
(declare-const x67 Real)
(define-fun d67 () Bool (ite (= (+ t24 t24) 0.0) (= x67 0.0) (= (* x67 (+ t24 t24)) t24)))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= (+ t26 t27) 0.0) (= x68 0.0) (= (* x68 (+ t26 t27)) t26)))
(define-fun t70 () Real (+ x67 (- x68)))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 t70) (>= x72 (- t70)) (or (= x72 t70) (= x72 (- t70)))))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= (+ t32 t32) 0.0) (= x73 0.0) (= (* x73 (+ t32 t32)) t32)))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= (+ t34 t35) 0.0) (= x74 0.0) (= (* x74 (+ t34 t35)) t34)))
(define-fun t76 () Real (+ x73 (- x74)))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 t76) (>= x78 (- t76)) (or (= x78 t76) (= x78 (- t76)))))
(define-fun step0 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step1 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step2 () Bool (<= 0.0 (/ 2.0 5.0))) ; require
(define-fun step3 () Bool (<= 0.0 (/ 3.0 5.0))) ; require
(define-fun step4 () Bool (= (+ (/ 2.0 5.0) (/ 3.0 5.0)) 1.0)) ; require
(define-fun step5 () Bool (<= 0.0 (/ 23.0 50.0))) ; require
(define-fun step6 () Bool (<= 0.0 (/ 27.0 50.0))) ; require
(define-fun step7 () Bool (= (+ (/ 23.0 50.0) (/ 27.0 50.0)) 1.0)) ; require
(define-fun step8 () Bool (<= 0.0 (/ 43.0 50.0))) ; require
(define-fun step9 () Bool (<= 0.0 (/ 7.0 50.0))) ; require
(define-fun step10 () Bool (= (+ (/ 43.0 50.0) (/ 7.0 50.0)) 1.0)) ; require
(define-fun step11 () Bool (not (= x29 0.0))) ; division
(define-fun step12 () Bool (not (= x37 0.0))) ; division
(define-fun step13 () Bool (not (= (+ t24 t24) 0.0))) ; division
(define-fun step14 () Bool (not (= (+ t26 t27) 0.0))) ; division
(define-fun step15 () Bool (not (= (+ t32 t32) 0.0))) ; division
(define-fun step16 () Bool (not (= (+ t34 t35) 0.0))) ; division
(define-fun step17 () Bool (and (= x51 (/ 277.0 270.0)) (< x59 (/ 1.0 200.0)) (= x65 1.0) (= x72 x78))) ; conclusion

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
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d29 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d29 d37 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d29 d37 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and d29 d37 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and d29 d37 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route direct
(assert (and d29 d37 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16))) (check-sat) (reset-assertions)

; step 17, route direct
(assert (and d29 d37 d48 d49 d51 d59 d62 d63 d65 d67 d68 d72 d73 d74 d78 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 (not step17))) (check-sat) (reset-assertions)
; qifproof wrote this as 'examples/embassy_flows.smt2', sha256 f4102115948c26b7
