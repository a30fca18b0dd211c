; qifproof-script version 3
; small_class_caps_both_flows: every answer is unsat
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
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 (+ x0 x2)) (>= x18 (+ x1 x3)) (or (= x18 (+ x0 x2)) (= x18 (+ x1 x3)))))
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 x0) (>= x21 x1) (or (= x21 x0) (= x21 x1))))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 x2) (>= x22 x3) (or (= x22 x2) (= x22 x3))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= x18 0.0) (= x24 0.0) (= (* x24 x18) (+ x21 x22))))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= x18 0.0) (= x25 0.0) (= (* x25 x18) 1.0)))
(declare-const x30 Real)
(define-fun d30 () Bool (and (<= x30 (+ x0 x2)) (<= x30 (+ x1 x3)) (or (= x30 (+ x0 x2)) (= x30 (+ x1 x3)))))
(define-fun t31 () Bool (<= (+ (+ x21 x22) (- x18)) x30))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 x0) (>= x32 x2) (or (= x32 x0) (= x32 x2))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 x1) (>= x33 x3) (or (= x33 x1) (= x33 x3))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 (+ x0 x1)) (>= x37 (+ x2 x3)) (or (= x37 (+ x0 x1)) (= x37 (+ x2 x3)))))
(define-fun t40 () Bool (<= (+ (+ x32 x33) (- x37)) x30))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= x37 0.0) (= x49 0.0) (= (* x49 x37) (+ x32 x33))))
(define-fun t52 () Real (+ 1.0 (* 2.0 x30)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x2) (<= 0.0 x1) (<= 0.0 x3) (= (+ x0 x2 x1 x3) 1.0))) (and (not (= x18 0.0)) (and (and (<= x24 x25) t31 t40) true)))) ; use
(define-fun step2 () Bool (not (= x37 0.0))) ; division
(define-fun step3 () Bool (not (= x18 0.0))) ; division
(define-fun step4 () Bool (and t40 t31 (<= x49 t52) (<= x24 t52))) ; conclusion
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

