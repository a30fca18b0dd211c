; qifproof-script version 3
; chouldechova_theorem_at_any_predictive_value: the last answer is sat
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
(define-fun t38 () Real (+ x0 x1 x4 x5))
(define-fun t47 () Real (+ x2 x3 x6 x7))
(define-fun t68 () Bool (and (= (* x0 t38) (* (+ x0 x4) (+ x0 x1))) (= (* x1 t38) (* (+ x1 x5) (+ x0 x1))) (= (* x2 t47) (* (+ x2 x6) (+ x2 x3))) (= (* x3 t47) (* (+ x3 x7) (+ x2 x3))) (= (* x4 t38) (* (+ x0 x4) (+ x4 x5))) (= (* x5 t38) (* (+ x1 x5) (+ x4 x5))) (= (* x6 t47) (* (+ x2 x6) (+ x6 x7))) (= (* x7 t47) (* (+ x3 x7) (+ x6 x7)))))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= (+ x1 x3) 0.0) (= x69 0.0) (= (* x69 (+ x1 x3)) x3)))
(declare-const x70 Real)
(define-fun d70 () Bool (ite (= (+ x5 x7) 0.0) (= x70 0.0) (= (* x70 (+ x5 x7)) x7)))
(define-fun t73 () Real (+ x0 x1 x2 x3))
(define-fun t78 () Real (+ x4 x5 x6 x7))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)) (< 0.0 (+ x4 x5)) (< 0.0 (+ x6 x7)))) ; assume
(define-fun step2 () Bool (< 0.0 (+ x1 x3))) ; assume
(define-fun step3 () Bool (< 0.0 (+ x5 x7))) ; assume
(define-fun step4 () Bool (not (= (+ x1 x3) 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x5 x7) 0.0))) ; division
(define-fun step6 () Bool (or (not (and t68 (= x69 x70))) (and (= (+ x0 x1) (* t38 t73)) (= (+ x2 x3) (* t47 t73)) (= (+ x4 x5) (* t38 t78)) (= (+ x6 x7) (* t47 t78))))) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d69 d70 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/chouldechova_theorem_at_any_predictive_value.smt2', sha256 55fb76e8170fddb4
