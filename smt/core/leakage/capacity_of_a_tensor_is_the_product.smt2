; qifproof-script version 3
; capacity_of_a_tensor_is_the_product: every answer is unsat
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
(define-fun d38 () Bool (and (>= x38 (* x0 x4)) (>= x38 (* x0 x6)) (or (= x38 (* x0 x4)) (= x38 (* x0 x6)))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 (* x2 x4)) (>= x41 (* x2 x6)) (or (= x41 (* x2 x4)) (= x41 (* x2 x6)))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x38) (>= x42 x41) (or (= x42 x38) (= x42 x41))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 (* x0 x5)) (>= x45 (* x0 x7)) (or (= x45 (* x0 x5)) (= x45 (* x0 x7)))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 (* x2 x5)) (>= x48 (* x2 x7)) (or (= x48 (* x2 x5)) (= x48 (* x2 x7)))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 x45) (>= x49 x48) (or (= x49 x45) (= x49 x48))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 (* x1 x4)) (>= x53 (* x1 x6)) (or (= x53 (* x1 x4)) (= x53 (* x1 x6)))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 (* x3 x4)) (>= x56 (* x3 x6)) (or (= x56 (* x3 x4)) (= x56 (* x3 x6)))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x53) (>= x57 x56) (or (= x57 x53) (= x57 x56))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 (* x1 x5)) (>= x60 (* x1 x7)) (or (= x60 (* x1 x5)) (= x60 (* x1 x7)))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 (* x3 x5)) (>= x63 (* x3 x7)) (or (= x63 (* x3 x5)) (= x63 (* x3 x7)))))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 x60) (>= x64 x63) (or (= x64 x60) (= x64 x63))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 x0) (>= x67 x2) (or (= x67 x0) (= x67 x2))))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 x1) (>= x68 x3) (or (= x68 x1) (= x68 x3))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 x4) (>= x70 x6) (or (= x70 x4) (= x70 x6))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 x5) (>= x71 x7) (or (= x71 x5) (= x71 x7))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (= (+ (+ x42 x49) (+ x57 x64)) (* (+ x67 x68) (+ x70 x71)))) ; conclusion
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
(declare-const x81 Real)
(declare-const x82 Real)
(declare-const x83 Real)
(declare-const x84 Real)
(declare-const x85 Real)
(declare-const x86 Real)
(declare-const x87 Real)
(declare-const x88 Real)
(declare-const x89 Real)
(declare-const x90 Real)
(define-fun p4 () Real (- (+ x75 x78 x81 x84) (* x87 x89) (* x87 x90) (* x88 x89) (* x88 x90)))
(define-fun p5 () Real (- x76 (* x0 x4)))
(define-fun p6 () Real (- x76 (* x0 x6)))
(define-fun p7 () Real (- x77 (* x2 x4)))
(define-fun p8 () Real (- x77 (* x2 x6)))
(define-fun p9 () Real (- x79 (* x1 x4)))
(define-fun p10 () Real (- x79 (* x1 x6)))
(define-fun p11 () Real (- x80 (* x3 x4)))
(define-fun p12 () Real (- x80 (* x3 x6)))
(define-fun p13 () Real (- x82 (* x0 x5)))
(define-fun p14 () Real (- x82 (* x0 x7)))
(define-fun p15 () Real (- x83 (* x2 x5)))
(define-fun p16 () Real (- x83 (* x2 x7)))
(define-fun p17 () Real (- x85 (* x1 x5)))
(define-fun p18 () Real (- x85 (* x1 x7)))
(define-fun p19 () Real (- x86 (* x3 x5)))
(define-fun p20 () Real (- x86 (* x3 x7)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x76 (* x0 x4)) (>= x76 (* x0 x6)) (or (= x76 (* x0 x4)) (= x76 (* x0 x6)))) (and (>= x77 (* x2 x4)) (>= x77 (* x2 x6)) (or (= x77 (* x2 x4)) (= x77 (* x2 x6)))) (and (>= x75 x76) (>= x75 x77) (or (= x75 x76) (= x75 x77))) (and (>= x79 (* x1 x4)) (>= x79 (* x1 x6)) (or (= x79 (* x1 x4)) (= x79 (* x1 x6)))) (and (>= x80 (* x3 x4)) (>= x80 (* x3 x6)) (or (= x80 (* x3 x4)) (= x80 (* x3 x6)))) (and (>= x78 x79) (>= x78 x80) (or (= x78 x79) (= x78 x80))) (and (>= x82 (* x0 x5)) (>= x82 (* x0 x7)) (or (= x82 (* x0 x5)) (= x82 (* x0 x7)))) (and (>= x83 (* x2 x5)) (>= x83 (* x2 x7)) (or (= x83 (* x2 x5)) (= x83 (* x2 x7)))) (and (>= x81 x82) (>= x81 x83) (or (= x81 x82) (= x81 x83))) (and (>= x85 (* x1 x5)) (>= x85 (* x1 x7)) (or (= x85 (* x1 x5)) (= x85 (* x1 x7)))) (and (>= x86 (* x3 x5)) (>= x86 (* x3 x7)) (or (= x86 (* x3 x5)) (= x86 (* x3 x7)))) (and (>= x84 x85) (>= x84 x86) (or (= x84 x85) (= x84 x86))) (and (>= x87 x0) (>= x87 x2) (or (= x87 x0) (= x87 x2))) (and (>= x88 x1) (>= x88 x3) (or (= x88 x1) (= x88 x3))) (and (>= x89 x4) (>= x89 x6) (or (= x89 x4) (= x89 x6))) (and (>= x90 x5) (>= x90 x7) (or (= x90 x5) (= x90 x7))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (not (= p4 zero)) (vanishes (- x87 x0) (- 0.0 x89)) (vanishes (- x87 x0) (- 0.0 x90)) (vanishes (- x87 x2) (- 0.0 x89)) (vanishes (- x87 x2) (- 0.0 x90)) (vanishes (- x88 x1) (- 0.0 x89)) (vanishes (- x88 x1) (- 0.0 x90)) (vanishes (- x88 x3) (- 0.0 x89)) (vanishes (- x88 x3) (- 0.0 x90)) (vanishes (- x89 x4) (- 0.0 x0)) (vanishes (- x89 x4) (- 0.0 x2)) (vanishes (- x89 x4) (- 0.0 x1)) (vanishes (- x89 x4) (- 0.0 x3)) (vanishes (- x89 x6) (- 0.0 x0)) (vanishes (- x89 x6) (- 0.0 x2)) (vanishes (- x89 x6) (- 0.0 x1)) (vanishes (- x89 x6) (- 0.0 x3)) (vanishes (- x90 x5) (- 0.0 x0)) (vanishes (- x90 x5) (- 0.0 x2)) (vanishes (- x90 x5) (- 0.0 x1)) (vanishes (- x90 x5) (- 0.0 x3)) (vanishes (- x90 x7) (- 0.0 x0)) (vanishes (- x90 x7) (- 0.0 x2)) (vanishes (- x90 x7) (- 0.0 x1)) (vanishes (- x90 x7) (- 0.0 x3)) (times x4 (- x87 x0)) (times x6 (- x87 x0)) (times x4 (- x87 x2)) (times x6 (- x87 x2)) (times x4 (- x88 x1)) (times x6 (- x88 x1)) (times x4 (- x88 x3)) (times x6 (- x88 x3)) (times x5 (- x87 x0)) (times x7 (- x87 x0)) (times x5 (- x87 x2)) (times x7 (- x87 x2)) (times x5 (- x88 x1)) (times x7 (- x88 x1)) (times x5 (- x88 x3)) (times x7 (- x88 x3)) (times x87 (- x89 x4)) (times x87 (- x89 x6)) (times x87 (- x90 x5)) (times x87 (- x90 x7)) (times x88 (- x89 x4)) (times x88 (- x89 x6)) (times x88 (- x90 x5)) (times x88 (- x90 x7)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'processing/capacity_of_a_tensor_is_the_product.smt2', sha256 35dc2619157fc4be
