; qifproof-script version 2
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
(define-fun p5.0 () Real (- (+ x27 x30 x40) 1.0))
(define-fun p5.1 () Real (- (+ (* x2 x26) (* x3 x26)) x2))
(define-fun p5.2 () Real (- (+ (* x0 x28) (* x1 x28)) x1))
(define-fun p5.3 () Real (- (+ (* x0 x35) (* x1 x35)) x0))
(define-fun p5.4 () Real (- (+ (* x2 x36) (* x3 x36)) x2))
(define-fun p5.5 () Real (- (+ x36 x40) x35))
(define-fun case5.6 ((o Real)) Bool (and (>= (- x26 x27) o) (>= (- x28 x30) o) (>= x0 o) (>= x1 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (= p5.1 o) (= p5.3 o) (= p5.4 o) (= p5.2 o) (> p5.0 o) (= p5.5 o)))
(define-fun p5.7 () Real (- (+ (* x0 x25) (* x1 x25)) x0))
(define-fun p5.8 () Real (- (+ (* x2 x29) (* x3 x29)) x3))
(define-fun p5.9 () Real (- (+ x35 x40) x36))
(define-fun case5.10 ((o Real)) Bool (and (>= (- x25 x27) o) (>= (- x29 x30) o) (>= x0 o) (>= x1 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (= p5.8 o) (= p5.3 o) (= p5.4 o) (= p5.7 o) (> p5.0 o) (= p5.9 o)))
(define-fun p5.11 () Real (- 1.0 x27 x30 x40))
(define-fun case5.12 ((o Real)) Bool (and (>= p5.5 o) (>= p5.9 o) (>= x0 o) (>= x1 o) (> (+ x0 x1) o) (= p5.7 o) (= p5.2 o) (> p5.11 o) (= (- x28 x30) o) (= (- x25 x27) o)))
(define-fun case5.13 ((o Real)) Bool (and (>= p5.5 o) (>= x2 o) (>= x3 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (= p5.1 o) (= p5.3 o) (= p5.4 o) (= p5.2 o) (> p5.11 o) (= (- x28 x30) o) (= (- x26 x27) o)))
(define-fun case5.14 ((o Real)) Bool (and (>= p5.5 o) (>= p5.9 o) (>= x2 o) (>= x3 o) (> (+ x2 x3) o) (= p5.1 o) (= p5.8 o) (> p5.11 o) (= (- x29 x30) o) (= (- x26 x27) o)))
(define-fun case5.15 ((o Real)) Bool (and (>= p5.9 o) (>= x0 o) (>= x1 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (= p5.8 o) (= p5.3 o) (= p5.4 o) (= p5.7 o) (> p5.11 o) (= (- x29 x30) o) (= (- x25 x27) o)))
(define-fun p5.16 () Real (- (+ 1.0 x40) x44 x47))
(define-fun p5.17 () Real (- (+ (* x0 x42) (* x1 x42)) x0))
(define-fun p5.18 () Real (- (+ (* x2 x46) (* x3 x46)) x3))
(define-fun case5.19 ((o Real)) Bool (and (>= (- x44 x42) o) (>= (- x47 x46) o) (> (+ x0 x1) o) (> (+ x2 x3) o) (= p5.18 o) (= p5.3 o) (= p5.4 o) (= p5.17 o) (> p5.16 o) (= p5.5 o)))
(define-fun p5.20 () Real (- (+ (* x2 x43) (* x3 x43)) x2))
(define-fun p5.21 () Real (- (+ (* x0 x45) (* x1 x45)) x1))
(define-fun case5.22 ((o Real)) Bool (and (>= (- x44 x43) o) (>= (- x47 x45) o) (>= x0 o) (>= x1 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (= p5.21 o) (= p5.20 o) (= p5.3 o) (= p5.4 o) (> p5.16 o) (= p5.9 o)))
(define-fun p5.23 () Real (- (+ x44 x47) 1.0 x40))
(define-fun case5.24 ((o Real)) Bool (and (>= p5.5 o) (>= p5.9 o) (> (+ x0 x1) o) (= p5.21 o) (= p5.17 o) (> p5.23 o) (= (- x47 x45) o) (= (- x44 x42) o)))
(define-fun case5.25 ((o Real)) Bool (and (>= p5.9 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (= p5.21 o) (= p5.20 o) (= p5.3 o) (= p5.4 o) (> p5.23 o) (= (- x47 x45) o) (= (- x44 x43) o)))
(define-fun case5.26 ((o Real)) Bool (and (>= p5.5 o) (>= p5.9 o) (> (+ x2 x3) o) (= p5.18 o) (= p5.20 o) (> p5.23 o) (= (- x47 x46) o) (= (- x44 x43) o)))
(define-fun case5.27 ((o Real)) Bool (and (>= p5.5 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (= p5.18 o) (= p5.3 o) (= p5.4 o) (= p5.17 o) (> p5.23 o) (= (- x47 x46) o) (= (- x44 x42) o)))
(push 1) (assert (and pinned (or (and (case5.6 zero) (times (- x26 x27) (+ x0 x1)) (times (* (- x26 x27) (+ x0 x1)) (+ x2 x3)) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.0) (times (- x28 x30) x1) (times (* (- x28 x30) x1) (+ x2 x3)) (times (- x28 x30) x0) (times (* (- x28 x30) x0) (+ x2 x3)) (vanishes p5.1 (- 0.0 x0 x1)) (vanishes p5.2 (- 0.0 x2 x3)) (vanishes p5.3 (- 0.0 x2 x3)) (vanishes p5.4 (+ x0 x1)) (vanishes p5.5 (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3)))) (and (case5.10 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.0) (times (- x29 x30) x1) (times (* (- x29 x30) x1) (+ x2 x3)) (times (- x25 x27) x1) (times (* (- x25 x27) x1) (+ x2 x3)) (times (- x29 x30) x0) (times (* (- x29 x30) x0) (+ x2 x3)) (times (- x25 x27) x0) (times (* (- x25 x27) x0) (+ x2 x3)) (vanishes p5.7 (- 0.0 x2 x3)) (vanishes p5.8 (- 0.0 x0 x1)) (vanishes p5.3 (+ x2 x3)) (vanishes p5.4 (- 0.0 x0 x1)) (vanishes p5.9 (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3)))) (and (case5.12 zero) (times p5.5 (+ x0 x1)) (times (+ x0 x1) p5.11) (times p5.9 x1) (times p5.9 x0) (vanishes (- x25 x27) (- 0.0 (* 2.0 x0) (* 2.0 x1))) (vanishes (- x28 x30) (- 0.0 (* 2.0 x0) (* 2.0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.13 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.11) (times p5.5 x3) (times (* p5.5 x3) (+ x0 x1)) (times p5.5 x2) (times (* p5.5 x2) (+ x0 x1)) (vanishes p5.1 (+ x0 x1)) (vanishes p5.2 (+ x2 x3)) (vanishes p5.3 (+ x2 x3)) (vanishes p5.4 (- 0.0 x0 x1)) (vanishes (- x26 x27) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes (- x28 x30) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3)))) (and (case5.14 zero) (times p5.5 (+ x2 x3)) (times (+ x2 x3) p5.11) (times p5.9 x3) (times p5.9 x2) (vanishes (- x26 x27) (- 0.0 (* 2.0 x2) (* 2.0 x3))) (vanishes (- x29 x30) (- 0.0 (* 2.0 x2) (* 2.0 x3)))) (and (case5.15 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.11) (times p5.9 x1) (times (* p5.9 x1) (+ x2 x3)) (times p5.9 x0) (times (* p5.9 x0) (+ x2 x3)) (vanishes p5.7 (+ x2 x3)) (vanishes p5.8 (+ x0 x1)) (vanishes p5.3 (- 0.0 x2 x3)) (vanishes p5.4 (+ x0 x1)) (vanishes (- x25 x27) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes (- x29 x30) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3)))) (and (case5.19 zero) (times (- x47 x46) (+ x0 x1)) (times (* (- x47 x46) (+ x0 x1)) (+ x2 x3)) (times (- x44 x42) (+ x0 x1)) (times (* (- x44 x42) (+ x0 x1)) (+ x2 x3)) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.16) (vanishes p5.3 (- 0.0 x2 x3)) (vanishes p5.4 (+ x0 x1)) (vanishes p5.17 (+ x2 x3)) (vanishes p5.18 (+ x0 x1)) (vanishes p5.5 (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.22 zero) (times (- x47 x45) (+ x0 x1)) (times (* (- x47 x45) (+ x0 x1)) (+ x2 x3)) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.16) (times (- x44 x43) x1) (times (* (- x44 x43) x1) (+ x2 x3)) (times (- x44 x43) x0) (times (* (- x44 x43) x0) (+ x2 x3)) (vanishes p5.3 (+ x2 x3)) (vanishes p5.4 (- 0.0 x0 x1)) (vanishes p5.20 (+ x0 x1)) (vanishes p5.21 (+ x2 x3)) (vanishes p5.9 (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3)))) (and (case5.24 zero) (times p5.9 (+ x0 x1)) (times p5.5 (+ x0 x1)) (times (+ x0 x1) p5.23) (vanishes (- x44 x42) (- 0.0 (* 2.0 x0) (* 2.0 x1))) (vanishes (- x47 x45) (- 0.0 (* 2.0 x0) (* 2.0 x1)))) (and (case5.25 zero) (times p5.9 (+ x0 x1)) (times (* p5.9 (+ x0 x1)) (+ x2 x3)) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.23) (vanishes p5.3 (- 0.0 x2 x3)) (vanishes p5.4 (+ x0 x1)) (vanishes p5.20 (- 0.0 x0 x1)) (vanishes p5.21 (- 0.0 x2 x3)) (vanishes (- x44 x43) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes (- x47 x45) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3)))) (and (case5.26 zero) (times p5.9 (+ x2 x3)) (times p5.5 (+ x2 x3)) (times (+ x2 x3) p5.23) (vanishes (- x44 x43) (- 0.0 (* 2.0 x2) (* 2.0 x3))) (vanishes (- x47 x46) (- 0.0 (* 2.0 x2) (* 2.0 x3)))) (and (case5.27 zero) (times p5.5 (+ x0 x1)) (times (* p5.5 (+ x0 x1)) (+ x2 x3)) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.23) (vanishes p5.3 (+ x2 x3)) (vanishes p5.4 (- 0.0 x0 x1)) (vanishes p5.17 (- 0.0 x2 x3)) (vanishes p5.18 (- 0.0 x0 x1)) (vanishes (- x44 x42) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes (- x47 x46) (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d25 d26 d27 d28 d29 d30 d35 d36 d40 d42 d43 d44 d45 d46 d47 step0 step1 step2 step3 step4 (not step5) (not (or (case5.6 0.0) (case5.10 0.0) (case5.12 0.0) (case5.13 0.0) (case5.14 0.0) (case5.15 0.0) (case5.19 0.0) (case5.22 0.0) (case5.24 0.0) (case5.25 0.0) (case5.26 0.0) (case5.27 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity_in_prose/reverse_capacities_in_terms_of_the_gap.smt2', sha256 a0d790a55a20b82f
