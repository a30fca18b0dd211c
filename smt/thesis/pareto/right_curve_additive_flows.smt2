; qifproof-script version 3
; right_curve_additive_flows: every answer is unsat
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
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 (+ x0 x2)) (>= x24 (+ x1 x3)) (or (= x24 (+ x0 x2)) (= x24 (+ x1 x3)))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x0) (>= x29 x2) (or (= x29 x0) (= x29 x2))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x1) (>= x30 x3) (or (= x30 x1) (= x30 x3))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 (+ x0 x1)) (>= x34 (+ x2 x3)) (or (= x34 (+ x0 x1)) (= x34 (+ x2 x3)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= x2 x0) (<= x2 x3) (= x0 (+ x3 x2)) (= x1 0.0))) ; assume
(define-fun step2 () Bool (= (+ (+ x19 x20) (- x24)) (+ (* 2.0 (+ (+ x29 x30) (- x34))) (- (/ 1.0 2.0))))) ; conclusion

; step 2, route direct
(assert (and d19 d20 d24 d29 d30 d34 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'pareto/right_curve_additive_flows.smt2', sha256 511e24720a53a742
