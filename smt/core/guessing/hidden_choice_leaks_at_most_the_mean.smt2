; qifproof-script version 3
; hidden_choice_leaks_at_most_the_mean: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, w = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; c[0,0]
(declare-const x3 Real) ; c[0,1]
(declare-const x4 Real) ; c[1,0]
(declare-const x5 Real) ; c[1,1]
(declare-const x6 Real) ; d[0,0]
(declare-const x7 Real) ; d[0,1]
(declare-const x8 Real) ; d[1,0]
(declare-const x9 Real) ; d[1,1]
(declare-const x10 Real) ; t
(declare-const x11 Real) ; gain[0,0]
(declare-const x12 Real) ; gain[0,1]
(declare-const x13 Real) ; gain[1,0]
(declare-const x14 Real) ; gain[1,1]
(define-fun t55 () Real (+ 1.0 (- x10)))
(define-fun t59 () Real (* x0 (+ (* x10 x2) (* t55 x6))))
(define-fun t64 () Real (* x1 (+ (* x10 x4) (* t55 x8))))
(define-fun t66 () Real (+ (* t59 x11) (* t64 x12)))
(define-fun t69 () Real (+ (* t59 x13) (* t64 x14)))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 t66) (>= x70 t69) (or (= x70 t66) (= x70 t69))))
(define-fun t74 () Real (* x0 (+ (* x10 x3) (* t55 x7))))
(define-fun t79 () Real (* x1 (+ (* x10 x5) (* t55 x9))))
(define-fun t81 () Real (+ (* t74 x11) (* t79 x12)))
(define-fun t84 () Real (+ (* t74 x13) (* t79 x14)))
(declare-const x85 Real)
(define-fun d85 () Bool (and (>= x85 t81) (>= x85 t84) (or (= x85 t81) (= x85 t84))))
(define-fun t91 () Real (+ (* (* x0 x2) x11) (* (* x1 x4) x12)))
(define-fun t94 () Real (+ (* (* x0 x2) x13) (* (* x1 x4) x14)))
(declare-const x95 Real)
(define-fun d95 () Bool (and (>= x95 t91) (>= x95 t94) (or (= x95 t91) (= x95 t94))))
(define-fun t100 () Real (+ (* (* x0 x3) x11) (* (* x1 x5) x12)))
(define-fun t103 () Real (+ (* (* x0 x3) x13) (* (* x1 x5) x14)))
(declare-const x104 Real)
(define-fun d104 () Bool (and (>= x104 t100) (>= x104 t103) (or (= x104 t100) (= x104 t103))))
(define-fun t111 () Real (+ (* (* x0 x6) x11) (* (* x1 x8) x12)))
(define-fun t114 () Real (+ (* (* x0 x6) x13) (* (* x1 x8) x14)))
(declare-const x115 Real)
(define-fun d115 () Bool (and (>= x115 t111) (>= x115 t114) (or (= x115 t111) (= x115 t114))))
(define-fun t120 () Real (+ (* (* x0 x7) x11) (* (* x1 x9) x12)))
(define-fun t123 () Real (+ (* (* x0 x7) x13) (* (* x1 x9) x14)))
(declare-const x124 Real)
(define-fun d124 () Bool (and (>= x124 t120) (>= x124 t123) (or (= x124 t120) (= x124 t123))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x6) (<= 0.0 x7)) (and (<= 0.0 x8) (<= 0.0 x9))) (and (= (+ x6 x7) 1.0) (= (+ x8 x9) 1.0)))) ; domain
(define-fun step3 () Bool (and (<= 0.0 x10) (<= x10 1.0))) ; domain
(define-fun step4 () Bool true) ; domain
(define-fun step5 () Bool (<= (+ x70 x85) (+ (* x10 (+ x95 x104)) (* t55 (+ x115 x124))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- (+ x8 x9) 1.0))
(declare-const x129 Real)
(define-fun p5 () Real (- (+ (* x0 x2 x10 x11) (* x0 x6 x11) (* x1 x4 x10 x12) (* x1 x8 x12)) (* x0 x6 x10 x11) (* x1 x8 x10 x12)))
(define-fun p6 () Real (- (+ (* x0 x2 x10 x13) (* x0 x6 x13) (* x1 x4 x10 x14) (* x1 x8 x14)) (* x0 x6 x10 x13) (* x1 x8 x10 x14)))
(declare-const x130 Real)
(define-fun p7 () Real (- (+ (* x0 x3 x10 x11) (* x0 x7 x11) (* x1 x5 x10 x12) (* x1 x9 x12)) (* x0 x7 x10 x11) (* x1 x9 x10 x12)))
(define-fun p8 () Real (- (+ (* x0 x3 x10 x13) (* x0 x7 x13) (* x1 x5 x10 x14) (* x1 x9 x14)) (* x0 x7 x10 x13) (* x1 x9 x10 x14)))
(declare-const x131 Real)
(define-fun p9 () Real (+ (* x0 x2 x11) (* x1 x4 x12)))
(define-fun p10 () Real (+ (* x0 x2 x13) (* x1 x4 x14)))
(declare-const x132 Real)
(define-fun p11 () Real (+ (* x0 x3 x11) (* x1 x5 x12)))
(define-fun p12 () Real (+ (* x0 x3 x13) (* x1 x5 x14)))
(declare-const x133 Real)
(define-fun p13 () Real (+ (* x0 x6 x11) (* x1 x8 x12)))
(define-fun p14 () Real (+ (* x0 x6 x13) (* x1 x8 x14)))
(declare-const x134 Real)
(define-fun p15 () Real (+ (* x0 x7 x11) (* x1 x9 x12)))
(define-fun p16 () Real (+ (* x0 x7 x13) (* x1 x9 x14)))
(define-fun p17 () Real (- (+ (* x10 x133) (* x10 x134) x129 x130) (* x10 x131) (* x10 x132) x133 x134))
(define-fun p18 () Real (- (+ (* x0 x6 x10 x11) (* x1 x8 x10 x12) x129) (* x0 x2 x10 x11) (* x0 x6 x11) (* x1 x4 x10 x12) (* x1 x8 x12)))
(define-fun p19 () Real (- (+ (* x0 x6 x10 x13) (* x1 x8 x10 x14) x129) (* x0 x2 x10 x13) (* x0 x6 x13) (* x1 x4 x10 x14) (* x1 x8 x14)))
(define-fun p20 () Real (- (+ (* x0 x7 x10 x11) (* x1 x9 x10 x12) x130) (* x0 x3 x10 x11) (* x0 x7 x11) (* x1 x5 x10 x12) (* x1 x9 x12)))
(define-fun p21 () Real (- (+ (* x0 x7 x10 x13) (* x1 x9 x10 x14) x130) (* x0 x3 x10 x13) (* x0 x7 x13) (* x1 x5 x10 x14) (* x1 x9 x14)))
(define-fun p22 () Real (- x131 (* x0 x2 x11) (* x1 x4 x12)))
(define-fun p23 () Real (- x131 (* x0 x2 x13) (* x1 x4 x14)))
(define-fun p24 () Real (- x132 (* x0 x3 x11) (* x1 x5 x12)))
(define-fun p25 () Real (- x132 (* x0 x3 x13) (* x1 x5 x14)))
(define-fun p26 () Real (- x133 (* x0 x6 x11) (* x1 x8 x12)))
(define-fun p27 () Real (- x133 (* x0 x6 x13) (* x1 x8 x14)))
(define-fun p28 () Real (- x134 (* x0 x7 x11) (* x1 x9 x12)))
(define-fun p29 () Real (- x134 (* x0 x7 x13) (* x1 x9 x14)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x129 p5) (>= x129 p6) (or (= x129 p5) (= x129 p6))) (and (>= x130 p7) (>= x130 p8) (or (= x130 p7) (= x130 p8))) (and (>= x131 p9) (>= x131 p10) (or (= x131 p9) (= x131 p10))) (and (>= x132 p11) (>= x132 p12) (or (= x132 p11) (= x132 p12))) (and (>= x133 p13) (>= x133 p14) (or (= x133 p13) (= x133 p14))) (and (>= x134 p15) (>= x134 p16) (or (= x134 p15) (= x134 p16))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (and (<= (- 0.0 x8) zero) (<= (- 0.0 x9) zero))) (and (= p3 zero) (= p4 zero))) (and (<= (- 0.0 x10) zero) (<= (- x10 1.0) zero)) (and (and true true) (and true true)) (not (<= p17 zero)) (times x10 p22) (times x10 p23) (times x10 p24) (times x10 p25) (times (- 1.0 x10) p26) (times (- 1.0 x10) p27) (times (- 1.0 x10) p28) (times (- 1.0 x10) p29))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'processing/hidden_choice_leaks_at_most_the_mean.smt2', sha256 caff3e46b54145f7
