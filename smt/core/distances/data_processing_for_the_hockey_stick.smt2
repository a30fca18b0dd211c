; qifproof-script version 3
; data_processing_for_the_hockey_stick: every answer is unsat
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
(declare-const x8 Real) ; k
(define-fun t46 () Real (+ (+ (* x0 x4) (* x1 x6)) (- (* x8 (+ (* x2 x4) (* x3 x6))))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t46) (>= x47 0.0) (or (= x47 t46) (= x47 0.0))))
(define-fun t56 () Real (+ (+ (* x0 x5) (* x1 x7)) (- (* x8 (+ (* x2 x5) (* x3 x7))))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 t56) (>= x57 0.0) (or (= x57 t56) (= x57 0.0))))
(define-fun t61 () Real (+ x0 (- (* x8 x2))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 t61) (>= x62 0.0) (or (= x62 t61) (= x62 0.0))))
(define-fun t65 () Real (+ x1 (- (* x8 x3))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 t65) (>= x66 0.0) (or (= x66 t65) (= x66 0.0))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (<= 0.0 x8)) ; domain
(define-fun step4 () Bool (<= (+ x47 x57) (+ x62 x66))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x69 Real)
(define-fun p4 () Real (- (+ (* x0 x4) (* x1 x6)) (* x2 x4 x8) (* x3 x6 x8)))
(declare-const x70 Real)
(define-fun p5 () Real (- (+ (* x0 x5) (* x1 x7)) (* x2 x5 x8) (* x3 x7 x8)))
(declare-const x71 Real)
(define-fun p6 () Real (- x0 (* x2 x8)))
(declare-const x72 Real)
(define-fun p7 () Real (- x1 (* x3 x8)))
(define-fun p8 () Real (- (+ x69 x70) x71 x72))
(define-fun p9 () Real (- (+ (* x2 x8) x71) x0))
(define-fun p10 () Real (- (+ (* x3 x8) x72) x1))
(define-fun p11 () Real (- (+ (* x2 x4 x8) (* x3 x6 x8) x69) (* x0 x4) (* x1 x6)))
(define-fun p12 () Real (- (+ (* x2 x5 x8) (* x3 x7 x8) x70) (* x0 x5) (* x1 x7)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x69 0.0) (>= x69 p4) (or (= x69 0.0) (= x69 p4))) (and (>= x70 0.0) (>= x70 p5) (or (= x70 0.0) (= x70 p5))) (and (>= x71 0.0) (>= x71 p6) (or (= x71 0.0) (= x71 p6))) (and (>= x72 0.0) (>= x72 p7) (or (= x72 0.0) (= x72 p7))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (<= (- 0.0 x8) zero) (not (<= p8 zero)) (times x4 x71) (times x5 x71) (times x6 x72) (times x7 x72) (times x4 p9) (times x5 p9) (times x6 p10) (times x7 p10) (vanishes (- 1.0 x4 x5) x71) (vanishes (- 1.0 x6 x7) x72))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/data_processing_for_the_hockey_stick.smt2', sha256 6bb3e8eddcb1eaff
