; qifproof-script version 3
; third_column_of_direct_flows: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; a
(declare-const x2 Real) ; gamma
(define-fun t19 () Real (+ 1.0 (- (* (* 2.0 x0) x2))))
(define-fun x20 () Real (- (/ 1.0 2.0) (* x0 x2)))
(define-fun d20 () Bool (ite (= 2.0 0.0) (= x20 0.0) (= (* x20 2.0) t19)))
(define-fun t28 () Real (+ 1.0 (- x0)))
(define-fun t34 () Real (+ 1.0 (- x1)))
(define-fun t36 () Real (+ t34 (- x2)))
(define-fun t43 () Real (* x0 (+ x1 x2)))
(define-fun t45 () Real (+ t43 (* t28 x1)))
(define-fun t48 () Real (+ (* x0 t36) (* t28 t34)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t45) (>= x49 t48) (or (= x49 t45) (= x49 t48))))
(define-fun t53 () Real (+ x1 (* x0 x2)))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 t43) (>= x57 (* x0 t36)) (or (= x57 t43) (= x57 (* x0 t36)))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 (* t28 x1)) (>= x58 (* t28 t34)) (or (= x58 (* t28 x1)) (= x58 (* t28 t34)))))
(define-fun t64 () Real (+ (+ (+ (+ (* (* 2.0 x0) x1) (* x0 x2)) (- x0)) (- x1)) 1.0))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= x49 0.0) (= x73 0.0) (= (* x73 x49) (+ x57 x58))))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= t53 0.0) (= x74 0.0) (= (* x74 t53) t64)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x2) (<= x2 1.0))) ; domain
(define-fun step3 () Bool (and (<= x20 x1) (< x1 (/ 1.0 2.0)))) ; assume
(define-fun step4 () Bool (<= (+ x1 x2) 1.0)) ; assume
(define-fun step5 () Bool (<= 0.0 x0)) ; require
(define-fun step6 () Bool (<= 0.0 t28)) ; require
(define-fun step7 () Bool (= (+ x0 t28) 1.0)) ; require
(define-fun step8 () Bool (<= 0.0 (+ x1 x2))) ; require
(define-fun step9 () Bool (<= 0.0 t36)) ; require
(define-fun step10 () Bool (= (+ (+ x1 x2) t36) 1.0)) ; require
(define-fun step11 () Bool (<= 0.0 x1)) ; require
(define-fun step12 () Bool (<= 0.0 t34)) ; require
(define-fun step13 () Bool (= (+ x1 t34) 1.0)) ; require
(define-fun step14 () Bool (not (= x49 0.0))) ; division
(define-fun step15 () Bool (not (= t53 0.0))) ; division
(define-fun step16 () Bool (and (= x49 t53) (= (+ x57 x58) t64) (= (+ (+ x57 x58) (- x49)) (* t28 (+ 1.0 (- (* 2.0 x1))))) (= x73 x74))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d49 d57 d58 d73 d74 (not d20))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d20 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d20 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d20 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d20 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d20 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d20 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d20 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d20 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d20 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and d20 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and d20 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route guided
; closed directly by: z3
(define-fun absurd16.0 ((x0 Real) (x1 Real) (x2 Real) (x49 Real)) Bool (and (or (= (- x49 (* x0 x2) x1) 0.0) (= (- (+ (* x0 x2) x1 x49) 1.0) 0.0)) (> (- x49 (* x0 x2) x1) 0.0) (>= (- (+ (* x0 x2) x1) (/ 1.0 2.0)) 0.0)))
(define-fun p16.1 () Real (- x49 (* x0 x2) x1))
(define-fun p16.2 () Real (- (+ (* x0 x2) x1) (/ 1.0 2.0)))
(define-fun p16.3 () Real (- (+ (* x0 x2) x1 x49) 1.0))
(define-fun case16.4 ((o Real)) Bool (and (> p16.1 o) (>= p16.2 o) (= p16.3 o)))
(define-fun p16.5 () Real (- (+ x0 x1 x58) 1.0 (* x0 x1)))
(define-fun p16.6 () Real (- (/ 1.0 2.0) x1))
(define-fun p16.7 () Real (- (+ (* x0 x1) x58) x1))
(define-fun case16.8 ((o Real)) Bool (and (>= (- 1.0 x0) o) (> p16.6 o) (> p16.5 o) (= p16.7 o)))
(define-fun p16.9 () Real (- (+ 1.0 (* x0 x1)) x0 x1 x58))
(define-fun case16.10 ((o Real)) Bool (and (>= p16.1 o) (>= p16.3 o) (>= x1 o) (> p16.6 o) (>= (- 0.0 x49) o)))
(define-fun p16.11 () Real (- (+ (* x0 x2) x1) x49))
(define-fun case16.12 ((o Real)) Bool (and (>= p16.1 o) (>= p16.3 o) (>= x1 o) (> p16.6 o) (= x49 o)))
(define-fun p16.13 () Real (+ (* x0 x2) x1))
(define-fun case16.14 ((o Real)) Bool (and (>= p16.2 o) (= p16.13 o)))
(define-fun p16.15 () Real (- (* x49 x73) x57 x58))
(define-fun p16.16 () Real (- (+ x0 (* x0 x2 x74) x1 (* x1 x74)) 1.0 (* 2.0 x0 x1) (* x0 x2)))
(define-fun p16.17 () Real (- x57 (* x0 x1) (* x0 x2)))
(define-fun case16.18 ((o Real)) Bool (and (>= x1 o) (>= p16.2 o) (> p16.6 o) (= p16.5 o) (> x49 o) (= p16.11 o) (= p16.15 o) (= p16.16 o) (> (- x73 x74) o) (= p16.17 o)))
(define-fun p16.19 () Real (- (+ (* x0 x1) (* x0 x2) x57) x0))
(define-fun case16.20 ((o Real)) Bool (and (>= (- 1.0 x0) o) (>= x1 o) (>= p16.2 o) (> p16.6 o) (= p16.5 o) (> x49 o) (= p16.15 o) (= p16.16 o) (> (- x73 x74) o) (= p16.19 o) (= p16.1 o)))
(define-fun case16.21 ((o Real)) Bool (and (>= (- 1.0 x0) o) (>= x1 o) (>= p16.2 o) (> p16.6 o) (= p16.5 o) (> x49 o) (= p16.15 o) (= p16.16 o) (> (- x73 x74) o) (= p16.19 o) (= p16.3 o)))
(define-fun p16.22 () Real (- (+ 1.0 (* 2.0 x0 x1) (* x0 x2)) x0 x1 x57 x58))
(define-fun case16.23 ((o Real)) Bool (and (>= p16.17 o) (>= p16.5 o) (> p16.22 o)))
(define-fun p16.24 () Real (- (+ x0 x1 x57 x58) 1.0 (* 2.0 x0 x1) (* x0 x2)))
(define-fun case16.25 ((o Real)) Bool (and (= p16.5 o) (> p16.24 o) (= p16.17 o)))
(define-fun case16.26 ((o Real)) Bool (and (>= (- 1.0 x0) o) (>= p16.2 o) (> p16.6 o) (= p16.5 o) (> p16.24 o) (= p16.19 o)))
(define-fun p16.27 () Real (- (+ 1.0 (* 2.0 x0 x1) x49) x0 (* 2.0 x1) x57 x58))
(define-fun case16.28 ((o Real)) Bool (and (>= p16.17 o) (>= p16.5 o) (> p16.27 o) (= p16.1 o)))
(define-fun case16.29 ((o Real)) Bool (and (>= p16.17 o) (>= p16.5 o) (>= p16.2 o) (> p16.27 o) (= p16.3 o)))
(define-fun p16.30 () Real (- (+ x0 (* 2.0 x1) x57 x58) 1.0 (* 2.0 x0 x1) x49))
(define-fun case16.31 ((o Real)) Bool (and (>= p16.1 o) (= p16.5 o) (> p16.30 o) (= p16.17 o)))
(define-fun case16.32 ((o Real)) Bool (and (>= p16.3 o) (>= (- 1.0 x0) o) (> p16.6 o) (= p16.5 o) (> p16.30 o) (= p16.19 o)))
(define-fun case16.33 ((o Real)) Bool (and (>= p16.1 o) (>= p16.3 o) (>= p16.17 o) (>= p16.5 o) (>= x1 o) (>= p16.2 o) (> p16.6 o) (= p16.15 o) (= p16.16 o) (> (- x74 x73) o) (= p16.1 o)))
(define-fun p16.34 () Real (- 1.0 (* 2.0 x0 x2) (* 2.0 x1)))
(define-fun case16.35 ((o Real)) Bool (and (>= p16.2 o) (> p16.34 o)))
(define-fun p16.36 () Real (- (+ (* 2.0 x0 x2) (* 2.0 x1)) 1.0))
(define-fun case16.37 ((o Real)) Bool (and (>= p16.1 o) (= p16.3 o) (> p16.36 o)))
(define-fun case16.38 ((o Real)) Bool (and (>= p16.17 o) (>= p16.5 o) (>= x1 o) (>= p16.2 o) (> p16.6 o) (> x49 o) (= p16.15 o) (= p16.16 o) (> (- x74 x73) o) (= p16.3 o) (= p16.34 o)))
(push 1) (assert (and pinned (or (case16.4 zero) (and (case16.8 zero) (times (- 1.0 x0) p16.6)) (case16.10 zero) (case16.12 zero) (case16.14 zero) (and (case16.18 zero) (times p16.6 x49) (times (* p16.6 x49) (- x73 x74)) (times p16.2 x49) (times (* p16.2 x49) (- x73 x74)) (times x1 x49) (times (* x1 x49) (- x73 x74)) (vanishes p16.15 (- 0.0 (* x0 x2) x1)) (vanishes p16.16 x49) (vanishes p16.11 (- (+ x0 x1) 1.0 (* 2.0 x0 x1) (* x0 x2))) (vanishes p16.17 (- 0.0 (* x0 x2) x1)) (vanishes p16.5 (- 0.0 (* x0 x2) x1))) (and (case16.20 zero) (times p16.6 x49) (times (* p16.6 x49) (- x73 x74)) (times p16.2 x49) (times (* p16.2 x49) (- x73 x74)) (times x1 x49) (times (* x1 x49) (- x73 x74)) (times (- 1.0 x0) p16.6) (times (* (- 1.0 x0) p16.6) x49) (vanishes p16.15 (- 0.0 (* x0 x2) x1)) (vanishes p16.16 x49) (vanishes p16.1 (- 1.0 (* x0 x2) x1)) (vanishes p16.19 (- 0.0 (* x0 x2) x1)) (vanishes p16.5 (- 0.0 (* x0 x2) x1))) (and (case16.21 zero) (times p16.6 x49) (times (* p16.6 x49) (- x73 x74)) (times p16.2 x49) (times (* p16.2 x49) (- x73 x74)) (times x1 x49) (times (* x1 x49) (- x73 x74)) (times (- 1.0 x0) p16.6) (times (* (- 1.0 x0) p16.6) x49) (vanishes p16.15 (- 0.0 (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x1))) (vanishes p16.16 (* (/ 1.0 2.0) x49)) (vanishes p16.3 (+ (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x1))) (vanishes p16.19 (- 0.0 (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x1))) (vanishes p16.5 (- 0.0 (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x1)))) (case16.23 zero) (case16.25 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case16.26 zero) (times (- 1.0 x0) p16.6)) (case16.28 zero) (case16.29 zero) (case16.31 zero) (and (case16.32 zero) (times (- 1.0 x0) p16.6)) (and (case16.33 zero) (times p16.3 p16.5) (times p16.1 p16.5) (times p16.5 p16.6) (times p16.5 x1) (times p16.3 p16.17) (times p16.1 p16.17) (times p16.17 p16.6) (times p16.17 x1) (times p16.3 p16.6) (times (* p16.3 p16.6) (- x74 x73)) (times p16.1 p16.6) (times (* p16.1 p16.6) (- x74 x73)) (times p16.6 p16.6) (times (* p16.6 p16.6) (- x74 x73)) (times x1 p16.6) (times (* x1 p16.6) (- x74 x73)) (times p16.3 p16.2) (times (* p16.3 p16.2) (- x74 x73)) (times p16.1 p16.2) (times (* p16.1 p16.2) (- x74 x73)) (times p16.2 p16.6) (times (* p16.2 p16.6) (- x74 x73)) (times x1 p16.2) (times (* x1 p16.2) (- x74 x73)) (times p16.3 x1) (times (* p16.3 x1) (- x74 x73)) (times p16.1 x1) (times (* p16.1 x1) (- x74 x73)) (times x1 x1) (times (* x1 x1) (- x74 x73)) (vanishes p16.15 (+ (* x0 x2) x1)) (vanishes p16.16 (- 0.0 x49)) (vanishes p16.1 (- 0.0 x57 x58))) (case16.35 zero) (case16.37 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case16.38 zero) (times p16.6 x49) (times (* p16.6 x49) (- x74 x73)) (times p16.2 x49) (times (* p16.2 x49) (- x74 x73)) (times x1 x49) (times (* x1 x49) (- x74 x73)) (vanishes p16.15 (+ (* 4.0 x0 x2) (* 4.0 x1))) (vanishes p16.16 (- 0.0 (* 4.0 x49))) (vanishes p16.34 (- (+ (* 2.0 x0) (* 2.0 x1)) 2.0 (* 4.0 x0 x1) (* 2.0 x0 x2) (* 2.0 x57) (* 2.0 x58))) (vanishes p16.3 (- (+ (* 4.0 x0) (* 4.0 x1)) 4.0 (* 8.0 x0 x1) (* 4.0 x0 x2)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd16.0 x0 x1 x2 x49) (not (case16.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d20 d49 d57 d58 d73 d74 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16) (not (or (case16.8 0.0) (case16.10 0.0) (absurd16.0 x0 x1 x2 x49) (case16.12 0.0) (case16.14 0.0) (case16.18 0.0) (case16.20 0.0) (case16.21 0.0) (case16.23 0.0) (case16.25 0.0) (case16.26 0.0) (case16.28 0.0) (case16.29 0.0) (case16.31 0.0) (case16.32 0.0) (case16.33 0.0) (case16.35 0.0) (case16.37 0.0) (case16.38 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity_tables/third_column_of_direct_flows.smt2', sha256 d93f166df7655900
