; qifproof-script version 3
; ldp_ratio_is_the_least_privacy_level: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x0) (>= x18 x2) (or (= x18 x0) (= x18 x2))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (<= x20 x0) (<= x20 x2) (or (= x20 x0) (= x20 x2))))
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= x18 0.0) (= x21 1.0) (= x21 x20)))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (<= x26 x1) (<= x26 x3) (or (= x26 x1) (= x26 x3))))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= x24 0.0) (= x27 1.0) (= x27 x26)))
(define-fun t38 () Bool (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0)) (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= x21 0.0) (= x39 0.0) (= (* x39 x21) x18)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x27 0.0) (= x40 0.0) (= (* x40 x27) x24)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x39) (>= x41 x40) (or (= x41 x39) (= x41 x40))))
(define-fun step0 () Bool (and (< 0.0 x0) (< 0.0 x1) (< 0.0 x2) (< 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (not (= x21 0.0))) ; division
(define-fun step3 () Bool (not (= x27 0.0))) ; division
(define-fun step4 () Bool (and (or (not t38) (<= x41 x4)) (or (not (<= x41 x4)) t38))) ; conclusion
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
(assert (and d18 d20 d21 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d18 d20 d21 d24 d26 d27 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun absurd4.0 ((x0 Real) (x2 Real) (x18 Real) (x20 Real) (x21 Real)) Bool (and (or (and (= (- 0.0 x18) 0.0) (= (- x21 1.0) 0.0)) (and (or (> (- 0.0 x18) 0.0) (> x18 0.0)) (= (- x21 x20) 0.0))) (> (- 0.0 x21) 0.0) (or (= (- x0 x20) 0.0) (= (- x2 x20) 0.0)) (> x0 0.0) (> x2 0.0)))
(define-fun absurd4.1 ((x0 Real) (x2 Real) (x4 Real) (x18 Real) (x20 Real) (x21 Real) (x39 Real) (x41 Real)) Bool (and (or (= x21 0.0) (= (- (* x21 x39) x18) 0.0)) (> x21 0.0) (or (and (= (- 0.0 x18) 0.0) (= (- x21 1.0) 0.0)) (and (or (> (- 0.0 x18) 0.0) (> x18 0.0)) (= (- x21 x20) 0.0))) (>= (- x18 x2) 0.0) (> x2 0.0) (>= (- x41 x39) 0.0) (>= (- x2 x20) 0.0) (>= (- x18 x0) 0.0) (> (- x0 (* x2 x4)) 0.0) (>= (- x4 x41) 0.0) (>= (- x4 1.0) 0.0)))
(define-fun p4.2 () Real (- x0 (* x2 x4)))
(define-fun p4.3 () Real (- (* x21 x39) x18))
(define-fun case4.4 ((o Real)) Bool (and (> x21 o) (>= (- x41 x39) o) (>= (- x2 x20) o) (>= (- x18 x0) o) (> p4.2 o) (>= (- x4 x41) o) (>= (- x4 1.0) o) (= p4.3 o) (= (- x21 x20) o)))
(define-fun absurd4.5 ((x0 Real) (x2 Real) (x4 Real) (x18 Real) (x20 Real) (x21 Real) (x39 Real) (x41 Real)) Bool (and (or (> (- 0.0 x21) 0.0) (> x21 0.0)) (or (and (= (- 0.0 x18) 0.0) (= (- x21 1.0) 0.0)) (and (or (> (- 0.0 x18) 0.0) (> x18 0.0)) (= (- x21 x20) 0.0))) (or (= (- x0 x20) 0.0) (= (- x2 x20) 0.0)) (> x0 0.0) (> x2 0.0) (or (= x21 0.0) (= (- (* x21 x39) x18) 0.0)) (>= (- x18 x0) 0.0) (>= (- x41 x39) 0.0) (>= (- x0 x20) 0.0) (>= (- x18 x2) 0.0) (> (- x2 (* x0 x4)) 0.0) (>= (- x4 x41) 0.0) (>= (- x4 1.0) 0.0)))
(define-fun absurd4.6 ((x0 Real) (x2 Real) (x4 Real) (x18 Real) (x20 Real) (x21 Real) (x39 Real) (x41 Real)) Bool (and (or (= (- x0 x20) 0.0) (= (- x2 x20) 0.0)) (> (- x41 x4) 0.0) (> x21 0.0) (= (- (* x21 x39) x18) 0.0) (= (- x41 x39) 0.0) (= (- x21 x20) 0.0) (>= (- (* x0 x4) x2) 0.0) (or (= (- x18 x0) 0.0) (= (- x18 x2) 0.0)) (>= (- x2 x20) 0.0) (>= (- x18 x2) 0.0) (>= (- (* x2 x4) x0) 0.0) (>= (- x0 x20) 0.0) (>= (- x18 x0) 0.0)))
(define-fun p4.7 () Real (- (* x0 x4) x2))
(define-fun case4.8 ((o Real)) Bool (and (> (- x41 x4) o) (> x21 o) (= p4.3 o) (= (- x41 x39) o) (= (- x21 x20) o) (>= p4.7 o) (= (- x0 x20) o) (= (- x18 x2) o)))
(define-fun p4.9 () Real (- (* x2 x4) x0))
(define-fun case4.10 ((o Real)) Bool (and (> (- x41 x4) o) (> x21 o) (= p4.3 o) (= (- x41 x39) o) (= (- x21 x20) o) (>= p4.9 o) (= (- x2 x20) o) (= (- x18 x0) o)))
(push 1) (assert (and pinned (or (and (case4.4 zero) (times x21 (- x41 x39)) (times x21 (- x4 x41)) (times (- x2 x20) (- x4 1.0)) (vanishes (- x21 x20) (- 0.0 x4))) (and (case4.8 zero) (times (- x41 x4) x21) (vanishes (- x41 x39) (- 0.0 x21)) (vanishes (- x21 x20) x4) (vanishes (- x0 x20) (- 0.0 x4))) (and (case4.10 zero) (times (- x41 x4) x21) (vanishes (- x41 x39) (- 0.0 x21)) (vanishes (- x21 x20) x4) (vanishes (- x2 x20) (- 0.0 x4)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.0 x0 x2 x18 x20 x21) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.1 x0 x2 x4 x18 x20 x21 x39 x41) (not (case4.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.5 x0 x2 x4 x18 x20 x21 x39 x41) (not (or (absurd4.0 x0 x2 x18 x20 x21) (absurd4.1 x2 x0 x4 x18 x20 x21 x39 x41))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.6 x0 x2 x4 x18 x20 x21 x39 x41) (not (or (case4.8 0.0) (case4.10 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d20 d21 d24 d26 d27 d39 d40 d41 step0 step1 step2 step3 (not step4) (not (or (absurd4.0 x0 x2 x18 x20 x21) (absurd4.0 x1 x3 x24 x26 x27) (absurd4.6 x0 x2 x4 x18 x20 x21 x39 x41) (absurd4.6 x1 x3 x4 x24 x26 x27 x40 x41) (absurd4.1 x0 x2 x4 x18 x20 x21 x39 x41) (absurd4.5 x0 x2 x4 x18 x20 x21 x39 x41) (absurd4.5 x3 x1 x4 x24 x26 x27 x40 x41) (absurd4.5 x1 x3 x4 x24 x26 x27 x40 x41))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'local_privacy/ldp_ratio_is_the_least_privacy_level.smt2', sha256 a6c5e77dbc5ab857
