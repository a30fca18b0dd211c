; qifproof-script version 3
; additive_region_4x3[attained-6]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t36 () Real (+ (* 3.0 x1) 2.0))
(define-fun t40 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) (+ (* 12.0 x0) 7.0)) (<= (* 12.0 x1) (+ (* 6.0 x0) 5.0)) (<= (* 3.0 x1) 2.0) (<= (* 3.0 x0) (+ (* 2.0 x1) 1.0)) (or (not (<= x1 (/ 1.0 3.0))) (<= (* 2.0 x0) 1.0)) (or (not (< (/ 1.0 2.0) x0)) (<= (* 6.0 x0) t36))))
(define-fun t43 () Real (+ t36 (- (* 6.0 x0))))
(define-fun t46 () Real (+ (* 2.0 x0) (- (* 2.0 x1))))
(define-fun t49 () Real (+ (* 3.0 x1) (- (* 2.0 x0))))
(define-fun t57 () Real (+ (+ t43 (* 2.0 t46)) t49))
(define-fun t59 () Real (+ (* 2.0 t46) t49))
(define-fun t64 () Real (+ (+ t57 0.0 0.0) (+ 0.0 t59 0.0) (+ t46 0.0 (+ t46 t49)) (+ 0.0 0.0 0.0)))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= t64 0.0) (= x68 0.0) (= (* x68 t64) t57)))
(declare-const x70 Real)
(define-fun d70 () Bool (ite (= t64 0.0) (= x70 0.0) (= (* x70 t64) 0.0)))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= t64 0.0) (= x72 0.0) (= (* x72 t64) t59)))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= t64 0.0) (= x74 0.0) (= (* x74 t64) t46)))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= t64 0.0) (= x76 0.0) (= (* x76 t64) (+ t46 t49))))
(declare-const x80 Real)
(define-fun d80 () Bool (and (>= x80 x68) (>= x80 x70) (>= x80 x74) (>= x80 x70) (or (= x80 x68) (= x80 x70) (= x80 x74) (= x80 x70))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 x70) (>= x81 x72) (>= x81 x70) (>= x81 x70) (or (= x81 x70) (= x81 x72) (= x81 x70) (= x81 x70))))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 x70) (>= x82 x70) (>= x82 x76) (>= x82 x70) (or (= x82 x70) (= x82 x70) (= x82 x76) (= x82 x70))))
(define-fun t84 () Real (+ x68 x70 x70))
(define-fun t85 () Real (+ x70 x72 x70))
(define-fun t86 () Real (+ x74 x70 x76))
(define-fun t87 () Real (+ x70 x70 x70))
(declare-const x88 Real)
(define-fun d88 () Bool (and (>= x88 t84) (>= x88 t85) (>= x88 t86) (>= x88 t87) (or (= x88 t84) (= x88 t85) (= x88 t86) (= x88 t87))))
(declare-const x92 Real)
(define-fun d92 () Bool (and (>= x92 x68) (>= x92 x70) (>= x92 x70) (or (= x92 x68) (= x92 x70) (= x92 x70))))
(declare-const x93 Real)
(define-fun d93 () Bool (and (>= x93 x70) (>= x93 x72) (>= x93 x70) (or (= x93 x70) (= x93 x72) (= x93 x70))))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 x74) (>= x94 x70) (>= x94 x76) (or (= x94 x74) (= x94 x70) (= x94 x76))))
(declare-const x95 Real)
(define-fun d95 () Bool (and (>= x95 x70) (>= x95 x70) (>= x95 x70) (or (= x95 x70) (= x95 x70) (= x95 x70))))
(define-fun t97 () Real (+ x68 x70 x74 x70))
(define-fun t98 () Real (+ x70 x72 x70 x70))
(define-fun t99 () Real (+ x70 x70 x76 x70))
(declare-const x100 Real)
(define-fun d100 () Bool (and (>= x100 t97) (>= x100 t98) (>= x100 t99) (or (= x100 t97) (= x100 t98) (= x100 t99))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t40) ; assume
(define-fun step2 () Bool (and (<= 0.0 t43) (<= 0.0 t46) (<= 0.0 t49) (< 0.0 (+ (+ t43 t46) t49)))) ; assume
(define-fun step3 () Bool (< 0.0 t64)) ; require
(define-fun step4 () Bool (not (= t64 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x68)) ; require
(define-fun step6 () Bool (<= 0.0 x70)) ; require
(define-fun step7 () Bool (<= 0.0 x72)) ; require
(define-fun step8 () Bool (<= 0.0 x74)) ; require
(define-fun step9 () Bool (<= 0.0 x76)) ; require
(define-fun step10 () Bool (= (+ x68 x70 x70 x70 x72 x70 x74 x70 x76 x70 x70 x70) 1.0)) ; require
(define-fun step11 () Bool (and (= (+ (+ x80 x81 x82) (- x88)) x0) (= (+ (+ x92 x93 x94 x95) (- x100)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d68 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d68 d70 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d68 d70 d72 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d68 d70 d72 d74 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d68 d70 d72 d74 d76 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d68 d70 d72 d74 d76 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d68 d70 d72 d74 d76 d80 d81 d82 d88 d92 d93 d94 d95 d100 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x3_additive/additive_region_4x3.attained-6.smt2', sha256 2c5f70de3c35545f
