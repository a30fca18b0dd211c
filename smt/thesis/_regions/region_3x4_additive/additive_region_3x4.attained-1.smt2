; qifproof-script version 3
; additive_region_3x4[attained-1]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t40 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 3.0 x1) (+ (* 2.0 x0) 1.0)) (or (not (<= x0 (/ 1.0 3.0))) (<= (* 2.0 x1) 1.0)) (or (not (< (/ 1.0 2.0) x1)) (<= (* 6.0 x1) (+ (* 3.0 x0) 2.0))) (<= (* 18.0 x0) (+ (* 12.0 x1) 7.0)) (<= (* 12.0 x0) (+ (* 6.0 x1) 5.0)) (<= (* 3.0 x0) 2.0)))
(define-fun t46 () Real (+ (+ (* 4.0 x0) 2.0) (- (* 6.0 x1))))
(define-fun t49 () Real (+ x1 (- (* 2.0 x0))))
(define-fun t59 () Real (+ (+ t46 (* 3.0 t49)) (* 2.0 (* 2.0 x0))))
(define-fun t61 () Real (+ t49 (* 2.0 x0)))
(define-fun t62 () Real (+ 0.0 t61 0.0 0.0))
(define-fun t63 () Real (+ (+ t59 t49 0.0 0.0) t62 t62))
(declare-const x67 Real)
(define-fun d67 () Bool (ite (= t63 0.0) (= x67 0.0) (= (* x67 t63) t59)))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= t63 0.0) (= x69 0.0) (= (* x69 t63) t49)))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= t63 0.0) (= x71 0.0) (= (* x71 t63) 0.0)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= t63 0.0) (= x73 0.0) (= (* x73 t63) t61)))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 x67) (>= x77 x71) (>= x77 x71) (or (= x77 x67) (= x77 x71) (= x77 x71))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 x69) (>= x78 x73) (>= x78 x73) (or (= x78 x69) (= x78 x73) (= x78 x73))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 x71) (>= x79 x71) (>= x79 x71) (or (= x79 x71) (= x79 x71) (= x79 x71))))
(define-fun t81 () Real (+ x67 x69 x71 x71))
(define-fun t82 () Real (+ x71 x73 x71 x71))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 t81) (>= x83 t82) (>= x83 t82) (or (= x83 t81) (= x83 t82) (= x83 t82))))
(declare-const x87 Real)
(define-fun d87 () Bool (and (>= x87 x67) (>= x87 x69) (>= x87 x71) (>= x87 x71) (or (= x87 x67) (= x87 x69) (= x87 x71) (= x87 x71))))
(declare-const x88 Real)
(define-fun d88 () Bool (and (>= x88 x71) (>= x88 x73) (>= x88 x71) (>= x88 x71) (or (= x88 x71) (= x88 x73) (= x88 x71) (= x88 x71))))
(define-fun t90 () Real (+ x67 x71 x71))
(define-fun t91 () Real (+ x69 x73 x73))
(define-fun t92 () Real (+ x71 x71 x71))
(declare-const x93 Real)
(define-fun d93 () Bool (and (>= x93 t90) (>= x93 t91) (>= x93 t92) (>= x93 t92) (or (= x93 t90) (= x93 t91) (= x93 t92) (= x93 t92))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t40) ; assume
(define-fun step2 () Bool (and (<= 0.0 t46) (<= 0.0 t49) (<= 0.0 (* 2.0 x0)) (< 0.0 (+ (+ t46 t49) (* 2.0 x0))))) ; assume
(define-fun step3 () Bool (< 0.0 t63)) ; require
(define-fun step4 () Bool (not (= t63 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x67)) ; require
(define-fun step6 () Bool (<= 0.0 x69)) ; require
(define-fun step7 () Bool (<= 0.0 x71)) ; require
(define-fun step8 () Bool (<= 0.0 x73)) ; require
(define-fun step9 () Bool (= (+ x67 x69 x71 x71 x71 x73 x71 x71 x71 x73 x71 x71) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x77 x78 x79 x79) (- x83)) x0) (= (+ (+ x87 x88 x88) (- x93)) x1))) ; conclusion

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
(assert (and d67 d69 d71 d73 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d67 d69 d71 d73 d77 d78 d79 d83 d87 d88 d93 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x4_additive/additive_region_3x4.attained-1.smt2', sha256 cf10796e71b90b41
