; qifproof-script version 3
; additive_region_2x3[attained-1]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t11 () Real (+ (* 2.0 x0) 1.0))
(define-fun t22 () Real (+ t11 (- (* 4.0 x1))))
(define-fun t25 () Real (+ x1 (- x0)))
(define-fun t33 () Real (+ (+ t22 (* 2.0 t25)) x0))
(define-fun t37 () Real (+ (+ t33 t25 0.0) (+ 0.0 (+ t25 x0) 0.0)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= t37 0.0) (= x41 0.0) (= (* x41 t37) t33)))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= t37 0.0) (= x43 0.0) (= (* x43 t37) t25)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= t37 0.0) (= x45 0.0) (= (* x45 t37) 0.0)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= t37 0.0) (= x47 0.0) (= (* x47 t37) (+ t25 x0))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 x41) (>= x51 x45) (or (= x51 x41) (= x51 x45))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x43) (>= x52 x47) (or (= x52 x43) (= x52 x47))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x45) (>= x53 x45) (or (= x53 x45) (= x53 x45))))
(define-fun t55 () Real (+ x41 x43 x45))
(define-fun t56 () Real (+ x45 x47 x45))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 t55) (>= x57 t56) (or (= x57 t55) (= x57 t56))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 x41) (>= x61 x43) (>= x61 x45) (or (= x61 x41) (= x61 x43) (= x61 x45))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 x45) (>= x62 x47) (>= x62 x45) (or (= x62 x45) (= x62 x47) (= x62 x45))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 (+ x41 x45)) (>= x67 (+ x43 x47)) (>= x67 (+ x45 x45)) (or (= x67 (+ x41 x45)) (= x67 (+ x43 x47)) (= x67 (+ x45 x45)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 4.0 x1) t11) (<= (* 3.0 x0) (+ (* 2.0 x1) 1.0)) (<= (* 2.0 x0) 1.0))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t22) (<= 0.0 t25) (<= 0.0 x0) (< 0.0 (+ (+ t22 t25) x0)))) ; assume
(define-fun step3 () Bool (< 0.0 t37)) ; require
(define-fun step4 () Bool (not (= t37 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x41)) ; require
(define-fun step6 () Bool (<= 0.0 x43)) ; require
(define-fun step7 () Bool (<= 0.0 x45)) ; require
(define-fun step8 () Bool (<= 0.0 x47)) ; require
(define-fun step9 () Bool (= (+ x41 x43 x45 x45 x47 x45) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x51 x52 x53) (- x57)) x0) (= (+ (+ x61 x62) (- x67)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d41 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d41 d43 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d41 d43 d45 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d41 d43 d45 d47 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d41 d43 d45 d47 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d41 d43 d45 d47 d51 d52 d53 d57 d61 d62 d67 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_2x3_additive/additive_region_2x3.attained-1.smt2', sha256 adfda7902e040bf3
