; qifproof-script version 3
; ldp_caps_information_by_epsilon: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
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
(define-fun t49 () Real (+ (* x0 x2) (* x0 x3)))
(declare-const x50 Real)
(define-fun d50 () Bool true)
(define-fun t54 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x55 Real)
(define-fun d55 () Bool true)
(declare-const x60 Real)
(define-fun d60 () Bool true)
(declare-const x62 Real)
(define-fun d62 () Bool true)
(declare-const x65 Real)
(define-fun d65 () Bool true)
(declare-const x67 Real)
(define-fun d67 () Bool true)
(define-fun t72 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x73 Real)
(define-fun d73 () Bool true)
(define-fun t75 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x76 Real)
(define-fun d76 () Bool true)
(declare-const x84 Real)
(define-fun d84 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (<= 1.0 x6)) ; domain
(define-fun step3 () Bool (and (and (<= x2 (* x6 x4)) (<= x4 (* x6 x2))) (and (<= x3 (* x6 x5)) (<= x5 (* x6 x3))))) ; assume
(define-fun step4 () Bool (< 0.0 x6)) ; division
(define-fun step5 () Bool (<= (+ (- (+ (* t49 x50) (* t54 x55))) (- (+ (- (+ (+ (* (* x0 x2) x60) (* (* x0 x3) x62)) (+ (* (* x1 x4) x65) (* (* x1 x5) x67)))) (- (- (+ (* t72 x73) (* t75 x76))))))) x84)) ; conclusion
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
(define-fun p11 () Real (- 0.0 (* x0 x2)))
(define-fun p12 () Real (- 0.0 (* x0 x2) (* x0 x3)))
(define-fun p13 () Real (- 0.0 (* x0 x2) (* x1 x4)))
(define-fun p14 () Real (- (* x0 x0 x2 x2) (* x0 x0 x0 x2 x2 x2 x6) (* x0 x0 x0 x2 x2 x3 x6) (* x0 x0 x1 x2 x2 x4 x6) (* x0 x0 x1 x2 x3 x4 x6)))
(define-fun p15 () Real (- 0.0 (* x0 x3)))
(define-fun p16 () Real (- 0.0 (* x0 x3) (* x1 x5)))
(define-fun p17 () Real (- (* x0 x0 x3 x3) (* x0 x0 x0 x2 x3 x3 x6) (* x0 x0 x0 x3 x3 x3 x6) (* x0 x0 x1 x2 x3 x5 x6) (* x0 x0 x1 x3 x3 x5 x6)))
(define-fun p18 () Real (- 0.0 (* x1 x4)))
(define-fun p19 () Real (- 0.0 (* x1 x4) (* x1 x5)))
(define-fun p20 () Real (- (* x1 x1 x4 x4) (* x0 x1 x1 x2 x4 x4 x6) (* x0 x1 x1 x2 x4 x5 x6) (* x1 x1 x1 x4 x4 x4 x6) (* x1 x1 x1 x4 x4 x5 x6)))
(define-fun p21 () Real (- 0.0 (* x1 x5)))
(define-fun p22 () Real (- (* x1 x1 x5 x5) (* x0 x1 x1 x3 x4 x5 x6) (* x0 x1 x1 x3 x5 x5 x6) (* x1 x1 x1 x4 x5 x5 x6) (* x1 x1 x1 x5 x5 x5 x6)))
(define-fun p23 () Real (- (* x2 x6) x2))
(define-fun p24 () Real (- (* x4 x6) x2))
(define-fun p25 () Real (- (* x3 x6) x3))
(define-fun p26 () Real (- (* x5 x6) x3))
(define-fun p27 () Real (- (* x2 x6) x4))
(define-fun p28 () Real (- (* x4 x6) x4))
(define-fun p29 () Real (- (* x3 x6) x5))
(define-fun p30 () Real (- (* x5 x6) x5))
(define-fun p31 () Real (- 0.0 (* x0 x0 x0 x2 x2 x6)))
(define-fun p32 () Real (- 0.0 (* x0 x0 x0 x3 x3 x6)))
(define-fun p33 () Real (- 0.0 (* x0 x0 x1 x2 x4 x6)))
(define-fun p34 () Real (- 0.0 (* x0 x0 x1 x3 x5 x6)))
(define-fun p35 () Real (- 0.0 (* x0 x1 x1 x2 x4 x6)))
(define-fun p36 () Real (- 0.0 (* x0 x1 x1 x3 x5 x6)))
(define-fun p37 () Real (- 0.0 (* x1 x1 x1 x4 x4 x6)))
(define-fun p38 () Real (- 0.0 (* x1 x1 x1 x5 x5 x6)))
(define-fun p39 () Real (- 0.0 (* x0 x0 x2 x2)))
(define-fun p40 () Real (- 0.0 (* x0 x0 x3 x3)))
(define-fun p41 () Real (- 0.0 (* x1 x1 x4 x4)))
(define-fun p42 () Real (- 0.0 (* x1 x1 x5 x5)))
(declare-const x86 Real)
(declare-const x87 Real)
(define-fun p43 () Real (+ (* x0 x2) (* x0 x3)))
(declare-const x88 Real)
(define-fun p44 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x89 Real)
(declare-const x90 Real)
(declare-const x91 Real)
(declare-const x92 Real)
(declare-const x93 Real)
(define-fun p45 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x94 Real)
(define-fun p46 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun p47 () Real (- (+ (* x0 x2 x89) (* x0 x3 x90) (* x1 x4 x91) (* x1 x5 x92)) (* x0 x2 x86) (* x0 x2 x87) (* x0 x2 x93) (* x0 x3 x86) (* x0 x3 x87) (* x0 x3 x94) (* x1 x4 x86) (* x1 x4 x88) (* x1 x4 x93) (* x1 x5 x86) (* x1 x5 x88) (* x1 x5 x94)))
(define-fun p48 () Real (- (+ (* x0 x2 x89) (* x0 x3 x90) (* x1 x4 x91) (* x1 x5 x92)) (* x0 x2 x87) (* x0 x2 x93) (* x0 x3 x87) (* x0 x3 x94) (* x1 x4 x88) (* x1 x4 x93) (* x1 x5 x88) (* x1 x5 x94) x86))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (<= (- 1.0 x6) zero) (and (and (and (or (= 1.0 1.0) (<= p3 zero)) (or (= 0.0 1.0) (<= p4 zero))) (and (or (= 0.0 1.0) (<= p5 zero)) (or (= 1.0 1.0) (<= p6 zero)))) (and (and (or (= 1.0 1.0) (<= p7 zero)) (or (= 0.0 1.0) (<= p8 zero))) (and (or (= 0.0 1.0) (<= p9 zero)) (or (= 1.0 1.0) (<= p10 zero))))) (< (- 0.0 x6) zero) (not (and (and (and (<= p11 zero) (<= p11 zero) (or (<= (* x0 x2) zero) (< (- 0.0 x6) zero)) (or (<= (* x0 x2) zero) (< p12 zero)) (or (<= (* x0 x2) zero) (< p11 zero)) (or (<= (* x0 x2) zero) (< p13 zero)) (or (<= (* x0 x2) zero) (not (< (- 0.0 x6) zero)) (not (< p12 zero)) (not (< p11 zero)) (not (< p13 zero)) (<= p14 zero))) (and (<= p15 zero) (<= p15 zero) (or (<= (* x0 x3) zero) (< (- 0.0 x6) zero)) (or (<= (* x0 x3) zero) (< p12 zero)) (or (<= (* x0 x3) zero) (< p15 zero)) (or (<= (* x0 x3) zero) (< p16 zero)) (or (<= (* x0 x3) zero) (not (< (- 0.0 x6) zero)) (not (< p12 zero)) (not (< p15 zero)) (not (< p16 zero)) (<= p17 zero)))) (and (and (<= p18 zero) (<= p18 zero) (or (<= (* x1 x4) zero) (< (- 0.0 x6) zero)) (or (<= (* x1 x4) zero) (< p19 zero)) (or (<= (* x1 x4) zero) (< p18 zero)) (or (<= (* x1 x4) zero) (< p13 zero)) (or (<= (* x1 x4) zero) (not (< (- 0.0 x6) zero)) (not (< p19 zero)) (not (< p18 zero)) (not (< p13 zero)) (<= p20 zero))) (and (<= p21 zero) (<= p21 zero) (or (<= (* x1 x5) zero) (< (- 0.0 x6) zero)) (or (<= (* x1 x5) zero) (< p19 zero)) (or (<= (* x1 x5) zero) (< p21 zero)) (or (<= (* x1 x5) zero) (< p16 zero)) (or (<= (* x1 x5) zero) (not (< (- 0.0 x6) zero)) (not (< p19 zero)) (not (< p21 zero)) (not (< p16 zero)) (<= p22 zero)))))) (times x2 (- x6 1.0)) (times x3 (- x6 1.0)) (times x4 (- x6 1.0)) (times x5 (- x6 1.0)) (times x0 x2) (times x0 x3) (times x1 x4) (times x1 x5) (times x0 (- 1.0 x2)) (times x0 (- 1.0 x3)) (times x1 (- 1.0 x4)) (times x1 (- 1.0 x5)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)) (times x0 x0) (times (* x0 x0) x2) (times (* x0 x0 x2) x0) (times (* x0 x0 x2 x0) p23) (times (* x0 x0 x2) x1) (times (* x0 x0 x2 x1) p24) (times (* x0 x0) x3) (times (* x0 x0 x3) x0) (times (* x0 x0 x3 x0) p25) (times (* x0 x0 x3) x1) (times (* x0 x0 x3 x1) p26) (times x1 x1) (times (* x1 x1) x4) (times (* x1 x1 x4) x0) (times (* x1 x1 x4 x0) p27) (times (* x1 x1 x4) x1) (times (* x1 x1 x4 x1) p28) (times (* x1 x1) x5) (times (* x1 x1 x5) x0) (times (* x1 x1 x5 x0) p29) (times (* x1 x1 x5) x1) (times (* x1 x1 x5 x1) p30) (vanishes (- 1.0 x2 x3) p31) (vanishes (- 1.0 x2 x3) p32) (vanishes (- 1.0 x2 x3) p33) (vanishes (- 1.0 x2 x3) p34) (vanishes (- 1.0 x4 x5) p35) (vanishes (- 1.0 x4 x5) p36) (vanishes (- 1.0 x4 x5) p37) (vanishes (- 1.0 x4 x5) p38) (vanishes (- 1.0 x0 x1) p39) (vanishes (- 1.0 x0 x1) p40) (vanishes (- 1.0 x0 x1) p41) (vanishes (- 1.0 x0 x1) p42))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (<= (- 1.0 x6) zero) (and (and (and (or (= 1.0 1.0) (<= p3 zero)) (or (= 0.0 1.0) (<= p4 zero))) (and (or (= 0.0 1.0) (<= p5 zero)) (or (= 1.0 1.0) (<= p6 zero)))) (and (and (or (= 1.0 1.0) (<= p7 zero)) (or (= 0.0 1.0) (<= p8 zero))) (and (or (= 0.0 1.0) (<= p9 zero)) (or (= 1.0 1.0) (<= p10 zero))))) (< (- 0.0 x6) zero) (<= p47 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (<= (- 1.0 x6) zero) (and (and (and (or (= 1.0 1.0) (<= p3 zero)) (or (= 0.0 1.0) (<= p4 zero))) (and (or (= 0.0 1.0) (<= p5 zero)) (or (= 1.0 1.0) (<= p6 zero)))) (and (and (or (= 1.0 1.0) (<= p7 zero)) (or (= 0.0 1.0) (<= p8 zero))) (and (or (= 0.0 1.0) (<= p9 zero)) (or (= 1.0 1.0) (<= p10 zero))))) (< (- 0.0 x6) zero) (<= 0.0 zero) (<= p47 zero) (not (<= p48 zero)) (vanishes (- 1.0 x2 x3) (* x0 x86)) (vanishes (- 1.0 x4 x5) (* x1 x86)) (vanishes (- 1.0 x0 x1) x86))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_information_by_epsilon.smt2', sha256 06451ae5c4266560
