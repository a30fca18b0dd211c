; qifproof-script version 3
; reverse_flow_forces_direct_flow: every answer is unsat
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
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x0) (>= x24 x2) (or (= x24 x0) (= x24 x2))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x1) (>= x25 x3) (or (= x25 x1) (= x25 x3))))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= x15 0.0) (= x27 0.0) (= (* x27 x15) (+ x24 x25))))
(define-fun t30 () Real (+ 3.0 (- x27)))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 x0) (>= x33 x1) (or (= x33 x0) (= x33 x1))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x2) (>= x34 x3) (or (= x34 x2) (= x34 x3))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= x20 0.0) (= x36 0.0) (= (* x36 x20) (+ x33 x34))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= t30 0.0) (= x37 0.0) (= (* x37 t30) x27)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (not (= t30 0.0))) ; division
(define-fun step4 () Bool (<= x37 x36)) ; conclusion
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
(assert (and d15 d20 d24 d25 d27 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun absurd4.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x33 Real) (x34 Real) (x36 Real) (x37 Real)) Bool (and (or (= (- 3.0 x27) 0.0) (= (- (* 3.0 x37) x27 (* x27 x37)) 0.0)) (> (- (+ x24 x25) (* 3.0 x15)) 0.0) (= (- (* x15 x27) x24 x25) 0.0) (> x20 0.0) (> x15 0.0) (>= (- x34 x3) 0.0) (>= (- x34 x2) 0.0) (>= (- x33 x1) 0.0) (>= (- x33 x0) 0.0) (> (- x37 x36) 0.0) (= (- (* x20 x36) x33 x34) 0.0) (> (+ x0 x1 x2 x3) 0.0)))
(define-fun p4.1 () Real (- (+ x24 x25) (* 3.0 x15)))
(define-fun p4.2 () Real (- (* x15 x27) x24 x25))
(define-fun case4.3 ((o Real)) Bool (and (> p4.1 o) (= p4.2 o) (= (- 3.0 x27) o)))
(define-fun p4.4 () Real (- (* x20 x36) x33 x34))
(define-fun p4.5 () Real (- (* 3.0 x37) x27 (* x27 x37)))
(define-fun case4.6 ((o Real)) Bool (and (> p4.1 o) (= p4.2 o) (> x20 o) (> x15 o) (>= (- x34 x3) o) (>= (- x34 x2) o) (>= (- x33 x1) o) (>= (- x33 x0) o) (> (- x37 x36) o) (= p4.4 o) (> (+ x0 x1 x2 x3) o) (= p4.5 o)))
(define-fun absurd4.7 ((x0 Real) (x1 Real) (x2 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x33 Real) (x34 Real) (x36 Real) (x37 Real)) Bool (and (> x20 0.0) (> (- (* 3.0 x15) x24 x25) 0.0) (>= (- x34 x2) 0.0) (> x15 0.0) (>= (- x33 x0) 0.0) (>= (- x15 x0 x1) 0.0) (> (- x37 x36) 0.0) (= (- (* x20 x36) x33 x34) 0.0) (= (- (* x15 x27) x24 x25) 0.0) (= (- (* 3.0 x37) x27 (* x27 x37)) 0.0) (= (- x20 x0 x2) 0.0) (= (- x24 x0) 0.0) (= (- x25 x1) 0.0)))
(define-fun p4.8 () Real (- (* 3.0 x15) x24 x25))
(define-fun case4.9 ((o Real)) Bool (and (> x20 o) (> p4.8 o) (>= (- x34 x2) o) (> x15 o) (>= (- x33 x0) o) (>= (- x15 x0 x1) o) (> (- x37 x36) o) (= p4.4 o) (= p4.2 o) (= p4.5 o) (= (- x20 x0 x2) o) (= (- x24 x0) o) (= (- x25 x1) o)))
(define-fun absurd4.10 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x33 Real) (x34 Real) (x36 Real) (x37 Real)) Bool (and (>= (- x34 x2) 0.0) (> x15 0.0) (>= (- x33 x1) 0.0) (>= (- x15 x2 x3) 0.0) (> x20 0.0) (>= (- x34 x3) 0.0) (>= (- x33 x0) 0.0) (>= (- x15 x0 x1) 0.0) (> (- x37 x36) 0.0) (= (- (* x20 x36) x33 x34) 0.0) (> (- (* 3.0 x15) x24 x25) 0.0) (= (- (* x15 x27) x24 x25) 0.0) (= (- (* 3.0 x37) x27 (* x27 x37)) 0.0) (>= x3 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x20 x0 x2) 0.0) (= (- x24 x2) 0.0) (= (- x25 x1) 0.0)))
(define-fun case4.11 ((o Real)) Bool (and (>= (- x34 x2) o) (> x15 o) (>= (- x33 x1) o) (>= (- x15 x2 x3) o) (> x20 o) (>= (- x34 x3) o) (>= (- x33 x0) o) (>= (- x15 x0 x1) o) (> (- x37 x36) o) (= p4.4 o) (> p4.8 o) (= p4.2 o) (= p4.5 o) (>= x3 o) (>= x1 o) (>= x0 o) (= (- x20 x0 x2) o) (= (- x24 x2) o) (= (- x25 x1) o)))
(define-fun absurd4.12 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x33 Real) (x34 Real) (x36 Real) (x37 Real)) Bool (and (or (= (- x24 x0) 0.0) (= (- x24 x2) 0.0)) (or (= (- x20 x0 x2) 0.0) (= (- x20 x1 x3) 0.0)) (> x20 0.0) (> (- (* 3.0 x15) x24 x25) 0.0) (>= (- x34 x2) 0.0) (> x15 0.0) (>= (- x33 x0) 0.0) (>= (- x15 x0 x1) 0.0) (> (- x37 x36) 0.0) (= (- (* x20 x36) x33 x34) 0.0) (= (- (* x15 x27) x24 x25) 0.0) (= (- (* 3.0 x37) x27 (* x27 x37)) 0.0) (= (- x25 x1) 0.0) (>= (- x34 x3) 0.0) (>= (- x33 x1) 0.0) (>= (- x15 x2 x3) 0.0) (>= x3 0.0) (>= x1 0.0) (>= x0 0.0) (>= x2 0.0)))
(define-fun p4.13 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p4.14 () Real (- 1.0 x0 x1 x2 x3))
(define-fun case4.15 ((o Real)) Bool (and (>= (- x15 x0 x1) o) (>= (- x15 x2 x3) o) (= p4.14 o) (= p4.2 o) (>= p4.8 o) (> (- x27 3.0) o)))
(define-fun case4.16 ((o Real)) Bool (and (>= (- x15 x0 x1) o) (>= (- x15 x2 x3) o) (= p4.14 o) (= p4.2 o) (> (- 3.0 x27) o) (>= p4.1 o)))
(define-fun case4.17 ((o Real)) Bool (and (= p4.2 o) (> p4.8 o) (= (- 3.0 x27) o)))
(push 1) (assert (and pinned (or (and (case4.3 zero) (vanishes (- 3.0 x27) x15)) (and (case4.6 zero) (times p4.1 x20) (times x20 x15) (times p4.1 (- x34 x3)) (times p4.1 (- x34 x2)) (times p4.1 (- x33 x1)) (times p4.1 (- x33 x0)) (times (* p4.1 x20) (- x37 x36)) (times p4.1 (+ x0 x1 x2 x3)) (vanishes p4.4 (- (+ (* 2.0 x24) (* 2.0 x25)) (* 6.0 x15))) (vanishes p4.2 (+ (* 2.0 x20) (* 2.0 x20 x37))) (vanishes p4.5 (* 2.0 x15 x20))) (and (case4.9 zero) (times x20 p4.8) (times (- x34 x2) x15) (times x15 (- x33 x0)) (times x20 (- x15 x0 x1)) (times (- x34 x2) (- x15 x0 x1)) (times (- x33 x0) (- x15 x0 x1)) (times (* x20 p4.8) (- x37 x36)) (vanishes p4.4 (- (* 6.0 x15) (* 2.0 x24) (* 2.0 x25))) (vanishes p4.2 (- 0.0 (* 2.0 x20) (* 2.0 x20 x37))) (vanishes p4.5 (- 0.0 (* 2.0 x15 x20))) (vanishes (- x20 x0 x2) (- (+ (* 2.0 x0) (* 2.0 x1)) (* 6.0 x15))) (vanishes (- x24 x0) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34))) (vanishes (- x25 x1) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.11 zero) (times (- x34 x2) x15) (times x15 (- x33 x1)) (times (- x15 x2 x3) x20) (times (- x15 x2 x3) (- x34 x3)) (times (- x15 x2 x3) (- x33 x0)) (times (- x34 x3) (- x15 x0 x1)) (times (- x33 x0) (- x15 x0 x1)) (times x20 (- x37 x36)) (times (* x20 (- x37 x36)) p4.8) (times x15 x3) (times (- x34 x3) x3) (times (- x33 x0) x3) (times (- x15 x2 x3) x1) (times (- x34 x2) x0) (times (- x33 x1) x0) (times (- x15 x0 x1) x0) (vanishes p4.4 (- (* 3.0 x15) x24 x25)) (vanishes p4.2 (- 0.0 x20 (* x20 x37))) (vanishes p4.5 (- 0.0 (* x15 x20))) (vanishes (- x20 x0 x2) (- x3 x1 x15)) (vanishes (- x24 x2) (- 0.0 x20 x33 x34)) (vanishes (- x25 x1) (- 0.0 x20 x33 x34))) (and (case4.15 zero) (times (- x15 x2 x3) (- x27 3.0)) (times (- x15 x0 x1) (- x27 3.0)) (vanishes p4.14 (- (/ 3.0 2.0) (* (/ 1.0 2.0) x27)))) (and (case4.16 zero) (times (- x15 x2 x3) (- 3.0 x27)) (times (- x15 x0 x1) (- 3.0 x27)) (vanishes p4.14 (- (* (/ 1.0 2.0) x27) (/ 3.0 2.0)))) (and (case4.17 zero) (vanishes (- 3.0 x27) (- 0.0 x15)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.0 x0 x1 x2 x3 x15 x20 x24 x25 x27 x33 x34 x36 x37) (not (or (case4.3 0.0) (case4.6 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.7 x0 x1 x2 x15 x20 x24 x25 x27 x33 x34 x36 x37) (not (case4.9 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.10 x0 x1 x2 x3 x15 x20 x24 x25 x27 x33 x34 x36 x37) (not (case4.11 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.12 x0 x1 x2 x3 x15 x20 x24 x25 x27 x33 x34 x36 x37) (not (or (absurd4.7 x0 x1 x2 x15 x20 x24 x25 x27 x33 x34 x36 x37) (absurd4.7 x1 x0 x3 x15 x20 x25 x24 x27 x33 x34 x36 x37) (absurd4.10 x0 x1 x2 x3 x15 x20 x24 x25 x27 x33 x34 x36 x37) (absurd4.10 x3 x2 x1 x0 x15 x20 x25 x24 x27 x34 x33 x36 x37))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d20 d24 d25 d27 d33 d34 d36 d37 step0 step1 step2 step3 (not step4) (not (or (absurd4.0 x0 x1 x2 x3 x15 x20 x24 x25 x27 x33 x34 x36 x37) (case4.15 0.0) (case4.16 0.0) (case4.17 0.0) (absurd4.12 x0 x1 x2 x3 x15 x20 x24 x25 x27 x33 x34 x36 x37) (absurd4.12 x2 x3 x0 x1 x15 x20 x24 x25 x27 x34 x33 x36 x37))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'pareto/reverse_flow_forces_direct_flow.smt2', sha256 9753e9412493ca2c
