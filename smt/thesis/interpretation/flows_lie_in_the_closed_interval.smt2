; qifproof-script version 3
; flows_lie_in_the_closed_interval: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 (+ x0 x2)) (>= x20 (+ x1 x3)) (or (= x20 (+ x0 x2)) (= x20 (+ x1 x3)))))
(define-fun t27 () Real (+ (/ 1.0 4.0) (/ 1.0 4.0)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t27) (>= x28 t27) (or (= x28 t27) (= x28 t27))))
(define-fun t36 () Real (+ (/ 1.0 2.0) 0.0))
(define-fun t37 () Real (+ 0.0 (/ 1.0 2.0)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 t36) (>= x38 t37) (or (= x38 t36) (= x38 t37))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x0) (>= x41 x2) (or (= x41 x0) (= x41 x2))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x1) (>= x42 x3) (or (= x42 x1) (= x42 x3))))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= x15 0.0) (= x44 0.0) (= (* x44 x15) (+ x41 x42))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 x0) (>= x48 x1) (or (= x48 x0) (= x48 x1))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 x2) (>= x49 x3) (or (= x49 x2) (= x49 x3))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= x20 0.0) (= x51 0.0) (= (* x51 x20) (+ x48 x49))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 (/ 1.0 4.0)) (>= x55 (/ 1.0 4.0)) (or (= x55 (/ 1.0 4.0)) (= x55 (/ 1.0 4.0)))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= x28 0.0) (= x57 0.0) (= (* x57 x28) (+ x55 x55))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 (/ 1.0 2.0)) (>= x60 0.0) (or (= x60 (/ 1.0 2.0)) (= x60 0.0))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 0.0) (>= x61 (/ 1.0 2.0)) (or (= x61 0.0) (= x61 (/ 1.0 2.0)))))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= x38 0.0) (= x63 0.0) (= (* x63 x38) (+ x60 x61))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (<= 0.0 (/ 1.0 4.0))) ; require
(define-fun step4 () Bool (= (+ (/ 1.0 4.0) (/ 1.0 4.0) (/ 1.0 4.0) (/ 1.0 4.0)) 1.0)) ; require
(define-fun step5 () Bool (not (= x28 0.0))) ; division
(define-fun step6 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step7 () Bool (<= 0.0 0.0)) ; require
(define-fun step8 () Bool (= (+ (/ 1.0 2.0) 0.0 0.0 (/ 1.0 2.0)) 1.0)) ; require
(define-fun step9 () Bool (not (= x38 0.0))) ; division
(define-fun step10 () Bool (and (and (<= 1.0 x44) (<= x44 2.0) (<= 1.0 x51) (<= x51 2.0)) (and (= x57 1.0) (= x57 1.0)) (and (= x63 2.0) (= x63 2.0)))) ; conclusion

; step 1, route direct
(assert (and d15 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d15 d20 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d15 d20 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d15 d20 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d15 d20 d28 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d15 d20 d28 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d15 d20 d28 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d15 d20 d28 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d15 d20 d28 d38 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d15 d20 d28 d38 d41 d42 d44 d48 d49 d51 d55 d57 d60 d61 d63 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'interpretation/flows_lie_in_the_closed_interval.smt2', sha256 2ad2e828e42636ea
