; qifproof-script version 2
; two_groups_cap_additive_direct_flow[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x13 Real)
(define-fun d13 () Bool (and (>= x13 x0) (>= x13 x1) (or (= x13 x0) (= x13 x1))))
(declare-const x14 Real)
(define-fun d14 () Bool (and (>= x14 x2) (>= x14 x3) (or (= x14 x2) (= x14 x3))))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 (+ x0 x2)) (>= x18 (+ x1 x3)) (or (= x18 (+ x0 x2)) (= x18 (+ x1 x3)))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 x0) (>= x23 x2) (or (= x23 x0) (= x23 x2))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ x0 x1)) (>= x28 (+ x2 x3)) (or (= x28 (+ x0 x1)) (= x28 (+ x2 x3)))))
(define-fun t30 () Real (+ (+ x23 x24) (- x28)))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= 2.0 0.0) (= x32 0.0) (= (* x32 2.0) t30)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= (+ (+ x13 x14) (- x18)) (+ (/ 1.0 4.0) x32))) ; conclusion

; step 1, route direct
(assert (and d13 d14 d18 d23 d24 d28 d32 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'any_shape/two_groups_cap_additive_direct_flow.2.smt2', sha256 6e6b6d114d8a210d
