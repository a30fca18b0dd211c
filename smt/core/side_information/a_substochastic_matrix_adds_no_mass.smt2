; qifproof-script version 3
; a_substochastic_matrix_adds_no_mass: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; near[0,0]
(declare-const x1 Real) ; near[0,1]
(declare-const x2 Real) ; near[1,0]
(declare-const x3 Real) ; near[1,1]
(declare-const x4 Real) ; far[0,0]
(declare-const x5 Real) ; far[0,1]
(declare-const x6 Real) ; far[1,0]
(declare-const x7 Real) ; far[1,1]
(declare-const x8 Real) ; weights[0,0]
(declare-const x9 Real) ; weights[0,1]
(declare-const x10 Real) ; weights[1,0]
(declare-const x11 Real) ; weights[1,1]
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3)))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool true) ; domain
(define-fun step3 () Bool (and (<= (+ x8 x9) 1.0) (<= (+ x10 x11) 1.0))) ; assume
(define-fun step4 () Bool (and (and (<= x4 (+ (* x8 x0) (* x10 x1))) (<= x5 (+ (* x9 x0) (* x11 x1)))) (and (<= x6 (+ (* x8 x2) (* x10 x3))) (<= x7 (+ (* x9 x2) (* x11 x3)))))) ; assume
(define-fun step5 () Bool (<= (+ (+ x4 x5) (+ x6 x7)) (+ (+ x0 x1) (+ x2 x3)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x8 x9) 1.0))
(define-fun p1 () Real (- (+ x10 x11) 1.0))
(define-fun p2 () Real (- x4 (* x0 x8) (* x1 x10)))
(define-fun p3 () Real (- x5 (* x0 x9) (* x1 x11)))
(define-fun p4 () Real (- x6 (* x2 x8) (* x3 x10)))
(define-fun p5 () Real (- x7 (* x2 x9) (* x3 x11)))
(define-fun p6 () Real (- (+ x4 x5 x6 x7) x0 x1 x2 x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and true true) (and true true)) (and (and true true) (and true true)) (and (<= p0 zero) (<= p1 zero)) (and (and (<= p2 zero) (<= p3 zero)) (and (<= p4 zero) (<= p5 zero))) (not (<= p6 zero)) (times x0 (- 1.0 x8 x9)) (times x1 (- 1.0 x10 x11)) (times x2 (- 1.0 x8 x9)) (times x3 (- 1.0 x10 x11)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information/a_substochastic_matrix_adds_no_mass.smt2', sha256 0c6f17ca2e98b762
