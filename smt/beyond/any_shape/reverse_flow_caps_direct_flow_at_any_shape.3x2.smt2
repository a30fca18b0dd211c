; qifproof-script version 2
; reverse_flow_caps_direct_flow_at_any_shape[3x2]: every answer is unsat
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
(declare-const x4 Real) ; joint[2,0]
(declare-const x5 Real) ; joint[2,1]
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 (+ x0 x1)) (>= x20 (+ x2 x3)) (>= x20 (+ x4 x5)) (or (= x20 (+ x0 x1)) (= x20 (+ x2 x3)) (= x20 (+ x4 x5)))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 (+ x0 x2 x4)) (>= x25 (+ x1 x3 x5)) (or (= x25 (+ x0 x2 x4)) (= x25 (+ x1 x3 x5)))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x2) (>= x28 x4) (or (= x28 x0) (= x28 x2) (= x28 x4))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x1) (>= x29 x3) (>= x29 x5) (or (= x29 x1) (= x29 x3) (= x29 x5))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= x20 0.0) (= x31 0.0) (= (* x31 x20) (+ x28 x29))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 x0) (>= x33 x1) (or (= x33 x0) (= x33 x1))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x2) (>= x34 x3) (or (= x34 x2) (= x34 x3))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x4) (>= x35 x5) (or (= x35 x4) (= x35 x5))))
(define-fun t36 () Real (+ x33 x34 x35))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= x25 0.0) (= x37 0.0) (= (* x37 x25) t36)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x0 x1 x2 x3 x4 x5) 1.0))) ; domain
(define-fun step1 () Bool (not (= x20 0.0))) ; division
(define-fun step2 () Bool (not (= x25 0.0))) ; division
(define-fun step3 () Bool (<= (* (+ x31 1.0) x37) (+ (* 3.0 x31) (- (- 1.0))))) ; conclusion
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
(assert (and d20 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d20 d25 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(define-fun absurd3.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x20 Real) (x25 Real) (x28 Real) (x29 Real) (x31 Real) (x33 Real) (x34 Real) (x35 Real) (x37 Real)) Bool (and (> x20 0.0) (> x25 0.0) (>= (- x29 x3) 0.0) (>= (- x29 x1) 0.0) (>= (- x28 x2) 0.0) (>= (- x25 x1 x3 x5) 0.0) (>= (- x29 x5) 0.0) (>= (- x28 x4) 0.0) (>= (- x28 x0) 0.0) (>= (- x25 x0 x2 x4) 0.0) (>= (- x20 x0 x1) 0.0) (> (- (+ (* x31 x37) x37) 1.0 (* 3.0 x31)) 0.0) (= (- (* x20 x31) x28 x29) 0.0) (= (- (* x25 x37) x33 x34 x35) 0.0) (>= x5 0.0) (>= x4 0.0) (>= (- x34 x3) 0.0) (>= (- x33 x0) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x20 x2 x3) 0.0) (= (- x33 x1) 0.0) (= (- x34 x2) 0.0) (= (- x35 x4) 0.0)))
(define-fun p3.1 () Real (- x25 x1 x3 x5))
(define-fun p3.2 () Real (- x25 x0 x2 x4))
(define-fun p3.3 () Real (- (+ (* x31 x37) x37) 1.0 (* 3.0 x31)))
(define-fun p3.4 () Real (- (* x20 x31) x28 x29))
(define-fun p3.5 () Real (- (* x25 x37) x33 x34 x35))
(define-fun case3.6 ((o Real)) Bool (and (> x20 o) (> x25 o) (>= (- x29 x3) o) (>= (- x29 x1) o) (>= (- x28 x2) o) (>= p3.1 o) (>= (- x29 x5) o) (>= (- x28 x4) o) (>= (- x28 x0) o) (>= p3.2 o) (>= (- x20 x0 x1) o) (> p3.3 o) (= p3.4 o) (= p3.5 o) (>= x5 o) (>= x4 o) (>= (- x34 x3) o) (>= (- x33 x0) o) (>= x3 o) (>= x2 o) (>= x1 o) (>= x0 o) (= (- x20 x2 x3) o) (= (- x33 x1) o) (= (- x34 x2) o) (= (- x35 x4) o)))
(define-fun absurd3.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x20 Real) (x25 Real) (x28 Real) (x29 Real) (x31 Real) (x33 Real) (x34 Real) (x35 Real) (x37 Real)) Bool (and (or (= (- x33 x0) 0.0) (= (- x33 x1) 0.0)) (>= (- x29 x5) 0.0) (> x25 0.0) (>= (- x29 x3) 0.0) (>= (- x29 x1) 0.0) (>= (- x28 x4) 0.0) (>= (- x28 x2) 0.0) (>= (- x28 x0) 0.0) (>= (- x25 x0 x2 x4) 0.0) (> x20 0.0) (> (- (+ (* x31 x37) x37) 1.0 (* 3.0 x31)) 0.0) (= (- (* x20 x31) x28 x29) 0.0) (= (- (* x25 x37) x33 x34 x35) 0.0) (> (+ x0 x1 x2 x3 x4 x5) 0.0) (>= x5 0.0) (>= x4 0.0) (= (- x34 x2) 0.0) (= (- x35 x4) 0.0) (or (= (- x20 x0 x1) 0.0) (= (- x20 x2 x3) 0.0) (= (- x20 x4 x5) 0.0)) (>= (- x25 x1 x3 x5) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (>= (- x20 x0 x1) 0.0) (>= (- x34 x3) 0.0) (>= (- x33 x0) 0.0) (>= (- x35 x5) 0.0)))
(define-fun p3.8 () Real (+ x0 x1 x2 x3 x4 x5))
(define-fun case3.9 ((o Real)) Bool (and (>= (- x29 x5) o) (> x25 o) (>= (- x29 x3) o) (>= (- x29 x1) o) (>= (- x28 x4) o) (>= (- x28 x2) o) (>= (- x28 x0) o) (>= p3.2 o) (> x20 o) (> p3.3 o) (= p3.4 o) (= p3.5 o) (> p3.8 o) (>= x5 o) (>= x4 o) (= (- x34 x2) o) (= (- x35 x4) o) (= (- x33 x0) o)))
(define-fun case3.10 ((o Real)) Bool (and (>= (- x29 x5) o) (> x25 o) (>= (- x29 x3) o) (>= (- x29 x1) o) (>= (- x28 x4) o) (>= (- x28 x2) o) (>= (- x28 x0) o) (>= p3.2 o) (> x20 o) (> p3.3 o) (= p3.4 o) (= p3.5 o) (>= x5 o) (>= x4 o) (= (- x34 x2) o) (= (- x35 x4) o) (>= p3.1 o) (>= x3 o) (>= x2 o) (>= x1 o) (>= x0 o) (= (- x33 x1) o) (= (- x20 x0 x1) o)))
(define-fun absurd3.11 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x20 Real) (x25 Real) (x28 Real) (x29 Real) (x31 Real) (x33 Real) (x34 Real) (x35 Real) (x37 Real)) Bool (and (or (= (- x34 x2) 0.0) (= (- x34 x3) 0.0)) (or (= (- x33 x0) 0.0) (= (- x33 x1) 0.0)) (>= (- x29 x5) 0.0) (> x25 0.0) (>= (- x29 x3) 0.0) (>= (- x29 x1) 0.0) (>= (- x28 x4) 0.0) (>= (- x28 x2) 0.0) (>= (- x28 x0) 0.0) (>= (- x25 x0 x2 x4) 0.0) (> x20 0.0) (> (- (+ (* x31 x37) x37) 1.0 (* 3.0 x31)) 0.0) (= (- (* x20 x31) x28 x29) 0.0) (= (- (* x25 x37) x33 x34 x35) 0.0) (> (+ x0 x1 x2 x3 x4 x5) 0.0) (>= x5 0.0) (>= x4 0.0) (= (- x35 x4) 0.0) (or (= (- x20 x0 x1) 0.0) (= (- x20 x2 x3) 0.0) (= (- x20 x4 x5) 0.0)) (>= (- x25 x1 x3 x5) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (>= (- x20 x0 x1) 0.0) (>= (- x34 x3) 0.0) (>= (- x33 x0) 0.0) (>= (- x35 x5) 0.0) (>= (- x20 x2 x3) 0.0) (>= (- x33 x1) 0.0) (>= (- x34 x2) 0.0) (or (= (- x35 x4) 0.0) (= (- x35 x5) 0.0)) (>= (- x20 x4 x5) 0.0)))
(define-fun p3.12 () Real (- 0.0 x0 x1 x2 x3 x4 x5))
(push 1) (assert (and pinned (and (case3.6 zero) (times x20 x25) (times x20 x20) (times x25 (- x29 x3)) (times x25 (- x29 x1)) (times x25 (- x28 x2)) (times p3.1 (- x29 x5)) (times (- x29 x3) p3.1) (times p3.1 (- x28 x4)) (times p3.1 (- x28 x0)) (times (- x29 x5) p3.2) (times (- x29 x3) p3.2) (times (- x28 x2) p3.2) (times (- x28 x0) p3.2) (times (- x28 x2) (- x20 x0 x1)) (times (* x20 x25) p3.3) (times x25 x5) (times (- x29 x5) x5) (times (- x29 x3) x5) (times (- x29 x1) x5) (times (- x28 x4) x5) (times (- x28 x2) x5) (times (- x28 x0) x5) (times x25 x4) (times x4 (- x34 x3)) (times x4 (- x33 x0)) (times (- x28 x0) x4) (times (- x29 x3) x3) (times (- x29 x1) x3) (times (- x28 x2) x3) (times p3.1 x3) (times p3.2 x3) (times p3.1 x2) (times p3.2 x2) (times p3.2 x1) (times x25 x0) (times (- x29 x5) x0) (times (- x28 x4) x0) (times (- x28 x0) x0) (vanishes p3.4 (- (* 144.0 x25) (* 48.0 x25 x37))) (vanishes p3.5 (- 0.0 (* 48.0 x20) (* 48.0 x28) (* 48.0 x29))) (vanishes (- x20 x2 x3) (- (* 36.0 x25) (* 48.0 x1) (* 63.0 x2) (* 24.0 x3) (* 48.0 x4) (* 24.0 x20) (* 9.0 x28))) (vanishes (- x33 x1) (- 0.0 (* 33.0 x4) (* 48.0 x20) (* 48.0 x28) (* 48.0 x29))) (vanishes (- x34 x2) (- 0.0 (* 15.0 x4) (* 48.0 x20) (* 48.0 x28) (* 48.0 x29))) (vanishes (- x35 x4) (- 0.0 (* 48.0 x20) (* 48.0 x28) (* 48.0 x29)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case3.9 zero) (times (- x29 x5) x25) (times x25 (- x29 x3)) (times x25 (- x29 x1)) (times x25 (- x28 x4)) (times x25 (- x28 x2)) (times x25 (- x28 x0)) (times p3.2 x20) (times (- x29 x5) p3.2) (times (- x28 x4) p3.2) (times x25 x20) (times (* x25 x20) p3.3) (times x25 p3.8) (times p3.2 x5) (times p3.2 x4) (vanishes p3.4 (- (* 9.0 x25) (* 3.0 x25 x37))) (vanishes p3.5 (- 0.0 (* 3.0 x20) (* 3.0 x28) (* 3.0 x29))) (vanishes (- x33 x0) (- 0.0 (* 3.0 x20) (* 3.0 x28) (* 3.0 x29))) (vanishes (- x34 x2) (- 0.0 (* 3.0 x20) (* 3.0 x28) (* 3.0 x29))) (vanishes (- x35 x4) (- 0.0 (* 3.0 x20) (* 3.0 x28) (* 3.0 x29)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case3.10 zero) (times x20 x20) (times x25 (- x29 x1)) (times x25 (- x28 x4)) (times x25 (- x28 x2)) (times (- x29 x3) p3.1) (times (- x28 x4) p3.1) (times p3.2 x20) (times (- x29 x5) p3.2) (times (- x29 x3) p3.2) (times (- x28 x2) p3.2) (times x25 x20) (times (* x25 x20) p3.3) (times x25 x5) (times (- x29 x3) x5) (times (- x28 x2) x5) (times x4 p3.1) (times x25 x3) (times x20 x3) (times (- x29 x3) x3) (times (- x28 x0) x3) (times p3.1 x2) (times p3.2 x2) (times x5 x2) (times p3.1 x1) (times x5 x1) (times (- x29 x1) x0) (times (- x28 x4) x0) (times (- x28 x2) x0) (times p3.1 x0) (times x3 x0) (vanishes p3.4 (- (* 6.0 x25) (* 2.0 x25 x37))) (vanishes p3.5 (- 0.0 (* 2.0 x20) (* 2.0 x28) (* 2.0 x29))) (vanishes (- x20 x0 x1) (- x25 (* 3.0 x1) x2 x3 x4 x20)) (vanishes (- x33 x1) (- 0.0 (* 2.0 x20) (* 2.0 x28) (* 2.0 x29))) (vanishes (- x34 x2) (- 0.0 (* 2.0 x20) (* 2.0 x28) (* 2.0 x29))) (vanishes (- x35 x4) (- 0.0 (* 2.0 x20) (* 2.0 x28) (* 2.0 x29)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.0 x0 x1 x2 x3 x4 x5 x20 x25 x28 x29 x31 x33 x34 x35 x37) (not (case3.6 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.7 x0 x1 x2 x3 x4 x5 x20 x25 x28 x29 x31 x33 x34 x35 x37) (not (or (case3.9 0.0) (case3.10 0.0) (absurd3.0 x0 x1 x2 x3 x4 x5 x20 x25 x28 x29 x31 x33 x34 x35 x37) (absurd3.0 x0 x1 x4 x5 x2 x3 x20 x25 x28 x29 x31 x33 x35 x34 x37))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.11 x0 x1 x2 x3 x4 x5 x20 x25 x28 x29 x31 x33 x34 x35 x37) (not (or (absurd3.7 x0 x1 x2 x3 x4 x5 x20 x25 x28 x29 x31 x33 x34 x35 x37) (absurd3.7 x2 x3 x0 x1 x4 x5 x20 x25 x28 x29 x31 x34 x33 x35 x37) (absurd3.7 x5 x4 x3 x2 x1 x0 x20 x25 x29 x28 x31 x35 x34 x33 x37))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d20 d25 d28 d29 d31 d33 d34 d35 d37 step0 step1 step2 (not step3) (not (or (absurd3.11 x0 x1 x2 x3 x4 x5 x20 x25 x28 x29 x31 x33 x34 x35 x37) (absurd3.11 x1 x0 x3 x2 x5 x4 x20 x25 x29 x28 x31 x33 x34 x35 x37))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'any_shape/reverse_flow_caps_direct_flow_at_any_shape.3x2.smt2', sha256 b4837f2989520ae3
