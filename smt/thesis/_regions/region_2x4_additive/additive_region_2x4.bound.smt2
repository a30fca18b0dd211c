; qifproof-script version 3
; additive_region_2x4[bound]: every answer is unsat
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
(define-fun d21 () Bool (and (>= x21 x0) (>= x21 x4) (or (= x21 x0) (= x21 x4))))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 x1) (>= x22 x5) (or (= x22 x1) (= x22 x5))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 x2) (>= x23 x6) (or (= x23 x2) (= x23 x6))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x3) (>= x24 x7) (or (= x24 x3) (= x24 x7))))
(define-fun t26 () Real (+ x0 x1 x2 x3))
(define-fun t27 () Real (+ x4 x5 x6 x7))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t26) (>= x28 t27) (or (= x28 t26) (= x28 t27))))
(define-fun t31 () Real (+ (+ x21 x22 x23 x24) (- x28)))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 x0) (>= x33 x1) (>= x33 x2) (>= x33 x3) (or (= x33 x0) (= x33 x1) (= x33 x2) (= x33 x3))))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 x4) (>= x34 x5) (>= x34 x6) (>= x34 x7) (or (= x34 x4) (= x34 x5) (= x34 x6) (= x34 x7))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 (+ x0 x4)) (>= x40 (+ x1 x5)) (>= x40 (+ x2 x6)) (>= x40 (+ x3 x7)) (or (= x40 (+ x0 x4)) (= x40 (+ x1 x5)) (= x40 (+ x2 x6)) (= x40 (+ x3 x7)))))
(define-fun t42 () Real (+ (+ x33 x34) (- x40)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 t31) (<= 0.0 t42) (<= (* 4.0 t42) (+ (* 2.0 t31) 1.0)) (<= (* 8.0 t31) (+ (* 6.0 t42) 3.0)) (<= (* 2.0 t31) 1.0))) ; conclusion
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
(define-fun absurd1.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x23 Real) (x24 Real) (x28 Real) (x33 Real) (x34 Real) (x40 Real)) Bool (and (or (= (- x28 x0 x1 x2 x3) 0.0) (= (- x28 x4 x5 x6 x7) 0.0)) (>= (- x40 x1 x5) 0.0) (>= (- x40 x0 x4) 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x2) 0.0) (>= (- x22 x1) 0.0) (>= (- x21 x4) 0.0) (> (- (+ (* 2.0 x28) (* 4.0 x33) (* 4.0 x34)) 1.0 (* 2.0 x21) (* 2.0 x22) (* 2.0 x23) (* 2.0 x24) (* 4.0 x40)) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (>= x3 0.0) (>= x2 0.0) (= (- x33 x1) 0.0) (= (- x34 x4) 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= (- x24 x7) 0.0) (>= (- x23 x6) 0.0) (>= x0 0.0)))
(define-fun p1.1 () Real (- (+ (* 2.0 x28) (* 4.0 x33) (* 4.0 x34)) 1.0 (* 2.0 x21) (* 2.0 x22) (* 2.0 x23) (* 2.0 x24) (* 4.0 x40)))
(define-fun absurd1.2 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x23 Real) (x24 Real) (x28 Real) (x33 Real) (x34 Real) (x40 Real)) Bool (and (or (= (- x33 x0) 0.0) (= (- x33 x1) 0.0) (= (- x33 x2) 0.0) (= (- x33 x3) 0.0)) (or (= (- x28 x0 x1 x2 x3) 0.0) (= (- x28 x4 x5 x6 x7) 0.0)) (>= (- x40 x0 x4) 0.0) (>= (- x24 x3) 0.0) (>= (- x23 x2) 0.0) (>= (- x22 x1) 0.0) (>= (- x21 x0) 0.0) (> (- (+ (* 2.0 x28) (* 4.0 x33) (* 4.0 x34)) 1.0 (* 2.0 x21) (* 2.0 x22) (* 2.0 x23) (* 2.0 x24) (* 4.0 x40)) 0.0) (= (- x34 x4) 0.0) (>= (- x24 x7) 0.0) (>= (- x23 x6) 0.0) (>= (- x22 x5) 0.0) (>= (- x21 x4) 0.0) (>= (- x40 x1 x5) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (>= x3 0.0) (>= x2 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= x0 0.0) (>= (- x40 x2 x6) 0.0) (>= x1 0.0) (>= (- x40 x3 x7) 0.0)))
(define-fun absurd1.3 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x23 Real) (x24 Real) (x28 Real) (x33 Real) (x34 Real) (x40 Real)) Bool (and (or (= (- x22 x1) 0.0) (= (- x22 x5) 0.0)) (or (= (- x21 x0) 0.0) (= (- x21 x4) 0.0)) (>= (- x34 x4) 0.0) (>= (- x33 x0) 0.0) (>= (- x28 x0 x1 x2 x3) 0.0) (> (- (+ (* 8.0 x21) (* 8.0 x22) (* 8.0 x23) (* 8.0 x24) (* 6.0 x40)) 3.0 (* 8.0 x28) (* 6.0 x33) (* 6.0 x34)) 0.0) (= (- x23 x2) 0.0) (= (- x24 x3) 0.0) (= (- x40 x0 x4) 0.0) (>= (- x33 x3) 0.0) (>= (- x33 x2) 0.0) (>= (- x33 x1) 0.0) (>= (- x28 x4 x5 x6 x7) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= (- x34 x5) 0.0) (>= x1 0.0)))
(define-fun p1.4 () Real (- x28 x0 x1 x2 x3))
(define-fun p1.5 () Real (- (+ (* 8.0 x21) (* 8.0 x22) (* 8.0 x23) (* 8.0 x24) (* 6.0 x40)) 3.0 (* 8.0 x28) (* 6.0 x33) (* 6.0 x34)))
(define-fun p1.6 () Real (- x28 x4 x5 x6 x7))
(define-fun absurd1.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x23 Real) (x24 Real) (x28 Real) (x33 Real) (x34 Real) (x40 Real)) Bool (and (or (= (- x23 x2) 0.0) (= (- x23 x6) 0.0)) (or (= (- x22 x1) 0.0) (= (- x22 x5) 0.0)) (or (= (- x21 x0) 0.0) (= (- x21 x4) 0.0)) (>= (- x34 x4) 0.0) (>= (- x33 x0) 0.0) (>= (- x28 x0 x1 x2 x3) 0.0) (> (- (+ (* 8.0 x21) (* 8.0 x22) (* 8.0 x23) (* 8.0 x24) (* 6.0 x40)) 3.0 (* 8.0 x28) (* 6.0 x33) (* 6.0 x34)) 0.0) (= (- x24 x3) 0.0) (= (- x40 x0 x4) 0.0) (>= (- x33 x3) 0.0) (>= (- x33 x2) 0.0) (>= (- x33 x1) 0.0) (>= (- x28 x4 x5 x6 x7) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= (- x34 x5) 0.0) (>= x1 0.0) (>= (- x34 x6) 0.0) (>= x2 0.0) (or (= (- x24 x3) 0.0) (= (- x24 x7) 0.0)) (>= (- x34 x7) 0.0) (>= x3 0.0)))
(define-fun absurd1.8 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x21 Real) (x22 Real) (x23 Real) (x24 Real) (x28 Real) (x33 Real) (x34 Real) (x40 Real)) Bool (and (or (= (- x24 x3) 0.0) (= (- x24 x7) 0.0)) (or (= (- x23 x2) 0.0) (= (- x23 x6) 0.0)) (or (= (- x22 x1) 0.0) (= (- x22 x5) 0.0)) (or (= (- x21 x0) 0.0) (= (- x21 x4) 0.0)) (>= (- x34 x4) 0.0) (>= (- x33 x0) 0.0) (>= (- x28 x0 x1 x2 x3) 0.0) (> (- (+ (* 8.0 x21) (* 8.0 x22) (* 8.0 x23) (* 8.0 x24) (* 6.0 x40)) 3.0 (* 8.0 x28) (* 6.0 x33) (* 6.0 x34)) 0.0) (= (- x40 x0 x4) 0.0) (>= (- x33 x3) 0.0) (>= (- x33 x2) 0.0) (>= (- x33 x1) 0.0) (>= (- x28 x4 x5 x6 x7) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7) 0.0) (>= (- x34 x5) 0.0) (>= x1 0.0) (>= (- x34 x6) 0.0) (>= x2 0.0) (>= (- x34 x7) 0.0) (>= x3 0.0)))
(declare-const x59 Real) ; a share
(define-fun d59 () Bool (= x59 (ite (= (- x40 x0 x4) zero) 1.0 0.0)))
(declare-const x60 Real) ; a share
(define-fun d60 () Bool (= x60 (ite (and (= (- x40 x1 x5) zero) (not (= (- x40 x0 x4) zero))) 1.0 0.0)))
(declare-const x61 Real) ; a share
(define-fun d61 () Bool (= x61 (ite (and (= (- x40 x2 x6) zero) (not (= (- x40 x0 x4) zero)) (not (= (- x40 x1 x5) zero))) 1.0 0.0)))
(declare-const x62 Real) ; a share
(define-fun d62 () Bool (= x62 (ite (and (= (- x40 x3 x7) zero) (not (= (- x40 x0 x4) zero)) (not (= (- x40 x1 x5) zero)) (not (= (- x40 x2 x6) zero))) 1.0 0.0)))
(define-fun p1.9 () Real (- (+ x59 x60 x61 x62) 1.0))
(define-fun p1.10 () Real (- (* x40 x59) (* x0 x59) (* x4 x59)))
(define-fun p1.11 () Real (- (* x40 x60) (* x1 x60) (* x5 x60)))
(define-fun p1.12 () Real (- (* x40 x61) (* x2 x61) (* x6 x61)))
(define-fun p1.13 () Real (- (* x40 x62) (* x3 x62) (* x7 x62)))
(define-fun case1.14 ((o Real)) Bool (and (or (= (- x40 x0 x4) o) (= (- x40 x1 x5) o) (= (- x40 x2 x6) o) (= (- x40 x3 x7) o)) (not (and (>= x59 o) (>= x60 o) (>= x61 o) (>= x62 o) (= p1.9 o) (= p1.10 o) (= p1.11 o) (= p1.12 o) (= p1.13 o)))))
(declare-const x63 Real) ; a share
(define-fun d63 () Bool (= x63 (ite (= (- x21 x0) zero) 1.0 0.0)))
(declare-const x64 Real) ; a share
(define-fun d64 () Bool (= x64 (ite (and (= (- x21 x4) zero) (not (= (- x21 x0) zero))) 1.0 0.0)))
(define-fun p1.15 () Real (- (+ x63 x64) 1.0))
(define-fun p1.16 () Real (- (* x21 x63) (* x0 x63)))
(define-fun p1.17 () Real (- (* x21 x64) (* x4 x64)))
(define-fun case1.18 ((o Real)) Bool (and (or (= (- x21 x0) o) (= (- x21 x4) o)) (not (and (>= x63 o) (>= x64 o) (= p1.15 o) (= p1.16 o) (= p1.17 o)))))
(declare-const x65 Real) ; a share
(define-fun d65 () Bool (= x65 (ite (= (- x22 x1) zero) 1.0 0.0)))
(declare-const x66 Real) ; a share
(define-fun d66 () Bool (= x66 (ite (and (= (- x22 x5) zero) (not (= (- x22 x1) zero))) 1.0 0.0)))
(define-fun p1.19 () Real (- (+ x65 x66) 1.0))
(define-fun p1.20 () Real (- (* x22 x65) (* x1 x65)))
(define-fun p1.21 () Real (- (* x22 x66) (* x5 x66)))
(define-fun case1.22 ((o Real)) Bool (and (or (= (- x22 x1) o) (= (- x22 x5) o)) (not (and (>= x65 o) (>= x66 o) (= p1.19 o) (= p1.20 o) (= p1.21 o)))))
(declare-const x67 Real) ; a share
(define-fun d67 () Bool (= x67 (ite (= (- x23 x2) zero) 1.0 0.0)))
(declare-const x68 Real) ; a share
(define-fun d68 () Bool (= x68 (ite (and (= (- x23 x6) zero) (not (= (- x23 x2) zero))) 1.0 0.0)))
(define-fun p1.23 () Real (- (+ x67 x68) 1.0))
(define-fun p1.24 () Real (- (* x23 x67) (* x2 x67)))
(define-fun p1.25 () Real (- (* x23 x68) (* x6 x68)))
(define-fun case1.26 ((o Real)) Bool (and (or (= (- x23 x2) o) (= (- x23 x6) o)) (not (and (>= x67 o) (>= x68 o) (= p1.23 o) (= p1.24 o) (= p1.25 o)))))
(declare-const x69 Real) ; a share
(define-fun d69 () Bool (= x69 (ite (= (- x24 x3) zero) 1.0 0.0)))
(declare-const x70 Real) ; a share
(define-fun d70 () Bool (= x70 (ite (and (= (- x24 x7) zero) (not (= (- x24 x3) zero))) 1.0 0.0)))
(define-fun p1.27 () Real (- (+ x69 x70) 1.0))
(define-fun p1.28 () Real (- (* x24 x69) (* x3 x69)))
(define-fun p1.29 () Real (- (* x24 x70) (* x7 x70)))
(define-fun case1.30 ((o Real)) Bool (and (or (= (- x24 x3) o) (= (- x24 x7) o)) (not (and (>= x69 o) (>= x70 o) (= p1.27 o) (= p1.28 o) (= p1.29 o)))))
(define-fun p1.31 () Real (- x28 x21 x22 x23 x24))
(define-fun case1.32 ((o Real)) Bool (and (>= (- x33 x0) o) (>= (- x33 x1) o) (>= (- x33 x2) o) (>= (- x33 x3) o) (>= (- x34 x4) o) (>= (- x34 x5) o) (>= (- x34 x6) o) (>= (- x34 x7) o) (>= x59 o) (>= x60 o) (>= x61 o) (>= x62 o) (= p1.9 o) (= p1.10 o) (= p1.11 o) (= p1.12 o) (= p1.13 o) (> (- x40 x33 x34) o)))
(define-fun p1.33 () Real (- (+ (* 2.0 x21) (* 2.0 x22) (* 2.0 x23) (* 2.0 x24)) 1.0 (* 2.0 x28)))
(define-fun p1.34 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7))
(define-fun case1.35 ((o Real)) Bool (and (>= p1.4 o) (>= p1.6 o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (>= x4 o) (>= x5 o) (>= x6 o) (>= x7 o) (= p1.34 o) (>= x63 o) (>= x64 o) (= p1.15 o) (= p1.16 o) (= p1.17 o) (>= x65 o) (>= x66 o) (= p1.19 o) (= p1.20 o) (= p1.21 o) (>= x67 o) (>= x68 o) (= p1.23 o) (= p1.24 o) (= p1.25 o) (>= x69 o) (>= x70 o) (= p1.27 o) (= p1.28 o) (= p1.29 o) (> p1.33 o)))
(push 1) (assert (and pinned (or (and (case1.14 zero) d59 (vanishes x59 (- x40 x0 x4)) (vanishes (- x40 x0 x4) x59) d60 (vanishes x60 (- x40 x1 x5)) (vanishes (- x40 x1 x5) x60) d61 (vanishes x61 (- x40 x2 x6)) (vanishes (- x40 x2 x6) x61) d62 (vanishes x62 (- x40 x3 x7)) (vanishes (- x40 x3 x7) x62)) (and (case1.18 zero) d63 (vanishes x63 (- x21 x0)) (vanishes (- x21 x0) x63) d64 (vanishes x64 (- x21 x4)) (vanishes (- x21 x4) x64)) (and (case1.22 zero) d65 (vanishes x65 (- x22 x1)) (vanishes (- x22 x1) x65) d66 (vanishes x66 (- x22 x5)) (vanishes (- x22 x5) x66)) (and (case1.26 zero) d67 (vanishes x67 (- x23 x2)) (vanishes (- x23 x2) x67) d68 (vanishes x68 (- x23 x6)) (vanishes (- x23 x6) x68)) (and (case1.30 zero) d69 (vanishes x69 (- x24 x3)) (vanishes (- x24 x3) x69) d70 (vanishes x70 (- x24 x7)) (vanishes (- x24 x7) x70))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case1.32 zero) (times (- x33 x0) x59) (times (- x34 x4) x59) (times (- x33 x1) x60) (times (- x34 x5) x60) (times (- x33 x2) x61) (times (- x34 x6) x61) (times (- x33 x3) x62) (times (- x34 x7) x62) (vanishes p1.9 (- x40 x33 x34))) (and (case1.35 zero) (times x0 x64) (times x4 x63) (times x1 x66) (times x5 x65) (times x2 x68) (times x6 x67) (times x3 x70) (times x7 x69) (vanishes p1.19 (- (* 2.0 x22) (* 2.0 x1) (* 2.0 x5))) (vanishes p1.23 (- (* 2.0 x23) (* 2.0 x2) (* 2.0 x6))) (vanishes p1.27 (- (* 2.0 x24) (* 2.0 x3) (* 2.0 x7))) (vanishes p1.15 (- (+ (* 2.0 x21) (* 2.0 x21 x63) (* 2.0 x21 x64)) (* 2.0 x0) (* 2.0 x0 x63) (* 2.0 x4) (* 2.0 x4 x64))) (vanishes p1.16 (- 0.0 (* 2.0 x63) (* 2.0 x64))) (vanishes p1.17 (- 0.0 (* 2.0 x63) (* 2.0 x64))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.0 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.2 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (not (or (absurd1.0 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (absurd1.0 x0 x2 x1 x3 x4 x6 x5 x7 x21 x23 x22 x24 x28 x33 x34 x40) (absurd1.0 x0 x3 x2 x1 x4 x7 x6 x5 x21 x24 x23 x22 x28 x33 x34 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.3 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.7 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (not (or (absurd1.3 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (absurd1.3 x0 x2 x1 x3 x4 x6 x5 x7 x21 x23 x22 x24 x28 x33 x34 x40) (absurd1.3 x4 x7 x6 x5 x0 x3 x2 x1 x21 x24 x23 x22 x28 x34 x33 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.8 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (not (or (absurd1.7 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (absurd1.7 x4 x5 x6 x7 x0 x1 x2 x3 x21 x22 x23 x24 x28 x34 x33 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d21 d22 d23 d24 d28 d33 d34 d40 step0 (not step1) (not (or (case1.14 0.0) (case1.18 0.0) (case1.22 0.0) (case1.26 0.0) (case1.30 0.0) (case1.32 0.0) (absurd1.2 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (absurd1.2 x1 x0 x2 x3 x5 x4 x6 x7 x22 x21 x23 x24 x28 x33 x34 x40) (absurd1.2 x2 x1 x0 x3 x6 x5 x4 x7 x23 x22 x21 x24 x28 x33 x34 x40) (absurd1.2 x3 x1 x2 x0 x7 x5 x6 x4 x24 x22 x23 x21 x28 x33 x34 x40) (absurd1.8 x0 x1 x2 x3 x4 x5 x6 x7 x21 x22 x23 x24 x28 x33 x34 x40) (absurd1.8 x1 x0 x2 x3 x5 x4 x6 x7 x22 x21 x23 x24 x28 x33 x34 x40) (absurd1.8 x2 x1 x0 x3 x6 x5 x4 x7 x23 x22 x21 x24 x28 x33 x34 x40) (absurd1.8 x3 x1 x2 x0 x7 x5 x6 x4 x24 x22 x23 x21 x28 x33 x34 x40) (case1.35 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'region_2x4_additive/additive_region_2x4.bound.smt2', sha256 115cbdaa9cdd27c9
