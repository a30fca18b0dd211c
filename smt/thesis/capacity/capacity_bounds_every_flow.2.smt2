; qifproof-script version 2
; capacity_bounds_every_flow[2]: every answer is unsat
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
(declare-const x4 Real) ; gain[0,0]
(declare-const x5 Real) ; gain[0,1]
(declare-const x6 Real) ; gain[1,0]
(declare-const x7 Real) ; gain[1,1]
(define-fun t26 () Real (+ (* (+ x0 x1) x4) (* (+ x2 x3) x5)))
(define-fun t29 () Real (+ (* (+ x0 x1) x6) (* (+ x2 x3) x7)))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 t26) (>= x30 t29) (or (= x30 t26) (= x30 t29))))
(define-fun t36 () Real (+ (* x0 x4) (* x2 x5)))
(define-fun t39 () Real (+ (* x0 x6) (* x2 x7)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t36) (>= x40 t39) (or (= x40 t36) (= x40 t39))))
(define-fun t43 () Real (+ (* x1 x4) (* x3 x5)))
(define-fun t46 () Real (+ (* x1 x6) (* x3 x7)))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t43) (>= x47 t46) (or (= x47 t43) (= x47 t46))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= x30 0.0) (= x49 0.0) (= (* x49 x30) (+ x40 x47))))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= (+ x0 x1) 0.0) (= x50 0.0) (= (* x50 (+ x0 x1)) x0)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= (+ x2 x3) 0.0) (= x51 0.0) (= (* x51 (+ x2 x3)) x2)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x50) (>= x52 x51) (or (= x52 x50) (= x52 x51))))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x0 x1) 0.0) (= x53 0.0) (= (* x53 (+ x0 x1)) x1)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x2 x3) 0.0) (= x54 0.0) (= (* x54 (+ x2 x3)) x3)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x53) (>= x55 x54) (or (= x55 x53) (= x55 x54))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7))) ; domain
(define-fun step2 () Bool (< 0.0 x30)) ; assume
(define-fun step3 () Bool (not (= x30 0.0))) ; division
(define-fun step4 () Bool (<= x49 (+ x52 x55))) ; conclusion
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
(assert (and d30 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(define-fun p4.0 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p4.1 () Real (- (+ (* x30 x52) (* x30 x55)) x40 x47))
(define-fun p4.2 () Real (- (* x30 x49) x40 x47))
(define-fun case4.3 ((o Real)) Bool (and (> x30 o) (> (- x49 x52 x55) o) (= p4.2 o) (>= p4.1 o)))
(define-fun p4.4 () Real (- x2 (* x2 x52) (* x3 x52)))
(define-fun p4.5 () Real (- (+ (* x2 x51) (* x3 x51)) x2))
(define-fun case4.6 ((o Real)) Bool (and (>= (- x52 x51) o) (> (+ x0 x1 x2 x3) o) (= (+ x0 x1) o) (= p4.5 o) (> p4.4 o)))
(define-fun p4.7 () Real (- x3 (* x2 x55) (* x3 x55)))
(define-fun p4.8 () Real (- (+ (* x2 x54) (* x3 x54)) x3))
(define-fun case4.9 ((o Real)) Bool (and (>= (- x55 x54) o) (> (+ x0 x1 x2 x3) o) (= (+ x0 x1) o) (= p4.8 o) (> p4.7 o)))
(define-fun p4.10 () Real (- (+ (* x2 x55) (* x3 x55)) x3))
(define-fun p4.11 () Real (- (+ (* x2 x52) (* x3 x52)) x2))
(define-fun p4.12 () Real (- (+ x40 x47) (* x30 x52) (* x30 x55)))
(define-fun p4.13 () Real (- x30 (* x0 x4) (* x1 x4) (* x2 x5) (* x3 x5)))
(define-fun p4.14 () Real (- x40 (* x0 x4) (* x2 x5)))
(define-fun p4.15 () Real (- x47 (* x1 x4) (* x3 x5)))
(define-fun case4.16 ((o Real)) Bool (and (>= p4.13 o) (>= x2 o) (>= x3 o) (> x30 o) (> (+ x0 x1 x2 x3) o) (> p4.12 o) (= (+ x0 x1) o) (>= p4.11 o) (>= p4.10 o) (= p4.15 o) (= p4.14 o)))
(define-fun p4.17 () Real (- x30 (* x0 x6) (* x1 x6) (* x2 x7) (* x3 x7)))
(define-fun p4.18 () Real (- x40 (* x0 x6) (* x2 x7)))
(define-fun case4.19 ((o Real)) Bool (and (>= p4.13 o) (>= p4.17 o) (>= (- x52 x50) o) (>= (- x55 x53) o) (>= x5 o) (>= x7 o) (> p4.12 o) (= (+ x0 x1) o) (= x50 o) (= (- 0.0 x0) o) (>= p4.11 o) (>= p4.10 o) (= x53 o) (= p4.15 o) (= p4.18 o)))
(define-fun p4.20 () Real (- x47 (* x1 x6) (* x3 x7)))
(define-fun case4.21 ((o Real)) Bool (and (>= p4.13 o) (>= p4.17 o) (>= (- x52 x50) o) (>= (- x55 x53) o) (>= x5 o) (>= x7 o) (> p4.12 o) (= (+ x0 x1) o) (= x50 o) (= (- 0.0 x0) o) (>= p4.11 o) (>= p4.10 o) (= x53 o) (= p4.20 o) (= p4.14 o)))
(define-fun case4.22 ((o Real)) Bool (and (>= p4.17 o) (>= x2 o) (>= x3 o) (> x30 o) (> (+ x0 x1 x2 x3) o) (> p4.12 o) (= (+ x0 x1) o) (>= p4.11 o) (>= p4.10 o) (= p4.20 o) (= p4.18 o)))
(define-fun p4.23 () Real (- x0 (* x0 x52) (* x1 x52)))
(define-fun p4.24 () Real (- (+ (* x0 x50) (* x1 x50)) x0))
(define-fun case4.25 ((o Real)) Bool (and (>= (- x52 x50) o) (= p4.24 o) (> (+ x0 x1) o) (> p4.23 o)))
(define-fun p4.26 () Real (- x1 (* x0 x55) (* x1 x55)))
(define-fun p4.27 () Real (- (+ (* x0 x53) (* x1 x53)) x1))
(define-fun case4.28 ((o Real)) Bool (and (>= (- x55 x53) o) (> (+ x0 x1 x2 x3) o) (= (+ x2 x3) o) (= p4.27 o) (> p4.26 o)))
(define-fun p4.29 () Real (- (+ (* x0 x55) (* x1 x55)) x1))
(define-fun p4.30 () Real (- (+ (* x0 x52) (* x1 x52)) x0))
(define-fun case4.31 ((o Real)) Bool (and (>= p4.13 o) (>= x0 o) (>= x1 o) (> x30 o) (> (+ x0 x1 x2 x3) o) (> p4.12 o) (>= p4.30 o) (= (+ x2 x3) o) (>= p4.29 o) (= p4.15 o) (= p4.14 o)))
(define-fun case4.32 ((o Real)) Bool (and (>= p4.13 o) (>= p4.17 o) (>= (- x52 x51) o) (>= (- x55 x54) o) (>= x4 o) (>= x6 o) (> p4.12 o) (>= p4.30 o) (= (+ x2 x3) o) (= x51 o) (= (- 0.0 x2) o) (>= p4.29 o) (= x54 o) (= p4.15 o) (= p4.18 o)))
(define-fun case4.33 ((o Real)) Bool (and (>= p4.13 o) (>= p4.17 o) (>= (- x52 x51) o) (>= (- x55 x54) o) (>= x4 o) (>= x6 o) (> p4.12 o) (>= p4.30 o) (= (+ x2 x3) o) (= x51 o) (= (- 0.0 x2) o) (>= p4.29 o) (= x54 o) (= p4.20 o) (= p4.14 o)))
(define-fun case4.34 ((o Real)) Bool (and (>= p4.17 o) (>= x0 o) (>= x1 o) (> x30 o) (> (+ x0 x1 x2 x3) o) (> p4.12 o) (>= p4.30 o) (= (+ x2 x3) o) (>= p4.29 o) (= p4.20 o) (= p4.18 o)))
(define-fun case4.35 ((o Real)) Bool (and (>= (- x52 x51) o) (= p4.5 o) (> (+ x2 x3) o) (> p4.4 o)))
(define-fun case4.36 ((o Real)) Bool (and (>= (- x55 x53) o) (> (+ x0 x1) o) (= p4.27 o) (> p4.26 o)))
(define-fun case4.37 ((o Real)) Bool (and (>= (- x55 x54) o) (> (+ x2 x3) o) (= p4.8 o) (> p4.7 o)))
(define-fun case4.38 ((o Real)) Bool (and (>= p4.13 o) (>= x0 o) (>= x1 o) (> x30 o) (> p4.12 o) (> (+ x0 x1) o) (>= p4.30 o) (>= p4.29 o) (= p4.15 o) (= p4.14 o)))
(define-fun case4.39 ((o Real)) Bool (and (>= p4.17 o) (>= x0 o) (>= x1 o) (>= x4 o) (>= x5 o) (>= x6 o) (>= x7 o) (> p4.12 o) (> (+ x0 x1) o) (>= p4.30 o) (>= p4.11 o) (>= p4.29 o) (>= p4.10 o) (= p4.15 o) (= p4.18 o) (= p4.13 o)))
(define-fun case4.40 ((o Real)) Bool (and (>= p4.13 o) (>= x0 o) (>= x1 o) (>= x4 o) (>= x5 o) (>= x6 o) (>= x7 o) (> p4.12 o) (> (+ x0 x1) o) (>= p4.30 o) (>= p4.11 o) (>= p4.29 o) (>= p4.10 o) (= p4.15 o) (= p4.18 o) (= p4.17 o)))
(define-fun case4.41 ((o Real)) Bool (and (>= p4.17 o) (>= x2 o) (>= x3 o) (>= x4 o) (>= x5 o) (>= x6 o) (>= x7 o) (> p4.12 o) (>= p4.30 o) (> (+ x2 x3) o) (>= p4.11 o) (>= p4.29 o) (>= p4.10 o) (= p4.20 o) (= p4.14 o) (= p4.13 o)))
(define-fun case4.42 ((o Real)) Bool (and (>= p4.13 o) (>= x0 o) (>= x1 o) (>= x4 o) (>= x5 o) (>= x6 o) (>= x7 o) (> p4.12 o) (> (+ x0 x1) o) (>= p4.30 o) (>= p4.11 o) (>= p4.29 o) (>= p4.10 o) (= p4.20 o) (= p4.14 o) (= p4.17 o)))
(define-fun case4.43 ((o Real)) Bool (and (>= p4.17 o) (>= x0 o) (>= x1 o) (> x30 o) (> p4.12 o) (> (+ x0 x1) o) (>= p4.30 o) (>= p4.29 o) (= p4.20 o) (= p4.18 o)))
(push 1) (assert (and pinned (or (and (case4.3 zero) (times x30 (- x49 x52 x55))) (and (case4.6 zero) (times (- x52 x51) (+ x0 x1 x2 x3)) (vanishes (+ x0 x1) (- x51 x52))) (and (case4.9 zero) (times (- x55 x54) (+ x0 x1 x2 x3)) (vanishes (+ x0 x1) (- x54 x55))) (and (case4.16 zero) (times x30 p4.10) (times x30 p4.11) (times (+ x0 x1 x2 x3) p4.12) (times p4.13 x3) (times p4.13 x2) (vanishes p4.14 (- 0.0 x2 x3)) (vanishes p4.15 (- 0.0 x2 x3)) (vanishes (+ x0 x1) (- (+ (* x30 x52) (* x30 x55)) x40 x47))) (and (case4.19 zero) (times p4.17 (- x52 x50)) (times p4.13 (- x55 x53)) (times x7 p4.11) (times x5 p4.10) (vanishes x53 (- x30 (* x2 x5) (* x3 x5))) (vanishes x50 (- x30 (* x2 x7) (* x3 x7))) (vanishes (- 0.0 x0) (- x6 x4)) (vanishes (+ x0 x1) (- (+ (* x4 x55) (* x6 x52)) x4 (* x4 x53) (* x6 x50)))) (and (case4.21 zero) (times p4.17 (- x55 x53)) (times p4.13 (- x52 x50)) (times x7 p4.10) (times x5 p4.11) (vanishes x53 (- x30 (* x2 x7) (* x3 x7))) (vanishes x50 (- x30 (* x2 x5) (* x3 x5))) (vanishes (- 0.0 x0) (- x4 x6)) (vanishes (+ x0 x1) (- (+ (* x4 x52) (* x6 x55)) (* x4 x50) x6 (* x6 x53)))) (and (case4.22 zero) (times x30 p4.10) (times x30 p4.11) (times (+ x0 x1 x2 x3) p4.12) (times p4.17 x3) (times p4.17 x2) (vanishes p4.18 (- 0.0 x2 x3)) (vanishes p4.20 (- 0.0 x2 x3)) (vanishes (+ x0 x1) (- (+ (* x30 x52) (* x30 x55)) x40 x47))) (and (case4.25 zero) (times (- x52 x50) (+ x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.28 zero) (times (- x55 x53) (+ x0 x1 x2 x3)) (vanishes (+ x2 x3) (- x53 x55))) (and (case4.31 zero) (times x30 p4.29) (times x30 p4.30) (times (+ x0 x1 x2 x3) p4.12) (times p4.13 x1) (times p4.13 x0) (vanishes p4.14 (- 0.0 x0 x1)) (vanishes p4.15 (- 0.0 x0 x1)) (vanishes (+ x2 x3) (- (+ (* x30 x52) (* x30 x55)) x40 x47))) (and (case4.32 zero) (times p4.17 (- x52 x51)) (times p4.13 (- x55 x54)) (times x6 p4.30) (times x4 p4.29) (vanishes x54 (- x30 (* x0 x4) (* x1 x4))) (vanishes x51 (- x30 (* x0 x6) (* x1 x6))) (vanishes (- 0.0 x2) (- x7 x5)) (vanishes (+ x2 x3) (- (+ (* x5 x55) (* x7 x52)) x5 (* x5 x54) (* x7 x51)))) (and (case4.33 zero) (times p4.17 (- x55 x54)) (times p4.13 (- x52 x51)) (times x6 p4.29) (times x4 p4.30) (vanishes x54 (- x30 (* x0 x6) (* x1 x6))) (vanishes x51 (- x30 (* x0 x4) (* x1 x4))) (vanishes (- 0.0 x2) (- x5 x7)) (vanishes (+ x2 x3) (- (+ (* x5 x52) (* x7 x55)) (* x5 x51) x7 (* x7 x54)))) (and (case4.34 zero) (times x30 p4.29) (times x30 p4.30) (times (+ x0 x1 x2 x3) p4.12) (times p4.17 x1) (times p4.17 x0) (vanishes p4.18 (- 0.0 x0 x1)) (vanishes p4.20 (- 0.0 x0 x1)) (vanishes (+ x2 x3) (- (+ (* x30 x52) (* x30 x55)) x40 x47))) (and (case4.35 zero) (times (- x52 x51) (+ x2 x3))) (and (case4.36 zero) (times (- x55 x53) (+ x0 x1))) (and (case4.37 zero) (times (- x55 x54) (+ x2 x3)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.38 zero) (times p4.12 (+ x0 x1)) (times x30 p4.29) (times x30 p4.30) (times p4.13 x1) (times p4.13 x0) (vanishes p4.14 (- 0.0 x0 x1)) (vanishes p4.15 (- 0.0 x0 x1))) (and (case4.39 zero) (times p4.17 p4.30) (times p4.12 (+ x0 x1)) (times x5 (+ x0 x1)) (times (* x5 (+ x0 x1)) p4.10) (times x1 x7) (times (* x1 x7) p4.11) (times x1 x6) (times (* x1 x6) p4.30) (times x1 x4) (times (* x1 x4) p4.29) (times p4.17 x0) (times x0 x7) (times (* x0 x7) p4.11) (times x0 x6) (times (* x0 x6) p4.30) (times x0 x4) (times (* x0 x4) p4.29) (vanishes p4.13 (+ (* x0 x55) (* x1 x55))) (vanishes p4.18 (- 0.0 x0 x1)) (vanishes p4.15 (- 0.0 x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.40 zero) (times p4.13 p4.29) (times p4.12 (+ x0 x1)) (times x5 (+ x0 x1)) (times (* x5 (+ x0 x1)) p4.10) (times p4.13 x1) (times x1 x7) (times (* x1 x7) p4.11) (times x1 x6) (times (* x1 x6) p4.30) (times x1 x4) (times (* x1 x4) p4.29) (times x0 x7) (times (* x0 x7) p4.11) (times x0 x6) (times (* x0 x6) p4.30) (times x0 x4) (times (* x0 x4) p4.29) (vanishes p4.17 (+ (* x0 x52) (* x1 x52))) (vanishes p4.18 (- 0.0 x0 x1)) (vanishes p4.15 (- 0.0 x0 x1))) (and (case4.41 zero) (times p4.17 p4.10) (times p4.12 (+ x2 x3)) (times x4 p4.30) (times (* x4 p4.30) (+ x2 x3)) (times p4.17 x3) (times x3 x7) (times (* x3 x7) p4.10) (times x3 x6) (times (* x3 x6) p4.29) (times x3 x5) (times (* x3 x5) p4.11) (times x2 x7) (times (* x2 x7) p4.10) (times x2 x6) (times (* x2 x6) p4.29) (times x2 x5) (times (* x2 x5) p4.11) (vanishes p4.13 (+ (* x2 x52) (* x3 x52))) (vanishes p4.14 (- 0.0 x2 x3)) (vanishes p4.20 (- 0.0 x2 x3)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.42 zero) (times p4.13 p4.30) (times p4.12 (+ x0 x1)) (times x7 (+ x0 x1)) (times (* x7 (+ x0 x1)) p4.10) (times x5 (+ x0 x1)) (times (* x5 (+ x0 x1)) p4.11) (times x1 x6) (times (* x1 x6) p4.29) (times x1 x4) (times (* x1 x4) p4.30) (times p4.13 x0) (times x0 x6) (times (* x0 x6) p4.29) (times x0 x4) (times (* x0 x4) p4.30) (vanishes p4.17 (+ (* x0 x55) (* x1 x55))) (vanishes p4.14 (- 0.0 x0 x1)) (vanishes p4.20 (- 0.0 x0 x1))) (and (case4.43 zero) (times p4.12 (+ x0 x1)) (times x30 p4.29) (times x30 p4.30) (times p4.17 x1) (times p4.17 x0) (vanishes p4.18 (- 0.0 x0 x1)) (vanishes p4.20 (- 0.0 x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d30 d40 d47 d49 d50 d51 d52 d53 d54 d55 step0 step1 step2 step3 (not step4) (not (or (case4.3 0.0) (case4.6 0.0) (case4.9 0.0) (case4.16 0.0) (case4.19 0.0) (case4.21 0.0) (case4.22 0.0) (case4.25 0.0) (case4.28 0.0) (case4.31 0.0) (case4.32 0.0) (case4.33 0.0) (case4.34 0.0) (case4.35 0.0) (case4.36 0.0) (case4.37 0.0) (case4.38 0.0) (case4.39 0.0) (case4.40 0.0) (case4.41 0.0) (case4.42 0.0) (case4.43 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'capacity/capacity_bounds_every_flow.2.smt2', sha256 e913a3aebfc3032e
