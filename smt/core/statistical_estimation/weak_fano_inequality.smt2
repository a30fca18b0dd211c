; qifproof-script version 3
; weak_fano_inequality: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0,0]
(declare-const x1 Real) ; P[0,0,1]
(declare-const x2 Real) ; P[0,1,0]
(declare-const x3 Real) ; P[0,1,1]
(declare-const x4 Real) ; P[1,0,0]
(declare-const x5 Real) ; P[1,0,1]
(declare-const x6 Real) ; P[1,1,0]
(declare-const x7 Real) ; P[1,1,1]
(define-fun t33 () Bool (and (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) (= (+ (+ (+ x0 x1) (+ x2 x3)) (+ (+ x4 x5) (+ x6 x7))) 1.0)))
(define-fun t34 () Real (+ (+ x0 x1) (+ x4 x5)))
(define-fun t44 () Real (+ (+ x2 x3) (+ x6 x7)))
(define-fun t70 () Bool (and (and (and (= (* x0 t34) (* (+ x0 x1) (+ x0 x4))) (= (* x1 t34) (* (+ x0 x1) (+ x1 x5)))) (and (= (* x2 t44) (* (+ x2 x3) (+ x2 x6))) (= (* x3 t44) (* (+ x2 x3) (+ x3 x7))))) (and (and (= (* x4 t34) (* (+ x4 x5) (+ x0 x4))) (= (* x5 t34) (* (+ x4 x5) (+ x1 x5)))) (and (= (* x6 t44) (* (+ x6 x7) (+ x2 x6))) (= (* x7 t44) (* (+ x6 x7) (+ x3 x7)))))))
(define-fun t75 () Real (+ 2.0 (- 1.0)))
(declare-const x77 Real)
(define-fun d77 () Bool true)
(declare-const x79 Real)
(define-fun d79 () Bool true)
(declare-const x82 Real)
(define-fun d82 () Bool true)
(declare-const x84 Real)
(define-fun d84 () Bool true)
(declare-const x89 Real)
(define-fun d89 () Bool true)
(declare-const x91 Real)
(define-fun d91 () Bool true)
(declare-const x97 Real)
(define-fun d97 () Bool true)
(declare-const x107 Real)
(define-fun d107 () Bool true)
(define-fun t110 () Bool (<= (+ (- (+ (+ (* (+ x0 x1) x77) (* (+ x2 x3) x79)) (+ (* (+ x4 x5) x82) (* (+ x6 x7) x84)))) (- (- (+ (* t34 x89) (* t44 x91))))) (+ x97 (* (+ (+ (+ 0.0 x1) (+ 0.0 x3)) (+ (+ x4 0.0) (+ x6 0.0))) x107))))
(define-fun step0 () Bool t33) ; domain
(define-fun step1 () Bool t70) ; assume
(define-fun step2 () Bool (<= 2.0 2.0)) ; assume
(define-fun step3 () Bool (< 0.0 t75)) ; division
(define-fun step4 () Bool t110) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))
(define-fun p1 () Real (- (* x0 x5) (* x1 x4)))
(define-fun p2 () Real (- (* x1 x4) (* x0 x5)))
(define-fun p3 () Real (- (* x2 x7) (* x3 x6)))
(define-fun p4 () Real (- (* x3 x6) (* x2 x7)))
(declare-const x111 Real)
(declare-const x112 Real)
(define-fun p5 () Real (- (+ x0 x2 x5 x7) x111 x112))
(define-fun p6 () Real (- (+ x111 x112) 1.0))
(define-fun p7 () Real (- 0.0 x111 x112))
(define-fun p8 () Real (- 1.0 x1 x3 x4 x6 x111 x112))
(define-fun p9 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7))
(declare-const x113 Real)
(define-fun p10 () Real (- 1.0 x111 x112))
(declare-const x114 Real)
(declare-const x115 Real)
(declare-const x116 Real)
(declare-const x117 Real)
(declare-const x118 Real)
(declare-const x119 Real)
(declare-const x120 Real)
(declare-const x121 Real)
(define-fun p11 () Real (- (+ (* x0 x118) (* x1 x118) (* x2 x119) (* x3 x119) (* x4 x118) (* x5 x118) (* x6 x119) (* x7 x119) (* x111 x113) (* x111 x121) (* x112 x113) (* x112 x121) x120) (* x0 x114) (* x1 x114) (* x2 x116) (* x3 x116) (* x4 x115) (* x5 x115) (* x6 x117) (* x7 x117) (* x111 x120) (* x112 x120) x113))
(declare-const x122 Real)
(define-fun p12 () Real (- (+ (* x111 x120) (* x112 x120)) (* x111 x121) (* x112 x121) x120 x122))
(define-fun p13 () Real (- (/ 173.0 250.0) x122))
(define-fun p14 () Real (- x122 (/ 347.0 500.0)))
(define-fun p15 () Real (- (+ (* x0 x118) (* x1 x118) (* x2 x119) (* x3 x119) (* x4 x118) (* x5 x118) (* x6 x119) (* x7 x119)) (* x0 x114) (* x1 x113) (* x1 x114) (* x2 x116) (* x3 x113) (* x3 x116) (* x4 x113) (* x4 x115) (* x5 x115) (* x6 x113) (* x6 x117) (* x7 x117) x122))
(define-fun p16 () Real (- (+ x111 x112) x0 x2 x5 x7))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x111 (+ x0 x1)) (>= x111 (+ x4 x5)) (or (= x111 (+ x0 x1)) (= x111 (+ x4 x5)))) (and (>= x112 (+ x2 x3)) (>= x112 (+ x6 x7)) (or (= x112 (+ x2 x3)) (= x112 (+ x6 x7)))) (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero)))) (<= 0.0 zero) (< (- 0.0 1.0) zero) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero))))) (and (<= p5 zero) true))) (not (and (<= p6 zero) (<= p7 zero) (<= p8 zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x111 (+ x0 x1)) (>= x111 (+ x4 x5)) (or (= x111 (+ x0 x1)) (= x111 (+ x4 x5)))) (and (>= x112 (+ x2 x3)) (>= x112 (+ x6 x7)) (or (= x112 (+ x2 x3)) (= x112 (+ x6 x7)))) (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero)))) (<= 0.0 zero) (< (- 0.0 1.0) zero) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero))))) (and (<= p5 zero) true))) (and (<= p6 zero) (<= p7 zero) (<= p8 zero)) (not (and (<= (- 0.0 1.0) zero) (<= (- 0.0 1.0) zero) (or (<= 1.0 zero) (< (- 0.0 1.0) zero)) (or (<= 1.0 zero) (not (< (- 0.0 1.0) zero)) (<= 0.0 zero)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x111 (+ x0 x1)) (>= x111 (+ x4 x5)) (or (= x111 (+ x0 x1)) (= x111 (+ x4 x5)))) (and (>= x112 (+ x2 x3)) (>= x112 (+ x6 x7)) (or (= x112 (+ x2 x3)) (= x112 (+ x6 x7)))) true (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero)))) (<= 0.0 zero) (< (- 0.0 1.0) zero) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero))))) (and (<= p5 zero) true))) (and (<= p6 zero) (<= p7 zero) (<= p8 zero)) (<= (- 0.0 x113) zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x111 (+ x0 x1)) (>= x111 (+ x4 x5)) (or (= x111 (+ x0 x1)) (= x111 (+ x4 x5)))) (and (>= x112 (+ x2 x3)) (>= x112 (+ x6 x7)) (or (= x112 (+ x2 x3)) (= x112 (+ x6 x7)))) true (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero)))) (<= 0.0 zero) (< (- 0.0 1.0) zero) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero))))) (and (<= p5 zero) true))) (and (<= p6 zero) (<= p7 zero) (<= p8 zero)) (<= 0.0 zero) (<= (- 0.0 x113) zero) (not (<= (- 0.0 x113) zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x111 (+ x0 x1)) (>= x111 (+ x4 x5)) (or (= x111 (+ x0 x1)) (= x111 (+ x4 x5)))) (and (>= x112 (+ x2 x3)) (>= x112 (+ x6 x7)) (or (= x112 (+ x2 x3)) (= x112 (+ x6 x7)))) true true true true true true true true true true (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero)))) (<= 0.0 zero) (< (- 0.0 1.0) zero) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero))))) (and (<= p5 zero) true))) (and (<= p6 zero) (<= p7 zero) (<= p8 zero)) (<= 0.0 zero) (<= (- 0.0 x113) zero) (or (not (and (and (and (<= (- 0.0 x0 x1) zero) (<= (- 0.0 x2 x3) zero)) (and (<= (- 0.0 x4 x5) zero) (<= (- 0.0 x6 x7) zero))) (= p0 zero))) (or (not (<= 0.0 zero)) (and (or (= p10 zero) (< p6 zero)) (and (or (= (+ x111 x112) zero) (< p7 zero)) (and (< (- 0.0 1.0) zero) (and (<= p11 zero) true)))))) (or (not (and (<= p6 zero) (<= p7 zero))) (and (or (= p10 zero) (< p6 zero)) (and (or (= (+ x111 x112) zero) (< p7 zero)) (and (<= p12 zero) true)))) (<= (- 0.0 x113) zero) (and (<= p13 zero) (<= p14 zero)) (and (<= p13 zero) (<= p14 zero)) (not (<= p15 zero)) (times x113 p16) (vanishes p9 (- 0.0 x113)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_estimation/weak_fano_inequality.smt2', sha256 eb79381528845994
