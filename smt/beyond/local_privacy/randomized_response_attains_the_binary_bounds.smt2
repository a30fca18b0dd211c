; qifproof-script version 2
; randomized_response_attains_the_binary_bounds: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; k
(define-fun t8 () Real (+ (+ x0 2.0) (- 1.0)))
(declare-const x12 Real)
(define-fun d12 () Bool (ite (= t8 0.0) (= x12 0.0) (= (* x12 t8) x0)))
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= t8 0.0) (= x14 0.0) (= (* x14 t8) 1.0)))
(define-fun t24 () Real (* (/ 1.0 2.0) x12))
(define-fun t25 () Real (* (/ 1.0 2.0) x14))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ t24 t25)) (>= x28 (+ t25 t24)) (or (= x28 (+ t24 t25)) (= x28 (+ t25 t24)))))
(define-fun t38 () Bool (<= x12 (* x0 x14)))
(define-fun t40 () Bool (<= x14 (* x0 x12)))
(define-fun t43 () Real (+ x12 (- x14)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (- t43)) (or (= x45 t43) (= x45 (- t43)))))
(define-fun t46 () Real (+ x0 (- 1.0)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x0 1.0) 0.0) (= x47 0.0) (= (* x47 (+ x0 1.0)) t46)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t24) (>= x49 t25) (or (= x49 t24) (= x49 t25))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t25) (>= x50 t24) (or (= x50 t25) (= x50 t24))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= x28 0.0) (= x52 0.0) (= (* x52 x28) (+ x49 x50))))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x0 1.0) 0.0) (= x54 0.0) (= (* x54 (+ x0 1.0)) (* 2.0 x0))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (<= x56 x12) (<= x56 x14) (or (= x56 x12) (= x56 x14))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (<= x57 x14) (<= x57 x12) (or (= x57 x14) (= x57 x12))))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= (+ 1.0 x0) 0.0) (= x59 0.0) (= (* x59 (+ 1.0 x0)) 2.0)))
(define-fun step0 () Bool (<= 1.0 x0)) ; domain
(define-fun step1 () Bool (not (= t8 0.0))) ; division
(define-fun step2 () Bool (<= 0.0 x12)) ; require
(define-fun step3 () Bool (<= 0.0 x14)) ; require
(define-fun step4 () Bool (= (+ x12 x14) 1.0)) ; require
(define-fun step5 () Bool (= (+ x14 x12) 1.0)) ; require
(define-fun step6 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step7 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step8 () Bool (not (= x28 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x0 1.0) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ 1.0 x0) 0.0))) ; division
(define-fun step11 () Bool (and (and t38 t40 t40 t38) (= x45 x47) (= x52 x54) (= x52 x54) (= (+ x56 x57) x59))) ; conclusion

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
(assert (and d12 d14 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d12 d14 d28 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d12 d14 d28 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d12 d14 d28 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d12 d14 d28 d45 d47 d49 d50 d52 d54 d56 d57 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'local_privacy/randomized_response_attains_the_binary_bounds.smt2', sha256 bdcc675fd79b9803
