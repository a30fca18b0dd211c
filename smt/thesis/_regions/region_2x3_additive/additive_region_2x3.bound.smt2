; qifproof-script version 3
; additive_region_2x3[bound]: every answer is unsat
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
(declare-const x17 Real)
(define-fun d17 () Bool (and (>= x17 x0) (>= x17 x3) (or (= x17 x0) (= x17 x3))))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x1) (>= x18 x4) (or (= x18 x1) (= x18 x4))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x2) (>= x19 x5) (or (= x19 x2) (= x19 x5))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 (+ x0 x1 x2)) (>= x23 (+ x3 x4 x5)) (or (= x23 (+ x0 x1 x2)) (= x23 (+ x3 x4 x5)))))
(define-fun t26 () Real (+ (+ x17 x18 x19) (- x23)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x0) (>= x28 x1) (>= x28 x2) (or (= x28 x0) (= x28 x1) (= x28 x2))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x3) (>= x29 x4) (>= x29 x5) (or (= x29 x3) (= x29 x4) (= x29 x5))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 (+ x0 x3)) (>= x34 (+ x1 x4)) (>= x34 (+ x2 x5)) (or (= x34 (+ x0 x3)) (= x34 (+ x1 x4)) (= x34 (+ x2 x5)))))
(define-fun t36 () Real (+ (+ x28 x29) (- x34)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x0 x1 x2 x3 x4 x5) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 t26) (<= 0.0 t36) (<= (* 4.0 t36) (+ (* 2.0 t26) 1.0)) (<= (* 3.0 t26) (+ (* 2.0 t36) 1.0)) (<= (* 2.0 t26) 1.0))) ; conclusion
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
(define-fun absurd1.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x19 Real) (x23 Real) (x28 Real) (x29 Real) (x34 Real)) Bool (and (or (= (- x23 x0 x1 x2) 0.0) (= (- x23 x3 x4 x5) 0.0)) (>= (- x34 x1 x4) 0.0) (>= (- x34 x0 x3) 0.0) (>= (- x19 x2) 0.0) (>= (- x18 x1) 0.0) (>= (- x17 x3) 0.0) (> (- (+ (* 2.0 x23) (* 4.0 x28) (* 4.0 x29)) 1.0 (* 2.0 x17) (* 2.0 x18) (* 2.0 x19) (* 4.0 x34)) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x2 0.0) (= (- x28 x1) 0.0) (= (- x29 x3) 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= (- x19 x5) 0.0) (>= x0 0.0)))
(define-fun p1.1 () Real (- (+ (* 2.0 x23) (* 4.0 x28) (* 4.0 x29)) 1.0 (* 2.0 x17) (* 2.0 x18) (* 2.0 x19) (* 4.0 x34)))
(define-fun absurd1.2 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x19 Real) (x23 Real) (x28 Real) (x29 Real) (x34 Real)) Bool (and (or (= (- x28 x0) 0.0) (= (- x28 x1) 0.0) (= (- x28 x2) 0.0)) (or (= (- x23 x0 x1 x2) 0.0) (= (- x23 x3 x4 x5) 0.0)) (>= (- x34 x0 x3) 0.0) (>= (- x19 x2) 0.0) (>= (- x18 x1) 0.0) (>= (- x17 x0) 0.0) (> (- (+ (* 2.0 x23) (* 4.0 x28) (* 4.0 x29)) 1.0 (* 2.0 x17) (* 2.0 x18) (* 2.0 x19) (* 4.0 x34)) 0.0) (= (- x29 x3) 0.0) (>= (- x19 x5) 0.0) (>= (- x18 x4) 0.0) (>= (- x17 x3) 0.0) (>= (- x34 x1 x4) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x2 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= x0 0.0) (>= (- x34 x2 x5) 0.0) (>= x1 0.0)))
(define-fun absurd1.3 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x19 Real) (x23 Real)) Bool (and (or (= (- x17 x0) 0.0) (= (- x17 x3) 0.0)) (>= (- x23 x0 x1 x2) 0.0) (> (- (+ (* 2.0 x17) (* 2.0 x18) (* 2.0 x19)) 1.0 (* 2.0 x23)) 0.0) (= (- x18 x1) 0.0) (= (- x19 x2) 0.0) (>= (- x23 x3 x4 x5) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x0 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0)))
(define-fun p1.4 () Real (- x23 x0 x1 x2))
(define-fun p1.5 () Real (- (+ (* 2.0 x17) (* 2.0 x18) (* 2.0 x19)) 1.0 (* 2.0 x23)))
(define-fun p1.6 () Real (- x23 x3 x4 x5))
(define-fun absurd1.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x19 Real) (x23 Real)) Bool (and (or (= (- x18 x1) 0.0) (= (- x18 x4) 0.0)) (or (= (- x17 x0) 0.0) (= (- x17 x3) 0.0)) (>= (- x23 x0 x1 x2) 0.0) (> (- (+ (* 2.0 x17) (* 2.0 x18) (* 2.0 x19)) 1.0 (* 2.0 x23)) 0.0) (= (- x19 x2) 0.0) (>= (- x23 x3 x4 x5) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x0 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= x3 0.0) (>= x1 0.0) (or (= (- x19 x2) 0.0) (= (- x19 x5) 0.0))))
(define-fun absurd1.8 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x19 Real) (x23 Real) (x28 Real) (x29 Real) (x34 Real)) Bool (and (or (= (- x18 x1) 0.0) (= (- x18 x4) 0.0)) (or (= (- x17 x0) 0.0) (= (- x17 x3) 0.0)) (>= (- x29 x3) 0.0) (>= (- x28 x0) 0.0) (>= (- x23 x0 x1 x2) 0.0) (> (- (+ (* 3.0 x17) (* 3.0 x18) (* 3.0 x19) (* 2.0 x34)) 1.0 (* 3.0 x23) (* 2.0 x28) (* 2.0 x29)) 0.0) (= (- x19 x2) 0.0) (= (- x34 x0 x3) 0.0) (>= (- x28 x2) 0.0) (>= (- x28 x1) 0.0) (>= (- x23 x3 x4 x5) 0.0) (>= x5 0.0) (>= x4 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= (- x29 x4) 0.0) (>= x1 0.0)))
(define-fun p1.9 () Real (- (+ (* 3.0 x17) (* 3.0 x18) (* 3.0 x19) (* 2.0 x34)) 1.0 (* 3.0 x23) (* 2.0 x28) (* 2.0 x29)))
(define-fun absurd1.10 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x17 Real) (x18 Real) (x19 Real) (x23 Real) (x28 Real) (x29 Real) (x34 Real)) Bool (and (or (= (- x19 x2) 0.0) (= (- x19 x5) 0.0)) (or (= (- x18 x1) 0.0) (= (- x18 x4) 0.0)) (or (= (- x17 x0) 0.0) (= (- x17 x3) 0.0)) (>= (- x29 x3) 0.0) (>= (- x28 x0) 0.0) (>= (- x23 x0 x1 x2) 0.0) (> (- (+ (* 3.0 x17) (* 3.0 x18) (* 3.0 x19) (* 2.0 x34)) 1.0 (* 3.0 x23) (* 2.0 x28) (* 2.0 x29)) 0.0) (= (- x34 x0 x3) 0.0) (>= (- x28 x2) 0.0) (>= (- x28 x1) 0.0) (>= (- x23 x3 x4 x5) 0.0) (>= x5 0.0) (>= x4 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5) 0.0) (>= (- x29 x4) 0.0) (>= x1 0.0) (>= (- x29 x5) 0.0) (>= x2 0.0)))
(define-fun p1.11 () Real (- x23 x17 x18 x19))
(push 1) (assert (and (absurd1.0 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23 x28 x29 x34) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.2 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23 x28 x29 x34) (not (or (absurd1.0 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23 x28 x29 x34) (absurd1.0 x0 x2 x1 x3 x5 x4 x17 x19 x18 x23 x28 x29 x34))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.3 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.7 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23) (not (or (absurd1.3 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23) (absurd1.3 x1 x0 x2 x4 x3 x5 x18 x17 x19 x23) (absurd1.3 x5 x4 x3 x2 x1 x0 x19 x18 x17 x23))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.8 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23 x28 x29 x34) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.10 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23 x28 x29 x34) (not (or (absurd1.8 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23 x28 x29 x34) (absurd1.8 x3 x4 x5 x0 x1 x2 x17 x18 x19 x23 x29 x28 x34))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d17 d18 d19 d23 d28 d29 d34 step0 (not step1) (not (or (absurd1.2 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23 x28 x29 x34) (absurd1.2 x1 x0 x2 x4 x3 x5 x18 x17 x19 x23 x28 x29 x34) (absurd1.2 x2 x1 x0 x5 x4 x3 x19 x18 x17 x23 x28 x29 x34) (absurd1.10 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23 x28 x29 x34) (absurd1.10 x1 x0 x2 x4 x3 x5 x18 x17 x19 x23 x28 x29 x34) (absurd1.10 x2 x1 x0 x5 x4 x3 x19 x18 x17 x23 x28 x29 x34) (absurd1.7 x0 x1 x2 x3 x4 x5 x17 x18 x19 x23) (absurd1.7 x3 x4 x5 x0 x1 x2 x17 x18 x19 x23))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'region_2x3_additive/additive_region_2x3.bound.smt2', sha256 4f2974a868efb7d8
