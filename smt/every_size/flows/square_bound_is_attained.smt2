; qifproof-script version 3
; square_bound_is_attained: every answer is unsat
; The claim is about every size. This is it at n = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; alpha
(declare-const x3 Real) ; beta
(define-fun t24 () Real (+ 2.0 (- 1.0)))
(define-fun t29 () Real (* t24 (+ (+ (* x2 x3) x3) (- x2))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= t29 0.0) (= x33 0.0) (= (* x33 t29) (* t24 x2))))
(define-fun t34 () Real (+ x3 (- x2)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= t29 0.0) (= x35 0.0) (= (* x35 t29) t34)))
(define-fun t37 () Real (* x2 (+ x3 (- 1.0))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= t29 0.0) (= x38 0.0) (= (* x38 t29) t37)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 (+ x33 x35)) (>= x52 (+ 0.0 x38)) (or (= x52 (+ x33 x35)) (= x52 (+ 0.0 x38)))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 (+ x33 0.0)) (>= x57 (+ x35 x38)) (or (= x57 (+ x33 0.0)) (= x57 (+ x35 x38)))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x33) (>= x60 0.0) (or (= x60 x33) (= x60 0.0))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 x35) (>= x61 x38) (or (= x61 x35) (= x61 x38))))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= x52 0.0) (= x63 0.0) (= (* x63 x52) (+ x60 x61))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 x33) (>= x65 x35) (or (= x65 x33) (= x65 x35))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 0.0) (>= x66 x38) (or (= x66 0.0) (= x66 x38))))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= x57 0.0) (= x68 0.0) (= (* x68 x57) (+ x65 x66))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x2)) ; domain
(define-fun step2 () Bool (<= 1.0 x3)) ; domain
(define-fun step3 () Bool (<= 2.0 2.0)) ; assume
(define-fun step4 () Bool (<= x2 x3)) ; assume
(define-fun step5 () Bool (<= (* (+ x2 1.0) x3) (* (+ 2.0 1.0) x2))) ; assume
(define-fun step6 () Bool (not (= t29 0.0))) ; division
(define-fun step7 () Bool (and (and (<= 0.0 x33) (<= 0.0 x35)) (and (<= 0.0 0.0) (<= 0.0 x38)))) ; require
(define-fun step8 () Bool (= (+ (+ x33 x35) (+ 0.0 x38)) 1.0)) ; require
(define-fun step9 () Bool (not (= x52 0.0))) ; division
(define-fun step10 () Bool (not (= x57 0.0))) ; division
(define-fun step11 () Bool (and (= x63 x2) (= x68 x3))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ (* x2 x3) x3) (* 3.0 x2)))
(define-fun p2 () Real (- (+ (* x2 x3) x3) x2))
(declare-const x71 Real)
(define-fun p3 () Real (- 0.0 (* x2 x71)))
(define-fun p4 () Real (- (* x2 x71) (* x3 x71)))
(define-fun p5 () Real (- (* x2 x71) (* x2 x3 x71)))
(define-fun p6 () Real (- (+ (* x2 x3 x71) (* x3 x71)) 1.0 (* x2 x71)))
(define-fun p7 () Real (- 0.0 (* x2 x3)))
(define-fun p8 () Real (- (+ (* x2 x3 x71) (* x3 x71)) (* x2 x71)))
(declare-const x72 Real)
(define-fun p9 () Real (- (* x2 x3 x71) (* x2 x71)))
(declare-const x73 Real)
(define-fun p10 () Real (- (+ (* x2 x3 x71) (* x3 x71)) (* 2.0 x2 x71)))
(define-fun p11 () Real (- (* x3 x71) (* x2 x3 x71)))
(define-fun p12 () Real (- (+ (* x2 x3 x71) (* x3 x71)) (* 3.0 x2 x71)))
(declare-const x74 Real)
(declare-const x75 Real)
(declare-const x76 Real)
(define-fun p13 () Real (- (* x3 x71) (* x2 x71)))
(define-fun p14 () Real (- (+ (* x3 x71 x74 x75) (* x3 x71 x74 x76)) (* x2 x3 x71)))
(declare-const x77 Real)
(declare-const x78 Real)
(declare-const x79 Real)
(define-fun p15 () Real (- (+ (* x2 x71 x77 x78) (* x2 x71 x77 x79)) (* x2 x3 x71)))
(define-fun p16 () Real (- (+ (* x74 x75) (* x74 x76)) x2))
(define-fun p17 () Real (- (+ (* x77 x78) (* x77 x79)) x3))
(declare-const x80 Real)
(declare-const x81 Real)
(define-fun p18 () Real (- (* x2 x3 x71) (* x3 x71 x74 x75) (* x3 x71 x74 x76)))
(define-fun p19 () Real (- (* x72 x74) 1.0))
(define-fun p20 () Real (- 0.0 (* x3 x71 x75)))
(define-fun p21 () Real (- 0.0 (* x3 x71 x76)))
(define-fun p22 () Real (- (* x2 x3 x71) (* x2 x71 x77 x78) (* x2 x71 x77 x79)))
(define-fun p23 () Real (- (* x73 x77) 1.0))
(define-fun p24 () Real (- 0.0 (* x2 x71 x78)))
(define-fun p25 () Real (- 0.0 (* x2 x71 x79)))
(define-fun p26 () Real (- (+ (* x2 x71 x72) x72) (* x3 x71 x72) (* x3 x71 x75) (* x3 x71 x76)))
(define-fun p27 () Real (- x2 (* x2 x3) x3))
(define-fun p28 () Real (- 0.0 (* x3 x75)))
(define-fun p29 () Real (- 0.0 (* x3 x76)))
(define-fun p30 () Real (- 0.0 (* x3 x72)))
(define-fun p31 () Real (- 0.0 (* x2 x72)))
(define-fun p32 () Real (- (+ (* x2 x71 x73) x73) (* x2 x71 x78) (* x2 x71 x79) (* x3 x71 x73)))
(define-fun p33 () Real (- 0.0 (* x2 x78)))
(define-fun p34 () Real (- 0.0 (* x2 x79)))
(define-fun p35 () Real (- 0.0 (* x3 x73)))
(define-fun p36 () Real (- 0.0 (* x2 x73)))
(define-fun p37 () Real (- x2 (* x74 x75) (* x74 x76)))
(define-fun p38 () Real (- (* x2 x72) x75 x76))
(define-fun p39 () Real (- (* x2 x3 x72) (* x3 x75) (* x3 x76)))
(define-fun p40 () Real (- (+ x75 x76) (* x2 x72)))
(define-fun p41 () Real (- x3 (* x77 x78) (* x77 x79)))
(define-fun p42 () Real (- (* 3.0 x2) (* x2 x3) x3))
(define-fun p43 () Real (- (* x3 x73) x78 x79))
(define-fun p44 () Real (- (* x2 x3 x73) (* x2 x78) (* x2 x79)))
(define-fun p45 () Real (- (+ x78 x79) (* x3 x73)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= p2 0.0) (= x71 0.0) (= (* x71 p2) 1.0)) (=> (= p2 zero) (= (* x71 p2) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (<= (- 1.0 x2) zero) (<= (- 1.0 x3) zero) (<= 0.0 zero) (<= (- x2 x3) zero) (<= p1 zero) (not (= p2 zero)) (not (and (and (<= p3 zero) (<= p4 zero)) (and (<= 0.0 zero) (<= p5 zero)))) (times (- x2 1.0) (- x3 1.0)) (times p2 p3) (times p2 p4) (times p2 p5) (vanishes p6 p7) (vanishes p8 p7) (vanishes p6 x2) (vanishes p8 x2) (vanishes p6 (* x2 x3)) (vanishes p8 (* x2 x3)) (vanishes p6 (- 0.0 x3)) (vanishes p8 (- 0.0 x3)) (vanishes p6 x3) (vanishes p8 x3) (vanishes p6 (- 0.0 x2)) (vanishes p8 (- 0.0 x2)))) (check-sat) (pop 1) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= p2 0.0) (= x71 0.0) (= (* x71 p2) 1.0)) (=> (= p2 zero) (= (* x71 p2) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (<= (- 1.0 x2) zero) (<= (- 1.0 x3) zero) (<= 0.0 zero) (<= (- x2 x3) zero) (<= p1 zero) (not (= p2 zero)) (and (and (<= p3 zero) (<= p4 zero)) (and (<= 0.0 zero) (<= p5 zero))) (not (= p6 zero)) (times (- x2 1.0) (- x3 1.0)))) (check-sat) (pop 1) (reset-assertions)

