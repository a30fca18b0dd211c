; qifproof-script version 3
; additive_capacity_region[attained-2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(declare-const x20 Real)
(define-fun d20 () Bool (ite (= 4.0 0.0) (= x20 0.0) (= (* x20 4.0) (+ 1.0 x0))))
(define-fun t24 () Real (+ 1.0 (- x0)))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= 4.0 0.0) (= x25 0.0) (= (* x25 4.0) t24)))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= (+ x20 x25) 0.0) (= x30 1.0) (= (* x30 (+ x20 x25)) x20)))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= (+ x25 x20) 0.0) (= x32 1.0) (= (* x32 (+ x25 x20)) x25)))
(declare-const x33 Real)
(define-fun d33 () Bool (and (<= x33 x30) (<= x33 x32) (or (= x33 x30) (= x33 x32))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x20 x25) 0.0) (= x34 1.0) (= (* x34 (+ x20 x25)) x25)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ x25 x20) 0.0) (= x35 1.0) (= (* x35 (+ x25 x20)) x20)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (<= x36 x34) (<= x36 x35) (or (= x36 x34) (= x36 x35))))
(define-fun t39 () Real (+ 1.0 (- (+ x33 x36))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (or (and (= x0 0.0) (= x1 0.0)) (and (= x0 1.0) (= x1 1.0)) (and (< 0.0 x0) (< x0 1.0) (< 0.0 x1) (< x1 1.0)))) ; assume
(define-fun step2 () Bool (= x0 x1)) ; assume
(define-fun step3 () Bool (<= 0.0 x20)) ; require
(define-fun step4 () Bool (<= 0.0 x25)) ; require
(define-fun step5 () Bool (= (+ x20 x25 x25 x20) 1.0)) ; require
(define-fun step6 () Bool (and (= t39 x0) (= t39 x1))) ; conclusion

; step 3, route direct
(assert (and d20 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d20 d25 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d20 d25 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d20 d25 d30 d32 d33 d34 d35 d36 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'exact_squares/additive_capacity_region.attained-2.smt2', sha256 6d692e27d9d2f510
