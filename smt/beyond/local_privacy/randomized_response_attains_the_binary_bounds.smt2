; qifproof-script version 3
; randomized_response_attains_the_binary_bounds: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; k
(define-fun t8 () Real (+ (+ x0 2.0) (- 1.0)))
(declare-const x12 Real)
(define-fun d12 () Bool (ite (= t8 0.0) (= x12 0.0) (= (* x12 t8) x0)))
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= t8 0.0) (= x14 0.0) (= (* x14 t8) 1.0)))
(define-fun t24 () Real (* (/ 1.0 2.0) x12))
(define-fun t25 () Real (* (/ 1.0 2.0) x14))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ t24 t25)) (>= x28 (+ t25 t24)) (or (= x28 (+ t24 t25)) (= x28 (+ t25 t24)))))
(define-fun t38 () Bool (<= x12 (* x0 x14)))
(define-fun t40 () Bool (<= x14 (* x0 x12)))
(define-fun t43 () Real (+ x12 (- x14)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (- t43)) (or (= x45 t43) (= x45 (- t43)))))
(define-fun t46 () Real (+ x0 (- 1.0)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x0 1.0) 0.0) (= x47 0.0) (= (* x47 (+ x0 1.0)) t46)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t24) (>= x49 t25) (or (= x49 t24) (= x49 t25))))
(define-fun x50 () Real x49)
(define-fun d50 () Bool (and (>= x50 t25) (>= x50 t24) (or (= x50 t25) (= x50 t24))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= x28 0.0) (= x52 0.0) (= (* x52 x28) (+ x49 x50))))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x0 1.0) 0.0) (= x54 0.0) (= (* x54 (+ x0 1.0)) (* 2.0 x0))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (<= x56 x12) (<= x56 x14) (or (= x56 x12) (= x56 x14))))
(define-fun x57 () Real x56)
(define-fun d57 () Bool (and (<= x57 x14) (<= x57 x12) (or (= x57 x14) (= x57 x12))))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= (+ 1.0 x0) 0.0) (= x59 0.0) (= (* x59 (+ 1.0 x0)) 2.0)))
(define-fun step0 () Bool (<= 1.0 x0)) ; domain
(define-fun step1 () Bool (not (= t8 0.0))) ; division
(define-fun step2 () Bool (<= 0.0 x12)) ; require
(define-fun step3 () Bool (<= 0.0 x14)) ; require
(define-fun step4 () Bool (= (+ x12 x14) 1.0)) ; require
(define-fun step5 () Bool (= (+ x14 x12) 1.0)) ; require
(define-fun step6 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step7 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step8 () Bool (not (= x28 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x0 1.0) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ 1.0 x0) 0.0))) ; division
(define-fun step11 () Bool (and (and t38 t40 t40 t38) (= x45 x47) (= x52 x54) (= x52 x54) (= (+ x56 x57) x59))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d12 d14 d28 d45 d47 d49 d52 d54 d56 d59 (not (and d50 d57)))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d12 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d12 d14 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d12 d14 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d12 d14 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d12 d14 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d12 d14 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d12 d14 d28 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d12 d14 d28 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d12 d14 d28 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route guided
; closed directly by: z3
(define-fun p11.0 () Real (- x28 (* (/ 1.0 2.0) x12) (* (/ 1.0 2.0) x14)))
(define-fun p11.1 () Real (- x12 (* x0 x14)))
(define-fun p11.2 () Real (- (+ (* x0 x12) x12) x0))
(define-fun case11.3 ((o Real)) Bool (and (= (- 1.0 x12 x14) o) (= p11.2 o) (> p11.1 o)))
(define-fun p11.4 () Real (- x14 (* x0 x12)))
(define-fun case11.5 ((o Real)) Bool (and (>= (- x0 1.0) o) (= (- 1.0 x12 x14) o) (= p11.2 o) (> p11.4 o)))
(define-fun p11.6 () Real (- (+ x14 x45) x12))
(define-fun p11.7 () Real (- (+ 1.0 (* x0 x47) x47) x0))
(define-fun case11.8 ((o Real)) Bool (and (>= p11.6 o) (>= (- x0 1.0) o) (= (- 1.0 x12 x14) o) (= p11.2 o) (= p11.7 o) (> (- x47 x45) o)))
(define-fun case11.9 ((o Real)) Bool (and (>= (- x0 1.0) o) (= (- 1.0 x12 x14) o) (= p11.2 o) (= p11.7 o) (> (- x45 x47) o) (= p11.6 o)))
(define-fun p11.10 () Real (- (+ x12 x45) x14))
(define-fun case11.11 ((o Real)) Bool (and (>= (- x0 1.0) o) (= (- 1.0 x12 x14) o) (= p11.2 o) (= p11.7 o) (> (- x45 x47) o) (= p11.10 o)))
(define-fun p11.12 () Real (- x49 (* (/ 1.0 2.0) x12)))
(define-fun p11.13 () Real (- (+ (* x0 x54) x54) (* 2.0 x0)))
(define-fun p11.14 () Real (- (* x28 x52) (* 2.0 x49)))
(define-fun case11.15 ((o Real)) Bool (and (>= p11.0 o) (>= p11.12 o) (>= (- x0 1.0) o) (= (- 1.0 x12 x14) o) (= p11.2 o) (= p11.13 o) (= p11.14 o) (> (- x54 x52) o) (= p11.0 o)))
(define-fun case11.16 ((o Real)) Bool (and (>= p11.0 o) (>= (- x0 1.0) o) (>= x12 o) (= (- 1.0 x12 x14) o) (= p11.2 o) (= p11.13 o) (= p11.14 o) (> (- x52 x54) o) (= p11.12 o)))
(define-fun p11.17 () Real (- x49 (* (/ 1.0 2.0) x14)))
(define-fun case11.18 ((o Real)) Bool (and (>= p11.12 o) (>= (- x0 1.0) o) (= (- 1.0 x12 x14) o) (= p11.2 o) (= p11.17 o) (> (- x0 1.0) o)))
(define-fun case11.19 ((o Real)) Bool (and (>= p11.0 o) (>= (- x0 1.0) o) (= (- 1.0 x12 x14) o) (= p11.2 o) (= p11.13 o) (= p11.14 o) (> (- x52 x54) o) (= p11.17 o) (= (- 1.0 x0) o)))
(define-fun p11.20 () Real (- x59 (* 2.0 x56)))
(define-fun p11.21 () Real (- (+ (* x0 x59) x59) 2.0))
(define-fun case11.22 ((o Real)) Bool (and (>= (- x0 1.0) o) (= p11.2 o) (= p11.21 o) (> p11.20 o) (= (- x12 x56) o)))
(define-fun p11.23 () Real (- (+ (* x0 x14) x14) 1.0))
(define-fun case11.24 ((o Real)) Bool (and (>= (- x0 1.0) o) (= p11.21 o) (= p11.23 o) (> p11.20 o) (= (- x14 x56) o)))
(define-fun p11.25 () Real (- (* 2.0 x56) x59))
(define-fun case11.26 ((o Real)) Bool (and (>= (- x14 x56) o) (>= (- x0 1.0) o) (= (- 1.0 x12 x14) o) (= p11.2 o) (= p11.21 o) (> p11.25 o)))
(push 1) (assert (and pinned (or (and (case11.3 zero) (vanishes (- 1.0 x12 x14) (- 0.0 x0))) (case11.5 zero) (and (case11.8 zero) (times p11.6 (- x0 1.0)) (times (- x0 1.0) (- x47 x45)) (vanishes (- 1.0 x12 x14) (+ 1.0 x0))) (and (case11.9 zero) (times (- x0 1.0) (- x45 x47)) (times (- x0 1.0) (- x0 1.0)) (times (* (- x0 1.0) (- x0 1.0)) (- x45 x47)) (vanishes p11.6 (- 0.0 1.0 (* 2.0 x0) (* x0 x0))) (vanishes p11.2 (- 0.0 2.0 (* 2.0 x0))) (vanishes (- 1.0 x12 x14) (- 0.0 1.0 (* 2.0 x0) (* x0 x0))) (vanishes p11.7 (+ 1.0 x0))) (and (case11.11 zero) (times (- x0 1.0) (- x45 x47)) (vanishes p11.10 (- 0.0 (/ 1.0 2.0) (* (/ 1.0 2.0) x0))) (vanishes (- 1.0 x12 x14) (+ (/ 1.0 2.0) (* (/ 1.0 2.0) x0)))) (and (case11.15 zero) (times p11.12 (- x0 1.0)) (times (- x0 1.0) (- x54 x52)) (times p11.0 (- x54 x52)) (times p11.0 (- x0 1.0)) (times (* p11.0 (- x0 1.0)) (- x54 x52)) (vanishes (- 1.0 x12 x14) (- (+ x0 (* (/ 1.0 2.0) x0 x52) (* (/ 1.0 2.0) x52)) (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 2.0) x54))) (vanishes p11.13 (- 0.0 x28)) (vanishes p11.14 (+ 1.0 x0)) (vanishes p11.0 (- 0.0 (* 2.0 x0)))) (and (case11.16 zero) (times (- x0 1.0) (- x52 x54)) (times p11.0 (- x52 x54)) (times p11.0 (- x0 1.0)) (times (* p11.0 (- x0 1.0)) (- x52 x54)) (times p11.0 x12) (times (* p11.0 (- x0 1.0)) x12) (vanishes p11.2 (- (+ x12 x14) 1.0 (* 2.0 x28))) (vanishes (- 1.0 x12 x14) (- (+ (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 2.0) x54)) x0 (* (/ 1.0 2.0) x0 x52) (* (/ 1.0 2.0) x52))) (vanishes p11.13 x28) (vanishes p11.14 (- 0.0 1.0 x0)) (vanishes p11.12 (- 0.0 2.0 (* 2.0 x0)))) (and (case11.18 zero) (times p11.12 (- x0 1.0)) (vanishes p11.17 (- 0.0 2.0 (* 2.0 x0))) (vanishes (- 1.0 x12 x14) (+ 1.0 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case11.19 zero) (times (- x0 1.0) (- x52 x54)) (times p11.0 (- x52 x54)) (times p11.0 (- x0 1.0)) (times (* p11.0 (- x0 1.0)) (- x52 x54)) (vanishes (- 1.0 x12 x14) (- (+ x0 (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 2.0) x54)) (* (/ 1.0 2.0) x0 x52) (* (/ 1.0 2.0) x52))) (vanishes p11.13 x28) (vanishes p11.14 (- 0.0 1.0 x0)) (vanishes p11.17 (- 0.0 2.0 (* 2.0 x0))) (vanishes (- 1.0 x0) (- 0.0 (* 2.0 x28)))) (and (case11.22 zero) (times (- x0 1.0) p11.20) (vanishes (- x12 x56) (- 0.0 1.0 x0))) (and (case11.24 zero) (times (- x0 1.0) p11.20) (times (- x0 1.0) (- x0 1.0)) (times (* (- x0 1.0) (- x0 1.0)) p11.20) (vanishes (- x14 x56) (- 0.0 2.0 (* 4.0 x0) (* 2.0 x0 x0))) (vanishes p11.23 (+ 2.0 (* 2.0 x0))) (vanishes p11.21 (- 0.0 1.0 x0))) (and (case11.26 zero) (times (- x14 x56) (- x0 1.0)) (times (- x0 1.0) p11.25) (vanishes (- 1.0 x12 x14) (+ 1.0 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d12 d14 d28 d45 d47 d49 d50 d52 d54 d56 d57 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11) (not (or (case11.3 0.0) (case11.5 0.0) (case11.8 0.0) (case11.9 0.0) (case11.11 0.0) (case11.15 0.0) (case11.16 0.0) (case11.18 0.0) (case11.19 0.0) (case11.22 0.0) (case11.24 0.0) (case11.26 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'local_privacy/randomized_response_attains_the_binary_bounds.smt2', sha256 036c45fb930b81a5
