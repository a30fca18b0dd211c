; qifproof-script version 3
; parity_bound_attained_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; gamma
(define-fun t15 () Real (+ 1.0 (- (* (* 2.0 x0) x1))))
(declare-const x16 Real)
(define-fun d16 () Bool (ite (= 2.0 0.0) (= x16 0.0) (= (* x16 2.0) t15)))
(define-fun t20 () Real (+ 1.0 (- x16)))
(define-fun t22 () Real (+ t20 (- x1)))
(define-fun t31 () Real (+ 1.0 (- x0)))
(define-fun t35 () Real (* x0 (+ x16 x1)))
(define-fun t37 () Real (+ t35 (* t31 x16)))
(define-fun t40 () Real (+ (* x0 t22) (* t31 t20)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 t37) (>= x41 t40) (or (= x41 t37) (= x41 t40))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t35) (>= x44 (* x0 t22)) (or (= x44 t35) (= x44 (* x0 t22)))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 (* t31 x16)) (>= x45 (* t31 t20)) (or (= x45 (* t31 x16)) (= x45 (* t31 t20)))))
(define-fun t51 () Real (* (* (* 2.0 x1) x0) t31))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= x41 0.0) (= x53 0.0) (= (* x53 x41) (+ x44 x45))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 (+ x16 x1))) ; require
(define-fun step3 () Bool (<= 0.0 t22)) ; require
(define-fun step4 () Bool (= (+ (+ x16 x1) t22) 1.0)) ; require
(define-fun step5 () Bool (<= 0.0 x16)) ; require
(define-fun step6 () Bool (<= 0.0 t20)) ; require
(define-fun step7 () Bool (= (+ x16 t20) 1.0)) ; require
(define-fun step8 () Bool (<= 0.0 x0)) ; require
(define-fun step9 () Bool (<= 0.0 t31)) ; require
(define-fun step10 () Bool (= (+ x0 t31) 1.0)) ; require
(define-fun step11 () Bool (not (= x41 0.0))) ; division
(define-fun step12 () Bool (and (= (+ (+ x44 x45) (- x41)) t51) (= x53 (+ 1.0 (* 2.0 t51))))) ; conclusion

; step 3, route direct
(assert (and d16 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity/parity_bound_attained_as_printed.smt2', sha256 7b31c9690d69b1b2
