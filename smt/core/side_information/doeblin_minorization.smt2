; qifproof-script version 3
; doeblin_minorization: every answer is unsat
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
(declare-const x4 Real) ; floor[0]
(declare-const x5 Real) ; floor[1]
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= (+ x0 x1) 0.0) (= x32 1.0) (= (* x32 (+ x0 x1)) x0)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x2 x3) 0.0) (= x33 1.0) (= (* x33 (+ x2 x3)) x2)))
(declare-const x34 Real)
(define-fun d34 () Bool (and (<= x34 x32) (<= x34 x33) (or (= x34 x32) (= x34 x33))))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ x0 x1) 0.0) (= x35 1.0) (= (* x35 (+ x0 x1)) x1)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x2 x3) 0.0) (= x36 1.0) (= (* x36 (+ x2 x3)) x3)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (<= x37 x35) (<= x37 x36) (or (= x37 x35) (= x37 x36))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (and (and (<= (* (+ x0 x1) x4) x0) (<= (* (+ x0 x1) x5) x1)) (and (<= (* (+ x2 x3) x4) x2) (<= (* (+ x2 x3) x5) x3)))) ; assume
(define-fun step3 () Bool (<= (+ 1.0 (- (+ x34 x37))) (+ 1.0 (- (+ x4 x5))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p1 () Real (- (+ (* x0 x4) (* x1 x4)) x0))
(define-fun p2 () Real (- (+ (* x0 x5) (* x1 x5)) x1))
(define-fun p3 () Real (- (+ (* x2 x4) (* x3 x4)) x2))
(define-fun p4 () Real (- (+ (* x2 x5) (* x3 x5)) x3))
(define-fun p5 () Real (- 1.0 x0 x1 x2 x3))
(declare-const x46 Real)
(declare-const x47 Real)
(define-fun p6 () Real (+ 1.0 (* x0 x47)))
(define-fun p7 () Real (ite (not (= (+ x0 x1) zero)) (* x0 x47) p6))
(declare-const x48 Real)
(define-fun p8 () Real (+ 1.0 (* x2 x48)))
(define-fun p9 () Real (ite (not (= (+ x2 x3) zero)) (* x2 x48) p8))
(declare-const x49 Real)
(define-fun p10 () Real (+ 1.0 (* x1 x47)))
(define-fun p11 () Real (ite (not (= (+ x0 x1) zero)) (* x1 x47) p10))
(define-fun p12 () Real (+ 1.0 (* x3 x48)))
(define-fun p13 () Real (ite (not (= (+ x2 x3) zero)) (* x3 x48) p12))
(define-fun p14 () Real (- (+ (* x0 x47) (* x1 x47)) 1.0))
(define-fun p15 () Real (+ (* x0 x47) (* x1 x47)))
(define-fun p16 () Real (- (+ (* x2 x48) (* x3 x48)) 1.0))
(define-fun p17 () Real (+ (* x2 x48) (* x3 x48)))
(define-fun p18 () Real (- (* x0 x47) x46))
(define-fun p19 () Real (- (+ 1.0 (* x0 x47)) x46))
(define-fun p20 () Real (- (* x2 x48) x46))
(define-fun p21 () Real (- (+ 1.0 (* x2 x48)) x46))
(define-fun p22 () Real (- (* x1 x47) x49))
(define-fun p23 () Real (- (+ 1.0 (* x1 x47)) x49))
(define-fun p24 () Real (- (* x3 x48) x49))
(define-fun p25 () Real (- (+ 1.0 (* x3 x48)) x49))
(define-fun p26 () Real (- x0 (* x0 x4) (* x1 x4)))
(define-fun p27 () Real (- x2 (* x2 x4) (* x3 x4)))
(define-fun p28 () Real (- x1 (* x0 x5) (* x1 x5)))
(define-fun p29 () Real (- x3 (* x2 x5) (* x3 x5)))
(define-fun p30 () Real (- (+ x4 x5) x46 x49))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and true true) (and (and (<= p1 zero) (<= p2 zero)) (and (<= p3 zero) (<= p4 zero))) (not (and (<= (- x4 x0 x2) zero) (<= (- x5 x1 x3) zero))) (vanishes p5 (- 0.0 x4)) (vanishes p5 (- 0.0 x5)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and true true) (and (and (<= p1 zero) (<= p2 zero)) (and (<= p3 zero) (<= p4 zero))) (and (<= (- x4 x0 x2) zero) (<= (- x5 x1 x3) zero)) (not (and (<= (- x4 1.0) zero) (<= (- x5 1.0) zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x47 0.0) (= (* x47 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x47 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x48 0.0) (= (* x48 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x48 (+ x2 x3)) zero)) (and (<= x46 p7) (<= x46 p9) (or (= x46 p7) (= x46 p9))) (and (<= x49 p11) (<= x49 p13) (or (= x49 p11) (= x49 p13))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and true true) (and (and (<= p1 zero) (<= p2 zero)) (and (<= p3 zero) (<= p4 zero))) (and (<= (- x4 x0 x2) zero) (<= (- x5 x1 x3) zero)) (and (<= (- x4 1.0) zero) (<= (- x5 1.0) zero)) (not (and (<= (- x4 x46) zero) (<= (- x5 x49) zero))) (squared (+ x0 x1) x47) (squared (+ x2 x3) x48) (vanishes p14 (- 0.0 x47)) (vanishes p15 (- 0.0 x47)) (vanishes p16 (- 0.0 x48)) (vanishes p17 (- 0.0 x48)) (times x0 x47) (times x2 x48) (times x1 x47) (times x3 x48) (times x47 p26) (times x48 p27) (times x47 p28) (times x48 p29) (vanishes p14 x4) (vanishes p15 x4) (vanishes p16 x4) (vanishes p17 x4) (vanishes p14 x5) (vanishes p15 x5) (vanishes p16 x5) (vanishes p17 x5))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x47 0.0) (= (* x47 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x47 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x48 0.0) (= (* x48 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x48 (+ x2 x3)) zero)) (and (<= x46 p7) (<= x46 p9) (or (= x46 p7) (= x46 p9))) (and (<= x49 p11) (<= x49 p13) (or (= x49 p11) (= x49 p13))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and true true) (and (and (<= p1 zero) (<= p2 zero)) (and (<= p3 zero) (<= p4 zero))) (and (<= (- x4 x0 x2) zero) (<= (- x5 x1 x3) zero)) (and (<= (- x4 1.0) zero) (<= (- x5 1.0) zero)) (and (<= (- x4 x46) zero) (<= (- x5 x49) zero)) (not (<= p30 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information/doeblin_minorization.smt2', sha256 448f5fc2820e0a11
