; qifproof-script version 3
; capacity_bounds_every_flow_at_every_size: every answer is unsat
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
(define-fun t31 () Real (+ (* (+ x0 x1) x4) (* (+ x2 x3) x5)))
(define-fun t34 () Real (+ (* (+ x0 x1) x6) (* (+ x2 x3) x7)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 t31) (>= x35 t34) (or (= x35 t31) (= x35 t34))))
(define-fun t41 () Real (+ (* x0 x4) (* x2 x5)))
(define-fun t44 () Real (+ (* x0 x6) (* x2 x7)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t41) (>= x45 t44) (or (= x45 t41) (= x45 t44))))
(define-fun t48 () Real (+ (* x1 x4) (* x3 x5)))
(define-fun t51 () Real (+ (* x1 x6) (* x3 x7)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 t48) (>= x52 t51) (or (= x52 t48) (= x52 t51))))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= x35 0.0) (= x54 0.0) (= (* x54 x35) (+ x45 x52))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= (+ x0 x1) 0.0) (= x55 0.0) (= (* x55 (+ x0 x1)) x0)))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= (+ x2 x3) 0.0) (= x56 0.0) (= (* x56 (+ x2 x3)) x2)))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x55) (>= x57 x56) (or (= x57 x55) (= x57 x56))))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ x0 x1) 0.0) (= x58 0.0) (= (* x58 (+ x0 x1)) x1)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= (+ x2 x3) 0.0) (= x59 0.0) (= (* x59 (+ x2 x3)) x3)))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x58) (>= x60 x59) (or (= x60 x58) (= x60 x59))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) ; domain
(define-fun step2 () Bool (< 0.0 x35)) ; assume
(define-fun step3 () Bool (not (= x35 0.0))) ; division
(define-fun step4 () Bool (<= x54 (+ x57 x60))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x63 Real)
(define-fun p1 () Real (+ (* x0 x4) (* x1 x4) (* x2 x5) (* x3 x5)))
(define-fun p2 () Real (+ (* x0 x6) (* x1 x6) (* x2 x7) (* x3 x7)))
(declare-const x64 Real)
(declare-const x65 Real)
(define-fun p3 () Real (+ (* x0 x4) (* x2 x5)))
(define-fun p4 () Real (+ (* x0 x6) (* x2 x7)))
(declare-const x66 Real)
(define-fun p5 () Real (+ (* x1 x4) (* x3 x5)))
(define-fun p6 () Real (+ (* x1 x6) (* x3 x7)))
(declare-const x67 Real)
(declare-const x68 Real)
(declare-const x69 Real)
(declare-const x70 Real)
(define-fun p7 () Real (- (+ (* x64 x65) (* x64 x66)) x67 x70))
(define-fun p8 () Real (- (+ (* x0 x68) (* x1 x68)) 1.0))
(define-fun p9 () Real (+ (* x0 x68) (* x1 x68)))
(define-fun p10 () Real (- (+ (* x2 x69) (* x3 x69)) 1.0))
(define-fun p11 () Real (+ (* x2 x69) (* x3 x69)))
(define-fun p12 () Real (- x67 (* x0 x68)))
(define-fun p13 () Real (- x70 (* x1 x68)))
(define-fun p14 () Real (- x67 (* x2 x69)))
(define-fun p15 () Real (- x70 (* x3 x69)))
(define-fun p16 () Real (- x65 (* x0 x4) (* x2 x5)))
(define-fun p17 () Real (- x65 (* x0 x6) (* x2 x7)))
(define-fun p18 () Real (- x66 (* x1 x4) (* x3 x5)))
(define-fun p19 () Real (- x66 (* x1 x6) (* x3 x7)))
(define-fun p20 () Real (- (+ (* x0 x4 x64) (* x1 x4 x64) (* x2 x5 x64) (* x3 x5 x64)) x67 x70))
(define-fun p21 () Real (- (+ (* x0 x4 x64) (* x1 x6 x64) (* x2 x5 x64) (* x3 x7 x64)) x67 x70))
(define-fun p22 () Real (- (+ (* x0 x6 x64) (* x1 x4 x64) (* x2 x7 x64) (* x3 x5 x64)) x67 x70))
(define-fun p23 () Real (- (+ (* x0 x6 x64) (* x1 x6 x64) (* x2 x7 x64) (* x3 x7 x64)) x67 x70))
(define-fun p24 () Real (- (* x63 x64) 1.0))
(define-fun p25 () Real (- 0.0 (* x0 x4)))
(define-fun p26 () Real (- 0.0 (* x0 x6)))
(define-fun p27 () Real (- 0.0 (* x1 x4)))
(define-fun p28 () Real (- 0.0 (* x1 x6)))
(define-fun p29 () Real (- 0.0 (* x2 x5)))
(define-fun p30 () Real (- 0.0 (* x2 x7)))
(define-fun p31 () Real (- 0.0 (* x3 x5)))
(define-fun p32 () Real (- 0.0 (* x3 x7)))
(define-fun p33 () Real (- (+ (* x0 x67) (* x1 x67)) x0))
(define-fun p34 () Real (+ (* x0 x67) (* x1 x67)))
(define-fun p35 () Real (- (+ (* x2 x67) (* x3 x67)) x2))
(define-fun p36 () Real (+ (* x2 x67) (* x3 x67)))
(define-fun p37 () Real (- (+ (* x0 x70) (* x1 x70)) x1))
(define-fun p38 () Real (+ (* x0 x70) (* x1 x70)))
(define-fun p39 () Real (- (+ (* x2 x70) (* x3 x70)) x3))
(define-fun p40 () Real (+ (* x2 x70) (* x3 x70)))
(define-fun p41 () Real (- x63 (* x0 x4) (* x1 x4) (* x2 x5) (* x3 x5)))
(define-fun p42 () Real (- x63 (* x0 x6) (* x1 x6) (* x2 x7) (* x3 x7)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d35 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x63 p1) (>= x63 p2) (or (= x63 p1) (= x63 p2))) (ite (= x63 0.0) (= x64 0.0) (= (* x64 x63) 1.0)) (=> (= x63 zero) (= (* x64 x63) zero)) (and (>= x65 p3) (>= x65 p4) (or (= x65 p3) (= x65 p4))) (and (>= x66 p5) (>= x66 p6) (or (= x66 p5) (= x66 p6))) (ite (= (+ x0 x1) 0.0) (= x68 0.0) (= (* x68 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x68 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x69 0.0) (= (* x69 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x69 (+ x2 x3)) zero)) (and (>= x67 (* x0 x68)) (>= x67 (* x2 x69)) (or (= x67 (* x0 x68)) (= x67 (* x2 x69)))) (and (>= x70 (* x1 x68)) (>= x70 (* x3 x69)) (or (= x70 (* x1 x68)) (= x70 (* x3 x69)))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (< (- 0.0 x63) zero) (not (= x63 zero)) (not (<= p7 zero)) (squared (+ x0 x1) x68) (squared (+ x2 x3) x69) (vanishes p8 (- 0.0 x68)) (vanishes p9 (- 0.0 x68)) (vanishes p10 (- 0.0 x69)) (vanishes p11 (- 0.0 x69)) (times (+ x0 x1) p12) (times (+ x0 x1) p13) (times (+ x2 x3) p14) (times (+ x2 x3) p15) (vanishes p8 x0) (vanishes p8 x1) (vanishes p9 x0) (vanishes p9 x1) (vanishes p10 x2) (vanishes p10 x3) (vanishes p11 x2) (vanishes p11 x3) (times x0 x68) (times x2 x69) (times x1 x68) (times x3 x69) (vanishes p16 (- 0.0 x64)) (vanishes p17 (- 0.0 x64)) (vanishes p18 (- 0.0 x64)) (vanishes p19 (- 0.0 x64)) (times x63 p20) (times x63 p21) (times x63 p22) (times x63 p23) (vanishes p24 p25) (vanishes p24 p26) (vanishes p24 p27) (vanishes p24 p28) (vanishes p24 p29) (vanishes p24 p30) (vanishes p24 p31) (vanishes p24 p32) (vanishes (* x63 x64) p25) (vanishes (* x63 x64) p26) (vanishes (* x63 x64) p27) (vanishes (* x63 x64) p28) (vanishes (* x63 x64) p29) (vanishes (* x63 x64) p30) (vanishes (* x63 x64) p31) (vanishes (* x63 x64) p32) (times x4 p33) (times x4 p34) (times x5 p35) (times x5 p36) (times x6 p33) (times x6 p34) (times x7 p35) (times x7 p36) (times x4 p37) (times x4 p38) (times x5 p39) (times x5 p40) (times x6 p37) (times x6 p38) (times x7 p39) (times x7 p40) (times x67 p41) (times x67 p42) (times x70 p41) (times x70 p42) (vanishes x0 (- 0.0 x4)) (vanishes x0 (- 0.0 x6)) (vanishes x1 (- 0.0 x4)) (vanishes x1 (- 0.0 x6)) (vanishes x2 (- 0.0 x5)) (vanishes x2 (- 0.0 x7)) (vanishes x3 (- 0.0 x5)) (vanishes x3 (- 0.0 x7)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'capacity/capacity_bounds_every_flow_at_every_size.smt2', sha256 66b3092f363e6976
