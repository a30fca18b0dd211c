; qifproof-script version 3
; direct_capacity_is_transposed_at_every_size: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, w = 2.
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
(declare-const x6 Real) ; gain[0,0]
(declare-const x7 Real) ; gain[0,1]
(declare-const x8 Real) ; gain[1,0]
(declare-const x9 Real) ; gain[1,1]
(define-fun t40 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t44 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun t46 () Real (+ (* t40 x6) (* t44 x7)))
(define-fun t49 () Real (+ (* t40 x8) (* t44 x9)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t46) (>= x50 t49) (or (= x50 t46) (= x50 t49))))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= t40 0.0) (= x63 0.0) (= (* x63 t40) 1.0)))
(declare-const x66 Real)
(define-fun d66 () Bool (ite (= t44 0.0) (= x66 0.0) (= (* x66 t44) 1.0)))
(define-fun t68 () Real (+ (* t40 x63) (* t44 0.0)))
(define-fun t71 () Real (+ (* t40 0.0) (* t44 x66)))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 t68) (>= x72 t71) (or (= x72 t68) (= x72 t71))))
(define-fun t83 () Real (+ (* (* x0 x2) x63) (* (* x0 x3) 0.0)))
(define-fun t86 () Real (+ (* (* x0 x2) 0.0) (* (* x0 x3) x66)))
(declare-const x87 Real)
(define-fun d87 () Bool (and (>= x87 t83) (>= x87 t86) (or (= x87 t83) (= x87 t86))))
(define-fun t90 () Real (+ (* (* x1 x4) x63) (* (* x1 x5) 0.0)))
(define-fun t93 () Real (+ (* (* x1 x4) 0.0) (* (* x1 x5) x66)))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 t90) (>= x94 t93) (or (= x94 t90) (= x94 t93))))
(declare-const x96 Real)
(define-fun d96 () Bool (ite (= x72 0.0) (= x96 0.0) (= (* x96 x72) (+ x87 x94))))
(declare-const x97 Real)
(define-fun d97 () Bool (ite (= t40 0.0) (= x97 0.0) (= (* x97 t40) (* x0 x2))))
(declare-const x98 Real)
(define-fun d98 () Bool (ite (= t44 0.0) (= x98 0.0) (= (* x98 t44) (* x0 x3))))
(declare-const x99 Real)
(define-fun d99 () Bool (and (>= x99 x97) (>= x99 x98) (or (= x99 x97) (= x99 x98))))
(declare-const x100 Real)
(define-fun d100 () Bool (ite (= t40 0.0) (= x100 0.0) (= (* x100 t40) (* x1 x4))))
(declare-const x101 Real)
(define-fun d101 () Bool (ite (= t44 0.0) (= x101 0.0) (= (* x101 t44) (* x1 x5))))
(declare-const x102 Real)
(define-fun d102 () Bool (and (>= x102 x100) (>= x102 x101) (or (= x102 x100) (= x102 x101))))
(define-fun t104 () Bool (= x96 (+ x99 x102)))
(define-fun t107 () Bool (not (and (and (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x4))) (and (<= 0.0 (* x0 x3)) (<= 0.0 (* x1 x5)))) (= (+ t40 t44) 1.0))))
(define-fun t113 () Real (+ (* (* x0 x2) x6) (* (* x0 x3) x7)))
(define-fun t116 () Real (+ (* (* x0 x2) x8) (* (* x0 x3) x9)))
(declare-const x117 Real)
(define-fun d117 () Bool (and (>= x117 t113) (>= x117 t116) (or (= x117 t113) (= x117 t116))))
(define-fun t120 () Real (+ (* (* x1 x4) x6) (* (* x1 x5) x7)))
(define-fun t123 () Real (+ (* (* x1 x4) x8) (* (* x1 x5) x9)))
(declare-const x124 Real)
(define-fun d124 () Bool (and (>= x124 t120) (>= x124 t123) (or (= x124 t120) (= x124 t123))))
(define-fun t125 () Real (+ x117 x124))
(declare-const x126 Real)
(define-fun d126 () Bool (ite (= x50 0.0) (= x126 0.0) (= (* x126 x50) t125)))
(define-fun t127 () Bool (<= x126 (+ x99 x102)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (and (<= 0.0 x8) (<= 0.0 x9)))) ; domain
(define-fun step3 () Bool (< 0.0 x50)) ; assume
(define-fun step4 () Bool (or t107 (and (not (= x72 0.0)) (and (and (and (<= 0.0 x63) (<= 0.0 0.0)) (and (<= 0.0 0.0) (<= 0.0 x66))) t104)))) ; use
(define-fun step5 () Bool (or t107 (or (not (and (and (<= 0.0 x6) (<= 0.0 x7)) (and (<= 0.0 x8) (<= 0.0 x9)))) (or (not (< 0.0 x50)) (and (not (= x50 0.0)) t127))))) ; use
(define-fun step6 () Bool (not (= x50 0.0))) ; division
(define-fun step7 () Bool (not (= x72 0.0))) ; division
(define-fun step8 () Bool (and t127 t104)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(declare-const x135 Real)
(define-fun p3 () Real (+ (* x0 x2 x6) (* x0 x3 x7) (* x1 x4 x6) (* x1 x5 x7)))
(define-fun p4 () Real (+ (* x0 x2 x8) (* x0 x3 x9) (* x1 x4 x8) (* x1 x5 x9)))
(define-fun p5 () Real (- 0.0 (* x0 x2)))
(define-fun p6 () Real (- 0.0 (* x1 x4)))
(define-fun p7 () Real (- 0.0 (* x0 x3)))
(define-fun p8 () Real (- 0.0 (* x1 x5)))
(define-fun p9 () Real (- (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(declare-const x136 Real)
(declare-const x137 Real)
(define-fun p10 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun p11 () Real (+ (* x0 x2 x137) (* x1 x4 x137)))
(declare-const x138 Real)
(define-fun p12 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun p13 () Real (+ (* x0 x3 x138) (* x1 x5 x138)))
(declare-const x139 Real)
(declare-const x140 Real)
(declare-const x141 Real)
(define-fun p14 () Real (- (+ (* x139 x140) (* x139 x141)) x140 x141))
(declare-const x142 Real)
(declare-const x143 Real)
(define-fun p15 () Real (+ (* x0 x2 x6) (* x0 x3 x7)))
(define-fun p16 () Real (+ (* x0 x2 x8) (* x0 x3 x9)))
(declare-const x144 Real)
(define-fun p17 () Real (+ (* x1 x4 x6) (* x1 x5 x7)))
(define-fun p18 () Real (+ (* x1 x4 x8) (* x1 x5 x9)))
(define-fun p19 () Real (- (+ (* x142 x143) (* x142 x144)) x140 x141))
(define-fun p20 () Real (- (+ (* x0 x2 x137) (* x1 x4 x137)) 1.0))
(define-fun p21 () Real (- (+ (* x0 x3 x138) (* x1 x5 x138)) 1.0))
(define-fun p22 () Real (- x140 (* x0 x2 x137)))
(define-fun p23 () Real (- x140 (* x0 x3 x138)))
(define-fun p24 () Real (- x141 (* x1 x4 x137)))
(define-fun p25 () Real (- x141 (* x1 x5 x138)))
(define-fun p26 () Real (- (* x135 x142) 1.0))
(define-fun p27 () Real (- (+ x140 x141) (* x142 x143) (* x142 x144)))
(define-fun p28 () Real (- (+ x140 x141) (* x139 x140) (* x139 x141)))
(define-fun p29 () Real (- (* x136 x139) 1.0))
(define-fun p30 () Real (- x136 (* x0 x2 x137) (* x1 x4 x137)))
(define-fun p31 () Real (- x136 (* x0 x3 x138) (* x1 x5 x138)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d50 d63 d66 d72 d87 d94 d96 d97 d98 d99 d100 d101 d102 d117 d124 d126 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d50 d63 d66 d72 d87 d94 d96 d97 d98 d99 d100 d101 d102 d117 d124 d126 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x135 p3) (>= x135 p4) (or (= x135 p3) (= x135 p4))) (ite (= p10 0.0) (= x137 0.0) (= (* x137 p10) 1.0)) (=> (= p10 zero) (= (* x137 p10) zero)) (ite (= p12 0.0) (= x138 0.0) (= (* x138 p12) 1.0)) (=> (= p12 zero) (= (* x138 p12) zero)) (and (>= x136 p11) (>= x136 p13) (or (= x136 p11) (= x136 p13))) (ite (= x136 0.0) (= x139 0.0) (= (* x139 x136) 1.0)) (=> (= x136 zero) (= (* x139 x136) zero)) (and (>= x140 (* x0 x2 x137)) (>= x140 (* x0 x3 x138)) (or (= x140 (* x0 x2 x137)) (= x140 (* x0 x3 x138)))) (and (>= x141 (* x1 x4 x137)) (>= x141 (* x1 x5 x138)) (or (= x141 (* x1 x4 x137)) (= x141 (* x1 x5 x138)))) (ite (= x135 0.0) (= x142 0.0) (= (* x142 x135) 1.0)) (=> (= x135 zero) (= (* x142 x135) zero)) (and (>= x143 p15) (>= x143 p16) (or (= x143 p15) (= x143 p16))) (and (>= x144 p17) (>= x144 p18) (or (= x144 p17) (= x144 p18))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (and (<= (- 0.0 x8) zero) (<= (- 0.0 x9) zero))) (< (- 0.0 x135) zero) (or (not (and (and (and (<= p5 zero) (<= p6 zero)) (and (<= p7 zero) (<= p8 zero))) (= p9 zero))) (and (not (= x136 zero)) (and (and (and (and (<= (- 0.0 x137) zero) (<= 0.0 zero)) (and (<= 0.0 zero) (<= (- 0.0 x138) zero))) (= p14 zero)) true))) (or (not (and (and (and (<= p5 zero) (<= p6 zero)) (and (<= p7 zero) (<= p8 zero))) (= p9 zero))) (or (not (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (and (<= (- 0.0 x8) zero) (<= (- 0.0 x9) zero)))) (or (not (< (- 0.0 x135) zero)) (and (not (= x135 zero)) (and (<= p19 zero) true))))) (not (= x135 zero)) (not (= x136 zero)) (not (and (<= p19 zero) (= p14 zero))) (times x0 x2) (times x0 x3) (times x1 x4) (times x1 x5) (squared p10 x137) (squared p12 x138) (vanishes p20 (- 0.0 x137)) (vanishes p11 (- 0.0 x137)) (vanishes p21 (- 0.0 x138)) (vanishes p13 (- 0.0 x138)) (times (* x0 x2) x137) (times (* x0 x3) x138) (times (* x1 x4) x137) (times (* x1 x5) x138) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x4 x5) x1) (times x135 p19) (vanishes p26 (- 0.0 x143)) (vanishes p26 (- 0.0 x144)) (vanishes (* x135 x142) (- 0.0 x143)) (vanishes (* x135 x142) (- 0.0 x144)) (times x135 p27) (vanishes p26 x143) (vanishes p26 x144) (vanishes (* x135 x142) x143) (vanishes (* x135 x142) x144) (times x136 p28) (vanishes p29 x140) (vanishes p29 x141) (vanishes (* x136 x139) x140) (vanishes (* x136 x139) x141) (vanishes p30 (- 0.0 x140)) (vanishes p30 (- 0.0 x141)) (vanishes p31 (- 0.0 x140)) (vanishes p31 (- 0.0 x141)) (vanishes p20 (- 0.0 x140)) (vanishes p20 (- 0.0 x141)) (vanishes p11 (- 0.0 x140)) (vanishes p11 (- 0.0 x141)) (vanishes p21 (- 0.0 x140)) (vanishes p21 (- 0.0 x141)) (vanishes p13 (- 0.0 x140)) (vanishes p13 (- 0.0 x141)) (times x136 p14) (vanishes p29 (- 0.0 x140)) (vanishes p29 (- 0.0 x141)) (vanishes (* x136 x139) (- 0.0 x140)) (vanishes (* x136 x139) (- 0.0 x141)) (vanishes p28 x136))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'duality_at_every_size/direct_capacity_is_transposed_at_every_size.smt2', sha256 0a6f39b7a1e739b4
