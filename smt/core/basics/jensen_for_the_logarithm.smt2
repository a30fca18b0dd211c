; qifproof-script version 3
; jensen_for_the_logarithm: every answer is unsat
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
(declare-const x2 Real) ; f[0]
(declare-const x3 Real) ; f[1]
(define-fun t26 () Real (+ (* x0 x2) (* x1 x3)))
(declare-const x40 Real)
(define-fun d40 () Bool true)
(declare-const x42 Real)
(define-fun d42 () Bool true)
(declare-const x45 Real)
(define-fun d45 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (or (not (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) (or (not (and (<= 0.0 x2) (<= 0.0 x3))) (or (not (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) (< 0.0 t26))))) ; use
(define-fun step4 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step5 () Bool (< 0.0 t26)) ; division
(define-fun step6 () Bool (<= (+ (* x0 x40) (* x1 x42)) x45)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- 0.0 (* x0 x2) (* x1 x3)))
(declare-const x47 Real)
(define-fun p2 () Real (+ (* x0 x2) (* x1 x3)))
(define-fun p3 () Real (- 0.0 (* x0 x2 x47)))
(define-fun p4 () Real (- (* x0 x2) (* x0 x0 x2 x2 x47) (* x0 x1 x2 x3 x47)))
(define-fun p5 () Real (- 0.0 (* x1 x3 x47)))
(define-fun p6 () Real (- (* x1 x3) (* x0 x1 x2 x3 x47) (* x1 x1 x3 x3 x47)))
(define-fun p7 () Real (- (+ (* x0 x2 x47) (* x1 x3 x47)) 1.0))
(define-fun p8 () Real (+ (* x0 x2 x47) (* x1 x3 x47)))
(define-fun p9 () Real (- 0.0 (* x0 x2)))
(define-fun p10 () Real (- 0.0 (* x1 x3)))
(declare-const x48 Real)
(declare-const x49 Real)
(declare-const x50 Real)
(define-fun p11 () Real (- (+ x0 (* x0 x49) x1 (* x1 x50)) (* x0 x2 x47) (* x0 x48) (* x1 x3 x47) (* x1 x48)))
(define-fun p12 () Real (- (+ (* x0 x2 x47) (* x1 x3 x47)) x0 x1))
(define-fun p13 () Real (- (+ (* x0 x49) (* x1 x50)) x48))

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

; step 6, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= p2 0.0) (= x47 0.0) (= (* x47 p2) 1.0)) (=> (= p2 zero) (= (* x47 p2) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (< p1 zero) true)))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (< p1 zero) (not (and (and (<= (- 0.0 x0) zero) (<= p3 zero) (or (<= x0 zero) (< p1 zero)) (or (<= x0 zero) (< (- 0.0 x2) zero)) (or (<= x0 zero) (not (< p1 zero)) (not (< (- 0.0 x2) zero)) (<= p4 zero))) (and (<= (- 0.0 x1) zero) (<= p5 zero) (or (<= x1 zero) (< p1 zero)) (or (<= x1 zero) (< (- 0.0 x3) zero)) (or (<= x1 zero) (not (< p1 zero)) (not (< (- 0.0 x3) zero)) (<= p6 zero))))) (times (- 0.0 x47) p2) (times x0 x2) (times (* x0 x2) x47) (times x1 x3) (times (* x1 x3) x47) (vanishes p7 (* x0 x2)) (vanishes p7 (* x1 x3)) (vanishes p8 (* x0 x2)) (vanishes p8 (* x1 x3)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= p2 0.0) (= x47 0.0) (= (* x47 p2) 1.0)) (=> (= p2 zero) (= (* x47 p2) zero)) true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (< p1 zero) true)))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (< p1 zero) (<= p11 zero) (not (<= p12 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= p2 0.0) (= x47 0.0) (= (* x47 p2) 1.0)) (=> (= p2 zero) (= (* x47 p2) zero)) true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (< p1 zero) true)))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (< p1 zero) (<= p12 zero) (<= p11 zero) (not (<= p13 zero)) (vanishes (- 1.0 x0 x1) x48))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'basics/jensen_for_the_logarithm.smt2', sha256 9c285d8d39b9f304
