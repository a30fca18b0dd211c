; qifproof-script version 3
; multiplicative_region_2x4[attained-4]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t29 () Real (+ 4.0 (- (* 2.0 x0))))
(define-fun t33 () Real (+ x0 (- x1)))
(define-fun t37 () Real (+ (+ (* 3.0 x1) (- x0)) (- 2.0)))
(define-fun t45 () Real (+ (+ t29 (* 3.0 t33)) t37))
(define-fun t49 () Real (+ (+ t45 0.0 0.0 0.0) (+ 0.0 (+ t33 t37) t33 t33)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= t49 0.0) (= x53 0.0) (= (* x53 t49) t45)))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= t49 0.0) (= x55 0.0) (= (* x55 t49) 0.0)))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= t49 0.0) (= x57 0.0) (= (* x57 t49) (+ t33 t37))))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= t49 0.0) (= x59 0.0) (= (* x59 t49) t33)))
(define-fun t63 () Real (+ x53 x55 x55 x55))
(define-fun t64 () Real (+ x55 x57 x59 x59))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 t63) (>= x65 t64) (or (= x65 t63) (= x65 t64))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 (+ x53 x55)) (>= x71 (+ x55 x57)) (>= x71 (+ x55 x59)) (>= x71 (+ x55 x59)) (or (= x71 (+ x53 x55)) (= x71 (+ x55 x57)) (= x71 (+ x55 x59)) (= x71 (+ x55 x59)))))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 x53) (>= x74 x55) (or (= x74 x53) (= x74 x55))))
(declare-const x75 Real)
(define-fun d75 () Bool (and (>= x75 x55) (>= x75 x57) (or (= x75 x55) (= x75 x57))))
(declare-const x76 Real)
(define-fun d76 () Bool (and (>= x76 x55) (>= x76 x59) (or (= x76 x55) (= x76 x59))))
(define-fun t77 () Real (+ x74 x75 x76 x76))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= x65 0.0) (= x78 0.0) (= (* x78 x65) t77)))
(define-fun x80 () Real x74)
(define-fun d80 () Bool (and (>= x80 x53) (>= x80 x55) (>= x80 x55) (>= x80 x55) (or (= x80 x53) (= x80 x55) (= x80 x55) (= x80 x55))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 x55) (>= x81 x57) (>= x81 x59) (>= x81 x59) (or (= x81 x55) (= x81 x57) (= x81 x59) (= x81 x59))))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (= x71 0.0) (= x83 0.0) (= (* x83 x71) (+ x80 x81))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ x0 1.0) x1) (+ (* 5.0 x0) (- 2.0))) (<= x1 2.0) (<= (* (+ (* 3.0 x1) 1.0) x0) (+ (* 9.0 x1) (- 2.0))) (<= x0 2.0))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t29) (<= 0.0 t33) (<= 0.0 t37) (< 0.0 (+ (+ t29 t33) t37)))) ; assume
(define-fun step3 () Bool (< 0.0 t49)) ; require
(define-fun step4 () Bool (not (= t49 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x53)) ; require
(define-fun step6 () Bool (<= 0.0 x55)) ; require
(define-fun step7 () Bool (<= 0.0 x57)) ; require
(define-fun step8 () Bool (<= 0.0 x59)) ; require
(define-fun step9 () Bool (= (+ x53 x55 x55 x55 x55 x57 x59 x59) 1.0)) ; require
(define-fun step10 () Bool (not (= x65 0.0))) ; division
(define-fun step11 () Bool (not (= x71 0.0))) ; division
(define-fun step12 () Bool (and (= x78 x0) (= x83 x1))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d53 d55 d57 d59 d65 d71 d74 d75 d76 d78 d81 d83 (not d80))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d53 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d53 d55 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d53 d55 d57 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d53 d55 d57 d59 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun p9.0 () Real (- 1.0 x53 (* 4.0 x55) x57 (* 2.0 x59)))
(define-fun p9.1 () Real (- (* 2.0 x0 x53) 2.0))
(define-fun p9.2 () Real (- (+ 2.0 (* 2.0 x0 x57)) (* 2.0 x1)))
(define-fun p9.3 () Real (- (+ (* 2.0 x0 x59) x1) x0))
(define-fun case9.4 ((o Real)) Bool (and (> (* 2.0 x0) o) (= p9.1 o) (= (* 2.0 x0 x55) o) (= p9.2 o) (= p9.3 o) (> p9.0 o)))
(define-fun p9.5 () Real (- (+ x53 (* 4.0 x55) x57 (* 2.0 x59)) 1.0))
(define-fun case9.6 ((o Real)) Bool (and (> (* 2.0 x0) o) (= p9.1 o) (= (* 2.0 x0 x55) o) (= p9.2 o) (= p9.3 o) (> p9.5 o)))
(push 1) (assert (and pinned (or (and (case9.4 zero) (times (* 2.0 x0) (* 2.0 x0)) (times (* (* 2.0 x0) (* 2.0 x0)) p9.0) (vanishes p9.1 (* (/ 1.0 2.0) x0)) (vanishes p9.2 (* (/ 1.0 2.0) x0)) (vanishes (* 2.0 x0 x55) (* 2.0 x0)) (vanishes p9.3 x0)) (and (case9.6 zero) (times (* 2.0 x0) (* 2.0 x0)) (times (* (* 2.0 x0) (* 2.0 x0)) p9.5) (vanishes p9.1 (- 0.0 (* (/ 1.0 2.0) x0))) (vanishes p9.2 (- 0.0 (* (/ 1.0 2.0) x0))) (vanishes (* 2.0 x0 x55) (- 0.0 (* 2.0 x0))) (vanishes p9.3 (- 0.0 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d53 d55 d57 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.4 0.0) (case9.6 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 10, route direct
(assert (and d53 d55 d57 d59 d65 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d53 d55 d57 d59 d65 d71 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route guided
; closed directly by: z3
(define-fun p12.0 () Real (- x65 x53 (* 3.0 x55)))
(define-fun p12.1 () Real (- (* 2.0 x0 x53) 2.0))
(define-fun case12.2 ((o Real)) Bool (and (>= p12.0 o) (> (* 2.0 x0) o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= x65 o)))
(define-fun case12.3 ((o Real)) Bool (and (> (* 2.0 x0) o) (> (- x71 x53 x55) o) (= (- x71 x53 x55) o)))
(define-fun p12.4 () Real (- (+ 2.0 (* 2.0 x0 x57)) (* 2.0 x1)))
(define-fun case12.5 ((o Real)) Bool (and (>= (- 2.0 x1) o) (> (* 2.0 x0) o) (= p12.1 o) (= p12.4 o) (> (- x71 x53 x55) o) (= (- x71 x55 x57) o)))
(define-fun p12.6 () Real (- (* 3.0 x1) 2.0 x0))
(define-fun p12.7 () Real (- 1.0 x53 (* 4.0 x55) x57 (* 2.0 x59)))
(define-fun case12.8 ((o Real)) Bool (and (>= (- 2.0 x1) o) (>= p12.6 o) (> (* 2.0 x0) o) (= p12.7 o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= p12.4 o) (> (- x71 x53 x55) o) (= (- x71 x55 x59) o)))
(define-fun p12.9 () Real (- (+ x53 x55) x71))
(define-fun case12.10 ((o Real)) Bool (and (>= (- x71 x53 x55) o) (> (* 2.0 x0) o) (> p12.9 o)))
(define-fun case12.11 ((o Real)) Bool (and (>= (- x71 x53 x55) o) (> (* 2.0 x0) o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= x71 o)))
(define-fun case12.12 ((o Real)) Bool (and (>= (- x1 1.0) o) (> (* 2.0 x0) o) (= (* 2.0 x0 x55) o) (= p12.4 o) (> (- x81 x57) o) (= (- x81 x55) o)))
(define-fun case12.13 ((o Real)) Bool (and (> (* 2.0 x0) o) (> (- x81 x57) o) (= (- x81 x57) o)))
(define-fun case12.14 ((o Real)) Bool (and (>= p12.6 o) (> (* 2.0 x0) o) (= p12.7 o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= p12.4 o) (> (- x81 x57) o) (= (- x81 x59) o)))
(define-fun case12.15 ((o Real)) Bool (and (>= (- x81 x57) o) (> (* 2.0 x0) o) (> (- x57 x81) o)))
(define-fun p12.16 () Real (- (* x65 x78) x74 x75 (* 2.0 x76)))
(define-fun case12.17 ((o Real)) Bool (and (>= p12.0 o) (>= (- x74 x53) o) (>= (- x75 x57) o) (>= (- x76 x59) o) (> (* 2.0 x0) o) (= p12.7 o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= p12.16 o) (> (- x0 x78) o) (= p12.0 o)))
(define-fun p12.18 () Real (- x65 x55 x57 (* 2.0 x59)))
(define-fun case12.19 ((o Real)) Bool (and (>= p12.0 o) (> (* 2.0 x0) o) (= p12.7 o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= p12.18 o) (> (- 2.0 x0) o)))
(define-fun case12.20 ((o Real)) Bool (and (>= p12.0 o) (>= (- x74 x53) o) (>= (- x75 x57) o) (>= (- x76 x59) o) (> (* 2.0 x0) o) (= p12.7 o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= p12.16 o) (> (- x0 x78) o) (= p12.18 o) (= (- x0 2.0) o)))
(define-fun case12.21 ((o Real)) Bool (and (>= (- x0 x1) o) (> (* 2.0 x0) o) (= p12.7 o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= p12.4 o) (> (- x76 x59) o) (= (- x76 x55) o)))
(define-fun case12.22 ((o Real)) Bool (and (> (* 2.0 x0) o) (> (- x76 x59) o) (= (- x76 x59) o)))
(define-fun case12.23 ((o Real)) Bool (and (>= (- x76 x59) o) (> (* 2.0 x0) o) (> (- x59 x76) o)))
(define-fun case12.24 ((o Real)) Bool (and (>= (- x1 1.0) o) (> (* 2.0 x0) o) (= (* 2.0 x0 x55) o) (= p12.4 o) (> (- x75 x57) o) (= (- x75 x55) o)))
(define-fun case12.25 ((o Real)) Bool (and (> (* 2.0 x0) o) (> (- x75 x57) o) (= (- x75 x57) o)))
(define-fun case12.26 ((o Real)) Bool (and (>= (- x75 x57) o) (> (* 2.0 x0) o) (> (- x57 x75) o)))
(define-fun case12.27 ((o Real)) Bool (and (>= p12.0 o) (> (* 2.0 x0) o) (= p12.7 o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= p12.16 o) (= (- x74 x53) o) (> (- x78 x0) o) (= (- x76 x59) o) (= (- x75 x57) o)))
(define-fun p12.28 () Real (- (* x71 x83) x74 x81))
(define-fun case12.29 ((o Real)) Bool (and (>= (- x71 x53 x55) o) (>= (- x74 x53) o) (>= (- x81 x57) o) (> (* 2.0 x0) o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= p12.4 o) (= (- x71 x53 x55) o) (= p12.28 o) (> (- x1 x83) o)))
(define-fun p12.30 () Real (- (+ 2.0 (* 2.0 x1)) (* 2.0 x0)))
(define-fun case12.31 ((o Real)) Bool (and (>= (- x71 x53 x55) o) (>= (- x1 1.0) o) (> p12.30 o) (> (* 2.0 x0) o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= p12.4 o) (= p12.28 o) (= (- x81 x57) o) (= (- x74 x53) o) (> (- x83 x1) o)))
(define-fun case12.32 ((o Real)) Bool (and (>= (- x74 x53) o) (> (* 2.0 x0) o) (= p12.1 o) (= (* 2.0 x0 x55) o) (= (- x74 x55) o)))
(push 1) (assert (and pinned (or (and (case12.2 zero) (times p12.0 (* 2.0 x0)) (vanishes x65 (- 0.0 (* 2.0 x0)))) (and (case12.3 zero) (times (* 2.0 x0) (* 2.0 x0)) (times (* (* 2.0 x0) (* 2.0 x0)) (- x71 x53 x55)) (vanishes (- x71 x53 x55) (- 0.0 (* x0 x0)))) (and (case12.5 zero) (times (* 2.0 x0) (- x71 x53 x55)) (vanishes (- x71 x55 x57) (- 0.0 x0))) (and (case12.8 zero) (times (* 2.0 x0) (- x71 x53 x55)) (vanishes (- x71 x55 x59) (- 0.0 (* 3.0 x0))) (vanishes p12.7 (* (/ 3.0 2.0) x0))) (and (case12.10 zero) (times (* 2.0 x0) p12.9) (times (- x71 x53 x55) (* 2.0 x0))) (and (case12.11 zero) (times (- x71 x53 x55) (* 2.0 x0)) (vanishes x71 (- 0.0 (* 2.0 x0)))) (and (case12.12 zero) (times (* 2.0 x0) (- x81 x57)) (vanishes (- x81 x55) (- 0.0 x0))) (and (case12.13 zero) (times (* 2.0 x0) (* 2.0 x0)) (times (* (* 2.0 x0) (* 2.0 x0)) (- x81 x57)) (vanishes (- x81 x57) (- 0.0 (* x0 x0)))) (and (case12.14 zero) (times (* 2.0 x0) (- x81 x57)) (vanishes (- x81 x59) (- 0.0 (* 2.0 x0))) (vanishes p12.7 x0)) (and (case12.15 zero) (times (* 2.0 x0) (- x57 x81)) (times (- x81 x57) (* 2.0 x0))) (and (case12.17 zero) (times (- x76 x59) (* 2.0 x0)) (times (- x75 x57) (* 2.0 x0)) (times (- x74 x53) (* 2.0 x0)) (times p12.0 (* 2.0 x0)) (times (* p12.0 (* 2.0 x0)) (- x0 x78)) (vanishes p12.1 (- 0.0 (* (/ 1.0 2.0) x78))) (vanishes (* 2.0 x0 x55) (- 0.0 2.0 (* (/ 3.0 2.0) x78))) (vanishes p12.16 x0) (vanishes p12.0 (- 0.0 (* x0 x0))) (vanishes p12.7 (- 0.0 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.19 zero) (times p12.0 (* 2.0 x0)) (vanishes p12.18 (- 0.0 x0)) (vanishes p12.7 x0)) (and (case12.20 zero) (times (- x76 x59) (* 2.0 x0)) (times (* (- x76 x59) (* 2.0 x0)) (* 2.0 x0)) (times (- x75 x57) (* 2.0 x0)) (times (* (- x75 x57) (* 2.0 x0)) (* 2.0 x0)) (times (- x74 x53) (* 2.0 x0)) (times (* (- x74 x53) (* 2.0 x0)) (* 2.0 x0)) (times p12.0 (* 2.0 x0)) (times (* p12.0 (* 2.0 x0)) (- x0 x78)) (vanishes p12.1 (- (* 4.0 x0) (* 2.0 x78))) (vanishes (* 2.0 x0 x55) (- (* 8.0 x0) (* 6.0 x78))) (vanishes p12.16 (* 4.0 x0)) (vanishes p12.18 (- 0.0 (* 4.0 x0 x0))) (vanishes p12.7 (* 2.0 x0 x0)) (vanishes (- x0 2.0) (- 0.0 (* 2.0 x0) (* 2.0 x0 x74) (* 2.0 x0 x75) (* 4.0 x0 x76)))) (and (case12.21 zero) (times (* 2.0 x0) (- x76 x59)) (vanishes p12.7 (- 0.0 x0)) (vanishes (- x76 x55) (- 0.0 (* 2.0 x0)))) (and (case12.22 zero) (times (* 2.0 x0) (* 2.0 x0)) (times (* (* 2.0 x0) (* 2.0 x0)) (- x76 x59)) (vanishes (- x76 x59) (- 0.0 (* 2.0 x0 x0)))) (and (case12.23 zero) (times (* 2.0 x0) (- x59 x76)) (times (- x76 x59) (* 2.0 x0))) (and (case12.24 zero) (times (* 2.0 x0) (- x75 x57)) (vanishes (- x75 x55) (- 0.0 x0))) (and (case12.25 zero) (times (* 2.0 x0) (* 2.0 x0)) (times (* (* 2.0 x0) (* 2.0 x0)) (- x75 x57)) (vanishes (- x75 x57) (- 0.0 (* x0 x0)))) (and (case12.26 zero) (times (* 2.0 x0) (- x57 x75)) (times (- x75 x57) (* 2.0 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.27 zero) (times p12.0 (* 2.0 x0)) (times (* p12.0 (* 2.0 x0)) (* 2.0 x0)) (times (* p12.0 (* 2.0 x0)) (- x78 x0)) (vanishes p12.1 x78) (vanishes (* 2.0 x0 x55) (+ 4.0 (* 3.0 x78))) (vanishes p12.16 (- 0.0 (* 2.0 x0))) (vanishes (- x76 x59) (- 0.0 (* 4.0 x0))) (vanishes p12.7 (* 2.0 x0)) (vanishes (- x75 x57) (- 0.0 (* 2.0 x0))) (vanishes (- x74 x53) (- 0.0 (* 2.0 x0)))) (and (case12.29 zero) (times (- x81 x57) (* 2.0 x0)) (times (- x74 x53) (* 2.0 x0)) (times (- x71 x53 x55) (* 2.0 x0)) (times (* (- x71 x53 x55) (* 2.0 x0)) (- x1 x83)) (vanishes p12.1 (- (/ 1.0 2.0) (* (/ 1.0 2.0) x83))) (vanishes (* 2.0 x0 x55) (- 0.0 (* (/ 1.0 2.0) x83))) (vanishes p12.28 x0) (vanishes (- x71 x53 x55) (- 0.0 (* x0 x1)))) (and (case12.31 zero) (times (- x71 x53 x55) (* 2.0 x0)) (times (* (- x71 x53 x55) (* 2.0 x0)) (- x83 x1)) (times (* (- x71 x53 x55) (* 2.0 x0)) (* 2.0 x0)) (times (- x71 x53 x55) p12.30) (times (* (- x71 x53 x55) p12.30) (* 2.0 x0)) (times (- x71 x53 x55) (- x1 1.0)) (times (* (- x71 x53 x55) (- x1 1.0)) (* 2.0 x0)) (vanishes p12.1 (- x83 1.0)) (vanishes (* 2.0 x0 x55) x83) (vanishes p12.28 (- 0.0 (* 2.0 x0))) (vanishes (- x81 x57) (- 0.0 (* 2.0 x0))) (vanishes (- x74 x53) (- 0.0 (* 2.0 x0)))) (and (case12.32 zero) (times (- x74 x53) (* 2.0 x0)) (vanishes (- x74 x55) (- 0.0 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d53 d55 d57 d59 d65 d71 d74 d75 d76 d78 d80 d81 d83 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12) (not (or (case12.2 0.0) (case12.3 0.0) (case12.5 0.0) (case12.8 0.0) (case12.10 0.0) (case12.11 0.0) (case12.12 0.0) (case12.13 0.0) (case12.14 0.0) (case12.15 0.0) (case12.17 0.0) (case12.19 0.0) (case12.20 0.0) (case12.21 0.0) (case12.22 0.0) (case12.23 0.0) (case12.24 0.0) (case12.25 0.0) (case12.26 0.0) (case12.27 0.0) (case12.29 0.0) (case12.31 0.0) (case12.32 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'region_2x4/multiplicative_region_2x4.attained-4.smt2', sha256 35e53993ef159e29
