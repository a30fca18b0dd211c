; qifproof-script version 2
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
(define-fun p4.0 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p4.1 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p4.2 () Real (- (+ x21 x22) (* x18 x25)))
(define-fun p4.3 () Real (- (* x18 x24) x21 x22))
(define-fun case4.4 ((o Real)) Bool (and (> x18 o) (>= (- x25 x24) o) (= p4.3 o) (> p4.2 o)))
(define-fun p4.5 () Real (- (+ (* x18 x21) (* x18 x22)) x18))
(define-fun p4.6 () Real (- (* x18 x25) x21 x22))
(define-fun p4.7 () Real (- (* x18 x25) 1.0))
(define-fun case4.8 ((o Real)) Bool (and (> x18 o) (>= p4.6 o) (= p4.7 o) (> p4.5 o)))
(define-fun p4.9 () Real (- (+ x21 x22) 1.0))
(define-fun p4.10 () Real (- x18 (* x18 x21) (* x18 x22)))
(define-fun case4.11 ((o Real)) Bool (and (> x18 o) (>= p4.10 o) (> p4.9 o)))
(define-fun p4.12 () Real (- (+ x30 x37) x32 x33))
(define-fun p4.13 () Real (- (+ x32 x33) x30 x37))
(define-fun p4.14 () Real (- (+ x18 x30) x21 x22))
(define-fun p4.15 () Real (- (+ x21 x22) x18 x30))
(define-fun p4.16 () Real (- (+ (* 2.0 x30 x37) x37) x32 x33))
(define-fun p4.17 () Real (- x49 1.0 (* 2.0 x30)))
(define-fun p4.18 () Real (- (* x37 x49) x32 x33))
(define-fun case4.19 ((o Real)) Bool (and (> x37 o) (> p4.17 o) (= p4.18 o) (>= p4.16 o)))
(define-fun p4.20 () Real (- (+ x32 x33) (* 2.0 x30 x37) x37))
(define-fun p4.21 () Real (- (+ x0 x2) x30))
(define-fun case4.22 ((o Real)) Bool (and (>= (- x37 x0 x1) o) (>= x0 o) (>= x2 o) (> x37 o) (> p4.20 o) (= (- x33 x1) o) (= (- x32 x0) o) (= p4.21 o)))
(define-fun p4.23 () Real (- (+ x1 x3) x30))
(define-fun case4.24 ((o Real)) Bool (and (>= (- x37 x0 x1) o) (>= x1 o) (>= x3 o) (> x37 o) (> p4.20 o) (= (- x33 x1) o) (= (- x32 x0) o) (= p4.23 o)))
(define-fun case4.25 ((o Real)) Bool (and (>= (- x37 x0 x1) o) (>= (- x37 x2 x3) o) (>= x0 o) (>= x2 o) (= p4.0 o) (> x37 o) (>= p4.12 o) (> p4.20 o) (= (- x33 x1) o) (= (- x32 x2) o) (= p4.21 o)))
(define-fun case4.26 ((o Real)) Bool (and (>= (- x37 x0 x1) o) (>= (- x37 x2 x3) o) (>= x1 o) (>= x3 o) (= p4.0 o) (> x37 o) (>= p4.12 o) (> p4.20 o) (= (- x33 x1) o) (= (- x32 x2) o) (= p4.23 o)))
(define-fun case4.27 ((o Real)) Bool (and (>= (- x37 x0 x1) o) (>= (- x37 x2 x3) o) (>= x0 o) (>= x2 o) (= p4.0 o) (> x37 o) (> p4.20 o) (= (- x33 x3) o) (= (- x32 x0) o) (= p4.21 o)))
(define-fun case4.28 ((o Real)) Bool (and (>= (- x21 x0) o) (>= (- x22 x2) o) (>= (- x37 x0 x1) o) (>= (- x37 x2 x3) o) (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (= p4.0 o) (> x37 o) (>= p4.12 o) (>= (- 1.0 x21 x22) o) (> p4.20 o) (= (- x33 x3) o) (= (- x32 x0) o) (= p4.23 o)))
(define-fun case4.29 ((o Real)) Bool (and (>= (- x37 x2 x3) o) (>= x0 o) (>= x2 o) (> x37 o) (> p4.20 o) (= (- x33 x3) o) (= (- x32 x2) o) (= p4.21 o)))
(define-fun case4.30 ((o Real)) Bool (and (>= (- x37 x2 x3) o) (>= x1 o) (>= x3 o) (> x37 o) (> p4.20 o) (= (- x33 x3) o) (= (- x32 x2) o) (= p4.23 o)))
(define-fun p4.31 () Real (- (+ x18 (* 2.0 x18 x30)) x21 x22))
(define-fun p4.32 () Real (- x24 1.0 (* 2.0 x30)))
(define-fun case4.33 ((o Real)) Bool (and (> x18 o) (= p4.3 o) (> p4.32 o) (>= p4.31 o)))
(define-fun p4.34 () Real (- (+ x21 x22) x18 (* 2.0 x18 x30)))
(define-fun case4.35 ((o Real)) Bool (and (>= (- x18 x0 x2) o) (>= (- x18 x1 x3) o) (>= x0 o) (>= x2 o) (= p4.0 o) (>= p4.14 o) (> p4.34 o) (= p4.21 o)))
(define-fun case4.36 ((o Real)) Bool (and (>= (- x18 x0 x2) o) (>= (- x18 x1 x3) o) (>= (- x21 x0) o) (>= (- x22 x2) o) (= p4.0 o) (> x18 o) (>= (- 1.0 x21 x22) o) (> p4.34 o) (= p4.23 o)))
(push 1) (assert (and pinned (or (and (case4.4 zero) (times x18 (- x25 x24))) (and (case4.8 zero) (times x18 p4.6) (vanishes p4.7 (- 0.0 x18))) (and (case4.11 zero) (times x18 p4.9)) (and (case4.19 zero) (times x37 p4.17)) (and (case4.22 zero) (times x2 x37) (times x0 x37) (vanishes p4.21 (- 0.0 (* 2.0 x37)))) (and (case4.24 zero) (times x3 x37) (times x1 x37) (vanishes p4.23 (- 0.0 (* 2.0 x37)))) (and (case4.25 zero) (times (- x37 x2 x3) x2) (times (- x37 x0 x1) x2) (times x0 x37) (vanishes p4.21 (- 1.0 (* 4.0 x37))) (vanishes p4.0 (- 0.0 (* 2.0 x2)))) (and (case4.26 zero) (times x3 x37) (times (- x37 x2 x3) x1) (times (- x37 x0 x1) x1) (vanishes p4.23 (- 1.0 (* 4.0 x37))) (vanishes p4.0 (- 0.0 (* 2.0 x1)))) (and (case4.27 zero) (times x2 x37) (times (- x37 x2 x3) x0) (times (- x37 x0 x1) x0) (vanishes p4.21 (- 0.0 (* 2.0 x37))) (vanishes p4.0 (- 0.0 x0))) (and (case4.28 zero) (times (- x37 x2 x3) (- 1.0 x21 x22)) (times (- x22 x2) (- x37 x2 x3)) (times (- x21 x0) (- x37 x2 x3)) (times x3 p4.12) (times x1 x37) (times x1 x2) (times x1 x1) (times x0 x1) (vanishes p4.23 (- 1.0 x0 x1 x2 (* 2.0 x37))) (vanishes (- x32 x0) (- 0.0 x0 x1 x2)) (vanishes (- x33 x3) (- 0.0 x0 x1 x2)) (vanishes p4.0 (- (+ x0 x2 x30) x32 x33 x37)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.29 zero) (times x2 x37) (times x0 x37) (vanishes p4.21 (- 0.0 (* 2.0 x37)))) (and (case4.30 zero) (times x3 x37) (times x1 x37) (vanishes p4.23 (- 0.0 (* 2.0 x37)))) (and (case4.33 zero) (times x18 p4.32)) (and (case4.35 zero) (times (- x18 x1 x3) x2) (times (- x18 x0 x2) x2) (times (- x18 x1 x3) x0) (times (- x18 x0 x2) x0) (vanishes p4.21 (- 1.0 (* 2.0 x18))) (vanishes p4.0 (- 0.0 x0 x2))) (and (case4.36 zero) (times x18 (- 1.0 x21 x22)) (times (- x18 x1 x3) (- x22 x2)) (times (- x18 x1 x3) (- x21 x0)) (times (- x18 x0 x2) (- x22 x2)) (times (- x18 x0 x2) (- x21 x0)) (vanishes p4.23 (- 0.0 (* 2.0 x18))) (vanishes p4.0 (- (+ x0 x2) (* 2.0 x18) x21 x22)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d21 d22 d24 d25 d30 d32 d33 d37 d49 step0 step1 step2 step3 (not step4) (not (or (case4.4 0.0) (case4.8 0.0) (case4.11 0.0) (case4.19 0.0) (case4.22 0.0) (case4.24 0.0) (case4.25 0.0) (case4.26 0.0) (case4.27 0.0) (case4.28 0.0) (case4.29 0.0) (case4.30 0.0) (case4.33 0.0) (case4.35 0.0) (case4.36 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'imbalance/small_class_caps_both_flows.smt2', sha256 ba2f9bef709a596c
