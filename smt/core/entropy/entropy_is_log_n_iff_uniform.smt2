; qifproof-script version 3
; entropy_is_log_n_iff_uniform: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x12 Real)
(define-fun d12 () Bool true)
(declare-const x14 Real)
(define-fun d14 () Bool true)
(declare-const x19 Real)
(define-fun d19 () Bool true)
(define-fun t20 () Bool (= (- (+ (* x0 x12) (* x1 x14))) x19))
(define-fun t25 () Bool (and (= (* 2.0 x0) 1.0) (= (* 2.0 x1) 1.0)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 2.0)) ; division
(define-fun step2 () Bool (and (or (not t20) t25) (or (not t25) t20))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(declare-const x31 Real)
(define-fun p1 () Real (- x0 (* 2.0 x0 x31)))
(define-fun p2 () Real (- x1 (* 2.0 x1 x31)))
(define-fun p3 () Real (- (* 2.0 x31) 1.0))
(declare-const x32 Real)
(declare-const x33 Real)
(declare-const x34 Real)
(define-fun p4 () Real (- (+ x0 x1) (* x0 x32) (* x0 x33) (* x1 x32) (* x1 x34) (* 2.0 x31)))
(define-fun p5 () Real (- 0.0 (* 2.0 x0 x0)))
(define-fun p6 () Real (- 0.0 (* 2.0 x1 x1)))
(define-fun p7 () Real (- (+ x0 (* x0 x32) (* x0 x33) x1 (* x1 x32) (* x1 x34)) (* 2.0 x0 x0) (* 2.0 x1 x1)))
(define-fun p8 () Real (- (* 2.0 x31) x0 x1))
(define-fun p9 () Real (- (* 2.0 x0) 1.0))
(define-fun p10 () Real (- (* 2.0 x1) 1.0))
(define-fun p11 () Real (- (+ (* 2.0 x0 x0) (* 2.0 x1 x1)) x0 x1))
(define-fun p12 () Real (- 1.0 (* 2.0 x0)))
(define-fun p13 () Real (- 1.0 (* 2.0 x1)))
(define-fun p14 () Real (- 0.0 (* x0 x33) (* x1 x34) x32))
(define-fun p15 () Real (+ (* x0 x33) (* x1 x34) x32))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= x31 0.0) (= (* x31 2.0) 1.0)) (=> (= 2.0 zero) (= (* x31 2.0) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (< (- 0.0 2.0) zero) (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x31) zero) (or (<= x0 zero) (< (- 0.0 2.0) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 x0) zero)) (<= p1 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x31) zero) (or (<= x1 zero) (< (- 0.0 2.0) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 x1) zero)) (<= p2 zero))))) (vanishes p3 x0) (vanishes p3 x1) (vanishes (* 2.0 x31) x0) (vanishes (* 2.0 x31) x1))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= x31 0.0) (= (* x31 2.0) 1.0)) (=> (= 2.0 zero) (= (* x31 2.0) zero)) true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (< (- 0.0 2.0) zero) (and (<= p4 zero) (or (< p4 zero) (and (= (- x0 x31) zero) (= (- x1 x31) zero)))) (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x31) zero) (or (<= x0 zero) (< (- 0.0 2.0) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 x0) zero)) (<= p1 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x31) zero) (or (<= x1 zero) (< (- 0.0 2.0) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 x1) zero)) (<= p2 zero))))) (vanishes p3 x0) (vanishes p3 x1) (vanishes (* 2.0 x31) x0) (vanishes (* 2.0 x31) x1))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= x31 0.0) (= (* x31 2.0) 1.0)) (=> (= 2.0 zero) (= (* x31 2.0) zero)) true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (< (- 0.0 2.0) zero) (and (<= p4 zero) (or (< p4 zero) (and (= (- x0 x31) zero) (= (- x1 x31) zero)))) (<= p4 zero) (not (and (and (<= (- 0.0 x0) zero) (<= p5 zero) (or (<= x0 zero) (< (- 0.0 2.0) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 x0) zero)) (<= 0.0 zero))) (and (<= (- 0.0 x1) zero) (<= p6 zero) (or (<= x1 zero) (< (- 0.0 2.0) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 x1) zero)) (<= 0.0 zero))))) (times x0 x0) (times x1 x1))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= x31 0.0) (= (* x31 2.0) 1.0)) (=> (= 2.0 zero) (= (* x31 2.0) zero)) true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (< (- 0.0 2.0) zero) (and (<= p4 zero) (or (< p4 zero) (and (= (- x0 x31) zero) (= (- x1 x31) zero)))) (<= p4 zero) (<= p7 zero) (not (and (or (and (<= p8 zero) (not (and (= (- x0 x31) zero) (= (- x1 x31) zero)))) (and (= p9 zero) (= p10 zero))) (or (not (and (= p9 zero) (= p10 zero))) (and (<= p8 zero) (<= p11 zero))))) (vanishes p12 x0) (vanishes p13 x1))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= x31 0.0) (= (* x31 2.0) 1.0)) (=> (= 2.0 zero) (= (* x31 2.0) zero)) true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (< (- 0.0 2.0) zero) (and (or (and (<= p8 zero) (not (and (= (- x0 x31) zero) (= (- x1 x31) zero)))) (and (= p9 zero) (= p10 zero))) (or (not (and (= p9 zero) (= p10 zero))) (and (<= p8 zero) (<= p11 zero)))) (and (<= p4 zero) (or (< p4 zero) (and (= (- x0 x31) zero) (= (- x1 x31) zero)))) (<= p4 zero) (<= p7 zero) (not (and (or (not (= p14 zero)) (and (= p9 zero) (= p10 zero))) (or (not (and (= p9 zero) (= p10 zero))) (= p14 zero)))) (vanishes (- 1.0 x0 x1) x32) (vanishes p12 x0) (vanishes p13 x1) (vanishes (- 1.0 x0 x1) (- 0.0 x32)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'entropy/entropy_is_log_n_iff_uniform.smt2', sha256 b3f1063ec4c97730
