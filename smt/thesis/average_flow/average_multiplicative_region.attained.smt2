; qifproof-script version 3
; average_multiplicative_region[attained]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t22 () Real (+ (* x0 x1) x0))
(define-fun t27 () Real (+ t22 (- x1)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ t22 x1) 0.0) (= x28 0.0) (= (* x28 (+ t22 x1)) t27)))
(define-fun t33 () Real (+ (+ x0 x1) (- (* x0 x1))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ t22 x1) 0.0) (= x34 0.0) (= (* x34 (+ t22 x1)) t33)))
(define-fun t38 () Real (+ (+ (* x0 x1) (- x0)) x1))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (+ t22 x1) 0.0) (= x39 0.0) (= (* x39 (+ t22 x1)) t38)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 (+ x28 0.0)) (>= x45 (+ x34 x39)) (or (= x45 (+ x28 0.0)) (= x45 (+ x34 x39)))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 (+ x28 x34)) (>= x50 (+ 0.0 x39)) (or (= x50 (+ x28 x34)) (= x50 (+ 0.0 x39)))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x28) (>= x53 x34) (or (= x53 x28) (= x53 x34))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 0.0) (>= x54 x39) (or (= x54 0.0) (= x54 x39))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= x45 0.0) (= x56 0.0) (= (* x56 x45) (+ x53 x54))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x28) (>= x58 0.0) (or (= x58 x28) (= x58 0.0))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x34) (>= x59 x39) (or (= x59 x34) (= x59 x39))))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= x50 0.0) (= x61 0.0) (= (* x61 x50) (+ x58 x59))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (and (<= 1.0 x0) (<= x0 2.0) (<= 1.0 x1) (<= x1 2.0)) (<= x1 (* x0 (+ 3.0 (- x1)))) (<= (* x0 (+ x1 1.0)) (* 3.0 x1)))) ; assume
(define-fun step2 () Bool (not (= (+ t22 x1) 0.0))) ; division
(define-fun step3 () Bool (<= 0.0 x28)) ; require
(define-fun step4 () Bool (<= 0.0 0.0)) ; require
(define-fun step5 () Bool (<= 0.0 x34)) ; require
(define-fun step6 () Bool (<= 0.0 x39)) ; require
(define-fun step7 () Bool (= (+ x28 0.0 x34 x39) 1.0)) ; require
(define-fun step8 () Bool (not (= x45 0.0))) ; division
(define-fun step9 () Bool (not (= x50 0.0))) ; division
(define-fun step10 () Bool (and (= x56 x0) (= x61 x1))) ; conclusion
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

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d28 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d28 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d28 d34 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(define-fun p6.0 () Real (+ x0 (* x0 x1) x1))
(define-fun case6.1 ((o Real)) Bool (and (>= (- x0 1.0) o) (>= (- x1 1.0) o) (= p6.0 o)))
(define-fun p6.2 () Real (- (+ x0 (* x0 x1 x39) (* x0 x39) (* x1 x39)) (* x0 x1) x1))
(define-fun case6.3 ((o Real)) Bool (and (>= (- x0 1.0) o) (>= (- x1 1.0) o) (> (- 0.0 x39) o) (= p6.2 o)))
(push 1) (assert (and pinned (or (and (case6.1 zero) (times (- x0 1.0) (- x1 1.0))) (and (case6.3 zero) (times (- x1 1.0) (- 0.0 x39)) (times (- x0 1.0) (- 0.0 x39)) (times (- x0 1.0) (- x1 1.0)) (times (* (- x0 1.0) (- x1 1.0)) (- 0.0 x39)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d34 d39 step0 step1 step2 step3 step4 step5 (not step6) (not (or (case6.1 0.0) (case6.3 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (- 0.0 x0 (* x0 x1) x1))
(define-fun case7.1 ((o Real)) Bool (and (>= (- x0 1.0) o) (>= (- x1 1.0) o) (>= p7.0 o)))
(define-fun p7.2 () Real (+ x0 (* x0 x1) x1))
(define-fun case7.3 ((o Real)) Bool (and (>= (- x0 1.0) o) (>= (- x1 1.0) o) (= p7.2 o)))
(define-fun p7.4 () Real (- 1.0 x28 x34 x39))
(define-fun p7.5 () Real (- (+ (* x0 x1 x28) (* x0 x28) x1 (* x1 x28)) x0 (* x0 x1)))
(define-fun p7.6 () Real (- (+ (* x0 x1) (* x0 x1 x34) (* x0 x34) (* x1 x34)) x0 x1))
(define-fun p7.7 () Real (- (+ x0 (* x0 x1 x39) (* x0 x39) (* x1 x39)) (* x0 x1) x1))
(define-fun case7.8 ((o Real)) Bool (and (> p7.2 o) (= p7.5 o) (= p7.6 o) (= p7.7 o) (> p7.4 o)))
(define-fun p7.9 () Real (- (+ x28 x34 x39) 1.0))
(define-fun case7.10 ((o Real)) Bool (and (> p7.2 o) (= p7.5 o) (= p7.6 o) (= p7.7 o) (> p7.9 o)))
(push 1) (assert (and pinned (or (and (case7.1 zero) (times (- x0 1.0) (- x1 1.0))) (and (case7.3 zero) (times (- x0 1.0) (- x1 1.0))) (and (case7.8 zero) (times p7.2 p7.2) (times (* p7.2 p7.2) p7.4) (vanishes p7.5 (+ x0 (* x0 x1) x1)) (vanishes p7.6 (+ x0 (* x0 x1) x1)) (vanishes p7.7 (+ x0 (* x0 x1) x1))) (and (case7.10 zero) (times p7.2 p7.2) (times (* p7.2 p7.2) p7.9) (vanishes p7.5 (- 0.0 x0 (* x0 x1) x1)) (vanishes p7.6 (- 0.0 x0 (* x0 x1) x1)) (vanishes p7.7 (- 0.0 x0 (* x0 x1) x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d34 d39 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.1 0.0) (case7.3 0.0) (case7.8 0.0) (case7.10 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 8, route direct
(assert (and d28 d34 d39 d45 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d28 d34 d39 d45 d50 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route guided
; closed directly by: z3
(define-fun absurd10.0 ((x0 Real) (x1 Real) (x28 Real) (x34 Real) (x39 Real) (x45 Real) (x53 Real) (x54 Real) (x56 Real)) Bool (and (or (= (+ x0 (* x0 x1) x1) 0.0) (= (- (+ (* x0 x1 x28) (* x0 x28) x1 (* x1 x28)) x0 (* x0 x1)) 0.0)) (> (+ x0 (* x0 x1) x1) 0.0) (or (= (+ x0 (* x0 x1) x1) 0.0) (= (- (+ (* x0 x1) (* x0 x1 x34) (* x0 x34) (* x1 x34)) x0 x1) 0.0)) (or (= x45 0.0) (= (- (* x45 x56) x53 x54) 0.0)) (or (> (- 0.0 x45) 0.0) (> x45 0.0)) (>= (- x0 1.0) 0.0) (>= (- x45 x34 x39) 0.0) (>= (- x45 x28) 0.0) (= (- 1.0 x28 x34 x39) 0.0) (or (= (- x45 x28) 0.0) (= (- x45 x34 x39) 0.0)) (>= (- x54 x39) 0.0) (>= (- x53 x28) 0.0) (> (- x0 x56) 0.0) (>= (- (* 3.0 x1) x0 (* x0 x1)) 0.0)))
(define-fun p10.1 () Real (+ x0 (* x0 x1) x1))
(define-fun p10.2 () Real (- (+ x0 (* x0 x1)) (* 3.0 x1)))
(define-fun p10.3 () Real (- (* 3.0 x1) x0 (* x0 x1)))
(define-fun p10.4 () Real (- 1.0 x28 x34 x39))
(define-fun p10.5 () Real (- (+ (* x0 x1 x28) (* x0 x28) x1 (* x1 x28)) x0 (* x0 x1)))
(define-fun case10.6 ((o Real)) Bool (and (> p10.1 o) (>= (- x45 x34 x39) o) (= p10.4 o) (= p10.5 o) (= (- x45 x28) o) (> p10.3 o)))
(define-fun p10.7 () Real (- (* x45 x56) x53 x54))
(define-fun p10.8 () Real (- (+ (* x0 x1) (* x0 x1 x34) (* x0 x34) (* x1 x34)) x0 x1))
(define-fun case10.9 ((o Real)) Bool (and (> p10.1 o) (= p10.4 o) (>= (- x54 x39) o) (>= (- x53 x28) o) (> (- x0 x56) o) (> x45 o) (= p10.5 o) (= p10.8 o) (= p10.7 o) (= (- x45 x28) o) (= p10.2 o)))
(define-fun case10.10 ((o Real)) Bool (and (> p10.1 o) (= p10.4 o) (>= (- x54 x39) o) (>= (- x53 x28) o) (> (- x0 x56) o) (> x45 o) (= p10.5 o) (= p10.8 o) (= p10.7 o) (= (- x45 x34 x39) o)))
(define-fun absurd10.11 ((x0 Real) (x28 Real) (x34 Real) (x39 Real) (x45 Real)) Bool (and (>= (- x0 1.0) 0.0) (>= (- x45 x34 x39) 0.0) (>= (- x45 x28) 0.0) (= (- 1.0 x28 x34 x39) 0.0) (> (- 0.0 x45) 0.0)))
(define-fun case10.12 ((o Real)) Bool (and (>= (- x0 1.0) o) (>= (- x45 x34 x39) o) (>= (- x45 x28) o) (= p10.4 o) (> (- 0.0 x45) o)))
(define-fun absurd10.13 ((x0 Real) (x1 Real) (x28 Real) (x34 Real) (x39 Real) (x45 Real) (x53 Real) (x54 Real) (x56 Real)) Bool (and (or (= (+ x0 (* x0 x1) x1) 0.0) (= (- (+ (* x0 x1 x28) (* x0 x28) x1 (* x1 x28)) x0 (* x0 x1)) 0.0)) (> (+ x0 (* x0 x1) x1) 0.0) (or (= (+ x0 (* x0 x1) x1) 0.0) (= (- (+ (* x0 x1) (* x0 x1 x34) (* x0 x34) (* x1 x34)) x0 x1) 0.0)) (or (= x45 0.0) (= (- (* x45 x56) x53 x54) 0.0)) (or (> (- 0.0 x45) 0.0) (> x45 0.0)) (>= (- x0 1.0) 0.0) (>= (- x45 x34 x39) 0.0) (>= (- x45 x28) 0.0) (= (- 1.0 x28 x34 x39) 0.0) (or (= (- x53 x28) 0.0) (= (- x53 x34) 0.0)) (> (- x56 x0) 0.0) (or (= x54 0.0) (= (- x54 x39) 0.0)) (>= x39 0.0) (>= (- x54 x39) 0.0)))
(define-fun case10.14 ((o Real)) Bool (and (> p10.1 o) (>= x39 o) (> (- x54 x39) o) (= x54 o)))
(define-fun case10.15 ((o Real)) Bool (and (> p10.1 o) (> (- x54 x39) o) (= (- x54 x39) o)))
(define-fun case10.16 ((o Real)) Bool (and (> p10.1 o) (>= (- x54 x39) o) (> (- x39 x54) o)))
(define-fun case10.17 ((o Real)) Bool (and (> p10.1 o) (>= (- x0 1.0) o) (>= (- x45 x34 x39) o) (= p10.4 o) (> (- x56 x0) o) (> x45 o) (= p10.5 o) (= p10.8 o) (= (- x54 x39) o) (= p10.7 o) (= (- x53 x28) o)))
(define-fun case10.18 ((o Real)) Bool (and (> p10.1 o) (>= (- x0 1.0) o) (>= (- x45 x34 x39) o) (> (- x56 x0) o) (> x45 o) (= (- x54 x39) o) (= p10.7 o) (= (- x53 x34) o)))
(define-fun p10.19 () Real (- 0.0 x0 (* x0 x1) x1))
(define-fun case10.20 ((o Real)) Bool (and (>= (- x0 1.0) o) (>= (- x1 1.0) o) (>= p10.19 o)))
(push 1) (assert (and pinned (or (and (case10.6 zero) (times p10.1 (- x45 x34 x39)) (vanishes p10.4 (- 0.0 x0 (* x0 x1) x1)) (vanishes (- x45 x28) (- 0.0 x0 (* x0 x1) x1))) (and (case10.9 zero) (times p10.1 (- x54 x39)) (times p10.1 (- x53 x28)) (times p10.1 (- x0 x56)) (times (* p10.1 (- x0 x56)) x45) (vanishes p10.7 (+ x0 (* x0 x1) x1)) (vanishes p10.5 (- 0.0 x0)) (vanishes (- x45 x28) (- 0.0 (* x0 x0) (* x0 x0 x1) (* x0 x1))) (vanishes p10.4 (- 0.0 x0 (* x0 x1) x1)) (vanishes p10.2 (- 0.0 x0))) (and (case10.10 zero) (times p10.1 (- x54 x39)) (times p10.1 (- x53 x28)) (times p10.1 (- x0 x56)) (times (* p10.1 (- x0 x56)) x45) (vanishes p10.7 (+ x0 (* x0 x1) x1)) (vanishes p10.5 x0) (vanishes (- x45 x34 x39) (- 0.0 (* x0 x0) (* x0 x0 x1) (* x0 x1))) (vanishes p10.4 (- (+ (* x0 x0) (* x0 x0 x1)) x0 x1))) (and (case10.12 zero) (times (- x0 1.0) (- x45 x34 x39)) (times (- x0 1.0) (- x45 x28)) (times (- x0 1.0) (- 0.0 x45)) (vanishes p10.4 (- 0.0 (* (/ 1.0 2.0) x0)))) (and (case10.14 zero) (times p10.1 (- x54 x39)) (times p10.1 x39) (vanishes x54 (- 0.0 x0 (* x0 x1) x1))) (and (case10.15 zero) (times p10.1 p10.1) (times (* p10.1 p10.1) (- x54 x39)) (vanishes (- x54 x39) (- 0.0 (* x0 x0) (* 2.0 x0 x0 x1) (* x0 x0 x1 x1) (* 2.0 x0 x1) (* 2.0 x0 x1 x1) (* x1 x1)))) (and (case10.16 zero) (times p10.1 (- x39 x54)) (times p10.1 (- x54 x39)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case10.17 zero) (times p10.1 (- x45 x34 x39)) (times p10.1 (- x56 x0)) (times (* p10.1 (- x56 x0)) x45) (times p10.1 (- x0 1.0)) (times (* p10.1 (- x0 1.0)) (- x45 x34 x39)) (vanishes p10.7 (- 0.0 x0 (* x0 x1) x1)) (vanishes p10.5 (- 0.0 x0)) (vanishes (- x54 x39) (- 0.0 x0 (* x0 x1) x1)) (vanishes p10.4 (- (+ x0 x1) (* x0 x0) (* x0 x0 x1))) (vanishes (- x53 x28) (- 0.0 x0 (* x0 x1) x1))) (and (case10.18 zero) (times p10.1 (- x45 x34 x39)) (times p10.1 (- x56 x0)) (times (* p10.1 (- x56 x0)) x45) (times p10.1 (- x0 1.0)) (times (* p10.1 (- x0 1.0)) x45) (vanishes p10.7 (- 0.0 x0 (* x0 x1) x1)) (vanishes (- x54 x39) (- 0.0 x0 (* x0 x1) x1)) (vanishes (- x53 x34) (- 0.0 x0 (* x0 x1) x1))) (and (case10.20 zero) (times (- x0 1.0) (- x1 1.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd10.0 x0 x1 x28 x34 x39 x45 x53 x54 x56) (not (or (case10.6 0.0) (case10.9 0.0) (case10.10 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd10.11 x0 x28 x34 x39 x45) (not (case10.12 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd10.13 x0 x1 x28 x34 x39 x45 x53 x54 x56) (not (or (absurd10.11 x0 x28 x34 x39 x45) (case10.14 0.0) (case10.15 0.0) (case10.16 0.0) (case10.17 0.0) (case10.18 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d34 d39 d45 d50 d53 d54 d56 d58 d59 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10) (not (or (case10.20 0.0) (absurd10.0 x0 x1 x28 x34 x39 x45 x53 x54 x56) (absurd10.13 x0 x1 x28 x34 x39 x45 x53 x54 x56) (absurd10.0 x1 x0 x39 x34 x28 x50 x59 x58 x61) (absurd10.13 x1 x0 x39 x34 x28 x50 x59 x58 x61))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'average_flow/average_multiplicative_region.attained.smt2', sha256 c730cfebaa5dd157
