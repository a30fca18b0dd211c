; qifproof-script version 3
; data_processing_for_chi_squared_with_zeros: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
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
(define-fun t46 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t51 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t56 () Real (+ (* x2 x5) (* x3 x7)))
(define-fun t61 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t67 () Real (+ t51 (- t46)))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= t46 0.0) (= x69 0.0) (= (* x69 t46) (* t67 t67))))
(define-fun t71 () Real (+ t61 (- t56)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= t56 0.0) (= x73 0.0) (= (* x73 t56) (* t71 t71))))
(define-fun t76 () Real (+ x0 (- x2)))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= x2 0.0) (= x78 0.0) (= (* x78 x2) (* t76 t76))))
(define-fun t80 () Real (+ x1 (- x3)))
(declare-const x82 Real)
(define-fun d82 () Bool (ite (= x3 0.0) (= x82 0.0) (= (* x82 x3) (* t80 t80))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step4 () Bool (and (or (not (= t46 0.0)) (= t51 0.0)) (or (not (= t56 0.0)) (= t61 0.0)))) ; division
(define-fun step5 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; division
(define-fun step6 () Bool (<= (+ x69 x73) (+ x78 x82))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun p5 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun p6 () Real (+ (* x2 x5) (* x3 x7)))
(define-fun p7 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun p8 () Real (- 0.0 (* x2 x4) (* x3 x6)))
(define-fun p9 () Real (- 0.0 (* x2 x5) (* x3 x7)))
(define-fun p10 () Real (- 0.0 (* x0 x4)))
(define-fun p11 () Real (- 0.0 (* x0 x5)))
(define-fun p12 () Real (- 0.0 (* x1 x6)))
(define-fun p13 () Real (- 0.0 (* x1 x7)))
(declare-const x85 Real)
(declare-const x86 Real)
(define-fun p14 () Real (- (+ 1.0 (* x2 x2 x85) (* x3 x3 x86)) (* 2.0 x0 x2 x85) (* 2.0 x1 x3 x86)))
(define-fun p15 () Real (- 0.0 (* x0 x4) (* x1 x6)))
(define-fun p16 () Real (- 0.0 (* x0 x5) (* x1 x7)))
(define-fun p17 () Real (- (+ (* x0 x4) (* x0 x5) (* x1 x6) (* x1 x7)) 1.0))
(define-fun p18 () Real (- (+ (* x2 x4) (* x2 x5) (* x3 x6) (* x3 x7)) 1.0))
(declare-const x87 Real)
(declare-const x88 Real)
(define-fun p19 () Real (- (+ 1.0 (* x2 x2 x4 x4 x87) (* x2 x2 x5 x5 x88) (* 2.0 x2 x3 x4 x6 x87) (* 2.0 x2 x3 x5 x7 x88) (* x3 x3 x6 x6 x87) (* x3 x3 x7 x7 x88)) (* 2.0 x0 x2 x4 x4 x87) (* 2.0 x0 x2 x5 x5 x88) (* 2.0 x0 x3 x4 x6 x87) (* 2.0 x0 x3 x5 x7 x88) (* 2.0 x1 x2 x4 x6 x87) (* 2.0 x1 x2 x5 x7 x88) (* 2.0 x1 x3 x6 x6 x87) (* 2.0 x1 x3 x7 x7 x88)))
(define-fun p20 () Real (- (+ (* x0 x0 x4 x4 x87) (* 2.0 x0 x1 x4 x6 x87) (* x1 x1 x6 x6 x87)) (* x0 x0 x4 x85) (* x1 x1 x6 x86)))
(define-fun p21 () Real (- (+ (* x0 x0 x5 x5 x88) (* 2.0 x0 x1 x5 x7 x88) (* x1 x1 x7 x7 x88)) (* x0 x0 x5 x85) (* x1 x1 x7 x86)))
(define-fun p22 () Real (- (+ (* x0 x0 x4 x4 x87) (* x0 x0 x5 x5 x88) (* 2.0 x0 x1 x4 x6 x87) (* 2.0 x0 x1 x5 x7 x88) (* 2.0 x0 x2 x85) (* x1 x1 x6 x6 x87) (* x1 x1 x7 x7 x88) (* 2.0 x1 x3 x86) (* x2 x2 x4 x4 x87) (* x2 x2 x5 x5 x88) (* 2.0 x2 x3 x4 x6 x87) (* 2.0 x2 x3 x5 x7 x88) (* x3 x3 x6 x6 x87) (* x3 x3 x7 x7 x88)) (* x0 x0 x85) (* 2.0 x0 x2 x4 x4 x87) (* 2.0 x0 x2 x5 x5 x88) (* 2.0 x0 x3 x4 x6 x87) (* 2.0 x0 x3 x5 x7 x88) (* x1 x1 x86) (* 2.0 x1 x2 x4 x6 x87) (* 2.0 x1 x2 x5 x7 x88) (* 2.0 x1 x3 x6 x6 x87) (* 2.0 x1 x3 x7 x7 x88) (* x2 x2 x85) (* x3 x3 x86)))
(define-fun p23 () Real (- 0.0 (* x2 x4)))
(define-fun p24 () Real (- 0.0 (* x3 x6)))
(define-fun p25 () Real (- 0.0 (* x2 x5)))
(define-fun p26 () Real (- 0.0 (* x3 x7)))
(define-fun p27 () Real (- (+ (* 2.0 x0 x2 x85) (* 2.0 x1 x3 x86)) 1.0 (* x2 x2 x85) (* x3 x3 x86)))
(define-fun p28 () Real (- (* x2 x85) 1.0))
(define-fun p29 () Real (* (/ 1.0 2.0) x2))
(define-fun p30 () Real (- (* x3 x86) 1.0))
(define-fun p31 () Real (* (/ 1.0 2.0) x3))
(define-fun p32 () Real (- (+ (* x2 x4 x87) (* x3 x6 x87)) 1.0))
(define-fun p33 () Real (+ (* x2 x4 x87) (* x3 x6 x87)))
(define-fun p34 () Real (- (+ (* x2 x5 x88) (* x3 x7 x88)) 1.0))
(define-fun p35 () Real (+ (* x2 x5 x88) (* x3 x7 x88)))
(define-fun p36 () Real (- 0.0 (* 2.0 x0)))
(define-fun p37 () Real (- 0.0 (* 2.0 x1)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (not (and (or (not (= p4 zero)) (= p5 zero)) (or (not (= p6 zero)) (= p7 zero)))) (times x0 x4) (times x0 x5) (times x1 x6) (times x1 x7) (times x2 x4) (times x2 x5) (times x3 x6) (times x3 x7) (times (* x0 x4) (- 0.0 x2)) (times (* x0 x5) (- 0.0 x2)) (times (* x1 x6) (- 0.0 x3)) (times (* x1 x7) (- 0.0 x3)) (vanishes (* x2 x4) x0) (vanishes (* x2 x5) x0) (vanishes (* x3 x6) x1) (vanishes (* x3 x7) x1) (times (* x0 x4) x2) (times (* x0 x5) x2) (times (* x1 x6) x3) (times (* x1 x7) x3) (vanishes (* x2 x4) (- 0.0 x0)) (vanishes (* x2 x5) (- 0.0 x0)) (vanishes (* x3 x6) (- 0.0 x1)) (vanishes (* x3 x7) (- 0.0 x1)) (times x0 (- 1.0 x4)) (times x0 (- 1.0 x5)) (times x1 (- 1.0 x6)) (times x1 (- 1.0 x7)) (times p10 (- 0.0 x2)) (times p11 (- 0.0 x2)) (times p12 (- 0.0 x3)) (times p13 (- 0.0 x3)) (times p10 x2) (times p11 x2) (times p12 x3) (times p13 x3) (vanishes (- 0.0 x0) (- 0.0 x4)) (vanishes (- 0.0 x0) (- 0.0 x5)) (vanishes (- 0.0 x1) (- 0.0 x6)) (vanishes (- 0.0 x1) (- 0.0 x7)))) (check-sat) (pop 1) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= x2 0.0) (= x85 0.0) (= (* x85 x2) 1.0)) (=> (= x2 zero) (= (* x85 x2) zero)) (ite (= x3 0.0) (= x86 0.0) (= (* x86 x3) 1.0)) (=> (= x3 zero) (= (* x86 x3) zero)) (ite (= p4 0.0) (= x87 0.0) (= (* x87 p4) 1.0)) (=> (= p4 zero) (= (* x87 p4) zero)) (ite (= p6 0.0) (= x88 0.0) (= (* x88 p6) 1.0)) (=> (= p6 zero) (= (* x88 p6) zero)) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (not (= p4 zero)) (= p5 zero)) (or (not (= p6 zero)) (= p7 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero)))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (or (not (= p4 zero)) (= p5 zero)) (or (not (= p6 zero)) (= p7 zero))) true))))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (= p14 zero) true))))) (or (not (and (and (<= p15 zero) (<= p16 zero)) (= p17 zero))) (or (not (and (and (<= p8 zero) (<= p9 zero)) (= p18 zero))) (or (not (and (or (not (= p4 zero)) (= p5 zero)) (or (not (= p6 zero)) (= p7 zero)))) (and (and (or (not (= p4 zero)) (= p5 zero)) (or (not (= p6 zero)) (= p7 zero))) (and (= p19 zero) true))))) (and (or (not (and (<= (- 0.0 x4) zero) (<= (- 0.0 x6) zero))) (or (not (and true true)) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (<= p20 zero) true))))) (or (not (and (<= (- 0.0 x5) zero) (<= (- 0.0 x7) zero))) (or (not (and true true)) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (<= p21 zero) true)))))) (not (<= p22 zero)) (times x2 x4) (times x3 x6) (times x2 x5) (times x3 x7) (times (* x0 x4) (- 0.0 x2)) (times (* x0 x5) (- 0.0 x2)) (times (* x1 x6) (- 0.0 x3)) (times (* x1 x7) (- 0.0 x3)) (vanishes (* x2 x4) x0) (vanishes (* x2 x5) x0) (vanishes (* x3 x6) x1) (vanishes (* x3 x7) x1) (times (* x0 x4) x2) (times (* x0 x5) x2) (times (* x1 x6) x3) (times (* x1 x7) x3) (vanishes (* x2 x4) (- 0.0 x0)) (vanishes (* x2 x5) (- 0.0 x0)) (vanishes (* x3 x6) (- 0.0 x1)) (vanishes (* x3 x7) (- 0.0 x1)) (times x0 (- 1.0 x4)) (times x0 (- 1.0 x5)) (times x1 (- 1.0 x6)) (times x1 (- 1.0 x7)) (times p10 (- 0.0 x2)) (times p11 (- 0.0 x2)) (times p12 (- 0.0 x3)) (times p13 (- 0.0 x3)) (times p10 x2) (times p11 x2) (times p12 x3) (times p13 x3) (times x0 x4) (times x0 x5) (times x1 x6) (times x1 x7) (vanishes p28 p29) (vanishes (* x2 x85) p29) (vanishes p30 p31) (vanishes (* x3 x86) p31) (vanishes p28 (- 0.0 x0)) (vanishes (* x2 x85) (- 0.0 x0)) (vanishes p30 (- 0.0 x1)) (vanishes (* x3 x86) (- 0.0 x1)) (vanishes p32 p23) (vanishes p32 p24) (vanishes p33 p23) (vanishes p33 p24) (vanishes p34 p25) (vanishes p34 p26) (vanishes p35 p25) (vanishes p35 p26) (vanishes p32 (* 2.0 x0 x4)) (vanishes p32 (* 2.0 x1 x6)) (vanishes p33 (* 2.0 x0 x4)) (vanishes p33 (* 2.0 x1 x6)) (vanishes p34 (* 2.0 x0 x5)) (vanishes p34 (* 2.0 x1 x7)) (vanishes p35 (* 2.0 x0 x5)) (vanishes p35 (* 2.0 x1 x7)) (vanishes (- 1.0 x4 x5) (* x0 x0 x85)) (vanishes (- 1.0 x6 x7) (* x1 x1 x86)) (vanishes p28 x2) (vanishes (* x2 x85) x2) (vanishes p30 x3) (vanishes (* x3 x86) x3) (vanishes p28 p36) (vanishes (* x2 x85) p36) (vanishes p30 p37) (vanishes (* x3 x86) p37) (vanishes (- 1.0 x4 x5) x2) (vanishes (- 1.0 x6 x7) x3) (vanishes (- 1.0 x4 x5) p36) (vanishes (- 1.0 x6 x7) p37))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/data_processing_for_chi_squared_with_zeros.smt2', sha256 57446665459e7a08
