; qifproof-script version 3
; a_cascade_is_a_channel: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; second[0,0]
(declare-const x5 Real) ; second[0,1]
(declare-const x6 Real) ; second[1,0]
(declare-const x7 Real) ; second[1,1]
(define-fun t38 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t42 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t47 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t51 () Real (+ (* x2 x5) (* x3 x7)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 t38) (<= 0.0 t42)) (and (<= 0.0 t47) (<= 0.0 t51))) (and (= (+ t38 t42) 1.0) (= (+ t47 t51) 1.0)))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'side_information_channels/a_cascade_is_a_channel.smt2', sha256 8c8ad891112203bc
