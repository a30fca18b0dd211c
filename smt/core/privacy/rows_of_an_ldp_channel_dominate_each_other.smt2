; qifproof-script version 3
; rows_of_an_ldp_channel_dominate_each_other: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(define-fun t39 () Bool (not (= x0 0.0)))
(define-fun t42 () Bool (not (= x1 0.0)))
(define-fun t46 () Bool (not (= x2 0.0)))
(define-fun t49 () Bool (not (= x3 0.0)))
(define-fun t60 () Bool (and (and (and (or t39 (= x0 0.0)) (or t42 (= x1 0.0))) (and (or t46 (= x0 0.0)) (or t49 (= x1 0.0)))) (and (and (or t39 (= x2 0.0)) (or t42 (= x3 0.0))) (and (or t46 (= x2 0.0)) (or t49 (= x3 0.0))))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool t60) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/rows_of_an_ldp_channel_dominate_each_other.smt2', sha256 2c9c5a8dfe165e2d
