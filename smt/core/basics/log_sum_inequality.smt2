; qifproof-script version 3
; log_sum_inequality: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0]
(declare-const x1 Real) ; a[1]
(declare-const x2 Real) ; b[0]
(declare-const x3 Real) ; b[1]
(define-fun t31 () Bool (= (+ x0 x1) 0.0))
(declare-const x38 Real)
(define-fun d38 () Bool true)
(declare-const x40 Real)
(define-fun d40 () Bool true)
(declare-const x44 Real)
(define-fun d44 () Bool true)
(declare-const x46 Real)
(define-fun d46 () Bool true)
(declare-const x51 Real)
(define-fun d51 () Bool true)
(declare-const x53 Real)
(define-fun d53 () Bool true)
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (= x0 0.0) (< 0.0 x0)) (or (= x1 0.0) (< 0.0 x1)))) ; division
(define-fun step4 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step5 () Bool (or t31 (< 0.0 (+ x0 x1)))) ; division
(define-fun step6 () Bool (or t31 (< 0.0 (+ x2 x3)))) ; division
(define-fun step7 () Bool (<= (+ (* (+ x0 x1) x51) (- (* (+ x0 x1) x53))) (+ (+ (* x0 x38) (- (* x0 x40))) (+ (* x1 x44) (- (* x1 x46)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(declare-const x58 Real)
(define-fun p0 () Real (- 0.0 (* x0 x2 x58) (* x1 x2 x58)))
(define-fun p1 () Real (- (+ (* x0 x0 x2) (* x0 x1 x2)) (* x0 x0 x2 x2 x58) (* x0 x0 x2 x3 x58) (* x0 x1 x2 x2 x58) (* x0 x1 x2 x3 x58)))
(define-fun p2 () Real (- 0.0 (* x0 x3 x58) (* x1 x3 x58)))
(define-fun p3 () Real (- (+ (* x0 x1 x3) (* x1 x1 x3)) (* x0 x1 x2 x3 x58) (* x0 x1 x3 x3 x58) (* x1 x1 x2 x3 x58) (* x1 x1 x3 x3 x58)))
(define-fun p4 () Real (- (+ (* x2 x58) (* x3 x58)) 1.0))
(define-fun p5 () Real (+ (* x2 x58) (* x3 x58)))
(define-fun p6 () Real (- 0.0 (* x0 x0)))
(define-fun p7 () Real (- 0.0 (* x0 x1)))
(define-fun p8 () Real (- 0.0 (* x1 x1)))
(declare-const x59 Real)
(declare-const x60 Real)
(declare-const x61 Real)
(declare-const x62 Real)
(declare-const x63 Real)
(declare-const x64 Real)
(define-fun p9 () Real (- (+ x0 (* x0 x59) (* x0 x63) x1 (* x1 x59) (* x1 x64)) (* x0 x2 x58) (* x0 x3 x58) (* x0 x60) (* x0 x61) (* x1 x2 x58) (* x1 x3 x58) (* x1 x60) (* x1 x62)))
(define-fun p10 () Real (- (+ (* x0 x2 x58) (* x0 x3 x58) (* x1 x2 x58) (* x1 x3 x58)) x0 x1))
(define-fun p11 () Real (- (+ (* x0 x59) (* x0 x63) (* x1 x59) (* x1 x64)) (* x0 x60) (* x0 x61) (* x1 x60) (* x1 x62)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= (+ x2 x3) 0.0) (= x58 0.0) (= (* x58 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x58 (+ x2 x3)) zero)) (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (or (= (+ x0 x1) zero) (< (- 0.0 x0 x1) zero)) (or (= (+ x0 x1) zero) (< (- 0.0 x2 x3) zero)) (not (and (and (<= (- 0.0 x0) zero) (<= p0 zero) (or (<= x0 zero) (< (- 0.0 x0 x1) zero)) (or (<= x0 zero) (< (- 0.0 x2 x3) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x2) zero)) (<= p1 zero))) (and (<= (- 0.0 x1) zero) (<= p2 zero) (or (<= x1 zero) (< (- 0.0 x0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x2 x3) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x0 x1) zero)) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x3) zero)) (<= p3 zero))))) (squared (+ x2 x3) x58) (vanishes p4 (- 0.0 x58)) (vanishes p5 (- 0.0 x58)) (times x2 x58) (times (* x2 x58) x0) (times (* x2 x58) x1) (times x3 x58) (times (* x3 x58) x0) (times (* x3 x58) x1) (vanishes p4 (* x0 x0 x2)) (vanishes p4 (* x0 x1 x3)) (vanishes p4 (* x0 x1 x2)) (vanishes p4 (* x1 x1 x3)) (vanishes p5 (* x0 x0 x2)) (vanishes p5 (* x0 x1 x3)) (vanishes p5 (* x0 x1 x2)) (vanishes p5 (* x1 x1 x3)) (vanishes x2 p6) (vanishes x2 p7) (vanishes x3 p7) (vanishes x3 p8))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ x2 x3) 0.0) (= x58 0.0) (= (* x58 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x58 (+ x2 x3)) zero)) true true true true true true (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (or (= (+ x0 x1) zero) (< (- 0.0 x0 x1) zero)) (or (= (+ x0 x1) zero) (< (- 0.0 x2 x3) zero)) (<= p9 zero) (not (<= p10 zero)) (times x0 (- 0.0 x2)) (times x1 (- 0.0 x3)) (vanishes x2 x0) (vanishes x3 x1) (times x0 x2) (times x1 x3) (vanishes x2 (- 0.0 x0)) (vanishes x3 (- 0.0 x1)) (times (- 0.0 x0) (- 0.0 x2)) (times (- 0.0 x1) (- 0.0 x3)) (times (- 0.0 x0) x2) (times (- 0.0 x1) x3) (vanishes p4 (- 0.0 x0)) (vanishes p4 (- 0.0 x1)) (vanishes p5 (- 0.0 x0)) (vanishes p5 (- 0.0 x1)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ x2 x3) 0.0) (= x58 0.0) (= (* x58 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x58 (+ x2 x3)) zero)) true true true true true true (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (or (= (+ x0 x1) zero) (< (- 0.0 x0 x1) zero)) (or (= (+ x0 x1) zero) (< (- 0.0 x2 x3) zero)) (<= p10 zero) (<= p9 zero) (not (<= p11 zero)) (times x0 (- 0.0 x2)) (times x1 (- 0.0 x3)) (vanishes x2 x0) (vanishes x3 x1) (times x0 x2) (times x1 x3) (vanishes x2 (- 0.0 x0)) (vanishes x3 (- 0.0 x1)) (times (- 0.0 x0) (- 0.0 x2)) (times (- 0.0 x1) (- 0.0 x3)) (times (- 0.0 x0) x2) (times (- 0.0 x1) x3) (vanishes p4 (- 0.0 x0)) (vanishes p4 (- 0.0 x1)) (vanishes p5 (- 0.0 x0)) (vanishes p5 (- 0.0 x1)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'basics/log_sum_inequality.smt2', sha256 cf7fe386912a4f2d
