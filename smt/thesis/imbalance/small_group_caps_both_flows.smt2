; qifproof-script version 3
; small_group_caps_both_flows: every answer is unsat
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
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= x15 0.0) (= x22 0.0) (= (* x22 x15) 1.0)))
(declare-const x27 Real)
(define-fun d27 () Bool (and (<= x27 (+ x0 x1)) (<= x27 (+ x2 x3)) (or (= x27 (+ x0 x1)) (= x27 (+ x2 x3)))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x0) (>= x29 x1) (or (= x29 x0) (= x29 x1))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x2) (>= x30 x3) (or (= x30 x2) (= x30 x3))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 (+ x0 x2)) (>= x34 (+ x1 x3)) (or (= x34 (+ x0 x2)) (= x34 (+ x1 x3)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (and (<= x21 x22) (<= (+ (+ x18 x19) (- x15)) x27) (<= (+ (+ x29 x30) (- x34)) x27))) ; conclusion

; step 1, route direct
(assert (and d15 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d15 d18 d19 d21 d22 d27 d29 d30 d34 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'imbalance/small_group_caps_both_flows.smt2', sha256 64b68df03e98b335
