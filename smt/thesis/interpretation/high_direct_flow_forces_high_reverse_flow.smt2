; qifproof-script version 3
; high_direct_flow_forces_high_reverse_flow: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 (+ x0 x2)) (>= x20 (+ x1 x3)) (or (= x20 (+ x0 x2)) (= x20 (+ x1 x3)))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 x0) (>= x23 x2) (or (= x23 x0) (= x23 x2))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= x15 0.0) (= x26 0.0) (= (* x26 x15) (+ x23 x24))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x0) (>= x30 x1) (or (= x30 x0) (= x30 x1))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x2) (>= x31 x3) (or (= x31 x2) (= x31 x3))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x20 0.0) (= x33 0.0) (= (* x33 x20) (+ x30 x31))))
(define-fun t53 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) (and (not (= x15 0.0)) (and (not (= x20 0.0)) (and (and (and (<= 1.0 x26) (<= x26 2.0) (<= 1.0 x33) (<= x33 2.0)) (<= x33 (* x26 (+ 3.0 (- x33)))) (<= (* x26 (+ x33 1.0)) (* 3.0 x33))) true)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool t53) ; use
(define-fun step2 () Bool (not (= x15 0.0))) ; division
(define-fun step3 () Bool (not (= x20 0.0))) ; division
(define-fun step4 () Bool (and (<= (+ 2.0 (- x26)) (* 3.0 (+ 2.0 (- x33)))) (<= (+ (/ 1.0 2.0) (- (+ (+ x23 x24) (- x15)))) (* 2.0 (+ (/ 1.0 2.0) (- (+ (+ x30 x31) (- x20)))))))) ; conclusion

; step 2, route direct
(assert (and d15 d20 d23 d24 d26 d30 d31 d33 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d15 d20 d23 d24 d26 d30 d31 d33 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d15 d20 d23 d24 d26 d30 d31 d33 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'interpretation/high_direct_flow_forces_high_reverse_flow.smt2', sha256 9d577d5302c54c08
