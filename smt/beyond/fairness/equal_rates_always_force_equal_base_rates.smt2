; qifproof-script version 3
; equal_rates_always_force_equal_base_rates: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; second[0,0]
(declare-const x5 Real) ; second[0,1]
(declare-const x6 Real) ; second[1,0]
(declare-const x7 Real) ; second[1,1]
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ x0 x2) 0.0) (= x52 0.0) (= (* x52 (+ x0 x2)) x0)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x4 x6) 0.0) (= x53 0.0) (= (* x53 (+ x4 x6)) x4)))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= (+ x2 x3) 0.0) (= x55 0.0) (= (* x55 (+ x2 x3)) x2)))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= (+ x6 x7) 0.0) (= x56 0.0) (= (* x56 (+ x6 x7)) x6)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ x0 x1) 0.0) (= x58 0.0) (= (* x58 (+ x0 x1)) x1)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= (+ x4 x5) 0.0) (= x59 0.0) (= (* x59 (+ x4 x5)) x5)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (and (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3))) (< 0.0 (+ x0 x2)))) ; assume
(define-fun step3 () Bool (and (and (< 0.0 (+ x4 x5)) (< 0.0 (+ x6 x7))) (< 0.0 (+ x4 x6)))) ; assume
(define-fun step4 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x4 x6) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x6 x7) 0.0))) ; division
(define-fun step8 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x4 x5) 0.0))) ; division
(define-fun step10 () Bool (or (not (and (= x52 x53) (= x55 x56) (= x58 x59))) (= (+ x0 x1) (+ x4 x5)))) ; conclusion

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
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d52 d53 d55 d56 d58 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/equal_rates_always_force_equal_base_rates.smt2', sha256 b44ef5663100bed0
