; qifproof-script version 3
; both_limits_of_direct_flow_rise: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; greater
(define-fun t14 () Real (+ 3.0 (- x0)))
(define-fun t19 () Real (+ 3.0 (- x1)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= t14 0.0) (= x28 0.0) (= (* x28 t14) x0)))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= t19 0.0) (= x29 0.0) (= (* x29 t19) x1)))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= (+ x0 1.0) 0.0) (= x32 0.0) (= (* x32 (+ x0 1.0)) (* 3.0 x0))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x1 1.0) 0.0) (= x34 0.0) (= (* x34 (+ x1 1.0)) (* 3.0 x1))))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (and (<= 1.0 x1) (<= x1 2.0))) ; domain
(define-fun step2 () Bool (< x0 x1)) ; assume
(define-fun step3 () Bool (not (= t14 0.0))) ; division
(define-fun step4 () Bool (not (= t19 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x0 1.0) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x1 1.0) 0.0))) ; division
(define-fun step7 () Bool (and (< x28 x29) (< x32 x34))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d28 d29 d32 d34 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'tendencies/both_limits_of_direct_flow_rise.smt2', sha256 ca17f95cf549ee51
