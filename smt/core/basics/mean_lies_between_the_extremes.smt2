; qifproof-script version 3
; mean_lies_between_the_extremes: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; f[0]
(declare-const x3 Real) ; f[1]
(declare-const x13 Real)
(define-fun d13 () Bool (and (<= x13 x2) (<= x13 x3) (or (= x13 x2) (= x13 x3))))
(define-fun t16 () Real (+ (* x0 x2) (* x1 x3)))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x2) (>= x18 x3) (or (= x18 x2) (= x18 x3))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (and (<= x13 t16) (<= t16 x18))) ; conclusion

; step 2, route direct
(assert (and d13 d18 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'basics/mean_lies_between_the_extremes.smt2', sha256 85e2d8ad4236126e
