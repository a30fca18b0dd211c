; qifproof-script version 3
; divergence_is_jointly_convex: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p1[0]
(declare-const x1 Real) ; p1[1]
(declare-const x2 Real) ; q1[0]
(declare-const x3 Real) ; q1[1]
(declare-const x4 Real) ; p2[0]
(declare-const x5 Real) ; p2[1]
(declare-const x6 Real) ; q2[0]
(declare-const x7 Real) ; q2[1]
(declare-const x8 Real) ; t
(define-fun t68 () Real (+ 1.0 (- x8)))
(define-fun t71 () Real (+ (* x8 x0) (* t68 x4)))
(define-fun t75 () Real (+ (* x8 x2) (* t68 x6)))
(define-fun t80 () Real (+ (* x8 x1) (* t68 x5)))
(define-fun t84 () Real (+ (* x8 x3) (* t68 x7)))
(declare-const x88 Real)
(define-fun d88 () Bool true)
(declare-const x90 Real)
(define-fun d90 () Bool true)
(declare-const x93 Real)
(define-fun d93 () Bool true)
(declare-const x95 Real)
(define-fun d95 () Bool true)
(declare-const x100 Real)
(define-fun d100 () Bool true)
(declare-const x102 Real)
(define-fun d102 () Bool true)
(declare-const x105 Real)
(define-fun d105 () Bool true)
(declare-const x107 Real)
(define-fun d107 () Bool true)
(declare-const x113 Real)
(define-fun d113 () Bool true)
(declare-const x115 Real)
(define-fun d115 () Bool true)
(declare-const x118 Real)
(define-fun d118 () Bool true)
(declare-const x120 Real)
(define-fun d120 () Bool true)
(define-fun t127 () Bool (<= (+ (+ (* t71 x88) (* t80 x90)) (- (+ (* t71 x93) (* t80 x95)))) (+ (* x8 (+ (+ (* x0 x100) (* x1 x102)) (- (+ (* x0 x105) (* x1 x107))))) (* t68 (+ (+ (* x4 x113) (* x5 x115)) (- (+ (* x4 x118) (* x5 x120))))))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (= (+ x6 x7) 1.0))) ; domain
(define-fun step4 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step5 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step6 () Bool (and (or (not (= x6 0.0)) (= x4 0.0)) (or (not (= x7 0.0)) (= x5 0.0)))) ; assume
(define-fun step7 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step8 () Bool (and (or (= x4 0.0) (< 0.0 x6)) (or (= x5 0.0) (< 0.0 x7)))) ; division
(define-fun step9 () Bool (and (or (= t71 0.0) (< 0.0 t75)) (or (= t80 0.0) (< 0.0 t84)))) ; division
(define-fun step10 () Bool t127) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- (+ (* x0 x8) x4) (* x4 x8)))
(define-fun p5 () Real (- (* x6 x8) (* x2 x8) x6))
(define-fun p6 () Real (- (+ (* x1 x8) x5) (* x5 x8)))
(define-fun p7 () Real (- (* x7 x8) (* x3 x8) x7))
(define-fun p8 () Real (- (+ (* x2 x8) x6) (* x6 x8)))
(define-fun p9 () Real (- (+ (* x3 x8) x7) (* x7 x8)))
(define-fun p10 () Real (- (* x4 x8) (* x0 x8) x4))
(define-fun p11 () Real (- (* x5 x8) (* x1 x8) x5))
(declare-const x128 Real)
(declare-const x129 Real)
(declare-const x130 Real)
(declare-const x131 Real)
(declare-const x132 Real)
(declare-const x133 Real)
(define-fun p12 () Real (- (+ (* x0 x8 x129) (* x0 x8 x132) (* x4 x8 x130) (* x4 x8 x133) (* x4 x131) (* x4 x132)) (* x0 x8 x128) (* x0 x8 x133) (* x4 x8 x131) (* x4 x8 x132) (* x4 x130) (* x4 x133)))
(declare-const x134 Real)
(declare-const x135 Real)
(declare-const x136 Real)
(declare-const x137 Real)
(declare-const x138 Real)
(declare-const x139 Real)
(define-fun p13 () Real (- (+ (* x1 x8 x135) (* x1 x8 x138) (* x5 x8 x136) (* x5 x8 x139) (* x5 x137) (* x5 x138)) (* x1 x8 x134) (* x1 x8 x139) (* x5 x8 x137) (* x5 x8 x138) (* x5 x136) (* x5 x139)))
(define-fun p14 () Real (- (+ (* x0 x8 x129) (* x0 x8 x132) (* x1 x8 x135) (* x1 x8 x138) (* x4 x8 x130) (* x4 x8 x133) (* x4 x131) (* x4 x132) (* x5 x8 x136) (* x5 x8 x139) (* x5 x137) (* x5 x138)) (* x0 x8 x128) (* x0 x8 x133) (* x1 x8 x134) (* x1 x8 x139) (* x4 x8 x131) (* x4 x8 x132) (* x4 x130) (* x4 x133) (* x5 x8 x137) (* x5 x8 x138) (* x5 x136) (* x5 x139)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x6 zero)) (= x4 zero)) (or (not (= x7 zero)) (= x5 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (or (= x4 zero) (< (- 0.0 x6) zero)) (or (= x5 zero) (< (- 0.0 x7) zero))) (and (or (= p4 zero) (< p5 zero)) (or (= p6 zero) (< p7 zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x6 zero)) (= x4 zero)) (or (not (= x7 zero)) (= x5 zero))))) (and (or (not (= p8 zero)) (= p4 zero)) (or (not (= p9 zero)) (= p6 zero)))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (or (not (= p8 zero)) (= p4 zero)) (or (not (= p9 zero)) (= p6 zero))))) (and (or (= p4 zero) (< p5 zero)) (or (= p6 zero) (< p7 zero)))) (not (and (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero) (<= (- 0.0 x0) zero) (<= (- 0.0 x2) zero) (<= (- 0.0 x4) zero) (<= (- 0.0 x6) zero) (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x4 zero) (< (- 0.0 x6) zero)) (or (not (= x2 zero)) (= x0 zero)) (or (not (= x6 zero)) (= x4 zero)) (or (= p4 zero) (< p5 zero))) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero) (<= (- 0.0 x1) zero) (<= (- 0.0 x3) zero) (<= (- 0.0 x5) zero) (<= (- 0.0 x7) zero) (or (= x1 zero) (< (- 0.0 x3) zero)) (or (= x5 zero) (< (- 0.0 x7) zero)) (or (not (= x3 zero)) (= x1 zero)) (or (not (= x7 zero)) (= x5 zero)) (or (= p6 zero) (< p7 zero))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x6 zero)) (= x4 zero)) (or (not (= x7 zero)) (= x5 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (or (= x4 zero) (< (- 0.0 x6) zero)) (or (= x5 zero) (< (- 0.0 x7) zero))) (and (or (= p4 zero) (< p5 zero)) (or (= p6 zero) (< p7 zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x6 zero)) (= x4 zero)) (or (not (= x7 zero)) (= x5 zero))))) (and (or (not (= p8 zero)) (= p4 zero)) (or (not (= p9 zero)) (= p6 zero)))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (or (not (= p8 zero)) (= p4 zero)) (or (not (= p9 zero)) (= p6 zero))))) (and (or (= p4 zero) (< p5 zero)) (or (= p6 zero) (< p7 zero)))) (and (<= p12 zero) (<= p13 zero)) (not (and (<= p12 zero) (<= p13 zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x6 zero)) (= x4 zero)) (or (not (= x7 zero)) (= x5 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (or (= x4 zero) (< (- 0.0 x6) zero)) (or (= x5 zero) (< (- 0.0 x7) zero))) (and (or (= p4 zero) (< p5 zero)) (or (= p6 zero) (< p7 zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x6 zero)) (= x4 zero)) (or (not (= x7 zero)) (= x5 zero))))) (and (or (not (= p8 zero)) (= p4 zero)) (or (not (= p9 zero)) (= p6 zero)))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (or (not (= p8 zero)) (= p4 zero)) (or (not (= p9 zero)) (= p6 zero))))) (and (or (= p4 zero) (< p5 zero)) (or (= p6 zero) (< p7 zero)))) (and (<= p12 zero) (<= p13 zero)) (<= p14 zero) (not (<= p14 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/divergence_is_jointly_convex.smt2', sha256 3a4a7c7ffe3f5acf
