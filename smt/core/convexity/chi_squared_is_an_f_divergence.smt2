; qifproof-script version 3
; chi_squared_is_an_f_divergence: every answer is unsat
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
(define-fun t29 () Real (+ x0 (- x2)))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= x2 0.0) (= x31 0.0) (= (* x31 x2) (* t29 t29))))
(define-fun t33 () Real (+ x1 (- x3)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= x3 0.0) (= x35 0.0) (= (* x35 x3) (* t33 t33))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= x2 0.0) (= x38 0.0) (= (* x38 x2) x0)))
(define-fun t39 () Real (+ x38 (- 1.0)))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= x3 0.0) (= x42 0.0) (= (* x42 x3) x1)))
(define-fun t43 () Real (+ x42 (- 1.0)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; division
(define-fun step4 () Bool (= (+ x31 x35) (+ (* x2 (* t39 t39)) (* x3 (* t43 t43))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x48 Real)
(declare-const x49 Real)
(define-fun p2 () Real (- (+ (* x0 x0 x48) (* x1 x1 x49) (* x2 x2 x48) (* x3 x3 x49)) (* x0 x0 x2 x48 x48) (* x1 x1 x3 x49 x49) x2 x3))
(define-fun p3 () Real (- (* x2 x48) 1.0))
(define-fun p4 () Real (- 0.0 (* x0 x0 x48)))
(define-fun p5 () Real (- (* x3 x49) 1.0))
(define-fun p6 () Real (- 0.0 (* x1 x1 x49)))
(define-fun p7 () Real (- 0.0 (* x0 x0)))
(define-fun p8 () Real (- 0.0 (* x1 x1)))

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
(push 1) (assert (and pinned (ite (= x2 0.0) (= x48 0.0) (= (* x48 x2) 1.0)) (=> (= x2 zero) (= (* x48 x2) zero)) (ite (= x3 0.0) (= x49 0.0) (= (* x49 x3) 1.0)) (=> (= x3 zero) (= (* x49 x3) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (not (= p2 zero)) (vanishes p3 p4) (vanishes (* x2 x48) p4) (vanishes p5 p6) (vanishes (* x3 x49) p6) (vanishes x48 (* x0 x0)) (vanishes x49 (* x1 x1)) (vanishes p3 x2) (vanishes (* x2 x48) x2) (vanishes p5 x3) (vanishes (* x3 x49) x3) (vanishes p3 (* x0 x0 x48)) (vanishes (* x2 x48) (* x0 x0 x48)) (vanishes p5 (* x1 x1 x49)) (vanishes (* x3 x49) (* x1 x1 x49)) (vanishes x48 p7) (vanishes x49 p8) (vanishes p3 (- 0.0 x2)) (vanishes (* x2 x48) (- 0.0 x2)) (vanishes p5 (- 0.0 x3)) (vanishes (* x3 x49) (- 0.0 x3)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'convexity/chi_squared_is_an_f_divergence.smt2', sha256 0907652cecd4ee9d
