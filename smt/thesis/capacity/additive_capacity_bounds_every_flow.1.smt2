; qifproof-script version 2
; additive_capacity_bounds_every_flow[1]: every answer is unsat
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
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x0 x1) 0.0) (= x34 1.0) (= (* x34 (+ x0 x1)) x0)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ x2 x3) 0.0) (= x35 1.0) (= (* x35 (+ x2 x3)) x2)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (<= x36 x34) (<= x36 x35) (or (= x36 x34) (= x36 x35))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x0 x1) 0.0) (= x37 1.0) (= (* x37 (+ x0 x1)) x1)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x2 x3) 0.0) (= x38 1.0) (= (* x38 (+ x2 x3)) x3)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (<= x39 x37) (<= x39 x38) (or (= x39 x37) (= x39 x38))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= x4 1.0) (<= x5 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 t22)) ; assume
(define-fun step3 () Bool (<= (+ (+ (+ (* x0 x4) (* x2 x5)) (+ (* x1 x4) (* x3 x5))) (- t22)) (+ 1.0 (- (+ x36 x39))))) ; conclusion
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

; step 3, route guided
; closed directly by: z3
(define-fun absurd3.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x35 Real) (x36 Real) (x38 Real) (x39 Real)) Bool (and (or (and (= (+ x2 x3) 0.0) (= (- x35 1.0) 0.0)) (and (or (> (+ x2 x3) 0.0) (> (- 0.0 x2 x3) 0.0)) (= (- (+ (* x2 x35) (* x3 x35)) x2) 0.0))) (> (+ x0 x1 x2 x3) 0.0) (= (+ x0 x1) 0.0) (or (and (= (+ x2 x3) 0.0) (= (- x38 1.0) 0.0)) (and (or (> (+ x2 x3) 0.0) (> (- 0.0 x2 x3) 0.0)) (= (- (+ (* x2 x38) (* x3 x38)) x3) 0.0))) (>= (- x38 x39) 0.0) (>= (- x35 x36) 0.0) (> (- (+ x36 x39) 1.0) 0.0)))
(define-fun p3.1 () Real (- (+ x36 x39) 1.0))
(define-fun p3.2 () Real (- (+ (* x2 x35) (* x3 x35)) x2))
(define-fun p3.3 () Real (- (+ (* x2 x38) (* x3 x38)) x3))
(define-fun case3.4 ((o Real)) Bool (and (> (+ x0 x1 x2 x3) o) (= (+ x0 x1) o) (>= (- x38 x39) o) (>= (- x35 x36) o) (> p3.1 o) (= p3.2 o) (= p3.3 o)))
(define-fun p3.5 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p3.6 () Real (- (+ (* x0 x34) (* x1 x34)) x0))
(define-fun p3.7 () Real (- (+ (* x0 x37) (* x1 x37)) x1))
(define-fun case3.8 ((o Real)) Bool (and (>= (- x34 x36) o) (>= (- x37 x39) o) (> p3.1 o) (= p3.6 o) (> (+ x0 x1) o) (= p3.7 o)))
(push 1) (assert (and pinned (or (and (case3.4 zero) (times (+ x0 x1 x2 x3) (- x38 x39)) (times (+ x0 x1 x2 x3) (- x35 x36)) (times (+ x0 x1 x2 x3) p3.1) (vanishes (+ x0 x1) (- 1.0 x35 x38))) (and (case3.8 zero) (times (- x37 x39) (+ x0 x1)) (times (- x34 x36) (+ x0 x1)) (times p3.1 (+ x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.0 x0 x1 x2 x3 x35 x36 x38 x39) (not (case3.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d34 d35 d36 d37 d38 d39 step0 step1 step2 (not step3) (not (or (absurd3.0 x0 x1 x2 x3 x35 x36 x38 x39) (case3.8 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'capacity/additive_capacity_bounds_every_flow.1.smt2', sha256 bc82dbd05f9547cd
