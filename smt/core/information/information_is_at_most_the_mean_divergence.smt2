; qifproof-script version 3
; information_is_at_most_the_mean_divergence: every answer is unsat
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
(declare-const x6 Real) ; q[0]
(declare-const x7 Real) ; q[1]
(define-fun t36 () Bool (not (= x6 0.0)))
(define-fun t40 () Bool (not (= x7 0.0)))
(define-fun t61 () Real (+ (* x0 x2) (* x0 x3)))
(declare-const x62 Real)
(define-fun d62 () Bool true)
(define-fun t66 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x67 Real)
(define-fun d67 () Bool true)
(declare-const x72 Real)
(define-fun d72 () Bool true)
(declare-const x74 Real)
(define-fun d74 () Bool true)
(declare-const x77 Real)
(define-fun d77 () Bool true)
(declare-const x79 Real)
(define-fun d79 () Bool true)
(define-fun t84 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x85 Real)
(define-fun d85 () Bool true)
(define-fun t87 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x88 Real)
(define-fun d88 () Bool true)
(declare-const x96 Real)
(define-fun d96 () Bool true)
(declare-const x98 Real)
(define-fun d98 () Bool true)
(declare-const x101 Real)
(define-fun d101 () Bool true)
(declare-const x103 Real)
(define-fun d103 () Bool true)
(declare-const x109 Real)
(define-fun d109 () Bool true)
(declare-const x111 Real)
(define-fun d111 () Bool true)
(define-fun t121 () Bool (<= (+ (- (+ (* t61 x62) (* t66 x67))) (- (+ (- (+ (+ (* (* x0 x2) x72) (* (* x0 x3) x74)) (+ (* (* x1 x4) x77) (* (* x1 x5) x79)))) (- (- (+ (* t84 x85) (* t87 x88))))))) (+ (* x0 (+ (+ (* x2 x96) (* x3 x98)) (- (+ (* x2 x101) (* x3 x103))))) (* x1 (+ (+ (* x4 x109) (* x5 x111)) (- (+ (* x4 x101) (* x5 x103))))))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (= (+ x6 x7) 1.0))) ; domain
(define-fun step3 () Bool (and (and (or t36 (= x2 0.0)) (or t40 (= x3 0.0))) (and (or t36 (= x4 0.0)) (or t40 (= x5 0.0))))) ; assume
(define-fun step4 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5)))) ; require
(define-fun step5 () Bool (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; require
(define-fun step6 () Bool (and (and (or (= x2 0.0) (< 0.0 x6)) (or (= x3 0.0) (< 0.0 x7))) (and (or (= x4 0.0) (< 0.0 x6)) (or (= x5 0.0) (< 0.0 x7))))) ; division
(define-fun step7 () Bool t121) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- 0.0 (* x0 x2)))
(declare-const x122 Real)
(define-fun p5 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun p6 () Real (- 0.0 (* x0 x2 x6 x122)))
(define-fun p7 () Real (- 0.0 (* x0 x2) (* x0 x3)))
(define-fun p8 () Real (- 0.0 (* x0 x2) (* x1 x4)))
(define-fun p9 () Real (- (* x0 x0 x2 x2 x6) (* x0 x0 x0 x2 x2 x2 x2 x6 x122) (* x0 x0 x0 x2 x2 x2 x3 x6 x122) (* x0 x0 x1 x2 x2 x2 x4 x6 x122) (* x0 x0 x1 x2 x2 x3 x4 x6 x122)))
(define-fun p10 () Real (- 0.0 (* x0 x3)))
(declare-const x123 Real)
(define-fun p11 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun p12 () Real (- 0.0 (* x0 x3 x7 x123)))
(define-fun p13 () Real (- 0.0 (* x0 x3) (* x1 x5)))
(define-fun p14 () Real (- (* x0 x0 x3 x3 x7) (* x0 x0 x0 x2 x3 x3 x3 x7 x123) (* x0 x0 x0 x3 x3 x3 x3 x7 x123) (* x0 x0 x1 x2 x3 x3 x5 x7 x123) (* x0 x0 x1 x3 x3 x3 x5 x7 x123)))
(define-fun p15 () Real (- 0.0 (* x1 x4)))
(define-fun p16 () Real (- 0.0 (* x1 x4 x6 x122)))
(define-fun p17 () Real (- 0.0 (* x1 x4) (* x1 x5)))
(define-fun p18 () Real (- (* x1 x1 x4 x4 x6) (* x0 x1 x1 x2 x4 x4 x4 x6 x122) (* x0 x1 x1 x2 x4 x4 x5 x6 x122) (* x1 x1 x1 x4 x4 x4 x4 x6 x122) (* x1 x1 x1 x4 x4 x4 x5 x6 x122)))
(define-fun p19 () Real (- 0.0 (* x1 x5)))
(define-fun p20 () Real (- 0.0 (* x1 x5 x7 x123)))
(define-fun p21 () Real (- (* x1 x1 x5 x5 x7) (* x0 x1 x1 x3 x4 x5 x5 x7 x123) (* x0 x1 x1 x3 x5 x5 x5 x7 x123) (* x1 x1 x1 x4 x5 x5 x5 x7 x123) (* x1 x1 x1 x5 x5 x5 x5 x7 x123)))
(define-fun p22 () Real (- (+ (* x0 x2 x122) (* x1 x4 x122)) 1.0))
(define-fun p23 () Real (+ (* x0 x2 x122) (* x1 x4 x122)))
(define-fun p24 () Real (- (+ (* x0 x3 x123) (* x1 x5 x123)) 1.0))
(define-fun p25 () Real (+ (* x0 x3 x123) (* x1 x5 x123)))
(define-fun p26 () Real (- 0.0 (* x0 x0 x0 x2 x2 x2 x6 x122)))
(define-fun p27 () Real (- 0.0 (* x0 x0 x0 x3 x3 x3 x7 x123)))
(define-fun p28 () Real (- 0.0 (* x0 x0 x1 x2 x2 x4 x6 x122)))
(define-fun p29 () Real (- 0.0 (* x0 x0 x1 x3 x3 x5 x7 x123)))
(define-fun p30 () Real (- 0.0 (* x0 x1 x1 x2 x4 x4 x6 x122)))
(define-fun p31 () Real (- 0.0 (* x0 x1 x1 x3 x5 x5 x7 x123)))
(define-fun p32 () Real (- 0.0 (* x1 x1 x1 x4 x4 x4 x6 x122)))
(define-fun p33 () Real (- 0.0 (* x1 x1 x1 x5 x5 x5 x7 x123)))
(define-fun p34 () Real (* x0 x0 x2 x2 x6))
(define-fun p35 () Real (* x1 x1 x4 x4 x6))
(define-fun p36 () Real (* x0 x0 x3 x3 x7))
(define-fun p37 () Real (* x1 x1 x5 x5 x7))
(define-fun p38 () Real (- 0.0 (* x0 x2 x6)))
(define-fun p39 () Real (- 0.0 (* x0 x3 x7)))
(define-fun p40 () Real (- 0.0 (* x1 x4 x6)))
(define-fun p41 () Real (- 0.0 (* x1 x5 x7)))
(declare-const x124 Real)
(define-fun p42 () Real (+ (* x0 x2) (* x0 x3)))
(declare-const x125 Real)
(define-fun p43 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x126 Real)
(declare-const x127 Real)
(declare-const x128 Real)
(declare-const x129 Real)
(declare-const x130 Real)
(declare-const x131 Real)
(declare-const x132 Real)
(declare-const x133 Real)
(declare-const x134 Real)
(declare-const x135 Real)
(declare-const x136 Real)
(declare-const x137 Real)
(define-fun p44 () Real (- (+ (* x0 x2) (* x0 x2 x126) (* x0 x2 x136) (* x0 x3) (* x0 x3 x127) (* x0 x3 x137) (* x1 x4) (* x1 x4 x128) (* x1 x4 x136) (* x1 x5) (* x1 x5 x129) (* x1 x5 x137)) (* x0 x2 x6 x122) (* x0 x2 x124) (* x0 x2 x130) (* x0 x2 x132) (* x0 x3 x7 x123) (* x0 x3 x124) (* x0 x3 x131) (* x0 x3 x133) (* x1 x4 x6 x122) (* x1 x4 x125) (* x1 x4 x130) (* x1 x4 x134) (* x1 x5 x7 x123) (* x1 x5 x125) (* x1 x5 x131) (* x1 x5 x135)))
(define-fun p45 () Real (- (+ (* x0 x2 x6 x122) (* x0 x3 x7 x123) (* x1 x4 x6 x122) (* x1 x5 x7 x123)) (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)))
(define-fun p46 () Real (- (+ (* x0 x2 x126) (* x0 x2 x136) (* x0 x3 x127) (* x0 x3 x137) (* x1 x4 x128) (* x1 x4 x136) (* x1 x5 x129) (* x1 x5 x137)) (* x0 x2 x124) (* x0 x2 x130) (* x0 x2 x132) (* x0 x3 x124) (* x0 x3 x131) (* x0 x3 x133) (* x1 x4 x125) (* x1 x4 x130) (* x1 x4 x134) (* x1 x5 x125) (* x1 x5 x131) (* x1 x5 x135)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= p5 0.0) (= x122 0.0) (= (* x122 p5) 1.0)) (=> (= p5 zero) (= (* x122 p5) zero)) (ite (= p11 0.0) (= x123 0.0) (= (* x123 p11) 1.0)) (=> (= p11 zero) (= (* x123 p11) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (and (or (not (= x6 zero)) (= x2 zero)) (or (not (= x7 zero)) (= x3 zero))) (and (or (not (= x6 zero)) (= x4 zero)) (or (not (= x7 zero)) (= x5 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (and (and (or (= x2 zero) (< (- 0.0 x6) zero)) (or (= x3 zero) (< (- 0.0 x7) zero))) (and (or (= x4 zero) (< (- 0.0 x6) zero)) (or (= x5 zero) (< (- 0.0 x7) zero)))) (not (and (and (and (<= p4 zero) (<= p6 zero) (or (<= (* x0 x2) zero) (< p7 zero)) (or (<= (* x0 x2) zero) (< p4 zero)) (or (<= (* x0 x2) zero) (< p8 zero)) (or (<= (* x0 x2) zero) (< (- 0.0 x2) zero)) (or (<= (* x0 x2) zero) (< (- 0.0 x6) zero)) (or (<= (* x0 x2) zero) (not (< p7 zero)) (not (< p4 zero)) (not (< p8 zero)) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x6) zero)) (<= p9 zero))) (and (<= p10 zero) (<= p12 zero) (or (<= (* x0 x3) zero) (< p7 zero)) (or (<= (* x0 x3) zero) (< p10 zero)) (or (<= (* x0 x3) zero) (< p13 zero)) (or (<= (* x0 x3) zero) (< (- 0.0 x3) zero)) (or (<= (* x0 x3) zero) (< (- 0.0 x7) zero)) (or (<= (* x0 x3) zero) (not (< p7 zero)) (not (< p10 zero)) (not (< p13 zero)) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x7) zero)) (<= p14 zero)))) (and (and (<= p15 zero) (<= p16 zero) (or (<= (* x1 x4) zero) (< p17 zero)) (or (<= (* x1 x4) zero) (< p15 zero)) (or (<= (* x1 x4) zero) (< p8 zero)) (or (<= (* x1 x4) zero) (< (- 0.0 x4) zero)) (or (<= (* x1 x4) zero) (< (- 0.0 x6) zero)) (or (<= (* x1 x4) zero) (not (< p17 zero)) (not (< p15 zero)) (not (< p8 zero)) (not (< (- 0.0 x4) zero)) (not (< (- 0.0 x6) zero)) (<= p18 zero))) (and (<= p19 zero) (<= p20 zero) (or (<= (* x1 x5) zero) (< p17 zero)) (or (<= (* x1 x5) zero) (< p19 zero)) (or (<= (* x1 x5) zero) (< p13 zero)) (or (<= (* x1 x5) zero) (< (- 0.0 x5) zero)) (or (<= (* x1 x5) zero) (< (- 0.0 x7) zero)) (or (<= (* x1 x5) zero) (not (< p17 zero)) (not (< p19 zero)) (not (< p13 zero)) (not (< (- 0.0 x5) zero)) (not (< (- 0.0 x7) zero)) (<= p21 zero)))))) (times x0 x2) (times x0 x3) (times x1 x4) (times x1 x5) (squared p5 x122) (squared p11 x123) (vanishes p22 (- 0.0 x122)) (vanishes p23 (- 0.0 x122)) (vanishes p24 (- 0.0 x123)) (vanishes p25 (- 0.0 x123)) (times x0 x6) (times (* x0 x6) x2) (times (* x0 x6 x2) x122) (times x0 x7) (times (* x0 x7) x3) (times (* x0 x7 x3) x123) (times x1 x6) (times (* x1 x6) x4) (times (* x1 x6 x4) x122) (times x1 x7) (times (* x1 x7) x5) (times (* x1 x7 x5) x123) (times x0 (- 1.0 x2)) (times x0 (- 1.0 x3)) (times x1 (- 1.0 x4)) (times x1 (- 1.0 x5)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)) (times x2 (- 1.0 x0)) (times x3 (- 1.0 x0)) (times x4 (- 1.0 x1)) (times x5 (- 1.0 x1)) (vanishes (- 1.0 x2 x3) p26) (vanishes (- 1.0 x2 x3) p27) (vanishes (- 1.0 x2 x3) p28) (vanishes (- 1.0 x2 x3) p29) (vanishes (- 1.0 x4 x5) p30) (vanishes (- 1.0 x4 x5) p31) (vanishes (- 1.0 x4 x5) p32) (vanishes (- 1.0 x4 x5) p33) (vanishes p22 p34) (vanishes p22 p35) (vanishes p23 p34) (vanishes p23 p35) (vanishes p24 p36) (vanishes p24 p37) (vanishes p25 p36) (vanishes p25 p37) (vanishes (* x0 x2) p38) (vanishes (* x0 x3) p39) (vanishes (* x1 x4) p40) (vanishes (* x1 x5) p41))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= p5 0.0) (= x122 0.0) (= (* x122 p5) 1.0)) (=> (= p5 zero) (= (* x122 p5) zero)) (ite (= p11 0.0) (= x123 0.0) (= (* x123 p11) 1.0)) (=> (= p11 zero) (= (* x123 p11) zero)) true true true true true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (and (or (not (= x6 zero)) (= x2 zero)) (or (not (= x7 zero)) (= x3 zero))) (and (or (not (= x6 zero)) (= x4 zero)) (or (not (= x7 zero)) (= x5 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (and (and (or (= x2 zero) (< (- 0.0 x6) zero)) (or (= x3 zero) (< (- 0.0 x7) zero))) (and (or (= x4 zero) (< (- 0.0 x6) zero)) (or (= x5 zero) (< (- 0.0 x7) zero)))) (<= p44 zero) (not (<= p45 zero)) (vanishes p22 (- 0.0 x6)) (vanishes p23 (- 0.0 x6)) (vanishes p24 (- 0.0 x7)) (vanishes p25 (- 0.0 x7)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= p5 0.0) (= x122 0.0) (= (* x122 p5) 1.0)) (=> (= p5 zero) (= (* x122 p5) zero)) (ite (= p11 0.0) (= x123 0.0) (= (* x123 p11) 1.0)) (=> (= p11 zero) (= (* x123 p11) zero)) true true true true true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (and (or (not (= x6 zero)) (= x2 zero)) (or (not (= x7 zero)) (= x3 zero))) (and (or (not (= x6 zero)) (= x4 zero)) (or (not (= x7 zero)) (= x5 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (and (and (or (= x2 zero) (< (- 0.0 x6) zero)) (or (= x3 zero) (< (- 0.0 x7) zero))) (and (or (= x4 zero) (< (- 0.0 x6) zero)) (or (= x5 zero) (< (- 0.0 x7) zero)))) (<= p45 zero) (<= p44 zero) (not (<= p46 zero)) (vanishes p22 (- 0.0 x6)) (vanishes p23 (- 0.0 x6)) (vanishes p24 (- 0.0 x7)) (vanishes p25 (- 0.0 x7)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'information/information_is_at_most_the_mean_divergence.smt2', sha256 e1cf3f9ec6bace0a
