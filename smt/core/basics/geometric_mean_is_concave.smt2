; qifproof-script version 3
; geometric_mean_is_concave: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; w[0]
(declare-const x1 Real) ; w[1]
(declare-const x2 Real) ; a[0]
(declare-const x3 Real) ; a[1]
(declare-const x4 Real) ; b[0]
(declare-const x5 Real) ; b[1]
(define-fun t27 () Real (* (+ (* x0 x2) (* x1 x3)) (+ (* x0 x4) (* x1 x5))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (< (* x2 x4) 0.0) (= x29 0.0) (and (>= x29 0.0) (= (* x29 x29) (* x2 x4)))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (< (* x3 x5) 0.0) (= x31 0.0) (and (>= x31 0.0) (= (* x31 x31) (* x3 x5)))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (< t27 0.0) (= x34 0.0) (and (>= x34 0.0) (= (* x34 x34) t27))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x4) (<= 0.0 x5))) ; domain
(define-fun step3 () Bool (and (<= 0.0 (* x2 x4)) (<= 0.0 (* x3 x5)))) ; division
(define-fun step4 () Bool (<= 0.0 t27)) ; division
(define-fun step5 () Bool (<= (+ (* x0 x29) (* x1 x31)) x34)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d29 d31 d34 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'basics/geometric_mean_is_concave.smt2', sha256 c0295f3b61b6b071
