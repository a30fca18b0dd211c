; qifproof-script version 2
; reverse_flow_caps_direct_flow_at_any_shape[2x3]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[0,2]
(declare-const x3 Real) ; joint[1,0]
(declare-const x4 Real) ; joint[1,1]
(declare-const x5 Real) ; joint[1,2]
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 (+ x0 x1 x2)) (>= x19 (+ x3 x4 x5)) (or (= x19 (+ x0 x1 x2)) (= x19 (+ x3 x4 x5)))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 (+ x0 x3)) (>= x25 (+ x1 x4)) (>= x25 (+ x2 x5)) (or (= x25 (+ x0 x3)) (= x25 (+ x1 x4)) (= x25 (+ x2 x5)))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x3) (or (= x28 x0) (= x28 x3))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x1) (>= x29 x4) (or (= x29 x1) (= x29 x4))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x2) (>= x30 x5) (or (= x30 x2) (= x30 x5))))
(define-fun t31 () Real (+ x28 x29 x30))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= x19 0.0) (= x32 0.0) (= (* x32 x19) t31)))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x0) (>= x34 x1) (>= x34 x2) (or (= x34 x0) (= x34 x1) (= x34 x2))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x3) (>= x35 x4) (>= x35 x5) (or (= x35 x3) (= x35 x4) (= x35 x5))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= x25 0.0) (= x37 0.0) (= (* x37 x25) (+ x34 x35))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x0 x1 x2 x3 x4 x5) 1.0))) ; domain
(define-fun step1 () Bool (not (= x19 0.0))) ; division
(define-fun step2 () Bool (not (= x25 0.0))) ; division
(define-fun step3 () Bool (<= (* (+ x32 1.0) x37) (+ (* 4.0 x32) (- 1.0)))) ; conclusion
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
(assert (and d19 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d19 d25 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(define-fun absurd3.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x19 Real) (x25 Real) (x28 Real) (x29 Real) (x30 Real) (x32 Real) (x34 Real) (x35 Real) (x37 Real)) Bool (and (>= (- x30 x2) 0.0) (> x25 0.0) (>= (- x29 x1) 0.0) (>= (- x28 x3) 0.0) (>= (- x25 x2 x5) 0.0) (>= (- x28 x0) 0.0) (>= (- x25 x1 x4) 0.0) (> x19 0.0) (>= (- x30 x5) 0.0) (>= (- x29 x4) 0.0) (>= (- x25 x0 x3) 0.0) (> (- (+ 1.0 (* x32 x37) x37) (* 4.0 x32)) 0.0) (= (- (* x19 x32) x28 x29 x30) 0.0) (= (- (* x25 x37) x34 x35) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (>= x2 0.0) (>= x0 0.0) (= (- x19 x0 x1 x2) 0.0) (= (- x34 x1) 0.0) (= (- x35 x3) 0.0)))
(define-fun p3.1 () Real (- (+ 1.0 (* x32 x37) x37) (* 4.0 x32)))
(define-fun p3.2 () Real (- (* x19 x32) x28 x29 x30))
(define-fun p3.3 () Real (- (* x25 x37) x34 x35))
(define-fun p3.4 () Real (- x19 x0 x1 x2))
(define-fun case3.5 ((o Real)) Bool (and (>= (- x30 x2) o) (> x25 o) (>= (- x29 x1) o) (>= (- x28 x3) o) (>= (- x25 x2 x5) o) (>= (- x28 x0) o) (>= (- x25 x1 x4) o) (> x19 o) (>= (- x30 x5) o) (>= (- x29 x4) o) (>= (- x25 x0 x3) o) (> p3.1 o) (= p3.2 o) (= p3.3 o) (>= x5 o) (>= x4 o) (>= x3 o) (>= x2 o) (>= x0 o) (= p3.4 o) (= (- x34 x1) o) (= (- x35 x3) o)))
(define-fun absurd3.6 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x19 Real) (x25 Real) (x28 Real) (x29 Real) (x30 Real) (x32 Real) (x34 Real) (x35 Real) (x37 Real)) Bool (and (or (= (- x19 x0 x1 x2) 0.0) (= (- x19 x3 x4 x5) 0.0)) (>= (- x30 x2) 0.0) (> x25 0.0) (>= (- x29 x1) 0.0) (>= (- x28 x3) 0.0) (>= (- x25 x2 x5) 0.0) (>= (- x28 x0) 0.0) (>= (- x25 x1 x4) 0.0) (> x19 0.0) (>= (- x30 x5) 0.0) (>= (- x29 x4) 0.0) (>= (- x25 x0 x3) 0.0) (> (- (+ 1.0 (* x32 x37) x37) (* 4.0 x32)) 0.0) (= (- (* x19 x32) x28 x29 x30) 0.0) (= (- (* x25 x37) x34 x35) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (>= x2 0.0) (>= x0 0.0) (= (- x34 x1) 0.0) (= (- x35 x3) 0.0) (>= x1 0.0)))
(define-fun absurd3.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x19 Real) (x25 Real) (x28 Real) (x29 Real) (x30 Real) (x32 Real) (x34 Real) (x35 Real) (x37 Real)) Bool (and (> x19 0.0) (> x25 0.0) (>= (- x30 x2) 0.0) (>= (- x29 x1) 0.0) (>= (- x28 x0) 0.0) (>= (- x25 x0 x3) 0.0) (> (- (+ 1.0 (* x32 x37) x37) (* 4.0 x32)) 0.0) (= (- (* x19 x32) x28 x29 x30) 0.0) (= (- (* x25 x37) x34 x35) 0.0) (= (- x19 x0 x1 x2) 0.0) (= (- x34 x0) 0.0) (= (- x35 x3) 0.0)))
(define-fun case3.8 ((o Real)) Bool (and (> x19 o) (> x25 o) (>= (- x30 x2) o) (>= (- x29 x1) o) (>= (- x28 x0) o) (>= (- x25 x0 x3) o) (> p3.1 o) (= p3.2 o) (= p3.3 o) (= p3.4 o) (= (- x34 x0) o) (= (- x35 x3) o)))
(define-fun absurd3.9 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x19 Real) (x25 Real) (x28 Real) (x29 Real) (x30 Real) (x32 Real) (x34 Real) (x35 Real) (x37 Real)) Bool (and (or (= (- x34 x0) 0.0) (= (- x34 x1) 0.0) (= (- x34 x2) 0.0)) (or (= (- x19 x0 x1 x2) 0.0) (= (- x19 x3 x4 x5) 0.0)) (> x19 0.0) (> x25 0.0) (>= (- x30 x2) 0.0) (>= (- x29 x1) 0.0) (>= (- x28 x0) 0.0) (>= (- x25 x0 x3) 0.0) (> (- (+ 1.0 (* x32 x37) x37) (* 4.0 x32)) 0.0) (= (- (* x19 x32) x28 x29 x30) 0.0) (= (- (* x25 x37) x34 x35) 0.0) (= (- x35 x3) 0.0) (>= (- x30 x5) 0.0) (>= (- x29 x4) 0.0) (>= (- x28 x3) 0.0) (>= (- x25 x2 x5) 0.0) (>= (- x25 x1 x4) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (>= x2 0.0) (>= x0 0.0) (>= x1 0.0)))
(define-fun p3.10 () Real (- x19 x3 x4 x5))
(push 1) (assert (and pinned (and (case3.5 zero) (times (- x30 x2) x25) (times x25 (- x29 x1)) (times x25 (- x28 x3)) (times (- x25 x2 x5) (- x28 x0)) (times (- x25 x1 x4) x19) (times (- x25 x1 x4) (- x30 x5)) (times (- x25 x1 x4) (- x29 x4)) (times (- x28 x0) (- x25 x1 x4)) (times (- x30 x5) (- x25 x0 x3)) (times (- x29 x4) (- x25 x0 x3)) (times (- x28 x0) (- x25 x0 x3)) (times x25 x19) (times (* x25 x19) p3.1) (times (- x28 x0) x5) (times (- x25 x1 x4) x5) (times (- x25 x0 x3) x5) (times x25 x4) (times (- x30 x5) x4) (times (- x29 x4) x4) (times (- x28 x0) x4) (times x5 x4) (times (- x25 x1 x4) x3) (times (- x28 x3) x2) (times x4 x2) (times (- x30 x2) x0) (times (- x29 x1) x0) (times (- x28 x3) x0) (times (- x25 x0 x3) x0) (vanishes p3.2 (- (* 4.0 x25) (* x25 x37))) (vanishes p3.3 (- 0.0 x19 x28 x29 x30)) (vanishes p3.4 (- x4 x3 (* 2.0 x25))) (vanishes (- x34 x1) (- 0.0 x19 x28 x29 x30)) (vanishes (- x35 x3) (- 0.0 x19 x28 x29 x30))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case3.8 zero) (times x19 x25) (times x25 (- x30 x2)) (times x25 (- x29 x1)) (times x25 (- x28 x0)) (times x19 (- x25 x0 x3)) (times (- x30 x2) (- x25 x0 x3)) (times (- x29 x1) (- x25 x0 x3)) (times (- x28 x0) (- x25 x0 x3)) (times (* x19 x25) p3.1) (vanishes p3.2 (- (* 4.0 x25) (* x25 x37))) (vanishes p3.3 (- 0.0 x19 x28 x29 x30)) (vanishes p3.4 (- (+ x0 x3) (* 4.0 x25))) (vanishes (- x34 x0) (- 0.0 x19 x28 x29 x30)) (vanishes (- x35 x3) (- 0.0 x19 x28 x29 x30))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.0 x0 x1 x2 x3 x4 x5 x19 x25 x28 x29 x30 x32 x34 x35 x37) (not (case3.5 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.6 x0 x1 x2 x3 x4 x5 x19 x25 x28 x29 x30 x32 x34 x35 x37) (not (or (absurd3.0 x0 x1 x2 x3 x4 x5 x19 x25 x28 x29 x30 x32 x34 x35 x37) (absurd3.0 x4 x3 x5 x1 x0 x2 x19 x25 x29 x28 x30 x32 x35 x34 x37))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.7 x0 x1 x2 x3 x19 x25 x28 x29 x30 x32 x34 x35 x37) (not (case3.8 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.9 x0 x1 x2 x3 x4 x5 x19 x25 x28 x29 x30 x32 x34 x35 x37) (not (or (absurd3.7 x0 x1 x2 x3 x19 x25 x28 x29 x30 x32 x34 x35 x37) (absurd3.7 x3 x4 x5 x0 x19 x25 x28 x29 x30 x32 x35 x34 x37) (absurd3.6 x0 x1 x2 x3 x4 x5 x19 x25 x28 x29 x30 x32 x34 x35 x37) (absurd3.6 x0 x2 x1 x3 x5 x4 x19 x25 x28 x30 x29 x32 x34 x35 x37))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d19 d25 d28 d29 d30 d32 d34 d35 d37 step0 step1 step2 (not step3) (not (or (absurd3.9 x0 x1 x2 x3 x4 x5 x19 x25 x28 x29 x30 x32 x34 x35 x37) (absurd3.9 x1 x0 x2 x4 x3 x5 x19 x25 x29 x28 x30 x32 x34 x35 x37) (absurd3.9 x2 x1 x0 x5 x4 x3 x19 x25 x30 x29 x28 x32 x34 x35 x37))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'any_shape/reverse_flow_caps_direct_flow_at_any_shape.2x3.smt2', sha256 d6dbf8cd7d03a8a3
