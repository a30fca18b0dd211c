; qifproof-script version 3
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
(define-fun p14.0 () Real (- (+ (* x0 x1) x20 x44) 1.0))
(define-fun p14.1 () Real (- x44 (* x0 x1) x20))
(define-fun case14.2 ((o Real)) Bool (and (>= p14.1 o) (>= p14.0 o) (= x44 o)))
(define-fun p14.3 () Real (- (* x1 x13) (/ 1.0 2.0)))
(define-fun case14.4 ((o Real)) Bool (and (> p14.3 o) (= (* x1 x13) o)))
(define-fun p14.5 () Real (- (+ x0 x20 x52) 1.0 (* x0 x20)))
(define-fun p14.6 () Real (- x51 (* x0 x1) (* x0 x20)))
(define-fun p14.7 () Real (- (+ 1.0 x44) x13 x51 x52))
(define-fun case14.8 ((o Real)) Bool (and (>= (- x13 x0) o) (>= p14.6 o) (>= p14.5 o) (> p14.7 o) (= p14.1 o) (= x20 o)))
(define-fun p14.9 () Real (- (/ 1.0 2.0) x0))
(define-fun p14.10 () Real (- (+ x0 x13) 1.0))
(define-fun p14.11 () Real (- (+ x1 x20) 1.0))
(define-fun case14.12 ((o Real)) Bool (and (>= p14.6 o) (>= p14.5 o) (> p14.3 o) (> p14.7 o) (= p14.1 o) (= p14.11 o) (= p14.10 o)))
(define-fun case14.13 ((o Real)) Bool (and (>= p14.6 o) (>= p14.5 o) (> p14.3 o) (> p14.7 o) (= p14.0 o) (= x20 o) (= (- x13 x0) o)))
(define-fun p14.14 () Real (- (* 2.0 x0) 1.0))
(define-fun p14.15 () Real (- 1.0 (* 2.0 x0)))
(define-fun p14.16 () Real (- x0 (/ 1.0 2.0)))
(define-fun case14.17 ((o Real)) Bool (and (>= (- 1.0 x1) o) (> p14.3 o) (= p14.10 o) (= p14.14 o)))
(define-fun case14.18 ((o Real)) Bool (and (>= p14.10 o) (>= p14.6 o) (>= p14.5 o) (> p14.7 o) (= p14.0 o) (= p14.11 o)))
(define-fun p14.19 () Real (- (+ (* x0 x20) x52) x20))
(define-fun case14.20 ((o Real)) Bool (and (>= (- 1.0 x0) o) (= x20 o) (> p14.5 o) (= p14.19 o)))
(define-fun p14.21 () Real (- (+ 1.0 (* x0 x20)) x0 x20 x52))
(define-fun p14.22 () Real (- (+ x13 x51 x52) 1.0 x44))
(define-fun case14.23 ((o Real)) Bool (and (>= p14.1 o) (> p14.22 o) (= x20 o) (= p14.5 o) (= p14.6 o) (= (- x13 x0) o)))
(define-fun p14.24 () Real (- (+ (* x0 x1) (* x0 x20) x51) x0))
(define-fun case14.25 ((o Real)) Bool (and (>= p14.1 o) (>= (- 1.0 x0) o) (> p14.3 o) (> p14.22 o) (= x20 o) (= p14.5 o) (= p14.24 o) (= (- x13 x0) o)))
(define-fun case14.26 ((o Real)) Bool (and (>= x0 o) (= p14.11 o) (> p14.6 o) (= p14.24 o)))
(define-fun p14.27 () Real (- (+ (* x0 x1) (* x0 x20)) x51))
(define-fun case14.28 ((o Real)) Bool (and (>= p14.0 o) (>= x0 o) (> p14.3 o) (> p14.22 o) (= p14.11 o) (= p14.6 o) (= p14.10 o) (= p14.19 o)))
(define-fun case14.29 ((o Real)) Bool (and (>= p14.0 o) (> p14.22 o) (= p14.11 o) (= p14.6 o) (= p14.10 o) (= p14.5 o)))
(define-fun p14.30 () Real (- (+ 1.0 x60) x59))
(define-fun p14.31 () Real (- (* x44 x59) x51 x52))
(define-fun p14.32 () Real (- (+ (* x1 x13 x60) x13) 1.0))
(define-fun case14.33 ((o Real)) Bool (and (>= p14.1 o) (>= p14.0 o) (>= p14.6 o) (>= p14.5 o) (> p14.3 o) (= p14.31 o) (= p14.32 o) (> p14.30 o) (= x20 o) (= p14.1 o) (= (- x13 x0) o)))
(define-fun case14.34 ((o Real)) Bool (and (>= p14.1 o) (> p14.3 o) (= x20 o) (= p14.0 o) (= (- x13 x0) o)))
(define-fun case14.35 ((o Real)) Bool (and (>= p14.0 o) (> p14.3 o) (= p14.11 o) (= p14.10 o) (= p14.1 o)))
(define-fun case14.36 ((o Real)) Bool (and (>= p14.1 o) (>= p14.0 o) (>= p14.6 o) (>= p14.5 o) (> p14.3 o) (= p14.31 o) (= p14.32 o) (> p14.30 o) (= p14.11 o) (= p14.10 o) (= p14.0 o)))
(define-fun case14.37 ((o Real)) Bool (and (>= p14.1 o) (>= p14.0 o) (>= (- 1.0 x0) o) (> p14.3 o) (= p14.31 o) (= p14.32 o) (> (- x59 1.0 x60) o) (= x20 o) (= p14.5 o) (= p14.6 o) (= (- x13 x0) o)))
(define-fun case14.38 ((o Real)) Bool (and (>= p14.6 o) (>= (- 1.0 x0) o) (> p14.3 o) (= x20 o) (= p14.24 o) (= (- x13 x0) o)))
(define-fun case14.39 ((o Real)) Bool (and (>= p14.5 o) (>= x0 o) (> p14.3 o) (= p14.11 o) (= p14.10 o) (= p14.19 o)))
(define-fun case14.40 ((o Real)) Bool (and (>= p14.1 o) (>= p14.0 o) (>= x0 o) (>= x1 o) (>= (- 1.0 x1) o) (> p14.3 o) (= p14.31 o) (= p14.32 o) (> (- x59 1.0 x60) o) (= p14.11 o) (= p14.6 o) (= p14.10 o) (= p14.5 o)))
(push 1) (assert (and pinned (or (case14.2 zero) (case14.4 zero) (and (case14.8 zero) (vanishes x20 (- (* 2.0 x0) 2.0))) (and (case14.12 zero) (vanishes p14.10 (- 1.0 (* 2.0 x1))) (vanishes p14.11 (- (* 2.0 x0) 2.0))) (and (case14.13 zero) (vanishes (- x13 x0) (- 1.0 (* 2.0 x1))) (vanishes x20 (* 2.0 x0))) (and (case14.17 zero) (vanishes p14.14 x1) (vanishes p14.10 (- 0.0 (* 2.0 x1)))) (and (case14.18 zero) (vanishes p14.11 (* 2.0 x0))) (and (case14.20 zero) (vanishes x20 (- (* 2.0 x0) 2.0))) (and (case14.23 zero) (vanishes x20 (- 2.0 (* 2.0 x0)))) (and (case14.25 zero) (vanishes (- x13 x0) (- 0.0 1.0 (* 2.0 x1)))) (and (case14.26 zero) (vanishes p14.11 (* 2.0 x0))) (and (case14.28 zero) (vanishes p14.10 (- 0.0 1.0 (* 2.0 x1)))) (and (case14.29 zero) (vanishes p14.11 (- 0.0 (* 2.0 x0)))) (and (case14.33 zero) (times p14.0 p14.5) (times p14.1 p14.5) (times p14.0 p14.6) (times p14.1 p14.6) (times p14.0 p14.30) (times p14.1 p14.30) (times p14.3 p14.30) (times p14.0 p14.3) (times (* p14.0 p14.3) p14.30) (times p14.1 p14.3) (times (* p14.1 p14.3) p14.30) (vanishes p14.31 (* x1 x13)) (vanishes p14.32 (- 0.0 x44)) (vanishes (- x13 x0) (- (+ (* x0 x1) (* x1 x51) (* x1 x52)) (* x0 x1 x1))) (vanishes p14.1 (- (+ (* x0 x1) x13) x0 (* x1 x13) x51 x52)) (vanishes x20 (- (+ (* x0 x1) (* 2.0 x0 x44) x13) x0 (* x1 x13) x44 x51 x52))) (and (case14.34 zero) (vanishes (- x13 x0) (- 0.0 (* 2.0 x1)))) (and (case14.35 zero) (vanishes p14.10 (- 0.0 (* 2.0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case14.36 zero) (times p14.0 p14.5) (times p14.1 p14.5) (times p14.0 p14.6) (times p14.1 p14.6) (times p14.0 p14.30) (times p14.1 p14.30) (times p14.3 p14.30) (times p14.0 p14.3) (times (* p14.0 p14.3) p14.30) (times p14.1 p14.3) (times (* p14.1 p14.3) p14.30) (vanishes p14.31 (* x1 x13)) (vanishes p14.32 (- 0.0 x44)) (vanishes p14.10 (- (+ (* x0 x1 x1) x1 (* x1 x51) (* x1 x52)) (* x0 x1) (* x1 x1))) (vanishes p14.0 (- (+ x0 x1 x13) 1.0 (* x0 x1) (* x1 x13) x51 x52)) (vanishes p14.11 (- (+ 1.0 (* x0 x1) (* 2.0 x0 x44) (* x1 x13) x51 x52) x0 x1 x13 x44))) (and (case14.37 zero) (times p14.1 p14.3) (times p14.0 (- x59 1.0 x60)) (times p14.1 (- x59 1.0 x60)) (times p14.3 (- x59 1.0 x60)) (times p14.0 p14.3) (times (* p14.0 p14.3) (- x59 1.0 x60)) (times (* p14.1 p14.3) (- x59 1.0 x60)) (times p14.1 (- 1.0 x0)) (vanishes p14.31 (- 0.0 (* x1 x13))) (vanishes p14.32 x44) (vanishes (- x13 x0) (- (* x0 x1) x1 x44)) (vanishes p14.6 (- 0.0 (* x1 x13))) (vanishes p14.5 (- 0.0 (* x1 x13))) (vanishes x20 (- (+ 1.0 (* 2.0 x1 x13)) x0 (* 2.0 x0 x1 x13)))) (and (case14.38 zero) (vanishes (- x13 x0) (- 0.0 (* 2.0 x1))) (vanishes x20 (* 2.0 x0))) (and (case14.39 zero) (vanishes p14.10 (- 0.0 (* 2.0 x1))) (vanishes p14.11 (- (* 2.0 x0) 2.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case14.40 zero) (times p14.0 (- x59 1.0 x60)) (times p14.1 (- x59 1.0 x60)) (times p14.3 (- x59 1.0 x60)) (times p14.0 p14.3) (times (* p14.0 p14.3) (- x59 1.0 x60)) (times p14.1 p14.3) (times (* p14.1 p14.3) (- x59 1.0 x60)) (times p14.0 x1) (times p14.0 x0) (times (* p14.0 x0) (- 1.0 x1)) (vanishes p14.31 (- 0.0 (* x1 x13))) (vanishes p14.32 x44) (vanishes p14.10 (- (+ (* x0 x1 x1) (* x1 x44)) (* x0 x1) (* x1 x1) x44)) (vanishes p14.6 (- 0.0 (* x1 x13))) (vanishes p14.5 (- 0.0 (* x1 x13))) (vanishes p14.11 (- (+ (* x0 x1) (* x1 x13)) x0 (* 2.0 x0 x1 x13) x1))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d13 d20 d44 d49 d51 d52 d59 d60 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14) (not (or (case14.2 0.0) (case14.4 0.0) (case14.8 0.0) (case14.12 0.0) (case14.13 0.0) (case14.17 0.0) (case14.18 0.0) (case14.20 0.0) (case14.23 0.0) (case14.25 0.0) (case14.26 0.0) (case14.28 0.0) (case14.29 0.0) (case14.33 0.0) (case14.34 0.0) (case14.35 0.0) (case14.36 0.0) (case14.37 0.0) (case14.38 0.0) (case14.39 0.0) (case14.40 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity/large_gap_caps_are_attained.smt2', sha256 3229d72be4f2a620
