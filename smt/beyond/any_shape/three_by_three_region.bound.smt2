; qifproof-script version 2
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
(define-fun p5.0 () Real (- x26 x6 x7 x8))
(define-fun p5.1 () Real (- x26 x3 x4 x5))
(define-fun p5.2 () Real (- x26 x0 x1 x2))
(define-fun p5.3 () Real (- x32 x2 x5 x8))
(define-fun p5.4 () Real (- x32 x1 x4 x7))
(define-fun p5.5 () Real (- x32 x0 x3 x6))
(define-fun p5.6 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8))
(define-fun p5.7 () Real (- (+ x0 x1 x2 x3 x4 x5 x6 x7 x8) 1.0))
(define-fun p5.8 () Real (- (+ x35 x36 x37) x26))
(define-fun p5.9 () Real (- (* x26 x39) x35 x36 x37))
(define-fun case5.10 ((o Real)) Bool (and (> x26 o) (= p5.9 o) (> (- 1.0 x39) o) (>= p5.8 o)))
(define-fun p5.11 () Real (- x26 x35 x36 x37))
(define-fun p5.12 () Real (- (+ x41 x42 x43) x32))
(define-fun p5.13 () Real (- (* x32 x45) x41 x42 x43))
(define-fun case5.14 ((o Real)) Bool (and (> x32 o) (= p5.13 o) (> (- 1.0 x45) o) (>= p5.12 o)))
(define-fun p5.15 () Real (- x32 x41 x42 x43))
(define-fun p5.16 () Real (- (* 4.0 x39) (* x39 x45) x45))
(define-fun p5.17 () Real (- (+ (* x39 x45) x45) (* 4.0 x39)))
(define-fun p5.18 () Real (- (* 4.0 x45) x39 (* x39 x45)))
(define-fun p5.19 () Real (- (+ x39 (* x39 x45)) (* 4.0 x45)))
(push 1) (assert (and pinned (or (and (case5.10 zero) (times x26 (- 1.0 x39))) (and (case5.14 zero) (times x32 (- 1.0 x45)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d26 d32 d35 d36 d37 d39 d41 d42 d43 d45 step0 step1 step2 step3 step4 (not step5) (not (or (case5.10 0.0) (case5.14 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'any_shape/three_by_three_region.bound.smt2', sha256 00e3ac75e0ff26cc
