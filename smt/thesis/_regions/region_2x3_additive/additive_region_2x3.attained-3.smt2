; qifproof-script version 3
; additive_region_2x3[attained-3]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t22 () Real (+ 1.0 (- (* 2.0 x0))))
(define-fun t25 () Real (+ x0 (- x1)))
(define-fun t28 () Real (+ (* 2.0 x1) (- x0)))
(define-fun t36 () Real (+ (+ t22 (* 2.0 t25)) t28))
(define-fun t40 () Real (+ (+ t36 0.0 0.0) (+ 0.0 (+ t25 t28) t25)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= t40 0.0) (= x44 0.0) (= (* x44 t40) t36)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= t40 0.0) (= x46 0.0) (= (* x46 t40) 0.0)))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= t40 0.0) (= x48 0.0) (= (* x48 t40) (+ t25 t28))))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= t40 0.0) (= x50 0.0) (= (* x50 t40) t25)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x44) (>= x54 x46) (or (= x54 x44) (= x54 x46))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x46) (>= x55 x48) (or (= x55 x46) (= x55 x48))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 x46) (>= x56 x50) (or (= x56 x46) (= x56 x50))))
(define-fun t58 () Real (+ x44 x46 x46))
(define-fun t59 () Real (+ x46 x48 x50))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 t58) (>= x60 t59) (or (= x60 t58) (= x60 t59))))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 x44) (>= x64 x46) (>= x64 x46) (or (= x64 x44) (= x64 x46) (= x64 x46))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 x46) (>= x65 x48) (>= x65 x50) (or (= x65 x46) (= x65 x48) (= x65 x50))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 (+ x44 x46)) (>= x70 (+ x46 x48)) (>= x70 (+ x46 x50)) (or (= x70 (+ x44 x46)) (= x70 (+ x46 x48)) (= x70 (+ x46 x50)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 4.0 x1) (+ (* 2.0 x0) 1.0)) (<= (* 3.0 x0) (+ (* 2.0 x1) 1.0)) (<= (* 2.0 x0) 1.0))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t22) (<= 0.0 t25) (<= 0.0 t28) (< 0.0 (+ (+ t22 t25) t28)))) ; assume
(define-fun step3 () Bool (< 0.0 t40)) ; require
(define-fun step4 () Bool (not (= t40 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x44)) ; require
(define-fun step6 () Bool (<= 0.0 x46)) ; require
(define-fun step7 () Bool (<= 0.0 x48)) ; require
(define-fun step8 () Bool (<= 0.0 x50)) ; require
(define-fun step9 () Bool (= (+ x44 x46 x46 x46 x48 x50) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x54 x55 x56) (- x60)) x0) (= (+ (+ x64 x65) (- x70)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d44 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d44 d46 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d44 d46 d48 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d44 d46 d48 d50 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d44 d46 d48 d50 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d44 d46 d48 d50 d54 d55 d56 d60 d64 d65 d70 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_2x3_additive/additive_region_2x3.attained-3.smt2', sha256 841f4375215da7b3
