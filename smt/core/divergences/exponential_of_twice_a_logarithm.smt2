; qifproof-script version 3
; exponential_of_twice_a_logarithm: every answer is unsat
; Each logarithm and exponential is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; d
(declare-const x1 Real) ; s
(declare-const x7 Real)
(define-fun d7 () Bool true)
(declare-const x10 Real)
(define-fun d10 () Bool true)
(define-fun x13 () Real (* (/ 1.0 2.0) x0))
(define-fun d13 () Bool (ite (= 2.0 0.0) (= x13 0.0) (= (* x13 2.0) x0)))
(declare-const x14 Real)
(define-fun d14 () Bool true)
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (< 0.0 x1)) ; domain
(define-fun step2 () Bool (< 0.0 x1)) ; division
(define-fun step3 () Bool (<= x0 (* 2.0 x7))) ; assume
(define-fun step4 () Bool (and (< 0.0 x14) (<= (+ 1.0 x13) x14) (<= (* x14 (+ 1.0 (- x13))) 1.0))) ; law
(define-fun step5 () Bool (< 0.0 x1)) ; require
(define-fun step6 () Bool (or (and (< x7 x13) (< x1 x14)) (and (= x7 x13) (= x1 x14)) (and (< x13 x7) (< x14 x1)))) ; law
(define-fun step7 () Bool (<= x14 x1)) ; require
(define-fun step8 () Bool (and (< 0.0 x10) (<= (+ 1.0 x0) x10) (<= (* x10 (+ 1.0 (- x0))) 1.0))) ; law
(define-fun step9 () Bool (= x0 (+ x13 x13))) ; require
(define-fun step10 () Bool (= x10 (* x14 x14))) ; law
(define-fun step11 () Bool (< 0.0 x1)) ; require
(define-fun step12 () Bool (or (and (< x7 x0) (< x1 x10)) (and (= x7 x0) (= x1 x10)) (and (< x0 x7) (< x10 x1)))) ; law
(define-fun step13 () Bool (< 0.0 x1)) ; require
(define-fun step14 () Bool (or (and (< x7 x13) (< x1 x14)) (and (= x7 x13) (= x1 x14)) (and (< x13 x7) (< x14 x1)))) ; law
(define-fun step15 () Bool (= x10 (* x14 x14))) ; require
(define-fun step16 () Bool (<= x10 (* x1 x1))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (not d13)) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(define-fun p4.0 () Real (- (* (/ 1.0 2.0) x0) x7))
(define-fun p4.1 () Real (- (* 2.0 x7) x0))
(define-fun p4.2 () Real (- (* x14 x14) x10))
(define-fun p4.3 () Real (- x10 (* x14 x14)))
(define-fun p4.4 () Real (- x10 (* x1 x1)))
(define-fun case4.5 ((o Real)) Bool (and (> x1 o) (> x14 o) (>= (- x1 x14) o) (= p4.2 o) (> p4.4 o)))
(push 1) (assert (and pinned (and (case4.5 zero) (times x14 (- x1 x14)) (times x1 (- x1 x14))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d7 d10 d13 d14 step0 step1 step2 step3 (not step16) step4 (or (not step5) step6) step8 (or (not step9) step10) (or (not step11) step12) (or (not step13) step14) (not (case4.5 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/exponential_of_twice_a_logarithm.smt2', sha256 99149861907465db
