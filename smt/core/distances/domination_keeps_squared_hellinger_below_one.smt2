; qifproof-script version 3
; domination_keeps_squared_hellinger_below_one: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x32 Real)
(define-fun d32 () Bool (ite (< (* x0 x2) 0.0) (= x32 0.0) (and (>= x32 0.0) (= (* x32 x32) (* x0 x2)))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (< (* x1 x3) 0.0) (= x33 0.0) (and (>= x33 0.0) (= (* x33 x33) (* x1 x3)))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step4 () Bool (< (+ 1.0 (- (+ x32 x33))) 1.0)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d32 d33 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'distances/domination_keeps_squared_hellinger_below_one.smt2', sha256 267b901f1706c992
