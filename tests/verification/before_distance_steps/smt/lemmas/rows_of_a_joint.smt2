; qifproof-script version 2
; rows_of_a_joint: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(define-fun t16 () Real (+ x0 (- x2)))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 t16) (>= x18 (- t16)) (or (= x18 t16) (= x18 (- t16)))))
(define-fun t20 () Real (+ x1 (- x3)))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 t20) (>= x22 (- t20)) (or (= x22 t20) (= x22 (- t20)))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= 2.0 0.0) (= x24 0.0) (= (* x24 2.0) (+ x18 x22))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= (* 2.0 x24) 1.0)) ; conclusion

; step 1, route direct
(assert (and d18 d22 d24 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'lemmas/rows_of_a_joint.smt2', sha256 cb4f43b0b37abde5
