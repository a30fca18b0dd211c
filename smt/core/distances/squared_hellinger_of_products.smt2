; qifproof-script version 3
; squared_hellinger_of_products: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p1[0]
(declare-const x1 Real) ; p1[1]
(declare-const x2 Real) ; q1[0]
(declare-const x3 Real) ; q1[1]
(declare-const x4 Real) ; p2[0]
(declare-const x5 Real) ; p2[1]
(declare-const x6 Real) ; q2[0]
(declare-const x7 Real) ; q2[1]
(define-fun t36 () Real (* (* x0 x4) (* x2 x6)))
(define-fun t40 () Real (* (* x0 x5) (* x2 x7)))
(define-fun t45 () Real (* (* x1 x4) (* x3 x6)))
(define-fun t49 () Real (* (* x1 x5) (* x3 x7)))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (< t36 0.0) (= x63 0.0) (and (>= x63 0.0) (= (* x63 x63) t36))))
(declare-const x64 Real)
(define-fun d64 () Bool (ite (< t40 0.0) (= x64 0.0) (and (>= x64 0.0) (= (* x64 x64) t40))))
(declare-const x66 Real)
(define-fun d66 () Bool (ite (< t45 0.0) (= x66 0.0) (and (>= x66 0.0) (= (* x66 x66) t45))))
(declare-const x67 Real)
(define-fun d67 () Bool (ite (< t49 0.0) (= x67 0.0) (and (>= x67 0.0) (= (* x67 x67) t49))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (< (* x0 x2) 0.0) (= x75 0.0) (and (>= x75 0.0) (= (* x75 x75) (* x0 x2)))))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (< (* x1 x3) 0.0) (= x76 0.0) (and (>= x76 0.0) (= (* x76 x76) (* x1 x3)))))
(declare-const x82 Real)
(define-fun d82 () Bool (ite (< (* x4 x6) 0.0) (= x82 0.0) (and (>= x82 0.0) (= (* x82 x82) (* x4 x6)))))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (< (* x5 x7) 0.0) (= x83 0.0) (and (>= x83 0.0) (= (* x83 x83) (* x5 x7)))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (= (+ x6 x7) 1.0))) ; domain
(define-fun step4 () Bool (and (and (<= 0.0 t36) (<= 0.0 t40)) (and (<= 0.0 t45) (<= 0.0 t49)))) ; division
(define-fun step5 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step6 () Bool (and (<= 0.0 (* x4 x6)) (<= 0.0 (* x5 x7)))) ; division
(define-fun step7 () Bool (= (+ 1.0 (- (+ 1.0 (- (+ (+ x63 x64) (+ x66 x67)))))) (* (+ 1.0 (- (+ 1.0 (- (+ x75 x76))))) (+ 1.0 (- (+ 1.0 (- (+ x82 x83)))))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- 0.0 (* x0 x2 x4 x6)))
(define-fun p5 () Real (- 0.0 (* x0 x2 x5 x7)))
(define-fun p6 () Real (- 0.0 (* x1 x3 x4 x6)))
(define-fun p7 () Real (- 0.0 (* x1 x3 x5 x7)))
(define-fun p8 () Real (- 0.0 (* x0 x2)))
(define-fun p9 () Real (- 0.0 (* x1 x3)))
(define-fun p10 () Real (- 0.0 (* x4 x6)))
(define-fun p11 () Real (- 0.0 (* x5 x7)))
(declare-const x91 Real)
(declare-const x92 Real)
(declare-const x93 Real)
(define-fun p12 () Real (- x91 (* x92 x93)))
(declare-const x94 Real)
(declare-const x95 Real)
(define-fun p13 () Real (- x94 (* x92 x95)))
(declare-const x96 Real)
(declare-const x97 Real)
(define-fun p14 () Real (- x96 (* x93 x97)))
(declare-const x98 Real)
(define-fun p15 () Real (- x98 (* x95 x97)))
(define-fun p16 () Real (- (* x92 x92) (* x0 x2)))
(define-fun p17 () Real (- (* x97 x97) (* x1 x3)))
(define-fun p18 () Real (- (* x91 x91) (* x0 x2 x4 x6)))
(define-fun p19 () Real (- (* x94 x94) (* x0 x2 x5 x7)))
(define-fun p20 () Real (- (* x96 x96) (* x1 x3 x4 x6)))
(define-fun p21 () Real (- (* x98 x98) (* x1 x3 x5 x7)))
(define-fun p22 () Real (- (+ x91 x94 x96 x98) (* x92 x93) (* x92 x95) (* x93 x97) (* x95 x97)))
(define-fun p23 () Real (- (* x92 x93) x91))
(define-fun p24 () Real (- (* x92 x95) x94))
(define-fun p25 () Real (- (* x93 x97) x96))
(define-fun p26 () Real (- (* x95 x97) x98))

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
(push 1) (assert (and pinned (ite (< (* x0 x2 x4 x6) 0.0) (= x91 0.0) (and (>= x91 0.0) (= (* x91 x91) (* x0 x2 x4 x6)))) (ite (< (* x0 x2) 0.0) (= x92 0.0) (and (>= x92 0.0) (= (* x92 x92) (* x0 x2)))) (ite (< (* x4 x6) 0.0) (= x93 0.0) (and (>= x93 0.0) (= (* x93 x93) (* x4 x6)))) (ite (< (* x0 x2 x5 x7) 0.0) (= x94 0.0) (and (>= x94 0.0) (= (* x94 x94) (* x0 x2 x5 x7)))) (ite (< (* x5 x7) 0.0) (= x95 0.0) (and (>= x95 0.0) (= (* x95 x95) (* x5 x7)))) (ite (< (* x1 x3 x4 x6) 0.0) (= x96 0.0) (and (>= x96 0.0) (= (* x96 x96) (* x1 x3 x4 x6)))) (ite (< (* x1 x3) 0.0) (= x97 0.0) (and (>= x97 0.0) (= (* x97 x97) (* x1 x3)))) (ite (< (* x1 x3 x5 x7) 0.0) (= x98 0.0) (and (>= x98 0.0) (= (* x98 x98) (* x1 x3 x5 x7)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (and (<= p4 zero) (<= p5 zero)) (and (<= p6 zero) (<= p7 zero))) (and (<= p8 zero) (<= p9 zero)) (and (<= p10 zero) (<= p11 zero)) (and (and (or (not (<= p8 zero)) (or (not (<= p10 zero)) (and (<= p4 zero) (and (<= p8 zero) (and (<= p10 zero) (and (= p12 zero) true)))))) (or (not (<= p8 zero)) (or (not (<= p11 zero)) (and (<= p5 zero) (and (<= p8 zero) (and (<= p11 zero) (and (= p13 zero) true))))))) (and (or (not (<= p9 zero)) (or (not (<= p10 zero)) (and (<= p6 zero) (and (<= p9 zero) (and (<= p10 zero) (and (= p14 zero) true)))))) (or (not (<= p9 zero)) (or (not (<= p11 zero)) (and (<= p7 zero) (and (<= p9 zero) (and (<= p11 zero) (and (= p15 zero) true)))))))) (not (and (<= p8 zero) (<= p9 zero))) (times x0 x2) (times x1 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2 x4 x6) 0.0) (= x91 0.0) (and (>= x91 0.0) (= (* x91 x91) (* x0 x2 x4 x6)))) (ite (< (* x0 x2) 0.0) (= x92 0.0) (and (>= x92 0.0) (= (* x92 x92) (* x0 x2)))) (ite (< (* x4 x6) 0.0) (= x93 0.0) (and (>= x93 0.0) (= (* x93 x93) (* x4 x6)))) (ite (< (* x0 x2 x5 x7) 0.0) (= x94 0.0) (and (>= x94 0.0) (= (* x94 x94) (* x0 x2 x5 x7)))) (ite (< (* x5 x7) 0.0) (= x95 0.0) (and (>= x95 0.0) (= (* x95 x95) (* x5 x7)))) (ite (< (* x1 x3 x4 x6) 0.0) (= x96 0.0) (and (>= x96 0.0) (= (* x96 x96) (* x1 x3 x4 x6)))) (ite (< (* x1 x3) 0.0) (= x97 0.0) (and (>= x97 0.0) (= (* x97 x97) (* x1 x3)))) (ite (< (* x1 x3 x5 x7) 0.0) (= x98 0.0) (and (>= x98 0.0) (= (* x98 x98) (* x1 x3 x5 x7)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (and (<= p4 zero) (<= p5 zero)) (and (<= p6 zero) (<= p7 zero))) (and (<= p8 zero) (<= p9 zero)) (and (<= p10 zero) (<= p11 zero)) (and (and (or (not (<= p8 zero)) (or (not (<= p10 zero)) (and (<= p4 zero) (and (<= p8 zero) (and (<= p10 zero) (and (= p12 zero) true)))))) (or (not (<= p8 zero)) (or (not (<= p11 zero)) (and (<= p5 zero) (and (<= p8 zero) (and (<= p11 zero) (and (= p13 zero) true))))))) (and (or (not (<= p9 zero)) (or (not (<= p10 zero)) (and (<= p6 zero) (and (<= p9 zero) (and (<= p10 zero) (and (= p14 zero) true)))))) (or (not (<= p9 zero)) (or (not (<= p11 zero)) (and (<= p7 zero) (and (<= p9 zero) (and (<= p11 zero) (and (= p15 zero) true)))))))) (and (and (<= (- 0.0 x92) zero) (= p16 zero)) (and (<= (- 0.0 x97) zero) (= p17 zero))) (not (and (and (<= p4 zero) (<= p5 zero)) (and (<= p6 zero) (<= p7 zero)))) (times x0 x2) (times (* x0 x2) x4) (times (* x0 x2 x4) x6) (times (* x0 x2) x5) (times (* x0 x2 x5) x7) (times x1 x3) (times (* x1 x3) x4) (times (* x1 x3 x4) x6) (times (* x1 x3) x5) (times (* x1 x3 x5) x7))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (< (* x0 x2 x4 x6) 0.0) (= x91 0.0) (and (>= x91 0.0) (= (* x91 x91) (* x0 x2 x4 x6)))) (ite (< (* x0 x2) 0.0) (= x92 0.0) (and (>= x92 0.0) (= (* x92 x92) (* x0 x2)))) (ite (< (* x4 x6) 0.0) (= x93 0.0) (and (>= x93 0.0) (= (* x93 x93) (* x4 x6)))) (ite (< (* x0 x2 x5 x7) 0.0) (= x94 0.0) (and (>= x94 0.0) (= (* x94 x94) (* x0 x2 x5 x7)))) (ite (< (* x5 x7) 0.0) (= x95 0.0) (and (>= x95 0.0) (= (* x95 x95) (* x5 x7)))) (ite (< (* x1 x3 x4 x6) 0.0) (= x96 0.0) (and (>= x96 0.0) (= (* x96 x96) (* x1 x3 x4 x6)))) (ite (< (* x1 x3) 0.0) (= x97 0.0) (and (>= x97 0.0) (= (* x97 x97) (* x1 x3)))) (ite (< (* x1 x3 x5 x7) 0.0) (= x98 0.0) (and (>= x98 0.0) (= (* x98 x98) (* x1 x3 x5 x7)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (and (<= p4 zero) (<= p5 zero)) (and (<= p6 zero) (<= p7 zero))) (and (<= p8 zero) (<= p9 zero)) (and (<= p10 zero) (<= p11 zero)) (and (and (or (not (<= p8 zero)) (or (not (<= p10 zero)) (and (<= p4 zero) (and (<= p8 zero) (and (<= p10 zero) (and (= p12 zero) true)))))) (or (not (<= p8 zero)) (or (not (<= p11 zero)) (and (<= p5 zero) (and (<= p8 zero) (and (<= p11 zero) (and (= p13 zero) true))))))) (and (or (not (<= p9 zero)) (or (not (<= p10 zero)) (and (<= p6 zero) (and (<= p9 zero) (and (<= p10 zero) (and (= p14 zero) true)))))) (or (not (<= p9 zero)) (or (not (<= p11 zero)) (and (<= p7 zero) (and (<= p9 zero) (and (<= p11 zero) (and (= p15 zero) true)))))))) (and (and (<= (- 0.0 x92) zero) (= p16 zero)) (and (<= (- 0.0 x97) zero) (= p17 zero))) (and (and (and (<= (- 0.0 x91) zero) (= p18 zero)) (and (<= (- 0.0 x94) zero) (= p19 zero))) (and (and (<= (- 0.0 x96) zero) (= p20 zero)) (and (<= (- 0.0 x98) zero) (= p21 zero)))) (not (= p22 zero)) (times x0 x2) (times x1 x3) (times x4 x6) (times x5 x7))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/squared_hellinger_of_products.smt2', sha256 74b3626bdb6798fa
