; qifproof-script version 3
; hockey_stick_with_its_arguments_exchanged: every answer is unsat
; The claim is about every size. This is it at n = 2.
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
(define-fun t25 () Real (+ x0 (- (* x4 x2))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 t25) (>= x26 0.0) (or (= x26 t25) (= x26 0.0))))
(define-fun t29 () Real (+ x1 (- (* x4 x3))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 t29) (>= x30 0.0) (or (= x30 t29) (= x30 0.0))))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= x4 0.0) (= x32 0.0) (= (* x32 x4) 1.0)))
(define-fun t35 () Real (+ x2 (- (* x32 x0))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t35) (>= x36 0.0) (or (= x36 t35) (= x36 0.0))))
(define-fun t39 () Real (+ x3 (- (* x32 x1))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t39) (>= x40 0.0) (or (= x40 t39) (= x40 0.0))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (< 0.0 x4)) ; domain
(define-fun step3 () Bool (not (= x4 0.0))) ; division
(define-fun step4 () Bool (= (+ x26 x30) (+ (+ (* x4 (+ x36 x40)) 1.0) (- x4)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x47 Real)
(define-fun p2 () Real (- x0 (* x2 x4)))
(declare-const x48 Real)
(define-fun p3 () Real (- x1 (* x3 x4)))
(declare-const x49 Real)
(declare-const x50 Real)
(define-fun p4 () Real (- x2 (* x0 x50)))
(declare-const x51 Real)
(define-fun p5 () Real (- x3 (* x1 x50)))
(define-fun p6 () Real (- (+ x4 x47 x48) 1.0 (* x4 x49) (* x4 x51)))
(define-fun p7 () Real (- (+ (* x2 x4) x47) x0))
(define-fun p8 () Real (- (+ (* x3 x4) x48) x1))
(define-fun p9 () Real (- (+ (* x0 x50) x49) x2))
(define-fun p10 () Real (- (+ (* x1 x50) x51) x3))
(define-fun p11 () Real (- (* x4 x50) 1.0))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x47 0.0) (>= x47 p2) (or (= x47 0.0) (= x47 p2))) (and (>= x48 0.0) (>= x48 p3) (or (= x48 0.0) (= x48 p3))) (ite (= x4 0.0) (= x50 0.0) (= (* x50 x4) 1.0)) (=> (= x4 zero) (= (* x50 x4) zero)) (and (>= x49 0.0) (>= x49 p4) (or (= x49 0.0) (= x49 p4))) (and (>= x51 0.0) (>= x51 p5) (or (= x51 0.0) (= x51 p5))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (< (- 0.0 x4) zero) (not (= x4 zero)) (not (= p6 zero)) (vanishes x49 (- 0.0 x4)) (vanishes p9 (- 0.0 x4)) (vanishes x51 (- 0.0 x4)) (vanishes p10 (- 0.0 x4)) (vanishes p11 x0) (vanishes p11 x1) (vanishes (* x4 x50) x0) (vanishes (* x4 x50) x1) (vanishes (- 1.0 x2 x3) x4) (times x4 p9) (times x4 p10) (times x4 x49) (times x4 x51) (vanishes p11 (- 0.0 x0)) (vanishes p11 (- 0.0 x1)) (vanishes (* x4 x50) (- 0.0 x0)) (vanishes (* x4 x50) (- 0.0 x1)) (vanishes (- 1.0 x2 x3) (- 0.0 x4)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/hockey_stick_with_its_arguments_exchanged.smt2', sha256 a17418e9f9de1f09
