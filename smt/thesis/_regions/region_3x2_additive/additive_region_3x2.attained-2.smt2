; qifproof-script version 3
; additive_region_3x2[attained-2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t22 () Real (+ 1.0 (- (* 2.0 x1))))
(define-fun t25 () Real (+ x1 (- x0)))
(define-fun t28 () Real (+ (* 2.0 x0) (- x1)))
(define-fun t36 () Real (+ (+ t22 (* 2.0 t25)) t28))
(define-fun t41 () Real (+ (+ t36 0.0) (+ 0.0 (+ t25 t28)) (+ 0.0 t25)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= t41 0.0) (= x45 0.0) (= (* x45 t41) t36)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= t41 0.0) (= x47 0.0) (= (* x47 t41) 0.0)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t41 0.0) (= x49 0.0) (= (* x49 t41) (+ t25 t28))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= t41 0.0) (= x51 0.0) (= (* x51 t41) t25)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x45) (>= x55 x47) (>= x55 x47) (or (= x55 x45) (= x55 x47) (= x55 x47))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 x47) (>= x56 x49) (>= x56 x51) (or (= x56 x47) (= x56 x49) (= x56 x51))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 (+ x45 x47)) (>= x61 (+ x47 x49)) (>= x61 (+ x47 x51)) (or (= x61 (+ x45 x47)) (= x61 (+ x47 x49)) (= x61 (+ x47 x51)))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 x45) (>= x65 x47) (or (= x65 x45) (= x65 x47))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 x47) (>= x66 x49) (or (= x66 x47) (= x66 x49))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 x47) (>= x67 x51) (or (= x67 x47) (= x67 x51))))
(define-fun t69 () Real (+ x45 x47 x47))
(define-fun t70 () Real (+ x47 x49 x51))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t69) (>= x71 t70) (or (= x71 t69) (= x71 t70))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 3.0 x1) (+ (* 2.0 x0) 1.0)) (<= (* 2.0 x1) 1.0) (<= (* 4.0 x0) (+ (* 2.0 x1) 1.0)))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t22) (<= 0.0 t25) (<= 0.0 t28) (< 0.0 (+ (+ t22 t25) t28)))) ; assume
(define-fun step3 () Bool (< 0.0 t41)) ; require
(define-fun step4 () Bool (not (= t41 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x45)) ; require
(define-fun step6 () Bool (<= 0.0 x47)) ; require
(define-fun step7 () Bool (<= 0.0 x49)) ; require
(define-fun step8 () Bool (<= 0.0 x51)) ; require
(define-fun step9 () Bool (= (+ x45 x47 x47 x49 x47 x51) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x55 x56) (- x61)) x0) (= (+ (+ x65 x66 x67) (- x71)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d45 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d45 d47 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d45 d47 d49 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d45 d47 d49 d51 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d45 d47 d49 d51 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d45 d47 d49 d51 d55 d56 d61 d65 d66 d67 d71 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x2_additive/additive_region_3x2.attained-2.smt2', sha256 ca6c2b623059421d
