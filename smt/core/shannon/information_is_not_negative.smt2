; qifproof-script version 3
; information_is_not_negative: every answer is unsat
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
(declare-const x26 Real)
(define-fun d26 () Bool true)
(declare-const x29 Real)
(define-fun d29 () Bool true)
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x36 Real)
(define-fun d36 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool true)
(declare-const x41 Real)
(define-fun d41 () Bool true)
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 (+ (+ (- (+ (* (+ x0 x1) x18) (* (+ x2 x3) x20))) (- (+ (* (+ x0 x2) x26) (* (+ x1 x3) x29)))) (- (- (+ (+ (* x0 x34) (* x1 x36)) (+ (* x2 x39) (* x3 x41)))))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p1 () Real (- 0.0 (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2)))
(define-fun p2 () Real (- 0.0 (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3)))
(define-fun p3 () Real (- 0.0 (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3)))
(define-fun p4 () Real (- 0.0 (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3)))
(declare-const x49 Real)
(declare-const x50 Real)
(declare-const x51 Real)
(declare-const x52 Real)
(declare-const x53 Real)
(declare-const x54 Real)
(declare-const x55 Real)
(declare-const x56 Real)
(define-fun p5 () Real (- (+ x0 (* x0 x49) (* x0 x51) x1 (* x1 x49) (* x1 x52) x2 (* x2 x50) (* x2 x51) x3 (* x3 x50) (* x3 x52)) (* x0 x0) (* 2.0 x0 x1) (* 2.0 x0 x2) (* 2.0 x0 x3) (* x0 x53) (* x1 x1) (* 2.0 x1 x2) (* 2.0 x1 x3) (* x1 x55) (* x2 x2) (* 2.0 x2 x3) (* x2 x54) (* x3 x3) (* x3 x56)))
(define-fun p6 () Real (- (+ (* x0 x0) (* 2.0 x0 x1) (* 2.0 x0 x2) (* 2.0 x0 x3) (* x1 x1) (* 2.0 x1 x2) (* 2.0 x1 x3) (* x2 x2) (* 2.0 x2 x3) (* x3 x3)) x0 x1 x2 x3))
(define-fun p7 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p8 () Real (- (+ (* x0 x49) (* x0 x51) (* x1 x49) (* x1 x52) (* x2 x50) (* x2 x51) (* x3 x50) (* x3 x52)) (* x0 x53) (* x1 x55) (* x2 x54) (* x3 x56)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (not (and (and (and (<= (- 0.0 x0) zero) (<= p1 zero) (or (<= x0 zero) (< (- 0.0 x0 x1) zero)) (or (<= x0 zero) (< (- 0.0 x0 x2) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x0 x2) zero)) (not (< (- 0.0 x0) zero)) (<= 0.0 zero))) (and (<= (- 0.0 x1) zero) (<= p2 zero) (or (<= x1 zero) (< (- 0.0 x0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1 x3) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x1 x3) zero)) (not (< (- 0.0 x1) zero)) (<= 0.0 zero)))) (and (and (<= (- 0.0 x2) zero) (<= p3 zero) (or (<= x2 zero) (< (- 0.0 x2 x3) zero)) (or (<= x2 zero) (< (- 0.0 x0 x2) zero)) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x0 x2) zero)) (not (< (- 0.0 x2) zero)) (<= 0.0 zero))) (and (<= (- 0.0 x3) zero) (<= p4 zero) (or (<= x3 zero) (< (- 0.0 x2 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1 x3) zero)) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x1 x3) zero)) (not (< (- 0.0 x3) zero)) (<= 0.0 zero)))))) (times x0 x0) (times x0 x1) (times x0 x2) (times x0 x3) (times x1 x0) (times x1 x1) (times x1 x2) (times x1 x3) (times x2 x0) (times x2 x1) (times x2 x2) (times x2 x3) (times x3 x0) (times x3 x1) (times x3 x2) (times x3 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= p5 zero) (not (<= p6 zero)) (vanishes p7 x0) (vanishes p7 x1) (vanishes p7 x2) (vanishes p7 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= p6 zero) (<= p5 zero) (not (<= p8 zero)) (vanishes p7 x0) (vanishes p7 x1) (vanishes p7 x2) (vanishes p7 x3))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/information_is_not_negative.smt2', sha256 a47b6dd6cef94001
