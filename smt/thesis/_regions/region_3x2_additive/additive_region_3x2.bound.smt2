; qifproof-script version 3
; additive_region_3x2[bound]: every answer is unsat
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
(declare-const x4 Real) ; joint[2,0]
(declare-const x5 Real) ; joint[2,1]
(declare-const x17 Real)
(define-fun d17 () Bool (and (>= x17 x0) (>= x17 x2) (>= x17 x4) (or (= x17 x0) (= x17 x2) (= x17 x4))))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x1) (>= x18 x3) (>= x18 x5) (or (= x18 x1) (= x18 x3) (= x18 x5))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 (+ x0 x1)) (>= x23 (+ x2 x3)) (>= x23 (+ x4 x5)) (or (= x23 (+ x0 x1)) (= x23 (+ x2 x3)) (= x23 (+ x4 x5)))))
(define-fun t26 () Real (+ (+ x17 x18) (- x23)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x1) (or (= x28 x0) (= x28 x1))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x2) (>= x29 x3) (or (= x29 x2) (= x29 x3))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x4) (>= x30 x5) (or (= x30 x4) (= x30 x5))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 (+ x0 x2 x4)) (>= x34 (+ x1 x3 x5)) (or (= x34 (+ x0 x2 x4)) (= x34 (+ x1 x3 x5)))))
(define-fun t36 () Real (+ (+ x28 x29 x30) (- x34)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x0 x1 x2 x3 x4 x5) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 t26) (<= 0.0 t36) (<= (* 3.0 t36) (+ (* 2.0 t26) 1.0)) (<= (* 2.0 t36) 1.0) (<= (* 4.0 t26) (+ (* 2.0 t36) 1.0)))) ; conclusion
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

