; qifproof-script version 3
; additive_region_4x2[attained-2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t25 () Real (+ 2.0 (- (* 4.0 x1))))
(define-fun t28 () Real (+ x1 (- x0)))
(define-fun t32 () Real (+ (* 3.0 x0) (- x1)))
(define-fun t40 () Real (+ (+ t25 (* 3.0 t28)) t32))
(define-fun t45 () Real (+ (+ t40 0.0) (+ 0.0 (+ t28 t32)) (+ 0.0 t28) (+ 0.0 t28)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t45 0.0) (= x49 0.0) (= (* x49 t45) t40)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= t45 0.0) (= x51 0.0) (= (* x51 t45) 0.0)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= t45 0.0) (= x53 0.0) (= (* x53 t45) (+ t28 t32))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= t45 0.0) (= x55 0.0) (= (* x55 t45) t28)))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x49) (>= x59 x51) (>= x59 x51) (>= x59 x51) (or (= x59 x49) (= x59 x51) (= x59 x51) (= x59 x51))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x51) (>= x60 x53) (>= x60 x55) (>= x60 x55) (or (= x60 x51) (= x60 x53) (= x60 x55) (= x60 x55))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 (+ x49 x51)) (>= x65 (+ x51 x53)) (>= x65 (+ x51 x55)) (>= x65 (+ x51 x55)) (or (= x65 (+ x49 x51)) (= x65 (+ x51 x53)) (= x65 (+ x51 x55)) (= x65 (+ x51 x55)))))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 x49) (>= x69 x51) (or (= x69 x49) (= x69 x51))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 x51) (>= x70 x53) (or (= x70 x51) (= x70 x53))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 x51) (>= x71 x55) (or (= x71 x51) (= x71 x55))))
(define-fun t73 () Real (+ x49 x51 x51 x51))
(define-fun t74 () Real (+ x51 x53 x55 x55))
(declare-const x75 Real)
(define-fun d75 () Bool (and (>= x75 t73) (>= x75 t74) (or (= x75 t73) (= x75 t74))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 8.0 x1) (+ (* 6.0 x0) 3.0)) (<= (* 2.0 x1) 1.0) (<= (* 4.0 x0) (+ (* 2.0 x1) 1.0)))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t25) (<= 0.0 t28) (<= 0.0 t32) (< 0.0 (+ (+ t25 t28) t32)))) ; assume
(define-fun step3 () Bool (< 0.0 t45)) ; require
(define-fun step4 () Bool (not (= t45 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x49)) ; require
(define-fun step6 () Bool (<= 0.0 x51)) ; require
(define-fun step7 () Bool (<= 0.0 x53)) ; require
(define-fun step8 () Bool (<= 0.0 x55)) ; require
(define-fun step9 () Bool (= (+ x49 x51 x51 x53 x51 x55 x51 x55) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x59 x60) (- x65)) x0) (= (+ (+ x69 x70 x71 x71) (- x75)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d49 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d49 d51 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d49 d51 d53 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d49 d51 d53 d55 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d49 d51 d53 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d49 d51 d53 d55 d59 d60 d65 d69 d70 d71 d75 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x2_additive/additive_region_4x2.attained-2.smt2', sha256 885eb5e66afd7ac9
