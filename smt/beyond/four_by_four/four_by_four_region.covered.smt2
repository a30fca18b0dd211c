; qifproof-script version 3
; four_by_four_region[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ x0 1.0) x1) (+ (* 5.0 x0) (- 0.0))) (<= (* (+ x1 1.0) x0) (+ (* 5.0 x1) (- 0.0))))) ; assume
(define-fun step2 () Bool (or (<= x0 x1) (<= x1 x0))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'four_by_four/four_by_four_region.covered.smt2', sha256 8c7685751e65a20a
