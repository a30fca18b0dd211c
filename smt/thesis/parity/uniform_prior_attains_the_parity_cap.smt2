; qifproof-script version 3
; uniform_prior_attains_the_parity_cap: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; gamma
(define-fun t8 () Real (+ 1.0 (- x0)))
(declare-const x10 Real)
(define-fun d10 () Bool (ite (= 2.0 0.0) (= x10 0.0) (= (* x10 2.0) t8)))
(define-fun t14 () Real (+ 1.0 (- x10)))
(define-fun t15 () Real (+ t14 (- x0)))
(define-fun t27 () Real (* (/ 1.0 2.0) (+ x10 x0)))
(define-fun t28 () Real (* (/ 1.0 2.0) x10))
(define-fun t30 () Real (* (/ 1.0 2.0) t15))
(define-fun t31 () Real (* (/ 1.0 2.0) t14))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 (+ t27 t28)) (>= x33 (+ t30 t31)) (or (= x33 (+ t27 t28)) (= x33 (+ t30 t31)))))
(define-fun t36 () Real (+ (+ x10 x0) (- x10)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 t36) (>= x38 (- t36)) (or (= x38 t36) (= x38 (- t36)))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t27) (>= x40 t30) (or (= x40 t27) (= x40 t30))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 t28) (>= x41 t31) (or (= x41 t28) (= x41 t31))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= 2.0 0.0) (= x45 0.0) (= (* x45 2.0) x0)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= x33 0.0) (= x47 0.0) (= (* x47 x33) (+ x40 x41))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 (+ x10 x0))) ; require
(define-fun step2 () Bool (<= 0.0 t15)) ; require
(define-fun step3 () Bool (= (+ (+ x10 x0) t15) 1.0)) ; require
(define-fun step4 () Bool (<= 0.0 x10)) ; require
(define-fun step5 () Bool (<= 0.0 t14)) ; require
(define-fun step6 () Bool (= (+ x10 t14) 1.0)) ; require
(define-fun step7 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step8 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step9 () Bool (not (= x33 0.0))) ; division
(define-fun step10 () Bool (and (= x38 x0) (and (= (+ (+ x40 x41) (- x33)) x45) (= x47 (+ 1.0 x0))))) ; conclusion

; step 1, route direct
(assert (and d10 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d10 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d10 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d10 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d10 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d10 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d10 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d10 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d10 d33 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d10 d33 d38 d40 d41 d45 d47 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity/uniform_prior_attains_the_parity_cap.smt2', sha256 6d91130fc6143cd5
