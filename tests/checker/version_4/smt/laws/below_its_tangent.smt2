; qifproof-script version 2
; below_its_tangent: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the certificate's laws of logarithms and roots on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x7 Real)
(define-fun d7 () Bool true)
(define-fun t14 () Real (+ 1.0 (- x0)))
(define-fun t32 () Real (* 1.0 (+ 0.0 (- x7))))
(define-fun step0 () Bool (< 0.0 x0)) ; domain
(define-fun step1 () Bool (not (= x0 1.0))) ; assume
(define-fun step2 () Bool (< 0.0 x0)) ; division
(define-fun step3 () Bool (and (<= 0.0 1.0) (<= 0.0 x0) (or (<= 1.0 0.0) (< 0.0 x0)) (or (<= 1.0 0.0) (not (< 0.0 x0)) (<= (* 1.0 x0) x0)))) ; require
(define-fun step4 () Bool (and (<= t14 t32) (or (< t14 t32) (= 1.0 x0)))) ; law
(define-fun step5 () Bool (and (<= 0.0 (+ (+ x0 (- 1.0)) t14)) (not (= 1.0 x0)))) ; require
(define-fun step6 () Bool (< x7 (+ x0 (- 1.0)))) ; conclusion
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
(define-fun p3.0 () Real (- (+ 1.0 x7) x0))
(push 1) (assert (and d7 step0 step1 step2 (not step6) (or (not step3) step4) (not false))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'laws/below_its_tangent.smt2', sha256 db792c8c2e70a7eb
