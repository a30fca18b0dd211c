; qifproof-script version 3
; a_law_has_the_additive_capacity_of_its_channel: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= (+ x0 x1) 0.0) (= x26 1.0) (= (* x26 (+ x0 x1)) x0)))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= (+ x2 x3) 0.0) (= x27 1.0) (= (* x27 (+ x2 x3)) x2)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (<= x28 x26) (<= x28 x27) (or (= x28 x26) (= x28 x27))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= (+ x0 x1) 0.0) (= x29 1.0) (= (* x29 (+ x0 x1)) x1)))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= (+ x2 x3) 0.0) (= x30 1.0) (= (* x30 (+ x2 x3)) x3)))
(declare-const x31 Real)
(define-fun d31 () Bool (and (<= x31 x29) (<= x31 x30) (or (= x31 x29) (= x31 x30))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x0 x1) 0.0) (= x36 0.0) (= (* x36 (+ x0 x1)) x0)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x2 x3) 0.0) (= x37 0.0) (= (* x37 (+ x2 x3)) x2)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (<= x38 x36) (<= x38 x37) (or (= x38 x36) (= x38 x37))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (+ x0 x1) 0.0) (= x39 0.0) (= (* x39 (+ x0 x1)) x1)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= (+ x2 x3) 0.0) (= x40 0.0) (= (* x40 (+ x2 x3)) x3)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (<= x41 x39) (<= x41 x40) (or (= x41 x39) (= x41 x40))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)))) ; assume
(define-fun step2 () Bool (and (not (= (+ x0 x1) 0.0)) (not (= (+ x2 x3) 0.0)))) ; division
(define-fun step3 () Bool (= (+ 1.0 (- (+ x28 x31))) (+ 1.0 (- (+ x38 x41))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x46 Real)
(declare-const x47 Real)
(define-fun p1 () Real (+ 1.0 (* x0 x47)))
(define-fun p2 () Real (ite (not (= (+ x0 x1) zero)) (* x0 x47) p1))
(declare-const x48 Real)
(define-fun p3 () Real (+ 1.0 (* x2 x48)))
(define-fun p4 () Real (ite (not (= (+ x2 x3) zero)) (* x2 x48) p3))
(declare-const x49 Real)
(define-fun p5 () Real (+ 1.0 (* x1 x47)))
(define-fun p6 () Real (ite (not (= (+ x0 x1) zero)) (* x1 x47) p5))
(define-fun p7 () Real (+ 1.0 (* x3 x48)))
(define-fun p8 () Real (ite (not (= (+ x2 x3) zero)) (* x3 x48) p7))
(declare-const x50 Real)
(declare-const x51 Real)
(define-fun p9 () Real (- (+ x50 x51) x46 x49))
(define-fun p10 () Real (- (* x0 x47) x46))
(define-fun p11 () Real (- (+ 1.0 (* x0 x47)) x46))
(define-fun p12 () Real (- (* x1 x47) x49))
(define-fun p13 () Real (- (+ 1.0 (* x1 x47)) x49))
(define-fun p14 () Real (- (* x2 x48) x46))
(define-fun p15 () Real (- (+ 1.0 (* x2 x48)) x46))
(define-fun p16 () Real (- (* x3 x48) x49))
(define-fun p17 () Real (- (+ 1.0 (* x3 x48)) x49))
(define-fun p18 () Real (- (+ (* x0 x47) (* x1 x47)) 1.0))
(define-fun p19 () Real (+ (* x0 x47) (* x1 x47)))
(define-fun p20 () Real (- (+ (* x2 x48) (* x3 x48)) 1.0))
(define-fun p21 () Real (+ (* x2 x48) (* x3 x48)))
(define-fun p22 () Real (- (* x0 x47) x50))
(define-fun p23 () Real (- (* x1 x47) x51))
(define-fun p24 () Real (- (* x2 x48) x50))
(define-fun p25 () Real (- (* x3 x48) x51))
(define-fun p26 () Real (- x50 (* x0 x47)))
(define-fun p27 () Real (- x50 (* x2 x48)))
(define-fun p28 () Real (- x51 (* x1 x47)))
(define-fun p29 () Real (- x51 (* x3 x48)))
(define-fun p30 () Real (- x46 (* x0 x47)))
(define-fun p31 () Real (- x46 (* x2 x48)))
(define-fun p32 () Real (- x49 (* x1 x47)))
(define-fun p33 () Real (- x49 (* x3 x48)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x47 0.0) (= (* x47 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x47 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x48 0.0) (= (* x48 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x48 (+ x2 x3)) zero)) (and (<= x46 p2) (<= x46 p4) (or (= x46 p2) (= x46 p4))) (and (<= x49 p6) (<= x49 p8) (or (= x49 p6) (= x49 p8))) (and (<= x50 (* x0 x47)) (<= x50 (* x2 x48)) (or (= x50 (* x0 x47)) (= x50 (* x2 x48)))) (and (<= x51 (* x1 x47)) (<= x51 (* x3 x48)) (or (= x51 (* x1 x47)) (= x51 (* x3 x48)))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (< (- 0.0 x0 x1) zero) (< (- 0.0 x2 x3) zero)) (and (not (= (+ x0 x1) zero)) (not (= (+ x2 x3) zero))) (not (= p9 zero)) (times (+ x0 x1) p10) (times (+ x0 x1) p11) (times (+ x0 x1) p12) (times (+ x0 x1) p13) (times (+ x2 x3) p14) (times (+ x2 x3) p15) (times (+ x2 x3) p16) (times (+ x2 x3) p17) (vanishes p18 (- 0.0 x0)) (vanishes p18 (- 0.0 x1)) (vanishes p19 (- 0.0 x0)) (vanishes p19 (- 0.0 x1)) (vanishes p20 (- 0.0 x2)) (vanishes p20 (- 0.0 x3)) (vanishes p21 (- 0.0 x2)) (vanishes p21 (- 0.0 x3)) (times (+ x0 x1) p22) (times (+ x0 x1) p23) (times (+ x2 x3) p24) (times (+ x2 x3) p25) (times (+ x0 x1) p26) (times (+ x2 x3) p27) (times (+ x0 x1) p28) (times (+ x2 x3) p29) (vanishes p18 x0) (vanishes p19 x0) (vanishes p20 x2) (vanishes p21 x2) (vanishes p18 x1) (vanishes p19 x1) (vanishes p20 x3) (vanishes p21 x3) (times (+ x0 x1) p30) (times (+ x2 x3) p31) (times (+ x0 x1) p32) (times (+ x2 x3) p33))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information_channels/a_law_has_the_additive_capacity_of_its_channel.smt2', sha256 24b5f19817e30e3a
