; qifproof-script version 2
; by_its_own_lemma_for_every_size: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; p[2]
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (= (+ x0 x1 x2) 1.0))) ; domain
(define-fun step1 () Bool (<= (+ (+ (* x0 x0) (* x1 x1)) (* x2 x2)) 1.0)) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'citations/by_its_own_lemma_for_every_size.smt2', sha256 afcd73a14dfdfe8e
