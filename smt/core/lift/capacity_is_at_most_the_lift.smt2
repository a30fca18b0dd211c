; qifproof-script version 3
; capacity_is_at_most_the_lift: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 x2) (>= x27 x4) (or (= x27 x2) (= x27 x4))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x3) (>= x28 x5) (or (= x28 x3) (= x28 x5))))
(define-fun t32 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t34 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (* t32 t34) 0.0) (= x36 0.0) (= (* x36 (* t32 t34)) (* x0 x2))))
(define-fun t38 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= (* t32 t38) 0.0) (= x40 0.0) (= (* x40 (* t32 t38)) (* x0 x3))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x36) (>= x41 x40) (or (= x41 x36) (= x41 x40))))
(define-fun t42 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (* t42 t34) 0.0) (= x44 0.0) (= (* x44 (* t42 t34)) (* x1 x4))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= (* t42 t38) 0.0) (= x46 0.0) (= (* x46 (* t42 t38)) (* x1 x5))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 x44) (>= x47 x46) (or (= x47 x44) (= x47 x46))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 x41) (>= x48 x47) (or (= x48 x41) (= x48 x47))))
(define-fun step0 () Bool (and (and (< 0.0 x0) (< 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (<= (+ x27 x28) x48)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(declare-const x50 Real)
(declare-const x51 Real)
(declare-const x52 Real)
(declare-const x53 Real)
(declare-const x54 Real)
(declare-const x55 Real)
(define-fun p3 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x56 Real)
(define-fun p4 () Real (* x0 x2 x54 x55 x56))
(declare-const x57 Real)
(define-fun p5 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun p6 () Real (* x0 x3 x54 x56 x57))
(declare-const x58 Real)
(declare-const x59 Real)
(declare-const x60 Real)
(define-fun p7 () Real (* x1 x4 x55 x59 x60))
(define-fun p8 () Real (* x1 x5 x57 x59 x60))
(define-fun p9 () Real (- (+ x50 x51) x52))
(define-fun p10 () Real (- (+ (* x2 x56) (* x3 x56)) 1.0))
(define-fun p11 () Real (+ (* x2 x56) (* x3 x56)))
(define-fun p12 () Real (- (+ (* x4 x60) (* x5 x60)) 1.0))
(define-fun p13 () Real (+ (* x4 x60) (* x5 x60)))
(define-fun p14 () Real (- (* x0 x54) 1.0))
(define-fun p15 () Real (- (* x1 x59) 1.0))
(define-fun p16 () Real (- 0.0 (* x2 x55)))
(define-fun p17 () Real (- 0.0 (* x3 x57)))
(define-fun p18 () Real (- 0.0 (* x4 x55)))
(define-fun p19 () Real (- 0.0 (* x5 x57)))
(define-fun p20 () Real (- x52 (* x2 x55)))
(define-fun p21 () Real (- x52 (* x4 x55)))
(define-fun p22 () Real (- x52 (* x3 x57)))
(define-fun p23 () Real (- x52 (* x5 x57)))
(define-fun p24 () Real (- (+ (* x0 x2 x55) (* x1 x4 x55)) 1.0))
(define-fun p25 () Real (+ (* x0 x2 x55) (* x1 x4 x55)))
(define-fun p26 () Real (- (+ (* x0 x3 x57) (* x1 x5 x57)) 1.0))
(define-fun p27 () Real (+ (* x0 x3 x57) (* x1 x5 x57)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x50 x2) (>= x50 x4) (or (= x50 x2) (= x50 x4))) (and (>= x51 x3) (>= x51 x5) (or (= x51 x3) (= x51 x5))) (ite (= x0 0.0) (= x54 0.0) (= (* x54 x0) 1.0)) (=> (= x0 zero) (= (* x54 x0) zero)) (ite (= p3 0.0) (= x55 0.0) (= (* x55 p3) 1.0)) (=> (= p3 zero) (= (* x55 p3) zero)) (ite (= (+ x2 x3) 0.0) (= x56 0.0) (= (* x56 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x56 (+ x2 x3)) zero)) (ite (= p5 0.0) (= x57 0.0) (= (* x57 p5) 1.0)) (=> (= p5 zero) (= (* x57 p5) zero)) (and (>= x53 p4) (>= x53 p6) (or (= x53 p4) (= x53 p6))) (ite (= x1 0.0) (= x59 0.0) (= (* x59 x1) 1.0)) (=> (= x1 zero) (= (* x59 x1) zero)) (ite (= (+ x4 x5) 0.0) (= x60 0.0) (= (* x60 (+ x4 x5)) 1.0)) (=> (= (+ x4 x5) zero) (= (* x60 (+ x4 x5)) zero)) (and (>= x58 p7) (>= x58 p8) (or (= x58 p7) (= x58 p8))) (and (>= x52 x53) (>= x52 x58) (or (= x52 x53) (= x52 x58))) (and (and (< (- 0.0 x0) zero) (< (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (not (<= p9 zero)) (vanishes (- 1.0 x2 x3) (- 0.0 x56)) (vanishes (- 1.0 x4 x5) (- 0.0 x60)) (vanishes (- 1.0 x2 x3) x56) (vanishes (- 1.0 x4 x5) x60) (vanishes p14 (* x2 x55 x56)) (vanishes p14 (* x3 x56 x57)) (vanishes (* x0 x54) (* x2 x55 x56)) (vanishes (* x0 x54) (* x3 x56 x57)) (vanishes p15 (* x4 x55 x60)) (vanishes p15 (* x5 x57 x60)) (vanishes (* x1 x59) (* x4 x55 x60)) (vanishes (* x1 x59) (* x5 x57 x60)) (vanishes (- x56 1.0) p16) (vanishes (- x56 1.0) p17) (vanishes (- x60 1.0) p18) (vanishes (- x60 1.0) p19) (vanishes (- x56 1.0) (* x2 x55)) (vanishes (- x56 1.0) (* x3 x57)) (vanishes (- x60 1.0) (* x4 x55)) (vanishes (- x60 1.0) (* x5 x57)) (times x0 x2) (times x0 x3) (times x1 x4) (times x1 x5) (times p3 p20) (times p3 x52) (times p3 p21) (times p5 p22) (times p5 x52) (times p5 p23) (vanishes p24 (- 0.0 x2)) (vanishes p24 (- 0.0 x4)) (vanishes p25 (- 0.0 x2)) (vanishes p25 (- 0.0 x4)) (vanishes p26 (- 0.0 x3)) (vanishes p26 (- 0.0 x5)) (vanishes p27 (- 0.0 x3)) (vanishes p27 (- 0.0 x5)) (vanishes p24 x2) (vanishes p24 x4) (vanishes p25 x2) (vanishes p25 x4) (vanishes p26 x3) (vanishes p26 x5) (vanishes p27 x3) (vanishes p27 x5) (times x2 x0) (times x3 x0) (times x4 x1) (times x5 x1) (vanishes (- 1.0 x2 x3) (* x0 x52)) (vanishes (- 1.0 x4 x5) (* x1 x52)) (vanishes (- 1.0 x0 x1) x52))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/capacity_is_at_most_the_lift.smt2', sha256 46cf1f763b3cb9c5
