; qifproof-script version 3
; joint_and_direct_prior_with_gap: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; a
(declare-const x2 Real) ; gamma
(define-fun t18 () Real (+ 1.0 (- x0)))
(define-fun t24 () Real (+ 1.0 (- x1)))
(define-fun t26 () Real (+ t24 (- x2)))
(define-fun t33 () Real (* x0 (+ x1 x2)))
(define-fun t57 () Bool (and (and (= t33 t33) (= (* x0 t26) (* x0 t26)) (= (* t18 x1) (* t18 x1)) (= (* t18 t24) (* t18 t24))) (and (= (+ t33 (* t18 x1)) (+ x1 (* x0 x2))) (= (+ (* x0 t26) (* t18 t24)) (+ t24 (- (* x0 x2)))))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x2) (<= x2 1.0))) ; domain
(define-fun step3 () Bool (<= (+ x1 x2) 1.0)) ; assume
(define-fun step4 () Bool (<= 0.0 x0)) ; require
(define-fun step5 () Bool (<= 0.0 t18)) ; require
(define-fun step6 () Bool (= (+ x0 t18) 1.0)) ; require
(define-fun step7 () Bool (<= 0.0 (+ x1 x2))) ; require
(define-fun step8 () Bool (<= 0.0 t26)) ; require
(define-fun step9 () Bool (= (+ (+ x1 x2) t26) 1.0)) ; require
(define-fun step10 () Bool (<= 0.0 x1)) ; require
(define-fun step11 () Bool (<= 0.0 t24)) ; require
(define-fun step12 () Bool (= (+ x1 t24) 1.0)) ; require
(define-fun step13 () Bool (<= 0.0 t33)) ; require
(define-fun step14 () Bool (<= 0.0 (* x0 t26))) ; require
(define-fun step15 () Bool (<= 0.0 (* t18 x1))) ; require
(define-fun step16 () Bool (<= 0.0 (* t18 t24))) ; require
(define-fun step17 () Bool (= (+ t33 (* x0 t26) (* t18 x1) (* t18 t24)) 1.0)) ; require
(define-fun step18 () Bool t57) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16))) (check-sat) (reset-assertions)

; step 17, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 (not step17))) (check-sat) (reset-assertions)

; step 18, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 (not step18))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity_tables/joint_and_direct_prior_with_gap.smt2', sha256 638ccac833350241
