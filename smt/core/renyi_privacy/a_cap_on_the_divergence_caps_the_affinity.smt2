; qifproof-script version 3
; a_cap_on_the_divergence_caps_the_affinity: every answer is unsat
; Each logarithm and exponential is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; s
(declare-const x1 Real) ; epsilon
(declare-const x2 Real) ; alpha
(define-fun t12 () Real (+ x2 (- 1.0)))
(declare-const x15 Real)
(define-fun d15 () Bool true)
(declare-const x16 Real)
(define-fun d16 () Bool (ite (= t12 0.0) (= x16 0.0) (= (* x16 t12) x15)))
(declare-const x19 Real)
(define-fun d19 () Bool true)
(define-fun step0 () Bool (< 0.0 x0)) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (< 1.0 x2)) ; domain
(define-fun step3 () Bool (< 0.0 x0)) ; division
(define-fun step4 () Bool (not (= t12 0.0))) ; division
(define-fun step5 () Bool (and (< 0.0 x19) (<= (+ 1.0 (* t12 x1)) x19) (<= (* x19 (+ 1.0 (- (* t12 x1)))) 1.0))) ; law
(define-fun step6 () Bool (< 0.0 x0)) ; require
(define-fun step7 () Bool (or (and (< x15 (* t12 x1)) (< x0 x19)) (and (= x15 (* t12 x1)) (= x0 x19)) (and (< (* t12 x1) x15) (< x19 x0)))) ; law
(define-fun step8 () Bool (and (or (not (<= x16 x1)) (<= x0 x19)) (or (not (<= x0 x19)) (<= x16 x1)))) ; conclusion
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

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(define-fun p5.0 () Real (- (+ x1 x15) (* x1 x2)))
(define-fun p5.1 () Real (- (* x2 x16) x15 x16))
(define-fun case5.2 ((o Real)) Bool (and (> (- x2 1.0) o) (= p5.1 o) (>= (- x1 x16) o) (> p5.0 o)))
(define-fun p5.3 () Real (- (* x1 x2) x1 x15))
(define-fun case5.4 ((o Real)) Bool (and (> (- x2 1.0) o) (= p5.1 o) (> (- x16 x1) o) (> p5.3 o)))
(define-fun case5.5 ((o Real)) Bool (and (> (- x2 1.0) o) (= p5.1 o) (> (- x16 x1) o) (= p5.3 o)))
(push 1) (assert (and pinned (or (and (case5.2 zero) (times (- x2 1.0) (- x1 x16))) (and (case5.4 zero) (times (- x2 1.0) (- x16 x1))) (and (case5.5 zero) (times (- x2 1.0) (- x16 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d16 d19 step0 step1 step2 step3 step4 (not step8) step5 (or (not step6) step7) (not (or (case5.2 0.0) (case5.4 0.0) (case5.5 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi_privacy/a_cap_on_the_divergence_caps_the_affinity.smt2', sha256 44c2835986a6a434
