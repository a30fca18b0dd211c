; qifproof-script version 3
; average_flow_closed_forms: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 (+ x0 x2)) (>= x20 (+ x1 x3)) (or (= x20 (+ x0 x2)) (= x20 (+ x1 x3)))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 x0) (>= x23 x2) (or (= x23 x0) (= x23 x2))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= x15 0.0) (= x26 0.0) (= (* x26 x15) (+ x23 x24))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x1) (or (= x28 x0) (= x28 x1))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x2) (>= x29 x3) (or (= x29 x2) (= x29 x3))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= x20 0.0) (= x31 0.0) (= (* x31 x20) (+ x28 x29))))
(define-fun t36 () Real (+ (+ x23 x24) (- x15)))
(define-fun t39 () Real (+ (+ x28 x29) (- x20)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (and (and (= x26 x26) (= x31 x31)) (and (= t36 t36) (= t39 t39)))) ; conclusion

; step 1, route direct
(assert (and d15 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d15 d20 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d15 d20 d23 d24 d26 d28 d29 d31 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'closed_forms/average_flow_closed_forms.smt2', sha256 2050b3367934f6f4
