; qifproof-script version 3
; reverse_flow_caps_direct_flow_at_every_size: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 (+ x0 x1)) (>= x18 (+ x2 x3)) (or (= x18 (+ x0 x1)) (= x18 (+ x2 x3)))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 (+ x0 x2)) (>= x23 (+ x1 x3)) (or (= x23 (+ x0 x2)) (= x23 (+ x1 x3)))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 x0) (>= x26 x2) (or (= x26 x0) (= x26 x2))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 x1) (>= x27 x3) (or (= x27 x1) (= x27 x3))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= x18 0.0) (= x29 0.0) (= (* x29 x18) (+ x26 x27))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x0) (>= x31 x1) (or (= x31 x0) (= x31 x1))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 x2) (>= x32 x3) (or (= x32 x2) (= x32 x3))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= x23 0.0) (= x34 0.0) (= (* x34 x23) (+ x31 x32))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (not (= x18 0.0))) ; division
(define-fun step2 () Bool (not (= x23 0.0))) ; division
(define-fun step3 () Bool (<= (* (+ x29 1.0) x34) (+ (* (+ 2.0 1.0) x29) (- (+ 2.0 (- 2.0)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x45 Real)
(declare-const x46 Real)
(declare-const x47 Real)
(declare-const x48 Real)
(declare-const x49 Real)
(declare-const x50 Real)
(declare-const x51 Real)
(declare-const x52 Real)
(define-fun p1 () Real (- (+ (* x47 x48 x49 x51) (* x47 x48 x49 x52) (* x47 x48 x50 x51) (* x47 x48 x50 x52) (* x48 x49) (* x48 x50)) (* 3.0 x47 x51) (* 3.0 x47 x52)))
(define-fun p2 () Real (- x46 (* 2.0 x0)))
(define-fun p3 () Real (- x46 (* 2.0 x1)))
(define-fun p4 () Real (- x46 (* 2.0 x2)))
(define-fun p5 () Real (- x46 (* 2.0 x3)))
(define-fun p6 () Real (- 0.0 (* 2.0 x0)))
(define-fun p7 () Real (- 0.0 (* 2.0 x2)))
(define-fun p8 () Real (- 0.0 (* 2.0 x1)))
(define-fun p9 () Real (- 0.0 (* 2.0 x3)))
(define-fun p10 () Real (- (* x46 x48) 1.0))
(define-fun p11 () Real (- 0.0 (* x47 x49 x51)))
(define-fun p12 () Real (- 0.0 (* x47 x50 x51)))
(define-fun p13 () Real (- 0.0 (* x47 x49 x52)))
(define-fun p14 () Real (- 0.0 (* x47 x50 x52)))
(define-fun p15 () Real (- (+ (* x47 x49 x51) (* x47 x49 x52) (* x47 x50 x51) (* x47 x50 x52) x49 x50) (* 3.0 x46 x47 x51) (* 3.0 x46 x47 x52)))
(define-fun p16 () Real (- (* x45 x47) 1.0))
(define-fun p17 () Real (- 0.0 (* x49 x51)))
(define-fun p18 () Real (- 0.0 (* x50 x51)))
(define-fun p19 () Real (- 0.0 (* x49 x52)))
(define-fun p20 () Real (- 0.0 (* x50 x52)))
(define-fun p21 () Real (- 0.0 (* x46 x51)))
(define-fun p22 () Real (- 0.0 (* x46 x52)))
(define-fun p23 () Real (- (+ (* 3.0 x46) x51 x52) x45 (* 2.0 x49) (* 2.0 x50)))
(define-fun p24 () Real (- (+ x51 x52) x45))
(define-fun p25 () Real (- (* 3.0 x46) x45 x49 x50))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and d18 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d18 d23 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x45 (+ x0 x1)) (>= x45 (+ x2 x3)) (or (= x45 (+ x0 x1)) (= x45 (+ x2 x3)))) (and (>= x46 (+ x0 x2)) (>= x46 (+ x1 x3)) (or (= x46 (+ x0 x2)) (= x46 (+ x1 x3)))) (ite (= x45 0.0) (= x47 0.0) (= (* x47 x45) 1.0)) (=> (= x45 0.0) (= (* x47 x45) 0.0)) (ite (= x46 0.0) (= x48 0.0) (= (* x48 x46) 1.0)) (=> (= x46 0.0) (= (* x48 x46) 0.0)) (and (>= x49 x0) (>= x49 x1) (or (= x49 x0) (= x49 x1))) (and (>= x50 x2) (>= x50 x3) (or (= x50 x2) (= x50 x3))) (and (>= x51 x0) (>= x51 x2) (or (= x51 x0) (= x51 x2))) (and (>= x52 x1) (>= x52 x3) (or (= x52 x1) (= x52 x3))) (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x2) 0.0) (<= (- 0.0 x3) 0.0))) (= p0 0.0)) (not (= x45 0.0)) (not (= x46 0.0)) (not (<= p1 0.0)) (times x46 p1) (vanishes p10 p11) (vanishes p10 p12) (vanishes p10 p13) (vanishes p10 p14) (vanishes (* x46 x48) p11) (vanishes (* x46 x48) p12) (vanishes (* x46 x48) p13) (vanishes (* x46 x48) p14) (vanishes p10 (- 0.0 x49)) (vanishes p10 (- 0.0 x50)) (vanishes (* x46 x48) (- 0.0 x49)) (vanishes (* x46 x48) (- 0.0 x50)) (times x45 p15) (vanishes p16 (* x46 x51)) (vanishes p16 (* x46 x52)) (vanishes (* x45 x47) (* x46 x51)) (vanishes (* x45 x47) (* x46 x52)) (vanishes p16 p17) (vanishes p16 p18) (vanishes p16 p19) (vanishes p16 p20) (vanishes (* x45 x47) p17) (vanishes (* x45 x47) p18) (vanishes (* x45 x47) p19) (vanishes (* x45 x47) p20) (times x45 p23) (times p24 p25))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'flows/reverse_flow_caps_direct_flow_at_every_size.smt2', sha256 cb868a75b213b84c
