; qifproof-script version 3
; scaled_logarithm_keeps_the_order: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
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
(define-fun t15 () Real (+ x2 (- 1.0)))
(declare-const x21 Real)
(define-fun d21 () Bool true)
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= t15 0.0) (= x22 0.0) (= (* x22 t15) x21)))
(declare-const x23 Real)
(define-fun d23 () Bool true)
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= t15 0.0) (= x24 0.0) (= (* x24 t15) x23)))
(define-fun step0 () Bool (< 0.0 x0)) ; domain
(define-fun step1 () Bool (< 0.0 x1)) ; domain
(define-fun step2 () Bool (< 0.0 x2)) ; domain
(define-fun step3 () Bool (not (= x2 1.0))) ; assume
(define-fun step4 () Bool (<= (* t15 x0) (* t15 x1))) ; assume
(define-fun step5 () Bool (< 0.0 x0)) ; division
(define-fun step6 () Bool (not (= t15 0.0))) ; division
(define-fun step7 () Bool (< 0.0 x1)) ; division
(define-fun step8 () Bool (and (< 0.0 x1) (< 0.0 x0))) ; require
(define-fun step9 () Bool (<= (* x0 (+ x23 (- x21))) (+ x1 (- x0)))) ; law
(define-fun step10 () Bool (and (< 0.0 x0) (< 0.0 x1))) ; require
(define-fun step11 () Bool (<= (* x1 (+ x21 (- x23))) (+ x0 (- x1)))) ; law
(define-fun step12 () Bool (<= x22 x24)) ; conclusion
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
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: none
(define-fun absurd8.0 ((x0 Real) (x1 Real) (x2 Real) (x21 Real) (x22 Real) (x23 Real) (x24 Real)) Bool (and (or (= (- x2 1.0) 0.0) (= (- (* x2 x22) x21 x22) 0.0)) (> (- 1.0 x2) 0.0) (or (= (- x2 1.0) 0.0) (= (- (* x2 x24) x23 x24) 0.0)) (>= (- (+ (* x0 x21) x1) x0 (* x0 x23)) 0.0) (>= (- (+ x0 (* x1 x2)) (* x0 x2) x1) 0.0) (> x0 0.0) (> (- x22 x24) 0.0)))
(define-fun p8.1 () Real (- (+ (* x0 x21) x1) x0 (* x0 x23)))
(define-fun p8.2 () Real (- (+ x0 (* x1 x2)) (* x0 x2) x1))
(define-fun p8.3 () Real (- (* x2 x22) x21 x22))
(define-fun p8.4 () Real (- (* x2 x24) x23 x24))
(define-fun case8.5 ((o Real)) Bool (and (> (- 1.0 x2) o) (>= p8.1 o) (>= p8.2 o) (> x0 o) (> (- x22 x24) o) (= p8.3 o) (= p8.4 o)))
(define-fun p8.6 () Real (- (+ x0 (* x1 x23)) x1 (* x1 x21)))
(define-fun case8.7 ((o Real)) Bool (and (> x1 o) (>= p8.2 o) (>= p8.6 o) (> (- x22 x24) o) (> (- x2 1.0) o) (= p8.3 o) (= p8.4 o)))
(push 1) (assert (and pinned (or (and (case8.5 zero) (times (- 1.0 x2) p8.1) (times (- 1.0 x2) (- 1.0 x2)) (times (* (- 1.0 x2) (- 1.0 x2)) x0) (times (* (- 1.0 x2) (- 1.0 x2) x0) (- x22 x24)) (vanishes p8.3 (- x0 (* x0 x2))) (vanishes p8.4 (- (* x0 x2) x0))) (and (case8.7 zero) (times p8.6 (- x2 1.0)) (times x1 (- x22 x24)) (times (* x1 (- x22 x24)) (- x2 1.0)) (times (* x1 (- x22 x24) (- x2 1.0)) (- x2 1.0)) (vanishes p8.3 (- x1 (* x1 x2))) (vanishes p8.4 (- (* x1 x2) x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.0 x0 x1 x2 x21 x22 x23 x24) (not (case8.5 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d21 d22 d23 d24 step0 step1 step2 step3 step4 step5 step6 step7 (not step12) (or (not step8) step9) (or (not step10) step11) (not (or (absurd8.0 x0 x1 x2 x21 x22 x23 x24) (case8.7 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi/scaled_logarithm_keeps_the_order.smt2', sha256 4999b0aa5da0d5a3
