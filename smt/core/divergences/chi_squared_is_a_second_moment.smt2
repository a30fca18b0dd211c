; qifproof-script version 3
; chi_squared_is_a_second_moment: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(define-fun t29 () Real (+ x0 (- x2)))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= x2 0.0) (= x31 0.0) (= (* x31 x2) (* t29 t29))))
(define-fun t33 () Real (+ x1 (- x3)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= x3 0.0) (= x35 0.0) (= (* x35 x3) (* t33 t33))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= x2 0.0) (= x39 0.0) (= (* x39 x2) (* x0 x0))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= x3 0.0) (= x41 0.0) (= (* x41 x3) (* x1 x1))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; division
(define-fun step4 () Bool (= (+ 1.0 (+ x31 x35)) (+ x39 x41))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d31 d35 d39 d41 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'divergences/chi_squared_is_a_second_moment.smt2', sha256 b45cbfb05d3326ac
