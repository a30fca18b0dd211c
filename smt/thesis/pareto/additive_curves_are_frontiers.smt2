; qifproof-script version 3
; additive_curves_are_frontiers: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x14 Real)
(define-fun d14 () Bool (and (>= x14 x0) (>= x14 x2) (or (= x14 x0) (= x14 x2))))
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 x1) (>= x15 x3) (or (= x15 x1) (= x15 x3))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 (+ x0 x1)) (>= x19 (+ x2 x3)) (or (= x19 (+ x0 x1)) (= x19 (+ x2 x3)))))
(define-fun t22 () Real (+ (+ x14 x15) (- x19)))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 x0) (>= x27 x1) (or (= x27 x0) (= x27 x1))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x2) (>= x28 x3) (or (= x28 x2) (= x28 x3))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 (+ x0 x2)) (>= x32 (+ x1 x3)) (or (= x32 (+ x0 x2)) (= x32 (+ x1 x3)))))
(define-fun t34 () Real (+ (+ x27 x28) (- x32)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= 2.0 0.0) (= x37 0.0) (= (* x37 2.0) t22)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= (+ (* 2.0 t22) (- (/ 1.0 2.0))) t34) (<= t34 (+ (/ 1.0 4.0) x37)))) ; conclusion

; step 1, route direct
(assert (and d14 d15 d19 d27 d28 d32 d37 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/additive_curves_are_frontiers.smt2', sha256 f17c899cc9fac36b
