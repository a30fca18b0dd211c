; qifproof-script version 3
; multiplicative_region_2x3[attained-4]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t26 () Real (+ 2.0 (- x0)))
(define-fun t30 () Real (+ x0 (- x1)))
(define-fun t33 () Real (+ (+ (* 2.0 x1) (- x0)) (- 1.0)))
(define-fun t41 () Real (+ (+ t26 (* 2.0 t30)) t33))
(define-fun t45 () Real (+ (+ t41 0.0 0.0) (+ 0.0 (+ t30 t33) t30)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t45 0.0) (= x49 0.0) (= (* x49 t45) t41)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= t45 0.0) (= x51 0.0) (= (* x51 t45) 0.0)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= t45 0.0) (= x53 0.0) (= (* x53 t45) (+ t30 t33))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= t45 0.0) (= x55 0.0) (= (* x55 t45) t30)))
(define-fun t59 () Real (+ x49 x51 x51))
(define-fun t60 () Real (+ x51 x53 x55))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 t59) (>= x61 t60) (or (= x61 t59) (= x61 t60))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 (+ x49 x51)) (>= x67 (+ x51 x53)) (>= x67 (+ x51 x55)) (or (= x67 (+ x49 x51)) (= x67 (+ x51 x53)) (= x67 (+ x51 x55)))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 x49) (>= x70 x51) (or (= x70 x49) (= x70 x51))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 x51) (>= x71 x53) (or (= x71 x51) (= x71 x53))))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 x51) (>= x72 x55) (or (= x72 x51) (= x72 x55))))
(define-fun t73 () Real (+ x70 x71 x72))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= x61 0.0) (= x74 0.0) (= (* x74 x61) t73)))
(define-fun x76 () Real x70)
(define-fun d76 () Bool (and (>= x76 x49) (>= x76 x51) (>= x76 x51) (or (= x76 x49) (= x76 x51) (= x76 x51))))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 x51) (>= x77 x53) (>= x77 x55) (or (= x77 x51) (= x77 x53) (= x77 x55))))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (= x67 0.0) (= x79 0.0) (= (* x79 x67) (+ x76 x77))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ x0 1.0) x1) (+ (* 4.0 x0) (- 1.0))) (<= x1 2.0) (<= (* (+ (* 2.0 x1) 1.0) x0) (+ (* 6.0 x1) (- 1.0))) (<= x0 2.0))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t26) (<= 0.0 t30) (<= 0.0 t33) (< 0.0 (+ (+ t26 t30) t33)))) ; assume
(define-fun step3 () Bool (< 0.0 t45)) ; require
(define-fun step4 () Bool (not (= t45 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x49)) ; require
(define-fun step6 () Bool (<= 0.0 x51)) ; require
(define-fun step7 () Bool (<= 0.0 x53)) ; require
(define-fun step8 () Bool (<= 0.0 x55)) ; require
(define-fun step9 () Bool (= (+ x49 x51 x51 x51 x53 x55) 1.0)) ; require
(define-fun step10 () Bool (not (= x61 0.0))) ; division
(define-fun step11 () Bool (not (= x67 0.0))) ; division
(define-fun step12 () Bool (and (= x74 x0) (= x79 x1))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d49 d51 d53 d55 d61 d67 d70 d71 d72 d74 d77 d79 (not d76))) (check-sat) (pop 1) (reset-assertions)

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

