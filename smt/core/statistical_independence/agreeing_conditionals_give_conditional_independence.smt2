; qifproof-script version 3
; agreeing_conditionals_give_conditional_independence: every answer is unsat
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
(define-fun t33 () Bool (and (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) (= (+ (+ (+ x0 x1) (+ x2 x3)) (+ (+ x4 x5) (+ x6 x7))) 1.0)))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= (+ x0 x2) 0.0) (= x56 0.0) (= (* x56 (+ x0 x2)) x0)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ x1 x3) 0.0) (= x58 0.0) (= (* x58 (+ x1 x3)) x1)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= (+ x0 x2) 0.0) (= x61 0.0) (= (* x61 (+ x0 x2)) x2)))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= (+ x1 x3) 0.0) (= x63 0.0) (= (* x63 (+ x1 x3)) x3)))
(declare-const x67 Real)
(define-fun d67 () Bool (ite (= (+ x4 x6) 0.0) (= x67 0.0) (= (* x67 (+ x4 x6)) x4)))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= (+ x5 x7) 0.0) (= x69 0.0) (= (* x69 (+ x5 x7)) x5)))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= (+ x4 x6) 0.0) (= x72 0.0) (= (* x72 (+ x4 x6)) x6)))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= (+ x5 x7) 0.0) (= x74 0.0) (= (* x74 (+ x5 x7)) x7)))
(define-fun t94 () Bool (and (and (and (and (= x56 x56) (= x58 x58)) (and (= x61 x61) (= x63 x63))) (and (and (= x56 x67) (= x58 x69)) (and (= x61 x72) (= x63 x74)))) (and (and (and (= x67 x56) (= x69 x58)) (and (= x72 x61) (= x74 x63))) (and (and (= x67 x67) (= x69 x69)) (and (= x72 x72) (= x74 x74))))))
(define-fun t95 () Real (+ (+ x0 x2) (+ x4 x6)))
(define-fun t100 () Real (+ (+ x1 x3) (+ x5 x7)))
(define-fun t131 () Bool (and (and (and (= (* x0 t95) (* (+ x0 x2) (+ x0 x4))) (= (* x1 t100) (* (+ x1 x3) (+ x1 x5)))) (and (= (* x2 t95) (* (+ x0 x2) (+ x2 x6))) (= (* x3 t100) (* (+ x1 x3) (+ x3 x7))))) (and (and (= (* x4 t95) (* (+ x4 x6) (+ x0 x4))) (= (* x5 t100) (* (+ x5 x7) (+ x1 x5)))) (and (= (* x6 t95) (* (+ x4 x6) (+ x2 x6))) (= (* x7 t100) (* (+ x5 x7) (+ x3 x7)))))))
(define-fun step0 () Bool t33) ; domain
(define-fun step1 () Bool (and (and (< 0.0 (+ x0 x2)) (< 0.0 (+ x1 x3))) (and (< 0.0 (+ x4 x6)) (< 0.0 (+ x5 x7))))) ; assume
(define-fun step2 () Bool (and (and (not (= (+ x0 x2) 0.0)) (not (= (+ x1 x3) 0.0))) (and (not (= (+ x4 x6) 0.0)) (not (= (+ x5 x7) 0.0))))) ; division
(define-fun step3 () Bool t94) ; assume
(define-fun step4 () Bool t131) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))
(declare-const x132 Real)
(declare-const x133 Real)
(declare-const x134 Real)
(define-fun p1 () Real (- (* x0 x132) (* x4 x134)))
(declare-const x135 Real)
(define-fun p2 () Real (- (* x1 x133) (* x5 x135)))
(define-fun p3 () Real (- (* x2 x132) (* x6 x134)))
(define-fun p4 () Real (- (* x3 x133) (* x7 x135)))
(define-fun p5 () Real (- (* x4 x134) (* x0 x132)))
(define-fun p6 () Real (- (* x5 x135) (* x1 x133)))
(define-fun p7 () Real (- (* x6 x134) (* x2 x132)))
(define-fun p8 () Real (- (* x7 x135) (* x3 x133)))
(define-fun p9 () Real (- (* x0 x6) (* x2 x4)))
(define-fun p10 () Real (- (* x1 x7) (* x3 x5)))
(define-fun p11 () Real (- (* x2 x4) (* x0 x6)))
(define-fun p12 () Real (- (* x3 x5) (* x1 x7)))
(define-fun p13 () Real (- (+ (* x0 x132) (* x2 x132)) 1.0))
(define-fun p14 () Real (+ (* x0 x132) (* x2 x132)))
(define-fun p15 () Real (- (+ (* x4 x134) (* x6 x134)) 1.0))
(define-fun p16 () Real (+ (* x4 x134) (* x6 x134)))
(define-fun p17 () Real (- (+ (* x1 x133) (* x3 x133)) 1.0))
(define-fun p18 () Real (+ (* x1 x133) (* x3 x133)))
(define-fun p19 () Real (- (+ (* x5 x135) (* x7 x135)) 1.0))
(define-fun p20 () Real (+ (* x5 x135) (* x7 x135)))
(define-fun p21 () Real (- x0 (* x0 x0 x132) (* x0 x2 x132)))
(define-fun p22 () Real (- x4 (* x0 x4 x132) (* x0 x6 x132)))
(define-fun p23 () Real (- x1 (* x1 x1 x133) (* x1 x3 x133)))
(define-fun p24 () Real (- x5 (* x1 x5 x133) (* x1 x7 x133)))
(define-fun p25 () Real (- x2 (* x0 x2 x132) (* x2 x2 x132)))
(define-fun p26 () Real (- x6 (* x2 x4 x132) (* x2 x6 x132)))
(define-fun p27 () Real (- x3 (* x1 x3 x133) (* x3 x3 x133)))
(define-fun p28 () Real (- x7 (* x3 x5 x133) (* x3 x7 x133)))
(define-fun p29 () Real (- x0 (* x0 x4 x134) (* x2 x4 x134)))
(define-fun p30 () Real (- x4 (* x4 x4 x134) (* x4 x6 x134)))
(define-fun p31 () Real (- x1 (* x1 x5 x135) (* x3 x5 x135)))
(define-fun p32 () Real (- x5 (* x5 x5 x135) (* x5 x7 x135)))
(define-fun p33 () Real (- x2 (* x0 x6 x134) (* x2 x6 x134)))
(define-fun p34 () Real (- x6 (* x4 x6 x134) (* x6 x6 x134)))
(define-fun p35 () Real (- x3 (* x1 x7 x135) (* x3 x7 x135)))
(define-fun p36 () Real (- x7 (* x5 x7 x135) (* x7 x7 x135)))
(define-fun p37 () Real (- 0.0 (* x0 x0)))
(define-fun p38 () Real (- 0.0 (* x0 x2)))
(define-fun p39 () Real (- 0.0 (* x0 x4)))
(define-fun p40 () Real (- 0.0 (* x0 x6)))
(define-fun p41 () Real (- 0.0 (* x2 x2)))
(define-fun p42 () Real (- 0.0 (* x2 x4)))
(define-fun p43 () Real (- 0.0 (* x2 x6)))
(define-fun p44 () Real (- 0.0 (* x4 x4)))
(define-fun p45 () Real (- 0.0 (* x4 x6)))
(define-fun p46 () Real (- 0.0 (* x6 x6)))
(define-fun p47 () Real (- 0.0 (* x1 x1)))
(define-fun p48 () Real (- 0.0 (* x1 x3)))
(define-fun p49 () Real (- 0.0 (* x1 x5)))
(define-fun p50 () Real (- 0.0 (* x1 x7)))
(define-fun p51 () Real (- 0.0 (* x3 x3)))
(define-fun p52 () Real (- 0.0 (* x3 x5)))
(define-fun p53 () Real (- 0.0 (* x3 x7)))
(define-fun p54 () Real (- 0.0 (* x5 x5)))
(define-fun p55 () Real (- 0.0 (* x5 x7)))
(define-fun p56 () Real (- 0.0 (* x7 x7)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= (+ x0 x2) 0.0) (= x132 0.0) (= (* x132 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x132 (+ x0 x2)) zero)) (ite (= (+ x1 x3) 0.0) (= x133 0.0) (= (* x133 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x133 (+ x1 x3)) zero)) (ite (= (+ x4 x6) 0.0) (= x134 0.0) (= (* x134 (+ x4 x6)) 1.0)) (=> (= (+ x4 x6) zero) (= (* x134 (+ x4 x6)) zero)) (ite (= (+ x5 x7) 0.0) (= x135 0.0) (= (* x135 (+ x5 x7)) 1.0)) (=> (= (+ x5 x7) zero) (= (* x135 (+ x5 x7)) zero)) (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (< (- 0.0 x0 x2) zero) (< (- 0.0 x1 x3) zero)) (and (< (- 0.0 x4 x6) zero) (< (- 0.0 x5 x7) zero))) (and (and (not (= (+ x0 x2) zero)) (not (= (+ x1 x3) zero))) (and (not (= (+ x4 x6) zero)) (not (= (+ x5 x7) zero)))) (and (and (and (and (= 0.0 zero) (= 0.0 zero)) (and (= 0.0 zero) (= 0.0 zero))) (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero)))) (and (and (and (= p5 zero) (= p6 zero)) (and (= p7 zero) (= p8 zero))) (and (and (= 0.0 zero) (= 0.0 zero)) (and (= 0.0 zero) (= 0.0 zero))))) (not (and (and (and (= p9 zero) (= p10 zero)) (and (= p11 zero) (= p12 zero))) (and (and (= p11 zero) (= p12 zero)) (and (= p9 zero) (= p10 zero))))) (vanishes p1 (- 0.0 x0 x2)) (vanishes p2 (- 0.0 x1 x3)) (vanishes p3 (- 0.0 x0 x2)) (vanishes p4 (- 0.0 x1 x3)) (vanishes p5 (- 0.0 x4 x6)) (vanishes p6 (- 0.0 x5 x7)) (vanishes p7 (- 0.0 x4 x6)) (vanishes p8 (- 0.0 x5 x7)) (vanishes p13 x0) (vanishes p13 x2) (vanishes p14 x0) (vanishes p14 x2) (vanishes p15 x4) (vanishes p15 x6) (vanishes p16 x4) (vanishes p16 x6) (vanishes p17 x1) (vanishes p17 x3) (vanishes p18 x1) (vanishes p18 x3) (vanishes p19 x5) (vanishes p19 x7) (vanishes p20 x5) (vanishes p20 x7) (vanishes p1 (+ x0 x2)) (vanishes p2 (+ x1 x3)) (vanishes p3 (+ x0 x2)) (vanishes p4 (+ x1 x3)) (vanishes p5 (+ x4 x6)) (vanishes p6 (+ x5 x7)) (vanishes p7 (+ x4 x6)) (vanishes p8 (+ x5 x7)) (vanishes p13 (- 0.0 x0)) (vanishes p13 (- 0.0 x2)) (vanishes p14 (- 0.0 x0)) (vanishes p14 (- 0.0 x2)) (vanishes p15 (- 0.0 x4)) (vanishes p15 (- 0.0 x6)) (vanishes p16 (- 0.0 x4)) (vanishes p16 (- 0.0 x6)) (vanishes p17 (- 0.0 x1)) (vanishes p17 (- 0.0 x3)) (vanishes p18 (- 0.0 x1)) (vanishes p18 (- 0.0 x3)) (vanishes p19 (- 0.0 x5)) (vanishes p19 (- 0.0 x7)) (vanishes p20 (- 0.0 x5)) (vanishes p20 (- 0.0 x7)) (vanishes p21 (- 0.0 x0 x2)) (vanishes p22 (- 0.0 x0 x2)) (vanishes p23 (- 0.0 x1 x3)) (vanishes p24 (- 0.0 x1 x3)) (vanishes p25 (- 0.0 x0 x2)) (vanishes p26 (- 0.0 x0 x2)) (vanishes p27 (- 0.0 x1 x3)) (vanishes p28 (- 0.0 x1 x3)) (vanishes p29 (- 0.0 x4 x6)) (vanishes p30 (- 0.0 x4 x6)) (vanishes p31 (- 0.0 x5 x7)) (vanishes p32 (- 0.0 x5 x7)) (vanishes p33 (- 0.0 x4 x6)) (vanishes p34 (- 0.0 x4 x6)) (vanishes p35 (- 0.0 x5 x7)) (vanishes p36 (- 0.0 x5 x7)) (vanishes p13 p37) (vanishes p13 p38) (vanishes p13 p39) (vanishes p13 p40) (vanishes p13 p41) (vanishes p13 p42) (vanishes p13 p43) (vanishes p14 p37) (vanishes p14 p38) (vanishes p14 p39) (vanishes p14 p40) (vanishes p14 p41) (vanishes p14 p42) (vanishes p14 p43) (vanishes p15 p39) (vanishes p15 p42) (vanishes p15 p44) (vanishes p15 p45) (vanishes p15 p40) (vanishes p15 p43) (vanishes p15 p46) (vanishes p16 p39) (vanishes p16 p42) (vanishes p16 p44) (vanishes p16 p45) (vanishes p16 p40) (vanishes p16 p43) (vanishes p16 p46) (vanishes p17 p47) (vanishes p17 p48) (vanishes p17 p49) (vanishes p17 p50) (vanishes p17 p51) (vanishes p17 p52) (vanishes p17 p53) (vanishes p18 p47) (vanishes p18 p48) (vanishes p18 p49) (vanishes p18 p50) (vanishes p18 p51) (vanishes p18 p52) (vanishes p18 p53) (vanishes p19 p49) (vanishes p19 p52) (vanishes p19 p54) (vanishes p19 p55) (vanishes p19 p50) (vanishes p19 p53) (vanishes p19 p56) (vanishes p20 p49) (vanishes p20 p52) (vanishes p20 p54) (vanishes p20 p55) (vanishes p20 p50) (vanishes p20 p53) (vanishes p20 p56) (vanishes p21 (+ x0 x2)) (vanishes p22 (+ x0 x2)) (vanishes p23 (+ x1 x3)) (vanishes p24 (+ x1 x3)) (vanishes p25 (+ x0 x2)) (vanishes p26 (+ x0 x2)) (vanishes p27 (+ x1 x3)) (vanishes p28 (+ x1 x3)) (vanishes p29 (+ x4 x6)) (vanishes p30 (+ x4 x6)) (vanishes p31 (+ x5 x7)) (vanishes p32 (+ x5 x7)) (vanishes p33 (+ x4 x6)) (vanishes p34 (+ x4 x6)) (vanishes p35 (+ x5 x7)) (vanishes p36 (+ x5 x7)) (vanishes p13 (* x0 x0)) (vanishes p13 (* x0 x2)) (vanishes p13 (* x0 x4)) (vanishes p13 (* x0 x6)) (vanishes p13 (* x2 x2)) (vanishes p13 (* x2 x4)) (vanishes p13 (* x2 x6)) (vanishes p14 (* x0 x0)) (vanishes p14 (* x0 x2)) (vanishes p14 (* x0 x4)) (vanishes p14 (* x0 x6)) (vanishes p14 (* x2 x2)) (vanishes p14 (* x2 x4)) (vanishes p14 (* x2 x6)) (vanishes p15 (* x0 x4)) (vanishes p15 (* x2 x4)) (vanishes p15 (* x4 x4)) (vanishes p15 (* x4 x6)) (vanishes p15 (* x0 x6)) (vanishes p15 (* x2 x6)) (vanishes p15 (* x6 x6)) (vanishes p16 (* x0 x4)) (vanishes p16 (* x2 x4)) (vanishes p16 (* x4 x4)) (vanishes p16 (* x4 x6)) (vanishes p16 (* x0 x6)) (vanishes p16 (* x2 x6)) (vanishes p16 (* x6 x6)) (vanishes p17 (* x1 x1)) (vanishes p17 (* x1 x3)) (vanishes p17 (* x1 x5)) (vanishes p17 (* x1 x7)) (vanishes p17 (* x3 x3)) (vanishes p17 (* x3 x5)) (vanishes p17 (* x3 x7)) (vanishes p18 (* x1 x1)) (vanishes p18 (* x1 x3)) (vanishes p18 (* x1 x5)) (vanishes p18 (* x1 x7)) (vanishes p18 (* x3 x3)) (vanishes p18 (* x3 x5)) (vanishes p18 (* x3 x7)) (vanishes p19 (* x1 x5)) (vanishes p19 (* x3 x5)) (vanishes p19 (* x5 x5)) (vanishes p19 (* x5 x7)) (vanishes p19 (* x1 x7)) (vanishes p19 (* x3 x7)) (vanishes p19 (* x7 x7)) (vanishes p20 (* x1 x5)) (vanishes p20 (* x3 x5)) (vanishes p20 (* x5 x5)) (vanishes p20 (* x5 x7)) (vanishes p20 (* x1 x7)) (vanishes p20 (* x3 x7)) (vanishes p20 (* x7 x7)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_independence/agreeing_conditionals_give_conditional_independence.smt2', sha256 5416d5864a435a19
