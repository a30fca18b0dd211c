; qifproof-script version 3
; max_case_flows_are_minimal_together: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x0) (>= x18 x2) (or (= x18 x0) (= x18 x2))))
(declare-const x20 Real)
(define-fun d20 () Bool (ite (= (+ x0 x2) 0.0) (= x20 0.0) (= (* x20 (+ x0 x2)) x18)))
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 x1) (>= x21 x3) (or (= x21 x1) (= x21 x3))))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= (+ x1 x3) 0.0) (= x23 0.0) (= (* x23 (+ x1 x3)) x21)))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x20) (>= x24 x23) (or (= x24 x20) (= x24 x23))))
(define-fun t28 () Bool (= (+ x24 (- x15)) 0.0))
(define-fun t31 () Bool (= (* x0 x3) (* x1 x2)))
(define-fun t36 () Bool (and (or (not t28) t31) (or (not t31) t28)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= x15 0.0) (= x38 0.0) (= (* x38 x15) x24)))
(define-fun t43 () Bool (and (or (not (= x38 1.0)) t31) (or (not t31) (= x38 1.0))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 (+ x0 x2)) (>= x54 (+ x1 x3)) (or (= x54 (+ x0 x2)) (= x54 (+ x1 x3)))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x0) (>= x57 x1) (or (= x57 x0) (= x57 x1))))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ x0 x1) 0.0) (= x58 0.0) (= (* x58 (+ x0 x1)) x57)))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x2) (>= x59 x3) (or (= x59 x2) (= x59 x3))))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= (+ x2 x3) 0.0) (= x60 0.0) (= (* x60 (+ x2 x3)) x59)))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 x58) (>= x61 x60) (or (= x61 x58) (= x61 x60))))
(define-fun t64 () Bool (= (+ x61 (- x54)) 0.0))
(define-fun t66 () Bool (= (* x0 x3) (* x2 x1)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= x54 0.0) (= x73 0.0) (= (* x73 x54) x61)))
(define-fun t75 () Bool (not (= x73 1.0)))
(define-fun t84 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x2) (<= 0.0 x1) (<= 0.0 x3) (= (+ x0 x2 x1 x3) 1.0))) (and (not (= x54 0.0)) (and (and (and (or (not t64) t66) (or (not t66) t64)) (and (or t75 t66) (or (not t66) (= x73 1.0)))) true))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) (and (not (= x15 0.0)) (and (and t36 t43) true)))) ; use
(define-fun step2 () Bool t84) ; use
(define-fun step3 () Bool (not (= x15 0.0))) ; division
(define-fun step4 () Bool (not (= x54 0.0))) ; division
(define-fun step5 () Bool (and (and t36 (and (or (not t64) t31) (or (not t31) t64))) (and t43 (and (or t75 t31) (or (not t31) (= x73 1.0)))))) ; conclusion

; step 3, route direct
(assert (and d15 d18 d20 d21 d23 d24 d38 d54 d57 d58 d59 d60 d61 d73 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d15 d18 d20 d21 d23 d24 d38 d54 d57 d58 d59 d60 d61 d73 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d15 d18 d20 d21 d23 d24 d38 d54 d57 d58 d59 d60 d61 d73 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'exact_squares/max_case_flows_are_minimal_together.smt2', sha256 da398cc83cfad28a
