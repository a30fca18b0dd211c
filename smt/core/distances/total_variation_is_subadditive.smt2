; qifproof-script version 3
; total_variation_is_subadditive: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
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
(define-fun t38 () Real (+ (* x0 x4) (- (* x2 x6))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t38) (>= x40 (- t38)) (or (= x40 t38) (= x40 (- t38)))))
(define-fun t44 () Real (+ (* x0 x5) (- (* x2 x7))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t44) (>= x46 (- t44)) (or (= x46 t44) (= x46 (- t44)))))
(define-fun t51 () Real (+ (* x1 x4) (- (* x3 x6))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t51) (>= x53 (- t51)) (or (= x53 t51) (= x53 (- t51)))))
(define-fun t57 () Real (+ (* x1 x5) (- (* x3 x7))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 t57) (>= x59 (- t57)) (or (= x59 t57) (= x59 (- t57)))))
(define-fun t61 () Real (+ (+ x40 x46) (+ x53 x59)))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= 2.0 0.0) (= x63 0.0) (= (* x63 2.0) t61)))
(define-fun t65 () Real (+ x0 (- x2)))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 t65) (>= x67 (- t65)) (or (= x67 t65) (= x67 (- t65)))))
(define-fun t69 () Real (+ x1 (- x3)))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t69) (>= x71 (- t69)) (or (= x71 t69) (= x71 (- t69)))))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= 2.0 0.0) (= x73 0.0) (= (* x73 2.0) (+ x67 x71))))
(define-fun t75 () Real (+ x4 (- x6)))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 t75) (>= x77 (- t75)) (or (= x77 t75) (= x77 (- t75)))))
(define-fun t79 () Real (+ x5 (- x7)))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 t79) (>= x81 (- t79)) (or (= x81 t79) (= x81 (- t79)))))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (= 2.0 0.0) (= x83 0.0) (= (* x83 2.0) (+ x77 x81))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (= (+ x6 x7) 1.0))) ; domain
(define-fun step4 () Bool (<= x63 (+ x73 x83))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x86 Real)
(declare-const x87 Real)
(declare-const x88 Real)
(define-fun p4 () Real (- (* x2 x6) (* x0 x4)))
(define-fun p5 () Real (- (* x0 x4) (* x2 x6)))
(declare-const x89 Real)
(define-fun p6 () Real (- (* x2 x7) (* x0 x5)))
(define-fun p7 () Real (- (* x0 x5) (* x2 x7)))
(declare-const x90 Real)
(define-fun p8 () Real (- (* x3 x6) (* x1 x4)))
(define-fun p9 () Real (- (* x1 x4) (* x3 x6)))
(declare-const x91 Real)
(define-fun p10 () Real (- (* x3 x7) (* x1 x5)))
(define-fun p11 () Real (- (* x1 x5) (* x3 x7)))
(define-fun p12 () Real (- (+ (* (/ 1.0 2.0) x86) (* (/ 1.0 2.0) x87)) (* (/ 1.0 2.0) x88) (* (/ 1.0 2.0) x89) (* (/ 1.0 2.0) x90) (* (/ 1.0 2.0) x91)))
(declare-const x92 Real)
(declare-const x93 Real)
(define-fun p13 () Real (- (+ (* (/ 1.0 2.0) x92) (* (/ 1.0 2.0) x93)) (* (/ 1.0 2.0) x88) (* (/ 1.0 2.0) x89) (* (/ 1.0 2.0) x90) (* (/ 1.0 2.0) x91)))
(define-fun p14 () Real (- (+ (* (/ 1.0 4.0) x86 x92) (* (/ 1.0 4.0) x86 x93) (* (/ 1.0 4.0) x87 x92) (* (/ 1.0 4.0) x87 x93) (* (/ 1.0 2.0) x88) (* (/ 1.0 2.0) x89) (* (/ 1.0 2.0) x90) (* (/ 1.0 2.0) x91)) (* (/ 1.0 2.0) x86) (* (/ 1.0 2.0) x87) (* (/ 1.0 2.0) x92) (* (/ 1.0 2.0) x93)))
(define-fun p15 () Real (- (+ (* (/ 1.0 2.0) x88) (* (/ 1.0 2.0) x89) (* (/ 1.0 2.0) x90) (* (/ 1.0 2.0) x91)) (* (/ 1.0 2.0) x86) (* (/ 1.0 2.0) x87) (* (/ 1.0 2.0) x92) (* (/ 1.0 2.0) x93)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x86 (- x2 x0)) (>= x86 (- x0 x2)) (or (= x86 (- x2 x0)) (= x86 (- x0 x2)))) (and (>= x87 (- x3 x1)) (>= x87 (- x1 x3)) (or (= x87 (- x3 x1)) (= x87 (- x1 x3)))) (and (>= x88 p4) (>= x88 p5) (or (= x88 p4) (= x88 p5))) (and (>= x89 p6) (>= x89 p7) (or (= x89 p6) (= x89 p7))) (and (>= x90 p8) (>= x90 p9) (or (= x90 p8) (= x90 p9))) (and (>= x91 p10) (>= x91 p11) (or (= x91 p10) (= x91 p11))) (and (>= x92 (- x6 x4)) (>= x92 (- x4 x6)) (or (= x92 (- x6 x4)) (= x92 (- x4 x6)))) (and (>= x93 (- x7 x5)) (>= x93 (- x5 x7)) (or (= x93 (- x7 x5)) (= x93 (- x5 x7)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero))) (or (not (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero))) (and (and (<= p12 zero) (<= p13 zero) (<= p14 zero)) true))))) (not (<= p15 zero)) (times x86 x92) (times x86 x93) (times x87 x92) (times x87 x93))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/total_variation_is_subadditive.smt2', sha256 5a3e3ead81cfd165
