; qifproof-script version 3
; best_attack_has_balanced_accuracy_half_one_plus_gap: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; classifier[0,0]
(declare-const x1 Real) ; classifier[0,1]
(declare-const x2 Real) ; classifier[1,0]
(declare-const x3 Real) ; classifier[1,1]
(declare-const x4 Real) ; attack[0,0]
(declare-const x5 Real) ; attack[0,1]
(declare-const x6 Real) ; attack[1,0]
(declare-const x7 Real) ; attack[1,1]
(declare-const x29 Real)
(define-fun d29 () Bool (ite (<= x2 x0) (= x29 1.0) (= x29 0.0)))
(define-fun t33 () Real (+ 1.0 (- x29)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (<= x3 x1) (= x38 1.0) (= x38 0.0)))
(define-fun t41 () Real (+ 1.0 (- x38)))
(define-fun t55 () Real (+ (+ (* x0 x4) (* x1 x6)) (+ (* x2 x5) (* x3 x7))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= 2.0 0.0) (= x57 0.0) (= (* x57 2.0) t55)))
(define-fun t59 () Real (+ x0 (- x2)))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 t59) (>= x61 (- t59)) (or (= x61 t59) (= x61 (- t59)))))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= 2.0 0.0) (= x63 0.0) (= (* x63 2.0) (+ 1.0 x61))))
(define-fun t71 () Real (+ (+ (* x0 x29) (* x1 x38)) (+ (* x2 t33) (* x3 t41))))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= 2.0 0.0) (= x72 0.0) (= (* x72 2.0) t71)))
(define-fun t74 () Real (* (/ 1.0 2.0) x0))
(define-fun t75 () Real (* (/ 1.0 2.0) x2))
(declare-const x76 Real)
(define-fun d76 () Bool (and (>= x76 t74) (>= x76 t75) (or (= x76 t74) (= x76 t75))))
(define-fun t77 () Real (* (/ 1.0 2.0) x1))
(define-fun t78 () Real (* (/ 1.0 2.0) x3))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 t77) (>= x79 t78) (or (= x79 t77) (= x79 t78))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 x29)) ; require
(define-fun step3 () Bool (<= 0.0 t33)) ; require
(define-fun step4 () Bool (= (+ x29 t33) 1.0)) ; require
(define-fun step5 () Bool (<= 0.0 x38)) ; require
(define-fun step6 () Bool (<= 0.0 t41)) ; require
(define-fun step7 () Bool (= (+ x38 t41) 1.0)) ; require
(define-fun step8 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step9 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step10 () Bool (and (<= x57 x63) (= x72 x63) (= (+ x76 x79) x63))) ; conclusion

; step 2, route direct
(assert (and d29 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d29 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d29 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d29 d38 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d29 d38 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d29 d38 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d29 d38 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d29 d38 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d29 d38 d57 d61 d63 d72 d76 d79 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'attribute_inference/best_attack_has_balanced_accuracy_half_one_plus_gap.smt2', sha256 70ddc4269c7887ea
