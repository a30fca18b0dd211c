; qifproof-script version 3
; total_variation_caps_additive_direct_flow: every answer is unsat
; The claim is about every size. This is it at m = 2.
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
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (* x0 x2)) (>= x28 (* x0 x3)) (or (= x28 (* x0 x2)) (= x28 (* x0 x3)))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 (* x1 x4)) (>= x31 (* x1 x5)) (or (= x31 (* x1 x4)) (= x31 (* x1 x5)))))
(define-fun t33 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t34 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 t33) (>= x35 t34) (or (= x35 t33) (= x35 t34))))
(define-fun t45 () Real (+ x2 (- x4)))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t45) (>= x47 (- t45)) (or (= x47 t45) (= x47 (- t45)))))
(define-fun t49 () Real (+ x3 (- x5)))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 t49) (>= x51 (- t49)) (or (= x51 t49) (= x51 (- t49)))))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= 2.0 0.0) (= x53 0.0) (= (* x53 2.0) (+ x47 x51))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x4)) (and (<= 0.0 x3) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (<= (+ (+ x28 x31) (- x35)) (* (* (* 2.0 x0) (+ 1.0 (- x0))) x53))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(declare-const x56 Real)
(declare-const x57 Real)
(declare-const x58 Real)
(define-fun p3 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun p4 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x59 Real)
(declare-const x60 Real)
(define-fun p5 () Real (- (+ (* x0 x0 x59) (* x0 x0 x60) x56 x57) (* x0 x59) (* x0 x60) x58))
(define-fun p6 () Real (- (+ x3 x60) x5))
(define-fun p7 () Real (- (+ x2 x59) x4))
(define-fun p8 () Real (- (+ x5 x60) x3))
(define-fun p9 () Real (- (+ x4 x59) x2))
(define-fun p10 () Real (- x56 (* x0 x2)))
(define-fun p11 () Real (- x56 (* x0 x3)))
(define-fun p12 () Real (- x57 (* x1 x4)))
(define-fun p13 () Real (- x57 (* x1 x5)))
(define-fun p14 () Real (- x58 (* x0 x2) (* x1 x4)))
(define-fun p15 () Real (- x58 (* x0 x3) (* x1 x5)))
(define-fun p16 () Real (- (+ x4 x60) x2))
(define-fun p17 () Real (- (+ x5 x59) x3))
(define-fun p18 () Real (- (+ x2 x60) x4))
(define-fun p19 () Real (- (+ x3 x59) x5))
(define-fun p20 () Real (- 0.0 (* x1 x4)))
(define-fun p21 () Real (- 0.0 (* x1 x5)))
(define-fun p22 () Real (- 0.0 (* x0 x2)))
(define-fun p23 () Real (- 0.0 (* x0 x3)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x56 (* x0 x2)) (>= x56 (* x0 x3)) (or (= x56 (* x0 x2)) (= x56 (* x0 x3)))) (and (>= x57 (* x1 x4)) (>= x57 (* x1 x5)) (or (= x57 (* x1 x4)) (= x57 (* x1 x5)))) (and (>= x58 p3) (>= x58 p4) (or (= x58 p3) (= x58 p4))) (and (>= x59 (- x4 x2)) (>= x59 (- x2 x4)) (or (= x59 (- x4 x2)) (= x59 (- x2 x4)))) (and (>= x60 (- x5 x3)) (>= x60 (- x3 x5)) (or (= x60 (- x5 x3)) (= x60 (- x3 x5)))) (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x4) zero)) (and (<= (- 0.0 x3) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (not (<= p5 zero)) (vanishes (- 1.0 x0 x1) x4) (vanishes (- 1.0 x0 x1) x5) (times x1 p14) (times x1 p15) (times x0 p14) (times x0 p15) (times x0 x1) (times (* x0 x1) p16) (times (* x0 x1) p17) (times (* x0 x1) p18) (times (* x0 x1) p19) (times (* x0 x1) p7) (times (* x0 x1) p6) (times (* x0 x1) p9) (times (* x0 x1) p8) (vanishes (- 1.0 x0 x1) (* x0 x59)) (vanishes (- 1.0 x0 x1) (* x0 x60)) (vanishes (- 1.0 x0 x1) p20) (vanishes (- 1.0 x0 x1) p21) (vanishes (- 1.0 x0 x1) p22) (vanishes (- 1.0 x0 x1) p23) (vanishes (- 1.0 x0 x1) x58) (vanishes (- 1.0 x0 x1) (- 0.0 x4)) (vanishes (- 1.0 x0 x1) (- 0.0 x5)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity/total_variation_caps_additive_direct_flow.smt2', sha256 c5d8fc2f39f74164
