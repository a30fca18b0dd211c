; qifproof-script version 3
; additive_capacities_fill_the_open_square: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t14 () Real (+ (* x0 x1) (- 1.0)))
(define-fun t17 () Real (+ x0 (- 1.0)))
(declare-const x19 Real)
(define-fun d19 () Bool (ite (= t14 0.0) (= x19 0.0) (= (* x19 t14) (* t17 x1))))
(define-fun t23 () Real (+ x1 (- 1.0)))
(define-fun t24 () Real (* (- t17) t23))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= t14 0.0) (= x25 0.0) (= (* x25 t14) t24)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= t14 0.0) (= x28 0.0) (= (* x28 t14) (* t23 x0))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x19 0.0) 0.0) (= x33 1.0) (= (* x33 (+ x19 0.0)) x19)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ x25 x28) 0.0) (= x35 1.0) (= (* x35 (+ x25 x28)) x25)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (<= x36 x33) (<= x36 x35) (or (= x36 x33) (= x36 x35))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x19 0.0) 0.0) (= x37 1.0) (= (* x37 (+ x19 0.0)) 0.0)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x25 x28) 0.0) (= x38 1.0) (= (* x38 (+ x25 x28)) x28)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (<= x39 x37) (<= x39 x38) (or (= x39 x37) (= x39 x38))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= (+ x19 x25) 0.0) (= x45 1.0) (= (* x45 (+ x19 x25)) x19)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ 0.0 x28) 0.0) (= x47 1.0) (= (* x47 (+ 0.0 x28)) 0.0)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (<= x48 x45) (<= x48 x47) (or (= x48 x45) (= x48 x47))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (+ x19 x25) 0.0) (= x49 1.0) (= (* x49 (+ x19 x25)) x25)))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= (+ 0.0 x28) 0.0) (= x50 1.0) (= (* x50 (+ 0.0 x28)) x28)))
(declare-const x51 Real)
(define-fun d51 () Bool (and (<= x51 x49) (<= x51 x50) (or (= x51 x49) (= x51 x50))))
(define-fun step0 () Bool (and (< 0.0 x0) (< x0 (/ 1.0 2.0)))) ; domain
(define-fun step1 () Bool (and (< 0.0 x1) (< x1 (/ 1.0 2.0)))) ; domain
(define-fun step2 () Bool (not (= t14 0.0))) ; division
(define-fun step3 () Bool (<= 0.0 x19)) ; require
(define-fun step4 () Bool (<= 0.0 0.0)) ; require
(define-fun step5 () Bool (<= 0.0 x25)) ; require
(define-fun step6 () Bool (<= 0.0 x28)) ; require
(define-fun step7 () Bool (= (+ x19 0.0 x25 x28) 1.0)) ; require
(define-fun step8 () Bool (and (= (+ 1.0 (- (+ x36 x39))) x0) (= (+ 1.0 (- (+ x48 x51))) x1))) ; conclusion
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
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d19 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d19 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d19 d25 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d19 d25 d28 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d19 d25 d28 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun absurd8.0 ((x0 Real) (x1 Real) (x19 Real) (x25 Real) (x28 Real) (x35 Real) (x36 Real) (x37 Real) (x39 Real)) Bool (and (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ (* x0 x1 x19) x1) (* x0 x1) x19) 0.0)) (> (- 1.0 (* x0 x1)) 0.0) (> x0 0.0) (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ 1.0 (* x0 x1) (* x0 x1 x25)) x0 x1 x25) 0.0)) (or (and (= x19 0.0) (= (- x37 1.0) 0.0)) (and (or (> x19 0.0) (> (- 0.0 x19) 0.0)) (= (* x19 x37) 0.0))) (> x1 0.0) (> (- (/ 1.0 2.0) x0) 0.0) (>= x19 0.0) (or (and (= (+ x25 x28) 0.0) (= (- x35 1.0) 0.0)) (and (or (> (+ x25 x28) 0.0) (> (- 0.0 x25 x28) 0.0)) (= (- (+ (* x25 x35) (* x28 x35)) x25) 0.0))) (> (- (/ 1.0 2.0) x1) 0.0) (= (- 1.0 x19 x25 x28) 0.0) (>= (- x37 x39) 0.0) (>= (- x35 x36) 0.0) (> (- (+ x0 x36 x39) 1.0) 0.0) (>= x25 0.0)))
(define-fun p8.1 () Real (- 1.0 (* x0 x1)))
(define-fun p8.2 () Real (- (* x0 x1) 1.0))
(define-fun case8.3 ((o Real)) Bool (and (> p8.1 o) (> x0 o) (= p8.2 o)))
(define-fun p8.4 () Real (- (/ 1.0 2.0) x0))
(define-fun p8.5 () Real (- (* x0 x1) x1))
(define-fun case8.6 ((o Real)) Bool (and (> x1 o) (> p8.4 o) (>= p8.5 o)))
(define-fun p8.7 () Real (- (/ 1.0 2.0) x1))
(define-fun p8.8 () Real (- x1 (* x0 x1)))
(define-fun p8.9 () Real (- (+ (* x0 x1 x19) x1) (* x0 x1) x19))
(define-fun case8.10 ((o Real)) Bool (and (= p8.9 o) (> p8.8 o) (= x19 o)))
(define-fun p8.11 () Real (- 1.0 x19 x25 x28))
(define-fun case8.12 ((o Real)) Bool (and (> p8.7 o) (= p8.11 o) (= p8.9 o) (= (+ x25 x28) o)))
(define-fun p8.13 () Real (- (+ x0 x36 x39) 1.0))
(define-fun p8.14 () Real (- (+ 1.0 (* x0 x1) (* x0 x1 x25)) x0 x1 x25))
(define-fun p8.15 () Real (- (+ (* x25 x35) (* x28 x35)) x25))
(define-fun case8.16 ((o Real)) Bool (and (= p8.11 o) (>= (- x37 x39) o) (>= (- x35 x36) o) (> p8.13 o) (= p8.9 o) (> p8.8 o) (= p8.14 o) (> (- 1.0 x1) o) (= (* x19 x37) o) (= p8.15 o)))
(define-fun absurd8.17 ((x0 Real) (x1 Real) (x19 Real) (x25 Real) (x28 Real) (x33 Real) (x35 Real) (x36 Real) (x37 Real) (x38 Real) (x39 Real)) Bool (and (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ (* x0 x1 x19) x1) (* x0 x1) x19) 0.0)) (> (- 1.0 (* x0 x1)) 0.0) (> x0 0.0) (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ 1.0 (* x0 x1) (* x0 x1 x25)) x0 x1 x25) 0.0)) (or (and (= x19 0.0) (= (- x33 1.0) 0.0)) (and (or (> x19 0.0) (> (- 0.0 x19) 0.0)) (= (- (* x19 x33) x19) 0.0))) (> x1 0.0) (> (- (/ 1.0 2.0) x0) 0.0) (>= x19 0.0) (or (and (= x19 0.0) (= (- x37 1.0) 0.0)) (and (or (> x19 0.0) (> (- 0.0 x19) 0.0)) (= (* x19 x37) 0.0))) (or (and (= (+ x25 x28) 0.0) (= (- x35 1.0) 0.0)) (and (or (> (+ x25 x28) 0.0) (> (- 0.0 x25 x28) 0.0)) (= (- (+ (* x25 x35) (* x28 x35)) x25) 0.0))) (> (- (/ 1.0 2.0) x1) 0.0) (= (- 1.0 x19 x25 x28) 0.0) (or (and (= (+ x25 x28) 0.0) (= (- x38 1.0) 0.0)) (and (or (> (+ x25 x28) 0.0) (> (- 0.0 x25 x28) 0.0)) (= (- (+ (* x25 x38) (* x28 x38)) x28) 0.0))) (or (= (- x33 x36) 0.0) (= (- x35 x36) 0.0)) (> (- 1.0 x0 x36 x39) 0.0) (or (= (- x37 x39) 0.0) (= (- x38 x39) 0.0)) (>= x25 0.0) (>= (- x37 x39) 0.0)))
(define-fun p8.18 () Real (- (+ (* x25 x38) (* x28 x38)) x28))
(define-fun case8.19 ((o Real)) Bool (and (> x0 o) (= p8.11 o) (= p8.9 o) (> p8.8 o) (= p8.14 o) (> (- 1.0 x1) o) (= (* x19 x37) o) (= p8.18 o) (> (- x37 x39) o) (= (- x38 x39) o)))
(define-fun p8.20 () Real (- 1.0 x0 x36 x39))
(define-fun p8.21 () Real (- (* x19 x33) x19))
(define-fun case8.22 ((o Real)) Bool (and (> x0 o) (> p8.20 o) (= p8.9 o) (> p8.8 o) (= p8.21 o) (= (* x19 x37) o) (= (- x37 x39) o) (= (- x33 x36) o)))
(define-fun case8.23 ((o Real)) Bool (and (= p8.11 o) (> p8.20 o) (= p8.9 o) (> p8.8 o) (= p8.14 o) (> (- 1.0 x1) o) (= (* x19 x37) o) (= p8.15 o) (= (- x37 x39) o) (= (- x35 x36) o)))
(define-fun absurd8.24 ((x0 Real) (x1 Real)) Bool (and (> (- (* x0 x1) 1.0) 0.0) (> (- (/ 1.0 2.0) x1) 0.0) (> x1 0.0) (> (- (/ 1.0 2.0) x0) 0.0)))
(define-fun case8.25 ((o Real)) Bool (and (> p8.2 o) (> p8.7 o) (> x1 o) (> p8.4 o)))
(define-fun case8.26 ((o Real)) Bool (and (> p8.4 o) (> x1 o) (> p8.7 o) (>= p8.2 o)))
(push 1) (assert (and pinned (or (and (case8.3 zero) (times p8.1 x0) (vanishes p8.2 x0)) (and (case8.6 zero) (times x1 p8.4)) (and (case8.10 zero) (vanishes x19 (- (* x0 x1) 1.0))) (and (case8.12 zero) (vanishes (+ x25 x28) (- (* 2.0 x0 x1) 2.0)) (vanishes p8.11 (- (* 2.0 x0 x1) 2.0))) (and (case8.16 zero) (times (- x37 x39) p8.8) (times (* (- x37 x39) p8.8) (- 1.0 x1)) (times (- x35 x36) p8.8) (times (* (- x35 x36) p8.8) (- 1.0 x1)) (times p8.13 p8.8) (times (* p8.13 p8.8) (- 1.0 x1)) (vanishes p8.14 (- x1 (* x0 x1))) (vanishes p8.9 (- (+ (* x1 x35) (* x1 x37)) (* x0 x1 x35) x37)) (vanishes p8.15 (- (+ (* x0 x1) (* x0 x1 x1)) (* x0 x0 x1 x1) x1)) (vanishes p8.11 (- (+ (* x0 x1 x1 x35) (* x0 x1 x35)) (* x0 x0 x1 x1 x35) (* x1 x35))) (vanishes (* x19 x37) (- (+ (* x0 x1) x1) 1.0 (* x0 x1 x1)))) (and (case8.19 zero) (times p8.8 (- 1.0 x1)) (times (* p8.8 (- 1.0 x1)) (- x37 x39)) (times x0 p8.8) (times (* x0 p8.8) (- 1.0 x1)) (vanishes (- x38 x39) (- (+ (* x0 x1) (* x1 x1)) (* x0 x1 x1) x1)) (vanishes p8.14 (- x1 (* x0 x1))) (vanishes p8.9 (- (+ (* x0 x1 x38) x1 (* x1 x37)) (* x0 x1) (* x1 x38) x37)) (vanishes p8.18 (- (+ (* x0 x0 x1 x1) x1) (* x0 x1) (* x0 x1 x1))) (vanishes p8.11 (- (+ (* x0 x0 x1 x1 x38) (* x0 x1) (* x0 x1 x1) (* x1 x38)) (* x0 x0 x1 x1) (* x0 x1 x1 x38) (* x0 x1 x38) x1)) (vanishes (* x19 x37) (- (+ (* x0 x1) x1) 1.0 (* x0 x1 x1)))) (and (case8.22 zero) (times p8.20 p8.8) (times x0 p8.8) (vanishes (- x33 x36) (- (* x0 x1) x1)) (vanishes (- x37 x39) (- (* x0 x1) x1)) (vanishes p8.9 (- (+ x33 x37) 1.0)) (vanishes (* x19 x37) (- 1.0 (* x0 x1))) (vanishes p8.21 (- 1.0 (* x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case8.23 zero) (times p8.20 p8.8) (times (* p8.20 p8.8) (- 1.0 x1)) (vanishes (- x35 x36) (- (+ (* x0 x1) (* x1 x1)) (* x0 x1 x1) x1)) (vanishes (- x37 x39) (- (+ (* x0 x1) (* x1 x1)) (* x0 x1 x1) x1)) (vanishes p8.14 (- (* x0 x1) x1)) (vanishes p8.9 (- (+ (* x0 x1 x35) x37) (* x1 x35) (* x1 x37))) (vanishes p8.15 (- (+ (* x0 x0 x1 x1) x1) (* x0 x1) (* x0 x1 x1))) (vanishes p8.11 (- (+ (* x0 x0 x1 x1 x35) (* x1 x35)) (* x0 x1 x1 x35) (* x0 x1 x35))) (vanishes (* x19 x37) (- (+ 1.0 (* x0 x1 x1)) (* x0 x1) x1))) (and (case8.25 zero) (times p8.7 x1) (times x1 x1) (times x1 p8.4)) (and (case8.26 zero) (times x1 p8.7) (times x1 x1) (times p8.4 x1))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.0 x0 x1 x19 x25 x28 x35 x36 x37 x39) (not (or (case8.3 0.0) (case8.6 0.0) (case8.10 0.0) (case8.12 0.0) (case8.16 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.17 x0 x1 x19 x25 x28 x33 x35 x36 x37 x38 x39) (not (or (case8.3 0.0) (case8.6 0.0) (case8.10 0.0) (case8.12 0.0) (case8.19 0.0) (case8.22 0.0) (case8.23 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.24 x0 x1) (not (case8.25 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d19 d25 d28 d33 d35 d36 d37 d38 d39 d45 d47 d48 d49 d50 d51 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.26 0.0) (absurd8.0 x0 x1 x19 x25 x28 x35 x36 x37 x39) (absurd8.17 x0 x1 x19 x25 x28 x33 x35 x36 x37 x38 x39) (absurd8.0 x1 x0 x28 x25 x19 x49 x51 x47 x48) (absurd8.24 x0 x1) (absurd8.17 x1 x0 x28 x25 x19 x50 x49 x51 x47 x45 x48))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'open_squares/additive_capacities_fill_the_open_square.smt2', sha256 558e663797fd0e49
