; qifproof-script version 3
; unequal_groups_have_no_flow_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 x0) (>= x20 x2) (or (= x20 x0) (= x20 x2))))
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 x1) (>= x21 x3) (or (= x21 x1) (= x21 x3))))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= x15 0.0) (= x23 0.0) (= (* x23 x15) (+ x20 x21))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= (/ 9.0 10.0) x15)) ; assume
(define-fun step2 () Bool (not (= x15 0.0))) ; division
(define-fun step3 () Bool (= x23 1.0)) ; conclusion

; step 2, route direct
(assert (and d15 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d15 d20 d21 d23 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'imbalance/unequal_groups_have_no_flow_as_printed.smt2', sha256 c7a3e9c1ebc93e86
