; qifproof-script version 3
; additive_capacity_region_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= (+ x0 x1) 0.0) (= x14 1.0) (= (* x14 (+ x0 x1)) x0)))
(declare-const x16 Real)
(define-fun d16 () Bool (ite (= (+ x2 x3) 0.0) (= x16 1.0) (= (* x16 (+ x2 x3)) x2)))
(declare-const x17 Real)
(define-fun d17 () Bool (and (<= x17 x14) (<= x17 x16) (or (= x17 x14) (= x17 x16))))
(declare-const x18 Real)
(define-fun d18 () Bool (ite (= (+ x0 x1) 0.0) (= x18 1.0) (= (* x18 (+ x0 x1)) x1)))
(declare-const x19 Real)
(define-fun d19 () Bool (ite (= (+ x2 x3) 0.0) (= x19 1.0) (= (* x19 (+ x2 x3)) x3)))
(declare-const x20 Real)
(define-fun d20 () Bool (and (<= x20 x18) (<= x20 x19) (or (= x20 x18) (= x20 x19))))
(define-fun t24 () Real (+ 1.0 (- (+ x17 x20))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= (+ x0 x2) 0.0) (= x29 1.0) (= (* x29 (+ x0 x2)) x0)))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= (+ x1 x3) 0.0) (= x31 1.0) (= (* x31 (+ x1 x3)) x1)))
(declare-const x32 Real)
(define-fun d32 () Bool (and (<= x32 x29) (<= x32 x31) (or (= x32 x29) (= x32 x31))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x0 x2) 0.0) (= x33 1.0) (= (* x33 (+ x0 x2)) x2)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x1 x3) 0.0) (= x34 1.0) (= (* x34 (+ x1 x3)) x3)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (<= x35 x33) (<= x35 x34) (or (= x35 x33) (= x35 x34))))
(define-fun t38 () Real (+ 1.0 (- (+ x32 x35))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 t24) (<= t24 (/ 1.0 2.0)) (<= 0.0 t38) (<= t38 (/ 1.0 2.0)))) ; conclusion

; step 1, route direct
(assert (and d14 d16 d17 d18 d19 d20 d29 d31 d32 d33 d34 d35 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'exact_squares/additive_capacity_region_as_printed.smt2', sha256 385d840ee80651f8
