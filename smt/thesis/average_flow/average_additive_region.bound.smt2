; qifproof-script version 3
; average_additive_region[bound]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x13 Real)
(define-fun d13 () Bool (and (>= x13 x0) (>= x13 x2) (or (= x13 x0) (= x13 x2))))
(declare-const x14 Real)
(define-fun d14 () Bool (and (>= x14 x1) (>= x14 x3) (or (= x14 x1) (= x14 x3))))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 (+ x0 x1)) (>= x18 (+ x2 x3)) (or (= x18 (+ x0 x1)) (= x18 (+ x2 x3)))))
(define-fun t21 () Real (+ (+ x13 x14) (- x18)))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x0) (>= x25 x1) (or (= x25 x0) (= x25 x1))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 x2) (>= x26 x3) (or (= x26 x2) (= x26 x3))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 (+ x0 x2)) (>= x30 (+ x1 x3)) (or (= x30 (+ x0 x2)) (= x30 (+ x1 x3)))))
(define-fun t32 () Real (+ (+ x25 x26) (- x30)))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= 2.0 0.0) (= x42 0.0) (= (* x42 2.0) t32)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 t21) (<= t21 (/ 1.0 2.0)) (<= 0.0 t32) (<= t32 (/ 1.0 2.0))) (<= (+ (* 2.0 t32) (- (/ 1.0 2.0))) t21) (<= t21 (+ (/ 1.0 4.0) x42)))) ; conclusion

; step 1, route direct
(assert (and d13 d14 d18 d25 d26 d30 d42 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'average_flow/average_additive_region.bound.smt2', sha256 94c23440a11624a5
