; qifproof-script version 3
; conditional_parity_iff_null_channels_at_every_size: every answer is unsat
; The claim is about every size. This is it at l = 2, n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0,0]
(declare-const x1 Real) ; joint[0,0,1]
(declare-const x2 Real) ; joint[0,1,0]
(declare-const x3 Real) ; joint[0,1,1]
(declare-const x4 Real) ; joint[1,0,0]
(declare-const x5 Real) ; joint[1,0,1]
(declare-const x6 Real) ; joint[1,1,0]
(declare-const x7 Real) ; joint[1,1,1]
(define-fun t33 () Bool (and (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) (= (+ (+ (+ x0 x1) (+ x2 x3)) (+ (+ x4 x5) (+ x6 x7))) 1.0)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ x0 x1) 0.0) (= x52 0.0) (= (* x52 (+ x0 x1)) x0)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x0 x1) 0.0) (= x54 0.0) (= (* x54 (+ x0 x1)) x1)))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ x2 x3) 0.0) (= x57 0.0) (= (* x57 (+ x2 x3)) x2)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= (+ x2 x3) 0.0) (= x59 0.0) (= (* x59 (+ x2 x3)) x3)))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= (+ x4 x5) 0.0) (= x71 0.0) (= (* x71 (+ x4 x5)) x4)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= (+ x4 x5) 0.0) (= x73 0.0) (= (* x73 (+ x4 x5)) x5)))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= (+ x6 x7) 0.0) (= x76 0.0) (= (* x76 (+ x6 x7)) x6)))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= (+ x6 x7) 0.0) (= x78 0.0) (= (* x78 (+ x6 x7)) x7)))
(define-fun t90 () Bool (and (and (and (and (= x52 x52) (= x54 x54)) (and (= x52 x57) (= x54 x59))) (and (and (= x57 x52) (= x59 x54)) (and (= x57 x57) (= x59 x59)))) (and (and (and (= x71 x71) (= x73 x73)) (and (= x71 x76) (= x73 x78))) (and (and (= x76 x71) (= x78 x73)) (and (= x76 x76) (= x78 x78))))))
(declare-const x92 Real)
(define-fun d92 () Bool (and (>= x92 x52) (>= x92 x57) (or (= x92 x52) (= x92 x57))))
(declare-const x93 Real)
(define-fun d93 () Bool (and (<= x93 x52) (<= x93 x57) (or (= x93 x52) (= x93 x57))))
(define-fun t95 () Real (+ x92 (- x93)))
(declare-const x96 Real)
(define-fun d96 () Bool (and (>= x96 x54) (>= x96 x59) (or (= x96 x54) (= x96 x59))))
(declare-const x97 Real)
(define-fun d97 () Bool (and (<= x97 x54) (<= x97 x59) (or (= x97 x54) (= x97 x59))))
(define-fun t99 () Real (+ x96 (- x97)))
(declare-const x100 Real)
(define-fun d100 () Bool (and (>= x100 t95) (>= x100 t99) (or (= x100 t95) (= x100 t99))))
(declare-const x101 Real)
(define-fun d101 () Bool (and (>= x101 x71) (>= x101 x76) (or (= x101 x71) (= x101 x76))))
(declare-const x102 Real)
(define-fun d102 () Bool (and (<= x102 x71) (<= x102 x76) (or (= x102 x71) (= x102 x76))))
(define-fun t104 () Real (+ x101 (- x102)))
(declare-const x105 Real)
(define-fun d105 () Bool (and (>= x105 x73) (>= x105 x78) (or (= x105 x73) (= x105 x78))))
(declare-const x106 Real)
(define-fun d106 () Bool (and (<= x106 x73) (<= x106 x78) (or (= x106 x73) (= x106 x78))))
(define-fun t108 () Real (+ x105 (- x106)))
(declare-const x109 Real)
(define-fun d109 () Bool (and (>= x109 t104) (>= x109 t108) (or (= x109 t104) (= x109 t108))))
(declare-const x110 Real)
(define-fun d110 () Bool (and (>= x110 x100) (>= x110 x109) (or (= x110 x100) (= x110 x109))))
(define-fun step0 () Bool t33) ; domain
(define-fun step1 () Bool (and (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3))) (and (< 0.0 (+ x4 x5)) (< 0.0 (+ x6 x7))))) ; assume
(define-fun step2 () Bool (and (and (not (= (+ x0 x1) 0.0)) (not (= (+ x2 x3) 0.0))) (and (not (= (+ x4 x5) 0.0)) (not (= (+ x6 x7) 0.0))))) ; division
(define-fun step3 () Bool (and (or (not t90) (= x110 0.0)) (or (not (= x110 0.0)) t90))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d52 d54 d57 d59 d71 d73 d76 d78 d92 d93 d96 d97 d100 d101 d102 d105 d106 d109 d110 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'strata/conditional_parity_iff_null_channels_at_every_size.smt2', sha256 45a3907031ea078a
