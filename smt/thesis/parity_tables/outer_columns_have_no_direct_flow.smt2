; qifproof-script version 3
; outer_columns_have_no_direct_flow: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; a
(declare-const x2 Real) ; gamma
(define-fun t18 () Real (+ 1.0 (- x0)))
(define-fun t24 () Real (+ 1.0 (- x1)))
(define-fun t26 () Real (+ t24 (- x2)))
(define-fun t33 () Real (* x0 (+ x1 x2)))
(define-fun t35 () Real (+ t33 (* t18 x1)))
(define-fun t38 () Real (+ (* x0 t26) (* t18 t24)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 t35) (>= x39 t38) (or (= x39 t35) (= x39 t38))))
(define-fun t45 () Real (+ 1.0 (- (* 2.0 x2))))
(define-fun x46 () Real (- (/ 1.0 2.0) x2))
(define-fun d46 () Bool (ite (= 2.0 0.0) (= x46 0.0) (= (* x46 2.0) t45)))
(define-fun t49 () Real (+ x1 (* x0 x2)))
(define-fun t51 () Real (+ 1.0 (- t49)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t33) (>= x53 (* x0 t26)) (or (= x53 t33) (= x53 (* x0 t26)))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 (* t18 x1)) (>= x54 (* t18 t24)) (or (= x54 (* t18 x1)) (= x54 (* t18 t24)))))
(define-fun t59 () Bool (= (+ (+ x53 x54) (- x39)) 0.0))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= x39 0.0) (= x60 0.0) (= (* x60 x39) (+ x53 x54))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x2) (<= x2 1.0))) ; domain
(define-fun step3 () Bool (<= (+ x1 x2) 1.0)) ; assume
(define-fun step4 () Bool (<= 0.0 x0)) ; require
(define-fun step5 () Bool (<= 0.0 t18)) ; require
(define-fun step6 () Bool (= (+ x0 t18) 1.0)) ; require
(define-fun step7 () Bool (<= 0.0 (+ x1 x2))) ; require
(define-fun step8 () Bool (<= 0.0 t26)) ; require
(define-fun step9 () Bool (= (+ (+ x1 x2) t26) 1.0)) ; require
(define-fun step10 () Bool (<= 0.0 x1)) ; require
(define-fun step11 () Bool (<= 0.0 t24)) ; require
(define-fun step12 () Bool (= (+ x1 t24) 1.0)) ; require
(define-fun step13 () Bool (not (= x39 0.0))) ; division
(define-fun step14 () Bool (and (or (not (< x1 x46)) (and (= x39 t51) (= (+ x53 x54) t51) t59 (= x60 1.0))) (or (not (<= (/ 1.0 2.0) x1)) (and (= x39 t49) (= (+ x53 x54) t49) t59 (= x60 1.0))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d39 d53 d54 d60 (not d46))) (check-sat) (pop 1) (reset-assertions)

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
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d39 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route guided
; closed directly by: z3
(define-fun absurd14.0 ((x0 Real) (x1 Real) (x2 Real) (x39 Real) (x53 Real) (x54 Real)) Bool (and (or (= (- x39 (* x0 x2) x1) 0.0) (= (- (+ (* x0 x2) x1 x39) 1.0) 0.0)) (>= (- (+ (* x0 x1) x54) x1) 0.0) (>= (- x53 (* x0 x1) (* x0 x2)) 0.0) (> (- x39 x53 x54) 0.0) (>= (- (+ x0 x1 x54) 1.0 (* x0 x1)) 0.0) (>= (- (+ (* x0 x1) (* x0 x2) x53) x0) 0.0)))
(define-fun p14.1 () Real (- (+ (* x0 x1) x54) x1))
(define-fun p14.2 () Real (- x53 (* x0 x1) (* x0 x2)))
(define-fun p14.3 () Real (- x39 (* x0 x2) x1))
(define-fun case14.4 ((o Real)) Bool (and (>= p14.1 o) (>= p14.2 o) (> (- x39 x53 x54) o) (= p14.3 o)))
(define-fun p14.5 () Real (- (+ x0 x1 x54) 1.0 (* x0 x1)))
(define-fun p14.6 () Real (- (+ (* x0 x1) (* x0 x2) x53) x0))
(define-fun p14.7 () Real (- (+ (* x0 x2) x1 x39) 1.0))
(define-fun case14.8 ((o Real)) Bool (and (> (- x39 x53 x54) o) (>= p14.5 o) (>= p14.6 o) (= p14.7 o)))
(define-fun absurd14.9 ((x0 Real) (x1 Real) (x2 Real) (x39 Real) (x53 Real) (x54 Real) (x60 Real)) Bool (and (or (= x39 0.0) (= (- (* x39 x60) x53 x54) 0.0)) (> x39 0.0) (or (= (- x39 (* x0 x2) x1) 0.0) (= (- (+ (* x0 x2) x1 x39) 1.0) 0.0)) (>= (- (+ (* x0 x1) x54) x1) 0.0) (>= (- x53 (* x0 x1) (* x0 x2)) 0.0) (> (- 1.0 x60) 0.0) (>= (- (+ x0 x1 x54) 1.0 (* x0 x1)) 0.0) (>= (- (+ (* x0 x1) (* x0 x2) x53) x0) 0.0)))
(define-fun p14.10 () Real (- (* x39 x60) x53 x54))
(define-fun case14.11 ((o Real)) Bool (and (> x39 o) (>= p14.1 o) (>= p14.2 o) (> (- 1.0 x60) o) (= p14.10 o) (= p14.3 o)))
(define-fun case14.12 ((o Real)) Bool (and (> x39 o) (> (- 1.0 x60) o) (>= p14.5 o) (>= p14.6 o) (= p14.10 o) (= p14.7 o)))
(declare-const x73 Real) ; a share
(define-fun d73 () Bool (= x73 (ite (= p14.2 zero) 1.0 0.0)))
(declare-const x74 Real) ; a share
(define-fun d74 () Bool (= x74 (ite (and (= p14.6 zero) (not (= p14.2 zero))) 1.0 0.0)))
(define-fun p14.13 () Real (- (+ x73 x74) 1.0))
(define-fun p14.14 () Real (- (* x53 x73) (* x0 x1 x73) (* x0 x2 x73)))
(define-fun p14.15 () Real (- (+ (* x0 x1 x74) (* x0 x2 x74) (* x53 x74)) (* x0 x74)))
(define-fun case14.16 ((o Real)) Bool (and (or (= p14.2 o) (= p14.6 o)) (not (and (>= x73 o) (>= x74 o) (= p14.13 o) (= p14.14 o) (= p14.15 o)))))
(declare-const x75 Real) ; a share
(define-fun d75 () Bool (= x75 (ite (= p14.1 zero) 1.0 0.0)))
(declare-const x76 Real) ; a share
(define-fun d76 () Bool (= x76 (ite (and (= p14.5 zero) (not (= p14.1 zero))) 1.0 0.0)))
(define-fun p14.17 () Real (- (+ x75 x76) 1.0))
(define-fun p14.18 () Real (- (+ (* x0 x1 x75) (* x54 x75)) (* x1 x75)))
(define-fun p14.19 () Real (- (+ (* x0 x76) (* x1 x76) (* x54 x76)) (* x0 x1 x76) x76))
(define-fun case14.20 ((o Real)) Bool (and (or (= p14.1 o) (= p14.5 o)) (not (and (>= x75 o) (>= x76 o) (= p14.17 o) (= p14.18 o) (= p14.19 o)))))
(define-fun case14.21 ((o Real)) Bool (and (>= p14.3 o) (>= p14.7 o) (>= (- 0.0 x39) o)))
(define-fun case14.22 ((o Real)) Bool (and (>= p14.3 o) (>= p14.7 o) (= x39 o)))
(define-fun p14.23 () Real (- (/ 1.0 2.0) x1 x2))
(define-fun case14.24 ((o Real)) Bool (and (>= (- 1.0 x0) o) (>= x2 o) (> p14.23 o) (> p14.5 o) (= p14.1 o)))
(define-fun p14.25 () Real (- (+ 1.0 (* x0 x1)) x0 x1 x54))
(define-fun p14.26 () Real (- 1.0 (* x0 x2) x1 x39))
(define-fun case14.27 ((o Real)) Bool (and (>= (- 1.0 x0) o) (>= x2 o) (> p14.23 o) (> p14.7 o) (= p14.3 o)))
(define-fun p14.28 () Real (- 1.0 (* x0 x2) x1 x53 x54))
(define-fun case14.29 ((o Real)) Bool (and (>= p14.6 o) (>= p14.5 o) (> p14.28 o)))
(define-fun p14.30 () Real (- (+ (* x0 x2) x1 x53 x54) 1.0))
(define-fun case14.31 ((o Real)) Bool (and (>= x0 o) (> p14.23 o) (= p14.5 o) (> p14.30 o) (= p14.2 o)))
(define-fun case14.32 ((o Real)) Bool (and (= p14.5 o) (> p14.30 o) (= p14.6 o)))
(define-fun case14.33 ((o Real)) Bool (and (>= p14.6 o) (> p14.23 o) (= p14.2 o) (> x0 o)))
(define-fun p14.34 () Real (- (+ x53 x54) x39))
(define-fun case14.35 ((o Real)) Bool (and (>= p14.7 o) (= p14.5 o) (> p14.34 o) (= p14.2 o) (= (- 0.0 x0) o)))
(define-fun case14.36 ((o Real)) Bool (and (>= p14.7 o) (= p14.5 o) (> p14.34 o) (= p14.6 o)))
(define-fun case14.37 ((o Real)) Bool (and (>= p14.3 o) (>= p14.7 o) (>= (+ x1 x2) o) (= p14.10 o) (> p14.23 o) (= p14.5 o) (> (- x60 1.0) o) (= p14.2 o) (= (- 0.0 x0) o)))
(define-fun case14.38 ((o Real)) Bool (and (>= p14.3 o) (>= p14.7 o) (>= (+ x1 x2) o) (= p14.10 o) (> p14.23 o) (= p14.5 o) (> (- x60 1.0) o) (= p14.6 o)))
(define-fun p14.39 () Real (- x1 (/ 1.0 2.0)))
(define-fun case14.40 ((o Real)) Bool (and (>= (- 1.0 x0) o) (>= p14.39 o) (> p14.1 o) (= p14.5 o)))
(define-fun p14.41 () Real (- x1 (* x0 x1) x54))
(define-fun p14.42 () Real (- (+ (* x0 x2) x1) x39))
(define-fun case14.43 ((o Real)) Bool (and (>= x0 o) (>= x2 o) (>= p14.39 o) (> p14.3 o) (= p14.7 o)))
(define-fun p14.44 () Real (- (+ (* x0 x2) x1) x53 x54))
(define-fun case14.45 ((o Real)) Bool (and (>= p14.2 o) (>= p14.1 o) (> p14.44 o)))
(define-fun p14.46 () Real (- (+ x53 x54) (* x0 x2) x1))
(define-fun case14.47 ((o Real)) Bool (and (>= x0 o) (>= (- 1.0 x0) o) (>= x2 o) (>= x74 o) (= p14.13 o) (= p14.14 o) (= p14.15 o) (>= x76 o) (= p14.17 o) (= p14.18 o) (= p14.19 o) (>= p14.39 o) (> p14.46 o)))
(define-fun case14.48 ((o Real)) Bool (and (>= p14.3 o) (>= x0 o) (>= (- 1.0 x0) o) (>= x2 o) (>= x74 o) (= p14.13 o) (= p14.14 o) (= p14.15 o) (>= x76 o) (= p14.17 o) (= p14.18 o) (= p14.19 o) (>= p14.39 o) (> p14.34 o)))
(define-fun case14.49 ((o Real)) Bool (and (>= p14.3 o) (>= p14.7 o) (= p14.10 o) (= p14.1 o) (> (- x60 1.0) o) (= p14.2 o)))
(define-fun case14.50 ((o Real)) Bool (and (>= p14.3 o) (>= p14.7 o) (>= x0 o) (>= x2 o) (= p14.10 o) (>= p14.39 o) (= p14.1 o) (> (- x60 1.0) o) (= p14.6 o)))
(push 1) (assert (and pinned (or (case14.4 zero) (case14.8 zero) (and (case14.11 zero) (times x39 (- 1.0 x60))) (and (case14.12 zero) (times x39 (- 1.0 x60))) (and (case14.16 zero) d73 (vanishes x73 p14.2) (vanishes p14.2 x73) d74 (vanishes x74 p14.6) (vanishes p14.6 x74)) (and (case14.20 zero) d75 (vanishes x75 p14.1) (vanishes p14.1 x75) d76 (vanishes x76 p14.5) (vanishes p14.5 x76)) (case14.21 zero) (case14.22 zero) (and (case14.24 zero) (times (- 1.0 x0) p14.23) (times (- 1.0 x0) x2)) (and (case14.27 zero) (times (- 1.0 x0) x2)) (case14.29 zero) (and (case14.31 zero) (times x0 p14.23)) (case14.32 zero) (and (case14.33 zero) (times p14.23 x0)) (and (case14.35 zero) (vanishes (- 0.0 x0) (- (+ (* 2.0 x1) (* 2.0 x2)) 1.0))) (case14.36 zero) (and (case14.37 zero) (times p14.7 (- x60 1.0)) (times p14.3 (- x60 1.0)) (times p14.23 (- x60 1.0)) (times (+ x1 x2) (- x60 1.0)) (vanishes (- 0.0 x0) (- (+ (* 2.0 x1) (* 2.0 x2)) 1.0))) (and (case14.38 zero) (times p14.7 (- x60 1.0)) (times p14.3 (- x60 1.0)) (times p14.23 (- x60 1.0)) (times (+ x1 x2) (- x60 1.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case14.40 zero) (times (- 1.0 x0) p14.39)) (and (case14.43 zero) (times x0 x2)) (case14.45 zero) (and (case14.47 zero) (times x0 x2) (times (* x0 x2) x74) (times x0 x74) (times (* x0 x74) p14.39) (times (- 1.0 x0) x76) (times (* (- 1.0 x0) x76) p14.39) (vanishes p14.13 (- x53 (* x0 x1) (* x0 x2))) (vanishes p14.17 (- (+ (* x0 x1) x54) x1))) (and (case14.48 zero) (times x0 x2) (times (* x0 x2) x74) (times x0 x74) (times (* x0 x74) p14.39) (times (- 1.0 x0) x76) (times (* (- 1.0 x0) x76) p14.39) (vanishes p14.13 (- x53 (* x0 x1) (* x0 x2))) (vanishes p14.17 (- (+ (* x0 x1) x54) x1))) (and (case14.49 zero) (times p14.7 (- x60 1.0)) (times p14.3 (- x60 1.0))) (and (case14.50 zero) (times p14.7 (- x60 1.0)) (times p14.3 (- x60 1.0)) (times x0 p14.39) (times x0 x2))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd14.0 x0 x1 x2 x39 x53 x54) (not (or (case14.4 0.0) (case14.8 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd14.9 x0 x1 x2 x39 x53 x54 x60) (not (or (case14.11 0.0) (case14.12 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d39 d46 d53 d54 d60 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14) (not (or (case14.16 0.0) (case14.20 0.0) (case14.21 0.0) (case14.22 0.0) (case14.24 0.0) (case14.27 0.0) (case14.29 0.0) (case14.31 0.0) (case14.32 0.0) (absurd14.0 x0 x1 x2 x39 x53 x54) (case14.33 0.0) (case14.35 0.0) (case14.36 0.0) (absurd14.9 x0 x1 x2 x39 x53 x54 x60) (case14.37 0.0) (case14.38 0.0) (case14.40 0.0) (case14.43 0.0) (case14.45 0.0) (case14.47 0.0) (case14.48 0.0) (case14.49 0.0) (case14.50 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity_tables/outer_columns_have_no_direct_flow.smt2', sha256 f8821558bf4ad3c2
