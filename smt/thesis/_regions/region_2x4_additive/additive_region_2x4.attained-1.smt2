; qifproof-script version 3
; additive_region_2x4[attained-1]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t11 () Real (+ (* 2.0 x0) 1.0))
(define-fun t24 () Real (+ t11 (- (* 4.0 x1))))
(define-fun t27 () Real (+ x1 (- x0)))
(define-fun t35 () Real (+ (+ t24 (* 2.0 t27)) x0))
(define-fun t39 () Real (+ (+ t35 t27 0.0 0.0) (+ 0.0 (+ t27 x0) 0.0 0.0)))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= t39 0.0) (= x43 0.0) (= (* x43 t39) t35)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= t39 0.0) (= x45 0.0) (= (* x45 t39) t27)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= t39 0.0) (= x47 0.0) (= (* x47 t39) 0.0)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t39 0.0) (= x49 0.0) (= (* x49 t39) (+ t27 x0))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x43) (>= x53 x47) (or (= x53 x43) (= x53 x47))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x45) (>= x54 x49) (or (= x54 x45) (= x54 x49))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x47) (>= x55 x47) (or (= x55 x47) (= x55 x47))))
(define-fun t57 () Real (+ x43 x45 x47 x47))
(define-fun t58 () Real (+ x47 x49 x47 x47))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 t57) (>= x59 t58) (or (= x59 t57) (= x59 t58))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 x43) (>= x63 x45) (>= x63 x47) (>= x63 x47) (or (= x63 x43) (= x63 x45) (= x63 x47) (= x63 x47))))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 x47) (>= x64 x49) (>= x64 x47) (>= x64 x47) (or (= x64 x47) (= x64 x49) (= x64 x47) (= x64 x47))))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 (+ x43 x47)) (>= x69 (+ x45 x49)) (>= x69 (+ x47 x47)) (>= x69 (+ x47 x47)) (or (= x69 (+ x43 x47)) (= x69 (+ x45 x49)) (= x69 (+ x47 x47)) (= x69 (+ x47 x47)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 4.0 x1) t11) (<= (* 8.0 x0) (+ (* 6.0 x1) 3.0)) (<= (* 2.0 x0) 1.0))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t24) (<= 0.0 t27) (<= 0.0 x0) (< 0.0 (+ (+ t24 t27) x0)))) ; assume
(define-fun step3 () Bool (< 0.0 t39)) ; require
(define-fun step4 () Bool (not (= t39 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x43)) ; require
(define-fun step6 () Bool (<= 0.0 x45)) ; require
(define-fun step7 () Bool (<= 0.0 x47)) ; require
(define-fun step8 () Bool (<= 0.0 x49)) ; require
(define-fun step9 () Bool (= (+ x43 x45 x47 x47 x47 x49 x47 x47) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x53 x54 x55 x55) (- x59)) x0) (= (+ (+ x63 x64) (- x69)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d43 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d43 d45 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d43 d45 d47 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d43 d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d43 d45 d47 d49 d53 d54 d55 d59 d63 d64 d69 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_2x4_additive/additive_region_2x4.attained-1.smt2', sha256 bcaf59c2d9fb75d0
