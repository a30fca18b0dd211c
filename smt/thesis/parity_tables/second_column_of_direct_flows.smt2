; qifproof-script version 2
; second_column_of_direct_flows: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; a
(declare-const x2 Real) ; gamma
(define-fun t18 () Real (+ 1.0 (- (* 2.0 x2))))
(define-fun x19 () Real (- (/ 1.0 2.0) x2))
(define-fun d19 () Bool (ite (= 2.0 0.0) (= x19 0.0) (= (* x19 2.0) t18)))
(define-fun t24 () Real (+ 1.0 (- (* (* 2.0 x0) x2))))
(define-fun x25 () Real (- (/ 1.0 2.0) (* x0 x2)))
(define-fun d25 () Bool (ite (= 2.0 0.0) (= x25 0.0) (= (* x25 2.0) t24)))
(define-fun t31 () Real (+ 1.0 (- x0)))
(define-fun t37 () Real (+ 1.0 (- x1)))
(define-fun t39 () Real (+ t37 (- x2)))
(define-fun t46 () Real (* x0 (+ x1 x2)))
(define-fun t48 () Real (+ t46 (* t31 x1)))
(define-fun t51 () Real (+ (* x0 t39) (* t31 t37)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 t48) (>= x52 t51) (or (= x52 t48) (= x52 t51))))
(define-fun t57 () Real (+ t37 (- (* x0 x2))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 t46) (>= x61 (* x0 t39)) (or (= x61 t46) (= x61 (* x0 t39)))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 (* t31 x1)) (>= x62 (* t31 t37)) (or (= x62 (* t31 x1)) (= x62 (* t31 t37)))))
(define-fun t68 () Real (+ (+ (+ (+ (* (* 2.0 x0) x1) (* x0 x2)) (- x0)) (- x1)) 1.0))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= x52 0.0) (= x78 0.0) (= (* x78 x52) (+ x61 x62))))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (= t57 0.0) (= x79 0.0) (= (* x79 t57) t68)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x2) (<= x2 1.0))) ; domain
(define-fun step3 () Bool (and (<= x19 x1) (< x1 x25))) ; assume
(define-fun step4 () Bool (<= (+ x1 x2) 1.0)) ; assume
(define-fun step5 () Bool (<= 0.0 x0)) ; require
(define-fun step6 () Bool (<= 0.0 t31)) ; require
(define-fun step7 () Bool (= (+ x0 t31) 1.0)) ; require
(define-fun step8 () Bool (<= 0.0 (+ x1 x2))) ; require
(define-fun step9 () Bool (<= 0.0 t39)) ; require
(define-fun step10 () Bool (= (+ (+ x1 x2) t39) 1.0)) ; require
(define-fun step11 () Bool (<= 0.0 x1)) ; require
(define-fun step12 () Bool (<= 0.0 t37)) ; require
(define-fun step13 () Bool (= (+ x1 t37) 1.0)) ; require
(define-fun step14 () Bool (not (= x52 0.0))) ; division
(define-fun step15 () Bool (not (= t57 0.0))) ; division
(define-fun step16 () Bool (and (= x52 t57) (= (+ x61 x62) t68) (= (+ (+ x61 x62) (- x52)) (* x0 (+ (+ (* 2.0 x1) (* 2.0 x2)) (- 1.0)))) (= x78 x79))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d52 d61 d62 d78 d79 (not (and d19 d25)))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and d19 d25 d52 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and d19 d25 d52 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route guided
; closed directly by: z3
(define-fun p16.0 () Real (- x61 (* x0 x1) (* x0 x2)))
(define-fun p16.1 () Real (- (+ x1 x2) (/ 1.0 2.0)))
(define-fun p16.2 () Real (- (+ (* x0 x1) (* x0 x2) x61) x0))
(define-fun case16.3 ((o Real)) Bool (and (>= x0 o) (>= p16.1 o) (> p16.0 o) (= p16.2 o)))
(define-fun p16.4 () Real (- (+ (* x0 x1) (* x0 x2)) x61))
(define-fun p16.5 () Real (- (+ (* x0 x2) x1 x52) 1.0))
(define-fun p16.6 () Real (- (/ 1.0 2.0) (* x0 x2) x1))
(define-fun p16.7 () Real (- x52 (* x0 x2) x1))
(define-fun case16.8 ((o Real)) Bool (and (> p16.6 o) (> p16.5 o) (= p16.7 o)))
(define-fun p16.9 () Real (- 1.0 (* x0 x2) x1 x52))
(define-fun case16.10 ((o Real)) Bool (and (>= p16.5 o) (> p16.6 o) (>= (- 0.0 x52) o)))
(define-fun p16.11 () Real (- (+ (* x0 x2) x1) 1.0))
(define-fun case16.12 ((o Real)) Bool (and (> p16.6 o) (>= p16.11 o)))
(define-fun p16.13 () Real (- (+ x0 x1 x62) 1.0 (* x0 x1)))
(define-fun p16.14 () Real (- (+ (* x0 x1) x62) x1))
(define-fun case16.15 ((o Real)) Bool (and (>= x0 o) (>= p16.1 o) (> p16.6 o) (> p16.13 o) (= p16.14 o)))
(define-fun p16.16 () Real (- (+ 1.0 (* x0 x1)) x0 x1 x62))
(define-fun case16.17 ((o Real)) Bool (and (>= p16.5 o) (> p16.6 o) (= x52 o)))
(define-fun p16.18 () Real (- 1.0 (* x0 x2) x1))
(define-fun case16.19 ((o Real)) Bool (and (> p16.6 o) (= p16.18 o)))
(define-fun p16.20 () Real (- (+ 1.0 (* 2.0 x0 x1) (* x0 x2)) x0 x1 x61 x62))
(define-fun case16.21 ((o Real)) Bool (and (>= p16.0 o) (>= p16.13 o) (> p16.20 o)))
(define-fun p16.22 () Real (- (+ x0 x1 x61 x62) 1.0 (* 2.0 x0 x1) (* x0 x2)))
(define-fun case16.23 ((o Real)) Bool (and (= p16.0 o) (= p16.13 o) (> p16.22 o)))
(define-fun case16.24 ((o Real)) Bool (and (>= x0 o) (>= p16.1 o) (= p16.13 o) (> p16.22 o) (= p16.2 o)))
(define-fun p16.25 () Real (- (+ (* 2.0 x0 x1) (* 2.0 x0 x2) x52) x0 x61 x62))
(define-fun case16.26 ((o Real)) Bool (and (>= p16.0 o) (>= p16.13 o) (= p16.5 o) (> p16.25 o)))
(define-fun p16.27 () Real (- (+ x0 x61 x62) (* 2.0 x0 x1) (* 2.0 x0 x2) x52))
(define-fun case16.28 ((o Real)) Bool (and (>= p16.5 o) (= p16.0 o) (= p16.13 o) (> p16.27 o)))
(define-fun p16.29 () Real (- (+ x61 x62) (* x52 x79)))
(define-fun p16.30 () Real (- (* x52 x78) x61 x62))
(define-fun case16.31 ((o Real)) Bool (and (> x52 o) (= p16.30 o) (> (- x79 x78) o) (>= p16.29 o)))
(define-fun p16.32 () Real (- (+ (* x0 x52) (* x1 x52) x61 x62) (* 2.0 x0 x1 x52) (* x0 x2 x52) (* x0 x2 x61) (* x0 x2 x62) (* x1 x61) (* x1 x62) x52))
(define-fun p16.33 () Real (- (* x52 x79) x61 x62))
(define-fun p16.34 () Real (- (+ x0 x1 x79) 1.0 (* 2.0 x0 x1) (* x0 x2) (* x0 x2 x79) (* x1 x79)))
(define-fun case16.35 ((o Real)) Bool (and (> p16.18 o) (= p16.34 o) (> p16.33 o) (>= p16.32 o)))
(define-fun p16.36 () Real (- (+ (* 2.0 x0 x1 x52) (* x0 x2 x52) (* x0 x2 x61) (* x0 x2 x62) (* x1 x61) (* x1 x62) x52) (* x0 x52) (* x1 x52) x61 x62))
(define-fun case16.37 ((o Real)) Bool (and (= p16.5 o) (> x52 o) (> p16.36 o) (>= p16.22 o)))
(define-fun case16.38 ((o Real)) Bool (and (> x52 o) (= p16.30 o) (> (- x78 x79) o) (>= p16.33 o)))
(define-fun case16.39 ((o Real)) Bool (and (> p16.18 o) (= p16.34 o) (> p16.29 o) (>= p16.36 o)))
(define-fun case16.40 ((o Real)) Bool (and (>= p16.5 o) (>= p16.14 o) (>= x0 o) (>= (- 1.0 x0) o) (>= (+ x1 x2) o) (= p16.0 o) (= p16.13 o) (> p16.32 o)))
(push 1) (assert (and pinned (or (and (case16.3 zero) (times x0 p16.1)) (case16.8 zero) (case16.10 zero) (case16.12 zero) (and (case16.15 zero) (times x0 p16.1)) (case16.17 zero) (case16.19 zero) (case16.21 zero) (case16.23 zero) (and (case16.24 zero) (times x0 p16.1)) (case16.26 zero) (case16.28 zero) (and (case16.31 zero) (times x52 (- x79 x78))) (and (case16.35 zero) (times p16.18 p16.33) (vanishes p16.34 (- 0.0 x52))) (and (case16.37 zero) (times x52 p16.22) (vanishes p16.5 (- 0.0 x61 x62))) (and (case16.38 zero) (times x52 (- x78 x79))) (and (case16.39 zero) (times p16.18 p16.29) (vanishes p16.34 x52)) (and (case16.40 zero) (times p16.5 p16.14) (times p16.5 (- 1.0 x0)) (times p16.5 x0) (times (* p16.5 x0) (+ x1 x2)) (vanishes p16.0 (- (+ (* 2.0 x0 x2) (* 2.0 x1)) 2.0)) (vanishes p16.13 (- (+ (* x0 x2) x1) 1.0 x52)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d19 d25 d52 d61 d62 d78 d79 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16) (not (or (case16.3 0.0) (case16.8 0.0) (case16.10 0.0) (case16.12 0.0) (case16.15 0.0) (case16.17 0.0) (case16.19 0.0) (case16.21 0.0) (case16.23 0.0) (case16.24 0.0) (case16.26 0.0) (case16.28 0.0) (case16.31 0.0) (case16.35 0.0) (case16.37 0.0) (case16.38 0.0) (case16.39 0.0) (case16.40 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity_tables/second_column_of_direct_flows.smt2', sha256 61a7d36dc71b17ed
