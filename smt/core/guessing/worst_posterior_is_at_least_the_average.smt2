; qifproof-script version 3
; worst_posterior_is_at_least_the_average: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, w = 2.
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
(declare-const x4 Real) ; gain[0,0]
(declare-const x5 Real) ; gain[0,1]
(declare-const x6 Real) ; gain[1,0]
(declare-const x7 Real) ; gain[1,1]
(define-fun t25 () Real (+ (* (+ x0 x1) x4) (* (+ x2 x3) x5)))
(define-fun t28 () Real (+ (* (+ x0 x1) x6) (* (+ x2 x3) x7)))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 t25) (>= x29 t28) (or (= x29 t25) (= x29 t28))))
(define-fun t32 () Real (+ (* x0 x4) (* x2 x5)))
(define-fun t35 () Real (+ (* x0 x6) (* x2 x7)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t32) (>= x36 t35) (or (= x36 t32) (= x36 t35))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x0 x2) 0.0) (= x38 x29) (= (* x38 (+ x0 x2)) x36)))
(define-fun t41 () Real (+ (* x1 x4) (* x3 x5)))
(define-fun t44 () Real (+ (* x1 x6) (* x3 x7)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t41) (>= x45 t44) (or (= x45 t41) (= x45 t44))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x1 x3) 0.0) (= x47 x29) (= (* x47 (+ x1 x3)) x45)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 x38) (>= x48 x47) (or (= x48 x38) (= x48 x47))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (<= (+ x36 x45) x48)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x51 Real)
(define-fun p1 () Real (+ (* x0 x4) (* x2 x5)))
(define-fun p2 () Real (+ (* x0 x6) (* x2 x7)))
(declare-const x52 Real)
(define-fun p3 () Real (+ (* x1 x4) (* x3 x5)))
(define-fun p4 () Real (+ (* x1 x6) (* x3 x7)))
(declare-const x53 Real)
(declare-const x54 Real)
(define-fun p5 () Real (+ (* x0 x4) (* x1 x4) (* x2 x5) (* x3 x5)))
(define-fun p6 () Real (+ (* x0 x6) (* x1 x6) (* x2 x7) (* x3 x7)))
(declare-const x55 Real)
(define-fun p7 () Real (+ (* x51 x55) x54))
(define-fun p8 () Real (ite (not (= (+ x0 x2) zero)) (* x51 x55) p7))
(declare-const x56 Real)
(define-fun p9 () Real (+ (* x52 x56) x54))
(define-fun p10 () Real (ite (not (= (+ x1 x3) zero)) (* x52 x56) p9))
(define-fun p11 () Real (- (+ x51 x52) x53))
(define-fun p12 () Real (- x53 (* x51 x55)))
(define-fun p13 () Real (- x53 (* x51 x55) x54))
(define-fun p14 () Real (- x53 (* x52 x56)))
(define-fun p15 () Real (- x53 (* x52 x56) x54))
(define-fun p16 () Real (- (+ (* x0 x55) (* x2 x55)) 1.0))
(define-fun p17 () Real (+ (* x0 x55) (* x2 x55)))
(define-fun p18 () Real (- (+ (* x1 x56) (* x3 x56)) 1.0))
(define-fun p19 () Real (+ (* x1 x56) (* x3 x56)))
(define-fun p20 () Real (- x51 (* x0 x4) (* x2 x5)))
(define-fun p21 () Real (- x51 (* x0 x6) (* x2 x7)))
(define-fun p22 () Real (- x52 (* x1 x4) (* x3 x5)))
(define-fun p23 () Real (- x52 (* x1 x6) (* x3 x7)))
(define-fun p24 () Real (- 1.0 x0 x1 x2 x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x51 p1) (>= x51 p2) (or (= x51 p1) (= x51 p2))) (and (>= x52 p3) (>= x52 p4) (or (= x52 p3) (= x52 p4))) (and (>= x54 p5) (>= x54 p6) (or (= x54 p5) (= x54 p6))) (ite (= (+ x0 x2) 0.0) (= x55 0.0) (= (* x55 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x55 (+ x0 x2)) zero)) (ite (= (+ x1 x3) 0.0) (= x56 0.0) (= (* x56 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x56 (+ x1 x3)) zero)) (and (>= x53 p8) (>= x53 p10) (or (= x53 p8) (= x53 p10))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and true true) (and true true)) (not (<= p11 zero)) (times (+ x0 x2) p12) (times (+ x0 x2) p13) (times (+ x1 x3) p14) (times (+ x1 x3) p15) (vanishes (+ x0 x2) x54) (vanishes (+ x1 x3) x54) (vanishes p16 x51) (vanishes p17 x51) (vanishes p18 x52) (vanishes p19 x52) (vanishes x0 (- 0.0 x4)) (vanishes x0 (- 0.0 x6)) (vanishes x1 (- 0.0 x4)) (vanishes x1 (- 0.0 x6)) (vanishes x2 (- 0.0 x5)) (vanishes x2 (- 0.0 x7)) (vanishes x3 (- 0.0 x5)) (vanishes x3 (- 0.0 x7)) (vanishes p24 x53))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'vulnerability/worst_posterior_is_at_least_the_average.smt2', sha256 7e39c14ee3d27f11
