; qifproof-script version 3
; additive_capacity_is_convex: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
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
(declare-const x8 Real) ; t
(define-fun t42 () Real (+ 1.0 (- x8)))
(define-fun t45 () Real (+ (* x8 x0) (* t42 x4)))
(define-fun t48 () Real (+ (* x8 x2) (* t42 x6)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (<= x49 t45) (<= x49 t48) (or (= x49 t45) (= x49 t48))))
(define-fun t52 () Real (+ (* x8 x1) (* t42 x5)))
(define-fun t55 () Real (+ (* x8 x3) (* t42 x7)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (<= x56 t52) (<= x56 t55) (or (= x56 t52) (= x56 t55))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (<= x60 x0) (<= x60 x2) (or (= x60 x0) (= x60 x2))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (<= x61 x1) (<= x61 x3) (or (= x61 x1) (= x61 x3))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (<= x66 x4) (<= x66 x6) (or (= x66 x4) (= x66 x6))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (<= x67 x5) (<= x67 x7) (or (= x67 x5) (= x67 x7))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step3 () Bool (<= (+ 1.0 (- (+ x49 x56))) (+ (* x8 (+ 1.0 (- (+ x60 x61)))) (* t42 (+ 1.0 (- (+ x66 x67))))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x74 Real)
(define-fun p4 () Real (- (+ (* x0 x8) x4) (* x4 x8)))
(define-fun p5 () Real (- (+ (* x2 x8) x6) (* x6 x8)))
(declare-const x75 Real)
(define-fun p6 () Real (- (+ (* x1 x8) x5) (* x5 x8)))
(define-fun p7 () Real (- (+ (* x3 x8) x7) (* x7 x8)))
(declare-const x76 Real)
(declare-const x77 Real)
(declare-const x78 Real)
(declare-const x79 Real)
(define-fun p8 () Real (- (+ (* x8 x76) (* x8 x77) x78 x79) (* x8 x78) (* x8 x79) x74 x75))
(define-fun p9 () Real (- (+ (* x0 x8) x4) (* x4 x8) x74))
(define-fun p10 () Real (- (+ (* x2 x8) x6) (* x6 x8) x74))
(define-fun p11 () Real (- (+ (* x1 x8) x5) (* x5 x8) x75))
(define-fun p12 () Real (- (+ (* x3 x8) x7) (* x7 x8) x75))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (<= x74 p4) (<= x74 p5) (or (= x74 p4) (= x74 p5))) (and (<= x75 p6) (<= x75 p7) (or (= x75 p6) (= x75 p7))) (and (<= x76 x0) (<= x76 x2) (or (= x76 x0) (= x76 x2))) (and (<= x77 x1) (<= x77 x3) (or (= x77 x1) (= x77 x3))) (and (<= x78 x4) (<= x78 x6) (or (= x78 x4) (= x78 x6))) (and (<= x79 x5) (<= x79 x7) (or (= x79 x5) (= x79 x7))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (not (<= p8 zero)) (times x8 (- x0 x76)) (times x8 (- x2 x76)) (times x8 (- x1 x77)) (times x8 (- x3 x77)) (times (- 1.0 x8) (- x4 x78)) (times (- 1.0 x8) (- x6 x78)) (times (- 1.0 x8) (- x5 x79)) (times (- 1.0 x8) (- x7 x79)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'leakage/additive_capacity_is_convex.smt2', sha256 952c24005a16f41f
