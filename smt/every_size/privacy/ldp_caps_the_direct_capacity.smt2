; qifproof-script version 3
; ldp_caps_the_direct_capacity: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; k
(define-fun t48 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t48 0.0) (= x49 0.0) (= (* x49 t48) (* x0 x2))))
(define-fun t52 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= t52 0.0) (= x53 0.0) (= (* x53 t52) (* x0 x3))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x49) (>= x54 x53) (or (= x54 x49) (= x54 x53))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= t48 0.0) (= x55 0.0) (= (* x55 t48) (* x1 x4))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= t52 0.0) (= x56 0.0) (= (* x56 t52) (* x1 x5))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x55) (>= x57 x56) (or (= x57 x55) (= x57 x56))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (<= 1.0 x6)) ; domain
(define-fun step3 () Bool (and (and (<= x2 (* x6 x4)) (<= x4 (* x6 x2))) (and (<= x3 (* x6 x5)) (<= x5 (* x6 x3))))) ; assume
(define-fun step4 () Bool (<= (+ x54 x57) x6)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- x2 (* x2 x6)))
(define-fun p4 () Real (- x2 (* x4 x6)))
(define-fun p5 () Real (- x4 (* x2 x6)))
(define-fun p6 () Real (- x4 (* x4 x6)))
(define-fun p7 () Real (- x3 (* x3 x6)))
(define-fun p8 () Real (- x3 (* x5 x6)))
(define-fun p9 () Real (- x5 (* x3 x6)))
(define-fun p10 () Real (- x5 (* x5 x6)))
(declare-const x60 Real)
(declare-const x61 Real)
(define-fun p11 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x62 Real)
(define-fun p12 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x63 Real)
(define-fun p13 () Real (- (+ x60 x63) x6))
(define-fun p14 () Real (- (+ (* x0 x2 x61) (* x1 x4 x61)) 1.0))
(define-fun p15 () Real (+ (* x0 x2 x61) (* x1 x4 x61)))
(define-fun p16 () Real (- (+ (* x0 x3 x62) (* x1 x5 x62)) 1.0))
(define-fun p17 () Real (+ (* x0 x3 x62) (* x1 x5 x62)))
(define-fun p18 () Real (- x60 (* x0 x2 x61)))
(define-fun p19 () Real (- x60 (* x0 x3 x62)))
(define-fun p20 () Real (- x63 (* x1 x4 x61)))
(define-fun p21 () Real (- x63 (* x1 x5 x62)))
(define-fun p22 () Real (- (* x2 x6) x2))
(define-fun p23 () Real (- (* x4 x6) x2))
(define-fun p24 () Real (- (* x3 x6) x3))
(define-fun p25 () Real (- (* x5 x6) x3))
(define-fun p26 () Real (- (* x2 x6) x4))
(define-fun p27 () Real (- (* x4 x6) x4))
(define-fun p28 () Real (- (* x3 x6) x5))
(define-fun p29 () Real (- (* x5 x6) x5))
(define-fun p30 () Real (- 0.0 (* x0 x6)))
(define-fun p31 () Real (- 0.0 (* x1 x6)))
(define-fun p32 () Real (- 0.0 (* x0 x2 x61)))
(define-fun p33 () Real (- 0.0 (* x0 x3 x62)))
(define-fun p34 () Real (- 0.0 (* x1 x4 x61)))
(define-fun p35 () Real (- 0.0 (* x1 x5 x62)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= p11 0.0) (= x61 0.0) (= (* x61 p11) 1.0)) (=> (= p11 zero) (= (* x61 p11) zero)) (ite (= p12 0.0) (= x62 0.0) (= (* x62 p12) 1.0)) (=> (= p12 zero) (= (* x62 p12) zero)) (and (>= x60 (* x0 x2 x61)) (>= x60 (* x0 x3 x62)) (or (= x60 (* x0 x2 x61)) (= x60 (* x0 x3 x62)))) (and (>= x63 (* x1 x4 x61)) (>= x63 (* x1 x5 x62)) (or (= x63 (* x1 x4 x61)) (= x63 (* x1 x5 x62)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (<= (- 1.0 x6) zero) (and (and (and (or (= 1.0 1.0) (<= p3 zero)) (or (= 0.0 1.0) (<= p4 zero))) (and (or (= 0.0 1.0) (<= p5 zero)) (or (= 1.0 1.0) (<= p6 zero)))) (and (and (or (= 1.0 1.0) (<= p7 zero)) (or (= 0.0 1.0) (<= p8 zero))) (and (or (= 0.0 1.0) (<= p9 zero)) (or (= 1.0 1.0) (<= p10 zero))))) (not (<= p13 zero)) (times x2 (- x6 1.0)) (times x3 (- x6 1.0)) (times x4 (- x6 1.0)) (times x5 (- x6 1.0)) (times x0 x2) (times x0 x3) (times x1 x4) (times x1 x5) (squared p11 x61) (squared p12 x62) (vanishes p14 (- 0.0 x61)) (vanishes p15 (- 0.0 x61)) (vanishes p16 (- 0.0 x62)) (vanishes p17 (- 0.0 x62)) (times x0 x61) (times (* x0 x61) x0) (times (* x0 x61 x0) p22) (times (* x0 x61) x1) (times (* x0 x61 x1) p23) (times x0 x62) (times (* x0 x62) x0) (times (* x0 x62 x0) p24) (times (* x0 x62) x1) (times (* x0 x62 x1) p25) (times x1 x61) (times (* x1 x61) x0) (times (* x1 x61 x0) p26) (times (* x1 x61) x1) (times (* x1 x61 x1) p27) (times x1 x62) (times (* x1 x62) x0) (times (* x1 x62 x0) p28) (times (* x1 x62) x1) (times (* x1 x62 x1) p29) (times x0 (- x6 1.0)) (times x1 (- x6 1.0)) (vanishes p14 p30) (vanishes p15 p30) (vanishes p16 p30) (vanishes p17 p30) (vanishes p14 p31) (vanishes p15 p31) (vanishes p16 p31) (vanishes p17 p31) (vanishes (- 1.0 x0 x1) p32) (vanishes (- 1.0 x0 x1) p33) (vanishes (- 1.0 x0 x1) p34) (vanishes (- 1.0 x0 x1) p35) (vanishes (- 1.0 x0 x1) x6))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_the_direct_capacity.smt2', sha256 4ddddb890ca58ab8
