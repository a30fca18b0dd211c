; qifproof-script version 2
; equal_rates_force_equal_base_rates: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; second[0,0]
(declare-const x5 Real) ; second[0,1]
(declare-const x6 Real) ; second[1,0]
(declare-const x7 Real) ; second[1,1]
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= (+ x0 x2) 0.0) (= x42 0.0) (= (* x42 (+ x0 x2)) x0)))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= (+ x4 x6) 0.0) (= x55 0.0) (= (* x55 (+ x4 x6)) x4)))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ x2 x3) 0.0) (= x57 0.0) (= (* x57 (+ x2 x3)) x2)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ x6 x7) 0.0) (= x58 0.0) (= (* x58 (+ x6 x7)) x6)))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= (+ x0 x1) 0.0) (= x60 0.0) (= (* x60 (+ x0 x1)) x1)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= (+ x4 x5) 0.0) (= x61 0.0) (= (* x61 (+ x4 x5)) x5)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (and (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3))) (< 0.0 (+ x0 x2)))) ; assume
(define-fun step3 () Bool (and (and (< 0.0 (+ x4 x5)) (< 0.0 (+ x6 x7))) (< 0.0 (+ x4 x6)))) ; assume
(define-fun step4 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step5 () Bool (< 0.0 x42)) ; assume
(define-fun step6 () Bool (< x42 1.0)) ; assume
(define-fun step7 () Bool (not (= (+ x4 x6) 0.0))) ; division
(define-fun step8 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x6 x7) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step11 () Bool (not (= (+ x4 x5) 0.0))) ; division
(define-fun step12 () Bool (or (not (and (= x42 x55) (= x57 x58) (= x60 x61))) (= (+ x0 x1) (+ x4 x5)))) ; conclusion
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

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d42 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d42 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d42 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d42 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d42 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route guided
; closed directly by: z3
(define-fun p12.0 () Real (- (+ (* x0 x42) (* x2 x42)) x0))
(define-fun case12.1 ((o Real)) Bool (and (> (+ x0 x2) o) (> (- 1.0 x42) o) (= p12.0 o) (>= (- 0.0 x2) o)))
(define-fun p12.2 () Real (- (+ (* x0 x55) (* x2 x55)) x0))
(define-fun case12.3 ((o Real)) Bool (and (= (- x55 x42) o) (= p12.0 o) (> p12.2 o)))
(define-fun p12.4 () Real (- x0 (* x0 x55) (* x2 x55)))
(define-fun case12.5 ((o Real)) Bool (and (= (- x55 x42) o) (= p12.0 o) (> p12.4 o)))
(define-fun case12.6 ((o Real)) Bool (and (> (+ x0 x2) o) (> x42 o) (= p12.0 o) (>= (- 0.0 x0) o)))
(define-fun p12.7 () Real (- (* x2 x4) (* x0 x6)))
(define-fun p12.8 () Real (- (+ (* x4 x55) (* x6 x55)) x4))
(define-fun case12.9 ((o Real)) Bool (and (= p12.2 o) (= p12.8 o) (> p12.7 o)))
(define-fun p12.10 () Real (- (* x0 x6) (* x2 x4)))
(define-fun case12.11 ((o Real)) Bool (and (= p12.2 o) (= p12.8 o) (> p12.10 o)))
(define-fun p12.12 () Real (- x58 (* x0 x58) (* x1 x58) x2))
(define-fun p12.13 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p12.14 () Real (- (+ (* x2 x57) (* x3 x57)) x2))
(define-fun case12.15 ((o Real)) Bool (and (= p12.13 o) (= (- x58 x57) o) (= p12.14 o) (> p12.12 o)))
(define-fun p12.16 () Real (- (+ (* x0 x58) (* x1 x58) x2) x58))
(define-fun case12.17 ((o Real)) Bool (and (= p12.13 o) (= (- x58 x57) o) (= p12.14 o) (> p12.16 o)))
(define-fun p12.18 () Real (- (* x0 x58) (* x0 x4 x58) (* x0 x5 x58) (* x2 x4)))
(define-fun p12.19 () Real (- (+ (* x6 x58) (* x7 x58)) x6))
(define-fun p12.20 () Real (- 1.0 x4 x5 x6 x7))
(define-fun case12.21 ((o Real)) Bool (and (= p12.20 o) (= p12.7 o) (= p12.19 o) (> p12.18 o)))
(define-fun p12.22 () Real (- (+ (* x0 x4 x58) (* x0 x5 x58) (* x2 x4)) (* x0 x58)))
(define-fun case12.23 ((o Real)) Bool (and (= p12.20 o) (= p12.7 o) (= p12.19 o) (> p12.22 o)))
(define-fun p12.24 () Real (- (+ (* x0 x2 x5) (* x2 x4)) (* x0 x2) (* x1 x2 x4)))
(define-fun case12.25 ((o Real)) Bool (and (= p12.12 o) (= p12.18 o) (> p12.24 o)))
(define-fun p12.26 () Real (- (+ (* x0 x2) (* x1 x2 x4)) (* x0 x2 x5) (* x2 x4)))
(define-fun case12.27 ((o Real)) Bool (and (= p12.12 o) (= p12.18 o) (> p12.26 o)))
(define-fun p12.28 () Real (- (+ (* x0 x5) x4) x0 (* x1 x4)))
(define-fun case12.29 ((o Real)) Bool (and (> x2 o) (= p12.24 o) (> p12.28 o)))
(define-fun p12.30 () Real (- (+ x0 (* x1 x4)) (* x0 x5) x4))
(define-fun case12.31 ((o Real)) Bool (and (> x2 o) (= p12.24 o) (> p12.30 o)))
(define-fun p12.32 () Real (- x4 x0 (* x0 x4) (* x1 x4)))
(define-fun case12.33 ((o Real)) Bool (and (> (+ x4 x5) o) (> x0 o) (= p12.28 o) (>= p12.32 o)))
(define-fun p12.34 () Real (- (+ (* x0 x61) (* x1 x61)) x1))
(define-fun p12.35 () Real (- (+ (* x0 x60) (* x1 x60)) x1))
(define-fun case12.36 ((o Real)) Bool (and (= (- x61 x60) o) (= p12.35 o) (> p12.34 o)))
(define-fun p12.37 () Real (- x1 (* x0 x61) (* x1 x61)))
(define-fun case12.38 ((o Real)) Bool (and (= (- x61 x60) o) (= p12.35 o) (> p12.37 o)))
(define-fun p12.39 () Real (- (+ x0 (* x0 x4) (* x1 x4)) x4))
(define-fun case12.40 ((o Real)) Bool (and (= p12.28 o) (> p12.39 o) (= (+ x4 x5) o)))
(define-fun case12.41 ((o Real)) Bool (and (= p12.28 o) (= (+ x4 x5) o) (> p12.32 o)))
(define-fun case12.42 ((o Real)) Bool (and (= p12.13 o) (> (+ x2 x3) o) (> p12.39 o) (= p12.39 o) (>= 0.0 o)))
(define-fun p12.43 () Real (- (+ (* x0 x4 x61) (* x0 x61) (* x1 x4 x61) x4) x0 (* x1 x4) (* x4 x61)))
(define-fun p12.44 () Real (- (+ (* x4 x61) (* x5 x61)) x5))
(define-fun case12.45 ((o Real)) Bool (and (= p12.28 o) (= p12.44 o) (> p12.43 o)))
(define-fun p12.46 () Real (- (+ x0 (* x1 x4) (* x4 x61)) (* x0 x4 x61) (* x0 x61) (* x1 x4 x61) x4))
(define-fun case12.47 ((o Real)) Bool (and (= p12.28 o) (= p12.44 o) (> p12.46 o)))
(define-fun p12.48 () Real (- (* x0 x0) (* x0 x4)))
(define-fun case12.49 ((o Real)) Bool (and (= p12.34 o) (= p12.43 o) (> p12.48 o)))
(define-fun p12.50 () Real (- (* x0 x4) (* x0 x0)))
(define-fun case12.51 ((o Real)) Bool (and (= p12.34 o) (= p12.43 o) (> p12.50 o)))
(define-fun case12.52 ((o Real)) Bool (and (> x0 o) (= p12.48 o) (> (- x0 x4) o)))
(define-fun case12.53 ((o Real)) Bool (and (> x0 o) (= p12.48 o) (> (- x4 x0) o)))
(define-fun p12.54 () Real (- (+ (* x0 x0) (* x0 x1) x4) x0 (* x0 x4) (* x1 x4)))
(define-fun p12.55 () Real (- (+ x4 x5) x0 x1))
(define-fun case12.56 ((o Real)) Bool (and (> x0 o) (= p12.28 o) (> p12.55 o) (>= p12.54 o)))
(define-fun p12.57 () Real (- (+ x0 (* x0 x4) (* x1 x4)) (* x0 x0) (* x0 x1) x4))
(define-fun case12.58 ((o Real)) Bool (and (= (- x0 x4) o) (> p12.57 o)))
(define-fun p12.59 () Real (- (+ x0 x1) x4 x5))
(define-fun case12.60 ((o Real)) Bool (and (> x0 o) (= p12.28 o) (> p12.59 o) (>= p12.57 o)))
(define-fun case12.61 ((o Real)) Bool (and (= (- x0 x4) o) (> p12.54 o)))
(push 1) (assert (and pinned (or (and (case12.1 zero) (times (+ x0 x2) (- 1.0 x42))) (and (case12.3 zero) (vanishes (- x55 x42) (- 0.0 x0 x2))) (and (case12.5 zero) (vanishes (- x55 x42) (+ x0 x2))) (and (case12.6 zero) (times (+ x0 x2) x42)) (and (case12.9 zero) (vanishes p12.8 (+ x0 x2)) (vanishes p12.2 (- 0.0 x4 x6))) (and (case12.11 zero) (vanishes p12.8 (- 0.0 x0 x2)) (vanishes p12.2 (+ x4 x6))) (and (case12.15 zero) (vanishes (- x58 x57) (- (+ x0 x1) 1.0)) (vanishes p12.13 (- 0.0 x57))) (and (case12.17 zero) (vanishes (- x58 x57) (- 1.0 x0 x1)) (vanishes p12.13 x57)) (and (case12.21 zero) (vanishes p12.19 (- 0.0 x0)) (vanishes p12.20 (- 0.0 (* x0 x58)))) (and (case12.23 zero) (vanishes p12.19 x0) (vanishes p12.20 (* x0 x58))) (and (case12.25 zero) (vanishes p12.18 (- 1.0 x0 x1)) (vanishes p12.12 (- (+ (* x0 x4) (* x0 x5)) x0))) (and (case12.27 zero) (vanishes p12.18 (- (+ x0 x1) 1.0)) (vanishes p12.12 (- x0 (* x0 x4) (* x0 x5)))) (and (case12.29 zero) (times x2 p12.28)) (and (case12.31 zero) (times x2 p12.30)) (and (case12.33 zero) (times (+ x4 x5) x0)) (and (case12.36 zero) (vanishes (- x61 x60) (- 0.0 x0 x1))) (and (case12.38 zero) (vanishes (- x61 x60) (+ x0 x1))) (and (case12.40 zero) (vanishes (+ x4 x5) (- 0.0 x0))) (and (case12.41 zero) (vanishes (+ x4 x5) x0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.42 zero) (times (+ x2 x3) p12.39) (vanishes p12.39 (- (+ x0 x1) 1.0)) (vanishes p12.13 (- (+ x0 (* x0 x4) (* x1 x4)) x4))) (and (case12.45 zero) (vanishes p12.28 (- x61 1.0)) (vanishes p12.44 (- 0.0 x0))) (and (case12.47 zero) (vanishes p12.28 (- 1.0 x61)) (vanishes p12.44 x0)) (and (case12.49 zero) (vanishes p12.43 (+ x0 x1)) (vanishes p12.34 (- x4 x0 (* x0 x4) (* x1 x4)))) (and (case12.51 zero) (vanishes p12.43 (- 0.0 x0 x1)) (vanishes p12.34 (- (+ x0 (* x0 x4) (* x1 x4)) x4))) (and (case12.52 zero) (times x0 (- x0 x4))) (and (case12.53 zero) (times x0 (- x4 x0))) (and (case12.56 zero) (times x0 p12.55)) (and (case12.58 zero) (vanishes (- x0 x4) (- (+ x0 x1) 1.0))) (and (case12.60 zero) (times x0 p12.59)) (and (case12.61 zero) (vanishes (- x0 x4) (- 1.0 x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d42 d55 d57 d58 d60 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12) (not (or (case12.1 0.0) (case12.3 0.0) (case12.5 0.0) (case12.6 0.0) (case12.9 0.0) (case12.11 0.0) (case12.15 0.0) (case12.17 0.0) (case12.21 0.0) (case12.23 0.0) (case12.25 0.0) (case12.27 0.0) (case12.29 0.0) (case12.31 0.0) (case12.33 0.0) (case12.36 0.0) (case12.38 0.0) (case12.40 0.0) (case12.41 0.0) (case12.42 0.0) (case12.45 0.0) (case12.47 0.0) (case12.49 0.0) (case12.51 0.0) (case12.52 0.0) (case12.53 0.0) (case12.56 0.0) (case12.58 0.0) (case12.60 0.0) (case12.61 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'fairness/equal_rates_force_equal_base_rates.smt2', sha256 28fc12f239038359
