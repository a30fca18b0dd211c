; qifproof-script version 3
; bernoulli_inequality: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x1 Real) ; a
(declare-const x14 Real)
(define-fun d14 () Bool true)
(define-fun t17 () Real (* x1 (+ x0 (- 1.0))))
(declare-const x24 Real)
(define-fun d24 () Bool true)
(define-fun t30 () Real (* x24 (+ 1.0 t17)))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (< 0.0 x1)) ; domain
(define-fun step2 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x1)))) ; division
(define-fun step3 () Bool (<= 0.0 x14)) ; law
(define-fun step4 () Bool (= 1.0 1.0)) ; require
(define-fun step5 () Bool (= x24 1.0)) ; law
(define-fun step6 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 1.0) (<= 1.0 x1))) (and (<= t30 (* 1.0 x14)) true))) ; law
(define-fun step7 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 1.0) (<= 0.0 x1) (<= x1 1.0))) (and (<= (* 1.0 x14) t30) true))) ; law
(define-fun step8 () Bool (<= 0.0 (* (+ x1 (- 1.0)) (+ (+ x14 (- 1.0)) (- t17))))) ; conclusion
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

; step 3, route guided
; closed directly by: none
(define-fun p3.0 () Real (- (+ (* x0 x1 x24) x24) (* x1 x24) x14))
(define-fun p3.1 () Real (- (+ (* x0 x1 x1) (* 2.0 x1) x14) 1.0 (* x0 x1) (* x1 x1) (* x1 x14)))
(define-fun case3.2 ((o Real)) Bool (and (= (- 1.0 x24) o) (> p3.1 o) (> (- 1.0 x1) o) (>= p3.0 o)))
(define-fun p3.3 () Real (- (+ (* x1 x24) x14) (* x0 x1 x24) x24))
(define-fun case3.4 ((o Real)) Bool (and (= (- 1.0 x24) o) (> p3.1 o) (>= p3.3 o) (> (- x1 1.0) o)))
(define-fun p3.5 () Real (- (+ 1.0 (* x0 x1)) x1 x14))
(define-fun case3.6 ((o Real)) Bool (and (= (- 1.0 x24) o) (>= p3.3 o) (> p3.5 o)))
(define-fun p3.7 () Real (- (+ x1 x14) 1.0 (* x0 x1)))
(define-fun case3.8 ((o Real)) Bool (and (= (- 1.0 x24) o) (>= p3.0 o) (> p3.7 o)))
(define-fun case3.9 ((o Real)) Bool (and (> p3.1 o) (= p3.5 o)))
(push 1) (assert (and pinned (or (and (case3.2 zero) (times (- 1.0 x1) p3.0) (vanishes (- 1.0 x24) (- (+ 1.0 (* x0 x1) (* x1 x1)) (* x0 x1 x1) (* 2.0 x1)))) (and (case3.4 zero) (times p3.3 (- x1 1.0)) (vanishes (- 1.0 x24) (- (+ 1.0 (* x0 x1) (* x1 x1)) (* x0 x1 x1) (* 2.0 x1)))) (and (case3.6 zero) (vanishes (- 1.0 x24) (- x1 1.0 (* x0 x1)))) (and (case3.8 zero) (vanishes (- 1.0 x24) (- (+ 1.0 (* x0 x1)) x1))) (and (case3.9 zero) (vanishes p3.5 (- 1.0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d14 d24 step0 step1 step2 (not step8) step3 (or (not step4) step5) step6 step7 (not (or (case3.2 0.0) (case3.4 0.0) (case3.6 0.0) (case3.8 0.0) (case3.9 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/bernoulli_inequality.smt2', sha256 e83f7420e89aa66b