; step 1, route guided
; closed directly by: z3
(define-fun absurd1.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x23 Real) (x28 Real) (x29 Real) (x30 Real) (x34 Real)) Bool (and (or (= (- x28 x0) 0.0) (= (- x28 x1) 0.0)) (or (= (- x23 x0 x1) 0.0) (= (- x23 x2 x3) 0.0) (= (- x23 x4 x5) 0.0)) (>= (- x34 x0 x2 x4) 0.0) (>= (- x18 x1) 0.0) (>= (- x17 x0) 0.0) (> (- (+ (* 2.0 x23) (* 3.0 x28) (* 3.0 x29) (* 3.0 x30)) 1.0 (* 2.0 x17) (* 2.0 x18) (* 3.0 x34)) 0.0) (= (- x29 x2) 0.0) (= (- x30 x4) 0.0) (>= (- x18 x3) 0.0) (>= (- x17 x2) 0.0) (>= (- x18 x5) 0.0) (>= (- x17 x4) 0.0) (>= (- x34 x1 x3 x5) 0.0) (>= x5 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= x0 0.0)))
(define-fun p1.1 () Real (- x34 x0 x2 x4))
(define-fun p1.2 () Real (- (+ (* 2.0 x23) (* 3.0 x28) (* 3.0 x29) (* 3.0 x30)) 1.0 (* 2.0 x17) (* 2.0 x18) (* 3.0 x34)))
(define-fun p1.3 () Real (- x34 x1 x3 x5))
(define-fun absurd1.4 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x23 Real) (x28 Real) (x29 Real) (x30 Real) (x34 Real)) Bool (and (or (= (- x29 x2) 0.0) (= (- x29 x3) 0.0)) (or (= (- x28 x0) 0.0) (= (- x28 x1) 0.0)) (or (= (- x23 x0 x1) 0.0) (= (- x23 x2 x3) 0.0) (= (- x23 x4 x5) 0.0)) (>= (- x34 x0 x2 x4) 0.0) (>= (- x18 x1) 0.0) (>= (- x17 x0) 0.0) (> (- (+ (* 2.0 x23) (* 3.0 x28) (* 3.0 x29) (* 3.0 x30)) 1.0 (* 2.0 x17) (* 2.0 x18) (* 3.0 x34)) 0.0) (= (- x30 x4) 0.0) (>= (- x18 x3) 0.0) (>= (- x17 x2) 0.0) (>= (- x18 x5) 0.0) (>= (- x17 x4) 0.0) (>= (- x34 x1 x3 x5) 0.0) (>= x5 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= x0 0.0) (>= x1 0.0) (>= x2 0.0) (or (= (- x30 x4) 0.0) (= (- x30 x5) 0.0))))
(define-fun absurd1.5 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x28 Real) (x29 Real) (x30 Real) (x34 Real)) Bool (and (or (= (- x28 x0) 0.0) (= (- x28 x1) 0.0)) (>= (- x34 x0 x2 x4) 0.0) (> (- (+ (* 2.0 x28) (* 2.0 x29) (* 2.0 x30)) 1.0 (* 2.0 x34)) 0.0) (= (- x29 x2) 0.0) (= (- x30 x4) 0.0) (>= (- x34 x1 x3 x5) 0.0) (>= x5 0.0) (>= x3 0.0) (>= x0 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0)))
(define-fun p1.6 () Real (- (+ (* 2.0 x28) (* 2.0 x29) (* 2.0 x30)) 1.0 (* 2.0 x34)))
(define-fun absurd1.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x28 Real) (x29 Real) (x30 Real) (x34 Real)) Bool (and (or (= (- x29 x2) 0.0) (= (- x29 x3) 0.0)) (or (= (- x28 x0) 0.0) (= (- x28 x1) 0.0)) (>= (- x34 x0 x2 x4) 0.0) (> (- (+ (* 2.0 x28) (* 2.0 x29) (* 2.0 x30)) 1.0 (* 2.0 x34)) 0.0) (= (- x30 x4) 0.0) (>= (- x34 x1 x3 x5) 0.0) (>= x5 0.0) (>= x3 0.0) (>= x0 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= x1 0.0) (>= x2 0.0) (or (= (- x30 x4) 0.0) (= (- x30 x5) 0.0))))
(define-fun absurd1.8 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x23 Real) (x28 Real) (x29 Real) (x30 Real) (x34 Real)) Bool (and (or (= (- x17 x0) 0.0) (= (- x17 x2) 0.0) (= (- x17 x4) 0.0)) (>= (- x30 x4) 0.0) (>= (- x29 x2) 0.0) (>= (- x28 x0) 0.0) (>= (- x23 x0 x1) 0.0) (> (- (+ (* 4.0 x17) (* 4.0 x18) (* 2.0 x34)) 1.0 (* 4.0 x23) (* 2.0 x28) (* 2.0 x29) (* 2.0 x30)) 0.0) (= (- x18 x1) 0.0) (= (- x34 x0 x2 x4) 0.0) (>= (- x28 x1) 0.0) (>= (- x23 x2 x3) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= (- x23 x4 x5) 0.0) (>= x2 0.0)))
(define-fun p1.9 () Real (- (+ (* 4.0 x17) (* 4.0 x18) (* 2.0 x34)) 1.0 (* 4.0 x23) (* 2.0 x28) (* 2.0 x29) (* 2.0 x30)))
(define-fun absurd1.10 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x23 Real) (x28 Real) (x29 Real) (x30 Real) (x34 Real)) Bool (and (or (= (- x18 x1) 0.0) (= (- x18 x3) 0.0) (= (- x18 x5) 0.0)) (or (= (- x17 x0) 0.0) (= (- x17 x2) 0.0) (= (- x17 x4) 0.0)) (>= (- x30 x4) 0.0) (>= (- x29 x2) 0.0) (>= (- x28 x0) 0.0) (>= (- x23 x0 x1) 0.0) (> (- (+ (* 4.0 x17) (* 4.0 x18) (* 2.0 x34)) 1.0 (* 4.0 x23) (* 2.0 x28) (* 2.0 x29) (* 2.0 x30)) 0.0) (= (- x34 x0 x2 x4) 0.0) (>= (- x28 x1) 0.0) (>= (- x23 x2 x3) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= (- x23 x4 x5) 0.0) (>= x2 0.0) (>= (- x29 x3) 0.0) (>= x1 0.0) (>= x0 0.0) (>= (- x30 x5) 0.0)))
(define-fun p1.11 () Real (- x34 x28 x29 x30))
(push 1) (assert (and (absurd1.0 x0 x1 x2 x3 x4 x5 x17 x18 x23 x28 x29 x30 x34) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.4 x0 x1 x2 x3 x4 x5 x17 x18 x23 x28 x29 x30 x34) (not (or (absurd1.0 x0 x1 x2 x3 x4 x5 x17 x18 x23 x28 x29 x30 x34) (absurd1.0 x2 x3 x0 x1 x4 x5 x17 x18 x23 x29 x28 x30 x34) (absurd1.0 x5 x4 x3 x2 x1 x0 x18 x17 x23 x30 x29 x28 x34))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.5 x0 x1 x2 x3 x4 x5 x28 x29 x30 x34) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.7 x0 x1 x2 x3 x4 x5 x28 x29 x30 x34) (not (or (absurd1.5 x0 x1 x2 x3 x4 x5 x28 x29 x30 x34) (absurd1.5 x2 x3 x0 x1 x4 x5 x29 x28 x30 x34) (absurd1.5 x5 x4 x3 x2 x1 x0 x30 x29 x28 x34))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.8 x0 x1 x2 x3 x4 x5 x17 x18 x23 x28 x29 x30 x34) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.10 x0 x1 x2 x3 x4 x5 x17 x18 x23 x28 x29 x30 x34) (not (or (absurd1.8 x0 x1 x2 x3 x4 x5 x17 x18 x23 x28 x29 x30 x34) (absurd1.8 x2 x3 x0 x1 x4 x5 x17 x18 x23 x29 x28 x30 x34) (absurd1.8 x4 x5 x2 x3 x0 x1 x17 x18 x23 x30 x29 x28 x34))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d17 d18 d23 d28 d29 d30 d34 step0 (not step1) (not (or (absurd1.4 x0 x1 x2 x3 x4 x5 x17 x18 x23 x28 x29 x30 x34) (absurd1.4 x1 x0 x3 x2 x5 x4 x18 x17 x23 x28 x29 x30 x34) (absurd1.7 x0 x1 x2 x3 x4 x5 x28 x29 x30 x34) (absurd1.7 x1 x0 x3 x2 x5 x4 x28 x29 x30 x34) (absurd1.10 x0 x1 x2 x3 x4 x5 x17 x18 x23 x28 x29 x30 x34) (absurd1.10 x1 x0 x3 x2 x5 x4 x18 x17 x23 x28 x29 x30 x34))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'region_3x2_additive/additive_region_3x2.bound.smt2', sha256 5f2d1a6d1537eca3
