; qifproof-script version 3
; total_variation_caps_a_difference_of_means: every answer is unsat
; The claim is about every size. This is it at n = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; f[0]
(declare-const x5 Real) ; f[1]
(define-fun t23 () Real (+ x0 (- x2)))
(define-fun t26 () Real (+ x1 (- x3)))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 t23) (>= x30 (- t23)) (or (= x30 t23) (= x30 (- t23)))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 t26) (>= x32 (- t26)) (or (= x32 t26) (= x32 (- t26)))))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= 2.0 0.0) (= x35 0.0) (= (* x35 2.0) (+ x30 x32))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x4) (>= x36 x5) (or (= x36 x4) (= x36 x5))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (<= x37 x4) (<= x37 x5) (or (= x37 x4) (= x37 x5))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool true) ; domain
(define-fun step3 () Bool (<= (+ (* t23 x4) (* t26 x5)) (* x35 (+ x36 (- x37))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x42 Real)
(declare-const x43 Real)
(declare-const x44 Real)
(declare-const x45 Real)
(define-fun p2 () Real (- (+ (* x0 x4) (* x1 x5) (* (/ 1.0 2.0) x43 x45) (* (/ 1.0 2.0) x44 x45)) (* x2 x4) (* x3 x5) (* (/ 1.0 2.0) x42 x43) (* (/ 1.0 2.0) x42 x44)))
(define-fun p3 () Real (- (+ x0 x43) x2))
(define-fun p4 () Real (- (+ x1 x44) x3))
(define-fun p5 () Real (- (+ x2 x43) x0))
(define-fun p6 () Real (- (+ x3 x44) x1))
(define-fun p7 () Real (- 0.0 (* (/ 1.0 2.0) x45)))
(define-fun p8 () Real (* (/ 1.0 2.0) x45))
(define-fun p9 () Real (- 0.0 (* (/ 1.0 2.0) x42)))
(define-fun p10 () Real (* (/ 1.0 2.0) x42))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x42 x4) (>= x42 x5) (or (= x42 x4) (= x42 x5))) (and (>= x43 (- x2 x0)) (>= x43 (- x0 x2)) (or (= x43 (- x2 x0)) (= x43 (- x0 x2)))) (and (>= x44 (- x3 x1)) (>= x44 (- x1 x3)) (or (= x44 (- x3 x1)) (= x44 (- x1 x3)))) (and (<= x45 x4) (<= x45 x5) (or (= x45 x4) (= x45 x5))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and true true) (not (<= p2 zero)) (times p3 (- x42 x4)) (times p4 (- x42 x5)) (times p5 (- x4 x45)) (times p6 (- x5 x45)) (vanishes (- 1.0 x2 x3) p7) (vanishes (- 1.0 x0 x1) p8) (vanishes (- 1.0 x2 x3) p9) (vanishes (- 1.0 x0 x1) p10))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/total_variation_caps_a_difference_of_means.smt2', sha256 2bfa879540875070
