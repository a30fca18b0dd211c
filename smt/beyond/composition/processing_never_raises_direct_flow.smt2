; qifproof-script version 3
; processing_never_raises_direct_flow: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; processing[0,0]
(declare-const x7 Real) ; processing[0,1]
(declare-const x8 Real) ; processing[1,0]
(declare-const x9 Real) ; processing[1,1]
(define-fun t38 () Real (* x0 (+ (* x2 x6) (* x3 x8))))
(define-fun t42 () Real (* x1 (+ (* x4 x6) (* x5 x8))))
(define-fun t47 () Real (* x0 (+ (* x2 x7) (* x3 x9))))
(define-fun t51 () Real (* x1 (+ (* x4 x7) (* x5 x9))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 (+ t38 t42)) (>= x53 (+ t47 t51)) (or (= x53 (+ t38 t42)) (= x53 (+ t47 t51)))))
(define-fun t58 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t61 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 t58) (>= x62 t61) (or (= x62 t58) (= x62 t61))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 t38) (>= x65 t47) (or (= x65 t38) (= x65 t47))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 t42) (>= x66 t51) (or (= x66 t42) (= x66 t51))))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= x53 0.0) (= x68 0.0) (= (* x68 x53) (+ x65 x66))))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 (* x0 x2)) (>= x69 (* x0 x3)) (or (= x69 (* x0 x2)) (= x69 (* x0 x3)))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 (* x1 x4)) (>= x70 (* x1 x5)) (or (= x70 (* x1 x4)) (= x70 (* x1 x5)))))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= x62 0.0) (= x72 0.0) (= (* x72 x62) (+ x69 x70))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (= (+ x6 x7) 1.0) (= (+ x8 x9) 1.0))) ; domain
(define-fun step3 () Bool (not (= x53 0.0))) ; division
(define-fun step4 () Bool (not (= x62 0.0))) ; division
(define-fun step5 () Bool (<= x68 x72)) ; conclusion

; step 3, route direct
(assert (and d53 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d53 d62 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d53 d62 d65 d66 d68 d69 d70 d72 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'composition/processing_never_raises_direct_flow.smt2', sha256 a03b1ac66a74a2e9
