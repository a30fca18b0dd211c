; qifproof-script version 3
; coriaceous: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; coriaceous[part-1]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2, w = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0,0]
(declare-const x1 Real) ; a[0,1]
(declare-const x2 Real) ; a[1,0]
(declare-const x3 Real) ; a[1,1]
(declare-const x4 Real) ; b[0,0]
(declare-const x5 Real) ; b[0,1]
(declare-const x6 Real) ; b[1,0]
(declare-const x7 Real) ; b[1,1]
(declare-const x8 Real) ; R[0,0]
(declare-const x9 Real) ; R[0,1]
(declare-const x10 Real) ; R[1,0]
(declare-const x11 Real) ; R[1,1]
(declare-const x12 Real) ; prior[0]
(declare-const x13 Real) ; prior[1]
(declare-const x14 Real) ; gain[0,0]
(declare-const x15 Real) ; gain[0,1]
(declare-const x16 Real) ; gain[1,0]
(declare-const x17 Real) ; gain[1,1]
(define-fun t95 () Real (+ (* (* x12 x4) x14) (* (* x13 x6) x15)))
(define-fun t98 () Real (+ (* (* x12 x4) x16) (* (* x13 x6) x17)))
(declare-const x99 Real)
(define-fun d99 () Bool (and (>= x99 t95) (>= x99 t98) (or (= x99 t95) (= x99 t98))))
(define-fun t104 () Real (+ (* (* x12 x5) x14) (* (* x13 x7) x15)))
(define-fun t107 () Real (+ (* (* x12 x5) x16) (* (* x13 x7) x17)))
(declare-const x108 Real)
(define-fun d108 () Bool (and (>= x108 t104) (>= x108 t107) (or (= x108 t104) (= x108 t107))))
(define-fun t114 () Real (+ (* (* x12 x0) x14) (* (* x13 x2) x15)))
(define-fun t117 () Real (+ (* (* x12 x0) x16) (* (* x13 x2) x17)))
(declare-const x118 Real)
(define-fun d118 () Bool (and (>= x118 t114) (>= x118 t117) (or (= x118 t114) (= x118 t117))))
(define-fun t123 () Real (+ (* (* x12 x1) x14) (* (* x13 x3) x15)))
(define-fun t126 () Real (+ (* (* x12 x1) x16) (* (* x13 x3) x17)))
(declare-const x127 Real)
(define-fun d127 () Bool (and (>= x127 t123) (>= x127 t126) (or (= x127 t123) (= x127 t126))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x8) (<= 0.0 x9)) (and (<= 0.0 x10) (<= 0.0 x11))) (and (= (+ x8 x9) 1.0) (= (+ x10 x11) 1.0)))) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x12) (<= 0.0 x13)) (= (+ x12 x13) 1.0))) ; domain
(define-fun step4 () Bool (and (and (<= 0.0 x14) (<= 0.0 x15)) (and (<= 0.0 x16) (<= 0.0 x17)))) ; domain
(define-fun step5 () Bool (and (and (= (+ (* x0 x8) (* x1 x10)) x4) (= (+ (* x0 x9) (* x1 x11)) x5)) (and (= (+ (* x2 x8) (* x3 x10)) x6) (= (+ (* x2 x9) (* x3 x11)) x7)))) ; assume
(define-fun step6 () Bool (<= (+ x99 x108) (+ x118 x127))) ; conclusion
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
(define-fun p5 () Real (- (+ x10 x11) 1.0))
(define-fun p6 () Real (- (+ x12 x13) 1.0))
(define-fun p7 () Real (- (+ (* x0 x8) (* x1 x10)) x4))
(define-fun p8 () Real (- (+ (* x0 x9) (* x1 x11)) x5))
(define-fun p9 () Real (- (+ (* x2 x8) (* x3 x10)) x6))
(define-fun p10 () Real (- (+ (* x2 x9) (* x3 x11)) x7))
(declare-const x130 Real)
(define-fun p11 () Real (+ (* x4 x12 x14) (* x6 x13 x15)))
(define-fun p12 () Real (+ (* x4 x12 x16) (* x6 x13 x17)))
(declare-const x131 Real)
(define-fun p13 () Real (+ (* x5 x12 x14) (* x7 x13 x15)))
(define-fun p14 () Real (+ (* x5 x12 x16) (* x7 x13 x17)))
(declare-const x132 Real)
(define-fun p15 () Real (+ (* x0 x12 x14) (* x2 x13 x15)))
(define-fun p16 () Real (+ (* x0 x12 x16) (* x2 x13 x17)))
(declare-const x133 Real)
(define-fun p17 () Real (+ (* x1 x12 x14) (* x3 x13 x15)))
(define-fun p18 () Real (+ (* x1 x12 x16) (* x3 x13 x17)))
(define-fun p19 () Real (- (+ x130 x131) x132 x133))
(define-fun p20 () Real (- x130 (* x4 x12 x14) (* x6 x13 x15)))
(define-fun p21 () Real (- x130 (* x4 x12 x16) (* x6 x13 x17)))
(define-fun p22 () Real (- x131 (* x5 x12 x14) (* x7 x13 x15)))
(define-fun p23 () Real (- x131 (* x5 x12 x16) (* x7 x13 x17)))
(define-fun p24 () Real (- x132 (* x0 x12 x14) (* x2 x13 x15)))
(define-fun p25 () Real (- x132 (* x0 x12 x16) (* x2 x13 x17)))
(define-fun p26 () Real (- x133 (* x1 x12 x14) (* x3 x13 x15)))
(define-fun p27 () Real (- x133 (* x1 x12 x16) (* x3 x13 x17)))
(define-fun p28 () Real (- x4 (* x0 x8) (* x1 x10)))
(define-fun p29 () Real (- 0.0 (* x12 x14)))
(define-fun p30 () Real (- 0.0 (* x12 x16)))
(define-fun p31 () Real (- x5 (* x0 x9) (* x1 x11)))
(define-fun p32 () Real (- x6 (* x2 x8) (* x3 x10)))
(define-fun p33 () Real (- 0.0 (* x13 x15)))
(define-fun p34 () Real (- 0.0 (* x13 x17)))
(define-fun p35 () Real (- x7 (* x2 x9) (* x3 x11)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x130 p11) (>= x130 p12) (or (= x130 p11) (= x130 p12))) (and (>= x131 p13) (>= x131 p14) (or (= x131 p13) (= x131 p14))) (and (>= x132 p15) (>= x132 p16) (or (= x132 p15) (= x132 p16))) (and (>= x133 p17) (>= x133 p18) (or (= x133 p17) (= x133 p18))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (and (and (<= (- 0.0 x8) zero) (<= (- 0.0 x9) zero)) (and (<= (- 0.0 x10) zero) (<= (- 0.0 x11) zero))) (and (= p4 zero) (= p5 zero))) (and (and (<= (- 0.0 x12) zero) (<= (- 0.0 x13) zero)) (= p6 zero)) (and (and (<= (- 0.0 x14) zero) (<= (- 0.0 x15) zero)) (and (<= (- 0.0 x16) zero) (<= (- 0.0 x17) zero))) (and (and (= p7 zero) (= p8 zero)) (and (= p9 zero) (= p10 zero))) (not (<= p19 zero)) (times x8 p24) (times x8 p25) (times x9 p24) (times x9 p25) (times x10 p26) (times x10 p27) (times x11 p26) (times x11 p27) (vanishes p28 p29) (vanishes p28 p30) (vanishes p31 p29) (vanishes p31 p30) (vanishes p32 p33) (vanishes p32 p34) (vanishes p35 p33) (vanishes p35 p34) (vanishes (- 1.0 x8 x9) x132) (vanishes (- 1.0 x10 x11) x133))) (check-sat) (pop 1) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; coriaceous[part-2]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0,0]
(declare-const x1 Real) ; a[0,1]
(declare-const x2 Real) ; a[1,0]
(declare-const x3 Real) ; a[1,1]
(declare-const x4 Real) ; b[0,0]
(declare-const x5 Real) ; b[0,1]
(declare-const x6 Real) ; b[1,0]
(declare-const x7 Real) ; b[1,1]
(declare-const x8 Real) ; R[0,0]
(declare-const x9 Real) ; R[0,1]
(declare-const x10 Real) ; R[1,0]
(declare-const x11 Real) ; R[1,1]
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x8) (<= 0.0 x9)) (and (<= 0.0 x10) (<= 0.0 x11))) (and (= (+ x8 x9) 1.0) (= (+ x10 x11) 1.0)))) ; domain
(define-fun step3 () Bool (and (and (= (+ (* x0 x8) (* x1 x10)) x4) (= (+ (* x0 x9) (* x1 x11)) x5)) (and (= (+ (* x2 x8) (* x3 x10)) x6) (= (+ (* x2 x9) (* x3 x11)) x7)))) ; assume
(define-fun step4 () Bool (and (and (= (+ (* x0 x8) (* x1 x10)) x4) (= (+ (* x0 x9) (* x1 x11)) x5)) (and (= (+ (* x2 x8) (* x3 x10)) x6) (= (+ (* x2 x9) (* x3 x11)) x7)))) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

