; qifproof-script version 3
; cauchy_schwarz: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0]
(declare-const x1 Real) ; a[1]
(declare-const x2 Real) ; b[0]
(declare-const x3 Real) ; b[1]
(define-fun t7 () Real (+ (* x0 x2) (* x1 x3)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (<= (* t7 t7) (* (+ (* x0 x0) (* x1 x1)) (+ (* x2 x2) (* x3 x3))))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'basics/cauchy_schwarz.smt2', sha256 2c764491702a422e
