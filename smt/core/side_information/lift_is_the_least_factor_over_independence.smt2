; qifproof-script version 3
; lift_is_the_least_factor_over_independence: every answer is unsat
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
(declare-const x4 Real) ; k
(define-fun t20 () Real (* x4 (+ x0 x1)))
(define-fun t28 () Real (* x4 (+ x2 x3)))
(define-fun t35 () Real (* (+ x0 x1) (+ x0 x2)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= t35 0.0) (= x36 0.0) (= (* x36 t35) x0)))
(define-fun t37 () Real (* (+ x0 x1) (+ x1 x3)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= t37 0.0) (= x38 0.0) (= (* x38 t37) x1)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x36) (>= x39 x38) (or (= x39 x36) (= x39 x38))))
(define-fun t40 () Real (* (+ x2 x3) (+ x0 x2)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= t40 0.0) (= x41 0.0) (= (* x41 t40) x2)))
(define-fun t42 () Real (* (+ x2 x3) (+ x1 x3)))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= t42 0.0) (= x43 0.0) (= (* x43 t42) x3)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x41) (>= x44 x43) (or (= x44 x41) (= x44 x43))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 x39) (>= x45 x44) (or (= x45 x39) (= x45 x44))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* t20 (+ x0 x2))) (<= x1 (* t20 (+ x1 x3)))) (and (<= x2 (* t28 (+ x0 x2))) (<= x3 (* t28 (+ x1 x3)))))) ; assume
(define-fun step3 () Bool (<= x45 x4)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p1 () Real (- x0 (* x0 x0 x4) (* x0 x1 x4) (* x0 x2 x4) (* x1 x2 x4)))
(define-fun p2 () Real (- x1 (* x0 x1 x4) (* x0 x3 x4) (* x1 x1 x4) (* x1 x3 x4)))
(define-fun p3 () Real (- x2 (* x0 x2 x4) (* x0 x3 x4) (* x2 x2 x4) (* x2 x3 x4)))
(define-fun p4 () Real (- x3 (* x1 x2 x4) (* x1 x3 x4) (* x2 x3 x4) (* x3 x3 x4)))
(declare-const x47 Real)
(declare-const x48 Real)
(declare-const x49 Real)
(declare-const x50 Real)
(declare-const x51 Real)
(declare-const x52 Real)
(declare-const x53 Real)
(define-fun p5 () Real (- (+ (* x0 x49) (* x2 x49)) 1.0))
(define-fun p6 () Real (+ (* x0 x49) (* x2 x49)))
(define-fun p7 () Real (- (+ (* x1 x51) (* x3 x51)) 1.0))
(define-fun p8 () Real (+ (* x1 x51) (* x3 x51)))
(define-fun p9 () Real (- (+ (* x0 x50) (* x1 x50)) 1.0))
(define-fun p10 () Real (+ (* x0 x50) (* x1 x50)))
(define-fun p11 () Real (- (+ (* x2 x53) (* x3 x53)) 1.0))
(define-fun p12 () Real (+ (* x2 x53) (* x3 x53)))
(define-fun p13 () Real (- x48 (* x0 x49 x50)))
(define-fun p14 () Real (- x48 (* x1 x50 x51)))
(define-fun p15 () Real (- x52 (* x2 x49 x53)))
(define-fun p16 () Real (- x52 (* x3 x51 x53)))
(define-fun p17 () Real (- (+ (* x0 x0 x4) (* x0 x1 x4) (* x0 x2 x4) (* x1 x2 x4)) x0))
(define-fun p18 () Real (- (+ (* x0 x1 x4) (* x0 x3 x4) (* x1 x1 x4) (* x1 x3 x4)) x1))
(define-fun p19 () Real (- (+ (* x0 x2 x4) (* x0 x3 x4) (* x2 x2 x4) (* x2 x3 x4)) x2))
(define-fun p20 () Real (- (+ (* x1 x2 x4) (* x1 x3 x4) (* x2 x3 x4) (* x3 x3 x4)) x3))
(define-fun p21 () Real (- 0.0 (* x0 x4 x50)))
(define-fun p22 () Real (- 0.0 (* x1 x4 x50)))
(define-fun p23 () Real (- 0.0 (* x2 x4 x53)))
(define-fun p24 () Real (- 0.0 (* x3 x4 x53)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= (+ x0 x2) 0.0) (= x49 0.0) (= (* x49 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x49 (+ x0 x2)) zero)) (ite (= (+ x0 x1) 0.0) (= x50 0.0) (= (* x50 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x50 (+ x0 x1)) zero)) (ite (= (+ x1 x3) 0.0) (= x51 0.0) (= (* x51 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x51 (+ x1 x3)) zero)) (and (>= x48 (* x0 x49 x50)) (>= x48 (* x1 x50 x51)) (or (= x48 (* x0 x49 x50)) (= x48 (* x1 x50 x51)))) (ite (= (+ x2 x3) 0.0) (= x53 0.0) (= (* x53 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x53 (+ x2 x3)) zero)) (and (>= x52 (* x2 x49 x53)) (>= x52 (* x3 x51 x53)) (or (= x52 (* x2 x49 x53)) (= x52 (* x3 x51 x53)))) (and (>= x47 x48) (>= x47 x52) (or (= x47 x48) (= x47 x52))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (<= (- 0.0 x4) zero) (and (and (<= p1 zero) (<= p2 zero)) (and (<= p3 zero) (<= p4 zero))) (not (<= (- x47 x4) zero)) (squared (+ x0 x2) x49) (squared (+ x1 x3) x51) (vanishes p5 (- 0.0 x49)) (vanishes p6 (- 0.0 x49)) (vanishes p7 (- 0.0 x51)) (vanishes p8 (- 0.0 x51)) (squared (+ x0 x1) x50) (squared (+ x2 x3) x53) (vanishes p9 (- 0.0 x50)) (vanishes p10 (- 0.0 x50)) (vanishes p11 (- 0.0 x53)) (vanishes p12 (- 0.0 x53)) (times x49 x50) (times (* x49 x50) p17) (times x51 x50) (times (* x51 x50) p18) (times x49 x53) (times (* x49 x53) p19) (times x51 x53) (times (* x51 x53) p20) (vanishes p5 p21) (vanishes p5 p22) (vanishes p6 p21) (vanishes p6 p22) (vanishes p7 p21) (vanishes p7 p22) (vanishes p8 p21) (vanishes p8 p22) (vanishes p5 p23) (vanishes p5 p24) (vanishes p6 p23) (vanishes p6 p24) (vanishes p7 p23) (vanishes p7 p24) (vanishes p8 p23) (vanishes p8 p24) (vanishes p9 x4) (vanishes p10 x4) (vanishes p11 x4) (vanishes p12 x4) (vanishes p9 (- 0.0 x4)) (vanishes p10 (- 0.0 x4)) (vanishes p11 (- 0.0 x4)) (vanishes p12 (- 0.0 x4)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information/lift_is_the_least_factor_over_independence.smt2', sha256 a103f122590e2a5a
