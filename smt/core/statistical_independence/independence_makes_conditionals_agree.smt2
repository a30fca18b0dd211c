; qifproof-script version 3
; independence_makes_conditionals_agree: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (+ x0 x1) 0.0) (= x39 0.0) (= (* x39 (+ x0 x1)) x0)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (+ x0 x1) 0.0) (= x41 0.0) (= (* x41 (+ x0 x1)) x1)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (+ x2 x3) 0.0) (= x44 0.0) (= (* x44 (+ x2 x3)) x2)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= (+ x2 x3) 0.0) (= x46 0.0) (= (* x46 (+ x2 x3)) x3)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)))) ; assume
(define-fun step2 () Bool (and (and (= x0 (* (+ x0 x1) (+ x0 x2))) (= x1 (* (+ x0 x1) (+ x1 x3)))) (and (= x2 (* (+ x2 x3) (+ x0 x2))) (= x3 (* (+ x2 x3) (+ x1 x3)))))) ; assume
(define-fun step3 () Bool (and (not (= (+ x0 x1) 0.0)) (not (= (+ x2 x3) 0.0)))) ; division
(define-fun step4 () Bool (and (and (and (= x39 x39) (= x41 x41)) (and (= x39 x44) (= x41 x46))) (and (and (= x44 x39) (= x46 x41)) (and (= x44 x44) (= x46 x46))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p1 () Real (- x0 (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2)))
(define-fun p2 () Real (- x1 (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3)))
(define-fun p3 () Real (- x2 (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3)))
(define-fun p4 () Real (- x3 (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3)))
(declare-const x58 Real)
(declare-const x59 Real)
(define-fun p5 () Real (- (* x0 x58) (* x2 x59)))
(define-fun p6 () Real (- (* x1 x58) (* x3 x59)))
(define-fun p7 () Real (- (* x2 x59) (* x0 x58)))
(define-fun p8 () Real (- (* x3 x59) (* x1 x58)))
(define-fun p9 () Real (- (+ (* x0 x58) (* x1 x58)) 1.0))
(define-fun p10 () Real (+ (* x0 x58) (* x1 x58)))
(define-fun p11 () Real (- (+ (* x2 x59) (* x3 x59)) 1.0))
(define-fun p12 () Real (+ (* x2 x59) (* x3 x59)))
(define-fun p13 () Real (- x0 (* x0 x0 x58) (* x0 x1 x58)))
(define-fun p14 () Real (- x2 (* x0 x2 x58) (* x0 x3 x58)))
(define-fun p15 () Real (- x1 (* x0 x1 x58) (* x1 x1 x58)))
(define-fun p16 () Real (- x3 (* x1 x2 x58) (* x1 x3 x58)))
(define-fun p17 () Real (- x0 (* x0 x2 x59) (* x1 x2 x59)))
(define-fun p18 () Real (- x2 (* x2 x2 x59) (* x2 x3 x59)))
(define-fun p19 () Real (- x1 (* x0 x3 x59) (* x1 x3 x59)))
(define-fun p20 () Real (- x3 (* x2 x3 x59) (* x3 x3 x59)))
(define-fun p21 () Real (- 0.0 (* x0 x0)))
(define-fun p22 () Real (- 0.0 (* x0 x1)))
(define-fun p23 () Real (- 0.0 (* x0 x2)))
(define-fun p24 () Real (- 0.0 (* x0 x3)))
(define-fun p25 () Real (- 0.0 (* x1 x1)))
(define-fun p26 () Real (- 0.0 (* x1 x2)))
(define-fun p27 () Real (- 0.0 (* x1 x3)))
(define-fun p28 () Real (- 0.0 (* x2 x2)))
(define-fun p29 () Real (- 0.0 (* x2 x3)))
(define-fun p30 () Real (- 0.0 (* x3 x3)))
(define-fun p31 () Real (- (+ (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2)) x0))
(define-fun p32 () Real (- (+ (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3)) x2))
(define-fun p33 () Real (- (+ (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3)) x1))
(define-fun p34 () Real (- (+ (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3)) x3))
(define-fun p35 () Real (- (+ (* x0 x0 x58) (* x0 x1 x58)) x0))
(define-fun p36 () Real (- (+ (* x0 x2 x58) (* x0 x3 x58)) x2))
(define-fun p37 () Real (- (+ (* x0 x1 x58) (* x1 x1 x58)) x1))
(define-fun p38 () Real (- (+ (* x1 x2 x58) (* x1 x3 x58)) x3))
(define-fun p39 () Real (- (+ (* x0 x2 x59) (* x1 x2 x59)) x0))
(define-fun p40 () Real (- (+ (* x2 x2 x59) (* x2 x3 x59)) x2))
(define-fun p41 () Real (- (+ (* x0 x3 x59) (* x1 x3 x59)) x1))
(define-fun p42 () Real (- (+ (* x2 x3 x59) (* x3 x3 x59)) x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x58 0.0) (= (* x58 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x58 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x59 0.0) (= (* x59 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x59 (+ x2 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (< (- 0.0 x0 x1) zero) (< (- 0.0 x2 x3) zero)) (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (not (= (+ x0 x1) zero)) (not (= (+ x2 x3) zero))) (not (and (and (and (= 0.0 zero) (= 0.0 zero)) (and (= p5 zero) (= p6 zero))) (and (and (= p7 zero) (= p8 zero)) (and (= 0.0 zero) (= 0.0 zero))))) (times (+ x0 x1) p5) (times (+ x0 x1) p6) (times (+ x2 x3) p7) (times (+ x2 x3) p8) (vanishes p9 (- 0.0 x0)) (vanishes p9 (- 0.0 x1)) (vanishes p10 (- 0.0 x0)) (vanishes p10 (- 0.0 x1)) (vanishes p11 (- 0.0 x2)) (vanishes p11 (- 0.0 x3)) (vanishes p12 (- 0.0 x2)) (vanishes p12 (- 0.0 x3)) (times (+ x0 x1) p13) (times (+ x0 x1) p14) (times (+ x0 x1) p15) (times (+ x0 x1) p16) (times (+ x2 x3) p17) (times (+ x2 x3) p18) (times (+ x2 x3) p19) (times (+ x2 x3) p20) (vanishes p9 (* x0 x0)) (vanishes p9 (* x0 x1)) (vanishes p9 (* x0 x2)) (vanishes p9 (* x0 x3)) (vanishes p9 (* x1 x1)) (vanishes p9 (* x1 x2)) (vanishes p9 (* x1 x3)) (vanishes p10 (* x0 x0)) (vanishes p10 (* x0 x1)) (vanishes p10 (* x0 x2)) (vanishes p10 (* x0 x3)) (vanishes p10 (* x1 x1)) (vanishes p10 (* x1 x2)) (vanishes p10 (* x1 x3)) (vanishes p11 (* x0 x2)) (vanishes p11 (* x1 x2)) (vanishes p11 (* x2 x2)) (vanishes p11 (* x2 x3)) (vanishes p11 (* x0 x3)) (vanishes p11 (* x1 x3)) (vanishes p11 (* x3 x3)) (vanishes p12 (* x0 x2)) (vanishes p12 (* x1 x2)) (vanishes p12 (* x2 x2)) (vanishes p12 (* x2 x3)) (vanishes p12 (* x0 x3)) (vanishes p12 (* x1 x3)) (vanishes p12 (* x3 x3)) (vanishes p31 x0) (vanishes p31 x1) (vanishes p31 x2) (vanishes p31 x3) (vanishes p32 x0) (vanishes p32 x1) (vanishes p32 x2) (vanishes p32 x3) (vanishes p33 x0) (vanishes p33 x1) (vanishes p33 x2) (vanishes p33 x3) (vanishes p34 x0) (vanishes p34 x1) (vanishes p34 x2) (vanishes p34 x3) (vanishes p31 (- 0.0 x0)) (vanishes p31 (- 0.0 x1)) (vanishes p31 (- 0.0 x2)) (vanishes p31 (- 0.0 x3)) (vanishes p32 (- 0.0 x0)) (vanishes p32 (- 0.0 x1)) (vanishes p32 (- 0.0 x2)) (vanishes p32 (- 0.0 x3)) (vanishes p33 (- 0.0 x0)) (vanishes p33 (- 0.0 x1)) (vanishes p33 (- 0.0 x2)) (vanishes p33 (- 0.0 x3)) (vanishes p34 (- 0.0 x0)) (vanishes p34 (- 0.0 x1)) (vanishes p34 (- 0.0 x2)) (vanishes p34 (- 0.0 x3)) (times (+ x0 x1) p7) (times (+ x0 x1) p8) (times (+ x2 x3) p5) (times (+ x2 x3) p6) (vanishes p9 x0) (vanishes p9 x1) (vanishes p10 x0) (vanishes p10 x1) (vanishes p11 x2) (vanishes p11 x3) (vanishes p12 x2) (vanishes p12 x3) (times (+ x0 x1) p35) (times (+ x0 x1) p36) (times (+ x0 x1) p37) (times (+ x0 x1) p38) (times (+ x2 x3) p39) (times (+ x2 x3) p40) (times (+ x2 x3) p41) (times (+ x2 x3) p42) (vanishes p9 p21) (vanishes p9 p22) (vanishes p9 p23) (vanishes p9 p24) (vanishes p9 p25) (vanishes p9 p26) (vanishes p9 p27) (vanishes p10 p21) (vanishes p10 p22) (vanishes p10 p23) (vanishes p10 p24) (vanishes p10 p25) (vanishes p10 p26) (vanishes p10 p27) (vanishes p11 p23) (vanishes p11 p26) (vanishes p11 p28) (vanishes p11 p29) (vanishes p11 p24) (vanishes p11 p27) (vanishes p11 p30) (vanishes p12 p23) (vanishes p12 p26) (vanishes p12 p28) (vanishes p12 p29) (vanishes p12 p24) (vanishes p12 p27) (vanishes p12 p30))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_independence/independence_makes_conditionals_agree.smt2', sha256 4ee30a9c7affa3b7
