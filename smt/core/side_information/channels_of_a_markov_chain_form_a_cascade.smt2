; qifproof-script version 3
; channels_of_a_markov_chain_form_a_cascade: every answer is unsat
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
(define-fun t34 () Real (+ (+ x0 x1) (+ x4 x5)))
(define-fun t44 () Real (+ (+ x2 x3) (+ x6 x7)))
(define-fun t70 () Bool (and (and (and (= (* x0 t34) (* (+ x0 x1) (+ x0 x4))) (= (* x1 t34) (* (+ x0 x1) (+ x1 x5)))) (and (= (* x2 t44) (* (+ x2 x3) (+ x2 x6))) (= (* x3 t44) (* (+ x2 x3) (+ x3 x7))))) (and (and (= (* x4 t34) (* (+ x4 x5) (+ x0 x4))) (= (* x5 t34) (* (+ x4 x5) (+ x1 x5)))) (and (= (* x6 t44) (* (+ x6 x7) (+ x2 x6))) (= (* x7 t44) (* (+ x6 x7) (+ x3 x7)))))))
(define-fun t79 () Real (+ (+ x0 x2) (+ x1 x3)))
(define-fun t84 () Real (+ (+ x4 x6) (+ x5 x7)))
(define-fun t93 () Real (+ (+ x0 x4) (+ x1 x5)))
(define-fun t96 () Real (+ (+ x2 x6) (+ x3 x7)))
(declare-const x100 Real)
(define-fun d100 () Bool (ite (= t79 0.0) (= x100 0.0) (= (* x100 t79) (+ x0 x2))))
(declare-const x101 Real)
(define-fun d101 () Bool (ite (= t26 0.0) (= x101 0.0) (= (* x101 t26) (+ x0 x1))))
(declare-const x102 Real)
(define-fun d102 () Bool (ite (= t93 0.0) (= x102 0.0) (= (* x102 t93) (+ x0 x4))))
(declare-const x104 Real)
(define-fun d104 () Bool (ite (= t26 0.0) (= x104 0.0) (= (* x104 t26) (+ x2 x3))))
(declare-const x105 Real)
(define-fun d105 () Bool (ite (= t96 0.0) (= x105 0.0) (= (* x105 t96) (+ x2 x6))))
(declare-const x109 Real)
(define-fun d109 () Bool (ite (= t79 0.0) (= x109 0.0) (= (* x109 t79) (+ x1 x3))))
(declare-const x110 Real)
(define-fun d110 () Bool (ite (= t93 0.0) (= x110 0.0) (= (* x110 t93) (+ x1 x5))))
(declare-const x112 Real)
(define-fun d112 () Bool (ite (= t96 0.0) (= x112 0.0) (= (* x112 t96) (+ x3 x7))))
(declare-const x117 Real)
(define-fun d117 () Bool (ite (= t84 0.0) (= x117 0.0) (= (* x117 t84) (+ x4 x6))))
(declare-const x118 Real)
(define-fun d118 () Bool (ite (= t29 0.0) (= x118 0.0) (= (* x118 t29) (+ x4 x5))))
(declare-const x120 Real)
(define-fun d120 () Bool (ite (= t29 0.0) (= x120 0.0) (= (* x120 t29) (+ x6 x7))))
(declare-const x124 Real)
(define-fun d124 () Bool (ite (= t84 0.0) (= x124 0.0) (= (* x124 t84) (+ x5 x7))))
(define-fun step0 () Bool (and (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) (= (+ t26 t29) 1.0))) ; domain
(define-fun step1 () Bool t70) ; assume
(define-fun step2 () Bool (and (< 0.0 t26) (< 0.0 t29))) ; assume
(define-fun step3 () Bool (and (< 0.0 t34) (< 0.0 t44))) ; assume
(define-fun step4 () Bool (and (not (= t79 0.0)) (not (= t84 0.0)))) ; division
(define-fun step5 () Bool (and (not (= t26 0.0)) (not (= t29 0.0)))) ; division
(define-fun step6 () Bool (and (not (= t93 0.0)) (not (= t96 0.0)))) ; division
(define-fun step7 () Bool (and (and (= x100 (+ (* x101 x102) (* x104 x105))) (= x109 (+ (* x101 x110) (* x104 x112)))) (and (= x117 (+ (* x118 x102) (* x120 x105))) (= x124 (+ (* x118 x110) (* x120 x112)))))) ; conclusion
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
(define-fun p5 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p6 () Real (- 0.0 x4 x5 x6 x7))
(define-fun p7 () Real (- 0.0 x0 x1 x4 x5))
(define-fun p8 () Real (- 0.0 x2 x3 x6 x7))
(declare-const x131 Real)
(declare-const x132 Real)
(declare-const x133 Real)
(define-fun p9 () Real (- (+ (* x0 x131) (* x2 x131)) (* x0 x0 x131 x132) (* x0 x1 x131 x132) (* x0 x4 x131 x132) (* x1 x4 x131 x132) (* x2 x2 x131 x133) (* x2 x3 x131 x133) (* x2 x6 x131 x133) (* x3 x6 x131 x133)))
(define-fun p10 () Real (- (+ (* x1 x131) (* x3 x131)) (* x0 x1 x131 x132) (* x0 x5 x131 x132) (* x1 x1 x131 x132) (* x1 x5 x131 x132) (* x2 x3 x131 x133) (* x2 x7 x131 x133) (* x3 x3 x131 x133) (* x3 x7 x131 x133)))
(declare-const x134 Real)
(define-fun p11 () Real (- (+ (* x4 x134) (* x6 x134)) (* x0 x4 x132 x134) (* x0 x5 x132 x134) (* x2 x6 x133 x134) (* x2 x7 x133 x134) (* x4 x4 x132 x134) (* x4 x5 x132 x134) (* x6 x6 x133 x134) (* x6 x7 x133 x134)))
(define-fun p12 () Real (- (+ (* x5 x134) (* x7 x134)) (* x1 x4 x132 x134) (* x1 x5 x132 x134) (* x3 x6 x133 x134) (* x3 x7 x133 x134) (* x4 x5 x132 x134) (* x5 x5 x132 x134) (* x6 x7 x133 x134) (* x7 x7 x133 x134)))
(define-fun p13 () Real (- (+ (* x0 x0 x131 x132) (* x0 x1 x131 x132) (* x0 x4 x131 x132) (* x1 x4 x131 x132) (* x2 x2 x131 x133) (* x2 x3 x131 x133) (* x2 x6 x131 x133) (* x3 x6 x131 x133)) (* x0 x131) (* x2 x131)))
(define-fun p14 () Real (- (+ (* x0 x1 x131 x132) (* x0 x5 x131 x132) (* x1 x1 x131 x132) (* x1 x5 x131 x132) (* x2 x3 x131 x133) (* x2 x7 x131 x133) (* x3 x3 x131 x133) (* x3 x7 x131 x133)) (* x1 x131) (* x3 x131)))
(define-fun p15 () Real (- (+ (* x0 x4 x132 x134) (* x0 x5 x132 x134) (* x2 x6 x133 x134) (* x2 x7 x133 x134) (* x4 x4 x132 x134) (* x4 x5 x132 x134) (* x6 x6 x133 x134) (* x6 x7 x133 x134)) (* x4 x134) (* x6 x134)))
(define-fun p16 () Real (- (+ (* x1 x4 x132 x134) (* x1 x5 x132 x134) (* x3 x6 x133 x134) (* x3 x7 x133 x134) (* x4 x5 x132 x134) (* x5 x5 x132 x134) (* x6 x7 x133 x134) (* x7 x7 x133 x134)) (* x5 x134) (* x7 x134)))
(define-fun p17 () Real (- (+ (* x0 x131) (* x1 x131) (* x2 x131) (* x3 x131)) 1.0))
(define-fun p18 () Real (- 0.0 (* x0 x0 x132)))
(define-fun p19 () Real (- 0.0 (* x0 x1 x132)))
(define-fun p20 () Real (- 0.0 (* x1 x1 x132)))
(define-fun p21 () Real (- 0.0 (* x2 x2 x133)))
(define-fun p22 () Real (- 0.0 (* x2 x3 x133)))
(define-fun p23 () Real (- 0.0 (* x3 x3 x133)))
(define-fun p24 () Real (- 0.0 (* x0 x4 x132)))
(define-fun p25 () Real (- 0.0 (* x1 x4 x132)))
(define-fun p26 () Real (- 0.0 (* x0 x5 x132)))
(define-fun p27 () Real (- 0.0 (* x1 x5 x132)))
(define-fun p28 () Real (- 0.0 (* x2 x6 x133)))
(define-fun p29 () Real (- 0.0 (* x3 x6 x133)))
(define-fun p30 () Real (- 0.0 (* x2 x7 x133)))
(define-fun p31 () Real (- 0.0 (* x3 x7 x133)))
(define-fun p32 () Real (+ (* x0 x131) (* x1 x131) (* x2 x131) (* x3 x131)))
(define-fun p33 () Real (- (+ (* x4 x134) (* x5 x134) (* x6 x134) (* x7 x134)) 1.0))
(define-fun p34 () Real (- 0.0 (* x4 x4 x132)))
(define-fun p35 () Real (- 0.0 (* x4 x5 x132)))
(define-fun p36 () Real (- 0.0 (* x5 x5 x132)))
(define-fun p37 () Real (- 0.0 (* x6 x6 x133)))
(define-fun p38 () Real (- 0.0 (* x6 x7 x133)))
(define-fun p39 () Real (- 0.0 (* x7 x7 x133)))
(define-fun p40 () Real (+ (* x4 x134) (* x5 x134) (* x6 x134) (* x7 x134)))
(define-fun p41 () Real (- (+ (* x0 x132) (* x1 x132) (* x4 x132) (* x5 x132)) 1.0))
(define-fun p42 () Real (+ (* x0 x132) (* x1 x132) (* x4 x132) (* x5 x132)))
(define-fun p43 () Real (- (+ (* x2 x133) (* x3 x133) (* x6 x133) (* x7 x133)) 1.0))
(define-fun p44 () Real (+ (* x2 x133) (* x3 x133) (* x6 x133) (* x7 x133)))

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

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= (+ x0 x1 x2 x3) 0.0) (= x131 0.0) (= (* x131 (+ x0 x1 x2 x3)) 1.0)) (=> (= (+ x0 x1 x2 x3) zero) (= (* x131 (+ x0 x1 x2 x3)) zero)) (ite (= (+ x0 x1 x4 x5) 0.0) (= x132 0.0) (= (* x132 (+ x0 x1 x4 x5)) 1.0)) (=> (= (+ x0 x1 x4 x5) zero) (= (* x132 (+ x0 x1 x4 x5)) zero)) (ite (= (+ x2 x3 x6 x7) 0.0) (= x133 0.0) (= (* x133 (+ x2 x3 x6 x7)) 1.0)) (=> (= (+ x2 x3 x6 x7) zero) (= (* x133 (+ x2 x3 x6 x7)) zero)) (ite (= (+ x4 x5 x6 x7) 0.0) (= x134 0.0) (= (* x134 (+ x4 x5 x6 x7)) 1.0)) (=> (= (+ x4 x5 x6 x7) zero) (= (* x134 (+ x4 x5 x6 x7)) zero)) (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero)))) (and (< p5 zero) (< p6 zero)) (and (< p7 zero) (< p8 zero)) (and (not (= (+ x0 x1 x2 x3) zero)) (not (= (+ x4 x5 x6 x7) zero))) (and (not (= (+ x0 x1 x2 x3) zero)) (not (= (+ x4 x5 x6 x7) zero))) (and (not (= (+ x0 x1 x4 x5) zero)) (not (= (+ x2 x3 x6 x7) zero))) (not (and (and (= p9 zero) (= p10 zero)) (and (= p11 zero) (= p12 zero)))) (times (+ x0 x1 x2 x3) p13) (times (+ x0 x1 x2 x3) p14) (times (+ x4 x5 x6 x7) p15) (times (+ x4 x5 x6 x7) p16) (vanishes p17 p18) (vanishes p17 p19) (vanishes p17 p20) (vanishes p17 p21) (vanishes p17 p22) (vanishes p17 p23) (vanishes p17 p24) (vanishes p17 p25) (vanishes p17 p26) (vanishes p17 p27) (vanishes p17 p28) (vanishes p17 p29) (vanishes p17 p30) (vanishes p17 p31) (vanishes p32 p18) (vanishes p32 p19) (vanishes p32 p20) (vanishes p32 p21) (vanishes p32 p22) (vanishes p32 p23) (vanishes p32 p24) (vanishes p32 p25) (vanishes p32 p26) (vanishes p32 p27) (vanishes p32 p28) (vanishes p32 p29) (vanishes p32 p30) (vanishes p32 p31) (vanishes p33 p24) (vanishes p33 p26) (vanishes p33 p25) (vanishes p33 p27) (vanishes p33 p28) (vanishes p33 p30) (vanishes p33 p29) (vanishes p33 p31) (vanishes p33 p34) (vanishes p33 p35) (vanishes p33 p36) (vanishes p33 p37) (vanishes p33 p38) (vanishes p33 p39) (vanishes p40 p24) (vanishes p40 p26) (vanishes p40 p25) (vanishes p40 p27) (vanishes p40 p28) (vanishes p40 p30) (vanishes p40 p29) (vanishes p40 p31) (vanishes p40 p34) (vanishes p40 p35) (vanishes p40 p36) (vanishes p40 p37) (vanishes p40 p38) (vanishes p40 p39) (vanishes p17 x0) (vanishes p17 x1) (vanishes p17 x2) (vanishes p17 x3) (vanishes p32 x0) (vanishes p32 x1) (vanishes p32 x2) (vanishes p32 x3) (vanishes p33 x4) (vanishes p33 x5) (vanishes p33 x6) (vanishes p33 x7) (vanishes p40 x4) (vanishes p40 x5) (vanishes p40 x6) (vanishes p40 x7) (vanishes p2 (- 0.0 x132)) (vanishes p1 (- 0.0 x132)) (vanishes p4 (- 0.0 x133)) (vanishes p3 (- 0.0 x133)) (vanishes p41 (- 0.0 x0)) (vanishes p41 (- 0.0 x1)) (vanishes p41 (- 0.0 x4)) (vanishes p41 (- 0.0 x5)) (vanishes p42 (- 0.0 x0)) (vanishes p42 (- 0.0 x1)) (vanishes p42 (- 0.0 x4)) (vanishes p42 (- 0.0 x5)) (vanishes p43 (- 0.0 x2)) (vanishes p43 (- 0.0 x3)) (vanishes p43 (- 0.0 x6)) (vanishes p43 (- 0.0 x7)) (vanishes p44 (- 0.0 x2)) (vanishes p44 (- 0.0 x3)) (vanishes p44 (- 0.0 x6)) (vanishes p44 (- 0.0 x7)) (times (+ x0 x1 x2 x3) p9) (times (+ x0 x1 x2 x3) p10) (times (+ x4 x5 x6 x7) p11) (times (+ x4 x5 x6 x7) p12) (vanishes p17 (* x0 x0 x132)) (vanishes p17 (* x0 x1 x132)) (vanishes p17 (* x1 x1 x132)) (vanishes p17 (* x2 x2 x133)) (vanishes p17 (* x2 x3 x133)) (vanishes p17 (* x3 x3 x133)) (vanishes p17 (* x0 x4 x132)) (vanishes p17 (* x1 x4 x132)) (vanishes p17 (* x0 x5 x132)) (vanishes p17 (* x1 x5 x132)) (vanishes p17 (* x2 x6 x133)) (vanishes p17 (* x3 x6 x133)) (vanishes p17 (* x2 x7 x133)) (vanishes p17 (* x3 x7 x133)) (vanishes p32 (* x0 x0 x132)) (vanishes p32 (* x0 x1 x132)) (vanishes p32 (* x1 x1 x132)) (vanishes p32 (* x2 x2 x133)) (vanishes p32 (* x2 x3 x133)) (vanishes p32 (* x3 x3 x133)) (vanishes p32 (* x0 x4 x132)) (vanishes p32 (* x1 x4 x132)) (vanishes p32 (* x0 x5 x132)) (vanishes p32 (* x1 x5 x132)) (vanishes p32 (* x2 x6 x133)) (vanishes p32 (* x3 x6 x133)) (vanishes p32 (* x2 x7 x133)) (vanishes p32 (* x3 x7 x133)) (vanishes p33 (* x0 x4 x132)) (vanishes p33 (* x0 x5 x132)) (vanishes p33 (* x1 x4 x132)) (vanishes p33 (* x1 x5 x132)) (vanishes p33 (* x2 x6 x133)) (vanishes p33 (* x2 x7 x133)) (vanishes p33 (* x3 x6 x133)) (vanishes p33 (* x3 x7 x133)) (vanishes p33 (* x4 x4 x132)) (vanishes p33 (* x4 x5 x132)) (vanishes p33 (* x5 x5 x132)) (vanishes p33 (* x6 x6 x133)) (vanishes p33 (* x6 x7 x133)) (vanishes p33 (* x7 x7 x133)) (vanishes p40 (* x0 x4 x132)) (vanishes p40 (* x0 x5 x132)) (vanishes p40 (* x1 x4 x132)) (vanishes p40 (* x1 x5 x132)) (vanishes p40 (* x2 x6 x133)) (vanishes p40 (* x2 x7 x133)) (vanishes p40 (* x3 x6 x133)) (vanishes p40 (* x3 x7 x133)) (vanishes p40 (* x4 x4 x132)) (vanishes p40 (* x4 x5 x132)) (vanishes p40 (* x5 x5 x132)) (vanishes p40 (* x6 x6 x133)) (vanishes p40 (* x6 x7 x133)) (vanishes p40 (* x7 x7 x133)) (vanishes p17 (- 0.0 x0)) (vanishes p17 (- 0.0 x1)) (vanishes p17 (- 0.0 x2)) (vanishes p17 (- 0.0 x3)) (vanishes p32 (- 0.0 x0)) (vanishes p32 (- 0.0 x1)) (vanishes p32 (- 0.0 x2)) (vanishes p32 (- 0.0 x3)) (vanishes p33 (- 0.0 x4)) (vanishes p33 (- 0.0 x5)) (vanishes p33 (- 0.0 x6)) (vanishes p33 (- 0.0 x7)) (vanishes p40 (- 0.0 x4)) (vanishes p40 (- 0.0 x5)) (vanishes p40 (- 0.0 x6)) (vanishes p40 (- 0.0 x7)) (vanishes p2 x132) (vanishes p1 x132) (vanishes p4 x133) (vanishes p3 x133) (vanishes p41 x0) (vanishes p41 x1) (vanishes p41 x4) (vanishes p41 x5) (vanishes p42 x0) (vanishes p42 x1) (vanishes p42 x4) (vanishes p42 x5) (vanishes p43 x2) (vanishes p43 x3) (vanishes p43 x6) (vanishes p43 x7) (vanishes p44 x2) (vanishes p44 x3) (vanishes p44 x6) (vanishes p44 x7))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information/channels_of_a_markov_chain_form_a_cascade.smt2', sha256 c71eccc8f5488581
