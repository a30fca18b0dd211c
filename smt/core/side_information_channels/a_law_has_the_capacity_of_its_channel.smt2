; qifproof-script version 3
; a_law_has_the_capacity_of_its_channel: every answer is unsat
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
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= (+ x2 x3) 0.0) (= x27 0.0) (= (* x27 (+ x2 x3)) x2)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x26) (>= x28 x27) (or (= x28 x26) (= x28 x27))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= (+ x0 x1) 0.0) (= x29 0.0) (= (* x29 (+ x0 x1)) x1)))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= (+ x2 x3) 0.0) (= x30 0.0) (= (* x30 (+ x2 x3)) x3)))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x29) (>= x31 x30) (or (= x31 x29) (= x31 x30))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x0 x1) 0.0) (= x33 0.0) (= (* x33 (+ x0 x1)) x0)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x2 x3) 0.0) (= x34 0.0) (= (* x34 (+ x2 x3)) x2)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x33) (>= x35 x34) (or (= x35 x33) (= x35 x34))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x0 x1) 0.0) (= x36 0.0) (= (* x36 (+ x0 x1)) x1)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x2 x3) 0.0) (= x37 0.0) (= (* x37 (+ x2 x3)) x3)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x36) (>= x38 x37) (or (= x38 x36) (= x38 x37))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)))) ; assume
(define-fun step2 () Bool (and (not (= (+ x0 x1) 0.0)) (not (= (+ x2 x3) 0.0)))) ; division
(define-fun step3 () Bool (= (+ x28 x31) (+ x35 x38))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))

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
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (and (< (- 0.0 x0 x1) zero) (< (- 0.0 x2 x3) zero)) (and (not (= (+ x0 x1) zero)) (not (= (+ x2 x3) zero))) (not (= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information_channels/a_law_has_the_capacity_of_its_channel.smt2', sha256 7769eb0271f8d6a1
