; qifproof-script version 3
; of_a_product: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x1 Real) ; y
(declare-const x2 Real) ; a
(declare-const x21 Real)
(define-fun d21 () Bool true)
(declare-const x22 Real)
(define-fun d22 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (< 0.0 x2)) ; domain
(define-fun step3 () Bool (or (< 0.0 (* x0 x1)) (and (<= 0.0 (* x0 x1)) (< 0.0 x2)))) ; division
(define-fun step4 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x2)))) ; division
(define-fun step5 () Bool (or (< 0.0 x1) (and (<= 0.0 x1) (< 0.0 x2)))) ; division
(define-fun step6 () Bool (<= 0.0 x23)) ; law
(define-fun step7 () Bool (<= 0.0 x22)) ; law
(define-fun step8 () Bool (<= 0.0 x21)) ; law
(define-fun step9 () Bool (and (= (* x0 x1) (* x0 x1)) (<= 0.0 x0) (<= 0.0 x1))) ; require
(define-fun step10 () Bool (= x21 (* x22 x23))) ; law
(define-fun step11 () Bool (= x21 (* x22 x23))) ; conclusion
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

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: none
(define-fun p6.0 () Real (- (* x22 x23) x21))
(define-fun p6.1 () Real (- x21 (* x22 x23)))
(push 1) (assert (and d21 d22 d23 step0 step1 step2 step3 step4 step5 (not step11) step6 step7 step8 (or (not step9) step10) (not false))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'functions/of_a_product.smt2', sha256 f97708329064033f
