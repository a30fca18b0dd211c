; qifproof-script version 3
; additive_region_2x4[attained-3]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t25 () Real (+ 2.0 (- (* 4.0 x0))))
(define-fun t28 () Real (+ x0 (- x1)))
(define-fun t32 () Real (+ (* 3.0 x1) (- x0)))
(define-fun t40 () Real (+ (+ t25 (* 3.0 t28)) t32))
(define-fun t44 () Real (+ (+ t40 0.0 0.0 0.0) (+ 0.0 (+ t28 t32) t28 t28)))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= t44 0.0) (= x48 0.0) (= (* x48 t44) t40)))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= t44 0.0) (= x50 0.0) (= (* x50 t44) 0.0)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= t44 0.0) (= x52 0.0) (= (* x52 t44) (+ t28 t32))))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= t44 0.0) (= x54 0.0) (= (* x54 t44) t28)))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x48) (>= x58 x50) (or (= x58 x48) (= x58 x50))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x50) (>= x59 x52) (or (= x59 x50) (= x59 x52))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x50) (>= x60 x54) (or (= x60 x50) (= x60 x54))))
(define-fun t62 () Real (+ x48 x50 x50 x50))
(define-fun t63 () Real (+ x50 x52 x54 x54))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 t62) (>= x64 t63) (or (= x64 t62) (= x64 t63))))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 x48) (>= x68 x50) (>= x68 x50) (>= x68 x50) (or (= x68 x48) (= x68 x50) (= x68 x50) (= x68 x50))))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 x50) (>= x69 x52) (>= x69 x54) (>= x69 x54) (or (= x69 x50) (= x69 x52) (= x69 x54) (= x69 x54))))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 (+ x48 x50)) (>= x74 (+ x50 x52)) (>= x74 (+ x50 x54)) (>= x74 (+ x50 x54)) (or (= x74 (+ x48 x50)) (= x74 (+ x50 x52)) (= x74 (+ x50 x54)) (= x74 (+ x50 x54)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 4.0 x1) (+ (* 2.0 x0) 1.0)) (<= (* 8.0 x0) (+ (* 6.0 x1) 3.0)) (<= (* 2.0 x0) 1.0))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t25) (<= 0.0 t28) (<= 0.0 t32) (< 0.0 (+ (+ t25 t28) t32)))) ; assume
(define-fun step3 () Bool (< 0.0 t44)) ; require
(define-fun step4 () Bool (not (= t44 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x48)) ; require
(define-fun step6 () Bool (<= 0.0 x50)) ; require
(define-fun step7 () Bool (<= 0.0 x52)) ; require
(define-fun step8 () Bool (<= 0.0 x54)) ; require
(define-fun step9 () Bool (= (+ x48 x50 x50 x50 x50 x52 x54 x54) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x58 x59 x60 x60) (- x64)) x0) (= (+ (+ x68 x69) (- x74)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d48 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d48 d50 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d48 d50 d52 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d48 d50 d52 d54 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d48 d50 d52 d54 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d48 d50 d52 d54 d58 d59 d60 d64 d68 d69 d74 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_2x4_additive/additive_region_2x4.attained-3.smt2', sha256 d110cc86d89629cc
