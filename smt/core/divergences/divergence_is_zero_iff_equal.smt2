; qifproof-script version 3
; divergence_is_zero_iff_equal: every answer is unsat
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
(define-fun t45 () Bool (= (+ (+ (* x0 x32) (* x1 x34)) (- (+ (* x0 x37) (* x1 x39)))) 0.0))
(define-fun t48 () Bool (and (= x0 x2) (= x1 x3)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step4 () Bool (and (or (not t45) t48) (or (not t48) t45))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x54 Real)
(declare-const x55 Real)
(declare-const x56 Real)
(declare-const x57 Real)
(define-fun p2 () Real (- (+ x0 (* x0 x56) x1 (* x1 x57)) (* x0 x54) (* x1 x55) x2 x3))
(declare-const x58 Real)
(define-fun p3 () Real (- 0.0 (* x0 x0 x58)))
(define-fun p4 () Real (- (* x0 x0) (* x0 x0 x2 x58)))
(declare-const x59 Real)
(define-fun p5 () Real (- 0.0 (* x1 x1 x59)))
(define-fun p6 () Real (- (* x1 x1) (* x1 x1 x3 x59)))
(define-fun p7 () Real (- (* x2 x58) 1.0))
(define-fun p8 () Real (- (* x3 x59) 1.0))
(define-fun p9 () Real (- 0.0 (* x0 x0)))
(define-fun p10 () Real (- 0.0 (* x1 x1)))
(define-fun p11 () Real (- (+ x0 (* x0 x54) x1 (* x1 x55)) (* x0 x0 x58) (* x0 x56) (* x1 x1 x59) (* x1 x57)))
(define-fun p12 () Real (- (+ x2 x3) x0 x1))
(define-fun p13 () Real (- (+ (* x0 x0 x58) (* x1 x1 x59)) x0 x1))
(define-fun p14 () Real (- (+ (* x0 x54) (* x1 x55)) (* x0 x56) (* x1 x57)))
(define-fun p15 () Real (- (+ (* x0 x56) (* x1 x57)) (* x0 x54) (* x1 x55)))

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
(push 1) (assert (and pinned true true true true (ite (= x2 0.0) (= x58 0.0) (= (* x58 x2) 1.0)) (=> (= x2 zero) (= (* x58 x2) zero)) (ite (= x3 0.0) (= x59 0.0) (= (* x59 x3) 1.0)) (=> (= x3 zero) (= (* x59 x3) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (or (< p2 zero) (and (= (- x0 x2) zero) (= (- x1 x3) zero)))) (not (and (and (<= (- 0.0 x0) zero) (<= p3 zero) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x2) zero)) (<= p4 zero))) (and (<= (- 0.0 x1) zero) (<= p5 zero) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x3) zero)) (<= p6 zero))))) (squared x2 x58) (squared x3 x59) (vanishes p7 (- 0.0 x58)) (vanishes (* x2 x58) (- 0.0 x58)) (vanishes p8 (- 0.0 x59)) (vanishes (* x3 x59) (- 0.0 x59)) (times x0 x0) (times (* x0 x0) x58) (times x1 x1) (times (* x1 x1) x59) (vanishes p7 (* x0 x0)) (vanishes (* x2 x58) (* x0 x0)) (vanishes p8 (* x1 x1)) (vanishes (* x3 x59) (* x1 x1)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true (ite (= x2 0.0) (= x58 0.0) (= (* x58 x2) 1.0)) (=> (= x2 zero) (= (* x58 x2) zero)) (ite (= x3 0.0) (= x59 0.0) (= (* x59 x3) 1.0)) (=> (= x3 zero) (= (* x59 x3) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (or (< p2 zero) (and (= (- x0 x2) zero) (= (- x1 x3) zero)))) (<= p11 zero) (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x2) zero) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x2) zero)) (<= 0.0 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x3) zero) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x3) zero)) (<= 0.0 zero))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true (ite (= x2 0.0) (= x58 0.0) (= (* x58 x2) 1.0)) (=> (= x2 zero) (= (* x58 x2) zero)) (ite (= x3 0.0) (= x59 0.0) (= (* x59 x3) 1.0)) (=> (= x3 zero) (= (* x59 x3) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (or (< p2 zero) (and (= (- x0 x2) zero) (= (- x1 x3) zero)))) (<= p11 zero) (<= p2 zero) (not (and (or (and (<= p12 zero) (not (and (= (- x0 x2) zero) (= (- x1 x3) zero)))) (and (= (- x0 x2) zero) (= (- x1 x3) zero))) (or (not (and (= (- x0 x2) zero) (= (- x1 x3) zero))) (and (<= p13 zero) (<= p12 zero))))) (vanishes (- x2 x0) (* x0 x58)) (vanishes (- x3 x1) (* x1 x59)) (vanishes p7 (- 0.0 x0)) (vanishes (* x2 x58) (- 0.0 x0)) (vanishes p8 (- 0.0 x1)) (vanishes (* x3 x59) (- 0.0 x1)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true (ite (= x2 0.0) (= x58 0.0) (= (* x58 x2) 1.0)) (=> (= x2 zero) (= (* x58 x2) zero)) (ite (= x3 0.0) (= x59 0.0) (= (* x59 x3) 1.0)) (=> (= x3 zero) (= (* x59 x3) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (or (and (<= p12 zero) (not (and (= (- x0 x2) zero) (= (- x1 x3) zero)))) (and (= (- x0 x2) zero) (= (- x1 x3) zero))) (or (not (and (= (- x0 x2) zero) (= (- x1 x3) zero))) (and (<= p13 zero) (<= p12 zero)))) (and (<= p2 zero) (or (< p2 zero) (and (= (- x0 x2) zero) (= (- x1 x3) zero)))) (<= p11 zero) (<= p2 zero) (not (and (or (not (= p14 zero)) (and (= (- x0 x2) zero) (= (- x1 x3) zero))) (or (not (and (= (- x0 x2) zero) (= (- x1 x3) zero))) (= p14 zero)))) (vanishes (- x2 x0) (* x0 x58)) (vanishes (- x3 x1) (* x1 x59)) (vanishes p7 (- 0.0 x0)) (vanishes (* x2 x58) (- 0.0 x0)) (vanishes p8 (- 0.0 x1)) (vanishes (* x3 x59) (- 0.0 x1)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/divergence_is_zero_iff_equal.smt2', sha256 d8e0bfee1b002c51
