; qifproof-script version 2
; two_groups_cap_additive_direct_flow[3]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[0,2]
(declare-const x3 Real) ; joint[1,0]
(declare-const x4 Real) ; joint[1,1]
(declare-const x5 Real) ; joint[1,2]
(declare-const x17 Real)
(define-fun d17 () Bool (and (>= x17 x0) (>= x17 x1) (>= x17 x2) (or (= x17 x0) (= x17 x1) (= x17 x2))))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x3) (>= x18 x4) (>= x18 x5) (or (= x18 x3) (= x18 x4) (= x18 x5))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 (+ x0 x3)) (>= x23 (+ x1 x4)) (>= x23 (+ x2 x5)) (or (= x23 (+ x0 x3)) (= x23 (+ x1 x4)) (= x23 (+ x2 x5)))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x3) (or (= x28 x0) (= x28 x3))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x1) (>= x29 x4) (or (= x29 x1) (= x29 x4))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x2) (>= x30 x5) (or (= x30 x2) (= x30 x5))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 (+ x0 x1 x2)) (>= x34 (+ x3 x4 x5)) (or (= x34 (+ x0 x1 x2)) (= x34 (+ x3 x4 x5)))))
(define-fun t36 () Real (+ (+ x28 x29 x30) (- x34)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= 2.0 0.0) (= x38 0.0) (= (* x38 2.0) t36)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x0 x1 x2 x3 x4 x5) 1.0))) ; domain
(define-fun step1 () Bool (<= (+ (+ x17 x18) (- x23)) (+ (/ 1.0 4.0) x38))) ; conclusion

; step 1, route direct
(assert (and d17 d18 d23 d28 d29 d30 d34 d38 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'any_shape/two_groups_cap_additive_direct_flow.3.smt2', sha256 637c453dddbe77bf
