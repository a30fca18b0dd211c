; qifproof-script version 3
; interval_at_minimal_flows: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; b
(define-fun t10 () Real (+ (+ (+ (+ (- 1.0) (* x0 1.0)) 1.0) (* x0 1.0)) (- (* (* x0 1.0) 1.0))))
(declare-const x11 Real)
(define-fun d11 () Bool (ite (= 1.0 0.0) (= x11 0.0) (= (* x11 1.0) t10)))
(define-fun t19 () Real (+ (+ (+ 0.0 (* x11 1.0)) (- x0)) (* x0 1.0)))
(define-fun t25 () Real (+ (+ (+ 1.0 (- x11)) (- x0)) (- t19)))
(define-fun t29 () Bool (and (<= 0.0 x11) (<= 0.0 x0) (<= 0.0 t19) (<= 0.0 t25) (= (+ x11 x0 t19 t25) 1.0)))
(define-fun t33 () Bool (and (<= 0.0 x0) (<= (* 3.0 x0) 1.0)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 (+ x11 x0)) (>= x41 (+ t19 t25)) (or (= x41 (+ x11 x0)) (= x41 (+ t19 t25)))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 (+ x11 t19)) (>= x46 (+ x0 t25)) (or (= x46 (+ x11 t19)) (= x46 (+ x0 t25)))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 x11) (>= x49 t19) (or (= x49 x11) (= x49 t19))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 x0) (>= x50 t25) (or (= x50 x0) (= x50 t25))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= x41 0.0) (= x52 0.0) (= (* x52 x41) (+ x49 x50))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x11) (>= x54 x0) (or (= x54 x11) (= x54 x0))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 t19) (>= x55 t25) (or (= x55 t19) (= x55 t25))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= x46 0.0) (= x57 0.0) (= (* x57 x46) (+ x54 x55))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (or (not t29) t33) (or (not t33) t29))) ; require
(define-fun step2 () Bool t29) ; assume
(define-fun step3 () Bool (<= 0.0 x11)) ; require
(define-fun step4 () Bool (<= 0.0 x0)) ; require
(define-fun step5 () Bool (<= 0.0 t19)) ; require
(define-fun step6 () Bool (<= 0.0 t25)) ; require
(define-fun step7 () Bool (= (+ x11 x0 t19 t25) 1.0)) ; require
(define-fun step8 () Bool (not (= x41 0.0))) ; division
(define-fun step9 () Bool (not (= x46 0.0))) ; division
(define-fun step10 () Bool (and (= x52 1.0) (= x57 1.0))) ; conclusion

; step 1, route direct
(assert (and d11 step0 (not step1))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d11 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d11 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d11 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d11 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d11 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d11 d41 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d11 d41 d46 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d11 d41 d46 d49 d50 d52 d54 d55 d57 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'conjecture/interval_at_minimal_flows.smt2', sha256 0883bb6a8e3b1ea3
