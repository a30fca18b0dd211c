; qifproof-script version 2
; one_solver_needs_a_guide: every answer is unsat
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
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 x0) (>= x23 x2) (or (= x23 x0) (= x23 x2))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= x15 0.0) (= x26 0.0) (= (* x26 x15) (+ x23 x24))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x0) (>= x30 x1) (or (= x30 x0) (= x30 x1))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x2) (>= x31 x3) (or (= x31 x2) (= x31 x3))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x20 0.0) (= x33 0.0) (= (* x33 x20) (+ x30 x31))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x26 1.0) 0.0) (= x36 0.0) (= (* x36 (+ x26 1.0)) (* 3.0 x26))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (not (= (+ x26 1.0) 0.0))) ; division
(define-fun step4 () Bool (<= x33 x36)) ; conclusion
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
(assert (and d15 d20 d23 d24 d26 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun p4.0 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p4.1 () Real (- 0.0 x15 x23 x24))
(define-fun p4.2 () Real (- (* x20 x36) x30 x31))
(define-fun p4.3 () Real (- (* x20 x33) x30 x31))
(define-fun case4.4 ((o Real)) Bool (and (> (- x33 x36) o) (> x20 o) (= p4.3 o) (>= p4.2 o)))
(define-fun p4.5 () Real (- (+ (* x15 x36) (* x23 x36) (* x24 x36)) (* 3.0 x23) (* 3.0 x24)))
(define-fun p4.6 () Real (- (* x15 x26) x23 x24))
(define-fun p4.7 () Real (- (+ (* x26 x36) x36) (* 3.0 x26)))
(define-fun case4.8 ((o Real)) Bool (and (= p4.6 o) (= p4.7 o) (> p4.5 o)))
(define-fun p4.9 () Real (- (+ (* 3.0 x23) (* 3.0 x24)) (* x15 x36) (* x23 x36) (* x24 x36)))
(define-fun case4.10 ((o Real)) Bool (and (= p4.6 o) (= p4.7 o) (> p4.9 o)))
(define-fun p4.11 () Real (- (+ (* 3.0 x20 x23) (* 3.0 x20 x24)) (* x15 x30) (* x15 x31) (* x23 x30) (* x23 x31) (* x24 x30) (* x24 x31)))
(define-fun p4.12 () Real (- (+ x30 x31) (* x20 x36)))
(define-fun case4.13 ((o Real)) Bool (and (> (+ x15 x23 x24) o) (> p4.12 o) (= p4.5 o) (>= p4.11 o)))
(define-fun p4.14 () Real (- (+ (* x15 x30) (* x15 x31) (* x23 x30) (* x23 x31) (* x24 x30) (* x24 x31)) (* 3.0 x20 x23) (* 3.0 x20 x24)))
(define-fun case4.15 ((o Real)) Bool (and (>= (- x20 x0 x2) o) (>= (- x23 x0) o) (>= (- x24 x1) o) (> x20 o) (> x15 o) (> (+ x15 x23 x24) o) (> p4.14 o) (= (- x31 x2) o) (= (- x30 x0) o) (= (- x15 x0 x1) o)))
(define-fun case4.16 ((o Real)) Bool (and (>= (- x20 x0 x2) o) (>= (- x23 x2) o) (>= (- x24 x3) o) (> x20 o) (> x15 o) (> (+ x15 x23 x24) o) (> p4.14 o) (= (- x31 x2) o) (= (- x30 x0) o) (= (- x15 x2 x3) o)))
(define-fun case4.17 ((o Real)) Bool (and (>= (- x20 x0 x2) o) (>= (- x20 x1 x3) o) (>= (- x23 x0) o) (>= (- x23 x2) o) (>= (- x24 x1) o) (>= (- x24 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (> x20 o) (> (+ x15 x23 x24) o) (> p4.14 o) (= (- x31 x2) o) (= (- x30 x1) o) (= (- x15 x0 x1) o)))
(define-fun case4.18 ((o Real)) Bool (and (>= (- x20 x0 x2) o) (>= (- x20 x1 x3) o) (>= (- x23 x0) o) (>= (- x23 x2) o) (>= (- x24 x1) o) (>= (- x24 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (> x20 o) (> (+ x15 x23 x24) o) (> p4.14 o) (= (- x31 x2) o) (= (- x30 x1) o) (= (- x15 x2 x3) o)))
(define-fun case4.19 ((o Real)) Bool (and (>= (- x20 x0 x2) o) (>= (- x20 x1 x3) o) (>= (- x23 x0) o) (>= (- x23 x2) o) (>= (- x24 x1) o) (>= (- x24 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (> x20 o) (> (+ x15 x23 x24) o) (> p4.14 o) (= (- x31 x3) o) (= (- x30 x0) o) (= (- x15 x0 x1) o)))
(define-fun case4.20 ((o Real)) Bool (and (>= (- x20 x0 x2) o) (>= (- x20 x1 x3) o) (>= (- x23 x0) o) (>= (- x23 x2) o) (>= (- x24 x1) o) (>= (- x24 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (> x20 o) (> (+ x15 x23 x24) o) (> p4.14 o) (= (- x31 x3) o) (= (- x30 x0) o) (= (- x15 x2 x3) o)))
(define-fun case4.21 ((o Real)) Bool (and (>= (- x20 x1 x3) o) (>= (- x23 x0) o) (>= (- x24 x1) o) (> x20 o) (> x15 o) (> (+ x15 x23 x24) o) (> p4.14 o) (= (- x31 x3) o) (= (- x30 x1) o) (= (- x15 x0 x1) o)))
(define-fun case4.22 ((o Real)) Bool (and (>= (- x20 x1 x3) o) (>= (- x23 x2) o) (>= (- x24 x3) o) (> x20 o) (> x15 o) (> (+ x15 x23 x24) o) (> p4.14 o) (= (- x31 x3) o) (= (- x30 x1) o) (= (- x15 x2 x3) o)))
(push 1) (assert (and pinned (or (and (case4.4 zero) (times (- x33 x36) x20)) (and (case4.8 zero) (vanishes p4.6 (- x36 3.0)) (vanishes p4.7 (- 0.0 x15))) (and (case4.10 zero) (vanishes p4.6 (- 3.0 x36)) (vanishes p4.7 x15)) (and (case4.13 zero) (times (+ x15 x23 x24) p4.12) (vanishes p4.5 x20)) (and (case4.15 zero) (times x20 x15) (times (- x24 x1) x20) (times (- x23 x0) x20) (times (- x20 x0 x2) (+ x15 x23 x24)) (vanishes (- x15 x0 x1) (- 0.0 (* 2.0 x20))) (vanishes (- x30 x0) (- 0.0 x15 x23 x24)) (vanishes (- x31 x2) (- 0.0 x15 x23 x24))) (and (case4.16 zero) (times x20 x15) (times (- x24 x3) x20) (times (- x23 x2) x20) (times (- x20 x0 x2) (+ x15 x23 x24)) (vanishes (- x15 x2 x3) (- 0.0 (* 2.0 x20))) (vanishes (- x30 x0) (- 0.0 x15 x23 x24)) (vanishes (- x31 x2) (- 0.0 x15 x23 x24))) (and (case4.17 zero) (times (- x24 x1) x20) (times (- x23 x2) x20) (times (- x20 x1 x3) (+ x15 x23 x24)) (times (- x20 x1 x3) (- x24 x3)) (times (- x20 x1 x3) (- x23 x0)) (times (- x20 x0 x2) (+ x15 x23 x24)) (times (- x20 x0 x2) (- x24 x1)) (times (- x20 x0 x2) (- x23 x0)) (times x3 (+ x15 x23 x24)) (times x3 x20) (times (- x24 x3) x3) (times (- x23 x0) x3) (times (- x20 x1 x3) x2) (times x2 x3) (times (- x20 x1 x3) x1) (times (- x24 x1) x0) (times (- x23 x2) x0) (vanishes (- x15 x0 x1) (- x0 x1 x2 (* 2.0 x20))) (vanishes (- x30 x1) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))) (vanishes (- x31 x2) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.18 zero) (times (- x24 x1) x20) (times (- x23 x2) x20) (times (- x20 x1 x3) (+ x15 x23 x24)) (times (- x20 x1 x3) (- x24 x3)) (times (- x20 x1 x3) (- x23 x2)) (times (- x20 x0 x2) (+ x15 x23 x24)) (times (- x20 x0 x2) (- x24 x3)) (times (- x20 x0 x2) (- x23 x0)) (times (- x24 x1) x3) (times (- x23 x2) x3) (times (- x20 x0 x2) x2) (times (- x20 x0 x2) x1) (times x0 (+ x15 x23 x24)) (times x0 x20) (times (- x24 x3) x0) (times (- x23 x0) x0) (times x0 x1) (vanishes (- x15 x2 x3) (- x3 x1 x2 (* 2.0 x20))) (vanishes (- x30 x1) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))) (vanishes (- x31 x2) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24)))) (and (case4.19 zero) (times (- x24 x3) x20) (times (- x23 x0) x20) (times (- x20 x1 x3) (+ x15 x23 x24)) (times (- x20 x1 x3) (- x24 x1)) (times (- x20 x1 x3) (- x23 x0)) (times (- x20 x0 x2) (+ x15 x23 x24)) (times (- x20 x0 x2) (- x24 x1)) (times (- x20 x0 x2) (- x23 x2)) (times (- x20 x0 x2) x3) (times x2 (+ x15 x23 x24)) (times x2 x20) (times (- x24 x1) x2) (times (- x23 x2) x2) (times x2 x3) (times (- x24 x3) x1) (times (- x23 x0) x1) (times (- x20 x0 x2) x0) (vanishes (- x15 x0 x1) (- x1 x0 x3 (* 2.0 x20))) (vanishes (- x30 x0) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))) (vanishes (- x31 x3) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.20 zero) (times (- x24 x3) x20) (times (- x23 x0) x20) (times (- x20 x1 x3) (+ x15 x23 x24)) (times (- x20 x1 x3) (- x24 x1)) (times (- x20 x1 x3) (- x23 x2)) (times (- x20 x0 x2) (+ x15 x23 x24)) (times (- x20 x0 x2) (- x24 x3)) (times (- x20 x0 x2) (- x23 x2)) (times (- x20 x1 x3) x3) (times (- x24 x3) x2) (times (- x23 x0) x2) (times x1 (+ x15 x23 x24)) (times x1 x20) (times (- x24 x1) x1) (times (- x23 x2) x1) (times (- x20 x1 x3) x0) (times x0 x1) (vanishes (- x15 x2 x3) (- x2 x0 x3 (* 2.0 x20))) (vanishes (- x30 x0) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))) (vanishes (- x31 x3) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24)))) (and (case4.21 zero) (times x20 x15) (times (- x24 x1) x20) (times (- x23 x0) x20) (times (- x20 x1 x3) (+ x15 x23 x24)) (vanishes (- x15 x0 x1) (- 0.0 (* 2.0 x20))) (vanishes (- x30 x1) (- 0.0 x15 x23 x24)) (vanishes (- x31 x3) (- 0.0 x15 x23 x24))) (and (case4.22 zero) (times x20 x15) (times (- x24 x3) x20) (times (- x23 x2) x20) (times (- x20 x1 x3) (+ x15 x23 x24)) (vanishes (- x15 x2 x3) (- 0.0 (* 2.0 x20))) (vanishes (- x30 x1) (- 0.0 x15 x23 x24)) (vanishes (- x31 x3) (- 0.0 x15 x23 x24)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d20 d23 d24 d26 d30 d31 d33 d36 step0 step1 step2 step3 (not step4) (not (or (case4.4 0.0) (case4.8 0.0) (case4.10 0.0) (case4.13 0.0) (case4.15 0.0) (case4.16 0.0) (case4.17 0.0) (case4.18 0.0) (case4.19 0.0) (case4.20 0.0) (case4.21 0.0) (case4.22 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'lemmas/one_solver_needs_a_guide.smt2', sha256 347ff7eab4ac33c7
