; qifproof-script version 3
; privacy_caps_capacity[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(define-fun t31 () Real (+ (+ x4 2.0) (- 1.0)))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x0) (>= x34 x2) (or (= x34 x0) (= x34 x2))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x1) (>= x35 x3) (or (= x35 x1) (= x35 x3))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= t31 0.0) (= x38 0.0) (= (* x38 t31) (* 2.0 x4))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0)) (<= x1 (* x4 x3)) (<= x3 (* x4 x1)))) ; assume
(define-fun step3 () Bool (not (= t31 0.0))) ; division
(define-fun step4 () Bool (<= (+ x34 x35) x38)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d34 d35 d38 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'local_privacy/privacy_caps_capacity.2.smt2', sha256 4755aecdb0b70f49