; step 2, route direct
(assert (and d18 d21 d22 d24 d25 d30 d32 d33 d37 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d18 d21 d22 d24 d25 d30 d32 d33 d37 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun p4.0 () Real (- (+ x0 x2) x30))
(declare-const x56 Real) ; a share
(define-fun d56 () Bool (= x56 (ite (= p4.0 zero) 1.0 0.0)))
(define-fun p4.1 () Real (- (+ x1 x3) x30))
(declare-const x57 Real) ; a share
(define-fun d57 () Bool (= x57 (ite (and (= p4.1 zero) (not (= p4.0 zero))) 1.0 0.0)))
(define-fun p4.2 () Real (- (+ x56 x57) 1.0))
(define-fun p4.3 () Real (- (+ (* x0 x56) (* x2 x56)) (* x30 x56)))
(define-fun p4.4 () Real (- (+ (* x1 x57) (* x3 x57)) (* x30 x57)))
(define-fun case4.5 ((o Real)) Bool (and (or (= p4.0 o) (= p4.1 o)) (not (and (>= x56 o) (>= x57 o) (= p4.2 o) (= p4.3 o) (= p4.4 o)))))
(define-fun p4.6 () Real (- x24 (* x21 x25) (* x22 x25)))
(define-fun p4.7 () Real (- (* x18 x24) x21 x22))
(define-fun p4.8 () Real (- (* x18 x25) 1.0))
(define-fun case4.9 ((o Real)) Bool (and (> x18 o) (= p4.7 o) (= p4.8 o) (> p4.6 o)))
(define-fun p4.10 () Real (- (+ (* x21 x25) (* x22 x25)) x24))
(define-fun case4.11 ((o Real)) Bool (and (> x18 o) (= p4.7 o) (= p4.8 o) (> p4.10 o)))
(define-fun p4.12 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p4.13 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p4.14 () Real (- (+ x30 x37) x32 x33))
(define-fun p4.15 () Real (- (+ x32 x33) x30 x37))
(define-fun p4.16 () Real (- (+ x18 x30) x21 x22))
(define-fun p4.17 () Real (- (+ x21 x22) x18 x30))
(define-fun p4.18 () Real (- x49 1.0 (* 2.0 x30)))
(define-fun p4.19 () Real (- (* x37 x49) x32 x33))
(define-fun case4.20 ((o Real)) Bool (and (>= (- x37 x0 x1) o) (>= (- x37 x2 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (= p4.12 o) (>= x56 o) (>= x57 o) (= p4.2 o) (= p4.3 o) (= p4.4 o) (>= p4.14 o) (= p4.19 o) (> p4.18 o)))
(define-fun p4.21 () Real (- x24 1.0 (* 2.0 x30)))
(define-fun case4.22 ((o Real)) Bool (and (>= (- x18 x0 x2) o) (>= (- x18 x1 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (= p4.12 o) (>= x56 o) (>= x57 o) (= p4.2 o) (= p4.3 o) (= p4.4 o) (= p4.8 o) (= p4.6 o) (>= p4.16 o) (> p4.21 o)))
(push 1) (assert (and pinned (or (and (case4.5 zero) d56 (vanishes x56 p4.0) (vanishes p4.0 x56) d57 (vanishes x57 p4.1) (vanishes p4.1 x57)) (and (case4.9 zero) (times x18 x18) (times (* x18 x18) p4.6) (vanishes p4.7 (- 0.0 x18)) (vanishes p4.8 (+ (* x18 x21) (* x18 x22)))) (and (case4.11 zero) (times x18 x18) (times (* x18 x18) p4.10) (vanishes p4.7 x18) (vanishes p4.8 (- 0.0 (* x18 x21) (* x18 x22)))) (and (case4.20 zero) (times (- x37 x2 x3) p4.18) (times (- x37 x0 x1) p4.18) (times (- x37 x0 x1) x0) (times (* (- x37 x0 x1) x0) x56) (times (- x37 x2 x3) x0) (times (* (- x37 x2 x3) x0) x56) (times (- x37 x0 x1) x2) (times (* (- x37 x0 x1) x2) x56) (times (- x37 x0 x1) x1) (times (* (- x37 x0 x1) x1) x57) (times (- x37 x2 x3) x1) (times (* (- x37 x2 x3) x1) x57) (times (- x37 x0 x1) x3) (times (* (- x37 x0 x1) x3) x57) (times (- x37 x2 x3) x3) (times (* (- x37 x2 x3) x3) x57) (times (- x37 x2 x3) x2) (times (* (- x37 x2 x3) x2) x56) (vanishes p4.12 (- (+ (/ 1.0 2.0) x30) (* x0 x56) (* x1 x57) (* x2 x56) (* x3 x57) (* (/ 1.0 2.0) x49))) (vanishes p4.3 (- 1.0 (* 2.0 x37))) (vanishes p4.4 (- 1.0 (* 2.0 x37))) (vanishes p4.2 (- x30 (* 2.0 x30 x37))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case4.22 zero) (times (- x18 x1 x3) p4.21) (times (- x18 x0 x2) p4.21) (times (- x18 x0 x2) x0) (times (* (- x18 x0 x2) x0) x56) (times (- x18 x1 x3) x0) (times (* (- x18 x1 x3) x0) x56) (times (- x18 x0 x2) x2) (times (* (- x18 x0 x2) x2) x56) (times (- x18 x1 x3) x2) (times (* (- x18 x1 x3) x2) x56) (times (- x18 x0 x2) x1) (times (* (- x18 x0 x2) x1) x57) (times (- x18 x1 x3) x1) (times (* (- x18 x1 x3) x1) x57) (times (- x18 x0 x2) x3) (times (* (- x18 x0 x2) x3) x57) (times (- x18 x1 x3) x3) (times (* (- x18 x1 x3) x3) x57) (vanishes p4.12 (- (+ (/ 1.0 2.0) x30) (* x0 x56) (* x1 x57) (* x2 x56) (* x3 x57) (* (/ 1.0 2.0) x24))) (vanishes p4.3 (- 1.0 (* 2.0 x18))) (vanishes p4.4 (- 1.0 (* 2.0 x18))) (vanishes p4.2 (- x30 (* 2.0 x18 x30))) (vanishes p4.6 (- 0.0 x18)) (vanishes p4.8 (- 0.0 x21 x22))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d21 d22 d24 d25 d30 d32 d33 d37 d49 step0 step1 step2 step3 (not step4) (not (or (case4.5 0.0) (case4.9 0.0) (case4.11 0.0) (case4.20 0.0) (case4.22 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'imbalance/small_class_caps_both_flows.smt2', sha256 db3d49546a9e1a70
