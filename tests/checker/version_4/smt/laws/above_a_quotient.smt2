; qifproof-script version 2
; above_a_quotient: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the certificate's laws of logarithms and roots on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x9 Real)
(define-fun d9 () Bool true)
(define-fun t14 () Real (* 2.0 (+ x0 (- 1.0))))
(declare-const x15 Real)
(define-fun d15 () Bool (ite (= (+ x0 1.0) 0.0) (= x15 0.0) (= (* x15 (+ x0 1.0)) t14)))
(declare-const x18 Real)
(define-fun d18 () Bool (ite (= x0 0.0) (= x18 0.0) (= (* x18 x0) 1.0)))
(define-fun t20 () Real (+ 1.0 (- x18)))
(define-fun t27 () Real (+ (* 4.0 x18) (* 2.0 1.0)))
(define-fun t28 () Real (* t20 t20 3.0))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= t27 0.0) (= x29 0.0) (= (* x29 t27) t28)))
(define-fun step0 () Bool (<= 1.0 x0)) ; domain
(define-fun step1 () Bool (< 0.0 x0)) ; division
(define-fun step2 () Bool (not (= (+ x0 1.0) 0.0))) ; division
(define-fun step3 () Bool (and (<= 0.0 1.0) (<= 0.0 x18) (or (<= 1.0 0.0) (< 0.0 x0)) (or (<= 1.0 0.0) (not (< 0.0 x0)) (<= 1.0 (* x18 x0))))) ; require
(define-fun step4 () Bool (<= (+ t20 x29) (* 1.0 (+ 0.0 (* 1.0 x9))))) ; law
(define-fun step5 () Bool (<= 0.0 (+ (- x15) (+ t20 x29)))) ; require
(define-fun step6 () Bool (<= x15 x9)) ; conclusion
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
(define-fun p3.0 () Real (- (* x0 x18) 1.0))
(define-fun case3.1 ((o Real)) Bool (and (> x0 o) (= p3.0 o) (> (- 0.0 x18) o)))
(define-fun p3.2 () Real (- 1.0 (* x0 x18)))
(define-fun case3.3 ((o Real)) Bool (and (> x0 o) (= p3.0 o) (> p3.2 o)))
(define-fun p3.4 () Real (+ 2.0 (* 4.0 x18)))
(define-fun case3.5 ((o Real)) Bool (and (>= (- x0 1.0) o) (= p3.0 o) (= p3.4 o)))
(define-fun p3.6 () Real (- (+ x15 x18) 1.0 x29))
(define-fun p3.7 () Real (- (+ 2.0 (* x0 x15) x15) (* 2.0 x0)))
(define-fun p3.8 () Real (- (+ (* 6.0 x18) (* 4.0 x18 x29) (* 2.0 x29)) 3.0 (* 3.0 x18 x18)))
(define-fun case3.9 ((o Real)) Bool (and (>= (- x0 1.0) o) (> x0 o) (> p3.6 o) (= p3.0 o) (= p3.7 o) (= p3.8 o)))
(define-fun p3.10 () Real (- (+ 1.0 x29) x15 x18))
(define-fun p3.11 () Real (- (+ x9 x18) 1.0 x29))
(push 1) (assert (and pinned (or (and (case3.1 zero) (times x0 (- 0.0 x18))) (and (case3.3 zero) (times x0 p3.2) (vanishes p3.0 x0)) (and (case3.5 zero) (vanishes p3.4 (- 0.0 (* (/ 1.0 6.0) x0)))) (and (case3.9 zero) (times x0 p3.6) (times x0 x0) (times (* x0 x0) p3.6) (times (* x0 x0) x0) (times (* x0 x0 x0) p3.6) (times (- x0 1.0) (- x0 1.0)) (times (* (- x0 1.0) (- x0 1.0)) (- x0 1.0)) (vanishes p3.0 (- (+ (* 3.0 x0 x0 x18) (* 3.0 x0 x18)) 1.0 (* 9.0 x0) (* 8.0 x0 x0) (* 4.0 x0 x0 x29) (* 4.0 x0 x29))) (vanishes p3.7 (- 0.0 (* 4.0 x0) (* 2.0 x0 x0))) (vanishes p3.8 (+ (* x0 x0) (* x0 x0 x0))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d9 d15 d18 d29 step0 step1 step2 (not step6) (or (not step3) step4) (not (or (case3.1 0.0) (case3.3 0.0) (case3.5 0.0) (case3.9 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'laws/above_a_quotient.smt2', sha256 945bcfc8b1a5dbda
