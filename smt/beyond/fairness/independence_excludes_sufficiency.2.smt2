; qifproof-script version 3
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
(define-fun absurd8.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x44 Real) (x45 Real) (x50 Real) (x51 Real)) Bool (and (or (= (+ x0 x2) 0.0) (= (- (+ (* x0 x44) (* x2 x44)) x0) 0.0)) (> (+ x0 x2) 0.0) (or (= (+ x4 x6) 0.0) (= (- (+ (* x4 x45) (* x6 x45)) x4) 0.0)) (= (- (+ x4 x6) x0 x2) 0.0) (or (= (+ x1 x3) 0.0) (= (- (+ (* x1 x50) (* x3 x50)) x1) 0.0)) (> (+ x1 x3) 0.0) (or (= (+ x5 x7) 0.0) (= (- (+ (* x5 x51) (* x7 x51)) x5) 0.0)) (= (- 1.0 x4 x5 x6 x7) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0) (> (- (+ x4 x5) x0 x1) 0.0) (= (- x51 x50) 0.0) (= (- x45 x44) 0.0)))
(define-fun p8.1 () Real (- (+ x4 x5) x0 x1))
(define-fun p8.2 () Real (- (+ (* x1 x50) (* x3 x50)) x1))
(define-fun p8.3 () Real (- (+ (* x5 x51) (* x7 x51)) x5))
(define-fun p8.4 () Real (- (+ x4 x6) x0 x2))
(define-fun p8.5 () Real (- 1.0 x4 x5 x6 x7))
(define-fun p8.6 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p8.7 () Real (- (+ (* x0 x44) (* x2 x44)) x0))
(define-fun p8.8 () Real (- (+ (* x4 x45) (* x6 x45)) x4))
(define-fun case8.9 ((o Real)) Bool (and (= p8.4 o) (> (+ x1 x3) o) (= p8.5 o) (= p8.6 o) (> p8.1 o) (= (- x51 x50) o) (= (- x45 x44) o) (= p8.7 o) (= p8.8 o) (= p8.2 o) (= p8.3 o)))
(push 1) (assert (and pinned (and (case8.9 zero) (times (+ x1 x3) p8.1) (vanishes p8.2 (- (+ x0 x2) 1.0)) (vanishes p8.3 (- 1.0 x0 x2)) (vanishes (- x51 x50) (- (+ (* 2.0 x0) (* 2.0 x2)) 1.0 (* x0 x0) (* 2.0 x0 x2) (* x2 x2))) (vanishes p8.4 (- x51 (* x0 x51) (* x1 x45) (* x2 x51) (* x3 x45))) (vanishes p8.5 (- x51 (* x0 x51) (* x2 x51))) (vanishes p8.6 (- (+ (* x0 x50) (* x2 x50) x5) x1 x50)) (vanishes p8.7 (- 0.0 x1 x3)) (vanishes p8.8 (+ x1 x3)) (vanishes (- x45 x44) (- 0.0 (* x0 x1) (* x0 x3) (* x1 x2) (* x2 x3)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.0 x0 x1 x2 x3 x4 x5 x6 x7 x44 x45 x50 x51) (not (case8.9 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d44 d45 d47 d48 d50 d51 d53 d54 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (absurd8.0 x0 x1 x2 x3 x4 x5 x6 x7 x44 x45 x50 x51) (absurd8.0 x4 x5 x6 x7 x0 x1 x2 x3 x45 x44 x51 x50) (absurd8.0 x2 x3 x0 x1 x6 x7 x4 x5 x47 x48 x53 x54) (absurd8.0 x6 x7 x4 x5 x2 x3 x0 x1 x48 x47 x54 x53))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'fairness/independence_excludes_sufficiency.2.smt2', sha256 595c214d56eb5713
