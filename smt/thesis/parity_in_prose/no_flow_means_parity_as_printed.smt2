; qifproof-script version 3
; no_flow_means_parity_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 (+ x0 x2)) (>= x21 (+ x1 x3)) (or (= x21 (+ x0 x2)) (= x21 (+ x1 x3)))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 (+ x0 x1)) (>= x26 (+ x2 x3)) (or (= x26 (+ x0 x1)) (= x26 (+ x2 x3)))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x0) (>= x29 x1) (or (= x29 x0) (= x29 x1))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x2) (>= x30 x3) (or (= x30 x2) (= x30 x3))))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= x21 0.0) (= x32 0.0) (= (* x32 x21) (+ x29 x30))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x0) (>= x34 x2) (or (= x34 x0) (= x34 x2))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x1) (>= x35 x3) (or (= x35 x1) (= x35 x3))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= x26 0.0) (= x37 0.0) (= (* x37 x26) (+ x34 x35))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (+ x0 x1) 0.0) (= x43 0.0) (= (* x43 (+ x0 x1)) x0)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (+ x2 x3) 0.0) (= x44 0.0) (= (* x44 (+ x2 x3)) x2)))
(define-fun t47 () Real (+ x43 (- x44)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t47) (>= x49 (- t47)) (or (= x49 t47) (= x49 (- t47)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step3 () Bool (not (= x21 0.0))) ; division
(define-fun step4 () Bool (not (= x26 0.0))) ; division
(define-fun step5 () Bool (= x32 1.0)) ; assume
(define-fun step6 () Bool (= x37 1.0)) ; assume
(define-fun step7 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step8 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step9 () Bool (= x49 0.0)) ; conclusion

; step 3, route direct
(assert (and d21 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d21 d26 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d21 d26 d29 d30 d32 d34 d35 d37 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d21 d26 d29 d30 d32 d34 d35 d37 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d21 d26 d29 d30 d32 d34 d35 d37 d43 d44 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity_in_prose/no_flow_means_parity_as_printed.smt2', sha256 f886b447f9a7ef37
