; qifproof-script version 3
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
(define-fun absurd7.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x23 Real) (x29 Real) (x30 Real) (x32 Real) (x35 Real) (x36 Real)) Bool (and (or (= x23 0.0) (= (- (* x23 x32) x29 x30) 0.0)) (> x23 0.0) (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x36) (* x1 x36)) x35) 0.0)) (>= (- (+ x0 x1) x2 x3) 0.0) (> (+ x0 x1 x2 x3) 0.0) (or (= (- x35 x0 x1) 0.0) (= (- x35 x0 x3) 0.0) (= (- x35 x1 x2) 0.0)) (or (= (- x23 x0 x1) 0.0) (= (- x23 x2 x3) 0.0)) (>= (- x30 x1) 0.0) (>= (- x29 x0) 0.0) (>= x1 0.0) (>= x0 0.0) (> (- x36 x32) 0.0) (>= (- x23 x0 x1) 0.0) (>= (- x30 x3) 0.0) (>= (- x29 x2) 0.0)))
(define-fun p7.1 () Real (- (+ x0 x1) x2 x3))
(define-fun p7.2 () Real (- (* x23 x32) x29 x30))
(define-fun p7.3 () Real (- (+ (* x0 x36) (* x1 x36)) x35))
(define-fun case7.4 ((o Real)) Bool (and (> x23 o) (>= (- x30 x1) o) (>= (- x29 x0) o) (> (- x36 x32) o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x35 x0 x1) o) (= (- x23 x0 x1) o)))
(define-fun p7.5 () Real (- (+ x2 x3) x0 x1))
(define-fun case7.6 ((o Real)) Bool (and (> x23 o) (>= (- x30 x1) o) (>= (- x29 x0) o) (> (- x36 x32) o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x35 x0 x1) o) (= (- x23 x2 x3) o) (= p7.5 o)))
(define-fun case7.7 ((o Real)) Bool (and (> x23 o) (>= (- x29 x0) o) (> (- x36 x32) o) (>= (- x30 x3) o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x35 x0 x3) o) (= (- x23 x0 x1) o)))
(define-fun case7.8 ((o Real)) Bool (and (> x23 o) (> (+ x0 x1 x2 x3) o) (>= (- x29 x0) o) (> (- x36 x32) o) (>= (- x30 x3) o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x35 x0 x3) o) (= (- x23 x2 x3) o) (= p7.5 o)))
(define-fun case7.9 ((o Real)) Bool (and (> x23 o) (>= (- x30 x1) o) (> (- x36 x32) o) (>= (- x29 x2) o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x35 x1 x2) o) (= (- x23 x0 x1) o)))
(define-fun case7.10 ((o Real)) Bool (and (> x23 o) (> (+ x0 x1 x2 x3) o) (>= (- x30 x1) o) (> (- x36 x32) o) (>= (- x29 x2) o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x35 x1 x2) o) (= (- x23 x2 x3) o) (= p7.5 o)))
(define-fun absurd7.11 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x23 Real) (x29 Real) (x30 Real) (x32 Real) (x35 Real) (x36 Real)) Bool (and (or (= x23 0.0) (= (- (* x23 x32) x29 x30) 0.0)) (> x23 0.0) (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x36) (* x1 x36)) x35) 0.0)) (>= (- (+ x0 x1) x2 x3) 0.0) (> (+ x0 x1 x2 x3) 0.0) (or (= (- x30 x1) 0.0) (= (- x30 x3) 0.0)) (or (= (- x29 x0) 0.0) (= (- x29 x2) 0.0)) (>= (- x35 x0 x1) 0.0) (> (- x32 x36) 0.0) (>= x1 0.0) (>= x0 0.0) (>= (- x23 x0 x1) 0.0) (>= (- x35 x1 x2) 0.0) (>= x2 0.0) (>= (- x35 x0 x3) 0.0) (>= x3 0.0) (>= (- x23 x2 x3) 0.0)))
(define-fun case7.12 ((o Real)) Bool (and (> x23 o) (>= (- x35 x0 x1) o) (> (- x32 x36) o) (>= x1 o) (>= x0 o) (>= (- x23 x0 x1) o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x30 x1) o) (= (- x29 x0) o)))
(define-fun case7.13 ((o Real)) Bool (and (> x23 o) (> (- x32 x36) o) (>= x1 o) (>= (- x23 x0 x1) o) (>= (- x35 x1 x2) o) (>= x2 o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x30 x1) o) (= (- x29 x2) o)))
(define-fun case7.14 ((o Real)) Bool (and (> x23 o) (> (- x32 x36) o) (>= x0 o) (>= (- x23 x0 x1) o) (>= (- x35 x0 x3) o) (>= x3 o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x30 x3) o) (= (- x29 x0) o)))
(define-fun case7.15 ((o Real)) Bool (and (> x23 o) (>= (- x35 x0 x1) o) (> (- x32 x36) o) (>= (- x23 x2 x3) o) (> (+ x0 x1) o) (= p7.2 o) (= p7.3 o) (= (- x30 x3) o) (= (- x29 x2) o)))
(define-fun p7.16 () Real (- 0.0 x0 x1 x2 x3))
(push 1) (assert (and pinned (or (and (case7.4 zero) (times (- x30 x1) (+ x0 x1)) (times (- x29 x0) (+ x0 x1)) (times x23 (- x36 x32)) (times (* x23 (- x36 x32)) (+ x0 x1)) (vanishes p7.2 (+ x0 x1)) (vanishes p7.3 (- 0.0 x23)) (vanishes (- x35 x0 x1) (- 0.0 x23)) (vanishes (- x23 x0 x1) (- 0.0 x0 x1))) (and (case7.6 zero) (times (- x30 x1) (+ x0 x1)) (times (- x29 x0) (+ x0 x1)) (times x23 (- x36 x32)) (times (* x23 (- x36 x32)) (+ x0 x1)) (vanishes p7.2 (+ x0 x1)) (vanishes p7.3 (- 0.0 x23)) (vanishes (- x35 x0 x1) (- 0.0 x23)) (vanishes p7.5 (- 0.0 x0 x1)) (vanishes (- x23 x2 x3) (- 0.0 x0 x1))) (and (case7.7 zero) (times x23 (- x30 x3)) (times x23 (- x29 x0)) (times x23 (- x36 x32)) (times (* x23 (- x36 x32)) (+ x0 x1)) (vanishes p7.2 (+ x0 x1)) (vanishes p7.3 (- 0.0 x23)) (vanishes (- x23 x0 x1) (- 0.0 x29 x30)) (vanishes (- x35 x0 x3) (- 0.0 x23))) (and (case7.8 zero) (times (+ x0 x1 x2 x3) (- x30 x3)) (times (+ x0 x1 x2 x3) (- x29 x0)) (times x23 (- x36 x32)) (times (* x23 (- x36 x32)) (+ x0 x1)) (vanishes p7.2 (+ (* 2.0 x0) (* 2.0 x1))) (vanishes p7.3 (- 0.0 (* 2.0 x23))) (vanishes p7.5 (- 0.0 x0 x3 x29 x30)) (vanishes (- x23 x2 x3) (- 0.0 (* 2.0 x0) (* 2.0 x3))) (vanishes (- x35 x0 x3) (- 0.0 (* 2.0 x23)))) (and (case7.9 zero) (times x23 (- x30 x1)) (times x23 (- x29 x2)) (times x23 (- x36 x32)) (times (* x23 (- x36 x32)) (+ x0 x1)) (vanishes p7.2 (+ x0 x1)) (vanishes p7.3 (- 0.0 x23)) (vanishes (- x23 x0 x1) (- 0.0 x29 x30)) (vanishes (- x35 x1 x2) (- 0.0 x23)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case7.10 zero) (times (+ x0 x1 x2 x3) (- x30 x1)) (times (+ x0 x1 x2 x3) (- x29 x2)) (times x23 (- x36 x32)) (times (* x23 (- x36 x32)) (+ x0 x1)) (vanishes p7.2 (+ (* 2.0 x0) (* 2.0 x1))) (vanishes p7.3 (- 0.0 (* 2.0 x23))) (vanishes p7.5 (- 0.0 x1 x2 x29 x30)) (vanishes (- x23 x2 x3) (- 0.0 (* 2.0 x1) (* 2.0 x2))) (vanishes (- x35 x1 x2) (- 0.0 (* 2.0 x23)))) (and (case7.12 zero) (times x23 (- x35 x0 x1)) (times x23 (- x32 x36)) (times (* x23 (- x32 x36)) (+ x0 x1)) (times x1 (- x23 x0 x1)) (times x0 (- x23 x0 x1)) (vanishes p7.2 (- 0.0 x0 x1)) (vanishes p7.3 x23) (vanishes (- x29 x0) (- 0.0 x0 x1)) (vanishes (- x30 x1) (- 0.0 x0 x1))) (and (case7.13 zero) (times x23 (- x35 x1 x2)) (times x23 (- x32 x36)) (times (* x23 (- x32 x36)) (+ x0 x1)) (times (- x23 x0 x1) x2) (times x1 (- x23 x0 x1)) (vanishes p7.2 (- 0.0 x0 x1)) (vanishes p7.3 x23) (vanishes (- x29 x2) (- 0.0 x0 x1)) (vanishes (- x30 x1) (- 0.0 x0 x1))) (and (case7.14 zero) (times x23 (- x35 x0 x3)) (times x23 (- x32 x36)) (times (* x23 (- x32 x36)) (+ x0 x1)) (times (- x23 x0 x1) x3) (times x0 (- x23 x0 x1)) (vanishes p7.2 (- 0.0 x0 x1)) (vanishes p7.3 x23) (vanishes (- x29 x0) (- 0.0 x0 x1)) (vanishes (- x30 x3) (- 0.0 x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case7.15 zero) (times x23 (- x35 x0 x1)) (times (- x23 x2 x3) (+ x0 x1)) (times x23 (- x32 x36)) (times (* x23 (- x32 x36)) (+ x0 x1)) (vanishes p7.2 (- 0.0 x0 x1)) (vanishes p7.3 x23) (vanishes (- x29 x2) (- 0.0 x0 x1)) (vanishes (- x30 x3) (- 0.0 x0 x1))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.0 x0 x1 x2 x3 x23 x29 x30 x32 x35 x36) (not (or (case7.4 0.0) (case7.6 0.0) (case7.7 0.0) (case7.8 0.0) (case7.9 0.0) (case7.10 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd7.11 x0 x1 x2 x3 x23 x29 x30 x32 x35 x36) (not (or (case7.12 0.0) (case7.13 0.0) (case7.14 0.0) (case7.15 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d23 d26 d29 d30 d32 d35 d36 d38 d39 d41 d42 d43 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (absurd7.0 x0 x1 x2 x3 x23 x29 x30 x32 x35 x36) (absurd7.11 x0 x1 x2 x3 x23 x29 x30 x32 x35 x36) (absurd7.0 x0 x2 x1 x3 x26 x38 x39 x41 x42 x43) (absurd7.11 x0 x2 x1 x3 x26 x38 x39 x41 x42 x43))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'average_flow/flows_split_into_nine_cases.smt2', sha256 54ae9f6f352ec963
