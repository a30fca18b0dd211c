; qifproof-script version 3
; ldp_caps_the_hockey_stick_between_outputs: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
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
(declare-const x4 Real) ; channel[0,0]
(declare-const x5 Real) ; channel[0,1]
(declare-const x6 Real) ; channel[1,0]
(declare-const x7 Real) ; channel[1,1]
(declare-const x8 Real) ; k
(declare-const x9 Real) ; delta
(define-fun t44 () Real (- (* x8 x4)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 (+ x4 t44)) (>= x46 0.0) (or (= x46 (+ x4 t44)) (= x46 0.0))))
(define-fun t48 () Real (- (* x8 x5)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 (+ x5 t48)) (>= x50 0.0) (or (= x50 (+ x5 t48)) (= x50 0.0))))
(define-fun t55 () Real (- (* x8 x6)))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 (+ x4 t55)) (>= x57 0.0) (or (= x57 (+ x4 t55)) (= x57 0.0))))
(define-fun t59 () Real (- (* x8 x7)))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 (+ x5 t59)) (>= x61 0.0) (or (= x61 (+ x5 t59)) (= x61 0.0))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 (+ x6 t44)) (>= x65 0.0) (or (= x65 (+ x6 t44)) (= x65 0.0))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 (+ x7 t48)) (>= x67 0.0) (or (= x67 (+ x7 t48)) (= x67 0.0))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 (+ x6 t55)) (>= x71 0.0) (or (= x71 (+ x6 t55)) (= x71 0.0))))
(declare-const x73 Real)
(define-fun d73 () Bool (and (>= x73 (+ x7 t59)) (>= x73 0.0) (or (= x73 (+ x7 t59)) (= x73 0.0))))
(define-fun t85 () Real (+ (+ (* x0 x4) (* x1 x6)) (- (* x8 (+ (* x2 x4) (* x3 x6))))))
(declare-const x86 Real)
(define-fun d86 () Bool (and (>= x86 t85) (>= x86 0.0) (or (= x86 t85) (= x86 0.0))))
(define-fun t95 () Real (+ (+ (* x0 x5) (* x1 x7)) (- (* x8 (+ (* x2 x5) (* x3 x7))))))
(declare-const x96 Real)
(define-fun d96 () Bool (and (>= x96 t95) (>= x96 0.0) (or (= x96 t95) (= x96 0.0))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (<= 1.0 x8)) ; domain
(define-fun step4 () Bool (and (<= 0.0 x9) (<= x9 1.0))) ; domain
(define-fun step5 () Bool (and (<= (+ x57 x61) x9) (<= (+ x65 x67) x9))) ; assume
(define-fun step6 () Bool (<= (+ x86 x96) x9)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x99 Real)
(define-fun p4 () Real (- x4 (* x4 x8)))
(declare-const x100 Real)
(define-fun p5 () Real (- x5 (* x5 x8)))
(define-fun p6 () Real (- (+ x99 x100) x9))
(declare-const x101 Real)
(define-fun p7 () Real (- x4 (* x6 x8)))
(declare-const x102 Real)
(define-fun p8 () Real (- x5 (* x7 x8)))
(define-fun p9 () Real (- (+ x101 x102) x9))
(declare-const x103 Real)
(define-fun p10 () Real (- x6 (* x4 x8)))
(declare-const x104 Real)
(define-fun p11 () Real (- x7 (* x5 x8)))
(define-fun p12 () Real (- (+ x103 x104) x9))
(declare-const x105 Real)
(define-fun p13 () Real (- x6 (* x6 x8)))
(declare-const x106 Real)
(define-fun p14 () Real (- x7 (* x7 x8)))
(define-fun p15 () Real (- (+ x105 x106) x9))
(declare-const x107 Real)
(define-fun p16 () Real (- (+ (* x0 x4) (* x1 x6)) (* x2 x4 x8) (* x3 x6 x8)))
(declare-const x108 Real)
(define-fun p17 () Real (- (+ (* x0 x5) (* x1 x7)) (* x2 x5 x8) (* x3 x7 x8)))
(define-fun p18 () Real (- (+ x107 x108) x9))
(define-fun p19 () Real (- (+ (* x4 x8) x99) x4))
(define-fun p20 () Real (- (+ (* x5 x8) x100) x5))
(define-fun p21 () Real (- (+ (* x6 x8) x105) x6))
(define-fun p22 () Real (- (+ (* x7 x8) x106) x7))
(define-fun p23 () Real (- x9 x101 x102))
(define-fun p24 () Real (- x9 x103 x104))
(define-fun p25 () Real (- x9 x105 x106))
(define-fun p26 () Real (- (+ (* x4 x8) x103) x6))
(define-fun p27 () Real (- (+ (* x5 x8) x104) x7))
(define-fun p28 () Real (- (+ (* x6 x8) x101) x4))
(define-fun p29 () Real (- (+ (* x7 x8) x102) x5))
(define-fun p30 () Real (- (+ (* x2 x4 x8) (* x3 x6 x8) x107) (* x0 x4) (* x1 x6)))
(define-fun p31 () Real (- (+ (* x2 x5 x8) (* x3 x7 x8) x108) (* x0 x5) (* x1 x7)))
(define-fun p32 () Real (- 0.0 (* x0 x4)))
(define-fun p33 () Real (- 0.0 (* x0 x5)))
(define-fun p34 () Real (- 0.0 (* x1 x6)))
(define-fun p35 () Real (- 0.0 (* x1 x7)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x99 0.0) (>= x99 p4) (or (= x99 0.0) (= x99 p4))) (and (>= x100 0.0) (>= x100 p5) (or (= x100 0.0) (= x100 p5))) (and (>= x101 0.0) (>= x101 p7) (or (= x101 0.0) (= x101 p7))) (and (>= x102 0.0) (>= x102 p8) (or (= x102 0.0) (= x102 p8))) (and (>= x103 0.0) (>= x103 p10) (or (= x103 0.0) (= x103 p10))) (and (>= x104 0.0) (>= x104 p11) (or (= x104 0.0) (= x104 p11))) (and (>= x105 0.0) (>= x105 p13) (or (= x105 0.0) (= x105 p13))) (and (>= x106 0.0) (>= x106 p14) (or (= x106 0.0) (= x106 p14))) (and (>= x107 0.0) (>= x107 p16) (or (= x107 0.0) (= x107 p16))) (and (>= x108 0.0) (>= x108 p17) (or (= x108 0.0) (= x108 p17))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (and (<= (- 0.0 x9) zero) (<= (- x9 1.0) zero)) (and (and (or (= 1.0 1.0) (<= p6 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p12 zero)) (or (= 1.0 1.0) (<= p15 zero)))) (not (<= p18 zero)) (times x4 (- x8 1.0)) (times x5 (- x8 1.0)) (times x6 (- x8 1.0)) (times x7 (- x8 1.0)) (times x0 x2) (times (* x0 x2) (- x9 x99 x100)) (times x0 x3) (times (* x0 x3) p23) (times x1 x2) (times (* x1 x2) p24) (times x1 x3) (times (* x1 x3) p25) (times (* x0 x2) x99) (times (* x0 x2) x100) (times (* x0 x3) x101) (times (* x0 x3) x102) (times (* x1 x2) x103) (times (* x1 x2) x104) (times (* x1 x3) x105) (times (* x1 x3) x106) (times x2 x0) (times (* x2 x0) p19) (times (* x2 x0) p20) (times x2 x1) (times (* x2 x1) p26) (times (* x2 x1) p27) (times x3 x0) (times (* x3 x0) p28) (times (* x3 x0) p29) (times x3 x1) (times (* x3 x1) p21) (times (* x3 x1) p22) (vanishes (- 1.0 x0 x1) (* x2 x4 x8)) (vanishes (- 1.0 x0 x1) (* x2 x5 x8)) (vanishes (- 1.0 x0 x1) (* x3 x6 x8)) (vanishes (- 1.0 x0 x1) (* x3 x7 x8)) (vanishes (- 1.0 x2 x3) p32) (vanishes (- 1.0 x2 x3) p33) (vanishes (- 1.0 x2 x3) p34) (vanishes (- 1.0 x2 x3) p35) (vanishes (- 1.0 x0 x1) (* x2 x9)) (vanishes (- 1.0 x0 x1) (* x3 x9)) (vanishes (- 1.0 x2 x3) x9))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_the_hockey_stick_between_outputs.smt2', sha256 9a1906b2d5b5e9b9
