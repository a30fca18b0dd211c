; qifproof-script version 3
; refinement_is_reflexive: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; refinement_is_reflexive[part-1]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0,0]
(declare-const x1 Real) ; a[0,1]
(declare-const x2 Real) ; a[1,0]
(declare-const x3 Real) ; a[1,1]
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 1.0) (<= 0.0 0.0)) (and (<= 0.0 0.0) (<= 0.0 1.0))) (and (= (+ 1.0 0.0) 1.0) (= (+ 0.0 1.0) 1.0)))) ; require
(define-fun step2 () Bool (and (and (= (+ (* x0 1.0) (* x1 0.0)) x0) (= (+ (* x0 0.0) (* x1 1.0)) x1)) (and (= (+ (* x2 1.0) (* x3 0.0)) x2) (= (+ (* x2 0.0) (* x3 1.0)) x3)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'refinement/refinement_is_reflexive.smt2', sha256 1fca056e8e84a567
