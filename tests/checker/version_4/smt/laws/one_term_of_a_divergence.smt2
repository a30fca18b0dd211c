; qifproof-script version 2
; one_term_of_a_divergence: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the certificate's laws of logarithms and roots on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(declare-const x11 Real)
(define-fun d11 () Bool true)
(declare-const x13 Real)
(define-fun d13 () Bool true)
(define-fun t19 () Real (+ x0 (- x1)))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (< 0.0 x1)) ; domain
(define-fun step2 () Bool (or (= x0 0.0) (< 0.0 x0))) ; division
(define-fun step3 () Bool (or (= x0 0.0) (< 0.0 x1))) ; division
(define-fun step4 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (or (<= x0 0.0) (< 0.0 x0)) (or (<= x0 0.0) (< 0.0 x1)) (or (<= x0 0.0) (not (< 0.0 x0)) (not (< 0.0 x1)) (<= (* x0 x1) (* x1 x0))))) ; require
(define-fun step5 () Bool (<= t19 (* x0 (+ 0.0 (* 1.0 x11) (- x13))))) ; law
(define-fun step6 () Bool (<= 0.0 (+ (+ x1 (- x0)) t19))) ; require
(define-fun step7 () Bool (<= t19 (+ (* x0 x11) (- (* x0 x13))))) ; conclusion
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

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(define-fun p4.0 () Real (- (+ x0 (* x0 x13)) (* x0 x11) x1))
(define-fun p4.1 () Real (- (+ (* x0 x11) x1) x0 (* x0 x13)))
(push 1) (assert (and d11 d13 step0 step1 step2 step3 (not step7) (or (not step4) step5) (not false))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'laws/one_term_of_a_divergence.smt2', sha256 8b0af68126a23e25
