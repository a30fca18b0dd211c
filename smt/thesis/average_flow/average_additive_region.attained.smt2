; qifproof-script version 3
; average_additive_region[attained]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(declare-const x17 Real)
(define-fun d17 () Bool (ite (= 2.0 0.0) (= x17 0.0) (= (* x17 2.0) x1)))
(define-fun t25 () Real (+ (+ 1.0 (- x0)) (- x1)))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= 3.0 0.0) (= x27 0.0) (= (* x27 3.0) t25)))
(define-fun t30 () Real (+ (+ 1.0 (* 2.0 x1)) (- x0)))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= 3.0 0.0) (= x31 0.0) (= (* x31 3.0) t30)))
(define-fun t35 () Real (+ (+ 1.0 (* 2.0 x0)) (- x1)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= 3.0 0.0) (= x36 0.0) (= (* x36 3.0) t35)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x27) (>= x41 x36) (or (= x41 x27) (= x41 x36))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x31) (>= x42 0.0) (or (= x42 x31) (= x42 0.0))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 (+ x27 x31)) (>= x46 (+ x36 0.0)) (or (= x46 (+ x27 x31)) (= x46 (+ x36 0.0)))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 x27) (>= x50 x31) (or (= x50 x27) (= x50 x31))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 x36) (>= x51 0.0) (or (= x51 x36) (= x51 0.0))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 (+ x27 x36)) (>= x55 (+ x31 0.0)) (or (= x55 (+ x27 x36)) (= x55 (+ x31 0.0)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x0) (<= x0 (/ 1.0 2.0)) (<= 0.0 x1) (<= x1 (/ 1.0 2.0))) (<= (+ (* 2.0 x1) (- (/ 1.0 2.0))) x0) (<= x0 (+ (/ 1.0 4.0) x17)))) ; assume
(define-fun step2 () Bool (<= 0.0 x27)) ; require
(define-fun step3 () Bool (<= 0.0 x31)) ; require
(define-fun step4 () Bool (<= 0.0 x36)) ; require
(define-fun step5 () Bool (<= 0.0 0.0)) ; require
(define-fun step6 () Bool (= (+ x27 x31 x36 0.0) 1.0)) ; require
(define-fun step7 () Bool (and (= (+ (+ x41 x42) (- x46)) x0) (= (+ (+ x50 x51) (- x55)) x1))) ; conclusion

; step 2, route direct
(assert (and d17 d27 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d17 d27 d31 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d17 d27 d31 d36 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d17 d27 d31 d36 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d17 d27 d31 d36 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d17 d27 d31 d36 d41 d42 d46 d50 d51 d55 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'average_flow/average_additive_region.attained.smt2', sha256 2f8191d695770a04
