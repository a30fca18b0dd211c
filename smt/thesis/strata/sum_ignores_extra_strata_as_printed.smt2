; qifproof-script version 3
; sum_ignores_extra_strata_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0,0]
(declare-const x1 Real) ; joint[0,0,1]
(declare-const x2 Real) ; joint[0,1,0]
(declare-const x3 Real) ; joint[0,1,1]
(declare-const x4 Real) ; joint[1,0,0]
(declare-const x5 Real) ; joint[1,0,1]
(declare-const x6 Real) ; joint[1,1,0]
(declare-const x7 Real) ; joint[1,1,1]
(define-fun t35 () Real (+ (+ x0 x1) (+ x2 x3)))
(define-fun t40 () Real (+ (+ x4 x5) (+ x6 x7)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= 2.0 0.0) (= x52 0.0) (= (* x52 2.0) x0)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= 2.0 0.0) (= x54 0.0) (= (* x54 2.0) x1)))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= 2.0 0.0) (= x56 0.0) (= (* x56 2.0) x2)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= 2.0 0.0) (= x58 0.0) (= (* x58 2.0) x3)))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= (+ x52 x54) 0.0) (= x68 0.0) (= (* x68 (+ x52 x54)) x52)))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= (+ x56 x58) 0.0) (= x69 0.0) (= (* x69 (+ x56 x58)) x56)))
(define-fun t72 () Real (+ x68 (- x69)))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t72) (>= x74 (- t72)) (or (= x74 t72) (= x74 (- t72)))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= (+ x4 x5) 0.0) (= x75 0.0) (= (* x75 (+ x4 x5)) x4)))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= (+ x6 x7) 0.0) (= x76 0.0) (= (* x76 (+ x6 x7)) x6)))
(define-fun t78 () Real (+ x75 (- x76)))
(declare-const x80 Real)
(define-fun d80 () Bool (and (>= x80 t78) (>= x80 (- t78)) (or (= x80 t78) (= x80 (- t78)))))
(declare-const x82 Real)
(define-fun d82 () Bool (ite (= (+ x0 x1) 0.0) (= x82 0.0) (= (* x82 (+ x0 x1)) x0)))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (= (+ x2 x3) 0.0) (= x83 0.0) (= (* x83 (+ x2 x3)) x2)))
(define-fun t85 () Real (+ x82 (- x83)))
(declare-const x87 Real)
(define-fun d87 () Bool (and (>= x87 t85) (>= x87 (- t85)) (or (= x87 t85) (= x87 (- t85)))))
(define-fun t93 () Real (* (+ (+ x52 x54) (+ x56 x58)) x74))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step3 () Bool (< 0.0 (+ (+ 0.0 x4) x5))) ; assume
(define-fun step4 () Bool (< 0.0 (+ (+ 0.0 x6) x7))) ; assume
(define-fun step5 () Bool (not (= t35 0.0))) ; division
(define-fun step6 () Bool (not (= t40 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step8 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x4 x5) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ x6 x7) 0.0))) ; division
(define-fun step11 () Bool (<= 0.0 x52)) ; require
(define-fun step12 () Bool (<= 0.0 x54)) ; require
(define-fun step13 () Bool (<= 0.0 x56)) ; require
(define-fun step14 () Bool (<= 0.0 x58)) ; require
(define-fun step15 () Bool (<= 0.0 x4)) ; require
(define-fun step16 () Bool (<= 0.0 x5)) ; require
(define-fun step17 () Bool (<= 0.0 x6)) ; require
(define-fun step18 () Bool (<= 0.0 x7)) ; require
(define-fun step19 () Bool (= (+ x52 x54 x56 x58 x52 x54 x56 x58 x4 x5 x6 x7) 1.0)) ; require
(define-fun step20 () Bool (not (= (+ x52 x54) 0.0))) ; division
(define-fun step21 () Bool (not (= (+ x56 x58) 0.0))) ; division
(define-fun step22 () Bool (and (<= (+ (+ x74 x74 x80) (- (+ x87 x80))) 0.0) (<= (+ (+ t93 t93 (* t40 x80)) (- (+ (* t35 x87) (* t40 x80)))) 0.0))) ; conclusion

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

; step 20, route direct
(assert (and d52 d54 d56 d58 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 (not step20))) (check-sat) (reset-assertions)

; step 21, route direct
(assert (and d52 d54 d56 d58 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 (not step21))) (check-sat) (reset-assertions)

; step 22, route direct
(assert (and d52 d54 d56 d58 d68 d69 d74 d75 d76 d80 d82 d83 d87 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 (not step22))) (check-sat) (reset-assertions)
; qifproof wrote this as 'strata/sum_ignores_extra_strata_as_printed.smt2', sha256 292f869a7517a8a0