(reset)
; ---- part 3
; qifproof-script version 3
; coriaceous[part-3]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0,0]
(declare-const x1 Real) ; a[0,1]
(declare-const x2 Real) ; a[1,0]
(declare-const x3 Real) ; a[1,1]
(declare-const x4 Real) ; b[0,0]
(declare-const x5 Real) ; b[0,1]
(declare-const x6 Real) ; b[1,0]
(declare-const x7 Real) ; b[1,1]
(declare-const x8 Real) ; g[0,0]
(declare-const x9 Real) ; g[0,1]
(declare-const x10 Real) ; g[1,0]
(declare-const x11 Real) ; g[1,1]
(define-fun t57 () Real (+ (* x0 x8) (* x2 x9)))
(define-fun t60 () Real (+ (* x0 x10) (* x2 x11)))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 t57) (>= x61 t60) (or (= x61 t57) (= x61 t60))))
(define-fun t64 () Real (+ (* x1 x8) (* x3 x9)))
(define-fun t67 () Real (+ (* x1 x10) (* x3 x11)))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 t64) (>= x68 t67) (or (= x68 t64) (= x68 t67))))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (= 2.0 0.0) (= x79 0.0) (= (* x79 2.0) 1.0)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x8) (<= x8 1.0)) (and (<= 0.0 x9) (<= x9 1.0))) (and (and (<= 0.0 x10) (<= x10 1.0)) (and (<= 0.0 x11) (<= x11 1.0))))) ; domain
(define-fun step3 () Bool (< (+ x61 x68) (+ (+ (* x4 x8) (* x6 x9)) (+ (* x5 x10) (* x7 x11))))) ; assume
(define-fun step4 () Bool (and (and (<= 0.0 x79) (<= 0.0 x79)) (= (+ x79 x79) 1.0))) ; conclusion

