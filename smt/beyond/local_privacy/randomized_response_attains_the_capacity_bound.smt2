; qifproof-script version 2
; randomized_response_attains_the_capacity_bound: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; k
(define-fun t8 () Real (+ (+ x0 2.0) (- 1.0)))
(declare-const x12 Real)
(define-fun d12 () Bool (ite (= t8 0.0) (= x12 0.0) (= (* x12 t8) x0)))
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= t8 0.0) (= x14 0.0) (= (* x14 t8) 1.0)))
(define-fun t22 () Real (+ (+ x0 3.0) (- 1.0)))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= t22 0.0) (= x25 0.0) (= (* x25 t22) x0)))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= t22 0.0) (= x27 0.0) (= (* x27 t22) 1.0)))
(define-fun t36 () Bool (<= x12 (* x0 x14)))
(define-fun t38 () Bool (<= x14 (* x0 x12)))
(define-fun t41 () Bool (<= x25 (* x0 x27)))
(define-fun t43 () Bool (<= x27 (* x0 x25)))
(define-fun t44 () Bool (<= x27 (* x0 x27)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x12) (>= x46 x14) (or (= x46 x12) (= x46 x14))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 x14) (>= x47 x12) (or (= x47 x14) (= x47 x12))))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= t8 0.0) (= x50 0.0) (= (* x50 t8) (* 2.0 x0))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x25) (>= x52 x27) (>= x52 x27) (or (= x52 x25) (= x52 x27) (= x52 x27))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x27) (>= x53 x25) (>= x53 x27) (or (= x53 x27) (= x53 x25) (= x53 x27))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x27) (>= x54 x27) (>= x54 x25) (or (= x54 x27) (= x54 x27) (= x54 x25))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= t22 0.0) (= x57 0.0) (= (* x57 t22) (* 3.0 x0))))
(define-fun step0 () Bool (<= 1.0 x0)) ; domain
(define-fun step1 () Bool (not (= t8 0.0))) ; division
(define-fun step2 () Bool (<= 0.0 x12)) ; require
(define-fun step3 () Bool (<= 0.0 x14)) ; require
(define-fun step4 () Bool (= (+ x12 x14) 1.0)) ; require
(define-fun step5 () Bool (= (+ x14 x12) 1.0)) ; require
(define-fun step6 () Bool (not (= t22 0.0))) ; division
(define-fun step7 () Bool (<= 0.0 x25)) ; require
(define-fun step8 () Bool (<= 0.0 x27)) ; require
(define-fun step9 () Bool (= (+ x25 x27 x27) 1.0)) ; require
(define-fun step10 () Bool (= (+ x27 x25 x27) 1.0)) ; require
(define-fun step11 () Bool (= (+ x27 x27 x25) 1.0)) ; require
(define-fun step12 () Bool (and (and t36 t38 t38 t36) (and t41 t41 t43 t44 t43 t44 t43 t44 t41 t41 t44 t43 t44 t43 t44 t43 t41 t41) (= (+ x46 x47) x50) (= (+ x52 x53 x54) x57))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d12 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d12 d14 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d12 d14 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d12 d14 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d12 d14 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d12 d14 d25 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d12 d14 d25 d27 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d12 d14 d25 d27 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d12 d14 d25 d27 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d12 d14 d25 d27 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d12 d14 d25 d27 d46 d47 d50 d52 d53 d54 d57 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)
; qifproof wrote this as 'local_privacy/randomized_response_attains_the_capacity_bound.smt2', sha256 d74987ed701af64a
