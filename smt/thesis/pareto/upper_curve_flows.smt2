; qifproof-script version 3
; upper_curve_flows: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 (+ x0 x1)) (>= x21 (+ x2 x3)) (or (= x21 (+ x0 x1)) (= x21 (+ x2 x3)))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 (+ x0 x2)) (>= x25 (+ x1 x3)) (or (= x25 (+ x0 x2)) (= x25 (+ x1 x3)))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x2) (or (= x28 x0) (= x28 x2))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x1) (>= x29 x3) (or (= x29 x1) (= x29 x3))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= x21 0.0) (= x31 0.0) (= (* x31 x21) (+ x28 x29))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x0) (>= x35 x1) (or (= x35 x0) (= x35 x1))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x2) (>= x36 x3) (or (= x36 x2) (= x36 x3))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= x25 0.0) (= x38 0.0) (= (* x38 x25) (+ x35 x36))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (+ x31 1.0) 0.0) (= x41 0.0) (= (* x41 (+ x31 1.0)) (* 3.0 x31))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= x2 x0) (<= x2 x3) (= x3 (+ x0 x2)) (= x1 0.0))) ; assume
(define-fun step2 () Bool (not (= x21 0.0))) ; division
(define-fun step3 () Bool (not (= x25 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x31 1.0) 0.0))) ; division
(define-fun step5 () Bool (= x38 x41)) ; conclusion

; step 2, route direct
(assert (and d21 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d21 d25 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d21 d25 d28 d29 d31 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d21 d25 d28 d29 d31 d35 d36 d38 d41 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/upper_curve_flows.smt2', sha256 756082f23f2fe931
