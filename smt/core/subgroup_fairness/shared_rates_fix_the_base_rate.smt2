; qifproof-script version 3
; shared_rates_fix_the_base_rate: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; tp
(declare-const x1 Real) ; fp
(declare-const x2 Real) ; yes
(declare-const x3 Real) ; no
(declare-const x4 Real) ; all_tp
(declare-const x5 Real) ; all_fp
(declare-const x6 Real) ; all_yes
(declare-const x7 Real) ; all_no
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (< 0.0 x4)) ; assume
(define-fun step2 () Bool (< 0.0 x5)) ; assume
(define-fun step3 () Bool (= (* x0 x6) (* x2 x4))) ; assume
(define-fun step4 () Bool (= (* x1 x7) (* x3 x5))) ; assume
(define-fun step5 () Bool (= (* x0 x5) (* x4 x1))) ; assume
(define-fun step6 () Bool (= (* x3 x6) (* x2 x7))) ; conclusion

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'subgroup_fairness/shared_rates_fix_the_base_rate.smt2', sha256 f5d294653b2a383f
