; qifproof-script version 3
; data_processing_for_chi_squared: every answer is unsat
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
(define-fun t37 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t42 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t47 () Real (+ (* x2 x5) (* x3 x7)))
(define-fun t52 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t67 () Real (+ t42 (- t37)))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= t37 0.0) (= x69 0.0) (= (* x69 t37) (* t67 t67))))
(define-fun t71 () Real (+ t52 (- t47)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= t47 0.0) (= x73 0.0) (= (* x73 t47) (* t71 t71))))
(define-fun t76 () Real (+ x0 (- x2)))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= x2 0.0) (= x78 0.0) (= (* x78 x2) (* t76 t76))))
(define-fun t80 () Real (+ x1 (- x3)))
(declare-const x82 Real)
(define-fun d82 () Bool (ite (= x3 0.0) (= x82 0.0) (= (* x82 x3) (* t80 t80))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (< 0.0 x2) (< 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (and (or (not (= t37 0.0)) (= t42 0.0)) (or (not (= t47 0.0)) (= t52 0.0)))) ; division
(define-fun step4 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; division
(define-fun step5 () Bool (<= (+ x69 x73) (+ x78 x82))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun p5 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun p6 () Real (+ (* x2 x5) (* x3 x7)))
(define-fun p7 () Real (+ (* x0 x5) (* x1 x7)))
(declare-const x85 Real)
(declare-const x86 Real)
(declare-const x87 Real)
(declare-const x88 Real)
(define-fun p8 () Real (- (+ (* 2.0 x0 x0 x2 x4 x4 x85 x87) (* 2.0 x0 x0 x2 x5 x5 x85 x88) (* 2.0 x0 x1 x2 x4 x6 x85 x87) (* 2.0 x0 x1 x2 x5 x7 x85 x88) (* 2.0 x0 x1 x3 x4 x6 x86 x87) (* 2.0 x0 x1 x3 x5 x7 x86 x88) (* 2.0 x1 x1 x3 x6 x6 x86 x87) (* 2.0 x1 x1 x3 x7 x7 x86 x88)) (* x0 x0 x2 x4 x4 x4 x87 x87) (* x0 x0 x2 x4 x85 x85) (* x0 x0 x2 x5 x5 x5 x88 x88) (* x0 x0 x2 x5 x85 x85) (* x0 x0 x3 x4 x4 x6 x87 x87) (* x0 x0 x3 x5 x5 x7 x88 x88) (* 2.0 x0 x1 x2 x4 x4 x6 x87 x87) (* 2.0 x0 x1 x2 x5 x5 x7 x88 x88) (* 2.0 x0 x1 x3 x4 x6 x6 x87 x87) (* 2.0 x0 x1 x3 x5 x7 x7 x88 x88) (* x1 x1 x2 x4 x6 x6 x87 x87) (* x1 x1 x2 x5 x7 x7 x88 x88) (* x1 x1 x3 x6 x6 x6 x87 x87) (* x1 x1 x3 x6 x86 x86) (* x1 x1 x3 x7 x7 x7 x88 x88) (* x1 x1 x3 x7 x86 x86)))
(define-fun p9 () Real (- (* x0 x85) (* x0 x4 x87) (* x1 x6 x87)))
(define-fun p10 () Real (- (* x0 x85) (* x0 x5 x88) (* x1 x7 x88)))
(define-fun p11 () Real (- (* x1 x86) (* x0 x4 x87) (* x1 x6 x87)))
(define-fun p12 () Real (- (* x1 x86) (* x0 x5 x88) (* x1 x7 x88)))
(define-fun p13 () Real (- (+ (* x2 x4 x87) (* x3 x6 x87)) 1.0))
(define-fun p14 () Real (- 0.0 (* x0 x0 x4 x4 x87)))
(define-fun p15 () Real (- 0.0 (* x0 x1 x4 x6 x87)))
(define-fun p16 () Real (- 0.0 (* x1 x1 x6 x6 x87)))
(define-fun p17 () Real (+ (* x2 x4 x87) (* x3 x6 x87)))
(define-fun p18 () Real (- (+ (* x2 x5 x88) (* x3 x7 x88)) 1.0))
(define-fun p19 () Real (- 0.0 (* x0 x0 x5 x5 x88)))
(define-fun p20 () Real (- 0.0 (* x0 x1 x5 x7 x88)))
(define-fun p21 () Real (- 0.0 (* x1 x1 x7 x7 x88)))
(define-fun p22 () Real (+ (* x2 x5 x88) (* x3 x7 x88)))
(define-fun p23 () Real (- (* x2 x85) 1.0))
(define-fun p24 () Real (* 2.0 x0 x0 x4 x4 x87))
(define-fun p25 () Real (* 2.0 x0 x0 x5 x5 x88))
(define-fun p26 () Real (* 2.0 x0 x1 x4 x6 x87))
(define-fun p27 () Real (* 2.0 x0 x1 x5 x7 x88))
(define-fun p28 () Real (- (* x3 x86) 1.0))
(define-fun p29 () Real (* 2.0 x1 x1 x6 x6 x87))
(define-fun p30 () Real (* 2.0 x1 x1 x7 x7 x88))
(define-fun p31 () Real (- 0.0 (* 2.0 x0 x0 x4 x4 x87)))
(define-fun p32 () Real (- 0.0 (* 2.0 x0 x0 x5 x5 x88)))
(define-fun p33 () Real (- 0.0 (* 2.0 x0 x1 x4 x6 x87)))
(define-fun p34 () Real (- 0.0 (* 2.0 x0 x1 x5 x7 x88)))
(define-fun p35 () Real (- 0.0 (* 2.0 x1 x1 x6 x6 x87)))
(define-fun p36 () Real (- 0.0 (* 2.0 x1 x1 x7 x7 x88)))
(define-fun p37 () Real (* x0 x0 x2 x85 x85))
(define-fun p38 () Real (* x1 x1 x3 x86 x86))
(define-fun p39 () Real (- 0.0 (* x0 x0 x85)))
(define-fun p40 () Real (- 0.0 (* x1 x1 x86)))
(define-fun p41 () Real (* x0 x0 x4 x4 x87))
(define-fun p42 () Real (* x0 x1 x4 x6 x87))
(define-fun p43 () Real (* x1 x1 x6 x6 x87))
(define-fun p44 () Real (* x0 x0 x5 x5 x88))
(define-fun p45 () Real (* x0 x1 x5 x7 x88))
(define-fun p46 () Real (* x1 x1 x7 x7 x88))
(define-fun p47 () Real (- 0.0 (* x0 x0 x2 x85 x85)))
(define-fun p48 () Real (- 0.0 (* x1 x1 x3 x86 x86)))
(define-fun p49 () Real (- 0.0 (* x0 x0 x4 x4)))
(define-fun p50 () Real (- 0.0 (* x0 x1 x4 x6)))
(define-fun p51 () Real (- 0.0 (* x1 x1 x6 x6)))
(define-fun p52 () Real (- 0.0 (* x0 x0 x5 x5)))
(define-fun p53 () Real (- 0.0 (* x0 x1 x5 x7)))
(define-fun p54 () Real (- 0.0 (* x1 x1 x7 x7)))
(define-fun p55 () Real (- 0.0 (* x0 x0)))
(define-fun p56 () Real (- 0.0 (* x1 x1)))
(define-fun p57 () Real (- (+ (* x0 x0 x4 x4 x87) (* x0 x0 x5 x5 x88) (* 2.0 x0 x1 x4 x6 x87) (* 2.0 x0 x1 x5 x7 x88) (* 2.0 x0 x2 x85) (* x1 x1 x6 x6 x87) (* x1 x1 x7 x7 x88) (* 2.0 x1 x3 x86) (* x2 x2 x4 x4 x87) (* x2 x2 x5 x5 x88) (* 2.0 x2 x3 x4 x6 x87) (* 2.0 x2 x3 x5 x7 x88) (* x3 x3 x6 x6 x87) (* x3 x3 x7 x7 x88)) (* x0 x0 x85) (* 2.0 x0 x2 x4 x4 x87) (* 2.0 x0 x2 x5 x5 x88) (* 2.0 x0 x3 x4 x6 x87) (* 2.0 x0 x3 x5 x7 x88) (* x1 x1 x86) (* 2.0 x1 x2 x4 x6 x87) (* 2.0 x1 x2 x5 x7 x88) (* 2.0 x1 x3 x6 x6 x87) (* 2.0 x1 x3 x7 x7 x88) (* x2 x2 x85) (* x3 x3 x86)))
(define-fun p58 () Real (- 0.0 (* x2 x4)))
(define-fun p59 () Real (- 0.0 (* x3 x6)))
(define-fun p60 () Real (- 0.0 (* x2 x5)))
(define-fun p61 () Real (- 0.0 (* x3 x7)))
(define-fun p62 () Real (- 0.0 (* 2.0 x0)))
(define-fun p63 () Real (- 0.0 (* 2.0 x1)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (< (- 0.0 x2) zero) (< (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= p4 zero)) (= p5 zero)) (or (not (= p6 zero)) (= p7 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (not (and (not (= x2 zero)) (not (= x3 zero)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= x2 0.0) (= x85 0.0) (= (* x85 x2) 1.0)) (=> (= x2 zero) (= (* x85 x2) zero)) (ite (= x3 0.0) (= x86 0.0) (= (* x86 x3) 1.0)) (=> (= x3 zero) (= (* x86 x3) zero)) (ite (= p4 0.0) (= x87 0.0) (= (* x87 p4) 1.0)) (=> (= p4 zero) (= (* x87 p4) zero)) (ite (= p6 0.0) (= x88 0.0) (= (* x88 p6) 1.0)) (=> (= p6 zero) (= (* x88 p6) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (< (- 0.0 x2) zero) (< (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= p4 zero)) (= p5 zero)) (or (not (= p6 zero)) (= p7 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (not (= x2 zero)) (not (= x3 zero))) (not (<= p8 zero)) (times x2 x4) (squared (* x2 x4) p9) (times x2 x5) (squared (* x2 x5) p10) (times x3 x6) (squared (* x3 x6) p11) (times x3 x7) (squared (* x3 x7) p12) (vanishes p13 p14) (vanishes p13 p15) (vanishes p13 p16) (vanishes p17 p14) (vanishes p17 p15) (vanishes p17 p16) (vanishes p18 p19) (vanishes p18 p20) (vanishes p18 p21) (vanishes p22 p19) (vanishes p22 p20) (vanishes p22 p21) (vanishes p23 p24) (vanishes p23 p25) (vanishes p23 p26) (vanishes p23 p27) (vanishes (* x2 x85) p24) (vanishes (* x2 x85) p25) (vanishes (* x2 x85) p26) (vanishes (* x2 x85) p27) (vanishes p28 p26) (vanishes p28 p27) (vanishes p28 p29) (vanishes p28 p30) (vanishes (* x3 x86) p26) (vanishes (* x3 x86) p27) (vanishes (* x3 x86) p29) (vanishes (* x3 x86) p30) (vanishes (- 1.0 x4 x5) p37) (vanishes (- 1.0 x6 x7) p38) (vanishes x87 (* x0 x0 x4 x4)) (vanishes x87 (* x0 x1 x4 x6)) (vanishes x87 (* x1 x1 x6 x6)) (vanishes x88 (* x0 x0 x5 x5)) (vanishes x88 (* x0 x1 x5 x7)) (vanishes x88 (* x1 x1 x7 x7)) (vanishes p23 p39) (vanishes (* x2 x85) p39) (vanishes p28 p40) (vanishes (* x3 x86) p40) (vanishes x85 (* x0 x0)) (vanishes x86 (* x1 x1)) (vanishes p13 p41) (vanishes p13 p42) (vanishes p13 p43) (vanishes p17 p41) (vanishes p17 p42) (vanishes p17 p43) (vanishes p18 p44) (vanishes p18 p45) (vanishes p18 p46) (vanishes p22 p44) (vanishes p22 p45) (vanishes p22 p46) (vanishes p23 p31) (vanishes p23 p32) (vanishes p23 p33) (vanishes p23 p34) (vanishes (* x2 x85) p31) (vanishes (* x2 x85) p32) (vanishes (* x2 x85) p33) (vanishes (* x2 x85) p34) (vanishes p28 p33) (vanishes p28 p34) (vanishes p28 p35) (vanishes p28 p36) (vanishes (* x3 x86) p33) (vanishes (* x3 x86) p34) (vanishes (* x3 x86) p35) (vanishes (* x3 x86) p36) (vanishes (- 1.0 x4 x5) p47) (vanishes (- 1.0 x6 x7) p48) (vanishes x87 p49) (vanishes x87 p50) (vanishes x87 p51) (vanishes x88 p52) (vanishes x88 p53) (vanishes x88 p54) (vanishes p23 (* x0 x0 x85)) (vanishes (* x2 x85) (* x0 x0 x85)) (vanishes p28 (* x1 x1 x86)) (vanishes (* x3 x86) (* x1 x1 x86)) (vanishes x85 p55) (vanishes x86 p56))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= x2 0.0) (= x85 0.0) (= (* x85 x2) 1.0)) (=> (= x2 zero) (= (* x85 x2) zero)) (ite (= x3 0.0) (= x86 0.0) (= (* x86 x3) 1.0)) (=> (= x3 zero) (= (* x86 x3) zero)) (ite (= p4 0.0) (= x87 0.0) (= (* x87 p4) 1.0)) (=> (= p4 zero) (= (* x87 p4) zero)) (ite (= p6 0.0) (= x88 0.0) (= (* x88 p6) 1.0)) (=> (= p6 zero) (= (* x88 p6) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (< (- 0.0 x2) zero) (< (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= p4 zero)) (= p5 zero)) (or (not (= p6 zero)) (= p7 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (not (= x2 zero)) (not (= x3 zero))) (<= p8 zero) (not (<= p57 zero)) (times x4 x2) (times x5 x2) (times x6 x3) (times x7 x3) (times x2 x4) (times x3 x6) (times x2 x5) (times x3 x7) (vanishes p13 p14) (vanishes p13 p15) (vanishes p13 p16) (vanishes p17 p14) (vanishes p17 p15) (vanishes p17 p16) (vanishes p18 p19) (vanishes p18 p20) (vanishes p18 p21) (vanishes p22 p19) (vanishes p22 p20) (vanishes p22 p21) (vanishes p23 p24) (vanishes p23 p25) (vanishes p23 p26) (vanishes p23 p27) (vanishes (* x2 x85) p24) (vanishes (* x2 x85) p25) (vanishes (* x2 x85) p26) (vanishes (* x2 x85) p27) (vanishes p28 p26) (vanishes p28 p27) (vanishes p28 p29) (vanishes p28 p30) (vanishes (* x3 x86) p26) (vanishes (* x3 x86) p27) (vanishes (* x3 x86) p29) (vanishes (* x3 x86) p30) (vanishes (- 1.0 x4 x5) p37) (vanishes (- 1.0 x6 x7) p38) (vanishes x87 (* x0 x0 x4 x4)) (vanishes x87 (* x0 x1 x4 x6)) (vanishes x87 (* x1 x1 x6 x6)) (vanishes x88 (* x0 x0 x5 x5)) (vanishes x88 (* x0 x1 x5 x7)) (vanishes x88 (* x1 x1 x7 x7)) (vanishes p23 p39) (vanishes (* x2 x85) p39) (vanishes p28 p40) (vanishes (* x3 x86) p40) (vanishes p13 p58) (vanishes p13 p59) (vanishes p17 p58) (vanishes p17 p59) (vanishes p18 p60) (vanishes p18 p61) (vanishes p22 p60) (vanishes p22 p61) (vanishes p13 (* 2.0 x0 x4)) (vanishes p13 (* 2.0 x1 x6)) (vanishes p17 (* 2.0 x0 x4)) (vanishes p17 (* 2.0 x1 x6)) (vanishes p18 (* 2.0 x0 x5)) (vanishes p18 (* 2.0 x1 x7)) (vanishes p22 (* 2.0 x0 x5)) (vanishes p22 (* 2.0 x1 x7)) (vanishes x85 (* x0 x0)) (vanishes x86 (* x1 x1)) (vanishes p23 x2) (vanishes (* x2 x85) x2) (vanishes p28 x3) (vanishes (* x3 x86) x3) (vanishes p23 p62) (vanishes (* x2 x85) p62) (vanishes p28 p63) (vanishes (* x3 x86) p63) (vanishes x4 p62) (vanishes x5 p62) (vanishes x6 p63) (vanishes x7 p63) (vanishes (- 1.0 x4 x5) x2) (vanishes (- 1.0 x6 x7) x3) (vanishes (- 1.0 x4 x5) p62) (vanishes (- 1.0 x6 x7) p63))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/data_processing_for_chi_squared.smt2', sha256 a8fe894bd6966aee
