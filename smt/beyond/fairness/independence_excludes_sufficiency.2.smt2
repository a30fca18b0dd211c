; qifproof-script version 2
; independence_excludes_sufficiency[2]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; second[0,0]
(declare-const x5 Real) ; second[0,1]
(declare-const x6 Real) ; second[1,0]
(declare-const x7 Real) ; second[1,1]
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (+ x0 x2) 0.0) (= x44 0.0) (= (* x44 (+ x0 x2)) x0)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= (+ x4 x6) 0.0) (= x45 0.0) (= (* x45 (+ x4 x6)) x4)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x0 x2) 0.0) (= x47 0.0) (= (* x47 (+ x0 x2)) x2)))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= (+ x4 x6) 0.0) (= x48 0.0) (= (* x48 (+ x4 x6)) x6)))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= (+ x1 x3) 0.0) (= x50 0.0) (= (* x50 (+ x1 x3)) x1)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= (+ x5 x7) 0.0) (= x51 0.0) (= (* x51 (+ x5 x7)) x5)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x1 x3) 0.0) (= x53 0.0) (= (* x53 (+ x1 x3)) x3)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x5 x7) 0.0) (= x54 0.0) (= (* x54 (+ x5 x7)) x7)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (and (< 0.0 (+ x0 x2)) (< 0.0 (+ x1 x3)) (< 0.0 (+ x4 x6)) (< 0.0 (+ x5 x7)))) ; assume
(define-fun step3 () Bool (and (= (+ x0 x2) (+ x4 x6)) (= (+ x1 x3) (+ x5 x7)))) ; assume
(define-fun step4 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x1 x3) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x4 x6) 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x5 x7) 0.0))) ; division
(define-fun step8 () Bool (or (not (and (= x44 x45) (= x47 x48) (= x50 x51) (= x53 x54))) (and (= (+ x0 x1) (+ x4 x5)) (= (+ x2 x3) (+ x6 x7))))) ; conclusion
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

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (- (+ (* x0 x45) (* x2 x45)) x0))
(define-fun p8.1 () Real (- (+ (* x0 x44) (* x2 x44)) x0))
(define-fun case8.2 ((o Real)) Bool (and (= (- x45 x44) o) (= p8.1 o) (> p8.0 o)))
(define-fun p8.3 () Real (- x0 (* x0 x45) (* x2 x45)))
(define-fun case8.4 ((o Real)) Bool (and (= (- x45 x44) o) (= p8.1 o) (> p8.3 o)))
(define-fun p8.5 () Real (- (+ (* x0 x4) (* x2 x4)) (* x0 x0) (* x0 x2)))
(define-fun p8.6 () Real (- (+ (* x4 x45) (* x6 x45)) x4))
(define-fun p8.7 () Real (- (+ x4 x6) x0 x2))
(define-fun case8.8 ((o Real)) Bool (and (= p8.7 o) (= p8.0 o) (= p8.6 o) (> p8.5 o)))
(define-fun p8.9 () Real (- (+ (* x0 x0) (* x0 x2)) (* x0 x4) (* x2 x4)))
(define-fun case8.10 ((o Real)) Bool (and (= p8.7 o) (= p8.0 o) (= p8.6 o) (> p8.9 o)))
(define-fun case8.11 ((o Real)) Bool (and (> (+ x0 x2) o) (= p8.5 o) (> (- x4 x0) o)))
(define-fun case8.12 ((o Real)) Bool (and (> (+ x0 x2) o) (= p8.5 o) (> (- x0 x4) o)))
(define-fun p8.13 () Real (- x51 (* x0 x51) x1 (* x2 x51)))
(define-fun p8.14 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p8.15 () Real (- (+ (* x1 x50) (* x3 x50)) x1))
(define-fun case8.16 ((o Real)) Bool (and (= p8.14 o) (= (- x51 x50) o) (= p8.15 o) (> p8.13 o)))
(define-fun p8.17 () Real (- (+ (* x0 x51) x1 (* x2 x51)) x51))
(define-fun case8.18 ((o Real)) Bool (and (= p8.14 o) (= (- x51 x50) o) (= p8.15 o) (> p8.17 o)))
(define-fun p8.19 () Real (- (+ (* x0 x1) (* x1 x2) x5) (* x0 x5) x1 (* x2 x5)))
(define-fun p8.20 () Real (- (+ (* x5 x51) (* x7 x51)) x5))
(define-fun p8.21 () Real (- 1.0 x4 x5 x6 x7))
(define-fun case8.22 ((o Real)) Bool (and (= p8.21 o) (= p8.7 o) (= p8.13 o) (= p8.20 o) (> p8.19 o)))
(define-fun p8.23 () Real (- (+ (* x0 x5) x1 (* x2 x5)) (* x0 x1) (* x1 x2) x5))
(define-fun case8.24 ((o Real)) Bool (and (= p8.21 o) (= p8.7 o) (= p8.13 o) (= p8.20 o) (> p8.23 o)))
(define-fun case8.25 ((o Real)) Bool (and (= p8.14 o) (> (+ x1 x3) o) (= p8.19 o) (> (- x5 x1) o)))
(define-fun case8.26 ((o Real)) Bool (and (= p8.14 o) (> (+ x1 x3) o) (= p8.19 o) (> (- x1 x5) o)))
(define-fun p8.27 () Real (- (+ x4 x5) x0 x1))
(define-fun p8.28 () Real (- (+ x0 x1) x4 x5))
(define-fun p8.29 () Real (- (+ x6 x7) x2 x3))
(define-fun p8.30 () Real (- (+ x2 x3) x6 x7))
(push 1) (assert (and pinned (or (and (case8.2 zero) (vanishes (- x45 x44) (- 0.0 x0 x2))) (and (case8.4 zero) (vanishes (- x45 x44) (+ x0 x2))) (and (case8.8 zero) (vanishes p8.6 (+ x0 x2)) (vanishes p8.0 (- 0.0 x0 x2)) (vanishes p8.7 (- 0.0 (* x0 x45) (* x2 x45)))) (and (case8.10 zero) (vanishes p8.6 (- 0.0 x0 x2)) (vanishes p8.0 (+ x0 x2)) (vanishes p8.7 (+ (* x0 x45) (* x2 x45)))) (and (case8.11 zero) (times (+ x0 x2) (- x4 x0))) (and (case8.12 zero) (times (+ x0 x2) (- x0 x4))) (and (case8.16 zero) (vanishes (- x51 x50) (- (+ x0 x2) 1.0)) (vanishes p8.14 (- 0.0 x50))) (and (case8.18 zero) (vanishes (- x51 x50) (- 1.0 x0 x2)) (vanishes p8.14 x50)) (and (case8.22 zero) (vanishes p8.20 (- 1.0 x0 x2)) (vanishes p8.13 (- (+ x0 x2) 1.0)) (vanishes p8.7 (- x51 (* x0 x51) (* x2 x51))) (vanishes p8.21 (- x51 (* x0 x51) (* x2 x51)))) (and (case8.24 zero) (vanishes p8.20 (- (+ x0 x2) 1.0)) (vanishes p8.13 (- 1.0 x0 x2)) (vanishes p8.7 (- (+ (* x0 x51) (* x2 x51)) x51)) (vanishes p8.21 (- (+ (* x0 x51) (* x2 x51)) x51))) (and (case8.25 zero) (times (+ x1 x3) (- x5 x1)) (vanishes p8.14 (- x5 x1))) (and (case8.26 zero) (times (+ x1 x3) (- x1 x5)) (vanishes p8.14 (- x1 x5)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d44 d45 d47 d48 d50 d51 d53 d54 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.2 0.0) (case8.4 0.0) (case8.8 0.0) (case8.10 0.0) (case8.11 0.0) (case8.12 0.0) (case8.16 0.0) (case8.18 0.0) (case8.22 0.0) (case8.24 0.0) (case8.25 0.0) (case8.26 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'fairness/independence_excludes_sufficiency.2.smt2', sha256 93ab5280ebdc5576
