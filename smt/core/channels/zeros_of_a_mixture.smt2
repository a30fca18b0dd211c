; qifproof-script version 3
; zeros_of_a_mixture: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p1
(declare-const x1 Real) ; q1
(declare-const x2 Real) ; p2
(declare-const x3 Real) ; q2
(declare-const x4 Real) ; t
(define-fun t29 () Real (+ 1.0 (- x4)))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (<= 0.0 x3)) ; domain
(define-fun step4 () Bool (and (<= 0.0 x4) (<= x4 1.0))) ; domain
(define-fun step5 () Bool (or (not (= x1 0.0)) (= x0 0.0))) ; assume
(define-fun step6 () Bool (or (not (= x3 0.0)) (= x2 0.0))) ; assume
(define-fun step7 () Bool (or (not (= (+ (* x4 x1) (* t29 x3)) 0.0)) (= (+ (* x4 x0) (* t29 x2)) 0.0))) ; conclusion

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'channels/zeros_of_a_mixture.smt2', sha256 af22b4c5ffa418a0
