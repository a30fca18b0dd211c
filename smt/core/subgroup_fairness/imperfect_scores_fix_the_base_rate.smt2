; qifproof-script version 3
; imperfect_scores_fix_the_base_rate: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; no
(declare-const x1 Real) ; yes
(declare-const x2 Real) ; all_no
(declare-const x3 Real) ; all_yes
(declare-const x4 Real) ; negative
(declare-const x5 Real) ; positive
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (= x1 (+ (* x4 x0) (* x5 x1)))) ; assume
(define-fun step2 () Bool (= x3 (+ (* x4 x2) (* x5 x3)))) ; assume
(define-fun step3 () Bool (not (and (= x4 0.0) (= x5 1.0)))) ; assume
(define-fun step4 () Bool (= (+ (* x0 x3) (- (* x1 x2))) 0.0)) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'subgroup_fairness/imperfect_scores_fix_the_base_rate.smt2', sha256 a3e652458bc15e07
