; qifproof-script version 3
; two_groups_cap_additive_direct_flow_at_every_size: every answer is unsat
; The claim is about every size. This is it at m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x0) (>= x18 x1) (or (= x18 x0) (= x18 x1))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x2) (>= x19 x3) (or (= x19 x2) (= x19 x3))))
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 (+ x0 x2)) (>= x21 (+ x1 x3)) (or (= x21 (+ x0 x2)) (= x21 (+ x1 x3)))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 x0) (>= x26 x2) (or (= x26 x0) (= x26 x2))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 x1) (>= x27 x3) (or (= x27 x1) (= x27 x3))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 (+ x0 x1)) (>= x31 (+ x2 x3)) (or (= x31 (+ x0 x1)) (= x31 (+ x2 x3)))))
(define-fun t33 () Real (+ (+ x26 x27) (- x31)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= 2.0 0.0) (= x35 0.0) (= (* x35 2.0) t33)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x2)) (and (<= 0.0 x1) (<= 0.0 x3))) (= (+ (+ x0 x2) (+ x1 x3)) 1.0))) ; domain
(define-fun step1 () Bool (<= (+ (+ x18 x19) (- x21)) (+ (/ 1.0 4.0) x35))) ; conclusion

; step 1, route direct
(assert (and d18 d19 d21 d26 d27 d31 d35 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'flows/two_groups_cap_additive_direct_flow_at_every_size.smt2', sha256 17c611eb4b7a2cba
