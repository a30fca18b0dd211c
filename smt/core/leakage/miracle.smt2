; qifproof-script version 3
; miracle: every answer is unsat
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
(define-fun t40 () Real (+ (* x0 x6) (* x1 x7)))
(define-fun t43 () Real (+ (* x0 x8) (* x1 x9)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t40) (>= x44 t43) (or (= x44 t40) (= x44 t43))))
(define-fun t48 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t52 () Real (+ (* x1 x4) (* x1 x5)))
(define-fun t54 () Real (+ (* t48 x6) (* t52 x7)))
(define-fun t57 () Real (+ (* t48 x8) (* t52 x9)))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 t54) (>= x58 t57) (or (= x58 t54) (= x58 t57))))
(define-fun t63 () Real (+ (* (* x0 x2) x6) (* (* x1 x4) x7)))
(define-fun t66 () Real (+ (* (* x0 x2) x8) (* (* x1 x4) x9)))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 t63) (>= x67 t66) (or (= x67 t63) (= x67 t66))))
(define-fun t70 () Real (+ (* (* x0 x3) x6) (* (* x1 x5) x7)))
(define-fun t73 () Real (+ (* (* x0 x3) x8) (* (* x1 x5) x9)))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t70) (>= x74 t73) (or (= x74 t70) (= x74 t73))))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= x58 0.0) (= x76 0.0) (= (* x76 x58) (+ x67 x74))))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 x2) (>= x77 x4) (or (= x77 x2) (= x77 x4))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 x3) (>= x78 x5) (or (= x78 x3) (= x78 x5))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (and (<= 0.0 x8) (<= 0.0 x9)))) ; domain
(define-fun step3 () Bool (< 0.0 x44)) ; assume
(define-fun step4 () Bool (not (= x58 0.0))) ; division
(define-fun step5 () Bool (<= x76 (+ x77 x78))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(declare-const x81 Real)
(define-fun p3 () Real (+ (* x0 x6) (* x1 x7)))
(define-fun p4 () Real (+ (* x0 x8) (* x1 x9)))
(declare-const x82 Real)
(define-fun p5 () Real (+ (* x0 x2 x6) (* x0 x3 x6) (* x1 x4 x7) (* x1 x5 x7)))
(define-fun p6 () Real (+ (* x0 x2 x8) (* x0 x3 x8) (* x1 x4 x9) (* x1 x5 x9)))
(declare-const x83 Real)
(declare-const x84 Real)
(define-fun p7 () Real (+ (* x0 x2 x6) (* x1 x4 x7)))
(define-fun p8 () Real (+ (* x0 x2 x8) (* x1 x4 x9)))
(declare-const x85 Real)
(define-fun p9 () Real (+ (* x0 x3 x6) (* x1 x5 x7)))
(define-fun p10 () Real (+ (* x0 x3 x8) (* x1 x5 x9)))
(declare-const x86 Real)
(declare-const x87 Real)
(define-fun p11 () Real (- (+ (* x83 x84) (* x83 x85)) x86 x87))
(define-fun p12 () Real (- x82 (* x0 x2 x6) (* x0 x3 x6) (* x1 x4 x7) (* x1 x5 x7)))
(define-fun p13 () Real (- x82 (* x0 x2 x8) (* x0 x3 x8) (* x1 x4 x9) (* x1 x5 x9)))
(define-fun p14 () Real (- x81 (* x0 x6) (* x1 x7)))
(define-fun p15 () Real (- x81 (* x0 x8) (* x1 x9)))
(define-fun p16 () Real (- 0.0 (* x0 x6)))
(define-fun p17 () Real (- 0.0 (* x0 x8)))
(define-fun p18 () Real (- 0.0 (* x1 x7)))
(define-fun p19 () Real (- 0.0 (* x1 x9)))
(define-fun p20 () Real (- (* x82 x83) 1.0))
(define-fun p21 () Real (- x84 (* x0 x2 x6) (* x1 x4 x7)))
(define-fun p22 () Real (- x84 (* x0 x2 x8) (* x1 x4 x9)))
(define-fun p23 () Real (- x85 (* x0 x3 x6) (* x1 x5 x7)))
(define-fun p24 () Real (- x85 (* x0 x3 x8) (* x1 x5 x9)))
(define-fun p25 () Real (- (+ (* x0 x2 x6 x83) (* x0 x3 x6 x83) (* x1 x4 x7 x83) (* x1 x5 x7 x83)) x86 x87))
(define-fun p26 () Real (- (+ (* x0 x2 x6 x83) (* x0 x3 x8 x83) (* x1 x4 x7 x83) (* x1 x5 x9 x83)) x86 x87))
(define-fun p27 () Real (- (+ (* x0 x2 x8 x83) (* x0 x3 x6 x83) (* x1 x4 x9 x83) (* x1 x5 x7 x83)) x86 x87))
(define-fun p28 () Real (- (+ (* x0 x2 x8 x83) (* x0 x3 x8 x83) (* x1 x4 x9 x83) (* x1 x5 x9 x83)) x86 x87))
(define-fun p29 () Real (- 0.0 (* x0 x2 x6 x83)))
(define-fun p30 () Real (- 0.0 (* x0 x2 x8 x83)))
(define-fun p31 () Real (- 0.0 (* x0 x3 x6 x83)))
(define-fun p32 () Real (- 0.0 (* x0 x3 x8 x83)))
(define-fun p33 () Real (- 0.0 (* x1 x4 x7 x83)))
(define-fun p34 () Real (- 0.0 (* x1 x4 x9 x83)))
(define-fun p35 () Real (- 0.0 (* x1 x5 x7 x83)))
(define-fun p36 () Real (- 0.0 (* x1 x5 x9 x83)))
(define-fun p37 () Real (- (* x81 x83) 1.0))
(define-fun p38 () Real (- 0.0 (* x0 x2 x6)))
(define-fun p39 () Real (- 0.0 (* x0 x2 x8)))
(define-fun p40 () Real (- 0.0 (* x0 x3 x6)))
(define-fun p41 () Real (- 0.0 (* x0 x3 x8)))
(define-fun p42 () Real (- 0.0 (* x1 x4 x7)))
(define-fun p43 () Real (- 0.0 (* x1 x4 x9)))
(define-fun p44 () Real (- 0.0 (* x1 x5 x7)))
(define-fun p45 () Real (- 0.0 (* x1 x5 x9)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d44 d58 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x81 p3) (>= x81 p4) (or (= x81 p3) (= x81 p4))) (and (>= x82 p5) (>= x82 p6) (or (= x82 p5) (= x82 p6))) (ite (= x82 0.0) (= x83 0.0) (= (* x83 x82) 1.0)) (=> (= x82 zero) (= (* x83 x82) zero)) (and (>= x84 p7) (>= x84 p8) (or (= x84 p7) (= x84 p8))) (and (>= x85 p9) (>= x85 p10) (or (= x85 p9) (= x85 p10))) (and (>= x86 x2) (>= x86 x4) (or (= x86 x2) (= x86 x4))) (and (>= x87 x3) (>= x87 x5) (or (= x87 x3) (= x87 x5))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (and (<= (- 0.0 x8) zero) (<= (- 0.0 x9) zero))) (< (- 0.0 x81) zero) (not (= x82 zero)) (not (<= p11 zero)) (vanishes (- 1.0 x2 x3) (* x0 x6)) (vanishes (- 1.0 x2 x3) (* x0 x8)) (vanishes (- 1.0 x4 x5) (* x1 x7)) (vanishes (- 1.0 x4 x5) (* x1 x9)) (vanishes (- 1.0 x2 x3) p16) (vanishes (- 1.0 x2 x3) p17) (vanishes (- 1.0 x4 x5) p18) (vanishes (- 1.0 x4 x5) p19) (vanishes (- x82 x81) x83) (vanishes (- x82 x81) (- 0.0 x83)) (vanishes p21 (- 0.0 x83)) (vanishes p22 (- 0.0 x83)) (vanishes p23 (- 0.0 x83)) (vanishes p24 (- 0.0 x83)) (times x82 p25) (times x82 p26) (times x82 p27) (times x82 p28) (vanishes (- x82 x81) p29) (vanishes (- x82 x81) p30) (vanishes (- x82 x81) p31) (vanishes (- x82 x81) p32) (vanishes (- x82 x81) p33) (vanishes (- x82 x81) p34) (vanishes (- x82 x81) p35) (vanishes (- x82 x81) p36) (vanishes p37 p38) (vanishes p37 p39) (vanishes p37 p40) (vanishes p37 p41) (vanishes p37 p42) (vanishes p37 p43) (vanishes p37 p44) (vanishes p37 p45) (vanishes (* x81 x83) p38) (vanishes (* x81 x83) p39) (vanishes (* x81 x83) p40) (vanishes (* x81 x83) p41) (vanishes (* x81 x83) p42) (vanishes (* x81 x83) p43) (vanishes (* x81 x83) p44) (vanishes (* x81 x83) p45) (vanishes (- x82 x81) x86) (vanishes (- x82 x81) x87) (times x0 x6) (times (* x0 x6) (- x86 x2)) (times x0 x8) (times (* x0 x8) (- x86 x2)) (times (* x0 x6) (- x87 x3)) (times (* x0 x8) (- x87 x3)) (times x1 x7) (times (* x1 x7) (- x86 x4)) (times x1 x9) (times (* x1 x9) (- x86 x4)) (times (* x1 x7) (- x87 x5)) (times (* x1 x9) (- x87 x5)) (times x86 p14) (times x86 p15) (times x87 p14) (times x87 p15))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'vulnerability/miracle.smt2', sha256 ef7cddcc6ee32191
