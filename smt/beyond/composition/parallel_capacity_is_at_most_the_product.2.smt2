; qifproof-script version 2
; parallel_capacity_is_at_most_the_product[2]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; left[0,0]
(declare-const x1 Real) ; left[0,1]
(declare-const x2 Real) ; left[1,0]
(declare-const x3 Real) ; left[1,1]
(declare-const x4 Real) ; right[0,0]
(declare-const x5 Real) ; right[0,1]
(declare-const x6 Real) ; right[1,0]
(declare-const x7 Real) ; right[1,1]
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 (* x0 x4)) (>= x30 (* x2 x6)) (or (= x30 (* x0 x4)) (= x30 (* x2 x6)))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 (* x0 x5)) (>= x33 (* x2 x7)) (or (= x33 (* x0 x5)) (= x33 (* x2 x7)))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 (* x1 x4)) (>= x36 (* x3 x6)) (or (= x36 (* x1 x4)) (= x36 (* x3 x6)))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 (* x1 x5)) (>= x39 (* x3 x7)) (or (= x39 (* x1 x5)) (= x39 (* x3 x7)))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x0) (>= x41 x2) (or (= x41 x0) (= x41 x2))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x1) (>= x42 x3) (or (= x42 x1) (= x42 x3))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x4) (>= x44 x6) (or (= x44 x4) (= x44 x6))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 x5) (>= x45 x7) (or (= x45 x5) (= x45 x7))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (<= (+ x30 x33 x36 x39) (* (+ x41 x42) (+ x44 x45)))) ; conclusion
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

