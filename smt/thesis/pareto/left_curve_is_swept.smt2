; qifproof-script version 3
; left_curve_is_swept: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; beta
(define-fun t8 () Real (+ x0 (- 1.0)))
(declare-const x10 Real)
(define-fun d10 () Bool (ite (= 2.0 0.0) (= x10 0.0) (= (* x10 2.0) t8)))
(define-fun t16 () Real (+ (/ 1.0 2.0) (- x10)))
(define-fun t22 () Real (+ t16 (/ 1.0 2.0)))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 (+ x10 0.0)) (>= x23 t22) (or (= x23 (+ x10 0.0)) (= x23 t22))))
(define-fun t27 () Real (+ 0.0 (/ 1.0 2.0)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ x10 t16)) (>= x28 t27) (or (= x28 (+ x10 t16)) (= x28 t27))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x10) (>= x36 t16) (or (= x36 x10) (= x36 t16))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 0.0) (>= x37 (/ 1.0 2.0)) (or (= x37 0.0) (= x37 (/ 1.0 2.0)))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= x23 0.0) (= x39 0.0) (= (* x39 x23) (+ x36 x37))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x10) (>= x41 0.0) (or (= x41 x10) (= x41 0.0))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 t16) (>= x42 (/ 1.0 2.0)) (or (= x42 t16) (= x42 (/ 1.0 2.0)))))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= x28 0.0) (= x44 0.0) (= (* x44 x28) (+ x41 x42))))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 (/ 3.0 2.0)))) ; domain
(define-fun step1 () Bool (<= 0.0 x10)) ; require
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 t16)) ; require
(define-fun step4 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step5 () Bool (= (+ x10 0.0 t16 (/ 1.0 2.0)) 1.0)) ; require
(define-fun step6 () Bool (not (= x23 0.0))) ; division
(define-fun step7 () Bool (not (= x28 0.0))) ; division
(define-fun step8 () Bool (and (and (<= t16 (/ 1.0 2.0)) (<= x10 t16) (= (/ 1.0 2.0) (+ x10 t16)) (= 0.0 0.0)) (and (= x39 1.0) (= x44 x0)))) ; conclusion

; step 1, route direct
(assert (and d10 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d10 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d10 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d10 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d10 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d10 d23 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d10 d23 d28 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d10 d23 d28 d36 d37 d39 d41 d42 d44 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/left_curve_is_swept.smt2', sha256 211c2e389e5a6181
