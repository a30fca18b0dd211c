; qifproof-script version 3
; equal_channels_share_ldp: every answer is unsat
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
(declare-const x9 Real) ; delta
(define-fun t52 () Real (- (* x8 x4)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 (+ x4 t52)) (>= x54 0.0) (or (= x54 (+ x4 t52)) (= x54 0.0))))
(define-fun t56 () Real (- (* x8 x5)))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 (+ x5 t56)) (>= x58 0.0) (or (= x58 (+ x5 t56)) (= x58 0.0))))
(define-fun t63 () Real (- (* x8 x6)))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 (+ x4 t63)) (>= x65 0.0) (or (= x65 (+ x4 t63)) (= x65 0.0))))
(define-fun t67 () Real (- (* x8 x7)))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 (+ x5 t67)) (>= x69 0.0) (or (= x69 (+ x5 t67)) (= x69 0.0))))
(declare-const x73 Real)
(define-fun d73 () Bool (and (>= x73 (+ x6 t52)) (>= x73 0.0) (or (= x73 (+ x6 t52)) (= x73 0.0))))
(declare-const x75 Real)
(define-fun d75 () Bool (and (>= x75 (+ x7 t56)) (>= x75 0.0) (or (= x75 (+ x7 t56)) (= x75 0.0))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 (+ x6 t63)) (>= x79 0.0) (or (= x79 (+ x6 t63)) (= x79 0.0))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 (+ x7 t67)) (>= x81 0.0) (or (= x81 (+ x7 t67)) (= x81 0.0))))
(define-fun t86 () Real (- (* x8 x0)))
(declare-const x88 Real)
(define-fun d88 () Bool (and (>= x88 (+ x0 t86)) (>= x88 0.0) (or (= x88 (+ x0 t86)) (= x88 0.0))))
(define-fun t90 () Real (- (* x8 x1)))
(declare-const x92 Real)
(define-fun d92 () Bool (and (>= x92 (+ x1 t90)) (>= x92 0.0) (or (= x92 (+ x1 t90)) (= x92 0.0))))
(define-fun t96 () Real (- (* x8 x2)))
(declare-const x98 Real)
(define-fun d98 () Bool (and (>= x98 (+ x0 t96)) (>= x98 0.0) (or (= x98 (+ x0 t96)) (= x98 0.0))))
(define-fun t100 () Real (- (* x8 x3)))
(declare-const x102 Real)
(define-fun d102 () Bool (and (>= x102 (+ x1 t100)) (>= x102 0.0) (or (= x102 (+ x1 t100)) (= x102 0.0))))
(declare-const x106 Real)
(define-fun d106 () Bool (and (>= x106 (+ x2 t86)) (>= x106 0.0) (or (= x106 (+ x2 t86)) (= x106 0.0))))
(declare-const x108 Real)
(define-fun d108 () Bool (and (>= x108 (+ x3 t90)) (>= x108 0.0) (or (= x108 (+ x3 t90)) (= x108 0.0))))
(declare-const x112 Real)
(define-fun d112 () Bool (and (>= x112 (+ x2 t96)) (>= x112 0.0) (or (= x112 (+ x2 t96)) (= x112 0.0))))
(declare-const x114 Real)
(define-fun d114 () Bool (and (>= x114 (+ x3 t100)) (>= x114 0.0) (or (= x114 (+ x3 t100)) (= x114 0.0))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (<= 1.0 x8)) ; domain
(define-fun step3 () Bool (and (<= 0.0 x9) (<= x9 1.0))) ; domain
(define-fun step4 () Bool (and (and (= x0 x4) (= x1 x5)) (and (= x2 x6) (= x3 x7)))) ; assume
(define-fun step5 () Bool (and (<= (+ x65 x69) x9) (<= (+ x73 x75) x9))) ; assume
(define-fun step6 () Bool (and (<= (+ x98 x102) x9) (<= (+ x106 x108) x9))) ; conclusion

; step 6, route direct
(assert (and d65 d69 d73 d75 d98 d102 d106 d108 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'side_information_channels/equal_channels_share_ldp.smt2', sha256 dec360bb9cdac4a2
