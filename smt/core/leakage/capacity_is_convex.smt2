; qifproof-script version 3
; capacity_is_convex: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; c[0,0]
(declare-const x1 Real) ; c[0,1]
(declare-const x2 Real) ; c[1,0]
(declare-const x3 Real) ; c[1,1]
(declare-const x4 Real) ; d[0,0]
(declare-const x5 Real) ; d[0,1]
(declare-const x6 Real) ; d[1,0]
(declare-const x7 Real) ; d[1,1]
(declare-const x8 Real) ; t
(define-fun t42 () Real (+ 1.0 (- x8)))
(define-fun t45 () Real (+ (* x8 x0) (* t42 x4)))
(define-fun t48 () Real (+ (* x8 x2) (* t42 x6)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t45) (>= x49 t48) (or (= x49 t45) (= x49 t48))))
(define-fun t52 () Real (+ (* x8 x1) (* t42 x5)))
(define-fun t55 () Real (+ (* x8 x3) (* t42 x7)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 t52) (>= x56 t55) (or (= x56 t52) (= x56 t55))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x0) (>= x58 x2) (or (= x58 x0) (= x58 x2))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x1) (>= x59 x3) (or (= x59 x1) (= x59 x3))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 x4) (>= x62 x6) (or (= x62 x4) (= x62 x6))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 x5) (>= x63 x7) (or (= x63 x5) (= x63 x7))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step3 () Bool (<= (+ x49 x56) (+ (* x8 (+ x58 x59)) (* t42 (+ x62 x63))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x68 Real)
(define-fun p4 () Real (- (+ (* x0 x8) x4) (* x4 x8)))
(define-fun p5 () Real (- (+ (* x2 x8) x6) (* x6 x8)))
(declare-const x69 Real)
(define-fun p6 () Real (- (+ (* x1 x8) x5) (* x5 x8)))
(define-fun p7 () Real (- (+ (* x3 x8) x7) (* x7 x8)))
(declare-const x70 Real)
(declare-const x71 Real)
(declare-const x72 Real)
(declare-const x73 Real)
(define-fun p8 () Real (- (+ (* x8 x72) (* x8 x73) x68 x69) (* x8 x70) (* x8 x71) x72 x73))
(define-fun p9 () Real (- (+ (* x4 x8) x68) (* x0 x8) x4))
(define-fun p10 () Real (- (+ (* x6 x8) x68) (* x2 x8) x6))
(define-fun p11 () Real (- (+ (* x5 x8) x69) (* x1 x8) x5))
(define-fun p12 () Real (- (+ (* x7 x8) x69) (* x3 x8) x7))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x68 p4) (>= x68 p5) (or (= x68 p4) (= x68 p5))) (and (>= x69 p6) (>= x69 p7) (or (= x69 p6) (= x69 p7))) (and (>= x70 x0) (>= x70 x2) (or (= x70 x0) (= x70 x2))) (and (>= x71 x1) (>= x71 x3) (or (= x71 x1) (= x71 x3))) (and (>= x72 x4) (>= x72 x6) (or (= x72 x4) (= x72 x6))) (and (>= x73 x5) (>= x73 x7) (or (= x73 x5) (= x73 x7))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (not (<= p8 zero)) (times x8 (- x70 x0)) (times x8 (- x70 x2)) (times x8 (- x71 x1)) (times x8 (- x71 x3)) (times (- 1.0 x8) (- x72 x4)) (times (- 1.0 x8) (- x72 x6)) (times (- 1.0 x8) (- x73 x5)) (times (- 1.0 x8) (- x73 x7)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'leakage/capacity_is_convex.smt2', sha256 29f11b798e4db579
