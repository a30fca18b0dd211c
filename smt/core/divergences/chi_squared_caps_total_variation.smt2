; qifproof-script version 3
; chi_squared_caps_total_variation: every answer is unsat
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
(define-fun t30 () Real (+ x0 (- x2)))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 t30) (>= x32 (- t30)) (or (= x32 t30) (= x32 (- t30)))))
(define-fun t34 () Real (+ x1 (- x3)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t34) (>= x36 (- t34)) (or (= x36 t34) (= x36 (- t34)))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= 2.0 0.0) (= x39 0.0) (= (* x39 2.0) (+ x32 x36))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= x2 0.0) (= x43 0.0) (= (* x43 x2) (* t30 t30))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= x3 0.0) (= x45 0.0) (= (* x45 x3) (* t34 t34))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; division
(define-fun step4 () Bool (<= (* 4.0 (* x39 x39)) (+ x43 x45))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x48 Real)
(declare-const x49 Real)
(define-fun p2 () Real (- (+ x0 x48) x2))
(define-fun p3 () Real (- (+ x2 x48) x0))
(define-fun p4 () Real (- (+ x1 x49) x3))
(define-fun p5 () Real (- (+ x3 x49) x1))
(define-fun p6 () Real (- (+ (* 2.0 x0 x2) (* x48 x48)) (* x0 x0) (* x2 x2)))
(define-fun p7 () Real (- (+ (* 2.0 x1 x3) (* x49 x49)) (* x1 x1) (* x3 x3)))
(declare-const x50 Real)
(declare-const x51 Real)
(define-fun p8 () Real (- (+ (* x48 x48) (* 2.0 x48 x49) (* x49 x49)) (* x2 x48 x48 x50) (* x2 x49 x49 x51) (* x3 x48 x48 x50) (* x3 x49 x49 x51)))
(define-fun p9 () Real (- (+ (* 2.0 x0 x2 x50) (* 2.0 x1 x3 x51) (* x48 x48) (* 2.0 x48 x49) (* x49 x49)) (* x0 x0 x50) (* x1 x1 x51) (* x2 x2 x50) (* x3 x3 x51)))
(define-fun p10 () Real (- (+ (* x0 x0) (* x2 x2)) (* 2.0 x0 x2) (* x48 x48)))
(define-fun p11 () Real (- (+ (* x1 x1) (* x3 x3)) (* 2.0 x1 x3) (* x49 x49)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x48 (- x2 x0)) (>= x48 (- x0 x2)) (or (= x48 (- x2 x0)) (= x48 (- x0 x2)))) (and (>= x49 (- x3 x1)) (>= x49 (- x1 x3)) (or (= x49 (- x3 x1)) (= x49 (- x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (not (and (or (not (= x2 zero)) (= x48 zero)) (or (not (= x3 zero)) (= x49 zero)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x48 (- x2 x0)) (>= x48 (- x0 x2)) (or (= x48 (- x2 x0)) (= x48 (- x0 x2)))) (and (>= x49 (- x3 x1)) (>= x49 (- x1 x3)) (or (= x49 (- x3 x1)) (= x49 (- x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x2 zero)) (= x48 zero)) (or (not (= x3 zero)) (= x49 zero))) (not (and (= p6 zero) (= p7 zero))) (times p2 p3) (times p4 p5) (times x0 p2) (times x1 p4) (times x2 p3) (times x3 p5) (vanishes p2 (- 0.0 x0)) (vanishes p3 (- 0.0 x0)) (vanishes p4 (- 0.0 x1)) (vanishes p5 (- 0.0 x1)) (vanishes p2 (- 0.0 x48)) (vanishes p3 (- 0.0 x48)) (vanishes p4 (- 0.0 x49)) (vanishes p5 (- 0.0 x49)) (vanishes p2 (- 0.0 x2)) (vanishes p3 (- 0.0 x2)) (vanishes p4 (- 0.0 x3)) (vanishes p5 (- 0.0 x3)) (times p3 (- x2 x0 x48)) (times p5 (- x3 x1 x49)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x48 (- x2 x0)) (>= x48 (- x0 x2)) (or (= x48 (- x2 x0)) (= x48 (- x0 x2)))) (and (>= x49 (- x3 x1)) (>= x49 (- x1 x3)) (or (= x49 (- x3 x1)) (= x49 (- x1 x3)))) (ite (= x2 0.0) (= x50 0.0) (= (* x50 x2) 1.0)) (=> (= x2 zero) (= (* x50 x2) zero)) (ite (= x3 0.0) (= x51 0.0) (= (* x51 x3) 1.0)) (=> (= x3 zero) (= (* x51 x3) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= x2 zero)) (= x48 zero)) (or (not (= x3 zero)) (= x49 zero))) (and (= p6 zero) (= p7 zero)) (or (not (and true true)) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x48 zero)) (or (not (= x3 zero)) (= x49 zero)))) (and (<= p8 zero) true)))) (not (<= p9 zero)) (vanishes p10 x50) (vanishes p11 x51) (vanishes (- 1.0 x2 x3) (* x48 x48 x50)) (vanishes (- 1.0 x2 x3) (* x49 x49 x51)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/chi_squared_caps_total_variation.smt2', sha256 0a92b29820a214cc
