; qifproof-script version 3
; conditional_entropy_is_not_negative: every answer is unsat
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
(define-fun step1 () Bool (<= 0.0 (+ (- (+ (+ (* x0 x18) (* x1 x20)) (+ (* x2 x23) (* x3 x25)))) (- (- (+ (* (+ x0 x2) x32) (* (+ x1 x3) x35))))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p1 () Real (- 0.0 (* x0 x2)))
(define-fun p2 () Real (- 0.0 (* x1 x3)))
(declare-const x42 Real)
(declare-const x43 Real)
(declare-const x44 Real)
(declare-const x45 Real)
(declare-const x46 Real)
(declare-const x47 Real)
(define-fun p3 () Real (- (+ (* x0 x42) (* x1 x44) (* x2 x43) (* x3 x45)) (* x0 x46) (* x1 x47) (* x2 x46) (* x3 x47)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x0) zero) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x0 x2) zero)) (<= p1 zero))) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x2) zero) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (< (- 0.0 x0 x2) zero)) (or (<= x2 zero) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x0 x2) zero)) (<= p1 zero)))) (and (and (<= (- 0.0 x1) zero) (<= (- 0.0 x1) zero) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x1 x3) zero)) (<= p2 zero))) (and (<= (- 0.0 x3) zero) (<= (- 0.0 x3) zero) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1 x3) zero)) (or (<= x3 zero) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x1 x3) zero)) (<= p2 zero)))))) (times x0 x2) (times x1 x3) (times x2 x0) (times x3 x1))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= p3 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= 0.0 zero) (<= p3 zero) (not (<= p3 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/conditional_entropy_is_not_negative.smt2', sha256 d9bb0dd10bbece91
