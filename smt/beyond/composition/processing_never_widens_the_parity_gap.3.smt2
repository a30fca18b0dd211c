; qifproof-script version 3
; processing_never_widens_the_parity_gap[3]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[0,2]
(declare-const x3 Real) ; channel[1,0]
(declare-const x4 Real) ; channel[1,1]
(declare-const x5 Real) ; channel[1,2]
(declare-const x6 Real) ; processing[0,0]
(declare-const x7 Real) ; processing[0,1]
(declare-const x8 Real) ; processing[0,2]
(declare-const x9 Real) ; processing[1,0]
(declare-const x10 Real) ; processing[1,1]
(declare-const x11 Real) ; processing[1,2]
(declare-const x12 Real) ; processing[2,0]
(declare-const x13 Real) ; processing[2,1]
(declare-const x14 Real) ; processing[2,2]
(define-fun t54 () Real (+ (+ (* x0 x6) (* x1 x9) (* x2 x12)) (- (+ (* x3 x6) (* x4 x9) (* x5 x12)))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 t54) (>= x56 (- t54)) (or (= x56 t54) (= x56 (- t54)))))
(define-fun t66 () Real (+ (+ (* x0 x7) (* x1 x10) (* x2 x13)) (- (+ (* x3 x7) (* x4 x10) (* x5 x13)))))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 t66) (>= x68 (- t66)) (or (= x68 t66) (= x68 (- t66)))))
(define-fun t78 () Real (+ (+ (* x0 x8) (* x1 x11) (* x2 x14)) (- (+ (* x3 x8) (* x4 x11) (* x5 x14)))))
(declare-const x80 Real)
(define-fun d80 () Bool (and (>= x80 t78) (>= x80 (- t78)) (or (= x80 t78) (= x80 (- t78)))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 x56) (>= x81 x68) (>= x81 x80) (or (= x81 x56) (= x81 x68) (= x81 x80))))
(define-fun t83 () Real (+ x0 (- x3)))
(declare-const x85 Real)
(define-fun d85 () Bool (and (>= x85 t83) (>= x85 (- t83)) (or (= x85 t83) (= x85 (- t83)))))
(define-fun t87 () Real (+ x1 (- x4)))
(declare-const x89 Real)
(define-fun d89 () Bool (and (>= x89 t87) (>= x89 (- t87)) (or (= x89 t87) (= x89 (- t87)))))
(define-fun t91 () Real (+ x2 (- x5)))
(declare-const x93 Real)
(define-fun d93 () Bool (and (>= x93 t91) (>= x93 (- t91)) (or (= x93 t91) (= x93 (- t91)))))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 x85) (>= x94 x89) (>= x94 x93) (or (= x94 x85) (= x94 x89) (= x94 x93))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (= (+ x6 x7 x8) 1.0) (= (+ x9 x10 x11) 1.0) (= (+ x12 x13 x14) 1.0))) ; domain
(define-fun step2 () Bool (<= x81 x94)) ; conclusion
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
(define-fun absurd2.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x12 Real) (x13 Real) (x14 Real) (x56 Real) (x85 Real) (x89 Real) (x93 Real) (x94 Real)) Bool (and (or (= (- (+ x3 x85) x0) 0.0) (= (- (+ x0 x85) x3) 0.0)) (> (- x56 x94) 0.0) (>= x12 0.0) (>= (- x94 x89) 0.0) (>= (- (+ x1 x89) x4) 0.0) (>= x9 0.0) (>= (- x94 x93) 0.0) (>= (- (+ x2 x93) x5) 0.0) (>= x8 0.0) (>= (- (+ x0 x85) x3) 0.0) (>= x7 0.0) (= (- x94 x85) 0.0) (= (- (+ (* x3 x6) (* x4 x9) (* x5 x12) x56) (* x0 x6) (* x1 x9) (* x2 x12)) 0.0) (= (- 1.0 x6 x7 x8) 0.0) (= (- 1.0 x3 x4 x5) 0.0) (= (- 1.0 x0 x1 x2) 0.0) (>= x14 0.0) (>= (- (+ x4 x89) x1) 0.0) (>= x13 0.0) (>= x11 0.0) (>= (- (+ x5 x93) x2) 0.0) (>= x10 0.0) (>= x6 0.0) (>= (- (+ x3 x85) x0) 0.0) (= (- 1.0 x12 x13 x14) 0.0) (= (- 1.0 x9 x10 x11) 0.0)))
(define-fun p2.1 () Real (- (+ x1 x89) x4))
(define-fun p2.2 () Real (- (+ x2 x93) x5))
(define-fun p2.3 () Real (- (+ x0 x85) x3))
(define-fun p2.4 () Real (- (+ x3 x85) x0))
(define-fun p2.5 () Real (- 1.0 x6 x7 x8))
(define-fun p2.6 () Real (- 1.0 x3 x4 x5))
(define-fun p2.7 () Real (- 1.0 x0 x1 x2))
(define-fun p2.8 () Real (- (+ (* x3 x6) (* x4 x9) (* x5 x12) x56) (* x0 x6) (* x1 x9) (* x2 x12)))
(define-fun case2.9 ((o Real)) Bool (and (> (- x56 x94) o) (>= x12 o) (>= (- x94 x89) o) (>= p2.1 o) (>= x9 o) (>= (- x94 x93) o) (>= p2.2 o) (>= x8 o) (>= p2.3 o) (>= x7 o) (= (- x94 x85) o) (= p2.8 o) (= p2.5 o) (= p2.6 o) (= p2.7 o) (= p2.4 o)))
(define-fun p2.10 () Real (- (+ x4 x89) x1))
(define-fun p2.11 () Real (- (+ x5 x93) x2))
(define-fun p2.12 () Real (- 1.0 x12 x13 x14))
(define-fun p2.13 () Real (- 1.0 x9 x10 x11))
(define-fun case2.14 ((o Real)) Bool (and (> (- x56 x94) o) (>= (- x94 x89) o) (>= (- x94 x93) o) (= (- x94 x85) o) (= p2.8 o) (= p2.6 o) (= p2.7 o) (>= x14 o) (>= p2.10 o) (>= x13 o) (>= x11 o) (>= p2.11 o) (>= x10 o) (>= x6 o) (>= p2.4 o) (= p2.12 o) (= p2.13 o) (= p2.3 o)))
(define-fun absurd2.15 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x12 Real) (x13 Real) (x14 Real) (x56 Real) (x85 Real) (x89 Real) (x93 Real) (x94 Real)) Bool (and (or (= (- x94 x85) 0.0) (= (- x94 x89) 0.0) (= (- x94 x93) 0.0)) (or (= (- (+ x3 x85) x0) 0.0) (= (- (+ x0 x85) x3) 0.0)) (> (- x56 x94) 0.0) (>= x12 0.0) (>= (- x94 x89) 0.0) (>= (- (+ x1 x89) x4) 0.0) (>= x9 0.0) (>= (- x94 x93) 0.0) (>= (- (+ x2 x93) x5) 0.0) (>= x8 0.0) (>= (- (+ x0 x85) x3) 0.0) (>= x7 0.0) (= (- (+ (* x3 x6) (* x4 x9) (* x5 x12) x56) (* x0 x6) (* x1 x9) (* x2 x12)) 0.0) (= (- 1.0 x6 x7 x8) 0.0) (= (- 1.0 x3 x4 x5) 0.0) (= (- 1.0 x0 x1 x2) 0.0) (>= x14 0.0) (>= (- (+ x4 x89) x1) 0.0) (>= x13 0.0) (>= x11 0.0) (>= (- (+ x5 x93) x2) 0.0) (>= x10 0.0) (>= x6 0.0) (>= (- (+ x3 x85) x0) 0.0) (= (- 1.0 x12 x13 x14) 0.0) (= (- 1.0 x9 x10 x11) 0.0) (or (= (- (+ x4 x89) x1) 0.0) (= (- (+ x1 x89) x4) 0.0)) (>= (- x94 x85) 0.0) (or (= (- (+ x5 x93) x2) 0.0) (= (- (+ x2 x93) x5) 0.0))))
(define-fun absurd2.16 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x12 Real) (x13 Real) (x14 Real) (x56 Real) (x85 Real) (x89 Real) (x93 Real) (x94 Real)) Bool (and (or (= (- (+ (* x3 x6) (* x4 x9) (* x5 x12) x56) (* x0 x6) (* x1 x9) (* x2 x12)) 0.0) (= (- (+ (* x0 x6) (* x1 x9) (* x2 x12) x56) (* x3 x6) (* x4 x9) (* x5 x12)) 0.0)) (or (= (- x94 x85) 0.0) (= (- x94 x89) 0.0) (= (- x94 x93) 0.0)) (or (= (- (+ x3 x85) x0) 0.0) (= (- (+ x0 x85) x3) 0.0)) (> (- x56 x94) 0.0) (>= x12 0.0) (>= (- x94 x89) 0.0) (>= (- (+ x1 x89) x4) 0.0) (>= x9 0.0) (>= (- x94 x93) 0.0) (>= (- (+ x2 x93) x5) 0.0) (>= x8 0.0) (>= (- (+ x0 x85) x3) 0.0) (>= x7 0.0) (= (- 1.0 x6 x7 x8) 0.0) (= (- 1.0 x3 x4 x5) 0.0) (= (- 1.0 x0 x1 x2) 0.0) (>= x14 0.0) (>= (- (+ x4 x89) x1) 0.0) (>= x13 0.0) (>= x11 0.0) (>= (- (+ x5 x93) x2) 0.0) (>= x10 0.0) (>= x6 0.0) (>= (- (+ x3 x85) x0) 0.0) (= (- 1.0 x12 x13 x14) 0.0) (= (- 1.0 x9 x10 x11) 0.0) (or (= (- (+ x4 x89) x1) 0.0) (= (- (+ x1 x89) x4) 0.0)) (>= (- x94 x85) 0.0) (or (= (- (+ x5 x93) x2) 0.0) (= (- (+ x2 x93) x5) 0.0))))
(push 1) (assert (and pinned (or (and (case2.9 zero) (times x12 (- x94 x89)) (times x12 p2.1) (times x9 (- x94 x93)) (times x9 p2.2) (times x8 p2.3) (times p2.3 x7) (vanishes p2.4 (- (+ (/ 1.0 2.0) (* (/ 1.0 2.0) x6)) x9 x12)) (vanishes (- x94 x85) (- 1.0 x9 x12)) (vanishes p2.5 (- (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x85)) (* (/ 1.0 2.0) x3))) (vanishes p2.6 (- 0.0 x9 x12)) (vanishes p2.7 (+ x9 x12))) (and (case2.14 zero) (times (- x94 x89) x14) (times x14 p2.10) (times (- x94 x89) x13) (times p2.10 x13) (times (- x94 x93) x11) (times x11 p2.11) (times (- x94 x93) x10) (times p2.11 x10) (times x6 p2.4) (vanishes p2.3 (- (+ x9 x12) 1.0 (* (/ 1.0 2.0) x6))) (vanishes (- x94 x85) (- (+ x9 x12) 1.0)) (vanishes p2.12 (- (+ x4 x94) x1)) (vanishes p2.13 (- (+ x0 x1 x94) x3 x4)) (vanishes p2.6 (- (+ x10 x11) x12)) (vanishes p2.7 (- x12 x10 x11)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd2.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x56 x85 x89 x93 x94) (not (or (case2.9 0.0) (case2.14 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd2.15 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x56 x85 x89 x93 x94) (not (or (absurd2.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x56 x85 x89 x93 x94) (absurd2.0 x1 x0 x2 x4 x3 x5 x9 x10 x11 x6 x7 x8 x12 x13 x14 x56 x89 x85 x93 x94) (absurd2.0 x2 x1 x0 x5 x4 x3 x12 x13 x14 x9 x10 x11 x6 x7 x8 x56 x93 x89 x85 x94))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd2.16 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x56 x85 x89 x93 x94) (not (or (absurd2.15 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x56 x85 x89 x93 x94) (absurd2.15 x3 x4 x5 x0 x1 x2 x6 x7 x8 x9 x10 x11 x12 x13 x14 x56 x85 x89 x93 x94))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d56 d68 d80 d81 d85 d89 d93 d94 step0 step1 (not step2) (not (or (absurd2.16 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x56 x85 x89 x93 x94) (absurd2.16 x0 x1 x2 x3 x4 x5 x7 x6 x8 x10 x9 x11 x13 x12 x14 x68 x85 x89 x93 x94) (absurd2.16 x0 x1 x2 x3 x4 x5 x8 x7 x6 x11 x10 x9 x14 x13 x12 x80 x85 x89 x93 x94))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'composition/processing_never_widens_the_parity_gap.3.smt2', sha256 aba9e2f942d27a14
