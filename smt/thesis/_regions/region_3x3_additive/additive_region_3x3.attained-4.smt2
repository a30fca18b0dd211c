; qifproof-script version 3
; additive_region_3x3[attained-4]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t40 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 3.0 x1) (+ (* 2.0 x0) 1.0)) (or (not (<= x0 (/ 1.0 3.0))) (<= (* 2.0 x1) 1.0)) (or (not (< (/ 1.0 2.0) x1)) (<= (* 6.0 x1) (+ (* 3.0 x0) 2.0))) (<= (* 3.0 x0) (+ (* 2.0 x1) 1.0)) (or (not (<= x1 (/ 1.0 3.0))) (<= (* 2.0 x0) 1.0)) (or (not (< (/ 1.0 2.0) x0)) (<= (* 6.0 x0) (+ (* 3.0 x1) 2.0)))))
(define-fun t46 () Real (+ (+ (* 4.0 x1) 2.0) (- (* 6.0 x0))))
(define-fun t49 () Real (+ x0 (- (* 2.0 x1))))
(define-fun t59 () Real (+ (+ t46 (* 3.0 t49)) (* 2.0 (* 2.0 x1))))
(define-fun t61 () Real (+ t49 (* 2.0 x1)))
(define-fun t64 () Real (+ (+ t59 0.0 0.0) (+ t49 t61 t61) (+ 0.0 0.0 0.0)))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= t64 0.0) (= x68 0.0) (= (* x68 t64) t59)))
(declare-const x70 Real)
(define-fun d70 () Bool (ite (= t64 0.0) (= x70 0.0) (= (* x70 t64) 0.0)))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= t64 0.0) (= x72 0.0) (= (* x72 t64) t49)))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= t64 0.0) (= x74 0.0) (= (* x74 t64) t61)))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 x68) (>= x78 x72) (>= x78 x70) (or (= x78 x68) (= x78 x72) (= x78 x70))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 x70) (>= x79 x74) (>= x79 x70) (or (= x79 x70) (= x79 x74) (= x79 x70))))
(define-fun t81 () Real (+ x68 x70 x70))
(define-fun t82 () Real (+ x72 x74 x74))
(define-fun t83 () Real (+ x70 x70 x70))
(declare-const x84 Real)
(define-fun d84 () Bool (and (>= x84 t81) (>= x84 t82) (>= x84 t83) (or (= x84 t81) (= x84 t82) (= x84 t83))))
(declare-const x88 Real)
(define-fun d88 () Bool (and (>= x88 x68) (>= x88 x70) (>= x88 x70) (or (= x88 x68) (= x88 x70) (= x88 x70))))
(declare-const x89 Real)
(define-fun d89 () Bool (and (>= x89 x72) (>= x89 x74) (>= x89 x74) (or (= x89 x72) (= x89 x74) (= x89 x74))))
(declare-const x90 Real)
(define-fun d90 () Bool (and (>= x90 x70) (>= x90 x70) (>= x90 x70) (or (= x90 x70) (= x90 x70) (= x90 x70))))
(define-fun t92 () Real (+ x68 x72 x70))
(define-fun t93 () Real (+ x70 x74 x70))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 t92) (>= x94 t93) (>= x94 t93) (or (= x94 t92) (= x94 t93) (= x94 t93))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t40) ; assume
(define-fun step2 () Bool (and (<= 0.0 t46) (<= 0.0 t49) (<= 0.0 (* 2.0 x1)) (< 0.0 (+ (+ t46 t49) (* 2.0 x1))))) ; assume
(define-fun step3 () Bool (< 0.0 t64)) ; require
(define-fun step4 () Bool (not (= t64 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x68)) ; require
(define-fun step6 () Bool (<= 0.0 x70)) ; require
(define-fun step7 () Bool (<= 0.0 x72)) ; require
(define-fun step8 () Bool (<= 0.0 x74)) ; require
(define-fun step9 () Bool (= (+ x68 x70 x70 x72 x74 x74 x70 x70 x70) 1.0)) ; require
(define-fun step10 () Bool (and (= (+ (+ x78 x79 x79) (- x84)) x0) (= (+ (+ x88 x89 x90) (- x94)) x1))) ; conclusion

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
(assert (and d68 d70 d72 d74 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d68 d70 d72 d74 d78 d79 d84 d88 d89 d90 d94 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_3x3_additive/additive_region_3x3.attained-4.smt2', sha256 5ea23bad8a3538bc
