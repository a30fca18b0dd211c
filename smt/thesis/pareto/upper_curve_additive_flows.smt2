; qifproof-script version 3
; upper_curve_additive_flows: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x0) (>= x19 x1) (or (= x19 x0) (= x19 x1))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 x2) (>= x20 x3) (or (= x20 x2) (= x20 x3))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 (+ x0 x2)) (>= x23 (+ x1 x3)) (or (= x23 (+ x0 x2)) (= x23 (+ x1 x3)))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x2) (or (= x28 x0) (= x28 x2))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x1) (>= x29 x3) (or (= x29 x1) (= x29 x3))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 (+ x0 x1)) (>= x33 (+ x2 x3)) (or (= x33 (+ x0 x1)) (= x33 (+ x2 x3)))))
(define-fun t35 () Real (+ (+ x28 x29) (- x33)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= 2.0 0.0) (= x37 0.0) (= (* x37 2.0) t35)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= x2 x0) (<= x2 x3) (= x3 (+ x0 x2)) (= x1 0.0))) ; assume
(define-fun step2 () Bool (= (+ (+ x19 x20) (- x23)) (+ (/ 1.0 4.0) x37))) ; conclusion

; step 2, route direct
(assert (and d19 d20 d23 d28 d29 d33 d37 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/upper_curve_additive_flows.smt2', sha256 76366d40e577d923
