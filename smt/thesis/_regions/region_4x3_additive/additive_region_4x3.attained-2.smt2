; qifproof-script version 3
; additive_region_4x3[attained-2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t17 () Real (+ (* 6.0 x0) 5.0))
(define-fun t40 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) (+ (* 12.0 x0) 7.0)) (<= (* 12.0 x1) t17) (<= (* 3.0 x1) 2.0) (<= (* 3.0 x0) (+ (* 2.0 x1) 1.0)) (or (not (<= x1 (/ 1.0 3.0))) (<= (* 2.0 x0) 1.0)) (or (not (< (/ 1.0 2.0) x0)) (<= (* 6.0 x0) (+ (* 3.0 x1) 2.0)))))
(define-fun t43 () Real (+ t17 (- (* 12.0 x1))))
(define-fun t48 () Real (+ (* 3.0 x1) (- (* 4.0 x0))))
(define-fun t51 () Real (+ (* 3.0 x0) (- x1)))
(define-fun t60 () Real (+ (+ t43 (* 2.0 t48)) (* 2.0 t51)))
(define-fun t63 () Real (+ 0.0 (+ t48 t51) 0.0))
(define-fun t64 () Real (+ t48 (* 2.0 t51)))
(define-fun t66 () Real (+ (+ t60 0.0 t48) t63 t63 (+ 0.0 0.0 t64)))
(declare-const x70 Real)
(define-fun d70 () Bool (ite (= t66 0.0) (= x70 0.0) (= (* x70 t66) t60)))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= t66 0.0) (= x72 0.0) (= (* x72 t66) 0.0)))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= t66 0.0) (= x74 0.0) (= (* x74 t66) t48)))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= t66 0.0) (= x76 0.0) (= (* x76 t66) (+ t48 t51))))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= t66 0.0) (= x78 0.0) (= (* x78 t66) t64)))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 x70) (>= x82 x72) (>= x82 x72) (>= x82 x72) (or (= x82 x70) (= x82 x72) (= x82 x72) (= x82 x72))))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 x72) (>= x83 x76) (>= x83 x76) (>= x83 x72) (or (= x83 x72) (= x83 x76) (= x83 x76) (= x83 x72))))
(declare-const x84 Real)
(define-fun d84 () Bool (and (>= x84 x74) (>= x84 x72) (>= x84 x72) (>= x84 x78) (or (= x84 x74) (= x84 x72) (= x84 x72) (= x84 x78))))
(define-fun t86 () Real (+ x70 x72 x74))
(define-fun t87 () Real (+ x72 x76 x72))
(define-fun t88 () Real (+ x72 x72 x78))
(declare-const x89 Real)
(define-fun d89 () Bool (and (>= x89 t86) (>= x89 t87) (>= x89 t87) (>= x89 t88) (or (= x89 t86) (= x89 t87) (= x89 t87) (= x89 t88))))
(declare-const x93 Real)
(define-fun d93 () Bool (and (>= x93 x70) (>= x93 x72) (>= x93 x74) (or (= x93 x70) (= x93 x72) (= x93 x74))))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 x72) (>= x94 x76) (>= x94 x72) (or (= x94 x72) (= x94 x76) (= x94 x72))))
(declare-const x95 Real)
(define-fun d95 () Bool (and (>= x95 x72) (>= x95 x72) (>= x95 x78) (or (= x95 x72) (= x95 x72) (= x95 x78))))
(define-fun t97 () Real (+ x70 x72 x72 x72))
(define-fun t98 () Real (+ x72 x76 x76 x72))
(define-fun t99 () Real (+ x74 x72 x72 x78))
(declare-const x100 Real)
(define-fun d100 () Bool (and (>= x100 t97) (>= x100 t98) (>= x100 t99) (or (= x100 t97) (= x100 t98) (= x100 t99))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t40) ; assume
(define-fun step2 () Bool (and (<= 0.0 t43) (<= 0.0 t48) (<= 0.0 t51) (< 0.0 (+ (+ t43 t48) t51)))) ; assume
(define-fun step3 () Bool (< 0.0 t66)) ; require
(define-fun step4 () Bool (not (= t66 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x70)) ; require
(define-fun step6 () Bool (<= 0.0 x72)) ; require
(define-fun step7 () Bool (<= 0.0 x74)) ; require
(define-fun step8 () Bool (<= 0.0 x76)) ; require
(define-fun step9 () Bool (<= 0.0 x78)) ; require
(define-fun step10 () Bool (= (+ x70 x72 x74 x72 x76 x72 x72 x76 x72 x72 x72 x78) 1.0)) ; require
(define-fun step11 () Bool (and (= (+ (+ x82 x83 x84) (- x89)) x0) (= (+ (+ x93 x94 x94 x95) (- x100)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d70 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d70 d72 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d70 d72 d74 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d70 d72 d74 d76 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d70 d72 d74 d76 d78 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d70 d72 d74 d76 d78 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d70 d72 d74 d76 d78 d82 d83 d84 d89 d93 d94 d95 d100 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x3_additive/additive_region_4x3.attained-2.smt2', sha256 03bf5f78045afa6a
