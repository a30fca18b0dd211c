; qifproof-script version 3
; additive_max_case_flows_fill_the_closed_square: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t16 () Real (+ (+ 1.0 (- x0)) (- x1)))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 0.0) (>= x20 x1) (or (= x20 0.0) (= x20 x1))))
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= (+ 0.0 x1) 0.0) (= x22 0.0) (= (* x22 (+ 0.0 x1)) x20)))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 x0) (>= x23 t16) (or (= x23 x0) (= x23 t16))))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= (+ x0 t16) 0.0) (= x25 0.0) (= (* x25 (+ x0 t16)) x23)))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 x22) (>= x26 x25) (or (= x26 x22) (= x26 x25))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 (+ 0.0 x0)) (>= x29 (+ x1 t16)) (or (= x29 (+ 0.0 x0)) (= x29 (+ x1 t16)))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 0.0) (>= x33 x0) (or (= x33 0.0) (= x33 x0))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ 0.0 x0) 0.0) (= x34 0.0) (= (* x34 (+ 0.0 x0)) x33)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x1) (>= x35 t16) (or (= x35 x1) (= x35 t16))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x1 t16) 0.0) (= x36 0.0) (= (* x36 (+ x1 t16)) x35)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x34) (>= x37 x36) (or (= x37 x34) (= x37 x36))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 (+ 0.0 x1)) (>= x38 (+ x0 t16)) (or (= x38 (+ 0.0 x1)) (= x38 (+ x0 t16)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 (/ 1.0 2.0)))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 (/ 1.0 2.0)))) ; domain
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 x0)) ; require
(define-fun step4 () Bool (<= 0.0 x1)) ; require
(define-fun step5 () Bool (<= 0.0 t16)) ; require
(define-fun step6 () Bool (= (+ 0.0 x0 x1 t16) 1.0)) ; require
(define-fun step7 () Bool (and (= (+ x26 (- x29)) x0) (= (+ x37 (- x38)) x1))) ; conclusion

; step 7, route direct
(assert (and d20 d22 d23 d25 d26 d29 d33 d34 d35 d36 d37 d38 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'closed_squares/additive_max_case_flows_fill_the_closed_square.smt2', sha256 69e573a8ddddac6c
