; qifproof-script version 3
; intersection_for_one_cell: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; xyz
(declare-const x1 Real) ; xy
(declare-const x2 Real) ; xz
(declare-const x3 Real) ; yz
(declare-const x4 Real) ; y
(declare-const x5 Real) ; z
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (< 0.0 x3)) ; assume
(define-fun step2 () Bool (= (* x0 x5) (* x2 x3))) ; assume
(define-fun step3 () Bool (= (* x0 x4) (* x1 x3))) ; assume
(define-fun step4 () Bool (= (* x1 x5) (* x2 x4))) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'statistical_independence/intersection_for_one_cell.smt2', sha256 310883f277df7267
