; qifproof-script version 3
; squared_hellinger_is_symmetric: every answer is unsat
; The claim is about every size. This is it at n = 2.
; A guided step takes the laws and theorems that the certificate cites on trust.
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
(declare-const x28 Real)
(define-fun d28 () Bool (ite (< (* x0 x2) 0.0) (= x28 0.0) (and (>= x28 0.0) (= (* x28 x28) (* x0 x2)))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (< (* x1 x3) 0.0) (= x29 0.0) (and (>= x29 0.0) (= (* x29 x29) (* x1 x3)))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (< (* x2 x0) 0.0) (= x34 0.0) (and (>= x34 0.0) (= (* x34 x34) (* x2 x0)))))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (< (* x3 x1) 0.0) (= x35 0.0) (and (>= x35 0.0) (= (* x35 x35) (* x3 x1)))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step3 () Bool (and (<= 0.0 (* x2 x0)) (<= 0.0 (* x3 x1)))) ; division
(define-fun step4 () Bool (= (+ 1.0 (- (+ x28 x29))) (+ 1.0 (- (+ x34 x35))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- 0.0 (* x0 x2)))
(define-fun p3 () Real (- 0.0 (* x1 x3)))
(declare-const x40 Real)
(define-fun p4 () Real (- (* x40 x40) (* x0 x2)))
(declare-const x41 Real)
(define-fun p5 () Real (- (* x41 x41) (* x1 x3)))
(define-fun p6 () Real (- (* 2.0 x40) x0 x2))
(define-fun p7 () Real (- (* 2.0 x41) x1 x3))
(define-fun p8 () Real (+ x0 x2 (* 2.0 x40)))
(define-fun p9 () Real (+ x1 x3 (* 2.0 x41)))
(define-fun p10 () Real (- (* x0 x2) (* x40 x40)))
(define-fun p11 () Real (- (* x1 x3) (* x41 x41)))
(declare-const x42 Real)
(declare-const x43 Real)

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

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p2 zero) (<= p3 zero)) (not (and (<= p2 zero) (<= p3 zero))) (times x0 x2) (times x1 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x40 0.0) (and (>= x40 0.0) (= (* x40 x40) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x41 0.0) (and (>= x41 0.0) (= (* x41 x41) (* x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p2 zero) (<= p3 zero)) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (not (and (<= p2 zero) (<= p3 zero))) (times x0 x2) (times x1 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x40 0.0) (and (>= x40 0.0) (= (* x40 x40) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x41 0.0) (and (>= x41 0.0) (= (* x41 x41) (* x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p2 zero) (<= p3 zero)) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (not (and (<= p6 zero) (<= p7 zero))) (times p8 p6) (times p9 p7) (squared 1.0 (- x0 x2)) (squared 1.0 (- x1 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x40 0.0) (and (>= x40 0.0) (= (* x40 x40) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x41 0.0) (and (>= x41 0.0) (= (* x41 x41) (* x1 x3)))) (and (<= x42 x0) (<= x42 x2) (or (= x42 x0) (= x42 x2))) (and (<= x43 x1) (<= x43 x3) (or (= x43 x1) (= x43 x3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (not (and (<= (- x42 x40) zero) (<= (- x43 x41) zero))) (times (+ x40 x42) (- x42 x40)) (times (+ x41 x43) (- x43 x41)) (times x42 (- x2 x42)) (times x43 (- x3 x43)) (times x2 (- x0 x42)) (times x3 (- x1 x43)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x40 0.0) (and (>= x40 0.0) (= (* x40 x40) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x41 0.0) (and (>= x41 0.0) (= (* x41 x41) (* x1 x3)))) (and (<= x42 x0) (<= x42 x2) (or (= x42 x0) (= x42 x2))) (and (<= x43 x1) (<= x43 x3) (or (= x43 x1) (= x43 x3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x42 x40) zero) (<= (- x43 x41) zero)) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (not (and (<= p6 zero) (<= p7 zero))) (times p8 p6) (times p9 p7) (squared 1.0 (- x0 x2)) (squared 1.0 (- x1 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x40 0.0) (and (>= x40 0.0) (= (* x40 x40) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x41 0.0) (and (>= x41 0.0) (= (* x41 x41) (* x1 x3)))) (and (<= x42 x0) (<= x42 x2) (or (= x42 x0) (= x42 x2))) (and (<= x43 x1) (<= x43 x3) (or (= x43 x1) (= x43 x3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x42 x40) zero) (<= (- x43 x41) zero)) (and (<= p6 zero) (<= p7 zero)) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (not (and (<= (- x42 x40) zero) (<= (- x43 x41) zero))) (times (+ x40 x42) (- x42 x40)) (times (+ x41 x43) (- x43 x41)) (times x42 (- x2 x42)) (times x43 (- x3 x43)) (times x2 (- x0 x42)) (times x3 (- x1 x43)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x40 0.0) (and (>= x40 0.0) (= (* x40 x40) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x41 0.0) (and (>= x41 0.0) (= (* x41 x41) (* x1 x3)))) (and (<= x42 x0) (<= x42 x2) (or (= x42 x0) (= x42 x2))) (and (<= x43 x1) (<= x43 x3) (or (= x43 x1) (= x43 x3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x42 x40) zero) (<= (- x43 x41) zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x42 x40) zero) (<= (- x43 x41) zero)) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (and (and (<= (- 0.0 x40) zero) (= p4 zero)) (and (<= (- 0.0 x41) zero) (= p5 zero))) (not (= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/squared_hellinger_is_symmetric.smt2', sha256 b0064f50a83e4ee5
