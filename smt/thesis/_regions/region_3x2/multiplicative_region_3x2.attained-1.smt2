; qifproof-script version 3
; multiplicative_region_3x2[attained-1]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t30 () Real (+ (+ (+ (* 6.0 x0) (- x1)) (- (* (* 2.0 x0) x1))) (- 1.0)))
(define-fun t34 () Real (+ (+ x1 1.0) (- (* 2.0 x0))))
(define-fun t39 () Real (+ (+ (+ x0 (* x0 x1)) (- x1)) (- 1.0)))
(define-fun t49 () Real (+ (+ t30 (* 3.0 t34)) (* 2.0 t39)))
(define-fun t52 () Real (+ 0.0 (+ t34 t39)))
(define-fun t53 () Real (+ (+ t49 t34) t52 t52))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= t53 0.0) (= x57 0.0) (= (* x57 t53) t49)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= t53 0.0) (= x59 0.0) (= (* x59 t53) t34)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= t53 0.0) (= x61 0.0) (= (* x61 t53) 0.0)))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= t53 0.0) (= x63 0.0) (= (* x63 t53) (+ t34 t39))))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 (+ x57 x59)) (>= x69 (+ x61 x63)) (>= x69 (+ x61 x63)) (or (= x69 (+ x57 x59)) (= x69 (+ x61 x63)) (= x69 (+ x61 x63)))))
(define-fun t72 () Real (+ x57 x61 x61))
(define-fun t73 () Real (+ x59 x63 x63))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t72) (>= x74 t73) (or (= x74 t72) (= x74 t73))))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 x57) (>= x77 x61) (>= x77 x61) (or (= x77 x57) (= x77 x61) (= x77 x61))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 x59) (>= x78 x63) (>= x78 x63) (or (= x78 x59) (= x78 x63) (= x78 x63))))
(declare-const x80 Real)
(define-fun d80 () Bool (ite (= x69 0.0) (= x80 0.0) (= (* x80 x69) (+ x77 x78))))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 x57) (>= x82 x59) (or (= x82 x57) (= x82 x59))))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 x61) (>= x83 x63) (or (= x83 x61) (= x83 x63))))
(define-fun t84 () Real (+ x82 x83 x83))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (= x74 0.0) (= x85 0.0) (= (* x85 x74) t84)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ (* 2.0 x0) 1.0) x1) (+ (* 6.0 x0) (- 1.0))) (<= x1 2.0) (<= (* (+ x1 1.0) x0) (+ (* 4.0 x1) (- 1.0))) (<= x0 2.0))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t30) (<= 0.0 t34) (<= 0.0 t39) (< 0.0 (+ (+ t30 t34) t39)))) ; assume
(define-fun step3 () Bool (< 0.0 t53)) ; require
(define-fun step4 () Bool (not (= t53 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x57)) ; require
(define-fun step6 () Bool (<= 0.0 x59)) ; require
(define-fun step7 () Bool (<= 0.0 x61)) ; require
(define-fun step8 () Bool (<= 0.0 x63)) ; require
(define-fun step9 () Bool (= (+ x57 x59 x61 x63 x61 x63) 1.0)) ; require
(define-fun step10 () Bool (not (= x69 0.0))) ; division
(define-fun step11 () Bool (not (= x74 0.0))) ; division
(define-fun step12 () Bool (and (= x80 x0) (= x85 x1))) ; conclusion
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
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d57 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d57 d59 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0)))
(define-fun p7.1 () Real (- (+ (* 2.0 x0 x1 x61) (* x1 x61) x61) (* 2.0 x0 x61)))
(define-fun case7.2 ((o Real)) Bool (and (> p7.0 o) (> (- 0.0 x61) o) (= p7.1 o)))
(push 1) (assert (and pinned (and (case7.2 zero) (times p7.0 (- 0.0 x61))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d57 d59 d61 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (case7.2 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0)))
(define-fun p8.1 () Real (- (+ x0 (* x0 x1)) 1.0 x1))
(define-fun p8.2 () Real (- (+ 1.0 x1) (* 2.0 x0)))
(define-fun p8.3 () Real (- (+ x0 (* 2.0 x0 x1 x63) (* x1 x63) x63) (* x0 x1) (* 2.0 x0 x63)))
(define-fun case8.4 ((o Real)) Bool (and (>= p8.2 o) (>= p8.1 o) (> p8.0 o) (> (- 0.0 x63) o) (= p8.3 o)))
(push 1) (assert (and pinned (and (case8.4 zero) (times p8.0 (- 0.0 x63))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d57 d59 d61 d63 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (case8.4 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun p9.0 () Real (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0)))
(define-fun p9.1 () Real (- 1.0 x57 x59 (* 2.0 x61) (* 2.0 x63)))
(define-fun p9.2 () Real (- (+ (* 2.0 x0 x1 x57) (* x1 x57) x57) (* 2.0 x0) (* 2.0 x0 x57)))
(define-fun p9.3 () Real (- (+ (* 2.0 x0) (* 2.0 x0 x1 x59) (* x1 x59) x59) 1.0 (* 2.0 x0 x59) x1))
(define-fun p9.4 () Real (- (+ x0 (* 2.0 x0 x1 x63) (* x1 x63) x63) (* x0 x1) (* 2.0 x0 x63)))
(define-fun p9.5 () Real (- (+ (* 2.0 x0 x1 x61) (* x1 x61) x61) (* 2.0 x0 x61)))
(define-fun case9.6 ((o Real)) Bool (and (> p9.0 o) (= p9.2 o) (= p9.3 o) (= p9.5 o) (= p9.4 o) (> p9.1 o)))
(define-fun p9.7 () Real (- (+ x57 x59 (* 2.0 x61) (* 2.0 x63)) 1.0))
(define-fun case9.8 ((o Real)) Bool (and (> p9.0 o) (= p9.2 o) (= p9.3 o) (= p9.5 o) (= p9.4 o) (> p9.7 o)))
(push 1) (assert (and pinned (or (and (case9.6 zero) (times p9.0 p9.0) (times (* p9.0 p9.0) p9.1) (vanishes p9.2 (- (+ (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1)) x0)) (vanishes p9.3 (- (+ (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1)) x0)) (vanishes p9.4 (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0))) (vanishes p9.5 (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0)))) (and (case9.8 zero) (times p9.0 p9.0) (times (* p9.0 p9.0) p9.7) (vanishes p9.2 (- x0 (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1))) (vanishes p9.3 (- x0 (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1))) (vanishes p9.4 (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1)) (vanishes p9.5 (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d57 d59 d61 d63 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.6 0.0) (case9.8 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 10, route direct
(assert (and d57 d59 d61 d63 d69 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d57 d59 d61 d63 d69 d74 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route guided
; closed directly by: z3
(define-fun p12.0 () Real (- x74 x59 (* 2.0 x63)))
(define-fun p12.1 () Real (- x74 x57 (* 2.0 x61)))
(define-fun p12.2 () Real (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0)))
(define-fun p12.3 () Real (- (+ (* 2.0 x0 x1 x61) (* x1 x61) x61) (* 2.0 x0 x61)))
(define-fun case12.4 ((o Real)) Bool (and (> p12.2 o) (>= x63 o) (= p12.3 o) (> (- x83 x63) o) (= (- x83 x61) o)))
(define-fun case12.5 ((o Real)) Bool (and (> p12.2 o) (> (- x83 x63) o) (= (- x83 x63) o)))
(define-fun case12.6 ((o Real)) Bool (and (>= (- x83 x63) o) (> p12.2 o) (> (- x63 x83) o)))
(define-fun p12.7 () Real (- (* x69 x80) x77 x78))
(define-fun p12.8 () Real (- (+ (* 2.0 x0) (* 2.0 x0 x1 x59) (* x1 x59) x59) 1.0 (* 2.0 x0 x59) x1))
(define-fun p12.9 () Real (- (+ (* 2.0 x0 x1 x57) (* x1 x57) x57) (* 2.0 x0) (* 2.0 x0 x57)))
(define-fun p12.10 () Real (- 1.0 x57 x59 (* 2.0 x61) (* 2.0 x63)))
(define-fun case12.11 ((o Real)) Bool (and (>= (- x77 x57) o) (>= (- x78 x63) o) (> p12.2 o) (= p12.10 o) (> x69 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (= p12.7 o) (> (- x0 x80) o) (= (- x69 x57 x59) o)))
(define-fun p12.12 () Real (- (* 5.0 x0) 1.0 (* x0 x1) x1))
(define-fun p12.13 () Real (- (+ 1.0 x1) (* 2.0 x0)))
(define-fun case12.14 ((o Real)) Bool (and (>= (- x69 x57 x59) o) (>= p12.13 o) (> p12.12 o) (> p12.2 o) (= p12.10 o) (= p12.9 o) (= p12.8 o) (= (- x69 x61 x63) o)))
(define-fun p12.15 () Real (- (+ x0 (* x0 x1)) 1.0 x1))
(define-fun case12.16 ((o Real)) Bool (and (>= p12.15 o) (> p12.2 o) (= p12.10 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (> (- x78 x63) o) (= (- x78 x59) o)))
(define-fun case12.17 ((o Real)) Bool (and (> p12.2 o) (> (- x78 x63) o) (= (- x78 x63) o)))
(define-fun case12.18 ((o Real)) Bool (and (>= (- x78 x63) o) (> p12.2 o) (> (- x63 x78) o)))
(define-fun case12.19 ((o Real)) Bool (and (>= (- x69 x57 x59) o) (> p12.2 o) (>= x57 o) (= p12.10 o) (> x69 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (= p12.7 o) (> (- x80 x0) o) (= (- x78 x63) o) (= (- x77 x57) o)))
(define-fun case12.20 ((o Real)) Bool (and (>= (- x77 x57) o) (>= (- x0 1.0) o) (> p12.2 o) (= p12.9 o) (= p12.3 o) (= (- x77 x61) o)))
(define-fun p12.21 () Real (- (* x74 x85) x82 (* 2.0 x83)))
(define-fun case12.22 ((o Real)) Bool (and (>= (- x82 x57) o) (>= (- x83 x63) o) (> p12.2 o) (= p12.10 o) (> x74 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (= p12.21 o) (> (- x1 x85) o) (= p12.1 o)))
(define-fun p12.23 () Real (- (+ 1.0 (* 2.0 x0 x1) x1) (* 6.0 x0)))
(define-fun p12.24 () Real (- (* 6.0 x0) 1.0 (* 2.0 x0 x1) x1))
(define-fun case12.25 ((o Real)) Bool (and (>= p12.1 o) (> p12.2 o) (= p12.10 o) (= p12.9 o) (= p12.3 o) (= p12.0 o) (> p12.24 o)))
(define-fun case12.26 ((o Real)) Bool (and (>= (- x82 x57) o) (>= (- x83 x63) o) (> p12.2 o) (= p12.10 o) (> x74 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (= p12.21 o) (> (- x1 x85) o) (= p12.0 o) (= p12.23 o)))
(define-fun case12.27 ((o Real)) Bool (and (>= p12.1 o) (>= (- x1 1.0) o) (> p12.2 o) (= p12.10 o) (> x74 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (= p12.21 o) (= (- x83 x63) o) (= (- x82 x57) o) (> (- x85 x1) o)))
(define-fun case12.28 ((o Real)) Bool (and (>= (- x82 x57) o) (> p12.12 o) (> p12.2 o) (>= x63 o) (= p12.10 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (= (- x82 x59) o)))
(push 1) (assert (and pinned (or (and (case12.4 zero) (times p12.2 (- x83 x63)) (times p12.2 x63) (vanishes (- x83 x61) (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1))) (and (case12.5 zero) (times p12.2 p12.2) (times (* p12.2 p12.2) (- x83 x63)) (vanishes (- x83 x63) (- (+ (* 4.0 x0) (* 8.0 x0 x0 x1)) 1.0 (* 4.0 x0 x0) (* 4.0 x0 x0 x1 x1) (* 4.0 x0 x1 x1) (* 2.0 x1) (* x1 x1)))) (and (case12.6 zero) (times p12.2 (- x63 x83)) (times (- x83 x63) p12.2)) (and (case12.11 zero) (times (- x78 x63) p12.2) (times (- x77 x57) p12.2) (times p12.2 x69) (times (* p12.2 x69) (- x0 x80)) (vanishes p12.7 (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0))) (vanishes p12.8 (- 0.0 (/ 1.0 2.0) x0)) (vanishes p12.9 (- (/ 1.0 2.0) x0)) (vanishes (- x69 x57 x59) (- (* 2.0 x0 x0) x0 (* 2.0 x0 x0 x1) (* x0 x1))) (vanishes p12.10 (- x0 (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1)))) (and (case12.14 zero) (times (- x69 x57 x59) p12.2) (vanishes (- x69 x61 x63) (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1)) (vanishes p12.10 (- (+ (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1)) x0))) (and (case12.16 zero) (times p12.2 (- x78 x63)) (vanishes p12.10 (- x0 (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1))) (vanishes (- x78 x59) (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1))) (and (case12.17 zero) (times p12.2 p12.2) (times (* p12.2 p12.2) (- x78 x63)) (vanishes (- x78 x63) (- (+ (* 4.0 x0) (* 8.0 x0 x0 x1)) 1.0 (* 4.0 x0 x0) (* 4.0 x0 x0 x1 x1) (* 4.0 x0 x1 x1) (* 2.0 x1) (* x1 x1)))) (and (case12.18 zero) (times p12.2 (- x63 x78)) (times (- x78 x63) p12.2)) (and (case12.19 zero) (times p12.2 x69) (times (* p12.2 x69) (- x80 x0)) (times (- x69 x57 x59) p12.2) (times (* (- x69 x57 x59) p12.2) p12.2) (times (* (- x69 x57 x59) p12.2 p12.2) x57) (vanishes p12.9 (- (+ (* x0 x1 x57) (* x0 x69) (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x1 x57) (* (/ 1.0 2.0) x57)) (* x0 x1 x69) (* x0 x57) (* (/ 1.0 2.0) x1 x69) (* (/ 1.0 2.0) x69))) (vanishes p12.8 (- (+ (/ 1.0 2.0) (* x0 x1 x57) (* (/ 1.0 2.0) x1 x57) (* (/ 1.0 2.0) x57)) (* x0 x57))) (vanishes p12.7 (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1)) (vanishes (- x78 x63) (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1)) (vanishes p12.10 (- (+ (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1)) x0)) (vanishes (- x77 x57) (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.20 zero) (times (- x77 x57) p12.2) (vanishes (- x77 x61) (- x0 (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1)))) (and (case12.22 zero) (times (- x83 x63) p12.2) (times (- x82 x57) p12.2) (times p12.2 x74) (times (* p12.2 x74) (- x1 x85)) (vanishes p12.21 (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0))) (vanishes p12.9 (- 0.0 x1)) (vanishes p12.1 (- (* 2.0 x0 x1) (* 2.0 x0 x1 x1) x1 (* x1 x1))) (vanishes p12.3 (- 0.0 2.0 (* 2.0 x1))) (vanishes p12.10 (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1))) (and (case12.25 zero) (times p12.1 p12.2) (vanishes p12.0 (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1)) (vanishes p12.10 (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0)))) (and (case12.26 zero) (times (- x83 x63) p12.2) (times (- x82 x57) p12.2) (times p12.2 x74) (times (* p12.2 x74) (- x1 x85)) (vanishes p12.21 (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0))) (vanishes p12.9 x1) (vanishes p12.0 (- (* 2.0 x0 x1) (* 2.0 x0 x1 x1) x1 (* x1 x1))) (vanishes p12.10 (- (+ (* 2.0 x0) (* 2.0 x0 x1 x1) (* x1 x1)) 1.0 (* 4.0 x0 x1))) (vanishes p12.3 (- (* 2.0 x1) 2.0)) (vanishes p12.23 (- 0.0 x1))) (and (case12.27 zero) (times p12.1 p12.2) (times p12.1 (- x1 1.0)) (times (* p12.1 (- x1 1.0)) p12.2) (times p12.2 x74) (times (* p12.2 x74) (- x85 x1)) (vanishes p12.21 (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1)) (vanishes p12.9 x1) (vanishes (- x83 x63) (- (* 4.0 x0) 2.0 (* 4.0 x0 x1) (* 2.0 x1))) (vanishes p12.10 (- (+ 1.0 (* 2.0 x0 x1) x1) (* 2.0 x0))) (vanishes p12.3 (+ 2.0 (* 2.0 x1))) (vanishes (- x82 x57) (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1))) (and (case12.28 zero) (times (- x82 x57) p12.2) (times p12.2 x63) (vanishes p12.10 (- (+ (/ 1.0 2.0) (* x0 x1) (* (/ 1.0 2.0) x1)) x0)) (vanishes (- x82 x59) (- (* 2.0 x0) 1.0 (* 2.0 x0 x1) x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d57 d59 d61 d63 d69 d74 d77 d78 d80 d82 d83 d85 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12) (not (or (case12.4 0.0) (case12.5 0.0) (case12.6 0.0) (case12.11 0.0) (case12.14 0.0) (case12.16 0.0) (case12.17 0.0) (case12.18 0.0) (case12.19 0.0) (case12.20 0.0) (case12.22 0.0) (case12.25 0.0) (case12.26 0.0) (case12.27 0.0) (case12.28 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'region_3x2/multiplicative_region_3x2.attained-1.smt2', sha256 d40deaf015c05b04
