; qifproof-script version 3
; lift_is_at_least_one: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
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
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x30)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x32 Real)
(declare-const x33 Real)
(declare-const x34 Real)
(declare-const x35 Real)
(declare-const x36 Real)
(declare-const x37 Real)
(declare-const x38 Real)
(define-fun p1 () Real (- x32 (* x0 x34 x35)))
(define-fun p2 () Real (- x32 (* x1 x35 x36)))
(define-fun p3 () Real (- x32 (* x2 x34 x38)))
(define-fun p4 () Real (- x32 (* x3 x36 x38)))
(define-fun p5 () Real (- (+ (* x0 x34) (* x2 x34)) 1.0))
(define-fun p6 () Real (+ (* x0 x34) (* x2 x34)))
(define-fun p7 () Real (- (+ (* x1 x36) (* x3 x36)) 1.0))
(define-fun p8 () Real (+ (* x1 x36) (* x3 x36)))
(define-fun p9 () Real (- (+ (* x0 x35) (* x1 x35)) 1.0))
(define-fun p10 () Real (+ (* x0 x35) (* x1 x35)))
(define-fun p11 () Real (- (+ (* x2 x38) (* x3 x38)) 1.0))
(define-fun p12 () Real (+ (* x2 x38) (* x3 x38)))
(define-fun p13 () Real (- 1.0 x0 x1 x2 x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= (+ x0 x2) 0.0) (= x34 0.0) (= (* x34 (+ x0 x2)) 1.0)) (=> (= (+ x0 x2) zero) (= (* x34 (+ x0 x2)) zero)) (ite (= (+ x0 x1) 0.0) (= x35 0.0) (= (* x35 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x35 (+ x0 x1)) zero)) (ite (= (+ x1 x3) 0.0) (= x36 0.0) (= (* x36 (+ x1 x3)) 1.0)) (=> (= (+ x1 x3) zero) (= (* x36 (+ x1 x3)) zero)) (and (>= x33 (* x0 x34 x35)) (>= x33 (* x1 x35 x36)) (or (= x33 (* x0 x34 x35)) (= x33 (* x1 x35 x36)))) (ite (= (+ x2 x3) 0.0) (= x38 0.0) (= (* x38 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x38 (+ x2 x3)) zero)) (and (>= x37 (* x2 x34 x38)) (>= x37 (* x3 x36 x38)) (or (= x37 (* x2 x34 x38)) (= x37 (* x3 x36 x38)))) (and (>= x32 x33) (>= x32 x37) (or (= x32 x33) (= x32 x37))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (not (<= (- 1.0 x32) zero)) (times x0 x0) (times (* x0 x0) p1) (times x0 x1) (times (* x0 x1) p2) (times x0 x2) (times (* x0 x2) p1) (times x0 x3) (times (* x0 x3) p2) (times x1 x0) (times (* x1 x0) p1) (times x1 x1) (times (* x1 x1) p2) (times x1 x2) (times (* x1 x2) p1) (times x1 x3) (times (* x1 x3) p2) (times x2 x0) (times (* x2 x0) p3) (times x2 x1) (times (* x2 x1) p4) (times x2 x2) (times (* x2 x2) p3) (times x2 x3) (times (* x2 x3) p4) (times x3 x0) (times (* x3 x0) p3) (times x3 x1) (times (* x3 x1) p4) (times x3 x2) (times (* x3 x2) p3) (times x3 x3) (times (* x3 x3) p4) (vanishes p5 (* x0 x0 x35)) (vanishes p5 (* x0 x1 x35)) (vanishes p5 (* x2 x2 x38)) (vanishes p5 (* x2 x3 x38)) (vanishes p6 (* x0 x0 x35)) (vanishes p6 (* x0 x1 x35)) (vanishes p6 (* x2 x2 x38)) (vanishes p6 (* x2 x3 x38)) (vanishes p7 (* x0 x1 x35)) (vanishes p7 (* x1 x1 x35)) (vanishes p7 (* x2 x3 x38)) (vanishes p7 (* x3 x3 x38)) (vanishes p8 (* x0 x1 x35)) (vanishes p8 (* x1 x1 x35)) (vanishes p8 (* x2 x3 x38)) (vanishes p8 (* x3 x3 x38)) (vanishes p9 (- 0.0 x0)) (vanishes p9 (- 0.0 x1)) (vanishes p10 (- 0.0 x0)) (vanishes p10 (- 0.0 x1)) (vanishes p11 (- 0.0 x2)) (vanishes p11 (- 0.0 x3)) (vanishes p12 (- 0.0 x2)) (vanishes p12 (- 0.0 x3)) (vanishes p13 (* x0 x32)) (vanishes p13 (* x1 x32)) (vanishes p13 (* x2 x32)) (vanishes p13 (* x3 x32)) (vanishes p9 x0) (vanishes p9 x1) (vanishes p10 x0) (vanishes p10 x1) (vanishes p11 x2) (vanishes p11 x3) (vanishes p12 x2) (vanishes p12 x3) (vanishes p13 x32))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'lift/lift_is_at_least_one.smt2', sha256 0241ddac1150695b
