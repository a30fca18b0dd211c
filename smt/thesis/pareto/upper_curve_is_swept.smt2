; qifproof-script version 3
; upper_curve_is_swept: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(define-fun t13 () Real (+ x0 (- (/ 1.0 2.0))))
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= (+ x0 1.0) 0.0) (= x14 0.0) (= (* x14 (+ x0 1.0)) t13)))
(define-fun t18 () Real (+ (/ 1.0 2.0) (- x14)))
(define-fun t24 () Real (+ t18 (/ 1.0 2.0)))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 (+ x14 0.0)) (>= x25 t24) (or (= x25 (+ x14 0.0)) (= x25 t24))))
(define-fun t29 () Real (+ 0.0 (/ 1.0 2.0)))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 (+ x14 t18)) (>= x30 t29) (or (= x30 (+ x14 t18)) (= x30 t29))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x14) (>= x38 t18) (or (= x38 x14) (= x38 t18))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 0.0) (>= x39 (/ 1.0 2.0)) (or (= x39 0.0) (= x39 (/ 1.0 2.0)))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= x25 0.0) (= x41 0.0) (= (* x41 x25) (+ x38 x39))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x14) (>= x43 0.0) (or (= x43 x14) (= x43 0.0))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t18) (>= x44 (/ 1.0 2.0)) (or (= x44 t18) (= x44 (/ 1.0 2.0)))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= x30 0.0) (= x46 0.0) (= (* x46 x30) (+ x43 x44))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (+ x0 1.0) 0.0) (= x49 0.0) (= (* x49 (+ x0 1.0)) (* 3.0 x0))))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (not (= (+ x0 1.0) 0.0))) ; division
(define-fun step2 () Bool (<= 0.0 x14)) ; require
(define-fun step3 () Bool (<= 0.0 0.0)) ; require
(define-fun step4 () Bool (<= 0.0 t18)) ; require
(define-fun step5 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step6 () Bool (= (+ x14 0.0 t18 (/ 1.0 2.0)) 1.0)) ; require
(define-fun step7 () Bool (not (= x25 0.0))) ; division
(define-fun step8 () Bool (not (= x30 0.0))) ; division
(define-fun step9 () Bool (and (and (<= t18 x14) (<= t18 (/ 1.0 2.0)) (= (/ 1.0 2.0) (+ x14 t18)) (= 0.0 0.0)) (and (= x41 x0) (= x46 x49)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d14 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d14 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d14 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d14 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d14 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d14 d25 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d14 d25 d30 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d14 d25 d30 d38 d39 d41 d43 d44 d46 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/upper_curve_is_swept.smt2', sha256 1a8f4b2ffdec59bb
