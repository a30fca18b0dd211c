; qifproof-script version 2
; additive_max_case_flows_fill_the_open_square: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t18 () Real (+ (+ 1.0 (- x0)) (- x1)))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 0.0) (>= x22 x1) (or (= x22 0.0) (= x22 x1))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= (+ 0.0 x1) 0.0) (= x24 0.0) (= (* x24 (+ 0.0 x1)) x22)))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x0) (>= x25 t18) (or (= x25 x0) (= x25 t18))))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= (+ x0 t18) 0.0) (= x27 0.0) (= (* x27 (+ x0 t18)) x25)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x24) (>= x28 x27) (or (= x28 x24) (= x28 x27))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 (+ 0.0 x0)) (>= x31 (+ x1 t18)) (or (= x31 (+ 0.0 x0)) (= x31 (+ x1 t18)))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 0.0) (>= x35 x0) (or (= x35 0.0) (= x35 x0))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ 0.0 x0) 0.0) (= x36 0.0) (= (* x36 (+ 0.0 x0)) x35)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x1) (>= x37 t18) (or (= x37 x1) (= x37 t18))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x1 t18) 0.0) (= x38 0.0) (= (* x38 (+ x1 t18)) x37)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x36) (>= x39 x38) (or (= x39 x36) (= x39 x38))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 (+ 0.0 x1)) (>= x40 (+ x0 t18)) (or (= x40 (+ 0.0 x1)) (= x40 (+ x0 t18)))))
(define-fun step0 () Bool (and (< 0.0 x0) (< x0 (/ 1.0 2.0)))) ; domain
(define-fun step1 () Bool (and (< 0.0 x1) (< x1 (/ 1.0 2.0)))) ; domain
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 x0)) ; require
(define-fun step4 () Bool (<= 0.0 x1)) ; require
(define-fun step5 () Bool (<= 0.0 t18)) ; require
(define-fun step6 () Bool (= (+ 0.0 x0 x1 t18) 1.0)) ; require
(define-fun step7 () Bool (and (= (+ x28 (- x31)) x0) (= (+ x39 (- x40)) x1))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d22 d24 d25 d27 d28 d31 d35 d36 d37 d38 d39 d40 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'open_squares/additive_max_case_flows_fill_the_open_square.smt2', sha256 1aac975987c919c2
