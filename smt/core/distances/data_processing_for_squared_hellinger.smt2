; qifproof-script version 3
; data_processing_for_squared_hellinger: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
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
(declare-const x4 Real) ; channel[0,0]
(declare-const x5 Real) ; channel[0,1]
(declare-const x6 Real) ; channel[1,0]
(declare-const x7 Real) ; channel[1,1]
(define-fun t41 () Real (* (+ (* x0 x4) (* x1 x6)) (+ (* x2 x4) (* x3 x6))))
(define-fun t49 () Real (* (+ (* x0 x5) (* x1 x7)) (+ (* x2 x5) (* x3 x7))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (< t41 0.0) (= x57 0.0) (and (>= x57 0.0) (= (* x57 x57) t41))))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (< t49 0.0) (= x58 0.0) (and (>= x58 0.0) (= (* x58 x58) t49))))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (< (* x0 x2) 0.0) (= x63 0.0) (and (>= x63 0.0) (= (* x63 x63) (* x0 x2)))))
(declare-const x64 Real)
(define-fun d64 () Bool (ite (< (* x1 x3) 0.0) (= x64 0.0) (and (>= x64 0.0) (= (* x64 x64) (* x1 x3)))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (and (<= 0.0 t41) (<= 0.0 t49))) ; division
(define-fun step4 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step5 () Bool (<= (+ 1.0 (- (+ x57 x58))) (+ 1.0 (- (+ x63 x64))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- 0.0 (* x0 x2 x4 x4) (* x0 x3 x4 x6) (* x1 x2 x4 x6) (* x1 x3 x6 x6)))
(define-fun p5 () Real (- 0.0 (* x0 x2 x5 x5) (* x0 x3 x5 x7) (* x1 x2 x5 x7) (* x1 x3 x7 x7)))
(define-fun p6 () Real (- 0.0 (* x0 x2)))
(define-fun p7 () Real (- 0.0 (* x1 x3)))
(declare-const x69 Real)
(declare-const x70 Real)
(declare-const x71 Real)
(define-fun p8 () Real (+ (* x0 x2 x4 x4) (* x0 x3 x4 x6) (* x1 x2 x4 x6) (* x1 x3 x6 x6)))
(define-fun p9 () Real (- (+ (* x4 x69) (* x6 x70)) x71))
(declare-const x72 Real)
(define-fun p10 () Real (+ (* x0 x2 x5 x5) (* x0 x3 x5 x7) (* x1 x2 x5 x7) (* x1 x3 x7 x7)))
(define-fun p11 () Real (- (+ (* x5 x69) (* x7 x70)) x72))
(define-fun p12 () Real (- (* x71 x71) (* x0 x2 x4 x4) (* x0 x3 x4 x6) (* x1 x2 x4 x6) (* x1 x3 x6 x6)))
(define-fun p13 () Real (- (* x72 x72) (* x0 x2 x5 x5) (* x0 x3 x5 x7) (* x1 x2 x5 x7) (* x1 x3 x7 x7)))
(define-fun p14 () Real (- (+ x69 x70) x71 x72))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (not (and (<= p4 zero) (<= p5 zero))) (times x0 x4) (times (* x0 x4) x2) (times (* x0 x4 x2) x4) (times (* x0 x4) x3) (times (* x0 x4 x3) x6) (times x0 x5) (times (* x0 x5) x2) (times (* x0 x5 x2) x5) (times (* x0 x5) x3) (times (* x0 x5 x3) x7) (times x1 x6) (times (* x1 x6) x2) (times (* x1 x6 x2) x4) (times (* x1 x6) x3) (times (* x1 x6 x3) x6) (times x1 x7) (times (* x1 x7) x2) (times (* x1 x7 x2) x5) (times (* x1 x7) x3) (times (* x1 x7 x3) x7))) (check-sat) (pop 1) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x69 0.0) (and (>= x69 0.0) (= (* x69 x69) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x70 0.0) (and (>= x70 0.0) (= (* x70 x70) (* x1 x3)))) (ite (< p8 0.0) (= x71 0.0) (and (>= x71 0.0) (= (* x71 x71) p8))) (ite (< p10 0.0) (= x72 0.0) (and (>= x72 0.0) (= (* x72 x72) p10))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (<= p4 zero) (<= p5 zero)) (and (<= p6 zero) (<= p7 zero)) (and (or (not (and (<= (- 0.0 x4) zero) (<= (- 0.0 x6) zero))) (or (not (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= p6 zero) (<= p7 zero)) (and (<= p4 zero) (and (<= p9 zero) true)))))) (or (not (and (<= (- 0.0 x5) zero) (<= (- 0.0 x7) zero))) (or (not (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= p6 zero) (<= p7 zero)) (and (<= p5 zero) (and (<= p11 zero) true))))))) (not (and (<= p4 zero) (<= p5 zero))) (times x0 x4) (times (* x0 x4) x2) (times (* x0 x4 x2) x4) (times (* x0 x4) x3) (times (* x0 x4 x3) x6) (times x0 x5) (times (* x0 x5) x2) (times (* x0 x5 x2) x5) (times (* x0 x5) x3) (times (* x0 x5 x3) x7) (times x1 x6) (times (* x1 x6) x2) (times (* x1 x6 x2) x4) (times (* x1 x6) x3) (times (* x1 x6 x3) x6) (times x1 x7) (times (* x1 x7) x2) (times (* x1 x7 x2) x5) (times (* x1 x7) x3) (times (* x1 x7 x3) x7))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x69 0.0) (and (>= x69 0.0) (= (* x69 x69) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x70 0.0) (and (>= x70 0.0) (= (* x70 x70) (* x1 x3)))) (ite (< p8 0.0) (= x71 0.0) (and (>= x71 0.0) (= (* x71 x71) p8))) (ite (< p10 0.0) (= x72 0.0) (and (>= x72 0.0) (= (* x72 x72) p10))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (<= p4 zero) (<= p5 zero)) (and (<= p6 zero) (<= p7 zero)) (and (or (not (and (<= (- 0.0 x4) zero) (<= (- 0.0 x6) zero))) (or (not (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= p6 zero) (<= p7 zero)) (and (<= p4 zero) (and (<= p9 zero) true)))))) (or (not (and (<= (- 0.0 x5) zero) (<= (- 0.0 x7) zero))) (or (not (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= p6 zero) (<= p7 zero)) (and (<= p5 zero) (and (<= p11 zero) true))))))) (and (and (<= (- 0.0 x71) zero) (= p12 zero)) (and (<= (- 0.0 x72) zero) (= p13 zero))) (not (<= p14 zero)) (vanishes (- 1.0 x4 x5) (- 0.0 x69)) (vanishes (- 1.0 x6 x7) (- 0.0 x70)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/data_processing_for_squared_hellinger.smt2', sha256 efabcbf7eeb6ce42
