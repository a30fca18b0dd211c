; qifproof-script version 3
; a_law_has_the_parity_gap_of_its_channel: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= (+ x0 x1) 0.0) (= x27 0.0) (= (* x27 (+ x0 x1)) x0)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ x2 x3) 0.0) (= x28 0.0) (= (* x28 (+ x2 x3)) x2)))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x27) (>= x29 x28) (or (= x29 x27) (= x29 x28))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (<= x30 x27) (<= x30 x28) (or (= x30 x27) (= x30 x28))))
(define-fun t32 () Real (+ x29 (- x30)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x0 x1) 0.0) (= x33 0.0) (= (* x33 (+ x0 x1)) x1)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x2 x3) 0.0) (= x34 0.0) (= (* x34 (+ x2 x3)) x3)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x33) (>= x35 x34) (or (= x35 x33) (= x35 x34))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (<= x36 x33) (<= x36 x34) (or (= x36 x33) (= x36 x34))))
(define-fun t38 () Real (+ x35 (- x36)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 t32) (>= x39 t38) (or (= x39 t32) (= x39 t38))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)))) ; assume
(define-fun step2 () Bool (and (not (= (+ x0 x1) 0.0)) (not (= (+ x2 x3) 0.0)))) ; division
(define-fun step3 () Bool (= x39 x39)) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d27 d28 d29 d30 d33 d34 d35 d36 d39 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'side_information_channels/a_law_has_the_parity_gap_of_its_channel.smt2', sha256 0a4723150e85e6d5
