; qifproof-script version 3
; equal_chances_surprise_alike: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(declare-const x14 Real)
(define-fun d14 () Bool true)
(declare-const x16 Real)
(define-fun d16 () Bool true)
(define-fun t24 () Bool (or (<= x0 0.0) (< 0.0 x0)))
(define-fun t25 () Bool (or (<= x0 0.0) (< 0.0 x1)))
(define-fun t26 () Bool (not (< 0.0 x0)))
(define-fun t27 () Bool (not (< 0.0 x1)))
(define-fun t36 () Real (+ x0 (- x0)))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (= x0 x1)) ; assume
(define-fun step3 () Bool (or (= x0 0.0) (< 0.0 x0))) ; division
(define-fun step4 () Bool (or (= x1 0.0) (< 0.0 x1))) ; division
(define-fun step5 () Bool (and (<= 0.0 x0) (<= 0.0 x0) t24 t25 (or (<= x0 0.0) t26 t27 (<= (* x0 x0) (* x0 x1))))) ; require
(define-fun step6 () Bool (<= t36 (* x0 (+ 0.0 (- x14) (* 1.0 x16))))) ; law
(define-fun step7 () Bool (and (<= 0.0 x0) (<= 0.0 x0) t24 t25 (or (<= x0 0.0) t26 t27 (<= (* x0 x1) (* x0 x0))))) ; require
(define-fun step8 () Bool (<= t36 (* x0 (+ 0.0 (* 1.0 x14) (- x16))))) ; law
(define-fun step9 () Bool (<= 0.0 0.0)) ; require
(define-fun step10 () Bool (= (* x0 x14) (* x1 x16))) ; conclusion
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
(define-fun p5.0 () Real (- (* x0 x0) (* x0 x1)))
(define-fun case5.1 ((o Real)) Bool (and (= (- x1 x0) o) (> p5.0 o)))
(define-fun p5.2 () Real (- (* x0 x1) (* x0 x0)))
(define-fun case5.3 ((o Real)) Bool (and (= (- x1 x0) o) (> p5.2 o)))
(define-fun p5.4 () Real (- (* x1 x16) (* x0 x14)))
(define-fun p5.5 () Real (- (* x0 x14) (* x0 x16)))
(define-fun case5.6 ((o Real)) Bool (and (= (- x1 x0) o) (>= p5.5 o) (> p5.4 o)))
(define-fun p5.7 () Real (- (* x0 x14) (* x1 x16)))
(define-fun p5.8 () Real (- (* x0 x16) (* x0 x14)))
(define-fun case5.9 ((o Real)) Bool (and (= (- x1 x0) o) (>= p5.8 o) (> p5.7 o)))
(push 1) (assert (and pinned (or (and (case5.1 zero) (vanishes (- x1 x0) x0)) (and (case5.3 zero) (vanishes (- x1 x0) (- 0.0 x0))) (and (case5.6 zero) (vanishes (- x1 x0) (- 0.0 x16))) (and (case5.9 zero) (vanishes (- x1 x0) x16))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d14 d16 step0 step1 step2 step3 step4 (not step10) (or (not step5) step6) (or (not step7) step8) (not (or (case5.1 0.0) (case5.3 0.0) (case5.6 0.0) (case5.9 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_estimation/equal_chances_surprise_alike.smt2', sha256 ccdf7efee4fe9cda
