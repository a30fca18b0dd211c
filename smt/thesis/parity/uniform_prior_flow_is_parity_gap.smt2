; qifproof-script version 3
; uniform_prior_flow_is_parity_gap: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(define-fun t19 () Real (* (/ 1.0 2.0) x0))
(define-fun t20 () Real (* (/ 1.0 2.0) x1))
(define-fun t22 () Real (* (/ 1.0 2.0) x2))
(define-fun t23 () Real (* (/ 1.0 2.0) x3))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 (+ t19 t20)) (>= x25 (+ t22 t23)) (or (= x25 (+ t19 t20)) (= x25 (+ t22 t23)))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t19) (>= x28 t22) (or (= x28 t19) (= x28 t22))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 t20) (>= x29 t23) (or (= x29 t20) (= x29 t23))))
(define-fun t35 () Real (+ x0 (- x2)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 t35) (>= x37 (- t35)) (or (= x37 t35) (= x37 (- t35)))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= 2.0 0.0) (= x39 0.0) (= (* x39 2.0) x37)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= x25 0.0) (= x41 0.0) (= (* x41 x25) (+ x28 x29))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step2 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step3 () Bool (not (= x25 0.0))) ; division
(define-fun step4 () Bool (and (= (+ (+ x28 x29) (- x25)) x39) (= x41 (+ 1.0 x37)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d25 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d25 d28 d29 d37 d39 d41 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity/uniform_prior_flow_is_parity_gap.smt2', sha256 ce7b153f69459697
