; qifproof-script version 3
; upper_curve_reading_as_printed: the last answer is sat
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
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x4) (>= x39 x5) (or (= x39 x4) (= x39 x5))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x6) (>= x40 x7) (or (= x40 x6) (= x40 x7))))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= x26 0.0) (= x42 0.0) (= (* x42 x26) (+ x39 x40))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x0) (>= x43 x1) (or (= x43 x0) (= x43 x1))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x2) (>= x44 x3) (or (= x44 x2) (= x44 x3))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= x31 0.0) (= x46 0.0) (= (* x46 x31) (+ x43 x44))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 (+ x4 x5)) (>= x50 (+ x6 x7)) (or (= x50 (+ x4 x5)) (= x50 (+ x6 x7)))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 (+ x0 x1)) (>= x55 (+ x2 x3)) (or (= x55 (+ x0 x1)) (= x55 (+ x2 x3)))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x4) (>= x58 x6) (or (= x58 x4) (= x58 x6))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x5) (>= x59 x7) (or (= x59 x5) (= x59 x7))))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= x50 0.0) (= x61 0.0) (= (* x61 x50) (+ x58 x59))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 x0) (>= x62 x2) (or (= x62 x0) (= x62 x2))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 x1) (>= x63 x3) (or (= x63 x1) (= x63 x3))))
(declare-const x65 Real)
(define-fun d65 () Bool (ite (= x55 0.0) (= x65 0.0) (= (* x65 x55) (+ x62 x63))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (not (= x26 0.0))) ; division
(define-fun step3 () Bool (not (= x31 0.0))) ; division
(define-fun step4 () Bool (and (<= x2 x0) (<= x2 x3) (= x3 (+ x0 x2)) (= x1 0.0))) ; assume
(define-fun step5 () Bool (= x42 x46)) ; assume
(define-fun step6 () Bool (not (= x50 0.0))) ; division
(define-fun step7 () Bool (not (= x55 0.0))) ; division
(define-fun step8 () Bool (<= x61 x65)) ; conclusion

; step 2, route direct
(assert (and d26 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d26 d31 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d26 d31 d39 d40 d42 d43 d44 d46 d50 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d26 d31 d39 d40 d42 d43 d44 d46 d50 d55 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d26 d31 d39 d40 d42 d43 d44 d46 d50 d55 d58 d59 d61 d62 d63 d65 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'interpretation/upper_curve_reading_as_printed.smt2', sha256 e77b6a5a079ba7dc
