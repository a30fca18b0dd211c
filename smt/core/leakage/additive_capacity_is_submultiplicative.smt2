; qifproof-script version 3
; additive_capacity_is_submultiplicative: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; second[0,0]
(declare-const x5 Real) ; second[0,1]
(declare-const x6 Real) ; second[1,0]
(declare-const x7 Real) ; second[1,1]
(define-fun t38 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t41 () Real (+ (* x2 x4) (* x3 x6)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (<= x42 t38) (<= x42 t41) (or (= x42 t38) (= x42 t41))))
(define-fun t45 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t48 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (<= x49 t45) (<= x49 t48) (or (= x49 t45) (= x49 t48))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 x0) (<= x54 x2) (or (= x54 x0) (= x54 x2))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (<= x55 x1) (<= x55 x3) (or (= x55 x1) (= x55 x3))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (<= x59 x4) (<= x59 x6) (or (= x59 x4) (= x59 x6))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (<= x60 x5) (<= x60 x7) (or (= x60 x5) (= x60 x7))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (<= (+ 1.0 (- (+ x42 x49))) (* (+ 1.0 (- (+ x54 x55))) (+ 1.0 (- (+ x59 x60)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x66 Real)
(define-fun p4 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun p5 () Real (+ (* x2 x4) (* x3 x6)))
(declare-const x67 Real)
(define-fun p6 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun p7 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x68 Real)
(declare-const x69 Real)
(declare-const x70 Real)
(declare-const x71 Real)
(define-fun p8 () Real (- (+ x68 x69 x70 x71) x66 x67 (* x68 x70) (* x68 x71) (* x69 x70) (* x69 x71)))
(define-fun p9 () Real (- (+ (* x0 x4) (* x1 x6)) x66))
(define-fun p10 () Real (- (+ (* x2 x4) (* x3 x6)) x66))
(define-fun p11 () Real (- (+ (* x0 x5) (* x1 x7)) x67))
(define-fun p12 () Real (- (+ (* x2 x5) (* x3 x7)) x67))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (<= x66 p4) (<= x66 p5) (or (= x66 p4) (= x66 p5))) (and (<= x67 p6) (<= x67 p7) (or (= x67 p6) (= x67 p7))) (and (<= x68 x4) (<= x68 x6) (or (= x68 x4) (= x68 x6))) (and (<= x69 x5) (<= x69 x7) (or (= x69 x5) (= x69 x7))) (and (<= x70 x0) (<= x70 x2) (or (= x70 x0) (= x70 x2))) (and (<= x71 x1) (<= x71 x3) (or (= x71 x1) (= x71 x3))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (not (<= p8 zero)) (times (- x0 x70) (- x4 x68)) (times (- x1 x71) (- x6 x68)) (times (- x2 x70) (- x4 x68)) (times (- x3 x71) (- x6 x68)) (times (- x0 x70) (- x5 x69)) (times (- x1 x71) (- x7 x69)) (times (- x2 x70) (- x5 x69)) (times (- x3 x71) (- x7 x69)) (vanishes (- 1.0 x0 x1) (- 0.0 x68)) (vanishes (- 1.0 x2 x3) (- 0.0 x68)) (vanishes (- 1.0 x0 x1) (- 0.0 x69)) (vanishes (- 1.0 x2 x3) (- 0.0 x69)) (vanishes (- 1.0 x4 x5) (- 0.0 x70)) (vanishes (- 1.0 x6 x7) (- 0.0 x71)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'leakage/additive_capacity_is_submultiplicative.smt2', sha256 230d9b6a9508e2f3
