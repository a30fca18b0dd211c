; qifproof-script version 3
; perfect_precision_allows_unequal_base_rates: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(define-fun t5 () Real (+ (+ 1.0 1.0) (+ 0.0 2.0)))
(declare-const x9 Real)
(define-fun d9 () Bool (ite (= t5 0.0) (= x9 0.0) (= (* x9 t5) 1.0)))
(declare-const x11 Real)
(define-fun d11 () Bool (ite (= t5 0.0) (= x11 0.0) (= (* x11 t5) 0.0)))
(declare-const x13 Real)
(define-fun d13 () Bool (ite (= t5 0.0) (= x13 0.0) (= (* x13 t5) 2.0)))
(define-fun t18 () Real (+ (+ 1.0 1.0) (+ 0.0 1.0)))
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= t18 0.0) (= x22 0.0) (= (* x22 t18) 1.0)))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= t18 0.0) (= x24 0.0) (= (* x24 t18) 0.0)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= (+ x9 x11) 0.0) (= x46 0.0) (= (* x46 (+ x9 x11)) x9)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x22 x24) 0.0) (= x47 0.0) (= (* x47 (+ x22 x24)) x22)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (+ x11 x13) 0.0) (= x49 0.0) (= (* x49 (+ x11 x13)) x11)))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= (+ x24 x22) 0.0) (= x50 0.0) (= (* x50 (+ x24 x22)) x24)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ x9 x9) 0.0) (= x52 0.0) (= (* x52 (+ x9 x9)) x9)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x22 x22) 0.0) (= x53 0.0) (= (* x53 (+ x22 x22)) x22)))
(define-fun step0 () Bool (< 0.0 t5)) ; require
(define-fun step1 () Bool (not (= t5 0.0))) ; division
(define-fun step2 () Bool (<= 0.0 x9)) ; require
(define-fun step3 () Bool (<= 0.0 x11)) ; require
(define-fun step4 () Bool (<= 0.0 x13)) ; require
(define-fun step5 () Bool (= (+ x9 x9 x11 x13) 1.0)) ; require
(define-fun step6 () Bool (< 0.0 t18)) ; require
(define-fun step7 () Bool (not (= t18 0.0))) ; division
(define-fun step8 () Bool (<= 0.0 x22)) ; require
(define-fun step9 () Bool (<= 0.0 x24)) ; require
(define-fun step10 () Bool (= (+ x22 x22 x24 x22) 1.0)) ; require
(define-fun step11 () Bool (not (= (+ x9 x11) 0.0))) ; division
(define-fun step12 () Bool (not (= (+ x22 x24) 0.0))) ; division
(define-fun step13 () Bool (not (= (+ x11 x13) 0.0))) ; division
(define-fun step14 () Bool (not (= (+ x24 x22) 0.0))) ; division
(define-fun step15 () Bool (not (= (+ x9 x9) 0.0))) ; division
(define-fun step16 () Bool (not (= (+ x22 x22) 0.0))) ; division
(define-fun step17 () Bool (and (and (= x46 x47) (= x49 x50) (= x52 x53)) (not (= (+ x9 x9) (+ x22 x22))))) ; conclusion

; step 0, route direct
(assert (not step0)) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d9 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d9 d11 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d9 d11 d13 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d9 d11 d13 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d9 d11 d13 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d9 d11 d13 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d9 d11 d13 d22 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d9 d11 d13 d22 d24 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d9 d11 d13 d22 d24 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d9 d11 d13 d22 d24 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d9 d11 d13 d22 d24 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d9 d11 d13 d22 d24 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and d9 d11 d13 d22 d24 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and d9 d11 d13 d22 d24 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route direct
(assert (and d9 d11 d13 d22 d24 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16))) (check-sat) (reset-assertions)

; step 17, route direct
(assert (and d9 d11 d13 d22 d24 d46 d47 d49 d50 d52 d53 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 (not step17))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/perfect_precision_allows_unequal_base_rates.smt2', sha256 c85a7bc839508cae
