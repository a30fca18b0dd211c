; qifproof-script version 3
; chi_squared_is_zero_iff_equal: every answer is unsat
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
(define-fun t37 () Bool (= (+ x31 x35) 0.0))
(define-fun t40 () Bool (and (= x0 x2) (= x1 x3)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; division
(define-fun step4 () Bool (and (or (not t37) t40) (or (not t40) t37))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x46 Real)
(declare-const x47 Real)
(declare-const x48 Real)
(declare-const x49 Real)
(define-fun p2 () Real (- (+ (* 2.0 x0 x2 x48) (* 2.0 x1 x3 x49) (* x46 x46) (* 2.0 x46 x47) (* x47 x47)) (* x0 x0 x48) (* x1 x1 x49) (* x2 x2 x48) (* x3 x3 x49)))
(define-fun p3 () Real (- (+ (* x0 x0 x48) (* x1 x1 x49) (* x2 x2 x48) (* x3 x3 x49)) (* 2.0 x0 x2 x48) (* 2.0 x1 x3 x49)))
(define-fun p4 () Real (+ (* (/ 1.0 2.0) x46) (* (/ 1.0 2.0) x47)))
(define-fun p5 () Real (- (+ (* 2.0 x0 x2 x48) (* 2.0 x1 x3 x49)) (* x0 x0 x48) (* x1 x1 x49) (* x2 x2 x48) (* x3 x3 x49)))
(define-fun p6 () Real (- 0.0 (* (/ 1.0 2.0) x46) (* (/ 1.0 2.0) x47)))
(define-fun p7 () Real (- 0.0 (* x0 x48)))
(define-fun p8 () Real (- 0.0 (* x1 x49)))
(define-fun p9 () Real (- (* x2 x48) 1.0))
(define-fun p10 () Real (- (* x3 x49) 1.0))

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
(push 1) (assert (and pinned (and (>= x46 (- x2 x0)) (>= x46 (- x0 x2)) (or (= x46 (- x2 x0)) (= x46 (- x0 x2)))) (and (>= x47 (- x3 x1)) (>= x47 (- x1 x3)) (or (= x47 (- x3 x1)) (= x47 (- x1 x3)))) (ite (= x2 0.0) (= x48 0.0) (= (* x48 x2) 1.0)) (=> (= x2 zero) (= (* x48 x2) zero)) (ite (= x3 0.0) (= x49 0.0) (= (* x49 x3) 1.0)) (=> (= x3 zero) (= (* x49 x3) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (<= p2 zero) true))))) (not (or (not (= p3 zero)) (= p4 zero))) (times (+ x46 x47) p4))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x46 (- x2 x0)) (>= x46 (- x0 x2)) (or (= x46 (- x2 x0)) (= x46 (- x0 x2)))) (and (>= x47 (- x3 x1)) (>= x47 (- x1 x3)) (or (= x47 (- x3 x1)) (= x47 (- x1 x3)))) (ite (= x2 0.0) (= x48 0.0) (= (* x48 x2) 1.0)) (=> (= x2 zero) (= (* x48 x2) zero)) (ite (= x3 0.0) (= x49 0.0) (= (* x49 x3) 1.0)) (=> (= x3 zero) (= (* x49 x3) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (<= p2 zero) true))))) (or (not (= p3 zero)) (= p4 zero)) (not (and (or (not (= p3 zero)) (and (= (- x0 x2) zero) (= (- x1 x3) zero))) (or (not (and (= (- x0 x2) zero) (= (- x1 x3) zero))) (= p3 zero)))) (vanishes (- x2 x0) p7) (vanishes (- x3 x1) p8) (vanishes p9 x2) (vanishes (* x2 x48) x2) (vanishes p10 x3) (vanishes (* x3 x49) x3) (vanishes p9 (- 0.0 x0)) (vanishes (* x2 x48) (- 0.0 x0)) (vanishes p10 (- 0.0 x1)) (vanishes (* x3 x49) (- 0.0 x1)) (vanishes (- x2 x0) (* x0 x48)) (vanishes (- x3 x1) (* x1 x49)) (vanishes p9 (- 0.0 x2)) (vanishes (* x2 x48) (- 0.0 x2)) (vanishes p10 (- 0.0 x3)) (vanishes (* x3 x49) (- 0.0 x3)) (vanishes p9 x0) (vanishes (* x2 x48) x0) (vanishes p10 x1) (vanishes (* x3 x49) x1))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/chi_squared_is_zero_iff_equal.smt2', sha256 8ce8276dfe84caa6
