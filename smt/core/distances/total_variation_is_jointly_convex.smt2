; qifproof-script version 3
; total_variation_is_jointly_convex: every answer is unsat
; The claim is about every size. This is it at n = 2.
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
(define-fun t40 () Real (+ 1.0 (- x8)))
(define-fun t48 () Real (+ (+ (* x8 x0) (* t40 x4)) (- (+ (* x8 x2) (* t40 x6)))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t48) (>= x50 (- t48)) (or (= x50 t48) (= x50 (- t48)))))
(define-fun t58 () Real (+ (+ (* x8 x1) (* t40 x5)) (- (+ (* x8 x3) (* t40 x7)))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 t58) (>= x60 (- t58)) (or (= x60 t58) (= x60 (- t58)))))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= 2.0 0.0) (= x63 0.0) (= (* x63 2.0) (+ x50 x60))))
(define-fun t65 () Real (+ x0 (- x2)))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 t65) (>= x67 (- t65)) (or (= x67 t65) (= x67 (- t65)))))
(define-fun t69 () Real (+ x1 (- x3)))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t69) (>= x71 (- t69)) (or (= x71 t69) (= x71 (- t69)))))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= 2.0 0.0) (= x73 0.0) (= (* x73 2.0) (+ x67 x71))))
(define-fun t76 () Real (+ x4 (- x6)))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 t76) (>= x78 (- t76)) (or (= x78 t76) (= x78 (- t76)))))
(define-fun t80 () Real (+ x5 (- x7)))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 t80) (>= x82 (- t80)) (or (= x82 t80) (= x82 (- t80)))))
(declare-const x84 Real)
(define-fun d84 () Bool (ite (= 2.0 0.0) (= x84 0.0) (= (* x84 2.0) (+ x78 x82))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (= (+ x6 x7) 1.0))) ; domain
(define-fun step4 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step5 () Bool (<= x63 (+ (* x8 x73) (* t40 x84)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x88 Real)
(define-fun p4 () Real (- (+ (* x2 x8) (* x4 x8) x6) (* x0 x8) x4 (* x6 x8)))
(define-fun p5 () Real (- (+ (* x0 x8) x4 (* x6 x8)) (* x2 x8) (* x4 x8) x6))
(declare-const x89 Real)
(define-fun p6 () Real (- (+ (* x3 x8) (* x5 x8) x7) (* x1 x8) x5 (* x7 x8)))
(define-fun p7 () Real (- (+ (* x1 x8) x5 (* x7 x8)) (* x3 x8) (* x5 x8) x7))
(declare-const x90 Real)
(declare-const x91 Real)
(declare-const x92 Real)
(declare-const x93 Real)
(define-fun p8 () Real (- (+ (* (/ 1.0 2.0) x8 x92) (* (/ 1.0 2.0) x8 x93) (* (/ 1.0 2.0) x88) (* (/ 1.0 2.0) x89)) (* (/ 1.0 2.0) x8 x90) (* (/ 1.0 2.0) x8 x91) (* (/ 1.0 2.0) x92) (* (/ 1.0 2.0) x93)))
(define-fun p9 () Real (- (+ x0 x90) x2))
(define-fun p10 () Real (- (+ x1 x91) x3))
(define-fun p11 () Real (- (+ x4 x92) x6))
(define-fun p12 () Real (- (+ x5 x93) x7))
(define-fun p13 () Real (- (+ x2 x90) x0))
(define-fun p14 () Real (- (+ x3 x91) x1))
(define-fun p15 () Real (- (+ x6 x92) x4))
(define-fun p16 () Real (- (+ x7 x93) x5))
(define-fun p17 () Real (- (+ (* x0 x8) x4 (* x6 x8) x88) (* x2 x8) (* x4 x8) x6))
(define-fun p18 () Real (- (+ (* x2 x8) (* x4 x8) x6 x88) (* x0 x8) x4 (* x6 x8)))
(define-fun p19 () Real (- (+ (* x1 x8) x5 (* x7 x8) x89) (* x3 x8) (* x5 x8) x7))
(define-fun p20 () Real (- (+ (* x3 x8) (* x5 x8) x7 x89) (* x1 x8) x5 (* x7 x8)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x88 p4) (>= x88 p5) (or (= x88 p4) (= x88 p5))) (and (>= x89 p6) (>= x89 p7) (or (= x89 p6) (= x89 p7))) (and (>= x90 (- x2 x0)) (>= x90 (- x0 x2)) (or (= x90 (- x2 x0)) (= x90 (- x0 x2)))) (and (>= x91 (- x3 x1)) (>= x91 (- x1 x3)) (or (= x91 (- x3 x1)) (= x91 (- x1 x3)))) (and (>= x92 (- x6 x4)) (>= x92 (- x4 x6)) (or (= x92 (- x6 x4)) (= x92 (- x4 x6)))) (and (>= x93 (- x7 x5)) (>= x93 (- x5 x7)) (or (= x93 (- x7 x5)) (= x93 (- x5 x7)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (not (<= p8 zero)) (times x8 p9) (times x8 p10) (times (- 1.0 x8) p11) (times (- 1.0 x8) p12) (times x8 p13) (times x8 p14) (times (- 1.0 x8) p15) (times (- 1.0 x8) p16))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/total_variation_is_jointly_convex.smt2', sha256 ab89027d6f2804d6
