; qifproof-script version 2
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
(define-fun p4.0 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p4.1 () Real (- (+ x33 x34) (* x20 x37)))
(define-fun p4.2 () Real (- (* x20 x36) x33 x34))
(define-fun case4.3 ((o Real)) Bool (and (> (- x37 x36) o) (> x20 o) (= p4.2 o) (>= p4.1 o)))
(define-fun p4.4 () Real (- (* 3.0 x15 x37) x24 (* x24 x37) x25 (* x25 x37)))
(define-fun p4.5 () Real (- (* x15 x27) x24 x25))
(define-fun p4.6 () Real (- (* 3.0 x37) x27 (* x27 x37)))
(define-fun case4.7 ((o Real)) Bool (and (= p4.5 o) (= p4.6 o) (> p4.4 o)))
(define-fun p4.8 () Real (- (+ x24 (* x24 x37) x25 (* x25 x37)) (* 3.0 x15 x37)))
(define-fun case4.9 ((o Real)) Bool (and (= p4.5 o) (= p4.6 o) (> p4.8 o)))
(define-fun p4.10 () Real (- (+ (* x20 x24) (* x20 x25) (* x24 x33) (* x24 x34) (* x25 x33) (* x25 x34)) (* 3.0 x15 x33) (* 3.0 x15 x34)))
(define-fun p4.11 () Real (- (* x20 x37) x33 x34))
(define-fun p4.12 () Real (- (+ x24 x25) (* 3.0 x15)))
(define-fun case4.13 ((o Real)) Bool (and (> p4.11 o) (= p4.4 o) (> p4.12 o) (>= p4.10 o)))
(define-fun p4.14 () Real (- (+ (* 3.0 x15 x33) (* 3.0 x15 x34)) (* x20 x24) (* x20 x25) (* x24 x33) (* x24 x34) (* x25 x33) (* x25 x34)))
(define-fun case4.15 ((o Real)) Bool (and (>= (- x33 x0) o) (>= (- x33 x1) o) (>= (- x34 x2) o) (>= (- x34 x3) o) (> (+ x0 x1 x2 x3) o) (> x15 o) (> x20 o) (> p4.12 o) (> p4.14 o)))
(define-fun p4.16 () Real (- (* 3.0 x15) x24 x25))
(define-fun case4.17 ((o Real)) Bool (and (> x15 o) (= p4.5 o) (>= p4.16 o) (> (- x27 3.0) o)))
(define-fun case4.18 ((o Real)) Bool (and (> x15 o) (= p4.5 o) (>= p4.12 o) (> (- 3.0 x27) o)))
(define-fun case4.19 ((o Real)) Bool (and (> p4.11 o) (= p4.4 o) (> p4.16 o) (>= p4.14 o)))
(define-fun case4.20 ((o Real)) Bool (and (>= (- x15 x0 x1) o) (>= (- x33 x0) o) (>= (- x34 x2) o) (> x15 o) (> x20 o) (> p4.16 o) (> p4.10 o) (= (- x25 x1) o) (= (- x24 x0) o) (= (- x20 x0 x2) o)))
(define-fun case4.21 ((o Real)) Bool (and (>= (- x15 x0 x1) o) (>= (- x33 x0) o) (>= (- x33 x1) o) (>= (- x34 x2) o) (>= (- x34 x3) o) (>= x0 o) (>= x2 o) (> x15 o) (> x20 o) (> p4.16 o) (> p4.10 o) (= (- x25 x1) o) (= (- x24 x0) o) (= (- x20 x1 x3) o)))
(define-fun case4.22 ((o Real)) Bool (and (>= (- x15 x0 x1) o) (>= (- x15 x2 x3) o) (>= (- x33 x0) o) (>= (- x33 x1) o) (>= (- x34 x2) o) (>= (- x34 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (> x15 o) (> p4.10 o) (= (- x25 x1) o) (= (- x24 x2) o) (= (- x20 x0 x2) o)))
(define-fun case4.23 ((o Real)) Bool (and (>= (- x15 x0 x1) o) (>= (- x15 x2 x3) o) (>= (- x33 x0) o) (>= (- x33 x1) o) (>= (- x34 x2) o) (>= (- x34 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (> x15 o) (> p4.10 o) (= (- x25 x1) o) (= (- x24 x2) o) (= (- x20 x1 x3) o)))
(define-fun case4.24 ((o Real)) Bool (and (>= (- x15 x0 x1) o) (>= (- x15 x2 x3) o) (>= (- x33 x0) o) (>= (- x33 x1) o) (>= (- x34 x2) o) (>= (- x34 x3) o) (>= x1 o) (>= x2 o) (>= x3 o) (> x15 o) (> x20 o) (> p4.10 o) (= (- x25 x3) o) (= (- x24 x0) o) (= (- x20 x0 x2) o)))
(define-fun case4.25 ((o Real)) Bool (and (>= (- x15 x0 x1) o) (>= (- x15 x2 x3) o) (>= (- x33 x0) o) (>= (- x33 x1) o) (>= (- x34 x2) o) (>= (- x34 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (> x15 o) (> p4.10 o) (= (- x25 x3) o) (= (- x24 x0) o) (= (- x20 x1 x3) o)))
(define-fun case4.26 ((o Real)) Bool (and (>= (- x15 x2 x3) o) (>= (- x33 x0) o) (>= (- x33 x1) o) (>= (- x34 x2) o) (>= (- x34 x3) o) (>= x1 o) (>= x3 o) (> x15 o) (> x20 o) (> p4.16 o) (> p4.10 o) (= (- x25 x3) o) (= (- x24 x2) o) (= (- x20 x0 x2) o)))
(define-fun case4.27 ((o Real)) Bool (and (>= (- x15 x2 x3) o) (>= (- x33 x1) o) (>= (- x34 x3) o) (>= x1 o) (>= x3 o) (> x15 o) (> x20 o) (> p4.16 o) (> p4.10 o) (= (- x25 x3) o) (= (- x24 x2) o) (= (- x20 x1 x3) o)))
(push 1) (assert (and pinned (or (and (case4.3 zero) (times (- x37 x36) x20)) (and (case4.7 zero) (vanishes p4.5 (- 0.0 1.0 x37)) (vanishes p4.6 (- 0.0 x15))) (and (case4.9 zero) (vanishes p4.5 (+ 1.0 x37)) (vanishes p4.6 x15)) (and (case4.13 zero) (times p4.11 p4.12) (vanishes p4.4 x20)) (and (case4.15 zero) (times x20 p4.12) (times x15 x20) (times (- x34 x3) p4.12) (times (- x34 x2) p4.12) (times (- x33 x1) p4.12) (times (- x33 x0) p4.12) (times (+ x0 x1 x2 x3) p4.12)) (and (case4.17 zero) (times x15 (- x27 3.0))) (and (case4.18 zero) (times x15 (- 3.0 x27))) (and (case4.19 zero) (times p4.11 p4.16) (vanishes p4.4 (- 0.0 x20))) (and (case4.20 zero) (times x20 p4.16) (times (- x34 x2) x15) (times (- x33 x0) x15) (times (- x15 x0 x1) x20) (times (- x15 x0 x1) (- x34 x2)) (times (- x15 x0 x1) (- x33 x0)) (vanishes (- x20 x0 x2) (- (+ (* 2.0 x0) (* 2.0 x1)) (* 6.0 x15))) (vanishes (- x24 x0) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34))) (vanishes (- x25 x1) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34)))) (and (case4.21 zero) (times x20 p4.16) (times (- x34 x3) x15) (times (- x33 x1) x15) (times (- x15 x0 x1) x20) (times (- x15 x0 x1) (- x34 x2)) (times (- x15 x0 x1) (- x33 x0)) (times (- x15 x0 x1) x2) (times (- x15 x0 x1) x0) (vanishes (- x20 x1 x3) (- 0.0 (* 4.0 x15))) (vanishes (- x24 x0) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34))) (vanishes (- x25 x1) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.22 zero) (times (- x34 x2) x15) (times (- x33 x1) x15) (times (- x15 x2 x3) (- x34 x3)) (times (- x15 x2 x3) (- x33 x1)) (times (- x15 x0 x1) (- x34 x3)) (times (- x15 x0 x1) (- x33 x0)) (times x3 x15) (times (- x34 x3) x3) (times (- x33 x0) x3) (times (- x15 x2 x3) x2) (times (- x15 x2 x3) x1) (times (- x34 x2) x0) (times (- x33 x1) x0) (times (- x15 x0 x1) x0) (vanishes (- x20 x0 x2) (- 0.0 x1 x2)) (vanishes (- x24 x2) (- 0.0 x20 x33 x34)) (vanishes (- x25 x1) (- 0.0 x20 x33 x34))) (and (case4.23 zero) (times (- x34 x2) x15) (times (- x33 x1) x15) (times (- x15 x2 x3) (- x34 x3)) (times (- x15 x2 x3) (- x33 x0)) (times (- x15 x0 x1) (- x34 x2)) (times (- x15 x0 x1) (- x33 x0)) (times (- x34 x2) x3) (times (- x33 x1) x3) (times (- x15 x2 x3) x3) (times (- x15 x0 x1) x2) (times (- x15 x0 x1) x1) (times x0 x15) (times (- x34 x3) x0) (times (- x33 x0) x0) (vanishes (- x20 x1 x3) (- 0.0 x1 x2)) (vanishes (- x24 x2) (- 0.0 x20 x33 x34)) (vanishes (- x25 x1) (- 0.0 x20 x33 x34)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.24 zero) (times (- x34 x3) x15) (times (- x33 x0) x15) (times (- x15 x2 x3) (- x34 x3)) (times (- x15 x2 x3) (- x33 x1)) (times (- x15 x0 x1) x20) (times (- x15 x0 x1) (- x34 x2)) (times (- x15 x0 x1) (- x33 x1)) (times (- x15 x2 x3) x3) (times (- x15 x0 x1) x3) (times (- x34 x3) x2) (times (- x33 x0) x2) (times x1 x15) (times (- x34 x2) x1) (times (- x33 x1) x1) (vanishes (- x20 x0 x2) (- x1 x3 x15)) (vanishes (- x24 x0) (- 0.0 x20 x33 x34)) (vanishes (- x25 x3) (- 0.0 x20 x33 x34))) (and (case4.25 zero) (times (- x34 x3) x15) (times (- x33 x0) x15) (times (- x15 x2 x3) (- x34 x2)) (times (- x15 x2 x3) (- x33 x1)) (times (- x15 x0 x1) (- x34 x2)) (times (- x15 x0 x1) (- x33 x0)) (times (- x15 x2 x3) x3) (times x2 x15) (times (- x34 x2) x2) (times (- x33 x1) x2) (times (- x34 x3) x1) (times (- x33 x0) x1) (times (- x15 x2 x3) x1) (times (- x15 x2 x3) x0) (times (- x15 x0 x1) x0) (vanishes (- x20 x1 x3) (- 0.0 x0 x3)) (vanishes (- x24 x0) (- 0.0 x20 x33 x34)) (vanishes (- x25 x3) (- 0.0 x20 x33 x34)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.26 zero) (times x20 p4.16) (times (- x34 x2) x15) (times (- x33 x0) x15) (times (- x15 x2 x3) x20) (times (- x15 x2 x3) (- x34 x3)) (times (- x15 x2 x3) (- x33 x1)) (times (- x15 x2 x3) x3) (times (- x15 x2 x3) x1) (vanishes (- x20 x0 x2) (- 0.0 (* 4.0 x15))) (vanishes (- x24 x2) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34))) (vanishes (- x25 x3) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34)))) (and (case4.27 zero) (times x20 p4.16) (times (- x34 x3) x15) (times (- x33 x1) x15) (times (- x15 x2 x3) (- x34 x3)) (times (- x15 x2 x3) (- x33 x1)) (times (- x15 x2 x3) x3) (times (- x15 x2 x3) x1) (vanishes (- x20 x1 x3) (- 0.0 x2 x3 (* 3.0 x15))) (vanishes (- x24 x2) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34))) (vanishes (- x25 x3) (- 0.0 x20 (* 2.0 x33) (* 2.0 x34))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d20 d24 d25 d27 d33 d34 d36 d37 step0 step1 step2 step3 (not step4) (not (or (case4.3 0.0) (case4.7 0.0) (case4.9 0.0) (case4.13 0.0) (case4.15 0.0) (case4.17 0.0) (case4.18 0.0) (case4.19 0.0) (case4.20 0.0) (case4.21 0.0) (case4.22 0.0) (case4.23 0.0) (case4.24 0.0) (case4.25 0.0) (case4.26 0.0) (case4.27 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'pareto/reverse_flow_forces_direct_flow.smt2', sha256 378939c98d74b599
