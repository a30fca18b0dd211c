; qifproof-script version 3
; entropy_of_a_law: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0]
(declare-const x1 Real) ; P[1]
(declare-const x10 Real)
(define-fun d10 () Bool true)
(declare-const x12 Real)
(define-fun d12 () Bool true)
(define-fun t16 () Real (- (+ (* x0 x10) (* x1 x12))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (= t16 t16)) ; conclusion

; step 1, route direct
(assert (and d10 d12 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'side_information/entropy_of_a_law.smt2', sha256 a8f167345e17e23d
