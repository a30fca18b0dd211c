; qifproof-script version 3
; an_overlap_keeps_squared_hellinger_below_one: every answer is unsat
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
(declare-const x36 Real)
(define-fun d36 () Bool (ite (< (* x0 x2) 0.0) (= x36 0.0) (and (>= x36 0.0) (= (* x36 x36) (* x0 x2)))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (< (* x1 x3) 0.0) (= x37 0.0) (and (>= x37 0.0) (= (* x37 x37) (* x1 x3)))))
(define-fun t40 () Real (+ 1.0 (- (+ x36 x37))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (< x29 1.0)) ; assume
(define-fun step3 () Bool (or (not (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) (or (not (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) (and (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3))) (<= t40 x29))))) ; use
(define-fun step4 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step5 () Bool (< t40 1.0)) ; conclusion

; step 4, route direct
(assert (and d22 d26 d29 d36 d37 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d22 d26 d29 d36 d37 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'renyi/an_overlap_keeps_squared_hellinger_below_one.smt2', sha256 75bfcf0f5d99f08a
