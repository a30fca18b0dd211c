; qifproof-script version 3
; additive_region_3x4[attained-3]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t24 () Real (+ (* 3.0 x0) 2.0))
(define-fun t40 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 3.0 x1) (+ (* 2.0 x0) 1.0)) (or (not (<= x0 (/ 1.0 3.0))) (<= (* 2.0 x1) 1.0)) (or (not (< (/ 1.0 2.0) x1)) (<= (* 6.0 x1) t24)) (<= (* 18.0 x0) (+ (* 12.0 x1) 7.0)) (<= (* 12.0 x0) (+ (* 6.0 x1) 5.0)) (<= (* 3.0 x0) 2.0)))
(define-fun t43 () Real (+ t24 (- (* 6.0 x1))))
(define-fun t46 () Real (+ (* 2.0 x1) (- (* 2.0 x0))))
(define-fun t49 () Real (+ (* 3.0 x0) (- (* 2.0 x1))))
(define-fun t57 () Real (+ (+ t43 (* 2.0 t46)) t49))
(define-fun t59 () Real (+ (* 2.0 t46) t49))
(define-fun t63 () Real (+ (+ t57 0.0 t46 0.0) (+ 0.0 t59 0.0 0.0) (+ 0.0 0.0 (+ t46 t49) 0.0)))
(declare-const x67 Real)
(define-fun d67 () Bool (ite (= t63 0.0) (= x67 0.0) (= (* x67 t63) t57)))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= t63 0.0) (= x69 0.0) (= (* x69 t63) 0.0)))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= t63 0.0) (= x71 0.0) (= (* x71 t63) t46)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= t63 0.0) (= x73 0.0) (= (* x73 t63) t59)))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= t63 0.0) (= x75 0.0) (= (* x75 t63) (+ t46 t49))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 x67) (>= x79 x69) (>= x79 x69) (or (= x79 x67) (= x79 x69) (= x79 x69))))
(declare-const x80 Real)
(define-fun d80 () Bool (and (>= x80 x69) (>= x80 x73) (>= x80 x69) (or (= x80 x69) (= x80 x73) (= x80 x69))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 x71) (>= x81 x69) (>= x81 x75) (or (= x81 x71) (= x81 x69) (= x81 x75))))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 x69) (>= x82 x69) (>= x82 x69) (or (= x82 x69) (= x82 x69) (= x82 x69))))
(define-fun t84 () Real (+ x67 x69 x71 x69))
(define-fun t85 () Real (+ x69 x73 x69 x69))
(define-fun t86 () Real (+ x69 x69 x75 x69))
(declare-const x87 Real)
(define-fun d87 () Bool (and (>= x87 t84) (>= x87 t85) (>= x87 t86) (or (= x87 t84) (= x87 t85) (= x87 t86))))
(declare-const x91 Real)
(define-fun d91 () Bool (and (>= x91 x67) (>= x91 x69) (>= x91 x71) (>= x91 x69) (or (= x91 x67) (= x91 x69) (= x91 x71) (= x91 x69))))
(declare-const x92 Real)
(define-fun d92 () Bool (and (>= x92 x69) (>= x92 x73) (>= x92 x69) (>= x92 x69) (or (= x92 x69) (= x92 x73) (= x92 x69) (= x92 x69))))
(declare-const x93 Real)
(define-fun d93 () Bool (and (>= x93 x69) (>= x93 x69) (>= x93 x75) (>= x93 x69) (or (= x93 x69) (= x93 x69) (= x93 x75) (= x93 x69))))
(define-fun t95 () Real (+ x67 x69 x69))
(define-fun t96 () Real (+ x69 x73 x69))
(define-fun t97 () Real (+ x71 x69 x75))
(define-fun t98 () Real (+ x69 x69 x69))
(declare-const x99 Real)
(define-fun d99 () Bool (and (>= x99 t95) (>= x99 t96) (>= x99 t97) (>= x99 t98) (or (= x99 t95) (= x99 t96) (= x99 t97) (= x99 t98))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t40) ; assume
(define-fun step2 () Bool (and (<= 0.0 t43) (<= 0.0 t46) (<= 0.0 t49) (< 0.0 (+ (+ t43 t46) t49)))) ; assume
(define-fun step3 () Bool (< 0.0 t63)) ; require
(define-fun step4 () Bool (not (= t63 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x67)) ; require
(define-fun step6 () Bool (<= 0.0 x69)) ; require
(define-fun step7 () Bool (<= 0.0 x71)) ; require
(define-fun step8 () Bool (<= 0.0 x73)) ; require
(define-fun step9 () Bool (<= 0.0 x75)) ; require
(define-fun step10 () Bool (= (+ x67 x69 x71 x69 x69 x73 x69 x69 x69 x69 x75 x69) 1.0)) ; require
(define-fun step11 () Bool (and (= (+ (+ x79 x80 x81 x82) (- x87)) x0) (= (+ (+ x91 x92 x93) (- x99)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d67 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d67 d69 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d67 d69 d71 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d67 d69 d71 d73 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d67 d69 d71 d73 d75 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d67 d69 d71 d73 d75 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d67 d69 d71 d73 d75 d79 d80 d81 d82 d87 d91 d92 d93 d99 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x4_additive/additive_region_3x4.attained-3.smt2', sha256 6ef4aed7a33f7b04
