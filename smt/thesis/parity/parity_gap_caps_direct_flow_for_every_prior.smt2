; qifproof-script version 2
; parity_gap_caps_direct_flow_for_every_prior: every answer is unsat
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
(define-fun t38 () Real (+ x2 (- x4)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t38) (>= x40 (- t38)) (or (= x40 t38) (= x40 (- t38)))))
(define-fun x42 () Real (* (/ 1.0 2.0) x40))
(define-fun d42 () Bool (ite (= 2.0 0.0) (= x42 0.0) (= (* x42 2.0) x40)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= x28 0.0) (= x44 0.0) (= (* x44 x28) (+ x31 x32))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (not (= x28 0.0))) ; division
(define-fun step3 () Bool (and (<= (+ (+ x31 x32) (- x28)) x42) (<= x44 (+ 1.0 x40)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d28 d31 d32 d40 d44 (not d42))) (check-sat) (pop 1) (reset-assertions)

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
(define-fun p3.3 () Real (- (+ x2 x40) x4))
(define-fun p3.4 () Real (- (+ x4 x40) x2))
(define-fun p3.5 () Real (- (+ x31 x32) x28 (* (/ 1.0 2.0) x40)))
(define-fun p3.6 () Real (- x32 (* x1 x4)))
(define-fun p3.7 () Real (- x31 (* x0 x2)))
(define-fun case3.8 ((o Real)) Bool (and (>= p3.1 o) (>= p3.4 o) (>= p3.3 o) (> p3.5 o) (= p3.6 o) (= p3.7 o)))
(define-fun p3.9 () Real (- x31 (* x0 x3)))
(define-fun case3.10 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (>= p3.4 o) (>= p3.3 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p3.5 o) (= p3.6 o) (= p3.9 o)))
(define-fun p3.11 () Real (- x32 (* x1 x5)))
(define-fun case3.12 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (>= p3.4 o) (>= p3.3 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p3.5 o) (= p3.11 o) (= p3.7 o)))
(define-fun case3.13 ((o Real)) Bool (and (>= p3.0 o) (>= p3.4 o) (>= p3.3 o) (> p3.5 o) (= p3.11 o) (= p3.9 o)))
(define-fun case3.14 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= x28 o)))
(define-fun p3.15 () Real (- (+ x28 (* x28 x40)) x31 x32))
(define-fun p3.16 () Real (- (* x28 x44) x31 x32))
(define-fun case3.17 ((o Real)) Bool (and (> x28 o) (> (- x44 1.0 x40) o) (= p3.16 o) (>= p3.15 o)))
(define-fun p3.18 () Real (- (+ x31 x32) x28 (* x28 x40)))
(define-fun case3.19 ((o Real)) Bool (and (>= p3.1 o) (>= p3.4 o) (>= p3.3 o) (> x28 o) (> p3.18 o) (= p3.6 o) (= p3.7 o)))
(define-fun case3.20 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (>= p3.4 o) (>= p3.3 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> x28 o) (> p3.18 o) (= p3.6 o) (= p3.9 o)))
(define-fun case3.21 ((o Real)) Bool (and (>= p3.1 o) (>= p3.0 o) (>= p3.4 o) (>= p3.3 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> x28 o) (> p3.18 o) (= p3.11 o) (= p3.7 o)))
(define-fun case3.22 ((o Real)) Bool (and (>= p3.0 o) (>= p3.4 o) (>= p3.3 o) (> x28 o) (> p3.18 o) (= p3.11 o) (= p3.9 o)))
(push 1) (assert (and pinned (or (and (case3.2 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (case3.8 zero) (and (case3.10 zero) (squared p3.4 (- (* 2.0 x0) 1.0)) (times p3.1 x1) (times p3.0 x0) (times p3.3 x0) (times (* p3.3 x0) x1) (vanishes (- 1.0 x4 x5) (- (* 4.0 x0 x0) (* 4.0 x0))) (vanishes (- 1.0 x2 x3) (- (* 4.0 x0) (* 4.0 x0 x0))) (vanishes (- 1.0 x0 x1) (- (+ (* 4.0 x0 x40) (* 4.0 x28)) (* 4.0 x0 x5) (* 4.0 x1 x4)))) (and (case3.12 zero) (squared p3.3 (- (* 2.0 x0) 1.0)) (times p3.0 x1) (times p3.1 x0) (times p3.4 x0) (times (* p3.4 x0) x1) (vanishes (- 1.0 x4 x5) (- (* 4.0 x0) (* 4.0 x0 x0))) (vanishes (- 1.0 x2 x3) (- (* 4.0 x0 x0) (* 4.0 x0))) (vanishes (- 1.0 x0 x1) (- (+ (* 4.0 x0 x5) (* 4.0 x0 x40) (* 4.0 x28)) (* 4.0 x0 x2) (* 4.0 x0 x3) (* 4.0 x1 x5)))) (case3.13 zero) (and (case3.14 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case3.17 zero) (times x28 (- x44 1.0 x40))) (and (case3.19 zero) (times p3.3 x28) (times p3.4 x28)) (and (case3.20 zero) (times p3.3 x28) (squared p3.4 (- (* 2.0 x0) 1.0)) (times p3.0 p3.4) (times p3.1 p3.4) (times p3.1 x1) (times p3.0 x0) (times p3.3 x0) (times (* p3.3 x0) x1) (vanishes (- 1.0 x4 x5) (- (+ (* 4.0 x0 x0) (* x0 x4) (* x0 x40) x2) (* 4.0 x0) (* x0 x2) x4 x40)) (vanishes (- 1.0 x2 x3) (- (+ (* 4.0 x0) (* x0 x2)) (* 4.0 x0 x0) (* x0 x4) (* x0 x40))) (vanishes (- 1.0 x0 x1) (- (+ (* 4.0 x0 x40) (* x2 x4) (* x2 x5) (* 4.0 x28)) (* 4.0 x0 x5) (* 4.0 x1 x4) (* x4 x4) (* x4 x5) (* x4 x40) (* x5 x40))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case3.21 zero) (squared p3.3 (- (* 2.0 x0) 1.0)) (times p3.4 x28) (times p3.0 p3.3) (times p3.1 p3.3) (times p3.0 x1) (times p3.1 x0) (times p3.4 x0) (times (* p3.4 x0) x1) (vanishes (- 1.0 x4 x5) (- (+ (* 4.0 x0) (* x0 x2) (* x0 x40) x4) (* 4.0 x0 x0) (* x0 x4) x2 x40)) (vanishes (- 1.0 x2 x3) (- (+ (* 4.0 x0 x0) (* x0 x4)) (* 4.0 x0) (* x0 x2) (* x0 x40))) (vanishes (- 1.0 x0 x1) (- (+ (* 4.0 x0 x5) (* 4.0 x0 x40) (* x4 x4) (* x4 x5) (* 4.0 x28)) (* 4.0 x0 x2) (* 4.0 x0 x3) (* 4.0 x1 x5) (* x2 x4) (* x2 x5) (* x4 x40) (* x5 x40)))) (and (case3.22 zero) (times p3.3 x28) (times p3.4 x28))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d31 d32 d40 d42 d44 step0 step1 step2 (not step3) (not (or (case3.2 0.0) (case3.8 0.0) (case3.10 0.0) (case3.12 0.0) (case3.13 0.0) (case3.14 0.0) (case3.17 0.0) (case3.19 0.0) (case3.20 0.0) (case3.21 0.0) (case3.22 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity/parity_gap_caps_direct_flow_for_every_prior.smt2', sha256 df0a634a51e8fa71
