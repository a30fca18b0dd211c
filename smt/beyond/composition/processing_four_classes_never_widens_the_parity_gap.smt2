; qifproof-script version 3
; processing_four_classes_never_widens_the_parity_gap: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[0,2]
(declare-const x3 Real) ; channel[0,3]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; channel[1,2]
(declare-const x7 Real) ; channel[1,3]
(declare-const x8 Real) ; processing[0,0]
(declare-const x9 Real) ; processing[0,1]
(declare-const x10 Real) ; processing[1,0]
(declare-const x11 Real) ; processing[1,1]
(declare-const x12 Real) ; processing[2,0]
(declare-const x13 Real) ; processing[2,1]
(declare-const x14 Real) ; processing[3,0]
(declare-const x15 Real) ; processing[3,1]
(define-fun t60 () Real (+ (+ (* x0 x8) (* x1 x10) (* x2 x12) (* x3 x14)) (- (+ (* x4 x8) (* x5 x10) (* x6 x12) (* x7 x14)))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 t60) (>= x62 (- t60)) (or (= x62 t60) (= x62 (- t60)))))
(define-fun t64 () Real (+ x0 (- x4)))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 t64) (>= x66 (- t64)) (or (= x66 t64) (= x66 (- t64)))))
(define-fun t68 () Real (+ x1 (- x5)))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 t68) (>= x70 (- t68)) (or (= x70 t68) (= x70 (- t68)))))
(define-fun t72 () Real (+ x2 (- x6)))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t72) (>= x74 (- t72)) (or (= x74 t72) (= x74 (- t72)))))
(define-fun t76 () Real (+ x3 (- x7)))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 t76) (>= x78 (- t76)) (or (= x78 t76) (= x78 (- t76)))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 x66) (>= x79 x70) (>= x79 x74) (>= x79 x78) (or (= x79 x66) (= x79 x70) (= x79 x74) (= x79 x78))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3) 1.0) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (= (+ x8 x9) 1.0) (= (+ x10 x11) 1.0) (= (+ x12 x13) 1.0) (= (+ x14 x15) 1.0))) ; domain
(define-fun step2 () Bool (<= x62 x79)) ; conclusion

; step 2, route direct
(assert (and d62 d66 d70 d74 d78 d79 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'composition/processing_four_classes_never_widens_the_parity_gap.smt2', sha256 339306173e7237c1
