; qifproof-script version 3
; max_case_flows_fill_the_closed_square: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t21 () Real (+ x0 (- 1.0)))
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= x0 0.0) (= x22 0.0) (= (* x22 x0) t21)))
(define-fun t24 () Real (+ x1 (- 1.0)))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= x1 0.0) (= x25 0.0) (= (* x25 x1) t24)))
(define-fun t29 () Real (+ (+ x0 x1) (- (* x0 x1))))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= (* x0 x1) 0.0) (= x30 0.0) (= (* x30 (* x0 x1)) t29)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 (+ 0.0 x22)) (>= x36 (+ x25 x30)) (or (= x36 (+ 0.0 x22)) (= x36 (+ x25 x30)))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 (+ 0.0 x25)) (>= x41 (+ x22 x30)) (or (= x41 (+ 0.0 x25)) (= x41 (+ x22 x30)))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 0.0) (>= x44 x25) (or (= x44 0.0) (= x44 x25))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= (+ 0.0 x25) 0.0) (= x45 0.0) (= (* x45 (+ 0.0 x25)) x44)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x22) (>= x46 x30) (or (= x46 x22) (= x46 x30))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x22 x30) 0.0) (= x47 0.0) (= (* x47 (+ x22 x30)) x46)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 x45) (>= x48 x47) (or (= x48 x45) (= x48 x47))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= x36 0.0) (= x49 0.0) (= (* x49 x36) x48)))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 0.0) (>= x51 x22) (or (= x51 0.0) (= x51 x22))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ 0.0 x22) 0.0) (= x52 0.0) (= (* x52 (+ 0.0 x22)) x51)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x25) (>= x53 x30) (or (= x53 x25) (= x53 x30))))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x25 x30) 0.0) (= x54 0.0) (= (* x54 (+ x25 x30)) x53)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x52) (>= x55 x54) (or (= x55 x52) (= x55 x54))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= x41 0.0) (= x56 0.0) (= (* x56 x41) x55)))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (and (<= 1.0 x1) (<= x1 2.0))) ; domain
(define-fun step2 () Bool (not (= (* x0 x1) 0.0))) ; division
(define-fun step3 () Bool (not (= x0 0.0))) ; division
(define-fun step4 () Bool (not (= x1 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 0.0)) ; require
(define-fun step6 () Bool (<= 0.0 x22)) ; require
(define-fun step7 () Bool (<= 0.0 x25)) ; require
(define-fun step8 () Bool (<= 0.0 x30)) ; require
(define-fun step9 () Bool (= (+ 0.0 x22 x25 x30) 1.0)) ; require
(define-fun step10 () Bool (not (= x36 0.0))) ; division
(define-fun step11 () Bool (not (= x41 0.0))) ; division
(define-fun step12 () Bool (and (= x49 x0) (= x56 x1))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d22 d25 d30 d36 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d22 d25 d30 d36 d41 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d22 d25 d30 d36 d41 d44 d45 d46 d47 d48 d49 d51 d52 d53 d54 d55 d56 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)
; qifproof wrote this as 'closed_squares/max_case_flows_fill_the_closed_square.smt2', sha256 8a39bbe24596157d
