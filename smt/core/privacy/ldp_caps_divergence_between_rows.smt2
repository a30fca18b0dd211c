; qifproof-script version 3
; ldp_caps_divergence_between_rows: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(define-fun t60 () Bool (and (and (and (or (= x0 0.0) (< 0.0 x0)) (or (= x1 0.0) (< 0.0 x1))) (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) (and (and (or (= x2 0.0) (< 0.0 x0)) (or (= x3 0.0) (< 0.0 x1))) (and (or (= x2 0.0) (< 0.0 x2)) (or (= x3 0.0) (< 0.0 x3))))))
(define-fun t67 () Real (+ x4 (- 1.0)))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= (+ x4 1.0) 0.0) (= x68 0.0) (= (* x68 (+ x4 1.0)) t67)))
(declare-const x69 Real)
(define-fun d69 () Bool true)
(declare-const x71 Real)
(define-fun d71 () Bool true)
(declare-const x73 Real)
(define-fun d73 () Bool true)
(define-fun t75 () Real (+ (* x0 x71) (* x1 x73)))
(declare-const x79 Real)
(define-fun d79 () Bool true)
(declare-const x81 Real)
(define-fun d81 () Bool true)
(define-fun t90 () Real (+ (* x2 x79) (* x3 x81)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3)))) ; require
(define-fun step4 () Bool (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; require
(define-fun step5 () Bool t60) ; division
(define-fun step6 () Bool (not (= (+ x4 1.0) 0.0))) ; division
(define-fun step7 () Bool (< 0.0 x4)) ; division
(define-fun step8 () Bool (and (and (<= (+ t75 (- t75)) (* x68 x69)) (<= (+ t75 (- (+ (* x0 x79) (* x1 x81)))) (* x68 x69))) (and (<= (+ t90 (- (+ (* x2 x71) (* x3 x73)))) (* x68 x69)) (<= (+ t90 (- t90)) (* x68 x69))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- x0 (* x0 x4)))
(define-fun p3 () Real (- x0 (* x2 x4)))
(define-fun p4 () Real (- x2 (* x0 x4)))
(define-fun p5 () Real (- x2 (* x2 x4)))
(define-fun p6 () Real (- x1 (* x1 x4)))
(define-fun p7 () Real (- x1 (* x3 x4)))
(define-fun p8 () Real (- x3 (* x1 x4)))
(define-fun p9 () Real (- x3 (* x3 x4)))
(declare-const x102 Real)
(declare-const x103 Real)
(declare-const x104 Real)
(declare-const x105 Real)
(define-fun p10 () Real (- (* x104 x105) (* x4 x104 x105)))
(declare-const x106 Real)
(declare-const x107 Real)
(define-fun p11 () Real (- (+ (* x0 x102) (* x1 x103) (* x104 x105)) (* x0 x106) (* x1 x107) (* x4 x104 x105)))
(define-fun p12 () Real (- (+ (* x2 x106) (* x3 x107) (* x104 x105)) (* x2 x102) (* x3 x103) (* x4 x104 x105)))
(define-fun p13 () Real (- (+ (* x4 x104) x104) 1.0))
(define-fun p14 () Real (+ (* x4 x104) x104))
(define-fun p15 () Real (- (* x4 x104 x105) (* x104 x105)))
(define-fun p16 () Real (- (+ (* x0 x106) (* x1 x107) (* x4 x104 x105)) (* x0 x102) (* x1 x103) (* x104 x105)))
(define-fun p17 () Real (- (+ (* x2 x102) (* x3 x103) (* x4 x104 x105)) (* x2 x106) (* x3 x107) (* x104 x105)))
(define-fun p18 () Real (- 0.0 (* x4 x105)))
(define-fun p19 () Real (- 0.0 (* 2.0 x105)))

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
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: none
(push 1) (assert (and pinned true true (ite (= (+ 1.0 x4) 0.0) (= x104 0.0) (= (* x104 (+ 1.0 x4)) 1.0)) (=> (= (+ 1.0 x4) zero) (= (* x104 (+ 1.0 x4)) zero)) true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (<= (- 1.0 x4) zero) (and (and (and (or (= 1.0 1.0) (<= p2 zero)) (or (= 0.0 1.0) (<= p3 zero))) (and (or (= 0.0 1.0) (<= p4 zero)) (or (= 1.0 1.0) (<= p5 zero)))) (and (and (or (= 1.0 1.0) (<= p6 zero)) (or (= 0.0 1.0) (<= p7 zero))) (and (or (= 0.0 1.0) (<= p8 zero)) (or (= 1.0 1.0) (<= p9 zero))))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero)) (and (and (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero)))) (and (and (or (= x2 zero) (< (- 0.0 x0) zero)) (or (= x3 zero) (< (- 0.0 x1) zero))) (and (or (= x2 zero) (< (- 0.0 x2) zero)) (or (= x3 zero) (< (- 0.0 x3) zero))))) (not (= (+ 1.0 x4) zero)) (< (- 0.0 x4) zero) (and (and (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (<= (- 1.0 x4) zero)) (or (not (and (and (<= p2 zero) (<= p2 zero)) (and (<= p6 zero) (<= p6 zero)))) (and (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (and (not (= (+ 1.0 x4) zero)) (and (< (- 0.0 x4) zero) (and (<= p10 zero) true)))))))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (<= (- 1.0 x4) zero)) (or (not (and (and (<= p3 zero) (<= p4 zero)) (and (<= p7 zero) (<= p8 zero)))) (and (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (not (= (+ 1.0 x4) zero)) (and (< (- 0.0 x4) zero) (and (<= p11 zero) true))))))))) (and (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (<= (- 1.0 x4) zero)) (or (not (and (and (<= p4 zero) (<= p3 zero)) (and (<= p8 zero) (<= p7 zero)))) (and (and (or (= x2 zero) (< (- 0.0 x0) zero)) (or (= x3 zero) (< (- 0.0 x1) zero))) (and (not (= (+ 1.0 x4) zero)) (and (< (- 0.0 x4) zero) (and (<= p12 zero) true)))))))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (<= (- 1.0 x4) zero)) (or (not (and (and (<= p5 zero) (<= p5 zero)) (and (<= p9 zero) (<= p9 zero)))) (and (and (or (= x2 zero) (< (- 0.0 x2) zero)) (or (= x3 zero) (< (- 0.0 x3) zero))) (and (not (= (+ 1.0 x4) zero)) (and (< (- 0.0 x4) zero) (and (<= p10 zero) true)))))))))) (not (and (and (<= p10 zero) (<= p11 zero)) (and (<= p12 zero) (<= p10 zero)))) (times x0 (- x4 1.0)) (times x1 (- x4 1.0)) (times x2 (- x4 1.0)) (times x3 (- x4 1.0)) (times (+ 1.0 x4) p10) (times (+ 1.0 x4) p11) (times (+ 1.0 x4) p12) (vanishes p13 (* x4 x105)) (vanishes p14 (* x4 x105)) (vanishes (+ 1.0 x4) (- 0.0 x105)) (vanishes p13 (- 0.0 x105)) (vanishes p14 (- 0.0 x105)) (times (+ 1.0 x4) p15) (times (+ 1.0 x4) p16) (times (+ 1.0 x4) p17) (vanishes p13 p18) (vanishes p14 p18) (vanishes (+ 1.0 x4) x105) (vanishes p13 x105) (vanishes p14 x105) (times x4 p15) (times x4 p16) (times x4 p17))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_divergence_between_rows.smt2', sha256 dfd5a39a079c00c6
