; qifproof-script version 3
; parity_bound_is_attained_for_small_gaps: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; gamma
(define-fun t12 () Real (+ 1.0 (- x0)))
(declare-const x13 Real)
(define-fun d13 () Bool (and (>= x13 x0) (>= x13 t12) (or (= x13 x0) (= x13 t12))))
(define-fun t16 () Bool (<= (* x1 x13) (/ 1.0 2.0)))
(define-fun t22 () Real (+ (/ 1.0 2.0) (- (* x0 x1))))
(declare-const x23 Real)
(define-fun d23 () Bool (ite t16 (= x23 t22) (= x23 0.0)))
(define-fun t27 () Real (+ 1.0 (- x23)))
(define-fun t29 () Real (+ t27 (- x1)))
(define-fun t40 () Real (* x0 (+ x23 x1)))
(define-fun t42 () Real (+ t40 (* t12 x23)))
(define-fun t45 () Real (+ (* x0 t29) (* t12 t27)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t42) (>= x46 t45) (or (= x46 t42) (= x46 t45))))
(define-fun t49 () Real (+ (+ x23 x1) (- x23)))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 t49) (>= x51 (- t49)) (or (= x51 t49) (= x51 (- t49)))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t40) (>= x53 (* x0 t29)) (or (= x53 t40) (= x53 (* x0 t29)))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 (* t12 x23)) (>= x54 (* t12 t27)) (or (= x54 (* t12 x23)) (= x54 (* t12 t27)))))
(define-fun t61 () Real (* (* (* 2.0 x1) x0) t12))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= x46 0.0) (= x63 0.0) (= (* x63 x46) (+ x53 x54))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (or t16 (= x0 0.0) (= x0 1.0))) ; assume
(define-fun step3 () Bool (<= 0.0 (+ x23 x1))) ; require
(define-fun step4 () Bool (<= 0.0 t29)) ; require
(define-fun step5 () Bool (= (+ (+ x23 x1) t29) 1.0)) ; require
(define-fun step6 () Bool (<= 0.0 x23)) ; require
(define-fun step7 () Bool (<= 0.0 t27)) ; require
(define-fun step8 () Bool (= (+ x23 t27) 1.0)) ; require
(define-fun step9 () Bool (<= 0.0 x0)) ; require
(define-fun step10 () Bool (<= 0.0 t12)) ; require
(define-fun step11 () Bool (= (+ x0 t12) 1.0)) ; require
(define-fun step12 () Bool (not (= x46 0.0))) ; division
(define-fun step13 () Bool (and (= x51 x1) (and (= (+ (+ x53 x54) (- x46)) t61) (= x63 (+ 1.0 (* 2.0 t61)))))) ; conclusion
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

