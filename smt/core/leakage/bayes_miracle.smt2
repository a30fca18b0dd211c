; qifproof-script version 3
; bayes_miracle: every answer is unsat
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
(define-fun t29 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t32 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 t29) (>= x33 t32) (or (= x33 t29) (= x33 t32))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 (* x0 x2)) (>= x36 (* x1 x4)) (or (= x36 (* x0 x2)) (= x36 (* x1 x4)))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 (* x0 x3)) (>= x37 (* x1 x5)) (or (= x37 (* x0 x3)) (= x37 (* x1 x5)))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= x33 0.0) (= x39 0.0) (= (* x39 x33) (+ x36 x37))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x2) (>= x40 x4) (or (= x40 x2) (= x40 x4))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x3) (>= x41 x5) (or (= x41 x3) (= x41 x5))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (not (= x33 0.0))) ; division
(define-fun step3 () Bool (<= x39 (+ x40 x41))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(declare-const x44 Real)
(define-fun p3 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun p4 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x45 Real)
(declare-const x46 Real)
(declare-const x47 Real)
(declare-const x48 Real)
(declare-const x49 Real)
(define-fun p5 () Real (- (+ (* x45 x46) (* x45 x47)) x48 x49))
(define-fun p6 () Real (- x44 (* x0 x2) (* x0 x3)))
(define-fun p7 () Real (- x44 (* x1 x4) (* x1 x5)))
(define-fun p8 () Real (- x46 (* x0 x2)))
(define-fun p9 () Real (- x46 (* x1 x4)))
(define-fun p10 () Real (- x47 (* x0 x3)))
(define-fun p11 () Real (- x47 (* x1 x5)))
(define-fun p12 () Real (- (+ (* x0 x2 x45) (* x0 x3 x45)) x48 x49))
(define-fun p13 () Real (- (+ (* x0 x2 x45) (* x1 x5 x45)) x48 x49))
(define-fun p14 () Real (- (+ (* x0 x3 x45) (* x1 x4 x45)) x48 x49))
(define-fun p15 () Real (- (+ (* x1 x4 x45) (* x1 x5 x45)) x48 x49))
(define-fun p16 () Real (- (* x44 x45) 1.0))
(define-fun p17 () Real (- 0.0 (* x0 x2)))
(define-fun p18 () Real (- 0.0 (* x1 x4)))
(define-fun p19 () Real (- 0.0 (* x0 x3)))
(define-fun p20 () Real (- 0.0 (* x1 x5)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d33 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x44 p3) (>= x44 p4) (or (= x44 p3) (= x44 p4))) (ite (= x44 0.0) (= x45 0.0) (= (* x45 x44) 1.0)) (=> (= x44 zero) (= (* x45 x44) zero)) (and (>= x46 (* x0 x2)) (>= x46 (* x1 x4)) (or (= x46 (* x0 x2)) (= x46 (* x1 x4)))) (and (>= x47 (* x0 x3)) (>= x47 (* x1 x5)) (or (= x47 (* x0 x3)) (= x47 (* x1 x5)))) (and (>= x48 x2) (>= x48 x4) (or (= x48 x2) (= x48 x4))) (and (>= x49 x3) (>= x49 x5) (or (= x49 x3) (= x49 x5))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (not (= x44 zero)) (not (<= p5 zero)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)) (vanishes p8 (- 0.0 x45)) (vanishes p9 (- 0.0 x45)) (vanishes p10 (- 0.0 x45)) (vanishes p11 (- 0.0 x45)) (times x44 p12) (times x44 p13) (times x44 p14) (times x44 p15) (vanishes p16 p17) (vanishes p16 p18) (vanishes p16 p19) (vanishes p16 p20) (vanishes (* x44 x45) p17) (vanishes (* x44 x45) p18) (vanishes (* x44 x45) p19) (vanishes (* x44 x45) p20) (times x2 p6) (times x4 p7) (times x3 p6) (times x5 p7) (times x44 (- x48 x2)) (times x44 (- x48 x4)) (times x44 (- x49 x3)) (times x44 (- x49 x5)) (vanishes (- 1.0 x2 x3) p17) (vanishes (- 1.0 x4 x5) p18) (vanishes (- 1.0 x2 x3) p19) (vanishes (- 1.0 x4 x5) p20))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'leakage/bayes_miracle.smt2', sha256 f1ebfd81eea26cad
