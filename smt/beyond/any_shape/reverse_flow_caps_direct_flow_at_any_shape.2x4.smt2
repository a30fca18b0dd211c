; qifproof-script version 2
; reverse_flow_caps_direct_flow_at_any_shape[2x4]: every answer is unsat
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
(define-fun t21 () Real (+ x0 x1 x2 x3))
(define-fun t22 () Real (+ x4 x5 x6 x7))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 t21) (>= x23 t22) (or (= x23 t21) (= x23 t22))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 (+ x0 x4)) (>= x30 (+ x1 x5)) (>= x30 (+ x2 x6)) (>= x30 (+ x3 x7)) (or (= x30 (+ x0 x4)) (= x30 (+ x1 x5)) (= x30 (+ x2 x6)) (= x30 (+ x3 x7)))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 x0) (>= x33 x4) (or (= x33 x0) (= x33 x4))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x1) (>= x34 x5) (or (= x34 x1) (= x34 x5))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x2) (>= x35 x6) (or (= x35 x2) (= x35 x6))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x3) (>= x36 x7) (or (= x36 x3) (= x36 x7))))
(define-fun t37 () Real (+ x33 x34 x35 x36))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= x23 0.0) (= x38 0.0) (= (* x38 x23) t37)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x0) (>= x40 x1) (>= x40 x2) (>= x40 x3) (or (= x40 x0) (= x40 x1) (= x40 x2) (= x40 x3))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x4) (>= x41 x5) (>= x41 x6) (>= x41 x7) (or (= x41 x4) (= x41 x5) (= x41 x6) (= x41 x7))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= x30 0.0) (= x43 0.0) (= (* x43 x30) (+ x40 x41))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (not (= x23 0.0))) ; division
(define-fun step2 () Bool (not (= x30 0.0))) ; division
(define-fun step3 () Bool (<= (* (+ x38 1.0) x43) (+ (* 5.0 x38) (- 2.0)))) ; conclusion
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

