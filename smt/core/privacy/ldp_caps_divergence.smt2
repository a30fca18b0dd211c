; qifproof-script version 3
; ldp_caps_divergence: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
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
(define-fun t56 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t60 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t65 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t69 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x77 Real)
(define-fun d77 () Bool true)
(declare-const x79 Real)
(define-fun d79 () Bool true)
(declare-const x82 Real)
(define-fun d82 () Bool true)
(declare-const x84 Real)
(define-fun d84 () Bool true)
(define-fun t91 () Real (+ x8 (- 1.0)))
(declare-const x92 Real)
(define-fun d92 () Bool (ite (= (+ x8 1.0) 0.0) (= x92 0.0) (= (* x92 (+ x8 1.0)) t91)))
(declare-const x93 Real)
(define-fun d93 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (<= 1.0 x8)) ; domain
(define-fun step4 () Bool (and (and (<= x4 (* x8 x6)) (<= x6 (* x8 x4))) (and (<= x5 (* x8 x7)) (<= x7 (* x8 x5))))) ; assume
(define-fun step5 () Bool (and (or (= t56 0.0) (< 0.0 t60)) (or (= t65 0.0) (< 0.0 t69)))) ; division
(define-fun step6 () Bool (not (= (+ x8 1.0) 0.0))) ; division
(define-fun step7 () Bool (< 0.0 x8)) ; division
(define-fun step8 () Bool (<= (+ (+ (* t56 x77) (* t65 x79)) (- (+ (* t56 x82) (* t65 x84)))) (* x92 x93))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- x4 (* x4 x8)))
(define-fun p5 () Real (- x4 (* x6 x8)))
(define-fun p6 () Real (- x6 (* x4 x8)))
(define-fun p7 () Real (- x6 (* x6 x8)))
(define-fun p8 () Real (- x5 (* x5 x8)))
(define-fun p9 () Real (- x5 (* x7 x8)))
(define-fun p10 () Real (- x7 (* x5 x8)))
(define-fun p11 () Real (- x7 (* x7 x8)))
(define-fun p12 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun p13 () Real (- 0.0 (* x2 x4) (* x3 x6)))
(define-fun p14 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun p15 () Real (- 0.0 (* x2 x5) (* x3 x7)))
(define-fun p16 () Real (- (+ (* x0 x4) (* x1 x6)) (* x2 x4 x8) (* x3 x6 x8)))
(define-fun p17 () Real (- (+ (* x0 x5) (* x1 x7)) (* x2 x5 x8) (* x3 x7 x8)))
(define-fun p18 () Real (- (* x4 x8) x4))
(define-fun p19 () Real (- (* x5 x8) x5))
(define-fun p20 () Real (- (* x4 x8) x6))
(define-fun p21 () Real (- (* x5 x8) x7))
(define-fun p22 () Real (- (* x6 x8) x4))
(define-fun p23 () Real (- (* x7 x8) x5))
(define-fun p24 () Real (- (* x6 x8) x6))
(define-fun p25 () Real (- (* x7 x8) x7))
(define-fun p26 () Real (- 0.0 (* x0 x4)))
(define-fun p27 () Real (- 0.0 (* x0 x5)))
(define-fun p28 () Real (- 0.0 (* x1 x6)))
(define-fun p29 () Real (- 0.0 (* x1 x7)))
(define-fun p30 () Real (- (+ (* x2 x4) (* x3 x6)) (* x0 x4 x8) (* x1 x6 x8)))
(define-fun p31 () Real (- (+ (* x2 x5) (* x3 x7)) (* x0 x5 x8) (* x1 x7 x8)))
(define-fun p32 () Real (- 0.0 (* x2 x4)))
(define-fun p33 () Real (- 0.0 (* x2 x5)))
(define-fun p34 () Real (- 0.0 (* x3 x6)))
(define-fun p35 () Real (- 0.0 (* x3 x7)))
(define-fun p36 () Real (- 0.0 (* x0 x4) (* x1 x6)))
(define-fun p37 () Real (- 0.0 (* x0 x5) (* x1 x7)))
(define-fun p38 () Real (- (+ (* x0 x4) (* x0 x5) (* x1 x6) (* x1 x7)) 1.0))
(define-fun p39 () Real (- (+ (* x2 x4) (* x2 x5) (* x3 x6) (* x3 x7)) 1.0))
(declare-const x96 Real)
(declare-const x97 Real)
(declare-const x98 Real)
(define-fun p40 () Real (+ (* x2 x4) (* x3 x6)))
(declare-const x99 Real)
(define-fun p41 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x100 Real)
(declare-const x101 Real)
(define-fun p42 () Real (- (+ (* x0 x4 x96) (* x0 x5 x97) (* x1 x6 x96) (* x1 x7 x97) (* x100 x101)) (* x0 x4 x98) (* x0 x5 x99) (* x1 x6 x98) (* x1 x7 x99) (* x8 x100 x101)))
(define-fun p43 () Real (- (+ (* x8 x100) x100) 1.0))
(define-fun p44 () Real (+ (* x8 x100) x100))
(define-fun p45 () Real (- (+ (* x0 x4 x98) (* x0 x5 x99) (* x1 x6 x98) (* x1 x7 x99) (* x8 x100 x101)) (* x0 x4 x96) (* x0 x5 x97) (* x1 x6 x96) (* x1 x7 x97) (* x100 x101)))
(define-fun p46 () Real (- 0.0 (* x8 x101)))
(define-fun p47 () Real (- 0.0 (* 2.0 x101)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (and (or (= p12 zero) (< p13 zero)) (or (= p14 zero) (< p15 zero))) (not (= (+ 1.0 x8) zero)) (< (- 0.0 x8) zero) (not (and (<= p16 zero) (<= p17 zero))) (times x4 (- x8 1.0)) (times x5 (- x8 1.0)) (times x6 (- x8 1.0)) (times x7 (- x8 1.0)) (times x2 x0) (times (* x2 x0) p18) (times (* x2 x0) p19) (times x2 x1) (times (* x2 x1) p20) (times (* x2 x1) p21) (times x3 x0) (times (* x3 x0) p22) (times (* x3 x0) p23) (times x3 x1) (times (* x3 x1) p24) (times (* x3 x1) p25) (vanishes (- 1.0 x0 x1) (* x2 x4 x8)) (vanishes (- 1.0 x0 x1) (* x2 x5 x8)) (vanishes (- 1.0 x0 x1) (* x3 x6 x8)) (vanishes (- 1.0 x0 x1) (* x3 x7 x8)) (vanishes (- 1.0 x2 x3) p26) (vanishes (- 1.0 x2 x3) p27) (vanishes (- 1.0 x2 x3) p28) (vanishes (- 1.0 x2 x3) p29))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (and (or (= p12 zero) (< p13 zero)) (or (= p14 zero) (< p15 zero))) (not (= (+ 1.0 x8) zero)) (< (- 0.0 x8) zero) (and (<= p16 zero) (<= p17 zero)) (not (and (<= p30 zero) (<= p31 zero))) (times x4 (- x8 1.0)) (times x5 (- x8 1.0)) (times x6 (- x8 1.0)) (times x7 (- x8 1.0)) (times x2 x0) (times (* x2 x0) p18) (times (* x2 x0) p19) (times x2 x1) (times (* x2 x1) p22) (times (* x2 x1) p23) (times x3 x0) (times (* x3 x0) p20) (times (* x3 x0) p21) (times x3 x1) (times (* x3 x1) p24) (times (* x3 x1) p25) (vanishes (- 1.0 x2 x3) (* x0 x4 x8)) (vanishes (- 1.0 x2 x3) (* x0 x5 x8)) (vanishes (- 1.0 x2 x3) (* x1 x6 x8)) (vanishes (- 1.0 x2 x3) (* x1 x7 x8)) (vanishes (- 1.0 x0 x1) p32) (vanishes (- 1.0 x0 x1) p33) (vanishes (- 1.0 x0 x1) p34) (vanishes (- 1.0 x0 x1) p35))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true (ite (= (+ 1.0 x8) 0.0) (= x100 0.0) (= (* x100 (+ 1.0 x8)) 1.0)) (=> (= (+ 1.0 x8) zero) (= (* x100 (+ 1.0 x8)) zero)) true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (and (or (= p12 zero) (< p13 zero)) (or (= p14 zero) (< p15 zero))) (not (= (+ 1.0 x8) zero)) (< (- 0.0 x8) zero) (and (<= p16 zero) (<= p17 zero)) (and (<= p30 zero) (<= p31 zero)) (or (not (and (and (<= p36 zero) (<= p37 zero)) (= p38 zero))) (or (not (and (and (<= p13 zero) (<= p15 zero)) (= p39 zero))) (or (not (<= (- 1.0 x8) zero)) (or (not (and (and (<= p16 zero) (<= p30 zero)) (and (<= p17 zero) (<= p31 zero)))) (and (and (or (= p12 zero) (< p13 zero)) (or (= p14 zero) (< p15 zero))) (and (not (= (+ 1.0 x8) zero)) (and (< (- 0.0 x8) zero) (and (<= p42 zero) true)))))))) (not (<= p42 zero)) (times x0 x4) (times x0 x5) (times x1 x6) (times x1 x7) (vanishes (- 1.0 x4 x5) (- 0.0 x0)) (vanishes (- 1.0 x6 x7) (- 0.0 x1)) (vanishes (- 1.0 x4 x5) x0) (vanishes (- 1.0 x6 x7) x1) (times x2 x4) (times x2 x5) (times x3 x6) (times x3 x7) (vanishes (- 1.0 x4 x5) (- 0.0 x2)) (vanishes (- 1.0 x6 x7) (- 0.0 x3)) (vanishes (- 1.0 x4 x5) x2) (vanishes (- 1.0 x6 x7) x3) (times (+ 1.0 x8) p42) (vanishes p43 (* x8 x101)) (vanishes p44 (* x8 x101)) (vanishes (+ 1.0 x8) (- 0.0 x101)) (vanishes p43 (- 0.0 x101)) (vanishes p44 (- 0.0 x101)) (times x8 p45) (vanishes p43 p46) (vanishes p44 p46) (vanishes (+ 1.0 x8) x101) (vanishes p43 x101) (vanishes p44 x101))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_divergence.smt2', sha256 0525784f77493434