; step 9, route direct
(assert (and d33 d35 d38 d52 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d33 d35 d38 d52 d57 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= p2 0.0) (= x71 0.0) (= (* x71 p2) 1.0)) (=> (= p2 zero) (= (* x71 p2) zero)) (and (>= x72 (* x3 x71)) (>= x72 p9) (or (= x72 (* x3 x71)) (= x72 p9))) (and (>= x73 (* x2 x71)) (>= x73 p10) (or (= x73 (* x2 x71)) (= x73 p10))) (ite (= x72 0.0) (= x74 0.0) (= (* x74 x72) 1.0)) (=> (= x72 zero) (= (* x74 x72) zero)) (and (>= x75 (* x2 x71)) (>= x75 0.0) (or (= x75 (* x2 x71)) (= x75 0.0))) (and (>= x76 p13) (>= x76 p9) (or (= x76 p13) (= x76 p9))) (ite (= x73 0.0) (= x77 0.0) (= (* x77 x73) 1.0)) (=> (= x73 zero) (= (* x77 x73) zero)) (and (>= x78 (* x2 x71)) (>= x78 p13) (or (= x78 (* x2 x71)) (= x78 p13))) (and (>= x79 0.0) (>= x79 p9) (or (= x79 0.0) (= x79 p9))) (and (>= x80 p9) (>= x80 (* x3 x71)) (or (= x80 p9) (= x80 (* x3 x71)))) (and (>= x81 p10) (>= x81 (* x2 x71)) (or (= x81 p10) (= x81 (* x2 x71)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (<= (- 1.0 x2) zero) (<= (- 1.0 x3) zero) (<= 0.0 zero) (<= (- x2 x3) zero) (<= p1 zero) (not (= p2 zero)) (and (and (<= p3 zero) (<= p4 zero)) (and (<= 0.0 zero) (<= p5 zero))) (= p6 zero) (not (= x72 zero)) (not (= x73 zero)) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (<= p3 zero)) (or (not (<= p4 zero)) (or (not (<= p5 zero)) (or (not (= p6 zero)) (or (not (<= p11 zero)) (or (not (<= p12 zero)) (and (and (and (<= p3 zero) (<= p4 zero)) (and (<= 0.0 zero) (<= p5 zero))) (and (= p6 zero) (and (not (= x72 zero)) (and (not (= x73 zero)) (and (and (= p14 zero) (= p15 zero)) true)))))))))))) (not (and (= p16 zero) (= p17 zero))) (times (- x2 1.0) (- x3 1.0)) (times p2 p3) (vanishes p6 x2) (vanishes p8 x2) (vanishes p6 (- 0.0 x2)) (vanishes p8 (- 0.0 x2)) (times p2 p4) (vanishes p6 x3) (vanishes p8 x3) (times p2 p5) (vanishes p6 (* x2 x3)) (vanishes p8 (* x2 x3)) (times p2 p11) (vanishes p6 (- 0.0 x3)) (vanishes p8 (- 0.0 x3)) (times p2 p12) (vanishes p6 p7) (vanishes p8 p7) (vanishes p18 (- 0.0 x72)) (vanishes p19 p20) (vanishes p19 p21) (vanishes (* x72 x74) p20) (vanishes (* x72 x74) p21) (vanishes p19 (* x3 x71 x75)) (vanishes p19 (* x3 x71 x76)) (vanishes (* x72 x74) (* x3 x71 x75)) (vanishes (* x72 x74) (* x3 x71 x76)) (vanishes p6 x72) (vanishes p8 x72) (vanishes p18 x72) (vanishes p6 (- 0.0 x72)) (vanishes p8 (- 0.0 x72)) (vanishes p22 (- 0.0 x73)) (vanishes p23 p24) (vanishes p23 p25) (vanishes (* x73 x77) p24) (vanishes (* x73 x77) p25) (vanishes p23 (* x2 x71 x78)) (vanishes p23 (* x2 x71 x79)) (vanishes (* x73 x77) (* x2 x71 x78)) (vanishes (* x73 x77) (* x2 x71 x79)) (vanishes p6 x73) (vanishes p8 x73) (vanishes p22 x73) (vanishes p6 (- 0.0 x73)) (vanishes p8 (- 0.0 x73)) (vanishes p26 p27) (vanishes p6 p28) (vanishes p6 p29) (vanishes p8 p28) (vanishes p8 p29) (vanishes p6 p30) (vanishes p8 p30) (vanishes p6 (* x2 x72)) (vanishes p8 (* x2 x72)) (vanishes p6 (* x3 x75)) (vanishes p6 (* x3 x76)) (vanishes p8 (* x3 x75)) (vanishes p8 (* x3 x76)) (vanishes p6 (* x3 x72)) (vanishes p8 (* x3 x72)) (vanishes p6 p31) (vanishes p8 p31) (vanishes p26 p2) (vanishes p32 p27) (vanishes p6 p33) (vanishes p6 p34) (vanishes p8 p33) (vanishes p8 p34) (vanishes p6 p35) (vanishes p8 p35) (vanishes p6 (* x2 x73)) (vanishes p8 (* x2 x73)) (vanishes p6 (* x2 x78)) (vanishes p6 (* x2 x79)) (vanishes p8 (* x2 x78)) (vanishes p8 (* x2 x79)) (vanishes p6 (* x3 x73)) (vanishes p8 (* x3 x73)) (vanishes p6 p36) (vanishes p8 p36) (vanishes p32 p2) (times x72 p37) (vanishes p19 x75) (vanishes p19 x76) (vanishes (* x72 x74) x75) (vanishes (* x72 x74) x76) (times x3 p38) (times x72 p16) (vanishes p19 (- 0.0 x75)) (vanishes p19 (- 0.0 x76)) (vanishes (* x72 x74) (- 0.0 x75)) (vanishes (* x72 x74) (- 0.0 x76)) (times x3 p40) (times x73 p41) (vanishes p23 x78) (vanishes p23 x79) (vanishes (* x73 x77) x78) (vanishes (* x73 x77) x79) (times x2 p43) (times x73 p17) (vanishes p23 (- 0.0 x78)) (vanishes p23 (- 0.0 x79)) (vanishes (* x73 x77) (- 0.0 x78)) (vanishes (* x73 x77) (- 0.0 x79)) (times x2 p45))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'flows/square_bound_is_attained.smt2', sha256 cf8bfd68995dd27b
