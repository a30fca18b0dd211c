; qifproof-script version 3
; some_number_is_larger: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; some_number_is_larger[part-1]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (< x0 (+ x0 1.0))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'quantifiers/some_number_is_larger.smt2', sha256 a6dc95b7be769ef7
