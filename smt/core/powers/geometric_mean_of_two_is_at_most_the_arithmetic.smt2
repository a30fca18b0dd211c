; qifproof-script version 3
; geometric_mean_of_two_is_at_most_the_arithmetic: every answer is unsat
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
(declare-const x2 Real) ; t
(define-fun t18 () Real (+ 1.0 (- x2)))
(declare-const x22 Real)
(define-fun d22 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= x1 0.0) (= x29 0.0) (= (* x29 x1) x0)))
(declare-const x38 Real)
(define-fun d38 () Bool true)
(define-fun t41 () Real (* x2 (+ x29 (- 1.0))))
(define-fun t57 () Real (+ (- x2) 1.0))
(declare-const x69 Real)
(define-fun d69 () Bool true)
(define-fun x73 () Real x23)
(define-fun d73 () Bool true)
(declare-const x74 Real)
(define-fun d74 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (and (< 0.0 x2) (< x2 1.0))) ; domain
(define-fun step3 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x2)))) ; division
(define-fun step4 () Bool (or (< 0.0 x1) (and (<= 0.0 x1) (< 0.0 t18)))) ; division
(define-fun step5 () Bool (<= 0.0 x38)) ; law
(define-fun step6 () Bool (or (not (<= 0.0 x29)) (or (not (< 0.0 x2)) (and (or (< 0.0 x29) (and (<= 0.0 x29) (< 0.0 x2))) (and (<= 0.0 (* (+ x2 (- 1.0)) (+ (+ x38 (- 1.0)) (- t41)))) true))))) ; use
(define-fun step7 () Bool (or (< 0.0 x29) (and (<= 0.0 x29) (< 0.0 x2)))) ; division
(define-fun step8 () Bool (<= 0.0 x38)) ; law
(define-fun step9 () Bool (<= x38 (+ 1.0 t41))) ; require
(define-fun step10 () Bool (<= 0.0 x23)) ; law
(define-fun step11 () Bool (<= 0.0 x22)) ; law
(define-fun step12 () Bool (and (<= 0.0 x0) (or (and (< 0.0 x1) (= (* x29 x1) x0)) (and (= x1 0.0) (= x29 0.0))))) ; require
(define-fun step13 () Bool (= x38 (* x22 x69))) ; law
(define-fun step14 () Bool (= t57 t57)) ; require
(define-fun step15 () Bool (= x73 (* x69 x74))) ; law
(define-fun step16 () Bool (and (= 1.0 1.0) (<= 0.0 x1))) ; require
(define-fun step17 () Bool (= x74 x1)) ; law
(define-fun step18 () Bool (= (* x22 x23) (* x1 x38))) ; require
(define-fun step19 () Bool (<= (* x22 x23) (+ (* x2 x0) (* t18 x1)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d29 (not d73))) (check-sat) (pop 1) (reset-assertions)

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
(define-fun p5.0 () Real (- (* x1 x29) x0))
(define-fun case5.1 ((o Real)) Bool (and (>= x0 o) (> (- 0.0 x29) o) (= p5.0 o) (> x1 o)))
(define-fun p5.2 () Real (- (+ 1.0 (* x2 x2) (* x2 x29) (* x2 x38)) (* 2.0 x2) (* x2 x2 x29) x38))
(define-fun p5.3 () Real (- (+ x2 x38) 1.0 (* x2 x29)))
(define-fun case5.4 ((o Real)) Bool (and (> (- 1.0 x2) o) (> p5.3 o) (>= p5.2 o)))
(define-fun absurd5.5 ((x2 Real) (x29 Real)) Bool (and (or (> x29 0.0) (and (>= x29 0.0) (> x2 0.0))) (> (- 0.0 x29) 0.0)))
(define-fun absurd5.6 ((x1 Real) (x2 Real) (x29 Real) (x38 Real)) Bool (and (or (> (- 0.0 x29) 0.0) (or (>= (- 0.0 x2) 0.0) (and (or (> x29 0.0) (and (>= x29 0.0) (> x2 0.0))) (and (>= (- (+ 1.0 (* x2 x2) (* x2 x29) (* x2 x38)) (* 2.0 x2) (* x2 x2 x29) x38) 0.0) true)))) (or (> x29 0.0) (and (>= x29 0.0) (> x2 0.0))) (> x2 0.0) (or (or (> (- 0.0 x1) 0.0) (> x1 0.0)) (or (> (- 0.0 x29) 0.0) (> x29 0.0))) (= x1 0.0) (= x29 0.0)))
(define-fun p5.7 () Real (- x0 (* x1 x29)))
(define-fun p5.8 () Real (- (* x1 x38) (* x22 x23)))
(define-fun p5.9 () Real (- (* x69 x74) x23))
(define-fun p5.10 () Real (- (* x22 x69) x38))
(define-fun case5.11 ((o Real)) Bool (and (= p5.10 o) (= p5.9 o) (= (- x1 x74) o) (> p5.8 o)))
(define-fun p5.12 () Real (- (* x22 x23) (* x1 x38)))
(define-fun case5.13 ((o Real)) Bool (and (= p5.10 o) (= p5.9 o) (= (- x1 x74) o) (> p5.12 o)))
(define-fun p5.14 () Real (- (+ (* x1 x2) (* x22 x23)) (* x0 x2) x1))
(define-fun case5.15 ((o Real)) Bool (and (>= x0 o) (> x2 o) (= p5.8 o) (> p5.14 o) (= x1 o)))
(define-fun p5.16 () Real (- (+ 1.0 (* x2 x29)) x2 x38))
(define-fun case5.17 ((o Real)) Bool (and (>= p5.16 o) (= p5.8 o) (> p5.14 o) (= p5.0 o) (> x1 o)))
(push 1) (assert (and pinned (or (and (case5.1 zero) (times (- 0.0 x29) x1)) (and (case5.4 zero) (times (- 1.0 x2) p5.3)) (and (case5.11 zero) (vanishes (- x1 x74) (- 0.0 (* x22 x69))) (vanishes p5.9 (- 0.0 x22)) (vanishes p5.10 x1)) (and (case5.13 zero) (vanishes (- x1 x74) (* x22 x69)) (vanishes p5.9 x22) (vanishes p5.10 (- 0.0 x1))) (and (case5.15 zero) (times x0 x2) (vanishes x1 (- 1.0 x2 x38))) (and (case5.17 zero) (times p5.16 x1) (vanishes p5.0 (- 0.0 x2)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.5 x2 x29) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.6 x1 x2 x29 x38) (not (absurd5.5 x2 x29)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d22 d23 d29 d38 d69 d73 d74 step0 step1 step2 step3 step4 step6 (not step19) step5 step8 step10 step11 (or (not step12) step13) (or (not step14) step15) (or (not step16) step17) (not (or (case5.1 0.0) (case5.4 0.0) (absurd5.6 x1 x2 x29 x38) (absurd5.5 x2 x29) (case5.11 0.0) (case5.13 0.0) (case5.15 0.0) (case5.17 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/geometric_mean_of_two_is_at_most_the_arithmetic.smt2', sha256 155bb6f3f4766569
