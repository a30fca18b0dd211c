; qifproof-script version 3
; reverse_flow_caps_direct_flow: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 (+ x0 x2)) (>= x20 (+ x1 x3)) (or (= x20 (+ x0 x2)) (= x20 (+ x1 x3)))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 x0) (>= x23 x2) (or (= x23 x0) (= x23 x2))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= x15 0.0) (= x26 0.0) (= (* x26 x15) (+ x23 x24))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x0) (>= x30 x1) (or (= x30 x0) (= x30 x1))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x2) (>= x31 x3) (or (= x31 x2) (= x31 x3))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x20 0.0) (= x33 0.0) (= (* x33 x20) (+ x30 x31))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x26 1.0) 0.0) (= x36 0.0) (= (* x36 (+ x26 1.0)) (* 3.0 x26))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (not (= (+ x26 1.0) 0.0))) ; division
(define-fun step4 () Bool (<= x33 x36)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and d15 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d15 d20 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d15 d20 d23 d24 d26 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun absurd4.0 ((x0 Real) (x1 Real) (x2 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x30 Real) (x31 Real) (x33 Real) (x36 Real)) Bool (and (> x15 0.0) (> x20 0.0) (>= (- x24 x1) 0.0) (>= (- x23 x0) 0.0) (>= (- x20 x0 x2) 0.0) (> (+ x15 x23 x24) 0.0) (> (- x33 x36) 0.0) (= (- (* x20 x33) x30 x31) 0.0) (= (- (* x15 x26) x23 x24) 0.0) (= (- (+ (* x26 x36) x36) (* 3.0 x26)) 0.0) (= (- x15 x0 x1) 0.0) (= (- x30 x0) 0.0) (= (- x31 x2) 0.0)))
(define-fun p4.1 () Real (- (* x20 x33) x30 x31))
(define-fun p4.2 () Real (- (* x15 x26) x23 x24))
(define-fun p4.3 () Real (- (+ (* x26 x36) x36) (* 3.0 x26)))
(define-fun case4.4 ((o Real)) Bool (and (> x15 o) (> x20 o) (>= (- x24 x1) o) (>= (- x23 x0) o) (>= (- x20 x0 x2) o) (> (+ x15 x23 x24) o) (> (- x33 x36) o) (= p4.1 o) (= p4.2 o) (= p4.3 o) (= (- x15 x0 x1) o) (= (- x30 x0) o) (= (- x31 x2) o)))
(define-fun absurd4.5 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x30 Real) (x31 Real) (x33 Real) (x36 Real)) Bool (and (>= (- x24 x1) 0.0) (> x20 0.0) (>= (- x23 x2) 0.0) (>= (- x20 x1 x3) 0.0) (> (+ x15 x23 x24) 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x0) 0.0) (>= (- x20 x0 x2) 0.0) (> (- x33 x36) 0.0) (= (- (* x20 x33) x30 x31) 0.0) (= (- (* x15 x26) x23 x24) 0.0) (= (- (+ (* x26 x36) x36) (* 3.0 x26)) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x15 x0 x1) 0.0) (= (- x30 x1) 0.0) (= (- x31 x2) 0.0)))
(define-fun case4.6 ((o Real)) Bool (and (>= (- x24 x1) o) (> x20 o) (>= (- x23 x2) o) (>= (- x20 x1 x3) o) (> (+ x15 x23 x24) o) (>= (- x24 x3) o) (>= (- x23 x0) o) (>= (- x20 x0 x2) o) (> (- x33 x36) o) (= p4.1 o) (= p4.2 o) (= p4.3 o) (>= x3 o) (>= x2 o) (>= x1 o) (>= x0 o) (= (- x15 x0 x1) o) (= (- x30 x1) o) (= (- x31 x2) o)))
(define-fun absurd4.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x30 Real) (x31 Real) (x33 Real) (x36 Real)) Bool (and (or (= (- x30 x0) 0.0) (= (- x30 x1) 0.0)) (or (= (- x15 x0 x1) 0.0) (= (- x15 x2 x3) 0.0)) (> x15 0.0) (> x20 0.0) (>= (- x24 x1) 0.0) (>= (- x23 x0) 0.0) (>= (- x20 x0 x2) 0.0) (> (+ x15 x23 x24) 0.0) (> (- x33 x36) 0.0) (= (- (* x20 x33) x30 x31) 0.0) (= (- (* x15 x26) x23 x24) 0.0) (= (- (+ (* x26 x36) x36) (* 3.0 x26)) 0.0) (= (- x31 x2) 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x2) 0.0) (>= (- x20 x1 x3) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0)))
(define-fun p4.8 () Real (- 0.0 x15 x23 x24))
(define-fun p4.9 () Real (- 1.0 x0 x1 x2 x3))
(define-fun case4.10 ((o Real)) Bool (and (>= (- x15 x0 x1) o) (>= (- x15 x2 x3) o) (>= (- x23 x0) o) (>= (- x23 x2) o) (>= (- x24 x1) o) (>= (- x24 x3) o) (= p4.9 o) (= p4.2 o) (= (+ 1.0 x26) o)))
(push 1) (assert (and pinned (or (and (case4.4 zero) (times x15 x20) (times x20 (- x24 x1)) (times x20 (- x23 x0)) (times (- x20 x0 x2) (+ x15 x23 x24)) (times x20 (+ x15 x23 x24)) (times (* x20 (+ x15 x23 x24)) (- x33 x36)) (vanishes p4.1 (- 0.0 x15 x23 x24)) (vanishes p4.2 (- (* 3.0 x20) (* x20 x36))) (vanishes p4.3 (* x15 x20)) (vanishes (- x15 x0 x1) (- 0.0 (* 2.0 x20))) (vanishes (- x30 x0) (- 0.0 x15 x23 x24)) (vanishes (- x31 x2) (- 0.0 x15 x23 x24))) (and (case4.6 zero) (times (- x24 x1) x20) (times x20 (- x23 x2)) (times (- x20 x1 x3) (+ x15 x23 x24)) (times (- x20 x1 x3) (- x24 x3)) (times (- x20 x1 x3) (- x23 x0)) (times (+ x15 x23 x24) (- x20 x0 x2)) (times (- x24 x1) (- x20 x0 x2)) (times (- x23 x0) (- x20 x0 x2)) (times x20 (+ x15 x23 x24)) (times (* x20 (+ x15 x23 x24)) (- x33 x36)) (times (+ x15 x23 x24) x3) (times x20 x3) (times (- x24 x3) x3) (times (- x23 x0) x3) (times (- x20 x1 x3) x2) (times x3 x2) (times (- x20 x1 x3) x1) (times (- x24 x1) x0) (times (- x23 x2) x0) (vanishes p4.1 (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))) (vanishes p4.2 (- (* 6.0 x20) (* 2.0 x20 x36))) (vanishes p4.3 (* 2.0 x15 x20)) (vanishes (- x15 x0 x1) (- x0 x1 x2 (* 2.0 x20))) (vanishes (- x30 x1) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))) (vanishes (- x31 x2) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24)))) (and (case4.10 zero) (vanishes (+ 1.0 x26) (- 0.0 x15)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.0 x0 x1 x2 x15 x20 x23 x24 x26 x30 x31 x33 x36) (not (case4.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.5 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33 x36) (not (case4.6 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.7 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33 x36) (not (or (absurd4.0 x0 x1 x2 x15 x20 x23 x24 x26 x30 x31 x33 x36) (absurd4.0 x2 x3 x0 x15 x20 x23 x24 x26 x31 x30 x33 x36) (absurd4.5 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33 x36) (absurd4.5 x3 x2 x1 x0 x15 x20 x24 x23 x26 x31 x30 x33 x36))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d20 d23 d24 d26 d30 d31 d33 d36 step0 step1 step2 step3 (not step4) (not (or (case4.10 0.0) (absurd4.7 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33 x36) (absurd4.7 x1 x0 x3 x2 x15 x20 x24 x23 x26 x30 x31 x33 x36))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'pareto/reverse_flow_caps_direct_flow.smt2', sha256 1120bc20b6768c8e
