; qifproof-script version 3
; unbounded: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; unbounded[part-1]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; bound
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (not (<= (+ (/ 2.0 3.0) x0) x0))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'quantifiers/unbounded.smt2', sha256 73f27f5e39a5d851
