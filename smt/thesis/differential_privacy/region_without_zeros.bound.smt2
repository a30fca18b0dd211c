; qifproof-script version 3
; region_without_zeros[bound]: every answer is unsat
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
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x1) (or (= x28 x0) (= x28 x1))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x2) (>= x29 x3) (or (= x29 x2) (= x29 x3))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= x20 0.0) (= x31 0.0) (= (* x31 x20) (+ x28 x29))))
(define-fun step0 () Bool (and (< 0.0 x0) (< 0.0 x1) (< 0.0 x2) (< 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (and (<= 1.0 x26) (<= 1.0 x31) (< x31 (* x26 (+ 3.0 (- x31)))) (< (* x26 (+ x31 1.0)) (* 3.0 x31)))) ; conclusion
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
; closed directly by: z3
(define-fun absurd3.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x23 Real) (x24 Real) (x26 Real)) Bool (and (or (= x15 0.0) (= (- (* x15 x26) x23 x24) 0.0)) (> x15 0.0) (or (= (- x15 x0 x1) 0.0) (= (- x15 x2 x3) 0.0)) (>= (- x24 x1) 0.0) (>= (- x23 x0) 0.0) (> (- 1.0 x26) 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x2) 0.0)))
(define-fun p3.1 () Real (- (* x15 x26) x23 x24))
(define-fun case3.2 ((o Real)) Bool (and (> x15 o) (>= (- x24 x1) o) (>= (- x23 x0) o) (> (- 1.0 x26) o) (= p3.1 o) (= (- x15 x0 x1) o)))
(define-fun case3.3 ((o Real)) Bool (and (> x15 o) (> (- 1.0 x26) o) (>= (- x24 x3) o) (>= (- x23 x2) o) (= p3.1 o) (= (- x15 x2 x3) o)))
(define-fun absurd3.4 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x28 Real) (x29 Real) (x31 Real)) Bool (and (>= (- x24 x3) 0.0) (> x20 0.0) (>= (- x24 x1) 0.0) (>= (- x23 x2) 0.0) (>= (- x23 x0) 0.0) (>= (- x20 x0 x2) 0.0) (>= (- (+ (* x26 x31) x31) (* 3.0 x26)) 0.0) (> x15 0.0) (= (- (* x15 x26) x23 x24) 0.0) (= (- (* x20 x31) x28 x29) 0.0) (> x3 0.0) (>= (- x20 x1 x3) 0.0) (> x2 0.0) (> x1 0.0) (> x0 0.0) (= (- x15 x0 x1) 0.0) (= (- x28 x0) 0.0) (= (- x29 x2) 0.0)))
(define-fun p3.5 () Real (- (+ (* x26 x31) x31) (* 3.0 x26)))
(define-fun p3.6 () Real (- (* x20 x31) x28 x29))
(define-fun case3.7 ((o Real)) Bool (and (>= (- x24 x3) o) (> x20 o) (>= (- x24 x1) o) (>= (- x23 x2) o) (>= (- x23 x0) o) (>= (- x20 x0 x2) o) (>= p3.5 o) (> x15 o) (= p3.1 o) (= p3.6 o) (> x3 o) (>= (- x20 x1 x3) o) (> x2 o) (> x1 o) (> x0 o) (= (- x15 x0 x1) o) (= (- x28 x0) o) (= (- x29 x2) o)))
(define-fun absurd3.8 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x28 Real) (x29 Real) (x31 Real)) Bool (and (>= (- x24 x1) 0.0) (> x20 0.0) (>= (- x23 x2) 0.0) (>= (- x20 x1 x3) 0.0) (>= (- x24 x3) 0.0) (>= (- x20 x0 x2) 0.0) (>= (- (+ (* x26 x31) x31) (* 3.0 x26)) 0.0) (> x15 0.0) (= (- (* x15 x26) x23 x24) 0.0) (= (- (* x20 x31) x28 x29) 0.0) (> x3 0.0) (>= (- x23 x0) 0.0) (> x2 0.0) (> x1 0.0) (> x0 0.0) (= (- x15 x0 x1) 0.0) (= (- x28 x1) 0.0) (= (- x29 x2) 0.0)))
(define-fun case3.9 ((o Real)) Bool (and (>= (- x24 x1) o) (> x20 o) (>= (- x23 x2) o) (>= (- x20 x1 x3) o) (>= (- x24 x3) o) (>= (- x20 x0 x2) o) (>= p3.5 o) (> x15 o) (= p3.1 o) (= p3.6 o) (> x3 o) (>= (- x23 x0) o) (> x2 o) (> x1 o) (> x0 o) (= (- x15 x0 x1) o) (= (- x28 x1) o) (= (- x29 x2) o)))
(define-fun absurd3.10 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x28 Real) (x29 Real) (x31 Real)) Bool (and (or (= (- x28 x0) 0.0) (= (- x28 x1) 0.0)) (or (= (- x15 x0 x1) 0.0) (= (- x15 x2 x3) 0.0)) (>= (- x24 x3) 0.0) (> x20 0.0) (>= (- x24 x1) 0.0) (>= (- x23 x2) 0.0) (>= (- x23 x0) 0.0) (>= (- x20 x0 x2) 0.0) (>= (- (+ (* x26 x31) x31) (* 3.0 x26)) 0.0) (> x15 0.0) (= (- (* x15 x26) x23 x24) 0.0) (= (- (* x20 x31) x28 x29) 0.0) (> x3 0.0) (>= (- x20 x1 x3) 0.0) (> x2 0.0) (> x1 0.0) (> x0 0.0) (= (- x29 x2) 0.0)))
(define-fun absurd3.11 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x23 Real) (x24 Real) (x26 Real) (x28 Real) (x29 Real) (x31 Real)) Bool (and (or (= x15 0.0) (= (- (* x15 x26) x23 x24) 0.0)) (> x15 0.0) (or (= x20 0.0) (= (- (* x20 x31) x28 x29) 0.0)) (>= (- x20 x1 x3) 0.0) (> x3 0.0) (> x1 0.0) (or (= (- x29 x2) 0.0) (= (- x29 x3) 0.0)) (or (= (- x28 x0) 0.0) (= (- x28 x1) 0.0)) (or (= (- x15 x0 x1) 0.0) (= (- x15 x2 x3) 0.0)) (>= (- x24 x3) 0.0) (>= (- x24 x1) 0.0) (>= (- x23 x2) 0.0) (>= (- x23 x0) 0.0) (>= (- x20 x0 x2) 0.0) (>= (- (+ (* x26 x31) x31) (* 3.0 x26)) 0.0) (> x2 0.0) (> x0 0.0)))
(push 1) (assert (and pinned (or (and (case3.2 zero) (times x15 (- 1.0 x26))) (and (case3.3 zero) (times x15 (- 1.0 x26))) (and (case3.7 zero) (times (- x24 x3) x20) (times x20 (- x24 x1)) (times x20 (- x23 x2)) (times x20 (- x23 x0)) (times (- x24 x3) (- x20 x0 x2)) (times (- x23 x2) (- x20 x0 x2)) (times x20 p3.5) (times (* x20 p3.5) x15) (times x3 (- x20 x1 x3)) (times (- x20 x0 x2) x3) (times x3 x3) (times (- x20 x1 x3) x2) (times (- x20 x0 x2) x2) (times (- x20 x0 x2) x1) (times x3 x1) (times (- x20 x1 x3) x0) (times (- x20 x0 x2) x0) (vanishes p3.1 (- (* 6.0 x20) (* 2.0 x20 x31))) (vanishes p3.6 (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))) (vanishes (- x15 x0 x1) (- 0.0 (* 2.0 x0) (* 2.0 x2))) (vanishes (- x28 x0) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))) (vanishes (- x29 x2) (- 0.0 (* 2.0 x15) (* 2.0 x23) (* 2.0 x24))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case3.9 zero) (times (- x24 x1) x20) (times x20 (- x23 x2)) (times (- x20 x1 x3) (- x24 x3)) (times (- x23 x2) (- x20 x1 x3)) (times (- x24 x3) (- x20 x0 x2)) (times (- x23 x2) (- x20 x0 x2)) (times x20 p3.5) (times (* x20 p3.5) x15) (times (- x24 x1) x3) (times x3 (- x23 x0)) (times (- x20 x1 x3) x3) (times x3 x3) (times (- x20 x1 x3) x2) (times (- x20 x0 x2) x2) (times (- x20 x1 x3) x1) (times x3 x1) (times (- x24 x1) x0) (times (- x23 x2) x0) (vanishes p3.1 (- (* 3.0 x20) (* x20 x31))) (vanishes p3.6 (- 0.0 x15 x23 x24)) (vanishes (- x15 x0 x1) (- 0.0 x1 x2)) (vanishes (- x28 x1) (- 0.0 x15 x23 x24)) (vanishes (- x29 x2) (- 0.0 x15 x23 x24))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.0 x0 x1 x2 x3 x15 x23 x24 x26) (not (or (case3.2 0.0) (case3.3 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.4 x0 x1 x2 x3 x15 x20 x23 x24 x26 x28 x29 x31) (not (case3.7 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.8 x0 x1 x2 x3 x15 x20 x23 x24 x26 x28 x29 x31) (not (case3.9 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.10 x0 x1 x2 x3 x15 x20 x23 x24 x26 x28 x29 x31) (not (or (absurd3.4 x0 x1 x2 x3 x15 x20 x23 x24 x26 x28 x29 x31) (absurd3.4 x2 x3 x0 x1 x15 x20 x23 x24 x26 x29 x28 x31) (absurd3.8 x0 x1 x2 x3 x15 x20 x23 x24 x26 x28 x29 x31) (absurd3.8 x3 x2 x1 x0 x15 x20 x24 x23 x26 x29 x28 x31))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.11 x0 x1 x2 x3 x15 x20 x23 x24 x26 x28 x29 x31) (not (or (absurd3.10 x0 x1 x2 x3 x15 x20 x23 x24 x26 x28 x29 x31) (absurd3.10 x1 x0 x3 x2 x15 x20 x24 x23 x26 x28 x29 x31))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d20 d23 d24 d26 d28 d29 d31 step0 step1 step2 (not step3) (not (or (absurd3.0 x0 x1 x2 x3 x15 x23 x24 x26) (absurd3.0 x0 x2 x1 x3 x20 x28 x29 x31) (absurd3.11 x0 x1 x2 x3 x15 x20 x23 x24 x26 x28 x29 x31) (absurd3.11 x0 x2 x1 x3 x20 x15 x28 x29 x31 x23 x24 x26))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'differential_privacy/region_without_zeros.bound.smt2', sha256 fd89844d8167f650
