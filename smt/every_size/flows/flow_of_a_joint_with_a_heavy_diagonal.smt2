; qifproof-script version 3
; flow_of_a_joint_with_a_heavy_diagonal: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ x0 x1)) (>= x28 (+ x2 x3)) (or (= x28 (+ x0 x1)) (= x28 (+ x2 x3)))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x0) (>= x31 x2) (or (= x31 x0) (= x31 x2))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 x1) (>= x32 x3) (or (= x32 x1) (= x32 x3))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= x28 0.0) (= x34 0.0) (= (* x34 x28) (+ x31 x32))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= x0 x0) (<= x1 x3)) (and (<= x2 x0) (<= x3 x3)))) ; assume
(define-fun step2 () Bool (and (<= (+ x0 x1) (+ x0 x1)) (<= (+ x2 x3) (+ x0 x1)))) ; assume
(define-fun step3 () Bool (not (= x28 0.0))) ; division
(define-fun step4 () Bool (= (* x34 (+ x0 x1)) (+ x0 x3))) ; conclusion

; step 3, route direct
(assert (and d28 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d28 d31 d32 d34 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'flows/flow_of_a_joint_with_a_heavy_diagonal.smt2', sha256 34038301e3650bf0
