; qifproof-script version 3
; additive_max_case_flows_fill_the_open_square: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t18 () Real (+ (+ 1.0 (- x0)) (- x1)))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 0.0) (>= x22 x1) (or (= x22 0.0) (= x22 x1))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= (+ 0.0 x1) 0.0) (= x24 0.0) (= (* x24 (+ 0.0 x1)) x22)))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x0) (>= x25 t18) (or (= x25 x0) (= x25 t18))))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= (+ x0 t18) 0.0) (= x27 0.0) (= (* x27 (+ x0 t18)) x25)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x24) (>= x28 x27) (or (= x28 x24) (= x28 x27))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 (+ 0.0 x0)) (>= x31 (+ x1 t18)) (or (= x31 (+ 0.0 x0)) (= x31 (+ x1 t18)))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 0.0) (>= x35 x0) (or (= x35 0.0) (= x35 x0))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ 0.0 x0) 0.0) (= x36 0.0) (= (* x36 (+ 0.0 x0)) x35)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x1) (>= x37 t18) (or (= x37 x1) (= x37 t18))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x1 t18) 0.0) (= x38 0.0) (= (* x38 (+ x1 t18)) x37)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x36) (>= x39 x38) (or (= x39 x36) (= x39 x38))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 (+ 0.0 x1)) (>= x40 (+ x0 t18)) (or (= x40 (+ 0.0 x1)) (= x40 (+ x0 t18)))))
(define-fun step0 () Bool (and (< 0.0 x0) (< x0 (/ 1.0 2.0)))) ; domain
(define-fun step1 () Bool (and (< 0.0 x1) (< x1 (/ 1.0 2.0)))) ; domain
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 x0)) ; require
(define-fun step4 () Bool (<= 0.0 x1)) ; require
(define-fun step5 () Bool (<= 0.0 t18)) ; require
(define-fun step6 () Bool (= (+ 0.0 x0 x1 t18) 1.0)) ; require
(define-fun step7 () Bool (and (= (+ x28 (- x31)) x0) (= (+ x39 (- x40)) x1))) ; conclusion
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

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun absurd7.0 ((x0 Real) (x1 Real) (x22 Real) (x24 Real) (x28 Real) (x31 Real)) Bool (and (>= (- x22 x1) 0.0) (>= (- x28 x24) 0.0) (> x1 0.0) (> (- (+ x0 x31) x28) 0.0) (= (- (+ x0 x31) 1.0) 0.0) (or (and (= x1 0.0) (= x24 0.0)) (and (or (> x1 0.0) (> (- 0.0 x1) 0.0)) (= (- (* x1 x24) x22) 0.0)))))
(define-fun p7.1 () Real (- (+ x0 x31) x28))
(define-fun p7.2 () Real (- (+ x0 x31) 1.0))
(define-fun p7.3 () Real (- (* x1 x24) x22))
(define-fun case7.4 ((o Real)) Bool (and (>= (- x22 x1) o) (>= (- x28 x24) o) (> x1 o) (> p7.1 o) (= p7.2 o) (= p7.3 o)))
(define-fun absurd7.5 ((x0 Real) (x1 Real) (x22 Real) (x24 Real) (x31 Real)) Bool (and (or (and (= x1 0.0) (= x24 0.0)) (and (or (> x1 0.0) (> (- 0.0 x1) 0.0)) (= (- (* x1 x24) x22) 0.0))) (> x1 0.0) (or (= x22 0.0) (= (- x22 x1) 0.0)) (>= (- x22 x1) 0.0) (>= (- (+ x0 x31) 1.0) 0.0) (> (- x24 x0 x31) 0.0)))
(define-fun case7.6 ((o Real)) Bool (and (> x1 o) (>= p7.2 o) (> (- x24 x0 x31) o) (= p7.3 o) (= (- x22 x1) o)))
(define-fun absurd7.7 ((x0 Real) (x1 Real) (x25 Real) (x27 Real) (x31 Real)) Bool (and (or (and (= (- 1.0 x1) 0.0) (= x27 0.0)) (and (or (> (- 1.0 x1) 0.0) (> (- x1 1.0) 0.0)) (= (- x27 (* x1 x27) x25) 0.0))) (> (- (/ 1.0 2.0) x1) 0.0) (or (= (- x25 x0) 0.0) (= (- (+ x0 x1 x25) 1.0) 0.0)) (>= (- (+ x0 x31) 1.0) 0.0) (> (- x27 x0 x31) 0.0) (> (- 1.0 x1) 0.0) (>= (- x31 x0) 0.0) (> x1 0.0) (> (- (/ 1.0 2.0) x0) 0.0) (> x0 0.0)))
(define-fun p7.8 () Real (- (/ 1.0 2.0) x1))
(define-fun p7.9 () Real (- (/ 1.0 2.0) x0))
(define-fun p7.10 () Real (- x27 (* x1 x27) x25))
(define-fun case7.11 ((o Real)) Bool (and (> p7.8 o) (>= p7.2 o) (> (- x27 x0 x31) o) (> (- 1.0 x1) o) (>= (- x31 x0) o) (> x1 o) (> p7.9 o) (= p7.10 o) (= (- x25 x0) o)))
(define-fun p7.12 () Real (- (+ x0 x1 x25) 1.0))
(define-fun case7.13 ((o Real)) Bool (and (> p7.8 o) (>= p7.2 o) (> (- x27 x0 x31) o) (> (- 1.0 x1) o) (> x1 o) (> x0 o) (= p7.10 o) (= p7.12 o)))
(define-fun p7.14 () Real (- (+ x0 x31) x24))
(define-fun p7.15 () Real (- (+ x0 x31) x27))
(define-fun p7.16 () Real (- (+ x1 x40) 1.0))
(define-fun p7.17 () Real (- (+ x1 x40) x36))
(define-fun p7.18 () Real (- (+ x1 x40) x38))
(push 1) (assert (and pinned (or (and (case7.4 zero) (times (- x28 x24) x1) (times x1 p7.1) (vanishes p7.2 (- 0.0 x1))) (and (case7.6 zero) (times x1 p7.2) (times x1 (- x24 x0 x31))) (and (case7.11 zero) (times (- x27 x0 x31) (- 1.0 x1)) (times p7.8 (- x31 x0)) (times p7.8 p7.8) (times p7.8 x1) (times x1 p7.9)) (and (case7.13 zero) (times p7.2 (- 1.0 x1)) (times (- x27 x0 x31) (- 1.0 x1)) (times p7.8 x0) (times x1 x0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.0 x0 x1 x22 x24 x28 x31) (not (case7.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.5 x0 x1 x22 x24 x31) (not (case7.6 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.7 x0 x1 x25 x27 x31) (not (or (case7.11 0.0) (case7.13 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d22 d24 d25 d27 d28 d31 d35 d36 d37 d38 d39 d40 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (absurd7.0 x0 x1 x22 x24 x28 x31) (absurd7.5 x0 x1 x22 x24 x31) (absurd7.7 x0 x1 x25 x27 x31) (absurd7.0 x1 x0 x35 x36 x39 x40) (absurd7.5 x1 x0 x35 x36 x40) (absurd7.7 x1 x0 x37 x38 x40))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'open_squares/additive_max_case_flows_fill_the_open_square.smt2', sha256 5532a035cf547e0a
