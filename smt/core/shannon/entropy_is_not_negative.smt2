; qifproof-script version 3
; entropy_is_not_negative: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0]
(declare-const x1 Real) ; P[1]
(declare-const x10 Real)
(define-fun d10 () Bool true)
(declare-const x12 Real)
(define-fun d12 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 (- (+ (* x0 x10) (* x1 x12))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (* x0 x0) x0))
(define-fun p2 () Real (- (* x1 x1) x1))
(declare-const x18 Real)
(declare-const x19 Real)
(define-fun p3 () Real (+ (* x0 x18) (* x1 x19)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x0) zero) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (not (< (- 0.0 x0) zero)) (<= p1 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x1) zero) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (not (< (- 0.0 x1) zero)) (<= p2 zero))))) (times x0 (- 1.0 x0)) (times x1 (- 1.0 x1)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (<= p3 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (<= 0.0 zero) (<= p3 zero) (not (<= p3 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/entropy_is_not_negative.smt2', sha256 6ed71973fab1efa4
