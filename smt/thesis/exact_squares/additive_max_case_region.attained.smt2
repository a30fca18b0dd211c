; qifproof-script version 2
; additive_max_case_region[attained]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t22 () Real (+ (+ 1.0 (- x0)) (- x1)))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 0.0) (>= x26 x1) (or (= x26 0.0) (= x26 x1))))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ 0.0 x1) 0.0) (= x28 0.0) (= (* x28 (+ 0.0 x1)) x26)))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x0) (>= x29 t22) (or (= x29 x0) (= x29 t22))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= (+ x0 t22) 0.0) (= x31 0.0) (= (* x31 (+ x0 t22)) x29)))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 x28) (>= x32 x31) (or (= x32 x28) (= x32 x31))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 (+ 0.0 x0)) (>= x35 (+ x1 t22)) (or (= x35 (+ 0.0 x0)) (= x35 (+ x1 t22)))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 0.0) (>= x39 x0) (or (= x39 0.0) (= x39 x0))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= (+ 0.0 x0) 0.0) (= x40 0.0) (= (* x40 (+ 0.0 x0)) x39)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x1) (>= x41 t22) (or (= x41 x1) (= x41 t22))))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= (+ x1 t22) 0.0) (= x42 0.0) (= (* x42 (+ x1 t22)) x41)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x40) (>= x43 x42) (or (= x43 x40) (= x43 x42))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 (+ 0.0 x1)) (>= x44 (+ x0 t22)) (or (= x44 (+ 0.0 x1)) (= x44 (+ x0 t22)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (or (and (= x0 0.0) (= x1 0.0)) (and (< 0.0 x0) (<= x0 (/ 1.0 2.0)) (< 0.0 x1) (<= x1 (/ 1.0 2.0))))) ; assume
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 x0)) ; require
(define-fun step4 () Bool (<= 0.0 x1)) ; require
(define-fun step5 () Bool (<= 0.0 t22)) ; require
(define-fun step6 () Bool (= (+ 0.0 x0 x1 t22) 1.0)) ; require
(define-fun step7 () Bool (and (= (+ x32 (- x35)) x0) (= (+ x43 (- x44)) x1))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d26 d28 d29 d31 d32 d35 d39 d40 d41 d42 d43 d44 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'exact_squares/additive_max_case_region.attained.smt2', sha256 d90f45ac2e7ebe5b
