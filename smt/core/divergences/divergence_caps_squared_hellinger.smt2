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
(declare-const x37 Real)
(define-fun d37 () Bool (ite (< (* x0 x2) 0.0) (= x37 0.0) (and (>= x37 0.0) (= (* x37 x37) (* x0 x2)))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (< (* x1 x3) 0.0) (= x38 0.0) (and (>= x38 0.0) (= (* x38 x38) (* x1 x3)))))
(define-fun t44 () Real (+ 1.0 (- (+ 1.0 (- (+ x37 x38))))))
(declare-const x46 Real)
(define-fun d46 () Bool true)
(declare-const x48 Real)
(define-fun d48 () Bool true)
(declare-const x51 Real)
(define-fun d51 () Bool true)
(declare-const x53 Real)
(define-fun d53 () Bool true)
(declare-const x59 Real)
(define-fun d59 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step4 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step5 () Bool (< 0.0 t44)) ; division
(define-fun step6 () Bool (<= (* (- 2.0) x59) (+ (+ (* x0 x46) (* x1 x48)) (- (+ (* x0 x51) (* x1 x53)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- 0.0 (* x0 x2)))
(define-fun p3 () Real (- 0.0 (* x1 x3)))
(declare-const x62 Real)
(declare-const x63 Real)
(declare-const x64 Real)
(declare-const x65 Real)
(declare-const x66 Real)
(define-fun p4 () Real (- (+ (* 2.0 x0 x62) (* x0 x62 x66) (* 2.0 x0 x63) (* x0 x63 x66)) (* 2.0 x0 x62 x64) (* x0 x62 x65) (* 2.0 x0 x63 x64) (* x0 x63 x65) (* 2.0 x62)))
(declare-const x67 Real)
(declare-const x68 Real)
(define-fun p5 () Real (- (+ (* 2.0 x1 x62) (* x1 x62 x68) (* 2.0 x1 x63) (* x1 x63 x68)) (* 2.0 x1 x62 x64) (* x1 x62 x67) (* 2.0 x1 x63 x64) (* x1 x63 x67) (* 2.0 x63)))
(define-fun p6 () Real (- (+ (* x0 x62 x66) (* x0 x63 x66) (* x1 x62 x68) (* x1 x63 x68)) (* x0 x62 x65) (* x0 x63 x65) (* x1 x62 x67) (* x1 x63 x67) (* 2.0 x62 x64) (* 2.0 x63 x64)))
(define-fun p7 () Real (- (+ (* x0 x66) (* x1 x68)) (* x0 x65) (* x1 x67) (* 2.0 x64)))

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
(assert (and d37 d38 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x62 0.0) (and (>= x62 0.0) (= (* x62 x62) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x63 0.0) (and (>= x63 0.0) (= (* x63 x63) (* x1 x3)))) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x62 x63) zero) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (< (- 0.0 x62 x63) zero)) (or (not (or (not (= x2 zero)) (= x0 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (and (<= p2 zero) (and (< (- 0.0 x62 x63) zero) (and (<= p4 zero) true))))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (< (- 0.0 x62 x63) zero)) (or (not (or (not (= x3 zero)) (= x1 zero))) (and (or (= x1 zero) (< (- 0.0 x1) zero)) (and (or (= x1 zero) (< (- 0.0 x3) zero)) (and (<= p3 zero) (and (< (- 0.0 x62 x63) zero) (and (<= p5 zero) true)))))))))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x2) zero) (or (= x0 zero) (< (- 0.0 x2) zero)) (or (not (= x2 zero)) (= x0 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x3) zero) (or (= x1 zero) (< (- 0.0 x3) zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (<= p2 zero) (<= p3 zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x62 x63) zero))) (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x62 x63) zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x62 0.0) (and (>= x62 0.0) (= (* x62 x62) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x63 0.0) (and (>= x63 0.0) (= (* x63 x63) (* x1 x3)))) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x62 x63) zero) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (< (- 0.0 x62 x63) zero)) (or (not (or (not (= x2 zero)) (= x0 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (and (<= p2 zero) (and (< (- 0.0 x62 x63) zero) (and (<= p4 zero) true))))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (< (- 0.0 x62 x63) zero)) (or (not (or (not (= x3 zero)) (= x1 zero))) (and (or (= x1 zero) (< (- 0.0 x1) zero)) (and (or (= x1 zero) (< (- 0.0 x3) zero)) (and (<= p3 zero) (and (< (- 0.0 x62 x63) zero) (and (<= p5 zero) true)))))))))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x2) zero) (or (= x0 zero) (< (- 0.0 x2) zero)) (or (not (= x2 zero)) (= x0 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x3) zero) (or (= x1 zero) (< (- 0.0 x3) zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (<= p2 zero) (<= p3 zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x62 x63) zero))) (<= p6 zero) (not (<= p6 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x62 0.0) (and (>= x62 0.0) (= (* x62 x62) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x63 0.0) (and (>= x63 0.0) (= (* x63 x63) (* x1 x3)))) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x62 x63) zero) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (< (- 0.0 x62 x63) zero)) (or (not (or (not (= x2 zero)) (= x0 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (and (<= p2 zero) (and (< (- 0.0 x62 x63) zero) (and (<= p4 zero) true))))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (< (- 0.0 x62 x63) zero)) (or (not (or (not (= x3 zero)) (= x1 zero))) (and (or (= x1 zero) (< (- 0.0 x1) zero)) (and (or (= x1 zero) (< (- 0.0 x3) zero)) (and (<= p3 zero) (and (< (- 0.0 x62 x63) zero) (and (<= p5 zero) true)))))))))) (<= p6 zero) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x2) zero) (or (= x0 zero) (< (- 0.0 x2) zero)) (or (not (= x2 zero)) (= x0 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x3) zero) (or (= x1 zero) (< (- 0.0 x3) zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (<= p2 zero) (<= p3 zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x62 x63) zero))) (<= p6 zero) (not (and (< (- 0.0 x62 x63) zero) (<= p6 zero))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x62 0.0) (and (>= x62 0.0) (= (* x62 x62) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x63 0.0) (and (>= x63 0.0) (= (* x63 x63) (* x1 x3)))) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x62 x63) zero) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (< (- 0.0 x62 x63) zero)) (or (not (or (not (= x2 zero)) (= x0 zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (and (<= p2 zero) (and (< (- 0.0 x62 x63) zero) (and (<= p4 zero) true))))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (< (- 0.0 x62 x63) zero)) (or (not (or (not (= x3 zero)) (= x1 zero))) (and (or (= x1 zero) (< (- 0.0 x1) zero)) (and (or (= x1 zero) (< (- 0.0 x3) zero)) (and (<= p3 zero) (and (< (- 0.0 x62 x63) zero) (and (<= p5 zero) true)))))))))) (<= p6 zero) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x2) zero) (or (= x0 zero) (< (- 0.0 x2) zero)) (or (not (= x2 zero)) (= x0 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x3) zero) (or (= x1 zero) (< (- 0.0 x3) zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (<= p2 zero) (<= p3 zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (and (<= p2 zero) (<= p3 zero)) (< (- 0.0 x62 x63) zero))) (<= p6 zero) (<= p7 zero) (not (<= p7 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/divergence_caps_squared_hellinger.smt2', sha256 bea48609e9814dac
