; qifproof-script version 3
; ldp_caps_divergence_between_rows_by_epsilon: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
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
(declare-const x63 Real)
(define-fun d63 () Bool true)
(declare-const x64 Real)
(define-fun d64 () Bool true)
(declare-const x66 Real)
(define-fun d66 () Bool true)
(define-fun t68 () Real (+ (* x0 x64) (* x1 x66)))
(declare-const x72 Real)
(define-fun d72 () Bool true)
(declare-const x74 Real)
(define-fun d74 () Bool true)
(define-fun t83 () Real (+ (* x2 x72) (* x3 x74)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3)))) ; require
(define-fun step4 () Bool (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; require
(define-fun step5 () Bool t60) ; division
(define-fun step6 () Bool (< 0.0 x4)) ; division
(define-fun step7 () Bool (and (and (<= (+ t68 (- t68)) x63) (<= (+ t68 (- (+ (* x0 x72) (* x1 x74)))) x63)) (and (<= (+ t83 (- (+ (* x2 x64) (* x3 x66)))) x63) (<= (+ t83 (- t83)) x63)))) ; conclusion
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
(define-fun p10 () Real (- (* x0 x0) (* x0 x0 x4)))
(define-fun p11 () Real (- (* x1 x1) (* x1 x1 x4)))
(define-fun p12 () Real (- (* x0 x0) (* x0 x2 x4)))
(define-fun p13 () Real (- (* x1 x1) (* x1 x3 x4)))
(define-fun p14 () Real (- (* x2 x2) (* x0 x2 x4)))
(define-fun p15 () Real (- (* x3 x3) (* x1 x3 x4)))
(define-fun p16 () Real (- (* x2 x2) (* x2 x2 x4)))
(define-fun p17 () Real (- (* x3 x3) (* x3 x3 x4)))
(define-fun p18 () Real (- (* x0 x4) x0))
(define-fun p19 () Real (- (* x2 x4) x0))
(define-fun p20 () Real (- (* x1 x4) x1))
(define-fun p21 () Real (- (* x3 x4) x1))
(define-fun p22 () Real (- (* x0 x4) x2))
(define-fun p23 () Real (- (* x2 x4) x2))
(define-fun p24 () Real (- (* x1 x4) x3))
(define-fun p25 () Real (- (* x3 x4) x3))
(declare-const x95 Real)
(declare-const x96 Real)
(declare-const x97 Real)
(define-fun p26 () Real (- 0.0 (* x0 x95) (* x1 x95)))
(declare-const x98 Real)
(declare-const x99 Real)
(define-fun p27 () Real (- (+ (* x0 x96) (* x1 x97)) (* x0 x95) (* x0 x98) (* x1 x95) (* x1 x99)))
(define-fun p28 () Real (- (+ (* x2 x98) (* x3 x99)) (* x2 x95) (* x2 x96) (* x3 x95) (* x3 x97)))
(define-fun p29 () Real (- 0.0 (* x2 x95) (* x3 x95)))
(define-fun p30 () Real (- (+ (* x0 x96) (* x1 x97)) (* x0 x98) (* x1 x99) x95))
(define-fun p31 () Real (- (+ (* x2 x98) (* x3 x99)) (* x2 x96) (* x3 x97) x95))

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

; step 7, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (<= (- 1.0 x4) zero) (and (and (and (or (= 1.0 1.0) (<= p2 zero)) (or (= 0.0 1.0) (<= p3 zero))) (and (or (= 0.0 1.0) (<= p4 zero)) (or (= 1.0 1.0) (<= p5 zero)))) (and (and (or (= 1.0 1.0) (<= p6 zero)) (or (= 0.0 1.0) (<= p7 zero))) (and (or (= 0.0 1.0) (<= p8 zero)) (or (= 1.0 1.0) (<= p9 zero))))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero)) (and (and (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero)))) (and (and (or (= x2 zero) (< (- 0.0 x0) zero)) (or (= x3 zero) (< (- 0.0 x1) zero))) (and (or (= x2 zero) (< (- 0.0 x2) zero)) (or (= x3 zero) (< (- 0.0 x3) zero))))) (< (- 0.0 x4) zero) (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x0) zero) (or (<= x0 zero) (< (- 0.0 x4) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (not (< (- 0.0 x4) zero)) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x0) zero)) (<= p10 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x1) zero) (or (<= x1 zero) (< (- 0.0 x4) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (not (< (- 0.0 x4) zero)) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x1) zero)) (<= p11 zero)))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x0) zero) (or (<= x0 zero) (< (- 0.0 x4) zero)) (or (<= x0 zero) (< (- 0.0 x0) zero)) (or (<= x0 zero) (< (- 0.0 x2) zero)) (or (<= x0 zero) (not (< (- 0.0 x4) zero)) (not (< (- 0.0 x0) zero)) (not (< (- 0.0 x2) zero)) (<= p12 zero))) (and (<= (- 0.0 x1) zero) (<= (- 0.0 x1) zero) (or (<= x1 zero) (< (- 0.0 x4) zero)) (or (<= x1 zero) (< (- 0.0 x1) zero)) (or (<= x1 zero) (< (- 0.0 x3) zero)) (or (<= x1 zero) (not (< (- 0.0 x4) zero)) (not (< (- 0.0 x1) zero)) (not (< (- 0.0 x3) zero)) (<= p13 zero))))) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x2) zero) (or (<= x2 zero) (< (- 0.0 x4) zero)) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (< (- 0.0 x0) zero)) (or (<= x2 zero) (not (< (- 0.0 x4) zero)) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x0) zero)) (<= p14 zero))) (and (<= (- 0.0 x3) zero) (<= (- 0.0 x3) zero) (or (<= x3 zero) (< (- 0.0 x4) zero)) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (< (- 0.0 x1) zero)) (or (<= x3 zero) (not (< (- 0.0 x4) zero)) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x1) zero)) (<= p15 zero)))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x2) zero) (or (<= x2 zero) (< (- 0.0 x4) zero)) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (< (- 0.0 x2) zero)) (or (<= x2 zero) (not (< (- 0.0 x4) zero)) (not (< (- 0.0 x2) zero)) (not (< (- 0.0 x2) zero)) (<= p16 zero))) (and (<= (- 0.0 x3) zero) (<= (- 0.0 x3) zero) (or (<= x3 zero) (< (- 0.0 x4) zero)) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (< (- 0.0 x3) zero)) (or (<= x3 zero) (not (< (- 0.0 x4) zero)) (not (< (- 0.0 x3) zero)) (not (< (- 0.0 x3) zero)) (<= p17 zero))))))) (times x0 (- x4 1.0)) (times x1 (- x4 1.0)) (times x2 (- x4 1.0)) (times x3 (- x4 1.0)) (vanishes x0 (- 0.0 x4)) (vanishes x1 (- 0.0 x4)) (vanishes x2 (- 0.0 x4)) (vanishes x3 (- 0.0 x4)) (times x0 p18) (times x0 p19) (times x1 p20) (times x1 p21) (times x2 p22) (times x2 p23) (times x3 p24) (times x3 p25))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (<= (- 1.0 x4) zero) (and (and (and (or (= 1.0 1.0) (<= p2 zero)) (or (= 0.0 1.0) (<= p3 zero))) (and (or (= 0.0 1.0) (<= p4 zero)) (or (= 1.0 1.0) (<= p5 zero)))) (and (and (or (= 1.0 1.0) (<= p6 zero)) (or (= 0.0 1.0) (<= p7 zero))) (and (or (= 0.0 1.0) (<= p8 zero)) (or (= 1.0 1.0) (<= p9 zero))))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero)) (and (and (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero)))) (and (and (or (= x2 zero) (< (- 0.0 x0) zero)) (or (= x3 zero) (< (- 0.0 x1) zero))) (and (or (= x2 zero) (< (- 0.0 x2) zero)) (or (= x3 zero) (< (- 0.0 x3) zero))))) (< (- 0.0 x4) zero) (and (and (<= p26 zero) (<= p27 zero)) (and (<= p28 zero) (<= p29 zero))) (not (and (and (<= 0.0 zero) (<= 0.0 zero)) (and (<= 0.0 zero) (<= 0.0 zero)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (<= (- 1.0 x4) zero) (and (and (and (or (= 1.0 1.0) (<= p2 zero)) (or (= 0.0 1.0) (<= p3 zero))) (and (or (= 0.0 1.0) (<= p4 zero)) (or (= 1.0 1.0) (<= p5 zero)))) (and (and (or (= 1.0 1.0) (<= p6 zero)) (or (= 0.0 1.0) (<= p7 zero))) (and (or (= 0.0 1.0) (<= p8 zero)) (or (= 1.0 1.0) (<= p9 zero))))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero)) (and (and (and (or (= x0 zero) (< (- 0.0 x0) zero)) (or (= x1 zero) (< (- 0.0 x1) zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero)))) (and (and (or (= x2 zero) (< (- 0.0 x0) zero)) (or (= x3 zero) (< (- 0.0 x1) zero))) (and (or (= x2 zero) (< (- 0.0 x2) zero)) (or (= x3 zero) (< (- 0.0 x3) zero))))) (< (- 0.0 x4) zero) (and (and (<= 0.0 zero) (<= 0.0 zero)) (and (<= 0.0 zero) (<= 0.0 zero))) (and (and (<= p26 zero) (<= p27 zero)) (and (<= p28 zero) (<= p29 zero))) (not (and (and (<= (- 0.0 x95) zero) (<= p30 zero)) (and (<= p31 zero) (<= (- 0.0 x95) zero)))) (vanishes (- 1.0 x0 x1) x95) (vanishes (- 1.0 x2 x3) x95))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_divergence_between_rows_by_epsilon.smt2', sha256 f319de0470e9df7a
