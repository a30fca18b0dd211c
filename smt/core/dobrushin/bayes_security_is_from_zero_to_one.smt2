; qifproof-script version 3
; bayes_security_is_from_zero_to_one: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x19 Real)
(define-fun d19 () Bool (and (<= x19 x0) (<= x19 x0) (or (= x19 x0) (= x19 x0))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (<= x20 x1) (<= x20 x1) (or (= x20 x1) (= x20 x1))))
(declare-const x22 Real)
(define-fun d22 () Bool (and (<= x22 x0) (<= x22 x2) (or (= x22 x0) (= x22 x2))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (<= x23 x1) (<= x23 x3) (or (= x23 x1) (= x23 x3))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (<= x25 (+ x19 x20)) (<= x25 (+ x22 x23)) (or (= x25 (+ x19 x20)) (= x25 (+ x22 x23)))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (<= x26 x2) (<= x26 x0) (or (= x26 x2) (= x26 x0))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (<= x27 x3) (<= x27 x1) (or (= x27 x3) (= x27 x1))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (<= x29 x2) (<= x29 x2) (or (= x29 x2) (= x29 x2))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (<= x30 x3) (<= x30 x3) (or (= x30 x3) (= x30 x3))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (<= x32 (+ x26 x27)) (<= x32 (+ x29 x30)) (or (= x32 (+ x26 x27)) (= x32 (+ x29 x30)))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (<= x33 x25) (<= x33 x32) (or (= x33 x25) (= x33 x32))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x33) (<= x33 1.0))) ; conclusion

; step 1, route direct
(assert (and d19 d20 d22 d23 d25 d26 d27 d29 d30 d32 d33 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'dobrushin/bayes_security_is_from_zero_to_one.smt2', sha256 4a0402d6925f0fa6
