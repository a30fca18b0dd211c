; qifproof-script version 3
; entropy_is_subadditive: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool true)
(declare-const x20 Real)
(define-fun d20 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(declare-const x25 Real)
(define-fun d25 () Bool true)
(declare-const x31 Real)
(define-fun d31 () Bool true)
(declare-const x33 Real)
(define-fun d33 () Bool true)
(declare-const x38 Real)
(define-fun d38 () Bool true)
(declare-const x41 Real)
(define-fun d41 () Bool true)
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (<= (- (+ (+ (* x0 x18) (* x1 x20)) (+ (* x2 x23) (* x3 x25)))) (+ (- (+ (* (+ x0 x1) x31) (* (+ x2 x3) x33))) (- (+ (* (+ x0 x2) x38) (* (+ x1 x3) x41)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p1 () Real (- 0.0 (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2)))
(define-fun p2 () Real (- 0.0 (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3)))
(define-fun p3 () Real (- 0.0 (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3)))
(define-fun p4 () Real (- 0.0 (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3)))
(declare-const x47 Real)
(declare-const x48 Real)
(declare-const x49 Real)
(declare-const x50 Real)
(declare-const x51 Real)
(declare-const x52 Real)
(declare-const x53 Real)
(declare-const x54 Real)
(define-fun p5 () Real (- (+ x0 (* x0 x51) (* x0 x53) x1 (* x1 x51) (* x1 x54) x2 (* x2 x52) (* x2 x53) x3 (* x3 x52) (* x3 x54)) (* x0 x0) (* 2.0 x0 x1) (* 2.0 x0 x2) (* 2.0 x0 x3) (* x0 x47) (* x1 x1) (* 2.0 x1 x2) (* 2.0 x1 x3) (* x1 x49) (* x2 x2) (* 2.0 x2 x3) (* x2 x48) (* x3 x3) (* x3 x50)))
(define-fun p6 () Real (- (+ (* x0 x0) (* 2.0 x0 x1) (* 2.0 x0 x2) (* 2.0 x0 x3) (* x1 x1) (* 2.0 x1 x2) (* 2.0 x1 x3) (* x2 x2) (* 2.0 x2 x3) (* x3 x3)) x0 x1 x2 x3))
(define-fun p7 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p8 () Real (- (+ (* x0 x51) (* x0 x53) (* x1 x51) (* x1 x54) (* x2 x52) (* x2 x53) (* x3 x52) (* x3 x54)) (* x0 x47) (* x1 x49) (* x2 x48) (* x3 x50)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (not (and (and (and (<= (- 0.0 x0) zero) (<= p1 zero) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x0 x1) zero)) (or (<= x0 zero) (< (- 0.0 x0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x0 x2) zero)) (<= 0.0 zero))) (and (<= (- 0.0 x2) zero) (<= p2 zero) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (< (- 0.0 x2 x3) zero)) (or (<= x2 zero) (< (- 0.0 x0 x2) zero)) (or (<= x2 zero) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x0 x2) zero)) (<= 0.0 zero)))) (and (and (<= (- 0.0 x1) zero) (<= p3 zero) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x1 x3) zero)) (<= 0.0 zero))) (and (<= (- 0.0 x3) zero) (<= p4 zero) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (< (- 0.0 x2 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1 x3) zero)) (or (<= x3 zero) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x1 x3) zero)) (<= 0.0 zero)))))) (times x0 x0) (times x0 x1) (times x0 x2) (times x0 x3) (times x1 x0) (times x1 x1) (times x1 x2) (times x1 x3) (times x2 x0) (times x2 x1) (times x2 x2) (times x2 x3) (times x3 x0) (times x3 x1) (times x3 x2) (times x3 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= p5 zero) (not (<= p6 zero)) (vanishes p7 x0) (vanishes p7 x1) (vanishes p7 x2) (vanishes p7 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= p6 zero) (<= p5 zero) (not (<= p8 zero)) (vanishes p7 x0) (vanishes p7 x1) (vanishes p7 x2) (vanishes p7 x3))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'entropy/entropy_is_subadditive.smt2', sha256 deeada74cae04e10
