; qifproof-script version 3
; squared_hellinger_is_a_sum_of_squares: every answer is unsat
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
(declare-const x24 Real)
(define-fun d24 () Bool (ite (< (* x0 x2) 0.0) (= x24 0.0) (and (>= x24 0.0) (= (* x24 x24) (* x0 x2)))))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (< (* x1 x3) 0.0) (= x25 0.0) (and (>= x25 0.0) (= (* x25 x25) (* x1 x3)))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (< x0 0.0) (= x31 0.0) (and (>= x31 0.0) (= (* x31 x31) x0))))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (< x2 0.0) (= x32 0.0) (and (>= x32 0.0) (= (* x32 x32) x2))))
(define-fun t34 () Real (+ x31 (- x32)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (< x1 0.0) (= x36 0.0) (and (>= x36 0.0) (= (* x36 x36) x1))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (< x3 0.0) (= x37 0.0) (and (>= x37 0.0) (= (* x37 x37) x3))))
(define-fun t39 () Real (+ x36 (- x37)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step3 () Bool (and (<= 0.0 x0) (<= 0.0 x1))) ; division
(define-fun step4 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; division
(define-fun step5 () Bool (= (* 2.0 (+ 1.0 (- (+ x24 x25)))) (+ (* t34 t34) (* t39 t39)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- 0.0 (* x0 x2)))
(define-fun p3 () Real (- 0.0 (* x1 x3)))
(declare-const x43 Real)
(define-fun p4 () Real (- (* x43 x43) x2))
(declare-const x44 Real)
(define-fun p5 () Real (- (* x44 x44) x3))
(declare-const x45 Real)
(define-fun p6 () Real (- (* x45 x45) x0))
(declare-const x46 Real)
(define-fun p7 () Real (- (* x46 x46) x1))
(define-fun p8 () Real (- x0 (* x45 x45)))
(define-fun p9 () Real (- x1 (* x46 x46)))
(define-fun p10 () Real (- x2 (* x43 x43)))
(define-fun p11 () Real (- x3 (* x44 x44)))
(declare-const x47 Real)
(define-fun p12 () Real (- x47 (* x43 x45)))
(declare-const x48 Real)
(define-fun p13 () Real (- x48 (* x44 x46)))
(define-fun p14 () Real (- (* 2.0 x47) x0 x2))
(define-fun p15 () Real (- (* 2.0 x48) x1 x3))
(define-fun p16 () Real (- (* x43 x45) x47))
(define-fun p17 () Real (- (* x44 x46) x48))
(declare-const x49 Real)
(declare-const x50 Real)
(define-fun p18 () Real (- 0.0 (* x43 x45)))
(define-fun p19 () Real (- 0.0 (* x44 x46)))
(define-fun p20 () Real (- 0.0 (* x43 x43)))
(define-fun p21 () Real (- 0.0 (* x44 x44)))
(define-fun p22 () Real (- (+ 2.0 (* 2.0 x43 x45) (* 2.0 x44 x46)) (* x43 x43) (* x44 x44) (* x45 x45) (* x46 x46) (* 2.0 x47) (* 2.0 x48)))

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

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< x2 0.0) (= x43 0.0) (and (>= x43 0.0) (= (* x43 x43) x2))) (ite (< x3 0.0) (= x44 0.0) (and (>= x44 0.0) (= (* x44 x44) x3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (and (<= (- 0.0 x43) zero) (= p4 zero)) (and (<= (- 0.0 x44) zero) (= p5 zero))) (not (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< x2 0.0) (= x43 0.0) (and (>= x43 0.0) (= (* x43 x43) x2))) (ite (< x3 0.0) (= x44 0.0) (and (>= x44 0.0) (= (* x44 x44) x3))) (ite (< x0 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) x0))) (ite (< x1 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) x1))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (and (<= (- 0.0 x43) zero) (= p4 zero)) (and (<= (- 0.0 x44) zero) (= p5 zero))) (and (and (<= (- 0.0 x45) zero) (= p6 zero)) (and (<= (- 0.0 x46) zero) (= p7 zero))) (not (and (and (= p6 zero) (= p4 zero)) (and (= p7 zero) (= p5 zero)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< x2 0.0) (= x43 0.0) (and (>= x43 0.0) (= (* x43 x43) x2))) (ite (< x3 0.0) (= x44 0.0) (and (>= x44 0.0) (= (* x44 x44) x3))) (ite (< x0 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) x0))) (ite (< x1 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) x1))) (ite (< (* x0 x2) 0.0) (= x47 0.0) (and (>= x47 0.0) (= (* x47 x47) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x48 0.0) (and (>= x48 0.0) (= (* x48 x48) (* x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (and (= p6 zero) (= p4 zero)) (and (= p7 zero) (= p5 zero))) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (and (<= p2 zero) (and (<= (- 0.0 x0) zero) (and (<= (- 0.0 x2) zero) (and (= p12 zero) true)))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (and (<= p3 zero) (and (<= (- 0.0 x1) zero) (and (<= (- 0.0 x3) zero) (and (= p13 zero) true))))))) (and (and (<= (- 0.0 x43) zero) (= p4 zero)) (and (<= (- 0.0 x44) zero) (= p5 zero))) (and (and (<= (- 0.0 x45) zero) (= p6 zero)) (and (<= (- 0.0 x46) zero) (= p7 zero))) (not (and (<= p14 zero) (<= p15 zero))) (squared 1.0 (- x45 x43)) (squared 1.0 (- x46 x44)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< x2 0.0) (= x43 0.0) (and (>= x43 0.0) (= (* x43 x43) x2))) (ite (< x3 0.0) (= x44 0.0) (and (>= x44 0.0) (= (* x44 x44) x3))) (ite (< x0 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) x0))) (ite (< x1 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) x1))) (ite (< (* x0 x2) 0.0) (= x47 0.0) (and (>= x47 0.0) (= (* x47 x47) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x48 0.0) (and (>= x48 0.0) (= (* x48 x48) (* x1 x3)))) (and (<= x49 x0) (<= x49 x2) (or (= x49 x0) (= x49 x2))) (and (<= x50 x1) (<= x50 x3) (or (= x50 x1) (= x50 x3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (and (= p6 zero) (= p4 zero)) (and (= p7 zero) (= p5 zero))) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (and (<= p2 zero) (and (<= (- 0.0 x0) zero) (and (<= (- 0.0 x2) zero) (and (= p12 zero) true)))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (and (<= p3 zero) (and (<= (- 0.0 x1) zero) (and (<= (- 0.0 x3) zero) (and (= p13 zero) true))))))) (and (<= p14 zero) (<= p15 zero)) (and (and (<= (- 0.0 x43) zero) (= p4 zero)) (and (<= (- 0.0 x44) zero) (= p5 zero))) (and (and (<= (- 0.0 x45) zero) (= p6 zero)) (and (<= (- 0.0 x46) zero) (= p7 zero))) (not (and (<= (- x49 x47) zero) (<= (- x50 x48) zero))) (times x45 x43) (times x46 x44) (times (+ x47 x49) (- x49 x47)) (times (+ x48 x50) (- x50 x48)) (times x49 (- x0 x49)) (times x50 (- x1 x50)) (times x0 (- x2 x49)) (times x1 (- x3 x50)) (vanishes p16 (- 0.0 x47)) (vanishes p17 (- 0.0 x48)) (vanishes p10 (- 0.0 x0)) (vanishes p11 (- 0.0 x1)) (vanishes p16 p18) (vanishes p17 p19) (vanishes p8 p20) (vanishes p9 p21))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< x2 0.0) (= x43 0.0) (and (>= x43 0.0) (= (* x43 x43) x2))) (ite (< x3 0.0) (= x44 0.0) (and (>= x44 0.0) (= (* x44 x44) x3))) (ite (< x0 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) x0))) (ite (< x1 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) x1))) (ite (< (* x0 x2) 0.0) (= x47 0.0) (and (>= x47 0.0) (= (* x47 x47) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x48 0.0) (and (>= x48 0.0) (= (* x48 x48) (* x1 x3)))) (and (<= x49 x0) (<= x49 x2) (or (= x49 x0) (= x49 x2))) (and (<= x50 x1) (<= x50 x3) (or (= x50 x1) (= x50 x3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (and (= p6 zero) (= p4 zero)) (and (= p7 zero) (= p5 zero))) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (and (<= p2 zero) (and (<= (- 0.0 x0) zero) (and (<= (- 0.0 x2) zero) (and (= p12 zero) true)))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (and (<= p3 zero) (and (<= (- 0.0 x1) zero) (and (<= (- 0.0 x3) zero) (and (= p13 zero) true))))))) (and (<= p14 zero) (<= p15 zero)) (and (<= (- x49 x47) zero) (<= (- x50 x48) zero)) (and (and (<= (- 0.0 x43) zero) (= p4 zero)) (and (<= (- 0.0 x44) zero) (= p5 zero))) (and (and (<= (- 0.0 x45) zero) (= p6 zero)) (and (<= (- 0.0 x46) zero) (= p7 zero))) (not (= p22 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/squared_hellinger_is_a_sum_of_squares.smt2', sha256 eb1aeb6aab03f3a1
