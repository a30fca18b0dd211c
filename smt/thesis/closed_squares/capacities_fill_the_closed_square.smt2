; qifproof-script version 3
; capacities_fill_the_closed_square: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t15 () Real (* (+ 2.0 (- x0)) (+ x1 (- 1.0))))
(define-fun t19 () Real (+ (+ x0 x1) (- (* x0 x1))))
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= t19 0.0) (= x21 (/ 1.0 2.0)) (= (* x21 t19) t15)))
(define-fun t30 () Real (* (+ x0 (- 1.0)) (+ 2.0 (- x1))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= t19 0.0) (= x31 (/ 1.0 2.0)) (= (* x31 t19) t30)))
(define-fun t33 () Real (+ (+ 1.0 (- x21)) (- x31)))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (+ x21 0.0) 0.0) (= x39 0.0) (= (* x39 (+ x21 0.0)) x21)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (+ t33 x31) 0.0) (= x41 0.0) (= (* x41 (+ t33 x31)) t33)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x39) (>= x42 x41) (or (= x42 x39) (= x42 x41))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (+ x21 0.0) 0.0) (= x43 0.0) (= (* x43 (+ x21 0.0)) 0.0)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (+ t33 x31) 0.0) (= x44 0.0) (= (* x44 (+ t33 x31)) x31)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 x43) (>= x45 x44) (or (= x45 x43) (= x45 x44))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (+ x21 t33) 0.0) (= x49 0.0) (= (* x49 (+ x21 t33)) x21)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= (+ 0.0 x31) 0.0) (= x51 0.0) (= (* x51 (+ 0.0 x31)) 0.0)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x49) (>= x52 x51) (or (= x52 x49) (= x52 x51))))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x21 t33) 0.0) (= x53 0.0) (= (* x53 (+ x21 t33)) t33)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ 0.0 x31) 0.0) (= x54 0.0) (= (* x54 (+ 0.0 x31)) x31)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x53) (>= x55 x54) (or (= x55 x53) (= x55 x54))))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (and (<= 1.0 x1) (<= x1 2.0))) ; domain
(define-fun step2 () Bool (<= 0.0 x21)) ; require
(define-fun step3 () Bool (<= 0.0 0.0)) ; require
(define-fun step4 () Bool (<= 0.0 t33)) ; require
(define-fun step5 () Bool (<= 0.0 x31)) ; require
(define-fun step6 () Bool (= (+ x21 0.0 t33 x31) 1.0)) ; require
(define-fun step7 () Bool (and (= (+ x42 x45) x0) (= (+ x52 x55) x1))) ; conclusion

; step 7, route direct
(assert (and d21 d31 d39 d41 d42 d43 d44 d45 d49 d51 d52 d53 d54 d55 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'closed_squares/capacities_fill_the_closed_square.smt2', sha256 7bbaedb2c13d5c17
