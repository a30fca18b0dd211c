; qifproof-script version 3
; no_imbalance_forces_minimal_flow: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(define-fun t10 () Real (+ 1.0 (- x0)))
(declare-const x16 Real)
(define-fun d16 () Bool (and (>= x16 (+ x0 0.0)) (>= x16 (+ 0.0 t10)) (or (= x16 (+ x0 0.0)) (= x16 (+ 0.0 t10)))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x0) (>= x19 t10) (or (= x19 x0) (= x19 t10))))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 x0) (>= x22 0.0) (or (= x22 x0) (= x22 0.0))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 0.0) (>= x23 t10) (or (= x23 0.0) (= x23 t10))))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= x16 0.0) (= x25 0.0) (= (* x25 x16) (+ x22 x23))))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= x19 0.0) (= x26 0.0) (= (* x26 x19) 1.0)))
(define-fun step0 () Bool (and (< 0.0 x0) (< x0 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 x0)) ; require
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 t10)) ; require
(define-fun step4 () Bool (= (+ x0 0.0 0.0 t10) 1.0)) ; require
(define-fun step5 () Bool (not (= x16 0.0))) ; division
(define-fun step6 () Bool (not (= x19 0.0))) ; division
(define-fun step7 () Bool (and (= x25 x26) (< 1.0 x25))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d16 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d16 d19 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d16 d19 d22 d23 d25 d26 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'imbalance/no_imbalance_forces_minimal_flow.smt2', sha256 33bb95f3f0598cdd
