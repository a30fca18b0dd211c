; qifproof-script version 3
; each_right_guess_is_part_of_the_accuracy: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(define-fun t22 () Real (+ (+ x0 0.0) (+ 0.0 x3)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= (* 1.0 x0) t22) (<= (* 0.0 x1) t22)) (and (<= (* 0.0 x2) t22) (<= (* 1.0 x3) t22)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'statistical_estimation/each_right_guess_is_part_of_the_accuracy.smt2', sha256 54e7c6fda5caea34
