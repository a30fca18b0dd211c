; qifproof-script version 3
; bayes_security_is_attained_on_two_secrets[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 (/ 1.0 2.0)) (>= x19 (/ 1.0 2.0)) (or (= x19 (/ 1.0 2.0)) (= x19 (/ 1.0 2.0)))))
(define-fun t22 () Real (+ 1.0 (- x19)))
(define-fun t25 () Real (* (/ 1.0 2.0) x0))
(define-fun t26 () Real (* (/ 1.0 2.0) x2))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 t25) (>= x27 t26) (or (= x27 t25) (= x27 t26))))
(define-fun t28 () Real (* (/ 1.0 2.0) x1))
(define-fun t29 () Real (* (/ 1.0 2.0) x3))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 t28) (>= x30 t29) (or (= x30 t28) (= x30 t29))))
(define-fun t33 () Real (+ 1.0 (- (+ x27 x30))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= t22 0.0) (= x34 0.0) (= (* x34 t22) t33)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (<= x35 x0) (<= x35 x2) (or (= x35 x0) (= x35 x2))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (<= x36 x1) (<= x36 x3) (or (= x36 x1) (= x36 x3))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 x0)) ; require
(define-fun step2 () Bool (<= 0.0 x1)) ; require
(define-fun step3 () Bool (= (+ x0 x1) 1.0)) ; require
(define-fun step4 () Bool (<= 0.0 x2)) ; require
(define-fun step5 () Bool (<= 0.0 x3)) ; require
(define-fun step6 () Bool (= (+ x2 x3) 1.0)) ; require
(define-fun step7 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step8 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step9 () Bool (not (= t22 0.0))) ; division
(define-fun step10 () Bool (= x34 (+ x35 x36))) ; require
(define-fun step11 () Bool (= x34 (+ x35 x36))) ; conclusion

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
(assert (and d19 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d19 d27 d30 d34 d35 d36 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d19 d27 d30 d34 d35 d36 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'bayes_security/bayes_security_is_attained_on_two_secrets.2.smt2', sha256 a94a2fdb9c0afc02
