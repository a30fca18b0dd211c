; qifproof-script version 3
; weights_over_their_mass: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; u[0]
(declare-const x1 Real) ; u[1]
(declare-const x2 Real) ; mass
(declare-const x11 Real)
(define-fun d11 () Bool (ite (= x2 0.0) (= x11 0.0) (= (* x11 x2) 1.0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (= (+ x0 x1) x2)) ; assume
(define-fun step3 () Bool (and (= (* (* x0 x2) x11) x0) (= (* (* x1 x2) x11) x1))) ; conclusion

; step 3, route direct
(assert (and d11 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'suprema/weights_over_their_mass.smt2', sha256 f98fd506d9aa6611
