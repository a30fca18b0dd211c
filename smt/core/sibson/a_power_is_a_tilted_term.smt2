; qifproof-script version 3
; a_power_is_a_tilted_term: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(declare-const x2 Real) ; alpha
(declare-const x17 Real)
(define-fun d17 () Bool (ite (= x1 0.0) (= x17 0.0) (= (* x17 x1) x0)))
(declare-const x22 Real)
(define-fun d22 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= x1 0.0) (= x24 0.0) (= (* x24 x1) x23)))
(declare-const x25 Real)
(define-fun d25 () Bool true)
(define-fun t31 () Real (+ x2 (- x2)))
(declare-const x43 Real)
(define-fun d43 () Bool true)
(declare-const x47 Real)
(define-fun d47 () Bool true)
(define-fun x52 () Real x47)
(define-fun d52 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (< 0.0 x2)) ; domain
(define-fun step3 () Bool (<= x0 x1)) ; assume
(define-fun step4 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x2)))) ; division
(define-fun step5 () Bool (or (< 0.0 x1) (and (<= 0.0 x1) (< 0.0 x2)))) ; division
(define-fun step6 () Bool (or (< 0.0 x17) (and (<= 0.0 x17) (< 0.0 x2)))) ; division
(define-fun step7 () Bool (<= 0.0 x25)) ; law
(define-fun step8 () Bool (<= 0.0 x23)) ; law
(define-fun step9 () Bool (<= 0.0 x22)) ; law
(define-fun step10 () Bool (and (<= 0.0 x0) (or (and (< 0.0 x1) (= (* x17 x1) x0)) (and (= x1 0.0) (= x17 0.0))))) ; require
(define-fun step11 () Bool (= x25 (* x22 x43))) ; law
(define-fun step12 () Bool (= t31 t31)) ; require
(define-fun step13 () Bool (= x47 (* x23 x43))) ; law
(define-fun step14 () Bool (or (not (and (= 0.0 0.0) (< 0.0 x1))) (and (= x52 1.0) true))) ; law
(define-fun step15 () Bool (or (and (< 0.0 x0) (< 0.0 x22)) (and (<= x0 0.0) (= x22 0.0)))) ; law
(define-fun step16 () Bool (= x22 (* x24 (* x1 x25)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d17 d24 (not d52))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d17 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(define-fun absurd7.0 ((x2 Real) (x17 Real)) Bool (and (or (> x17 0.0) (and (>= x17 0.0) (> x2 0.0))) (> (- 0.0 x17) 0.0)))
(define-fun p7.1 () Real (- x0 (* x1 x17)))
(define-fun case7.2 ((o Real)) Bool (and (>= (- x1 x0) o) (> p7.1 o) (= x1 o)))
(define-fun p7.3 () Real (- (* x1 x17) x0))
(define-fun case7.4 ((o Real)) Bool (and (>= x0 o) (> p7.3 o) (= x1 o)))
(define-fun p7.5 () Real (- (* x1 x24 x25) x22))
(define-fun p7.6 () Real (- (* x22 x43) x25))
(define-fun case7.7 ((o Real)) Bool (and (= p7.6 o) (= x1 o) (= (- 0.0 x22) o) (> p7.5 o)))
(define-fun p7.8 () Real (- x22 (* x1 x24 x25)))
(define-fun case7.9 ((o Real)) Bool (and (= p7.6 o) (= x1 o) (= (- 0.0 x22) o) (> p7.8 o)))
(define-fun p7.10 () Real (- (* x1 x24) x23))
(define-fun p7.11 () Real (- (* x23 x43) x47))
(define-fun case7.12 ((o Real)) Bool (and (= p7.6 o) (= p7.11 o) (= p7.10 o) (= (- 1.0 x47) o) (> p7.5 o)))
(define-fun case7.13 ((o Real)) Bool (and (= p7.6 o) (= p7.11 o) (= p7.10 o) (= (- 1.0 x47) o) (> p7.8 o)))
(push 1) (assert (and pinned (or (and (case7.2 zero) (vanishes x1 (- x17 1.0))) (and (case7.4 zero) (vanishes x1 (- 0.0 x17))) (and (case7.7 zero) (vanishes x1 (- 0.0 (* x22 x24 x43))) (vanishes p7.6 (* x1 x24))) (and (case7.9 zero) (vanishes x1 (* x22 x24 x43)) (vanishes p7.6 (- 0.0 (* x1 x24)))) (and (case7.12 zero) (vanishes p7.10 (- 0.0 (* x22 x43))) (vanishes p7.6 (* x1 x24)) (vanishes (- 1.0 x47) x22) (vanishes p7.11 (- 0.0 x22))) (and (case7.13 zero) (vanishes p7.10 (* x22 x43)) (vanishes p7.6 (- 0.0 (* x1 x24))) (vanishes (- 1.0 x47) (- 0.0 x22)) (vanishes p7.11 x22))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.0 x2 x17) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d17 d22 d23 d24 d25 d43 d47 d52 step0 step1 step2 step3 step4 step5 step6 (not step16) step7 step8 step9 (or (not step10) step11) (or (not step12) step13) step14 step15 (not (or (absurd7.0 x2 x17) (case7.2 0.0) (case7.4 0.0) (case7.7 0.0) (case7.9 0.0) (case7.12 0.0) (case7.13 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'sibson/a_power_is_a_tilted_term.smt2', sha256 5f07cf1c9473374b
