; qifproof-script version 3
; information_is_the_divergence_from_independence: every answer is unsat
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
(define-fun t20 () Real (* (+ x0 x1) (+ x0 x2)))
(define-fun t25 () Real (* (+ x0 x1) (+ x1 x3)))
(define-fun t30 () Real (* (+ x2 x3) (+ x0 x2)))
(define-fun t34 () Real (* (+ x2 x3) (+ x1 x3)))
(declare-const x39 Real)
(define-fun d39 () Bool true)
(declare-const x41 Real)
(define-fun d41 () Bool true)
(declare-const x46 Real)
(define-fun d46 () Bool true)
(declare-const x48 Real)
(define-fun d48 () Bool true)
(declare-const x53 Real)
(define-fun d53 () Bool true)
(declare-const x55 Real)
(define-fun d55 () Bool true)
(declare-const x58 Real)
(define-fun d58 () Bool true)
(declare-const x60 Real)
(define-fun d60 () Bool true)
(define-fun t63 () Real (+ (+ (* x0 x53) (* x1 x55)) (+ (* x2 x58) (* x3 x60))))
(declare-const x67 Real)
(define-fun d67 () Bool true)
(declare-const x69 Real)
(define-fun d69 () Bool true)
(declare-const x72 Real)
(define-fun d72 () Bool true)
(declare-const x74 Real)
(define-fun d74 () Bool true)
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (or (= x0 0.0) (< 0.0 t20)) (or (= x1 0.0) (< 0.0 t25))) (and (or (= x2 0.0) (< 0.0 t30)) (or (= x3 0.0) (< 0.0 t34))))) ; division
(define-fun step2 () Bool (= (+ (+ (- (+ (* (+ x0 x1) x39) (* (+ x2 x3) x41))) (- (+ (* (+ x0 x2) x46) (* (+ x1 x3) x48)))) (- (- t63))) (+ t63 (- (+ (+ (* x0 x67) (* x1 x69)) (+ (* x2 x72) (* x3 x74))))))) ; conclusion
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
(declare-const x81 Real)
(declare-const x82 Real)
(declare-const x83 Real)
(declare-const x84 Real)
(declare-const x85 Real)
(define-fun p5 () Real (+ (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2)))
(declare-const x86 Real)
(define-fun p6 () Real (+ (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3)))
(declare-const x87 Real)
(define-fun p7 () Real (+ (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3)))
(declare-const x88 Real)
(define-fun p8 () Real (+ (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3)))
(define-fun p9 () Real (- (+ (* x0 x85) (* x1 x87) (* x2 x86) (* x3 x88)) (* x0 x81) (* x0 x83) (* x1 x81) (* x1 x84) (* x2 x82) (* x2 x83) (* x3 x82) (* x3 x84)))
(define-fun p10 () Real (- (+ (* x0 x81) (* x0 x83) (* x1 x81) (* x1 x84) (* x2 x82) (* x2 x83) (* x3 x82) (* x3 x84)) (* x0 x85) (* x1 x87) (* x2 x86) (* x3 x88)))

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
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and (or (= x0 zero) (< p1 zero)) (or (= x1 zero) (< p2 zero))) (and (or (= x2 zero) (< p3 zero)) (or (= x3 zero) (< p4 zero)))) (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x0) zero) (or (<= x0 zero) (< (- 0.0 x0 x1) zero)) (or (<= x0 zero) (< (- 0.0 x0 x2) zero)) (or (<= x0 zero) (< p1 zero)) (or (<= x0 zero) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x0 x2) zero)) (not (< p1 zero)) (<= 0.0 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x1) zero) (or (<= x1 zero) (< (- 0.0 x0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1 x3) zero)) (or (<= x1 zero) (< p2 zero)) (or (<= x1 zero) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x1 x3) zero)) (not (< p2 zero)) (<= 0.0 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x2) zero) (or (<= x2 zero) (< (- 0.0 x2 x3) zero)) (or (<= x2 zero) (< (- 0.0 x0 x2) zero)) (or (<= x2 zero) (< p3 zero)) (or (<= x2 zero) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x0 x2) zero)) (not (< p3 zero)) (<= 0.0 zero))) (and (<= (- 0.0 x3) zero) (<= (- 0.0 x3) zero) (or (<= x3 zero) (< (- 0.0 x2 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1 x3) zero)) (or (<= x3 zero) (< p4 zero)) (or (<= x3 zero) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x1 x3) zero)) (not (< p4 zero)) (<= 0.0 zero)))))) (times (+ x0 x1) (+ x0 x2)) (times (+ x0 x1) (+ x1 x3)) (times (+ x2 x3) (+ x0 x2)) (times (+ x2 x3) (+ x1 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and (or (= x0 zero) (< p1 zero)) (or (= x1 zero) (< p2 zero))) (and (or (= x2 zero) (< p3 zero)) (or (= x3 zero) (< p4 zero)))) (<= p9 zero) (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x0) zero) (or (<= x0 zero) (< (- 0.0 x0 x1) zero)) (or (<= x0 zero) (< (- 0.0 x0 x2) zero)) (or (<= x0 zero) (< p1 zero)) (or (<= x0 zero) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x0 x2) zero)) (not (< p1 zero)) (<= 0.0 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x1) zero) (or (<= x1 zero) (< (- 0.0 x0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1 x3) zero)) (or (<= x1 zero) (< p2 zero)) (or (<= x1 zero) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x1 x3) zero)) (not (< p2 zero)) (<= 0.0 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x2) zero) (or (<= x2 zero) (< (- 0.0 x2 x3) zero)) (or (<= x2 zero) (< (- 0.0 x0 x2) zero)) (or (<= x2 zero) (< p3 zero)) (or (<= x2 zero) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x0 x2) zero)) (not (< p3 zero)) (<= 0.0 zero))) (and (<= (- 0.0 x3) zero) (<= (- 0.0 x3) zero) (or (<= x3 zero) (< (- 0.0 x2 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1 x3) zero)) (or (<= x3 zero) (< p4 zero)) (or (<= x3 zero) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x1 x3) zero)) (not (< p4 zero)) (<= 0.0 zero)))))) (times (+ x0 x1) (+ x0 x2)) (times (+ x0 x1) (+ x1 x3)) (times (+ x2 x3) (+ x0 x2)) (times (+ x2 x3) (+ x1 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and (or (= x0 zero) (< p1 zero)) (or (= x1 zero) (< p2 zero))) (and (or (= x2 zero) (< p3 zero)) (or (= x3 zero) (< p4 zero)))) (<= p9 zero) (<= p10 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and (or (= x0 zero) (< p1 zero)) (or (= x1 zero) (< p2 zero))) (and (or (= x2 zero) (< p3 zero)) (or (= x3 zero) (< p4 zero)))) (<= 0.0 zero) (<= p9 zero) (<= p10 zero) (not (= p9 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_independence/information_is_the_divergence_from_independence.smt2', sha256 b33a64fa75a118f1
