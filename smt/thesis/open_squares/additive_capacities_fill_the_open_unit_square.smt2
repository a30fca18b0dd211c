; qifproof-script version 3
; additive_capacities_fill_the_open_unit_square: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t13 () Real (+ (* x0 x1) (- 1.0)))
(define-fun t16 () Real (+ x0 (- 1.0)))
(declare-const x18 Real)
(define-fun d18 () Bool (ite (= t13 0.0) (= x18 0.0) (= (* x18 t13) (* t16 x1))))
(define-fun t22 () Real (+ x1 (- 1.0)))
(define-fun t23 () Real (* (- t16) t22))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= t13 0.0) (= x24 0.0) (= (* x24 t13) t23)))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= t13 0.0) (= x27 0.0) (= (* x27 t13) (* t22 x0))))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= (+ x18 0.0) 0.0) (= x32 1.0) (= (* x32 (+ x18 0.0)) x18)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x24 x27) 0.0) (= x34 1.0) (= (* x34 (+ x24 x27)) x24)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (<= x35 x32) (<= x35 x34) (or (= x35 x32) (= x35 x34))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x18 0.0) 0.0) (= x36 1.0) (= (* x36 (+ x18 0.0)) 0.0)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x24 x27) 0.0) (= x37 1.0) (= (* x37 (+ x24 x27)) x27)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (<= x38 x36) (<= x38 x37) (or (= x38 x36) (= x38 x37))))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (+ x18 x24) 0.0) (= x44 1.0) (= (* x44 (+ x18 x24)) x18)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= (+ 0.0 x27) 0.0) (= x46 1.0) (= (* x46 (+ 0.0 x27)) 0.0)))
(declare-const x47 Real)
(define-fun d47 () Bool (and (<= x47 x44) (<= x47 x46) (or (= x47 x44) (= x47 x46))))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= (+ x18 x24) 0.0) (= x48 1.0) (= (* x48 (+ x18 x24)) x24)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (+ 0.0 x27) 0.0) (= x49 1.0) (= (* x49 (+ 0.0 x27)) x27)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (<= x50 x48) (<= x50 x49) (or (= x50 x48) (= x50 x49))))
(define-fun step0 () Bool (and (< 0.0 x0) (< x0 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 x1) (< x1 1.0))) ; domain
(define-fun step2 () Bool (not (= t13 0.0))) ; division
(define-fun step3 () Bool (<= 0.0 x18)) ; require
(define-fun step4 () Bool (<= 0.0 0.0)) ; require
(define-fun step5 () Bool (<= 0.0 x24)) ; require
(define-fun step6 () Bool (<= 0.0 x27)) ; require
(define-fun step7 () Bool (= (+ x18 0.0 x24 x27) 1.0)) ; require
(define-fun step8 () Bool (and (= (+ 1.0 (- (+ x35 x38))) x0) (= (+ 1.0 (- (+ x47 x50))) x1))) ; conclusion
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
(assert (and d18 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d18 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d18 d24 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d18 d24 d27 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d18 d24 d27 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun absurd8.0 ((x0 Real) (x1 Real) (x18 Real) (x24 Real) (x27 Real) (x34 Real) (x35 Real) (x36 Real) (x38 Real)) Bool (and (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ (* x0 x1 x18) x1) (* x0 x1) x18) 0.0)) (> (- 1.0 x1) 0.0) (> x0 0.0) (> (- 1.0 x0) 0.0) (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ 1.0 (* x0 x1) (* x0 x1 x24)) x0 x1 x24) 0.0)) (or (and (= (+ x24 x27) 0.0) (= (- x34 1.0) 0.0)) (and (or (> (+ x24 x27) 0.0) (> (- 0.0 x24 x27) 0.0)) (= (- (+ (* x24 x34) (* x27 x34)) x24) 0.0))) (= (- 1.0 x18 x24 x27) 0.0) (or (and (= x18 0.0) (= (- x36 1.0) 0.0)) (and (or (> x18 0.0) (> (- 0.0 x18) 0.0)) (= (* x18 x36) 0.0))) (> x1 0.0) (>= (- x36 x38) 0.0) (>= (- x34 x35) 0.0) (> (- (+ x0 x35 x38) 1.0) 0.0) (> (- 1.0 (* x0 x1)) 0.0)))
(define-fun p8.1 () Real (- (* x0 x1) 1.0))
(define-fun case8.2 ((o Real)) Bool (and (> (- 1.0 x1) o) (> x0 o) (> (- 1.0 x0) o) (= p8.1 o)))
(define-fun p8.3 () Real (- 1.0 x18 x24 x27))
(define-fun p8.4 () Real (- (+ (* x0 x1 x18) x1) (* x0 x1) x18))
(define-fun case8.5 ((o Real)) Bool (and (> (- 1.0 x1) o) (= p8.3 o) (= p8.4 o) (= (+ x24 x27) o)))
(define-fun case8.6 ((o Real)) Bool (and (> (- 1.0 x0) o) (> x1 o) (= p8.4 o) (= x18 o)))
(define-fun p8.7 () Real (- (+ x0 x35 x38) 1.0))
(define-fun p8.8 () Real (- (+ 1.0 (* x0 x1) (* x0 x1 x24)) x0 x1 x24))
(define-fun p8.9 () Real (- (+ (* x24 x34) (* x27 x34)) x24))
(define-fun case8.10 ((o Real)) Bool (and (> (- 1.0 x1) o) (> (- 1.0 x0) o) (= p8.3 o) (> x1 o) (>= (- x36 x38) o) (>= (- x34 x35) o) (> p8.7 o) (= p8.4 o) (= p8.8 o) (= p8.9 o) (= (* x18 x36) o)))
(define-fun absurd8.11 ((x0 Real) (x1 Real) (x18 Real) (x24 Real) (x27 Real) (x32 Real) (x34 Real) (x35 Real) (x36 Real) (x37 Real) (x38 Real)) Bool (and (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ (* x0 x1 x18) x1) (* x0 x1) x18) 0.0)) (> (- 1.0 x1) 0.0) (> x0 0.0) (> (- 1.0 x0) 0.0) (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ 1.0 (* x0 x1) (* x0 x1 x24)) x0 x1 x24) 0.0)) (or (and (= x18 0.0) (= (- x32 1.0) 0.0)) (and (or (> x18 0.0) (> (- 0.0 x18) 0.0)) (= (- (* x18 x32) x18) 0.0))) (> x1 0.0) (or (and (= (+ x24 x27) 0.0) (= (- x34 1.0) 0.0)) (and (or (> (+ x24 x27) 0.0) (> (- 0.0 x24 x27) 0.0)) (= (- (+ (* x24 x34) (* x27 x34)) x24) 0.0))) (= (- 1.0 x18 x24 x27) 0.0) (or (and (= x18 0.0) (= (- x36 1.0) 0.0)) (and (or (> x18 0.0) (> (- 0.0 x18) 0.0)) (= (* x18 x36) 0.0))) (or (and (= (+ x24 x27) 0.0) (= (- x37 1.0) 0.0)) (and (or (> (+ x24 x27) 0.0) (> (- 0.0 x24 x27) 0.0)) (= (- (+ (* x24 x37) (* x27 x37)) x27) 0.0))) (or (= (- x32 x35) 0.0) (= (- x34 x35) 0.0)) (> (- 1.0 x0 x35 x38) 0.0) (or (= (- x36 x38) 0.0) (= (- x37 x38) 0.0)) (> (- 1.0 (* x0 x1)) 0.0) (>= (- x36 x38) 0.0)))
(define-fun p8.12 () Real (- (+ (* x24 x37) (* x27 x37)) x27))
(define-fun case8.13 ((o Real)) Bool (and (> (- 1.0 x1) o) (> x0 o) (> (- 1.0 x0) o) (> x1 o) (= p8.3 o) (= p8.4 o) (= p8.8 o) (= (* x18 x36) o) (= p8.12 o) (> (- x36 x38) o) (= (- x37 x38) o)))
(define-fun p8.14 () Real (- 1.0 x0 x35 x38))
(define-fun p8.15 () Real (- (* x18 x32) x18))
(define-fun case8.16 ((o Real)) Bool (and (> x0 o) (> (- 1.0 x0) o) (> x1 o) (> p8.14 o) (= p8.4 o) (= p8.15 o) (= (* x18 x36) o) (= (- x36 x38) o) (= (- x32 x35) o)))
(define-fun case8.17 ((o Real)) Bool (and (> (- 1.0 x1) o) (> (- 1.0 x0) o) (> x1 o) (= p8.3 o) (> p8.14 o) (= p8.4 o) (= p8.8 o) (= p8.9 o) (= (* x18 x36) o) (= (- x36 x38) o) (= (- x34 x35) o)))
(define-fun absurd8.18 ((x0 Real) (x1 Real)) Bool (and (> (- (* x0 x1) 1.0) 0.0) (> (- 1.0 x1) 0.0) (> (- 1.0 x0) 0.0) (> x1 0.0)))
(define-fun case8.19 ((o Real)) Bool (and (> p8.1 o) (> (- 1.0 x1) o) (> (- 1.0 x0) o) (> x1 o)))
(define-fun case8.20 ((o Real)) Bool (and (> (- 1.0 x0) o) (> x1 o) (> (- 1.0 x1) o) (>= p8.1 o)))
(push 1) (assert (and pinned (or (and (case8.2 zero) (times (- 1.0 x1) x0)) (and (case8.5 zero) (vanishes (+ x24 x27) (- (* x0 x1) 1.0)) (vanishes p8.3 (- (* x0 x1) 1.0))) (and (case8.6 zero) (times (- 1.0 x0) x1) (vanishes x18 (- (* x0 x1) 1.0))) (and (case8.10 zero) (times (- 1.0 x1) (- 1.0 x0)) (times (* (- 1.0 x1) (- 1.0 x0)) x1) (times (* (- 1.0 x1) (- 1.0 x0) x1) (- x36 x38)) (times (* (- 1.0 x1) (- 1.0 x0) x1) (- x34 x35)) (times (* (- 1.0 x1) (- 1.0 x0) x1) p8.7) (vanishes p8.4 (- (+ (* x1 x34) (* x1 x36)) (* x0 x1 x34) x36)) (vanishes (* x18 x36) (- (+ (* x0 x1) x1) 1.0 (* x0 x1 x1))) (vanishes p8.8 (- x1 (* x0 x1))) (vanishes p8.9 (- (+ (* x0 x1) (* x0 x1 x1)) (* x0 x0 x1 x1) x1)) (vanishes p8.3 (- (+ (* x0 x1 x1 x34) (* x0 x1 x34)) (* x0 x0 x1 x1 x34) (* x1 x34)))) (and (case8.13 zero) (times (- 1.0 x1) (- 1.0 x0)) (times (* (- 1.0 x1) (- 1.0 x0)) x1) (times (* (- 1.0 x1) (- 1.0 x0) x1) (- x36 x38)) (times (- 1.0 x1) x0) (times (* (- 1.0 x1) x0) (- 1.0 x0)) (times (* (- 1.0 x1) x0 (- 1.0 x0)) x1) (vanishes (- x37 x38) (- (+ (* x0 x1) (* x1 x1)) (* x0 x1 x1) x1)) (vanishes p8.8 (- x1 (* x0 x1))) (vanishes p8.4 (- (+ (* x0 x1 x37) x1 (* x1 x36)) (* x0 x1) (* x1 x37) x36)) (vanishes p8.12 (- (+ (* x0 x0 x1 x1) x1) (* x0 x1) (* x0 x1 x1))) (vanishes p8.3 (- (+ (* x0 x0 x1 x1 x37) (* x0 x1) (* x0 x1 x1) (* x1 x37)) (* x0 x0 x1 x1) (* x0 x1 x1 x37) (* x0 x1 x37) x1)) (vanishes (* x18 x36) (- (+ (* x0 x1) x1) 1.0 (* x0 x1 x1)))) (and (case8.16 zero) (times (- 1.0 x0) x1) (times (* (- 1.0 x0) x1) p8.14) (times x0 (- 1.0 x0)) (times (* x0 (- 1.0 x0)) x1) (vanishes (- x32 x35) (- (* x0 x1) x1)) (vanishes (- x36 x38) (- (* x0 x1) x1)) (vanishes p8.4 (- (+ x32 x36) 1.0)) (vanishes (* x18 x36) (- 1.0 (* x0 x1))) (vanishes p8.15 (- 1.0 (* x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case8.17 zero) (times (- 1.0 x1) (- 1.0 x0)) (times (* (- 1.0 x1) (- 1.0 x0)) x1) (times (* (- 1.0 x1) (- 1.0 x0) x1) p8.14) (vanishes (- x34 x35) (- (+ (* x0 x1) (* x1 x1)) (* x0 x1 x1) x1)) (vanishes (- x36 x38) (- (+ (* x0 x1) (* x1 x1)) (* x0 x1 x1) x1)) (vanishes p8.4 (- (+ (* x0 x1 x34) x36) (* x1 x34) (* x1 x36))) (vanishes (* x18 x36) (- (+ 1.0 (* x0 x1 x1)) (* x0 x1) x1)) (vanishes p8.8 (- (* x0 x1) x1)) (vanishes p8.9 (- (+ (* x0 x0 x1 x1) x1) (* x0 x1) (* x0 x1 x1))) (vanishes p8.3 (- (+ (* x0 x0 x1 x1 x34) (* x1 x34)) (* x0 x1 x1 x34) (* x0 x1 x34)))) (and (case8.19 zero) (times (- 1.0 x0) x1)) (and (case8.20 zero) (times (- 1.0 x0) x1))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.0 x0 x1 x18 x24 x27 x34 x35 x36 x38) (not (or (case8.2 0.0) (case8.5 0.0) (case8.6 0.0) (case8.10 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.11 x0 x1 x18 x24 x27 x32 x34 x35 x36 x37 x38) (not (or (case8.2 0.0) (case8.6 0.0) (case8.5 0.0) (case8.13 0.0) (case8.16 0.0) (case8.17 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.18 x0 x1) (not (case8.19 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d24 d27 d32 d34 d35 d36 d37 d38 d44 d46 d47 d48 d49 d50 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.20 0.0) (absurd8.0 x0 x1 x18 x24 x27 x34 x35 x36 x38) (absurd8.11 x0 x1 x18 x24 x27 x32 x34 x35 x36 x37 x38) (absurd8.0 x1 x0 x27 x24 x18 x48 x50 x46 x47) (absurd8.18 x0 x1) (absurd8.11 x1 x0 x27 x24 x18 x49 x48 x50 x46 x44 x47))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'open_squares/additive_capacities_fill_the_open_unit_square.smt2', sha256 52f81886b7fdbe89
