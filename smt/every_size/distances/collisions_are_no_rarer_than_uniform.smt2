; qifproof-script version 3
; collisions_are_no_rarer_than_uniform: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x16 Real)
(define-fun d16 () Bool (ite (= 2.0 0.0) (= x16 0.0) (= (* x16 2.0) 1.0)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (not (= 2.0 0.0))) ; division
(define-fun step2 () Bool (<= x16 (+ (* x0 x0) (* x1 x1)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d16 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'distances/collisions_are_no_rarer_than_uniform.smt2', sha256 203931269792bc03
