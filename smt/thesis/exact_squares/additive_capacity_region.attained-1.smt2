; qifproof-script version 3
; additive_capacity_region[attained-1]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t20 () Real (+ (* x0 x1) (- 1.0)))
(define-fun t23 () Real (+ x0 (- 1.0)))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= t20 0.0) (= x25 0.0) (= (* x25 t20) (* t23 x1))))
(define-fun t29 () Real (+ x1 (- 1.0)))
(define-fun t30 () Real (* (- t23) t29))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= t20 0.0) (= x31 0.0) (= (* x31 t20) t30)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= t20 0.0) (= x34 0.0) (= (* x34 t20) (* t29 x0))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (+ x25 0.0) 0.0) (= x39 1.0) (= (* x39 (+ x25 0.0)) x25)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (+ x31 x34) 0.0) (= x41 1.0) (= (* x41 (+ x31 x34)) x31)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (<= x42 x39) (<= x42 x41) (or (= x42 x39) (= x42 x41))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (+ x25 0.0) 0.0) (= x43 1.0) (= (* x43 (+ x25 0.0)) 0.0)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (+ x31 x34) 0.0) (= x44 1.0) (= (* x44 (+ x31 x34)) x34)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (<= x45 x43) (<= x45 x44) (or (= x45 x43) (= x45 x44))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= (+ x25 x31) 0.0) (= x51 1.0) (= (* x51 (+ x25 x31)) x25)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ 0.0 x34) 0.0) (= x53 1.0) (= (* x53 (+ 0.0 x34)) 0.0)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 x51) (<= x54 x53) (or (= x54 x51) (= x54 x53))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= (+ x25 x31) 0.0) (= x55 1.0) (= (* x55 (+ x25 x31)) x31)))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= (+ 0.0 x34) 0.0) (= x56 1.0) (= (* x56 (+ 0.0 x34)) x34)))
(declare-const x57 Real)
(define-fun d57 () Bool (and (<= x57 x55) (<= x57 x56) (or (= x57 x55) (= x57 x56))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (or (and (= x0 0.0) (= x1 0.0)) (and (= x0 1.0) (= x1 1.0)) (and (< 0.0 x0) (< x0 1.0) (< 0.0 x1) (< x1 1.0)))) ; assume
(define-fun step2 () Bool (and (< 0.0 x0) (< x0 1.0) (< 0.0 x1) (< x1 1.0))) ; assume
(define-fun step3 () Bool (not (= t20 0.0))) ; division
(define-fun step4 () Bool (<= 0.0 x25)) ; require
(define-fun step5 () Bool (<= 0.0 0.0)) ; require
(define-fun step6 () Bool (<= 0.0 x31)) ; require
(define-fun step7 () Bool (<= 0.0 x34)) ; require
(define-fun step8 () Bool (= (+ x25 0.0 x31 x34) 1.0)) ; require
(define-fun step9 () Bool (and (= (+ 1.0 (- (+ x42 x45))) x0) (= (+ 1.0 (- (+ x54 x57))) x1))) ; conclusion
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
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d25 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d25 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d25 d31 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d25 d31 d34 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d25 d31 d34 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun absurd9.0 ((x0 Real) (x1 Real) (x25 Real) (x31 Real) (x34 Real) (x41 Real) (x42 Real) (x43 Real) (x45 Real)) Bool (and (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ (* x0 x1 x25) x1) (* x0 x1) x25) 0.0)) (> (- 1.0 x1) 0.0) (> x0 0.0) (> (- 1.0 x0) 0.0) (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ 1.0 (* x0 x1) (* x0 x1 x31)) x0 x1 x31) 0.0)) (or (and (= (+ x31 x34) 0.0) (= (- x41 1.0) 0.0)) (and (or (> (+ x31 x34) 0.0) (> (- 0.0 x31 x34) 0.0)) (= (- (+ (* x31 x41) (* x34 x41)) x31) 0.0))) (= (- 1.0 x25 x31 x34) 0.0) (or (and (= x25 0.0) (= (- x43 1.0) 0.0)) (and (or (> x25 0.0) (> (- 0.0 x25) 0.0)) (= (* x25 x43) 0.0))) (> x1 0.0) (>= (- x43 x45) 0.0) (>= (- x41 x42) 0.0) (> (- (+ x0 x42 x45) 1.0) 0.0) (> (- 1.0 (* x0 x1)) 0.0)))
(define-fun p9.1 () Real (- (* x0 x1) 1.0))
(define-fun case9.2 ((o Real)) Bool (and (> (- 1.0 x1) o) (> x0 o) (> (- 1.0 x0) o) (= p9.1 o)))
(define-fun p9.3 () Real (- 1.0 x25 x31 x34))
(define-fun p9.4 () Real (- (+ (* x0 x1 x25) x1) (* x0 x1) x25))
(define-fun case9.5 ((o Real)) Bool (and (> (- 1.0 x1) o) (= p9.3 o) (= p9.4 o) (= (+ x31 x34) o)))
(define-fun case9.6 ((o Real)) Bool (and (> (- 1.0 x0) o) (> x1 o) (= p9.4 o) (= x25 o)))
(define-fun p9.7 () Real (- (+ x0 x42 x45) 1.0))
(define-fun p9.8 () Real (- (+ 1.0 (* x0 x1) (* x0 x1 x31)) x0 x1 x31))
(define-fun p9.9 () Real (- (+ (* x31 x41) (* x34 x41)) x31))
(define-fun case9.10 ((o Real)) Bool (and (> (- 1.0 x1) o) (> (- 1.0 x0) o) (= p9.3 o) (> x1 o) (>= (- x43 x45) o) (>= (- x41 x42) o) (> p9.7 o) (= p9.4 o) (= p9.8 o) (= p9.9 o) (= (* x25 x43) o)))
(define-fun absurd9.11 ((x0 Real) (x1 Real) (x25 Real) (x31 Real) (x34 Real) (x39 Real) (x41 Real) (x42 Real) (x43 Real) (x44 Real) (x45 Real)) Bool (and (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ (* x0 x1 x25) x1) (* x0 x1) x25) 0.0)) (> (- 1.0 x1) 0.0) (> x0 0.0) (> (- 1.0 x0) 0.0) (or (= (- (* x0 x1) 1.0) 0.0) (= (- (+ 1.0 (* x0 x1) (* x0 x1 x31)) x0 x1 x31) 0.0)) (or (and (= x25 0.0) (= (- x39 1.0) 0.0)) (and (or (> x25 0.0) (> (- 0.0 x25) 0.0)) (= (- (* x25 x39) x25) 0.0))) (> x1 0.0) (or (and (= (+ x31 x34) 0.0) (= (- x41 1.0) 0.0)) (and (or (> (+ x31 x34) 0.0) (> (- 0.0 x31 x34) 0.0)) (= (- (+ (* x31 x41) (* x34 x41)) x31) 0.0))) (= (- 1.0 x25 x31 x34) 0.0) (or (and (= x25 0.0) (= (- x43 1.0) 0.0)) (and (or (> x25 0.0) (> (- 0.0 x25) 0.0)) (= (* x25 x43) 0.0))) (or (and (= (+ x31 x34) 0.0) (= (- x44 1.0) 0.0)) (and (or (> (+ x31 x34) 0.0) (> (- 0.0 x31 x34) 0.0)) (= (- (+ (* x31 x44) (* x34 x44)) x34) 0.0))) (or (= (- x39 x42) 0.0) (= (- x41 x42) 0.0)) (> (- 1.0 x0 x42 x45) 0.0) (or (= (- x43 x45) 0.0) (= (- x44 x45) 0.0)) (> (- 1.0 (* x0 x1)) 0.0) (>= (- x43 x45) 0.0)))
(define-fun p9.12 () Real (- (+ (* x31 x44) (* x34 x44)) x34))
(define-fun case9.13 ((o Real)) Bool (and (> (- 1.0 x1) o) (> x0 o) (> (- 1.0 x0) o) (> x1 o) (= p9.3 o) (= p9.4 o) (= p9.8 o) (= (* x25 x43) o) (= p9.12 o) (> (- x43 x45) o) (= (- x44 x45) o)))
(define-fun p9.14 () Real (- 1.0 x0 x42 x45))
(define-fun p9.15 () Real (- (* x25 x39) x25))
(define-fun case9.16 ((o Real)) Bool (and (> x0 o) (> (- 1.0 x0) o) (> x1 o) (> p9.14 o) (= p9.4 o) (= p9.15 o) (= (* x25 x43) o) (= (- x43 x45) o) (= (- x39 x42) o)))
(define-fun case9.17 ((o Real)) Bool (and (> (- 1.0 x1) o) (> (- 1.0 x0) o) (> x1 o) (= p9.3 o) (> p9.14 o) (= p9.4 o) (= p9.8 o) (= p9.9 o) (= (* x25 x43) o) (= (- x43 x45) o) (= (- x41 x42) o)))
(define-fun absurd9.18 ((x0 Real) (x1 Real)) Bool (and (> (- (* x0 x1) 1.0) 0.0) (> (- 1.0 x1) 0.0) (> (- 1.0 x0) 0.0) (> x1 0.0)))
(define-fun case9.19 ((o Real)) Bool (and (> p9.1 o) (> (- 1.0 x1) o) (> (- 1.0 x0) o) (> x1 o)))
(define-fun case9.20 ((o Real)) Bool (and (> (- 1.0 x0) o) (> x1 o) (> (- 1.0 x1) o) (>= p9.1 o)))
(push 1) (assert (and pinned (or (and (case9.2 zero) (times (- 1.0 x1) x0)) (and (case9.5 zero) (vanishes (+ x31 x34) (- (* x0 x1) 1.0)) (vanishes p9.3 (- (* x0 x1) 1.0))) (and (case9.6 zero) (times (- 1.0 x0) x1) (vanishes x25 (- (* x0 x1) 1.0))) (and (case9.10 zero) (times (- 1.0 x1) (- 1.0 x0)) (times (* (- 1.0 x1) (- 1.0 x0)) x1) (times (* (- 1.0 x1) (- 1.0 x0) x1) (- x43 x45)) (times (* (- 1.0 x1) (- 1.0 x0) x1) (- x41 x42)) (times (* (- 1.0 x1) (- 1.0 x0) x1) p9.7) (vanishes p9.4 (- (+ (* x1 x41) (* x1 x43)) (* x0 x1 x41) x43)) (vanishes (* x25 x43) (- (+ (* x0 x1) x1) 1.0 (* x0 x1 x1))) (vanishes p9.8 (- x1 (* x0 x1))) (vanishes p9.9 (- (+ (* x0 x1) (* x0 x1 x1)) (* x0 x0 x1 x1) x1)) (vanishes p9.3 (- (+ (* x0 x1 x1 x41) (* x0 x1 x41)) (* x0 x0 x1 x1 x41) (* x1 x41)))) (and (case9.13 zero) (times (- 1.0 x1) (- 1.0 x0)) (times (* (- 1.0 x1) (- 1.0 x0)) x1) (times (* (- 1.0 x1) (- 1.0 x0) x1) (- x43 x45)) (times (- 1.0 x1) x0) (times (* (- 1.0 x1) x0) (- 1.0 x0)) (times (* (- 1.0 x1) x0 (- 1.0 x0)) x1) (vanishes (- x44 x45) (- (+ (* x0 x1) (* x1 x1)) (* x0 x1 x1) x1)) (vanishes p9.8 (- x1 (* x0 x1))) (vanishes p9.4 (- (+ (* x0 x1 x44) x1 (* x1 x43)) (* x0 x1) (* x1 x44) x43)) (vanishes p9.12 (- (+ (* x0 x0 x1 x1) x1) (* x0 x1) (* x0 x1 x1))) (vanishes p9.3 (- (+ (* x0 x0 x1 x1 x44) (* x0 x1) (* x0 x1 x1) (* x1 x44)) (* x0 x0 x1 x1) (* x0 x1 x1 x44) (* x0 x1 x44) x1)) (vanishes (* x25 x43) (- (+ (* x0 x1) x1) 1.0 (* x0 x1 x1)))) (and (case9.16 zero) (times (- 1.0 x0) x1) (times (* (- 1.0 x0) x1) p9.14) (times x0 (- 1.0 x0)) (times (* x0 (- 1.0 x0)) x1) (vanishes (- x39 x42) (- (* x0 x1) x1)) (vanishes (- x43 x45) (- (* x0 x1) x1)) (vanishes p9.4 (- (+ x39 x43) 1.0)) (vanishes (* x25 x43) (- 1.0 (* x0 x1))) (vanishes p9.15 (- 1.0 (* x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case9.17 zero) (times (- 1.0 x1) (- 1.0 x0)) (times (* (- 1.0 x1) (- 1.0 x0)) x1) (times (* (- 1.0 x1) (- 1.0 x0) x1) p9.14) (vanishes (- x41 x42) (- (+ (* x0 x1) (* x1 x1)) (* x0 x1 x1) x1)) (vanishes (- x43 x45) (- (+ (* x0 x1) (* x1 x1)) (* x0 x1 x1) x1)) (vanishes p9.4 (- (+ (* x0 x1 x41) x43) (* x1 x41) (* x1 x43))) (vanishes (* x25 x43) (- (+ 1.0 (* x0 x1 x1)) (* x0 x1) x1)) (vanishes p9.8 (- (* x0 x1) x1)) (vanishes p9.9 (- (+ (* x0 x0 x1 x1) x1) (* x0 x1) (* x0 x1 x1))) (vanishes p9.3 (- (+ (* x0 x0 x1 x1 x41) (* x1 x41)) (* x0 x1 x1 x41) (* x0 x1 x41)))) (and (case9.19 zero) (times (- 1.0 x0) x1)) (and (case9.20 zero) (times (- 1.0 x0) x1))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.0 x0 x1 x25 x31 x34 x41 x42 x43 x45) (not (or (case9.2 0.0) (case9.5 0.0) (case9.6 0.0) (case9.10 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.11 x0 x1 x25 x31 x34 x39 x41 x42 x43 x44 x45) (not (or (case9.2 0.0) (case9.6 0.0) (case9.5 0.0) (case9.13 0.0) (case9.16 0.0) (case9.17 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.18 x0 x1) (not (case9.19 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d25 d31 d34 d39 d41 d42 d43 d44 d45 d51 d53 d54 d55 d56 d57 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.20 0.0) (absurd9.0 x0 x1 x25 x31 x34 x41 x42 x43 x45) (absurd9.11 x0 x1 x25 x31 x34 x39 x41 x42 x43 x44 x45) (absurd9.0 x1 x0 x34 x31 x25 x55 x57 x53 x54) (absurd9.18 x0 x1) (absurd9.11 x1 x0 x34 x31 x25 x56 x55 x57 x53 x51 x54))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'exact_squares/additive_capacity_region.attained-1.smt2', sha256 43150b88c369cd44
