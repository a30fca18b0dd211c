; qifproof-script version 3
; right_additive_curve_is_swept: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(define-fun t11 () Real (+ (/ 1.0 2.0) (- x0)))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 (/ 1.0 2.0)) (>= x23 t11) (or (= x23 (/ 1.0 2.0)) (= x23 t11))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 0.0) (>= x24 x0) (or (= x24 0.0) (= x24 x0))))
(define-fun t26 () Real (+ (/ 1.0 2.0) 0.0))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t26) (>= x28 (+ t11 x0)) (or (= x28 t26) (= x28 (+ t11 x0)))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 (/ 1.0 2.0)) (>= x32 0.0) (or (= x32 (/ 1.0 2.0)) (= x32 0.0))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 t11) (>= x33 x0) (or (= x33 t11) (= x33 x0))))
(define-fun t35 () Real (+ (/ 1.0 2.0) t11))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 t35) (>= x37 (+ 0.0 x0)) (or (= x37 t35) (= x37 (+ 0.0 x0)))))
(define-fun step0 () Bool (and (<= (/ 1.0 4.0) x0) (<= x0 (/ 1.0 2.0)))) ; domain
(define-fun step1 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 t11)) ; require
(define-fun step4 () Bool (<= 0.0 x0)) ; require
(define-fun step5 () Bool (= (+ (/ 1.0 2.0) 0.0 t11 x0) 1.0)) ; require
(define-fun step6 () Bool (and (and (<= t11 (/ 1.0 2.0)) (<= t11 x0) (= (/ 1.0 2.0) (+ x0 t11)) (= 0.0 0.0)) (and (= (+ (+ x23 x24) (- x28)) x0) (= (+ (+ x32 x33) (- x37)) (+ (* 2.0 x0) (- (/ 1.0 2.0))))))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d23 d24 d28 d32 d33 d37 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/right_additive_curve_is_swept.smt2', sha256 c19838a09c275cb7
