; qifproof-script version 3
; divergence_is_not_negative: every answer is unsat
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
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step4 () Bool (<= 0.0 (+ (+ (* x0 x32) (* x1 x34)) (- (+ (* x0 x37) (* x1 x39)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x46 Real)
(declare-const x47 Real)
(declare-const x48 Real)
(declare-const x49 Real)
(define-fun p2 () Real (- (+ x0 (* x0 x48) x1 (* x1 x49)) (* x0 x46) (* x1 x47) x2 x3))
(define-fun p3 () Real (- (+ x2 x3) x0 x1))
(define-fun p4 () Real (- (+ (* x0 x48) (* x1 x49)) (* x0 x46) (* x1 x47)))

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
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x2) zero) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x2) zero)) (<= 0.0 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x3) zero) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x3) zero)) (<= 0.0 zero))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (<= p2 zero) (not (<= p3 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (<= p3 zero) (<= p2 zero) (not (<= p4 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'information/divergence_is_not_negative.smt2', sha256 f81e710bd05a81b3
