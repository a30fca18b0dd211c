; qifproof-script version 3
; pure_ldp_composes: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; c[0,0]
(declare-const x1 Real) ; c[0,1]
(declare-const x2 Real) ; c[1,0]
(declare-const x3 Real) ; c[1,1]
(declare-const x4 Real) ; d[0,0]
(declare-const x5 Real) ; d[0,1]
(declare-const x6 Real) ; d[1,0]
(declare-const x7 Real) ; d[1,1]
(declare-const x8 Real) ; k1
(declare-const x9 Real) ; k2
(define-fun t74 () Real (* (* x8 x9) (* x0 x4)))
(define-fun t77 () Real (* (* x8 x9) (* x2 x6)))
(define-fun t83 () Real (* (* x8 x9) (* x0 x5)))
(define-fun t86 () Real (* (* x8 x9) (* x2 x7)))
(define-fun t93 () Real (* (* x8 x9) (* x1 x4)))
(define-fun t96 () Real (* (* x8 x9) (* x3 x6)))
(define-fun t102 () Real (* (* x8 x9) (* x1 x5)))
(define-fun t105 () Real (* (* x8 x9) (* x3 x7)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (<= 1.0 x8)) ; domain
(define-fun step3 () Bool (<= 1.0 x9)) ; domain
(define-fun step4 () Bool (and (and (<= x0 (* x8 x2)) (<= x2 (* x8 x0))) (and (<= x1 (* x8 x3)) (<= x3 (* x8 x1))))) ; assume
(define-fun step5 () Bool (and (and (<= x4 (* x9 x6)) (<= x6 (* x9 x4))) (and (<= x5 (* x9 x7)) (<= x7 (* x9 x5))))) ; assume
(define-fun step6 () Bool (and (and (and (<= (* x0 x4) t77) (<= (* x2 x6) t74)) (and (<= (* x0 x5) t86) (<= (* x2 x7) t83))) (and (and (<= (* x1 x4) t96) (<= (* x3 x6) t93)) (and (<= (* x1 x5) t105) (<= (* x3 x7) t102))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- x0 (* x0 x8)))
(define-fun p5 () Real (- x0 (* x2 x8)))
(define-fun p6 () Real (- x2 (* x0 x8)))
(define-fun p7 () Real (- x2 (* x2 x8)))
(define-fun p8 () Real (- x1 (* x1 x8)))
(define-fun p9 () Real (- x1 (* x3 x8)))
(define-fun p10 () Real (- x3 (* x1 x8)))
(define-fun p11 () Real (- x3 (* x3 x8)))
(define-fun p12 () Real (- x4 (* x4 x9)))
(define-fun p13 () Real (- x4 (* x6 x9)))
(define-fun p14 () Real (- x6 (* x4 x9)))
(define-fun p15 () Real (- x6 (* x6 x9)))
(define-fun p16 () Real (- x5 (* x5 x9)))
(define-fun p17 () Real (- x5 (* x7 x9)))
(define-fun p18 () Real (- x7 (* x5 x9)))
(define-fun p19 () Real (- x7 (* x7 x9)))
(define-fun p20 () Real (- (* x0 x4) (* x0 x4 x8 x9)))
(define-fun p21 () Real (- (* x0 x4) (* x2 x6 x8 x9)))
(define-fun p22 () Real (- (* x2 x6) (* x0 x4 x8 x9)))
(define-fun p23 () Real (- (* x2 x6) (* x2 x6 x8 x9)))
(define-fun p24 () Real (- (* x0 x5) (* x0 x5 x8 x9)))
(define-fun p25 () Real (- (* x0 x5) (* x2 x7 x8 x9)))
(define-fun p26 () Real (- (* x2 x7) (* x0 x5 x8 x9)))
(define-fun p27 () Real (- (* x2 x7) (* x2 x7 x8 x9)))
(define-fun p28 () Real (- (* x1 x4) (* x1 x4 x8 x9)))
(define-fun p29 () Real (- (* x1 x4) (* x3 x6 x8 x9)))
(define-fun p30 () Real (- (* x3 x6) (* x1 x4 x8 x9)))
(define-fun p31 () Real (- (* x3 x6) (* x3 x6 x8 x9)))
(define-fun p32 () Real (- (* x1 x5) (* x1 x5 x8 x9)))
(define-fun p33 () Real (- (* x1 x5) (* x3 x7 x8 x9)))
(define-fun p34 () Real (- (* x3 x7) (* x1 x5 x8 x9)))
(define-fun p35 () Real (- (* x3 x7) (* x3 x7 x8 x9)))
(define-fun p36 () Real (- (* x0 x8) x0))
(define-fun p37 () Real (- (* x1 x8) x1))
(define-fun p38 () Real (- (* x2 x8) x0))
(define-fun p39 () Real (- (* x3 x8) x1))
(define-fun p40 () Real (- (* x0 x8) x2))
(define-fun p41 () Real (- (* x1 x8) x3))
(define-fun p42 () Real (- (* x2 x8) x2))
(define-fun p43 () Real (- (* x3 x8) x3))
(define-fun p44 () Real (- (* x4 x9) x4))
(define-fun p45 () Real (- (* x5 x9) x5))
(define-fun p46 () Real (- (* x6 x9) x4))
(define-fun p47 () Real (- (* x7 x9) x5))
(define-fun p48 () Real (- (* x4 x9) x6))
(define-fun p49 () Real (- (* x5 x9) x7))
(define-fun p50 () Real (- (* x6 x9) x6))
(define-fun p51 () Real (- (* x7 x9) x7))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (<= (- 1.0 x9) zero) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (and (and (and (or (= 1.0 1.0) (<= p12 zero)) (or (= 0.0 1.0) (<= p13 zero))) (and (or (= 0.0 1.0) (<= p14 zero)) (or (= 1.0 1.0) (<= p15 zero)))) (and (and (or (= 1.0 1.0) (<= p16 zero)) (or (= 0.0 1.0) (<= p17 zero))) (and (or (= 0.0 1.0) (<= p18 zero)) (or (= 1.0 1.0) (<= p19 zero))))) (not (and (and (and (and (or (= 1.0 1.0) (<= p20 zero)) (or (= 0.0 1.0) (<= p21 zero))) (and (or (= 0.0 1.0) (<= p22 zero)) (or (= 1.0 1.0) (<= p23 zero)))) (and (and (or (= 1.0 1.0) (<= p24 zero)) (or (= 0.0 1.0) (<= p25 zero))) (and (or (= 0.0 1.0) (<= p26 zero)) (or (= 1.0 1.0) (<= p27 zero))))) (and (and (and (or (= 1.0 1.0) (<= p28 zero)) (or (= 0.0 1.0) (<= p29 zero))) (and (or (= 0.0 1.0) (<= p30 zero)) (or (= 1.0 1.0) (<= p31 zero)))) (and (and (or (= 1.0 1.0) (<= p32 zero)) (or (= 0.0 1.0) (<= p33 zero))) (and (or (= 0.0 1.0) (<= p34 zero)) (or (= 1.0 1.0) (<= p35 zero))))))) (times x0 (- x8 1.0)) (times x1 (- x8 1.0)) (times x2 (- x8 1.0)) (times x3 (- x8 1.0)) (times x4 (- x9 1.0)) (times x5 (- x9 1.0)) (times x6 (- x9 1.0)) (times x7 (- x9 1.0)) (times x4 p36) (times x4 p37) (times x4 p38) (times x4 p39) (times x5 p36) (times x5 p37) (times x5 p38) (times x5 p39) (times x6 p40) (times x6 p41) (times x6 p42) (times x6 p43) (times x7 p40) (times x7 p41) (times x7 p42) (times x7 p43) (times x0 p44) (times x0 p45) (times x0 p46) (times x0 p47) (times x1 p44) (times x1 p45) (times x1 p46) (times x1 p47) (times x2 p48) (times x2 p49) (times x2 p50) (times x2 p51) (times x3 p48) (times x3 p49) (times x3 p50) (times x3 p51) (times p36 p44) (times p36 p45) (times p40 p48) (times p40 p49) (times p37 p44) (times p37 p45) (times p41 p48) (times p41 p49) (times p38 p46) (times p38 p47) (times p42 p50) (times p42 p51) (times p39 p46) (times p39 p47) (times p43 p50) (times p43 p51))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/pure_ldp_composes.smt2', sha256 3a245d14110c2e8e
