; qifproof-script version 3
; best_balanced_accuracy_is_half_one_plus_total_variation: every answer is unsat
; The claim is about every size. This is it at m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; classifier[0,0]
(declare-const x1 Real) ; classifier[0,1]
(declare-const x2 Real) ; classifier[1,0]
(declare-const x3 Real) ; classifier[1,1]
(define-fun t23 () Real (* (/ 1.0 2.0) x0))
(define-fun t24 () Real (* (/ 1.0 2.0) x2))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 t23) (>= x25 t24) (or (= x25 t23) (= x25 t24))))
(define-fun t26 () Real (* (/ 1.0 2.0) x1))
(define-fun t27 () Real (* (/ 1.0 2.0) x3))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t26) (>= x28 t27) (or (= x28 t26) (= x28 t27))))
(define-fun t32 () Real (+ x0 (- x2)))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 t32) (>= x34 (- t32)) (or (= x34 t32) (= x34 (- t32)))))
(define-fun t36 () Real (+ x1 (- x3)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 t36) (>= x38 (- t36)) (or (= x38 t36) (= x38 (- t36)))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= 2.0 0.0) (= x41 0.0) (= (* x41 2.0) (+ x34 x38))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= 2.0 0.0) (= x43 0.0) (= (* x43 2.0) (+ 1.0 x41))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x2)) (and (<= 0.0 x1) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step2 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step3 () Bool (= (+ x25 x28) x43)) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d25 d28 d34 d38 d41 d43 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'attribute_inference/best_balanced_accuracy_is_half_one_plus_total_variation.smt2', sha256 8a8adea3a898329d
