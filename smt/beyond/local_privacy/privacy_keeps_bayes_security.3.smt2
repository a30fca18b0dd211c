; qifproof-script version 2
; privacy_keeps_bayes_security[3]: every answer is unsat
; Each guided step rechecks the statement for every size, at n = 2.
; That this statement implies the claim is left to the checker.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[0,2]
(declare-const x3 Real) ; channel[1,0]
(declare-const x4 Real) ; channel[1,1]
(declare-const x5 Real) ; channel[1,2]
(declare-const x6 Real) ; channel[2,0]
(declare-const x7 Real) ; channel[2,1]
(declare-const x8 Real) ; channel[2,2]
(declare-const x9 Real) ; k
(define-fun t57 () Bool (and (<= x0 (* x9 x3)) (<= x0 (* x9 x6)) (<= x3 (* x9 x0)) (<= x3 (* x9 x6)) (<= x6 (* x9 x0)) (<= x6 (* x9 x3)) (<= x1 (* x9 x4)) (<= x1 (* x9 x7)) (<= x4 (* x9 x1)) (<= x4 (* x9 x7)) (<= x7 (* x9 x1)) (<= x7 (* x9 x4)) (<= x2 (* x9 x5)) (<= x2 (* x9 x8)) (<= x5 (* x9 x2)) (<= x5 (* x9 x8)) (<= x8 (* x9 x2)) (<= x8 (* x9 x5))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (<= x61 x0) (<= x61 x3) (or (= x61 x0) (= x61 x3))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (<= x62 x1) (<= x62 x4) (or (= x62 x1) (= x62 x4))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (<= x63 x2) (<= x63 x5) (or (= x63 x2) (= x63 x5))))
(define-fun t64 () Real (+ x61 x62 x63))
(declare-const x65 Real)
(define-fun d65 () Bool (and (<= x65 x0) (<= x65 x6) (or (= x65 x0) (= x65 x6))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (<= x66 x1) (<= x66 x7) (or (= x66 x1) (= x66 x7))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (<= x67 x2) (<= x67 x8) (or (= x67 x2) (= x67 x8))))
(define-fun t68 () Real (+ x65 x66 x67))
(declare-const x69 Real)
(define-fun d69 () Bool (and (<= x69 x3) (<= x69 x6) (or (= x69 x3) (= x69 x6))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (<= x70 x4) (<= x70 x7) (or (= x70 x4) (= x70 x7))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (<= x71 x5) (<= x71 x8) (or (= x71 x5) (= x71 x8))))
(define-fun t72 () Real (+ x69 x70 x71))
(declare-const x73 Real)
(define-fun d73 () Bool (and (<= x73 t64) (<= x73 t68) (<= x73 t72) (or (= x73 t64) (= x73 t68) (= x73 t72))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= (+ 1.0 x9) 0.0) (= x75 0.0) (= (* x75 (+ 1.0 x9)) 2.0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x9)) ; domain
(define-fun step2 () Bool t57) ; assume
(define-fun step3 () Bool (not (= (+ 1.0 x9) 0.0))) ; division
(define-fun step4 () Bool (<= x75 x73)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x3 x4) 1.0))
(define-fun p2 () Real (- x0 (* x0 x9)))
(define-fun p3 () Real (- x0 (* x3 x9)))
(define-fun p4 () Real (- x3 (* x0 x9)))
(define-fun p5 () Real (- x3 (* x3 x9)))
(define-fun p6 () Real (- x1 (* x1 x9)))
(define-fun p7 () Real (- x1 (* x4 x9)))
(define-fun p8 () Real (- x4 (* x1 x9)))
(define-fun p9 () Real (- x4 (* x4 x9)))
(declare-const x77 Real)
(declare-const x78 Real)
(declare-const x79 Real)
(declare-const x80 Real)
(declare-const x81 Real)
(declare-const x82 Real)
(declare-const x83 Real)
(declare-const x84 Real)
(declare-const x85 Real)
(declare-const x86 Real)
(declare-const x87 Real)
(declare-const x88 Real)
(define-fun p10 () Real (- (* 2.0 x77) x78))
(define-fun p11 () Real (- (+ x80 x81) x79))
(define-fun p12 () Real (- (+ x82 x83) x79))
(define-fun p13 () Real (- (+ x85 x86) x84))
(define-fun p14 () Real (- (+ x87 x88) x84))
(define-fun p15 () Real (- (* 2.0 x77) x80 x81))
(define-fun p16 () Real (- (* 2.0 x77) x82 x83))
(define-fun p17 () Real (- (* 2.0 x77) x85 x86))
(define-fun p18 () Real (- (* 2.0 x77) x87 x88))
(define-fun p19 () Real (- (+ (* x9 x77) x77) 1.0))
(define-fun p20 () Real (+ (* x9 x77) x77))
(define-fun p21 () Real (- (* x0 x9) x0))
(define-fun p22 () Real (- (* x3 x9) x0))
(define-fun p23 () Real (- (* x1 x9) x1))
(define-fun p24 () Real (- (* x4 x9) x1))
(define-fun p25 () Real (- (* x0 x9) x3))
(define-fun p26 () Real (- (* x3 x9) x3))
(define-fun p27 () Real (- (* x1 x9) x4))
(define-fun p28 () Real (- (* x4 x9) x4))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x3) 0.0) (<= (- 0.0 x4) 0.0))) (and (= p0 0.0) (= p1 0.0))) (<= (- 1.0 x9) 0.0) (and (and (and (or (= 1.0 1.0) (<= p2 0.0)) (or (= 0.0 1.0) (<= p3 0.0))) (and (or (= 0.0 1.0) (<= p4 0.0)) (or (= 1.0 1.0) (<= p5 0.0)))) (and (and (or (= 1.0 1.0) (<= p6 0.0)) (or (= 0.0 1.0) (<= p7 0.0))) (and (or (= 0.0 1.0) (<= p8 0.0)) (or (= 1.0 1.0) (<= p9 0.0))))) (not (not (= (+ 1.0 x9) 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ 1.0 x9) 0.0) (= x77 0.0) (= (* x77 (+ 1.0 x9)) 1.0)) (=> (= (+ 1.0 x9) 0.0) (= (* x77 (+ 1.0 x9)) 0.0)) (and (<= x80 x0) (<= x80 x0) (or (= x80 x0) (= x80 x0))) (and (<= x81 x1) (<= x81 x1) (or (= x81 x1) (= x81 x1))) (and (<= x82 x3) (<= x82 x0) (or (= x82 x3) (= x82 x0))) (and (<= x83 x4) (<= x83 x1) (or (= x83 x4) (= x83 x1))) (and (<= x79 (+ x80 x81)) (<= x79 (+ x82 x83)) (or (= x79 (+ x80 x81)) (= x79 (+ x82 x83)))) (and (<= x85 x0) (<= x85 x3) (or (= x85 x0) (= x85 x3))) (and (<= x86 x1) (<= x86 x4) (or (= x86 x1) (= x86 x4))) (and (<= x87 x3) (<= x87 x3) (or (= x87 x3) (= x87 x3))) (and (<= x88 x4) (<= x88 x4) (or (= x88 x4) (= x88 x4))) (and (<= x84 (+ x85 x86)) (<= x84 (+ x87 x88)) (or (= x84 (+ x85 x86)) (= x84 (+ x87 x88)))) (and (<= x78 x79) (<= x78 x84) (or (= x78 x79) (= x78 x84))) (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x3) 0.0) (<= (- 0.0 x4) 0.0))) (and (= p0 0.0) (= p1 0.0))) (<= (- 1.0 x9) 0.0) (and (and (and (or (= 1.0 1.0) (<= p2 0.0)) (or (= 0.0 1.0) (<= p3 0.0))) (and (or (= 0.0 1.0) (<= p4 0.0)) (or (= 1.0 1.0) (<= p5 0.0)))) (and (and (or (= 1.0 1.0) (<= p6 0.0)) (or (= 0.0 1.0) (<= p7 0.0))) (and (or (= 0.0 1.0) (<= p8 0.0)) (or (= 1.0 1.0) (<= p9 0.0))))) (not (= (+ 1.0 x9) 0.0)) (not (<= p10 0.0)) (times x0 (- x9 1.0)) (times x1 (- x9 1.0)) (times x3 (- x9 1.0)) (times x4 (- x9 1.0)) (times (+ 1.0 x9) p15) (times (+ 1.0 x9) p16) (times (+ 1.0 x9) p17) (times (+ 1.0 x9) p18) (vanishes (- x80 x0) x9) (vanishes (- x82 x3) x9) (vanishes (- x82 x0) x9) (vanishes (- x81 x1) x9) (vanishes (- x83 x4) x9) (vanishes (- x83 x1) x9) (vanishes (- x85 x0) x9) (vanishes (- x85 x3) x9) (vanishes (- x87 x3) x9) (vanishes (- x86 x1) x9) (vanishes (- x86 x4) x9) (vanishes (- x88 x4) x9))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'local_privacy/privacy_keeps_bayes_security.3.smt2', sha256 2ffbf9ff96afe17f
