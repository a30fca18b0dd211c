; qifproof-script version 3
; gibbs_inequality_for_weights: every answer is unsat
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
(declare-const x2 Real) ; b[0]
(declare-const x3 Real) ; b[1]
(define-fun t34 () Bool (or (not (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) (or (not (and (<= 0.0 x2) (<= 0.0 x3))) (or (not (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) (< 0.0 (+ (* x0 x2) (* x1 x3)))))))
(declare-const x47 Real)
(define-fun d47 () Bool true)
(declare-const x49 Real)
(define-fun d49 () Bool true)
(declare-const x52 Real)
(define-fun d52 () Bool true)
(declare-const x54 Real)
(define-fun d54 () Bool true)
(declare-const x60 Real)
(define-fun d60 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool t34) ; use
(define-fun step4 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step5 () Bool (and (or (= x0 0.0) (< 0.0 x0)) (or (= x1 0.0) (< 0.0 x1)))) ; division
(define-fun step6 () Bool (< 0.0 (+ x2 x3))) ; division
(define-fun step7 () Bool (<= (+ (+ (* x0 x47) (* x1 x49)) (- (+ (* x0 x52) (* x1 x54)))) x60)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- 0.0 (* x0 x2) (* x1 x3)))
(declare-const x62 Real)
(define-fun p2 () Real (- 0.0 (* x2 x62)))
(define-fun p3 () Real (- (* x0 x2) (* x0 x2 x2 x62) (* x0 x2 x3 x62)))
(define-fun p4 () Real (- 0.0 (* x3 x62)))
(define-fun p5 () Real (- (* x1 x3) (* x1 x2 x3 x62) (* x1 x3 x3 x62)))
(define-fun p6 () Real (- (+ (* x2 x62) (* x3 x62)) 1.0))
(define-fun p7 () Real (+ (* x2 x62) (* x3 x62)))
(define-fun p8 () Real (- 0.0 (* x0 x2)))
(define-fun p9 () Real (- 0.0 (* x1 x3)))
(declare-const x63 Real)
(declare-const x64 Real)
(declare-const x65 Real)
(declare-const x66 Real)
(declare-const x67 Real)
(define-fun p10 () Real (- (+ x0 (* x0 x64) x1 (* x1 x65)) (* x0 x63) (* x0 x66) (* x1 x63) (* x1 x67) (* x2 x62) (* x3 x62)))
(define-fun p11 () Real (- (+ (* x2 x62) (* x3 x62)) x0 x1))
(define-fun p12 () Real (- (+ (* x0 x64) (* x1 x65)) (* x0 x66) (* x1 x67) x63))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= (+ x2 x3) 0.0) (= x62 0.0) (= (* x62 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x62 (+ x2 x3)) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (< p1 zero) true)))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (< (- 0.0 x2 x3) zero) (not (and (and (<= (- 0.0 x0) zero) (<= p2 zero) (or (<= x0 zero) (< (- 0.0 x2 x3) zero)) (or (<= x0 zero) (< (- 0.0 x2) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x0) zero)) (<= p3 zero))) (and (<= (- 0.0 x1) zero) (<= p4 zero) (or (<= x1 zero) (< (- 0.0 x2 x3) zero)) (or (<= x1 zero) (< (- 0.0 x3) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (not (< (- 0.0 x2 x3) zero)) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x1) zero)) (<= p5 zero))))) (times (- 0.0 x62) (+ x2 x3)) (times x2 x62) (times x3 x62) (vanishes p6 (* x0 x2)) (vanishes p6 (* x1 x3)) (vanishes p7 (* x0 x2)) (vanishes p7 (* x1 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ x2 x3) 0.0) (= x62 0.0) (= (* x62 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x62 (+ x2 x3)) zero)) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (< p1 zero) true)))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (< (- 0.0 x2 x3) zero) (<= p10 zero) (not (<= p11 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ x2 x3) 0.0) (= x62 0.0) (= (* x62 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x62 (+ x2 x3)) zero)) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (< p1 zero) true)))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (< (- 0.0 x2 x3) zero) (<= p11 zero) (<= p10 zero) (not (<= p12 zero)) (vanishes (- 1.0 x0 x1) x63))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/gibbs_inequality_for_weights.smt2', sha256 651b82974b5ae184
