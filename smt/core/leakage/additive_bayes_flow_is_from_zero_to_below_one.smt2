; qifproof-script version 3
; additive_bayes_flow_is_from_zero_to_below_one: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 x0) (>= x21 x2) (or (= x21 x0) (= x21 x2))))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 x1) (>= x22 x3) (or (= x22 x1) (= x22 x3))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 (+ x0 x1)) (>= x24 (+ x2 x3)) (or (= x24 (+ x0 x1)) (= x24 (+ x2 x3)))))
(define-fun t27 () Real (+ (+ x21 x22) (- x24)))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= 2.0 0.0) (= x29 0.0) (= (* x29 2.0) 1.0)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (not (= 2.0 0.0))) ; division
(define-fun step2 () Bool (and (<= 0.0 t27) (<= t27 (+ 1.0 (- x29))))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d21 d22 d24 d29 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'leakage/additive_bayes_flow_is_from_zero_to_below_one.smt2', sha256 2e91643122e4575d
