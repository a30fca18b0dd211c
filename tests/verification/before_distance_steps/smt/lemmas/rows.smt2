; qifproof-script version 2
; rows: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(define-fun t22 () Real (+ x0 (- (* 1.0 x0))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 t22) (>= x23 0.0) (or (= x23 t22) (= x23 0.0))))
(define-fun t26 () Real (+ x1 (- (* 1.0 x1))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 t26) (>= x27 0.0) (or (= x27 t26) (= x27 0.0))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (= (+ x23 x27) 0.0)) ; conclusion

; step 1, route direct
(assert (and d23 d27 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'lemmas/rows.smt2', sha256 2037dadebbc6a1b6
