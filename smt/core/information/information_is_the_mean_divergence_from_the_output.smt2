; qifproof-script version 3
; information_is_the_mean_divergence_from_the_output: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(define-fun t29 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t31 () Bool (not (= t29 0.0)))
(define-fun t36 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun t38 () Bool (not (= t36 0.0)))
(define-fun t57 () Real (+ (* x0 x2) (* x0 x3)))
(declare-const x58 Real)
(define-fun d58 () Bool true)
(define-fun t60 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x61 Real)
(define-fun d61 () Bool true)
(declare-const x66 Real)
(define-fun d66 () Bool true)
(declare-const x68 Real)
(define-fun d68 () Bool true)
(declare-const x71 Real)
(define-fun d71 () Bool true)
(declare-const x73 Real)
(define-fun d73 () Bool true)
(declare-const x78 Real)
(define-fun d78 () Bool true)
(declare-const x80 Real)
(define-fun d80 () Bool true)
(declare-const x88 Real)
(define-fun d88 () Bool true)
(declare-const x90 Real)
(define-fun d90 () Bool true)
(declare-const x99 Real)
(define-fun d99 () Bool true)
(declare-const x101 Real)
(define-fun d101 () Bool true)
(define-fun t111 () Bool (= (+ (- (+ (* t57 x58) (* t60 x61))) (- (+ (- (+ (+ (* (* x0 x2) x66) (* (* x0 x3) x68)) (+ (* (* x1 x4) x71) (* (* x1 x5) x73)))) (- (- (+ (* t29 x78) (* t36 x80))))))) (+ (* x0 (+ (+ (* x2 x88) (* x3 x90)) (- (+ (* x2 x78) (* x3 x80))))) (* x1 (+ (+ (* x4 x99) (* x5 x101)) (- (+ (* x4 x78) (* x5 x80))))))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (or t31 (= x2 0.0)) (or t38 (= x3 0.0))) (and (or t31 (= x4 0.0)) (or t38 (= x5 0.0))))) ; assume
(define-fun step3 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5)))) ; require
(define-fun step4 () Bool (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; require
(define-fun step5 () Bool (and (and (or (= x2 0.0) (< 0.0 t29)) (or (= x3 0.0) (< 0.0 t36))) (and (or (= x4 0.0) (< 0.0 t29)) (or (= x5 0.0) (< 0.0 t36))))) ; division
(define-fun step6 () Bool t111) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun p4 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun p5 () Real (- 0.0 (* x0 x2) (* x1 x4)))
(define-fun p6 () Real (- 0.0 (* x0 x3) (* x1 x5)))
(define-fun p7 () Real (- 0.0 (* x0 x2)))
(define-fun p8 () Real (- 0.0 (* x0 x2) (* x0 x3)))
(define-fun p9 () Real (- (* x0 x0 x2 x2) (* x0 x0 x2 x2 x2) (* x0 x0 x2 x2 x3)))
(define-fun p10 () Real (- 0.0 (* x0 x3)))
(define-fun p11 () Real (- (* x0 x0 x3 x3) (* x0 x0 x2 x3 x3) (* x0 x0 x3 x3 x3)))
(define-fun p12 () Real (- 0.0 (* x1 x4)))
(define-fun p13 () Real (- 0.0 (* x1 x4) (* x1 x5)))
(define-fun p14 () Real (- (* x1 x1 x4 x4) (* x1 x1 x4 x4 x4) (* x1 x1 x4 x4 x5)))
(define-fun p15 () Real (- 0.0 (* x1 x5)))
(define-fun p16 () Real (- (* x1 x1 x5 x5) (* x1 x1 x4 x5 x5) (* x1 x1 x5 x5 x5)))
(define-fun p17 () Real (- 0.0 (* x0 x0 x2 x2)))
(define-fun p18 () Real (- 0.0 (* x0 x0 x3 x3)))
(define-fun p19 () Real (- 0.0 (* x1 x1 x4 x4)))
(define-fun p20 () Real (- 0.0 (* x1 x1 x5 x5)))
(declare-const x112 Real)
(define-fun p21 () Real (+ (* x0 x2) (* x0 x3)))
(declare-const x113 Real)
(define-fun p22 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x114 Real)
(declare-const x115 Real)
(declare-const x116 Real)
(declare-const x117 Real)
(declare-const x118 Real)
(declare-const x119 Real)
(declare-const x120 Real)
(declare-const x121 Real)
(define-fun p23 () Real (- (+ (* x0 x2 x114) (* x0 x3 x115) (* x1 x4 x116) (* x1 x5 x117)) (* x0 x2 x112) (* x0 x2 x118) (* x0 x3 x112) (* x0 x3 x119) (* x1 x4 x113) (* x1 x4 x120) (* x1 x5 x113) (* x1 x5 x121)))
(define-fun p24 () Real (- (+ (* x0 x0 x2 x2 x2) (* x0 x0 x2 x2 x3)) (* x0 x0 x2 x2)))
(define-fun p25 () Real (- (+ (* x0 x0 x2 x3 x3) (* x0 x0 x3 x3 x3)) (* x0 x0 x3 x3)))
(define-fun p26 () Real (- (+ (* x1 x1 x4 x4 x4) (* x1 x1 x4 x4 x5)) (* x1 x1 x4 x4)))
(define-fun p27 () Real (- (+ (* x1 x1 x4 x5 x5) (* x1 x1 x5 x5 x5)) (* x1 x1 x5 x5)))
(define-fun p28 () Real (- (+ (* x0 x2 x112) (* x0 x2 x118) (* x0 x3 x112) (* x0 x3 x119) (* x1 x4 x113) (* x1 x4 x120) (* x1 x5 x113) (* x1 x5 x121)) (* x0 x2 x114) (* x0 x3 x115) (* x1 x4 x116) (* x1 x5 x117)))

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

; step 6, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (or (not (= p3 zero)) (= x2 zero)) (or (not (= p4 zero)) (= x3 zero))) (and (or (not (= p3 zero)) (= x4 zero)) (or (not (= p4 zero)) (= x5 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (and (and (or (= x2 zero) (< p5 zero)) (or (= x3 zero) (< p6 zero))) (and (or (= x4 zero) (< p5 zero)) (or (= x5 zero) (< p6 zero)))) (not (and (and (and (<= p7 zero) (<= p7 zero) (or (<= (* x0 x2) zero) (< p8 zero)) (or (<= (* x0 x2) zero) (< p7 zero)) (or (<= (* x0 x2) zero) (< (- 0.0 x2) zero)) (or (<= (* x0 x2) zero) (not (< p8 zero)) (not (< p7 zero)) (not (< (- 0.0 x2) zero)) (<= p9 zero))) (and (<= p10 zero) (<= p10 zero) (or (<= (* x0 x3) zero) (< p8 zero)) (or (<= (* x0 x3) zero) (< p10 zero)) (or (<= (* x0 x3) zero) (< (- 0.0 x3) zero)) (or (<= (* x0 x3) zero) (not (< p8 zero)) (not (< p10 zero)) (not (< (- 0.0 x3) zero)) (<= p11 zero)))) (and (and (<= p12 zero) (<= p12 zero) (or (<= (* x1 x4) zero) (< p13 zero)) (or (<= (* x1 x4) zero) (< p12 zero)) (or (<= (* x1 x4) zero) (< (- 0.0 x4) zero)) (or (<= (* x1 x4) zero) (not (< p13 zero)) (not (< p12 zero)) (not (< (- 0.0 x4) zero)) (<= p14 zero))) (and (<= p15 zero) (<= p15 zero) (or (<= (* x1 x5) zero) (< p13 zero)) (or (<= (* x1 x5) zero) (< p15 zero)) (or (<= (* x1 x5) zero) (< (- 0.0 x5) zero)) (or (<= (* x1 x5) zero) (not (< p13 zero)) (not (< p15 zero)) (not (< (- 0.0 x5) zero)) (<= p16 zero)))))) (times x0 x2) (times x0 x3) (times x1 x4) (times x1 x5) (times x0 (- 1.0 x2)) (times x0 (- 1.0 x3)) (times x1 (- 1.0 x4)) (times x1 (- 1.0 x5)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)) (times x2 (- 1.0 x0)) (times x3 (- 1.0 x0)) (times x4 (- 1.0 x1)) (times x5 (- 1.0 x1)) (vanishes (- 1.0 x2 x3) p17) (vanishes (- 1.0 x2 x3) p18) (vanishes (- 1.0 x4 x5) p19) (vanishes (- 1.0 x4 x5) p20))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (or (not (= p3 zero)) (= x2 zero)) (or (not (= p4 zero)) (= x3 zero))) (and (or (not (= p3 zero)) (= x4 zero)) (or (not (= p4 zero)) (= x5 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (and (and (or (= x2 zero) (< p5 zero)) (or (= x3 zero) (< p6 zero))) (and (or (= x4 zero) (< p5 zero)) (or (= x5 zero) (< p6 zero)))) (<= p23 zero) (not (and (and (and (<= p7 zero) (<= p7 zero) (or (<= (* x0 x2) zero) (< p8 zero)) (or (<= (* x0 x2) zero) (< p7 zero)) (or (<= (* x0 x2) zero) (< (- 0.0 x2) zero)) (or (<= (* x0 x2) zero) (not (< p8 zero)) (not (< p7 zero)) (not (< (- 0.0 x2) zero)) (<= p24 zero))) (and (<= p10 zero) (<= p10 zero) (or (<= (* x0 x3) zero) (< p8 zero)) (or (<= (* x0 x3) zero) (< p10 zero)) (or (<= (* x0 x3) zero) (< (- 0.0 x3) zero)) (or (<= (* x0 x3) zero) (not (< p8 zero)) (not (< p10 zero)) (not (< (- 0.0 x3) zero)) (<= p25 zero)))) (and (and (<= p12 zero) (<= p12 zero) (or (<= (* x1 x4) zero) (< p13 zero)) (or (<= (* x1 x4) zero) (< p12 zero)) (or (<= (* x1 x4) zero) (< (- 0.0 x4) zero)) (or (<= (* x1 x4) zero) (not (< p13 zero)) (not (< p12 zero)) (not (< (- 0.0 x4) zero)) (<= p26 zero))) (and (<= p15 zero) (<= p15 zero) (or (<= (* x1 x5) zero) (< p13 zero)) (or (<= (* x1 x5) zero) (< p15 zero)) (or (<= (* x1 x5) zero) (< (- 0.0 x5) zero)) (or (<= (* x1 x5) zero) (not (< p13 zero)) (not (< p15 zero)) (not (< (- 0.0 x5) zero)) (<= p27 zero)))))) (times x0 x2) (times x0 x3) (times x1 x4) (times x1 x5) (times x0 (- 1.0 x2)) (times x0 (- 1.0 x3)) (times x1 (- 1.0 x4)) (times x1 (- 1.0 x5)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)) (times x2 (- 1.0 x0)) (times x3 (- 1.0 x0)) (times x4 (- 1.0 x1)) (times x5 (- 1.0 x1)) (vanishes (- 1.0 x2 x3) (* x0 x0 x2 x2)) (vanishes (- 1.0 x2 x3) (* x0 x0 x3 x3)) (vanishes (- 1.0 x4 x5) (* x1 x1 x4 x4)) (vanishes (- 1.0 x4 x5) (* x1 x1 x5 x5)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (or (not (= p3 zero)) (= x2 zero)) (or (not (= p4 zero)) (= x3 zero))) (and (or (not (= p3 zero)) (= x4 zero)) (or (not (= p4 zero)) (= x5 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (and (and (or (= x2 zero) (< p5 zero)) (or (= x3 zero) (< p6 zero))) (and (or (= x4 zero) (< p5 zero)) (or (= x5 zero) (< p6 zero)))) (<= p23 zero) (<= p28 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (or (not (= p3 zero)) (= x2 zero)) (or (not (= p4 zero)) (= x3 zero))) (and (or (not (= p3 zero)) (= x4 zero)) (or (not (= p4 zero)) (= x5 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (and (and (or (= x2 zero) (< p5 zero)) (or (= x3 zero) (< p6 zero))) (and (or (= x4 zero) (< p5 zero)) (or (= x5 zero) (< p6 zero)))) (<= 0.0 zero) (<= p23 zero) (<= p28 zero) (not (= p23 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'information/information_is_the_mean_divergence_from_the_output.smt2', sha256 b5a3959b614ebc30
