; qifproof-script version 3
; a_joint_has_at_most_the_capacity_of_its_channel: every answer is unsat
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
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= t29 0.0) (= x30 0.0) (= (* x30 t29) (* x0 x2))))
(define-fun t33 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= t33 0.0) (= x34 0.0) (= (* x34 t33) (* x1 x4))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x30) (>= x35 x34) (or (= x35 x30) (= x35 x34))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= t29 0.0) (= x36 0.0) (= (* x36 t29) (* x0 x3))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= t33 0.0) (= x37 0.0) (= (* x37 t33) (* x1 x5))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x36) (>= x38 x37) (or (= x38 x36) (= x38 x37))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x2) (>= x40 x4) (or (= x40 x2) (= x40 x4))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x3) (>= x41 x5) (or (= x41 x3) (= x41 x5))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (<= (+ x35 x38) (+ x40 x41))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(declare-const x44 Real)
(declare-const x45 Real)
(declare-const x46 Real)
(define-fun p3 () Real (* x0 x2 x45 x46))
(declare-const x47 Real)
(declare-const x48 Real)
(define-fun p4 () Real (* x1 x4 x47 x48))
(declare-const x49 Real)
(define-fun p5 () Real (* x0 x3 x45 x46))
(define-fun p6 () Real (* x1 x5 x47 x48))
(declare-const x50 Real)
(declare-const x51 Real)
(define-fun p7 () Real (- (+ x44 x49) x50 x51))
(define-fun p8 () Real (- (+ (* x2 x46) (* x3 x46)) 1.0))
(define-fun p9 () Real (+ (* x2 x46) (* x3 x46)))
(define-fun p10 () Real (- (+ (* x4 x48) (* x5 x48)) 1.0))
(define-fun p11 () Real (+ (* x4 x48) (* x5 x48)))
(define-fun p12 () Real (- x44 (* x0 x2 x45 x46)))
(define-fun p13 () Real (- x44 (* x1 x4 x47 x48)))
(define-fun p14 () Real (- x49 (* x0 x3 x45 x46)))
(define-fun p15 () Real (- x49 (* x1 x5 x47 x48)))
(define-fun p16 () Real (- (* x0 x45) 1.0))
(define-fun p17 () Real (- 0.0 (* x2 x46)))
(define-fun p18 () Real (- (* x1 x47) 1.0))
(define-fun p19 () Real (- 0.0 (* x4 x48)))
(define-fun p20 () Real (- 0.0 (* x3 x46)))
(define-fun p21 () Real (- 0.0 (* x5 x48)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= x0 0.0) (= x45 0.0) (= (* x45 x0) 1.0)) (=> (= x0 zero) (= (* x45 x0) zero)) (ite (= (+ x2 x3) 0.0) (= x46 0.0) (= (* x46 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x46 (+ x2 x3)) zero)) (ite (= x1 0.0) (= x47 0.0) (= (* x47 x1) 1.0)) (=> (= x1 zero) (= (* x47 x1) zero)) (ite (= (+ x4 x5) 0.0) (= x48 0.0) (= (* x48 (+ x4 x5)) 1.0)) (=> (= (+ x4 x5) zero) (= (* x48 (+ x4 x5)) zero)) (and (>= x44 p3) (>= x44 p4) (or (= x44 p3) (= x44 p4))) (and (>= x49 p5) (>= x49 p6) (or (= x49 p5) (= x49 p6))) (and (>= x50 x2) (>= x50 x4) (or (= x50 x2) (= x50 x4))) (and (>= x51 x3) (>= x51 x5) (or (= x51 x3) (= x51 x5))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (not (<= p7 zero)) (vanishes (- 1.0 x2 x3) (- 0.0 x46)) (vanishes (- 1.0 x4 x5) (- 0.0 x48)) (vanishes (- 1.0 x2 x3) x46) (vanishes (- 1.0 x4 x5) x48) (vanishes p16 p17) (vanishes (* x0 x45) p17) (vanishes p18 p19) (vanishes (* x1 x47) p19) (vanishes p16 p20) (vanishes (* x0 x45) p20) (vanishes p18 p21) (vanishes (* x1 x47) p21) (vanishes (- x46 1.0) x2) (vanishes (- x48 1.0) x4) (vanishes (- x46 1.0) x3) (vanishes (- x48 1.0) x5) (vanishes (- x46 1.0) (- 0.0 x2)) (vanishes (- x48 1.0) (- 0.0 x4)) (vanishes (- x46 1.0) (- 0.0 x3)) (vanishes (- x48 1.0) (- 0.0 x5)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'leakage/a_joint_has_at_most_the_capacity_of_its_channel.smt2', sha256 db339d1cc002cf3e
