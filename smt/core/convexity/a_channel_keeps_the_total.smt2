; qifproof-script version 3
; a_channel_keeps_the_total: every answer is unsat
; The claim is about every size. This is it at m = 2, n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0]
(declare-const x1 Real) ; a[1]
(declare-const x2 Real) ; b[0]
(declare-const x3 Real) ; b[1]
(declare-const x4 Real) ; channel[0,0]
(declare-const x5 Real) ; channel[0,1]
(declare-const x6 Real) ; channel[1,0]
(declare-const x7 Real) ; channel[1,1]
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (and (<= x0 (+ (* x4 x2) (* x6 x3))) (<= x1 (+ (* x5 x2) (* x7 x3))))) ; assume
(define-fun step4 () Bool (<= (+ x0 x1) (+ x2 x3))) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'convexity/a_channel_keeps_the_total.smt2', sha256 eecc399cb8c75824
