; qifproof-script version 3
; capacity_region[attained-2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t20 () Real (+ x0 (- 1.0)))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= 4.0 0.0) (= x23 0.0) (= (* x23 4.0) (+ 1.0 t20))))
(define-fun t27 () Real (+ 1.0 (- t20)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= 4.0 0.0) (= x28 0.0) (= (* x28 4.0) t27)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x23 x28) 0.0) (= x33 0.0) (= (* x33 (+ x23 x28)) x23)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ x28 x23) 0.0) (= x35 0.0) (= (* x35 (+ x28 x23)) x28)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x33) (>= x36 x35) (or (= x36 x33) (= x36 x35))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x23 x28) 0.0) (= x37 0.0) (= (* x37 (+ x23 x28)) x28)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x28 x23) 0.0) (= x38 0.0) (= (* x38 (+ x28 x23)) x23)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x37) (>= x39 x38) (or (= x39 x37) (= x39 x38))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (or (and (= x0 1.0) (= x1 1.0)) (and (= x0 2.0) (= x1 2.0)) (and (< 1.0 x0) (< x0 2.0) (< 1.0 x1) (< x1 2.0)))) ; assume
(define-fun step2 () Bool (= x0 x1)) ; assume
(define-fun step3 () Bool (<= 0.0 x23)) ; require
(define-fun step4 () Bool (<= 0.0 x28)) ; require
(define-fun step5 () Bool (= (+ x23 x28 x28 x23) 1.0)) ; require
(define-fun step6 () Bool (and (= (+ x36 x39) x0) (= (+ x36 x39) x1))) ; conclusion

; step 3, route direct
(assert (and d23 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d23 d28 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d23 d28 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d23 d28 d33 d35 d36 d37 d38 d39 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'exact_squares/capacity_region.attained-2.smt2', sha256 47615e9e1d2839be
