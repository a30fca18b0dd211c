; qifproof-script version 3
; sum_is_zero_iff_each_term_is: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0]
(declare-const x1 Real) ; a[1]
(define-fun t7 () Bool (= (+ x0 x1) 0.0))
(define-fun t10 () Bool (and (= x0 0.0) (= x1 0.0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1))) ; domain
(define-fun step1 () Bool (and (or (not t7) t10) (or (not t10) t7))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'basics/sum_is_zero_iff_each_term_is.smt2', sha256 4117e42159d0572a
