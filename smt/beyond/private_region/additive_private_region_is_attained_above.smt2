; qifproof-script version 2
; additive_private_region_is_attained_above: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(declare-const x2 Real) ; k
(define-fun t14 () Real (+ x2 (- 1.0)))
(define-fun t17 () Real (+ 1.0 (* 2.0 x1)))
(define-fun t19 () Real (- (* 2.0 x0)))
(define-fun t22 () Real (+ 1.0 (* 2.0 x0)))
(define-fun t24 () Real (+ t22 (- (* 4.0 x1))))
(define-fun t35 () Real (+ (+ 1.0 (* 4.0 x1)) t19))
(define-fun t39 () Real (+ (+ t35 (+ 1.0 t19)) (+ t24 t22)))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= t39 0.0) (= x43 0.0) (= (* x43 t39) t35)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= t39 0.0) (= x45 0.0) (= (* x45 t39) (+ 1.0 t19))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= t39 0.0) (= x47 0.0) (= (* x47 t39) t24)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t39 0.0) (= x49 0.0) (= (* x49 t39) t22)))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x43) (>= x59 x47) (or (= x59 x43) (= x59 x47))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x45) (>= x60 x49) (or (= x60 x45) (= x60 x49))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 (+ x43 x45)) (>= x62 (+ x47 x49)) (or (= x62 (+ x43 x45)) (= x62 (+ x47 x49)))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 x43) (>= x66 x45) (or (= x66 x43) (= x66 x45))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 x47) (>= x67 x49) (or (= x67 x47) (= x67 x49))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 (+ x43 x47)) (>= x71 (+ x45 x49)) (or (= x71 (+ x43 x47)) (= x71 (+ x45 x49)))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= (+ x43 x45) 0.0) (= x75 0.0) (= (* x75 (+ x43 x45)) x43)))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= (+ x47 x49) 0.0) (= x76 0.0) (= (* x76 (+ x47 x49)) x47)))
(declare-const x81 Real)
(define-fun d81 () Bool (ite (= (+ x43 x45) 0.0) (= x81 0.0) (= (* x81 (+ x43 x45)) x45)))
(declare-const x82 Real)
(define-fun d82 () Bool (ite (= (+ x47 x49) 0.0) (= x82 0.0) (= (* x82 (+ x47 x49)) x49)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (<= 1.0 x2)) ; domain
(define-fun step2 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 4.0 x1) (* (* t14 (+ t17 t19)) t24)) (<= (* 4.0 x0) (* t14 (+ t17 (- (* 4.0 x0))))))) ; assume
(define-fun step3 () Bool (<= x0 x1)) ; assume
(define-fun step4 () Bool (< 0.0 t39)) ; require
(define-fun step5 () Bool (not (= t39 0.0))) ; division
(define-fun step6 () Bool (<= 0.0 x43)) ; require
(define-fun step7 () Bool (<= 0.0 x45)) ; require
(define-fun step8 () Bool (<= 0.0 x47)) ; require
(define-fun step9 () Bool (<= 0.0 x49)) ; require
(define-fun step10 () Bool (= (+ x43 x45 x47 x49) 1.0)) ; require
(define-fun step11 () Bool (not (= (+ x43 x45) 0.0))) ; division
(define-fun step12 () Bool (not (= (+ x47 x49) 0.0))) ; division
(define-fun step13 () Bool (and (= (+ (+ x59 x60) (- x62)) x0) (= (+ (+ x66 x67) (- x71)) x1) (and (<= x75 (* x2 x76)) (<= x76 (* x2 x75)) (<= x81 (* x2 x82)) (<= x82 (* x2 x81))))) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d43 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d43 d45 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d43 d45 d47 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d43 d45 d47 d49 d59 d60 d62 d66 d67 d71 d75 d76 d81 d82 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)
; qifproof wrote this as 'private_region/additive_private_region_is_attained_above.smt2', sha256 02fcddca3737c469
