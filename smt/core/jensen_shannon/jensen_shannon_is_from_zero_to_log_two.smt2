; qifproof-script version 3
; jensen_shannon_is_from_zero_to_log_two: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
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
(define-fun t21 () Real (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x2)))
(declare-const x22 Real)
(define-fun d22 () Bool true)
(define-fun t26 () Real (+ (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x3)))
(declare-const x27 Real)
(define-fun d27 () Bool true)
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x38 Real)
(define-fun d38 () Bool true)
(declare-const x40 Real)
(define-fun d40 () Bool true)
(define-fun t44 () Real (+ (- (+ (* x0 x32) (* x1 x34))) (- (+ (* x2 x38) (* x3 x40)))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= 2.0 0.0) (= x46 0.0) (= (* x46 2.0) t44)))
(define-fun t48 () Real (+ (- (+ (* t21 x22) (* t26 x27))) (- x46)))
(declare-const x50 Real)
(define-fun d50 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 t48) (<= t48 x50))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x53 Real)
(define-fun p2 () Real (- (/ 173.0 250.0) x53))
(define-fun p3 () Real (- x53 (/ 347.0 500.0)))
(define-fun p4 () Real (- 0.0 (* (/ 1.0 2.0) x0)))
(define-fun p5 () Real (- 0.0 (* (/ 1.0 4.0) x0) (* (/ 1.0 4.0) x2)))
(define-fun p6 () Real (* (/ 1.0 2.0) x0))
(define-fun p7 () Real (- 0.0 (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x2)))
(define-fun p8 () Real (- 0.0 (* (/ 1.0 2.0) x1)))
(define-fun p9 () Real (- 0.0 (* (/ 1.0 4.0) x1) (* (/ 1.0 4.0) x3)))
(define-fun p10 () Real (* (/ 1.0 2.0) x1))
(define-fun p11 () Real (- 0.0 (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x3)))
(declare-const x54 Real)
(define-fun p12 () Real (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x2)))
(declare-const x55 Real)
(define-fun p13 () Real (+ (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x3)))
(declare-const x56 Real)
(declare-const x57 Real)
(define-fun p14 () Real (- (+ (* (/ 1.0 4.0) x0) (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 4.0) x1) (* (/ 1.0 2.0) x1 x55)) (* (/ 1.0 2.0) x0 x56) (* (/ 1.0 2.0) x1 x57) (* (/ 1.0 4.0) x2) (* (/ 1.0 4.0) x3)))
(define-fun p15 () Real (- 0.0 (* (/ 1.0 2.0) x2)))
(define-fun p16 () Real (* (/ 1.0 2.0) x2))
(define-fun p17 () Real (- 0.0 (* (/ 1.0 2.0) x3)))
(define-fun p18 () Real (* (/ 1.0 2.0) x3))
(declare-const x58 Real)
(declare-const x59 Real)
(define-fun p19 () Real (- (+ (* (/ 1.0 4.0) x2) (* (/ 1.0 2.0) x2 x54) (* (/ 1.0 4.0) x3) (* (/ 1.0 2.0) x3 x55)) (* (/ 1.0 4.0) x0) (* (/ 1.0 4.0) x1) (* (/ 1.0 2.0) x2 x58) (* (/ 1.0 2.0) x3 x59)))
(define-fun p20 () Real (- 0.0 (* (/ 1.0 2.0) x0 x2)))
(define-fun p21 () Real (- 0.0 (* (/ 1.0 2.0) x1 x3)))
(define-fun p22 () Real (- (+ (* (/ 1.0 2.0) x0 x56) (* (/ 1.0 2.0) x1 x57)) (* (/ 1.0 2.0) x0 x53) (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 2.0) x1 x53) (* (/ 1.0 2.0) x1 x55)))
(define-fun p23 () Real (- (+ (* (/ 1.0 2.0) x2 x58) (* (/ 1.0 2.0) x3 x59)) (* (/ 1.0 2.0) x2 x53) (* (/ 1.0 2.0) x2 x54) (* (/ 1.0 2.0) x3 x53) (* (/ 1.0 2.0) x3 x55)))
(define-fun p24 () Real (- (+ (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 2.0) x1 x55) (* (/ 1.0 2.0) x2 x54) (* (/ 1.0 2.0) x3 x55)) (* (/ 1.0 2.0) x0 x56) (* (/ 1.0 2.0) x1 x57) (* (/ 1.0 2.0) x2 x58) (* (/ 1.0 2.0) x3 x59)))
(define-fun p25 () Real (- (+ (* (/ 1.0 2.0) x0 x56) (* (/ 1.0 2.0) x1 x57) (* (/ 1.0 2.0) x2 x58) (* (/ 1.0 2.0) x3 x59)) (* (/ 1.0 2.0) x0 x54) (* (/ 1.0 2.0) x1 x55) (* (/ 1.0 2.0) x2 x54) (* (/ 1.0 2.0) x3 x55) x53))
(define-fun p26 () Real (* (/ 1.0 2.0) x53))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (not (and (and (<= p4 zero) (<= p5 zero) (or (<= p6 zero) (< p7 zero)) (or (<= p6 zero) (< (- 0.0 x0) zero)) (or (<= p6 zero) (not (< p7 zero)) (not (< (- 0.0 x0) zero)) (<= 0.0 zero))) (and (<= p8 zero) (<= p9 zero) (or (<= p10 zero) (< p11 zero)) (or (<= p10 zero) (< (- 0.0 x1) zero)) (or (<= p10 zero) (not (< p11 zero)) (not (< (- 0.0 x1) zero)) (<= 0.0 zero))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (<= p14 zero) (not (and (and (<= p15 zero) (<= p5 zero) (or (<= p16 zero) (< p7 zero)) (or (<= p16 zero) (< (- 0.0 x2) zero)) (or (<= p16 zero) (not (< p7 zero)) (not (< (- 0.0 x2) zero)) (<= 0.0 zero))) (and (<= p17 zero) (<= p9 zero) (or (<= p18 zero) (< p11 zero)) (or (<= p18 zero) (< (- 0.0 x3) zero)) (or (<= p18 zero) (not (< p11 zero)) (not (< (- 0.0 x3) zero)) (<= 0.0 zero))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (<= p14 zero) (<= p19 zero) (not (and (and (<= p4 zero) (<= p4 zero) (or (<= p6 zero) (< (- 0.0 2.0) zero)) (or (<= p6 zero) (< p7 zero)) (or (<= p6 zero) (< (- 0.0 x0) zero)) (or (<= p6 zero) (not (< (- 0.0 2.0) zero)) (not (< p7 zero)) (not (< (- 0.0 x0) zero)) (<= p20 zero))) (and (<= p8 zero) (<= p8 zero) (or (<= p10 zero) (< (- 0.0 2.0) zero)) (or (<= p10 zero) (< p11 zero)) (or (<= p10 zero) (< (- 0.0 x1) zero)) (or (<= p10 zero) (not (< (- 0.0 2.0) zero)) (not (< p11 zero)) (not (< (- 0.0 x1) zero)) (<= p21 zero))))) (times x0 x2) (times x1 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (<= p14 zero) (<= p19 zero) (<= p22 zero) (not (and (and (<= p15 zero) (<= p15 zero) (or (<= p16 zero) (< (- 0.0 2.0) zero)) (or (<= p16 zero) (< p7 zero)) (or (<= p16 zero) (< (- 0.0 x2) zero)) (or (<= p16 zero) (not (< (- 0.0 2.0) zero)) (not (< p7 zero)) (not (< (- 0.0 x2) zero)) (<= p20 zero))) (and (<= p17 zero) (<= p17 zero) (or (<= p18 zero) (< (- 0.0 2.0) zero)) (or (<= p18 zero) (< p11 zero)) (or (<= p18 zero) (< (- 0.0 x3) zero)) (or (<= p18 zero) (not (< (- 0.0 2.0) zero)) (not (< p11 zero)) (not (< (- 0.0 x3) zero)) (<= p21 zero))))) (times x0 x2) (times x1 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= p2 zero) (<= p3 zero)) (<= p14 zero) (<= p19 zero) (<= p22 zero) (<= p23 zero) (not (and (<= 0.0 zero) (<= 0.0 zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= 0.0 zero) (<= 0.0 zero)) (and (<= p2 zero) (<= p3 zero)) (<= p14 zero) (<= p19 zero) (<= p22 zero) (<= p23 zero) (not (and (<= p24 zero) (<= p25 zero))) (vanishes (- 1.0 x2 x3) p26) (vanishes (- 1.0 x0 x1) p26))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'jensen_shannon/jensen_shannon_is_from_zero_to_log_two.smt2', sha256 ee761ef63ba2f6cd
