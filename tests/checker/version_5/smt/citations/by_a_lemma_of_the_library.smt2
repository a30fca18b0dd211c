; qifproof-script version 2
; by_a_lemma_of_the_library: every answer is unsat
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
(define-fun t28 () Real (+ x0 (- x2)))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 t28) (>= x30 (- t28)) (or (= x30 t28) (= x30 (- t28)))))
(define-fun t32 () Real (+ x1 (- x3)))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 t32) (>= x34 (- t32)) (or (= x34 t32) (= x34 (- t32)))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= 2.0 0.0) (= x37 0.0) (= (* x37 2.0) (+ x30 x34))))
(declare-const x39 Real)
(define-fun d39 () Bool true)
(declare-const x41 Real)
(define-fun d41 () Bool true)
(declare-const x44 Real)
(define-fun d44 () Bool true)
(declare-const x46 Real)
(define-fun d46 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (< 0.0 x2) (< 0.0 x3))) ; assume
(define-fun step3 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step4 () Bool (<= (* x37 x37) (+ (+ (* x0 x39) (* x1 x41)) (- (+ (* x0 x44) (* x1 x46)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x52 Real)
(declare-const x53 Real)
(declare-const x54 Real)
(declare-const x55 Real)
(declare-const x56 Real)
(declare-const x57 Real)
(define-fun p2 () Real (- (+ (* x0 x56) (* x1 x57) (* (/ 1.0 2.0) x52 x52) (* x52 x53) (* (/ 1.0 2.0) x53 x53)) (* x0 x54) (* x1 x55)))
(define-fun p3 () Real (- (+ (* x0 x56) (* x1 x57) (* (/ 1.0 4.0) x52 x52) (* (/ 1.0 2.0) x52 x53) (* (/ 1.0 4.0) x53 x53)) (* x0 x54) (* x1 x55)))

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
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (< (- 0.0 x2) zero) (< (- 0.0 x3) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x52 (- x2 x0)) (>= x52 (- x0 x2)) (or (= x52 (- x2 x0)) (= x52 (- x0 x2)))) (and (>= x53 (- x3 x1)) (>= x53 (- x1 x3)) (or (= x53 (- x3 x1)) (= x53 (- x1 x3)))) true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (< (- 0.0 x2) zero) (< (- 0.0 x3) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (<= p2 zero)) (not (<= p3 zero)) (times x52 x52) (times x52 x53) (times x53 x52) (times x53 x53))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'citations/by_a_lemma_of_the_library.smt2', sha256 8f86283fb1b43d23
