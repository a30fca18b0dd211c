; qifproof-script version 3
; additive_region_4x3[attained-3]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t40 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) (+ (* 12.0 x0) 7.0)) (<= (* 12.0 x1) (+ (* 6.0 x0) 5.0)) (<= (* 3.0 x1) 2.0) (<= (* 3.0 x0) (+ (* 2.0 x1) 1.0)) (or (not (<= x1 (/ 1.0 3.0))) (<= (* 2.0 x0) 1.0)) (or (not (< (/ 1.0 2.0) x0)) (<= (* 6.0 x0) (+ (* 3.0 x1) 2.0)))))
(define-fun t42 () Real (- (* 3.0 x1)))
(define-fun t46 () Real (+ (* 2.0 x1) (- (* 2.0 x0))))
(define-fun t50 () Real (+ (* 4.0 x0) t42))
(define-fun t58 () Real (+ (+ (+ 2.0 t42) (* 2.0 t46)) t50))
(define-fun t63 () Real (+ (* 2.0 t46) t50))
(define-fun t65 () Real (+ (+ t58 0.0 0.0) (+ 0.0 (+ t46 t50) 0.0) (+ 0.0 t46 0.0) (+ 0.0 0.0 t63)))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= t65 0.0) (= x69 0.0) (= (* x69 t65) t58)))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= t65 0.0) (= x71 0.0) (= (* x71 t65) 0.0)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= t65 0.0) (= x73 0.0) (= (* x73 t65) (+ t46 t50))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= t65 0.0) (= x75 0.0) (= (* x75 t65) t46)))
(declare-const x77 Real)
(define-fun d77 () Bool (ite (= t65 0.0) (= x77 0.0) (= (* x77 t65) t63)))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 x69) (>= x81 x71) (>= x81 x71) (>= x81 x71) (or (= x81 x69) (= x81 x71) (= x81 x71) (= x81 x71))))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 x71) (>= x82 x73) (>= x82 x75) (>= x82 x71) (or (= x82 x71) (= x82 x73) (= x82 x75) (= x82 x71))))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 x71) (>= x83 x71) (>= x83 x71) (>= x83 x77) (or (= x83 x71) (= x83 x71) (= x83 x71) (= x83 x77))))
(define-fun t85 () Real (+ x69 x71 x71))
(define-fun t86 () Real (+ x71 x73 x71))
(define-fun t87 () Real (+ x71 x75 x71))
(define-fun t88 () Real (+ x71 x71 x77))
(declare-const x89 Real)
(define-fun d89 () Bool (and (>= x89 t85) (>= x89 t86) (>= x89 t87) (>= x89 t88) (or (= x89 t85) (= x89 t86) (= x89 t87) (= x89 t88))))
(declare-const x93 Real)
(define-fun d93 () Bool (and (>= x93 x69) (>= x93 x71) (>= x93 x71) (or (= x93 x69) (= x93 x71) (= x93 x71))))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 x71) (>= x94 x73) (>= x94 x71) (or (= x94 x71) (= x94 x73) (= x94 x71))))
(declare-const x95 Real)
(define-fun d95 () Bool (and (>= x95 x71) (>= x95 x75) (>= x95 x71) (or (= x95 x71) (= x95 x75) (= x95 x71))))
(declare-const x96 Real)
(define-fun d96 () Bool (and (>= x96 x71) (>= x96 x71) (>= x96 x77) (or (= x96 x71) (= x96 x71) (= x96 x77))))
(define-fun t98 () Real (+ x69 x71 x71 x71))
(define-fun t99 () Real (+ x71 x73 x75 x71))
(define-fun t100 () Real (+ x71 x71 x71 x77))
(declare-const x101 Real)
(define-fun d101 () Bool (and (>= x101 t98) (>= x101 t99) (>= x101 t100) (or (= x101 t98) (= x101 t99) (= x101 t100))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t40) ; assume
(define-fun step2 () Bool (and (<= 0.0 (+ 2.0 t42)) (<= 0.0 t46) (<= 0.0 t50) (< 0.0 (+ (+ (+ 2.0 t42) t46) t50)))) ; assume
(define-fun step3 () Bool (< 0.0 t65)) ; require
(define-fun step4 () Bool (not (= t65 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x69)) ; require
(define-fun step6 () Bool (<= 0.0 x71)) ; require
(define-fun step7 () Bool (<= 0.0 x73)) ; require
(define-fun step8 () Bool (<= 0.0 x75)) ; require
(define-fun step9 () Bool (<= 0.0 x77)) ; require
(define-fun step10 () Bool (= (+ x69 x71 x71 x71 x73 x71 x71 x75 x71 x71 x71 x77) 1.0)) ; require
(define-fun step11 () Bool (and (= (+ (+ x81 x82 x83) (- x89)) x0) (= (+ (+ x93 x94 x95 x96) (- x101)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d69 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d69 d71 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d69 d71 d73 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d69 d71 d73 d75 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d69 d71 d73 d75 d77 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d69 d71 d73 d75 d77 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d69 d71 d73 d75 d77 d81 d82 d83 d89 d93 d94 d95 d96 d101 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x3_additive/additive_region_4x3.attained-3.smt2', sha256 6b985c5f740bc4d9
