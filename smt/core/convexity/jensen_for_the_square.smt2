; qifproof-script version 3
; jensen_for_the_square: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; f[0]
(declare-const x3 Real) ; f[1]
(define-fun t15 () Real (+ (* x0 x2) (* x1 x3)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (<= (* t15 t15) (+ (* x0 (* x2 x2)) (* x1 (* x3 x3))))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'convexity/jensen_for_the_square.smt2', sha256 58a155ba8f212932
