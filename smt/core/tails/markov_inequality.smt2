; qifproof-script version 3
; markov_inequality: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; t[0]
(declare-const x3 Real) ; t[1]
(declare-const x4 Real) ; c
(declare-const x20 Real)
(define-fun d20 () Bool (ite (<= x4 x2) (= x20 x0) (= x20 0.0)))
(declare-const x22 Real)
(define-fun d22 () Bool (ite (<= x4 x3) (= x22 x1) (= x22 0.0)))
(define-fun t26 () Real (+ (* x0 x2) (* x1 x3)))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= x4 0.0) (= x27 0.0) (= (* x27 x4) t26)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (< 0.0 x4)) ; domain
(define-fun step3 () Bool (not (= x4 0.0))) ; division
(define-fun step4 () Bool (<= (+ x20 x22) x27)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d20 d22 d27 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'tails/markov_inequality.smt2', sha256 df47bcf0af09e455
