; qifproof-script version 3
; a_link_keeps_mass: every answer is unsat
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
(declare-const x4 Real) ; f[0]
(declare-const x5 Real) ; f[1]
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= (+ x0 x1) 0.0) (= x26 0.0) (= (* x26 (+ x0 x1)) x0)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ x2 x3) 0.0) (= x28 0.0) (= (* x28 (+ x2 x3)) x2)))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= (+ x0 x1) 0.0) (= x31 0.0) (= (* x31 (+ x0 x1)) x1)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x2 x3) 0.0) (= x33 0.0) (= (* x33 (+ x2 x3)) x3)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5))) ; domain
(define-fun step2 () Bool (and (<= x4 (+ x0 x1)) (<= x5 (+ x2 x3)))) ; assume
(define-fun step3 () Bool (= (+ (+ (* x4 x26) (* x5 x28)) (+ (* x4 x31) (* x5 x33))) (+ x4 x5))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x39 Real)
(define-fun p1 () Real (- (+ (* x0 x39) (* x1 x39)) 1.0))
(declare-const x40 Real)
(define-fun p2 () Real (- (+ (* x2 x40) (* x3 x40)) 1.0))
(define-fun p3 () Real (+ (* x0 x39) (* x1 x39)))
(define-fun p4 () Real (+ (* x2 x40) (* x3 x40)))
(define-fun p5 () Real (- (+ x0 x1) (* x0 x0 x39) (* 2.0 x0 x1 x39) (* x1 x1 x39)))
(define-fun p6 () Real (- (+ x2 x3) (* x2 x2 x40) (* 2.0 x2 x3 x40) (* x3 x3 x40)))
(define-fun p7 () Real (- (+ (* x0 x4 x39) (* x1 x4 x39) (* x2 x5 x40) (* x3 x5 x40)) x4 x5))
(define-fun p8 () Real (- (+ x0 x1) x4))
(define-fun p9 () Real (- (+ x2 x3) x5))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x39 0.0) (= (* x39 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x39 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x40 0.0) (= (* x40 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x40 (+ x2 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- x4 x0 x1) zero) (<= (- x5 x2 x3) zero)) (not (and (<= p1 zero) (<= p2 zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x39 0.0) (= (* x39 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x39 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x40 0.0) (= (* x40 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x40 (+ x2 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- x4 x0 x1) zero) (<= (- x5 x2 x3) zero)) (and (<= p1 zero) (<= p2 zero)) (not (and (= p5 zero) (= p6 zero))) (vanishes p1 (- 0.0 x0)) (vanishes p1 (- 0.0 x1)) (vanishes p3 (- 0.0 x0)) (vanishes p3 (- 0.0 x1)) (vanishes p2 (- 0.0 x2)) (vanishes p2 (- 0.0 x3)) (vanishes p4 (- 0.0 x2)) (vanishes p4 (- 0.0 x3)) (vanishes p1 x0) (vanishes p1 x1) (vanishes p3 x0) (vanishes p3 x1) (vanishes p2 x2) (vanishes p2 x3) (vanishes p4 x2) (vanishes p4 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x39 0.0) (= (* x39 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x39 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x40 0.0) (= (* x40 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x40 (+ x2 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- x4 x0 x1) zero) (<= (- x5 x2 x3) zero)) (and (<= p1 zero) (<= p2 zero)) (and (= p5 zero) (= p6 zero)) (not (= p7 zero)) (vanishes p1 x4) (vanishes p3 x4) (vanishes p2 x5) (vanishes p4 x5) (vanishes p1 (- 0.0 x4)) (vanishes p3 (- 0.0 x4)) (vanishes p2 (- 0.0 x5)) (vanishes p4 (- 0.0 x5)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information/a_link_keeps_mass.smt2', sha256 e3daa2a8d3d5a779
