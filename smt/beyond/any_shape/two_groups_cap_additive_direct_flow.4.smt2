; qifproof-script version 2
; two_groups_cap_additive_direct_flow[4]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[0,2]
(declare-const x3 Real) ; joint[0,3]
(declare-const x4 Real) ; joint[1,0]
(declare-const x5 Real) ; joint[1,1]
(declare-const x6 Real) ; joint[1,2]
(declare-const x7 Real) ; joint[1,3]
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 x0) (>= x21 x1) (>= x21 x2) (>= x21 x3) (or (= x21 x0) (= x21 x1) (= x21 x2) (= x21 x3))))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 x4) (>= x22 x5) (>= x22 x6) (>= x22 x7) (or (= x22 x4) (= x22 x5) (= x22 x6) (= x22 x7))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ x0 x4)) (>= x28 (+ x1 x5)) (>= x28 (+ x2 x6)) (>= x28 (+ x3 x7)) (or (= x28 (+ x0 x4)) (= x28 (+ x1 x5)) (= x28 (+ x2 x6)) (= x28 (+ x3 x7)))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 x0) (>= x33 x4) (or (= x33 x0) (= x33 x4))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x1) (>= x34 x5) (or (= x34 x1) (= x34 x5))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x2) (>= x35 x6) (or (= x35 x2) (= x35 x6))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x3) (>= x36 x7) (or (= x36 x3) (= x36 x7))))
(define-fun t38 () Real (+ x0 x1 x2 x3))
(define-fun t39 () Real (+ x4 x5 x6 x7))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t38) (>= x40 t39) (or (= x40 t38) (= x40 t39))))
(define-fun t42 () Real (+ (+ x33 x34 x35 x36) (- x40)))
(define-fun x44 () Real (- (+ (* (/ 1.0 2.0) x33) (* (/ 1.0 2.0) x34) (* (/ 1.0 2.0) x35) (* (/ 1.0 2.0) x36)) (* (/ 1.0 2.0) x40)))
(define-fun d44 () Bool (ite (= 2.0 0.0) (= x44 0.0) (= (* x44 2.0) t42)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (<= (+ (+ x21 x22) (- x28)) (+ (/ 1.0 4.0) x44))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d21 d22 d28 d33 d34 d35 d36 d40 (not d44))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: z3
(define-fun absurd1.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x28 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x21 x0) 0.0) (= (- x21 x1) 0.0) (= (- x21 x2) 0.0) (= (- x21 x3) 0.0)) (>= (- x36 x3) 0.0) (>= (- x35 x2) 0.0) (>= (- x34 x1) 0.0) (>= (- x33 x0) 0.0) (>= (- x28 x0 x4) 0.0) (> (- (+ x21 x22 (* (/ 1.0 2.0) x40)) (/ 1.0 4.0) x28 (* (/ 1.0 2.0) x33) (* (/ 1.0 2.0) x34) (* (/ 1.0 2.0) x35) (* (/ 1.0 2.0) x36)) 0.0) (= (- x22 x4) 0.0) (= (- x40 x0 x1 x2 x3) 0.0) (>= (- x35 x6) 0.0) (>= (- x33 x4) 0.0) (>= (- x28 x1 x5) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= (- x28 x2 x6) 0.0) (>= x1 0.0) (>= (- x28 x3 x7) 0.0)))
(define-fun p1.1 () Real (- (+ x21 x22 (* (/ 1.0 2.0) x40)) (/ 1.0 4.0) x28 (* (/ 1.0 2.0) x33) (* (/ 1.0 2.0) x34) (* (/ 1.0 2.0) x35) (* (/ 1.0 2.0) x36)))
(define-fun absurd1.2 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x28 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x22 x4) 0.0) (= (- x22 x5) 0.0) (= (- x22 x6) 0.0) (= (- x22 x7) 0.0)) (or (= (- x21 x0) 0.0) (= (- x21 x1) 0.0) (= (- x21 x2) 0.0) (= (- x21 x3) 0.0)) (>= (- x36 x3) 0.0) (>= (- x35 x2) 0.0) (>= (- x34 x1) 0.0) (>= (- x33 x0) 0.0) (>= (- x28 x0 x4) 0.0) (> (- (+ x21 x22 (* (/ 1.0 2.0) x40)) (/ 1.0 4.0) x28 (* (/ 1.0 2.0) x33) (* (/ 1.0 2.0) x34) (* (/ 1.0 2.0) x35) (* (/ 1.0 2.0) x36)) 0.0) (= (- x40 x0 x1 x2 x3) 0.0) (>= (- x35 x6) 0.0) (>= (- x33 x4) 0.0) (>= (- x28 x1 x5) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= (- x28 x2 x6) 0.0) (>= x1 0.0) (>= (- x28 x3 x7) 0.0) (>= (- x34 x5) 0.0) (>= x4 0.0) (>= x0 0.0) (>= (- x36 x7) 0.0)))
(push 1) (assert (and (absurd1.0 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.2 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (not (or (absurd1.0 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (absurd1.0 x1 x0 x2 x3 x5 x4 x6 x7 x21 x22 x28 x34 x33 x35 x36 x40) (absurd1.0 x2 x1 x0 x3 x6 x5 x4 x7 x21 x22 x28 x35 x34 x33 x36 x40) (absurd1.0 x3 x1 x2 x0 x7 x5 x6 x4 x21 x22 x28 x36 x34 x35 x33 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d21 d22 d28 d33 d34 d35 d36 d40 d44 step0 (not step1) (not (or (absurd1.2 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (absurd1.2 x4 x5 x6 x7 x0 x1 x2 x3 x22 x21 x28 x33 x34 x35 x36 x40))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'any_shape/two_groups_cap_additive_direct_flow.4.smt2', sha256 5e109c82bcf0e71a
