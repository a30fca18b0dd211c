; qifproof-script version 3
; hockey_stick_is_jointly_convex: every answer is unsat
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
(declare-const x9 Real) ; k
(define-fun t42 () Real (+ 1.0 (- x8)))
(define-fun t51 () Real (+ (+ (* x8 x0) (* t42 x4)) (- (* x9 (+ (* x8 x2) (* t42 x6))))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 t51) (>= x52 0.0) (or (= x52 t51) (= x52 0.0))))
(define-fun t61 () Real (+ (+ (* x8 x1) (* t42 x5)) (- (* x9 (+ (* x8 x3) (* t42 x7))))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 t61) (>= x62 0.0) (or (= x62 t61) (= x62 0.0))))
(define-fun t66 () Real (+ x0 (- (* x9 x2))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 t66) (>= x67 0.0) (or (= x67 t66) (= x67 0.0))))
(define-fun t70 () Real (+ x1 (- (* x9 x3))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t70) (>= x71 0.0) (or (= x71 t70) (= x71 0.0))))
(define-fun t76 () Real (+ x4 (- (* x9 x6))))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 t76) (>= x77 0.0) (or (= x77 t76) (= x77 0.0))))
(define-fun t80 () Real (+ x5 (- (* x9 x7))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 t80) (>= x81 0.0) (or (= x81 t80) (= x81 0.0))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (= (+ x6 x7) 1.0))) ; domain
(define-fun step4 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step5 () Bool (<= 0.0 x9)) ; domain
(define-fun step6 () Bool (<= (+ x52 x62) (+ (* x8 (+ x67 x71)) (* t42 (+ x77 x81))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x86 Real)
(define-fun p4 () Real (- (+ (* x0 x8) x4 (* x6 x8 x9)) (* x2 x8 x9) (* x4 x8) (* x6 x9)))
(declare-const x87 Real)
(define-fun p5 () Real (- (+ (* x1 x8) x5 (* x7 x8 x9)) (* x3 x8 x9) (* x5 x8) (* x7 x9)))
(declare-const x88 Real)
(define-fun p6 () Real (- x0 (* x2 x9)))
(declare-const x89 Real)
(define-fun p7 () Real (- x1 (* x3 x9)))
(declare-const x90 Real)
(define-fun p8 () Real (- x4 (* x6 x9)))
(declare-const x91 Real)
(define-fun p9 () Real (- x5 (* x7 x9)))
(define-fun p10 () Real (- (+ (* x8 x90) (* x8 x91) x86 x87) (* x8 x88) (* x8 x89) x90 x91))
(define-fun p11 () Real (- (+ (* x6 x9) x90) x4))
(define-fun p12 () Real (- (+ (* x7 x9) x91) x5))
(define-fun p13 () Real (- (+ (* x2 x9) x88) x0))
(define-fun p14 () Real (- (+ (* x3 x9) x89) x1))
(define-fun p15 () Real (- (+ (* x2 x8 x9) (* x4 x8) (* x6 x9) x86) (* x0 x8) x4 (* x6 x8 x9)))
(define-fun p16 () Real (- (+ (* x3 x8 x9) (* x5 x8) (* x7 x9) x87) (* x1 x8) x5 (* x7 x8 x9)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x86 0.0) (>= x86 p4) (or (= x86 0.0) (= x86 p4))) (and (>= x87 0.0) (>= x87 p5) (or (= x87 0.0) (= x87 p5))) (and (>= x88 0.0) (>= x88 p6) (or (= x88 0.0) (= x88 p6))) (and (>= x89 0.0) (>= x89 p7) (or (= x89 0.0) (= x89 p7))) (and (>= x90 0.0) (>= x90 p8) (or (= x90 0.0) (= x90 p8))) (and (>= x91 0.0) (>= x91 p9) (or (= x91 0.0) (= x91 p9))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (<= (- 0.0 x9) zero) (not (<= p10 zero)) (times (- 1.0 x8) p11) (times (- 1.0 x8) p12) (times x8 x88) (times x8 x89) (times x8 p13) (times x8 p14) (times x90 (- 1.0 x8)) (times x91 (- 1.0 x8)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/hockey_stick_is_jointly_convex.smt2', sha256 057c9e5eef20ee09
