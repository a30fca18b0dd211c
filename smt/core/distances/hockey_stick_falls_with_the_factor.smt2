; qifproof-script version 3
; hockey_stick_falls_with_the_factor: every answer is unsat
; The claim is about every size. This is it at n = 2.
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
(declare-const x4 Real) ; k1
(declare-const x5 Real) ; k2
(define-fun t26 () Real (+ x0 (- (* x5 x2))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 t26) (>= x27 0.0) (or (= x27 t26) (= x27 0.0))))
(define-fun t30 () Real (+ x1 (- (* x5 x3))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 t30) (>= x31 0.0) (or (= x31 t30) (= x31 0.0))))
(define-fun t35 () Real (+ x0 (- (* x4 x2))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t35) (>= x36 0.0) (or (= x36 t35) (= x36 0.0))))
(define-fun t39 () Real (+ x1 (- (* x4 x3))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t39) (>= x40 0.0) (or (= x40 t39) (= x40 0.0))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 x4)) ; domain
(define-fun step3 () Bool (<= 0.0 x5)) ; domain
(define-fun step4 () Bool (<= x4 x5)) ; assume
(define-fun step5 () Bool (<= (+ x27 x31) (+ x36 x40))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x43 Real)
(define-fun p2 () Real (- x0 (* x2 x5)))
(declare-const x44 Real)
(define-fun p3 () Real (- x1 (* x3 x5)))
(declare-const x45 Real)
(define-fun p4 () Real (- x0 (* x2 x4)))
(declare-const x46 Real)
(define-fun p5 () Real (- x1 (* x3 x4)))
(define-fun p6 () Real (- (+ x43 x44) x45 x46))
(define-fun p7 () Real (- (+ (* x2 x4) x45) x0))
(define-fun p8 () Real (- (+ (* x3 x4) x46) x1))
(define-fun p9 () Real (- (+ (* x2 x5) x43) x0))
(define-fun p10 () Real (- (+ (* x3 x5) x44) x1))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x43 0.0) (>= x43 p2) (or (= x43 0.0) (= x43 p2))) (and (>= x44 0.0) (>= x44 p3) (or (= x44 0.0) (= x44 p3))) (and (>= x45 0.0) (>= x45 p4) (or (= x45 0.0) (= x45 p4))) (and (>= x46 0.0) (>= x46 p5) (or (= x46 0.0) (= x46 p5))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero) (<= (- x4 x5) zero) (not (<= p6 zero)) (times x2 (- x5 x4)) (times x3 (- x5 x4)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/hockey_stick_falls_with_the_factor.smt2', sha256 949b4d29b289f421