; step 5, route direct
(assert (and d49 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d49 d51 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d49 d51 d53 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d49 d51 d53 d55 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun p9.0 () Real (- 1.0 x49 (* 3.0 x51) x53 x55))
(define-fun p9.1 () Real (- (* x0 x49) 1.0))
(define-fun p9.2 () Real (- (+ 1.0 (* x0 x53)) x1))
(define-fun p9.3 () Real (- (+ (* x0 x55) x1) x0))
(define-fun case9.4 ((o Real)) Bool (and (> x0 o) (= p9.1 o) (= (* x0 x51) o) (= p9.2 o) (= p9.3 o) (> p9.0 o)))
(define-fun p9.5 () Real (- (+ x49 (* 3.0 x51) x53 x55) 1.0))
(define-fun case9.6 ((o Real)) Bool (and (> x0 o) (= p9.1 o) (= (* x0 x51) o) (= p9.2 o) (= p9.3 o) (> p9.5 o)))
(push 1) (assert (and pinned (or (and (case9.4 zero) (times x0 x0) (times (* x0 x0) p9.0) (vanishes p9.1 x0) (vanishes p9.2 x0) (vanishes (* x0 x51) (* 3.0 x0)) (vanishes p9.3 x0)) (and (case9.6 zero) (times x0 x0) (times (* x0 x0) p9.5) (vanishes p9.1 (- 0.0 x0)) (vanishes p9.2 (- 0.0 x0)) (vanishes (* x0 x51) (- 0.0 (* 3.0 x0))) (vanishes p9.3 (- 0.0 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d49 d51 d53 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.4 0.0) (case9.6 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 10, route direct
(assert (and d49 d51 d53 d55 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d49 d51 d53 d55 d61 d67 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route guided
; closed directly by: z3
(define-fun p12.0 () Real (- x61 x49 (* 2.0 x51)))
(define-fun p12.1 () Real (- (* x0 x49) 1.0))
(define-fun case12.2 ((o Real)) Bool (and (>= p12.0 o) (> x0 o) (= p12.1 o) (= (* x0 x51) o) (= x61 o)))
(define-fun case12.3 ((o Real)) Bool (and (>= (- x67 x49 x51) o) (> x0 o) (= p12.1 o) (= (* x0 x51) o) (= x67 o)))
(define-fun p12.4 () Real (- (+ 1.0 (* x0 x53)) x1))
(define-fun case12.5 ((o Real)) Bool (and (>= (- x1 1.0) o) (> x0 o) (= (* x0 x51) o) (= p12.4 o) (> (- x77 x53) o) (= (- x77 x51) o)))
(define-fun case12.6 ((o Real)) Bool (and (> x0 o) (> (- x77 x53) o) (= (- x77 x53) o)))
(define-fun p12.7 () Real (- (* 2.0 x1) 1.0 x0))
(define-fun p12.8 () Real (- 1.0 x49 (* 3.0 x51) x53 x55))
(define-fun case12.9 ((o Real)) Bool (and (>= p12.7 o) (> x0 o) (= p12.8 o) (= p12.1 o) (= (* x0 x51) o) (= p12.4 o) (> (- x77 x53) o) (= (- x77 x55) o)))
(define-fun case12.10 ((o Real)) Bool (and (>= (- x77 x53) o) (> x0 o) (> (- x53 x77) o)))
(define-fun p12.11 () Real (- (* x61 x74) x70 x71 x72))
(define-fun case12.12 ((o Real)) Bool (and (>= p12.0 o) (>= (- x70 x49) o) (>= (- x71 x53) o) (>= (- x72 x55) o) (> x0 o) (= p12.8 o) (= p12.1 o) (= (* x0 x51) o) (= p12.11 o) (> (- x0 x74) o) (= p12.0 o)))
(define-fun p12.13 () Real (- x61 x51 x53 x55))
(define-fun case12.14 ((o Real)) Bool (and (>= p12.0 o) (> x0 o) (= p12.8 o) (= p12.1 o) (= (* x0 x51) o) (= p12.13 o) (> (- 2.0 x0) o)))
(define-fun case12.15 ((o Real)) Bool (and (>= p12.0 o) (>= (- x70 x49) o) (>= (- x71 x53) o) (>= (- x72 x55) o) (> x0 o) (= p12.8 o) (= p12.1 o) (= (* x0 x51) o) (= p12.11 o) (> (- x0 x74) o) (= p12.13 o) (= (- x0 2.0) o)))
(define-fun case12.16 ((o Real)) Bool (and (>= (- x0 x1) o) (> x0 o) (= p12.8 o) (= p12.1 o) (= (* x0 x51) o) (= p12.4 o) (> (- x72 x55) o) (= (- x72 x51) o)))
(define-fun case12.17 ((o Real)) Bool (and (> x0 o) (> (- x72 x55) o) (= (- x72 x55) o)))
(define-fun case12.18 ((o Real)) Bool (and (>= (- x72 x55) o) (> x0 o) (> (- x55 x72) o)))
(define-fun case12.19 ((o Real)) Bool (and (>= (- x1 1.0) o) (> x0 o) (= (* x0 x51) o) (= p12.4 o) (> (- x71 x53) o) (= (- x71 x51) o)))
(define-fun case12.20 ((o Real)) Bool (and (> x0 o) (> (- x71 x53) o) (= (- x71 x53) o)))
(define-fun case12.21 ((o Real)) Bool (and (>= (- x71 x53) o) (> x0 o) (> (- x53 x71) o)))
(define-fun case12.22 ((o Real)) Bool (and (>= p12.0 o) (> x0 o) (= p12.8 o) (= p12.1 o) (= (* x0 x51) o) (= p12.11 o) (= (- x70 x49) o) (> (- x74 x0) o) (= (- x72 x55) o) (= (- x71 x53) o)))
(define-fun p12.23 () Real (- (* x67 x79) x70 x77))
(define-fun case12.24 ((o Real)) Bool (and (>= (- x67 x49 x51) o) (>= (- x70 x49) o) (>= (- x77 x53) o) (> x0 o) (= p12.1 o) (= (* x0 x51) o) (= p12.4 o) (= p12.23 o) (> (- x1 x79) o) (= (- x67 x49 x51) o)))
(define-fun case12.25 ((o Real)) Bool (and (>= (- x67 x49 x51) o) (> x0 o) (= p12.1 o) (= p12.4 o) (= (- x67 x51 x53) o) (> (- 2.0 x1) o)))
(define-fun case12.26 ((o Real)) Bool (and (>= (- x67 x49 x51) o) (>= (- x70 x49) o) (>= (- x77 x53) o) (> x0 o) (= p12.1 o) (= (* x0 x51) o) (= p12.4 o) (= p12.23 o) (> (- x1 x79) o) (= (- x67 x51 x53) o) (= (- x1 2.0) o)))
(define-fun p12.27 () Real (- (+ 1.0 x1) x0))
(define-fun case12.28 ((o Real)) Bool (and (>= (- x67 x49 x51) o) (> p12.27 o) (> x0 o) (= p12.8 o) (= p12.1 o) (= (* x0 x51) o) (= p12.4 o) (= (- x67 x51 x55) o)))
(define-fun case12.29 ((o Real)) Bool (and (>= (- x67 x49 x51) o) (>= (- x1 1.0) o) (> p12.27 o) (> x0 o) (= p12.1 o) (= (* x0 x51) o) (= p12.4 o) (= p12.23 o) (= (- x77 x53) o) (= (- x70 x49) o) (> (- x79 x1) o)))
(define-fun case12.30 ((o Real)) Bool (and (>= (- x70 x49) o) (> x0 o) (= p12.1 o) (= (* x0 x51) o) (= (- x70 x51) o)))
(push 1) (assert (and pinned (or (and (case12.2 zero) (times p12.0 x0) (vanishes x61 (- 0.0 x0))) (and (case12.3 zero) (times (- x67 x49 x51) x0) (vanishes x67 (- 0.0 x0))) (and (case12.5 zero) (times x0 (- x77 x53)) (vanishes (- x77 x51) (- 0.0 x0))) (and (case12.6 zero) (times x0 x0) (times (* x0 x0) (- x77 x53)) (vanishes (- x77 x53) (- 0.0 (* x0 x0)))) (and (case12.9 zero) (times x0 (- x77 x53)) (vanishes (- x77 x55) (- 0.0 x0)) (vanishes p12.8 x0)) (and (case12.10 zero) (times x0 (- x53 x77)) (times (- x77 x53) x0)) (and (case12.12 zero) (times (- x72 x55) x0) (times (- x71 x53) x0) (times (- x70 x49) x0) (times p12.0 x0) (times (* p12.0 x0) (- x0 x74)) (vanishes p12.1 (- 0.0 x74)) (vanishes (* x0 x51) (- 0.0 3.0 (* 2.0 x74))) (vanishes p12.11 x0) (vanishes p12.0 (- 0.0 (* x0 x0))) (vanishes p12.8 (- 0.0 x0))) (and (case12.14 zero) (times p12.0 x0) (vanishes p12.13 (- 0.0 x0)) (vanishes p12.8 x0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.15 zero) (times (- x72 x55) x0) (times (* (- x72 x55) x0) x0) (times (- x71 x53) x0) (times (* (- x71 x53) x0) x0) (times (- x70 x49) x0) (times (* (- x70 x49) x0) x0) (times p12.0 x0) (times (* p12.0 x0) (- x0 x74)) (vanishes p12.1 (- (* 4.0 x0) (* 2.0 x74))) (vanishes (* x0 x51) (- (* 5.0 x0) (* 4.0 x74))) (vanishes p12.11 (* 2.0 x0)) (vanishes p12.13 (- 0.0 (* 2.0 x0 x0))) (vanishes p12.8 (* x0 x0)) (vanishes (- x0 2.0) (- 0.0 x0 (* x0 x70) (* x0 x71) (* x0 x72)))) (and (case12.16 zero) (times x0 (- x72 x55)) (vanishes p12.8 (- 0.0 x0)) (vanishes (- x72 x51) (- 0.0 x0))) (and (case12.17 zero) (times x0 x0) (times (* x0 x0) (- x72 x55)) (vanishes (- x72 x55) (- 0.0 (* x0 x0)))) (and (case12.18 zero) (times x0 (- x55 x72)) (times (- x72 x55) x0)) (and (case12.19 zero) (times x0 (- x71 x53)) (vanishes (- x71 x51) (- 0.0 x0))) (and (case12.20 zero) (times x0 x0) (times (* x0 x0) (- x71 x53)) (vanishes (- x71 x53) (- 0.0 (* x0 x0)))) (and (case12.21 zero) (times x0 (- x53 x71)) (times (- x71 x53) x0)) (and (case12.22 zero) (times p12.0 x0) (times (* p12.0 x0) x0) (times (* p12.0 x0) (- x74 x0)) (vanishes p12.1 x74) (vanishes (* x0 x51) (+ 3.0 (* 2.0 x74))) (vanishes p12.11 (- 0.0 x0)) (vanishes (- x72 x55) (- 0.0 x0)) (vanishes p12.8 x0) (vanishes (- x71 x53) (- 0.0 x0)) (vanishes (- x70 x49) (- 0.0 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.24 zero) (times (- x77 x53) x0) (times (- x70 x49) x0) (times (- x67 x49 x51) x0) (times (* (- x67 x49 x51) x0) (- x1 x79)) (vanishes p12.1 (- 1.0 x79)) (vanishes (* x0 x51) (- 0.0 x79)) (vanishes p12.23 x0) (vanishes (- x67 x49 x51) (- 0.0 (* x0 x1)))) (and (case12.25 zero) (times (- x67 x49 x51) x0) (vanishes (- x67 x51 x53) (- 0.0 x0))) (and (case12.26 zero) (times (- x77 x53) x0) (times (- x70 x49) x0) (times (- x67 x49 x51) x0) (times (* (- x67 x49 x51) x0) (- x1 x79)) (vanishes p12.1 (- (+ 1.0 x1) x79)) (vanishes (* x0 x51) (- 0.0 x79)) (vanishes p12.23 x0) (vanishes p12.4 (- 1.0 x1)) (vanishes (- x67 x51 x53) (- 0.0 (* x0 x1))) (vanishes (- x1 2.0) (- 0.0 x1))) (and (case12.28 zero) (times (- x67 x49 x51) x0) (vanishes (- x67 x51 x55) (- 0.0 x0)) (vanishes p12.8 x0)) (and (case12.29 zero) (times (- x67 x49 x51) x0) (times (* (- x67 x49 x51) x0) (- x79 x1)) (times (* (- x67 x49 x51) x0) x0) (times (- x67 x49 x51) p12.27) (times (* (- x67 x49 x51) p12.27) x0) (times (- x67 x49 x51) (- x1 1.0)) (times (* (- x67 x49 x51) (- x1 1.0)) x0) (vanishes p12.1 (- (* 2.0 x79) 2.0)) (vanishes (* x0 x51) (* 2.0 x79)) (vanishes p12.23 (- 0.0 (* 2.0 x0))) (vanishes (- x77 x53) (- 0.0 (* 2.0 x0))) (vanishes (- x70 x49) (- 0.0 (* 2.0 x0)))) (and (case12.30 zero) (times (- x70 x49) x0) (vanishes (- x70 x51) (- 0.0 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d49 d51 d53 d55 d61 d67 d70 d71 d72 d74 d76 d77 d79 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12) (not (or (case12.2 0.0) (case12.3 0.0) (case12.5 0.0) (case12.6 0.0) (case12.9 0.0) (case12.10 0.0) (case12.12 0.0) (case12.14 0.0) (case12.15 0.0) (case12.16 0.0) (case12.17 0.0) (case12.18 0.0) (case12.19 0.0) (case12.20 0.0) (case12.21 0.0) (case12.22 0.0) (case12.24 0.0) (case12.25 0.0) (case12.26 0.0) (case12.28 0.0) (case12.29 0.0) (case12.30 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'region_2x3/multiplicative_region_2x3.attained-4.smt2', sha256 06e564ae83abd44c
