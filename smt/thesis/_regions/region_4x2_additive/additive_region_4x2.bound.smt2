; qifproof-script version 3
; additive_region_4x2[bound]: every answer is unsat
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
(declare-const x6 Real) ; joint[3,0]
(declare-const x7 Real) ; joint[3,1]
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 x0) (>= x21 x2) (>= x21 x4) (>= x21 x6) (or (= x21 x0) (= x21 x2) (= x21 x4) (= x21 x6))))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 x1) (>= x22 x3) (>= x22 x5) (>= x22 x7) (or (= x22 x1) (= x22 x3) (= x22 x5) (= x22 x7))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ x0 x1)) (>= x28 (+ x2 x3)) (>= x28 (+ x4 x5)) (>= x28 (+ x6 x7)) (or (= x28 (+ x0 x1)) (= x28 (+ x2 x3)) (= x28 (+ x4 x5)) (= x28 (+ x6 x7)))))
(define-fun t31 () Real (+ (+ x21 x22) (- x28)))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 x0) (>= x33 x1) (or (= x33 x0) (= x33 x1))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x2) (>= x34 x3) (or (= x34 x2) (= x34 x3))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x4) (>= x35 x5) (or (= x35 x4) (= x35 x5))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x6) (>= x36 x7) (or (= x36 x6) (= x36 x7))))
(define-fun t38 () Real (+ x0 x2 x4 x6))
(define-fun t39 () Real (+ x1 x3 x5 x7))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t38) (>= x40 t39) (or (= x40 t38) (= x40 t39))))
(define-fun t42 () Real (+ (+ x33 x34 x35 x36) (- x40)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 t31) (<= 0.0 t42) (<= (* 8.0 t42) (+ (* 6.0 t31) 3.0)) (<= (* 2.0 t42) 1.0) (<= (* 4.0 t31) (+ (* 2.0 t42) 1.0)))) ; conclusion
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
; closed directly by: none
(define-fun absurd1.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x28 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x33 x0) 0.0) (= (- x33 x1) 0.0)) (or (= (- x28 x0 x1) 0.0) (= (- x28 x2 x3) 0.0) (= (- x28 x4 x5) 0.0) (= (- x28 x6 x7) 0.0)) (>= (- x40 x0 x2 x4 x6) 0.0) (>= (- x22 x1) 0.0) (>= (- x21 x0) 0.0) (> (- (+ (* 6.0 x28) (* 8.0 x33) (* 8.0 x34) (* 8.0 x35) (* 8.0 x36)) 3.0 (* 6.0 x21) (* 6.0 x22) (* 8.0 x40)) 0.0) (= (- x34 x2) 0.0) (= (- x35 x4) 0.0) (= (- x36 x6) 0.0) (>= (- x22 x3) 0.0) (>= (- x21 x2) 0.0) (>= (- x22 x5) 0.0) (>= (- x21 x4) 0.0) (>= (- x22 x7) 0.0) (>= (- x21 x6) 0.0) (>= (- x40 x1 x3 x5 x7) 0.0) (>= x7 0.0) (>= x5 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= x0 0.0)))
(define-fun p1.1 () Real (- x40 x0 x2 x4 x6))
(define-fun p1.2 () Real (- (+ (* 6.0 x28) (* 8.0 x33) (* 8.0 x34) (* 8.0 x35) (* 8.0 x36)) 3.0 (* 6.0 x21) (* 6.0 x22) (* 8.0 x40)))
(define-fun p1.3 () Real (- x40 x1 x3 x5 x7))
(define-fun absurd1.4 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x28 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x34 x2) 0.0) (= (- x34 x3) 0.0)) (or (= (- x33 x0) 0.0) (= (- x33 x1) 0.0)) (or (= (- x28 x0 x1) 0.0) (= (- x28 x2 x3) 0.0) (= (- x28 x4 x5) 0.0) (= (- x28 x6 x7) 0.0)) (>= (- x40 x0 x2 x4 x6) 0.0) (>= (- x22 x1) 0.0) (>= (- x21 x0) 0.0) (> (- (+ (* 6.0 x28) (* 8.0 x33) (* 8.0 x34) (* 8.0 x35) (* 8.0 x36)) 3.0 (* 6.0 x21) (* 6.0 x22) (* 8.0 x40)) 0.0) (= (- x35 x4) 0.0) (= (- x36 x6) 0.0) (>= (- x22 x3) 0.0) (>= (- x21 x2) 0.0) (>= (- x22 x5) 0.0) (>= (- x21 x4) 0.0) (>= (- x22 x7) 0.0) (>= (- x21 x6) 0.0) (>= (- x40 x1 x3 x5 x7) 0.0) (>= x7 0.0) (>= x5 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= x0 0.0) (>= x1 0.0) (>= x2 0.0)))
(define-fun absurd1.5 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x28 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x35 x4) 0.0) (= (- x35 x5) 0.0)) (or (= (- x34 x2) 0.0) (= (- x34 x3) 0.0)) (or (= (- x33 x0) 0.0) (= (- x33 x1) 0.0)) (or (= (- x28 x0 x1) 0.0) (= (- x28 x2 x3) 0.0) (= (- x28 x4 x5) 0.0) (= (- x28 x6 x7) 0.0)) (>= (- x40 x0 x2 x4 x6) 0.0) (>= (- x22 x1) 0.0) (>= (- x21 x0) 0.0) (> (- (+ (* 6.0 x28) (* 8.0 x33) (* 8.0 x34) (* 8.0 x35) (* 8.0 x36)) 3.0 (* 6.0 x21) (* 6.0 x22) (* 8.0 x40)) 0.0) (= (- x36 x6) 0.0) (>= (- x22 x3) 0.0) (>= (- x21 x2) 0.0) (>= (- x22 x5) 0.0) (>= (- x21 x4) 0.0) (>= (- x22 x7) 0.0) (>= (- x21 x6) 0.0) (>= (- x40 x1 x3 x5 x7) 0.0) (>= x7 0.0) (>= x5 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= x0 0.0) (>= x1 0.0) (>= x2 0.0) (>= x4 0.0) (or (= (- x36 x6) 0.0) (= (- x36 x7) 0.0)) (>= x6 0.0)))
(define-fun absurd1.6 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x33 x0) 0.0) (= (- x33 x1) 0.0)) (>= (- x40 x0 x2 x4 x6) 0.0) (> (- (+ (* 2.0 x33) (* 2.0 x34) (* 2.0 x35) (* 2.0 x36)) 1.0 (* 2.0 x40)) 0.0) (= (- x34 x2) 0.0) (= (- x35 x4) 0.0) (= (- x36 x6) 0.0) (>= (- x40 x1 x3 x5 x7) 0.0) (>= x7 0.0) (>= x5 0.0) (>= x3 0.0) (>= x0 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0)))
(define-fun p1.7 () Real (- (+ (* 2.0 x33) (* 2.0 x34) (* 2.0 x35) (* 2.0 x36)) 1.0 (* 2.0 x40)))
(define-fun absurd1.8 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x34 x2) 0.0) (= (- x34 x3) 0.0)) (or (= (- x33 x0) 0.0) (= (- x33 x1) 0.0)) (>= (- x40 x0 x2 x4 x6) 0.0) (> (- (+ (* 2.0 x33) (* 2.0 x34) (* 2.0 x35) (* 2.0 x36)) 1.0 (* 2.0 x40)) 0.0) (= (- x35 x4) 0.0) (= (- x36 x6) 0.0) (>= (- x40 x1 x3 x5 x7) 0.0) (>= x7 0.0) (>= x5 0.0) (>= x3 0.0) (>= x0 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= x1 0.0) (>= x2 0.0)))
(define-fun absurd1.9 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x35 x4) 0.0) (= (- x35 x5) 0.0)) (or (= (- x34 x2) 0.0) (= (- x34 x3) 0.0)) (or (= (- x33 x0) 0.0) (= (- x33 x1) 0.0)) (>= (- x40 x0 x2 x4 x6) 0.0) (> (- (+ (* 2.0 x33) (* 2.0 x34) (* 2.0 x35) (* 2.0 x36)) 1.0 (* 2.0 x40)) 0.0) (= (- x36 x6) 0.0) (>= (- x40 x1 x3 x5 x7) 0.0) (>= x7 0.0) (>= x5 0.0) (>= x3 0.0) (>= x0 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= x1 0.0) (>= x2 0.0) (>= x4 0.0) (or (= (- x36 x6) 0.0) (= (- x36 x7) 0.0)) (>= x6 0.0)))
(define-fun absurd1.10 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x28 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x21 x0) 0.0) (= (- x21 x2) 0.0) (= (- x21 x4) 0.0) (= (- x21 x6) 0.0)) (>= (- x36 x6) 0.0) (>= (- x35 x4) 0.0) (>= (- x34 x2) 0.0) (>= (- x33 x0) 0.0) (>= (- x28 x0 x1) 0.0) (> (- (+ (* 4.0 x21) (* 4.0 x22) (* 2.0 x40)) 1.0 (* 4.0 x28) (* 2.0 x33) (* 2.0 x34) (* 2.0 x35) (* 2.0 x36)) 0.0) (= (- x22 x1) 0.0) (= (- x40 x0 x2 x4 x6) 0.0) (>= (- x33 x1) 0.0) (>= (- x28 x2 x3) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= (- x28 x4 x5) 0.0) (>= x2 0.0) (>= (- x28 x6 x7) 0.0)))
(define-fun p1.11 () Real (- (+ (* 4.0 x21) (* 4.0 x22) (* 2.0 x40)) 1.0 (* 4.0 x28) (* 2.0 x33) (* 2.0 x34) (* 2.0 x35) (* 2.0 x36)))
(define-fun absurd1.12 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x28 Real) (x33 Real) (x34 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x22 x1) 0.0) (= (- x22 x3) 0.0) (= (- x22 x5) 0.0) (= (- x22 x7) 0.0)) (or (= (- x21 x0) 0.0) (= (- x21 x2) 0.0) (= (- x21 x4) 0.0) (= (- x21 x6) 0.0)) (>= (- x36 x6) 0.0) (>= (- x35 x4) 0.0) (>= (- x34 x2) 0.0) (>= (- x33 x0) 0.0) (>= (- x28 x0 x1) 0.0) (> (- (+ (* 4.0 x21) (* 4.0 x22) (* 2.0 x40)) 1.0 (* 4.0 x28) (* 2.0 x33) (* 2.0 x34) (* 2.0 x35) (* 2.0 x36)) 0.0) (= (- x40 x0 x2 x4 x6) 0.0) (>= (- x33 x1) 0.0) (>= (- x28 x2 x3) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (>= x4 0.0) (>= x3 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= (- x28 x4 x5) 0.0) (>= x2 0.0) (>= (- x28 x6 x7) 0.0) (>= (- x34 x3) 0.0) (>= x1 0.0) (>= x0 0.0) (>= (- x35 x5) 0.0) (>= (- x36 x7) 0.0)))
(declare-const x59 Real) ; a share
(define-fun d59 () Bool (= x59 (ite (= (- x28 x0 x1) zero) 1.0 0.0)))
(declare-const x60 Real) ; a share
(define-fun d60 () Bool (= x60 (ite (and (= (- x28 x2 x3) zero) (not (= (- x28 x0 x1) zero))) 1.0 0.0)))
(declare-const x61 Real) ; a share
(define-fun d61 () Bool (= x61 (ite (and (= (- x28 x4 x5) zero) (not (= (- x28 x0 x1) zero)) (not (= (- x28 x2 x3) zero))) 1.0 0.0)))
(declare-const x62 Real) ; a share
(define-fun d62 () Bool (= x62 (ite (and (= (- x28 x6 x7) zero) (not (= (- x28 x0 x1) zero)) (not (= (- x28 x2 x3) zero)) (not (= (- x28 x4 x5) zero))) 1.0 0.0)))
(define-fun p1.13 () Real (- (+ x59 x60 x61 x62) 1.0))
(define-fun p1.14 () Real (- (* x28 x59) (* x0 x59) (* x1 x59)))
(define-fun p1.15 () Real (- (* x28 x60) (* x2 x60) (* x3 x60)))
(define-fun p1.16 () Real (- (* x28 x61) (* x4 x61) (* x5 x61)))
(define-fun p1.17 () Real (- (* x28 x62) (* x6 x62) (* x7 x62)))
(define-fun case1.18 ((o Real)) Bool (and (or (= (- x28 x0 x1) o) (= (- x28 x2 x3) o) (= (- x28 x4 x5) o) (= (- x28 x6 x7) o)) (not (and (>= x59 o) (>= x60 o) (>= x61 o) (>= x62 o) (= p1.13 o) (= p1.14 o) (= p1.15 o) (= p1.16 o) (= p1.17 o)))))
(define-fun case1.19 ((o Real)) Bool (and (>= (- x21 x0) o) (>= (- x21 x2) o) (>= (- x21 x4) o) (>= (- x21 x6) o) (>= (- x22 x1) o) (>= (- x22 x3) o) (>= (- x22 x5) o) (>= (- x22 x7) o) (>= x59 o) (>= x60 o) (>= x61 o) (>= x62 o) (= p1.13 o) (= p1.14 o) (= p1.15 o) (= p1.16 o) (= p1.17 o) (> (- x28 x21 x22) o)))
(define-fun p1.20 () Real (- x40 x33 x34 x35 x36))
(push 1) (assert (and pinned (or (and (case1.18 zero) d59 (vanishes x59 (- x28 x0 x1)) (vanishes (- x28 x0 x1) x59) d60 (vanishes x60 (- x28 x2 x3)) (vanishes (- x28 x2 x3) x60) d61 (vanishes x61 (- x28 x4 x5)) (vanishes (- x28 x4 x5) x61) d62 (vanishes x62 (- x28 x6 x7)) (vanishes (- x28 x6 x7) x62)) (and (case1.19 zero) (times (- x21 x0) x59) (times (- x22 x1) x59) (times (- x21 x2) x60) (times (- x22 x3) x60) (times (- x21 x4) x61) (times (- x22 x5) x61) (times (- x21 x6) x62) (times (- x22 x7) x62) (vanishes p1.13 (- x28 x21 x22)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.0 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.4 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (not (or (absurd1.0 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (absurd1.0 x2 x3 x0 x1 x4 x5 x6 x7 x21 x22 x28 x34 x33 x35 x36 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.5 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (not (or (absurd1.4 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (absurd1.4 x0 x1 x4 x5 x2 x3 x6 x7 x21 x22 x28 x33 x35 x34 x36 x40) (absurd1.4 x1 x0 x7 x6 x5 x4 x3 x2 x22 x21 x28 x33 x36 x35 x34 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.6 x0 x1 x2 x3 x4 x5 x6 x7 x33 x34 x35 x36 x40) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.8 x0 x1 x2 x3 x4 x5 x6 x7 x33 x34 x35 x36 x40) (not (or (absurd1.6 x0 x1 x2 x3 x4 x5 x6 x7 x33 x34 x35 x36 x40) (absurd1.6 x2 x3 x0 x1 x4 x5 x6 x7 x34 x33 x35 x36 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.9 x0 x1 x2 x3 x4 x5 x6 x7 x33 x34 x35 x36 x40) (not (or (absurd1.8 x0 x1 x2 x3 x4 x5 x6 x7 x33 x34 x35 x36 x40) (absurd1.8 x0 x1 x4 x5 x2 x3 x6 x7 x33 x35 x34 x36 x40) (absurd1.8 x1 x0 x7 x6 x5 x4 x3 x2 x33 x36 x35 x34 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.10 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.12 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (not (or (absurd1.10 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (absurd1.10 x2 x3 x0 x1 x4 x5 x6 x7 x21 x22 x28 x34 x33 x35 x36 x40) (absurd1.10 x4 x5 x2 x3 x0 x1 x6 x7 x21 x22 x28 x35 x34 x33 x36 x40) (absurd1.10 x6 x7 x2 x3 x4 x5 x0 x1 x21 x22 x28 x36 x34 x35 x33 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d21 d22 d28 d33 d34 d35 d36 d40 step0 (not step1) (not (or (case1.18 0.0) (case1.19 0.0) (absurd1.5 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (absurd1.5 x1 x0 x3 x2 x5 x4 x7 x6 x22 x21 x28 x33 x34 x35 x36 x40) (absurd1.9 x0 x1 x2 x3 x4 x5 x6 x7 x33 x34 x35 x36 x40) (absurd1.9 x1 x0 x3 x2 x5 x4 x7 x6 x33 x34 x35 x36 x40) (absurd1.12 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x28 x33 x34 x35 x36 x40) (absurd1.12 x1 x0 x3 x2 x5 x4 x7 x6 x22 x21 x28 x33 x34 x35 x36 x40))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'region_4x2_additive/additive_region_4x2.bound.smt2', sha256 866878be7ae8bba7
