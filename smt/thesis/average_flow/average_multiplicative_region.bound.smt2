; qifproof-script version 3
; average_multiplicative_region[bound]: every answer is unsat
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
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (and (and (<= 1.0 x26) (<= x26 2.0) (<= 1.0 x33) (<= x33 2.0)) (<= x33 (* x26 (+ 3.0 (- x33)))) (<= (* x26 (+ x33 1.0)) (* 3.0 x33)))) ; conclusion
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

; step 3, route guided
; closed directly by: none
(define-fun absurd3.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x23 Real) (x24 Real) (x26 Real)) Bool (and (or (= x15 0.0) (= (- (* x15 x26) x23 x24) 0.0)) (> x15 0.0) (or (= (- x15 x0 x1) 0.0) (= (- x15 x2 x3) 0.0)) (>= (- x24 x1) 0.0) (>= (- x23 x0) 0.0) (> (- 1.0 x26) 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x2) 0.0)))
(define-fun p3.1 () Real (- (* x15 x26) x23 x24))
(define-fun case3.2 ((o Real)) Bool (and (> x15 o) (>= (- x24 x1) o) (>= (- x23 x0) o) (> (- 1.0 x26) o) (= p3.1 o) (= (- x15 x0 x1) o)))
(define-fun case3.3 ((o Real)) Bool (and (> x15 o) (> (- 1.0 x26) o) (>= (- x24 x3) o) (>= (- x23 x2) o) (= p3.1 o) (= (- x15 x2 x3) o)))
(define-fun absurd3.4 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x23 Real) (x24 Real) (x26 Real)) Bool (and (or (= x15 0.0) (= (- (* x15 x26) x23 x24) 0.0)) (> x15 0.0) (> (- x26 2.0) 0.0) (>= (- x15 x0 x1) 0.0) (>= (- x15 x2 x3) 0.0) (>= x0 0.0) (or (= (- x23 x0) 0.0) (= (- x23 x2) 0.0)) (>= x2 0.0) (>= x1 0.0) (or (= (- x24 x1) 0.0) (= (- x24 x3) 0.0)) (>= x3 0.0)))
(declare-const x48 Real) ; a share
(define-fun d48 () Bool (= x48 (ite (= (- x23 x0) zero) 1.0 0.0)))
(declare-const x49 Real) ; a share
(define-fun d49 () Bool (= x49 (ite (and (= (- x23 x2) zero) (not (= (- x23 x0) zero))) 1.0 0.0)))
(define-fun p3.5 () Real (- (+ x48 x49) 1.0))
(define-fun p3.6 () Real (- (* x23 x48) (* x0 x48)))
(define-fun p3.7 () Real (- (* x23 x49) (* x2 x49)))
(define-fun case3.8 ((o Real)) Bool (and (or (= (- x23 x0) o) (= (- x23 x2) o)) (not (and (>= x48 o) (>= x49 o) (= p3.5 o) (= p3.6 o) (= p3.7 o)))))
(declare-const x50 Real) ; a share
(define-fun d50 () Bool (= x50 (ite (= (- x24 x1) zero) 1.0 0.0)))
(declare-const x51 Real) ; a share
(define-fun d51 () Bool (= x51 (ite (and (= (- x24 x3) zero) (not (= (- x24 x1) zero))) 1.0 0.0)))
(define-fun p3.9 () Real (- (+ x50 x51) 1.0))
(define-fun p3.10 () Real (- (* x24 x50) (* x1 x50)))
(define-fun p3.11 () Real (- (* x24 x51) (* x3 x51)))
(define-fun case3.12 ((o Real)) Bool (and (or (= (- x24 x1) o) (= (- x24 x3) o)) (not (and (>= x50 o) (>= x51 o) (= p3.9 o) (= p3.10 o) (= p3.11 o)))))
(define-fun case3.13 ((o Real)) Bool (and (> x15 o) (> (- x26 2.0) o) (>= (- x15 x0 x1) o) (>= (- x15 x2 x3) o) (>= x0 o) (>= x2 o) (>= x1 o) (>= x3 o) (>= x48 o) (>= x49 o) (= p3.5 o) (= p3.6 o) (= p3.7 o) (>= x50 o) (>= x51 o) (= p3.9 o) (= p3.10 o) (= p3.11 o) (= p3.1 o)))
(define-fun absurd3.14 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x30 Real) (x31 Real) (x33 Real)) Bool (and (> x15 0.0) (> x20 0.0) (>= (- x24 x1) 0.0) (>= (- x23 x0) 0.0) (>= (- x20 x0 x2) 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x2) 0.0) (> (- (+ (* x26 x33) x33) (* 3.0 x26)) 0.0) (= (- (* x15 x26) x23 x24) 0.0) (= (- (* x20 x33) x30 x31) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x15 x0 x1) 0.0) (= (- x30 x0) 0.0) (= (- x31 x2) 0.0)))
(define-fun p3.15 () Real (- (+ (* x26 x33) x33) (* 3.0 x26)))
(define-fun p3.16 () Real (- (* x20 x33) x30 x31))
(define-fun case3.17 ((o Real)) Bool (and (> x15 o) (> x20 o) (>= (- x24 x1) o) (>= (- x23 x0) o) (>= (- x20 x0 x2) o) (>= (- x24 x3) o) (>= (- x23 x2) o) (> p3.15 o) (= p3.1 o) (= p3.16 o) (>= x3 o) (>= x2 o) (>= x1 o) (>= x0 o) (= (- x15 x0 x1) o) (= (- x30 x0) o) (= (- x31 x2) o)))
(define-fun absurd3.18 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x30 Real) (x31 Real) (x33 Real)) Bool (and (>= (- x24 x1) 0.0) (> x20 0.0) (>= (- x23 x2) 0.0) (>= (- x20 x1 x3) 0.0) (> x15 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x0) 0.0) (>= (- x20 x0 x2) 0.0) (> (- (+ (* x26 x33) x33) (* 3.0 x26)) 0.0) (= (- (* x15 x26) x23 x24) 0.0) (= (- (* x20 x33) x30 x31) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x0 0.0) (= (- x15 x0 x1) 0.0) (= (- x30 x1) 0.0) (= (- x31 x2) 0.0)))
(define-fun case3.19 ((o Real)) Bool (and (>= (- x24 x1) o) (> x20 o) (>= (- x23 x2) o) (>= (- x20 x1 x3) o) (> x15 o) (>= (- x24 x3) o) (>= (- x23 x0) o) (>= (- x20 x0 x2) o) (> p3.15 o) (= p3.1 o) (= p3.16 o) (>= x3 o) (>= x2 o) (>= x0 o) (= (- x15 x0 x1) o) (= (- x30 x1) o) (= (- x31 x2) o)))
(define-fun absurd3.20 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x30 Real) (x31 Real) (x33 Real)) Bool (and (or (= (- x30 x0) 0.0) (= (- x30 x1) 0.0)) (or (= (- x15 x0 x1) 0.0) (= (- x15 x2 x3) 0.0)) (> x15 0.0) (> x20 0.0) (>= (- x24 x1) 0.0) (>= (- x23 x0) 0.0) (>= (- x20 x0 x2) 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x2) 0.0) (> (- (+ (* x26 x33) x33) (* 3.0 x26)) 0.0) (= (- (* x15 x26) x23 x24) 0.0) (= (- (* x20 x33) x30 x31) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x31 x2) 0.0) (>= (- x20 x1 x3) 0.0)))
(define-fun absurd3.21 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x30 Real) (x31 Real) (x33 Real)) Bool (and (or (= x15 0.0) (= (- (* x15 x26) x23 x24) 0.0)) (> x15 0.0) (or (= x20 0.0) (= (- (* x20 x33) x30 x31) 0.0)) (>= (- x20 x1 x3) 0.0) (>= (- x20 x0 x2) 0.0) (> (+ x0 x1 x2 x3) 0.0) (or (= (- x31 x2) 0.0) (= (- x31 x3) 0.0)) (or (= (- x30 x0) 0.0) (= (- x30 x1) 0.0)) (or (= (- x15 x0 x1) 0.0) (= (- x15 x2 x3) 0.0)) (>= (- x24 x1) 0.0) (>= (- x23 x0) 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x2) 0.0) (> (- (+ (* x26 x33) x33) (* 3.0 x26)) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0)))
(define-fun p3.22 () Real (- 0.0 x0 x1 x2 x3))
(push 1) (assert (and pinned (or (and (case3.2 zero) (times x15 (- 1.0 x26))) (and (case3.3 zero) (times x15 (- 1.0 x26))) (and (case3.8 zero) d48 (vanishes x48 (- x23 x0)) (vanishes (- x23 x0) x48) d49 (vanishes x49 (- x23 x2)) (vanishes (- x23 x2) x49)) (and (case3.12 zero) d50 (vanishes x50 (- x24 x1)) (vanishes (- x24 x1) x50) d51 (vanishes x51 (- x24 x3)) (vanishes (- x24 x3) x51)) (and (case3.13 zero) (times x15 (- x26 2.0)) (times x0 x49) (times x2 x48) (times x1 x51) (times x3 x50) (vanishes p3.5 (- x23 x0 x2)) (vanishes p3.9 (- x24 x1 x3))) (and (case3.17 zero) (times x15 x20) (times x20 (- x24 x1)) (times x20 (- x23 x0)) (times (- x20 x0 x2) (- x24 x3)) (times (- x20 x0 x2) (- x23 x2)) (times (* x15 x20) p3.15) (times (- x20 x0 x2) x3) (times (- x20 x0 x2) x2) (times (- x20 x0 x2) x1) (times (- x20 x0 x2) x0) (vanishes p3.1 (- (* 3.0 x20) (* x20 x33))) (vanishes p3.16 (- 0.0 x15 x23 x24)) (vanishes (- x15 x0 x1) (- 0.0 x0 x2 x20)) (vanishes (- x30 x0) (- 0.0 x15 x23 x24)) (vanishes (- x31 x2) (- 0.0 x15 x23 x24)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case3.19 zero) (times (- x24 x1) x20) (times x20 (- x23 x2)) (times (- x20 x1 x3) x15) (times (- x20 x1 x3) (- x24 x3)) (times (- x20 x1 x3) (- x23 x0)) (times (- x24 x3) (- x20 x0 x2)) (times (- x23 x2) (- x20 x0 x2)) (times x20 x15) (times (* x20 x15) p3.15) (times x20 x3) (times (- x24 x3) x3) (times (- x23 x0) x3) (times (- x20 x1 x3) x2) (times (- x20 x0 x2) x2) (times (- x24 x1) x0) (times (- x23 x2) x0) (vanishes p3.1 (- (* 3.0 x20) (* x20 x33))) (vanishes p3.16 (- 0.0 x15 x23 x24)) (vanishes (- x15 x0 x1) (- x3 x2 x20)) (vanishes (- x30 x1) (- 0.0 x15 x23 x24)) (vanishes (- x31 x2) (- 0.0 x15 x23 x24))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.0 x0 x1 x2 x3 x15 x23 x24 x26) (not (or (case3.2 0.0) (case3.3 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.4 x0 x1 x2 x3 x15 x23 x24 x26) (not (or (case3.8 0.0) (case3.12 0.0) (case3.13 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.14 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33) (not (case3.17 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.18 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33) (not (case3.19 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.20 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33) (not (or (absurd3.14 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33) (absurd3.14 x2 x3 x0 x1 x15 x20 x23 x24 x26 x31 x30 x33) (absurd3.18 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33) (absurd3.18 x3 x2 x1 x0 x15 x20 x24 x23 x26 x31 x30 x33))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.21 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33) (not (or (absurd3.20 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33) (absurd3.20 x1 x0 x3 x2 x15 x20 x24 x23 x26 x30 x31 x33))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d20 d23 d24 d26 d30 d31 d33 step0 step1 step2 (not step3) (not (or (absurd3.0 x0 x1 x2 x3 x15 x23 x24 x26) (absurd3.4 x0 x1 x2 x3 x15 x23 x24 x26) (absurd3.0 x0 x2 x1 x3 x20 x30 x31 x33) (absurd3.4 x0 x2 x1 x3 x20 x30 x31 x33) (absurd3.21 x0 x1 x2 x3 x15 x20 x23 x24 x26 x30 x31 x33) (absurd3.21 x0 x2 x1 x3 x20 x15 x30 x31 x33 x23 x24 x26))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'average_flow/average_multiplicative_region.bound.smt2', sha256 7a5dd8ec23600242
