; qifproof-script version 3
; geometric_mean_is_at_most_the_arithmetic: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm and exponential is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; t[0]
(declare-const x3 Real) ; t[1]
(declare-const x29 Real)
(define-fun d29 () Bool true)
(declare-const x31 Real)
(define-fun d31 () Bool true)
(define-fun t33 () Real (+ (* x0 x29) (* x1 x31)))
(declare-const x34 Real)
(define-fun d34 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step4 () Bool (<= x34 (+ (* x0 x2) (* x1 x3)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- 0.0 (* x0 x2) (* x1 x3)))
(declare-const x39 Real)
(declare-const x40 Real)
(declare-const x41 Real)
(define-fun p2 () Real (+ (* x0 x2) (* x1 x3)))
(define-fun p3 () Real (- (+ (* x0 x39) (* x1 x40)) x41))
(declare-const x42 Real)
(define-fun p4 () Real (+ (* x0 x39) (* x1 x40)))
(define-fun p5 () Real (- (+ 1.0 (* x0 x39) (* x1 x40)) x42))
(define-fun p6 () Real (- x42 1.0 (* x0 x39 x42) (* x1 x40 x42)))
(define-fun p7 () Real (- x41 (* x0 x39) (* x1 x40)))
(define-fun p8 () Real (- (+ (* x0 x2) (* x1 x3)) x42))
(define-fun p9 () Real (- x42 (* x0 x2) (* x1 x3)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and pinned true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (< p1 zero) (and (<= p3 zero) true)))))) (and (< (- 0.0 x42) zero) (<= p5 zero) (<= p6 zero)) (not (< p1 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (< p1 zero) (and (<= p3 zero) true)))))) (and (< (- 0.0 x42) zero) (<= p5 zero) (<= p6 zero)) (or (and (< p7 zero) (< p8 zero)) (and (= p7 zero) (= p8 zero)) (and (< p3 zero) (< p9 zero))) (not (<= p9 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/geometric_mean_is_at_most_the_arithmetic.smt2', sha256 d7259338a5cc0d26
