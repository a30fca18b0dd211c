; qifproof-script version 3
; le_cam_inequality: every answer is unsat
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
(define-fun t25 () Real (+ x0 (- x2)))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 t25) (>= x27 (- t25)) (or (= x27 t25) (= x27 (- t25)))))
(define-fun t29 () Real (+ x1 (- x3)))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 t29) (>= x31 (- t29)) (or (= x31 t29) (= x31 (- t29)))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= 2.0 0.0) (= x34 0.0) (= (* x34 2.0) (+ x27 x31))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (< (* x0 x2) 0.0) (= x36 0.0) (and (>= x36 0.0) (= (* x36 x36) (* x0 x2)))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (< (* x1 x3) 0.0) (= x37 0.0) (and (>= x37 0.0) (= (* x37 x37) (* x1 x3)))))
(define-fun t40 () Real (+ 1.0 (- (+ x36 x37))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step3 () Bool (<= (* x34 x34) (* t40 (+ 2.0 (- t40))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- 0.0 (* x0 x2)))
(define-fun p3 () Real (- 0.0 (* x1 x3)))
(declare-const x45 Real)
(define-fun p4 () Real (- (* x45 x45) (* x0 x2)))
(declare-const x46 Real)
(define-fun p5 () Real (- (* x46 x46) (* x1 x3)))
(define-fun p6 () Real (- (* 2.0 x45) x0 x2))
(define-fun p7 () Real (- (* 2.0 x46) x1 x3))
(define-fun p8 () Real (+ x0 x2 (* 2.0 x45)))
(define-fun p9 () Real (+ x1 x3 (* 2.0 x46)))
(define-fun p10 () Real (- (* x0 x2) (* x45 x45)))
(define-fun p11 () Real (- (* x1 x3) (* x46 x46)))
(declare-const x47 Real)
(declare-const x48 Real)
(declare-const x49 Real)
(define-fun p12 () Real (- (+ (* x45 x45) (* (/ 1.0 4.0) x49 x49)) (* (/ 1.0 4.0) x0 x0) (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 4.0) x2 x2)))
(declare-const x50 Real)
(define-fun p13 () Real (- (+ (* x46 x46) (* (/ 1.0 4.0) x50 x50)) (* (/ 1.0 4.0) x1 x1) (* (/ 1.0 2.0) x1 x3) (* (/ 1.0 4.0) x3 x3)))
(define-fun p14 () Real (- (+ x2 x49) x0))
(define-fun p15 () Real (- (+ x3 x50) x1))
(define-fun p16 () Real (- (+ x0 x49) x2))
(define-fun p17 () Real (- (+ x1 x50) x3))
(define-fun p18 () Real (- 0.0 (* (/ 1.0 4.0) x49)))
(define-fun p19 () Real (- 0.0 (* (/ 1.0 4.0) x50)))
(define-fun p20 () Real (- 0.0 (* (/ 1.0 4.0) x0)))
(define-fun p21 () Real (- 0.0 (* (/ 1.0 4.0) x1)))
(define-fun p22 () Real (- 0.0 (* (/ 1.0 4.0) x2)))
(define-fun p23 () Real (- 0.0 (* (/ 1.0 4.0) x3)))
(define-fun p24 () Real (- (* (/ 1.0 2.0) x49) (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x2)))
(define-fun p25 () Real (- (* (/ 1.0 2.0) x50) (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x3)))
(define-fun p26 () Real (- 0.0 (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x2) (* (/ 1.0 2.0) x49)))
(define-fun p27 () Real (- 0.0 (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x3) (* (/ 1.0 2.0) x50)))
(define-fun p28 () Real (- (+ (* x45 x45) (* 2.0 x45 x46) (* x46 x46) (* (/ 1.0 4.0) x49 x49) (* (/ 1.0 2.0) x49 x50) (* (/ 1.0 4.0) x50 x50)) (* (/ 1.0 4.0) x0 x0) (* (/ 1.0 2.0) x0 x1) (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x0 x3) (* (/ 1.0 4.0) x1 x1) (* (/ 1.0 2.0) x1 x2) (* (/ 1.0 2.0) x1 x3) (* (/ 1.0 4.0) x2 x2) (* (/ 1.0 2.0) x2 x3) (* (/ 1.0 4.0) x3 x3)))
(define-fun p29 () Real (- (+ (* x45 x45) (* 2.0 x45 x46) (* x46 x46) (* (/ 1.0 4.0) x49 x49) (* (/ 1.0 2.0) x49 x50) (* (/ 1.0 4.0) x50 x50)) 1.0))
(define-fun p30 () Real (* (/ 1.0 4.0) x2))
(define-fun p31 () Real (* (/ 1.0 4.0) x3))
(define-fun p32 () Real (* (/ 1.0 2.0) x2))
(define-fun p33 () Real (* (/ 1.0 2.0) x3))
(define-fun p34 () Real (* (/ 1.0 4.0) x0))
(define-fun p35 () Real (* (/ 1.0 4.0) x1))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (not (and (<= p2 zero) (<= p3 zero))) (times x0 x2) (times x1 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) (* x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (and (<= (- 0.0 x45) zero) (= p4 zero)) (and (<= (- 0.0 x46) zero) (= p5 zero))) (not (and (<= p6 zero) (<= p7 zero))) (times p8 p6) (times p9 p7) (squared 1.0 (- x0 x2)) (squared 1.0 (- x1 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) (* x1 x3)))) (and (<= x47 x0) (<= x47 x2) (or (= x47 x0) (= x47 x2))) (and (<= x48 x1) (<= x48 x3) (or (= x48 x1) (= x48 x3))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (and (<= (- 0.0 x45) zero) (= p4 zero)) (and (<= (- 0.0 x46) zero) (= p5 zero))) (not (and (<= (- x47 x45) zero) (<= (- x48 x46) zero))) (times (+ x45 x47) (- x47 x45)) (times (+ x46 x48) (- x48 x46)) (times x47 (- x2 x47)) (times x48 (- x3 x48)) (times x2 (- x0 x47)) (times x3 (- x1 x48)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) (* x1 x3)))) (and (<= x47 x0) (<= x47 x2) (or (= x47 x0) (= x47 x2))) (and (<= x48 x1) (<= x48 x3) (or (= x48 x1) (= x48 x3))) (and (>= x49 (- x2 x0)) (>= x49 (- x0 x2)) (or (= x49 (- x2 x0)) (= x49 (- x0 x2)))) (and (>= x50 (- x3 x1)) (>= x50 (- x1 x3)) (or (= x50 (- x3 x1)) (= x50 (- x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x47 x45) zero) (<= (- x48 x46) zero)) (and (and (<= (- 0.0 x45) zero) (= p4 zero)) (and (<= (- 0.0 x46) zero) (= p5 zero))) (not (and (<= p12 zero) (<= p13 zero))) (times x2 p14) (times x3 p15) (times x0 p16) (times x1 p17) (vanishes p16 p18) (vanishes p14 p18) (vanishes p17 p19) (vanishes p15 p19) (vanishes p16 p20) (vanishes p14 p20) (vanishes p17 p21) (vanishes p15 p21) (vanishes p16 p22) (vanishes p14 p22) (vanishes p17 p23) (vanishes p15 p23))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) (* x1 x3)))) (and (<= x47 x0) (<= x47 x2) (or (= x47 x0) (= x47 x2))) (and (<= x48 x1) (<= x48 x3) (or (= x48 x1) (= x48 x3))) (and (>= x49 (- x2 x0)) (>= x49 (- x0 x2)) (or (= x49 (- x2 x0)) (= x49 (- x0 x2)))) (and (>= x50 (- x3 x1)) (>= x50 (- x1 x3)) (or (= x50 (- x3 x1)) (= x50 (- x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x47 x45) zero) (<= (- x48 x46) zero)) (and (<= p12 zero) (<= p13 zero)) (or (not (and (<= p24 zero) (<= p25 zero))) (or (not (and (<= p26 zero) (<= p27 zero))) (or (not (and true true)) (or (not (and (<= p12 zero) (<= p13 zero))) (and (<= p28 zero) true))))) (and (and (<= (- 0.0 x45) zero) (= p4 zero)) (and (<= (- 0.0 x46) zero) (= p5 zero))) (not (and (<= p6 zero) (<= p7 zero))) (times p8 p6) (times p9 p7) (times x49 x49) (times x50 x50))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) (* x1 x3)))) (and (<= x47 x0) (<= x47 x2) (or (= x47 x0) (= x47 x2))) (and (<= x48 x1) (<= x48 x3) (or (= x48 x1) (= x48 x3))) (and (>= x49 (- x2 x0)) (>= x49 (- x0 x2)) (or (= x49 (- x2 x0)) (= x49 (- x0 x2)))) (and (>= x50 (- x3 x1)) (>= x50 (- x1 x3)) (or (= x50 (- x3 x1)) (= x50 (- x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x47 x45) zero) (<= (- x48 x46) zero)) (and (<= p12 zero) (<= p13 zero)) (or (not (and (<= p24 zero) (<= p25 zero))) (or (not (and (<= p26 zero) (<= p27 zero))) (or (not (and true true)) (or (not (and (<= p12 zero) (<= p13 zero))) (and (<= p28 zero) true))))) (and (<= p6 zero) (<= p7 zero)) (and (and (<= (- 0.0 x45) zero) (= p4 zero)) (and (<= (- 0.0 x46) zero) (= p5 zero))) (not (and (<= (- x47 x45) zero) (<= (- x48 x46) zero))) (times (+ x45 x47) (- x47 x45)) (times (+ x46 x48) (- x48 x46)) (times x47 (- x2 x47)) (times x48 (- x3 x48)) (times x2 (- x0 x47)) (times x3 (- x1 x48)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x45 0.0) (and (>= x45 0.0) (= (* x45 x45) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x46 0.0) (and (>= x46 0.0) (= (* x46 x46) (* x1 x3)))) (and (<= x47 x0) (<= x47 x2) (or (= x47 x0) (= x47 x2))) (and (<= x48 x1) (<= x48 x3) (or (= x48 x1) (= x48 x3))) (and (>= x49 (- x2 x0)) (>= x49 (- x0 x2)) (or (= x49 (- x2 x0)) (= x49 (- x0 x2)))) (and (>= x50 (- x3 x1)) (>= x50 (- x1 x3)) (or (= x50 (- x3 x1)) (= x50 (- x1 x3)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x47 x45) zero) (<= (- x48 x46) zero)) (and (<= p12 zero) (<= p13 zero)) (or (not (and (<= p24 zero) (<= p25 zero))) (or (not (and (<= p26 zero) (<= p27 zero))) (or (not (and true true)) (or (not (and (<= p12 zero) (<= p13 zero))) (and (<= p28 zero) true))))) (and (<= p6 zero) (<= p7 zero)) (and (<= (- x47 x45) zero) (<= (- x48 x46) zero)) (and (and (<= (- 0.0 x45) zero) (= p4 zero)) (and (<= (- 0.0 x46) zero) (= p5 zero))) (not (<= p29 zero)) (vanishes (- 1.0 x2 x3) p30) (vanishes (- 1.0 x2 x3) p31) (vanishes (- 1.0 x0 x1) p32) (vanishes (- 1.0 x0 x1) p33) (vanishes (- 1.0 x0 x1) p34) (vanishes (- 1.0 x0 x1) p35))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/le_cam_inequality.smt2', sha256 63adcc7788dedaf5
