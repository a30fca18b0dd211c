; qifproof-script version 3
; entropy_is_additive: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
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
(declare-const x19 Real)
(define-fun d19 () Bool true)
(declare-const x22 Real)
(define-fun d22 () Bool true)
(declare-const x26 Real)
(define-fun d26 () Bool true)
(declare-const x29 Real)
(define-fun d29 () Bool true)
(declare-const x35 Real)
(define-fun d35 () Bool true)
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x41 Real)
(define-fun d41 () Bool true)
(declare-const x43 Real)
(define-fun d43 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (= (- (+ (+ (* (* x0 x2) x19) (* (* x0 x3) x22)) (+ (* (* x1 x2) x26) (* (* x1 x3) x29)))) (+ (- (+ (* x0 x35) (* x1 x37))) (- (+ (* x2 x41) (* x3 x43)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- 0.0 (* x0 x2)))
(define-fun p3 () Real (- 0.0 (* x1 x2)))
(define-fun p4 () Real (- 0.0 (* x0 x3)))
(define-fun p5 () Real (- 0.0 (* x1 x3)))
(declare-const x49 Real)
(declare-const x50 Real)
(declare-const x51 Real)
(declare-const x52 Real)
(declare-const x53 Real)
(declare-const x54 Real)
(declare-const x55 Real)
(declare-const x56 Real)
(define-fun p6 () Real (- (+ (* x0 x2 x49) (* x0 x2 x55) (* x0 x3 x49) (* x0 x3 x56) (* x1 x2 x50) (* x1 x2 x55) (* x1 x3 x50) (* x1 x3 x56)) (* x0 x2 x51) (* x0 x3 x52) (* x1 x2 x53) (* x1 x3 x54)))
(define-fun p7 () Real (- (+ (* x0 x2 x51) (* x0 x3 x52) (* x1 x2 x53) (* x1 x3 x54)) (* x0 x2 x49) (* x0 x2 x55) (* x0 x3 x49) (* x0 x3 x56) (* x1 x2 x50) (* x1 x2 x55) (* x1 x3 x50) (* x1 x3 x56)))
(define-fun p8 () Real (- (+ (* x0 x49) (* x1 x50) (* x2 x55) (* x3 x56)) (* x0 x2 x51) (* x0 x3 x52) (* x1 x2 x53) (* x1 x3 x54)))
(define-fun p9 () Real (- 0.0 (* x2 x55)))
(define-fun p10 () Real (- 0.0 (* x3 x56)))
(define-fun p11 () Real (- 0.0 (* x0 x49)))
(define-fun p12 () Real (- 0.0 (* x1 x50)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (not (and (and (and (<= p2 zero) (<= p2 zero) (or (<= (* x0 x2) zero) (< (- 0.0 x0) zero)) (or (<= (* x0 x2) zero) (< p2 zero)) (or (<= (* x0 x2) zero) (< (- 0.0 x2) zero)) (or (<= (* x0 x2) zero) (not (< (- 0.0 x0) zero)) (not (< p2 zero)) (not (< (- 0.0 x2) zero)) (<= 0.0 zero))) (and (<= p3 zero) (<= p3 zero) (or (<= (* x1 x2) zero) (< (- 0.0 x1) zero)) (or (<= (* x1 x2) zero) (< p3 zero)) (or (<= (* x1 x2) zero) (< (- 0.0 x2) zero)) (or (<= (* x1 x2) zero) (not (< (- 0.0 x1) zero)) (not (< p3 zero)) (not (< (- 0.0 x2) zero)) (<= 0.0 zero)))) (and (and (<= p4 zero) (<= p4 zero) (or (<= (* x0 x3) zero) (< (- 0.0 x0) zero)) (or (<= (* x0 x3) zero) (< p4 zero)) (or (<= (* x0 x3) zero) (< (- 0.0 x3) zero)) (or (<= (* x0 x3) zero) (not (< (- 0.0 x0) zero)) (not (< p4 zero)) (not (< (- 0.0 x3) zero)) (<= 0.0 zero))) (and (<= p5 zero) (<= p5 zero) (or (<= (* x1 x3) zero) (< (- 0.0 x1) zero)) (or (<= (* x1 x3) zero) (< p5 zero)) (or (<= (* x1 x3) zero) (< (- 0.0 x3) zero)) (or (<= (* x1 x3) zero) (not (< (- 0.0 x1) zero)) (not (< p5 zero)) (not (< (- 0.0 x3) zero)) (<= 0.0 zero)))))) (times x0 x2) (times x0 x3) (times x1 x2) (times x1 x3) (times x2 (- 0.0 x0)) (times x2 (- 0.0 x1)) (times x3 (- 0.0 x0)) (times x3 (- 0.0 x1)) (times x0 (- 0.0 x2)) (times x0 (- 0.0 x3)) (times x1 (- 0.0 x2)) (times x1 (- 0.0 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (<= p6 zero) (not (and (and (and (<= p2 zero) (<= p2 zero) (or (<= (* x0 x2) zero) (< (- 0.0 x0) zero)) (or (<= (* x0 x2) zero) (< p2 zero)) (or (<= (* x0 x2) zero) (< (- 0.0 x2) zero)) (or (<= (* x0 x2) zero) (not (< (- 0.0 x0) zero)) (not (< p2 zero)) (not (< (- 0.0 x2) zero)) (<= 0.0 zero))) (and (<= p3 zero) (<= p3 zero) (or (<= (* x1 x2) zero) (< (- 0.0 x1) zero)) (or (<= (* x1 x2) zero) (< p3 zero)) (or (<= (* x1 x2) zero) (< (- 0.0 x2) zero)) (or (<= (* x1 x2) zero) (not (< (- 0.0 x1) zero)) (not (< p3 zero)) (not (< (- 0.0 x2) zero)) (<= 0.0 zero)))) (and (and (<= p4 zero) (<= p4 zero) (or (<= (* x0 x3) zero) (< (- 0.0 x0) zero)) (or (<= (* x0 x3) zero) (< p4 zero)) (or (<= (* x0 x3) zero) (< (- 0.0 x3) zero)) (or (<= (* x0 x3) zero) (not (< (- 0.0 x0) zero)) (not (< p4 zero)) (not (< (- 0.0 x3) zero)) (<= 0.0 zero))) (and (<= p5 zero) (<= p5 zero) (or (<= (* x1 x3) zero) (< (- 0.0 x1) zero)) (or (<= (* x1 x3) zero) (< p5 zero)) (or (<= (* x1 x3) zero) (< (- 0.0 x3) zero)) (or (<= (* x1 x3) zero) (not (< (- 0.0 x1) zero)) (not (< p5 zero)) (not (< (- 0.0 x3) zero)) (<= 0.0 zero)))))) (times x0 x2) (times x0 x3) (times x1 x2) (times x1 x3) (times x2 (- 0.0 x0)) (times x2 (- 0.0 x1)) (times x3 (- 0.0 x0)) (times x3 (- 0.0 x1)) (times x0 (- 0.0 x2)) (times x0 (- 0.0 x3)) (times x1 (- 0.0 x2)) (times x1 (- 0.0 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (<= p6 zero) (<= p7 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (<= 0.0 zero) (<= p6 zero) (<= p7 zero) (not (= p8 zero)) (vanishes (- 1.0 x0 x1) (* x2 x55)) (vanishes (- 1.0 x0 x1) (* x3 x56)) (vanishes (- 1.0 x2 x3) (* x0 x49)) (vanishes (- 1.0 x2 x3) (* x1 x50)) (vanishes (- 1.0 x0 x1) p9) (vanishes (- 1.0 x0 x1) p10) (vanishes (- 1.0 x2 x3) p11) (vanishes (- 1.0 x2 x3) p12))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'entropy/entropy_is_additive.smt2', sha256 d88eaa54919b7f40
