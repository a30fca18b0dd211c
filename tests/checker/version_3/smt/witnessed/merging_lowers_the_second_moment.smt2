; qifproof-script version 2
; merging_lowers_the_second_moment: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; p[2]
(declare-const x3 Real) ; q[0]
(declare-const x4 Real) ; q[1]
(declare-const x5 Real) ; q[2]
(define-fun t28 () Real (* (+ x0 x1) (+ x0 x1)))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= (+ x3 x4) 0.0) (= x29 0.0) (= (* x29 (+ x3 x4)) t28)))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= x3 0.0) (= x31 0.0) (= (* x31 x3) (* x0 x0))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x4 0.0) (= x33 0.0) (= (* x33 x4) (* x1 x1))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (= (+ x0 x1 x2) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 x3) (< 0.0 x4) (< 0.0 x5) (= (+ x3 x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (not (= (+ x3 x4) 0.0))) ; division
(define-fun step3 () Bool (not (= x3 0.0))) ; division
(define-fun step4 () Bool (not (= x4 0.0))) ; division
(define-fun step5 () Bool (<= x29 (+ x31 x33))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and step0 step1 (not step2) (not false))) (check-sat) (pop 1) (reset-assertions)

; step 3, route guided
; closed directly by: none
(push 1) (assert (and step0 step1 step2 (not step3) (not false))) (check-sat) (pop 1) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and step0 step1 step2 step3 (not step4) (not false))) (check-sat) (pop 1) (reset-assertions)

; step 5, route guided
; closed directly by: none
(declare-const x36 Real) ; a quotient
(define-fun d36 () Bool (or (= (+ x3 x4) zero) (= (* x36 (+ x3 x4)) (+ x0 x1))))
(define-fun p5.0 () Real (- (+ (* x3 x36) (* x4 x36)) x0 x1))
(define-fun case5.1 ((o Real)) Bool (and (> (+ x3 x4) o) (not (= p5.0 o))))
(define-fun p5.2 () Real (- (* x4 x33) (* x1 x1)))
(define-fun p5.3 () Real (- (* x3 x31) (* x0 x0)))
(define-fun p5.4 () Real (- (+ (* x3 x29) (* x4 x29)) (* x0 x0) (* 2.0 x0 x1) (* x1 x1)))
(define-fun case5.5 ((o Real)) Bool (and (> x3 o) (> x4 o) (> (- x29 x31 x33) o) (> (+ x3 x4) o) (= p5.0 o) (= p5.3 o) (= p5.2 o) (= p5.4 o)))
(push 1) (assert (and pinned (or (and (case5.1 zero) d36) (and (case5.5 zero) (times x3 x4) (times (* x3 x4) (- x29 x31 x33)) (times (* x3 x4 (- x29 x31 x33)) (+ x3 x4)) (times x4 (+ x3 x4)) (squared (* x4 (+ x3 x4)) (- (* x3 x36) x0)) (times x3 (+ x3 x4)) (squared (* x3 (+ x3 x4)) (- (* x4 x36) x1)) (vanishes p5.2 (+ (* x3 x3) (* x3 x4))) (vanishes p5.3 (+ (* x3 x4) (* x4 x4))) (vanishes p5.4 (- 0.0 (* x3 x4))) (vanishes p5.0 (- (+ (* x0 x3 x4) (* x1 x3 x4)) (* x3 x3 x4 x36) (* x3 x4 x4 x36))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d29 d31 d33 step0 step1 step2 step3 step4 (not step5) (not (or (case5.1 0.0) (case5.5 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'witnessed/merging_lowers_the_second_moment.smt2', sha256 165797e0d2f833ee
