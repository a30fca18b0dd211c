; qifproof-script version 3
; right_curve_flows: every answer is unsat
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
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 (+ x0 x1)) (>= x21 (+ x2 x3)) (or (= x21 (+ x0 x1)) (= x21 (+ x2 x3)))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 (+ x0 x2)) (>= x26 (+ x1 x3)) (or (= x26 (+ x0 x2)) (= x26 (+ x1 x3)))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x0) (>= x30 x2) (or (= x30 x0) (= x30 x2))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x1) (>= x31 x3) (or (= x31 x1) (= x31 x3))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x21 0.0) (= x33 0.0) (= (* x33 x21) (+ x30 x31))))
(define-fun t36 () Real (+ 3.0 (- x33)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x0) (>= x39 x1) (or (= x39 x0) (= x39 x1))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x2) (>= x40 x3) (or (= x40 x2) (= x40 x3))))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= x26 0.0) (= x42 0.0) (= (* x42 x26) (+ x39 x40))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= t36 0.0) (= x43 0.0) (= (* x43 t36) x33)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= x2 x0) (<= x2 x3) (= x0 (+ x3 x2)) (= x1 0.0))) ; assume
(define-fun step2 () Bool (not (= x21 0.0))) ; division
(define-fun step3 () Bool (not (= x26 0.0))) ; division
(define-fun step4 () Bool (not (= t36 0.0))) ; division
(define-fun step5 () Bool (= x42 x43)) ; conclusion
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
(assert (and d21 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d21 d26 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d21 d26 d30 d31 d33 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(define-fun absurd5.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x21 Real) (x26 Real) (x30 Real) (x31 Real) (x33 Real) (x39 Real) (x40 Real) (x42 Real) (x43 Real)) Bool (and (> (- x43 x42) 0.0) (> x26 0.0) (= (- (* x26 x42) x39 x40) 0.0) (> (- (+ x30 x31) (* 3.0 x21)) 0.0) (= (- (* x21 x33) x30 x31) 0.0) (= (- (* 3.0 x43) x33 (* x33 x43)) 0.0) (> x21 0.0) (>= (- x40 x3) 0.0) (>= (- x40 x2) 0.0) (>= (- x39 x0) 0.0) (> (+ x0 x1 x2 x3) 0.0) (= (- 0.0 x1) 0.0) (= (- (+ x2 x3) x0) 0.0)))
(define-fun p5.1 () Real (- (+ x30 x31) (* 3.0 x21)))
(define-fun p5.2 () Real (- (* x26 x42) x39 x40))
(define-fun p5.3 () Real (- (* x21 x33) x30 x31))
(define-fun p5.4 () Real (- (* 3.0 x43) x33 (* x33 x43)))
(define-fun p5.5 () Real (- (+ x2 x3) x0))
(define-fun case5.6 ((o Real)) Bool (and (> (- x43 x42) o) (> x26 o) (= p5.2 o) (> p5.1 o) (= p5.3 o) (= p5.4 o) (> x21 o) (>= (- x40 x3) o) (>= (- x40 x2) o) (>= (- x39 x0) o) (> (+ x0 x1 x2 x3) o) (= (- 0.0 x1) o) (= p5.5 o)))
(define-fun absurd5.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x21 Real) (x26 Real) (x30 Real) (x31 Real) (x33 Real) (x39 Real) (x40 Real) (x42 Real) (x43 Real)) Bool (and (or (= x21 0.0) (= (- (* x21 x33) x30 x31) 0.0)) (> x21 0.0) (or (= x26 0.0) (= (- (* x26 x42) x39 x40) 0.0)) (>= (- x26 x1 x3) 0.0) (>= (- x26 x0 x2) 0.0) (> (+ x0 x1 x2 x3) 0.0) (or (= (- 3.0 x33) 0.0) (= (- (* 3.0 x43) x33 (* x33 x43)) 0.0)) (or (> (- x33 3.0) 0.0) (> (- 3.0 x33) 0.0)) (>= (- x21 x0 x1) 0.0) (>= x2 0.0) (or (= (- x30 x0) 0.0) (= (- x30 x2) 0.0)) (>= x3 0.0) (= (- (+ x2 x3) x0) 0.0) (>= (- x30 x0) 0.0) (or (= (- x31 x1) 0.0) (= (- x31 x3) 0.0)) (= (- 0.0 x1) 0.0) (>= (- x31 x3) 0.0) (or (= (- x21 x0 x1) 0.0) (= (- x21 x2 x3) 0.0)) (>= (- x31 x1) 0.0) (> (- x42 x43) 0.0) (or (= (- x39 x0) 0.0) (= (- x39 x1) 0.0)) (>= (- x39 x0) 0.0) (or (= (- x40 x2) 0.0) (= (- x40 x3) 0.0)) (>= (- x3 x2) 0.0) (>= (- x40 x3) 0.0)))
(define-fun case5.8 ((o Real)) Bool (and (> x21 o) (>= (- x21 x0 x1) o) (>= x2 o) (= p5.5 o) (= (- 0.0 x1) o) (= (- x30 x0) o) (= (- x31 x3) o) (= p5.3 o) (> (- x33 3.0) o)))
(define-fun case5.9 ((o Real)) Bool (and (> x21 o) (= p5.3 o) (> (- 3.0 x33) o) (>= p5.1 o)))
(define-fun p5.10 () Real (- (* 3.0 x21) x30 x31))
(define-fun case5.11 ((o Real)) Bool (and (= p5.3 o) (> p5.10 o) (= (- 3.0 x33) o)))
(define-fun case5.12 ((o Real)) Bool (and (>= (- x26 x1 x3) o) (>= (- x26 x0 x2) o) (> (+ x0 x1 x2 x3) o) (>= x3 o) (= p5.5 o) (>= (- x30 x0) o) (= (- 0.0 x1) o) (>= (- x31 x3) o) (>= (- x31 x1) o) (> (- x42 x43) o) (= (- x39 x0) o) (= (- x40 x3) o) (= p5.3 o) (> p5.10 o) (= p5.2 o) (= p5.4 o) (= (- x21 x0 x1) o)))
(define-fun case5.13 ((o Real)) Bool (and (>= (- x26 x1 x3) o) (>= (- x26 x0 x2) o) (> (+ x0 x1 x2 x3) o) (>= x3 o) (= p5.5 o) (>= (- x30 x0) o) (= (- 0.0 x1) o) (>= (- x31 x3) o) (>= (- x31 x1) o) (> (- x42 x43) o) (= (- x39 x0) o) (= (- x40 x3) o) (= p5.3 o) (> p5.10 o) (= p5.2 o) (= p5.4 o) (= (- x21 x2 x3) o)))
(define-fun p5.14 () Real (- 0.0 x0 x1 x2 x3))
(define-fun case5.15 ((o Real)) Bool (and (= p5.3 o) (> p5.1 o) (= (- 3.0 x33) o)))
(define-fun p5.16 () Real (- 1.0 x0 x1 x2 x3))
(define-fun case5.17 ((o Real)) Bool (and (>= (- x21 x0 x1) o) (= p5.16 o) (= p5.5 o) (= (- 0.0 x1) o) (= p5.3 o) (>= p5.10 o) (> (- x33 3.0) o)))
(define-fun case5.18 ((o Real)) Bool (and (>= (- x21 x0 x1) o) (= p5.16 o) (= p5.5 o) (= (- 0.0 x1) o) (= p5.3 o) (> (- 3.0 x33) o) (>= p5.1 o)))
(define-fun case5.19 ((o Real)) Bool (and (>= (- x21 x0 x1) o) (>= (- x26 x0 x2) o) (>= (- x26 x1 x3) o) (>= (- x39 x0) o) (>= (- x39 x1) o) (>= (- x40 x2) o) (>= (- x40 x3) o) (>= x2 o) (= p5.16 o) (= p5.5 o) (= (- 0.0 x1) o) (= (- x30 x0) o) (= (- x31 x3) o) (= p5.3 o) (= p5.2 o) (> (- x43 x42) o) (> p5.10 o) (= p5.4 o) (= (- x26 x0 x2) o)))
(define-fun case5.20 ((o Real)) Bool (and (>= (- x21 x0 x1) o) (>= (- x26 x0 x2) o) (>= (- x26 x1 x3) o) (>= (- x39 x0) o) (>= (- x39 x1) o) (>= (- x40 x2) o) (>= (- x40 x3) o) (= p5.16 o) (= p5.5 o) (= (- 0.0 x1) o) (= (- x30 x0) o) (= (- x31 x3) o) (= p5.3 o) (= p5.2 o) (> (- x43 x42) o) (> p5.10 o) (= p5.4 o) (= (- x26 x1 x3) o) (= (- 0.0 x2) o)))
(push 1) (assert (and pinned (or (and (case5.6 zero) (times (- x43 x42) x26) (times (* (- x43 x42) x26) p5.1) (times x26 p5.1) (times x26 x21) (times p5.1 (- x40 x3)) (times p5.1 (- x40 x2)) (times p5.1 (- x39 x0)) (times p5.1 (+ x0 x1 x2 x3)) (vanishes p5.2 (- (+ (* 2.0 x30) (* 2.0 x31)) (* 6.0 x21))) (vanishes p5.3 (+ (* 2.0 x26) (* 2.0 x26 x43))) (vanishes p5.4 (* 2.0 x21 x26)) (vanishes (- 0.0 x1) (- (+ (* (/ 3.0 2.0) x30) (* (/ 3.0 2.0) x31)) (* (/ 9.0 2.0) x21))) (vanishes p5.5 (- (* (/ 3.0 2.0) x21) (* (/ 1.0 2.0) x30) (* (/ 1.0 2.0) x31)))) (and (case5.8 zero) (times x21 (- x33 3.0))) (and (case5.9 zero) (times x21 (- 3.0 x33))) (and (case5.11 zero) (vanishes (- 3.0 x33) (- 0.0 x21))) (and (case5.12 zero) (times (- x26 x1 x3) (- x30 x0)) (times (- x26 x0 x2) (- x30 x0)) (times (+ x0 x1 x2 x3) (- x30 x0)) (times (- x26 x0 x2) (- x31 x1)) (times (- x26 x1 x3) (- x42 x43)) (times (* (- x26 x1 x3) (- x42 x43)) p5.10) (times (- x26 x0 x2) (- x42 x43)) (times (* (- x26 x0 x2) (- x42 x43)) p5.10) (times (+ x0 x1 x2 x3) (- x42 x43)) (times (* (+ x0 x1 x2 x3) (- x42 x43)) p5.10) (times x3 (- x30 x0)) (times (+ x0 x1 x2 x3) (- x31 x3)) (times (- x26 x0 x2) (+ x0 x1 x2 x3)) (vanishes p5.2 (- (+ x30 x31) (* 3.0 x21))) (vanishes p5.3 (+ x26 (* x26 x43))) (vanishes p5.4 (* x21 x26)) (vanishes (- x21 x0 x1) (- (* 3.0 x2) (* 6.0 x0))) (vanishes (- x39 x0) (- (+ x30 x31) (* 3.0 x21))) (vanishes (- x40 x3) (- (+ x30 x31) (* 3.0 x21))) (vanishes (- 0.0 x1) (- (+ (* (/ 9.0 2.0) x0) (* (/ 1.0 2.0) x30) (* (/ 3.0 2.0) x31)) x2 (* (/ 1.0 2.0) x26))) (vanishes p5.5 (- (+ (* 5.0 x0) (* (/ 3.0 2.0) x1) (* (/ 1.0 2.0) x2) (* (/ 3.0 2.0) x3)) (* 3.0 x21) (* (/ 1.0 2.0) x26) (* (/ 1.0 2.0) x30) (* (/ 1.0 2.0) x31))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.13 zero) (times (- x26 x1 x3) (- x30 x0)) (times (- x26 x0 x2) (- x30 x0)) (times (+ x0 x1 x2 x3) (- x30 x0)) (times (- x26 x0 x2) (- x31 x1)) (times (- x26 x1 x3) (- x42 x43)) (times (* (- x26 x1 x3) (- x42 x43)) p5.10) (times (- x26 x0 x2) (- x42 x43)) (times (* (- x26 x0 x2) (- x42 x43)) p5.10) (times (+ x0 x1 x2 x3) (- x42 x43)) (times (* (+ x0 x1 x2 x3) (- x42 x43)) p5.10) (times x3 (- x30 x0)) (times (+ x0 x1 x2 x3) (- x31 x3)) (times (- x26 x0 x2) (+ x0 x1 x2 x3)) (vanishes p5.2 (- (+ x30 x31) (* 3.0 x21))) (vanishes p5.3 (+ x26 (* x26 x43))) (vanishes p5.4 (* x21 x26)) (vanishes (- x21 x2 x3) (- (* 3.0 x2) (* 6.0 x0))) (vanishes (- x39 x0) (- (+ x30 x31) (* 3.0 x21))) (vanishes (- x40 x3) (- (+ x30 x31) (* 3.0 x21))) (vanishes (- 0.0 x1) (- (+ (* 2.0 x2) (* (/ 1.0 2.0) x30) (* (/ 3.0 2.0) x31)) (* (/ 3.0 2.0) x0) (* (/ 1.0 2.0) x26))) (vanishes p5.5 (- (+ (* (/ 3.0 2.0) x1) (* (/ 7.0 2.0) x2) (* (/ 3.0 2.0) x3)) x0 (* 3.0 x21) (* (/ 1.0 2.0) x26) (* (/ 1.0 2.0) x30) (* (/ 1.0 2.0) x31)))) (and (case5.15 zero) (vanishes (- 3.0 x33) x21)) (and (case5.17 zero) (times (- x21 x0 x1) (- x33 3.0)) (vanishes p5.16 (- (/ 3.0 2.0) (* (/ 1.0 2.0) x33))) (vanishes (- 0.0 x1) (- (/ 3.0 2.0) (* (/ 1.0 2.0) x33))) (vanishes p5.5 (- (/ 3.0 2.0) (* (/ 1.0 2.0) x33)))) (and (case5.18 zero) (times (- x21 x0 x1) (- 3.0 x33)) (vanishes p5.16 (- (* (/ 1.0 2.0) x33) (/ 3.0 2.0))) (vanishes (- 0.0 x1) (- (* (/ 1.0 2.0) x33) (/ 3.0 2.0))) (vanishes p5.5 (- (* (/ 1.0 2.0) x33) (/ 3.0 2.0))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.19 zero) (times (- x21 x0 x1) (- x40 x3)) (times (- x21 x0 x1) (- x39 x0)) (times (- x21 x0 x1) (- x26 x1 x3)) (times (- x21 x0 x1) (- x26 x0 x2)) (times (- x21 x0 x1) (- x40 x2)) (times (- x21 x0 x1) (- x39 x1)) (times (- x26 x1 x3) (- x43 x42)) (times (* (- x26 x1 x3) (- x43 x42)) p5.10) (times (- x26 x0 x2) (- x43 x42)) (times (* (- x26 x0 x2) (- x43 x42)) p5.10) (times (- x43 x42) p5.10) (times (- x40 x3) x2) (times (- x39 x0) x2) (vanishes p5.16 (- (+ (* (/ 3.0 2.0) x0) x1 (* (/ 1.0 2.0) x3) (* (/ 3.0 2.0) x21 x42) (* (/ 1.0 2.0) x30 x43) (* (/ 1.0 2.0) x31 x43)) x21 (* (/ 3.0 2.0) x21 x43) (* (/ 1.0 2.0) x30 x42) (* (/ 1.0 2.0) x31 x42) (* (/ 1.0 2.0) x39) (* (/ 1.0 2.0) x40))) (vanishes p5.2 (- (* 3.0 x21) x30 x31)) (vanishes p5.3 (- 0.0 x26 (* x26 x43))) (vanishes p5.4 (- 0.0 (* x21 x26))) (vanishes (- 0.0 x1) (- (+ x0 (* (/ 3.0 2.0) x1) (* 2.0 x2) (* (/ 1.0 2.0) x3)) (* (/ 3.0 2.0) x21) x26 (* (/ 5.0 2.0) x39) (* (/ 5.0 2.0) x40))) (vanishes p5.5 (- (+ x0 (* (/ 1.0 2.0) x1) x2 (* (/ 1.0 2.0) x3) (* (/ 1.0 2.0) x21)) x26 (* (/ 3.0 2.0) x39) (* (/ 3.0 2.0) x40))) (vanishes (- x26 x0 x2) (- x2 x0 x21)) (vanishes (- x30 x0) (- 0.0 x26 x39 x40)) (vanishes (- x31 x3) (- 0.0 x26 x39 x40))) (and (case5.20 zero) (times (- x21 x0 x1) (- x39 x0)) (times (- x21 x0 x1) (- x40 x2)) (times (- x21 x0 x1) (- x39 x1)) (times (- x26 x1 x3) (- x43 x42)) (times (* (- x26 x1 x3) (- x43 x42)) p5.10) (times (- x26 x0 x2) (- x43 x42)) (times (* (- x26 x0 x2) (- x43 x42)) p5.10) (times (- x43 x42) p5.10) (vanishes p5.16 (- (+ x0 (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x3) (* (/ 3.0 2.0) x21 x42) (* (/ 1.0 2.0) x30 x43) (* (/ 1.0 2.0) x31 x43)) (* (/ 1.0 2.0) x21) (* (/ 3.0 2.0) x21 x43) (* (/ 1.0 2.0) x30 x42) (* (/ 1.0 2.0) x31 x42) (* (/ 1.0 2.0) x39) (* (/ 1.0 2.0) x40))) (vanishes p5.2 (- (* 3.0 x21) x30 x31)) (vanishes p5.3 (- 0.0 x26 (* x26 x43))) (vanishes p5.4 (- 0.0 (* x21 x26))) (vanishes (- 0.0 x1) (- (+ (* (/ 5.0 2.0) x0) (* (/ 3.0 2.0) x1) (* (/ 5.0 2.0) x2)) (* (/ 3.0 2.0) x21) (* (/ 5.0 2.0) x39) (* (/ 5.0 2.0) x40))) (vanishes p5.5 (- (+ x1 x2 (* (/ 1.0 2.0) x3)) (* (/ 1.0 2.0) x21) x26 (* (/ 3.0 2.0) x39) (* (/ 3.0 2.0) x40))) (vanishes (- 0.0 x2) (- (+ x0 x2) (* 3.0 x21) x39 x40)) (vanishes (- x26 x1 x3) (- x2 (* 2.0 x0))) (vanishes (- x30 x0) (- 0.0 x26 x39 x40)) (vanishes (- x31 x3) (- 0.0 x26 x39 x40)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x0 x1 x2 x3 x21 x26 x30 x31 x33 x39 x40 x42 x43) (not (case5.6 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.7 x0 x1 x2 x3 x21 x26 x30 x31 x33 x39 x40 x42 x43) (not (or (case5.8 0.0) (case5.9 0.0) (case5.11 0.0) (case5.12 0.0) (case5.13 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d21 d26 d30 d31 d33 d39 d40 d42 d43 step0 step1 step2 step3 step4 (not step5) (not (or (case5.15 0.0) (absurd5.0 x0 x1 x2 x3 x21 x26 x30 x31 x33 x39 x40 x42 x43) (case5.17 0.0) (case5.18 0.0) (case5.11 0.0) (case5.19 0.0) (case5.20 0.0) (absurd5.7 x0 x1 x2 x3 x21 x26 x30 x31 x33 x39 x40 x42 x43))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'pareto/right_curve_flows.smt2', sha256 336b98dbae3626de
