; qifproof-script version 3
; unequal_base_rates_exclude_separation_or_sufficiency: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0,0]
(declare-const x1 Real) ; P[0,0,1]
(declare-const x2 Real) ; P[0,1,0]
(declare-const x3 Real) ; P[0,1,1]
(declare-const x4 Real) ; P[1,0,0]
(declare-const x5 Real) ; P[1,0,1]
(declare-const x6 Real) ; P[1,1,0]
(declare-const x7 Real) ; P[1,1,1]
(define-fun t26 () Real (+ (+ x0 x1) (+ x2 x3)))
(define-fun t29 () Real (+ (+ x4 x5) (+ x6 x7)))
(define-fun t49 () Real (+ (+ x0 x1) (+ x4 x5)))
(define-fun t59 () Real (+ (+ x2 x3) (+ x6 x7)))
(define-fun t85 () Bool (and (and (and (= (* x0 t49) (* (+ x0 x4) (+ x0 x1))) (= (* x1 t49) (* (+ x1 x5) (+ x0 x1)))) (and (= (* x2 t59) (* (+ x2 x6) (+ x2 x3))) (= (* x3 t59) (* (+ x3 x7) (+ x2 x3))))) (and (and (= (* x4 t49) (* (+ x0 x4) (+ x4 x5))) (= (* x5 t49) (* (+ x1 x5) (+ x4 x5)))) (and (= (* x6 t59) (* (+ x2 x6) (+ x6 x7))) (= (* x7 t59) (* (+ x3 x7) (+ x6 x7)))))))
(define-fun t88 () Real (+ (+ x0 x2) (+ x4 x6)))
(define-fun t94 () Real (+ (+ x1 x3) (+ x5 x7)))
(define-fun t122 () Bool (and (and (and (= (* x0 t88) (* (+ x0 x4) (+ x0 x2))) (= (* x1 t94) (* (+ x1 x5) (+ x1 x3)))) (and (= (* x2 t88) (* (+ x2 x6) (+ x0 x2))) (= (* x3 t94) (* (+ x3 x7) (+ x1 x3))))) (and (and (= (* x4 t88) (* (+ x0 x4) (+ x4 x6))) (= (* x5 t94) (* (+ x1 x5) (+ x5 x7)))) (and (= (* x6 t88) (* (+ x2 x6) (+ x4 x6))) (= (* x7 t94) (* (+ x3 x7) (+ x5 x7)))))))
(define-fun step0 () Bool (and (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) (= (+ t26 t29) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (< 0.0 x0) (< 0.0 x1)) (and (< 0.0 x2) (< 0.0 x3))) (and (and (< 0.0 x4) (< 0.0 x5)) (and (< 0.0 x6) (< 0.0 x7))))) ; assume
(define-fun step2 () Bool (or (not (and t85 t122)) (and (and (= (+ x0 x1) (* t49 t26)) (= (+ x2 x3) (* t59 t26))) (and (= (+ x4 x5) (* t49 t29)) (= (+ x6 x7) (* t59 t29)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))
(define-fun p1 () Real (- (* x0 x5) (* x1 x4)))
(define-fun p2 () Real (- (* x1 x4) (* x0 x5)))
(define-fun p3 () Real (- (* x2 x7) (* x3 x6)))
(define-fun p4 () Real (- (* x3 x6) (* x2 x7)))
(define-fun p5 () Real (- (* x0 x6) (* x2 x4)))
(define-fun p6 () Real (- (* x1 x7) (* x3 x5)))
(define-fun p7 () Real (- (* x2 x4) (* x0 x6)))
(define-fun p8 () Real (- (* x3 x5) (* x1 x7)))
(define-fun p9 () Real (- (+ x0 x1) (* x0 x0) (* 2.0 x0 x1) (* x0 x2) (* x0 x3) (* x0 x4) (* x0 x5) (* x1 x1) (* x1 x2) (* x1 x3) (* x1 x4) (* x1 x5) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5)))
(define-fun p10 () Real (- (+ x2 x3) (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x2) (* 2.0 x2 x3) (* x2 x6) (* x2 x7) (* x3 x3) (* x3 x6) (* x3 x7)))
(define-fun p11 () Real (- (+ x4 x5) (* x0 x4) (* x0 x5) (* x0 x6) (* x0 x7) (* x1 x4) (* x1 x5) (* x1 x6) (* x1 x7) (* x4 x4) (* 2.0 x4 x5) (* x4 x6) (* x4 x7) (* x5 x5) (* x5 x6) (* x5 x7)))
(define-fun p12 () Real (- (+ x6 x7) (* x2 x4) (* x2 x5) (* x2 x6) (* x2 x7) (* x3 x4) (* x3 x5) (* x3 x6) (* x3 x7) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7) (* x6 x6) (* 2.0 x6 x7) (* x7 x7)))
(define-fun p13 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7))
(define-fun p14 () Real (- (+ (* x0 x0) (* 2.0 x0 x1) (* x0 x2) (* x0 x3) (* x0 x4) (* x0 x5) (* x1 x1) (* x1 x2) (* x1 x3) (* x1 x4) (* x1 x5) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5)) x0 x1))
(define-fun p15 () Real (- (+ (* x0 x4) (* x0 x5) (* x0 x6) (* x0 x7) (* x1 x4) (* x1 x5) (* x1 x6) (* x1 x7) (* x4 x4) (* 2.0 x4 x5) (* x4 x6) (* x4 x7) (* x5 x5) (* x5 x6) (* x5 x7)) x4 x5))
(define-fun p16 () Real (- (+ (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x2) (* 2.0 x2 x3) (* x2 x6) (* x2 x7) (* x3 x3) (* x3 x6) (* x3 x7)) x2 x3))
(define-fun p17 () Real (- (+ (* x2 x4) (* x2 x5) (* x2 x6) (* x2 x7) (* x3 x4) (* x3 x5) (* x3 x6) (* x3 x7) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7) (* x6 x6) (* 2.0 x6 x7) (* x7 x7)) x6 x7))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (< (- 0.0 x0) zero) (< (- 0.0 x1) zero)) (and (< (- 0.0 x2) zero) (< (- 0.0 x3) zero))) (and (and (< (- 0.0 x4) zero) (< (- 0.0 x5) zero)) (and (< (- 0.0 x6) zero) (< (- 0.0 x7) zero)))) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (and (and (< (- 0.0 x0 x4) zero) (< (- 0.0 x1 x5) zero)) (and (< (- 0.0 x2 x6) zero) (< (- 0.0 x3 x7) zero)))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero))))) (or (not (and (and (and (= p5 zero) (= p6 zero)) (and (= p7 zero) (= p8 zero))) (and (and (= p7 zero) (= p8 zero)) (and (= p5 zero) (= p6 zero))))) (and (and (and (= p9 zero) (= p10 zero)) (and (= p11 zero) (= p12 zero))) true))))) (not (and (and (< (- 0.0 x0 x4) zero) (< (- 0.0 x1 x5) zero)) (and (< (- 0.0 x2 x6) zero) (< (- 0.0 x3 x7) zero)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (< (- 0.0 x0) zero) (< (- 0.0 x1) zero)) (and (< (- 0.0 x2) zero) (< (- 0.0 x3) zero))) (and (and (< (- 0.0 x4) zero) (< (- 0.0 x5) zero)) (and (< (- 0.0 x6) zero) (< (- 0.0 x7) zero)))) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (and (and (< (- 0.0 x0 x4) zero) (< (- 0.0 x1 x5) zero)) (and (< (- 0.0 x2 x6) zero) (< (- 0.0 x3 x7) zero)))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero))))) (or (not (and (and (and (= p5 zero) (= p6 zero)) (and (= p7 zero) (= p8 zero))) (and (and (= p7 zero) (= p8 zero)) (and (= p5 zero) (= p6 zero))))) (and (and (and (= p9 zero) (= p10 zero)) (and (= p11 zero) (= p12 zero))) true))))) (and (and (< (- 0.0 x0 x4) zero) (< (- 0.0 x1 x5) zero)) (and (< (- 0.0 x2 x6) zero) (< (- 0.0 x3 x7) zero))) (not (or (not (and (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero)))) (and (and (and (= p5 zero) (= p6 zero)) (and (= p7 zero) (= p8 zero))) (and (and (= p7 zero) (= p8 zero)) (and (= p5 zero) (= p6 zero)))))) (and (and (= p9 zero) (= p10 zero)) (and (= p11 zero) (= p12 zero))))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'subgroup_fairness/unequal_base_rates_exclude_separation_or_sufficiency.smt2', sha256 15bd3583fedb1876
