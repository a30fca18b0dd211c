; qifproof-script version 3
; jensen_for_the_exponential: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each exponential is an unknown here, so sat alone shows nothing.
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
(define-fun t15 () Real (+ (* x0 x2) (* x1 x3)))
(declare-const x16 Real)
(define-fun d16 () Bool true)
(declare-const x17 Real)
(define-fun d17 () Bool true)
(declare-const x19 Real)
(define-fun d19 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (<= x16 (+ (* x0 x17) (* x1 x19)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(declare-const x23 Real)
(define-fun p1 () Real (+ (* x0 x2) (* x1 x3)))
(declare-const x24 Real)
(declare-const x25 Real)
(define-fun p2 () Real (- x23 (* x0 x24) (* x1 x25)))
(define-fun p3 () Real (- (+ 1.0 x2) x24))
(define-fun p4 () Real (- x24 1.0 (* x2 x24)))
(define-fun p5 () Real (- (+ 1.0 x3) x25))
(define-fun p6 () Real (- x25 1.0 (* x3 x25)))
(define-fun p7 () Real (- (+ 1.0 (* x0 x2) (* x1 x3)) x23))
(define-fun p8 () Real (- x23 1.0 (* x0 x2 x23) (* x1 x3 x23)))
(define-fun p9 () Real (- (+ (* x0 x2) (* x1 x3)) x2))
(define-fun p10 () Real (- (+ (* x0 x2) (* x1 x3)) x3))
(define-fun p11 () Real (- x2 (* x0 x2) (* x1 x3)))
(define-fun p12 () Real (- x3 (* x0 x2) (* x1 x3)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and true true) (or (not true) (or (not true) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and true true)) (and (<= p2 zero) true))))) (and (and (< (- 0.0 x24) zero) (<= p3 zero) (<= p4 zero)) (and (< (- 0.0 x25) zero) (<= p5 zero) (<= p6 zero))) (and (< (- 0.0 x23) zero) (<= p7 zero) (<= p8 zero)) (and (and (< (- 0.0 x24) zero) (<= p3 zero) (<= p4 zero)) (and (< (- 0.0 x25) zero) (<= p5 zero) (<= p6 zero))) (and (< (- 0.0 x23) zero) (<= p7 zero) (<= p8 zero)) (and (and (or (< p9 zero) (<= (- x24 x23) zero)) (or (<= p9 zero) (< (- x24 x23) zero))) (and (or (< p10 zero) (<= (- x25 x23) zero)) (or (<= p10 zero) (< (- x25 x23) zero)))) (and (and (or (< p11 zero) (<= (- x23 x24) zero)) (or (<= p11 zero) (< (- x23 x24) zero))) (and (or (< p12 zero) (<= (- x23 x25) zero)) (or (<= p12 zero) (< (- x23 x25) zero)))) (not (<= p2 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/jensen_for_the_exponential.smt2', sha256 498abe195b27a16e
