; qifproof-script version 3
; ldp_caps_the_additive_capacity: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x40 Real)
(define-fun d40 () Bool (and (<= x40 x0) (<= x40 x2) (or (= x40 x0) (= x40 x2))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (<= x41 x1) (<= x41 x3) (or (= x41 x1) (= x41 x3))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= x4 0.0) (= x46 0.0) (= (* x46 x4) 1.0)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (not (= x4 0.0))) ; division
(define-fun step4 () Bool (<= (+ 1.0 (- (+ x40 x41))) (+ 1.0 (- x46)))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d40 d41 d46 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_the_additive_capacity.smt2', sha256 b33c6d1d25c05314
