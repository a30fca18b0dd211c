; qifproof-script version 3
; in_units_of_the_orders: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; u
(declare-const x1 Real) ; v
(declare-const x2 Real) ; w
(declare-const x3 Real) ; alpha
(declare-const x4 Real) ; s
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= x4 0.0) (= x14 0.0) (= (* x14 x4) 1.0)))
(define-fun t24 () Real (+ (* x4 x3) (- 1.0)))
(define-fun t27 () Real (+ x4 (- 1.0)))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= t27 0.0) (= x30 0.0) (= (* x30 t27) t24)))
(define-fun t31 () Real (+ x30 (- 1.0)))
(define-fun t34 () Real (+ x3 (- 1.0)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= t34 0.0) (= x37 0.0) (= (* x37 t34) x0)))
(define-fun t38 () Real (+ x3 (- x14)))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= t34 0.0) (= x39 0.0) (= (* x39 t34) t38)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= t24 0.0) (= x40 0.0) (= (* x40 t24) x1)))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= t31 0.0) (= x42 0.0) (= (* x42 t31) x2)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (< 1.0 x3)) ; domain
(define-fun step2 () Bool (< 1.0 x4)) ; domain
(define-fun step3 () Bool (not (= x4 0.0))) ; division
(define-fun step4 () Bool (<= x0 (+ (* x14 x1) (* (+ 1.0 (- x14)) x2)))) ; assume
(define-fun step5 () Bool (not (= t24 0.0))) ; division
(define-fun step6 () Bool (not (= t27 0.0))) ; division
(define-fun step7 () Bool (not (= t31 0.0))) ; division
(define-fun step8 () Bool (not (= t34 0.0))) ; division
(define-fun step9 () Bool (<= x37 (+ (* x39 x40) x42))) ; conclusion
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
(assert (and d14 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d14 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d14 d30 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d14 d30 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun p9.0 () Real (- (+ 1.0 (* x4 x30)) (* x3 x4) x30))
(define-fun case9.1 ((o Real)) Bool (and (> (- x3 1.0) o) (> (- x4 1.0) o) (= p9.0 o) (= (- x30 1.0) o)))
(define-fun p9.2 () Real (- (* x3 x4) 1.0))
(define-fun case9.3 ((o Real)) Bool (and (> (- x3 1.0) o) (> (- x4 1.0) o) (= p9.2 o)))
(define-fun p9.4 () Real (- x37 (* x39 x40) x42))
(define-fun p9.5 () Real (- (+ (* x1 x14) x2) x0 (* x2 x14)))
(define-fun p9.6 () Real (- (* x4 x14) 1.0))
(define-fun p9.7 () Real (- (* x3 x37) x0 x37))
(define-fun p9.8 () Real (- (+ (* x3 x39) x14) x3 x39))
(define-fun p9.9 () Real (- (* x30 x42) x2 x42))
(define-fun p9.10 () Real (- (* x3 x4 x40) x1 x40))
(define-fun case9.11 ((o Real)) Bool (and (> (- x3 1.0) o) (> (- x4 1.0) o) (>= p9.5 o) (> p9.4 o) (= p9.0 o) (= p9.7 o) (= p9.8 o) (= p9.6 o) (= p9.9 o) (= p9.10 o)))
(push 1) (assert (and pinned (or (and (case9.1 zero) (times (- x3 1.0) (- x4 1.0)) (vanishes (- x30 1.0) (- 1.0 x4))) (and (case9.3 zero) (times (- x3 1.0) (- x4 1.0))) (and (case9.11 zero) (times (- x3 1.0) p9.4) (times (- x3 1.0) (- x4 1.0)) (times (* (- x3 1.0) (- x4 1.0)) p9.4) (times (- x4 1.0) p9.5) (vanishes p9.6 (- x2 x1 x40)) (vanishes p9.7 (- 0.0 x4)) (vanishes p9.8 (* x4 x40)) (vanishes p9.0 (- 0.0 x42)) (vanishes p9.9 (- x4 1.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d14 d30 d37 d39 d40 d42 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.1 0.0) (case9.3 0.0) (case9.11 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi_privacy/in_units_of_the_orders.smt2', sha256 e323ccf0902f691b
