; qifproof-script version 3
; upper_curve_has_the_greatest_direct_flow: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; on_curve[0,0]
(declare-const x1 Real) ; on_curve[0,1]
(declare-const x2 Real) ; on_curve[1,0]
(declare-const x3 Real) ; on_curve[1,1]
(declare-const x4 Real) ; other[0,0]
(declare-const x5 Real) ; other[0,1]
(declare-const x6 Real) ; other[1,0]
(declare-const x7 Real) ; other[1,1]
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 (+ x0 x1)) (>= x32 (+ x2 x3)) (or (= x32 (+ x0 x1)) (= x32 (+ x2 x3)))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 (+ x0 x2)) (>= x36 (+ x1 x3)) (or (= x36 (+ x0 x2)) (= x36 (+ x1 x3)))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x0) (>= x39 x2) (or (= x39 x0) (= x39 x2))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x1) (>= x40 x3) (or (= x40 x1) (= x40 x3))))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= x32 0.0) (= x42 0.0) (= (* x42 x32) (+ x39 x40))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x0) (>= x46 x1) (or (= x46 x0) (= x46 x1))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 x2) (>= x47 x3) (or (= x47 x2) (= x47 x3))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= x36 0.0) (= x49 0.0) (= (* x49 x36) (+ x46 x47))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ x42 1.0) 0.0) (= x52 0.0) (= (* x52 (+ x42 1.0)) (* 3.0 x42))))
(define-fun t62 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) (or (not (and (<= x2 x0) (<= x2 x3) (= x3 (+ x0 x2)) (= x1 0.0))) (and (not (= x32 0.0)) (and (not (= x36 0.0)) (and (not (= (+ x42 1.0) 0.0)) (and (= x49 x52) true)))))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 (+ x4 x5)) (>= x65 (+ x6 x7)) (or (= x65 (+ x4 x5)) (= x65 (+ x6 x7)))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 (+ x4 x6)) (>= x70 (+ x5 x7)) (or (= x70 (+ x4 x6)) (= x70 (+ x5 x7)))))
(declare-const x73 Real)
(define-fun d73 () Bool (and (>= x73 x4) (>= x73 x6) (or (= x73 x4) (= x73 x6))))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 x5) (>= x74 x7) (or (= x74 x5) (= x74 x7))))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= x65 0.0) (= x76 0.0) (= (* x76 x65) (+ x73 x74))))
(declare-const x80 Real)
(define-fun d80 () Bool (and (>= x80 x4) (>= x80 x5) (or (= x80 x4) (= x80 x5))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 x6) (>= x81 x7) (or (= x81 x6) (= x81 x7))))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (= x70 0.0) (= x83 0.0) (= (* x83 x70) (+ x80 x81))))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (= (+ x76 1.0) 0.0) (= x85 0.0) (= (* x85 (+ x76 1.0)) (* 3.0 x76))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool t62) ; use
(define-fun step3 () Bool (or (not (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) (and (not (= x65 0.0)) (and (not (= x70 0.0)) (and (not (= (+ x76 1.0) 0.0)) (and (<= x83 x85) true)))))) ; use
(define-fun step4 () Bool (not (= x65 0.0))) ; division
(define-fun step5 () Bool (not (= x32 0.0))) ; division
(define-fun step6 () Bool (and (<= x2 x0) (<= x2 x3) (= x3 (+ x0 x2)) (= x1 0.0))) ; assume
(define-fun step7 () Bool (<= x76 x42)) ; assume
(define-fun step8 () Bool (not (= x70 0.0))) ; division
(define-fun step9 () Bool (not (= x36 0.0))) ; division
(define-fun step10 () Bool (<= x83 x49)) ; conclusion

; step 4, route direct
(assert (and d32 d36 d39 d40 d42 d46 d47 d49 d52 d65 d70 d73 d74 d76 d80 d81 d83 d85 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d32 d36 d39 d40 d42 d46 d47 d49 d52 d65 d70 d73 d74 d76 d80 d81 d83 d85 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d32 d36 d39 d40 d42 d46 d47 d49 d52 d65 d70 d73 d74 d76 d80 d81 d83 d85 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d32 d36 d39 d40 d42 d46 d47 d49 d52 d65 d70 d73 d74 d76 d80 d81 d83 d85 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d32 d36 d39 d40 d42 d46 d47 d49 d52 d65 d70 d73 d74 d76 d80 d81 d83 d85 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'interpretation/upper_curve_has_the_greatest_direct_flow.smt2', sha256 b854ae51781703f0
