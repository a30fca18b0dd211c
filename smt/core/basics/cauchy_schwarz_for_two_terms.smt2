; qifproof-script version 3
; cauchy_schwarz_for_two_terms: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a1
(declare-const x1 Real) ; b1
(declare-const x2 Real) ; a2
(declare-const x3 Real) ; b2
(declare-const x4 Real) ; c1
(declare-const x5 Real) ; c2
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (<= 0.0 x3)) ; domain
(define-fun step4 () Bool true) ; domain
(define-fun step5 () Bool (<= (* x4 x4) (* x0 x1))) ; assume
(define-fun step6 () Bool (<= (* x5 x5) (* x2 x3))) ; assume
(define-fun step7 () Bool (<= (* (* 2.0 x4) x5) (+ (* x0 x3) (* x2 x1)))) ; conclusion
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

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (- (* 2.0 x4 x5) (* x0 x3) (* x1 x2)))
(define-fun p7.1 () Real (- (* x0 x1) (* x4 x4)))
(define-fun p7.2 () Real (- (* x2 x3) (* x5 x5)))
(define-fun case7.3 ((o Real)) Bool (and (>= x0 o) (>= x1 o) (>= x2 o) (>= x3 o) (>= p7.1 o) (>= p7.2 o) (> p7.0 o)))
(push 1) (assert (and pinned (and (case7.3 zero) (times p7.0 p7.0) (squared 1.0 (- (* x1 x2) (* x0 x3))) (squared 1.0 (- (+ (* x0 x5) (* x3 x4)) (* x1 x5) (* x2 x4))) (squared p7.1 (+ x2 x3)) (squared p7.1 x5) (squared p7.2 (+ x0 x1)) (squared p7.2 x4) (times x0 x2) (times (* x0 x2) p7.0) (times x0 x3) (times (* x0 x3) p7.0) (times x1 x2) (times (* x1 x2) p7.0) (times x1 x3) (times (* x1 x3) p7.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and step0 step1 step2 step3 step4 step5 step6 (not step7) (not (case7.3 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'basics/cauchy_schwarz_for_two_terms.smt2', sha256 e82b4f71f0fab5f7
