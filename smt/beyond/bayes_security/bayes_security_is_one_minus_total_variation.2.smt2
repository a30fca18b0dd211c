; qifproof-script version 3
; bayes_security_is_one_minus_total_variation[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (<= x15 x0) (<= x15 x2) (or (= x15 x0) (= x15 x2))))
(declare-const x16 Real)
(define-fun d16 () Bool (and (<= x16 x1) (<= x16 x3) (or (= x16 x1) (= x16 x3))))
(define-fun t20 () Real (+ x0 (- x2)))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 t20) (>= x22 (- t20)) (or (= x22 t20) (= x22 (- t20)))))
(define-fun t25 () Real (+ x1 (- x3)))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 t25) (>= x27 (- t25)) (or (= x27 t25) (= x27 (- t25)))))
(define-fun t28 () Real (+ (+ 0.0 x22) x27))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= 2.0 0.0) (= x30 0.0) (= (* x30 2.0) t28)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 x0)) ; require
(define-fun step2 () Bool (<= 0.0 x1)) ; require
(define-fun step3 () Bool (= (+ x0 x1) 1.0)) ; require
(define-fun step4 () Bool (<= 0.0 x2)) ; require
(define-fun step5 () Bool (<= 0.0 x3)) ; require
(define-fun step6 () Bool (= (+ x2 x3) 1.0)) ; require
(define-fun step7 () Bool (= (+ x15 x16) (+ 1.0 (- x30)))) ; require
(define-fun step8 () Bool (= (+ x15 x16) (+ 1.0 (- x30)))) ; conclusion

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
(assert (and d15 d16 d22 d27 d30 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d15 d16 d22 d27 d30 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'bayes_security/bayes_security_is_one_minus_total_variation.2.smt2', sha256 bcd536abe8e716e9
