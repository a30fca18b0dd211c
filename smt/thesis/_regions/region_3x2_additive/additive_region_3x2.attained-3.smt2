; qifproof-script version 3
; additive_region_3x2[attained-3]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t17 () Real (+ (* 2.0 x1) 1.0))
(define-fun t22 () Real (+ t17 (- (* 4.0 x0))))
(define-fun t25 () Real (+ x0 (- x1)))
(define-fun t33 () Real (+ (+ t22 (* 2.0 t25)) x1))
(define-fun t38 () Real (+ (+ t33 0.0) (+ t25 (+ t25 x1)) (+ 0.0 0.0)))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= t38 0.0) (= x42 0.0) (= (* x42 t38) t33)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= t38 0.0) (= x44 0.0) (= (* x44 t38) 0.0)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= t38 0.0) (= x46 0.0) (= (* x46 t38) t25)))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= t38 0.0) (= x48 0.0) (= (* x48 t38) (+ t25 x1))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x42) (>= x52 x46) (>= x52 x44) (or (= x52 x42) (= x52 x46) (= x52 x44))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x44) (>= x53 x48) (>= x53 x44) (or (= x53 x44) (= x53 x48) (= x53 x44))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 (+ x42 x44)) (>= x58 (+ x46 x48)) (>= x58 (+ x44 x44)) (or (= x58 (+ x42 x44)) (= x58 (+ x46 x48)) (= x58 (+ x44 x44)))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 x42) (>= x62 x44) (or (= x62 x42) (= x62 x44))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 x46) (>= x63 x48) (or (= x63 x46) (= x63 x48))))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 x44) (>= x64 x44) (or (= x64 x44) (= x64 x44))))
(define-fun t66 () Real (+ x42 x46 x44))
(define-fun t67 () Real (+ x44 x48 x44))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 t66) (>= x68 t67) (or (= x68 t66) (= x68 t67))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 3.0 x1) (+ (* 2.0 x0) 1.0)) (<= (* 2.0 x1) 1.0) (<= (* 4.0 x0) t17))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t22) (<= 0.0 t25) (<= 0.0 x1) (< 0.0 (+ (+ t22 t25) x1)))) ; assume
(define-fun step3 () Bool (< 0.0 t38)) ; require
(define-fun step4 () Bool (not (= t38 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x42)) ; require
(define-fun step6 () Bool (<= 0.0 x44)) ; require
(define-fun step7 () Bool (<= 0.0 x46)) ; require
(define-fun step8 () Bool (<= 0.0 x48)) ; require
(define-fun step9 () Bool (= (+ x42 x44 x46 x48 x44 x44) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x52 x53) (- x58)) x0) (= (+ (+ x62 x63 x64) (- x68)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d42 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d42 d44 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d42 d44 d46 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d42 d44 d46 d48 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d42 d44 d46 d48 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d42 d44 d46 d48 d52 d53 d58 d62 d63 d64 d68 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x2_additive/additive_region_3x2.attained-3.smt2', sha256 a3b0fc7d7cb594b8
