; qifproof-script version 3
; predictive_value_ties_the_error_rates: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; confusion[0,0]
(declare-const x1 Real) ; confusion[0,1]
(declare-const x2 Real) ; confusion[1,0]
(declare-const x3 Real) ; confusion[1,1]
(define-fun t26 () Real (+ 1.0 (- (+ x0 x1))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= (+ x0 x2) 0.0) (= x29 0.0) (= (* x29 (+ x0 x2)) x0)))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= (+ x2 x3) 0.0) (= x32 0.0) (= (* x32 (+ x2 x3)) x2)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= t26 0.0) (= x33 0.0) (= (* x33 t26) (+ x0 x1))))
(define-fun t36 () Real (* x33 (+ 1.0 (- x29))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= x29 0.0) (= x37 0.0) (= (* x37 x29) t36)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x0 x1) 0.0) (= x38 0.0) (= (* x38 (+ x0 x1)) x1)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 x0)) ; assume
(define-fun step2 () Bool (< (+ x0 x1) 1.0)) ; assume
(define-fun step3 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step6 () Bool (not (= t26 0.0))) ; division
(define-fun step7 () Bool (not (= x29 0.0))) ; division
(define-fun step8 () Bool (= x32 (* x37 (+ 1.0 (- x38))))) ; conclusion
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

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d29 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (- (+ (* x0 x29) (* x2 x29)) x0))
(define-fun case8.1 ((o Real)) Bool (and (> x0 o) (= p8.0 o) (= x29 o)))
(define-fun p8.2 () Real (- x37 x32 (* x37 x38)))
(define-fun p8.3 () Real (- (+ (* x2 x32) (* x3 x32)) x2))
(define-fun p8.4 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p8.5 () Real (- x33 x0 (* x0 x33) x1 (* x1 x33)))
(define-fun p8.6 () Real (- (+ (* x29 x33) (* x29 x37)) x33))
(define-fun p8.7 () Real (- (+ (* x0 x38) (* x1 x38)) x1))
(define-fun case8.8 ((o Real)) Bool (and (= p8.4 o) (> x0 o) (> (- 1.0 x0 x1) o) (> (+ x0 x1) o) (= p8.3 o) (= p8.5 o) (= p8.0 o) (= p8.6 o) (= p8.7 o) (> p8.2 o)))
(define-fun p8.9 () Real (- (+ x32 (* x37 x38)) x37))
(define-fun case8.10 ((o Real)) Bool (and (= p8.4 o) (> x0 o) (> (- 1.0 x0 x1) o) (> (+ x0 x1) o) (= p8.3 o) (= p8.5 o) (= p8.0 o) (= p8.6 o) (= p8.7 o) (> p8.9 o)))
(push 1) (assert (and pinned (or (and (case8.1 zero) (vanishes x29 (- 0.0 x0 x2))) (and (case8.8 zero) (times x0 (- 1.0 x0 x1)) (times (* x0 (- 1.0 x0 x1)) (+ x0 x1)) (times (* x0 (- 1.0 x0 x1) (+ x0 x1)) p8.2) (vanishes p8.3 (+ (* x0 x0) (* x0 x1))) (vanishes p8.4 (+ (* x0 x0 x32) (* x0 x1 x32))) (vanishes p8.0 (- (+ (* x0 x0) (* x0 x0 x37 x38) (* 2.0 x0 x1) (* 2.0 x0 x1 x37 x38) (* x0 x37) (* x1 x1) (* x1 x1 x37 x38) (* x1 x37)) (* x0 x0 x37) (* x0 x0 x38) (* 2.0 x0 x1 x37) (* 2.0 x0 x1 x38) (* x0 x37 x38) (* x1 x1 x37) (* x1 x1 x38) (* x1 x37 x38))) (vanishes p8.5 (- (+ (* x0 x0 x29) (* x0 x0 x38) (* x0 x1 x29) (* x0 x1 x38) (* x0 x2 x29) (* x0 x2 x38) (* x1 x2 x29) (* x1 x2 x38)) (* x0 x0) (* x0 x0 x29 x38) (* x0 x1) (* x0 x1 x29 x38) (* x0 x2) (* x0 x2 x29 x38) (* x1 x2) (* x1 x2 x29 x38))) (vanishes p8.6 (- (+ (* x0 x0 x0) (* 2.0 x0 x0 x1) (* x0 x0 x2) (* x0 x0 x38) (* x0 x1 x1) (* 2.0 x0 x1 x2) (* x0 x1 x38) (* x0 x2 x38) (* x1 x1 x2) (* x1 x2 x38)) (* x0 x0) (* x0 x0 x0 x38) (* 2.0 x0 x0 x1 x38) (* x0 x0 x2 x38) (* x0 x1) (* x0 x1 x1 x38) (* 2.0 x0 x1 x2 x38) (* x0 x2) (* x1 x1 x2 x38) (* x1 x2))) (vanishes p8.7 (+ (* x0 x2) (* x1 x2)))) (and (case8.10 zero) (times x0 (- 1.0 x0 x1)) (times (* x0 (- 1.0 x0 x1)) (+ x0 x1)) (times (* x0 (- 1.0 x0 x1) (+ x0 x1)) p8.9) (vanishes p8.3 (- 0.0 (* x0 x0) (* x0 x1))) (vanishes p8.4 (- 0.0 (* x0 x0 x32) (* x0 x1 x32))) (vanishes p8.0 (- (+ (* x0 x0 x37) (* x0 x0 x38) (* 2.0 x0 x1 x37) (* 2.0 x0 x1 x38) (* x0 x37 x38) (* x1 x1 x37) (* x1 x1 x38) (* x1 x37 x38)) (* x0 x0) (* x0 x0 x37 x38) (* 2.0 x0 x1) (* 2.0 x0 x1 x37 x38) (* x0 x37) (* x1 x1) (* x1 x1 x37 x38) (* x1 x37))) (vanishes p8.5 (- (+ (* x0 x0) (* x0 x0 x29 x38) (* x0 x1) (* x0 x1 x29 x38) (* x0 x2) (* x0 x2 x29 x38) (* x1 x2) (* x1 x2 x29 x38)) (* x0 x0 x29) (* x0 x0 x38) (* x0 x1 x29) (* x0 x1 x38) (* x0 x2 x29) (* x0 x2 x38) (* x1 x2 x29) (* x1 x2 x38))) (vanishes p8.6 (- (+ (* x0 x0) (* x0 x0 x0 x38) (* 2.0 x0 x0 x1 x38) (* x0 x0 x2 x38) (* x0 x1) (* x0 x1 x1 x38) (* 2.0 x0 x1 x2 x38) (* x0 x2) (* x1 x1 x2 x38) (* x1 x2)) (* x0 x0 x0) (* 2.0 x0 x0 x1) (* x0 x0 x2) (* x0 x0 x38) (* x0 x1 x1) (* 2.0 x0 x1 x2) (* x0 x1 x38) (* x0 x2 x38) (* x1 x1 x2) (* x1 x2 x38))) (vanishes p8.7 (- 0.0 (* x0 x2) (* x1 x2))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d29 d32 d33 d37 d38 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.1 0.0) (case8.8 0.0) (case8.10 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'fairness/predictive_value_ties_the_error_rates.smt2', sha256 e685414a838f5e8d
