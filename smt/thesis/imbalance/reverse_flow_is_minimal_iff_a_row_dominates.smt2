; qifproof-script version 3
; reverse_flow_is_minimal_iff_a_row_dominates: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x0) (>= x18 x2) (or (= x18 x0) (= x18 x2))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x1) (>= x19 x3) (or (= x19 x1) (= x19 x3))))
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= x15 0.0) (= x21 0.0) (= (* x21 x15) (+ x18 x19))))
(define-fun t29 () Bool (or (and (<= x0 x2) (<= x1 x3)) (and (<= x2 x0) (<= x3 x1))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (and (or (not (= x21 1.0)) t29) (or (not t29) (= x21 1.0)))) ; conclusion

; step 1, route direct
(assert (and d15 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d15 d18 d19 d21 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'imbalance/reverse_flow_is_minimal_iff_a_row_dominates.smt2', sha256 1a93c659c61ae5aa
