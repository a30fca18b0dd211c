; qifproof-script version 2
; flow_of_a_joint_with_a_heavy_diagonal: every answer is unsat
; The claim is about every size. This is it at n = 2.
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
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ x0 x1)) (>= x28 (+ x2 x3)) (or (= x28 (+ x0 x1)) (= x28 (+ x2 x3)))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x0) (>= x31 x2) (or (= x31 x0) (= x31 x2))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 x1) (>= x32 x3) (or (= x32 x1) (= x32 x3))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= x28 0.0) (= x34 0.0) (= (* x34 x28) (+ x31 x32))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= x0 x0) (<= x1 x3)) (and (<= x2 x0) (<= x3 x3)))) ; assume
(define-fun step2 () Bool (and (<= (+ x0 x1) (+ x0 x1)) (<= (+ x2 x3) (+ x0 x1)))) ; assume
(define-fun step3 () Bool (not (= x28 0.0))) ; division
(define-fun step4 () Bool (= (* x34 (+ x0 x1)) (+ x0 x3))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p1 () Real (- (+ x2 x3) x0 x1))
(declare-const x38 Real)
(declare-const x39 Real)
(declare-const x40 Real)
(declare-const x41 Real)
(define-fun p2 () Real (- (+ (* x0 x39 x40) (* x0 x39 x41) (* x1 x39 x40) (* x1 x39 x41)) x0 x3))
(define-fun p3 () Real (- (+ x0 x3) (* x0 x39 x40) (* x0 x39 x41) (* x1 x39 x40) (* x1 x39 x41)))
(define-fun p4 () Real (- (* x38 x39) 1.0))
(define-fun p5 () Real (- 0.0 (* x0 x40)))
(define-fun p6 () Real (- 0.0 (* x0 x41)))
(define-fun p7 () Real (- 0.0 (* x1 x40)))
(define-fun p8 () Real (- 0.0 (* x1 x41)))
(define-fun p9 () Real (- (+ x0 x1) x2 x3))
(define-fun p10 () Real (- 0.0 (* x0 x39)))
(define-fun p11 () Real (- 0.0 (* x1 x39)))
(define-fun p12 () Real (- (+ (* x0 x0 x39) (* 2.0 x0 x1 x39) (* x1 x1 x39)) x0 x3))
(define-fun p13 () Real (- (+ (* x0 x0 x39) (* x0 x1 x39) (* x0 x3 x39) (* x1 x3 x39)) x0 x3))
(define-fun p14 () Real (- (+ (* x0 x1 x39) (* x0 x2 x39) (* x1 x1 x39) (* x1 x2 x39)) x0 x3))
(define-fun p15 () Real (- (+ (* x0 x2 x39) (* x0 x3 x39) (* x1 x2 x39) (* x1 x3 x39)) x0 x3))
(define-fun p16 () Real (- 0.0 (* x0 x0)))
(define-fun p17 () Real (- 0.0 (* x0 x2)))
(define-fun p18 () Real (- 0.0 (* x0 x1)))
(define-fun p19 () Real (- 0.0 (* x0 x3)))
(define-fun p20 () Real (- 0.0 (* x1 x2)))
(define-fun p21 () Real (- 0.0 (* x1 x1)))
(define-fun p22 () Real (- 0.0 (* x1 x3)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d28 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x38 (+ x0 x1)) (>= x38 (+ x2 x3)) (or (= x38 (+ x0 x1)) (= x38 (+ x2 x3)))) (ite (= x38 0.0) (= x39 0.0) (= (* x39 x38) 1.0)) (=> (= x38 0.0) (= (* x39 x38) 0.0)) (and (>= x40 x0) (>= x40 x2) (or (= x40 x0) (= x40 x2))) (and (>= x41 x1) (>= x41 x3) (or (= x41 x1) (= x41 x3))) (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x2) 0.0) (<= (- 0.0 x3) 0.0))) (= p0 0.0)) (and (and (<= 0.0 0.0) (<= (- x1 x3) 0.0)) (and (<= (- x2 x0) 0.0) (<= 0.0 0.0))) (and (<= 0.0 0.0) (<= p1 0.0)) (not (= x38 0.0)) (not (= p2 0.0)) (times x38 p3) (vanishes p4 (* x0 x40)) (vanishes p4 (* x0 x41)) (vanishes p4 (* x1 x40)) (vanishes p4 (* x1 x41)) (vanishes (* x38 x39) (* x0 x40)) (vanishes (* x38 x39) (* x0 x41)) (vanishes (* x38 x39) (* x1 x40)) (vanishes (* x38 x39) (* x1 x41)) (vanishes (- x38 x0 x1) (- 0.0 x0)) (vanishes (- x38 x0 x1) (- 0.0 x3)) (vanishes (- x38 x2 x3) (- 0.0 x0)) (vanishes (- x38 x2 x3) (- 0.0 x3)) (times x0 p9) (times x3 p9) (times x0 (- x40 x0)) (times x0 (- x41 x3)) (times x1 (- x40 x0)) (times x1 (- x41 x3)) (vanishes (- x40 x0) p10) (vanishes (- x40 x0) p11) (vanishes (- x40 x2) p10) (vanishes (- x40 x2) p11) (vanishes (- x41 x1) p10) (vanishes (- x41 x1) p11) (vanishes (- x41 x3) p10) (vanishes (- x41 x3) p11) (times x38 p12) (times x38 p13) (times x38 p14) (times x38 p15) (vanishes p4 p16) (vanishes p4 p17) (vanishes p4 p18) (vanishes p4 p19) (vanishes p4 p20) (vanishes p4 p21) (vanishes p4 p22) (vanishes (* x38 x39) p16) (vanishes (* x38 x39) p17) (vanishes (* x38 x39) p18) (vanishes (* x38 x39) p19) (vanishes (* x38 x39) p20) (vanishes (* x38 x39) p21) (vanishes (* x38 x39) p22) (times x0 (- x0 x2)) (times x0 (- x3 x1)) (times x1 (- x0 x2)) (times x1 (- x3 x1)) (times x0 (- x38 x0 x1)) (times x3 (- x38 x0 x1)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'flows/flow_of_a_joint_with_a_heavy_diagonal.smt2', sha256 cbe4bea537ca76b8
