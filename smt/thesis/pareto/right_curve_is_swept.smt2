; qifproof-script version 3
; right_curve_is_swept: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(define-fun t13 () Real (+ x0 (- 1.0)))
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= 2.0 0.0) (= x14 0.0) (= (* x14 2.0) t13)))
(define-fun t16 () Real (+ (/ 1.0 2.0) (- x14)))
(define-fun t21 () Real (+ (/ 1.0 2.0) 0.0))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 t21) (>= x23 (+ t16 x14)) (or (= x23 t21) (= x23 (+ t16 x14)))))
(define-fun t26 () Real (+ (/ 1.0 2.0) t16))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t26) (>= x28 (+ 0.0 x14)) (or (= x28 t26) (= x28 (+ 0.0 x14)))))
(define-fun t33 () Real (+ 3.0 (- x0)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 (/ 1.0 2.0)) (>= x42 t16) (or (= x42 (/ 1.0 2.0)) (= x42 t16))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 0.0) (>= x43 x14) (or (= x43 0.0) (= x43 x14))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= x23 0.0) (= x45 0.0) (= (* x45 x23) (+ x42 x43))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 (/ 1.0 2.0)) (>= x47 0.0) (or (= x47 (/ 1.0 2.0)) (= x47 0.0))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 t16) (>= x48 x14) (or (= x48 t16) (= x48 x14))))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= x28 0.0) (= x50 0.0) (= (* x50 x28) (+ x47 x48))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= t33 0.0) (= x51 0.0) (= (* x51 t33) x0)))
(define-fun step0 () Bool (and (<= (/ 3.0 2.0) x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 t16)) ; require
(define-fun step4 () Bool (<= 0.0 x14)) ; require
(define-fun step5 () Bool (= (+ (/ 1.0 2.0) 0.0 t16 x14) 1.0)) ; require
(define-fun step6 () Bool (not (= x23 0.0))) ; division
(define-fun step7 () Bool (not (= x28 0.0))) ; division
(define-fun step8 () Bool (not (= t33 0.0))) ; division
(define-fun step9 () Bool (and (and (<= t16 (/ 1.0 2.0)) (<= t16 x14) (= (/ 1.0 2.0) (+ x14 t16)) (= 0.0 0.0)) (and (= x45 x0) (= x50 x51)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d14 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d14 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d14 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d14 d23 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d14 d23 d28 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d14 d23 d28 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d14 d23 d28 d42 d43 d45 d47 d48 d50 d51 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/right_curve_is_swept.smt2', sha256 432d7fe588113094
