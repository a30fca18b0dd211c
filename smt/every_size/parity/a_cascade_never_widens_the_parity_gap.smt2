; qifproof-script version 3
; a_cascade_never_widens_the_parity_gap: the last answer is sat
; The claim is about every size. This is it at n = 2, m = 4, l = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[0,2]
(declare-const x3 Real) ; channel[0,3]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; channel[1,2]
(declare-const x7 Real) ; channel[1,3]
(declare-const x8 Real) ; processing[0,0]
(declare-const x9 Real) ; processing[0,1]
(declare-const x10 Real) ; processing[1,0]
(declare-const x11 Real) ; processing[1,1]
(declare-const x12 Real) ; processing[2,0]
(declare-const x13 Real) ; processing[2,1]
(declare-const x14 Real) ; processing[3,0]
(declare-const x15 Real) ; processing[3,1]
(define-fun t57 () Bool (and (and (and (<= 0.0 x8) (<= 0.0 x9)) (and (<= 0.0 x10) (<= 0.0 x11)) (and (<= 0.0 x12) (<= 0.0 x13)) (and (<= 0.0 x14) (<= 0.0 x15))) (and (= (+ x8 x9) 1.0) (= (+ x10 x11) 1.0) (= (+ x12 x13) 1.0) (= (+ x14 x15) 1.0))))
(define-fun t63 () Real (+ (* x0 x8) (* x1 x10) (* x2 x12) (* x3 x14)))
(define-fun t68 () Real (+ (* x4 x8) (* x5 x10) (* x6 x12) (* x7 x14)))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 t63) (>= x69 t68) (or (= x69 t63) (= x69 t68))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (<= x70 t63) (<= x70 t68) (or (= x70 t63) (= x70 t68))))
(define-fun t72 () Real (+ x69 (- x70)))
(define-fun t77 () Real (+ (* x0 x9) (* x1 x11) (* x2 x13) (* x3 x15)))
(define-fun t82 () Real (+ (* x4 x9) (* x5 x11) (* x6 x13) (* x7 x15)))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 t77) (>= x83 t82) (or (= x83 t77) (= x83 t82))))
(declare-const x84 Real)
(define-fun d84 () Bool (and (<= x84 t77) (<= x84 t82) (or (= x84 t77) (= x84 t82))))
(define-fun t86 () Real (+ x83 (- x84)))
(declare-const x87 Real)
(define-fun d87 () Bool (and (>= x87 t72) (>= x87 t86) (or (= x87 t72) (= x87 t86))))
(declare-const x88 Real)
(define-fun d88 () Bool (and (>= x88 x0) (>= x88 x4) (or (= x88 x0) (= x88 x4))))
(declare-const x89 Real)
(define-fun d89 () Bool (and (<= x89 x0) (<= x89 x4) (or (= x89 x0) (= x89 x4))))
(define-fun t91 () Real (+ x88 (- x89)))
(declare-const x92 Real)
(define-fun d92 () Bool (and (>= x92 x1) (>= x92 x5) (or (= x92 x1) (= x92 x5))))
(declare-const x93 Real)
(define-fun d93 () Bool (and (<= x93 x1) (<= x93 x5) (or (= x93 x1) (= x93 x5))))
(define-fun t95 () Real (+ x92 (- x93)))
(declare-const x96 Real)
(define-fun d96 () Bool (and (>= x96 x2) (>= x96 x6) (or (= x96 x2) (= x96 x6))))
(declare-const x97 Real)
(define-fun d97 () Bool (and (<= x97 x2) (<= x97 x6) (or (= x97 x2) (= x97 x6))))
(define-fun t99 () Real (+ x96 (- x97)))
(declare-const x100 Real)
(define-fun d100 () Bool (and (>= x100 x3) (>= x100 x7) (or (= x100 x3) (= x100 x7))))
(declare-const x101 Real)
(define-fun d101 () Bool (and (<= x101 x3) (<= x101 x7) (or (= x101 x3) (= x101 x7))))
(define-fun t103 () Real (+ x100 (- x101)))
(declare-const x104 Real)
(define-fun d104 () Bool (and (>= x104 t91) (>= x104 t95) (>= x104 t99) (>= x104 t103) (or (= x104 t91) (= x104 t95) (= x104 t99) (= x104 t103))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x0 x1 x2 x3) 1.0) (= (+ x4 x5 x6 x7) 1.0)))) ; domain
(define-fun step1 () Bool t57) ; domain
(define-fun step2 () Bool (<= x87 x104)) ; conclusion

; step 2, route direct
(assert (and d69 d70 d83 d84 d87 d88 d89 d92 d93 d96 d97 d100 d101 d104 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'processing/a_cascade_never_widens_the_parity_gap.smt2', sha256 49210140a67f1240
