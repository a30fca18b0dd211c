; qifproof-script version 2
; capacity_bounds_every_flow[1]: every answer is unsat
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
(declare-const x4 Real) ; gain[0,0]
(declare-const x5 Real) ; gain[0,1]
(define-fun t22 () Real (+ (* (+ x0 x1) x4) (* (+ x2 x3) x5)))
(define-fun t32 () Real (+ (+ (* x0 x4) (* x2 x5)) (+ (* x1 x4) (* x3 x5))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= t22 0.0) (= x33 0.0) (= (* x33 t22) t32)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x0 x1) 0.0) (= x34 0.0) (= (* x34 (+ x0 x1)) x0)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ x2 x3) 0.0) (= x35 0.0) (= (* x35 (+ x2 x3)) x2)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x34) (>= x36 x35) (or (= x36 x34) (= x36 x35))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x0 x1) 0.0) (= x37 0.0) (= (* x37 (+ x0 x1)) x1)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x2 x3) 0.0) (= x38 0.0) (= (* x38 (+ x2 x3)) x3)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x37) (>= x39 x38) (or (= x39 x37) (= x39 x38))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5))) ; domain
(define-fun step2 () Bool (< 0.0 t22)) ; assume
(define-fun step3 () Bool (not (= t22 0.0))) ; division
(define-fun step4 () Bool (<= x33 (+ x36 x39))) ; conclusion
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

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun p4.0 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p4.1 () Real (+ (* x0 x4) (* x1 x4) (* x2 x5) (* x3 x5)))
(define-fun p4.2 () Real (- (+ (* x0 x4 x33) (* x1 x4 x33) (* x2 x5 x33) (* x3 x5 x33)) (* x0 x4) (* x1 x4) (* x2 x5) (* x3 x5)))
(define-fun case4.3 ((o Real)) Bool (and (> p4.1 o) (= p4.2 o) (> (- x33 1.0) o)))
(define-fun case4.4 ((o Real)) Bool (and (> p4.1 o) (= p4.2 o) (> (- 1.0 x33) o)))
(define-fun p4.5 () Real (- x2 (* x2 x36) (* x3 x36)))
(define-fun p4.6 () Real (- (+ (* x2 x35) (* x3 x35)) x2))
(define-fun case4.7 ((o Real)) Bool (and (>= (- x36 x35) o) (> (+ x0 x1 x2 x3) o) (= (+ x0 x1) o) (= p4.6 o) (> p4.5 o)))
(define-fun p4.8 () Real (- x3 (* x2 x39) (* x3 x39)))
(define-fun p4.9 () Real (- (+ (* x2 x38) (* x3 x38)) x3))
(define-fun case4.10 ((o Real)) Bool (and (>= (- x39 x38) o) (> (+ x0 x1 x2 x3) o) (= (+ x0 x1) o) (= p4.9 o) (> p4.8 o)))
(define-fun p4.11 () Real (- (+ (* x2 x39) (* x3 x39)) x3))
(define-fun p4.12 () Real (- (+ (* x2 x36) (* x3 x36)) x2))
(define-fun case4.13 ((o Real)) Bool (and (> (- x33 x36 x39) o) (> (+ x0 x1 x2 x3) o) (= (- x33 1.0) o) (= (+ x0 x1) o) (>= p4.12 o) (>= p4.11 o)))
(define-fun p4.14 () Real (- x0 (* x0 x36) (* x1 x36)))
(define-fun p4.15 () Real (- (+ (* x0 x34) (* x1 x34)) x0))
(define-fun case4.16 ((o Real)) Bool (and (>= (- x36 x34) o) (> (+ x0 x1 x2 x3) o) (= p4.15 o) (= (+ x2 x3) o) (> p4.14 o)))
(define-fun p4.17 () Real (- x1 (* x0 x39) (* x1 x39)))
(define-fun p4.18 () Real (- (+ (* x0 x37) (* x1 x37)) x1))
(define-fun case4.19 ((o Real)) Bool (and (>= (- x39 x37) o) (> (+ x0 x1 x2 x3) o) (= (+ x2 x3) o) (= p4.18 o) (> p4.17 o)))
(define-fun p4.20 () Real (- (+ (* x0 x39) (* x1 x39)) x1))
(define-fun p4.21 () Real (- (+ (* x0 x36) (* x1 x36)) x0))
(define-fun case4.22 ((o Real)) Bool (and (> (- x33 x36 x39) o) (> (+ x0 x1 x2 x3) o) (= (- x33 1.0) o) (= (+ x2 x3) o) (>= p4.21 o) (>= p4.20 o)))
(define-fun case4.23 ((o Real)) Bool (and (>= (- x36 x35) o) (= p4.6 o) (> (+ x2 x3) o) (> p4.5 o)))
(define-fun case4.24 ((o Real)) Bool (and (>= (- x39 x38) o) (> (+ x2 x3) o) (= p4.9 o) (> p4.8 o)))
(define-fun case4.25 ((o Real)) Bool (and (> (- x33 x36 x39) o) (= (- x33 1.0) o) (> (+ x2 x3) o) (>= p4.12 o) (>= p4.11 o)))
(push 1) (assert (and pinned (or (and (case4.3 zero) (times p4.1 (- x33 1.0))) (and (case4.4 zero) (times p4.1 (- 1.0 x33))) (and (case4.7 zero) (times (- x36 x35) (+ x0 x1 x2 x3)) (vanishes (+ x0 x1) (- x35 x36))) (and (case4.10 zero) (times (- x39 x38) (+ x0 x1 x2 x3)) (vanishes (+ x0 x1) (- x38 x39))) (and (case4.13 zero) (times (- x33 x36 x39) (+ x0 x1 x2 x3)) (vanishes (+ x0 x1) (- (+ x36 x39) 1.0)) (vanishes (- x33 1.0) (- 0.0 x0 x1 x2 x3))) (and (case4.16 zero) (times (- x36 x34) (+ x0 x1 x2 x3)) (vanishes (+ x2 x3) (- x34 x36))) (and (case4.19 zero) (times (- x39 x37) (+ x0 x1 x2 x3)) (vanishes (+ x2 x3) (- x37 x39))) (and (case4.22 zero) (times (- x33 x36 x39) (+ x0 x1 x2 x3)) (vanishes (+ x2 x3) (- (+ x36 x39) 1.0)) (vanishes (- x33 1.0) (- 0.0 x0 x1 x2 x3))) (and (case4.23 zero) (times (- x36 x35) (+ x2 x3))) (and (case4.24 zero) (times (- x39 x38) (+ x2 x3))) (and (case4.25 zero) (times (- x33 x36 x39) (+ x2 x3)) (vanishes (- x33 1.0) (- 0.0 x2 x3)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d33 d34 d35 d36 d37 d38 d39 step0 step1 step2 step3 (not step4) (not (or (case4.3 0.0) (case4.4 0.0) (case4.7 0.0) (case4.10 0.0) (case4.13 0.0) (case4.16 0.0) (case4.19 0.0) (case4.22 0.0) (case4.23 0.0) (case4.24 0.0) (case4.25 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'capacity/capacity_bounds_every_flow.1.smt2', sha256 6bc0f455058b983b
