; qifproof-script version 3
; additive_capacity_of_parallel_channels: every answer is unsat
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
(declare-const x36 Real)
(define-fun d36 () Bool (and (<= x36 x0) (<= x36 x2) (or (= x36 x0) (= x36 x2))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (<= x37 x1) (<= x37 x3) (or (= x37 x1) (= x37 x3))))
(define-fun t41 () Real (+ 1.0 (- (+ x36 x37))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (<= x44 (* x0 x4)) (<= x44 (* x2 x6)) (or (= x44 (* x0 x4)) (= x44 (* x2 x6)))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (<= x47 (* x0 x5)) (<= x47 (* x2 x7)) (or (= x47 (* x0 x5)) (= x47 (* x2 x7)))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (<= x51 (* x1 x4)) (<= x51 (* x3 x6)) (or (= x51 (* x1 x4)) (= x51 (* x3 x6)))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 (* x1 x5)) (<= x54 (* x3 x7)) (or (= x54 (* x1 x5)) (= x54 (* x3 x7)))))
(define-fun t58 () Real (+ 1.0 (- (+ (+ x44 x47) (+ x51 x54)))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (<= x60 x4) (<= x60 x6) (or (= x60 x4) (= x60 x6))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (<= x61 x5) (<= x61 x7) (or (= x61 x5) (= x61 x7))))
(define-fun t64 () Real (+ 1.0 (- (+ x60 x61))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (<= t41 t58) (<= t64 t58) (<= t58 (+ 1.0 (- (* (+ 1.0 (- t41)) (+ 1.0 (- t64)))))))) ; conclusion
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
(declare-const x76 Real)
(declare-const x77 Real)
(declare-const x78 Real)
(declare-const x79 Real)
(declare-const x80 Real)
(define-fun p4 () Real (- (+ x77 x78 x79 x80) x75 x76))
(declare-const x81 Real)
(declare-const x82 Real)
(define-fun p5 () Real (- (+ x77 x78 x79 x80) x81 x82))
(define-fun p6 () Real (- (+ (* x75 x81) (* x75 x82) (* x76 x81) (* x76 x82)) x77 x78 x79 x80))
(define-fun p7 () Real (- (* x0 x4) x77))
(define-fun p8 () Real (- (* x2 x6) x77))
(define-fun p9 () Real (- (* x1 x4) x79))
(define-fun p10 () Real (- (* x3 x6) x79))
(define-fun p11 () Real (- (* x0 x5) x78))
(define-fun p12 () Real (- (* x2 x7) x78))
(define-fun p13 () Real (- (* x1 x5) x80))
(define-fun p14 () Real (- (* x3 x7) x80))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (<= x75 x0) (<= x75 x2) (or (= x75 x0) (= x75 x2))) (and (<= x76 x1) (<= x76 x3) (or (= x76 x1) (= x76 x3))) (and (<= x77 (* x0 x4)) (<= x77 (* x2 x6)) (or (= x77 (* x0 x4)) (= x77 (* x2 x6)))) (and (<= x78 (* x0 x5)) (<= x78 (* x2 x7)) (or (= x78 (* x0 x5)) (= x78 (* x2 x7)))) (and (<= x79 (* x1 x4)) (<= x79 (* x3 x6)) (or (= x79 (* x1 x4)) (= x79 (* x3 x6)))) (and (<= x80 (* x1 x5)) (<= x80 (* x3 x7)) (or (= x80 (* x1 x5)) (= x80 (* x3 x7)))) (and (<= x81 x4) (<= x81 x6) (or (= x81 x4) (= x81 x6))) (and (<= x82 x5) (<= x82 x7) (or (= x82 x5) (= x82 x7))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (not (and (<= p4 zero) (<= p5 zero) (<= p6 zero))) (vanishes (- 1.0 x4 x5) x0) (vanishes (- 1.0 x4 x5) x1) (vanishes (- 1.0 x6 x7) x2) (vanishes (- 1.0 x6 x7) x3) (vanishes (- 1.0 x0 x1) x4) (vanishes (- 1.0 x0 x1) x5) (vanishes (- 1.0 x2 x3) x6) (vanishes (- 1.0 x2 x3) x7) (times x0 (- x4 x81)) (times x2 (- x6 x81)) (times x1 (- x4 x81)) (times x3 (- x6 x81)) (times x0 (- x5 x82)) (times x2 (- x7 x82)) (times x1 (- x5 x82)) (times x3 (- x7 x82)) (times x81 (- x0 x75)) (times x81 (- x2 x75)) (times x81 (- x1 x76)) (times x81 (- x3 x76)) (times x82 (- x0 x75)) (times x82 (- x2 x75)) (times x82 (- x1 x76)) (times x82 (- x3 x76)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'leakage/additive_capacity_of_parallel_channels.smt2', sha256 2884c1b375edad02
