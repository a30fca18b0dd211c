; qifproof-script version 2
; parity_equalises_positive_predictions: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0,0]
(declare-const x1 Real) ; joint[0,0,1]
(declare-const x2 Real) ; joint[0,1,0]
(declare-const x3 Real) ; joint[0,1,1]
(declare-const x4 Real) ; joint[1,0,0]
(declare-const x5 Real) ; joint[1,0,1]
(declare-const x6 Real) ; joint[1,1,0]
(declare-const x7 Real) ; joint[1,1,1]
(define-fun t23 () Real (+ (+ x0 x4) (+ x1 x5)))
(define-fun t27 () Real (+ (+ x2 x6) (+ x3 x7)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= t23 0.0) (= x33 0.0) (= (* x33 t23) (+ x0 x4))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= t27 0.0) (= x34 0.0) (= (* x34 t27) (+ x2 x6))))
(define-fun t37 () Real (+ x33 (- x34)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 t37) (>= x39 (- t37)) (or (= x39 t37) (= x39 (- t37)))))
(define-fun t42 () Real (+ (+ 0.0 x0) x4))
(define-fun x43 () Real x33)
(define-fun d43 () Bool (ite (= t23 0.0) (= x43 0.0) (= (* x43 t23) t42)))
(define-fun t45 () Real (+ (+ 0.0 x2) x6))
(define-fun x46 () Real x34)
(define-fun d46 () Bool (ite (= t27 0.0) (= x46 0.0) (= (* x46 t27) t45)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 t23)) ; assume
(define-fun step2 () Bool (< 0.0 t27)) ; assume
(define-fun step3 () Bool (not (= t23 0.0))) ; division
(define-fun step4 () Bool (not (= t27 0.0))) ; division
(define-fun step5 () Bool (and (or (not (= x39 0.0)) (= x43 x46)) (or (not (= x43 x46)) (= x39 0.0)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d33 d34 d39 (not (and d43 d46)))) (check-sat) (pop 1) (reset-assertions)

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
(define-fun p5.0 () Real (- (+ x0 x4) (* x0 x34) (* x0 x39) (* x1 x34) (* x1 x39) (* x4 x34) (* x4 x39) (* x5 x34) (* x5 x39)))
(define-fun p5.1 () Real (- (+ x34 x39) x33))
(define-fun p5.2 () Real (- (+ (* x0 x33) (* x1 x33) (* x4 x33) (* x5 x33)) x0 x4))
(define-fun case5.3 ((o Real)) Bool (and (>= p5.1 o) (> (+ x0 x1 x4 x5) o) (= p5.2 o) (> p5.0 o)))
(define-fun p5.4 () Real (- (+ (* x0 x3) (* x0 x7) (* x3 x4) (* x4 x7)) (* x0 x2 x39) (* x0 x3 x39) (* x0 x6 x39) (* x0 x7 x39) (* x1 x2) (* x1 x2 x39) (* x1 x3 x39) (* x1 x6) (* x1 x6 x39) (* x1 x7 x39) (* x2 x4 x39) (* x2 x5) (* x2 x5 x39) (* x3 x4 x39) (* x3 x5 x39) (* x4 x6 x39) (* x4 x7 x39) (* x5 x6) (* x5 x6 x39) (* x5 x7 x39)))
(define-fun p5.5 () Real (- (+ (* x0 x34) (* x0 x39) (* x1 x34) (* x1 x39) (* x4 x34) (* x4 x39) (* x5 x34) (* x5 x39)) x0 x4))
(define-fun p5.6 () Real (- (+ (* x2 x34) (* x3 x34) (* x6 x34) (* x7 x34)) x2 x6))
(define-fun case5.7 ((o Real)) Bool (and (> (+ x2 x3 x6 x7) o) (>= p5.5 o) (= p5.6 o) (> p5.4 o)))
(define-fun case5.8 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (= p5.2 o) (> p5.1 o) (>= p5.0 o)))
(define-fun case5.9 ((o Real)) Bool (and (> (+ x2 x3 x6 x7) o) (= p5.6 o) (> p5.5 o) (>= p5.4 o)))
(define-fun case5.10 ((o Real)) Bool (and (= p5.2 o) (> p5.5 o) (= p5.1 o)))
(define-fun case5.11 ((o Real)) Bool (and (= p5.2 o) (= p5.1 o) (> p5.0 o)))
(define-fun p5.12 () Real (- (+ (* x0 x2 x39) (* x0 x3 x39) (* x0 x6 x39) (* x0 x7 x39) (* x1 x2) (* x1 x2 x39) (* x1 x3 x39) (* x1 x6) (* x1 x6 x39) (* x1 x7 x39) (* x2 x4 x39) (* x2 x5) (* x2 x5 x39) (* x3 x4 x39) (* x3 x5 x39) (* x4 x6 x39) (* x4 x7 x39) (* x5 x6) (* x5 x6 x39) (* x5 x7 x39)) (* x0 x3) (* x0 x7) (* x3 x4) (* x4 x7)))
(define-fun case5.13 ((o Real)) Bool (and (= p5.6 o) (> p5.12 o) (= p5.5 o)))
(define-fun case5.14 ((o Real)) Bool (and (= p5.6 o) (= p5.5 o) (> p5.4 o)))
(define-fun case5.15 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (> p5.12 o) (= p5.12 o) (>= 0.0 o)))
(define-fun p5.16 () Real (- (+ x0 (* x0 x39) (* x1 x39) x4 (* x4 x39) (* x5 x39)) (* x0 x34) (* x1 x34) (* x4 x34) (* x5 x34)))
(define-fun p5.17 () Real (- (+ x33 x39) x34))
(define-fun case5.18 ((o Real)) Bool (and (= p5.2 o) (= p5.17 o) (> p5.16 o)))
(define-fun p5.19 () Real (- (+ (* x0 x34) (* x1 x34) (* x4 x34) (* x5 x34)) x0 (* x0 x39) (* x1 x39) x4 (* x4 x39) (* x5 x39)))
(define-fun case5.20 ((o Real)) Bool (and (= p5.2 o) (= p5.17 o) (> p5.19 o)))
(define-fun p5.21 () Real (- (+ (* x0 x2 x39) (* x0 x3) (* x0 x3 x39) (* x0 x6 x39) (* x0 x7) (* x0 x7 x39) (* x1 x2 x39) (* x1 x3 x39) (* x1 x6 x39) (* x1 x7 x39) (* x2 x4 x39) (* x2 x5 x39) (* x3 x4) (* x3 x4 x39) (* x3 x5 x39) (* x4 x6 x39) (* x4 x7) (* x4 x7 x39) (* x5 x6 x39) (* x5 x7 x39)) (* x1 x2) (* x1 x6) (* x2 x5) (* x5 x6)))
(define-fun case5.22 ((o Real)) Bool (and (= p5.6 o) (= p5.16 o) (> p5.21 o)))
(define-fun p5.23 () Real (- (+ (* x1 x2) (* x1 x6) (* x2 x5) (* x5 x6)) (* x0 x2 x39) (* x0 x3) (* x0 x3 x39) (* x0 x6 x39) (* x0 x7) (* x0 x7 x39) (* x1 x2 x39) (* x1 x3 x39) (* x1 x6 x39) (* x1 x7 x39) (* x2 x4 x39) (* x2 x5 x39) (* x3 x4) (* x3 x4 x39) (* x3 x5 x39) (* x4 x6 x39) (* x4 x7) (* x4 x7 x39) (* x5 x6 x39) (* x5 x7 x39)))
(define-fun case5.24 ((o Real)) Bool (and (= p5.6 o) (= p5.16 o) (> p5.23 o)))
(define-fun p5.25 () Real (- (+ (* x0 x3) (* x0 x7) (* x3 x4) (* x4 x7)) (* x1 x2) (* x1 x6) (* x2 x5) (* x5 x6)))
(define-fun case5.26 ((o Real)) Bool (and (= (- 0.0 x39) o) (= p5.21 o) (> p5.25 o)))
(define-fun p5.27 () Real (- (+ (* x1 x2) (* x1 x6) (* x2 x5) (* x5 x6)) (* x0 x3) (* x0 x7) (* x3 x4) (* x4 x7)))
(define-fun case5.28 ((o Real)) Bool (and (= (- 0.0 x39) o) (= p5.21 o) (> p5.27 o)))
(define-fun p5.29 () Real (- (+ (* x0 x0 x2 x3) (* x0 x0 x2 x7) (* x0 x0 x3 x3) (* x0 x0 x3 x6) (* 2.0 x0 x0 x3 x7) (* x0 x0 x6 x7) (* x0 x0 x7 x7) (* x0 x1 x3 x3) (* 2.0 x0 x1 x3 x7) (* x0 x1 x7 x7) (* 2.0 x0 x2 x3 x4) (* 2.0 x0 x2 x4 x7) (* 2.0 x0 x3 x3 x4) (* x0 x3 x3 x5) (* 2.0 x0 x3 x4 x6) (* 4.0 x0 x3 x4 x7) (* 2.0 x0 x3 x5 x7) (* 2.0 x0 x4 x6 x7) (* 2.0 x0 x4 x7 x7) (* x0 x5 x7 x7) (* x1 x3 x3 x4) (* 2.0 x1 x3 x4 x7) (* x1 x4 x7 x7) (* x2 x3 x4 x4) (* x2 x4 x4 x7) (* x3 x3 x4 x4) (* x3 x3 x4 x5) (* x3 x4 x4 x6) (* 2.0 x3 x4 x4 x7) (* 2.0 x3 x4 x5 x7) (* x4 x4 x6 x7) (* x4 x4 x7 x7) (* x4 x5 x7 x7)) (* x0 x1 x2 x2) (* 2.0 x0 x1 x2 x6) (* x0 x1 x6 x6) (* x0 x2 x2 x5) (* 2.0 x0 x2 x5 x6) (* x0 x5 x6 x6) (* x1 x1 x2 x2) (* x1 x1 x2 x3) (* 2.0 x1 x1 x2 x6) (* x1 x1 x2 x7) (* x1 x1 x3 x6) (* x1 x1 x6 x6) (* x1 x1 x6 x7) (* x1 x2 x2 x4) (* 2.0 x1 x2 x2 x5) (* 2.0 x1 x2 x3 x5) (* 2.0 x1 x2 x4 x6) (* 4.0 x1 x2 x5 x6) (* 2.0 x1 x2 x5 x7) (* 2.0 x1 x3 x5 x6) (* x1 x4 x6 x6) (* 2.0 x1 x5 x6 x6) (* 2.0 x1 x5 x6 x7) (* x2 x2 x4 x5) (* x2 x2 x5 x5) (* x2 x3 x5 x5) (* 2.0 x2 x4 x5 x6) (* 2.0 x2 x5 x5 x6) (* x2 x5 x5 x7) (* x3 x5 x5 x6) (* x4 x5 x6 x6) (* x5 x5 x6 x6) (* x5 x5 x6 x7)))
(define-fun case5.30 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (> p5.12 o) (= p5.21 o) (>= p5.29 o)))
(define-fun p5.31 () Real (- (+ (* x0 x1 x2 x2) (* 2.0 x0 x1 x2 x6) (* x0 x1 x6 x6) (* x0 x2 x2 x5) (* 2.0 x0 x2 x5 x6) (* x0 x5 x6 x6) (* x1 x1 x2 x2) (* x1 x1 x2 x3) (* 2.0 x1 x1 x2 x6) (* x1 x1 x2 x7) (* x1 x1 x3 x6) (* x1 x1 x6 x6) (* x1 x1 x6 x7) (* x1 x2 x2 x4) (* 2.0 x1 x2 x2 x5) (* 2.0 x1 x2 x3 x5) (* 2.0 x1 x2 x4 x6) (* 4.0 x1 x2 x5 x6) (* 2.0 x1 x2 x5 x7) (* 2.0 x1 x3 x5 x6) (* x1 x4 x6 x6) (* 2.0 x1 x5 x6 x6) (* 2.0 x1 x5 x6 x7) (* x2 x2 x4 x5) (* x2 x2 x5 x5) (* x2 x3 x5 x5) (* 2.0 x2 x4 x5 x6) (* 2.0 x2 x5 x5 x6) (* x2 x5 x5 x7) (* x3 x5 x5 x6) (* x4 x5 x6 x6) (* x5 x5 x6 x6) (* x5 x5 x6 x7)) (* x0 x0 x2 x3) (* x0 x0 x2 x7) (* x0 x0 x3 x3) (* x0 x0 x3 x6) (* 2.0 x0 x0 x3 x7) (* x0 x0 x6 x7) (* x0 x0 x7 x7) (* x0 x1 x3 x3) (* 2.0 x0 x1 x3 x7) (* x0 x1 x7 x7) (* 2.0 x0 x2 x3 x4) (* 2.0 x0 x2 x4 x7) (* 2.0 x0 x3 x3 x4) (* x0 x3 x3 x5) (* 2.0 x0 x3 x4 x6) (* 4.0 x0 x3 x4 x7) (* 2.0 x0 x3 x5 x7) (* 2.0 x0 x4 x6 x7) (* 2.0 x0 x4 x7 x7) (* x0 x5 x7 x7) (* x1 x3 x3 x4) (* 2.0 x1 x3 x4 x7) (* x1 x4 x7 x7) (* x2 x3 x4 x4) (* x2 x4 x4 x7) (* x3 x3 x4 x4) (* x3 x3 x4 x5) (* x3 x4 x4 x6) (* 2.0 x3 x4 x4 x7) (* 2.0 x3 x4 x5 x7) (* x4 x4 x6 x7) (* x4 x4 x7 x7) (* x4 x5 x7 x7)))
(define-fun case5.32 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (> p5.31 o) (>= p5.25 o)))
(define-fun case5.33 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (= p5.2 o) (>= p5.5 o) (> (- x33 x34 x39) o)))
(define-fun case5.34 ((o Real)) Bool (and (> (+ x2 x3 x6 x7) o) (= p5.6 o) (>= p5.12 o) (> p5.0 o)))
(define-fun case5.35 ((o Real)) Bool (and (= p5.2 o) (= p5.1 o) (> p5.5 o)))
(define-fun case5.36 ((o Real)) Bool (and (= p5.6 o) (= p5.5 o) (> p5.12 o)))
(define-fun case5.37 ((o Real)) Bool (and (= (- 0.0 x39) o) (= p5.12 o) (> p5.27 o)))
(define-fun case5.38 ((o Real)) Bool (and (= (- 0.0 x39) o) (= p5.12 o) (> p5.25 o)))
(define-fun p5.39 () Real (- (+ x0 x4) (* x0 x34) (* x1 x34) (* x4 x34) (* x5 x34)))
(define-fun case5.40 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (= p5.2 o) (> (- x34 x33) o) (>= p5.39 o)))
(define-fun p5.41 () Real (- (+ (* x0 x34) (* x1 x34) (* x4 x34) (* x5 x34)) x0 x4))
(define-fun case5.42 ((o Real)) Bool (and (> (+ x2 x3 x6 x7) o) (= p5.6 o) (> p5.41 o) (>= p5.25 o)))
(define-fun case5.43 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (= p5.2 o) (> (- x33 x34) o) (>= p5.41 o)))
(define-fun case5.44 ((o Real)) Bool (and (> (+ x2 x3 x6 x7) o) (= p5.6 o) (> p5.39 o) (>= p5.27 o)))
(define-fun case5.45 ((o Real)) Bool (and (= p5.2 o) (= (- x34 x33) o) (> p5.41 o)))
(define-fun case5.46 ((o Real)) Bool (and (= p5.2 o) (= (- x34 x33) o) (> p5.39 o)))
(define-fun case5.47 ((o Real)) Bool (and (= p5.6 o) (= p5.41 o) (> p5.27 o)))
(define-fun case5.48 ((o Real)) Bool (and (= p5.6 o) (= p5.41 o) (> p5.25 o)))
(define-fun case5.49 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (= p5.12 o) (> (- 0.0 x39) o) (>= p5.25 o)))
(define-fun case5.50 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (= p5.12 o) (> x39 o) (>= p5.27 o)))
(push 1) (assert (and pinned (or (and (case5.3 zero) (times p5.1 (+ x0 x1 x4 x5))) (and (case5.7 zero) (times (+ x2 x3 x6 x7) p5.5) (vanishes p5.6 (- 0.0 x0 x1 x4 x5))) (and (case5.8 zero) (times (+ x0 x1 x4 x5) p5.1)) (and (case5.9 zero) (times (+ x2 x3 x6 x7) p5.5) (vanishes p5.6 (- 0.0 x0 x1 x4 x5))) (and (case5.10 zero) (vanishes p5.1 (- 0.0 x0 x1 x4 x5))) (and (case5.11 zero) (vanishes p5.1 (+ x0 x1 x4 x5))) (and (case5.13 zero) (vanishes p5.6 (+ x0 x1 x4 x5)) (vanishes p5.5 (- 0.0 x2 x3 x6 x7))) (and (case5.14 zero) (vanishes p5.6 (- 0.0 x0 x1 x4 x5)) (vanishes p5.5 (+ x2 x3 x6 x7))) (and (case5.15 zero) (times (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) p5.12) (vanishes p5.12 (- 0.0 (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7)))) (and (case5.18 zero) (vanishes p5.17 (- 0.0 x0 x1 x4 x5))) (and (case5.20 zero) (vanishes p5.17 (+ x0 x1 x4 x5))) (and (case5.22 zero) (vanishes p5.6 (- 0.0 x0 x1 x4 x5)) (vanishes p5.16 (- 0.0 x2 x3 x6 x7))) (and (case5.24 zero) (vanishes p5.6 (+ x0 x1 x4 x5)) (vanishes p5.16 (+ x2 x3 x6 x7))) (and (case5.26 zero) (vanishes (- 0.0 x39) (- 0.0 (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7)))) (and (case5.28 zero) (vanishes (- 0.0 x39) (+ (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7)))) (and (case5.30 zero) (times (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) p5.12) (vanishes p5.21 (- 0.0 (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7)))) (and (case5.32 zero) (times (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) p5.25)) (and (case5.33 zero) (times (+ x0 x1 x4 x5) (- x33 x34 x39)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.34 zero) (times (+ x2 x3 x6 x7) p5.0) (vanishes p5.6 (+ x0 x1 x4 x5))) (and (case5.35 zero) (vanishes p5.1 (- 0.0 x0 x1 x4 x5))) (and (case5.36 zero) (vanishes p5.6 (+ x0 x1 x4 x5)) (vanishes p5.5 (- 0.0 x2 x3 x6 x7))) (and (case5.37 zero) (vanishes (- 0.0 x39) (- 0.0 (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7)))) (and (case5.38 zero) (vanishes (- 0.0 x39) (+ (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7)))) (and (case5.40 zero) (times (+ x0 x1 x4 x5) (- x34 x33))) (and (case5.42 zero) (times (+ x2 x3 x6 x7) p5.41) (vanishes p5.6 (- 0.0 x0 x1 x4 x5))) (and (case5.43 zero) (times (+ x0 x1 x4 x5) (- x33 x34))) (and (case5.44 zero) (times (+ x2 x3 x6 x7) p5.39) (vanishes p5.6 (+ x0 x1 x4 x5))) (and (case5.45 zero) (vanishes (- x34 x33) (- 0.0 x0 x1 x4 x5))) (and (case5.46 zero) (vanishes (- x34 x33) (+ x0 x1 x4 x5))) (and (case5.47 zero) (vanishes p5.6 (+ x0 x1 x4 x5)) (vanishes p5.41 (- 0.0 x2 x3 x6 x7))) (and (case5.48 zero) (vanishes p5.6 (- 0.0 x0 x1 x4 x5)) (vanishes p5.41 (+ x2 x3 x6 x7))) (and (case5.49 zero) (times (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (- 0.0 x39))) (and (case5.50 zero) (times (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) x39))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d33 d34 d39 d43 d46 step0 step1 step2 step3 step4 (not step5) (not (or (case5.3 0.0) (case5.7 0.0) (case5.8 0.0) (case5.9 0.0) (case5.10 0.0) (case5.11 0.0) (case5.13 0.0) (case5.14 0.0) (case5.15 0.0) (case5.18 0.0) (case5.20 0.0) (case5.22 0.0) (case5.24 0.0) (case5.26 0.0) (case5.28 0.0) (case5.30 0.0) (case5.32 0.0) (case5.33 0.0) (case5.34 0.0) (case5.35 0.0) (case5.36 0.0) (case5.37 0.0) (case5.38 0.0) (case5.40 0.0) (case5.42 0.0) (case5.43 0.0) (case5.44 0.0) (case5.45 0.0) (case5.46 0.0) (case5.47 0.0) (case5.48 0.0) (case5.49 0.0) (case5.50 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'criteria/parity_equalises_positive_predictions.smt2', sha256 e79a9821fc0c0cc2
