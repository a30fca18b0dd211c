; qifproof-script version 3
; a_function_has_no_conditional_entropy: every answer is unsat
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
(declare-const x35 Real)
(define-fun d35 () Bool true)
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x40 Real)
(define-fun d40 () Bool true)
(declare-const x42 Real)
(define-fun d42 () Bool true)
(declare-const x48 Real)
(define-fun d48 () Bool true)
(declare-const x50 Real)
(define-fun d50 () Bool true)
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (= (* x0 (+ x0 x2)) (* x0 x0)) (= (* x1 (+ x1 x3)) (* x1 x1))) (and (= (* x2 (+ x0 x2)) (* x2 x2)) (= (* x3 (+ x1 x3)) (* x3 x3))))) ; assume
(define-fun step2 () Bool (= (+ (- (+ (+ (* x0 x35) (* x1 x37)) (+ (* x2 x40) (* x3 x42)))) (- (- (+ (* (+ x0 x2) x48) (* (+ x1 x3) x50))))) 0.0)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p1 () Real (- 0.0 (* x0 x2)))
(define-fun p2 () Real (- 0.0 (* x1 x3)))
(declare-const x57 Real)
(declare-const x58 Real)
(declare-const x59 Real)
(declare-const x60 Real)
(declare-const x61 Real)
(declare-const x62 Real)
(define-fun p3 () Real (- (+ (* x0 x61) (* x1 x62) (* x2 x61) (* x3 x62)) (* x0 x57) (* x1 x59) (* x2 x58) (* x3 x60)))
(define-fun p4 () Real (- (+ (* x0 x57) (* x1 x59) (* x2 x58) (* x3 x60)) (* x0 x61) (* x1 x62) (* x2 x61) (* x3 x62)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero))) (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x0) zero) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x0 x2) zero)) (<= (* x0 x2) zero))) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x2) zero) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (< (- 0.0 x0 x2) zero)) (or (<= x2 zero) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x0 x2) zero)) (<= (* x0 x2) zero)))) (and (and (<= (- 0.0 x1) zero) (<= (- 0.0 x1) zero) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x1 x3) zero)) (<= (* x1 x3) zero))) (and (<= (- 0.0 x3) zero) (<= (- 0.0 x3) zero) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1 x3) zero)) (or (<= x3 zero) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x1 x3) zero)) (<= (* x1 x3) zero)))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero))) (<= p3 zero) (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x0) zero) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x0 x2) zero)) (<= p1 zero))) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x2) zero) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (< (- 0.0 x0 x2) zero)) (or (<= x2 zero) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x0 x2) zero)) (<= p1 zero)))) (and (and (<= (- 0.0 x1) zero) (<= (- 0.0 x1) zero) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x1 x3) zero)) (<= p2 zero))) (and (<= (- 0.0 x3) zero) (<= (- 0.0 x3) zero) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1 x3) zero)) (or (<= x3 zero) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x1 x3) zero)) (<= p2 zero)))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero))) (<= p3 zero) (<= p4 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero))) (<= 0.0 zero) (<= p3 zero) (<= p4 zero) (not (= p3 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/a_function_has_no_conditional_entropy.smt2', sha256 3937c7ebc2f62416
