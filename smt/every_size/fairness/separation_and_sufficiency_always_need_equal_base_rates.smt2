; qifproof-script version 3
; separation_and_sufficiency_always_need_equal_base_rates: the last answer is sat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0,0]
(declare-const x1 Real) ; P[0,0,1]
(declare-const x2 Real) ; P[0,1,0]
(declare-const x3 Real) ; P[0,1,1]
(declare-const x4 Real) ; P[1,0,0]
(declare-const x5 Real) ; P[1,0,1]
(declare-const x6 Real) ; P[1,1,0]
(declare-const x7 Real) ; P[1,1,1]
(define-fun t26 () Real (+ (+ x0 x1) (+ x2 x3)))
(define-fun t29 () Real (+ (+ x4 x5) (+ x6 x7)))
(define-fun t34 () Real (+ (+ x0 x1) (+ x4 x5)))
(define-fun t44 () Real (+ (+ x2 x3) (+ x6 x7)))
(define-fun t70 () Bool (and (and (and (= (* x0 t34) (* (+ x0 x4) (+ x0 x1))) (= (* x1 t34) (* (+ x1 x5) (+ x0 x1)))) (and (= (* x2 t44) (* (+ x2 x6) (+ x2 x3))) (= (* x3 t44) (* (+ x3 x7) (+ x2 x3))))) (and (and (= (* x4 t34) (* (+ x0 x4) (+ x4 x5))) (= (* x5 t34) (* (+ x1 x5) (+ x4 x5)))) (and (= (* x6 t44) (* (+ x2 x6) (+ x6 x7))) (= (* x7 t44) (* (+ x3 x7) (+ x6 x7)))))))
(define-fun t73 () Real (+ (+ x0 x2) (+ x4 x6)))
(define-fun t79 () Real (+ (+ x1 x3) (+ x5 x7)))
(define-fun t107 () Bool (and (and (and (= (* x0 t73) (* (+ x0 x4) (+ x0 x2))) (= (* x1 t79) (* (+ x1 x5) (+ x1 x3)))) (and (= (* x2 t73) (* (+ x2 x6) (+ x0 x2))) (= (* x3 t79) (* (+ x3 x7) (+ x1 x3))))) (and (and (= (* x4 t73) (* (+ x0 x4) (+ x4 x6))) (= (* x5 t79) (* (+ x1 x5) (+ x5 x7)))) (and (= (* x6 t73) (* (+ x2 x6) (+ x4 x6))) (= (* x7 t79) (* (+ x3 x7) (+ x5 x7)))))))
(define-fun step0 () Bool (and (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) (= (+ t26 t29) 1.0))) ; domain
(define-fun step1 () Bool t70) ; assume
(define-fun step2 () Bool t107) ; assume
(define-fun step3 () Bool (and (and (= (+ x0 x1) (* t34 t26)) (= (+ x2 x3) (* t44 t26))) (and (= (+ x4 x5) (* t34 t29)) (= (+ x6 x7) (* t44 t29))))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/separation_and_sufficiency_always_need_equal_base_rates.smt2', sha256 1077c11f09c6e774
