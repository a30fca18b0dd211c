; qifproof-script version 3
; left_curve_has_no_reverse_flow: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 (+ x0 x1)) (>= x21 (+ x2 x3)) (or (= x21 (+ x0 x1)) (= x21 (+ x2 x3)))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x0) (>= x24 x2) (or (= x24 x0) (= x24 x2))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x1) (>= x25 x3) (or (= x25 x1) (= x25 x3))))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= x21 0.0) (= x27 0.0) (= (* x27 x21) (+ x24 x25))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= x2 x3) (<= x0 x2) (= x3 (+ x0 x2)) (= x1 0.0))) ; assume
(define-fun step2 () Bool (not (= x21 0.0))) ; division
(define-fun step3 () Bool (and (= x27 1.0) (= (+ (+ x24 x25) (- x21)) 0.0))) ; conclusion

; step 2, route direct
(assert (and d21 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d21 d24 d25 d27 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/left_curve_has_no_reverse_flow.smt2', sha256 26c0ee33849b6161
