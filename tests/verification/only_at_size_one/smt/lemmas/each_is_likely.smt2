; qifproof-script version 2
; each_is_likely: every answer is unsat
; The claim is about every size. This is it at n = 1.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(define-fun step0 () Bool (and (<= 0.0 x0) (= x0 1.0))) ; domain
(define-fun step1 () Bool (< 2.0 (* 3.0 x0))) ; assume
(define-fun step2 () Bool (= x0 1.0)) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'lemmas/each_is_likely.smt2', sha256 f131e270a68a0622
