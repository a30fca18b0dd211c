; qifproof-script version 3
; likelihood_ratio_has_a_positive_mean: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(define-fun t20 () Real (+ x0 (- x2)))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 t20) (>= x22 (- t20)) (or (= x22 t20) (= x22 (- t20)))))
(define-fun t24 () Real (+ x1 (- x3)))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 t24) (>= x26 (- t24)) (or (= x26 t24) (= x26 (- t24)))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= 2.0 0.0) (= x29 0.0) (= (* x29 2.0) (+ x22 x26))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= x2 0.0) (= x31 0.0) (= (* x31 x2) x0)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x3 0.0) (= x33 0.0) (= (* x33 x3) x1)))
(define-fun t35 () Real (+ (* x2 x31) (* x3 x33)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (< x29 1.0)) ; assume
(define-fun step3 () Bool (and (< 0.0 t35) (<= t35 1.0))) ; conclusion

; step 3, route direct
(assert (and d22 d26 d29 d31 d33 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'renyi/likelihood_ratio_has_a_positive_mean.smt2', sha256 fd813078a245f170
