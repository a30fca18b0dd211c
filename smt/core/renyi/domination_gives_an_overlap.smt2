; qifproof-script version 3
; domination_gives_an_overlap: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(define-fun t29 () Real (+ x0 (- x2)))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 t29) (>= x31 (- t29)) (or (= x31 t29) (= x31 (- t29)))))
(define-fun t33 () Real (+ x1 (- x3)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 t33) (>= x35 (- t33)) (or (= x35 t33) (= x35 (- t33)))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= 2.0 0.0) (= x38 0.0) (= (* x38 2.0) (+ x31 x35))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (< x38 1.0)) ; conclusion

; step 3, route direct
(assert (and d31 d35 d38 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'renyi/domination_gives_an_overlap.smt2', sha256 0cf95f05ca359d87