; step 2, route guided
; closed directly by: none
(define-fun p2.0 () Real (- x30 (* x0 x4)))
(declare-const x49 Real) ; a share
(define-fun d49 () Bool (= x49 (ite (= p2.0 zero) 1.0 0.0)))
(define-fun p2.1 () Real (- x30 (* x2 x6)))
(declare-const x50 Real) ; a share
(define-fun d50 () Bool (= x50 (ite (and (= p2.1 zero) (not (= p2.0 zero))) 1.0 0.0)))
(define-fun p2.2 () Real (- (+ x49 x50) 1.0))
(define-fun p2.3 () Real (- (* x30 x49) (* x0 x4 x49)))
(define-fun p2.4 () Real (- (* x30 x50) (* x2 x6 x50)))
(define-fun case2.5 ((o Real)) Bool (and (or (= p2.0 o) (= p2.1 o)) (not (and (>= x49 o) (>= x50 o) (= p2.2 o) (= p2.3 o) (= p2.4 o)))))
(define-fun p2.6 () Real (- x33 (* x0 x5)))
(declare-const x51 Real) ; a share
(define-fun d51 () Bool (= x51 (ite (= p2.6 zero) 1.0 0.0)))
(define-fun p2.7 () Real (- x33 (* x2 x7)))
(declare-const x52 Real) ; a share
(define-fun d52 () Bool (= x52 (ite (and (= p2.7 zero) (not (= p2.6 zero))) 1.0 0.0)))
(define-fun p2.8 () Real (- (+ x51 x52) 1.0))
(define-fun p2.9 () Real (- (* x33 x51) (* x0 x5 x51)))
(define-fun p2.10 () Real (- (* x33 x52) (* x2 x7 x52)))
(define-fun case2.11 ((o Real)) Bool (and (or (= p2.6 o) (= p2.7 o)) (not (and (>= x51 o) (>= x52 o) (= p2.8 o) (= p2.9 o) (= p2.10 o)))))
(define-fun p2.12 () Real (- x36 (* x1 x4)))
(declare-const x53 Real) ; a share
(define-fun d53 () Bool (= x53 (ite (= p2.12 zero) 1.0 0.0)))
(define-fun p2.13 () Real (- x36 (* x3 x6)))
(declare-const x54 Real) ; a share
(define-fun d54 () Bool (= x54 (ite (and (= p2.13 zero) (not (= p2.12 zero))) 1.0 0.0)))
(define-fun p2.14 () Real (- (+ x53 x54) 1.0))
(define-fun p2.15 () Real (- (* x36 x53) (* x1 x4 x53)))
(define-fun p2.16 () Real (- (* x36 x54) (* x3 x6 x54)))
(define-fun case2.17 ((o Real)) Bool (and (or (= p2.12 o) (= p2.13 o)) (not (and (>= x53 o) (>= x54 o) (= p2.14 o) (= p2.15 o) (= p2.16 o)))))
(define-fun p2.18 () Real (- x39 (* x1 x5)))
(declare-const x55 Real) ; a share
(define-fun d55 () Bool (= x55 (ite (= p2.18 zero) 1.0 0.0)))
(define-fun p2.19 () Real (- x39 (* x3 x7)))
(declare-const x56 Real) ; a share
(define-fun d56 () Bool (= x56 (ite (and (= p2.19 zero) (not (= p2.18 zero))) 1.0 0.0)))
(define-fun p2.20 () Real (- (+ x55 x56) 1.0))
(define-fun p2.21 () Real (- (* x39 x55) (* x1 x5 x55)))
(define-fun p2.22 () Real (- (* x39 x56) (* x3 x7 x56)))
(define-fun case2.23 ((o Real)) Bool (and (or (= p2.18 o) (= p2.19 o)) (not (and (>= x55 o) (>= x56 o) (= p2.20 o) (= p2.21 o) (= p2.22 o)))))
(define-fun p2.24 () Real (- (+ x30 x33 x36 x39) (* x41 x44) (* x41 x45) (* x42 x44) (* x42 x45)))
(define-fun case2.25 ((o Real)) Bool (and (>= (- x41 x0) o) (>= (- x41 x2) o) (>= (- x42 x1) o) (>= (- x42 x3) o) (>= (- x44 x4) o) (>= (- x44 x6) o) (>= (- x45 x5) o) (>= (- x45 x7) o) (>= x0 o) (>= x1 o) (>= x3 o) (>= x4 o) (>= x5 o) (>= x6 o) (>= x7 o) (> p2.24 o) (>= x49 o) (>= x50 o) (= p2.2 o) (= p2.3 o) (= p2.4 o) (>= x51 o) (>= x52 o) (= p2.8 o) (= p2.9 o) (= p2.10 o) (>= x53 o) (>= x54 o) (= p2.14 o) (= p2.15 o) (= p2.16 o) (>= x55 o) (>= x56 o) (= p2.20 o) (= p2.21 o) (= p2.22 o)))
(push 1) (assert (and pinned (or (and (case2.5 zero) d49 (vanishes x49 p2.0) (vanishes p2.0 x49) d50 (vanishes x50 p2.1) (vanishes p2.1 x50)) (and (case2.11 zero) d51 (vanishes x51 p2.6) (vanishes p2.6 x51) d52 (vanishes x52 p2.7) (vanishes p2.7 x52)) (and (case2.17 zero) d53 (vanishes x53 p2.12) (vanishes p2.12 x53) d54 (vanishes x54 p2.13) (vanishes p2.13 x54)) (and (case2.23 zero) d55 (vanishes x55 p2.18) (vanishes p2.18 x55) d56 (vanishes x56 p2.19) (vanishes p2.19 x56))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case2.25 zero) (times (- x41 x0) x4) (times (* (- x41 x0) x4) x49) (times (- x41 x2) x6) (times (* (- x41 x2) x6) x50) (times (- x41 x0) x5) (times (* (- x41 x0) x5) x51) (times (- x41 x2) x7) (times (* (- x41 x2) x7) x52) (times (- x44 x4) x1) (times (* (- x44 x4) x1) x53) (times (- x44 x6) x3) (times (* (- x44 x6) x3) x54) (times (- x42 x1) x5) (times (* (- x42 x1) x5) x55) (times (- x42 x3) x7) (times (* (- x42 x3) x7) x56) (times (- x41 x0) (- x44 x4)) (times (* (- x41 x0) (- x44 x4)) x49) (times (- x44 x4) x0) (times (* (- x44 x4) x0) x49) (times (- x41 x0) (- x44 x6)) (times (* (- x41 x0) (- x44 x6)) x50) (times (- x44 x6) x0) (times (* (- x44 x6) x0) x50) (times (- x41 x0) (- x45 x5)) (times (* (- x41 x0) (- x45 x5)) x51) (times (- x45 x5) x0) (times (* (- x45 x5) x0) x51) (times (- x41 x0) (- x45 x7)) (times (* (- x41 x0) (- x45 x7)) x52) (times (- x45 x7) x0) (times (* (- x45 x7) x0) x52) (times (- x42 x1) (- x44 x4)) (times (* (- x42 x1) (- x44 x4)) x53) (times (- x42 x1) x4) (times (* (- x42 x1) x4) x53) (times (- x42 x3) (- x44 x4)) (times (* (- x42 x3) (- x44 x4)) x54) (times (- x42 x3) x4) (times (* (- x42 x3) x4) x54) (times (- x42 x1) (- x45 x5)) (times (* (- x42 x1) (- x45 x5)) x55) (times (- x45 x5) x1) (times (* (- x45 x5) x1) x55) (times (- x42 x1) (- x45 x7)) (times (* (- x42 x1) (- x45 x7)) x56) (times (- x45 x7) x1) (times (* (- x45 x7) x1) x56) (vanishes p2.2 (- x30 (* x41 x44))) (vanishes p2.8 (- x33 (* x41 x45))) (vanishes p2.14 (- x36 (* x42 x44))) (vanishes p2.20 (- x39 (* x42 x45)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d30 d33 d36 d39 d41 d42 d44 d45 step0 step1 (not step2) (not (or (case2.5 0.0) (case2.11 0.0) (case2.17 0.0) (case2.23 0.0) (case2.25 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'composition/parallel_capacity_is_at_most_the_product.2.smt2', sha256 4a2c0b2e935fee64
