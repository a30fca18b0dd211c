; qifproof-script version 3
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
(define-fun absurd16.0 ((x0 Real) (x1 Real) (x2 Real) (x52 Real)) Bool (and (or (= (- x52 (* x0 x2) x1) 0.0) (= (- (+ (* x0 x2) x1 x52) 1.0) 0.0)) (> (- (+ (* x0 x2) x1 x52) 1.0) 0.0) (> (- (/ 1.0 2.0) (* x0 x2) x1) 0.0)))
(define-fun p16.1 () Real (- (+ (* x0 x2) x1 x52) 1.0))
(define-fun p16.2 () Real (- (/ 1.0 2.0) (* x0 x2) x1))
(define-fun p16.3 () Real (- x52 (* x0 x2) x1))
(define-fun case16.4 ((o Real)) Bool (and (> p16.1 o) (> p16.2 o) (= p16.3 o)))
(define-fun p16.5 () Real (- (+ x0 x1 x62) 1.0 (* x0 x1)))
(define-fun p16.6 () Real (- (+ x1 x2) (/ 1.0 2.0)))
(define-fun p16.7 () Real (- (+ (* x0 x1) x62) x1))
(define-fun case16.8 ((o Real)) Bool (and (>= x0 o) (>= p16.6 o) (> p16.2 o) (> p16.5 o) (= p16.7 o)))
(define-fun p16.9 () Real (- (+ 1.0 (* x0 x1)) x0 x1 x62))
(define-fun case16.10 ((o Real)) Bool (and (>= p16.1 o) (> p16.2 o) (= x52 o)))
(define-fun p16.11 () Real (- 1.0 (* x0 x2) x1))
(define-fun case16.12 ((o Real)) Bool (and (> p16.2 o) (= p16.11 o)))
(define-fun case16.13 ((o Real)) Bool (and (>= p16.1 o) (> p16.2 o) (= p16.3 o)))
(define-fun p16.14 () Real (- 1.0 (* x0 x2) x1 x52))
(define-fun p16.15 () Real (- (* x52 x78) x61 x62))
(define-fun p16.16 () Real (- (+ x0 x1 x79) 1.0 (* 2.0 x0 x1) (* x0 x2) (* x0 x2 x79) (* x1 x79)))
(define-fun p16.17 () Real (- x61 (* x0 x1) (* x0 x2)))
(define-fun case16.18 ((o Real)) Bool (and (>= p16.1 o) (> p16.2 o) (= p16.5 o) (= p16.15 o) (= p16.16 o) (> (- x78 x79) o) (= p16.17 o) (= p16.14 o)))
(define-fun p16.19 () Real (- (+ (* x0 x1) (* x0 x2) x61) x0))
(define-fun case16.20 ((o Real)) Bool (and (>= p16.1 o) (>= x0 o) (>= p16.6 o) (> p16.2 o) (= p16.5 o) (= p16.15 o) (= p16.16 o) (= p16.1 o) (> (- x78 x79) o) (= p16.19 o)))
(define-fun p16.21 () Real (- (+ 1.0 (* 2.0 x0 x1) (* x0 x2)) x0 x1 x61 x62))
(define-fun case16.22 ((o Real)) Bool (and (>= p16.17 o) (>= p16.5 o) (> p16.21 o)))
(define-fun p16.23 () Real (- (+ x0 x1 x61 x62) 1.0 (* 2.0 x0 x1) (* x0 x2)))
(define-fun case16.24 ((o Real)) Bool (and (= p16.5 o) (> p16.23 o) (= p16.17 o)))
(define-fun case16.25 ((o Real)) Bool (and (>= x0 o) (>= p16.6 o) (= p16.5 o) (> p16.23 o) (= p16.19 o)))
(define-fun p16.26 () Real (- (+ (* 2.0 x0 x1) (* 2.0 x0 x2) x52) x0 x61 x62))
(define-fun case16.27 ((o Real)) Bool (and (>= p16.17 o) (>= p16.5 o) (= p16.1 o) (> p16.26 o)))
(define-fun p16.28 () Real (- (+ x0 x61 x62) (* 2.0 x0 x1) (* 2.0 x0 x2) x52))
(define-fun case16.29 ((o Real)) Bool (and (>= p16.1 o) (= p16.5 o) (> p16.28 o) (= p16.17 o)))
(define-fun case16.30 ((o Real)) Bool (and (>= p16.1 o) (>= x0 o) (>= p16.6 o) (= p16.5 o) (> p16.28 o) (= p16.19 o)))
(define-fun case16.31 ((o Real)) Bool (and (>= p16.1 o) (>= p16.17 o) (>= p16.5 o) (> p16.2 o) (= p16.15 o) (= p16.16 o) (= p16.1 o) (> (- x79 x78) o)))
(push 1) (assert (and pinned (or (case16.4 zero) (and (case16.8 zero) (times x0 p16.6)) (case16.10 zero) (case16.12 zero) (case16.13 zero) (and (case16.18 zero) (times p16.1 (- x78 x79)) (times p16.2 (- x78 x79)) (times p16.1 p16.2) (times (* p16.1 p16.2) (- x78 x79)) (times p16.2 p16.2) (times (* p16.2 p16.2) (- x78 x79)) (vanishes p16.15 (- (+ (* x0 x2) x1) 1.0)) (vanishes p16.16 x52) (vanishes p16.14 (- (+ x0 x1) 1.0 (* 2.0 x0 x1) (* x0 x2))) (vanishes p16.17 (- (+ (* x0 x2) x1) 1.0)) (vanishes p16.5 (- (+ (* x0 x2) x1) 1.0))) (and (case16.20 zero) (times p16.1 (- x78 x79)) (times p16.2 (- x78 x79)) (times p16.1 p16.2) (times (* p16.1 p16.2) (- x78 x79)) (times p16.2 p16.2) (times (* p16.2 p16.2) (- x78 x79)) (times x0 p16.6) (times p16.1 x0) (times (* p16.1 x0) p16.6) (times (* x0 p16.6) p16.2) (vanishes p16.15 (- (+ (* x0 x2) x1) 1.0)) (vanishes p16.16 x52) (vanishes p16.1 (- 1.0 (* x0 x2) x1)) (vanishes p16.19 (- (+ (* x0 x2) x1) 1.0)) (vanishes p16.5 (- (+ (* x0 x2) x1) 1.0))) (case16.22 zero) (case16.24 zero) (and (case16.25 zero) (times x0 p16.6)) (case16.27 zero) (case16.29 zero) (and (case16.30 zero) (times x0 p16.6))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case16.31 zero) (times p16.1 p16.5) (times p16.5 p16.2) (times p16.1 p16.17) (times p16.17 p16.2) (times p16.1 (- x79 x78)) (times p16.2 (- x79 x78)) (times p16.1 p16.2) (times (* p16.1 p16.2) (- x79 x78)) (times p16.2 p16.2) (times (* p16.2 p16.2) (- x79 x78)) (vanishes p16.15 (- 1.0 (* x0 x2) x1)) (vanishes p16.16 (- 0.0 x52)) (vanishes p16.1 (- 0.0 x61 x62))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd16.0 x0 x1 x2 x52) (not (case16.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d19 d25 d52 d61 d62 d78 d79 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16) (not (or (case16.8 0.0) (case16.10 0.0) (case16.12 0.0) (case16.13 0.0) (case16.18 0.0) (absurd16.0 x0 x1 x2 x52) (case16.20 0.0) (case16.22 0.0) (case16.24 0.0) (case16.25 0.0) (case16.27 0.0) (case16.29 0.0) (case16.30 0.0) (case16.31 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity_tables/second_column_of_direct_flows.smt2', sha256 18b2dfb12fb412bd
