; qifproof-script version 3
; exchanging_b_and_c_mirrors_the_flows: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 (+ x0 x2)) (>= x20 (+ x1 x3)) (or (= x20 (+ x0 x2)) (= x20 (+ x1 x3)))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x0) (>= x25 x1) (or (= x25 x0) (= x25 x1))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 x2) (>= x26 x3) (or (= x26 x2) (= x26 x3))))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= x20 0.0) (= x28 0.0) (= (* x28 x20) (+ x25 x26))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x0) (>= x30 x2) (or (= x30 x0) (= x30 x2))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x1) (>= x31 x3) (or (= x31 x1) (= x31 x3))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x15 0.0) (= x33 0.0) (= (* x33 x15) (+ x30 x31))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (<= 0.0 x0)) ; require
(define-fun step4 () Bool (<= 0.0 x2)) ; require
(define-fun step5 () Bool (<= 0.0 x1)) ; require
(define-fun step6 () Bool (<= 0.0 x3)) ; require
(define-fun step7 () Bool (= (+ x0 x2 x1 x3) 1.0)) ; require
(define-fun step8 () Bool (and (= x28 x28) (= x33 x33))) ; conclusion

; step 1, route direct
(assert (and d15 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d15 d20 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d15 d20 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d15 d20 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d15 d20 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d15 d20 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d15 d20 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d15 d20 d25 d26 d28 d30 d31 d33 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'tendencies/exchanging_b_and_c_mirrors_the_flows.smt2', sha256 16c18a8f504cbd27
