; qifproof-script version 3
; lift_is_a_factor_over_independence: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(define-fun t19 () Real (* (+ x0 x1) (+ x0 x2)))
(declare-const x20 Real)
(define-fun d20 () Bool (ite (= t19 0.0) (= x20 0.0) (= (* x20 t19) x0)))
(define-fun t22 () Real (* (+ x0 x1) (+ x1 x3)))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= t22 0.0) (= x23 0.0) (= (* x23 t22) x1)))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x20) (>= x24 x23) (or (= x24 x20) (= x24 x23))))
(define-fun t25 () Real (* (+ x2 x3) (+ x0 x2)))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= t25 0.0) (= x26 0.0) (= (* x26 t25) x2)))
(define-fun t27 () Real (* (+ x2 x3) (+ x1 x3)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= t27 0.0) (= x28 0.0) (= (* x28 t27) x3)))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x26) (>= x29 x28) (or (= x29 x26) (= x29 x28))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x24) (>= x30 x29) (or (= x30 x24) (= x30 x29))))
(define-fun t31 () Real (* x30 (+ x0 x1)))
(define-fun t37 () Real (* x30 (+ x2 x3)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= x0 (* t31 (+ x0 x2))) (<= x1 (* t31 (+ x1 x3)))) (and (<= x2 (* t37 (+ x0 x2))) (<= x3 (* t37 (+ x1 x3)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x44 Real)
(declare-const x45 Real)
(declare-const x46 Real)
(declare-const x47 Real)
(declare-const x48 Real)
(declare-const x49 Real)
(declare-const x50 Real)
(define-fun p1 () Real (- x0 (* x0 x0 x44) (* x0 x1 x44) (* x0 x2 x44) (* x1 x2 x44)))
(define-fun p2 () Real (- x1 (* x0 x1 x44) (* x0 x3 x44) (* x1 x1 x44) (* x1 x3 x44)))
(define-fun p3 () Real (- x2 (* x0 x2 x44) (* x0 x3 x44) (* x2 x2 x44) (* x2 x3 x44)))
(define-fun p4 () Real (- x3 (* x1 x2 x44) (* x1 x3 x44) (* x2 x3 x44) (* x3 x3 x44)))
(define-fun p5 () Real (- x44 (* x0 x46 x47)))
(define-fun p6 () Real (- x44 (* x2 x46 x50)))
(define-fun p7 () Real (- x44 (* x1 x47 x48)))
(define-fun p8 () Real (- x44 (* x3 x48 x50)))
(define-fun p9 () Real (- (+ (* x0 x46) (* x2 x46)) 1.0))
(define-fun p10 () Real (+ (* x0 x46) (* x2 x46)))
(define-fun p11 () Real (- (+ (* x1 x48) (* x3 x48)) 1.0))
(define-fun p12 () Real (+ (* x1 x48) (* x3 x48)))
(define-fun p13 () Real (- (+ (* x0 x44) (* x2 x44)) (* x0 x47)))
(define-fun p14 () Real (+ (* x0 x44) (* x2 x44)))
(define-fun p15 () Real (- (+ (* x1 x44) (* x3 x44)) (* x1 x47)))
(define-fun p16 () Real (+ (* x1 x44) (* x3 x44)))
(define-fun p17 () Real (- (+ (* x0 x44) (* x2 x44)) (* x2 x50)))
(define-fun p18 () Real (- (+ (* x1 x44) (* x3 x44)) (* x3 x50)))
(define-fun p19 () Real (- (+ (* x0 x47) (* x1 x47)) 1.0))
(define-fun p20 () Real (+ (* x0 x47) (* x1 x47)))
(define-fun p21 () Real (- (+ (* x2 x50) (* x3 x50)) 1.0))
(define-fun p22 () Real (+ (* x2 x50) (* x3 x50)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= (+ x0 x2) 0.0) (= x46 0.0) (= (* x46 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x46 (+ x0 x2)) zero)) (ite (= (+ x0 x1) 0.0) (= x47 0.0) (= (* x47 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x47 (+ x0 x1)) zero)) (ite (= (+ x1 x3) 0.0) (= x48 0.0) (= (* x48 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x48 (+ x1 x3)) zero)) (and (>= x45 (* x0 x46 x47)) (>= x45 (* x1 x47 x48)) (or (= x45 (* x0 x46 x47)) (= x45 (* x1 x47 x48)))) (ite (= (+ x2 x3) 0.0) (= x50 0.0) (= (* x50 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x50 (+ x2 x3)) zero)) (and (>= x49 (* x2 x46 x50)) (>= x49 (* x3 x48 x50)) (or (= x49 (* x2 x46 x50)) (= x49 (* x3 x48 x50)))) (and (>= x44 x45) (>= x44 x49) (or (= x44 x45) (= x44 x49))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (not (and (and (<= p1 zero) (<= p2 zero)) (and (<= p3 zero) (<= p4 zero)))) (times (+ x0 x2) p5) (times (+ x0 x2) p6) (times (+ x1 x3) p7) (times (+ x1 x3) p8) (vanishes p9 (* x0 x47)) (vanishes p9 (* x2 x50)) (vanishes p10 (* x0 x47)) (vanishes p10 (* x2 x50)) (vanishes p11 (* x1 x47)) (vanishes p11 (* x3 x50)) (vanishes p12 (* x1 x47)) (vanishes p12 (* x3 x50)) (times (+ x0 x1) p13) (times (+ x0 x1) p14) (times (+ x0 x1) p15) (times (+ x0 x1) p16) (times (+ x2 x3) p17) (times (+ x2 x3) p14) (times (+ x2 x3) p18) (times (+ x2 x3) p16) (vanishes p19 (- 0.0 x0)) (vanishes p19 (- 0.0 x1)) (vanishes p20 (- 0.0 x0)) (vanishes p20 (- 0.0 x1)) (vanishes p21 (- 0.0 x2)) (vanishes p21 (- 0.0 x3)) (vanishes p22 (- 0.0 x2)) (vanishes p22 (- 0.0 x3)) (vanishes p19 x0) (vanishes p19 x1) (vanishes p20 x0) (vanishes p20 x1) (vanishes p21 x2) (vanishes p21 x3) (vanishes p22 x2) (vanishes p22 x3))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information/lift_is_a_factor_over_independence.smt2', sha256 4ff256ea8da37d4f
