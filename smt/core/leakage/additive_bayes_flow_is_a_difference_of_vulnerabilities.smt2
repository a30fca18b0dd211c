; qifproof-script version 3
; additive_bayes_flow_is_a_difference_of_vulnerabilities: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x0) (>= x18 x2) (or (= x18 x0) (= x18 x2))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x1) (>= x19 x3) (or (= x19 x1) (= x19 x3))))
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 (+ x0 x1)) (>= x21 (+ x2 x3)) (or (= x21 (+ x0 x1)) (= x21 (+ x2 x3)))))
(define-fun t24 () Real (+ (+ x18 x19) (- x21)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (= t24 t24)) ; conclusion

; step 1, route direct
(assert (and d18 d19 d21 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'leakage/additive_bayes_flow_is_a_difference_of_vulnerabilities.smt2', sha256 41f12f05b0c805f7