; step 4, route direct
(assert (and d61 d68 d79 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

(reset)
; ---- part 4
; qifproof-script version 3
; coriaceous[part-4]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0,0]
(declare-const x1 Real) ; a[0,1]
(declare-const x2 Real) ; a[1,0]
(declare-const x3 Real) ; a[1,1]
(declare-const x4 Real) ; b[0,0]
(declare-const x5 Real) ; b[0,1]
(declare-const x6 Real) ; b[1,0]
(declare-const x7 Real) ; b[1,1]
(declare-const x8 Real) ; g[0,0]
(declare-const x9 Real) ; g[0,1]
(declare-const x10 Real) ; g[1,0]
(declare-const x11 Real) ; g[1,1]
(define-fun t57 () Real (+ (* x0 x8) (* x2 x9)))
(define-fun t60 () Real (+ (* x0 x10) (* x2 x11)))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 t57) (>= x61 t60) (or (= x61 t57) (= x61 t60))))
(define-fun t64 () Real (+ (* x1 x8) (* x3 x9)))
(define-fun t67 () Real (+ (* x1 x10) (* x3 x11)))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 t64) (>= x68 t67) (or (= x68 t64) (= x68 t67))))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (= 2.0 0.0) (= x79 0.0) (= (* x79 2.0) 1.0)))
(define-fun t92 () Real (+ (* (* x79 x4) x8) (* (* x79 x6) x9)))
(define-fun t95 () Real (+ (* (* x79 x4) x10) (* (* x79 x6) x11)))
(declare-const x96 Real)
(define-fun d96 () Bool (and (>= x96 t92) (>= x96 t95) (or (= x96 t92) (= x96 t95))))
(define-fun t101 () Real (+ (* (* x79 x5) x8) (* (* x79 x7) x9)))
(define-fun t104 () Real (+ (* (* x79 x5) x10) (* (* x79 x7) x11)))
(declare-const x105 Real)
(define-fun d105 () Bool (and (>= x105 t101) (>= x105 t104) (or (= x105 t101) (= x105 t104))))
(define-fun t111 () Real (+ (* (* x79 x0) x8) (* (* x79 x2) x9)))
(define-fun t114 () Real (+ (* (* x79 x0) x10) (* (* x79 x2) x11)))
(declare-const x115 Real)
(define-fun d115 () Bool (and (>= x115 t111) (>= x115 t114) (or (= x115 t111) (= x115 t114))))
(define-fun t120 () Real (+ (* (* x79 x1) x8) (* (* x79 x3) x9)))
(define-fun t123 () Real (+ (* (* x79 x1) x10) (* (* x79 x3) x11)))
(declare-const x124 Real)
(define-fun d124 () Bool (and (>= x124 t120) (>= x124 t123) (or (= x124 t120) (= x124 t123))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x8) (<= x8 1.0)) (and (<= 0.0 x9) (<= x9 1.0))) (and (and (<= 0.0 x10) (<= x10 1.0)) (and (<= 0.0 x11) (<= x11 1.0))))) ; domain
(define-fun step3 () Bool (< (+ x61 x68) (+ (+ (* x4 x8) (* x6 x9)) (+ (* x5 x10) (* x7 x11))))) ; assume
(define-fun step4 () Bool (and (and (<= 0.0 x79) (<= 0.0 x79)) (= (+ x79 x79) 1.0))) ; assume
(define-fun step5 () Bool (and (and (<= 0.0 x8) (<= 0.0 x9)) (and (<= 0.0 x10) (<= 0.0 x11)))) ; require
(define-fun step6 () Bool (not (<= (+ x96 x105) (+ x115 x124)))) ; conclusion

; step 5, route direct
(assert (and d61 d68 d79 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d61 d68 d79 d96 d105 d115 d124 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'refinement/coriaceous.smt2', sha256 909148c89a51b980
