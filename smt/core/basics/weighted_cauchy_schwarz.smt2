; qifproof-script version 3
; weighted_cauchy_schwarz: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; w[0]
(declare-const x1 Real) ; w[1]
(declare-const x2 Real) ; a[0]
(declare-const x3 Real) ; a[1]
(declare-const x4 Real) ; b[0]
(declare-const x5 Real) ; b[1]
(define-fun t15 () Real (+ (* (* x0 x2) x4) (* (* x1 x3) x5)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (<= (* t15 t15) (* (+ (* (* x0 x2) x2) (* (* x1 x3) x3)) (+ (* (* x0 x4) x4) (* (* x1 x5) x5))))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'basics/weighted_cauchy_schwarz.smt2', sha256 4051add5f1624879
