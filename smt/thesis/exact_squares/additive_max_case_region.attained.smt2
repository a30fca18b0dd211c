; qifproof-script version 3
; additive_max_case_region[attained]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t22 () Real (+ (+ 1.0 (- x0)) (- x1)))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 0.0) (>= x26 x1) (or (= x26 0.0) (= x26 x1))))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ 0.0 x1) 0.0) (= x28 0.0) (= (* x28 (+ 0.0 x1)) x26)))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x0) (>= x29 t22) (or (= x29 x0) (= x29 t22))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= (+ x0 t22) 0.0) (= x31 0.0) (= (* x31 (+ x0 t22)) x29)))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 x28) (>= x32 x31) (or (= x32 x28) (= x32 x31))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 (+ 0.0 x0)) (>= x35 (+ x1 t22)) (or (= x35 (+ 0.0 x0)) (= x35 (+ x1 t22)))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 0.0) (>= x39 x0) (or (= x39 0.0) (= x39 x0))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= (+ 0.0 x0) 0.0) (= x40 0.0) (= (* x40 (+ 0.0 x0)) x39)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x1) (>= x41 t22) (or (= x41 x1) (= x41 t22))))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= (+ x1 t22) 0.0) (= x42 0.0) (= (* x42 (+ x1 t22)) x41)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x40) (>= x43 x42) (or (= x43 x40) (= x43 x42))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 (+ 0.0 x1)) (>= x44 (+ x0 t22)) (or (= x44 (+ 0.0 x1)) (= x44 (+ x0 t22)))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (or (and (= x0 0.0) (= x1 0.0)) (and (< 0.0 x0) (<= x0 (/ 1.0 2.0)) (< 0.0 x1) (<= x1 (/ 1.0 2.0))))) ; assume
(define-fun step2 () Bool (<= 0.0 0.0)) ; require
(define-fun step3 () Bool (<= 0.0 x0)) ; require
(define-fun step4 () Bool (<= 0.0 x1)) ; require
(define-fun step5 () Bool (<= 0.0 t22)) ; require
(define-fun step6 () Bool (= (+ 0.0 x0 x1 t22) 1.0)) ; require
(define-fun step7 () Bool (and (= (+ x32 (- x35)) x0) (= (+ x43 (- x44)) x1))) ; conclusion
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
(define-fun absurd7.0 ((x0 Real) (x1 Real) (x26 Real) (x28 Real) (x29 Real) (x31 Real) (x32 Real) (x35 Real)) Bool (and (or (and (= (- 1.0 x1) 0.0) (= x31 0.0)) (and (or (> (- 1.0 x1) 0.0) (> (- x1 1.0) 0.0)) (= (- x31 (* x1 x31) x29) 0.0))) (> (- 1.0 x1) 0.0) (or (and (= x1 0.0) (= x28 0.0)) (and (or (> x1 0.0) (> (- 0.0 x1) 0.0)) (= (- (* x1 x28) x26) 0.0))) (or (and (= (- 0.0 x0) 0.0) (= (- 0.0 x1) 0.0)) (and (> x0 0.0) (>= (- (/ 1.0 2.0) x0) 0.0) (> x1 0.0) (>= (- (/ 1.0 2.0) x1) 0.0))) (or (= (- x35 x0) 0.0) (= (- (+ x0 x35) 1.0) 0.0)) (>= (- x32 x28) 0.0) (> (- (+ x0 x35) x32) 0.0) (>= (- x32 x31) 0.0) (>= (- (+ x0 x1 x29) 1.0) 0.0) (>= (- x26 x1) 0.0) (>= (- (+ x0 x35) 1.0) 0.0) (>= x1 0.0)))
(define-fun p7.1 () Real (- (+ x0 x35) x32))
(define-fun p7.2 () Real (- (+ x0 x1 x29) 1.0))
(define-fun p7.3 () Real (- x31 (* x1 x31) x29))
(define-fun p7.4 () Real (- (+ x0 x35) 1.0))
(define-fun case7.5 ((o Real)) Bool (and (> (- 1.0 x1) o) (> p7.1 o) (>= (- x32 x31) o) (>= p7.2 o) (= p7.3 o) (= x1 o) (= (- 0.0 x0) o) (= p7.4 o)))
(define-fun p7.6 () Real (- 1.0 (* 2.0 x0)))
(define-fun p7.7 () Real (- (* 2.0 x0) 1.0))
(define-fun p7.8 () Real (- (/ 1.0 2.0) x0))
(define-fun p7.9 () Real (- (* x1 x28) x26))
(define-fun case7.10 ((o Real)) Bool (and (>= (- x32 x28) o) (> p7.1 o) (>= (- x26 x1) o) (= p7.9 o) (> x1 o) (= (- x35 x0) o) (= p7.6 o)))
(define-fun case7.11 ((o Real)) Bool (and (>= (- x32 x28) o) (> p7.1 o) (>= (- x26 x1) o) (= p7.9 o) (> x1 o) (= p7.4 o)))
(define-fun absurd7.12 ((x0 Real) (x1 Real) (x26 Real) (x28 Real) (x35 Real)) Bool (and (or (and (= x1 0.0) (= x28 0.0)) (and (or (> x1 0.0) (> (- 0.0 x1) 0.0)) (= (- (* x1 x28) x26) 0.0))) (>= (- (+ x0 x35) 1.0) 0.0) (> (- x28 x0 x35) 0.0) (or (= x26 0.0) (= (- x26 x1) 0.0)) (>= (- x26 x1) 0.0) (>= x1 0.0)))
(define-fun case7.13 ((o Real)) Bool (and (>= p7.4 o) (> (- x28 x0 x35) o) (= p7.9 o) (> x1 o) (= (- x26 x1) o)))
(define-fun absurd7.14 ((x0 Real) (x1 Real) (x29 Real) (x31 Real) (x35 Real)) Bool (and (or (and (= (- 1.0 x1) 0.0) (= x31 0.0)) (and (or (> (- 1.0 x1) 0.0) (> (- x1 1.0) 0.0)) (= (- x31 (* x1 x31) x29) 0.0))) (> (- 1.0 x1) 0.0) (or (and (= (- 0.0 x0) 0.0) (= (- 0.0 x1) 0.0)) (and (> x0 0.0) (>= (- (/ 1.0 2.0) x0) 0.0) (> x1 0.0) (>= (- (/ 1.0 2.0) x1) 0.0))) (or (= (- x29 x0) 0.0) (= (- (+ x0 x1 x29) 1.0) 0.0)) (>= (- (+ x0 x1 x29) 1.0) 0.0) (>= (- (+ x0 x35) 1.0) 0.0) (> (- x31 x0 x35) 0.0) (>= (- x35 x0) 0.0)))
(define-fun case7.15 ((o Real)) Bool (and (> (- 1.0 x1) o) (>= p7.4 o) (> (- x31 x0 x35) o) (= p7.3 o) (= (- 0.0 x0) o) (= (- 0.0 x1) o) (= p7.2 o)))
(define-fun p7.16 () Real (- (/ 1.0 2.0) x1))
(define-fun case7.17 ((o Real)) Bool (and (> (- 1.0 x1) o) (> (- x31 x0 x35) o) (>= (- x35 x0) o) (= p7.3 o) (> x0 o) (>= p7.16 o) (= (- x29 x0) o)))
(define-fun case7.18 ((o Real)) Bool (and (> (- 1.0 x1) o) (>= p7.4 o) (> (- x31 x0 x35) o) (= p7.3 o) (> x0 o) (> x1 o) (= p7.2 o)))
(define-fun p7.19 () Real (- (+ x0 x35) x28))
(define-fun p7.20 () Real (- (+ x0 x35) x31))
(define-fun p7.21 () Real (- (+ x1 x44) x40))
(define-fun p7.22 () Real (- (+ x1 x44) x42))
(push 1) (assert (and pinned (or (and (case7.5 zero) (times (- 1.0 x1) (- x32 x31)) (vanishes x1 (- x32 1.0))) (and (case7.10 zero) (times (- x32 x28) x1) (times p7.1 x1) (vanishes p7.6 x1) (vanishes (- x35 x0) (- 0.0 x1))) (and (case7.11 zero) (times (- x32 x28) x1) (times p7.1 x1) (vanishes p7.4 (- 0.0 x1))) (and (case7.13 zero) (times p7.4 x1) (times (- x28 x0 x35) x1)) (and (case7.15 zero) (times (- 1.0 x1) (- x31 x0 x35)) (vanishes (- 0.0 x1) (- x35 1.0)) (vanishes (- 0.0 x0) (- x1 1.0))) (and (case7.17 zero) (times (- 1.0 x1) (- x35 x0)) (times (- 1.0 x1) (- x31 x0 x35)) (times x0 p7.16)) (and (case7.18 zero) (times (- 1.0 x1) p7.4) (times (- 1.0 x1) (- x31 x0 x35)) (times (- 1.0 x1) x0) (times x0 x1))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.0 x0 x1 x26 x28 x29 x31 x32 x35) (not (or (case7.5 0.0) (case7.10 0.0) (case7.11 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.12 x0 x1 x26 x28 x35) (not (case7.13 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.14 x0 x1 x29 x31 x35) (not (or (case7.15 0.0) (case7.17 0.0) (case7.18 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d26 d28 d29 d31 d32 d35 d39 d40 d41 d42 d43 d44 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (absurd7.0 x0 x1 x26 x28 x29 x31 x32 x35) (absurd7.12 x0 x1 x26 x28 x35) (absurd7.14 x0 x1 x29 x31 x35) (absurd7.0 x1 x0 x39 x40 x41 x42 x43 x44) (absurd7.12 x1 x0 x39 x40 x44) (absurd7.14 x1 x0 x41 x42 x44))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'exact_squares/additive_max_case_region.attained.smt2', sha256 cbbb041adbfe57b7
