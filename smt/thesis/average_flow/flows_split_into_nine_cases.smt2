; qifproof-script version 2
; flows_split_into_nine_cases: every answer is unsat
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
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 (+ x0 x1)) (>= x23 (+ x2 x3)) (or (= x23 (+ x0 x1)) (= x23 (+ x2 x3)))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 (+ x0 x2)) (>= x26 (+ x1 x3)) (or (= x26 (+ x0 x2)) (= x26 (+ x1 x3)))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 x0) (>= x29 x2) (or (= x29 x0) (= x29 x2))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x1) (>= x30 x3) (or (= x30 x1) (= x30 x3))))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= x23 0.0) (= x32 0.0) (= (* x32 x23) (+ x29 x30))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 (+ x0 x1)) (>= x35 (+ x0 x3)) (>= x35 (+ x2 x1)) (or (= x35 (+ x0 x1)) (= x35 (+ x0 x3)) (= x35 (+ x2 x1)))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x0 x1) 0.0) (= x36 0.0) (= (* x36 (+ x0 x1)) x35)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x0) (>= x38 x1) (or (= x38 x0) (= x38 x1))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x2) (>= x39 x3) (or (= x39 x2) (= x39 x3))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= x26 0.0) (= x41 0.0) (= (* x41 x26) (+ x38 x39))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 (+ x0 x2)) (>= x42 (+ x0 x3)) (>= x42 (+ x2 x1)) (or (= x42 (+ x0 x2)) (= x42 (+ x0 x3)) (= x42 (+ x2 x1)))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (+ x0 x2) 0.0) (= x43 0.0) (= (* x43 (+ x0 x2)) x42)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= (+ x2 x3) (+ x0 x1))) ; assume
(define-fun step2 () Bool (<= (+ x1 x3) (+ x0 x2))) ; assume
(define-fun step3 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step5 () Bool (not (= x23 0.0))) ; division
(define-fun step6 () Bool (not (= x26 0.0))) ; division
(define-fun step7 () Bool (and (= x32 x36) (= x41 x43))) ; conclusion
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
(assert (and d23 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d23 d26 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p7.1 () Real (- (+ x0 x1) x2 x3))
(define-fun p7.2 () Real (- (+ x0 x1) x23))
(define-fun p7.3 () Real (- (+ x0 x2) x1 x3))
(define-fun p7.4 () Real (- (+ x0 x2) x26))
(define-fun p7.5 () Real (- (+ x29 x30) (* x23 x36)))
(define-fun p7.6 () Real (- (* x23 x32) x29 x30))
(define-fun case7.7 ((o Real)) Bool (and (> x23 o) (= p7.6 o) (> (- x36 x32) o) (>= p7.5 o)))
(define-fun p7.8 () Real (- (+ (* x0 x29) (* x0 x30) (* x1 x29) (* x1 x30)) (* x23 x35)))
(define-fun p7.9 () Real (- (* x23 x36) x29 x30))
(define-fun p7.10 () Real (- (+ (* x0 x36) (* x1 x36)) x35))
(define-fun case7.11 ((o Real)) Bool (and (> (+ x0 x1) o) (= p7.10 o) (> p7.9 o) (>= p7.8 o)))
(define-fun p7.12 () Real (- (+ x29 x30) x23))
(define-fun p7.13 () Real (- (* x23 x35) (* x0 x29) (* x0 x30) (* x1 x29) (* x1 x30)))
(define-fun case7.14 ((o Real)) Bool (and (> (+ x0 x1) o) (> p7.13 o) (= (- x35 x0 x1) o) (>= p7.12 o)))
(define-fun p7.15 () Real (- (+ x29 x30) x0 x3))
(define-fun case7.16 ((o Real)) Bool (and (= (- x23 x0 x1) o) (> x23 o) (> p7.13 o) (= (- x35 x0 x3) o) (>= p7.15 o)))
(define-fun p7.17 () Real (- (+ x0 x3) x29 x30))
(define-fun p7.18 () Real (- (+ x29 x30) x1 x2))
(define-fun case7.19 ((o Real)) Bool (and (= (- x23 x0 x1) o) (> x23 o) (> p7.13 o) (= (- x35 x1 x2) o) (>= p7.18 o)))
(define-fun p7.20 () Real (- (+ x1 x2) x29 x30))
(define-fun case7.21 ((o Real)) Bool (and (> x23 o) (= p7.6 o) (> (- x32 x36) o) (>= p7.9 o)))
(define-fun case7.22 ((o Real)) Bool (and (> (+ x0 x1) o) (= p7.10 o) (> p7.5 o) (>= p7.13 o)))
(define-fun case7.23 ((o Real)) Bool (and (>= (- x23 x0 x1) o) (>= (- x35 x0 x1) o) (>= x0 o) (>= x1 o) (> x23 o) (> p7.8 o) (= (- x30 x1) o) (= (- x29 x0) o)))
(define-fun case7.24 ((o Real)) Bool (and (>= (- x23 x0 x1) o) (>= (- x35 x1 x2) o) (>= x1 o) (>= x2 o) (> x23 o) (> p7.8 o) (= (- x30 x1) o) (= (- x29 x2) o)))
(define-fun case7.25 ((o Real)) Bool (and (>= (- x23 x0 x1) o) (>= (- x35 x0 x3) o) (>= x0 o) (>= x3 o) (> x23 o) (> p7.8 o) (= (- x30 x3) o) (= (- x29 x0) o)))
(define-fun p7.26 () Real (- (+ x38 x39) (* x26 x43)))
(define-fun p7.27 () Real (- (* x26 x41) x38 x39))
(define-fun case7.28 ((o Real)) Bool (and (> x26 o) (= p7.27 o) (> (- x43 x41) o) (>= p7.26 o)))
(define-fun p7.29 () Real (- (+ (* x0 x38) (* x0 x39) (* x2 x38) (* x2 x39)) (* x26 x42)))
(define-fun p7.30 () Real (- (* x26 x43) x38 x39))
(define-fun p7.31 () Real (- (+ (* x0 x43) (* x2 x43)) x42))
(define-fun case7.32 ((o Real)) Bool (and (> (+ x0 x2) o) (= p7.31 o) (> p7.30 o) (>= p7.29 o)))
(define-fun p7.33 () Real (- (+ x38 x39) x26))
(define-fun p7.34 () Real (- (* x26 x42) (* x0 x38) (* x0 x39) (* x2 x38) (* x2 x39)))
(define-fun case7.35 ((o Real)) Bool (and (> (+ x0 x2) o) (> p7.34 o) (= (- x42 x0 x2) o) (>= p7.33 o)))
(define-fun p7.36 () Real (- (+ x38 x39) x0 x3))
(define-fun case7.37 ((o Real)) Bool (and (> x26 o) (= (- x26 x0 x2) o) (> p7.34 o) (= (- x42 x0 x3) o) (>= p7.36 o)))
(define-fun p7.38 () Real (- (+ x0 x3) x38 x39))
(define-fun p7.39 () Real (- (+ x38 x39) x1 x2))
(define-fun case7.40 ((o Real)) Bool (and (> x26 o) (= (- x26 x0 x2) o) (> p7.34 o) (= (- x42 x1 x2) o) (>= p7.39 o)))
(define-fun p7.41 () Real (- (+ x1 x2) x38 x39))
(define-fun case7.42 ((o Real)) Bool (and (> x26 o) (= p7.27 o) (> (- x41 x43) o) (>= p7.30 o)))
(define-fun case7.43 ((o Real)) Bool (and (> (+ x0 x2) o) (= p7.31 o) (> p7.26 o) (>= p7.34 o)))
(define-fun case7.44 ((o Real)) Bool (and (>= (- x26 x0 x2) o) (>= (- x42 x0 x2) o) (>= x0 o) (>= x2 o) (> x26 o) (> p7.29 o) (= (- x39 x2) o) (= (- x38 x0) o)))
(define-fun case7.45 ((o Real)) Bool (and (>= (- x26 x0 x2) o) (>= (- x42 x1 x2) o) (>= x1 o) (>= x2 o) (> x26 o) (> p7.29 o) (= (- x39 x2) o) (= (- x38 x1) o)))
(define-fun case7.46 ((o Real)) Bool (and (>= (- x26 x0 x2) o) (>= (- x42 x0 x3) o) (>= x0 o) (>= x3 o) (> x26 o) (> p7.29 o) (= (- x39 x3) o) (= (- x38 x0) o)))
(push 1) (assert (and pinned (or (and (case7.7 zero) (times x23 (- x36 x32))) (and (case7.11 zero) (times (+ x0 x1) p7.9) (vanishes p7.10 (- 0.0 x23))) (and (case7.14 zero) (times (+ x0 x1) p7.12) (vanishes (- x35 x0 x1) (- 0.0 x23))) (and (case7.16 zero) (times x23 p7.15) (vanishes (- x23 x0 x1) (- 0.0 x29 x30)) (vanishes (- x35 x0 x3) (- 0.0 x23))) (and (case7.19 zero) (times x23 p7.18) (vanishes (- x23 x0 x1) (- 0.0 x29 x30)) (vanishes (- x35 x1 x2) (- 0.0 x23))) (and (case7.21 zero) (times x23 (- x32 x36))) (and (case7.22 zero) (times (+ x0 x1) p7.5) (vanishes p7.10 x23)) (and (case7.23 zero) (times (- x35 x0 x1) x23) (times (- x23 x0 x1) x1) (times (- x23 x0 x1) x0) (vanishes (- x29 x0) (- 0.0 x0 x1)) (vanishes (- x30 x1) (- 0.0 x0 x1))) (and (case7.24 zero) (times (- x35 x1 x2) x23) (times (- x23 x0 x1) x2) (times (- x23 x0 x1) x1) (vanishes (- x29 x2) (- 0.0 x0 x1)) (vanishes (- x30 x1) (- 0.0 x0 x1))) (and (case7.25 zero) (times (- x35 x0 x3) x23) (times (- x23 x0 x1) x3) (times (- x23 x0 x1) x0) (vanishes (- x29 x0) (- 0.0 x0 x1)) (vanishes (- x30 x3) (- 0.0 x0 x1))) (and (case7.28 zero) (times x26 (- x43 x41))) (and (case7.32 zero) (times (+ x0 x2) p7.30) (vanishes p7.31 (- 0.0 x26))) (and (case7.35 zero) (times (+ x0 x2) p7.33) (vanishes (- x42 x0 x2) (- 0.0 x26)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case7.37 zero) (times x26 p7.36) (vanishes (- x26 x0 x2) (- 0.0 x38 x39)) (vanishes (- x42 x0 x3) (- 0.0 x26))) (and (case7.40 zero) (times x26 p7.39) (vanishes (- x26 x0 x2) (- 0.0 x38 x39)) (vanishes (- x42 x1 x2) (- 0.0 x26))) (and (case7.42 zero) (times x26 (- x41 x43))) (and (case7.43 zero) (times (+ x0 x2) p7.26) (vanishes p7.31 x26)) (and (case7.44 zero) (times (- x42 x0 x2) x26) (times (- x26 x0 x2) x2) (times (- x26 x0 x2) x0) (vanishes (- x38 x0) (- 0.0 x0 x2)) (vanishes (- x39 x2) (- 0.0 x0 x2))) (and (case7.45 zero) (times (- x42 x1 x2) x26) (times (- x26 x0 x2) x2) (times (- x26 x0 x2) x1) (vanishes (- x38 x1) (- 0.0 x0 x2)) (vanishes (- x39 x2) (- 0.0 x0 x2))) (and (case7.46 zero) (times (- x42 x0 x3) x26) (times (- x26 x0 x2) x3) (times (- x26 x0 x2) x0) (vanishes (- x38 x0) (- 0.0 x0 x2)) (vanishes (- x39 x3) (- 0.0 x0 x2)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d23 d26 d29 d30 d32 d35 d36 d38 d39 d41 d42 d43 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.7 0.0) (case7.11 0.0) (case7.14 0.0) (case7.16 0.0) (case7.19 0.0) (case7.21 0.0) (case7.22 0.0) (case7.23 0.0) (case7.24 0.0) (case7.25 0.0) (case7.28 0.0) (case7.32 0.0) (case7.35 0.0) (case7.37 0.0) (case7.40 0.0) (case7.42 0.0) (case7.43 0.0) (case7.44 0.0) (case7.45 0.0) (case7.46 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'average_flow/flows_split_into_nine_cases.smt2', sha256 ee829427982b3817
