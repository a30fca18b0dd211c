; qifproof-script version 3
; pure_ldp_is_monotone: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k1
(declare-const x5 Real) ; k2
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (<= 1.0 x5)) ; domain
(define-fun step3 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step4 () Bool (<= x4 x5)) ; assume
(define-fun step5 () Bool (and (and (<= x0 (* x5 x2)) (<= x2 (* x5 x0))) (and (<= x1 (* x5 x3)) (<= x3 (* x5 x1))))) ; conclusion

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/pure_ldp_is_monotone.smt2', sha256 8a1dd08f2727ba99
