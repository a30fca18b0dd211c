; qifproof-script version 3
; max_case_closed_forms: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 (+ x0 x1)) (>= x29 (+ x2 x3)) (or (= x29 (+ x0 x1)) (= x29 (+ x2 x3)))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 (+ x0 x2)) (>= x32 (+ x1 x3)) (or (= x32 (+ x0 x2)) (= x32 (+ x1 x3)))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x0) (>= x35 x2) (or (= x35 x0) (= x35 x2))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x0 x2) 0.0) (= x36 0.0) (= (* x36 (+ x0 x2)) x35)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x1) (>= x37 x3) (or (= x37 x1) (= x37 x3))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x1 x3) 0.0) (= x38 0.0) (= (* x38 (+ x1 x3)) x37)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x36) (>= x39 x38) (or (= x39 x36) (= x39 x38))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x29 0.0) (= x40 0.0) (= (* x40 x29) x39)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (+ x0 x2) 0.0) (= x41 0.0) (= (* x41 (+ x0 x2)) x35)))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= (+ x1 x3) 0.0) (= x42 0.0) (= (* x42 (+ x1 x3)) x37)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x41) (>= x43 x42) (or (= x43 x41) (= x43 x42))))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= x29 0.0) (= x44 0.0) (= (* x44 x29) x43)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x0) (>= x46 x1) (or (= x46 x0) (= x46 x1))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x0 x1) 0.0) (= x47 0.0) (= (* x47 (+ x0 x1)) x46)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 x2) (>= x48 x3) (or (= x48 x2) (= x48 x3))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (+ x2 x3) 0.0) (= x49 0.0) (= (* x49 (+ x2 x3)) x48)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 x47) (>= x50 x49) (or (= x50 x47) (= x50 x49))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= x32 0.0) (= x51 0.0) (= (* x51 x32) x50)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ x0 x1) 0.0) (= x52 0.0) (= (* x52 (+ x0 x1)) x46)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x2 x3) 0.0) (= x53 0.0) (= (* x53 (+ x2 x3)) x48)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x52) (>= x54 x53) (or (= x54 x52) (= x54 x53))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= x32 0.0) (= x55 0.0) (= (* x55 x32) x54)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ x0 x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ x2 x3))) ; assume
(define-fun step3 () Bool (< 0.0 (+ x0 x2))) ; assume
(define-fun step4 () Bool (< 0.0 (+ x1 x3))) ; assume
(define-fun step5 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x1 x3) 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step8 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step9 () Bool (not (= x29 0.0))) ; division
(define-fun step10 () Bool (not (= x32 0.0))) ; division
(define-fun step11 () Bool (and (and (= x40 x44) (= x51 x55)) (and (= (+ x39 (- x29)) (+ x43 (- x29))) (= (+ x50 (- x32)) (+ x54 (- x32)))))) ; conclusion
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

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d29 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d29 d32 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route guided
; closed directly by: none
(define-fun absurd11.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x29 Real) (x35 Real) (x36 Real) (x37 Real) (x38 Real) (x39 Real) (x40 Real) (x41 Real) (x42 Real) (x43 Real) (x44 Real)) Bool (and (or (and (= (+ x0 x2) 0.0) (= x36 0.0)) (and (or (> (+ x0 x2) 0.0) (> (- 0.0 x0 x2) 0.0)) (= (- (+ (* x0 x36) (* x2 x36)) x35) 0.0))) (> (+ x0 x2) 0.0) (or (and (= (+ x1 x3) 0.0) (= x38 0.0)) (and (or (> (+ x1 x3) 0.0) (> (- 0.0 x1 x3) 0.0)) (= (- (+ (* x1 x38) (* x3 x38)) x37) 0.0))) (> (+ x1 x3) 0.0) (or (= (+ x0 x2) 0.0) (= (- (+ (* x0 x41) (* x2 x41)) x35) 0.0)) (or (= (+ x1 x3) 0.0) (= (- (+ (* x1 x42) (* x3 x42)) x37) 0.0)) (or (= x29 0.0) (= (- (* x29 x40) x39) 0.0)) (>= (- x29 x2 x3) 0.0) (>= (- x29 x0 x1) 0.0) (or (= x29 0.0) (= (- (* x29 x44) x43) 0.0)) (or (= (- x43 x41) 0.0) (= (- x43 x42) 0.0)) (>= (- x39 x36) 0.0) (> (- x44 x40) 0.0) (>= (- x39 x38) 0.0)))
(define-fun p11.1 () Real (- (* x29 x40) x39))
(define-fun p11.2 () Real (- (* x29 x44) x43))
(define-fun p11.3 () Real (- (+ (* x0 x36) (* x2 x36)) x35))
(define-fun p11.4 () Real (- (+ (* x0 x41) (* x2 x41)) x35))
(define-fun case11.5 ((o Real)) Bool (and (> (+ x0 x2) o) (> (+ x1 x3) o) (>= (- x29 x2 x3) o) (>= (- x29 x0 x1) o) (>= (- x39 x36) o) (> (- x44 x40) o) (= p11.3 o) (= p11.4 o) (= p11.1 o) (= p11.2 o) (= (- x43 x41) o)))
(define-fun p11.6 () Real (- (+ (* x1 x38) (* x3 x38)) x37))
(define-fun p11.7 () Real (- (+ (* x1 x42) (* x3 x42)) x37))
(define-fun case11.8 ((o Real)) Bool (and (> (+ x0 x2) o) (> (+ x1 x3) o) (>= (- x29 x2 x3) o) (>= (- x29 x0 x1) o) (> (- x44 x40) o) (>= (- x39 x38) o) (= p11.6 o) (= p11.7 o) (= p11.1 o) (= p11.2 o) (= (- x43 x42) o)))
(define-fun absurd11.9 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x29 Real) (x35 Real) (x36 Real) (x37 Real) (x38 Real) (x39 Real) (x40 Real) (x41 Real) (x42 Real) (x43 Real) (x44 Real)) Bool (and (or (and (= (+ x0 x2) 0.0) (= x36 0.0)) (and (or (> (+ x0 x2) 0.0) (> (- 0.0 x0 x2) 0.0)) (= (- (+ (* x0 x36) (* x2 x36)) x35) 0.0))) (> (+ x0 x2) 0.0) (or (and (= (+ x1 x3) 0.0) (= x38 0.0)) (and (or (> (+ x1 x3) 0.0) (> (- 0.0 x1 x3) 0.0)) (= (- (+ (* x1 x38) (* x3 x38)) x37) 0.0))) (> (+ x1 x3) 0.0) (or (= (+ x0 x2) 0.0) (= (- (+ (* x0 x41) (* x2 x41)) x35) 0.0)) (or (= (+ x1 x3) 0.0) (= (- (+ (* x1 x42) (* x3 x42)) x37) 0.0)) (or (= x29 0.0) (= (- (* x29 x40) x39) 0.0)) (>= (- x29 x2 x3) 0.0) (>= (- x29 x0 x1) 0.0) (or (= x29 0.0) (= (- (* x29 x44) x43) 0.0)) (or (= (- x39 x36) 0.0) (= (- x39 x38) 0.0)) (>= (- x43 x41) 0.0) (> (- x40 x44) 0.0) (>= (- x43 x42) 0.0)))
(define-fun case11.10 ((o Real)) Bool (and (> (+ x0 x2) o) (> (+ x1 x3) o) (>= (- x29 x2 x3) o) (>= (- x29 x0 x1) o) (>= (- x43 x41) o) (> (- x40 x44) o) (= p11.3 o) (= p11.4 o) (= p11.1 o) (= p11.2 o) (= (- x39 x36) o)))
(define-fun case11.11 ((o Real)) Bool (and (> (+ x0 x2) o) (> (+ x1 x3) o) (>= (- x29 x2 x3) o) (>= (- x29 x0 x1) o) (> (- x40 x44) o) (>= (- x43 x42) o) (= p11.6 o) (= p11.7 o) (= p11.1 o) (= p11.2 o) (= (- x39 x38) o)))
(define-fun absurd11.12 ((x0 Real) (x2 Real) (x35 Real) (x36 Real) (x39 Real) (x41 Real)) Bool (and (or (and (= (+ x0 x2) 0.0) (= x36 0.0)) (and (or (> (+ x0 x2) 0.0) (> (- 0.0 x0 x2) 0.0)) (= (- (+ (* x0 x36) (* x2 x36)) x35) 0.0))) (> (+ x0 x2) 0.0) (or (= (+ x0 x2) 0.0) (= (- (+ (* x0 x41) (* x2 x41)) x35) 0.0)) (>= (- x39 x36) 0.0) (> (- x41 x39) 0.0)))
(define-fun case11.13 ((o Real)) Bool (and (> (+ x0 x2) o) (>= (- x39 x36) o) (> (- x41 x39) o) (= p11.3 o) (= p11.4 o)))
(define-fun absurd11.14 ((x0 Real) (x2 Real) (x35 Real) (x36 Real) (x41 Real) (x43 Real)) Bool (and (or (and (= (+ x0 x2) 0.0) (= x36 0.0)) (and (or (> (+ x0 x2) 0.0) (> (- 0.0 x0 x2) 0.0)) (= (- (+ (* x0 x36) (* x2 x36)) x35) 0.0))) (> (+ x0 x2) 0.0) (or (= (+ x0 x2) 0.0) (= (- (+ (* x0 x41) (* x2 x41)) x35) 0.0)) (>= (- x43 x41) 0.0) (> (- x36 x43) 0.0)))
(define-fun case11.15 ((o Real)) Bool (and (> (+ x0 x2) o) (>= (- x43 x41) o) (> (- x36 x43) o) (= p11.3 o) (= p11.4 o)))
(push 1) (assert (and pinned (or (and (case11.5 zero) (times (+ x0 x2) (- x39 x36)) (times (+ x0 x2) (- x29 x2 x3)) (times (* (+ x0 x2) (- x29 x2 x3)) (- x44 x40)) (times (+ x0 x2) (- x29 x0 x1)) (times (* (+ x0 x2) (- x29 x0 x1)) (- x44 x40)) (times (+ x0 x2) (+ x1 x3)) (times (* (+ x0 x2) (+ x1 x3)) (- x44 x40)) (times (+ x0 x2) (+ x0 x2)) (times (* (+ x0 x2) (+ x0 x2)) (- x44 x40)) (vanishes p11.1 (+ x0 x2)) (vanishes p11.2 (- 0.0 x0 x2)) (vanishes (- x43 x41) (- 0.0 x0 x2))) (and (case11.8 zero) (times (+ x1 x3) (- x39 x38)) (times (+ x1 x3) (- x29 x2 x3)) (times (* (+ x1 x3) (- x29 x2 x3)) (- x44 x40)) (times (+ x1 x3) (- x29 x0 x1)) (times (* (+ x1 x3) (- x29 x0 x1)) (- x44 x40)) (times (+ x1 x3) (+ x1 x3)) (times (* (+ x1 x3) (+ x1 x3)) (- x44 x40)) (times (+ x0 x2) (+ x1 x3)) (times (* (+ x0 x2) (+ x1 x3)) (- x44 x40)) (vanishes p11.1 (+ x1 x3)) (vanishes p11.2 (- 0.0 x1 x3)) (vanishes (- x43 x42) (- 0.0 x1 x3))) (and (case11.10 zero) (times (+ x0 x2) (- x43 x41)) (times (+ x0 x2) (- x29 x2 x3)) (times (* (+ x0 x2) (- x29 x2 x3)) (- x40 x44)) (times (+ x0 x2) (- x29 x0 x1)) (times (* (+ x0 x2) (- x29 x0 x1)) (- x40 x44)) (times (+ x0 x2) (+ x1 x3)) (times (* (+ x0 x2) (+ x1 x3)) (- x40 x44)) (times (+ x0 x2) (+ x0 x2)) (times (* (+ x0 x2) (+ x0 x2)) (- x40 x44)) (vanishes p11.1 (- 0.0 x0 x2)) (vanishes p11.2 (+ x0 x2)) (vanishes (- x39 x36) (- 0.0 x0 x2)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case11.11 zero) (times (+ x1 x3) (- x43 x42)) (times (+ x1 x3) (- x29 x2 x3)) (times (* (+ x1 x3) (- x29 x2 x3)) (- x40 x44)) (times (+ x1 x3) (- x29 x0 x1)) (times (* (+ x1 x3) (- x29 x0 x1)) (- x40 x44)) (times (+ x1 x3) (+ x1 x3)) (times (* (+ x1 x3) (+ x1 x3)) (- x40 x44)) (times (+ x0 x2) (+ x1 x3)) (times (* (+ x0 x2) (+ x1 x3)) (- x40 x44)) (vanishes p11.1 (- 0.0 x1 x3)) (vanishes p11.2 (+ x1 x3)) (vanishes (- x39 x38) (- 0.0 x1 x3))) (and (case11.13 zero) (times (+ x0 x2) (- x39 x36)) (times (+ x0 x2) (- x41 x39))) (and (case11.15 zero) (times (+ x0 x2) (- x43 x41)) (times (+ x0 x2) (- x36 x43)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd11.0 x0 x1 x2 x3 x29 x35 x36 x37 x38 x39 x40 x41 x42 x43 x44) (not (or (case11.5 0.0) (case11.8 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd11.9 x0 x1 x2 x3 x29 x35 x36 x37 x38 x39 x40 x41 x42 x43 x44) (not (or (case11.10 0.0) (case11.11 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd11.12 x0 x2 x35 x36 x39 x41) (not (case11.13 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd11.14 x0 x2 x35 x36 x41 x43) (not (case11.15 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d29 d32 d35 d36 d37 d38 d39 d40 d41 d42 d43 d44 d46 d47 d48 d49 d50 d51 d52 d53 d54 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11) (not (or (absurd11.0 x0 x1 x2 x3 x29 x35 x36 x37 x38 x39 x40 x41 x42 x43 x44) (absurd11.9 x0 x1 x2 x3 x29 x35 x36 x37 x38 x39 x40 x41 x42 x43 x44) (absurd11.0 x0 x2 x1 x3 x32 x46 x47 x48 x49 x50 x51 x52 x53 x54 x55) (absurd11.9 x0 x2 x1 x3 x32 x46 x47 x48 x49 x50 x51 x52 x53 x54 x55) (absurd11.12 x0 x2 x35 x36 x39 x41) (absurd11.12 x1 x3 x37 x38 x39 x42) (absurd11.14 x0 x2 x35 x36 x41 x43) (absurd11.14 x1 x3 x37 x38 x42 x43) (absurd11.12 x0 x1 x46 x47 x50 x52) (absurd11.12 x2 x3 x48 x49 x50 x53) (absurd11.14 x0 x1 x46 x47 x52 x54) (absurd11.14 x2 x3 x48 x49 x53 x54))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'closed_forms/max_case_closed_forms.smt2', sha256 5b0943e4a4358c85
