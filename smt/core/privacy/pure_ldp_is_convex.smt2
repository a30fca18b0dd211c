; qifproof-script version 3
; pure_ldp_is_convex: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; c[0,0]
(declare-const x1 Real) ; c[0,1]
(declare-const x2 Real) ; c[1,0]
(declare-const x3 Real) ; c[1,1]
(declare-const x4 Real) ; d[0,0]
(declare-const x5 Real) ; d[0,1]
(declare-const x6 Real) ; d[1,0]
(declare-const x7 Real) ; d[1,1]
(declare-const x8 Real) ; t
(declare-const x9 Real) ; k
(define-fun t76 () Real (+ 1.0 (- x8)))
(define-fun t79 () Real (+ (* x8 x0) (* t76 x4)))
(define-fun t84 () Real (+ (* x8 x2) (* t76 x6)))
(define-fun t92 () Real (+ (* x8 x1) (* t76 x5)))
(define-fun t97 () Real (+ (* x8 x3) (* t76 x7)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step3 () Bool (<= 1.0 x9)) ; domain
(define-fun step4 () Bool (and (and (<= x0 (* x9 x2)) (<= x2 (* x9 x0))) (and (<= x1 (* x9 x3)) (<= x3 (* x9 x1))))) ; assume
(define-fun step5 () Bool (and (and (<= x4 (* x9 x6)) (<= x6 (* x9 x4))) (and (<= x5 (* x9 x7)) (<= x7 (* x9 x5))))) ; assume
(define-fun step6 () Bool (and (and (<= t79 (* x9 t84)) (<= t84 (* x9 t79))) (and (<= t92 (* x9 t97)) (<= t97 (* x9 t92))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- x0 (* x0 x9)))
(define-fun p5 () Real (- x0 (* x2 x9)))
(define-fun p6 () Real (- x2 (* x0 x9)))
(define-fun p7 () Real (- x2 (* x2 x9)))
(define-fun p8 () Real (- x1 (* x1 x9)))
(define-fun p9 () Real (- x1 (* x3 x9)))
(define-fun p10 () Real (- x3 (* x1 x9)))
(define-fun p11 () Real (- x3 (* x3 x9)))
(define-fun p12 () Real (- x4 (* x4 x9)))
(define-fun p13 () Real (- x4 (* x6 x9)))
(define-fun p14 () Real (- x6 (* x4 x9)))
(define-fun p15 () Real (- x6 (* x6 x9)))
(define-fun p16 () Real (- x5 (* x5 x9)))
(define-fun p17 () Real (- x5 (* x7 x9)))
(define-fun p18 () Real (- x7 (* x5 x9)))
(define-fun p19 () Real (- x7 (* x7 x9)))
(define-fun p20 () Real (- (+ (* x0 x8) x4 (* x4 x8 x9)) (* x0 x8 x9) (* x4 x8) (* x4 x9)))
(define-fun p21 () Real (- (+ (* x0 x8) x4 (* x6 x8 x9)) (* x2 x8 x9) (* x4 x8) (* x6 x9)))
(define-fun p22 () Real (- (+ (* x2 x8) (* x4 x8 x9) x6) (* x0 x8 x9) (* x4 x9) (* x6 x8)))
(define-fun p23 () Real (- (+ (* x2 x8) x6 (* x6 x8 x9)) (* x2 x8 x9) (* x6 x8) (* x6 x9)))
(define-fun p24 () Real (- (+ (* x1 x8) x5 (* x5 x8 x9)) (* x1 x8 x9) (* x5 x8) (* x5 x9)))
(define-fun p25 () Real (- (+ (* x1 x8) x5 (* x7 x8 x9)) (* x3 x8 x9) (* x5 x8) (* x7 x9)))
(define-fun p26 () Real (- (+ (* x3 x8) (* x5 x8 x9) x7) (* x1 x8 x9) (* x5 x9) (* x7 x8)))
(define-fun p27 () Real (- (+ (* x3 x8) x7 (* x7 x8 x9)) (* x3 x8 x9) (* x7 x8) (* x7 x9)))
(define-fun p28 () Real (- (* x0 x9) x0))
(define-fun p29 () Real (- (* x0 x9) x2))
(define-fun p30 () Real (- (* x1 x9) x1))
(define-fun p31 () Real (- (* x1 x9) x3))
(define-fun p32 () Real (- (* x2 x9) x0))
(define-fun p33 () Real (- (* x2 x9) x2))
(define-fun p34 () Real (- (* x3 x9) x1))
(define-fun p35 () Real (- (* x3 x9) x3))
(define-fun p36 () Real (- (* x4 x9) x4))
(define-fun p37 () Real (- (* x4 x9) x6))
(define-fun p38 () Real (- (* x5 x9) x5))
(define-fun p39 () Real (- (* x5 x9) x7))
(define-fun p40 () Real (- (* x6 x9) x4))
(define-fun p41 () Real (- (* x6 x9) x6))
(define-fun p42 () Real (- (* x7 x9) x5))
(define-fun p43 () Real (- (* x7 x9) x7))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (<= (- 1.0 x9) zero) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (and (and (and (or (= 1.0 1.0) (<= p12 zero)) (or (= 0.0 1.0) (<= p13 zero))) (and (or (= 0.0 1.0) (<= p14 zero)) (or (= 1.0 1.0) (<= p15 zero)))) (and (and (or (= 1.0 1.0) (<= p16 zero)) (or (= 0.0 1.0) (<= p17 zero))) (and (or (= 0.0 1.0) (<= p18 zero)) (or (= 1.0 1.0) (<= p19 zero))))) (not (and (and (and (or (= 1.0 1.0) (<= p20 zero)) (or (= 0.0 1.0) (<= p21 zero))) (and (or (= 0.0 1.0) (<= p22 zero)) (or (= 1.0 1.0) (<= p23 zero)))) (and (and (or (= 1.0 1.0) (<= p24 zero)) (or (= 0.0 1.0) (<= p25 zero))) (and (or (= 0.0 1.0) (<= p26 zero)) (or (= 1.0 1.0) (<= p27 zero)))))) (times x0 (- x9 1.0)) (times x1 (- x9 1.0)) (times x2 (- x9 1.0)) (times x3 (- x9 1.0)) (times x4 (- x9 1.0)) (times x5 (- x9 1.0)) (times x6 (- x9 1.0)) (times x7 (- x9 1.0)) (times x8 p28) (times x8 p29) (times x8 p30) (times x8 p31) (times x8 p32) (times x8 p33) (times x8 p34) (times x8 p35) (times (- 1.0 x8) p36) (times (- 1.0 x8) p37) (times (- 1.0 x8) p38) (times (- 1.0 x8) p39) (times (- 1.0 x8) p40) (times (- 1.0 x8) p41) (times (- 1.0 x8) p42) (times (- 1.0 x8) p43))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/pure_ldp_is_convex.smt2', sha256 1991e523a540b12a
