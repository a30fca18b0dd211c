; qifproof-script version 3
; by_a_tangent: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x1 Real) ; a
(declare-const x12 Real)
(define-fun d12 () Bool true)
(define-fun t17 () Real (+ 1.0 (* x1 (+ x0 (- 1.0)))))
(declare-const x21 Real)
(define-fun d21 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 1.0 x1)) ; domain
(define-fun step2 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x1)))) ; division
(define-fun step3 () Bool (<= 0.0 x12)) ; law
(define-fun step4 () Bool (= 1.0 1.0)) ; require
(define-fun step5 () Bool (= x21 1.0)) ; law
(define-fun step6 () Bool (and (<= 0.0 x0) (<= 0.0 1.0) (<= 1.0 x1))) ; require
(define-fun step7 () Bool (<= (* x21 t17) (* 1.0 x12))) ; law
(define-fun step8 () Bool (<= t17 x12)) ; conclusion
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

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(define-fun p3.0 () Real (- (+ 1.0 (* x0 x1)) x1 x12))
(define-fun p3.1 () Real (- (+ (* x1 x21) x12) (* x0 x1 x21) x21))
(define-fun case3.2 ((o Real)) Bool (and (= (- 1.0 x21) o) (>= p3.1 o) (> p3.0 o)))
(push 1) (assert (and pinned (and (case3.2 zero) (vanishes (- 1.0 x21) (- x1 1.0 (* x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d12 d21 step0 step1 step2 (not step8) step3 (or (not step4) step5) (or (not step6) step7) (not (case3.2 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'functions/by_a_tangent.smt2', sha256 e9d5360f7a26bf07
