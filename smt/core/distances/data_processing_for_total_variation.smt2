; qifproof-script version 3
; data_processing_for_total_variation: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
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
(define-fun t43 () Real (+ (+ (* x0 x4) (* x1 x6)) (- (+ (* x2 x4) (* x3 x6)))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (- t43)) (or (= x45 t43) (= x45 (- t43)))))
(define-fun t53 () Real (+ (+ (* x0 x5) (* x1 x7)) (- (+ (* x2 x5) (* x3 x7)))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 t53) (>= x55 (- t53)) (or (= x55 t53) (= x55 (- t53)))))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= 2.0 0.0) (= x58 0.0) (= (* x58 2.0) (+ x45 x55))))
(define-fun t60 () Real (+ x0 (- x2)))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 t60) (>= x62 (- t60)) (or (= x62 t60) (= x62 (- t60)))))
(define-fun t64 () Real (+ x1 (- x3)))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 t64) (>= x66 (- t64)) (or (= x66 t64) (= x66 (- t64)))))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= 2.0 0.0) (= x68 0.0) (= (* x68 2.0) (+ x62 x66))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (<= x58 x68)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x70 Real)
(define-fun p4 () Real (- (+ (* x2 x4) (* x3 x6)) (* x0 x4) (* x1 x6)))
(define-fun p5 () Real (- (+ (* x0 x4) (* x1 x6)) (* x2 x4) (* x3 x6)))
(declare-const x71 Real)
(define-fun p6 () Real (- (+ (* x2 x5) (* x3 x7)) (* x0 x5) (* x1 x7)))
(define-fun p7 () Real (- (+ (* x0 x5) (* x1 x7)) (* x2 x5) (* x3 x7)))
(declare-const x72 Real)
(declare-const x73 Real)
(define-fun p8 () Real (- (+ (* (/ 1.0 2.0) x70) (* (/ 1.0 2.0) x71)) (* (/ 1.0 2.0) x72) (* (/ 1.0 2.0) x73)))
(define-fun p9 () Real (- (+ x0 x72) x2))
(define-fun p10 () Real (- (+ x1 x73) x3))
(define-fun p11 () Real (- (+ x2 x72) x0))
(define-fun p12 () Real (- (+ x3 x73) x1))
(define-fun p13 () Real (- (+ (* x0 x4) (* x1 x6) x70) (* x2 x4) (* x3 x6)))
(define-fun p14 () Real (- (+ (* x2 x4) (* x3 x6) x70) (* x0 x4) (* x1 x6)))
(define-fun p15 () Real (- (+ (* x0 x5) (* x1 x7) x71) (* x2 x5) (* x3 x7)))
(define-fun p16 () Real (- (+ (* x2 x5) (* x3 x7) x71) (* x0 x5) (* x1 x7)))
(define-fun p17 () Real (* (/ 1.0 2.0) x72))
(define-fun p18 () Real (* (/ 1.0 2.0) x73))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x70 p4) (>= x70 p5) (or (= x70 p4) (= x70 p5))) (and (>= x71 p6) (>= x71 p7) (or (= x71 p6) (= x71 p7))) (and (>= x72 (- x2 x0)) (>= x72 (- x0 x2)) (or (= x72 (- x2 x0)) (= x72 (- x0 x2)))) (and (>= x73 (- x3 x1)) (>= x73 (- x1 x3)) (or (= x73 (- x3 x1)) (= x73 (- x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (not (<= p8 zero)) (times x4 p9) (times x5 p9) (times x6 p10) (times x7 p10) (times x4 p11) (times x5 p11) (times x6 p12) (times x7 p12) (vanishes (- 1.0 x4 x5) p17) (vanishes (- 1.0 x6 x7) p18))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/data_processing_for_total_variation.smt2', sha256 63dc4bf781e13768
