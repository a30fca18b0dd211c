; qifproof-script version 3
; a_bounded_ratio_caps_divergence: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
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
(declare-const x4 Real) ; k
(declare-const x42 Real)
(define-fun d42 () Bool true)
(declare-const x44 Real)
(define-fun d44 () Bool true)
(declare-const x47 Real)
(define-fun d47 () Bool true)
(declare-const x49 Real)
(define-fun d49 () Bool true)
(define-fun t56 () Real (+ x4 (- 1.0)))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ x4 1.0) 0.0) (= x57 0.0) (= (* x57 (+ x4 1.0)) t56)))
(declare-const x58 Real)
(define-fun d58 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (<= 1.0 x4)) ; domain
(define-fun step3 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step4 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step5 () Bool (not (= (+ x4 1.0) 0.0))) ; division
(define-fun step6 () Bool (< 0.0 x4)) ; division
(define-fun step7 () Bool (<= (+ (+ (* x0 x42) (* x1 x44)) (- (+ (* x0 x47) (* x1 x49)))) (* x57 x58))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- x0 (* x2 x4)))
(define-fun p3 () Real (- x2 (* x0 x4)))
(define-fun p4 () Real (- x1 (* x3 x4)))
(define-fun p5 () Real (- x3 (* x1 x4)))
(declare-const x61 Real)
(declare-const x62 Real)
(declare-const x63 Real)
(declare-const x64 Real)
(declare-const x65 Real)
(define-fun p6 () Real (- (* x4 x4) 1.0))
(define-fun p7 () Real (- (+ (* x0 x61) (* x2 x4 x4 x64 x65) (* x2 x63 x64) (* x2 x64 x65)) (* x0 x4 x4 x64 x65) (* x0 x62) (* x0 x64 x65) (* x2 x4 x63 x64)))
(declare-const x66 Real)
(declare-const x67 Real)
(define-fun p8 () Real (- (+ (* x1 x66) (* x3 x4 x4 x64 x65) (* x3 x63 x64) (* x3 x64 x65)) (* x1 x4 x4 x64 x65) (* x1 x64 x65) (* x1 x67) (* x3 x4 x63 x64)))
(define-fun p9 () Real (- (+ (* x0 x61) (* x1 x66) (* x63 x64)) (* x0 x62) (* x1 x67) (* x4 x63 x64)))
(define-fun p10 () Real (- (* x4 x4 x65) 1.0 x65))
(define-fun p11 () Real (- 0.0 (* x2 x4 x64)))
(define-fun p12 () Real (- 0.0 (* x3 x4 x64)))
(define-fun p13 () Real (- (* x4 x4 x65) x65))
(define-fun p14 () Real (- 0.0 (* x2 x64)))
(define-fun p15 () Real (- 0.0 (* x3 x64)))
(define-fun p16 () Real (- (+ (* x4 x63) x63) 1.0))
(define-fun p17 () Real (+ (* x4 x63) x63))
(define-fun p18 () Real (- (+ (* x0 x4 x4 x64 x65) (* x0 x62) (* x0 x64 x65) (* x2 x4 x63 x64)) (* x0 x61) (* x2 x4 x4 x64 x65) (* x2 x63 x64) (* x2 x64 x65)))
(define-fun p19 () Real (- (+ (* x1 x4 x4 x64 x65) (* x1 x64 x65) (* x1 x67) (* x3 x4 x63 x64)) (* x1 x66) (* x3 x4 x4 x64 x65) (* x3 x63 x64) (* x3 x64 x65)))
(define-fun p20 () Real (- 0.0 (* x0 x4 x64)))
(define-fun p21 () Real (- 0.0 (* x1 x4 x64)))
(define-fun p22 () Real (- 0.0 (* x0 x64)))
(define-fun p23 () Real (- 0.0 (* x1 x64)))
(define-fun p24 () Real (- 0.0 (* 2.0 x2 x64)))
(define-fun p25 () Real (- 0.0 (* 2.0 x3 x64)))
(define-fun p26 () Real (- 0.0 (* x4 x4 x4 x64 x65)))
(define-fun p27 () Real (* x4 x4 x4 x64 x65))
(define-fun p28 () Real (- 0.0 (* x4 x4 x64 x65)))
(define-fun p29 () Real (* x4 x4 x64 x65))
(define-fun p30 () Real (* x4 x4 x63 x64))
(define-fun p31 () Real (- 0.0 (* x4 x64 x65)))
(define-fun p32 () Real (- 0.0 (* x4 x64)))
(define-fun p33 () Real (- 0.0 (* x64 x65)))
(define-fun p34 () Real (- 0.0 (* x63 x64)))
(define-fun p35 () Real (- 0.0 (* 2.0 x64)))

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
(push 1) (assert (and pinned true true (ite (= (+ 1.0 x4) 0.0) (= x63 0.0) (= (* x63 (+ 1.0 x4)) 1.0)) (=> (= (+ 1.0 x4) zero) (= (* x63 (+ 1.0 x4)) zero)) true (ite (= p6 0.0) (= x65 0.0) (= (* x65 p6) 1.0)) (=> (= p6 zero) (= (* x65 p6) zero)) true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (<= (- 1.0 x4) zero) (and (and (<= p2 zero) (<= p3 zero)) (and (<= p4 zero) (<= p5 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (not (= (+ 1.0 x4) zero)) (< (- 0.0 x4) zero) (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (<= (- 1.0 x4) zero)) (or (not (<= p2 zero)) (or (not (<= p3 zero)) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (and (not (= (+ 1.0 x4) zero)) (and (< (- 0.0 x4) zero) (and (<= p7 zero) true)))))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (<= (- 1.0 x4) zero)) (or (not (<= p4 zero)) (or (not (<= p5 zero)) (and (or (= x1 zero) (< (- 0.0 x1) zero)) (and (or (= x1 zero) (< (- 0.0 x3) zero)) (and (not (= (+ 1.0 x4) zero)) (and (< (- 0.0 x4) zero) (and (<= p8 zero) true))))))))))) (not (<= p9 zero)) (times (+ 1.0 x4) p7) (times (+ 1.0 x4) p8) (vanishes p10 p11) (vanishes p10 p12) (vanishes p13 p11) (vanishes p13 p12) (vanishes p10 (* x0 x4 x64)) (vanishes p10 (* x1 x4 x64)) (vanishes p13 (* x0 x4 x64)) (vanishes p13 (* x1 x4 x64)) (vanishes p10 p14) (vanishes p10 p15) (vanishes p13 p14) (vanishes p13 p15) (vanishes p10 (* x0 x64)) (vanishes p10 (* x1 x64)) (vanishes p13 (* x0 x64)) (vanishes p13 (* x1 x64)) (vanishes p16 (* x2 x4 x64)) (vanishes p16 (* x3 x4 x64)) (vanishes p17 (* x2 x4 x64)) (vanishes p17 (* x3 x4 x64)) (vanishes (+ 1.0 x4) p14) (vanishes (+ 1.0 x4) p15) (vanishes p16 p14) (vanishes p16 p15) (vanishes p17 p14) (vanishes p17 p15) (times (+ 1.0 x4) p18) (times (+ 1.0 x4) p19) (vanishes p10 (* x2 x4 x64)) (vanishes p10 (* x3 x4 x64)) (vanishes p13 (* x2 x4 x64)) (vanishes p13 (* x3 x4 x64)) (vanishes p10 p20) (vanishes p10 p21) (vanishes p13 p20) (vanishes p13 p21) (vanishes p10 (* x2 x64)) (vanishes p10 (* x3 x64)) (vanishes p13 (* x2 x64)) (vanishes p13 (* x3 x64)) (vanishes p10 p22) (vanishes p10 p23) (vanishes p13 p22) (vanishes p13 p23) (vanishes p16 p11) (vanishes p16 p12) (vanishes p17 p11) (vanishes p17 p12) (vanishes (+ 1.0 x4) (* x2 x64)) (vanishes (+ 1.0 x4) (* x3 x64)) (vanishes p16 (* x2 x64)) (vanishes p16 (* x3 x64)) (vanishes p17 (* x2 x64)) (vanishes p17 (* x3 x64)) (times (+ 1.0 x4) p9) (vanishes p16 (* x4 x64)) (vanishes p17 (* x4 x64)) (vanishes (+ 1.0 x4) (- 0.0 x64)) (vanishes p16 (- 0.0 x64)) (vanishes p17 (- 0.0 x64)) (times x4 p18) (times x4 p19) (vanishes (- 1.0 x2 x3) p26) (vanishes (- 1.0 x0 x1) p27) (vanishes (- 1.0 x2 x3) p28) (vanishes (- 1.0 x0 x1) p29) (vanishes (- 1.0 x2 x3) p30) (vanishes (- 1.0 x2 x3) p31) (vanishes (- 1.0 x0 x1) (* x4 x64 x65)) (vanishes p16 p32) (vanishes p17 p32) (vanishes (- 1.0 x2 x3) p33) (vanishes (- 1.0 x0 x1) (* x64 x65)) (vanishes (+ 1.0 x4) x64) (vanishes (- 1.0 x2 x3) p34) (vanishes p16 x64) (vanishes p17 x64))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/a_bounded_ratio_caps_divergence.smt2', sha256 2f766e3cc994205e
