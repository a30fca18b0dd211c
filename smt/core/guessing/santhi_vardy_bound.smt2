; qifproof-script version 3
; santhi_vardy_bound: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x0) (>= x18 x2) (or (= x18 x0) (= x18 x2))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x1) (>= x19 x3) (or (= x19 x1) (= x19 x3))))
(declare-const x22 Real)
(define-fun d22 () Bool true)
(declare-const x24 Real)
(define-fun d24 () Bool true)
(declare-const x27 Real)
(define-fun d27 () Bool true)
(declare-const x29 Real)
(define-fun d29 () Bool true)
(declare-const x36 Real)
(define-fun d36 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool true)
(declare-const x45 Real)
(define-fun d45 () Bool true)
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ x18 x19))) ; division
(define-fun step2 () Bool (<= (- x45) (+ (- (+ (+ (* x0 x22) (* x1 x24)) (+ (* x2 x27) (* x3 x29)))) (- (- (+ (* (+ x0 x2) x36) (* (+ x1 x3) x39))))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x48 Real)
(declare-const x49 Real)
(declare-const x50 Real)
(declare-const x51 Real)
(define-fun p1 () Real (- 0.0 (* x0 x0 x50 x51)))
(define-fun p2 () Real (- (* x0 x0) (* x0 x0 x0 x48 x50 x51) (* x0 x0 x0 x49 x50 x51) (* x0 x0 x2 x48 x50 x51) (* x0 x0 x2 x49 x50 x51)))
(define-fun p3 () Real (- 0.0 (* x2 x2 x50 x51)))
(define-fun p4 () Real (- (* x2 x2) (* x0 x2 x2 x48 x50 x51) (* x0 x2 x2 x49 x50 x51) (* x2 x2 x2 x48 x50 x51) (* x2 x2 x2 x49 x50 x51)))
(declare-const x52 Real)
(define-fun p5 () Real (- 0.0 (* x1 x1 x50 x52)))
(define-fun p6 () Real (- (* x1 x1) (* x1 x1 x1 x48 x50 x52) (* x1 x1 x1 x49 x50 x52) (* x1 x1 x3 x48 x50 x52) (* x1 x1 x3 x49 x50 x52)))
(define-fun p7 () Real (- 0.0 (* x3 x3 x50 x52)))
(define-fun p8 () Real (- (* x3 x3) (* x1 x3 x3 x48 x50 x52) (* x1 x3 x3 x49 x50 x52) (* x3 x3 x3 x48 x50 x52) (* x3 x3 x3 x49 x50 x52)))
(define-fun p9 () Real (- (+ (* x48 x50) (* x49 x50)) 1.0))
(define-fun p10 () Real (+ (* x48 x50) (* x49 x50)))
(define-fun p11 () Real (- (+ (* x0 x51) (* x2 x51)) 1.0))
(define-fun p12 () Real (+ (* x0 x51) (* x2 x51)))
(define-fun p13 () Real (- (+ (* x1 x52) (* x3 x52)) 1.0))
(define-fun p14 () Real (+ (* x1 x52) (* x3 x52)))
(define-fun p15 () Real (* x0 x0 x0 x51))
(define-fun p16 () Real (* x0 x2 x2 x51))
(define-fun p17 () Real (* x1 x1 x1 x52))
(define-fun p18 () Real (* x1 x3 x3 x52))
(define-fun p19 () Real (* x0 x0 x2 x51))
(define-fun p20 () Real (* x2 x2 x2 x51))
(define-fun p21 () Real (* x1 x1 x3 x52))
(define-fun p22 () Real (* x3 x3 x3 x52))
(define-fun p23 () Real (- 0.0 (* x0 x0)))
(define-fun p24 () Real (- 0.0 (* x2 x2)))
(define-fun p25 () Real (- 0.0 (* x1 x1)))
(define-fun p26 () Real (- 0.0 (* x3 x3)))
(declare-const x53 Real)
(declare-const x54 Real)
(declare-const x55 Real)
(declare-const x56 Real)
(declare-const x57 Real)
(declare-const x58 Real)
(declare-const x59 Real)
(define-fun p27 () Real (- (+ x0 (* x0 x54) x1 (* x1 x56) x2 (* x2 x55) x3 (* x3 x57)) (* x0 x0 x50 x51) (* x0 x53) (* x0 x58) (* x1 x1 x50 x52) (* x1 x53) (* x1 x59) (* x2 x2 x50 x51) (* x2 x53) (* x2 x58) (* x3 x3 x50 x52) (* x3 x53) (* x3 x59)))
(define-fun p28 () Real (- (+ (* x0 x0 x50 x51) (* x1 x1 x50 x52) (* x2 x2 x50 x51) (* x3 x3 x50 x52)) x0 x1 x2 x3))
(define-fun p29 () Real (- 0.0 (* x0 x0 x51)))
(define-fun p30 () Real (- 0.0 (* x1 x1 x52)))
(define-fun p31 () Real (- 0.0 (* x2 x2 x51)))
(define-fun p32 () Real (- 0.0 (* x3 x3 x52)))
(define-fun p33 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p34 () Real (- (+ (* x0 x54) (* x1 x56) (* x2 x55) (* x3 x57)) (* x0 x58) (* x1 x59) (* x2 x58) (* x3 x59) x53))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and d18 d19 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x48 x0) (>= x48 x2) (or (= x48 x0) (= x48 x2))) (and (>= x49 x1) (>= x49 x3) (or (= x49 x1) (= x49 x3))) (ite (= (+ x48 x49) 0.0) (= x50 0.0) (= (* x50 (+ x48 x49)) 1.0)) (=> (= (+ x48 x49) zero) (= (* x50 (+ x48 x49)) zero)) (ite (= (+ x0 x2) 0.0) (= x51 0.0) (= (* x51 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x51 (+ x0 x2)) zero)) (ite (= (+ x1 x3) 0.0) (= x52 0.0) (= (* x52 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x52 (+ x1 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (< (- 0.0 x48 x49) zero) (not (and (and (and (<= (- 0.0 x0) zero) (<= p1 zero) (or (<= x0 zero) (< (- 0.0 x48 x49) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x48 x49) zero)) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x0 x2) zero)) (<= p2 zero))) (and (<= (- 0.0 x2) zero) (<= p3 zero) (or (<= x2 zero) (< (- 0.0 x48 x49) zero)) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (< (- 0.0 x0 x2) zero)) (or (<= x2 zero) (not (< (- 0.0 x48 x49) zero)) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x0 x2) zero)) (<= p4 zero)))) (and (and (<= (- 0.0 x1) zero) (<= p5 zero) (or (<= x1 zero) (< (- 0.0 x48 x49) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x48 x49) zero)) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x1 x3) zero)) (<= p6 zero))) (and (<= (- 0.0 x3) zero) (<= p7 zero) (or (<= x3 zero) (< (- 0.0 x48 x49) zero)) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1 x3) zero)) (or (<= x3 zero) (not (< (- 0.0 x48 x49) zero)) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x1 x3) zero)) (<= p8 zero)))))) (times (- 0.0 x50) (+ x48 x49)) (squared (+ x0 x2) x51) (squared (+ x1 x3) x52) (vanishes p11 (- 0.0 x51)) (vanishes p12 (- 0.0 x51)) (vanishes p13 (- 0.0 x52)) (vanishes p14 (- 0.0 x52)) (times x0 x0) (times (* x0 x0) x50) (times (* x0 x0 x50) x51) (times x1 x1) (times (* x1 x1) x50) (times (* x1 x1 x50) x52) (times x2 x2) (times (* x2 x2) x50) (times (* x2 x2 x50) x51) (times x3 x3) (times (* x3 x3) x50) (times (* x3 x3 x50) x52) (vanishes p9 p15) (vanishes p9 p16) (vanishes p9 p17) (vanishes p9 p18) (vanishes p9 p19) (vanishes p9 p20) (vanishes p9 p21) (vanishes p9 p22) (vanishes p10 p15) (vanishes p10 p16) (vanishes p10 p17) (vanishes p10 p18) (vanishes p10 p19) (vanishes p10 p20) (vanishes p10 p21) (vanishes p10 p22) (vanishes p11 p23) (vanishes p11 p24) (vanishes p12 p23) (vanishes p12 p24) (vanishes p13 p25) (vanishes p13 p26) (vanishes p14 p25) (vanishes p14 p26) (vanishes p11 (* x0 x0)) (vanishes p11 (* x2 x2)) (vanishes p12 (* x0 x0)) (vanishes p12 (* x2 x2)) (vanishes p13 (* x1 x1)) (vanishes p13 (* x3 x3)) (vanishes p14 (* x1 x1)) (vanishes p14 (* x3 x3)) (vanishes x0 (- 0.0 x0)) (vanishes x1 (- 0.0 x1)) (vanishes x2 (- 0.0 x2)) (vanishes x3 (- 0.0 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x48 x0) (>= x48 x2) (or (= x48 x0) (= x48 x2))) (and (>= x49 x1) (>= x49 x3) (or (= x49 x1) (= x49 x3))) (ite (= (+ x48 x49) 0.0) (= x50 0.0) (= (* x50 (+ x48 x49)) 1.0)) (=> (= (+ x48 x49) zero) (= (* x50 (+ x48 x49)) zero)) (ite (= (+ x0 x2) 0.0) (= x51 0.0) (= (* x51 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x51 (+ x0 x2)) zero)) (ite (= (+ x1 x3) 0.0) (= x52 0.0) (= (* x52 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x52 (+ x1 x3)) zero)) true true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (< (- 0.0 x48 x49) zero) (<= p27 zero) (not (<= p28 zero)) (squared (+ x0 x2) x51) (squared (+ x1 x3) x52) (vanishes p11 (- 0.0 x51)) (vanishes p12 (- 0.0 x51)) (vanishes p13 (- 0.0 x52)) (vanishes p14 (- 0.0 x52)) (times (+ x48 x49) p28) (vanishes p9 p29) (vanishes p9 p30) (vanishes p9 p31) (vanishes p9 p32) (vanishes p10 p29) (vanishes p10 p30) (vanishes p10 p31) (vanishes p10 p32) (vanishes p33 (- 0.0 x48)) (vanishes p33 (- 0.0 x49)) (times x0 x51) (times (* x0 x51) (- x48 x0)) (times x1 x52) (times (* x1 x52) (- x49 x1)) (times x2 x51) (times (* x2 x51) (- x48 x2)) (times x3 x52) (times (* x3 x52) (- x49 x3)) (vanishes p11 (- 0.0 x48)) (vanishes p12 (- 0.0 x48)) (vanishes p13 (- 0.0 x49)) (vanishes p14 (- 0.0 x49)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x48 x0) (>= x48 x2) (or (= x48 x0) (= x48 x2))) (and (>= x49 x1) (>= x49 x3) (or (= x49 x1) (= x49 x3))) (ite (= (+ x48 x49) 0.0) (= x50 0.0) (= (* x50 (+ x48 x49)) 1.0)) (=> (= (+ x48 x49) zero) (= (* x50 (+ x48 x49)) zero)) (ite (= (+ x0 x2) 0.0) (= x51 0.0) (= (* x51 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x51 (+ x0 x2)) zero)) (ite (= (+ x1 x3) 0.0) (= x52 0.0) (= (* x52 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x52 (+ x1 x3)) zero)) true true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (< (- 0.0 x48 x49) zero) (<= p28 zero) (<= p27 zero) (not (<= p34 zero)) (vanishes p33 x53))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'information/santhi_vardy_bound.smt2', sha256 a24e22d3b55b06f4
