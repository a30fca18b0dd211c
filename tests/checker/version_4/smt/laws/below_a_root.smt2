; qifproof-script version 2
; below_a_root: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the certificate's laws of logarithms and roots on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x5 Real)
(define-fun d5 () Bool true)
(declare-const x7 Real)
(define-fun d7 () Bool (ite (< x0 0.0) (= x7 0.0) (and (>= x7 0.0) (= (* x7 x7) x0))))
(define-fun t19 () Real (* 2.0 (+ 1.0 (- x7))))
(define-fun step0 () Bool (< 0.0 x0)) ; domain
(define-fun step1 () Bool (< 0.0 x0)) ; division
(define-fun step2 () Bool (<= 0.0 x0)) ; division
(define-fun step3 () Bool (<= 0.0 x0)) ; require
(define-fun step4 () Bool (and (<= 0.0 x7) (= (* x7 x7) x0))) ; law
(define-fun step5 () Bool (and (<= 0.0 1.0) (<= 0.0 x7) (or (<= 1.0 0.0) (< 0.0 x0)) (or (<= 1.0 0.0) (not (< 0.0 x0)) (<= (* 1.0 1.0 x0) (* x7 x7))))) ; require
(define-fun step6 () Bool (<= t19 (* 1.0 (+ 0.0 (- x5))))) ; law
(define-fun step7 () Bool (<= 0.0 (+ (+ (* 2.0 x7) (- 2.0)) t19))) ; require
(define-fun step8 () Bool (<= x5 (* 2.0 (+ x7 (- 1.0))))) ; conclusion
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

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(define-fun p3.0 () Real (- x0 (* x7 x7)))
(define-fun p3.1 () Real (- (+ 2.0 x5) (* 2.0 x7)))
(define-fun p3.2 () Real (- (* 2.0 x7) 2.0 x5))
(push 1) (assert (and d5 d7 step0 step1 step2 (not step8) (or (not step3) step4) (or (not step5) step6) (not false))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'laws/below_a_root.smt2', sha256 c4d066ad60bb9c57
