; qifproof-script version 3
; ldp_caps_divergence_by_epsilon: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; channel[0,0]
(declare-const x5 Real) ; channel[0,1]
(declare-const x6 Real) ; channel[1,0]
(declare-const x7 Real) ; channel[1,1]
(declare-const x8 Real) ; k
(define-fun t56 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t60 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t65 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t69 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x74 Real)
(define-fun d74 () Bool true)
(declare-const x76 Real)
(define-fun d76 () Bool true)
(declare-const x79 Real)
(define-fun d79 () Bool true)
(declare-const x81 Real)
(define-fun d81 () Bool true)
(declare-const x87 Real)
(define-fun d87 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (<= 1.0 x8)) ; domain
(define-fun step4 () Bool (and (and (<= x4 (* x8 x6)) (<= x6 (* x8 x4))) (and (<= x5 (* x8 x7)) (<= x7 (* x8 x5))))) ; assume
(define-fun step5 () Bool (and (or (= t56 0.0) (< 0.0 t60)) (or (= t65 0.0) (< 0.0 t69)))) ; division
(define-fun step6 () Bool (< 0.0 x8)) ; division
(define-fun step7 () Bool (<= (+ (+ (* t56 x74) (* t65 x76)) (- (+ (* t56 x79) (* t65 x81)))) x87)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- x4 (* x4 x8)))
(define-fun p5 () Real (- x4 (* x6 x8)))
(define-fun p6 () Real (- x6 (* x4 x8)))
(define-fun p7 () Real (- x6 (* x6 x8)))
(define-fun p8 () Real (- x5 (* x5 x8)))
(define-fun p9 () Real (- x5 (* x7 x8)))
(define-fun p10 () Real (- x7 (* x5 x8)))
(define-fun p11 () Real (- x7 (* x7 x8)))
(define-fun p12 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun p13 () Real (- 0.0 (* x2 x4) (* x3 x6)))
(define-fun p14 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun p15 () Real (- 0.0 (* x2 x5) (* x3 x7)))
(define-fun p16 () Real (- 0.0 (* x0 x4)))
(define-fun p17 () Real (- 0.0 (* x0 x4) (* x1 x6)))
(define-fun p18 () Real (- (+ (* x0 x0 x4 x4) (* x0 x1 x4 x6)) (* x0 x2 x4 x4 x8) (* x0 x3 x4 x6 x8)))
(define-fun p19 () Real (- 0.0 (* x1 x6)))
(define-fun p20 () Real (- (+ (* x0 x1 x4 x6) (* x1 x1 x6 x6)) (* x1 x2 x4 x6 x8) (* x1 x3 x6 x6 x8)))
(define-fun p21 () Real (- 0.0 (* x0 x5)))
(define-fun p22 () Real (- 0.0 (* x0 x5) (* x1 x7)))
(define-fun p23 () Real (- (+ (* x0 x0 x5 x5) (* x0 x1 x5 x7)) (* x0 x2 x5 x5 x8) (* x0 x3 x5 x7 x8)))
(define-fun p24 () Real (- 0.0 (* x1 x7)))
(define-fun p25 () Real (- (+ (* x0 x1 x5 x7) (* x1 x1 x7 x7)) (* x1 x2 x5 x7 x8) (* x1 x3 x7 x7 x8)))
(define-fun p26 () Real (- (* x4 x8) x4))
(define-fun p27 () Real (- (* x5 x8) x5))
(define-fun p28 () Real (- (* x6 x8) x4))
(define-fun p29 () Real (- (* x7 x8) x5))
(define-fun p30 () Real (- (* x4 x8) x6))
(define-fun p31 () Real (- (* x5 x8) x7))
(define-fun p32 () Real (- (* x6 x8) x6))
(define-fun p33 () Real (- (* x7 x8) x7))
(define-fun p34 () Real (- 0.0 (* x0 x8)))
(define-fun p35 () Real (- 0.0 (* x1 x8)))
(define-fun p36 () Real (- (+ (* x2 x4 x8) (* x3 x6 x8)) (* x0 x4) (* x1 x6)))
(define-fun p37 () Real (- (+ (* x2 x5 x8) (* x3 x7 x8)) (* x0 x5) (* x1 x7)))
(declare-const x89 Real)
(declare-const x90 Real)
(declare-const x91 Real)
(declare-const x92 Real)
(define-fun p38 () Real (+ (* x2 x4) (* x3 x6)))
(declare-const x93 Real)
(define-fun p39 () Real (+ (* x2 x5) (* x3 x7)))
(define-fun p40 () Real (- (+ (* x0 x4 x90) (* x0 x5 x91) (* x1 x6 x90) (* x1 x7 x91)) (* x0 x4 x89) (* x0 x4 x92) (* x0 x5 x89) (* x0 x5 x93) (* x1 x6 x89) (* x1 x6 x92) (* x1 x7 x89) (* x1 x7 x93)))
(define-fun p41 () Real (- (+ (* x0 x4 x90) (* x0 x5 x91) (* x1 x6 x90) (* x1 x7 x91)) (* x0 x4 x92) (* x0 x5 x93) (* x1 x6 x92) (* x1 x7 x93) x89))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (and (or (= p12 zero) (< p13 zero)) (or (= p14 zero) (< p15 zero))) (< (- 0.0 x8) zero) (not (and (and (and (<= p16 zero) (<= p16 zero) (or (<= (* x0 x4) zero) (< (- 0.0 x8) zero)) (or (<= (* x0 x4) zero) (< p17 zero)) (or (<= (* x0 x4) zero) (< p13 zero)) (or (<= (* x0 x4) zero) (not (< (- 0.0 x8) zero)) (not (< p17 zero)) (not (< p13 zero)) (<= p18 zero))) (and (<= p19 zero) (<= p19 zero) (or (<= (* x1 x6) zero) (< (- 0.0 x8) zero)) (or (<= (* x1 x6) zero) (< p17 zero)) (or (<= (* x1 x6) zero) (< p13 zero)) (or (<= (* x1 x6) zero) (not (< (- 0.0 x8) zero)) (not (< p17 zero)) (not (< p13 zero)) (<= p20 zero)))) (and (and (<= p21 zero) (<= p21 zero) (or (<= (* x0 x5) zero) (< (- 0.0 x8) zero)) (or (<= (* x0 x5) zero) (< p22 zero)) (or (<= (* x0 x5) zero) (< p15 zero)) (or (<= (* x0 x5) zero) (not (< (- 0.0 x8) zero)) (not (< p22 zero)) (not (< p15 zero)) (<= p23 zero))) (and (<= p24 zero) (<= p24 zero) (or (<= (* x1 x7) zero) (< (- 0.0 x8) zero)) (or (<= (* x1 x7) zero) (< p22 zero)) (or (<= (* x1 x7) zero) (< p15 zero)) (or (<= (* x1 x7) zero) (not (< (- 0.0 x8) zero)) (not (< p22 zero)) (not (< p15 zero)) (<= p25 zero)))))) (times x4 (- x8 1.0)) (times x5 (- x8 1.0)) (times x6 (- x8 1.0)) (times x7 (- x8 1.0)) (times x0 x4) (times x0 x5) (times x1 x6) (times x1 x7) (times x2 x4) (times x2 x5) (times x3 x6) (times x3 x7) (times x0 x2) (times (* x0 x2) p26) (times (* x0 x2) p27) (times x0 x3) (times (* x0 x3) p28) (times (* x0 x3) p29) (times x1 x2) (times (* x1 x2) p30) (times (* x1 x2) p31) (times x1 x3) (times (* x1 x3) p32) (times (* x1 x3) p33) (vanishes (* x2 x4) p34) (vanishes (* x2 x4) p35) (vanishes (* x2 x5) p34) (vanishes (* x2 x5) p35) (vanishes (* x3 x6) p34) (vanishes (* x3 x6) p35) (vanishes (* x3 x7) p34) (vanishes (* x3 x7) p35) (vanishes (- 1.0 x2 x3) p16) (vanishes (- 1.0 x2 x3) p21) (vanishes (- 1.0 x2 x3) p19) (vanishes (- 1.0 x2 x3) p24) (times x2 x0) (times (* x2 x0) p26) (times (* x2 x0) p27) (times x2 x1) (times (* x2 x1) p30) (times (* x2 x1) p31) (times x3 x0) (times (* x3 x0) p28) (times (* x3 x0) p29) (times x3 x1) (times (* x3 x1) p32) (times (* x3 x1) p33) (vanishes (- 1.0 x0 x1) (* x2 x4 x8)) (vanishes (- 1.0 x0 x1) (* x2 x5 x8)) (vanishes (- 1.0 x0 x1) (* x3 x6 x8)) (vanishes (- 1.0 x0 x1) (* x3 x7 x8)) (times x4 x0) (times (* x4 x0) p36) (times x5 x0) (times (* x5 x0) p37) (times x6 x1) (times (* x6 x1) p36) (times x7 x1) (times (* x7 x1) p37))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (and (or (= p12 zero) (< p13 zero)) (or (= p14 zero) (< p15 zero))) (< (- 0.0 x8) zero) (<= p40 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 1.0 x8) zero) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (and (or (= p12 zero) (< p13 zero)) (or (= p14 zero) (< p15 zero))) (< (- 0.0 x8) zero) (<= 0.0 zero) (<= p40 zero) (not (<= p41 zero)) (vanishes (- 1.0 x4 x5) (* x0 x89)) (vanishes (- 1.0 x6 x7) (* x1 x89)) (vanishes (- 1.0 x0 x1) x89))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_divergence_by_epsilon.smt2', sha256 77be302dbcaf570e
