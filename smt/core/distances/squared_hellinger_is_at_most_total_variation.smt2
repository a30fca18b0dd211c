; qifproof-script version 3
; squared_hellinger_is_at_most_total_variation: every answer is unsat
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
(declare-const x23 Real)
(define-fun d23 () Bool (ite (< (* x0 x2) 0.0) (= x23 0.0) (and (>= x23 0.0) (= (* x23 x23) (* x0 x2)))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (< (* x1 x3) 0.0) (= x24 0.0) (and (>= x24 0.0) (= (* x24 x24) (* x1 x3)))))
(define-fun t30 () Real (+ x0 (- x2)))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 t30) (>= x32 (- t30)) (or (= x32 t30) (= x32 (- t30)))))
(define-fun t34 () Real (+ x1 (- x3)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t34) (>= x36 (- t34)) (or (= x36 t34) (= x36 (- t34)))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= 2.0 0.0) (= x39 0.0) (= (* x39 2.0) (+ x32 x36))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step3 () Bool (<= (+ 1.0 (- (+ x23 x24))) x39)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- 0.0 (* x0 x2)))
(define-fun p3 () Real (- 0.0 (* x1 x3)))
(declare-const x41 Real)
(define-fun p4 () Real (- (* x41 x41) (* x0 x2)))
(declare-const x42 Real)
(define-fun p5 () Real (- (* x42 x42) (* x1 x3)))
(define-fun p6 () Real (- (* 2.0 x41) x0 x2))
(define-fun p7 () Real (- (* 2.0 x42) x1 x3))
(define-fun p8 () Real (+ x0 x2 (* 2.0 x41)))
(define-fun p9 () Real (+ x1 x3 (* 2.0 x42)))
(define-fun p10 () Real (- (* x0 x2) (* x41 x41)))
(define-fun p11 () Real (- (* x1 x3) (* x42 x42)))
(declare-const x43 Real)
(declare-const x44 Real)
(declare-const x45 Real)
(declare-const x46 Real)
(define-fun p12 () Real (- 1.0 x41 x42 (* (/ 1.0 2.0) x45) (* (/ 1.0 2.0) x46)))
(define-fun p13 () Real (- (+ x0 x45) x2))
(define-fun p14 () Real (- (+ x1 x46) x3))
(define-fun p15 () Real (- (+ x2 x45) x0))
(define-fun p16 () Real (- (+ x3 x46) x1))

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
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (not (and (<= p2 zero) (<= p3 zero))) (times x0 x2) (times x1 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x41 0.0) (and (>= x41 0.0) (= (* x41 x41) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x42 0.0) (and (>= x42 0.0) (= (* x42 x42) (* x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (and (<= (- 0.0 x41) zero) (= p4 zero)) (and (<= (- 0.0 x42) zero) (= p5 zero))) (not (and (<= p6 zero) (<= p7 zero))) (times p8 p6) (times p9 p7) (squared 1.0 (- x0 x2)) (squared 1.0 (- x1 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x41 0.0) (and (>= x41 0.0) (= (* x41 x41) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x42 0.0) (and (>= x42 0.0) (= (* x42 x42) (* x1 x3)))) (and (<= x43 x0) (<= x43 x2) (or (= x43 x0) (= x43 x2))) (and (<= x44 x1) (<= x44 x3) (or (= x44 x1) (= x44 x3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (and (<= (- 0.0 x41) zero) (= p4 zero)) (and (<= (- 0.0 x42) zero) (= p5 zero))) (not (and (<= (- x43 x41) zero) (<= (- x44 x42) zero))) (times (+ x41 x43) (- x43 x41)) (times (+ x42 x44) (- x44 x42)) (times x43 (- x2 x43)) (times x44 (- x3 x44)) (times x2 (- x0 x43)) (times x3 (- x1 x44)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x41 0.0) (and (>= x41 0.0) (= (* x41 x41) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x42 0.0) (and (>= x42 0.0) (= (* x42 x42) (* x1 x3)))) (and (<= x43 x0) (<= x43 x2) (or (= x43 x0) (= x43 x2))) (and (<= x44 x1) (<= x44 x3) (or (= x44 x1) (= x44 x3))) (and (>= x45 (- x2 x0)) (>= x45 (- x0 x2)) (or (= x45 (- x2 x0)) (= x45 (- x0 x2)))) (and (>= x46 (- x3 x1)) (>= x46 (- x1 x3)) (or (= x46 (- x3 x1)) (= x46 (- x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x43 x41) zero) (<= (- x44 x42) zero)) (and (and (<= (- 0.0 x41) zero) (= p4 zero)) (and (<= (- 0.0 x42) zero) (= p5 zero))) (not (<= p12 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'information/squared_hellinger_is_at_most_total_variation.smt2', sha256 ada423aade86dd8c
