; qifproof-script version 3
; minimal_flow_caps_the_other_at_half_its_range: every answer is unsat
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
(define-fun t52 () Bool (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))))
(define-fun t53 () Bool (or t52 (and (not (= x15 0.0)) (and (not (= x20 0.0)) (and (and (and (<= 1.0 x26) (<= x26 2.0) (<= 1.0 x33) (<= x33 2.0)) (<= x33 (* x26 (+ 3.0 (- x33)))) (<= (* x26 (+ x33 1.0)) (* 3.0 x33))) true)))))
(define-fun t55 () Real (+ (+ x23 x24) (- x15)))
(define-fun t60 () Real (+ (+ x30 x31) (- x20)))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= 2.0 0.0) (= x69 0.0) (= (* x69 2.0) t60)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool t53) ; use
(define-fun step2 () Bool (or t52 (and (and (and (<= 0.0 t55) (<= t55 (/ 1.0 2.0)) (<= 0.0 t60) (<= t60 (/ 1.0 2.0))) (<= (+ (* 2.0 t60) (- (/ 1.0 2.0))) t55) (<= t55 (+ (/ 1.0 4.0) x69))) true))) ; use
(define-fun step3 () Bool (not (= x15 0.0))) ; division
(define-fun step4 () Bool (not (= x20 0.0))) ; division
(define-fun step5 () Bool (and (and (or (not (= x26 1.0)) (<= x33 (/ 3.0 2.0))) (or (not (= x33 1.0)) (<= x26 (/ 3.0 2.0)))) (and (or (not (= t55 0.0)) (<= t60 (/ 1.0 4.0))) (or (not (= t60 0.0)) (<= t55 (/ 1.0 4.0)))))) ; conclusion

; step 3, route direct
(assert (and d15 d20 d23 d24 d26 d30 d31 d33 d69 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d15 d20 d23 d24 d26 d30 d31 d33 d69 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d15 d20 d23 d24 d26 d30 d31 d33 d69 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'interpretation/minimal_flow_caps_the_other_at_half_its_range.smt2', sha256 1d9caa426dc58b8d
