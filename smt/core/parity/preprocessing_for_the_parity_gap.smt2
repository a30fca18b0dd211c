; qifproof-script version 3
; preprocessing_for_the_parity_gap: every answer is unsat
; The claim is about every size. This is it at l = 2, n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; processing[0,0]
(declare-const x1 Real) ; processing[0,1]
(declare-const x2 Real) ; processing[1,0]
(declare-const x3 Real) ; processing[1,1]
(declare-const x4 Real) ; channel[0,0]
(declare-const x5 Real) ; channel[0,1]
(declare-const x6 Real) ; channel[1,0]
(declare-const x7 Real) ; channel[1,1]
(define-fun t39 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t42 () Real (+ (* x2 x4) (* x3 x6)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 t39) (>= x43 t42) (or (= x43 t39) (= x43 t42))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (<= x44 t39) (<= x44 t42) (or (= x44 t39) (= x44 t42))))
(define-fun t46 () Real (+ x43 (- x44)))
(define-fun t49 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t52 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t49) (>= x53 t52) (or (= x53 t49) (= x53 t52))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 t49) (<= x54 t52) (or (= x54 t49) (= x54 t52))))
(define-fun t56 () Real (+ x53 (- x54)))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 t46) (>= x57 t56) (or (= x57 t46) (= x57 t56))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x4) (>= x58 x6) (or (= x58 x4) (= x58 x6))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (<= x59 x4) (<= x59 x6) (or (= x59 x4) (= x59 x6))))
(define-fun t61 () Real (+ x58 (- x59)))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 x5) (>= x62 x7) (or (= x62 x5) (= x62 x7))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (<= x63 x5) (<= x63 x7) (or (= x63 x5) (= x63 x7))))
(define-fun t65 () Real (+ x62 (- x63)))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 t61) (>= x66 t65) (or (= x66 t61) (= x66 t65))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (<= x57 x66)) ; conclusion

; step 2, route direct
(assert (and d43 d44 d53 d54 d57 d58 d59 d62 d63 d66 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity/preprocessing_for_the_parity_gap.smt2', sha256 8203469bbb3d5cfe
