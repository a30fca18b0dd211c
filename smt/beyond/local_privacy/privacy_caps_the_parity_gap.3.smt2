; qifproof-script version 2
; privacy_caps_the_parity_gap[3]: every answer is unsat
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
(define-fun d61 () Bool (and (>= x61 x0) (>= x61 x3) (>= x61 x6) (or (= x61 x0) (= x61 x3) (= x61 x6))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (<= x62 x0) (<= x62 x3) (<= x62 x6) (or (= x62 x0) (= x62 x3) (= x62 x6))))
(define-fun t65 () Real (+ x61 (- x62)))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 x1) (>= x66 x4) (>= x66 x7) (or (= x66 x1) (= x66 x4) (= x66 x7))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (<= x67 x1) (<= x67 x4) (<= x67 x7) (or (= x67 x1) (= x67 x4) (= x67 x7))))
(define-fun t69 () Real (+ x66 (- x67)))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 x2) (>= x70 x5) (>= x70 x8) (or (= x70 x2) (= x70 x5) (= x70 x8))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (<= x71 x2) (<= x71 x5) (<= x71 x8) (or (= x71 x2) (= x71 x5) (= x71 x8))))
(define-fun t73 () Real (+ x70 (- x71)))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t65) (>= x74 t69) (>= x74 t73) (or (= x74 t65) (= x74 t69) (= x74 t73))))
(define-fun t76 () Real (+ x9 (- 1.0)))
(declare-const x77 Real)
(define-fun d77 () Bool (ite (= (+ x9 1.0) 0.0) (= x77 0.0) (= (* x77 (+ x9 1.0)) t76)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x9)) ; domain
(define-fun step2 () Bool t57) ; assume
(define-fun step3 () Bool (not (= (+ x9 1.0) 0.0))) ; division
(define-fun step4 () Bool (<= x74 x77)) ; conclusion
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
(declare-const x79 Real)
(declare-const x80 Real)
(declare-const x81 Real)
(declare-const x82 Real)
(declare-const x83 Real)
(declare-const x84 Real)
(define-fun p10 () Real (- (+ x79 x84) (* x9 x84)))
(define-fun p11 () Real (- (* x1 x9) x1))
(define-fun p12 () Real (- (* x1 x9) x4))
(define-fun p13 () Real (- (* x4 x9) x1))
(define-fun p14 () Real (- (* x4 x9) x4))
(define-fun p15 () Real (- (* x0 x9) x0))
(define-fun p16 () Real (- (* x0 x9) x3))
(define-fun p17 () Real (- (* x3 x9) x0))
(define-fun p18 () Real (- (* x3 x9) x3))
(define-fun p19 () Real (- (+ x79 x81) x80))
(define-fun p20 () Real (- (+ x79 x83) x82))
(define-fun p21 () Real (- (+ (* x9 x84) x84) 1.0))
(define-fun p22 () Real (+ (* x9 x84) x84))
(define-fun p23 () Real (- (* 2.0 x84) 1.0))
(define-fun p24 () Real (- (+ x0 (* 2.0 x84)) 1.0 x3))
(define-fun p25 () Real (- (+ x3 (* 2.0 x84)) 1.0 x0))
(define-fun p26 () Real (- (+ x1 (* 2.0 x84)) 1.0 x4))
(define-fun p27 () Real (- (+ x4 (* 2.0 x84)) 1.0 x1))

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
(push 1) (assert (and pinned (and (>= x80 x0) (>= x80 x3) (or (= x80 x0) (= x80 x3))) (and (<= x81 x0) (<= x81 x3) (or (= x81 x0) (= x81 x3))) (and (>= x82 x1) (>= x82 x4) (or (= x82 x1) (= x82 x4))) (and (<= x83 x1) (<= x83 x4) (or (= x83 x1) (= x83 x4))) (and (>= x79 (- x80 x81)) (>= x79 (- x82 x83)) (or (= x79 (- x80 x81)) (= x79 (- x82 x83)))) (ite (= (+ 1.0 x9) 0.0) (= x84 0.0) (= (* x84 (+ 1.0 x9)) 1.0)) (=> (= (+ 1.0 x9) 0.0) (= (* x84 (+ 1.0 x9)) 0.0)) (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x3) 0.0) (<= (- 0.0 x4) 0.0))) (and (= p0 0.0) (= p1 0.0))) (<= (- 1.0 x9) 0.0) (and (and (and (or (= 1.0 1.0) (<= p2 0.0)) (or (= 0.0 1.0) (<= p3 0.0))) (and (or (= 0.0 1.0) (<= p4 0.0)) (or (= 1.0 1.0) (<= p5 0.0)))) (and (and (or (= 1.0 1.0) (<= p6 0.0)) (or (= 0.0 1.0) (<= p7 0.0))) (and (or (= 0.0 1.0) (<= p8 0.0)) (or (= 1.0 1.0) (<= p9 0.0))))) (not (= (+ 1.0 x9) 0.0)) (not (<= p10 0.0)) (times x0 (- x9 1.0)) (times x1 (- x9 1.0)) (times x3 (- x9 1.0)) (times x4 (- x9 1.0)) (vanishes (- 1.0 x0 x1) x9) (vanishes (- 1.0 x3 x4) x9) (times (+ 1.0 x9) p23) (times (+ 1.0 x9) p24) (times (+ 1.0 x9) p25) (times (+ 1.0 x9) p26) (times (+ 1.0 x9) p27))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'local_privacy/privacy_caps_the_parity_gap.3.smt2', sha256 a82fe92bcd6308fc
