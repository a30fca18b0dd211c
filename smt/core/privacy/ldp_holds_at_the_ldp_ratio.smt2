; qifproof-script version 3
; ldp_holds_at_the_ldp_ratio: every answer is unsat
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
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x0) (>= x19 x2) (or (= x19 x0) (= x19 x2))))
(declare-const x21 Real)
(define-fun d21 () Bool (and (<= x21 x0) (<= x21 x2) (or (= x21 x0) (= x21 x2))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (<= x26 x1) (<= x26 x3) (or (= x26 x1) (= x26 x3))))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= x19 0.0) (= x30 1.0) (= x30 x21)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x24 0.0) (= x33 1.0) (= x33 x26)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= x30 0.0) (= x37 0.0) (= (* x37 x30) x19)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= x33 0.0) (= x38 0.0) (= (* x38 x33) x24)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x37) (>= x39 x38) (or (= x39 x37) (= x39 x38))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (or (= x19 0.0) (< 0.0 x21)) (or (= x24 0.0) (< 0.0 x26)))) ; assume
(define-fun step2 () Bool (and (not (= x30 0.0)) (not (= x33 0.0)))) ; division
(define-fun step3 () Bool (and (and (<= x0 (* x39 x2)) (<= x2 (* x39 x0))) (and (<= x1 (* x39 x3)) (<= x3 (* x39 x1))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x57 Real)
(declare-const x58 Real)
(declare-const x59 Real)
(declare-const x60 Real)
(define-fun p2 () Real (ite (not (= x57 zero)) x58 1.0))
(define-fun p3 () Real (ite (not (= x59 zero)) x60 1.0))
(declare-const x61 Real)
(declare-const x62 Real)
(declare-const x63 Real)
(define-fun p4 () Real (- x0 (* x0 x61)))
(define-fun p5 () Real (- x0 (* x2 x61)))
(define-fun p6 () Real (- x2 (* x0 x61)))
(define-fun p7 () Real (- x2 (* x2 x61)))
(define-fun p8 () Real (- x1 (* x1 x61)))
(define-fun p9 () Real (- x1 (* x3 x61)))
(define-fun p10 () Real (- x3 (* x1 x61)))
(define-fun p11 () Real (- x3 (* x3 x61)))
(define-fun p12 () Real (- 0.0 (* (/ 1.0 2.0) x58)))
(define-fun p13 () Real (- 0.0 (* (/ 1.0 2.0) x60)))
(define-fun p14 () Real (- (* x58 x62) 1.0))
(define-fun p15 () Real (- (* x60 x63) 1.0))
(define-fun p16 () Real (- x61 (* x57 x62)))
(define-fun p17 () Real (- x61 (* x59 x63)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d19 d21 d24 d26 d30 d33 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x57 x0) (>= x57 x2) (or (= x57 x0) (= x57 x2))) (and (<= x58 x0) (<= x58 x2) (or (= x58 x0) (= x58 x2))) (and (>= x59 x1) (>= x59 x3) (or (= x59 x1) (= x59 x3))) (and (<= x60 x1) (<= x60 x3) (or (= x60 x1) (= x60 x3))) (ite (= p2 0.0) (= x62 0.0) (= (* x62 p2) 1.0)) (=> (= p2 zero) (= (* x62 p2) zero)) (ite (= p3 0.0) (= x63 0.0) (= (* x63 p3) 1.0)) (=> (= p3 zero) (= (* x63 p3) zero)) (and (>= x61 (* x57 x62)) (>= x61 (* x59 x63)) (or (= x61 (* x57 x62)) (= x61 (* x59 x63)))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (or (= x57 zero) (< (- 0.0 x58) zero)) (or (= x59 zero) (< (- 0.0 x60) zero))) (and (not (= p2 zero)) (not (= p3 zero))) (not (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero)))))) (times (- 0.0 x62) x58) (times (- 0.0 x63) x60) (times x0 p16) (times x1 p17) (times x2 p16) (times x3 p17) (times x57 x62) (times (* x57 x62) (- x0 x58)) (times (* x57 x62) (- x2 x58)) (times x59 x63) (times (* x59 x63) (- x1 x60)) (times (* x59 x63) (- x3 x60)) (times x62 (- x57 x0)) (times (* x62 (- x57 x0)) x58) (times x62 (- x57 x2)) (times (* x62 (- x57 x2)) x58) (times x63 (- x59 x1)) (times (* x63 (- x59 x1)) x60) (times x63 (- x59 x3)) (times (* x63 (- x59 x3)) x60) (vanishes x57 (* x58 x62)) (vanishes x59 (* x60 x63)) (vanishes p14 x0) (vanishes p14 x2) (vanishes (* x58 x62) x0) (vanishes (* x58 x62) x2) (vanishes (- x62 1.0) x0) (vanishes (- x62 1.0) x2) (vanishes x62 x0) (vanishes x62 x2) (vanishes p15 x1) (vanishes p15 x3) (vanishes (* x60 x63) x1) (vanishes (* x60 x63) x3) (vanishes (- x63 1.0) x1) (vanishes (- x63 1.0) x3) (vanishes x63 x1) (vanishes x63 x3) (vanishes x57 (- 0.0 x62)) (vanishes x59 (- 0.0 x63)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_holds_at_the_ldp_ratio.smt2', sha256 699e491440868433
