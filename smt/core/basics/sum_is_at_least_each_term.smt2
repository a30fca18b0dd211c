; qifproof-script version 3
; sum_is_at_least_each_term: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0]
(declare-const x1 Real) ; a[1]
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1))) ; domain
(define-fun step1 () Bool (and (<= x0 (+ x0 x1)) (<= x1 (+ x0 x1)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'basics/sum_is_at_least_each_term.smt2', sha256 fe0fe41ab4aeec91
