; qifproof-script version 3
; tilting_is_monotone: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; larger
(declare-const x2 Real) ; b
(declare-const x3 Real) ; alpha
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= x2 0.0) (= x14 0.0) (= (* x14 x2) x0)))
(declare-const x19 Real)
(define-fun d19 () Bool (ite (= x2 0.0) (= x19 0.0) (= (* x19 x2) x1)))
(declare-const x24 Real)
(define-fun d24 () Bool true)
(declare-const x26 Real)
(define-fun d26 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (< 0.0 x3)) ; domain
(define-fun step4 () Bool (<= x0 x1)) ; assume
(define-fun step5 () Bool (or (< 0.0 x14) (and (<= 0.0 x14) (< 0.0 x3)))) ; division
(define-fun step6 () Bool (or (< 0.0 x19) (and (<= 0.0 x19) (< 0.0 x3)))) ; division
(define-fun step7 () Bool (<= 0.0 x26)) ; law
(define-fun step8 () Bool (<= 0.0 x24)) ; law
(define-fun step9 () Bool (and (<= 0.0 x19) (<= 0.0 x14) (< 0.0 x3))) ; require
(define-fun step10 () Bool (and (or (< x14 x19) (<= x26 x24)) (or (<= x14 x19) (< x26 x24)))) ; law
(define-fun step11 () Bool (and (<= 0.0 x14) (<= 0.0 x19) (< 0.0 x3))) ; require
(define-fun step12 () Bool (and (or (< x19 x14) (<= x24 x26)) (or (<= x19 x14) (< x24 x26)))) ; law
(define-fun step13 () Bool (and (<= (* x2 x24) (* x2 x26)) (or (not (= x0 x1)) (= (* x2 x24) (* x2 x26))))) ; conclusion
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

; step 5, route direct
(assert (and d14 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d14 d19 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(define-fun absurd7.0 ((x3 Real) (x19 Real)) Bool (and (or (> x19 0.0) (and (>= x19 0.0) (> x3 0.0))) (> (- 0.0 x19) 0.0)))
(define-fun absurd7.1 ((x3 Real) (x14 Real)) Bool (and (or (> x14 0.0) (and (>= x14 0.0) (> x3 0.0))) (> (- 0.0 x14) 0.0)))
(define-fun absurd7.2 ((x0 Real) (x1 Real) (x2 Real) (x14 Real) (x19 Real) (x24 Real) (x26 Real)) Bool (and (or (and (= x2 0.0) (= x14 0.0)) (and (or (> x2 0.0) (> (- 0.0 x2) 0.0)) (= (- (* x2 x14) x0) 0.0))) (> (- (* x2 x24) (* x2 x26)) 0.0) (or (> (- x14 x19) 0.0) (>= (- x26 x24) 0.0)) (or (and (= x2 0.0) (= x19 0.0)) (and (or (> x2 0.0) (> (- 0.0 x2) 0.0)) (= (- (* x2 x19) x1) 0.0))) (>= (- x1 x0) 0.0) (>= x2 0.0)))
(define-fun p7.3 () Real (- (* x2 x24) (* x2 x26)))
(define-fun case7.4 ((o Real)) Bool (and (> p7.3 o) (= x2 o)))
(define-fun p7.5 () Real (- (* x2 x14) x0))
(define-fun p7.6 () Real (- (* x2 x19) x1))
(define-fun case7.7 ((o Real)) Bool (and (>= (- x1 x0) o) (= p7.5 o) (> x2 o) (> (- x14 x19) o) (= p7.6 o)))
(define-fun case7.8 ((o Real)) Bool (and (> p7.3 o) (> x2 o) (>= (- x26 x24) o)))
(define-fun p7.9 () Real (- (* x2 x26) (* x2 x24)))
(define-fun case7.10 ((o Real)) Bool (and (> p7.9 o) (= x2 o)))
(define-fun case7.11 ((o Real)) Bool (and (= (- x1 x0) o) (= p7.5 o) (> x2 o) (> (- x19 x14) o) (= p7.6 o)))
(define-fun case7.12 ((o Real)) Bool (and (> p7.9 o) (> x2 o) (>= (- x24 x26) o)))
(push 1) (assert (and pinned (or (and (case7.4 zero) (vanishes x2 (- x26 x24))) (and (case7.7 zero) (times x2 (- x14 x19))) (and (case7.8 zero) (times x2 (- x26 x24))) (and (case7.10 zero) (vanishes x2 (- x24 x26))) (and (case7.11 zero) (times x2 x2) (times (* x2 x2) (- x19 x14)) (vanishes p7.5 x2) (vanishes p7.6 (- 0.0 x2)) (vanishes (- x1 x0) (- 0.0 x2))) (and (case7.12 zero) (times x2 (- x24 x26)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.0 x3 x19) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.1 x3 x14) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.2 x0 x1 x2 x14 x19 x24 x26) (not (or (case7.4 0.0) (case7.7 0.0) (case7.8 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d14 d19 d24 d26 step0 step1 step2 step3 step4 step5 step6 (not step13) step7 step8 (or (not step9) step10) (or (not step11) step12) (not (or (absurd7.0 x3 x19) (absurd7.0 x3 x14) (absurd7.1 x3 x14) (absurd7.1 x3 x19) (absurd7.2 x0 x1 x2 x14 x19 x24 x26) (case7.10 0.0) (case7.11 0.0) (case7.12 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/tilting_is_monotone.smt2', sha256 0ae3521cb635a4c4
