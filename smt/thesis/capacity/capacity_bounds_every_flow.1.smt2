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
(define-fun absurd4.0 ((x0 Real) (x1 Real) (x34 Real)) Bool (and (or (and (= (+ x0 x1) 0.0) (= x34 0.0)) (and (or (> (+ x0 x1) 0.0) (> (- 0.0 x0 x1) 0.0)) (= (- (+ (* x0 x34) (* x1 x34)) x0) 0.0))) (or (> (- (+ (* x0 x34) (* x1 x34)) x0) 0.0) (> (- x0 (* x0 x34) (* x1 x34)) 0.0)) (>= x0 0.0) (>= x1 0.0)))
(define-fun p4.1 () Real (- (+ (* x0 x34) (* x1 x34)) x0))
(define-fun case4.2 ((o Real)) Bool (and (>= x0 o) (= (+ x0 x1) o) (> p4.1 o)))
(define-fun p4.3 () Real (- x0 (* x0 x34) (* x1 x34)))
(define-fun case4.4 ((o Real)) Bool (and (>= x1 o) (= (+ x0 x1) o) (> p4.3 o)))
(define-fun p4.5 () Real (+ (* x0 x4) (* x1 x4) (* x2 x5) (* x3 x5)))
(define-fun p4.6 () Real (- (+ (* x0 x4 x33) (* x1 x4 x33) (* x2 x5 x33) (* x3 x5 x33)) (* x0 x4) (* x1 x4) (* x2 x5) (* x3 x5)))
(define-fun case4.7 ((o Real)) Bool (and (> p4.5 o) (= p4.6 o) (> (- x33 1.0) o)))
(define-fun case4.8 ((o Real)) Bool (and (> p4.5 o) (= p4.6 o) (> (- 1.0 x33) o)))
(define-fun p4.9 () Real (- (+ (* x0 x37) (* x1 x37)) x1))
(define-fun p4.10 () Real (- (+ (* x2 x35) (* x3 x35)) x2))
(define-fun p4.11 () Real (- (+ (* x2 x38) (* x3 x38)) x3))
(define-fun case4.12 ((o Real)) Bool (and (>= (- x36 x34) o) (>= (- x36 x35) o) (>= (- x39 x37) o) (>= (- x39 x38) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (>= x4 o) (>= x5 o) (> p4.5 o) (> (- x33 x36 x39) o) (= (- x33 1.0) o) (= p4.1 o) (= p4.9 o) (= p4.10 o) (= p4.11 o)))
(push 1) (assert (and pinned (or (and (case4.2 zero) (vanishes (+ x0 x1) (- 0.0 x34))) (and (case4.4 zero) (vanishes (+ x0 x1) (- x34 1.0))) (and (case4.7 zero) (times p4.5 (- x33 1.0))) (and (case4.8 zero) (times p4.5 (- 1.0 x33))) (and (case4.12 zero) (times p4.5 (- x33 x36 x39)) (times (- x36 x34) x0) (times (* (- x36 x34) x0) x4) (times (- x36 x34) x1) (times (* (- x36 x34) x1) x4) (times (- x36 x35) x2) (times (* (- x36 x35) x2) x5) (times (- x36 x35) x3) (times (* (- x36 x35) x3) x5) (times (- x39 x37) x0) (times (* (- x39 x37) x0) x4) (times (- x39 x37) x1) (times (* (- x39 x37) x1) x4) (times (- x39 x38) x2) (times (* (- x39 x38) x2) x5) (times (- x39 x38) x3) (times (* (- x39 x38) x3) x5) (vanishes (- x33 1.0) (- 0.0 (* x0 x4) (* x1 x4) (* x2 x5) (* x3 x5))) (vanishes p4.1 x4) (vanishes p4.9 x4) (vanishes p4.10 x5) (vanishes p4.11 x5))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.0 x0 x1 x34) (not (or (case4.2 0.0) (case4.4 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d33 d34 d35 d36 d37 d38 d39 step0 step1 step2 step3 (not step4) (not (or (case4.7 0.0) (case4.8 0.0) (absurd4.0 x0 x1 x34) (absurd4.0 x1 x0 x37) (absurd4.0 x2 x3 x35) (absurd4.0 x3 x2 x38) (case4.12 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'capacity/capacity_bounds_every_flow.1.smt2', sha256 3b6df4562bef10b4
