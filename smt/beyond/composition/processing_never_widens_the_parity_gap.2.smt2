; qifproof-script version 3
; processing_never_widens_the_parity_gap[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; processing[0,0]
(declare-const x5 Real) ; processing[0,1]
(declare-const x6 Real) ; processing[1,0]
(declare-const x7 Real) ; processing[1,1]
(define-fun t36 () Real (+ (+ (* x0 x4) (* x1 x6)) (- (+ (* x2 x4) (* x3 x6)))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 t36) (>= x38 (- t36)) (or (= x38 t36) (= x38 (- t36)))))
(define-fun t40 () Real (+ x0 (- x2)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 t40) (>= x42 (- t40)) (or (= x42 t40) (= x42 (- t40)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (<= x38 x42)) ; conclusion

; step 2, route direct
(assert (and d38 d42 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'composition/processing_never_widens_the_parity_gap.2.smt2', sha256 6f30987f6aaaba0a
