; qifproof-script version 3
; ldp_makes_every_test_err: every answer is unsat
; The claim is about every size. This is it at m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; test[0,0]
(declare-const x5 Real) ; test[0,1]
(declare-const x6 Real) ; test[1,0]
(declare-const x7 Real) ; test[1,1]
(declare-const x8 Real) ; k
(declare-const x9 Real) ; delta
(define-fun t45 () Real (+ x0 (- (* x8 x2))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t45) (>= x46 0.0) (or (= x46 t45) (= x46 0.0))))
(define-fun t49 () Real (+ x1 (- (* x8 x3))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t49) (>= x50 0.0) (or (= x50 t49) (= x50 0.0))))
(define-fun t55 () Real (+ x2 (- (* x8 x0))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 t55) (>= x56 0.0) (or (= x56 t55) (= x56 0.0))))
(define-fun t59 () Real (+ x3 (- (* x8 x1))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 t59) (>= x60 0.0) (or (= x60 t59) (= x60 0.0))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x2)) (and (<= 0.0 x1) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (<= 1.0 x8)) ; domain
(define-fun step3 () Bool (and (<= 0.0 x9) (<= x9 1.0))) ; domain
(define-fun step4 () Bool (and (<= (+ x46 x50) x9) (<= (+ x56 x60) x9))) ; assume
(define-fun step5 () Bool (<= (+ 1.0 (- x9)) (+ (+ (* x0 x5) (* x1 x7)) (* x8 (+ (* x2 x4) (* x3 x6)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x75 Real)
(define-fun p4 () Real (- x0 (* x2 x8)))
(declare-const x76 Real)
(define-fun p5 () Real (- x1 (* x3 x8)))
(define-fun p6 () Real (- (+ x75 x76) x9))
(declare-const x77 Real)
(define-fun p7 () Real (- x2 (* x0 x8)))
(declare-const x78 Real)
(define-fun p8 () Real (- x3 (* x1 x8)))
(define-fun p9 () Real (- (+ x77 x78) x9))
(define-fun p10 () Real (- 1.0 (* x0 x5) (* x1 x7) (* x2 x4 x8) (* x3 x6 x8) x9))
(define-fun p11 () Real (- (+ (* x2 x8) x75) x0))
(define-fun p12 () Real (- (+ (* x3 x8) x76) x1))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x75 0.0) (>= x75 p4) (or (= x75 0.0) (= x75 p4))) (and (>= x76 0.0) (>= x76 p5) (or (= x76 0.0) (= x76 p5))) (and (>= x77 0.0) (>= x77 p7) (or (= x77 0.0) (= x77 p7))) (and (>= x78 0.0) (>= x78 p8) (or (= x78 0.0) (= x78 p8))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x2) zero)) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (and (<= (- 0.0 x9) zero) (<= (- x9 1.0) zero)) (and (<= p6 zero) (<= p9 zero)) (not (<= p10 zero)) (times x75 x5) (times x76 x7) (times x4 p11) (times x6 p12) (vanishes (- 1.0 x4 x5) x75) (vanishes (- 1.0 x6 x7) x76) (vanishes (- 1.0 x4 x5) (- 0.0 x0)) (vanishes (- 1.0 x6 x7) (- 0.0 x1)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_makes_every_test_err.smt2', sha256 958310c7db4c9c25
