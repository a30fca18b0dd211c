; qifproof-script version 3
; data_processing_for_divergence: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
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
(define-fun t46 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t50 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t55 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t59 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x68 Real)
(define-fun d68 () Bool true)
(declare-const x70 Real)
(define-fun d70 () Bool true)
(declare-const x73 Real)
(define-fun d73 () Bool true)
(declare-const x75 Real)
(define-fun d75 () Bool true)
(declare-const x81 Real)
(define-fun d81 () Bool true)
(declare-const x83 Real)
(define-fun d83 () Bool true)
(declare-const x86 Real)
(define-fun d86 () Bool true)
(declare-const x88 Real)
(define-fun d88 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step4 () Bool (and (or (= t46 0.0) (< 0.0 t50)) (or (= t55 0.0) (< 0.0 t59)))) ; division
(define-fun step5 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step6 () Bool (<= (+ (+ (* t46 x68) (* t55 x70)) (- (+ (* t46 x73) (* t55 x75)))) (+ (+ (* x0 x81) (* x1 x83)) (- (+ (* x0 x86) (* x1 x88)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun p5 () Real (- 0.0 (* x2 x4) (* x3 x6)))
(define-fun p6 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun p7 () Real (- 0.0 (* x2 x5) (* x3 x7)))
(define-fun p8 () Real (- 0.0 (* x0 x4)))
(declare-const x94 Real)
(define-fun p9 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun p10 () Real (- 0.0 (* x0 x2 x4 x4 x94) (* x1 x2 x4 x6 x94)))
(define-fun p11 () Real (- 0.0 (* x0 x4) (* x1 x6)))
(define-fun p12 () Real (- (+ (* x0 x0 x2 x4 x4) (* x0 x1 x2 x4 x6)) (* x0 x0 x2 x2 x4 x4 x4 x94) (* x0 x0 x2 x3 x4 x4 x6 x94) (* x0 x1 x2 x2 x4 x4 x6 x94) (* x0 x1 x2 x3 x4 x6 x6 x94)))
(define-fun p13 () Real (- 0.0 (* x1 x6)))
(define-fun p14 () Real (- 0.0 (* x0 x3 x4 x6 x94) (* x1 x3 x6 x6 x94)))
(define-fun p15 () Real (- (+ (* x0 x1 x3 x4 x6) (* x1 x1 x3 x6 x6)) (* x0 x1 x2 x3 x4 x4 x6 x94) (* x0 x1 x3 x3 x4 x6 x6 x94) (* x1 x1 x2 x3 x4 x6 x6 x94) (* x1 x1 x3 x3 x6 x6 x6 x94)))
(define-fun p16 () Real (- 0.0 (* x0 x5)))
(declare-const x95 Real)
(define-fun p17 () Real (+ (* x2 x5) (* x3 x7)))
(define-fun p18 () Real (- 0.0 (* x0 x2 x5 x5 x95) (* x1 x2 x5 x7 x95)))
(define-fun p19 () Real (- 0.0 (* x0 x5) (* x1 x7)))
(define-fun p20 () Real (- (+ (* x0 x0 x2 x5 x5) (* x0 x1 x2 x5 x7)) (* x0 x0 x2 x2 x5 x5 x5 x95) (* x0 x0 x2 x3 x5 x5 x7 x95) (* x0 x1 x2 x2 x5 x5 x7 x95) (* x0 x1 x2 x3 x5 x7 x7 x95)))
(define-fun p21 () Real (- 0.0 (* x1 x7)))
(define-fun p22 () Real (- 0.0 (* x0 x3 x5 x7 x95) (* x1 x3 x7 x7 x95)))
(define-fun p23 () Real (- (+ (* x0 x1 x3 x5 x7) (* x1 x1 x3 x7 x7)) (* x0 x1 x2 x3 x5 x5 x7 x95) (* x0 x1 x3 x3 x5 x7 x7 x95) (* x1 x1 x2 x3 x5 x7 x7 x95) (* x1 x1 x3 x3 x7 x7 x7 x95)))
(define-fun p24 () Real (- (+ (* x2 x4 x94) (* x3 x6 x94)) 1.0))
(define-fun p25 () Real (+ (* x2 x4 x94) (* x3 x6 x94)))
(define-fun p26 () Real (- (+ (* x2 x5 x95) (* x3 x7 x95)) 1.0))
(define-fun p27 () Real (+ (* x2 x5 x95) (* x3 x7 x95)))
(define-fun p28 () Real (- 0.0 (* x2 x4)))
(define-fun p29 () Real (- 0.0 (* x3 x6)))
(define-fun p30 () Real (- 0.0 (* x2 x5)))
(define-fun p31 () Real (- 0.0 (* x3 x7)))
(define-fun p32 () Real (* x0 x0 x2 x4 x4))
(define-fun p33 () Real (* x0 x1 x3 x4 x6))
(define-fun p34 () Real (* x0 x1 x2 x4 x6))
(define-fun p35 () Real (* x1 x1 x3 x6 x6))
(define-fun p36 () Real (* x0 x0 x2 x5 x5))
(define-fun p37 () Real (* x0 x1 x3 x5 x7))
(define-fun p38 () Real (* x0 x1 x2 x5 x7))
(define-fun p39 () Real (* x1 x1 x3 x7 x7))
(define-fun p40 () Real (- 0.0 (* x0 x0 x4)))
(define-fun p41 () Real (- 0.0 (* x0 x1 x6)))
(define-fun p42 () Real (- 0.0 (* x0 x0 x5)))
(define-fun p43 () Real (- 0.0 (* x0 x1 x7)))
(define-fun p44 () Real (- 0.0 (* x0 x1 x4)))
(define-fun p45 () Real (- 0.0 (* x1 x1 x6)))
(define-fun p46 () Real (- 0.0 (* x0 x1 x5)))
(define-fun p47 () Real (- 0.0 (* x1 x1 x7)))
(declare-const x96 Real)
(declare-const x97 Real)
(declare-const x98 Real)
(declare-const x99 Real)
(declare-const x100 Real)
(declare-const x101 Real)
(declare-const x102 Real)
(declare-const x103 Real)
(define-fun p48 () Real (- (+ (* x0 x4) (* x0 x4 x98) (* x0 x4 x100) (* x0 x5) (* x0 x5 x98) (* x0 x5 x101) (* x1 x6) (* x1 x6 x99) (* x1 x6 x100) (* x1 x7) (* x1 x7 x99) (* x1 x7 x101)) (* x0 x2 x4 x4 x94) (* x0 x2 x5 x5 x95) (* x0 x3 x4 x6 x94) (* x0 x3 x5 x7 x95) (* x0 x4 x96) (* x0 x4 x102) (* x0 x5 x96) (* x0 x5 x103) (* x1 x2 x4 x6 x94) (* x1 x2 x5 x7 x95) (* x1 x3 x6 x6 x94) (* x1 x3 x7 x7 x95) (* x1 x6 x97) (* x1 x6 x102) (* x1 x7 x97) (* x1 x7 x103)))
(define-fun p49 () Real (- (+ (* x0 x2 x4 x4 x94) (* x0 x2 x5 x5 x95) (* x0 x3 x4 x6 x94) (* x0 x3 x5 x7 x95) (* x1 x2 x4 x6 x94) (* x1 x2 x5 x7 x95) (* x1 x3 x6 x6 x94) (* x1 x3 x7 x7 x95)) (* x0 x4) (* x0 x5) (* x1 x6) (* x1 x7)))
(define-fun p50 () Real (- (+ (* x0 x4 x100) (* x0 x5 x101) (* x0 x98) (* x1 x6 x100) (* x1 x7 x101) (* x1 x99)) (* x0 x4 x102) (* x0 x5 x103) (* x0 x96) (* x1 x6 x102) (* x1 x7 x103) (* x1 x97)))
(define-fun p51 () Real (- 0.0 (* x0 x98)))
(define-fun p52 () Real (- 0.0 (* x1 x99)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= p9 0.0) (= x94 0.0) (= (* x94 p9) 1.0)) (=> (= p9 zero) (= (* x94 p9) zero)) (ite (= p17 0.0) (= x95 0.0) (= (* x95 p17) 1.0)) (=> (= p17 zero) (= (* x95 p17) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= p4 zero) (< p5 zero)) (or (= p6 zero) (< p7 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (not (and (and (and (<= p8 zero) (<= p10 zero) (or (<= (* x0 x4) zero) (< (- 0.0 x0) zero)) (or (<= (* x0 x4) zero) (< (- 0.0 x2) zero)) (or (<= (* x0 x4) zero) (< p11 zero)) (or (<= (* x0 x4) zero) (< p5 zero)) (or (<= (* x0 x4) zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x2) zero)) (not (< p11 zero)) (not (< p5 zero)) (<= p12 zero))) (and (<= p13 zero) (<= p14 zero) (or (<= (* x1 x6) zero) (< (- 0.0 x1) zero)) (or (<= (* x1 x6) zero) (< (- 0.0 x3) zero)) (or (<= (* x1 x6) zero) (< p11 zero)) (or (<= (* x1 x6) zero) (< p5 zero)) (or (<= (* x1 x6) zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x3) zero)) (not (< p11 zero)) (not (< p5 zero)) (<= p15 zero)))) (and (and (<= p16 zero) (<= p18 zero) (or (<= (* x0 x5) zero) (< (- 0.0 x0) zero)) (or (<= (* x0 x5) zero) (< (- 0.0 x2) zero)) (or (<= (* x0 x5) zero) (< p19 zero)) (or (<= (* x0 x5) zero) (< p7 zero)) (or (<= (* x0 x5) zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x2) zero)) (not (< p19 zero)) (not (< p7 zero)) (<= p20 zero))) (and (<= p21 zero) (<= p22 zero) (or (<= (* x1 x7) zero) (< (- 0.0 x1) zero)) (or (<= (* x1 x7) zero) (< (- 0.0 x3) zero)) (or (<= (* x1 x7) zero) (< p19 zero)) (or (<= (* x1 x7) zero) (< p7 zero)) (or (<= (* x1 x7) zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x3) zero)) (not (< p19 zero)) (not (< p7 zero)) (<= p23 zero)))))) (times x2 x4) (times x2 x5) (times x3 x6) (times x3 x7) (squared p9 x94) (squared p17 x95) (vanishes p24 (- 0.0 x94)) (vanishes p25 (- 0.0 x94)) (vanishes p26 (- 0.0 x95)) (vanishes p27 (- 0.0 x95)) (times x0 x4) (times x0 x5) (times x1 x6) (times x1 x7) (times (* x2 x4) x94) (times (* x2 x4 x94) x0) (times (* x2 x4 x94 x0) x4) (times (* x2 x4 x94) x1) (times (* x2 x4 x94 x1) x6) (times (* x2 x5) x95) (times (* x2 x5 x95) x0) (times (* x2 x5 x95 x0) x5) (times (* x2 x5 x95) x1) (times (* x2 x5 x95 x1) x7) (times (* x3 x6) x94) (times (* x3 x6 x94) x0) (times (* x3 x6 x94 x0) x4) (times (* x3 x6 x94) x1) (times (* x3 x6 x94 x1) x6) (times (* x3 x7) x95) (times (* x3 x7 x95) x0) (times (* x3 x7 x95 x0) x5) (times (* x3 x7 x95) x1) (times (* x3 x7 x95 x1) x7) (times x4 (- 0.0 x0)) (times x5 (- 0.0 x0)) (times x6 (- 0.0 x1)) (times x7 (- 0.0 x1)) (times (* x0 x4) (- 0.0 x2)) (times (* x0 x5) (- 0.0 x2)) (times (* x1 x6) (- 0.0 x3)) (times (* x1 x7) (- 0.0 x3)) (vanishes (* x2 x4) x0) (vanishes (* x2 x5) x0) (vanishes (* x3 x6) x1) (vanishes (* x3 x7) x1) (times (* x0 x4) x2) (times (* x0 x5) x2) (times (* x1 x6) x3) (times (* x1 x7) x3) (vanishes (* x2 x4) (- 0.0 x0)) (vanishes (* x2 x5) (- 0.0 x0)) (vanishes (* x3 x6) (- 0.0 x1)) (vanishes (* x3 x7) (- 0.0 x1)) (times x0 (- 1.0 x4)) (times x0 (- 1.0 x5)) (times x1 (- 1.0 x6)) (times x1 (- 1.0 x7)) (times p8 (- 0.0 x2)) (times p16 (- 0.0 x2)) (times p13 (- 0.0 x3)) (times p21 (- 0.0 x3)) (times p8 x2) (times p16 x2) (times p13 x3) (times p21 x3) (vanishes (- 0.0 x0) (- 0.0 x4)) (vanishes (- 0.0 x0) (- 0.0 x5)) (vanishes (- 0.0 x1) (- 0.0 x6)) (vanishes (- 0.0 x1) (- 0.0 x7)) (vanishes p24 p32) (vanishes p24 p33) (vanishes p24 p34) (vanishes p24 p35) (vanishes p25 p32) (vanishes p25 p33) (vanishes p25 p34) (vanishes p25 p35) (vanishes p26 p36) (vanishes p26 p37) (vanishes p26 p38) (vanishes p26 p39) (vanishes p27 p36) (vanishes p27 p37) (vanishes p27 p38) (vanishes p27 p39) (vanishes (* x2 x4) p40) (vanishes (* x2 x4) p41) (vanishes (* x2 x5) p42) (vanishes (* x2 x5) p43) (vanishes (* x3 x6) p44) (vanishes (* x3 x6) p45) (vanishes (* x3 x7) p46) (vanishes (* x3 x7) p47))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= p9 0.0) (= x94 0.0) (= (* x94 p9) 1.0)) (=> (= p9 zero) (= (* x94 p9) zero)) (ite (= p17 0.0) (= x95 0.0) (= (* x95 p17) 1.0)) (=> (= p17 zero) (= (* x95 p17) zero)) true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= p4 zero) (< p5 zero)) (or (= p6 zero) (< p7 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (<= p48 zero) (not (<= p49 zero)) (times x2 x4) (times x3 x6) (times x2 x5) (times x3 x7) (times (* x0 x4) (- 0.0 x2)) (times (* x0 x5) (- 0.0 x2)) (times (* x1 x6) (- 0.0 x3)) (times (* x1 x7) (- 0.0 x3)) (vanishes (* x2 x4) x0) (vanishes (* x2 x5) x0) (vanishes (* x3 x6) x1) (vanishes (* x3 x7) x1) (times (* x0 x4) x2) (times (* x0 x5) x2) (times (* x1 x6) x3) (times (* x1 x7) x3) (vanishes (* x2 x4) (- 0.0 x0)) (vanishes (* x2 x5) (- 0.0 x0)) (vanishes (* x3 x6) (- 0.0 x1)) (vanishes (* x3 x7) (- 0.0 x1)) (times x0 (- 1.0 x4)) (times x0 (- 1.0 x5)) (times x1 (- 1.0 x6)) (times x1 (- 1.0 x7)) (times p8 (- 0.0 x2)) (times p16 (- 0.0 x2)) (times p13 (- 0.0 x3)) (times p21 (- 0.0 x3)) (times p8 x2) (times p16 x2) (times p13 x3) (times p21 x3) (times x0 x4) (times x0 x5) (times x1 x6) (times x1 x7) (vanishes p24 p8) (vanishes p24 p13) (vanishes p25 p8) (vanishes p25 p13) (vanishes p26 p16) (vanishes p26 p21) (vanishes p27 p16) (vanishes p27 p21))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= p9 0.0) (= x94 0.0) (= (* x94 p9) 1.0)) (=> (= p9 zero) (= (* x94 p9) zero)) (ite (= p17 0.0) (= x95 0.0) (= (* x95 p17) 1.0)) (=> (= p17 zero) (= (* x95 p17) zero)) true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= p4 zero) (< p5 zero)) (or (= p6 zero) (< p7 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (<= p49 zero) (<= p48 zero) (not (<= p50 zero)) (times x2 x4) (times x3 x6) (times x2 x5) (times x3 x7) (times (* x0 x4) (- 0.0 x2)) (times (* x0 x5) (- 0.0 x2)) (times (* x1 x6) (- 0.0 x3)) (times (* x1 x7) (- 0.0 x3)) (vanishes (* x2 x4) x0) (vanishes (* x2 x5) x0) (vanishes (* x3 x6) x1) (vanishes (* x3 x7) x1) (times (* x0 x4) x2) (times (* x0 x5) x2) (times (* x1 x6) x3) (times (* x1 x7) x3) (vanishes (* x2 x4) (- 0.0 x0)) (vanishes (* x2 x5) (- 0.0 x0)) (vanishes (* x3 x6) (- 0.0 x1)) (vanishes (* x3 x7) (- 0.0 x1)) (times x0 (- 1.0 x4)) (times x0 (- 1.0 x5)) (times x1 (- 1.0 x6)) (times x1 (- 1.0 x7)) (times p8 (- 0.0 x2)) (times p16 (- 0.0 x2)) (times p13 (- 0.0 x3)) (times p21 (- 0.0 x3)) (times p8 x2) (times p16 x2) (times p13 x3) (times p21 x3) (times x0 x4) (times x0 x5) (times x1 x6) (times x1 x7) (vanishes p24 p8) (vanishes p24 p13) (vanishes p25 p8) (vanishes p25 p13) (vanishes p26 p16) (vanishes p26 p21) (vanishes p27 p16) (vanishes p27 p21) (vanishes (- 1.0 x4 x5) p51) (vanishes (- 1.0 x6 x7) p52) (vanishes (- 1.0 x4 x5) (* x0 x96)) (vanishes (- 1.0 x6 x7) (* x1 x97)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'information/data_processing_for_divergence.smt2', sha256 c2dbbd39ea82a885
