; qifproof-script version 3
; best_channel_attains_the_parity_bound: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; gamma
(define-fun t12 () Real (+ 1.0 (- x0)))
(declare-const x16 Real)
(define-fun d16 () Bool (and (>= x16 x0) (>= x16 t12) (or (= x16 x0) (= x16 t12))))
(define-fun t19 () Bool (<= (* x1 x16) (/ 1.0 2.0)))
(define-fun t22 () Real (+ (/ 1.0 2.0) (- (* x0 x1))))
(define-fun t23 () Bool (<= (/ 1.0 2.0) x0))
(define-fun t25 () Real (+ 1.0 (- x1)))
(declare-const x26 Real)
(define-fun d26 () Bool (ite t23 (= x26 0.0) (= x26 t25)))
(declare-const x27 Real)
(define-fun d27 () Bool (ite t19 (= x27 t22) (= x27 x26)))
(define-fun t31 () Real (+ 1.0 (- x27)))
(define-fun t32 () Real (+ t31 (- x1)))
(define-fun t40 () Real (* x0 (+ x27 x1)))
(define-fun t42 () Real (+ t40 (* t12 x27)))
(define-fun t45 () Real (+ (* x0 t32) (* t12 t31)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t42) (>= x46 t45) (or (= x46 t42) (= x46 t45))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t40) (>= x49 (* x0 t32)) (or (= x49 t40) (= x49 (* x0 t32)))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 (* t12 x27)) (>= x50 (* t12 t31)) (or (= x50 (* t12 x27)) (= x50 (* t12 t31)))))
(define-fun t57 () Real (* (* (* 2.0 x1) x0) t12))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= x46 0.0) (= x59 0.0) (= (* x59 x46) (+ x49 x50))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 x0)) ; require
(define-fun step3 () Bool (<= 0.0 t12)) ; require
(define-fun step4 () Bool (= (+ x0 t12) 1.0)) ; require
(define-fun step5 () Bool (<= 0.0 (+ x27 x1))) ; require
(define-fun step6 () Bool (<= 0.0 t32)) ; require
(define-fun step7 () Bool (= (+ (+ x27 x1) t32) 1.0)) ; require
(define-fun step8 () Bool (<= 0.0 x27)) ; require
(define-fun step9 () Bool (<= 0.0 t31)) ; require
(define-fun step10 () Bool (= (+ x27 t31) 1.0)) ; require
(define-fun step11 () Bool (not (= x46 0.0))) ; division
(define-fun step12 () Bool (and (= (+ (+ x49 x50) (- x46)) t57) (= x59 (+ 1.0 (* 2.0 t57))))) ; conclusion

; step 11, route direct
(assert (and d16 d26 d27 d46 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d16 d26 d27 d46 d49 d50 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity/best_channel_attains_the_parity_bound.smt2', sha256 4e6a7c9db1c39aca
