; qifproof-script version 3
; conjecture_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(declare-const x2 Real) ; b
(define-fun t34 () Real (- (* x0 x1)))
(define-fun t35 () Real (+ (+ (* 3.0 x0) (- x1)) t34))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (* 4.0 x0) 0.0) (= x36 0.0) (= (* x36 (* 4.0 x0)) t35)))
(define-fun t38 () Real (+ (+ x0 x1) t34))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (* 4.0 x0) 0.0) (= x39 0.0) (= (* x39 (* 4.0 x0)) t38)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (< x0 x1) (= x40 x36) (= x40 x39)))
(define-fun t44 () Real (+ (+ (- x0) x1) (* x0 x1)))
(define-fun t54 () Real (+ (+ (+ (+ (- x0) (* x2 x0)) (* x0 x1)) (* x2 x1)) (- (* (* x2 x0) x1))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= t44 0.0) (= x55 0.0) (= (* x55 t44) t54)))
(define-fun t62 () Real (+ (+ (+ (+ 1.0 (- x0)) (* x55 x0)) (- x2)) (* x2 x0)))
(define-fun t68 () Real (+ (+ (+ 1.0 (- x55)) (- x2)) (- t62)))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 (+ x55 x2)) (>= x74 (+ t62 t68)) (or (= x74 (+ x55 x2)) (= x74 (+ t62 t68)))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 (+ x55 t62)) (>= x79 (+ x2 t68)) (or (= x79 (+ x55 t62)) (= x79 (+ x2 t68)))))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 x55) (>= x82 t62) (or (= x82 x55) (= x82 t62))))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 x2) (>= x83 t68) (or (= x83 x2) (= x83 t68))))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (= x74 0.0) (= x85 0.0) (= (* x85 x74) (+ x82 x83))))
(declare-const x87 Real)
(define-fun d87 () Bool (and (>= x87 x55) (>= x87 x2) (or (= x87 x55) (= x87 x2))))
(declare-const x88 Real)
(define-fun d88 () Bool (and (>= x88 t62) (>= x88 t68) (or (= x88 t62) (= x88 t68))))
(declare-const x90 Real)
(define-fun d90 () Bool (ite (= x79 0.0) (= x90 0.0) (= (* x90 x79) (+ x87 x88))))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (and (<= 1.0 x1) (<= x1 2.0))) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (not (= (* 4.0 x0) 0.0))) ; division
(define-fun step4 () Bool (and (and (<= 1.0 x0) (<= x0 2.0) (<= 1.0 x1) (<= x1 2.0)) (<= x1 (* x0 (+ 3.0 (- x1)))) (<= (* x0 (+ x1 1.0)) (* 3.0 x1)))) ; assume
(define-fun step5 () Bool (<= x2 x40)) ; assume
(define-fun step6 () Bool (not (= t44 0.0))) ; division
(define-fun step7 () Bool (<= 0.0 x55)) ; require
(define-fun step8 () Bool (<= 0.0 x2)) ; require
(define-fun step9 () Bool (<= 0.0 t62)) ; require
(define-fun step10 () Bool (<= 0.0 t68)) ; require
(define-fun step11 () Bool (= (+ x55 x2 t62 t68) 1.0)) ; require
(define-fun step12 () Bool (not (= x74 0.0))) ; division
(define-fun step13 () Bool (not (= x79 0.0))) ; division
(define-fun step14 () Bool (and (= x85 x0) (= x90 x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d36 d39 d40 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d36 d39 d40 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)
; qifproof wrote this as 'conjecture/conjecture_as_printed.smt2', sha256 5e7a875f8194d19a
