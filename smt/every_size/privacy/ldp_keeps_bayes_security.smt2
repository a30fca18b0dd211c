; qifproof-script version 2
; ldp_keeps_bayes_security: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x41 Real)
(define-fun d41 () Bool (and (<= x41 x0) (<= x41 x0) (or (= x41 x0) (= x41 x0))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (<= x42 x1) (<= x42 x1) (or (= x42 x1) (= x42 x1))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (<= x44 x0) (<= x44 x2) (or (= x44 x0) (= x44 x2))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (<= x45 x1) (<= x45 x3) (or (= x45 x1) (= x45 x3))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (<= x47 (+ x41 x42)) (<= x47 (+ x44 x45)) (or (= x47 (+ x41 x42)) (= x47 (+ x44 x45)))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (<= x48 x2) (<= x48 x0) (or (= x48 x2) (= x48 x0))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (<= x49 x3) (<= x49 x1) (or (= x49 x3) (= x49 x1))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (<= x51 x2) (<= x51 x2) (or (= x51 x2) (= x51 x2))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (<= x52 x3) (<= x52 x3) (or (= x52 x3) (= x52 x3))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 (+ x48 x49)) (<= x54 (+ x51 x52)) (or (= x54 (+ x48 x49)) (= x54 (+ x51 x52)))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (<= x55 x47) (<= x55 x54) (or (= x55 x47) (= x55 x54))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ 1.0 x4) 0.0) (= x57 0.0) (= (* x57 (+ 1.0 x4)) 2.0)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (not (= (+ 1.0 x4) 0.0))) ; division
(define-fun step4 () Bool (<= x57 x55)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- x0 (* x0 x4)))
(define-fun p3 () Real (- x0 (* x2 x4)))
(define-fun p4 () Real (- x2 (* x0 x4)))
(define-fun p5 () Real (- x2 (* x2 x4)))
(define-fun p6 () Real (- x1 (* x1 x4)))
(define-fun p7 () Real (- x1 (* x3 x4)))
(define-fun p8 () Real (- x3 (* x1 x4)))
(define-fun p9 () Real (- x3 (* x3 x4)))
(declare-const x59 Real)
(declare-const x60 Real)
(declare-const x61 Real)
(declare-const x62 Real)
(declare-const x63 Real)
(declare-const x64 Real)
(declare-const x65 Real)
(declare-const x66 Real)
(declare-const x67 Real)
(declare-const x68 Real)
(declare-const x69 Real)
(declare-const x70 Real)
(define-fun p10 () Real (- (* 2.0 x59) x60))
(define-fun p11 () Real (- (+ x62 x63) x61))
(define-fun p12 () Real (- (+ x64 x65) x61))
(define-fun p13 () Real (- (+ x67 x68) x66))
(define-fun p14 () Real (- (+ x69 x70) x66))
(define-fun p15 () Real (- (* 2.0 x59) x62 x63))
(define-fun p16 () Real (- (* 2.0 x59) x64 x65))
(define-fun p17 () Real (- (* 2.0 x59) x67 x68))
(define-fun p18 () Real (- (* 2.0 x59) x69 x70))
(define-fun p19 () Real (- (+ (* x4 x59) x59) 1.0))
(define-fun p20 () Real (+ (* x4 x59) x59))
(define-fun p21 () Real (- (* x0 x4) x0))
(define-fun p22 () Real (- (* x2 x4) x0))
(define-fun p23 () Real (- (* x1 x4) x1))
(define-fun p24 () Real (- (* x3 x4) x1))
(define-fun p25 () Real (- (* x0 x4) x2))
(define-fun p26 () Real (- (* x2 x4) x2))
(define-fun p27 () Real (- (* x1 x4) x3))
(define-fun p28 () Real (- (* x3 x4) x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= (+ 1.0 x4) 0.0) (= x59 0.0) (= (* x59 (+ 1.0 x4)) 1.0)) (=> (= (+ 1.0 x4) 0.0) (= (* x59 (+ 1.0 x4)) 0.0)) (and (<= x62 x0) (<= x62 x0) (or (= x62 x0) (= x62 x0))) (and (<= x63 x1) (<= x63 x1) (or (= x63 x1) (= x63 x1))) (and (<= x64 x2) (<= x64 x0) (or (= x64 x2) (= x64 x0))) (and (<= x65 x3) (<= x65 x1) (or (= x65 x3) (= x65 x1))) (and (<= x61 (+ x62 x63)) (<= x61 (+ x64 x65)) (or (= x61 (+ x62 x63)) (= x61 (+ x64 x65)))) (and (<= x67 x0) (<= x67 x2) (or (= x67 x0) (= x67 x2))) (and (<= x68 x1) (<= x68 x3) (or (= x68 x1) (= x68 x3))) (and (<= x69 x2) (<= x69 x2) (or (= x69 x2) (= x69 x2))) (and (<= x70 x3) (<= x70 x3) (or (= x70 x3) (= x70 x3))) (and (<= x66 (+ x67 x68)) (<= x66 (+ x69 x70)) (or (= x66 (+ x67 x68)) (= x66 (+ x69 x70)))) (and (<= x60 x61) (<= x60 x66) (or (= x60 x61) (= x60 x66))) (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x2) 0.0) (<= (- 0.0 x3) 0.0))) (and (= p0 0.0) (= p1 0.0))) (<= (- 1.0 x4) 0.0) (and (and (and (or (= 1.0 1.0) (<= p2 0.0)) (or (= 0.0 1.0) (<= p3 0.0))) (and (or (= 0.0 1.0) (<= p4 0.0)) (or (= 1.0 1.0) (<= p5 0.0)))) (and (and (or (= 1.0 1.0) (<= p6 0.0)) (or (= 0.0 1.0) (<= p7 0.0))) (and (or (= 0.0 1.0) (<= p8 0.0)) (or (= 1.0 1.0) (<= p9 0.0))))) (not (= (+ 1.0 x4) 0.0)) (not (<= p10 0.0)) (times x0 (- x4 1.0)) (times x1 (- x4 1.0)) (times x2 (- x4 1.0)) (times x3 (- x4 1.0)) (times (+ 1.0 x4) p15) (times (+ 1.0 x4) p16) (times (+ 1.0 x4) p17) (times (+ 1.0 x4) p18) (vanishes (- x62 x0) x4) (vanishes (- x64 x2) x4) (vanishes (- x64 x0) x4) (vanishes (- x63 x1) x4) (vanishes (- x65 x3) x4) (vanishes (- x65 x1) x4) (vanishes (- x67 x0) x4) (vanishes (- x67 x2) x4) (vanishes (- x69 x2) x4) (vanishes (- x68 x1) x4) (vanishes (- x68 x3) x4) (vanishes (- x70 x3) x4))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_keeps_bayes_security.smt2', sha256 0655bf949dd630b6
