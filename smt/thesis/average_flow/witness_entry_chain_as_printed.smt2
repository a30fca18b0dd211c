; qifproof-script version 3
; witness_entry_chain_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (and (<= 1.0 x1) (<= x1 2.0))) ; domain
(define-fun step2 () Bool (and (and (<= 1.0 x0) (<= x0 2.0) (<= 1.0 x1) (<= x1 2.0)) (<= x1 (* x0 (+ 3.0 (- x1)))) (<= (* x0 (+ x1 1.0)) (* 3.0 x1)))) ; assume
(define-fun step3 () Bool (<= x1 (* x1 (+ x0 (- 1.0))))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'average_flow/witness_entry_chain_as_printed.smt2', sha256 9897641736ce6490
