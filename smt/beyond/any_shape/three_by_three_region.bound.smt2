; qifproof-script version 3
; three_by_three_region[bound]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[0,2]
(declare-const x3 Real) ; joint[1,0]
(declare-const x4 Real) ; joint[1,1]
(declare-const x5 Real) ; joint[1,2]
(declare-const x6 Real) ; joint[2,0]
(declare-const x7 Real) ; joint[2,1]
(declare-const x8 Real) ; joint[2,2]
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 (+ x0 x1 x2)) (>= x26 (+ x3 x4 x5)) (>= x26 (+ x6 x7 x8)) (or (= x26 (+ x0 x1 x2)) (= x26 (+ x3 x4 x5)) (= x26 (+ x6 x7 x8)))))
(define-fun t28 () Bool (not (= x26 0.0)))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 (+ x0 x3 x6)) (>= x32 (+ x1 x4 x7)) (>= x32 (+ x2 x5 x8)) (or (= x32 (+ x0 x3 x6)) (= x32 (+ x1 x4 x7)) (= x32 (+ x2 x5 x8)))))
(define-fun t34 () Bool (not (= x32 0.0)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x0) (>= x35 x3) (>= x35 x6) (or (= x35 x0) (= x35 x3) (= x35 x6))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x1) (>= x36 x4) (>= x36 x7) (or (= x36 x1) (= x36 x4) (= x36 x7))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x2) (>= x37 x5) (>= x37 x8) (or (= x37 x2) (= x37 x5) (= x37 x8))))
(define-fun t38 () Real (+ x35 x36 x37))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= x26 0.0) (= x39 0.0) (= (* x39 x26) t38)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x0) (>= x41 x1) (>= x41 x2) (or (= x41 x0) (= x41 x1) (= x41 x2))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x3) (>= x42 x4) (>= x42 x5) (or (= x42 x3) (= x42 x4) (= x42 x5))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x6) (>= x43 x7) (>= x43 x8) (or (= x43 x6) (= x43 x7) (= x43 x8))))
(define-fun t44 () Real (+ x41 x42 x43))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= x32 0.0) (= x45 0.0) (= (* x45 x32) t44)))
(define-fun t52 () Bool (<= (* (+ x39 1.0) x45) (+ (* 4.0 x39) (- 0.0))))
(define-fun t66 () Bool (<= (* (+ x45 1.0) x39) (+ (* 4.0 x45) (- 0.0))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2 x3 x4 x5 x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2 x3 x4 x5 x6 x7 x8) 1.0))) (and t28 (and t34 (and t52 true))))) ; use
(define-fun step2 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x3) (<= 0.0 x6) (<= 0.0 x1) (<= 0.0 x4) (<= 0.0 x7) (<= 0.0 x2) (<= 0.0 x5) (<= 0.0 x8) (= (+ x0 x3 x6 x1 x4 x7 x2 x5 x8) 1.0))) (and t34 (and t28 (and t66 true))))) ; use
(define-fun step3 () Bool t28) ; division
(define-fun step4 () Bool t34) ; division
(define-fun step5 () Bool (and (<= 1.0 x39) (<= 1.0 x45) t52 t66)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d26 d32 d35 d36 d37 d39 d41 d42 d43 d45 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d26 d32 d35 d36 d37 d39 d41 d42 d43 d45 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: cvc5
(define-fun absurd5.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x26 Real) (x35 Real) (x36 Real) (x37 Real) (x39 Real)) Bool (and (or (= x26 0.0) (= (- (* x26 x39) x35 x36 x37) 0.0)) (> x26 0.0) (> (- 1.0 x39) 0.0) (>= (- x35 x0) 0.0) (or (= (- x26 x0 x1 x2) 0.0) (= (- x26 x3 x4 x5) 0.0) (= (- x26 x6 x7 x8) 0.0)) (>= (- x36 x1) 0.0) (>= (- x37 x2) 0.0) (>= (- x35 x3) 0.0) (>= (- x36 x4) 0.0) (>= (- x37 x5) 0.0) (>= (- x35 x6) 0.0) (>= (- x36 x7) 0.0) (>= (- x37 x8) 0.0)))
(define-fun p5.1 () Real (- x26 x0 x1 x2))
(declare-const x75 Real) ; a share
(define-fun d75 () Bool (= x75 (ite (= p5.1 zero) 1.0 0.0)))
(define-fun p5.2 () Real (- x26 x3 x4 x5))
(declare-const x76 Real) ; a share
(define-fun d76 () Bool (= x76 (ite (and (= p5.2 zero) (not (= p5.1 zero))) 1.0 0.0)))
(define-fun p5.3 () Real (- x26 x6 x7 x8))
(declare-const x77 Real) ; a share
(define-fun d77 () Bool (= x77 (ite (and (= p5.3 zero) (not (= p5.1 zero)) (not (= p5.2 zero))) 1.0 0.0)))
(define-fun p5.4 () Real (- (+ x75 x76 x77) 1.0))
(define-fun p5.5 () Real (- (* x26 x75) (* x0 x75) (* x1 x75) (* x2 x75)))
(define-fun p5.6 () Real (- (* x26 x76) (* x3 x76) (* x4 x76) (* x5 x76)))
(define-fun p5.7 () Real (- (* x26 x77) (* x6 x77) (* x7 x77) (* x8 x77)))
(define-fun case5.8 ((o Real)) Bool (and (or (= p5.1 o) (= p5.2 o) (= p5.3 o)) (not (and (>= x75 o) (>= x76 o) (>= x77 o) (= p5.4 o) (= p5.5 o) (= p5.6 o) (= p5.7 o)))))
(define-fun p5.9 () Real (- (* x26 x39) x35 x36 x37))
(define-fun case5.10 ((o Real)) Bool (and (> x26 o) (> (- 1.0 x39) o) (>= (- x35 x0) o) (>= (- x36 x1) o) (>= (- x37 x2) o) (>= (- x35 x3) o) (>= (- x36 x4) o) (>= (- x37 x5) o) (>= (- x35 x6) o) (>= (- x36 x7) o) (>= (- x37 x8) o) (>= x75 o) (>= x76 o) (>= x77 o) (= p5.4 o) (= p5.5 o) (= p5.6 o) (= p5.7 o) (= p5.9 o)))
(define-fun absurd5.11 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x26 Real) (x32 Real) (x39 Real) (x45 Real)) Bool (and (or (or (> (- 0.0 x0) 0.0) (> (- 0.0 x1) 0.0) (> (- 0.0 x2) 0.0) (> (- 0.0 x3) 0.0) (> (- 0.0 x4) 0.0) (> (- 0.0 x5) 0.0) (> (- 0.0 x6) 0.0) (> (- 0.0 x7) 0.0) (> (- 0.0 x8) 0.0) (or (> (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8) 0.0) (> (- (+ x0 x1 x2 x3 x4 x5 x6 x7 x8) 1.0) 0.0))) (and (or (> (- 0.0 x26) 0.0) (> x26 0.0)) (and (or (> (- 0.0 x32) 0.0) (> x32 0.0)) (and (>= (- (* 4.0 x39) (* x39 x45) x45) 0.0) true)))) (>= x0 0.0) (>= x1 0.0) (>= x2 0.0) (>= x3 0.0) (>= x4 0.0) (>= x5 0.0) (>= x6 0.0) (>= x7 0.0) (>= x8 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8) 0.0) (> (- (+ (* x39 x45) x45) (* 4.0 x39)) 0.0)))
(define-fun p5.12 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8))
(define-fun p5.13 () Real (- (+ x0 x1 x2 x3 x4 x5 x6 x7 x8) 1.0))
(define-fun p5.14 () Real (- (* 4.0 x39) (* x39 x45) x45))
(define-fun p5.15 () Real (- (+ (* x39 x45) x45) (* 4.0 x39)))
(define-fun p5.16 () Real (- x32 x2 x5 x8))
(define-fun p5.17 () Real (- x32 x1 x4 x7))
(define-fun p5.18 () Real (- x32 x0 x3 x6))
(push 1) (assert (and pinned (or (and (case5.8 zero) d75 (vanishes x75 p5.1) (vanishes p5.1 x75) d76 (vanishes x76 p5.2) (vanishes p5.2 x76) d77 (vanishes x77 p5.3) (vanishes p5.3 x77)) (and (case5.10 zero) (times x26 (- 1.0 x39)) (times (- x35 x0) x75) (times (- x36 x1) x75) (times (- x37 x2) x75) (times (- x35 x3) x76) (times (- x36 x4) x76) (times (- x37 x5) x76) (times (- x35 x6) x77) (times (- x36 x7) x77) (times (- x37 x8) x77) (vanishes p5.4 (- x26 x35 x36 x37)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x26 x35 x36 x37 x39) (not (or (case5.8 0.0) (case5.10 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.11 x0 x1 x2 x3 x4 x5 x6 x7 x8 x26 x32 x39 x45) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d26 d32 d35 d36 d37 d39 d41 d42 d43 d45 step0 step1 step2 step3 step4 (not step5) (not (or (absurd5.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x26 x35 x36 x37 x39) (absurd5.0 x0 x3 x6 x1 x4 x7 x2 x5 x8 x32 x41 x42 x43 x45) (absurd5.11 x0 x1 x2 x3 x4 x5 x6 x7 x8 x26 x32 x39 x45) (absurd5.11 x0 x3 x6 x1 x4 x7 x2 x5 x8 x32 x26 x45 x39))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'any_shape/three_by_three_region.bound.smt2', sha256 fb9e69309354fa2d
