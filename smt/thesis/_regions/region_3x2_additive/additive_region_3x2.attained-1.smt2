; qifproof-script version 3
; additive_region_3x2[attained-1]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t25 () Real (+ (+ (* 4.0 x0) 2.0) (- (* 6.0 x1))))
(define-fun t28 () Real (+ x1 (- (* 2.0 x0))))
(define-fun t38 () Real (+ (+ t25 (* 3.0 t28)) (* 2.0 (* 2.0 x0))))
(define-fun t40 () Real (+ t28 (* 2.0 x0)))
(define-fun t42 () Real (+ (+ t38 t28) (+ 0.0 t40) (+ 0.0 t40)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= t42 0.0) (= x46 0.0) (= (* x46 t42) t38)))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= t42 0.0) (= x48 0.0) (= (* x48 t42) t28)))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= t42 0.0) (= x50 0.0) (= (* x50 t42) 0.0)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= t42 0.0) (= x52 0.0) (= (* x52 t42) t40)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 x46) (>= x56 x50) (>= x56 x50) (or (= x56 x46) (= x56 x50) (= x56 x50))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x48) (>= x57 x52) (>= x57 x52) (or (= x57 x48) (= x57 x52) (= x57 x52))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 (+ x46 x48)) (>= x61 (+ x50 x52)) (>= x61 (+ x50 x52)) (or (= x61 (+ x46 x48)) (= x61 (+ x50 x52)) (= x61 (+ x50 x52)))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 x46) (>= x65 x48) (or (= x65 x46) (= x65 x48))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 x50) (>= x66 x52) (or (= x66 x50) (= x66 x52))))
(define-fun t68 () Real (+ x46 x50 x50))
(define-fun t69 () Real (+ x48 x52 x52))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 t68) (>= x70 t69) (or (= x70 t68) (= x70 t69))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 3.0 x1) (+ (* 2.0 x0) 1.0)) (<= (* 2.0 x1) 1.0) (<= (* 4.0 x0) (+ (* 2.0 x1) 1.0)))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t25) (<= 0.0 t28) (<= 0.0 (* 2.0 x0)) (< 0.0 (+ (+ t25 t28) (* 2.0 x0))))) ; assume
(define-fun step3 () Bool (< 0.0 t42)) ; require
(define-fun step4 () Bool (not (= t42 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x46)) ; require
(define-fun step6 () Bool (<= 0.0 x48)) ; require
(define-fun step7 () Bool (<= 0.0 x50)) ; require
(define-fun step8 () Bool (<= 0.0 x52)) ; require
(define-fun step9 () Bool (= (+ x46 x48 x50 x52 x50 x52) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x56 x57) (- x61)) x0) (= (+ (+ x65 x66 x66) (- x70)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d46 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d46 d48 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d46 d48 d50 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d46 d48 d50 d52 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d46 d48 d50 d52 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d46 d48 d50 d52 d56 d57 d61 d65 d66 d70 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x2_additive/additive_region_3x2.attained-1.smt2', sha256 1ce14fb9e83f79a2
