; qifproof-script version 3
; two_group_additive_cap_is_attained: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(define-fun t11 () Real (+ 1.0 (- (* 2.0 x0))))
(define-fun t13 () Real (+ 1.0 (* 2.0 x0)))
(define-fun t15 () Real (+ (+ 2.0 t11 0.0) (+ 0.0 t13 0.0)))
(declare-const x19 Real)
(define-fun d19 () Bool (ite (= t15 0.0) (= x19 0.0) (= (* x19 t15) 2.0)))
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= t15 0.0) (= x21 0.0) (= (* x21 t15) t11)))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= t15 0.0) (= x23 0.0) (= (* x23 t15) 0.0)))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= t15 0.0) (= x25 0.0) (= (* x25 t15) t13)))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x19) (>= x29 x23) (or (= x29 x19) (= x29 x23))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x21) (>= x30 x25) (or (= x30 x21) (= x30 x25))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x23) (>= x31 x23) (or (= x31 x23) (= x31 x23))))
(define-fun t33 () Real (+ x19 x21 x23))
(define-fun t34 () Real (+ x23 x25 x23))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 t33) (>= x35 t34) (or (= x35 t33) (= x35 t34))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x19) (>= x39 x21) (>= x39 x23) (or (= x39 x19) (= x39 x21) (= x39 x23))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x23) (>= x40 x25) (>= x40 x23) (or (= x40 x23) (= x40 x25) (= x40 x23))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 (+ x19 x23)) (>= x45 (+ x21 x25)) (>= x45 (+ x23 x23)) (or (= x45 (+ x19 x23)) (= x45 (+ x21 x25)) (= x45 (+ x23 x23)))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= 2.0 0.0) (= x49 0.0) (= (* x49 2.0) x0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 (/ 1.0 2.0)))) ; domain
(define-fun step1 () Bool (< 0.0 t15)) ; require
(define-fun step2 () Bool (not (= t15 0.0))) ; division
(define-fun step3 () Bool (<= 0.0 x19)) ; require
(define-fun step4 () Bool (<= 0.0 x21)) ; require
(define-fun step5 () Bool (<= 0.0 x23)) ; require
(define-fun step6 () Bool (<= 0.0 x25)) ; require
(define-fun step7 () Bool (= (+ x19 x21 x23 x23 x25 x23) 1.0)) ; require
(define-fun step8 () Bool (and (= (+ (+ x29 x30 x31) (- x35)) x0) (= (+ (+ x39 x40) (- x45)) (+ (/ 1.0 4.0) x49)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d19 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d19 d21 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d19 d21 d23 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d19 d21 d23 d25 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d19 d21 d23 d25 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d19 d21 d23 d25 d29 d30 d31 d35 d39 d40 d45 d49 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'any_shape/two_group_additive_cap_is_attained.smt2', sha256 7bf57dcffc4e71ab
