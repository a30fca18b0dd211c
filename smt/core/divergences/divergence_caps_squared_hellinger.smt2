; qifproof-script version 3
; divergence_caps_squared_hellinger: every answer is unsat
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
(declare-const x32 Real)
(define-fun d32 () Bool (ite (< (* x0 x2) 0.0) (= x32 0.0) (and (>= x32 0.0) (= (* x32 x32) (* x0 x2)))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (< (* x1 x3) 0.0) (= x33 0.0) (and (>= x33 0.0) (= (* x33 x33) (* x1 x3)))))
(define-fun t37 () Real (+ 1.0 (- (+ x32 x33))))
(define-fun t44 () Bool (or (not (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) (or (not (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) (and (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3))) (< t37 1.0)))))
(define-fun t53 () Real (+ 1.0 (- t37)))
(declare-const x55 Real)
(define-fun d55 () Bool true)
(declare-const x57 Real)
(define-fun d57 () Bool true)
(declare-const x60 Real)
(define-fun d60 () Bool true)
(declare-const x62 Real)
(define-fun d62 () Bool true)
(declare-const x68 Real)
(define-fun d68 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (or (not (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) t44)) ; use
(define-fun step4 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step5 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step6 () Bool (< 0.0 t53)) ; division
(define-fun step7 () Bool (<= (* (- 2.0) x68) (+ (+ (* x0 x55) (* x1 x57)) (- (+ (* x0 x60) (* x1 x62)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- 0.0 (* x0 x2)))
(define-fun p3 () Real (- 0.0 (* x1 x3)))
(declare-const x71 Real)
(declare-const x72 Real)
(declare-const x73 Real)
(declare-const x74 Real)
(declare-const x75 Real)
(define-fun p4 () Real (- (+ (* 2.0 x0 x71) (* x0 x71 x75) (* 2.0 x0 x72) (* x0 x72 x75)) (* 2.0 x0 x71 x73) (* x0 x71 x74) (* 2.0 x0 x72 x73) (* x0 x72 x74) (* 2.0 x71)))
(declare-const x76 Real)
(declare-const x77 Real)
(define-fun p5 () Real (- (+ (* 2.0 x1 x71) (* x1 x71 x77) (* 2.0 x1 x72) (* x1 x72 x77)) (* 2.0 x1 x71 x73) (* x1 x71 x76) (* 2.0 x1 x72 x73) (* x1 x72 x76) (* 2.0 x72)))
(define-fun p6 () Real (- (+ (* 2.0 x71) (* 2.0 x72)) (* 2.0 x0 x71) (* 2.0 x0 x72) (* 2.0 x1 x71) (* 2.0 x1 x72)))
(define-fun p7 () Real (- 0.0 (* 2.0 x71)))
(define-fun p8 () Real (- 0.0 (* 2.0 x72)))
(define-fun p9 () Real (- (+ (* x0 x71 x75) (* x0 x72 x75) (* x1 x71 x77) (* x1 x72 x77)) (* x0 x71 x74) (* x0 x72 x74) (* x1 x71 x76) (* x1 x72 x76) (* 2.0 x71 x73) (* 2.0 x72 x73)))
(define-fun p10 () Real (- (+ (* x0 x75) (* x1 x77)) (* x0 x74) (* x1 x76) (* 2.0 x73)))
(define-fun p11 () Real (+ (* 2.0 x71) (* 2.0 x72)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d32 d33 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d32 d33 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d32 d33 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x71 0.0) (and (>= x71 0.0) (= (* x71 x71) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x72 0.0) (and (>= x72 0.0) (= (* x72 x72) (* x1 x3)))) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (<= p2 zero) (<= p3 zero)) (and (< (- 0.0 x71 x72) zero) true))))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x71 x72) zero) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (< (- 0.0 x71 x72) zero)) (or (not (or (not (= x2 zero)) (= x0 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (and (<= p2 zero) (and (< (- 0.0 x71 x72) zero) (and (<= p4 zero) true))))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (< (- 0.0 x71 x72) zero)) (or (not (or (not (= x3 zero)) (= x1 zero))) (and (or (= x1 zero) (< (- 0.0 x1) zero)) (and (or (= x1 zero) (< (- 0.0 x3) zero)) (and (<= p3 zero) (and (< (- 0.0 x71 x72) zero) (and (<= p5 zero) true)))))))))) (not (and (<= p6 zero) (and (<= p4 zero) (<= p5 zero)))) (vanishes (- 1.0 x0 x1) p7) (vanishes (- 1.0 x0 x1) p8))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x71 0.0) (and (>= x71 0.0) (= (* x71 x71) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x72 0.0) (and (>= x72 0.0) (= (* x72 x72) (* x1 x3)))) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (<= p2 zero) (<= p3 zero)) (and (< (- 0.0 x71 x72) zero) true))))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x71 x72) zero) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (< (- 0.0 x71 x72) zero)) (or (not (or (not (= x2 zero)) (= x0 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (and (<= p2 zero) (and (< (- 0.0 x71 x72) zero) (and (<= p4 zero) true))))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (< (- 0.0 x71 x72) zero)) (or (not (or (not (= x3 zero)) (= x1 zero))) (and (or (= x1 zero) (< (- 0.0 x1) zero)) (and (or (= x1 zero) (< (- 0.0 x3) zero)) (and (<= p3 zero) (and (< (- 0.0 x71 x72) zero) (and (<= p5 zero) true)))))))))) (and (<= p6 zero) (and (<= p4 zero) (<= p5 zero))) (not (<= p9 zero)) (vanishes (- 1.0 x0 x1) (* 2.0 x71 x73)) (vanishes (- 1.0 x0 x1) (* 2.0 x72 x73)) (vanishes (- 1.0 x0 x1) p7) (vanishes (- 1.0 x0 x1) p8))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x71 0.0) (and (>= x71 0.0) (= (* x71 x71) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x72 0.0) (and (>= x72 0.0) (= (* x72 x72) (* x1 x3)))) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (<= p2 zero) (<= p3 zero)) (and (< (- 0.0 x71 x72) zero) true))))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x71 x72) zero) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (< (- 0.0 x71 x72) zero)) (or (not (or (not (= x2 zero)) (= x0 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (and (<= p2 zero) (and (< (- 0.0 x71 x72) zero) (and (<= p4 zero) true))))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (< (- 0.0 x71 x72) zero)) (or (not (or (not (= x3 zero)) (= x1 zero))) (and (or (= x1 zero) (< (- 0.0 x1) zero)) (and (or (= x1 zero) (< (- 0.0 x3) zero)) (and (<= p3 zero) (and (< (- 0.0 x71 x72) zero) (and (<= p5 zero) true)))))))))) (and (<= p6 zero) (and (<= p4 zero) (<= p5 zero))) (<= p9 zero) (not (<= p10 zero)) (times p11 p10))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/divergence_caps_squared_hellinger.smt2', sha256 1e7a58683f5dcf6f
