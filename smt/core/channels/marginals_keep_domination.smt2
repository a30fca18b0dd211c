; qifproof-script version 3
; marginals_keep_domination: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0,0]
(declare-const x1 Real) ; a[0,1]
(declare-const x2 Real) ; a[1,0]
(declare-const x3 Real) ; a[1,1]
(declare-const x4 Real) ; b[0,0]
(declare-const x5 Real) ; b[0,1]
(declare-const x6 Real) ; b[1,0]
(declare-const x7 Real) ; b[1,1]
(define-fun t75 () Bool (and (and (or (not (= (+ x4 x5) 0.0)) (= (+ x0 x1) 0.0)) (or (not (= (+ x6 x7) 0.0)) (= (+ x2 x3) 0.0))) (and (or (not (= (+ x4 x6) 0.0)) (= (+ x0 x2) 0.0)) (or (not (= (+ x5 x7) 0.0)) (= (+ x1 x3) 0.0)))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (= (+ (+ x4 x5) (+ x6 x7)) 1.0))) ; domain
(define-fun step2 () Bool (and (and (or (not (= x4 0.0)) (= x0 0.0)) (or (not (= x5 0.0)) (= x1 0.0))) (and (or (not (= x6 0.0)) (= x2 0.0)) (or (not (= x7 0.0)) (= x3 0.0))))) ; assume
(define-fun step3 () Bool t75) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'channels/marginals_keep_domination.smt2', sha256 edb3158046d4a333
