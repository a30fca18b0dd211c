; qifproof-script version 3
; direct_channel_with_gap_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; a
(declare-const x2 Real) ; gamma
(define-fun t18 () Real (+ 1.0 (- x0)))
(define-fun t24 () Real (+ 1.0 (- x1)))
(define-fun t26 () Real (+ t24 (- x2)))
(define-fun t34 () Real (+ x1 (* x0 x2)))
(define-fun t37 () Real (- (* x0 x2)))
(define-fun t42 () Real (+ (* x0 x1) (* x0 x2)))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= t34 0.0) (= x43 0.0) (= (* x43 t34) t42)))
(define-fun t45 () Real (- (* x0 x1)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= t34 0.0) (= x47 0.0) (= (* x47 t34) (+ x1 t45))))
(define-fun t52 () Real (+ (+ x0 t45) t37))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ t24 t37) 0.0) (= x53 0.0) (= (* x53 (+ t24 t37)) t52)))
(define-fun t56 () Real (+ (+ t24 (- x0)) (* x0 x1)))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ t24 t37) 0.0) (= x57 0.0) (= (* x57 (+ t24 t37)) t56)))
(define-fun t61 () Real (* x0 (+ x1 x2)))
(define-fun t63 () Real (+ t61 (* t18 x1)))
(define-fun t68 () Real (+ (* x0 t26) (* t18 t24)))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= t63 0.0) (= x71 0.0) (= (* x71 t63) t61)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= t63 0.0) (= x73 0.0) (= (* x73 t63) (* t18 x1))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= t68 0.0) (= x75 0.0) (= (* x75 t68) (* x0 t26))))
(declare-const x77 Real)
(define-fun d77 () Bool (ite (= t68 0.0) (= x77 0.0) (= (* x77 t68) (* t18 t24))))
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
(define-fun step13 () Bool (not (= t34 0.0))) ; division
(define-fun step14 () Bool (not (= (+ t24 t37) 0.0))) ; division
(define-fun step15 () Bool (<= 0.0 x43)) ; require
(define-fun step16 () Bool (<= 0.0 x47)) ; require
(define-fun step17 () Bool (= (+ x43 x47) 1.0)) ; require
(define-fun step18 () Bool (<= 0.0 x53)) ; require
(define-fun step19 () Bool (<= 0.0 x57)) ; require
(define-fun step20 () Bool (= (+ x53 x57) 1.0)) ; require
(define-fun step21 () Bool (not (= t63 0.0))) ; division
(define-fun step22 () Bool (not (= t68 0.0))) ; division
(define-fun step23 () Bool (and (= x43 x71) (= x47 x73) (= x53 x75) (= x57 x77))) ; conclusion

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
; qifproof wrote this as 'parity_tables/direct_channel_with_gap_as_printed.smt2', sha256 83227b1532521b03
