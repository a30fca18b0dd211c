; qifproof-script version 3
; lower_curve_reading_as_printed: the last answer is sat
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
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 (+ x4 x6)) (>= x26 (+ x5 x7)) (or (= x26 (+ x4 x6)) (= x26 (+ x5 x7)))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 (+ x0 x2)) (>= x31 (+ x1 x3)) (or (= x31 (+ x0 x2)) (= x31 (+ x1 x3)))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x4) (>= x40 x5) (or (= x40 x4) (= x40 x5))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x6) (>= x41 x7) (or (= x41 x6) (= x41 x7))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= x26 0.0) (= x43 0.0) (= (* x43 x26) (+ x40 x41))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x0) (>= x44 x1) (or (= x44 x0) (= x44 x1))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 x2) (>= x45 x3) (or (= x45 x2) (= x45 x3))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= x31 0.0) (= x47 0.0) (= (* x47 x31) (+ x44 x45))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 (+ x4 x5)) (>= x51 (+ x6 x7)) (or (= x51 (+ x4 x5)) (= x51 (+ x6 x7)))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 (+ x0 x1)) (>= x56 (+ x2 x3)) (or (= x56 (+ x0 x1)) (= x56 (+ x2 x3)))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x4) (>= x59 x6) (or (= x59 x4) (= x59 x6))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x5) (>= x60 x7) (or (= x60 x5) (= x60 x7))))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= x51 0.0) (= x62 0.0) (= (* x62 x51) (+ x59 x60))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 x0) (>= x63 x2) (or (= x63 x0) (= x63 x2))))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 x1) (>= x64 x3) (or (= x64 x1) (= x64 x3))))
(declare-const x66 Real)
(define-fun d66 () Bool (ite (= x56 0.0) (= x66 0.0) (= (* x66 x56) (+ x63 x64))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (not (= x26 0.0))) ; division
(define-fun step3 () Bool (not (= x31 0.0))) ; division
(define-fun step4 () Bool (and (<= x2 x0) (<= x3 x2) (= x0 (+ x3 x2)) (= x1 0.0))) ; assume
(define-fun step5 () Bool (= x43 x47)) ; assume
(define-fun step6 () Bool (not (= x51 0.0))) ; division
(define-fun step7 () Bool (not (= x56 0.0))) ; division
(define-fun step8 () Bool (<= x66 x62)) ; conclusion

; step 2, route direct
(assert (and d26 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d26 d31 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d26 d31 d40 d41 d43 d44 d45 d47 d51 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d26 d31 d40 d41 d43 d44 d45 d47 d51 d56 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d26 d31 d40 d41 d43 d44 d45 d47 d51 d56 d59 d60 d62 d63 d64 d66 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'interpretation/lower_curve_reading_as_printed.smt2', sha256 8c090a1b69a34655