; step 1, route direct
(assert (and d23 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d23 d30 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(define-fun absurd3.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x23 Real) (x30 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x38 Real) (x40 Real) (x41 Real) (x43 Real)) Bool (and (>= (- x36 x3) 0.0) (> x30 0.0) (>= (- x35 x2) 0.0) (>= (- x34 x1) 0.0) (>= (- x33 x4) 0.0) (>= (- x30 x3 x7) 0.0) (>= (- x33 x0) 0.0) (>= (- x30 x2 x6) 0.0) (>= (- x30 x1 x5) 0.0) (> x23 0.0) (>= (- x34 x5) 0.0) (>= (- x30 x0 x4) 0.0) (>= (- x35 x6) 0.0) (> (- (+ 2.0 (* x38 x43) x43) (* 5.0 x38)) 0.0) (= (- (* x23 x38) x33 x34 x35 x36) 0.0) (= (- (* x30 x43) x40 x41) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (>= x2 0.0) (>= x0 0.0) (= (- x23 x0 x1 x2 x3) 0.0) (= (- x40 x1) 0.0) (= (- x41 x4) 0.0)))
(define-fun p3.1 () Real (- (+ 2.0 (* x38 x43) x43) (* 5.0 x38)))
(define-fun p3.2 () Real (- (* x23 x38) x33 x34 x35 x36))
(define-fun p3.3 () Real (- (* x30 x43) x40 x41))
(define-fun p3.4 () Real (- x23 x0 x1 x2 x3))
(define-fun case3.5 ((o Real)) Bool (and (>= (- x36 x3) o) (> x30 o) (>= (- x35 x2) o) (>= (- x34 x1) o) (>= (- x33 x4) o) (>= (- x30 x3 x7) o) (>= (- x33 x0) o) (>= (- x30 x2 x6) o) (>= (- x30 x1 x5) o) (> x23 o) (>= (- x34 x5) o) (>= (- x30 x0 x4) o) (>= (- x35 x6) o) (> p3.1 o) (= p3.2 o) (= p3.3 o) (>= x7 o) (>= x6 o) (>= x5 o) (>= x4 o) (>= x3 o) (>= x2 o) (>= x0 o) (= p3.4 o) (= (- x40 x1) o) (= (- x41 x4) o)))
(define-fun absurd3.6 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x23 Real) (x30 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x38 Real) (x40 Real) (x41 Real) (x43 Real)) Bool (and (or (= (- x23 x0 x1 x2 x3) 0.0) (= (- x23 x4 x5 x6 x7) 0.0)) (>= (- x36 x3) 0.0) (> x30 0.0) (>= (- x35 x2) 0.0) (>= (- x34 x1) 0.0) (>= (- x33 x4) 0.0) (>= (- x30 x3 x7) 0.0) (>= (- x33 x0) 0.0) (>= (- x30 x2 x6) 0.0) (>= (- x30 x1 x5) 0.0) (> x23 0.0) (>= (- x34 x5) 0.0) (>= (- x30 x0 x4) 0.0) (>= (- x35 x6) 0.0) (> (- (+ 2.0 (* x38 x43) x43) (* 5.0 x38)) 0.0) (= (- (* x23 x38) x33 x34 x35 x36) 0.0) (= (- (* x30 x43) x40 x41) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (>= x2 0.0) (>= x0 0.0) (= (- x40 x1) 0.0) (= (- x41 x4) 0.0) (>= (- x36 x7) 0.0) (>= x1 0.0)))
(define-fun absurd3.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x23 Real) (x30 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x38 Real) (x40 Real) (x41 Real) (x43 Real)) Bool (and (> x23 0.0) (> x30 0.0) (>= (- x36 x3) 0.0) (>= (- x35 x2) 0.0) (>= (- x34 x1) 0.0) (>= (- x33 x0) 0.0) (>= (- x30 x0 x4) 0.0) (>= (- x34 x5) 0.0) (>= (- x33 x4) 0.0) (> (- (+ 2.0 (* x38 x43) x43) (* 5.0 x38)) 0.0) (= (- (* x23 x38) x33 x34 x35 x36) 0.0) (= (- (* x30 x43) x40 x41) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (>= x2 0.0) (= (- x23 x0 x1 x2 x3) 0.0) (= (- x40 x0) 0.0) (= (- x41 x4) 0.0)))
(define-fun case3.8 ((o Real)) Bool (and (> x23 o) (> x30 o) (>= (- x36 x3) o) (>= (- x35 x2) o) (>= (- x34 x1) o) (>= (- x33 x0) o) (>= (- x30 x0 x4) o) (>= (- x34 x5) o) (>= (- x33 x4) o) (> p3.1 o) (= p3.2 o) (= p3.3 o) (>= x5 o) (>= x4 o) (>= x3 o) (>= x2 o) (= p3.4 o) (= (- x40 x0) o) (= (- x41 x4) o)))
(define-fun absurd3.9 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x23 Real) (x30 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x38 Real) (x40 Real) (x41 Real) (x43 Real)) Bool (and (or (= (- x40 x0) 0.0) (= (- x40 x1) 0.0) (= (- x40 x2) 0.0) (= (- x40 x3) 0.0)) (or (= (- x23 x0 x1 x2 x3) 0.0) (= (- x23 x4 x5 x6 x7) 0.0)) (> x23 0.0) (> x30 0.0) (>= (- x36 x3) 0.0) (>= (- x35 x2) 0.0) (>= (- x34 x1) 0.0) (>= (- x33 x0) 0.0) (>= (- x30 x0 x4) 0.0) (>= (- x34 x5) 0.0) (>= (- x33 x4) 0.0) (> (- (+ 2.0 (* x38 x43) x43) (* 5.0 x38)) 0.0) (= (- (* x23 x38) x33 x34 x35 x36) 0.0) (= (- (* x30 x43) x40 x41) 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (>= x2 0.0) (= (- x41 x4) 0.0) (>= (- x36 x7) 0.0) (>= (- x35 x6) 0.0) (>= x1 0.0) (>= x0 0.0) (>= x7 0.0) (>= x6 0.0) (>= (- x30 x3 x7) 0.0) (>= (- x30 x2 x6) 0.0) (>= (- x30 x1 x5) 0.0)))
(define-fun p3.10 () Real (- x23 x4 x5 x6 x7))
(push 1) (assert (and pinned (and (case3.5 zero) (times (- x36 x3) x30) (times x30 (- x35 x2)) (times x30 (- x34 x1)) (times x30 (- x33 x4)) (times (- x30 x3 x7) (- x33 x0)) (times (- x33 x0) (- x30 x2 x6)) (times (- x30 x1 x5) x23) (times (- x36 x3) (- x30 x1 x5)) (times (- x35 x2) (- x30 x1 x5)) (times (- x30 x1 x5) (- x34 x5)) (times (- x33 x0) (- x30 x1 x5)) (times (- x36 x3) (- x30 x0 x4)) (times (- x30 x0 x4) (- x35 x6)) (times (- x34 x5) (- x30 x0 x4)) (times (- x33 x4) (- x30 x0 x4)) (times x30 x23) (times (* x30 x23) p3.1) (times (- x33 x0) x7) (times (- x33 x0) x6) (times (- x30 x0 x4) x6) (times x30 x5) (times (- x36 x3) x5) (times (- x35 x6) x5) (times (- x34 x5) x5) (times (- x33 x0) x5) (times x6 x5) (times (- x30 x1 x5) x4) (times (- x30 x0 x4) x4) (times (- x33 x4) x3) (times (- x30 x1 x5) x3) (times (- x30 x0 x4) x3) (times x5 x3) (times (- x33 x4) x2) (times (- x30 x1 x5) x2) (times x5 x2) (times (- x36 x3) x0) (times (- x35 x2) x0) (times (- x34 x1) x0) (times (- x33 x4) x0) (vanishes p3.2 (- (* 5.0 x30) (* x30 x43))) (vanishes p3.3 (- 0.0 x23 x33 x34 x35 x36)) (vanishes p3.4 (- x5 x4 (* 3.0 x30))) (vanishes (- x40 x1) (- 0.0 x23 x33 x34 x35 x36)) (vanishes (- x41 x4) (- 0.0 x23 x33 x34 x35 x36))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case3.8 zero) (times x23 x30) (times x30 (- x36 x3)) (times x30 (- x35 x2)) (times x30 (- x34 x1)) (times x30 (- x33 x0)) (times x23 (- x30 x0 x4)) (times (- x36 x3) (- x30 x0 x4)) (times (- x35 x2) (- x30 x0 x4)) (times (- x30 x0 x4) (- x34 x5)) (times (- x30 x0 x4) (- x33 x4)) (times (* x23 x30) p3.1) (times (- x30 x0 x4) x5) (times (- x30 x0 x4) x4) (times (- x30 x0 x4) x3) (times (- x30 x0 x4) x2) (vanishes p3.2 (- (* 5.0 x30) (* x30 x43))) (vanishes p3.3 (- 0.0 x23 x33 x34 x35 x36)) (vanishes p3.4 (- 0.0 (* 4.0 x30))) (vanishes (- x40 x0) (- 0.0 x23 x33 x34 x35 x36)) (vanishes (- x41 x4) (- 0.0 x23 x33 x34 x35 x36))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.0 x0 x1 x2 x3 x4 x5 x6 x7 x23 x30 x33 x34 x35 x36 x38 x40 x41 x43) (not (case3.5 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.6 x0 x1 x2 x3 x4 x5 x6 x7 x23 x30 x33 x34 x35 x36 x38 x40 x41 x43) (not (or (absurd3.0 x0 x1 x2 x3 x4 x5 x6 x7 x23 x30 x33 x34 x35 x36 x38 x40 x41 x43) (absurd3.0 x5 x4 x6 x7 x1 x0 x2 x3 x23 x30 x34 x33 x35 x36 x38 x41 x40 x43))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.7 x0 x1 x2 x3 x4 x5 x23 x30 x33 x34 x35 x36 x38 x40 x41 x43) (not (case3.8 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.9 x0 x1 x2 x3 x4 x5 x6 x7 x23 x30 x33 x34 x35 x36 x38 x40 x41 x43) (not (or (absurd3.7 x0 x1 x2 x3 x4 x5 x23 x30 x33 x34 x35 x36 x38 x40 x41 x43) (absurd3.7 x4 x5 x6 x7 x0 x1 x23 x30 x33 x34 x35 x36 x38 x41 x40 x43) (absurd3.6 x0 x1 x2 x3 x4 x5 x6 x7 x23 x30 x33 x34 x35 x36 x38 x40 x41 x43) (absurd3.6 x0 x2 x1 x3 x4 x6 x5 x7 x23 x30 x33 x35 x34 x36 x38 x40 x41 x43) (absurd3.6 x0 x3 x2 x1 x4 x7 x6 x5 x23 x30 x33 x36 x35 x34 x38 x40 x41 x43))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d23 d30 d33 d34 d35 d36 d38 d40 d41 d43 step0 step1 step2 (not step3) (not (or (absurd3.9 x0 x1 x2 x3 x4 x5 x6 x7 x23 x30 x33 x34 x35 x36 x38 x40 x41 x43) (absurd3.9 x1 x0 x2 x3 x5 x4 x6 x7 x23 x30 x34 x33 x35 x36 x38 x40 x41 x43) (absurd3.9 x2 x1 x0 x3 x6 x5 x4 x7 x23 x30 x35 x34 x33 x36 x38 x40 x41 x43) (absurd3.9 x3 x1 x2 x0 x7 x5 x6 x4 x23 x30 x36 x34 x35 x33 x38 x40 x41 x43))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'any_shape/reverse_flow_caps_direct_flow_at_any_shape.2x4.smt2', sha256 d917cda5975ae242
