; qifproof-script version 3
; additive_capacity_of_a_tensor: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, p = 2, q = 2.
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
(declare-const x38 Real)
(define-fun d38 () Bool (and (<= x38 (* x0 x4)) (<= x38 (* x0 x6)) (or (= x38 (* x0 x4)) (= x38 (* x0 x6)))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (<= x41 (* x2 x4)) (<= x41 (* x2 x6)) (or (= x41 (* x2 x4)) (= x41 (* x2 x6)))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (<= x42 x38) (<= x42 x41) (or (= x42 x38) (= x42 x41))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (<= x45 (* x0 x5)) (<= x45 (* x0 x7)) (or (= x45 (* x0 x5)) (= x45 (* x0 x7)))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (<= x48 (* x2 x5)) (<= x48 (* x2 x7)) (or (= x48 (* x2 x5)) (= x48 (* x2 x7)))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (<= x49 x45) (<= x49 x48) (or (= x49 x45) (= x49 x48))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (<= x53 (* x1 x4)) (<= x53 (* x1 x6)) (or (= x53 (* x1 x4)) (= x53 (* x1 x6)))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (<= x56 (* x3 x4)) (<= x56 (* x3 x6)) (or (= x56 (* x3 x4)) (= x56 (* x3 x6)))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (<= x57 x53) (<= x57 x56) (or (= x57 x53) (= x57 x56))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (<= x60 (* x1 x5)) (<= x60 (* x1 x7)) (or (= x60 (* x1 x5)) (= x60 (* x1 x7)))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (<= x63 (* x3 x5)) (<= x63 (* x3 x7)) (or (= x63 (* x3 x5)) (= x63 (* x3 x7)))))
(declare-const x64 Real)
(define-fun d64 () Bool (and (<= x64 x60) (<= x64 x63) (or (= x64 x60) (= x64 x63))))
(declare-const x72 Real)
(define-fun d72 () Bool (and (<= x72 x0) (<= x72 x2) (or (= x72 x0) (= x72 x2))))
(declare-const x73 Real)
(define-fun d73 () Bool (and (<= x73 x1) (<= x73 x3) (or (= x73 x1) (= x73 x3))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (<= x79 x4) (<= x79 x6) (or (= x79 x4) (= x79 x6))))
(declare-const x80 Real)
(define-fun d80 () Bool (and (<= x80 x5) (<= x80 x7) (or (= x80 x5) (= x80 x7))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (= (+ 1.0 (- (+ 1.0 (- (+ (+ x42 x49) (+ x57 x64)))))) (* (+ 1.0 (- (+ 1.0 (- (+ x72 x73))))) (+ 1.0 (- (+ 1.0 (- (+ x79 x80)))))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x88 Real)
(declare-const x89 Real)
(declare-const x90 Real)
(declare-const x91 Real)
(declare-const x92 Real)
(declare-const x93 Real)
(declare-const x94 Real)
(declare-const x95 Real)
(declare-const x96 Real)
(declare-const x97 Real)
(declare-const x98 Real)
(declare-const x99 Real)
(declare-const x100 Real)
(declare-const x101 Real)
(declare-const x102 Real)
(declare-const x103 Real)
(define-fun p4 () Real (- (+ x88 x91 x94 x97) (* x100 x102) (* x100 x103) (* x101 x102) (* x101 x103)))
(define-fun p5 () Real (- (* x0 x4) x89))
(define-fun p6 () Real (- (* x0 x6) x89))
(define-fun p7 () Real (- (* x2 x4) x90))
(define-fun p8 () Real (- (* x2 x6) x90))
(define-fun p9 () Real (- (* x0 x5) x95))
(define-fun p10 () Real (- (* x0 x7) x95))
(define-fun p11 () Real (- (* x2 x5) x96))
(define-fun p12 () Real (- (* x2 x7) x96))
(define-fun p13 () Real (- (* x1 x4) x92))
(define-fun p14 () Real (- (* x1 x6) x92))
(define-fun p15 () Real (- (* x3 x4) x93))
(define-fun p16 () Real (- (* x3 x6) x93))
(define-fun p17 () Real (- (* x1 x5) x98))
(define-fun p18 () Real (- (* x1 x7) x98))
(define-fun p19 () Real (- (* x3 x5) x99))
(define-fun p20 () Real (- (* x3 x7) x99))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (<= x89 (* x0 x4)) (<= x89 (* x0 x6)) (or (= x89 (* x0 x4)) (= x89 (* x0 x6)))) (and (<= x90 (* x2 x4)) (<= x90 (* x2 x6)) (or (= x90 (* x2 x4)) (= x90 (* x2 x6)))) (and (<= x88 x89) (<= x88 x90) (or (= x88 x89) (= x88 x90))) (and (<= x92 (* x1 x4)) (<= x92 (* x1 x6)) (or (= x92 (* x1 x4)) (= x92 (* x1 x6)))) (and (<= x93 (* x3 x4)) (<= x93 (* x3 x6)) (or (= x93 (* x3 x4)) (= x93 (* x3 x6)))) (and (<= x91 x92) (<= x91 x93) (or (= x91 x92) (= x91 x93))) (and (<= x95 (* x0 x5)) (<= x95 (* x0 x7)) (or (= x95 (* x0 x5)) (= x95 (* x0 x7)))) (and (<= x96 (* x2 x5)) (<= x96 (* x2 x7)) (or (= x96 (* x2 x5)) (= x96 (* x2 x7)))) (and (<= x94 x95) (<= x94 x96) (or (= x94 x95) (= x94 x96))) (and (<= x98 (* x1 x5)) (<= x98 (* x1 x7)) (or (= x98 (* x1 x5)) (= x98 (* x1 x7)))) (and (<= x99 (* x3 x5)) (<= x99 (* x3 x7)) (or (= x99 (* x3 x5)) (= x99 (* x3 x7)))) (and (<= x97 x98) (<= x97 x99) (or (= x97 x98) (= x97 x99))) (and (<= x100 x0) (<= x100 x2) (or (= x100 x0) (= x100 x2))) (and (<= x101 x1) (<= x101 x3) (or (= x101 x1) (= x101 x3))) (and (<= x102 x4) (<= x102 x6) (or (= x102 x4) (= x102 x6))) (and (<= x103 x5) (<= x103 x7) (or (= x103 x5) (= x103 x7))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (not (= p4 zero)) (times x0 (- x4 x102)) (times x0 (- x6 x102)) (times x2 (- x4 x102)) (times x2 (- x6 x102)) (times x0 (- x5 x103)) (times x0 (- x7 x103)) (times x2 (- x5 x103)) (times x2 (- x7 x103)) (times x1 (- x4 x102)) (times x1 (- x6 x102)) (times x3 (- x4 x102)) (times x3 (- x6 x102)) (times x1 (- x5 x103)) (times x1 (- x7 x103)) (times x3 (- x5 x103)) (times x3 (- x7 x103)) (times x102 (- x0 x100)) (times x102 (- x2 x100)) (times x102 (- x1 x101)) (times x102 (- x3 x101)) (times x103 (- x0 x100)) (times x103 (- x2 x100)) (times x103 (- x1 x101)) (times x103 (- x3 x101)) (vanishes (- x0 x100) (- 0.0 x102)) (vanishes (- x0 x100) (- 0.0 x103)) (vanishes (- x2 x100) (- 0.0 x102)) (vanishes (- x2 x100) (- 0.0 x103)) (vanishes (- x1 x101) (- 0.0 x102)) (vanishes (- x1 x101) (- 0.0 x103)) (vanishes (- x3 x101) (- 0.0 x102)) (vanishes (- x3 x101) (- 0.0 x103)) (vanishes (- x4 x102) (- 0.0 x0)) (vanishes (- x4 x102) (- 0.0 x2)) (vanishes (- x4 x102) (- 0.0 x1)) (vanishes (- x4 x102) (- 0.0 x3)) (vanishes (- x6 x102) (- 0.0 x0)) (vanishes (- x6 x102) (- 0.0 x2)) (vanishes (- x6 x102) (- 0.0 x1)) (vanishes (- x6 x102) (- 0.0 x3)) (vanishes (- x5 x103) (- 0.0 x0)) (vanishes (- x5 x103) (- 0.0 x2)) (vanishes (- x5 x103) (- 0.0 x1)) (vanishes (- x5 x103) (- 0.0 x3)) (vanishes (- x7 x103) (- 0.0 x0)) (vanishes (- x7 x103) (- 0.0 x2)) (vanishes (- x7 x103) (- 0.0 x1)) (vanishes (- x7 x103) (- 0.0 x3)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'leakage/additive_capacity_of_a_tensor.smt2', sha256 1a210a50ded553c8
