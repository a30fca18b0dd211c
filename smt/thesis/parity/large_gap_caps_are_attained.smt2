; qifproof-script version 2
; large_gap_caps_are_attained: every answer is unsat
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
(define-fun t17 () Bool (<= (/ 1.0 2.0) x0))
(define-fun t19 () Real (+ 1.0 (- x1)))
(declare-const x20 Real)
(define-fun d20 () Bool (ite t17 (= x20 0.0) (= x20 t19)))
(define-fun t24 () Real (+ 1.0 (- x20)))
(define-fun t25 () Real (+ t24 (- x1)))
(define-fun t38 () Real (* x0 (+ x20 x1)))
(define-fun t40 () Real (+ t38 (* t12 x20)))
(define-fun t43 () Real (+ (* x0 t25) (* t12 t24)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t40) (>= x44 t43) (or (= x44 t40) (= x44 t43))))
(define-fun t47 () Real (+ (+ x20 x1) (- x20)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t47) (>= x49 (- t47)) (or (= x49 t47) (= x49 (- t47)))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 t38) (>= x51 (* x0 t25)) (or (= x51 t38) (= x51 (* x0 t25)))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 (* t12 x20)) (>= x52 (* t12 t24)) (or (= x52 (* t12 x20)) (= x52 (* t12 t24)))))
(define-fun t57 () Real (+ 1.0 (- x13)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= x44 0.0) (= x59 0.0) (= (* x59 x44) (+ x51 x52))))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= (* x1 x13) 0.0) (= x60 0.0) (= (* x60 (* x1 x13)) t57)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (< (/ 1.0 2.0) (* x1 x13))) ; assume
(define-fun step3 () Bool (<= 0.0 (+ x20 x1))) ; require
(define-fun step4 () Bool (<= 0.0 t25)) ; require
(define-fun step5 () Bool (= (+ (+ x20 x1) t25) 1.0)) ; require
(define-fun step6 () Bool (<= 0.0 x20)) ; require
(define-fun step7 () Bool (<= 0.0 t24)) ; require
(define-fun step8 () Bool (= (+ x20 t24) 1.0)) ; require
(define-fun step9 () Bool (not (= (* x1 x13) 0.0))) ; division
(define-fun step10 () Bool (<= 0.0 x0)) ; require
(define-fun step11 () Bool (<= 0.0 t12)) ; require
(define-fun step12 () Bool (= (+ x0 t12) 1.0)) ; require
(define-fun step13 () Bool (not (= x44 0.0))) ; division
(define-fun step14 () Bool (and (= x49 x1) (and (= (+ (+ x51 x52) (- x44)) t57) (= x59 (+ 1.0 x60))))) ; conclusion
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
(assert (and d13 d20 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d13 d20 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d13 d20 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d13 d20 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d13 d20 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d13 d20 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d13 d20 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d13 d20 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d13 d20 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d13 d20 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d13 d20 d44 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route guided
; closed directly by: z3
(define-fun p14.0 () Real (- (* x1 x13) (/ 1.0 2.0)))
(define-fun case14.1 ((o Real)) Bool (and (> p14.0 o) (= (- 0.0 x1) o)))
(define-fun p14.2 () Real (- (+ x0 x13) 1.0))
(define-fun p14.3 () Real (- (+ (* x0 x1) x20 x44) 1.0))
(define-fun p14.4 () Real (- x44 (* x0 x1) x20))
(define-fun case14.5 ((o Real)) Bool (and (>= p14.4 o) (>= p14.3 o) (>= (- 0.0 x44) o)))
(define-fun case14.6 ((o Real)) Bool (and (>= p14.4 o) (>= p14.3 o) (= x44 o)))
(define-fun case14.7 ((o Real)) Bool (and (> p14.0 o) (= (* x1 x13) o)))
(define-fun p14.8 () Real (- x0 (/ 1.0 2.0)))
(define-fun p14.9 () Real (- (+ x0 x20 x52) 1.0 (* x0 x20)))
(define-fun p14.10 () Real (- x51 (* x0 x1) (* x0 x20)))
(define-fun p14.11 () Real (- (+ 1.0 x44) x13 x51 x52))
(define-fun case14.12 ((o Real)) Bool (and (>= (- x13 x0) o) (>= p14.10 o) (>= p14.9 o) (> p14.11 o) (= x20 o) (= p14.4 o)))
(define-fun case14.13 ((o Real)) Bool (and (>= p14.4 o) (> p14.0 o) (= x20 o) (= (- x13 x0) o) (= p14.3 o)))
(define-fun p14.14 () Real (- (/ 1.0 2.0) x0))
(define-fun p14.15 () Real (- (+ x1 x20) 1.0))
(define-fun case14.16 ((o Real)) Bool (and (>= p14.3 o) (> p14.0 o) (= p14.15 o) (= p14.2 o) (= p14.4 o)))
(define-fun case14.17 ((o Real)) Bool (and (>= p14.2 o) (>= p14.10 o) (>= p14.9 o) (> p14.11 o) (= p14.15 o) (= p14.3 o)))
(define-fun p14.18 () Real (- (+ (* x0 x20) x52) x20))
(define-fun case14.19 ((o Real)) Bool (and (>= (- 1.0 x0) o) (= x20 o) (> p14.9 o) (= p14.18 o)))
(define-fun p14.20 () Real (- (+ 1.0 (* x0 x20)) x0 x20 x52))
(define-fun p14.21 () Real (- (+ x13 x51 x52) 1.0 x44))
(define-fun case14.22 ((o Real)) Bool (and (>= p14.4 o) (> p14.21 o) (= x20 o) (= (- x13 x0) o) (= p14.9 o) (= p14.10 o)))
(define-fun p14.23 () Real (- (+ (* x0 x1) (* x0 x20) x51) x0))
(define-fun case14.24 ((o Real)) Bool (and (>= p14.4 o) (>= (- 1.0 x0) o) (> p14.0 o) (> p14.21 o) (= x20 o) (= (- x13 x0) o) (= p14.9 o) (= p14.23 o)))
(define-fun case14.25 ((o Real)) Bool (and (>= x0 o) (= p14.15 o) (> p14.10 o) (= p14.23 o)))
(define-fun p14.26 () Real (- (+ (* x0 x1) (* x0 x20)) x51))
(define-fun case14.27 ((o Real)) Bool (and (>= p14.3 o) (>= x0 o) (> p14.0 o) (> p14.21 o) (= p14.15 o) (= p14.10 o) (= p14.2 o) (= p14.18 o)))
(define-fun case14.28 ((o Real)) Bool (and (>= p14.3 o) (> p14.21 o) (= p14.15 o) (= p14.10 o) (= p14.2 o) (= p14.9 o)))
(define-fun p14.29 () Real (- (+ x51 x52) x44 (* x44 x60)))
(define-fun p14.30 () Real (- (+ 1.0 x60) x59))
(define-fun p14.31 () Real (- (* x44 x59) x51 x52))
(define-fun case14.32 ((o Real)) Bool (and (> x44 o) (= p14.31 o) (> p14.30 o) (>= p14.29 o)))
(define-fun p14.33 () Real (- (+ (* x1 x13 x51) (* x1 x13 x52) (* x13 x44)) (* x1 x13 x44) x44))
(define-fun p14.34 () Real (- (+ x44 (* x44 x60)) x51 x52))
(define-fun p14.35 () Real (- (+ (* x1 x13 x60) x13) 1.0))
(define-fun case14.36 ((o Real)) Bool (and (> x1 o) (> x13 o) (= p14.35 o) (> p14.34 o) (>= p14.33 o)))
(define-fun p14.37 () Real (- (+ (* x0 x13) (* x13 x51) (* x13 x52)) x0 (* x0 x1 x13)))
(define-fun p14.38 () Real (- (+ (* x1 x13 x44) x44) (* x1 x13 x51) (* x1 x13 x52) (* x13 x44)))
(define-fun case14.39 ((o Real)) Bool (and (> x1 o) (> p14.38 o) (= x20 o) (= p14.4 o) (>= p14.37 o)))
(define-fun p14.40 () Real (- (+ x0 (* x0 x1 x13)) (* x0 x13) (* x13 x51) (* x13 x52)))
(define-fun case14.41 ((o Real)) Bool (and (>= (- x13 x0) o) (>= p14.10 o) (>= p14.9 o) (> x13 o) (= x20 o) (> p14.40 o)))
(define-fun p14.42 () Real (- (+ x0 (* x0 x1 x13) x13 (* x13 x51) (* x13 x52)) 1.0 (* x0 x13) (* x1 x13)))
(define-fun case14.43 ((o Real)) Bool (and (> x1 o) (> p14.38 o) (= p14.15 o) (= p14.3 o) (>= p14.42 o)))
(define-fun p14.44 () Real (- (+ 1.0 (* x0 x13) (* x1 x13)) x0 (* x0 x1 x13) x13 (* x13 x51) (* x13 x52)))
(define-fun case14.45 ((o Real)) Bool (and (>= p14.2 o) (>= p14.10 o) (>= p14.9 o) (> x13 o) (= p14.15 o) (> p14.44 o)))
(define-fun case14.46 ((o Real)) Bool (and (> x44 o) (= p14.31 o) (> (- x59 1.0 x60) o) (>= p14.34 o)))
(define-fun case14.47 ((o Real)) Bool (and (> x1 o) (> x13 o) (= p14.35 o) (> p14.29 o) (>= p14.38 o)))
(define-fun case14.48 ((o Real)) Bool (and (>= p14.4 o) (>= (- 1.0 x0) o) (> x1 o) (> x13 o) (> p14.33 o) (= x20 o) (= p14.9 o) (= (- x13 x0) o) (= p14.10 o)))
(define-fun case14.49 ((o Real)) Bool (and (>= p14.4 o) (>= (- 1.0 x0) o) (> p14.0 o) (> x1 o) (> x13 o) (> x44 o) (> p14.33 o) (= x20 o) (= p14.9 o) (= (- x13 x0) o) (= p14.23 o)))
(define-fun p14.50 () Real (- (* 2.0 x1) 1.0))
(define-fun case14.51 ((o Real)) Bool (and (>= p14.9 o) (> x13 o) (= p14.15 o) (= p14.2 o) (= p14.18 o) (> p14.50 o)))
(define-fun p14.52 () Real (- 1.0 (* 2.0 x1)))
(define-fun case14.53 ((o Real)) Bool (and (>= x0 o) (> p14.0 o) (> x1 o) (> x44 o) (= p14.2 o) (>= p14.52 o)))
(define-fun case14.54 ((o Real)) Bool (and (>= p14.3 o) (>= x0 o) (>= (- 1.0 x1) o) (> x1 o) (> p14.33 o) (= p14.15 o) (= p14.10 o) (= p14.2 o) (= p14.9 o)))
(push 1) (assert (and pinned (or (and (case14.1 zero) (vanishes (- 0.0 x1) (* 2.0 x13))) (case14.5 zero) (case14.6 zero) (case14.7 zero) (and (case14.12 zero) (vanishes x20 (- (* 2.0 x0) 2.0))) (and (case14.13 zero) (vanishes (- x13 x0) (- 0.0 (* 2.0 x1)))) (and (case14.16 zero) (vanishes p14.2 (- 0.0 (* 2.0 x1)))) (and (case14.17 zero) (vanishes p14.15 (* 2.0 x0))) (and (case14.19 zero) (vanishes x20 (- (* 2.0 x0) 2.0))) (and (case14.22 zero) (vanishes x20 (- 2.0 (* 2.0 x0)))) (and (case14.24 zero) (vanishes (- x13 x0) (- 0.0 1.0 (* 2.0 x1)))) (and (case14.25 zero) (vanishes p14.15 (* 2.0 x0))) (and (case14.27 zero) (vanishes p14.2 (- 0.0 1.0 (* 2.0 x1)))) (and (case14.28 zero) (vanishes p14.15 (- 0.0 (* 2.0 x0)))) (and (case14.32 zero) (times x44 p14.30)) (and (case14.36 zero) (times x1 x13) (times (* x1 x13) p14.34) (vanishes p14.35 (- 0.0 x44))) (and (case14.39 zero) (times x1 p14.37) (vanishes p14.4 (- x13 1.0 (* x1 x13))) (vanishes x20 (- x13 1.0 (* x1 x13)))) (and (case14.41 zero) (times p14.9 x13) (times p14.10 x13) (vanishes x20 (- (* 2.0 x0 x13) x13))) (and (case14.43 zero) (times x1 p14.42) (vanishes p14.3 (- x13 1.0 (* x1 x13))) (vanishes p14.15 (- (+ 1.0 (* x1 x13)) x13))) (and (case14.45 zero) (times p14.9 x13) (times p14.10 x13) (vanishes p14.15 (- (* 2.0 x0 x13) x13)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case14.46 zero) (times x44 (- x59 1.0 x60))) (and (case14.47 zero) (times x1 x13) (times (* x1 x13) p14.29) (vanishes p14.35 x44)) (and (case14.48 zero) (times p14.4 (- 1.0 x0)) (times p14.4 x1) (times (* p14.4 x1) x13) (vanishes (- x13 x0) (- (* x0 x1) x1 x44)) (vanishes p14.10 (- 0.0 (* x1 x13))) (vanishes p14.9 (- 0.0 (* x1 x13))) (vanishes x20 (- (+ 1.0 (* 2.0 x1 x13)) x0 (* 2.0 x0 x1 x13)))) (and (case14.49 zero) (times p14.0 x44) (times (- 1.0 x0) x44) (times p14.0 x1) (times (* p14.0 x1) x13) (vanishes (- x13 x0) (- 0.0 x1 (* 2.0 x1 x1 x13) (* 2.0 x44))) (vanishes p14.23 (- 0.0 (* 2.0 x1 x13))) (vanishes p14.9 (- 0.0 (* 2.0 x1 x13))) (vanishes x20 (+ 1.0 (* 2.0 x1 x13)))) (and (case14.51 zero) (times x13 p14.50) (vanishes p14.2 (- 1.0 (* 2.0 x1))) (vanishes p14.15 (- (* 2.0 x0) 2.0))) (and (case14.53 zero) (times x44 x44) (times (* x44 x44) p14.52) (times p14.0 x44) (times (* p14.0 x44) x44) (times x0 x1) (times (* x0 x1) x44) (times (* x0 x1 x44) x44) (vanishes p14.2 (- 0.0 (* 2.0 x1 x44 x44)))) (and (case14.54 zero) (times p14.3 x1) (times p14.3 x0) (times (* p14.3 x0) (- 1.0 x1)) (vanishes p14.2 (- (+ (* x0 x1 x1) (* x1 x44)) (* x0 x1) (* x1 x1) x44)) (vanishes p14.10 (- 0.0 (* x1 x13))) (vanishes p14.9 (- 0.0 (* x1 x13))) (vanishes p14.15 (- (+ (* x0 x1) (* x1 x13)) x0 (* 2.0 x0 x1 x13) x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d13 d20 d44 d49 d51 d52 d59 d60 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14) (not (or (case14.1 0.0) (case14.5 0.0) (case14.6 0.0) (case14.7 0.0) (case14.12 0.0) (case14.13 0.0) (case14.16 0.0) (case14.17 0.0) (case14.19 0.0) (case14.22 0.0) (case14.24 0.0) (case14.25 0.0) (case14.27 0.0) (case14.28 0.0) (case14.32 0.0) (case14.36 0.0) (case14.39 0.0) (case14.41 0.0) (case14.43 0.0) (case14.45 0.0) (case14.46 0.0) (case14.47 0.0) (case14.48 0.0) (case14.49 0.0) (case14.51 0.0) (case14.53 0.0) (case14.54 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity/large_gap_caps_are_attained.smt2', sha256 1593f195ebe82e18
