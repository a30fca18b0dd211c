; qifproof-script version 3
; a_conditional_law_is_a_channel: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= (+ x0 x1) 0.0) (= x26 0.0) (= (* x26 (+ x0 x1)) x0)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ x0 x1) 0.0) (= x28 0.0) (= (* x28 (+ x0 x1)) x1)))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= (+ x2 x3) 0.0) (= x31 0.0) (= (* x31 (+ x2 x3)) x2)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x2 x3) 0.0) (= x33 0.0) (= (* x33 (+ x2 x3)) x3)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)))) ; assume
(define-fun step2 () Bool (and (not (= (+ x0 x1) 0.0)) (not (= (+ x2 x3) 0.0)))) ; division
(define-fun step3 () Bool (and (and (and (<= 0.0 x26) (<= 0.0 x28)) (and (<= 0.0 x31) (<= 0.0 x33))) (and (= (+ x26 x28) 1.0) (= (+ x31 x33) 1.0)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x43 Real)
(define-fun p1 () Real (- 0.0 (* x0 x43)))
(define-fun p2 () Real (- 0.0 (* x1 x43)))
(declare-const x44 Real)
(define-fun p3 () Real (- 0.0 (* x2 x44)))
(define-fun p4 () Real (- 0.0 (* x3 x44)))
(define-fun p5 () Real (- (+ (* x0 x43) (* x1 x43)) 1.0))
(define-fun p6 () Real (- (+ (* x2 x44) (* x3 x44)) 1.0))
(define-fun p7 () Real (+ (* x0 x43) (* x1 x43)))
(define-fun p8 () Real (+ (* x2 x44) (* x3 x44)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x43 0.0) (= (* x43 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x43 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x44 0.0) (= (* x44 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x44 (+ x2 x3)) zero)) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (< (- 0.0 x0 x1) zero) (< (- 0.0 x2 x3) zero)) (and (not (= (+ x0 x1) zero)) (not (= (+ x2 x3) zero))) (not (and (and (and (<= p1 zero) (<= p2 zero)) (and (<= p3 zero) (<= p4 zero))) (and (= p5 zero) (= p6 zero)))) (times (- 0.0 x43) (+ x0 x1)) (times (- 0.0 x44) (+ x2 x3)) (times x0 x43) (times x1 x43) (times x2 x44) (times x3 x44))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information_channels/a_conditional_law_is_a_channel.smt2', sha256 a29b164a2df2b7dd
