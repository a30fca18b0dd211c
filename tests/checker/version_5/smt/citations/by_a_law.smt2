; qifproof-script version 2
; by_a_law: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x6 Real)
(define-fun d6 () Bool (ite (< x0 0.0) (= x6 0.0) (and (>= x6 0.0) (= (* x6 x6) x0))))
(define-fun step0 () Bool (<= 1.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x0)) ; division
(define-fun step2 () Bool (<= x6 x0)) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d6 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'citations/by_a_law.smt2', sha256 3925d7bf08939897
