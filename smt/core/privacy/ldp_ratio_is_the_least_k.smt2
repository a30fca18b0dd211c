; qifproof-script version 3
; ldp_ratio_is_the_least_k: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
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
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 x0) (>= x21 x2) (or (= x21 x0) (= x21 x2))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (<= x23 x0) (<= x23 x2) (or (= x23 x0) (= x23 x2))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 x1) (>= x26 x3) (or (= x26 x1) (= x26 x3))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (<= x28 x1) (<= x28 x3) (or (= x28 x1) (= x28 x3))))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= x21 0.0) (= x32 1.0) (= x32 x23)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= x26 0.0) (= x35 1.0) (= x35 x28)))
(define-fun t55 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1)))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= x32 0.0) (= x56 0.0) (= (* x56 x32) x21)))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= x35 0.0) (= x57 0.0) (= (* x57 x35) x26)))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x56) (>= x58 x57) (or (= x58 x56) (= x58 x57))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (or (= x21 0.0) (< 0.0 x23)) (or (= x26 0.0) (< 0.0 x28)))) ; assume
(define-fun step3 () Bool (and (not (= x32 0.0)) (not (= x35 0.0)))) ; division
(define-fun step4 () Bool (and (or (not t55) (<= x58 x4)) (or (not (<= x58 x4)) t55))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x65 Real)
(declare-const x66 Real)
(declare-const x67 Real)
(declare-const x68 Real)
(define-fun p2 () Real (ite (not (= x65 zero)) x66 1.0))
(define-fun p3 () Real (ite (not (= x67 zero)) x68 1.0))
(declare-const x69 Real)
(declare-const x70 Real)
(declare-const x71 Real)
(define-fun p4 () Real (- x0 (* x0 x69)))
(define-fun p5 () Real (- x0 (* x2 x69)))
(define-fun p6 () Real (- x2 (* x0 x69)))
(define-fun p7 () Real (- x2 (* x2 x69)))
(define-fun p8 () Real (- x1 (* x1 x69)))
(define-fun p9 () Real (- x1 (* x3 x69)))
(define-fun p10 () Real (- x3 (* x1 x69)))
(define-fun p11 () Real (- x3 (* x3 x69)))
(define-fun p12 () Real (- 0.0 (* x0 x69)))
(define-fun p13 () Real (- 0.0 (* x1 x69)))
(define-fun p14 () Real (- 0.0 (* x2 x69)))
(define-fun p15 () Real (- 0.0 (* x3 x69)))
(define-fun p16 () Real (- x0 (* x0 x4)))
(define-fun p17 () Real (- x0 (* x2 x4)))
(define-fun p18 () Real (- x2 (* x0 x4)))
(define-fun p19 () Real (- x2 (* x2 x4)))
(define-fun p20 () Real (- x1 (* x1 x4)))
(define-fun p21 () Real (- x1 (* x3 x4)))
(define-fun p22 () Real (- x3 (* x1 x4)))
(define-fun p23 () Real (- x3 (* x3 x4)))
(define-fun p24 () Real (- (* x2 x69) x0))
(define-fun p25 () Real (- (* x3 x69) x1))
(define-fun p26 () Real (- (* x0 x69) x2))
(define-fun p27 () Real (- (* x1 x69) x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d21 d23 d26 d28 d32 d35 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x65 x0) (>= x65 x2) (or (= x65 x0) (= x65 x2))) (and (<= x66 x0) (<= x66 x2) (or (= x66 x0) (= x66 x2))) (and (>= x67 x1) (>= x67 x3) (or (= x67 x1) (= x67 x3))) (and (<= x68 x1) (<= x68 x3) (or (= x68 x1) (= x68 x3))) (ite (= p2 0.0) (= x70 0.0) (= (* x70 p2) 1.0)) (=> (= p2 zero) (= (* x70 p2) zero)) (ite (= p3 0.0) (= x71 0.0) (= (* x71 p3) 1.0)) (=> (= p3 zero) (= (* x71 p3) zero)) (and (>= x69 (* x65 x70)) (>= x69 (* x67 x71)) (or (= x69 (* x65 x70)) (= x69 (* x67 x71)))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (<= (- 1.0 x4) zero) (and (or (= x65 zero) (< (- 0.0 x66) zero)) (or (= x67 zero) (< (- 0.0 x68) zero))) (and (not (= p2 zero)) (not (= p3 zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero)))) (or (not (and (or (= x65 zero) (< (- 0.0 x66) zero)) (or (= x67 zero) (< (- 0.0 x68) zero)))) (and (and (not (= p2 zero)) (not (= p3 zero))) (and (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) true)))) (not (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero)))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x65 x0) (>= x65 x2) (or (= x65 x0) (= x65 x2))) (and (<= x66 x0) (<= x66 x2) (or (= x66 x0) (= x66 x2))) (and (>= x67 x1) (>= x67 x3) (or (= x67 x1) (= x67 x3))) (and (<= x68 x1) (<= x68 x3) (or (= x68 x1) (= x68 x3))) (ite (= p2 0.0) (= x70 0.0) (= (* x70 p2) 1.0)) (=> (= p2 zero) (= (* x70 p2) zero)) (ite (= p3 0.0) (= x71 0.0) (= (* x71 p3) 1.0)) (=> (= p3 zero) (= (* x71 p3) zero)) (and (>= x69 (* x65 x70)) (>= x69 (* x67 x71)) (or (= x69 (* x65 x70)) (= x69 (* x67 x71)))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (<= (- 1.0 x4) zero) (and (or (= x65 zero) (< (- 0.0 x66) zero)) (or (= x67 zero) (< (- 0.0 x68) zero))) (and (not (= p2 zero)) (not (= p3 zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero)))) (or (not (and (or (= x65 zero) (< (- 0.0 x66) zero)) (or (= x67 zero) (< (- 0.0 x68) zero)))) (and (and (not (= p2 zero)) (not (= p3 zero))) (and (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) true)))) (and (and (and (or (= 1.0 1.0) (<= p4 zero)) (or (= 0.0 1.0) (<= p5 zero))) (and (or (= 0.0 1.0) (<= p6 zero)) (or (= 1.0 1.0) (<= p7 zero)))) (and (and (or (= 1.0 1.0) (<= p8 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p10 zero)) (or (= 1.0 1.0) (<= p11 zero))))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero)))) (or (not (<= (- 1.0 x4) zero)) (or (not (and (and (and (or (= 1.0 1.0) (<= p16 zero)) (or (= 0.0 1.0) (<= p17 zero))) (and (or (= 0.0 1.0) (<= p18 zero)) (or (= 1.0 1.0) (<= p19 zero)))) (and (and (or (= 1.0 1.0) (<= p20 zero)) (or (= 0.0 1.0) (<= p21 zero))) (and (or (= 0.0 1.0) (<= p22 zero)) (or (= 1.0 1.0) (<= p23 zero)))))) (and (and (not (= p2 zero)) (not (= p3 zero))) (and (<= (- x69 x4) zero) true))))) (not (and (or (not (and (and (and (or (= 1.0 1.0) (<= p16 zero)) (or (= 0.0 1.0) (<= p17 zero))) (and (or (= 0.0 1.0) (<= p18 zero)) (or (= 1.0 1.0) (<= p19 zero)))) (and (and (or (= 1.0 1.0) (<= p20 zero)) (or (= 0.0 1.0) (<= p21 zero))) (and (or (= 0.0 1.0) (<= p22 zero)) (or (= 1.0 1.0) (<= p23 zero)))))) (<= (- x69 x4) zero)) (or (not (<= (- x69 x4) zero)) (and (and (and (or (= 1.0 1.0) (<= p16 zero)) (or (= 0.0 1.0) (<= p17 zero))) (and (or (= 0.0 1.0) (<= p18 zero)) (or (= 1.0 1.0) (<= p19 zero)))) (and (and (or (= 1.0 1.0) (<= p20 zero)) (or (= 0.0 1.0) (<= p21 zero))) (and (or (= 0.0 1.0) (<= p22 zero)) (or (= 1.0 1.0) (<= p23 zero)))))))) (times x0 (- x4 1.0)) (times x1 (- x4 1.0)) (times x2 (- x4 1.0)) (times x3 (- x4 1.0)) (times x0 (- x4 x69)) (times x1 (- x4 x69)) (times x2 (- x4 x69)) (times x3 (- x4 x69)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_ratio_is_the_least_k.smt2', sha256 7d7113dd75a2dd99
