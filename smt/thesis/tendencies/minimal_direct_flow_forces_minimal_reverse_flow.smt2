; qifproof-script version 3
; minimal_direct_flow_forces_minimal_reverse_flow: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x2)) (>= x15 (+ x1 x3)) (or (= x15 (+ x0 x2)) (= x15 (+ x1 x3)))))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x0) (>= x18 x1) (or (= x18 x0) (= x18 x1))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x2) (>= x19 x3) (or (= x19 x2) (= x19 x3))))
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= x15 0.0) (= x21 0.0) (= (* x21 x15) (+ x18 x19))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 (+ x0 x1)) (>= x25 (+ x2 x3)) (or (= x25 (+ x0 x1)) (= x25 (+ x2 x3)))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x2) (or (= x28 x0) (= x28 x2))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x1) (>= x29 x3) (or (= x29 x1) (= x29 x3))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= x25 0.0) (= x31 0.0) (= (* x31 x25) (+ x28 x29))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (= x21 1.0)) ; assume
(define-fun step3 () Bool (not (= x25 0.0))) ; division
(define-fun step4 () Bool (= x31 1.0)) ; conclusion

; step 1, route direct
(assert (and d15 step0 (not step1))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d15 d18 d19 d21 d25 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d15 d18 d19 d21 d25 d28 d29 d31 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'tendencies/minimal_direct_flow_forces_minimal_reverse_flow.smt2', sha256 12dad2c82d15eb2c
