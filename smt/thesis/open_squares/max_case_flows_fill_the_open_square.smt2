; qifproof-script version 3
; max_case_flows_fill_the_open_square: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t21 () Real (+ x0 (- 1.0)))
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= x0 0.0) (= x22 0.0) (= (* x22 x0) t21)))
(define-fun t24 () Real (+ x1 (- 1.0)))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= x1 0.0) (= x25 0.0) (= (* x25 x1) t24)))
(define-fun t29 () Real (+ (+ x0 x1) (- (* x0 x1))))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= (* x0 x1) 0.0) (= x30 0.0) (= (* x30 (* x0 x1)) t29)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 (+ 0.0 x22)) (>= x36 (+ x25 x30)) (or (= x36 (+ 0.0 x22)) (= x36 (+ x25 x30)))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 (+ 0.0 x25)) (>= x41 (+ x22 x30)) (or (= x41 (+ 0.0 x25)) (= x41 (+ x22 x30)))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 0.0) (>= x44 x25) (or (= x44 0.0) (= x44 x25))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= (+ 0.0 x25) 0.0) (= x45 0.0) (= (* x45 (+ 0.0 x25)) x44)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x22) (>= x46 x30) (or (= x46 x22) (= x46 x30))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x22 x30) 0.0) (= x47 0.0) (= (* x47 (+ x22 x30)) x46)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 x45) (>= x48 x47) (or (= x48 x45) (= x48 x47))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= x36 0.0) (= x49 0.0) (= (* x49 x36) x48)))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 0.0) (>= x51 x22) (or (= x51 0.0) (= x51 x22))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ 0.0 x22) 0.0) (= x52 0.0) (= (* x52 (+ 0.0 x22)) x51)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x25) (>= x53 x30) (or (= x53 x25) (= x53 x30))))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x25 x30) 0.0) (= x54 0.0) (= (* x54 (+ x25 x30)) x53)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x52) (>= x55 x54) (or (= x55 x52) (= x55 x54))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= x41 0.0) (= x56 0.0) (= (* x56 x41) x55)))
(define-fun step0 () Bool (and (< 1.0 x0) (< x0 2.0))) ; domain
(define-fun step1 () Bool (and (< 1.0 x1) (< x1 2.0))) ; domain
(define-fun step2 () Bool (not (= (* x0 x1) 0.0))) ; division
(define-fun step3 () Bool (not (= x0 0.0))) ; division
(define-fun step4 () Bool (not (= x1 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 0.0)) ; require
(define-fun step6 () Bool (<= 0.0 x22)) ; require
(define-fun step7 () Bool (<= 0.0 x25)) ; require
(define-fun step8 () Bool (<= 0.0 x30)) ; require
(define-fun step9 () Bool (= (+ 0.0 x22 x25 x30) 1.0)) ; require
(define-fun step10 () Bool (not (= x36 0.0))) ; division
(define-fun step11 () Bool (not (= x41 0.0))) ; division
(define-fun step12 () Bool (and (= x49 x0) (= x56 x1))) ; conclusion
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

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d22 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d22 d25 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d22 d25 d30 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d22 d25 d30 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d22 d25 d30 d36 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d22 d25 d30 d36 d41 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route guided
; closed directly by: z3
(define-fun absurd12.0 ((x0 Real) (x1 Real) (x22 Real) (x25 Real) (x30 Real) (x36 Real) (x44 Real) (x45 Real) (x48 Real) (x49 Real)) Bool (and (or (= x0 0.0) (= (- (+ 1.0 (* x0 x22)) x0) 0.0)) (> (- x0 1.0) 0.0) (or (= x1 0.0) (= (- (+ 1.0 (* x1 x25)) x1) 0.0)) (> (- x1 1.0) 0.0) (or (and (= x25 0.0) (= x45 0.0)) (and (or (> x25 0.0) (> (- 0.0 x25) 0.0)) (= (- (* x25 x45) x44) 0.0))) (or (= x36 0.0) (= (- (* x36 x49) x48) 0.0)) (> x0 0.0) (>= (- x36 x25 x30) 0.0) (= (- 1.0 x22 x25 x30) 0.0) (> (- 2.0 x1) 0.0) (or (= (- x36 x22) 0.0) (= (- x36 x25 x30) 0.0)) (> (- 2.0 x0) 0.0) (>= (- x48 x45) 0.0) (>= (- x44 x25) 0.0) (> (- x0 x49) 0.0)))
(define-fun p12.1 () Real (- (+ 1.0 (* x1 x25)) x1))
(define-fun case12.2 ((o Real)) Bool (and (> (- x1 1.0) o) (= p12.1 o) (= x25 o)))
(define-fun p12.3 () Real (- 1.0 x22 x25 x30))
(define-fun p12.4 () Real (- (+ 1.0 (* x0 x22)) x0))
(define-fun case12.5 ((o Real)) Bool (and (> (- x1 1.0) o) (> x0 o) (>= (- x36 x25 x30) o) (= p12.3 o) (> (- 2.0 x1) o) (= p12.4 o) (= x36 o)))
(define-fun case12.6 ((o Real)) Bool (and (> x0 o) (>= (- x36 x25 x30) o) (= p12.3 o) (> (- 2.0 x0) o) (= p12.4 o) (= (- x36 x22) o)))
(define-fun p12.7 () Real (- (* x36 x49) x48))
(define-fun p12.8 () Real (- (* x25 x45) x44))
(define-fun case12.9 ((o Real)) Bool (and (> (- x1 1.0) o) (> x0 o) (>= (- x36 x25 x30) o) (= p12.3 o) (> (- 2.0 x1) o) (>= (- x48 x45) o) (>= (- x44 x25) o) (> (- x0 x49) o) (= p12.4 o) (= p12.1 o) (= p12.8 o) (= p12.7 o) (= (- x36 x25 x30) o)))
(define-fun absurd12.10 ((x0 Real) (x1 Real) (x22 Real) (x25 Real) (x30 Real) (x36 Real) (x44 Real) (x45 Real) (x46 Real) (x47 Real) (x48 Real) (x49 Real)) Bool (and (or (= x0 0.0) (= (- (+ 1.0 (* x0 x22)) x0) 0.0)) (> (- x0 1.0) 0.0) (or (= x1 0.0) (= (- (+ 1.0 (* x1 x25)) x1) 0.0)) (> (- x1 1.0) 0.0) (or (and (= x25 0.0) (= x45 0.0)) (and (or (> x25 0.0) (> (- 0.0 x25) 0.0)) (= (- (* x25 x45) x44) 0.0))) (or (and (= (+ x22 x30) 0.0) (= x47 0.0)) (and (or (> (+ x22 x30) 0.0) (> (- 0.0 x22 x30) 0.0)) (= (- (+ (* x22 x47) (* x30 x47)) x46) 0.0))) (= (- 1.0 x22 x25 x30) 0.0) (or (= x36 0.0) (= (- (* x36 x49) x48) 0.0)) (> x0 0.0) (>= (- x36 x25 x30) 0.0) (> (- 2.0 x1) 0.0) (or (= (- x48 x45) 0.0) (= (- x48 x47) 0.0)) (or (= x44 0.0) (= (- x44 x25) 0.0)) (>= (- x44 x25) 0.0) (> (- x49 x0) 0.0) (or (= (- x46 x22) 0.0) (= (- x46 x30) 0.0)) (> (- 2.0 x0) 0.0)))
(define-fun case12.11 ((o Real)) Bool (and (= p12.3 o) (= p12.1 o) (= (+ x22 x30) o)))
(define-fun case12.12 ((o Real)) Bool (and (> (- x1 1.0) o) (= p12.3 o) (> x0 o) (>= (- x36 x25 x30) o) (> (- 2.0 x1) o) (= p12.4 o) (= x36 o)))
(define-fun case12.13 ((o Real)) Bool (and (> (- x1 1.0) o) (>= (- x44 x25) o) (= p12.1 o) (= x44 o)))
(define-fun case12.14 ((o Real)) Bool (and (> (- x1 1.0) o) (= p12.3 o) (> x0 o) (>= (- x36 x25 x30) o) (> (- 2.0 x1) o) (> (- x49 x0) o) (= p12.4 o) (= p12.1 o) (= p12.8 o) (= p12.7 o) (= (- x44 x25) o) (= (- x48 x45) o)))
(define-fun p12.15 () Real (- (+ (* x22 x47) (* x30 x47)) x46))
(define-fun case12.16 ((o Real)) Bool (and (> (- x1 1.0) o) (= p12.3 o) (> x0 o) (>= (- x36 x25 x30) o) (> (- 2.0 x1) o) (> (- x49 x0) o) (> (- 2.0 x0) o) (= p12.4 o) (= p12.1 o) (= p12.15 o) (= p12.7 o) (= (- x48 x47) o) (= (- x46 x22) o)))
(define-fun case12.17 ((o Real)) Bool (and (> (- x0 1.0) o) (> (- x1 1.0) o) (= p12.3 o) (> x0 o) (>= (- x36 x25 x30) o) (> (- 2.0 x1) o) (> (- x49 x0) o) (> (- 2.0 x0) o) (= p12.4 o) (= p12.1 o) (= p12.15 o) (= p12.7 o) (= (- x48 x47) o) (= (- x46 x30) o)))
(push 1) (assert (and pinned (or (and (case12.2 zero) (vanishes x25 (- 0.0 x1))) (and (case12.5 zero) (times x0 (- x36 x25 x30)) (vanishes p12.3 (- 0.0 x0)) (vanishes x36 (- 0.0 x0))) (and (case12.6 zero) (times x0 (- x36 x25 x30)) (vanishes p12.3 (- 0.0 x0)) (vanishes (- x36 x22) (- 0.0 x0))) (and (case12.9 zero) (times (- x1 1.0) x0) (times (* (- x1 1.0) x0) (- x48 x45)) (times x0 (- x44 x25)) (times (* (- x1 1.0) x0) (- x44 x25)) (times (* (- x1 1.0) x0) (- x36 x25 x30)) (times (* (- x1 1.0) x0 (- x36 x25 x30)) (- x0 x49)) (times (- x1 1.0) (- 2.0 x1)) (times (* (- x1 1.0) (- 2.0 x1)) (- x0 x49)) (times (- x1 1.0) (- x1 1.0)) (times (* (- x1 1.0) (- x1 1.0)) (- x0 x49)) (vanishes p12.4 (- (* x1 x49) x49)) (vanishes p12.3 (- (* x0 x1 x49) (* x0 x49))) (vanishes p12.7 (- (* x0 x1) x0)) (vanishes (- x36 x25 x30) (- (* x0 x0) (* x0 x0 x1))) (vanishes p12.1 (- x0 (* x0 x45))) (vanishes p12.8 (* x0 x1))) (and (case12.11 zero) (vanishes (+ x22 x30) (- 0.0 x1)) (vanishes p12.3 (- 0.0 x1))) (and (case12.12 zero) (times x0 (- x36 x25 x30)) (vanishes p12.3 (- 0.0 x0)) (vanishes x36 (- 0.0 x0))) (and (case12.13 zero) (times (- x1 1.0) (- x44 x25)) (vanishes x44 (- 0.0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.14 zero) (times (- x1 1.0) x0) (times (* (- x1 1.0) x0) x0) (times (* (- x1 1.0) x0 x0) (- x36 x25 x30)) (times (* (- x1 1.0) x0) (- x36 x25 x30)) (times (* (- x1 1.0) x0 (- x36 x25 x30)) (- x49 x0)) (times (- x1 1.0) (- 2.0 x1)) (times (* (- x1 1.0) (- 2.0 x1)) (- x49 x0)) (times (- x1 1.0) (- x1 1.0)) (times (* (- x1 1.0) (- x1 1.0)) (- x49 x0)) (vanishes p12.4 (- x49 (* x1 x49))) (vanishes p12.3 (- (* x0 x49) (* x0 x1 x49))) (vanishes p12.7 (- x0 (* x0 x1))) (vanishes p12.1 (- (* x0 x45) x0)) (vanishes p12.8 (- 0.0 (* x0 x1))) (vanishes (- x48 x45) (- x0 (* x0 x1))) (vanishes (- x44 x25) (- 0.0 (* x0 x1)))) (and (case12.16 zero) (times x0 x0) (times (* x0 x0) (- x36 x25 x30)) (times x0 (- x36 x25 x30)) (times (* x0 (- x36 x25 x30)) (- x49 x0)) (times (- 2.0 x1) (- x49 x0)) (times (- x1 1.0) (- x49 x0)) (times x0 (- 2.0 x1)) (times (- x1 1.0) (- 2.0 x0)) (vanishes p12.4 (- 0.0 (* 2.0 x1) (* 2.0 x49))) (vanishes p12.3 (- 0.0 (* 2.0 x0 x1 x47) (* 2.0 x0 x49))) (vanishes p12.7 (- 0.0 (* 2.0 x0))) (vanishes (- x46 x22) (- 0.0 (* 2.0 x0 x1))) (vanishes (- x48 x47) (- 0.0 (* 2.0 x0))) (vanishes p12.1 (- 0.0 (* 2.0 x0 x47))) (vanishes p12.15 (- 0.0 (* 2.0 x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case12.17 zero) (times x0 x0) (times (* x0 x0) (- x36 x25 x30)) (times (* x0 x0 (- x36 x25 x30)) (- x49 x0)) (times x0 (- 2.0 x1)) (times (* x0 (- 2.0 x1)) (- x49 x0)) (times (- x1 1.0) x0) (times (* (- x1 1.0) x0) (- x49 x0)) (times (- x0 1.0) (- x1 1.0)) (times (* (- x0 1.0) (- x1 1.0)) x0) (times (- x0 1.0) x0) (times (* (- x0 1.0) x0) (- x36 x25 x30)) (times (* (- x0 1.0) x0 (- x36 x25 x30)) (- 2.0 x0)) (times (- x0 1.0) (- 2.0 x1)) (times (* (- x0 1.0) (- 2.0 x1)) (- 2.0 x0)) (times (* (- x0 1.0) (- x1 1.0)) (- 2.0 x0)) (times (- x0 1.0) (- x0 1.0)) (times (* (- x0 1.0) (- x0 1.0)) x0) (times (* (- x0 1.0) (- x0 1.0) x0) (- x36 x25 x30)) (times (* (- x0 1.0) (- x0 1.0)) (- 2.0 x1)) (times (* (- x0 1.0) (- x0 1.0)) (- x1 1.0)) (vanishes p12.4 (- (* x0 x1) (* x0 x49))) (vanishes p12.3 (- (* x0 x0 x1) (* x0 x0 x1 x47) (* x0 x0 x49))) (vanishes p12.7 (- 0.0 (* x0 x0))) (vanishes p12.1 (- (* x0 x0) (* x0 x0 x47))) (vanishes (- x46 x30) (- 0.0 (* x0 x0 x1))) (vanishes (- x48 x47) (- 0.0 (* x0 x0))) (vanishes p12.15 (- 0.0 (* x0 x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd12.0 x0 x1 x22 x25 x30 x36 x44 x45 x48 x49) (not (or (case12.2 0.0) (case12.5 0.0) (case12.6 0.0) (case12.9 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd12.10 x0 x1 x22 x25 x30 x36 x44 x45 x46 x47 x48 x49) (not (or (case12.2 0.0) (case12.11 0.0) (case12.12 0.0) (case12.13 0.0) (case12.14 0.0) (case12.16 0.0) (case12.17 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d22 d25 d30 d36 d41 d44 d45 d46 d47 d48 d49 d51 d52 d53 d54 d55 d56 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12) (not (or (absurd12.0 x0 x1 x22 x25 x30 x36 x44 x45 x48 x49) (absurd12.10 x0 x1 x22 x25 x30 x36 x44 x45 x46 x47 x48 x49) (absurd12.0 x1 x0 x25 x22 x30 x41 x51 x52 x55 x56) (absurd12.10 x1 x0 x25 x22 x30 x41 x51 x52 x53 x54 x55 x56))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'open_squares/max_case_flows_fill_the_open_square.smt2', sha256 10e60ba80071a540
