; qifproof-script version 2
; parallel_capacity_is_at_most_the_product[2]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; left[0,0]
(declare-const x1 Real) ; left[0,1]
(declare-const x2 Real) ; left[1,0]
(declare-const x3 Real) ; left[1,1]
(declare-const x4 Real) ; right[0,0]
(declare-const x5 Real) ; right[0,1]
(declare-const x6 Real) ; right[1,0]
(declare-const x7 Real) ; right[1,1]
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 (* x0 x4)) (>= x30 (* x2 x6)) (or (= x30 (* x0 x4)) (= x30 (* x2 x6)))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 (* x0 x5)) (>= x33 (* x2 x7)) (or (= x33 (* x0 x5)) (= x33 (* x2 x7)))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 (* x1 x4)) (>= x36 (* x3 x6)) (or (= x36 (* x1 x4)) (= x36 (* x3 x6)))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 (* x1 x5)) (>= x39 (* x3 x7)) (or (= x39 (* x1 x5)) (= x39 (* x3 x7)))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x0) (>= x41 x2) (or (= x41 x0) (= x41 x2))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x1) (>= x42 x3) (or (= x42 x1) (= x42 x3))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x4) (>= x44 x6) (or (= x44 x4) (= x44 x6))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 x5) (>= x45 x7) (or (= x45 x5) (= x45 x7))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (<= (+ x30 x33 x36 x39) (* (+ x41 x42) (+ x44 x45)))) ; conclusion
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
; closed directly by: z3
(define-fun p2.0 () Real (- x39 (* x3 x7)))
(define-fun p2.1 () Real (- x36 (* x3 x6)))
(define-fun p2.2 () Real (- x33 (* x2 x7)))
(define-fun p2.3 () Real (- x30 (* x2 x6)))
(define-fun p2.4 () Real (- x39 (* x1 x5)))
(define-fun p2.5 () Real (- x36 (* x1 x4)))
(define-fun p2.6 () Real (- x33 (* x0 x5)))
(define-fun p2.7 () Real (- x30 (* x0 x4)))
(define-fun case2.8 ((o Real)) Bool (and (>= p2.2 o) (>= p2.1 o) (>= p2.0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (= p2.4 o) (= p2.5 o) (= p2.6 o) (> p2.3 o) (= p2.7 o)))
(define-fun p2.9 () Real (- (* x2 x6) x30))
(define-fun p2.10 () Real (- (+ x30 x33 x36 x39) (* x41 x44) (* x41 x45) (* x42 x44) (* x42 x45)))
(define-fun case2.11 ((o Real)) Bool (and (>= p2.0 o) (>= (- x41 x2) o) (>= (- x42 x1) o) (>= (- x42 x3) o) (>= (- x44 x6) o) (>= (- x45 x5) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.4 o) (= p2.5 o) (= p2.6 o) (= p2.3 o)))
(define-fun case2.12 ((o Real)) Bool (and (>= p2.1 o) (>= (- x41 x2) o) (>= (- x42 x1) o) (>= (- x42 x3) o) (>= (- x44 x4) o) (>= (- x44 x6) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.4 o) (= p2.5 o) (= p2.2 o) (= p2.7 o)))
(define-fun case2.13 ((o Real)) Bool (and (>= (- x41 x2) o) (>= (- x42 x1) o) (>= (- x42 x3) o) (>= (- x44 x6) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.4 o) (= p2.5 o) (= p2.2 o) (= p2.3 o)))
(define-fun case2.14 ((o Real)) Bool (and (>= p2.2 o) (>= (- x41 x0) o) (>= (- x41 x2) o) (>= (- x42 x3) o) (>= (- x44 x6) o) (>= (- x45 x5) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.4 o) (= p2.1 o) (= p2.6 o) (= p2.7 o)))
(define-fun case2.15 ((o Real)) Bool (and (>= (- x41 x2) o) (>= (- x42 x3) o) (>= (- x44 x6) o) (>= (- x45 x5) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.4 o) (= p2.1 o) (= p2.6 o) (= p2.3 o)))
(define-fun case2.16 ((o Real)) Bool (and (>= (- x41 x0) o) (>= (- x41 x2) o) (>= (- x42 x1) o) (>= (- x42 x3) o) (>= (- x44 x4) o) (>= (- x44 x6) o) (>= (- x45 x5) o) (>= (- x45 x7) o) (>= x0 o) (>= x3 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (>= x5 o) (>= x6 o) (>= x7 o) (> p2.10 o) (= p2.4 o) (= p2.1 o) (= p2.2 o) (= p2.7 o)))
(define-fun case2.17 ((o Real)) Bool (and (>= p2.7 o) (>= (- x41 x2) o) (>= (- x42 x1) o) (>= (- x42 x3) o) (>= (- x44 x6) o) (>= (- x45 x5) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.4 o) (= p2.1 o) (= p2.2 o) (= p2.3 o)))
(define-fun case2.18 ((o Real)) Bool (and (>= p2.3 o) (>= (- x41 x0) o) (>= (- x41 x2) o) (>= (- x42 x3) o) (>= (- x44 x4) o) (>= (- x44 x6) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.0 o) (= p2.5 o) (= p2.6 o) (= p2.7 o)))
(define-fun case2.19 ((o Real)) Bool (and (>= (- x41 x0) o) (>= (- x41 x2) o) (>= (- x42 x1) o) (>= (- x42 x3) o) (>= (- x44 x4) o) (>= (- x44 x6) o) (>= (- x45 x5) o) (>= (- x45 x7) o) (>= x0 o) (>= x3 o) (= (- 1.0 x2 x3) o) (>= x4 o) (>= x5 o) (>= x6 o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.0 o) (= p2.5 o) (= p2.6 o) (= p2.3 o)))
(define-fun case2.20 ((o Real)) Bool (and (>= (- x41 x2) o) (>= (- x42 x3) o) (>= (- x44 x4) o) (>= (- x44 x6) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.0 o) (= p2.5 o) (= p2.2 o) (= p2.7 o)))
(define-fun case2.21 ((o Real)) Bool (and (>= p2.6 o) (>= (- x41 x2) o) (>= (- x42 x1) o) (>= (- x42 x3) o) (>= (- x44 x4) o) (>= (- x44 x6) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.0 o) (= p2.5 o) (= p2.2 o) (= p2.3 o)))
(define-fun case2.22 ((o Real)) Bool (and (>= (- x41 x0) o) (>= (- x41 x2) o) (>= (- x42 x3) o) (>= (- x44 x6) o) (>= (- x45 x7) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.0 o) (= p2.1 o) (= p2.6 o) (= p2.7 o)))
(define-fun case2.23 ((o Real)) Bool (and (>= p2.5 o) (>= (- x41 x0) o) (>= (- x41 x2) o) (>= (- x42 x3) o) (>= (- x44 x6) o) (>= (- x45 x5) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.0 o) (= p2.1 o) (= p2.6 o) (= p2.3 o)))
(define-fun case2.24 ((o Real)) Bool (and (>= p2.6 o) (>= p2.5 o) (>= p2.4 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (= p2.0 o) (= p2.1 o) (= p2.2 o) (> p2.7 o) (= p2.3 o)))
(define-fun p2.25 () Real (- (* x0 x4) x30))
(define-fun case2.26 ((o Real)) Bool (and (>= p2.4 o) (>= (- x41 x0) o) (>= (- x41 x2) o) (>= (- x42 x3) o) (>= (- x44 x4) o) (>= (- x44 x6) o) (>= (- x45 x7) o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (> p2.10 o) (= p2.0 o) (= p2.1 o) (= p2.2 o) (= p2.7 o)))
(push 1) (assert (and pinned (or (and (case2.8 zero) (vanishes (- 1.0 x2 x3) (- 0.0 x6 x7)) (vanishes (- 1.0 x0 x1) (+ x4 x5))) (and (case2.11 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- x2 x41 x42)) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) (- x6 x44 x45)) (vanishes (- 1.0 x0 x1) (- (+ x4 (* 2.0 x5)) 1.0))) (and (case2.12 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- x2 x41 x42)) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) (- x7 x44 x45)) (vanishes (- 1.0 x0 x1) (- (+ (* 2.0 x4) x5) 1.0))) (and (case2.13 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- x2 x41 x42)) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) (- (+ x6 x7) x44 x45)) (vanishes (- 1.0 x0 x1) (- (+ x4 x5) 1.0))) (and (case2.14 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- 1.0 x2 x41 x42)) (vanishes (- 1.0 x4 x5) x0) (vanishes (- 1.0 x2 x3) (- (+ (* 2.0 x6) x7) 1.0 x44 x45)) (vanishes (- 1.0 x0 x1) x5)) (and (case2.15 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- 1.0 x41 x42)) (vanishes (- 1.0 x2 x3) (- (+ (* 2.0 x6) x7) 1.0 x44 x45)) (vanishes (- 1.0 x0 x1) x5))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case2.16 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x0) (- x45 x5)) (times (- x41 x0) (- x44 x6)) (times (- x42 x1) x7) (times (- x42 x3) x6) (times (- x41 x0) x6) (times (- x41 x2) x5) (times (- x45 x5) x3) (times (- x44 x6) x3) (times (- x45 x7) x0) (times (- x44 x4) x0) (vanishes (- 1.0 x2 x3) (- x7 x5)) (vanishes (- 1.0 x0 x1) (- x5 x7))) (and (case2.17 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- (+ 1.0 x2) x41 x42)) (vanishes (- 1.0 x4 x5) (- 0.0 x0)) (vanishes (- 1.0 x2 x3) (- (+ (* 2.0 x6) x7) x44 x45)) (vanishes (- 1.0 x0 x1) (- x5 1.0))) (and (case2.18 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- 1.0 x2 x41 x42)) (vanishes (- 1.0 x4 x5) x0) (vanishes (- 1.0 x2 x3) (- (+ x6 (* 2.0 x7)) 1.0 x44 x45)) (vanishes (- 1.0 x0 x1) x4))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case2.19 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x0) (- x45 x5)) (times (- x41 x0) (- x44 x6)) (times (- x41 x2) x6) (times (- x42 x3) x5) (times (- x41 x0) x5) (times (- x42 x1) x4) (times (- x45 x7) x3) (times (- x44 x4) x3) (times (- x45 x5) x0) (times (- x44 x6) x0) (vanishes (- 1.0 x6 x7) (- 1.0 x2 x42)) (vanishes (- 1.0 x4 x5) (- (+ x2 x42) 1.0)) (vanishes (- 1.0 x2 x3) (- (+ x6 x7) x4 x5))) (and (case2.20 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- 1.0 x41 x42)) (vanishes (- 1.0 x2 x3) (- (+ x6 (* 2.0 x7)) 1.0 x44 x45)) (vanishes (- 1.0 x0 x1) x4)) (and (case2.21 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- (+ 1.0 x2) x41 x42)) (vanishes (- 1.0 x4 x5) (- 0.0 x0)) (vanishes (- 1.0 x2 x3) (- (+ x6 (* 2.0 x7)) x44 x45)) (vanishes (- 1.0 x0 x1) (- x4 1.0))) (and (case2.22 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- 1.0 x2 x41 x42)) (vanishes (- 1.0 x4 x5) x0) (vanishes (- 1.0 x2 x3) (- (+ (* 2.0 x6) (* 2.0 x7)) 1.0 x44 x45)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case2.23 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- 2.0 x2 x41 x42)) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- (+ (* 3.0 x6) (* 2.0 x7)) 1.0 x44 x45)) (vanishes (- 1.0 x0 x1) (- 0.0 x4))) (and (case2.24 zero) (vanishes (- 1.0 x2 x3) (+ x6 x7)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case2.26 zero) (times (- x42 x3) (- x45 x7)) (times (- x42 x3) (- x44 x6)) (times (- x41 x2) (- x45 x7)) (times (- x41 x2) (- x44 x6)) (vanishes (- 1.0 x6 x7) (- 2.0 x2 x41 x42)) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- (+ (* 2.0 x6) (* 3.0 x7)) 1.0 x44 x45)) (vanishes (- 1.0 x0 x1) (- 0.0 x5)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d30 d33 d36 d39 d41 d42 d44 d45 step0 step1 (not step2) (not (or (case2.8 0.0) (case2.11 0.0) (case2.12 0.0) (case2.13 0.0) (case2.14 0.0) (case2.15 0.0) (case2.16 0.0) (case2.17 0.0) (case2.18 0.0) (case2.19 0.0) (case2.20 0.0) (case2.21 0.0) (case2.22 0.0) (case2.23 0.0) (case2.24 0.0) (case2.26 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'composition/parallel_capacity_is_at_most_the_product.2.smt2', sha256 e7645e8b912bc412
