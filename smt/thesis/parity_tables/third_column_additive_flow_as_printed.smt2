; qifproof-script version 3
; third_column_additive_flow_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; a
(declare-const x2 Real) ; gamma
(define-fun t19 () Real (+ 1.0 (- (* (* 2.0 x0) x2))))
(declare-const x20 Real)
(define-fun d20 () Bool (ite (= 2.0 0.0) (= x20 0.0) (= (* x20 2.0) t19)))
(define-fun t28 () Real (+ 1.0 (- x0)))
(define-fun t34 () Real (+ 1.0 (- x1)))
(define-fun t36 () Real (+ t34 (- x2)))
(define-fun t43 () Real (* x0 (+ x1 x2)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (* x0 t36)) (or (= x45 t43) (= x45 (* x0 t36)))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 (* t28 x1)) (>= x48 (* t28 t34)) (or (= x48 (* t28 x1)) (= x48 (* t28 t34)))))
(define-fun t50 () Real (+ t43 (* t28 x1)))
(define-fun t51 () Real (+ (* x0 t36) (* t28 t34)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 t50) (>= x52 t51) (or (= x52 t50) (= x52 t51))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x2) (<= x2 1.0))) ; domain
(define-fun step3 () Bool (and (<= x20 x1) (< x1 (/ 1.0 2.0)))) ; assume
(define-fun step4 () Bool (<= (+ x1 x2) 1.0)) ; assume
(define-fun step5 () Bool (<= 0.0 x0)) ; require
(define-fun step6 () Bool (<= 0.0 t28)) ; require
(define-fun step7 () Bool (= (+ x0 t28) 1.0)) ; require
(define-fun step8 () Bool (<= 0.0 (+ x1 x2))) ; require
(define-fun step9 () Bool (<= 0.0 t36)) ; require
(define-fun step10 () Bool (= (+ (+ x1 x2) t36) 1.0)) ; require
(define-fun step11 () Bool (<= 0.0 x1)) ; require
(define-fun step12 () Bool (<= 0.0 t34)) ; require
(define-fun step13 () Bool (= (+ x1 t34) 1.0)) ; require
(define-fun step14 () Bool (= (+ (+ x45 x48) (- x52)) (* t28 (+ 1.0 (- (* 2.0 x2)))))) ; conclusion

; step 14, route direct
(assert (and d20 d45 d48 d52 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity_tables/third_column_additive_flow_as_printed.smt2', sha256 9b81dc8f0874d0f6
