; qifproof-script version 3
; entropy_for_one_term: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(define-fun t17 () Real (+ x1 (- x0)))
(declare-const x19 Real)
(define-fun d19 () Bool true)
(declare-const x21 Real)
(define-fun d21 () Bool true)
(define-fun t24 () Real (+ (* x0 x19) (- (* x0 x21))))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= x0 0.0) (= x26 0.0) (= (* x26 x0) (* x0 t17))))
(define-fun t34 () Real (+ x0 (- x1)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x1 0.0) (= x40 0.0) (= (* x40 x1) 1.0)))
(define-fun t41 () Real (* x0 x0 x40))
(define-fun t43 () Real (+ x0 (- t41)))
(define-fun t50 () Bool (or (<= x0 0.0) (< 0.0 x1)))
(define-fun t51 () Bool (or (<= x0 0.0) (< 0.0 x0)))
(define-fun t52 () Bool (not (< 0.0 x1)))
(define-fun t53 () Bool (not (< 0.0 x0)))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (<= x0 x1)) ; assume
(define-fun step3 () Bool (or (= x0 0.0) (< 0.0 x1))) ; division
(define-fun step4 () Bool (or (= x0 0.0) (< 0.0 x0))) ; division
(define-fun step5 () Bool (and (<= 0.0 x0) (<= 0.0 x1) t50 t51 (or (<= x0 0.0) t52 t53 (<= (* x0 x1) (* x1 x0))))) ; require
(define-fun step6 () Bool (<= t34 (* x0 (+ 0.0 (- x19) (* 1.0 x21))))) ; law
(define-fun step7 () Bool (<= 0.0 (+ t17 t34))) ; require
(define-fun step8 () Bool (<= t24 t17)) ; require
(define-fun step9 () Bool (and (<= 0.0 x0) (<= 0.0 t41) t50 t51 (or (<= x0 0.0) t52 t53 (<= (* x0 x0) (* t41 x1))))) ; require
(define-fun step10 () Bool (<= t43 (* x0 (+ 0.0 (* 1.0 x19) (- x21))))) ; law
(define-fun step11 () Bool (<= 0.0 (+ (+ (* x0 x0) (* (- 1.0) x0 x1)) t43))) ; require
(define-fun step12 () Bool (<= (* x0 t17) t24)) ; require
(define-fun step13 () Bool (or (not (= x0 0.0)) (= t24 0.0))) ; require
(define-fun step14 () Bool (and (<= (* x0 t17) t24) (<= t24 x26))) ; conclusion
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
; closed directly by: none
(define-fun p5.0 () Real (- (+ x0 (* x0 x19)) (* x0 x21) x1))
(define-fun p5.1 () Real (- (+ (* x0 x21) x1) x0 (* x0 x19)))
(define-fun p5.2 () Real (- 0.0 (* x0 x0 x40)))
(define-fun case5.3 ((o Real)) Bool (and (> p5.2 o) (= (- 0.0 x0) o)))
(define-fun p5.4 () Real (- (* x1 x40) 1.0))
(define-fun case5.5 ((o Real)) Bool (and (>= x0 o) (> p5.2 o) (= p5.4 o) (> x1 o)))
(define-fun p5.6 () Real (- (* x0 x0) (* x0 x0 x1 x40)))
(define-fun case5.7 ((o Real)) Bool (and (> x1 o) (> p5.6 o) (= p5.4 o)))
(define-fun p5.8 () Real (- (+ (* x0 x0 x40) (* x0 x1)) x0 (* x0 x0)))
(define-fun case5.9 ((o Real)) Bool (and (> p5.8 o) (= x1 o) (= (- 0.0 x0) o)))
(define-fun case5.10 ((o Real)) Bool (and (>= x0 o) (>= (- 1.0 x1) o) (>= (- x1 x0) o) (> p5.8 o) (= p5.4 o) (> x1 o)))
(define-fun p5.11 () Real (- (+ (* x0 x1) (* x0 x21)) (* x0 x0) (* x0 x19)))
(define-fun p5.12 () Real (- (+ x0 (* x0 x0)) (* x0 x0 x40) (* x0 x1)))
(define-fun p5.13 () Real (- (+ (* x0 x0 x40) (* x0 x19)) x0 (* x0 x21)))
(define-fun case5.14 ((o Real)) Bool (and (>= p5.13 o) (>= p5.12 o) (> p5.11 o)))
(define-fun p5.15 () Real (- (* x0 x21) (* x0 x19)))
(define-fun case5.16 ((o Real)) Bool (and (= (- 0.0 x0) o) (> p5.15 o)))
(define-fun p5.17 () Real (- (* x0 x19) (* x0 x21)))
(define-fun case5.18 ((o Real)) Bool (and (= (- 0.0 x0) o) (> p5.17 o)))
(define-fun p5.19 () Real (- (+ (* x0 x0) (* x0 x19)) (* x0 x1) (* x0 x21)))
(define-fun p5.20 () Real (- (* x0 x19) (* x0 x21) x26))
(define-fun case5.21 ((o Real)) Bool (and (> p5.20 o) (= x0 o) (= x26 o)))
(define-fun p5.22 () Real (- (+ (* x0 x0) (* x0 x26)) (* x0 x1)))
(define-fun case5.23 ((o Real)) Bool (and (>= p5.1 o) (> p5.20 o) (= p5.22 o) (> x0 o)))
(push 1) (assert (and pinned (or (and (case5.3 zero) (vanishes (- 0.0 x0) (- 0.0 (* x0 x40)))) (and (case5.5 zero) (times p5.2 x1) (times x0 x0) (vanishes p5.4 (* x0 x0))) (and (case5.7 zero) (times x1 p5.6) (vanishes p5.4 (* x0 x0 x1))) (and (case5.9 zero) (vanishes (- 0.0 x0) (- (* x0 x40) 1.0 x0)) (vanishes x1 (- 0.0 x0))) (and (case5.10 zero) (times p5.8 x1) (times x0 (- 1.0 x1)) (times (* x0 (- 1.0 x1)) (- x1 x0)) (vanishes p5.4 (- 0.0 (* x0 x0)))) (case5.14 zero) (and (case5.16 zero) (vanishes (- 0.0 x0) (- x21 x19))) (and (case5.18 zero) (vanishes (- 0.0 x0) (- x19 x21))) (and (case5.21 zero) (vanishes x0 (- x21 x19))) (and (case5.23 zero) (times p5.20 x0) (times p5.1 x0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d19 d21 d26 d40 step0 step1 step2 step3 step4 (not step14) (or (not step5) step6) (or (not step9) step10) (not (or (case5.3 0.0) (case5.5 0.0) (case5.7 0.0) (case5.9 0.0) (case5.10 0.0) (case5.14 0.0) (case5.16 0.0) (case5.18 0.0) (case5.21 0.0) (case5.23 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'entropy/entropy_for_one_term.smt2', sha256 bedf4f8b50f40ae3
