; qifproof-script version 3
; data_processing_for_bayes_flow: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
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
(declare-const x6 Real) ; processing[0,0]
(declare-const x7 Real) ; processing[0,1]
(declare-const x8 Real) ; processing[1,0]
(declare-const x9 Real) ; processing[1,1]
(define-fun t47 () Real (* x0 (+ (* x2 x6) (* x3 x8))))
(define-fun t51 () Real (* x0 (+ (* x2 x7) (* x3 x9))))
(define-fun t56 () Real (* x1 (+ (* x4 x6) (* x5 x8))))
(define-fun t60 () Real (* x1 (+ (* x4 x7) (* x5 x9))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 (+ t47 t51)) (>= x62 (+ t56 t60)) (or (= x62 (+ t47 t51)) (= x62 (+ t56 t60)))))
(define-fun t67 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t70 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t67) (>= x71 t70) (or (= x71 t67) (= x71 t70))))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t47) (>= x74 t56) (or (= x74 t47) (= x74 t56))))
(declare-const x75 Real)
(define-fun d75 () Bool (and (>= x75 t51) (>= x75 t60) (or (= x75 t51) (= x75 t60))))
(declare-const x77 Real)
(define-fun d77 () Bool (ite (= x62 0.0) (= x77 0.0) (= (* x77 x62) (+ x74 x75))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 (* x0 x2)) (>= x78 (* x1 x4)) (or (= x78 (* x0 x2)) (= x78 (* x1 x4)))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 (* x0 x3)) (>= x79 (* x1 x5)) (or (= x79 (* x0 x3)) (= x79 (* x1 x5)))))
(declare-const x81 Real)
(define-fun d81 () Bool (ite (= x71 0.0) (= x81 0.0) (= (* x81 x71) (+ x78 x79))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x6) (<= 0.0 x7)) (and (<= 0.0 x8) (<= 0.0 x9))) (and (= (+ x6 x7) 1.0) (= (+ x8 x9) 1.0)))) ; domain
(define-fun step3 () Bool (not (= x62 0.0))) ; division
(define-fun step4 () Bool (not (= x71 0.0))) ; division
(define-fun step5 () Bool (<= x77 x81)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- (+ x8 x9) 1.0))
(declare-const x83 Real)
(define-fun p5 () Real (+ (* x0 x2 x6) (* x0 x2 x7) (* x0 x3 x8) (* x0 x3 x9)))
(define-fun p6 () Real (+ (* x1 x4 x6) (* x1 x4 x7) (* x1 x5 x8) (* x1 x5 x9)))
(declare-const x84 Real)
(define-fun p7 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun p8 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x85 Real)
(declare-const x86 Real)
(define-fun p9 () Real (+ (* x0 x2 x6) (* x0 x3 x8)))
(define-fun p10 () Real (+ (* x1 x4 x6) (* x1 x5 x8)))
(declare-const x87 Real)
(define-fun p11 () Real (+ (* x0 x2 x7) (* x0 x3 x9)))
(define-fun p12 () Real (+ (* x1 x4 x7) (* x1 x5 x9)))
(declare-const x88 Real)
(declare-const x89 Real)
(declare-const x90 Real)
(define-fun p13 () Real (- (+ (* x85 x86) (* x85 x87)) (* x88 x89) (* x88 x90)))
(define-fun p14 () Real (- x83 (* x0 x2 x6) (* x0 x2 x7) (* x0 x3 x8) (* x0 x3 x9)))
(define-fun p15 () Real (- x83 (* x1 x4 x6) (* x1 x4 x7) (* x1 x5 x8) (* x1 x5 x9)))
(define-fun p16 () Real (- 0.0 (* x0 x2)))
(define-fun p17 () Real (- 0.0 (* x1 x4)))
(define-fun p18 () Real (- 0.0 (* x0 x3)))
(define-fun p19 () Real (- 0.0 (* x1 x5)))
(define-fun p20 () Real (- x84 (* x0 x2) (* x0 x3)))
(define-fun p21 () Real (- x84 (* x1 x4) (* x1 x5)))
(define-fun p22 () Real (- (* x84 x88) 1.0))
(define-fun p23 () Real (- x86 (* x0 x2 x6) (* x0 x3 x8)))
(define-fun p24 () Real (- x86 (* x1 x4 x6) (* x1 x5 x8)))
(define-fun p25 () Real (- x87 (* x0 x2 x7) (* x0 x3 x9)))
(define-fun p26 () Real (- x87 (* x1 x4 x7) (* x1 x5 x9)))
(define-fun p27 () Real (- (+ (* x0 x2 x6 x85) (* x0 x2 x7 x85) (* x0 x3 x8 x85) (* x0 x3 x9 x85)) (* x88 x89) (* x88 x90)))
(define-fun p28 () Real (- (+ (* x0 x2 x6 x85) (* x0 x3 x8 x85) (* x1 x4 x7 x85) (* x1 x5 x9 x85)) (* x88 x89) (* x88 x90)))
(define-fun p29 () Real (- (+ (* x0 x2 x7 x85) (* x0 x3 x9 x85) (* x1 x4 x6 x85) (* x1 x5 x8 x85)) (* x88 x89) (* x88 x90)))
(define-fun p30 () Real (- (+ (* x1 x4 x6 x85) (* x1 x4 x7 x85) (* x1 x5 x8 x85) (* x1 x5 x9 x85)) (* x88 x89) (* x88 x90)))
(define-fun p31 () Real (- 0.0 (* x0 x2 x6 x85)))
(define-fun p32 () Real (- 0.0 (* x0 x3 x8 x85)))
(define-fun p33 () Real (- 0.0 (* x1 x4 x6 x85)))
(define-fun p34 () Real (- 0.0 (* x1 x5 x8 x85)))
(define-fun p35 () Real (- 0.0 (* x0 x2 x7 x85)))
(define-fun p36 () Real (- 0.0 (* x0 x3 x9 x85)))
(define-fun p37 () Real (- 0.0 (* x1 x4 x7 x85)))
(define-fun p38 () Real (- 0.0 (* x1 x5 x9 x85)))
(define-fun p39 () Real (- (* x83 x85) 1.0))
(define-fun p40 () Real (- 0.0 (* x0 x2 x6)))
(define-fun p41 () Real (- 0.0 (* x0 x3 x8)))
(define-fun p42 () Real (- 0.0 (* x1 x4 x6)))
(define-fun p43 () Real (- 0.0 (* x1 x5 x8)))
(define-fun p44 () Real (- 0.0 (* x0 x2 x7)))
(define-fun p45 () Real (- 0.0 (* x0 x3 x9)))
(define-fun p46 () Real (- 0.0 (* x1 x4 x7)))
(define-fun p47 () Real (- 0.0 (* x1 x5 x9)))
(define-fun p48 () Real (- (* x83 x88) 1.0))
(define-fun p49 () Real (- x89 (* x0 x2)))
(define-fun p50 () Real (- x89 (* x1 x4)))
(define-fun p51 () Real (- x90 (* x0 x3)))
(define-fun p52 () Real (- x90 (* x1 x5)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d62 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d62 d71 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x83 p5) (>= x83 p6) (or (= x83 p5) (= x83 p6))) (and (>= x84 p7) (>= x84 p8) (or (= x84 p7) (= x84 p8))) (ite (= x83 0.0) (= x85 0.0) (= (* x85 x83) 1.0)) (=> (= x83 zero) (= (* x85 x83) zero)) (and (>= x86 p9) (>= x86 p10) (or (= x86 p9) (= x86 p10))) (and (>= x87 p11) (>= x87 p12) (or (= x87 p11) (= x87 p12))) (ite (= x84 0.0) (= x88 0.0) (= (* x88 x84) 1.0)) (=> (= x84 zero) (= (* x88 x84) zero)) (and (>= x89 (* x0 x2)) (>= x89 (* x1 x4)) (or (= x89 (* x0 x2)) (= x89 (* x1 x4)))) (and (>= x90 (* x0 x3)) (>= x90 (* x1 x5)) (or (= x90 (* x0 x3)) (= x90 (* x1 x5)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (and (<= (- 0.0 x8) zero) (<= (- 0.0 x9) zero))) (and (= p3 zero) (= p4 zero))) (not (= x83 zero)) (not (= x84 zero)) (not (<= p13 zero)) (vanishes (- 1.0 x6 x7) p16) (vanishes (- 1.0 x6 x7) p17) (vanishes (- 1.0 x8 x9) p18) (vanishes (- 1.0 x8 x9) p19) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x4 x5) x1) (vanishes (- 1.0 x6 x7) (* x0 x2)) (vanishes (- 1.0 x6 x7) (* x1 x4)) (vanishes (- 1.0 x8 x9) (* x0 x3)) (vanishes (- 1.0 x8 x9) (* x1 x5)) (vanishes (- x84 x83) x88) (vanishes (- x84 x83) (- 0.0 x88)) (vanishes p23 (- 0.0 x85)) (vanishes p24 (- 0.0 x85)) (vanishes p25 (- 0.0 x85)) (vanishes p26 (- 0.0 x85)) (times x84 p27) (times x84 p28) (times x84 p29) (times x84 p30) (vanishes (- x84 x83) p31) (vanishes (- x84 x83) p32) (vanishes (- x84 x83) p33) (vanishes (- x84 x83) p34) (vanishes (- x84 x83) p35) (vanishes (- x84 x83) p36) (vanishes (- x84 x83) p37) (vanishes (- x84 x83) p38) (vanishes p39 p40) (vanishes p39 p41) (vanishes p39 p42) (vanishes p39 p43) (vanishes p39 p44) (vanishes p39 p45) (vanishes p39 p46) (vanishes p39 p47) (vanishes (* x83 x85) p40) (vanishes (* x83 x85) p41) (vanishes (* x83 x85) p42) (vanishes (* x83 x85) p43) (vanishes (* x83 x85) p44) (vanishes (* x83 x85) p45) (vanishes (* x83 x85) p46) (vanishes (* x83 x85) p47) (vanishes (- x84 x83) (* x88 x89)) (vanishes (- x84 x83) (* x88 x90)) (vanishes p48 x89) (vanishes p48 x90) (vanishes (* x83 x88) x89) (vanishes (* x83 x88) x90) (times x6 p49) (times x6 p50) (times x7 p49) (times x7 p50) (times x8 p51) (times x8 p52) (times x9 p51) (times x9 p52) (vanishes (- 1.0 x6 x7) x89) (vanishes (- 1.0 x8 x9) x90))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'leakage/data_processing_for_bayes_flow.smt2', sha256 9a3d349e9c4a8f70
