; qifproof-script version 3
; no_conditional_entropy_makes_a_function: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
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
(declare-const x18 Real)
(define-fun d18 () Bool true)
(declare-const x20 Real)
(define-fun d20 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(declare-const x25 Real)
(define-fun d25 () Bool true)
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x35 Real)
(define-fun d35 () Bool true)
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (<= (+ (- (+ (+ (* x0 x18) (* x1 x20)) (+ (* x2 x23) (* x3 x25)))) (- (- (+ (* (+ x0 x2) x32) (* (+ x1 x3) x35))))) 0.0)) ; assume
(define-fun step2 () Bool (and (and (= (* x0 (+ x0 x2)) (* x0 x0)) (= (* x1 (+ x1 x3)) (* x1 x1))) (and (= (* x2 (+ x0 x2)) (* x2 x2)) (= (* x3 (+ x1 x3)) (* x3 x3))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x57 Real)
(declare-const x58 Real)
(declare-const x59 Real)
(declare-const x60 Real)
(declare-const x61 Real)
(declare-const x62 Real)
(define-fun p1 () Real (- (+ (* x0 x61) (* x1 x62) (* x2 x61) (* x3 x62)) (* x0 x57) (* x1 x59) (* x2 x58) (* x3 x60)))
(declare-const x63 Real)
(define-fun p2 () Real (- 0.0 (* x0 x0 x63)))
(define-fun p3 () Real (- (* x0 x0) (* x0 x0 x0 x63) (* x0 x0 x2 x63)))
(define-fun p4 () Real (- 0.0 (* x2 x2 x63)))
(define-fun p5 () Real (- (* x2 x2) (* x0 x2 x2 x63) (* x2 x2 x2 x63)))
(declare-const x64 Real)
(define-fun p6 () Real (- 0.0 (* x1 x1 x64)))
(define-fun p7 () Real (- (* x1 x1) (* x1 x1 x1 x64) (* x1 x1 x3 x64)))
(define-fun p8 () Real (- 0.0 (* x3 x3 x64)))
(define-fun p9 () Real (- (* x3 x3) (* x1 x3 x3 x64) (* x3 x3 x3 x64)))
(define-fun p10 () Real (- (+ (* x0 x63) (* x2 x63)) 1.0))
(define-fun p11 () Real (+ (* x0 x63) (* x2 x63)))
(define-fun p12 () Real (- (+ (* x1 x64) (* x3 x64)) 1.0))
(define-fun p13 () Real (+ (* x1 x64) (* x3 x64)))
(define-fun p14 () Real (- (+ x0 (* x0 x57) x1 (* x1 x59) x2 (* x2 x58) x3 (* x3 x60)) (* x0 x0 x63) (* x0 x61) (* x1 x1 x64) (* x1 x62) (* x2 x2 x63) (* x2 x61) (* x3 x3 x64) (* x3 x62)))
(define-fun p15 () Real (- x0 (* x0 x0 x63)))
(define-fun p16 () Real (- x2 (* x2 x2 x63)))
(define-fun p17 () Real (- x1 (* x1 x1 x64)))
(define-fun p18 () Real (- x3 (* x3 x3 x64)))
(define-fun p19 () Real (- (+ (* x0 x0 x63) (* x1 x1 x64) (* x2 x2 x63) (* x3 x3 x64)) x0 x1 x2 x3))
(define-fun p20 () Real (- (* x0 x0 x63) x0))
(define-fun p21 () Real (- (* x1 x1 x64) x1))
(define-fun p22 () Real (- (* x2 x2 x63) x2))
(define-fun p23 () Real (- (* x3 x3 x64) x3))
(define-fun p24 () Real (- 0.0 (* x0 x0)))
(define-fun p25 () Real (- 0.0 (* x2 x2)))
(define-fun p26 () Real (- 0.0 (* x1 x1)))
(define-fun p27 () Real (- 0.0 (* x3 x3)))
(define-fun p28 () Real (- 0.0 (* x0 x2)))
(define-fun p29 () Real (- 0.0 (* x1 x3)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned true true true true true true (ite (= (+ x0 x2) 0.0) (= x63 0.0) (= (* x63 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x63 (+ x0 x2)) zero)) (ite (= (+ x1 x3) 0.0) (= x64 0.0) (= (* x64 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x64 (+ x1 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= p1 zero) (not (and (and (and (<= (- 0.0 x0) zero) (<= p2 zero) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x0 x2) zero)) (<= p3 zero))) (and (<= (- 0.0 x2) zero) (<= p4 zero) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (< (- 0.0 x0 x2) zero)) (or (<= x2 zero) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x0 x2) zero)) (<= p5 zero)))) (and (and (<= (- 0.0 x1) zero) (<= p6 zero) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x1 x3) zero)) (<= p7 zero))) (and (<= (- 0.0 x3) zero) (<= p8 zero) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1 x3) zero)) (or (<= x3 zero) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x1 x3) zero)) (<= p9 zero)))))) (squared (+ x0 x2) x63) (squared (+ x1 x3) x64) (vanishes p10 (- 0.0 x63)) (vanishes p11 (- 0.0 x63)) (vanishes p12 (- 0.0 x64)) (vanishes p13 (- 0.0 x64)) (times x0 x0) (times (* x0 x0) x63) (times x1 x1) (times (* x1 x1) x64) (times x2 x2) (times (* x2 x2) x63) (times x3 x3) (times (* x3 x3) x64) (vanishes p10 (* x0 x0)) (vanishes p10 (* x2 x2)) (vanishes p11 (* x0 x0)) (vanishes p11 (* x2 x2)) (vanishes p12 (* x1 x1)) (vanishes p12 (* x3 x3)) (vanishes p13 (* x1 x1)) (vanishes p13 (* x3 x3)) (vanishes x0 (- 0.0 x0)) (vanishes x1 (- 0.0 x1)) (vanishes x2 (- 0.0 x2)) (vanishes x3 (- 0.0 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true (ite (= (+ x0 x2) 0.0) (= x63 0.0) (= (* x63 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x63 (+ x0 x2)) zero)) (ite (= (+ x1 x3) 0.0) (= x64 0.0) (= (* x64 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x64 (+ x1 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= p1 zero) (and (<= p14 zero) (or (< p14 zero) (and (and (= p15 zero) (= p16 zero)) (and (= p17 zero) (= p18 zero))))) (not (or (and (<= p19 zero) (not (and (and (= p15 zero) (= p16 zero)) (and (= p17 zero) (= p18 zero))))) (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero))))) (squared (+ x0 x2) x63) (squared (+ x1 x3) x64) (vanishes p10 (- 0.0 x63)) (vanishes p11 (- 0.0 x63)) (vanishes p12 (- 0.0 x64)) (vanishes p13 (- 0.0 x64)) (times x0 x63) (times (* x0 x63) x2) (times x1 x64) (times (* x1 x64) x3) (times x2 x63) (times (* x2 x63) x0) (times x3 x64) (times (* x3 x64) x1) (vanishes p10 (- 0.0 x0)) (vanishes p10 (- 0.0 x2)) (vanishes p11 (- 0.0 x0)) (vanishes p11 (- 0.0 x2)) (vanishes p12 (- 0.0 x1)) (vanishes p12 (- 0.0 x3)) (vanishes p13 (- 0.0 x1)) (vanishes p13 (- 0.0 x3)) (vanishes p20 (- 0.0 x0 x2)) (vanishes p21 (- 0.0 x1 x3)) (vanishes p22 (- 0.0 x0 x2)) (vanishes p23 (- 0.0 x1 x3)) (vanishes p10 (* x0 x0)) (vanishes p10 (* x2 x2)) (vanishes p11 (* x0 x0)) (vanishes p11 (* x2 x2)) (vanishes p12 (* x1 x1)) (vanishes p12 (* x3 x3)) (vanishes p13 (* x1 x1)) (vanishes p13 (* x3 x3)) (vanishes x0 (- 0.0 x0)) (vanishes x1 (- 0.0 x1)) (vanishes x2 (- 0.0 x2)) (vanishes x3 (- 0.0 x3)) (vanishes p20 (+ x0 x2)) (vanishes p21 (+ x1 x3)) (vanishes p22 (+ x0 x2)) (vanishes p23 (+ x1 x3)) (vanishes p10 p24) (vanishes p10 p25) (vanishes p11 p24) (vanishes p11 p25) (vanishes p12 p26) (vanishes p12 p27) (vanishes p13 p26) (vanishes p13 p27) (vanishes x0 x0) (vanishes x1 x1) (vanishes x2 x2) (vanishes x3 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true (ite (= (+ x0 x2) 0.0) (= x63 0.0) (= (* x63 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x63 (+ x0 x2)) zero)) (ite (= (+ x1 x3) 0.0) (= x64 0.0) (= (* x64 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x64 (+ x1 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= p1 zero) (or (and (<= p19 zero) (not (and (and (= p15 zero) (= p16 zero)) (and (= p17 zero) (= p18 zero))))) (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero)))) (and (<= p14 zero) (or (< p14 zero) (and (and (= p15 zero) (= p16 zero)) (and (= p17 zero) (= p18 zero))))) (not (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero)))) (squared (+ x0 x2) x63) (squared (+ x1 x3) x64) (vanishes p10 (- 0.0 x63)) (vanishes p11 (- 0.0 x63)) (vanishes p12 (- 0.0 x64)) (vanishes p13 (- 0.0 x64)) (times x0 x2) (times x1 x3) (times x2 x0) (times x3 x1) (times x0 x63) (times (* x0 x63) x2) (times x1 x64) (times (* x1 x64) x3) (times x2 x63) (times (* x2 x63) x0) (times x3 x64) (times (* x3 x64) x1) (vanishes p10 (- 0.0 x0)) (vanishes p10 (- 0.0 x2)) (vanishes p11 (- 0.0 x0)) (vanishes p11 (- 0.0 x2)) (vanishes p12 (- 0.0 x1)) (vanishes p12 (- 0.0 x3)) (vanishes p13 (- 0.0 x1)) (vanishes p13 (- 0.0 x3)) (vanishes p20 x0) (vanishes p20 x2) (vanishes p21 x1) (vanishes p21 x3) (vanishes p22 x0) (vanishes p22 x2) (vanishes p23 x1) (vanishes p23 x3) (vanishes p10 p24) (vanishes p10 p25) (vanishes p11 p24) (vanishes p11 p25) (vanishes p12 p26) (vanishes p12 p27) (vanishes p13 p26) (vanishes p13 p27) (vanishes x0 x0) (vanishes x1 x1) (vanishes x2 x2) (vanishes x3 x3))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/no_conditional_entropy_makes_a_function.smt2', sha256 e47e15596a8a1ccc
