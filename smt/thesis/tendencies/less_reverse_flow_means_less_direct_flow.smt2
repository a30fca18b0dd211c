; qifproof-script version 3
; less_reverse_flow_means_less_direct_flow: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x4 Real) ; other[0,0]
(declare-const x5 Real) ; other[0,1]
(declare-const x6 Real) ; other[1,0]
(declare-const x7 Real) ; other[1,1]
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 (+ x0 x1)) (>= x26 (+ x2 x3)) (or (= x26 (+ x0 x1)) (= x26 (+ x2 x3)))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 (+ x4 x5)) (>= x31 (+ x6 x7)) (or (= x31 (+ x4 x5)) (= x31 (+ x6 x7)))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x0) (>= x34 x2) (or (= x34 x0) (= x34 x2))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x1) (>= x35 x3) (or (= x35 x1) (= x35 x3))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= x26 0.0) (= x37 0.0) (= (* x37 x26) (+ x34 x35))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x4) (>= x38 x6) (or (= x38 x4) (= x38 x6))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x5) (>= x39 x7) (or (= x39 x5) (= x39 x7))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= x31 0.0) (= x41 0.0) (= (* x41 x31) (+ x38 x39))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 (+ x0 x2)) (>= x45 (+ x1 x3)) (or (= x45 (+ x0 x2)) (= x45 (+ x1 x3)))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 (+ x4 x6)) (>= x50 (+ x5 x7)) (or (= x50 (+ x4 x6)) (= x50 (+ x5 x7)))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x0) (>= x53 x1) (or (= x53 x0) (= x53 x1))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x2) (>= x54 x3) (or (= x54 x2) (= x54 x3))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= x45 0.0) (= x56 0.0) (= (* x56 x45) (+ x53 x54))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x4) (>= x57 x5) (or (= x57 x4) (= x57 x5))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x6) (>= x58 x7) (or (= x58 x6) (= x58 x7))))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= x50 0.0) (= x60 0.0) (= (* x60 x50) (+ x57 x58))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (not (= x26 0.0))) ; division
(define-fun step3 () Bool (not (= x31 0.0))) ; division
(define-fun step4 () Bool (< x37 x41)) ; assume
(define-fun step5 () Bool (not (= x45 0.0))) ; division
(define-fun step6 () Bool (not (= x50 0.0))) ; division
(define-fun step7 () Bool (<= x56 x60)) ; conclusion

; step 2, route direct
(assert (and d26 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d26 d31 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d26 d31 d34 d35 d37 d38 d39 d41 d45 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d26 d31 d34 d35 d37 d38 d39 d41 d45 d50 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d26 d31 d34 d35 d37 d38 d39 d41 d45 d50 d53 d54 d56 d57 d58 d60 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'tendencies/less_reverse_flow_means_less_direct_flow.smt2', sha256 bb24dc158a87fa67
