; qifproof-script version 3
; zero_information_iff_conditionals_agree: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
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
(declare-const x26 Real)
(define-fun d26 () Bool true)
(declare-const x28 Real)
(define-fun d28 () Bool true)
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x42 Real)
(define-fun d42 () Bool true)
(declare-const x44 Real)
(define-fun d44 () Bool true)
(declare-const x47 Real)
(define-fun d47 () Bool true)
(declare-const x49 Real)
(define-fun d49 () Bool true)
(define-fun t56 () Bool (= (+ (+ (- (+ (* (+ x0 x1) x26) (* (+ x2 x3) x28))) (- (+ (* (+ x0 x2) x34) (* (+ x1 x3) x37)))) (- (- (+ (+ (* x0 x42) (* x1 x44)) (+ (* x2 x47) (* x3 x49)))))) 0.0))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ x0 x1) 0.0) (= x57 0.0) (= (* x57 (+ x0 x1)) x0)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= (+ x0 x1) 0.0) (= x59 0.0) (= (* x59 (+ x0 x1)) x1)))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= (+ x2 x3) 0.0) (= x62 0.0) (= (* x62 (+ x2 x3)) x2)))
(declare-const x64 Real)
(define-fun d64 () Bool (ite (= (+ x2 x3) 0.0) (= x64 0.0) (= (* x64 (+ x2 x3)) x3)))
(define-fun t75 () Bool (and (and (and (= x57 x57) (= x59 x59)) (and (= x57 x62) (= x59 x64))) (and (and (= x62 x57) (= x64 x59)) (and (= x62 x62) (= x64 x64)))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)))) ; assume
(define-fun step2 () Bool (and (not (= (+ x0 x1) 0.0)) (not (= (+ x2 x3) 0.0)))) ; division
(define-fun step3 () Bool (and (or (not t56) t75) (or (not t75) t56))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x81 Real)
(declare-const x82 Real)
(declare-const x83 Real)
(declare-const x84 Real)
(declare-const x85 Real)
(declare-const x86 Real)
(declare-const x87 Real)
(declare-const x88 Real)
(define-fun p1 () Real (- (+ (* x0 x85) (* x1 x87) (* x2 x86) (* x3 x88)) (* x0 x81) (* x0 x83) (* x1 x81) (* x1 x84) (* x2 x82) (* x2 x83) (* x3 x82) (* x3 x84)))
(define-fun p2 () Real (- x0 (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2)))
(define-fun p3 () Real (- x1 (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3)))
(define-fun p4 () Real (- x2 (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3)))
(define-fun p5 () Real (- x3 (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3)))
(declare-const x89 Real)
(declare-const x90 Real)
(define-fun p6 () Real (- (* x0 x89) (* x2 x90)))
(define-fun p7 () Real (- (* x1 x89) (* x3 x90)))
(define-fun p8 () Real (- (* x2 x90) (* x0 x89)))
(define-fun p9 () Real (- (* x3 x90) (* x1 x89)))
(define-fun p10 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p11 () Real (- (+ (* x0 x81) (* x0 x83) (* x1 x81) (* x1 x84) (* x2 x82) (* x2 x83) (* x3 x82) (* x3 x84)) (* x0 x85) (* x1 x87) (* x2 x86) (* x3 x88)))
(define-fun p12 () Real (- (+ (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2)) x0))
(define-fun p13 () Real (- (+ (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3)) x2))
(define-fun p14 () Real (- (+ (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3)) x1))
(define-fun p15 () Real (- (+ (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3)) x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(push 1) (assert (and pinned true true true true true true true true (ite (= (+ x0 x1) 0.0) (= x89 0.0) (= (* x89 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x89 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x90 0.0) (= (* x90 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x90 (+ x2 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (< (- 0.0 x0 x1) zero) (< (- 0.0 x2 x3) zero)) (and (not (= (+ x0 x1) zero)) (not (= (+ x2 x3) zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero))) (and (and (or (not (= p1 zero)) (and (and (= p2 zero) (= p3 zero)) (and (= p4 zero) (= p5 zero)))) (or (not (and (and (= p2 zero) (= p3 zero)) (and (= p4 zero) (= p5 zero)))) (= p1 zero))) true)) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero))) (or (not (and (< (- 0.0 x0 x1) zero) (< (- 0.0 x2 x3) zero))) (or (not (and (and (= p2 zero) (= p3 zero)) (and (= p4 zero) (= p5 zero)))) (and (and (not (= (+ x0 x1) zero)) (not (= (+ x2 x3) zero))) (and (and (and (and (= 0.0 zero) (= 0.0 zero)) (and (= p6 zero) (= p7 zero))) (and (and (= p8 zero) (= p9 zero)) (and (= 0.0 zero) (= 0.0 zero)))) true))))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero))) (or (not (and (< (- 0.0 x0 x1) zero) (< (- 0.0 x2 x3) zero))) (and (and (not (= (+ x0 x1) zero)) (not (= (+ x2 x3) zero))) (or (not (and (and (and (= 0.0 zero) (= 0.0 zero)) (and (= p6 zero) (= p7 zero))) (and (and (= p8 zero) (= p9 zero)) (and (= 0.0 zero) (= 0.0 zero))))) (and (and (and (= p2 zero) (= p3 zero)) (and (= p4 zero) (= p5 zero))) true))))) (not (and (or (not (= p1 zero)) (and (and (and (= 0.0 zero) (= 0.0 zero)) (and (= p6 zero) (= p7 zero))) (and (and (= p8 zero) (= p9 zero)) (and (= 0.0 zero) (= 0.0 zero))))) (or (not (and (and (and (= 0.0 zero) (= 0.0 zero)) (and (= p6 zero) (= p7 zero))) (and (and (= p8 zero) (= p9 zero)) (and (= 0.0 zero) (= 0.0 zero))))) (= p1 zero)))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_independence/zero_information_iff_conditionals_agree.smt2', sha256 0169e80437a91c33