; step 3, route direct
(assert (and d13 d23 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d13 d23 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d13 d23 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d13 d23 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d13 d23 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d13 d23 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d13 d23 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d13 d23 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d13 d23 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d13 d23 d46 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route guided
; closed directly by: z3
(define-fun p13.0 () Real (- (+ (* x0 x1) x23 x46) 1.0))
(define-fun p13.1 () Real (- x46 (* x0 x1) x23))
(define-fun case13.2 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (>= (- 0.0 x46) o)))
(define-fun case13.3 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (= x46 o)))
(define-fun p13.4 () Real (- (+ x0 x23 x54) 1.0 (* x0 x23)))
(define-fun p13.5 () Real (- x53 (* x0 x1) (* x0 x23)))
(define-fun p13.6 () Real (- (+ (* 2.0 x0 x1) x46) (* 2.0 x0 x0 x1) x53 x54))
(define-fun p13.7 () Real (- (+ (* x0 x1) x23) (/ 1.0 2.0)))
(define-fun case13.8 ((o Real)) Bool (and (>= p13.5 o) (>= p13.4 o) (> p13.6 o) (= p13.1 o) (= p13.7 o)))
(define-fun p13.9 () Real (- (/ 1.0 2.0) (* x1 x13)))
(define-fun p13.10 () Real (- (* x1 x13) (/ 1.0 2.0)))
(define-fun case13.11 ((o Real)) Bool (and (>= p13.5 o) (>= p13.4 o) (> p13.6 o) (= p13.1 o) (= x23 o) (= (- 0.0 x0) o)))
(define-fun p13.12 () Real (- (+ (* x0 x23) x54) x23))
(define-fun case13.13 ((o Real)) Bool (and (>= p13.5 o) (>= p13.12 o) (> p13.6 o) (= p13.1 o) (= (- 1.0 x0) o)))
(define-fun case13.14 ((o Real)) Bool (and (>= p13.5 o) (>= p13.4 o) (> p13.6 o) (= p13.0 o) (= p13.7 o)))
(define-fun case13.15 ((o Real)) Bool (and (>= p13.5 o) (>= p13.4 o) (> p13.6 o) (= p13.0 o) (= x23 o) (= (- 0.0 x0) o)))
(define-fun p13.16 () Real (- (+ (* x0 x1) (* x0 x23) x53) x0))
(define-fun case13.17 ((o Real)) Bool (and (>= p13.16 o) (>= p13.12 o) (> p13.6 o) (= p13.0 o) (= x23 o) (= (- 1.0 x0) o)))
(define-fun case13.18 ((o Real)) Bool (and (>= x0 o) (>= (- 1.0 x0) o) (>= x1 o) (= p13.7 o) (> p13.4 o) (= p13.12 o)))
(define-fun p13.19 () Real (- (+ 1.0 (* x0 x23)) x0 x23 x54))
(define-fun p13.20 () Real (- (+ (* 2.0 x0 x0 x1) x53 x54) (* 2.0 x0 x1) x46))
(define-fun case13.21 ((o Real)) Bool (and (>= p13.1 o) (> p13.20 o) (= p13.7 o) (= p13.4 o) (= p13.5 o)))
(define-fun case13.22 ((o Real)) Bool (and (>= p13.1 o) (>= p13.12 o) (> p13.20 o) (= p13.7 o) (= p13.4 o) (= p13.16 o)))
(define-fun case13.23 ((o Real)) Bool (and (= x23 o) (= (- 0.0 x0) o) (> p13.4 o) (= p13.12 o)))
(define-fun case13.24 ((o Real)) Bool (and (> x46 o) (= x23 o) (= (- 0.0 x0) o) (= p13.1 o)))
(define-fun case13.25 ((o Real)) Bool (and (> p13.20 o) (= x23 o) (= (- 0.0 x0) o) (= p13.4 o) (= p13.0 o) (= p13.5 o)))
(define-fun case13.26 ((o Real)) Bool (and (> p13.20 o) (= (- 0.0 x0) o) (= p13.4 o) (= p13.0 o) (= p13.16 o)))
(define-fun case13.27 ((o Real)) Bool (and (= x23 o) (= (- 1.0 x0) o) (> p13.12 o) (= p13.4 o)))
(define-fun p13.28 () Real (- x23 (* x0 x23) x54))
(define-fun case13.29 ((o Real)) Bool (and (>= p13.1 o) (> p13.20 o) (= (- 1.0 x0) o) (= p13.12 o) (= p13.5 o)))
(define-fun case13.30 ((o Real)) Bool (and (>= p13.0 o) (> p13.20 o) (= x23 o) (= (- 1.0 x0) o) (= p13.12 o) (= p13.16 o)))
(define-fun p13.31 () Real (- (+ 1.0 (* 4.0 x0 x1)) (* 4.0 x0 x0 x1) x63))
(define-fun p13.32 () Real (- (* x46 x63) x53 x54))
(define-fun case13.33 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (>= p13.5 o) (>= p13.4 o) (= p13.32 o) (> p13.31 o) (= p13.7 o) (= p13.1 o)))
(define-fun case13.34 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (>= p13.5 o) (>= p13.4 o) (= p13.32 o) (> p13.31 o) (= p13.7 o) (= p13.0 o)))
(define-fun case13.35 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (= x23 o) (= (- 0.0 x0) o) (= p13.1 o)))
(define-fun case13.36 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (>= p13.5 o) (>= p13.4 o) (= p13.32 o) (> p13.31 o) (= x23 o) (= (- 0.0 x0) o) (= p13.0 o)))
(define-fun case13.37 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (>= p13.16 o) (>= p13.12 o) (= p13.32 o) (> p13.31 o) (= x23 o) (= (- 1.0 x0) o) (= p13.0 o)))
(define-fun p13.38 () Real (- (+ (* x0 x1) x23) x46))
(define-fun case13.39 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (>= p13.5 o) (>= p13.12 o) (= p13.32 o) (> p13.31 o) (= (- 1.0 x0) o) (= p13.1 o)))
(define-fun p13.40 () Real (- (+ (* 4.0 x0 x0 x1) x63) 1.0 (* 4.0 x0 x1)))
(define-fun case13.41 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (>= p13.16 o) (= p13.32 o) (> p13.40 o) (= p13.7 o) (= p13.4 o) (= p13.5 o)))
(define-fun p13.42 () Real (- (* x0 x1) (* x0 x0 x1)))
(define-fun case13.43 ((o Real)) Bool (and (>= p13.5 o) (= p13.7 o) (= p13.16 o) (> p13.42 o)))
(define-fun p13.44 () Real (- (* x0 x0 x1) (* x0 x1)))
(define-fun case13.45 ((o Real)) Bool (and (>= p13.12 o) (= p13.7 o) (= p13.4 o) (> p13.44 o)))
(define-fun case13.46 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (= p13.32 o) (> p13.40 o) (= p13.7 o) (= p13.4 o) (= p13.16 o) (= p13.42 o)))
(define-fun case13.47 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (= p13.32 o) (> p13.40 o) (= x23 o) (= (- 0.0 x0) o) (= p13.4 o) (= p13.0 o) (= p13.5 o)))
(define-fun case13.48 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (= p13.32 o) (> p13.40 o) (= (- 0.0 x0) o) (= p13.4 o) (= p13.0 o) (= p13.16 o)))
(define-fun case13.49 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (= p13.32 o) (> p13.40 o) (= (- 1.0 x0) o) (= p13.12 o) (= p13.5 o)))
(define-fun case13.50 ((o Real)) Bool (and (>= p13.1 o) (>= p13.0 o) (= p13.32 o) (> p13.40 o) (= x23 o) (= (- 1.0 x0) o) (= p13.12 o) (= p13.16 o)))
(push 1) (assert (and pinned (or (case13.2 zero) (case13.3 zero) (and (case13.8 zero) (vanishes p13.7 (- (* 4.0 x0) 4.0))) (and (case13.11 zero) (vanishes (- 0.0 x0) (- (+ 1.0 (* 2.0 x1)) (* 2.0 x0 x1))) (vanishes x23 (- (* 2.0 x0) 2.0))) (and (case13.13 zero) (vanishes (- 1.0 x0) (- 0.0 (* 2.0 x0 x1)))) (and (case13.14 zero) (vanishes p13.7 (* 4.0 x0))) (and (case13.15 zero) (vanishes (- 0.0 x0) (- 1.0 (* 2.0 x0 x1))) (vanishes x23 (* 2.0 x0))) (and (case13.17 zero) (vanishes (- 1.0 x0) (- 0.0 1.0 (* 2.0 x0 x1))) (vanishes x23 (- 2.0 (* 2.0 x0)))) (and (case13.18 zero) (times x0 (- 1.0 x0)) (times (* x0 (- 1.0 x0)) x1) (vanishes p13.7 (- x0 1.0))) (and (case13.21 zero) (vanishes p13.7 (- 4.0 (* 4.0 x0)))) (and (case13.22 zero) (vanishes p13.7 (- 8.0 (* 4.0 x0)))) (and (case13.23 zero) (vanishes x23 (- (* 2.0 x0) 2.0))) (and (case13.24 zero) (vanishes (- 0.0 x0) x1)) (and (case13.25 zero) (vanishes (- 0.0 x0) (- (* 2.0 x0 x1) 1.0)) (vanishes x23 (- 0.0 (* 2.0 x0)))) (and (case13.26 zero) (vanishes (- 0.0 x0) (- (* 2.0 x0 x1) (* 2.0 x1)))) (and (case13.27 zero) (vanishes x23 (- 2.0 (* 2.0 x0)))) (and (case13.29 zero) (vanishes (- 1.0 x0) (* 2.0 x0 x1))) (and (case13.30 zero) (vanishes (- 1.0 x0) (+ 1.0 (* 2.0 x0 x1))) (vanishes x23 (- (* 2.0 x0) 2.0))) (and (case13.33 zero) (times p13.0 p13.31) (times p13.1 p13.31) (vanishes p13.1 (- (* 8.0 x0 x0 x1) 2.0 (* 8.0 x0 x1))) (vanishes p13.7 (- (+ (* 4.0 x0) (* 8.0 x0 x0 x1)) 4.0 (* 8.0 x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case13.34 zero) (times p13.0 p13.31) (times p13.1 p13.31) (vanishes p13.0 (- (* 8.0 x0 x0 x1) 2.0 (* 8.0 x0 x1))) (vanishes p13.7 (- (+ (* 4.0 x0) (* 8.0 x0 x1)) (* 8.0 x0 x0 x1)))) (and (case13.35 zero) (vanishes (- 0.0 x0) x1)) (and (case13.36 zero) (times p13.0 p13.31) (times p13.1 p13.31) (vanishes (- 0.0 x0) (- (+ 1.0 (* 4.0 x1 x46)) (* 4.0 x0 x1 x46) (* 2.0 x1))) (vanishes x23 (* 2.0 x0))) (and (case13.37 zero) (times p13.0 p13.31) (times p13.1 p13.31) (vanishes (- 1.0 x0) (- 0.0 1.0 (* 4.0 x0 x1 x46))) (vanishes x23 (- 2.0 (* 2.0 x0)))) (and (case13.39 zero) (times p13.0 p13.31) (times p13.1 p13.31) (vanishes (- 1.0 x0) (- 0.0 (* 4.0 x0 x1 x46)))) (and (case13.41 zero) (times p13.1 p13.16) (times p13.0 p13.40) (times p13.1 p13.40) (vanishes p13.5 (- 0.0 (* 4.0 x46))) (vanishes p13.7 (- (+ 4.0 (* 4.0 x0 x1) (* 4.0 x0 x23) (* 4.0 x53)) (* 4.0 x0) (* 8.0 x0 x46)))) (and (case13.43 zero) (vanishes p13.7 x0)) (and (case13.45 zero) (vanishes p13.7 (- 1.0 x0))) (and (case13.46 zero) (times p13.0 p13.40) (times p13.1 p13.40) (vanishes p13.42 (* 8.0 x46))) (and (case13.47 zero) (times p13.0 p13.40) (times p13.1 p13.40) (vanishes (- 0.0 x0) (- (+ (* 4.0 x0 x1 x46) (* 2.0 x1)) 1.0 (* 4.0 x1 x46))) (vanishes x23 (- 0.0 (* 2.0 x0)))) (and (case13.48 zero) (times p13.0 p13.40) (times p13.1 p13.40) (vanishes (- 0.0 x0) (- (* 4.0 x0 x1 x46) (* 4.0 x1 x46)))) (and (case13.49 zero) (times p13.0 p13.40) (times p13.1 p13.40) (vanishes (- 1.0 x0) (* 4.0 x0 x1 x46)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case13.50 zero) (times p13.0 p13.40) (times p13.1 p13.40) (vanishes (- 1.0 x0) (+ 1.0 (* 4.0 x0 x1 x46))) (vanishes x23 (- (* 2.0 x0) 2.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d13 d23 d46 d51 d53 d54 d63 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13) (not (or (case13.2 0.0) (case13.3 0.0) (case13.8 0.0) (case13.11 0.0) (case13.13 0.0) (case13.14 0.0) (case13.15 0.0) (case13.17 0.0) (case13.18 0.0) (case13.21 0.0) (case13.22 0.0) (case13.23 0.0) (case13.24 0.0) (case13.25 0.0) (case13.26 0.0) (case13.27 0.0) (case13.29 0.0) (case13.30 0.0) (case13.33 0.0) (case13.34 0.0) (case13.35 0.0) (case13.36 0.0) (case13.37 0.0) (case13.39 0.0) (case13.41 0.0) (case13.43 0.0) (case13.45 0.0) (case13.46 0.0) (case13.47 0.0) (case13.48 0.0) (case13.49 0.0) (case13.50 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity/parity_bound_is_attained_for_small_gaps.smt2', sha256 e44f167cb54abcd9
