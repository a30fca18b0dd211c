; qifproof-script version 3
; upper_additive_curve_is_swept: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x8 Real)
(define-fun d8 () Bool (ite (= 2.0 0.0) (= x8 0.0) (= (* x8 2.0) x0)))
(define-fun t9 () Real (+ (/ 1.0 4.0) x8))
(define-fun t14 () Real (+ (/ 1.0 2.0) (- t9)))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 t9) (>= x26 t14) (or (= x26 t9) (= x26 t14))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 0.0) (>= x27 (/ 1.0 2.0)) (or (= x27 0.0) (= x27 (/ 1.0 2.0)))))
(define-fun t30 () Real (+ t14 (/ 1.0 2.0)))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 (+ t9 0.0)) (>= x31 t30) (or (= x31 (+ t9 0.0)) (= x31 t30))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 t9) (>= x35 0.0) (or (= x35 t9) (= x35 0.0))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t14) (>= x36 (/ 1.0 2.0)) (or (= x36 t14) (= x36 (/ 1.0 2.0)))))
(define-fun t38 () Real (+ 0.0 (/ 1.0 2.0)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 (+ t9 t14)) (>= x39 t38) (or (= x39 (+ t9 t14)) (= x39 t38))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 (/ 1.0 2.0)))) ; domain
(define-fun step1 () Bool (<= 0.0 t9)) ; require
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 t14)) ; require
(define-fun step4 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step5 () Bool (= (+ t9 0.0 t14 (/ 1.0 2.0)) 1.0)) ; require
(define-fun step6 () Bool (and (and (<= t14 t9) (<= t14 (/ 1.0 2.0)) (= (/ 1.0 2.0) (+ t9 t14)) (= 0.0 0.0)) (and (= (+ (+ x26 x27) (- x31)) x0) (= (+ (+ x35 x36) (- x39)) t9)))) ; conclusion

; step 1, route direct
(assert (and d8 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d8 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d8 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d8 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d8 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d8 d26 d27 d31 d35 d36 d39 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/upper_additive_curve_is_swept.smt2', sha256 a6c6eaa5c24322a2
