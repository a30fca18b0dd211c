; qifproof-script version 3
; ldp_keeps_bayes_security: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x41 Real)
(define-fun d41 () Bool (and (<= x41 x0) (<= x41 x0) (or (= x41 x0) (= x41 x0))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (<= x42 x1) (<= x42 x1) (or (= x42 x1) (= x42 x1))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (<= x44 x0) (<= x44 x2) (or (= x44 x0) (= x44 x2))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (<= x45 x1) (<= x45 x3) (or (= x45 x1) (= x45 x3))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (<= x47 (+ x41 x42)) (<= x47 (+ x44 x45)) (or (= x47 (+ x41 x42)) (= x47 (+ x44 x45)))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (<= x48 x2) (<= x48 x0) (or (= x48 x2) (= x48 x0))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (<= x49 x3) (<= x49 x1) (or (= x49 x3) (= x49 x1))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (<= x51 x2) (<= x51 x2) (or (= x51 x2) (= x51 x2))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (<= x52 x3) (<= x52 x3) (or (= x52 x3) (= x52 x3))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 (+ x48 x49)) (<= x54 (+ x51 x52)) (or (= x54 (+ x48 x49)) (= x54 (+ x51 x52)))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (<= x55 x47) (<= x55 x54) (or (= x55 x47) (= x55 x54))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ 1.0 x4) 0.0) (= x57 0.0) (= (* x57 (+ 1.0 x4)) 2.0)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (not (= (+ 1.0 x4) 0.0))) ; division
(define-fun step4 () Bool (<= x57 x55)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d41 d42 d44 d45 d47 d48 d49 d51 d52 d54 d55 d57 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_keeps_bayes_security.smt2', sha256 388c841fc681b7bf
