; qifproof-script version 3
; imperfect_scores_need_equal_base_rates: every answer is unsat
; The claim is about every size. This is it at n = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(declare-const x4 Real) ; negative
(declare-const x5 Real) ; positive
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (and (= x1 (+ (* x4 x0) (* x5 x1))) (= x3 (+ (* x4 x2) (* x5 x3))))) ; assume
(define-fun step3 () Bool (not (and (= x4 0.0) (= x5 1.0)))) ; assume
(define-fun step4 () Bool (and (and (= x0 (* (+ x0 x2) (+ x0 x1))) (= x1 (* (+ x1 x3) (+ x0 x1)))) (and (= x2 (* (+ x0 x2) (+ x2 x3))) (= x3 (* (+ x1 x3) (+ x2 x3)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p1 () Real (- x1 (* x0 x4) (* x1 x5)))
(define-fun p2 () Real (- x3 (* x2 x4) (* x3 x5)))
(define-fun p3 () Real (- (+ x1 x3) (* x0 x4) (* x1 x5) (* x2 x4) (* x3 x5)))
(define-fun p4 () Real (- (+ (* x0 x4) (* x1 x5)) x1))
(define-fun p5 () Real (- (+ (* x2 x4) (* x3 x5)) x3))
(define-fun p6 () Real (- (* x0 x3) (* x1 x2)))
(define-fun p7 () Real (- (* x1 x2) (* x0 x3)))
(define-fun p8 () Real (- x0 (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2)))
(define-fun p9 () Real (- x1 (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3)))
(define-fun p10 () Real (- x2 (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3)))
(define-fun p11 () Real (- x3 (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3)))
(define-fun p12 () Real (- 1.0 x0 x1 x2 x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) true (and (= p1 zero) (= p2 zero)) (not (and (= x4 zero) (= (- x5 1.0) zero))) (not (= p3 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) true (and (= p1 zero) (= p2 zero)) (not (and (= x4 zero) (= (- x5 1.0) zero))) (= p3 zero) (and (or (not true) (or (not (= p1 zero)) (or (not (= p3 zero)) (or (not (not (and (= x4 zero) (= (- x5 1.0) zero)))) (and (= p6 zero) true))))) (or (not true) (or (not (= p2 zero)) (or (not (= p3 zero)) (or (not (not (and (= x4 zero) (= (- x5 1.0) zero)))) (and (= p7 zero) true)))))) (not (and (= p6 zero) (= p7 zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) true (and (= p1 zero) (= p2 zero)) (not (and (= x4 zero) (= (- x5 1.0) zero))) (= p3 zero) (and (or (not true) (or (not (= p1 zero)) (or (not (= p3 zero)) (or (not (not (and (= x4 zero) (= (- x5 1.0) zero)))) (and (= p6 zero) true))))) (or (not true) (or (not (= p2 zero)) (or (not (= p3 zero)) (or (not (not (and (= x4 zero) (= (- x5 1.0) zero)))) (and (= p7 zero) true)))))) (and (= p6 zero) (= p7 zero)) (not (and (and (= p8 zero) (= p9 zero)) (and (= p10 zero) (= p11 zero)))) (vanishes p12 x0) (vanishes p12 x2) (vanishes p12 (- 0.0 x0)) (vanishes p12 (- 0.0 x2)) (vanishes p12 x1) (vanishes p12 x3) (vanishes p12 (- 0.0 x1)) (vanishes p12 (- 0.0 x3)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'subgroup_fairness/imperfect_scores_need_equal_base_rates.smt2', sha256 a8d8617ee1eaf844
