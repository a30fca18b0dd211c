; qifproof-script version 2
; ldp_caps_the_parity_gap: every answer is unsat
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
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x0) (>= x42 x2) (or (= x42 x0) (= x42 x2))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (<= x43 x0) (<= x43 x2) (or (= x43 x0) (= x43 x2))))
(define-fun t45 () Real (+ x42 (- x43)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x1) (>= x46 x3) (or (= x46 x1) (= x46 x3))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (<= x47 x1) (<= x47 x3) (or (= x47 x1) (= x47 x3))))
(define-fun t49 () Real (+ x46 (- x47)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t45) (>= x50 t49) (or (= x50 t45) (= x50 t49))))
(define-fun t52 () Real (+ x4 (- 1.0)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x4 1.0) 0.0) (= x53 0.0) (= (* x53 (+ x4 1.0)) t52)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (not (= (+ x4 1.0) 0.0))) ; division
(define-fun step4 () Bool (<= x50 x53)) ; conclusion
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
(declare-const x55 Real)
(declare-const x56 Real)
(declare-const x57 Real)
(declare-const x58 Real)
(declare-const x59 Real)
(declare-const x60 Real)
(define-fun p10 () Real (- (+ x55 x60) (* x4 x60)))
(define-fun p11 () Real (- (* x1 x4) x1))
(define-fun p12 () Real (- (* x1 x4) x3))
(define-fun p13 () Real (- (* x3 x4) x1))
(define-fun p14 () Real (- (* x3 x4) x3))
(define-fun p15 () Real (- (* x0 x4) x0))
(define-fun p16 () Real (- (* x0 x4) x2))
(define-fun p17 () Real (- (* x2 x4) x0))
(define-fun p18 () Real (- (* x2 x4) x2))
(define-fun p19 () Real (- (+ x55 x57) x56))
(define-fun p20 () Real (- (+ x55 x59) x58))
(define-fun p21 () Real (- (+ (* x4 x60) x60) 1.0))
(define-fun p22 () Real (+ (* x4 x60) x60))
(define-fun p23 () Real (- (* 2.0 x60) 1.0))
(define-fun p24 () Real (- (+ x0 (* 2.0 x60)) 1.0 x2))
(define-fun p25 () Real (- (+ x2 (* 2.0 x60)) 1.0 x0))
(define-fun p26 () Real (- (+ x1 (* 2.0 x60)) 1.0 x3))
(define-fun p27 () Real (- (+ x3 (* 2.0 x60)) 1.0 x1))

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
(push 1) (assert (and pinned (and (>= x56 x0) (>= x56 x2) (or (= x56 x0) (= x56 x2))) (and (<= x57 x0) (<= x57 x2) (or (= x57 x0) (= x57 x2))) (and (>= x58 x1) (>= x58 x3) (or (= x58 x1) (= x58 x3))) (and (<= x59 x1) (<= x59 x3) (or (= x59 x1) (= x59 x3))) (and (>= x55 (- x56 x57)) (>= x55 (- x58 x59)) (or (= x55 (- x56 x57)) (= x55 (- x58 x59)))) (ite (= (+ 1.0 x4) 0.0) (= x60 0.0) (= (* x60 (+ 1.0 x4)) 1.0)) (=> (= (+ 1.0 x4) 0.0) (= (* x60 (+ 1.0 x4)) 0.0)) (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x2) 0.0) (<= (- 0.0 x3) 0.0))) (and (= p0 0.0) (= p1 0.0))) (<= (- 1.0 x4) 0.0) (and (and (and (or (= 1.0 1.0) (<= p2 0.0)) (or (= 0.0 1.0) (<= p3 0.0))) (and (or (= 0.0 1.0) (<= p4 0.0)) (or (= 1.0 1.0) (<= p5 0.0)))) (and (and (or (= 1.0 1.0) (<= p6 0.0)) (or (= 0.0 1.0) (<= p7 0.0))) (and (or (= 0.0 1.0) (<= p8 0.0)) (or (= 1.0 1.0) (<= p9 0.0))))) (not (= (+ 1.0 x4) 0.0)) (not (<= p10 0.0)) (times x0 (- x4 1.0)) (times x1 (- x4 1.0)) (times x2 (- x4 1.0)) (times x3 (- x4 1.0)) (vanishes (- 1.0 x0 x1) x4) (vanishes (- 1.0 x2 x3) x4) (times (+ 1.0 x4) p23) (times (+ 1.0 x4) p24) (times (+ 1.0 x4) p25) (times (+ 1.0 x4) p26) (times (+ 1.0 x4) p27))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_the_parity_gap.smt2', sha256 8652eed8ab772c71
