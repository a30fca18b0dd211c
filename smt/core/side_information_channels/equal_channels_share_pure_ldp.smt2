; qifproof-script version 3
; equal_channels_share_pure_ldp: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; c[0,0]
(declare-const x1 Real) ; c[0,1]
(declare-const x2 Real) ; c[1,0]
(declare-const x3 Real) ; c[1,1]
(declare-const x4 Real) ; d[0,0]
(declare-const x5 Real) ; d[0,1]
(declare-const x6 Real) ; d[1,0]
(declare-const x7 Real) ; d[1,1]
(declare-const x8 Real) ; k
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (<= 1.0 x8)) ; domain
(define-fun step3 () Bool (and (and (= x0 x4) (= x1 x5)) (and (= x2 x6) (= x3 x7)))) ; assume
(define-fun step4 () Bool (and (and (<= x4 (* x8 x6)) (<= x6 (* x8 x4))) (and (<= x5 (* x8 x7)) (<= x7 (* x8 x5))))) ; assume
(define-fun step5 () Bool (and (and (<= x0 (* x8 x2)) (<= x2 (* x8 x0))) (and (<= x1 (* x8 x3)) (<= x3 (* x8 x1))))) ; conclusion

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'side_information_channels/equal_channels_share_pure_ldp.smt2', sha256 0930d1d6f34213e5
