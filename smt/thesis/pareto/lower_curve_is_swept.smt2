; qifproof-script version 3
; lower_curve_is_swept: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(define-fun t12 () Real (+ x0 (- 1.0)))
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= 2.0 0.0) (= x14 0.0) (= (* x14 2.0) t12)))
(define-fun t16 () Real (+ (/ 1.0 2.0) (- x14)))
(define-fun t21 () Real (+ (/ 1.0 2.0) 0.0))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 t21) (>= x23 (+ t16 x14)) (or (= x23 t21) (= x23 (+ t16 x14)))))
(define-fun t26 () Real (+ (/ 1.0 2.0) t16))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t26) (>= x28 (+ 0.0 x14)) (or (= x28 t26) (= x28 (+ 0.0 x14)))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 (/ 1.0 2.0)) (>= x37 t16) (or (= x37 (/ 1.0 2.0)) (= x37 t16))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 0.0) (>= x38 x14) (or (= x38 0.0) (= x38 x14))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x23 0.0) (= x40 0.0) (= (* x40 x23) (+ x37 x38))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 (/ 1.0 2.0)) (>= x42 0.0) (or (= x42 (/ 1.0 2.0)) (= x42 0.0))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 t16) (>= x43 x14) (or (= x43 t16) (= x43 x14))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= x28 0.0) (= x45 0.0) (= (* x45 x28) (+ x42 x43))))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 (/ 3.0 2.0)))) ; domain
(define-fun step1 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 t16)) ; require
(define-fun step4 () Bool (<= 0.0 x14)) ; require
(define-fun step5 () Bool (= (+ (/ 1.0 2.0) 0.0 t16 x14) 1.0)) ; require
(define-fun step6 () Bool (not (= x23 0.0))) ; division
(define-fun step7 () Bool (not (= x28 0.0))) ; division
(define-fun step8 () Bool (and (and (<= t16 (/ 1.0 2.0)) (<= x14 t16) (= (/ 1.0 2.0) (+ x14 t16)) (= 0.0 0.0)) (and (= x40 x0) (= x45 1.0)))) ; conclusion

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
(assert (and d14 d23 d28 d37 d38 d40 d42 d43 d45 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/lower_curve_is_swept.smt2', sha256 96766650ae7670ad
