; qifproof-script version 2
; log_2_is_below_seven_tenths: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the certificate's laws of logarithms and roots on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x7 Real)
(define-fun d7 () Bool true)
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= (/ 173.0 250.0) x7) (<= x7 (/ 347.0 500.0)))) ; law
(define-fun step2 () Bool (<= 0.0 (+ (/ 7.0 10.0) (* (- 1.0) x0 x7)))) ; require
(define-fun step3 () Bool (<= (* x0 x7) (/ 7.0 10.0))) ; conclusion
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

; step 1, route guided
; closed directly by: none
(define-fun p1.0 () Real (- (* x0 x7) (/ 7.0 10.0)))
(define-fun p1.1 () Real (- (/ 347.0 500.0) x7))
(define-fun case1.2 ((o Real)) Bool (and (>= x0 o) (>= (- 1.0 x0) o) (>= p1.1 o) (> p1.0 o)))
(define-fun p1.3 () Real (- (/ 7.0 10.0) (* x0 x7)))
(push 1) (assert (and pinned (and (case1.2 zero) (times x0 p1.1)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d7 step0 (not step3) step1 (not (case1.2 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'laws/log_2_is_below_seven_tenths.smt2', sha256 3e7f263e9032bfbb
