; qifproof-script version 3
; half_range_is_attained: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(define-fun t9 () Real (+ (/ 1.0 4.0) 0.0))
(define-fun t10 () Real (+ (/ 1.0 4.0) (/ 1.0 2.0)))
(declare-const x11 Real)
(define-fun d11 () Bool (and (>= x11 t9) (>= x11 t10) (or (= x11 t9) (= x11 t10))))
(define-fun t14 () Real (+ (/ 1.0 4.0) (/ 1.0 4.0)))
(define-fun t15 () Real (+ 0.0 (/ 1.0 2.0)))
(declare-const x16 Real)
(define-fun d16 () Bool (and (>= x16 t14) (>= x16 t15) (or (= x16 t14) (= x16 t15))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 (/ 1.0 4.0)) (>= x19 (/ 1.0 4.0)) (or (= x19 (/ 1.0 4.0)) (= x19 (/ 1.0 4.0)))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 0.0) (>= x20 (/ 1.0 2.0)) (or (= x20 0.0) (= x20 (/ 1.0 2.0)))))
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= x11 0.0) (= x22 0.0) (= (* x22 x11) (+ x19 x20))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 (/ 1.0 4.0)) (>= x24 0.0) (or (= x24 (/ 1.0 4.0)) (= x24 0.0))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 (/ 1.0 4.0)) (>= x25 (/ 1.0 2.0)) (or (= x25 (/ 1.0 4.0)) (= x25 (/ 1.0 2.0)))))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= x16 0.0) (= x27 0.0) (= (* x27 x16) (+ x24 x25))))
(define-fun step0 () Bool (<= 0.0 (/ 1.0 4.0))) ; require
(define-fun step1 () Bool (<= 0.0 0.0)) ; require
(define-fun step2 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step3 () Bool (= (+ (/ 1.0 4.0) 0.0 (/ 1.0 4.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step4 () Bool (not (= x11 0.0))) ; division
(define-fun step5 () Bool (not (= x16 0.0))) ; division
(define-fun step6 () Bool (and (and (= x22 1.0) (= x27 (/ 3.0 2.0))) (and (= (+ (+ x19 x20) (- x11)) 0.0) (= (+ (+ x24 x25) (- x16)) (/ 1.0 4.0))))) ; conclusion

; step 0, route direct
(assert (not step0)) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d11 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d11 d16 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d11 d16 d19 d20 d22 d24 d25 d27 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'interpretation/half_range_is_attained.smt2', sha256 ddfd869ffc3ff04e
