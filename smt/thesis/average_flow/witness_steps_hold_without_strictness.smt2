; qifproof-script version 3
; witness_steps_hold_without_strictness: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t23 () Real (+ (* x0 x1) x0))
(define-fun t28 () Real (+ t23 (- x1)))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= (+ t23 x1) 0.0) (= x29 0.0) (= (* x29 (+ t23 x1)) t28)))
(define-fun t34 () Real (+ (+ x0 x1) (- (* x0 x1))))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ t23 x1) 0.0) (= x35 0.0) (= (* x35 (+ t23 x1)) t34)))
(define-fun t39 () Real (+ (+ (* x0 x1) (- x0)) x1))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= (+ t23 x1) 0.0) (= x40 0.0) (= (* x40 (+ t23 x1)) t39)))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (and (<= 1.0 x1) (<= x1 2.0))) ; domain
(define-fun step2 () Bool (and (and (<= 1.0 x0) (<= x0 2.0) (<= 1.0 x1) (<= x1 2.0)) (<= x1 (* x0 (+ 3.0 (- x1)))) (<= (* x0 (+ x1 1.0)) (* 3.0 x1)))) ; assume
(define-fun step3 () Bool (not (= (+ t23 x1) 0.0))) ; division
(define-fun step4 () Bool (<= 0.0 x29)) ; require
(define-fun step5 () Bool (<= 0.0 0.0)) ; require
(define-fun step6 () Bool (<= 0.0 x35)) ; require
(define-fun step7 () Bool (<= 0.0 x40)) ; require
(define-fun step8 () Bool (= (+ x29 0.0 x35 x40) 1.0)) ; require
(define-fun step9 () Bool (and (<= 0.0 (* x1 (+ x0 (- 1.0)))) (<= x0 (* x0 x1)) (<= x35 x40) (<= (+ x29 0.0) (+ x35 x40)))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d29 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d29 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d29 d35 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d29 d35 d40 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d29 d35 d40 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d29 d35 d40 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)
; qifproof wrote this as 'average_flow/witness_steps_hold_without_strictness.smt2', sha256 5a9861665009b501
