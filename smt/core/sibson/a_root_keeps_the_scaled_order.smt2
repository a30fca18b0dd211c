; qifproof-script version 3
; a_root_keeps_the_scaled_order: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; s
(declare-const x1 Real) ; t
(declare-const x2 Real) ; alpha
(define-fun t16 () Real (+ x2 (- 1.0)))
(declare-const x18 Real)
(define-fun d18 () Bool true)
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= x2 0.0) (= x24 0.0) (= (* x24 x2) 1.0)))
(declare-const x28 Real)
(define-fun d28 () Bool true)
(define-fun t49 () Bool (and (or (< 0.0 x1) (and (<= 0.0 x1) (< 0.0 x2))) (and (and (and (or (not (<= x28 x1)) (<= x0 x18)) (or (not (<= x0 x18)) (<= x28 x1))) (and (or (not (<= x1 x28)) (<= x18 x0)) (or (not (<= x18 x0)) (<= x1 x28)))) true)))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (< 0.0 x2)) ; domain
(define-fun step3 () Bool (or (< 0.0 x1) (and (<= 0.0 x1) (< 0.0 x2)))) ; division
(define-fun step4 () Bool (<= 0.0 x18)) ; law
(define-fun step5 () Bool (<= (* t16 x0) (* t16 x18))) ; assume
(define-fun step6 () Bool (not (= x2 0.0))) ; division
(define-fun step7 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x24)))) ; division
(define-fun step8 () Bool (<= 0.0 x28)) ; law
(define-fun step9 () Bool (or (not (<= 0.0 x0)) (or (not (<= 0.0 x1)) (or (not (< 0.0 x2)) (and (not (= x2 0.0)) (and (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x24))) t49)))))) ; use
(define-fun step10 () Bool (<= 0.0 x28)) ; law
(define-fun step11 () Bool (<= (* t16 x28) (* t16 x1))) ; conclusion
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

; step 5, route direct
(assert (and d18 step0 step1 step2 step3 step5 (not step6))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d18 d24 step0 step1 step2 step3 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(define-fun p7.0 () Real (- (+ x1 (* x2 x28)) (* x1 x2) x28))
(define-fun p7.1 () Real (- (+ x0 (* x2 x18)) (* x0 x2) x18))
(define-fun case7.2 ((o Real)) Bool (and (>= p7.1 o) (> p7.0 o) (> (- x28 x1) o) (> (- x0 x18) o)))
(define-fun case7.3 ((o Real)) Bool (and (>= p7.1 o) (> p7.0 o) (> (- x1 x28) o) (> (- x18 x0) o)))
(define-fun case7.4 ((o Real)) Bool (and (> p7.0 o) (= (- x28 x1) o)))
(push 1) (assert (and pinned (or (and (case7.2 zero) (times p7.0 (- x0 x18)) (times p7.1 (- x28 x1))) (and (case7.3 zero) (times p7.0 (- x18 x0)) (times p7.1 (- x1 x28))) (and (case7.4 zero) (vanishes (- x28 x1) (- 1.0 x2)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d24 d28 step0 step1 step2 step3 step5 step6 step7 step9 (not step11) step4 step8 step10 (not (or (case7.2 0.0) (case7.3 0.0) (case7.4 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'sibson/a_root_keeps_the_scaled_order.smt2', sha256 95242294b4d40efe
