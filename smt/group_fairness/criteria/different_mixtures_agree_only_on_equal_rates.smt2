; qifproof-script version 3
; different_mixtures_agree_only_on_equal_rates: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; q
(declare-const x2 Real) ; tpr_0
(declare-const x3 Real) ; tpr_1
(declare-const x4 Real) ; fpr_0
(declare-const x5 Real) ; fpr_1
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (not (= x0 x1))) ; assume
(define-fun step2 () Bool (= x2 x3)) ; assume
(define-fun step3 () Bool (= x4 x5)) ; assume
(define-fun step4 () Bool (= (+ (* x0 x2) (* (+ 1.0 (- x0)) x4)) (+ (* x1 x3) (* (+ 1.0 (- x1)) x5)))) ; assume
(define-fun step5 () Bool (and (= x2 x4) (= x3 x5))) ; conclusion

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'criteria/different_mixtures_agree_only_on_equal_rates.smt2', sha256 1d6c812fe039c636
