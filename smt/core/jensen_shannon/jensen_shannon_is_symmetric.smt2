; qifproof-script version 3
; jensen_shannon_is_symmetric: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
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
(define-fun t19 () Real (* (/ 1.0 2.0) x0))
(define-fun t20 () Real (* (/ 1.0 2.0) x2))
(declare-const x22 Real)
(define-fun d22 () Bool true)
(define-fun t24 () Real (* (/ 1.0 2.0) x1))
(define-fun t25 () Real (* (/ 1.0 2.0) x3))
(declare-const x27 Real)
(define-fun d27 () Bool true)
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x34 Real)
(define-fun d34 () Bool true)
(define-fun t37 () Real (- (+ (* x0 x32) (* x1 x34))))
(declare-const x38 Real)
(define-fun d38 () Bool true)
(declare-const x40 Real)
(define-fun d40 () Bool true)
(define-fun t43 () Real (- (+ (* x2 x38) (* x3 x40))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= 2.0 0.0) (= x46 0.0) (= (* x46 2.0) (+ t37 t43))))
(declare-const x50 Real)
(define-fun d50 () Bool true)
(declare-const x53 Real)
(define-fun d53 () Bool true)
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= 2.0 0.0) (= x58 0.0) (= (* x58 2.0) (+ t43 t37))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (= (+ (- (+ (* (+ t19 t20) x22) (* (+ t24 t25) x27))) (- x46)) (+ (- (+ (* (+ t20 t19) x50) (* (+ t25 t24) x53))) (- x58)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (not (= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'jensen_shannon/jensen_shannon_is_symmetric.smt2', sha256 6f1dbc4436a90f8b
