; qifproof-script version 2
; right_curve_flows: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 (+ x0 x1)) (>= x21 (+ x2 x3)) (or (= x21 (+ x0 x1)) (= x21 (+ x2 x3)))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 (+ x0 x2)) (>= x26 (+ x1 x3)) (or (= x26 (+ x0 x2)) (= x26 (+ x1 x3)))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x0) (>= x30 x2) (or (= x30 x0) (= x30 x2))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x1) (>= x31 x3) (or (= x31 x1) (= x31 x3))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x21 0.0) (= x33 0.0) (= (* x33 x21) (+ x30 x31))))
(define-fun t36 () Real (+ 3.0 (- x33)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x0) (>= x39 x1) (or (= x39 x0) (= x39 x1))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x2) (>= x40 x3) (or (= x40 x2) (= x40 x3))))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= x26 0.0) (= x42 0.0) (= (* x42 x26) (+ x39 x40))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= t36 0.0) (= x43 0.0) (= (* x43 t36) x33)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= x2 x0) (<= x2 x3) (= x0 (+ x3 x2)) (= x1 0.0))) ; assume
(define-fun step2 () Bool (not (= x21 0.0))) ; division
(define-fun step3 () Bool (not (= x26 0.0))) ; division
(define-fun step4 () Bool (not (= t36 0.0))) ; division
(define-fun step5 () Bool (= x42 x43)) ; conclusion

; step 2, route direct
(assert (and d21 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d21 d26 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d21 d26 d30 d31 d33 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d21 d26 d30 d31 d33 d39 d40 d42 d43 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/right_curve_flows.smt2', sha256 7f599773da3417cc
