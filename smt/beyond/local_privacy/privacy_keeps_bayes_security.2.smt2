; qifproof-script version 2
; privacy_keeps_bayes_security[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x30 Real)
(define-fun d30 () Bool (and (<= x30 x0) (<= x30 x2) (or (= x30 x0) (= x30 x2))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (<= x31 x1) (<= x31 x3) (or (= x31 x1) (= x31 x3))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ 1.0 x4) 0.0) (= x34 0.0) (= (* x34 (+ 1.0 x4)) 2.0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0)) (<= x1 (* x4 x3)) (<= x3 (* x4 x1)))) ; assume
(define-fun step3 () Bool (not (= (+ 1.0 x4) 0.0))) ; division
(define-fun step4 () Bool (<= x34 (+ x30 x31))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d30 d31 d34 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'local_privacy/privacy_keeps_bayes_security.2.smt2', sha256 b3eec0bf4d4edb1b
