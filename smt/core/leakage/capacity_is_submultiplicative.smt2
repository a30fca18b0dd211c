; qifproof-script version 3
; capacity_is_submultiplicative: every answer is unsat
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
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 (* x0 x4)) (>= x38 (* x2 x6)) (or (= x38 (* x0 x4)) (= x38 (* x2 x6)))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 (* x0 x5)) (>= x41 (* x2 x7)) (or (= x41 (* x0 x5)) (= x41 (* x2 x7)))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 (* x1 x4)) (>= x45 (* x3 x6)) (or (= x45 (* x1 x4)) (= x45 (* x3 x6)))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 (* x1 x5)) (>= x48 (* x3 x7)) (or (= x48 (* x1 x5)) (= x48 (* x3 x7)))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 x0) (>= x51 x2) (or (= x51 x0) (= x51 x2))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x1) (>= x52 x3) (or (= x52 x1) (= x52 x3))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x4) (>= x54 x6) (or (= x54 x4) (= x54 x6))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x5) (>= x55 x7) (or (= x55 x5) (= x55 x7))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (<= (+ (+ x38 x41) (+ x45 x48)) (* (+ x51 x52) (+ x54 x55)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x59 Real)
(declare-const x60 Real)
(declare-const x61 Real)
(declare-const x62 Real)
(declare-const x63 Real)
(declare-const x64 Real)
(declare-const x65 Real)
(declare-const x66 Real)
(define-fun p4 () Real (- (+ x59 x60 x61 x62) (* x63 x65) (* x63 x66) (* x64 x65) (* x64 x66)))
(define-fun p5 () Real (- x59 (* x0 x4)))
(define-fun p6 () Real (- x59 (* x2 x6)))
(define-fun p7 () Real (- x61 (* x1 x4)))
(define-fun p8 () Real (- x61 (* x3 x6)))
(define-fun p9 () Real (- x60 (* x0 x5)))
(define-fun p10 () Real (- x60 (* x2 x7)))
(define-fun p11 () Real (- x62 (* x1 x5)))
(define-fun p12 () Real (- x62 (* x3 x7)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x59 (* x0 x4)) (>= x59 (* x2 x6)) (or (= x59 (* x0 x4)) (= x59 (* x2 x6)))) (and (>= x60 (* x0 x5)) (>= x60 (* x2 x7)) (or (= x60 (* x0 x5)) (= x60 (* x2 x7)))) (and (>= x61 (* x1 x4)) (>= x61 (* x3 x6)) (or (= x61 (* x1 x4)) (= x61 (* x3 x6)))) (and (>= x62 (* x1 x5)) (>= x62 (* x3 x7)) (or (= x62 (* x1 x5)) (= x62 (* x3 x7)))) (and (>= x63 x0) (>= x63 x2) (or (= x63 x0) (= x63 x2))) (and (>= x64 x1) (>= x64 x3) (or (= x64 x1) (= x64 x3))) (and (>= x65 x4) (>= x65 x6) (or (= x65 x4) (= x65 x6))) (and (>= x66 x5) (>= x66 x7) (or (= x66 x5) (= x66 x7))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (not (<= p4 zero)) (times x4 (- x63 x0)) (times x6 (- x63 x2)) (times x4 (- x64 x1)) (times x6 (- x64 x3)) (times x5 (- x63 x0)) (times x7 (- x63 x2)) (times x5 (- x64 x1)) (times x7 (- x64 x3)) (times x63 (- x65 x4)) (times x63 (- x65 x6)) (times x63 (- x66 x5)) (times x63 (- x66 x7)) (times x64 (- x65 x4)) (times x64 (- x65 x6)) (times x64 (- x66 x5)) (times x64 (- x66 x7)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'processing/capacity_is_submultiplicative.smt2', sha256 a23f4ce4f5913471
