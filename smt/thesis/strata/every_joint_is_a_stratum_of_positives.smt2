; qifproof-script version 3
; every_joint_is_a_stratum_of_positives: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; stratum[0,0]
(declare-const x1 Real) ; stratum[0,1]
(declare-const x2 Real) ; stratum[1,0]
(declare-const x3 Real) ; stratum[1,1]
(define-fun x20 () Real (* (/ 1.0 2.0) x0))
(define-fun d20 () Bool (ite (= 2.0 0.0) (= x20 0.0) (= (* x20 2.0) x0)))
(define-fun x22 () Real (* (/ 1.0 2.0) x1))
(define-fun d22 () Bool (ite (= 2.0 0.0) (= x22 0.0) (= (* x22 2.0) x1)))
(define-fun x24 () Real (* (/ 1.0 2.0) x2))
(define-fun d24 () Bool (ite (= 2.0 0.0) (= x24 0.0) (= (* x24 2.0) x2)))
(define-fun x26 () Real (* (/ 1.0 2.0) x3))
(define-fun d26 () Bool (ite (= 2.0 0.0) (= x26 0.0) (= (* x26 2.0) x3)))
(define-fun t32 () Real (+ (+ x20 x22) (+ x24 x26)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= t32 0.0) (= x45 0.0) (= (* x45 t32) x20)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= t32 0.0) (= x47 0.0) (= (* x47 t32) x22)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t32 0.0) (= x49 0.0) (= (* x49 t32) x24)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= t32 0.0) (= x51 0.0) (= (* x51 t32) x26)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x20 x22) 0.0) (= x54 0.0) (= (* x54 (+ x20 x22)) x20)))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= (+ x24 x26) 0.0) (= x55 0.0) (= (* x55 (+ x24 x26)) x24)))
(define-fun t58 () Real (+ x54 (- x55)))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 t58) (>= x60 (- t58)) (or (= x60 t58) (= x60 (- t58)))))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= (+ x0 x1) 0.0) (= x61 0.0) (= (* x61 (+ x0 x1)) x0)))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= (+ x2 x3) 0.0) (= x62 0.0) (= (* x62 (+ x2 x3)) x2)))
(define-fun t64 () Real (+ x61 (- x62)))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 t64) (>= x66 (- t64)) (or (= x66 t64) (= x66 (- t64)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step3 () Bool (<= 0.0 x20)) ; require
(define-fun step4 () Bool (<= 0.0 x22)) ; require
(define-fun step5 () Bool (<= 0.0 x24)) ; require
(define-fun step6 () Bool (<= 0.0 x26)) ; require
(define-fun step7 () Bool (= (+ x20 x22 x24 x26 x20 x22 x24 x26) 1.0)) ; require
(define-fun step8 () Bool (not (= t32 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x20 x22) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ x24 x26) 0.0))) ; division
(define-fun step11 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step12 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step13 () Bool (and (and (= x45 x0) (= x47 x1) (= x49 x2) (= x51 x3)) (= x60 x66))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d45 d47 d49 d51 d54 d55 d60 d61 d62 d66 (not (and d20 d22 d24 d26)))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d20 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d20 d22 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d20 d22 d24 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d20 d22 d24 d26 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d20 d22 d24 d26 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d20 d22 d24 d26 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d20 d22 d24 d26 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d20 d22 d24 d26 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d20 d22 d24 d26 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d20 d22 d24 d26 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route guided
; closed directly by: z3
(define-fun absurd13.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x45 Real)) Bool (and (or (= (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x2) (* (/ 1.0 2.0) x3)) 0.0) (= (- (+ (* (/ 1.0 2.0) x0 x45) (* (/ 1.0 2.0) x1 x45) (* (/ 1.0 2.0) x2 x45) (* (/ 1.0 2.0) x3 x45)) (* (/ 1.0 2.0) x0)) 0.0)) (= (- 1.0 x0 x1 x2 x3) 0.0) (> (- x0 x45) 0.0)))
(define-fun p13.1 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p13.2 () Real (- (+ (* (/ 1.0 2.0) x0 x45) (* (/ 1.0 2.0) x1 x45) (* (/ 1.0 2.0) x2 x45) (* (/ 1.0 2.0) x3 x45)) (* (/ 1.0 2.0) x0)))
(define-fun case13.3 ((o Real)) Bool (and (= p13.1 o) (> (- x0 x45) o) (= p13.2 o)))
(define-fun absurd13.4 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x45 Real)) Bool (and (or (= (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x2) (* (/ 1.0 2.0) x3)) 0.0) (= (- (+ (* (/ 1.0 2.0) x0 x45) (* (/ 1.0 2.0) x1 x45) (* (/ 1.0 2.0) x2 x45) (* (/ 1.0 2.0) x3 x45)) (* (/ 1.0 2.0) x0)) 0.0)) (= (- 1.0 x0 x1 x2 x3) 0.0) (> (- x45 x0) 0.0)))
(define-fun case13.5 ((o Real)) Bool (and (= p13.1 o) (> (- x45 x0) o) (= p13.2 o)))
(define-fun absurd13.6 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x47 Real)) Bool (and (or (= (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x2) (* (/ 1.0 2.0) x3)) 0.0) (= (- (+ (* (/ 1.0 2.0) x0 x47) (* (/ 1.0 2.0) x1 x47) (* (/ 1.0 2.0) x2 x47) (* (/ 1.0 2.0) x3 x47)) (* (/ 1.0 2.0) x1)) 0.0)) (= (- 1.0 x0 x1 x2 x3) 0.0) (> (- x1 x47) 0.0)))
(define-fun p13.7 () Real (- (+ (* (/ 1.0 2.0) x0 x47) (* (/ 1.0 2.0) x1 x47) (* (/ 1.0 2.0) x2 x47) (* (/ 1.0 2.0) x3 x47)) (* (/ 1.0 2.0) x1)))
(define-fun case13.8 ((o Real)) Bool (and (= p13.1 o) (> (- x1 x47) o) (= p13.7 o)))
(define-fun absurd13.9 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x47 Real)) Bool (and (or (= (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x2) (* (/ 1.0 2.0) x3)) 0.0) (= (- (+ (* (/ 1.0 2.0) x0 x47) (* (/ 1.0 2.0) x1 x47) (* (/ 1.0 2.0) x2 x47) (* (/ 1.0 2.0) x3 x47)) (* (/ 1.0 2.0) x1)) 0.0)) (= (- 1.0 x0 x1 x2 x3) 0.0) (> (- x47 x1) 0.0)))
(define-fun case13.10 ((o Real)) Bool (and (= p13.1 o) (> (- x47 x1) o) (= p13.7 o)))
(define-fun absurd13.11 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x54 Real) (x55 Real) (x60 Real) (x61 Real) (x62 Real)) Bool (and (or (= (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x1)) 0.0) (= (- (+ (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 2.0) x1 x54)) (* (/ 1.0 2.0) x0)) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ (* (/ 1.0 2.0) x2) (* (/ 1.0 2.0) x3)) 0.0) (= (- (+ (* (/ 1.0 2.0) x2 x55) (* (/ 1.0 2.0) x3 x55)) (* (/ 1.0 2.0) x2)) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x61) (* x1 x61)) x0) 0.0)) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x62) (* x3 x62)) x2) 0.0)) (>= (- (+ x55 x60) x54) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0) (> (- x61 x60 x62) 0.0)))
(define-fun p13.12 () Real (- (+ x55 x60) x54))
(define-fun p13.13 () Real (- (+ (* x0 x61) (* x1 x61)) x0))
(define-fun p13.14 () Real (- (+ (* x2 x62) (* x3 x62)) x2))
(define-fun p13.15 () Real (- (+ (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 2.0) x1 x54)) (* (/ 1.0 2.0) x0)))
(define-fun p13.16 () Real (- (+ (* (/ 1.0 2.0) x2 x55) (* (/ 1.0 2.0) x3 x55)) (* (/ 1.0 2.0) x2)))
(define-fun case13.17 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (>= p13.12 o) (> (- x61 x60 x62) o) (= p13.15 o) (= p13.16 o) (= p13.13 o) (= p13.14 o)))
(define-fun absurd13.18 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x54 Real) (x55 Real) (x61 Real) (x62 Real) (x66 Real)) Bool (and (or (= (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x1)) 0.0) (= (- (+ (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 2.0) x1 x54)) (* (/ 1.0 2.0) x0)) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ (* (/ 1.0 2.0) x2) (* (/ 1.0 2.0) x3)) 0.0) (= (- (+ (* (/ 1.0 2.0) x2 x55) (* (/ 1.0 2.0) x3 x55)) (* (/ 1.0 2.0) x2)) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x61) (* x1 x61)) x0) 0.0)) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x62) (* x3 x62)) x2) 0.0)) (>= (- (+ x62 x66) x61) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0) (> (- x54 x55 x66) 0.0)))
(define-fun p13.19 () Real (- (+ x62 x66) x61))
(define-fun case13.20 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (>= p13.19 o) (> (- x54 x55 x66) o) (= p13.15 o) (= p13.16 o) (= p13.13 o) (= p13.14 o)))
(define-fun p13.21 () Real (- (+ x60 x62) x61))
(define-fun p13.22 () Real (- (+ x60 x61) x62))
(define-fun p13.23 () Real (- (+ x55 x66) x54))
(define-fun p13.24 () Real (- (+ x54 x66) x55))
(push 1) (assert (and pinned (or (and (case13.3 zero) (vanishes p13.1 x45)) (and (case13.5 zero) (vanishes p13.1 (- 0.0 x45))) (and (case13.8 zero) (vanishes p13.1 x47)) (and (case13.10 zero) (vanishes p13.1 (- 0.0 x47))) (and (case13.17 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p13.12) (times (* (+ x0 x1) (+ x2 x3)) (- x61 x60 x62)) (vanishes p13.13 (- 0.0 x2 x3)) (vanishes p13.14 (+ x0 x1)) (vanishes p13.15 (+ (* 2.0 x2) (* 2.0 x3))) (vanishes p13.16 (- 0.0 (* 2.0 x0) (* 2.0 x1)))) (and (case13.20 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p13.19) (times (* (+ x0 x1) (+ x2 x3)) (- x54 x55 x66)) (vanishes p13.15 (- 0.0 (* 2.0 x2) (* 2.0 x3))) (vanishes p13.16 (+ (* 2.0 x0) (* 2.0 x1))) (vanishes p13.13 (+ x2 x3)) (vanishes p13.14 (- 0.0 x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd13.0 x0 x1 x2 x3 x45) (not (case13.3 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd13.4 x0 x1 x2 x3 x45) (not (case13.5 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd13.6 x0 x1 x2 x3 x47) (not (case13.8 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd13.9 x0 x1 x2 x3 x47) (not (case13.10 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd13.11 x0 x1 x2 x3 x54 x55 x60 x61 x62) (not (case13.17 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd13.18 x0 x1 x2 x3 x54 x55 x61 x62 x66) (not (case13.20 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d20 d22 d24 d26 d45 d47 d49 d51 d54 d55 d60 d61 d62 d66 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13) (not (or (absurd13.0 x0 x1 x2 x3 x45) (absurd13.4 x0 x1 x2 x3 x45) (absurd13.6 x0 x1 x2 x3 x47) (absurd13.9 x0 x1 x2 x3 x47) (absurd13.0 x2 x3 x0 x1 x49) (absurd13.4 x2 x3 x0 x1 x49) (absurd13.6 x2 x3 x0 x1 x51) (absurd13.9 x2 x3 x0 x1 x51) (absurd13.11 x0 x1 x2 x3 x54 x55 x60 x61 x62) (absurd13.11 x2 x3 x0 x1 x55 x54 x60 x62 x61) (absurd13.18 x0 x1 x2 x3 x54 x55 x61 x62 x66) (absurd13.18 x2 x3 x0 x1 x55 x54 x62 x61 x66))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'strata/every_joint_is_a_stratum_of_positives.smt2', sha256 af8cd68a77366e88
