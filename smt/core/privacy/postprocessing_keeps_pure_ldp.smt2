; qifproof-script version 3
; postprocessing_keeps_pure_ldp: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; processing[0,0]
(declare-const x5 Real) ; processing[0,1]
(declare-const x6 Real) ; processing[1,0]
(declare-const x7 Real) ; processing[1,1]
(declare-const x8 Real) ; k
(define-fun t57 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t62 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t70 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t75 () Real (+ (* x2 x5) (* x3 x7)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (<= 1.0 x8)) ; domain
(define-fun step3 () Bool (and (and (<= x0 (* x8 x2)) (<= x2 (* x8 x0))) (and (<= x1 (* x8 x3)) (<= x3 (* x8 x1))))) ; assume
(define-fun step4 () Bool (and (and (<= t57 (* x8 t62)) (<= t62 (* x8 t57))) (and (<= t70 (* x8 t75)) (<= t75 (* x8 t70))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- x0 (* x0 x8)))
(define-fun p5 () Real (- x0 (* x2 x8)))
(define-fun p6 () Real (- x2 (* x0 x8)))
(define-fun p7 () Real (- x2 (* x2 x8)))
(define-fun p8 () Real (- x1 (* x1 x8)))
(define-fun p9 () Real (- x1 (* x3 x8)))
(define-fun p10 () Real (- x3 (* x1 x8)))
(define-fun p11 () Real (- x3 (* x3 x8)))
(define-fun p12 () Real (- (+ (* x0 x4) (* x1 x6)) (* x0 x4 x8) (* x1 x6 x8)))
(define-fun p13 () Real (- (+ (* x0 x4) (* x1 x6)) (* x2 x4 x8) (* x3 x6 x8)))
(define-fun p14 () Real (- (+ (* x2 x4) (* x3 x6)) (* x0 x4 x8) (* x1 x6 x8)))
(define-fun p15 () Real (- (+ (* x2 x4) (* x3 x6)) (* x2 x4 x8) (* x3 x6 x8)))
(define-fun p16 () Real (- (+ (* x0 x5) (* x1 x7)) (* x0 x5 x8) (* x1 x7 x8)))
(define-fun p17 () Real (- (+ (* x0 x5) (* x1 x7)) (* x2 x5 x8) (* x3 x7 x8)))
(define-fun p18 () Real (- (+ (* x2 x5) (* x3 x7)) (* x0 x5 x8) (* x1 x7 x8)))
(define-fun p19 () Real (- (+ (* x2 x5) (* x3 x7)) (* x2 x5 x8) (* x3 x7 x8)))
(define-fun p20 () Real (- (* x0 x8) x0))
(define-fun p21 () Real (- (* x0 x8) x2))
(define-fun p22 () Real (- (* x2 x8) x0))
(define-fun p23 () Real (- (* x2 x8) x2))
(define-fun p24 () Real (- (* x1 x8) x1))
(define-fun p25 () Real (- (* x1 x8) x3))
(define-fun p26 () Real (- (* x3 x8) x1))
(define-fun p27 () Real (- (* x3 x8) x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (not (and (and (and (or (= 1.0 1.0) (<= p12 zero)) (or (= 0.0 1.0) (<= p13 zero))) (and (or (= 0.0 1.0) (<= p14 zero)) (or (= 1.0 1.0) (<= p15 zero)))) (and (and (or (= 1.0 1.0) (<= p16 zero)) (or (= 0.0 1.0) (<= p17 zero))) (and (or (= 0.0 1.0) (<= p18 zero)) (or (= 1.0 1.0) (<= p19 zero)))))) (times x0 (- x8 1.0)) (times x1 (- x8 1.0)) (times x2 (- x8 1.0)) (times x3 (- x8 1.0)) (times x4 p20) (times x4 p21) (times x4 p22) (times x4 p23) (times x5 p20) (times x5 p21) (times x5 p22) (times x5 p23) (times x6 p24) (times x6 p25) (times x6 p26) (times x6 p27) (times x7 p24) (times x7 p25) (times x7 p26) (times x7 p27))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/postprocessing_keeps_pure_ldp.smt2', sha256 87d5df0a72c49d4e
