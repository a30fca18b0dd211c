; qifproof-script version 3
; additive_bayes_miracle: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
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
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 (* x0 x2)) (>= x29 (* x1 x4)) (or (= x29 (* x0 x2)) (= x29 (* x1 x4)))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 (* x0 x3)) (>= x32 (* x1 x5)) (or (= x32 (* x0 x3)) (= x32 (* x1 x5)))))
(define-fun t34 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t35 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t34) (>= x36 t35) (or (= x36 t34) (= x36 t35))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (<= x40 x2) (<= x40 x4) (or (= x40 x2) (= x40 x4))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (<= x41 x3) (<= x41 x5) (or (= x41 x3) (= x41 x5))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (<= (+ (+ x29 x32) (- x36)) (+ 1.0 (- (+ x40 x41))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(declare-const x46 Real)
(declare-const x47 Real)
(declare-const x48 Real)
(define-fun p3 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun p4 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x49 Real)
(declare-const x50 Real)
(define-fun p5 () Real (- (+ x46 x47 x49 x50) 1.0 x48))
(define-fun p6 () Real (- x46 (* x0 x2)))
(define-fun p7 () Real (- x46 (* x1 x4)))
(define-fun p8 () Real (- x47 (* x0 x3)))
(define-fun p9 () Real (- x47 (* x1 x5)))
(define-fun p10 () Real (- x48 (* x0 x2) (* x0 x3)))
(define-fun p11 () Real (- x48 (* x1 x4) (* x1 x5)))
(define-fun p12 () Real (- 0.0 (* x0 x2)))
(define-fun p13 () Real (- 0.0 (* x0 x4)))
(define-fun p14 () Real (- 0.0 (* x1 x2)))
(define-fun p15 () Real (- 0.0 (* x1 x4)))
(define-fun p16 () Real (- 0.0 (* x0 x3)))
(define-fun p17 () Real (- 0.0 (* x0 x5)))
(define-fun p18 () Real (- 0.0 (* x1 x3)))
(define-fun p19 () Real (- 0.0 (* x1 x5)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x46 (* x0 x2)) (>= x46 (* x1 x4)) (or (= x46 (* x0 x2)) (= x46 (* x1 x4)))) (and (>= x47 (* x0 x3)) (>= x47 (* x1 x5)) (or (= x47 (* x0 x3)) (= x47 (* x1 x5)))) (and (>= x48 p3) (>= x48 p4) (or (= x48 p3) (= x48 p4))) (and (<= x49 x2) (<= x49 x4) (or (= x49 x2) (= x49 x4))) (and (<= x50 x3) (<= x50 x5) (or (= x50 x3) (= x50 x5))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (not (<= p5 zero)) (times x2 p10) (times x2 p11) (times x3 p10) (times x3 p11) (times x4 p10) (times x4 p11) (times x5 p10) (times x5 p11) (times x0 (- x2 x49)) (times x0 (- x4 x49)) (times x1 (- x2 x49)) (times x1 (- x4 x49)) (times x0 (- x3 x50)) (times x0 (- x5 x50)) (times x1 (- x3 x50)) (times x1 (- x5 x50)) (vanishes (- 1.0 x0 x1) (- 0.0 x49)) (vanishes (- 1.0 x0 x1) (- 0.0 x50)) (vanishes (- 1.0 x2 x3) p12) (vanishes (- 1.0 x2 x3) p13) (vanishes (- 1.0 x4 x5) p14) (vanishes (- 1.0 x4 x5) p15) (vanishes (- 1.0 x2 x3) p16) (vanishes (- 1.0 x2 x3) p17) (vanishes (- 1.0 x4 x5) p18) (vanishes (- 1.0 x4 x5) p19) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x4 x5) x1) (vanishes (- 1.0 x2 x3) x48) (vanishes (- 1.0 x4 x5) x48))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'leakage/additive_bayes_miracle.smt2', sha256 4dd88ac1df0e551d
