; qifproof-script version 3
; reverse_capacities_in_terms_of_the_gap: every answer is unsat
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
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= (+ x0 x1) 0.0) (= x25 1.0) (= (* x25 (+ x0 x1)) x0)))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= (+ x2 x3) 0.0) (= x26 1.0) (= (* x26 (+ x2 x3)) x2)))
(declare-const x27 Real)
(define-fun d27 () Bool (and (<= x27 x25) (<= x27 x26) (or (= x27 x25) (= x27 x26))))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ x0 x1) 0.0) (= x28 1.0) (= (* x28 (+ x0 x1)) x1)))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= (+ x2 x3) 0.0) (= x29 1.0) (= (* x29 (+ x2 x3)) x3)))
(declare-const x30 Real)
(define-fun d30 () Bool (and (<= x30 x28) (<= x30 x29) (or (= x30 x28) (= x30 x29))))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ x0 x1) 0.0) (= x35 0.0) (= (* x35 (+ x0 x1)) x0)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x2 x3) 0.0) (= x36 0.0) (= (* x36 (+ x2 x3)) x2)))
(define-fun t38 () Real (+ x35 (- x36)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t38) (>= x40 (- t38)) (or (= x40 t38) (= x40 (- t38)))))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= (+ x0 x1) 0.0) (= x42 0.0) (= (* x42 (+ x0 x1)) x0)))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (+ x2 x3) 0.0) (= x43 0.0) (= (* x43 (+ x2 x3)) x2)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x42) (>= x44 x43) (or (= x44 x42) (= x44 x43))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= (+ x0 x1) 0.0) (= x45 0.0) (= (* x45 (+ x0 x1)) x1)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= (+ x2 x3) 0.0) (= x46 0.0) (= (* x46 (+ x2 x3)) x3)))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 x45) (>= x47 x46) (or (= x47 x45) (= x47 x46))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step3 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step5 () Bool (and (= (+ 1.0 (- (+ x27 x30))) x40) (= (+ x44 x47) (+ 1.0 x40)))) ; conclusion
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
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(define-fun absurd5.0 ((x2 Real) (x3 Real) (x26 Real) (x29 Real)) Bool (and (or (and (= (+ x2 x3) 0.0) (= (- x26 1.0) 0.0)) (and (or (> (+ x2 x3) 0.0) (> (- 0.0 x2 x3) 0.0)) (= (- (+ (* x2 x26) (* x3 x26)) x2) 0.0))) (> (+ x2 x3) 0.0) (or (and (= (+ x2 x3) 0.0) (= (- x29 1.0) 0.0)) (and (or (> (+ x2 x3) 0.0) (> (- 0.0 x2 x3) 0.0)) (= (- (+ (* x2 x29) (* x3 x29)) x3) 0.0))) (or (> (- (+ x26 x29) 1.0) 0.0) (> (- 1.0 x26 x29) 0.0))))
(define-fun p5.1 () Real (- (+ x26 x29) 1.0))
(define-fun p5.2 () Real (- (+ (* x2 x26) (* x3 x26)) x2))
(define-fun p5.3 () Real (- (+ (* x2 x29) (* x3 x29)) x3))
(define-fun case5.4 ((o Real)) Bool (and (> (+ x2 x3) o) (= p5.2 o) (= p5.3 o) (> p5.1 o)))
(define-fun case5.5 ((o Real)) Bool (and (> (+ x2 x3) o) (= p5.2 o) (= p5.3 o) (> (- 1.0 x26 x29) o)))
(define-fun absurd5.6 ((x2 Real) (x3 Real) (x26 Real) (x36 Real)) Bool (and (or (and (= (+ x2 x3) 0.0) (= (- x26 1.0) 0.0)) (and (or (> (+ x2 x3) 0.0) (> (- 0.0 x2 x3) 0.0)) (= (- (+ (* x2 x26) (* x3 x26)) x2) 0.0))) (> (+ x2 x3) 0.0) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x36) (* x3 x36)) x2) 0.0)) (or (> (- x36 x26) 0.0) (> (- x26 x36) 0.0))))
(define-fun p5.7 () Real (- (+ (* x2 x36) (* x3 x36)) x2))
(define-fun case5.8 ((o Real)) Bool (and (> (+ x2 x3) o) (= p5.2 o) (= p5.7 o) (> (- x36 x26) o)))
(define-fun case5.9 ((o Real)) Bool (and (> (+ x2 x3) o) (= p5.2 o) (= p5.7 o) (> (- x26 x36) o)))
(define-fun absurd5.10 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x26 Real) (x27 Real) (x28 Real) (x30 Real) (x35 Real) (x36 Real)) Bool (and (or (and (= (+ x2 x3) 0.0) (= (- x26 1.0) 0.0)) (and (or (> (+ x2 x3) 0.0) (> (- 0.0 x2 x3) 0.0)) (= (- (+ (* x2 x26) (* x3 x26)) x2) 0.0))) (> (+ x2 x3) 0.0) (or (and (= (+ x0 x1) 0.0) (= (- x28 1.0) 0.0)) (and (or (> (+ x0 x1) 0.0) (> (- 0.0 x0 x1) 0.0)) (= (- (+ (* x0 x28) (* x1 x28)) x1) 0.0))) (> (+ x0 x1) 0.0) (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x35) (* x1 x35)) x0) 0.0)) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x36) (* x3 x36)) x2) 0.0)) (> (- (+ x27 x30 x35) 1.0 x36) 0.0) (>= x3 0.0) (>= (- x28 x30) 0.0) (>= x2 0.0) (>= x1 0.0) (>= (- x26 x27) 0.0) (>= x0 0.0)))
(define-fun p5.11 () Real (- (+ x27 x30 x35) 1.0 x36))
(define-fun p5.12 () Real (- (+ (* x0 x28) (* x1 x28)) x1))
(define-fun p5.13 () Real (- (+ (* x0 x35) (* x1 x35)) x0))
(define-fun case5.14 ((o Real)) Bool (and (> (+ x2 x3) o) (> (+ x0 x1) o) (> p5.11 o) (>= x3 o) (>= (- x28 x30) o) (>= x2 o) (>= x1 o) (>= (- x26 x27) o) (>= x0 o) (= p5.2 o) (= p5.12 o) (= p5.13 o) (= p5.7 o)))
(define-fun absurd5.15 ((x25 Real) (x26 Real) (x27 Real) (x28 Real) (x29 Real) (x30 Real) (x35 Real) (x36 Real) (x40 Real)) Bool (and (or (= (- x25 x27) 0.0) (= (- x26 x27) 0.0)) (>= (- (+ x36 x40) x35) 0.0) (> (- 1.0 x27 x30 x40) 0.0) (>= (- x26 x27) 0.0) (>= (- x29 x30) 0.0) (= (- x28 x30) 0.0) (= (- (+ x26 x29) 1.0) 0.0) (= (- (+ x25 x28) 1.0) 0.0) (= (- x36 x26) 0.0) (= (- x35 x25) 0.0)))
(define-fun p5.16 () Real (- (+ x36 x40) x35))
(define-fun p5.17 () Real (- 1.0 x27 x30 x40))
(define-fun absurd5.18 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x35 Real) (x36 Real) (x42 Real) (x44 Real) (x46 Real) (x47 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x35) (* x1 x35)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x36) (* x3 x36)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (and (= (+ x0 x1) 0.0) (= x42 0.0)) (and (or (> (+ x0 x1) 0.0) (> (- 0.0 x0 x1) 0.0)) (= (- (+ (* x0 x42) (* x1 x42)) x0) 0.0))) (or (and (= (+ x2 x3) 0.0) (= x46 0.0)) (and (or (> (+ x2 x3) 0.0) (> (- 0.0 x2 x3) 0.0)) (= (- (+ (* x2 x46) (* x3 x46)) x3) 0.0))) (> (- (+ 1.0 x35) x36 x44 x47) 0.0) (>= x3 0.0) (>= (- x44 x42) 0.0) (>= x2 0.0) (>= x1 0.0) (>= (- x47 x46) 0.0) (>= x0 0.0)))
(define-fun p5.19 () Real (- (+ 1.0 x35) x36 x44 x47))
(define-fun p5.20 () Real (- (+ (* x2 x46) (* x3 x46)) x3))
(define-fun p5.21 () Real (- (+ (* x0 x42) (* x1 x42)) x0))
(define-fun case5.22 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> p5.19 o) (>= x3 o) (>= (- x44 x42) o) (>= x2 o) (>= x1 o) (>= (- x47 x46) o) (>= x0 o) (= p5.13 o) (= p5.7 o) (= p5.21 o) (= p5.20 o)))
(define-fun absurd5.23 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x35 Real) (x36 Real) (x40 Real) (x42 Real) (x43 Real) (x44 Real) (x45 Real) (x47 Real)) Bool (and (or (= (- x44 x42) 0.0) (= (- x44 x43) 0.0)) (or (= (- (+ x36 x40) x35) 0.0) (= (- (+ x35 x40) x36) 0.0)) (> (+ x0 x1) 0.0) (> (+ x2 x3) 0.0) (>= (- (+ x35 x40) x36) 0.0) (= (- (+ (* x0 x35) (* x1 x35)) x0) 0.0) (= (- (+ (* x2 x36) (* x3 x36)) x2) 0.0) (> (- (+ x44 x47) 1.0 x40) 0.0) (= (- (+ (* x0 x45) (* x1 x45)) x1) 0.0) (= (- x47 x45) 0.0) (= (- (+ (* x0 x42) (* x1 x42)) x0) 0.0) (>= (- (+ x36 x40) x35) 0.0) (= (- (+ (* x2 x43) (* x3 x43)) x2) 0.0)))
(define-fun p5.24 () Real (- (+ x35 x40) x36))
(define-fun p5.25 () Real (- (+ x44 x47) 1.0 x40))
(define-fun p5.26 () Real (- (+ (* x0 x45) (* x1 x45)) x1))
(define-fun case5.27 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (>= p5.24 o) (> p5.25 o) (= p5.26 o) (= (- x47 x45) o) (= p5.21 o) (= (- x44 x42) o) (= p5.16 o)))
(define-fun case5.28 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> p5.25 o) (= p5.26 o) (= (- x47 x45) o) (= p5.21 o) (>= p5.16 o) (= (- x44 x42) o) (= p5.24 o)))
(define-fun p5.29 () Real (- (+ (* x2 x43) (* x3 x43)) x2))
(define-fun case5.30 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (>= p5.24 o) (= p5.13 o) (= p5.7 o) (> p5.25 o) (= p5.26 o) (= (- x47 x45) o) (= p5.29 o) (= (- x44 x43) o)))
(define-fun p5.31 () Real (- (+ 1.0 x36) x27 x30 x35))
(define-fun p5.32 () Real (- (+ x27 x30 x40) 1.0))
(define-fun p5.33 () Real (- (+ 1.0 x35) x27 x30 x36))
(define-fun p5.34 () Real (- (+ x36 x44 x47) 1.0 x35))
(define-fun p5.35 () Real (- (+ 1.0 x40) x44 x47))
(define-fun p5.36 () Real (- (+ x35 x44 x47) 1.0 x36))
(push 1) (assert (and pinned (or (and (case5.4 zero) (times (+ x2 x3) (+ x2 x3)) (times (* (+ x2 x3) (+ x2 x3)) p5.1) (vanishes p5.2 (- 0.0 x2 x3)) (vanishes p5.3 (- 0.0 x2 x3))) (and (case5.5 zero) (times (+ x2 x3) (+ x2 x3)) (times (* (+ x2 x3) (+ x2 x3)) (- 1.0 x26 x29)) (vanishes p5.2 (+ x2 x3)) (vanishes p5.3 (+ x2 x3))) (and (case5.8 zero) (times (+ x2 x3) (+ x2 x3)) (times (* (+ x2 x3) (+ x2 x3)) (- x36 x26)) (vanishes p5.2 (+ x2 x3)) (vanishes p5.7 (- 0.0 x2 x3))) (and (case5.9 zero) (times (+ x2 x3) (+ x2 x3)) (times (* (+ x2 x3) (+ x2 x3)) (- x26 x36)) (vanishes p5.2 (- 0.0 x2 x3)) (vanishes p5.7 (+ x2 x3))) (and (case5.14 zero) (times (+ x2 x3) (+ x0 x1)) (times (* (+ x2 x3) (+ x0 x1)) p5.11) (times (+ x0 x1) x3) (times (* (+ x0 x1) x3) (- x28 x30)) (times (+ x0 x1) (- x28 x30)) (times (* (+ x0 x1) (- x28 x30)) x2) (times (+ x2 x3) x1) (times (* (+ x2 x3) x1) (- x26 x27)) (times (+ x2 x3) (- x26 x27)) (times (* (+ x2 x3) (- x26 x27)) x0) (vanishes p5.2 (- 0.0 x0 x1)) (vanishes p5.12 (- 0.0 x2 x3)) (vanishes p5.13 (- 0.0 x2 x3)) (vanishes p5.7 (+ x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.22 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.19) (times (+ x0 x1) x3) (times (* (+ x0 x1) x3) (- x44 x42)) (times (+ x0 x1) (- x44 x42)) (times (* (+ x0 x1) (- x44 x42)) x2) (times (+ x2 x3) x1) (times (* (+ x2 x3) x1) (- x47 x46)) (times (+ x2 x3) (- x47 x46)) (times (* (+ x2 x3) (- x47 x46)) x0) (vanishes p5.20 (+ x0 x1)) (vanishes p5.21 (+ x2 x3)) (vanishes p5.13 (- 0.0 x2 x3)) (vanishes p5.7 (+ x0 x1))) (and (case5.27 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.24) (times (* (+ x0 x1) (+ x2 x3)) p5.25) (vanishes p5.26 (- 0.0 x2 x3)) (vanishes (- x47 x45) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes p5.21 (- 0.0 x2 x3)) (vanishes (- x44 x42) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes p5.16 (+ (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x0 x3) (* (/ 1.0 2.0) x1 x2) (* (/ 1.0 2.0) x1 x3)))) (and (case5.28 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.16) (times (* (+ x0 x1) (+ x2 x3)) p5.25) (vanishes p5.26 (- 0.0 x2 x3)) (vanishes (- x47 x45) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes p5.21 (- 0.0 x2 x3)) (vanishes (- x44 x42) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes p5.24 (+ (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x0 x3) (* (/ 1.0 2.0) x1 x2) (* (/ 1.0 2.0) x1 x3)))) (and (case5.30 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.24) (times (* (+ x0 x1) (+ x2 x3)) p5.25) (vanishes p5.26 (- 0.0 x2 x3)) (vanishes (- x47 x45) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes p5.29 (- 0.0 x0 x1)) (vanishes (- x44 x43) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes p5.13 (- 0.0 x2 x3)) (vanishes p5.7 (+ x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x2 x3 x26 x29) (not (or (case5.4 0.0) (case5.5 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.6 x2 x3 x26 x36) (not (or (case5.8 0.0) (case5.9 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.10 x0 x1 x2 x3 x26 x27 x28 x30 x35 x36) (not (case5.14 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.15 x25 x26 x27 x28 x29 x30 x35 x36 x40) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.18 x0 x1 x2 x3 x35 x36 x42 x44 x46 x47) (not (case5.22 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.23 x0 x1 x2 x3 x35 x36 x40 x42 x43 x44 x45 x47) (not (or (case5.27 0.0) (case5.28 0.0) (case5.30 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d25 d26 d27 d28 d29 d30 d35 d36 d40 d42 d43 d44 d45 d46 d47 step0 step1 step2 step3 step4 (not step5) (not (or (absurd5.0 x2 x3 x26 x29) (absurd5.0 x0 x1 x25 x28) (absurd5.6 x2 x3 x26 x36) (absurd5.6 x0 x1 x25 x35) (absurd5.10 x0 x1 x2 x3 x26 x27 x28 x30 x35 x36) (absurd5.10 x2 x3 x0 x1 x25 x27 x29 x30 x36 x35) (absurd5.15 x25 x26 x27 x28 x29 x30 x35 x36 x40) (absurd5.15 x26 x25 x27 x29 x28 x30 x36 x35 x40) (absurd5.18 x0 x1 x2 x3 x35 x36 x42 x44 x46 x47) (absurd5.18 x2 x3 x0 x1 x36 x35 x43 x44 x45 x47) (absurd5.23 x0 x1 x2 x3 x35 x36 x40 x42 x43 x44 x45 x47) (absurd5.23 x2 x3 x0 x1 x36 x35 x40 x43 x42 x44 x46 x47))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity_in_prose/reverse_capacities_in_terms_of_the_gap.smt2', sha256 65856c4997b1fdab
