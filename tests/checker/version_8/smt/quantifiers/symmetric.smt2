; qifproof-script version 3
; symmetric: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; symmetric[part-1]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; R[0,0]
(declare-const x1 Real) ; R[0,1]
(declare-const x2 Real) ; R[1,0]
(declare-const x3 Real) ; R[1,1]
(define-fun t17 () Real (+ (* 1.0 x0) (* 0.0 x2)))
(define-fun t21 () Real (+ (* 1.0 x1) (* 0.0 x3)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (and (= t17 0.0) (= t21 1.0) (= t17 1.0) (= t21 0.0)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'quantifiers/symmetric.smt2', sha256 0be99f5b8dd5b3fe
