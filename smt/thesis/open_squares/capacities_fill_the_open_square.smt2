; qifproof-script version 3
; capacities_fill_the_open_square: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t15 () Real (+ (+ (* x0 x1) (- x0)) (- x1)))
(define-fun t20 () Real (+ x0 (- 2.0)))
(define-fun t23 () Real (* t20 (+ x1 (- 1.0))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= t15 0.0) (= x24 0.0) (= (* x24 t15) t23)))
(define-fun t28 () Real (+ x1 (- 2.0)))
(define-fun t29 () Real (* (- t20) t28))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= t15 0.0) (= x30 0.0) (= (* x30 t15) t29)))
(define-fun t33 () Real (* (+ x0 (- 1.0)) t28))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= t15 0.0) (= x34 0.0) (= (* x34 t15) t33)))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (+ x24 0.0) 0.0) (= x39 0.0) (= (* x39 (+ x24 0.0)) x24)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (+ x30 x34) 0.0) (= x41 0.0) (= (* x41 (+ x30 x34)) x30)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x39) (>= x42 x41) (or (= x42 x39) (= x42 x41))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (+ x24 0.0) 0.0) (= x43 0.0) (= (* x43 (+ x24 0.0)) 0.0)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (+ x30 x34) 0.0) (= x44 0.0) (= (* x44 (+ x30 x34)) x34)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 x43) (>= x45 x44) (or (= x45 x43) (= x45 x44))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (+ x24 x30) 0.0) (= x49 0.0) (= (* x49 (+ x24 x30)) x24)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= (+ 0.0 x34) 0.0) (= x51 0.0) (= (* x51 (+ 0.0 x34)) 0.0)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x49) (>= x52 x51) (or (= x52 x49) (= x52 x51))))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x24 x30) 0.0) (= x53 0.0) (= (* x53 (+ x24 x30)) x30)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ 0.0 x34) 0.0) (= x54 0.0) (= (* x54 (+ 0.0 x34)) x34)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x53) (>= x55 x54) (or (= x55 x53) (= x55 x54))))
(define-fun step0 () Bool (and (< 1.0 x0) (< x0 2.0))) ; domain
(define-fun step1 () Bool (and (< 1.0 x1) (< x1 2.0))) ; domain
(define-fun step2 () Bool (not (= t15 0.0))) ; division
(define-fun step3 () Bool (<= 0.0 x24)) ; require
(define-fun step4 () Bool (<= 0.0 0.0)) ; require
(define-fun step5 () Bool (<= 0.0 x30)) ; require
(define-fun step6 () Bool (<= 0.0 x34)) ; require
(define-fun step7 () Bool (= (+ x24 0.0 x30 x34) 1.0)) ; require
(define-fun step8 () Bool (and (= (+ x42 x45) x0) (= (+ x52 x55) x1))) ; conclusion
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
(assert (and d24 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d24 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d24 d30 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(define-fun p6.0 () Real (- (* x0 x1) x0 x1))
(define-fun case6.1 ((o Real)) Bool (and (> (- x0 1.0) o) (> (- 2.0 x0) o) (> (- 2.0 x1) o) (= p6.0 o)))
(define-fun p6.2 () Real (- (+ (* 2.0 x0) (* x0 x1 x34) x1) 2.0 (* x0 x1) (* x0 x34) (* x1 x34)))
(define-fun case6.3 ((o Real)) Bool (and (> (- x0 1.0) o) (> (- 2.0 x0) o) (> (- x1 1.0) o) (> (- 2.0 x1) o) (> (- 0.0 x34) o) (= p6.2 o)))
(push 1) (assert (and pinned (or (and (case6.1 zero) (times (- x0 1.0) (- 2.0 x1))) (and (case6.3 zero) (times (- 2.0 x1) (- 2.0 x1)) (times (* (- 2.0 x1) (- 2.0 x1)) (- 0.0 x34)) (times (- x1 1.0) (- 2.0 x1)) (times (* (- x1 1.0) (- 2.0 x1)) (- 0.0 x34)) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) (- 0.0 x34)) (times (- x0 1.0) (- 2.0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d24 d30 d34 step0 step1 step2 step3 step4 step5 (not step6) (not (or (case6.1 0.0) (case6.3 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (- (* x0 x1) x0 x1))
(define-fun case7.1 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (> (- 2.0 x1) o) (>= p7.0 o)))
(define-fun case7.2 ((o Real)) Bool (and (> (- x0 1.0) o) (> (- 2.0 x0) o) (> (- 2.0 x1) o) (= p7.0 o)))
(define-fun p7.3 () Real (- (+ x0 x1) (* x0 x1)))
(define-fun p7.4 () Real (- 1.0 x24 x30 x34))
(define-fun p7.5 () Real (- (+ x0 (* x0 x1 x24) (* 2.0 x1)) 2.0 (* x0 x1) (* x0 x24) (* x1 x24)))
(define-fun p7.6 () Real (- (+ 4.0 (* x0 x1) (* x0 x1 x30)) (* 2.0 x0) (* x0 x30) (* 2.0 x1) (* x1 x30)))
(define-fun p7.7 () Real (- (+ (* 2.0 x0) (* x0 x1 x34) x1) 2.0 (* x0 x1) (* x0 x34) (* x1 x34)))
(define-fun case7.8 ((o Real)) Bool (and (> p7.3 o) (= p7.5 o) (= p7.6 o) (= p7.7 o) (> p7.4 o)))
(define-fun p7.9 () Real (- (+ x24 x30 x34) 1.0))
(define-fun case7.10 ((o Real)) Bool (and (> p7.3 o) (= p7.5 o) (= p7.6 o) (= p7.7 o) (> p7.9 o)))
(push 1) (assert (and pinned (or (and (case7.1 zero) (times (- 2.0 x1) (- 2.0 x1)) (times (- x1 1.0) (- 2.0 x1)) (times (- 2.0 x0) (- x1 1.0))) (and (case7.2 zero) (times (- x0 1.0) (- 2.0 x1))) (and (case7.8 zero) (times p7.3 p7.3) (times (* p7.3 p7.3) p7.4) (vanishes p7.5 (- (* x0 x1) x0 x1)) (vanishes p7.6 (- (* x0 x1) x0 x1)) (vanishes p7.7 (- (* x0 x1) x0 x1))) (and (case7.10 zero) (times p7.3 p7.3) (times (* p7.3 p7.3) p7.9) (vanishes p7.5 (- (+ x0 x1) (* x0 x1))) (vanishes p7.6 (- (+ x0 x1) (* x0 x1))) (vanishes p7.7 (- (+ x0 x1) (* x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d24 d30 d34 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.1 0.0) (case7.2 0.0) (case7.8 0.0) (case7.10 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun absurd8.0 ((x0 Real) (x1 Real) (x24 Real) (x30 Real) (x34 Real) (x39 Real) (x42 Real) (x44 Real) (x45 Real)) Bool (and (or (= (- (* x0 x1) x0 x1) 0.0) (= (- (+ x0 (* x0 x1 x24) (* 2.0 x1)) 2.0 (* x0 x1) (* x0 x24) (* x1 x24)) 0.0)) (> (- 2.0 x1) 0.0) (> (- x0 1.0) 0.0) (> (- 2.0 x0) 0.0) (or (= (- (* x0 x1) x0 x1) 0.0) (= (- (+ 4.0 (* x0 x1) (* x0 x1 x30)) (* 2.0 x0) (* x0 x30) (* 2.0 x1) (* x1 x30)) 0.0)) (or (and (= x24 0.0) (= x39 0.0)) (and (or (> x24 0.0) (> (- 0.0 x24) 0.0)) (= (- (* x24 x39) x24) 0.0))) (> (- x1 1.0) 0.0) (or (and (= (+ x30 x34) 0.0) (= x44 0.0)) (and (or (> (+ x30 x34) 0.0) (> (- 0.0 x30 x34) 0.0)) (= (- (+ (* x30 x44) (* x34 x44)) x34) 0.0))) (= (- 1.0 x24 x30 x34) 0.0) (>= (- x45 x44) 0.0) (>= (- x42 x39) 0.0) (> (- x0 x42 x45) 0.0) (> (- (+ x0 x1) (* x0 x1)) 0.0)))
(define-fun p8.1 () Real (- (* x0 x1) x0 x1))
(define-fun case8.2 ((o Real)) Bool (and (> (- 2.0 x1) o) (> (- x0 1.0) o) (> (- 2.0 x0) o) (= p8.1 o)))
(define-fun p8.3 () Real (- (+ x0 (* x0 x1 x24) (* 2.0 x1)) 2.0 (* x0 x1) (* x0 x24) (* x1 x24)))
(define-fun case8.4 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p8.3 o) (= x24 o)))
(define-fun p8.5 () Real (- (* x24 x39) x24))
(define-fun case8.6 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p8.3 o) (= p8.5 o) (> (- x39 1.0) o)))
(define-fun case8.7 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p8.3 o) (= p8.5 o) (> (- 1.0 x39) o)))
(define-fun p8.8 () Real (- 1.0 x24 x30 x34))
(define-fun case8.9 ((o Real)) Bool (and (> (- 2.0 x1) o) (= p8.8 o) (= p8.3 o) (= (+ x30 x34) o)))
(define-fun p8.10 () Real (- (+ (* x30 x44) (* x34 x44)) x34))
(define-fun p8.11 () Real (- (+ 4.0 (* x0 x1) (* x0 x1 x30)) (* 2.0 x0) (* x0 x30) (* 2.0 x1) (* x1 x30)))
(define-fun case8.12 ((o Real)) Bool (and (> (- 2.0 x1) o) (= p8.8 o) (>= (- x45 x44) o) (>= (- x42 x39) o) (> (- x0 x42 x45) o) (= p8.3 o) (= p8.11 o) (= (- x39 1.0) o) (= p8.10 o)))
(define-fun absurd8.13 ((x0 Real) (x1 Real) (x24 Real) (x30 Real) (x34 Real) (x39 Real) (x41 Real) (x42 Real) (x43 Real) (x44 Real) (x45 Real)) Bool (and (or (= (- (* x0 x1) x0 x1) 0.0) (= (- (+ x0 (* x0 x1 x24) (* 2.0 x1)) 2.0 (* x0 x1) (* x0 x24) (* x1 x24)) 0.0)) (> (- 2.0 x1) 0.0) (> (- x0 1.0) 0.0) (> (- 2.0 x0) 0.0) (or (= (- (* x0 x1) x0 x1) 0.0) (= (- (+ 4.0 (* x0 x1) (* x0 x1 x30)) (* 2.0 x0) (* x0 x30) (* 2.0 x1) (* x1 x30)) 0.0)) (or (and (= x24 0.0) (= x39 0.0)) (and (or (> x24 0.0) (> (- 0.0 x24) 0.0)) (= (- (* x24 x39) x24) 0.0))) (> (- x1 1.0) 0.0) (or (and (= (+ x30 x34) 0.0) (= x41 0.0)) (and (or (> (+ x30 x34) 0.0) (> (- 0.0 x30 x34) 0.0)) (= (- (+ (* x30 x41) (* x34 x41)) x30) 0.0))) (= (- 1.0 x24 x30 x34) 0.0) (or (and (= x24 0.0) (= x43 0.0)) (and (or (> x24 0.0) (> (- 0.0 x24) 0.0)) (= (* x24 x43) 0.0))) (or (and (= (+ x30 x34) 0.0) (= x44 0.0)) (and (or (> (+ x30 x34) 0.0) (> (- 0.0 x30 x34) 0.0)) (= (- (+ (* x30 x44) (* x34 x44)) x34) 0.0))) (or (= (- x42 x39) 0.0) (= (- x42 x41) 0.0)) (> (- (+ x42 x45) x0) 0.0) (or (= (- x45 x43) 0.0) (= (- x45 x44) 0.0)) (> (- (+ x0 x1) (* x0 x1)) 0.0) (>= (- x45 x44) 0.0)))
(define-fun case8.14 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p8.3 o) (= (* x24 x43) o) (> x43 o)))
(define-fun case8.15 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p8.3 o) (= (* x24 x43) o) (> (- 0.0 x43) o)))
(define-fun case8.16 ((o Real)) Bool (and (> (- 2.0 x1) o) (> (- x0 1.0) o) (= p8.8 o) (= p8.3 o) (= p8.11 o) (= x43 o) (= p8.10 o) (> (- x45 x44) o) (= (- x45 x43) o)))
(define-fun p8.17 () Real (- (+ x42 x45) x0))
(define-fun case8.18 ((o Real)) Bool (and (> (- 2.0 x1) o) (= p8.8 o) (> p8.17 o) (= p8.3 o) (= p8.11 o) (= (- x39 1.0) o) (= p8.10 o) (= (- x45 x44) o) (= (- x42 x39) o)))
(define-fun p8.19 () Real (- (+ (* x30 x41) (* x34 x41)) x30))
(define-fun case8.20 ((o Real)) Bool (and (> (- 2.0 x1) o) (> (- x0 1.0) o) (= p8.8 o) (> p8.17 o) (= p8.3 o) (= p8.19 o) (= p8.10 o) (= (- x45 x44) o) (= (- x42 x41) o)))
(define-fun absurd8.21 ((x0 Real) (x1 Real)) Bool (and (> (- (* x0 x1) x0 x1) 0.0) (> (- 2.0 x1) 0.0) (> (- 2.0 x0) 0.0) (> (- x1 1.0) 0.0)))
(define-fun case8.22 ((o Real)) Bool (and (> p8.1 o) (> (- 2.0 x1) o) (> (- 2.0 x0) o) (> (- x1 1.0) o)))
(define-fun case8.23 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (> (- 2.0 x1) o) (>= p8.1 o)))
(push 1) (assert (and pinned (or (and (case8.2 zero) (times (- 2.0 x1) (- x0 1.0))) (and (case8.4 zero) (times (- 2.0 x0) (- x1 1.0)) (vanishes x24 (- (* x0 x1) x0 x1))) (and (case8.6 zero) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) (- x39 1.0)) (vanishes p8.3 (- 1.0 x39)) (vanishes p8.5 (- (* x0 x1) x0 x1))) (and (case8.7 zero) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) (- 1.0 x39)) (vanishes p8.3 (- x39 1.0)) (vanishes p8.5 (- (+ x0 x1) (* x0 x1)))) (and (case8.9 zero) (vanishes (+ x30 x34) (- (* x0 x1) x0 x1)) (vanishes p8.8 (- (* x0 x1) x0 x1))) (and (case8.12 zero) (times (- 2.0 x1) (- x45 x44)) (times (- 2.0 x1) (- x42 x39)) (times (- 2.0 x1) (- x0 x42 x45)) (vanishes p8.3 (- 1.0 x44)) (vanishes p8.10 (- (+ x0 x1) (* x0 x1))) (vanishes p8.8 (- (+ (* x0 x1) (* x0 x44) (* x1 x44)) x0 (* x0 x1 x44) x1)) (vanishes (- x39 1.0) (- 2.0 x1))) (and (case8.14 zero) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) x43) (vanishes p8.3 (- 0.0 x43)) (vanishes (* x24 x43) (- (* x0 x1) x0 x1))) (and (case8.15 zero) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) (- 0.0 x43)) (vanishes p8.3 x43) (vanishes (* x24 x43) (- (+ x0 x1) (* x0 x1)))) (and (case8.16 zero) (times (- 2.0 x1) (- x45 x44)) (times (- 2.0 x1) (- x0 1.0)) (vanishes (- x45 x43) (- x1 2.0)) (vanishes p8.3 (- 1.0 x44)) (vanishes p8.10 (- (+ x0 x1) (* x0 x1))) (vanishes p8.8 (- (+ (* x0 x1) (* x0 x44) (* x1 x44)) x0 (* x0 x1 x44) x1)) (vanishes x43 (- x1 2.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case8.18 zero) (times (- 2.0 x1) p8.17) (vanishes (- x42 x39) (- x1 2.0)) (vanishes (- x45 x44) (- x1 2.0)) (vanishes p8.3 (- x44 1.0)) (vanishes p8.10 (- (* x0 x1) x0 x1)) (vanishes p8.8 (- (+ x0 (* x0 x1 x44) x1) (* x0 x1) (* x0 x44) (* x1 x44))) (vanishes (- x39 1.0) (- x1 2.0))) (and (case8.20 zero) (times (- 2.0 x1) p8.17) (times (- 2.0 x1) (- x0 1.0)) (vanishes (- x42 x41) (- x1 2.0)) (vanishes (- x45 x44) (- x1 2.0)) (vanishes p8.3 (- (+ x41 x44) 1.0)) (vanishes p8.10 (- (* x0 x1) x0 x1)) (vanishes p8.8 (- (+ x0 (* x0 x1 x41) (* x0 x1 x44) x1) (* x0 x1) (* x0 x41) (* x0 x44) (* x1 x41) (* x1 x44))) (vanishes p8.19 (- (* x0 x1) x0 x1))) (and (case8.22 zero) (times (- 2.0 x0) (- x1 1.0))) (and (case8.23 zero) (times (- 2.0 x1) (- 2.0 x1)) (times (- x1 1.0) (- 2.0 x1)) (times (- 2.0 x0) (- x1 1.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.0 x0 x1 x24 x30 x34 x39 x42 x44 x45) (not (or (case8.2 0.0) (case8.4 0.0) (case8.6 0.0) (case8.7 0.0) (case8.9 0.0) (case8.12 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.13 x0 x1 x24 x30 x34 x39 x41 x42 x43 x44 x45) (not (or (case8.2 0.0) (case8.4 0.0) (case8.6 0.0) (case8.7 0.0) (case8.9 0.0) (case8.14 0.0) (case8.15 0.0) (case8.16 0.0) (case8.18 0.0) (case8.20 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.21 x0 x1) (not (case8.22 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d24 d30 d34 d39 d41 d42 d43 d44 d45 d49 d51 d52 d53 d54 d55 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.23 0.0) (absurd8.0 x0 x1 x24 x30 x34 x39 x42 x44 x45) (absurd8.13 x0 x1 x24 x30 x34 x39 x41 x42 x43 x44 x45) (absurd8.0 x1 x0 x34 x30 x24 x54 x55 x49 x52) (absurd8.21 x0 x1) (absurd8.13 x1 x0 x34 x30 x24 x54 x53 x55 x51 x49 x52))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'open_squares/capacities_fill_the_open_square.smt2', sha256 d523d98c2bbf87e2
