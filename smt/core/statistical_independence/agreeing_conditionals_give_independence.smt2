; qifproof-script version 3
; agreeing_conditionals_give_independence: every answer is unsat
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
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= (+ x0 x1) 0.0) (= x26 0.0) (= (* x26 (+ x0 x1)) x0)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ x0 x1) 0.0) (= x28 0.0) (= (* x28 (+ x0 x1)) x1)))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= (+ x2 x3) 0.0) (= x31 0.0) (= (* x31 (+ x2 x3)) x2)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x2 x3) 0.0) (= x33 0.0) (= (* x33 (+ x2 x3)) x3)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)))) ; assume
(define-fun step2 () Bool (and (not (= (+ x0 x1) 0.0)) (not (= (+ x2 x3) 0.0)))) ; division
(define-fun step3 () Bool (and (and (and (= x26 x26) (= x28 x28)) (and (= x26 x31) (= x28 x33))) (and (and (= x31 x26) (= x33 x28)) (and (= x31 x31) (= x33 x33))))) ; assume
(define-fun step4 () Bool (and (and (= x0 (* (+ x0 x1) (+ x0 x2))) (= x1 (* (+ x0 x1) (+ x1 x3)))) (and (= x2 (* (+ x2 x3) (+ x0 x2))) (= x3 (* (+ x2 x3) (+ x1 x3)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x58 Real)
(declare-const x59 Real)
(define-fun p1 () Real (- (* x0 x58) (* x2 x59)))
(define-fun p2 () Real (- (* x1 x58) (* x3 x59)))
(define-fun p3 () Real (- (* x2 x59) (* x0 x58)))
(define-fun p4 () Real (- (* x3 x59) (* x1 x58)))
(define-fun p5 () Real (- x0 (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2)))
(define-fun p6 () Real (- x1 (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3)))
(define-fun p7 () Real (- x2 (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3)))
(define-fun p8 () Real (- x3 (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3)))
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
(define-fun p31 () Real (- (* x1 x2) (* x0 x3)))
(define-fun p32 () Real (- (* x0 x3) (* x1 x2)))
(define-fun p33 () Real (- 1.0 x0 x1 x2 x3))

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
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x58 0.0) (= (* x58 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x58 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x59 0.0) (= (* x59 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x59 (+ x2 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (< (- 0.0 x0 x1) zero) (< (- 0.0 x2 x3) zero)) (and (not (= (+ x0 x1) zero)) (not (= (+ x2 x3) zero))) (and (and (and (= 0.0 zero) (= 0.0 zero)) (and (= p1 zero) (= p2 zero))) (and (and (= p3 zero) (= p4 zero)) (and (= 0.0 zero) (= 0.0 zero)))) (not (and (and (= p5 zero) (= p6 zero)) (and (= p7 zero) (= p8 zero)))) (vanishes p1 (- 0.0 x0 x1)) (vanishes p2 (- 0.0 x0 x1)) (vanishes p3 (- 0.0 x2 x3)) (vanishes p4 (- 0.0 x2 x3)) (vanishes p9 x0) (vanishes p9 x1) (vanishes p10 x0) (vanishes p10 x1) (vanishes p11 x2) (vanishes p11 x3) (vanishes p12 x2) (vanishes p12 x3) (vanishes p1 (+ x0 x1)) (vanishes p2 (+ x0 x1)) (vanishes p3 (+ x2 x3)) (vanishes p4 (+ x2 x3)) (vanishes p9 (- 0.0 x0)) (vanishes p9 (- 0.0 x1)) (vanishes p10 (- 0.0 x0)) (vanishes p10 (- 0.0 x1)) (vanishes p11 (- 0.0 x2)) (vanishes p11 (- 0.0 x3)) (vanishes p12 (- 0.0 x2)) (vanishes p12 (- 0.0 x3)) (vanishes p13 (- 0.0 x0 x1)) (vanishes p14 (- 0.0 x0 x1)) (vanishes p15 (- 0.0 x0 x1)) (vanishes p16 (- 0.0 x0 x1)) (vanishes p17 (- 0.0 x2 x3)) (vanishes p18 (- 0.0 x2 x3)) (vanishes p19 (- 0.0 x2 x3)) (vanishes p20 (- 0.0 x2 x3)) (vanishes p9 p21) (vanishes p9 p22) (vanishes p9 p23) (vanishes p9 p24) (vanishes p9 p25) (vanishes p9 p26) (vanishes p9 p27) (vanishes p10 p21) (vanishes p10 p22) (vanishes p10 p23) (vanishes p10 p24) (vanishes p10 p25) (vanishes p10 p26) (vanishes p10 p27) (vanishes p11 p23) (vanishes p11 p26) (vanishes p11 p28) (vanishes p11 p29) (vanishes p11 p24) (vanishes p11 p27) (vanishes p11 p30) (vanishes p12 p23) (vanishes p12 p26) (vanishes p12 p28) (vanishes p12 p29) (vanishes p12 p24) (vanishes p12 p27) (vanishes p12 p30) (vanishes p13 (+ x0 x1)) (vanishes p14 (+ x0 x1)) (vanishes p15 (+ x0 x1)) (vanishes p16 (+ x0 x1)) (vanishes p17 (+ x2 x3)) (vanishes p18 (+ x2 x3)) (vanishes p19 (+ x2 x3)) (vanishes p20 (+ x2 x3)) (vanishes p9 (* x0 x0)) (vanishes p9 (* x0 x1)) (vanishes p9 (* x0 x2)) (vanishes p9 (* x0 x3)) (vanishes p9 (* x1 x1)) (vanishes p9 (* x1 x2)) (vanishes p9 (* x1 x3)) (vanishes p10 (* x0 x0)) (vanishes p10 (* x0 x1)) (vanishes p10 (* x0 x2)) (vanishes p10 (* x0 x3)) (vanishes p10 (* x1 x1)) (vanishes p10 (* x1 x2)) (vanishes p10 (* x1 x3)) (vanishes p11 (* x0 x2)) (vanishes p11 (* x1 x2)) (vanishes p11 (* x2 x2)) (vanishes p11 (* x2 x3)) (vanishes p11 (* x0 x3)) (vanishes p11 (* x1 x3)) (vanishes p11 (* x3 x3)) (vanishes p12 (* x0 x2)) (vanishes p12 (* x1 x2)) (vanishes p12 (* x2 x2)) (vanishes p12 (* x2 x3)) (vanishes p12 (* x0 x3)) (vanishes p12 (* x1 x3)) (vanishes p12 (* x3 x3)) (vanishes p33 x0) (vanishes p33 x1) (vanishes p33 x2) (vanishes p33 x3) (vanishes p33 (- 0.0 x0)) (vanishes p33 (- 0.0 x1)) (vanishes p33 (- 0.0 x2)) (vanishes p33 (- 0.0 x3)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_independence/agreeing_conditionals_give_independence.smt2', sha256 6b64935c8058cf17
