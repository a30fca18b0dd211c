; qifproof-script version 3
; entropy_is_at_most_log_size: every answer is unsat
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
(declare-const x12 Real)
(define-fun d12 () Bool true)
(declare-const x14 Real)
(define-fun d14 () Bool true)
(declare-const x19 Real)
(define-fun d19 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 2.0)) ; division
(define-fun step2 () Bool (<= (- (+ (* x0 x12) (* x1 x14))) x19)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(declare-const x21 Real)
(define-fun p1 () Real (- x0 (* 2.0 x0 x21)))
(define-fun p2 () Real (- x1 (* 2.0 x1 x21)))
(define-fun p3 () Real (- (* 2.0 x21) 1.0))
(declare-const x22 Real)
(declare-const x23 Real)
(declare-const x24 Real)
(define-fun p4 () Real (- (+ x0 x1) (* x0 x22) (* x0 x23) (* x1 x22) (* x1 x24) (* 2.0 x21)))
(define-fun p5 () Real (- (* 2.0 x21) x0 x1))
(define-fun p6 () Real (- 0.0 (* x0 x23) (* x1 x24) x22))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= x21 0.0) (= (* x21 2.0) 1.0)) (=> (= 2.0 zero) (= (* x21 2.0) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (< (- 0.0 2.0) zero) (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x21) zero) (or (<= x0 zero) (< (- 0.0 2.0) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 x0) zero)) (<= p1 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x21) zero) (or (<= x1 zero) (< (- 0.0 2.0) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 x1) zero)) (<= p2 zero))))) (vanishes p3 x0) (vanishes p3 x1) (vanishes (* 2.0 x21) x0) (vanishes (* 2.0 x21) x1))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= x21 0.0) (= (* x21 2.0) 1.0)) (=> (= 2.0 zero) (= (* x21 2.0) zero)) true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (< (- 0.0 2.0) zero) (<= p4 zero) (not (<= p5 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= x21 0.0) (= (* x21 2.0) 1.0)) (=> (= 2.0 zero) (= (* x21 2.0) zero)) true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (< (- 0.0 2.0) zero) (<= p5 zero) (<= p4 zero) (not (<= p6 zero)) (vanishes (- 1.0 x0 x1) x22))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/entropy_is_at_most_log_size.smt2', sha256 965c778143bdd4af
