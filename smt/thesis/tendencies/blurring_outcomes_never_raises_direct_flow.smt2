; qifproof-script version 3
; blurring_outcomes_never_raises_direct_flow: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x4 Real) ; noise[0,0]
(declare-const x5 Real) ; noise[0,1]
(declare-const x6 Real) ; noise[1,0]
(declare-const x7 Real) ; noise[1,1]
(define-fun t28 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t32 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t36 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t40 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 (+ t28 t36)) (>= x46 (+ t32 t40)) (or (= x46 (+ t28 t36)) (= x46 (+ t32 t40)))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 (+ x0 x2)) (>= x51 (+ x1 x3)) (or (= x51 (+ x0 x2)) (= x51 (+ x1 x3)))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 t28) (>= x54 t32) (or (= x54 t28) (= x54 t32))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 t36) (>= x55 t40) (or (= x55 t36) (= x55 t40))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= x46 0.0) (= x57 0.0) (= (* x57 x46) (+ x54 x55))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x0) (>= x58 x1) (or (= x58 x0) (= x58 x1))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x2) (>= x59 x3) (or (= x59 x2) (= x59 x3))))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= x51 0.0) (= x61 0.0) (= (* x61 x51) (+ x58 x59))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 t28)) ; require
(define-fun step3 () Bool (<= 0.0 t32)) ; require
(define-fun step4 () Bool (<= 0.0 t36)) ; require
(define-fun step5 () Bool (<= 0.0 t40)) ; require
(define-fun step6 () Bool (= (+ t28 t32 t36 t40) 1.0)) ; require
(define-fun step7 () Bool (not (= x46 0.0))) ; division
(define-fun step8 () Bool (not (= x51 0.0))) ; division
(define-fun step9 () Bool (<= x57 x61)) ; conclusion

; step 7, route direct
(assert (and d46 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d46 d51 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d46 d51 d54 d55 d57 d58 d59 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)
; qifproof wrote this as 'tendencies/blurring_outcomes_never_raises_direct_flow.smt2', sha256 6d74f3205048afaa
