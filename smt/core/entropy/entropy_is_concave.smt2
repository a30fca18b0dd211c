; qifproof-script version 3
; entropy_is_concave: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; t
(define-fun t24 () Real (+ 1.0 (- x4)))
(define-fun t27 () Real (+ (* x4 x0) (* t24 x2)))
(declare-const x28 Real)
(define-fun d28 () Bool true)
(define-fun t32 () Real (+ (* x4 x1) (* t24 x3)))
(declare-const x33 Real)
(define-fun d33 () Bool true)
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool true)
(declare-const x44 Real)
(define-fun d44 () Bool true)
(declare-const x46 Real)
(define-fun d46 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x4) (<= x4 1.0))) ; domain
(define-fun step3 () Bool (<= (+ (* x4 (- (+ (* x0 x37) (* x1 x39)))) (* t24 (- (+ (* x2 x44) (* x3 x46))))) (- (+ (* t27 x28) (* t32 x33))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (* x2 x4) x2))
(define-fun p3 () Real (- (+ (* x0 x4 x4) (* 2.0 x2 x4)) (* x0 x4) x2 (* x2 x4 x4)))
(define-fun p4 () Real (- x2 (* x2 x4)))
(define-fun p5 () Real (- (* x2 x4) (* x0 x4) x2))
(define-fun p6 () Real (- (* x3 x4) x3))
(define-fun p7 () Real (- (+ (* x1 x4 x4) (* 2.0 x3 x4)) (* x1 x4) x3 (* x3 x4 x4)))
(define-fun p8 () Real (- x3 (* x3 x4)))
(define-fun p9 () Real (- (* x3 x4) (* x1 x4) x3))
(declare-const x53 Real)
(define-fun p10 () Real (- (+ (* x0 x4) x2) (* x2 x4)))
(declare-const x54 Real)
(define-fun p11 () Real (- (+ (* x1 x4) x3) (* x3 x4)))
(declare-const x55 Real)
(declare-const x56 Real)
(define-fun p12 () Real (- (+ (* x0 x4 x4) (* x1 x4 x4) (* x2 x4) (* x2 x4 x55) (* x2 x53) (* x3 x4) (* x3 x4 x56) (* x3 x54)) (* x0 x4) (* x1 x4) (* x2 x4 x4) (* x2 x4 x53) (* x2 x55) (* x3 x4 x4) (* x3 x4 x54) (* x3 x56)))
(define-fun p13 () Real (- 0.0 (* x0 x4)))
(define-fun p14 () Real (- (* x2 x4 x4) (* x0 x4 x4) (* x2 x4)))
(define-fun p15 () Real (- 0.0 (* x1 x4)))
(define-fun p16 () Real (- (* x3 x4 x4) (* x1 x4 x4) (* x3 x4)))
(declare-const x57 Real)
(declare-const x58 Real)
(define-fun p17 () Real (- (+ (* x0 x4) (* x0 x4 x53) (* x1 x4) (* x1 x4 x54) (* x2 x4 x4) (* x3 x4 x4)) (* x0 x4 x4) (* x0 x4 x57) (* x1 x4 x4) (* x1 x4 x58) (* x2 x4) (* x3 x4)))
(define-fun p18 () Real (- (+ (* x0 x4 x53) (* x1 x4 x54) (* x2 x4 x55) (* x2 x53) (* x3 x4 x56) (* x3 x54)) (* x0 x4 x57) (* x1 x4 x58) (* x2 x4 x53) (* x2 x55) (* x3 x4 x54) (* x3 x56)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= (- 0.0 x4) zero) (<= (- x4 1.0) zero)) (not (and (and (<= p2 zero) (<= p3 zero) (or (<= p4 zero) (< p5 zero)) (or (<= p4 zero) (< (- 0.0 x2) zero)) (or (<= p4 zero) (not (< p5 zero)) (not (< (- 0.0 x2) zero)) (<= 0.0 zero))) (and (<= p6 zero) (<= p7 zero) (or (<= p8 zero) (< p9 zero)) (or (<= p8 zero) (< (- 0.0 x3) zero)) (or (<= p8 zero) (not (< p9 zero)) (not (< (- 0.0 x3) zero)) (<= 0.0 zero))))) (times x2 (- 1.0 x4)) (times x3 (- 1.0 x4)) (times x4 x0) (times (* x4 x0) (- 1.0 x4)) (times x4 x1) (times (* x4 x1) (- 1.0 x4)) (times (* x2 (- 1.0 x4)) (- 1.0 x4)) (times (* x3 (- 1.0 x4)) (- 1.0 x4)) (times x4 x2) (times x4 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= (- 0.0 x4) zero) (<= (- x4 1.0) zero)) (<= p12 zero) (not (and (and (<= p13 zero) (<= p14 zero) (or (<= (* x0 x4) zero) (< p5 zero)) (or (<= (* x0 x4) zero) (< (- 0.0 x0) zero)) (or (<= (* x0 x4) zero) (not (< p5 zero)) (not (< (- 0.0 x0) zero)) (<= 0.0 zero))) (and (<= p15 zero) (<= p16 zero) (or (<= (* x1 x4) zero) (< p9 zero)) (or (<= (* x1 x4) zero) (< (- 0.0 x1) zero)) (or (<= (* x1 x4) zero) (not (< p9 zero)) (not (< (- 0.0 x1) zero)) (<= 0.0 zero))))) (times x4 x0) (times x4 x1) (times x4 x4) (times (* x4 x4) x0) (times (* x4 x4) x1) (times x4 x2) (times (* x4 x2) (- 1.0 x4)) (times x4 x3) (times (* x4 x3) (- 1.0 x4)) (times x2 (- 1.0 x4)) (times x3 (- 1.0 x4)) (times x4 (- 0.0 x0)) (times x4 (- 0.0 x1)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= (- 0.0 x4) zero) (<= (- x4 1.0) zero)) (<= p12 zero) (<= p17 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= (- 0.0 x4) zero) (<= (- x4 1.0) zero)) (<= 0.0 zero) (<= p12 zero) (<= p17 zero) (not (<= p18 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'information/entropy_is_concave.smt2', sha256 3d2ff5e592e586a2
