; qifproof-script version 3
; additive_private_region_is_attained_above: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(declare-const x2 Real) ; k
(define-fun t14 () Real (+ x2 (- 1.0)))
(define-fun t17 () Real (+ 1.0 (* 2.0 x1)))
(define-fun t19 () Real (- (* 2.0 x0)))
(define-fun t22 () Real (+ 1.0 (* 2.0 x0)))
(define-fun t24 () Real (+ t22 (- (* 4.0 x1))))
(define-fun t35 () Real (+ (+ 1.0 (* 4.0 x1)) t19))
(define-fun t39 () Real (+ (+ t35 (+ 1.0 t19)) (+ t24 t22)))
(define-fun x43 () Real (- (+ (/ 1.0 4.0) x1) (* (/ 1.0 2.0) x0)))
(define-fun d43 () Bool (ite (= t39 0.0) (= x43 0.0) (= (* x43 t39) t35)))
(define-fun x45 () Real (- (/ 1.0 4.0) (* (/ 1.0 2.0) x0)))
(define-fun d45 () Bool (ite (= t39 0.0) (= x45 0.0) (= (* x45 t39) (+ 1.0 t19))))
(define-fun x47 () Real (- (+ (/ 1.0 4.0) (* (/ 1.0 2.0) x0)) x1))
(define-fun d47 () Bool (ite (= t39 0.0) (= x47 0.0) (= (* x47 t39) t24)))
(define-fun x49 () Real (+ (/ 1.0 4.0) (* (/ 1.0 2.0) x0)))
(define-fun d49 () Bool (ite (= t39 0.0) (= x49 0.0) (= (* x49 t39) t22)))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x43) (>= x59 x47) (or (= x59 x43) (= x59 x47))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x45) (>= x60 x49) (or (= x60 x45) (= x60 x49))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 (+ x43 x45)) (>= x62 (+ x47 x49)) (or (= x62 (+ x43 x45)) (= x62 (+ x47 x49)))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 x43) (>= x66 x45) (or (= x66 x43) (= x66 x45))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 x47) (>= x67 x49) (or (= x67 x47) (= x67 x49))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 (+ x43 x47)) (>= x71 (+ x45 x49)) (or (= x71 (+ x43 x47)) (= x71 (+ x45 x49)))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= (+ x43 x45) 0.0) (= x75 0.0) (= (* x75 (+ x43 x45)) x43)))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= (+ x47 x49) 0.0) (= x76 0.0) (= (* x76 (+ x47 x49)) x47)))
(declare-const x81 Real)
(define-fun d81 () Bool (ite (= (+ x43 x45) 0.0) (= x81 0.0) (= (* x81 (+ x43 x45)) x45)))
(declare-const x82 Real)
(define-fun d82 () Bool (ite (= (+ x47 x49) 0.0) (= x82 0.0) (= (* x82 (+ x47 x49)) x49)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (<= 1.0 x2)) ; domain
(define-fun step2 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 4.0 x1) (* (* t14 (+ t17 t19)) t24)) (<= (* 4.0 x0) (* t14 (+ t17 (- (* 4.0 x0))))))) ; assume
(define-fun step3 () Bool (<= x0 x1)) ; assume
(define-fun step4 () Bool (< 0.0 t39)) ; require
(define-fun step5 () Bool (not (= t39 0.0))) ; division
(define-fun step6 () Bool (<= 0.0 x43)) ; require
(define-fun step7 () Bool (<= 0.0 x45)) ; require
(define-fun step8 () Bool (<= 0.0 x47)) ; require
(define-fun step9 () Bool (<= 0.0 x49)) ; require
(define-fun step10 () Bool (= (+ x43 x45 x47 x49) 1.0)) ; require
(define-fun step11 () Bool (not (= (+ x43 x45) 0.0))) ; division
(define-fun step12 () Bool (not (= (+ x47 x49) 0.0))) ; division
(define-fun step13 () Bool (and (= (+ (+ x59 x60) (- x62)) x0) (= (+ (+ x66 x67) (- x71)) x1) (and (<= x75 (* x2 x76)) (<= x76 (* x2 x75)) (<= x81 (* x2 x82)) (<= x82 (* x2 x81))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d59 d60 d62 d66 d67 d71 d75 d76 d81 d82 (not (and d43 d45 d47 d49)))) (check-sat) (pop 1) (reset-assertions)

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
(assert (and d43 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d43 d45 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d43 d45 d47 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route guided
; closed directly by: z3
(define-fun p13.0 () Real (- x60 (/ 1.0 4.0) (* (/ 1.0 2.0) x0)))
(define-fun p13.1 () Real (- (+ (/ 1.0 4.0) (* (/ 1.0 2.0) x0)) x60))
(define-fun p13.2 () Real (- (+ x1 x67) (/ 1.0 4.0) (* (/ 1.0 2.0) x0)))
(declare-const x89 Real) ; a share
(define-fun d89 () Bool (= x89 (ite (= p13.2 zero) 1.0 0.0)))
(define-fun p13.3 () Real (- x67 (/ 1.0 4.0) (* (/ 1.0 2.0) x0)))
(declare-const x90 Real) ; a share
(define-fun d90 () Bool (= x90 (ite (and (= p13.3 zero) (not (= p13.2 zero))) 1.0 0.0)))
(define-fun p13.4 () Real (- (+ x89 x90) 1.0))
(define-fun p13.5 () Real (- (+ (* x1 x89) (* x67 x89)) (* (/ 1.0 2.0) x0 x89) (* (/ 1.0 4.0) x89)))
(define-fun p13.6 () Real (- (* x67 x90) (* (/ 1.0 2.0) x0 x90) (* (/ 1.0 4.0) x90)))
(define-fun case13.7 ((o Real)) Bool (and (or (= p13.2 o) (= p13.3 o)) (not (and (>= x89 o) (>= x90 o) (= p13.4 o) (= p13.5 o) (= p13.6 o)))))
(define-fun p13.8 () Real (- (+ (* (/ 1.0 2.0) x0) x66) (/ 1.0 4.0) x1))
(declare-const x91 Real) ; a share
(define-fun d91 () Bool (= x91 (ite (= p13.8 zero) 1.0 0.0)))
(define-fun p13.9 () Real (- (+ (* (/ 1.0 2.0) x0) x66) (/ 1.0 4.0)))
(declare-const x92 Real) ; a share
(define-fun d92 () Bool (= x92 (ite (and (= p13.9 zero) (not (= p13.8 zero))) 1.0 0.0)))
(define-fun p13.10 () Real (- (+ x91 x92) 1.0))
(define-fun p13.11 () Real (- (+ (* (/ 1.0 2.0) x0 x91) (* x66 x91)) (* x1 x91) (* (/ 1.0 4.0) x91)))
(define-fun p13.12 () Real (- (+ (* (/ 1.0 2.0) x0 x92) (* x66 x92)) (* (/ 1.0 4.0) x92)))
(define-fun case13.13 ((o Real)) Bool (and (or (= p13.8 o) (= p13.9 o)) (not (and (>= x91 o) (>= x92 o) (= p13.10 o) (= p13.11 o) (= p13.12 o)))))
(define-fun p13.14 () Real (- (+ (/ 1.0 4.0) (* (/ 1.0 2.0) x0)) x1))
(define-fun p13.15 () Real (- (+ (* (/ 1.0 2.0) x0) x59) (/ 1.0 4.0) x1))
(define-fun p13.16 () Real (- (+ x0 x62) x59 x60))
(define-fun p13.17 () Real (- (+ x0 x62) (/ 1.0 2.0) x1))
(define-fun p13.18 () Real (- (+ x59 x60) x0 x62))
(define-fun p13.19 () Real (- (+ x1 x62) (/ 1.0 2.0) x0))
(define-fun p13.20 () Real (- (+ x1 x71) x66 x67))
(define-fun p13.21 () Real (- (+ x66 x67) x1 x71))
(define-fun p13.22 () Real (- x71 (/ 1.0 2.0)))
(define-fun case13.23 ((o Real)) Bool (and (>= p13.22 o) (>= x1 o) (>= x89 o) (= p13.4 o) (= p13.5 o) (= p13.6 o) (>= x92 o) (= p13.10 o) (= p13.11 o) (= p13.12 o) (> p13.21 o)))
(define-fun p13.24 () Real (- x75 (* x2 x76)))
(define-fun p13.25 () Real (- (+ (* 4.0 x0 x0) (* 12.0 x0 x1 x2) (* 8.0 x1 x1) x2) 1.0 (* 4.0 x0 x0 x2) (* 12.0 x0 x1) (* 2.0 x1) (* 8.0 x1 x1 x2) (* 2.0 x1 x2)))
(define-fun p13.26 () Real (- (+ (* (/ 1.0 2.0) x0) (* x1 x75) (* (/ 1.0 2.0) x75)) (/ 1.0 4.0) (* x0 x75) x1))
(define-fun p13.27 () Real (- (+ (* x0 x76) x1 (* (/ 1.0 2.0) x76)) (/ 1.0 4.0) (* (/ 1.0 2.0) x0) (* x1 x76)))
(define-fun case13.28 ((o Real)) Bool (and (>= x0 o) (>= p13.25 o) (>= (- x1 x0) o) (>= p13.14 o) (= p13.26 o) (= p13.27 o) (> p13.24 o)))
(define-fun p13.29 () Real (- x76 (* x2 x75)))
(define-fun p13.30 () Real (- (+ (/ 1.0 4.0) x1) (* (/ 1.0 2.0) x0)))
(define-fun case13.31 ((o Real)) Bool (and (>= (- x2 1.0) o) (>= x0 o) (>= x1 o) (>= (- x1 x0) o) (>= p13.30 o) (>= p13.14 o) (= p13.26 o) (= p13.27 o) (> p13.29 o)))
(define-fun p13.32 () Real (- x81 (* x2 x82)))
(define-fun p13.33 () Real (- (+ (* (/ 1.0 2.0) x0) (* x1 x81) (* (/ 1.0 2.0) x81)) (/ 1.0 4.0) (* x0 x81)))
(define-fun p13.34 () Real (- (+ (* x0 x82) (* (/ 1.0 2.0) x82)) (/ 1.0 4.0) (* (/ 1.0 2.0) x0) (* x1 x82)))
(define-fun case13.35 ((o Real)) Bool (and (>= (- x2 1.0) o) (>= x0 o) (>= x1 o) (>= (- x1 x0) o) (>= p13.14 o) (= p13.33 o) (= p13.34 o) (> p13.32 o)))
(define-fun p13.36 () Real (- x82 (* x2 x81)))
(define-fun case13.37 ((o Real)) Bool (and (>= (- x2 1.0) o) (>= x0 o) (>= x1 o) (>= p13.25 o) (>= (- x1 x0) o) (>= p13.14 o) (= p13.33 o) (= p13.34 o) (> p13.36 o)))
(push 1) (assert (and pinned (or (and (case13.7 zero) d89 (vanishes x89 p13.2) (vanishes p13.2 x89) d90 (vanishes x90 p13.3) (vanishes p13.3 x90)) (and (case13.13 zero) d91 (vanishes x91 p13.8) (vanishes p13.8 x91) d92 (vanishes x92 p13.9) (vanishes p13.9 x92)) (and (case13.23 zero) (times x1 x89) (times x1 x92) (vanishes p13.10 (- (+ (* 2.0 x0) (* 4.0 x66)) 1.0 (* 4.0 x1))) (vanishes p13.4 (- (* 4.0 x67) 1.0 (* 2.0 x0)))) (and (case13.28 zero) (times (- x1 x0) p13.24) (times (- x1 x0) (- x1 x0)) (times (* (- x1 x0) (- x1 x0)) p13.24) (times p13.14 p13.24) (times (- x1 x0) p13.14) (times (* (- x1 x0) p13.14) p13.24) (times x0 p13.24) (times x0 (- x1 x0)) (times (* x0 (- x1 x0)) p13.24) (vanishes p13.26 (- (* 8.0 x1) 4.0 (* 8.0 x0))) (vanishes p13.27 (- (+ (* 8.0 x1 x2) (* 4.0 x2)) (* 8.0 x0 x2))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case13.31 zero) (times (- x1 x0) p13.29) (times (- x1 x0) (- x1 x0)) (times (* (- x1 x0) (- x1 x0)) p13.29) (times p13.14 p13.29) (times (- x1 x0) p13.14) (times (* (- x1 x0) p13.14) p13.29) (times x0 p13.29) (times x0 (- x1 x0)) (times (* x0 (- x1 x0)) p13.29) (times (- x2 1.0) p13.30) (times (* (- x2 1.0) p13.30) p13.14) (times (- x2 1.0) x1) (times (* (- x2 1.0) x1) (- x1 x0)) (times (* (- x2 1.0) x1) p13.14) (times (- x2 1.0) x0) (times (* (- x2 1.0) x0) x1) (times (* (- x2 1.0) x0) (- x1 x0)) (vanishes p13.26 (- (+ (* 32.0 x0 x2) (* 16.0 x2)) (* 32.0 x1 x2))) (vanishes p13.27 (- (* 32.0 x0) 16.0 (* 32.0 x1)))) (and (case13.35 zero) (times (- x1 x0) p13.32) (times (- x1 x0) (- x1 x0)) (times (* (- x1 x0) (- x1 x0)) p13.32) (times p13.14 p13.32) (times (- x1 x0) p13.14) (times (* (- x1 x0) p13.14) p13.32) (times x0 p13.32) (times x0 (- x1 x0)) (times (* x0 (- x1 x0)) p13.32) (times (- x2 1.0) x1) (times (- x2 1.0) x0) (times (* (- x2 1.0) x0) (- x1 x0)) (vanishes p13.33 (- (* 8.0 x1) 4.0 (* 8.0 x0))) (vanishes p13.34 (- (+ (* 8.0 x1 x2) (* 4.0 x2)) (* 8.0 x0 x2))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case13.37 zero) (times (- x1 x0) p13.36) (times (- x1 x0) (- x1 x0)) (times (* (- x1 x0) (- x1 x0)) p13.36) (times p13.14 p13.36) (times (- x1 x0) p13.14) (times (* (- x1 x0) p13.14) p13.36) (times x0 p13.36) (times x0 (- x1 x0)) (times (* x0 (- x1 x0)) p13.36) (times (- x2 1.0) x1) (times (* (- x2 1.0) x1) (- x1 x0)) (vanishes p13.33 (- (+ (* 8.0 x0 x2) (* 4.0 x2)) (* 8.0 x1 x2))) (vanishes p13.34 (- (* 8.0 x0) 4.0 (* 8.0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d43 d45 d47 d49 d59 d60 d62 d66 d67 d71 d75 d76 d81 d82 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13) (not (or (case13.7 0.0) (case13.13 0.0) (case13.23 0.0) (case13.28 0.0) (case13.31 0.0) (case13.35 0.0) (case13.37 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'private_region/additive_private_region_is_attained_above.smt2', sha256 6f0ac765136230c8
