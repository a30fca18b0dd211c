; qifproof-script version 3
; parity_bound_is_not_always_attained: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(define-fun t17 () Real (+ x0 (- x2)))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 t17) (>= x19 (- t17)) (or (= x19 t17) (= x19 (- t17)))))
(define-fun t27 () Real (* (/ 1.0 3.0) x0))
(define-fun t28 () Real (* (/ 2.0 3.0) x2))
(define-fun t30 () Real (* (/ 1.0 3.0) x1))
(define-fun t31 () Real (* (/ 2.0 3.0) x3))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 (+ t27 t28)) (>= x33 (+ t30 t31)) (or (= x33 (+ t27 t28)) (= x33 (+ t30 t31)))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t27) (>= x36 t30) (or (= x36 t27) (= x36 t30))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 t28) (>= x37 t31) (or (= x37 t28) (= x37 t31))))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= x33 0.0) (= x42 0.0) (= (* x42 x33) (+ x36 x37))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (= x19 1.0)) ; assume
(define-fun step2 () Bool (<= 0.0 (/ 1.0 3.0))) ; require
(define-fun step3 () Bool (<= 0.0 (/ 2.0 3.0))) ; require
(define-fun step4 () Bool (= (+ (/ 1.0 3.0) (/ 2.0 3.0)) 1.0)) ; require
(define-fun step5 () Bool (not (= x33 0.0))) ; division
(define-fun step6 () Bool (and (= (+ (+ x36 x37) (- x33)) (/ 1.0 3.0)) (= x42 (/ 3.0 2.0)))) ; conclusion

; step 2, route direct
(assert (and d19 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d19 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d19 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d19 d33 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d19 d33 d36 d37 d42 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity/parity_bound_is_not_always_attained.smt2', sha256 43558bec32c39d31
