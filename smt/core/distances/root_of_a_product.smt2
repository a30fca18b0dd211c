; qifproof-script version 3
; root_of_a_product: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(declare-const x9 Real)
(define-fun d9 () Bool (ite (< (* x0 x1) 0.0) (= x9 0.0) (and (>= x9 0.0) (= (* x9 x9) (* x0 x1)))))
(declare-const x10 Real)
(define-fun d10 () Bool (ite (< x0 0.0) (= x10 0.0) (and (>= x10 0.0) (= (* x10 x10) x0))))
(declare-const x11 Real)
(define-fun d11 () Bool (ite (< x1 0.0) (= x11 0.0) (and (>= x11 0.0) (= (* x11 x11) x1))))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 (* x0 x1))) ; division
(define-fun step3 () Bool (<= 0.0 x0)) ; division
(define-fun step4 () Bool (<= 0.0 x1)) ; division
(define-fun step5 () Bool (= x9 (* x10 x11))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d9 d10 d11 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'distances/root_of_a_product.smt2', sha256 1f7f09975e735630
