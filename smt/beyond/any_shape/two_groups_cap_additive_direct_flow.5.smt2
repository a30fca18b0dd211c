; qifproof-script version 2
; two_groups_cap_additive_direct_flow[5]: every answer is unsat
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
(declare-const x4 Real) ; joint[0,4]
(declare-const x5 Real) ; joint[1,0]
(declare-const x6 Real) ; joint[1,1]
(declare-const x7 Real) ; joint[1,2]
(declare-const x8 Real) ; joint[1,3]
(declare-const x9 Real) ; joint[1,4]
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x0) (>= x25 x1) (>= x25 x2) (>= x25 x3) (>= x25 x4) (or (= x25 x0) (= x25 x1) (= x25 x2) (= x25 x3) (= x25 x4))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 x5) (>= x26 x6) (>= x26 x7) (>= x26 x8) (>= x26 x9) (or (= x26 x5) (= x26 x6) (= x26 x7) (= x26 x8) (= x26 x9))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 (+ x0 x5)) (>= x33 (+ x1 x6)) (>= x33 (+ x2 x7)) (>= x33 (+ x3 x8)) (>= x33 (+ x4 x9)) (or (= x33 (+ x0 x5)) (= x33 (+ x1 x6)) (= x33 (+ x2 x7)) (= x33 (+ x3 x8)) (= x33 (+ x4 x9)))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x0) (>= x38 x5) (or (= x38 x0) (= x38 x5))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x1) (>= x39 x6) (or (= x39 x1) (= x39 x6))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x2) (>= x40 x7) (or (= x40 x2) (= x40 x7))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x3) (>= x41 x8) (or (= x41 x3) (= x41 x8))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x4) (>= x42 x9) (or (= x42 x4) (= x42 x9))))
(define-fun t44 () Real (+ x0 x1 x2 x3 x4))
(define-fun t45 () Real (+ x5 x6 x7 x8 x9))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t44) (>= x46 t45) (or (= x46 t44) (= x46 t45))))
(define-fun t48 () Real (+ (+ x38 x39 x40 x41 x42) (- x46)))
(define-fun x50 () Real (- (+ (* (/ 1.0 2.0) x38) (* (/ 1.0 2.0) x39) (* (/ 1.0 2.0) x40) (* (/ 1.0 2.0) x41) (* (/ 1.0 2.0) x42)) (* (/ 1.0 2.0) x46)))
(define-fun d50 () Bool (ite (= 2.0 0.0) (= x50 0.0) (= (* x50 2.0) t48)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (= (+ x0 x1 x2 x3 x4 x5 x6 x7 x8 x9) 1.0))) ; domain
(define-fun step1 () Bool (<= (+ (+ x25 x26) (- x33)) (+ (/ 1.0 4.0) x50))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d25 d26 d33 d38 d39 d40 d41 d42 d46 (not d50))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: z3
(define-fun absurd1.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x25 Real) (x26 Real) (x33 Real) (x38 Real) (x39 Real) (x40 Real) (x41 Real) (x42 Real) (x46 Real)) Bool (and (or (= (- x25 x0) 0.0) (= (- x25 x1) 0.0) (= (- x25 x2) 0.0) (= (- x25 x3) 0.0) (= (- x25 x4) 0.0)) (>= (- x42 x4) 0.0) (>= (- x41 x3) 0.0) (>= (- x40 x2) 0.0) (>= (- x39 x1) 0.0) (>= (- x38 x0) 0.0) (>= (- x33 x0 x5) 0.0) (> (- (+ x25 x26 (* (/ 1.0 2.0) x46)) (/ 1.0 4.0) x33 (* (/ 1.0 2.0) x38) (* (/ 1.0 2.0) x39) (* (/ 1.0 2.0) x40) (* (/ 1.0 2.0) x41) (* (/ 1.0 2.0) x42)) 0.0) (= (- x26 x5) 0.0) (= (- x46 x0 x1 x2 x3 x4) 0.0) (>= (- x40 x7) 0.0) (>= (- x38 x5) 0.0) (>= (- x33 x1 x6) 0.0) (>= x9 0.0) (>= x8 0.0) (>= x7 0.0) (>= x6 0.0) (>= x4 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9) 0.0) (>= (- x33 x2 x7) 0.0) (>= x1 0.0) (>= (- x33 x3 x8) 0.0) (>= (- x33 x4 x9) 0.0)))
(define-fun p1.1 () Real (- (+ x25 x26 (* (/ 1.0 2.0) x46)) (/ 1.0 4.0) x33 (* (/ 1.0 2.0) x38) (* (/ 1.0 2.0) x39) (* (/ 1.0 2.0) x40) (* (/ 1.0 2.0) x41) (* (/ 1.0 2.0) x42)))
(define-fun absurd1.2 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x25 Real) (x26 Real) (x33 Real) (x38 Real) (x39 Real) (x40 Real) (x41 Real) (x42 Real) (x46 Real)) Bool (and (or (= (- x26 x5) 0.0) (= (- x26 x6) 0.0) (= (- x26 x7) 0.0) (= (- x26 x8) 0.0) (= (- x26 x9) 0.0)) (or (= (- x25 x0) 0.0) (= (- x25 x1) 0.0) (= (- x25 x2) 0.0) (= (- x25 x3) 0.0) (= (- x25 x4) 0.0)) (>= (- x42 x4) 0.0) (>= (- x41 x3) 0.0) (>= (- x40 x2) 0.0) (>= (- x39 x1) 0.0) (>= (- x38 x0) 0.0) (>= (- x33 x0 x5) 0.0) (> (- (+ x25 x26 (* (/ 1.0 2.0) x46)) (/ 1.0 4.0) x33 (* (/ 1.0 2.0) x38) (* (/ 1.0 2.0) x39) (* (/ 1.0 2.0) x40) (* (/ 1.0 2.0) x41) (* (/ 1.0 2.0) x42)) 0.0) (= (- x46 x0 x1 x2 x3 x4) 0.0) (>= (- x40 x7) 0.0) (>= (- x38 x5) 0.0) (>= (- x33 x1 x6) 0.0) (>= x9 0.0) (>= x8 0.0) (>= x7 0.0) (>= x6 0.0) (>= x4 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9) 0.0) (>= (- x33 x2 x7) 0.0) (>= x1 0.0) (>= (- x33 x3 x8) 0.0) (>= (- x33 x4 x9) 0.0) (>= (- x39 x6) 0.0) (>= x5 0.0) (>= x2 0.0) (>= x0 0.0) (>= (- x41 x8) 0.0) (>= (- x42 x9) 0.0)))
(push 1) (assert (and (absurd1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x25 x26 x33 x38 x39 x40 x41 x42 x46) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.2 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x25 x26 x33 x38 x39 x40 x41 x42 x46) (not (or (absurd1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x25 x26 x33 x38 x39 x40 x41 x42 x46) (absurd1.0 x1 x2 x0 x3 x4 x6 x7 x5 x8 x9 x25 x26 x33 x39 x40 x38 x41 x42 x46) (absurd1.0 x2 x0 x1 x3 x4 x7 x5 x6 x8 x9 x25 x26 x33 x40 x38 x39 x41 x42 x46) (absurd1.0 x3 x1 x0 x2 x4 x8 x6 x5 x7 x9 x25 x26 x33 x41 x39 x38 x40 x42 x46) (absurd1.0 x4 x1 x0 x3 x2 x9 x6 x5 x8 x7 x25 x26 x33 x42 x39 x38 x41 x40 x46))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d25 d26 d33 d38 d39 d40 d41 d42 d46 d50 step0 (not step1) (not (or (absurd1.2 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x25 x26 x33 x38 x39 x40 x41 x42 x46) (absurd1.2 x5 x6 x7 x8 x9 x0 x1 x2 x3 x4 x26 x25 x33 x38 x39 x40 x41 x42 x46))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'any_shape/two_groups_cap_additive_direct_flow.5.smt2', sha256 724e34e199434416
