; qifproof-script version 3
; hockey_stick_bounds_total_variation: every answer is unsat
; The claim is about every size. This is it at n = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; k
(define-fun t22 () Real (+ x0 (- x2)))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 t22) (>= x24 (- t22)) (or (= x24 t22) (= x24 (- t22)))))
(define-fun t26 () Real (+ x1 (- x3)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t26) (>= x28 (- t26)) (or (= x28 t26) (= x28 (- t26)))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= 2.0 0.0) (= x31 0.0) (= (* x31 2.0) (+ x24 x28))))
(define-fun t39 () Real (+ x0 (- (* x4 x2))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t39) (>= x40 0.0) (or (= x40 t39) (= x40 0.0))))
(define-fun t43 () Real (+ x1 (- (* x4 x3))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t43) (>= x44 0.0) (or (= x44 t43) (= x44 0.0))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (<= 1.0 x4)) ; domain
(define-fun step3 () Bool (and (<= (+ 1.0 (- (* x4 (+ 1.0 (- x31))))) (+ x40 x44)) (<= (+ x40 x44) x31))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x49 Real)
(declare-const x50 Real)
(declare-const x51 Real)
(define-fun p2 () Real (- x0 (* x2 x4)))
(declare-const x52 Real)
(define-fun p3 () Real (- x1 (* x3 x4)))
(define-fun p4 () Real (- (+ 1.0 (* (/ 1.0 2.0) x4 x49) (* (/ 1.0 2.0) x4 x50)) x4 x51 x52))
(define-fun p5 () Real (- (+ x51 x52) (* (/ 1.0 2.0) x49) (* (/ 1.0 2.0) x50)))
(define-fun p6 () Real (- (+ (* x2 x4) x51) x0))
(define-fun p7 () Real (- (+ (* x3 x4) x52) x1))
(define-fun p8 () Real (- (+ x0 x49) x2))
(define-fun p9 () Real (- 0.0 (* (/ 1.0 2.0) x4)))
(define-fun p10 () Real (- (+ x2 x49) x0))
(define-fun p11 () Real (- (+ x1 x50) x3))
(define-fun p12 () Real (- (+ x3 x50) x1))
(define-fun p13 () Real (* (/ 1.0 2.0) x4))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x49 (- x2 x0)) (>= x49 (- x0 x2)) (or (= x49 (- x2 x0)) (= x49 (- x0 x2)))) (and (>= x50 (- x3 x1)) (>= x50 (- x1 x3)) (or (= x50 (- x3 x1)) (= x50 (- x1 x3)))) (and (>= x51 0.0) (>= x51 p2) (or (= x51 0.0) (= x51 p2))) (and (>= x52 0.0) (>= x52 p3) (or (= x52 0.0) (= x52 p3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (<= (- 1.0 x4) zero) (not (and (<= p4 zero) (<= p5 zero))) (times x0 (- x4 1.0)) (times x1 (- x4 1.0)) (vanishes p8 p9) (vanishes p10 p9) (vanishes p11 p9) (vanishes p12 p9) (vanishes (- 1.0 x2 x3) p13) (vanishes (- 1.0 x0 x1) p13) (times x2 (- x4 1.0)) (times x3 (- x4 1.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/hockey_stick_bounds_total_variation.smt2', sha256 7e7eceaad88dc1ba
