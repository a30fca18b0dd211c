; qifproof-script version 3
; marginals_keep_full_support: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (< 0.0 x0) (< 0.0 x1)) (and (< 0.0 x2) (< 0.0 x3)))) ; assume
(define-fun step2 () Bool (and (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3))) (and (< 0.0 (+ x0 x2)) (< 0.0 (+ x1 x3))))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'side_information/marginals_keep_full_support.smt2', sha256 4782341964e058f6
