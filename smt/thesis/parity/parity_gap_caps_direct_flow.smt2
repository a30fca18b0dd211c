; qifproof-script version 2
; parity_gap_caps_direct_flow: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(define-fun t24 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t27 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t24) (>= x28 t27) (or (= x28 t24) (= x28 t27))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 (* x0 x2)) (>= x31 (* x0 x3)) (or (= x31 (* x0 x2)) (= x31 (* x0 x3)))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 (* x1 x4)) (>= x32 (* x1 x5)) (or (= x32 (* x1 x4)) (= x32 (* x1 x5)))))
(define-fun t39 () Real (+ x2 (- x4)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 t39) (>= x41 (- t39)) (or (= x41 t39) (= x41 (- t39)))))
(define-fun t45 () Real (+ 1.0 (- x0)))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= x28 0.0) (= x48 0.0) (= (* x48 x28) (+ x31 x32))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (not (= x28 0.0))) ; division
(define-fun step3 () Bool (and (<= (+ (+ x31 x32) (- x28)) (* (* (* 2.0 x41) x0) t45)) (<= x48 (+ 1.0 (* (* (* 4.0 x41) x0) t45))))) ; conclusion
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

; step 2, route direct
(assert (and d28 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(define-fun p3.0 () Real (- x28 (* x0 x3) (* x1 x5)))
(define-fun p3.1 () Real (- x28 (* x0 x2) (* x1 x4)))
(define-fun case3.2 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= (- 0.0 x28) o)))
(define-fun p3.3 () Real (- (+ (* 2.0 x0 x0 x41) x31 x32) (* 2.0 x0 x41) x28))
(define-fun p3.4 () Real (- (+ x2 x41) x4))
(define-fun p3.5 () Real (- (+ x4 x41) x2))
(define-fun p3.6 () Real (- x32 (* x1 x4)))
(define-fun p3.7 () Real (- x31 (* x0 x2)))
(define-fun case3.8 ((o Real)) Bool (and (>= p3.1 o) (>= p3.5 o) (>= p3.4 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (> p3.3 o) (= p3.6 o) (= p3.7 o)))
(define-fun p3.9 () Real (- x31 (* x0 x3)))
(define-fun case3.10 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (>= p3.4 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p3.3 o) (= p3.6 o) (= p3.9 o)))
(define-fun p3.11 () Real (- x32 (* x1 x5)))
(define-fun case3.12 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (>= p3.5 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p3.3 o) (= p3.11 o) (= p3.7 o)))
(define-fun case3.13 ((o Real)) Bool (and (>= p3.0 o) (>= p3.5 o) (>= p3.4 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (> p3.3 o) (= p3.11 o) (= p3.9 o)))
(define-fun case3.14 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= x28 o)))
(define-fun p3.15 () Real (- (+ (* 4.0 x0 x28 x41) x28) (* 4.0 x0 x0 x28 x41) x31 x32))
(define-fun p3.16 () Real (- (+ (* 4.0 x0 x0 x41) x48) 1.0 (* 4.0 x0 x41)))
(define-fun p3.17 () Real (- (* x28 x48) x31 x32))
(define-fun case3.18 ((o Real)) Bool (and (> x28 o) (> p3.16 o) (= p3.17 o) (>= p3.15 o)))
(define-fun p3.19 () Real (- (+ (* 4.0 x0 x0 x28 x41) x31 x32) (* 4.0 x0 x28 x41) x28))
(define-fun case3.20 ((o Real)) Bool (and (>= p3.1 o) (>= p3.5 o) (>= p3.4 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (> x28 o) (> p3.19 o) (= p3.6 o) (= p3.7 o)))
(define-fun case3.21 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (>= p3.5 o) (>= p3.4 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> x28 o) (> p3.19 o) (= p3.6 o) (= p3.9 o)))
(define-fun case3.22 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (>= p3.5 o) (>= p3.4 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> x28 o) (> p3.19 o) (= p3.11 o) (= p3.7 o)))
(define-fun case3.23 ((o Real)) Bool (and (>= p3.0 o) (>= p3.5 o) (>= p3.4 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (> x28 o) (> p3.19 o) (= p3.11 o) (= p3.9 o)))
(push 1) (assert (and pinned (or (and (case3.2 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case3.8 zero) (times p3.4 x0) (times (* p3.4 x0) x1) (times p3.5 x0) (times (* p3.5 x0) x1) (vanishes (- 1.0 x0 x1) (* 2.0 x0 x41))) (and (case3.10 zero) (times p3.1 x1) (times p3.0 x0) (times p3.4 x0) (times (* p3.4 x0) x1) (vanishes (- 1.0 x4 x5) (- (* x0 x0) x0)) (vanishes (- 1.0 x2 x3) (- x0 (* x0 x0))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2) (* 2.0 x0 x41) x28) (* x0 x4) (* x0 x5) (* x1 x4)))) (and (case3.12 zero) (times p3.0 x1) (times p3.1 x0) (times p3.5 x0) (times (* p3.5 x0) x1) (vanishes (- 1.0 x4 x5) (- x0 (* x0 x0))) (vanishes (- 1.0 x2 x3) (- (* x0 x0) x0)) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x4) (* x0 x5) (* 2.0 x0 x41) x28) (* 2.0 x0 x2) (* x0 x3) (* x1 x5)))) (and (case3.13 zero) (times p3.4 x0) (times (* p3.4 x0) x1) (times p3.5 x0) (times (* p3.5 x0) x1) (vanishes (- 1.0 x0 x1) (* 2.0 x0 x41))) (and (case3.14 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case3.18 zero) (times x28 p3.16)) (and (case3.20 zero) (times p3.4 x0) (times (* p3.4 x0) x1) (times (* p3.4 x0 x1) x28) (times p3.5 x0) (times (* p3.5 x0) x1) (times (* p3.5 x0 x1) x28) (vanishes (- 1.0 x0 x1) (* 4.0 x0 x28 x41)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case3.21 zero) (times p3.1 x1) (times p3.0 x0) (times p3.4 x0) (times (* p3.4 x0) x1) (times (* p3.4 x0 x1) x28) (times p3.0 p3.5) (times (* p3.0 p3.5) x0) (times (* p3.0 p3.5 x0) x1) (times p3.1 p3.5) (times (* p3.1 p3.5) x0) (times (* p3.1 p3.5 x0) x1) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0) (* x0 x0 x0 x2) (* 2.0 x0 x0 x4) (* 2.0 x0 x0 x41) (* x0 x2)) x0 (* x0 x0 x0 x4) (* x0 x0 x0 x41) (* 2.0 x0 x0 x2) (* x0 x4) (* x0 x41))) (vanishes (- 1.0 x2 x3) (- (+ x0 (* x0 x0 x0 x4) (* x0 x0 x0 x41) (* x0 x0 x2)) (* x0 x0) (* x0 x0 x0 x2) (* x0 x0 x4) (* x0 x0 x41))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x0 x2 x2) (* x0 x0 x2 x3) (* x0 x0 x4 x4) (* x0 x0 x4 x5) (* x0 x0 x4 x41) (* x0 x0 x5 x41) (* x0 x1 x2 x4) (* x0 x1 x2 x5) (* x0 x2 x4) (* x0 x2 x5) (* 4.0 x0 x28 x41) (* x0 x41) x28) (* 2.0 x0 x0 x2 x4) (* x0 x0 x2 x5) (* x0 x0 x2 x41) (* x0 x0 x3 x4) (* x0 x0 x3 x41) (* x0 x1 x4 x4) (* x0 x1 x4 x5) (* x0 x1 x4 x41) (* x0 x1 x5 x41) (* x0 x4 x4) (* x0 x4 x5) (* x0 x4 x41) (* x0 x5) (* x0 x5 x41) (* x1 x4)))) (and (case3.22 zero) (times p3.0 x1) (times p3.1 x0) (times p3.5 x0) (times (* p3.5 x0) x1) (times (* p3.5 x0 x1) x28) (times p3.0 p3.4) (times (* p3.0 p3.4) x0) (times (* p3.0 p3.4 x0) x1) (times p3.1 p3.4) (times (* p3.1 p3.4) x0) (times (* p3.1 p3.4 x0) x1) (vanishes (- 1.0 x4 x5) (- (+ x0 (* x0 x0 x0 x4) (* 2.0 x0 x0 x2) (* 2.0 x0 x0 x41) (* x0 x4)) (* x0 x0) (* x0 x0 x0 x2) (* x0 x0 x0 x41) (* 2.0 x0 x0 x4) (* x0 x2) (* x0 x41))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0) (* x0 x0 x0 x2) (* x0 x0 x0 x41) (* x0 x0 x4)) x0 (* x0 x0 x0 x4) (* x0 x0 x2) (* x0 x0 x41))) (vanishes (- 1.0 x0 x1) (- (+ (* 2.0 x0 x0 x2 x4) (* x0 x0 x2 x5) (* x0 x0 x3 x4) (* x0 x0 x4 x41) (* x0 x0 x5 x41) (* x0 x1 x4 x4) (* x0 x1 x4 x5) (* x0 x4 x4) (* x0 x4 x5) (* x0 x5) (* 4.0 x0 x28 x41) (* x0 x41) x28) (* x0 x0 x2 x2) (* x0 x0 x2 x3) (* x0 x0 x2 x41) (* x0 x0 x3 x41) (* x0 x0 x4 x4) (* x0 x0 x4 x5) (* x0 x1 x2 x4) (* x0 x1 x2 x5) (* x0 x1 x4 x41) (* x0 x1 x5 x41) (* x0 x2) (* x0 x2 x4) (* x0 x2 x5) (* x0 x3) (* x0 x4 x41) (* x0 x5 x41) (* x1 x5)))) (and (case3.23 zero) (times p3.4 x0) (times (* p3.4 x0) x1) (times (* p3.4 x0 x1) x28) (times p3.5 x0) (times (* p3.5 x0) x1) (times (* p3.5 x0 x1) x28) (vanishes (- 1.0 x0 x1) (* 4.0 x0 x28 x41)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d31 d32 d41 d48 step0 step1 step2 (not step3) (not (or (case3.2 0.0) (case3.8 0.0) (case3.10 0.0) (case3.12 0.0) (case3.13 0.0) (case3.14 0.0) (case3.18 0.0) (case3.20 0.0) (case3.21 0.0) (case3.22 0.0) (case3.23 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity/parity_gap_caps_direct_flow.smt2', sha256 41a05d98d7d4bd7b
