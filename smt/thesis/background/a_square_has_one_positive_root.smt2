; qifproof-script version 3
; a_square_has_one_positive_root: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (= (* x0 x0) (* x1 x1))) ; assume
(define-fun step3 () Bool (= x0 x1)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'background/a_square_has_one_positive_root.smt2', sha256 0d7e1583b2ab9e87
