; qifproof-script version 3
; direct_capacity_is_parity_gap_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= (+ x0 x2) 0.0) (= x25 0.0) (= (* x25 (+ x0 x2)) x0)))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= (+ x1 x3) 0.0) (= x26 0.0) (= (* x26 (+ x1 x3)) x1)))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 x25) (>= x27 x26) (or (= x27 x25) (= x27 x26))))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ x0 x2) 0.0) (= x28 0.0) (= (* x28 (+ x0 x2)) x2)))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= (+ x1 x3) 0.0) (= x29 0.0) (= (* x29 (+ x1 x3)) x3)))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x28) (>= x30 x29) (or (= x30 x28) (= x30 x29))))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ x0 x1) 0.0) (= x35 0.0) (= (* x35 (+ x0 x1)) x0)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x2 x3) 0.0) (= x36 0.0) (= (* x36 (+ x2 x3)) x2)))
(define-fun t38 () Real (+ x35 (- x36)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t38) (>= x40 (- t38)) (or (= x40 t38) (= x40 (- t38)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ x0 x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ x2 x3))) ; assume
(define-fun step3 () Bool (< 0.0 (+ x0 x2))) ; assume
(define-fun step4 () Bool (< 0.0 (+ x1 x3))) ; assume
(define-fun step5 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step7 () Bool (= (+ (+ x27 x30) (- 1.0)) x40)) ; conclusion

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d25 d26 d27 d28 d29 d30 d35 d36 d40 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity_in_prose/direct_capacity_is_parity_gap_as_printed.smt2', sha256 ba92ca8c7d61912b
