; qifproof-script version 3
; capacity_is_attained_at_every_size: every answer is unsat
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
(declare-const x19 Real)
(define-fun d19 () Bool (ite (= (+ x0 x1) 0.0) (= x19 0.0) (= (* x19 (+ x0 x1)) 1.0)))
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= (+ x2 x3) 0.0) (= x22 0.0) (= (* x22 (+ x2 x3)) 1.0)))
(define-fun t24 () Real (+ (* (+ x0 x1) x19) (* (+ x2 x3) 0.0)))
(define-fun t27 () Real (+ (* (+ x0 x1) 0.0) (* (+ x2 x3) x22)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t24) (>= x28 t27) (or (= x28 t24) (= x28 t27))))
(define-fun t39 () Real (+ (* x0 x19) (* x2 0.0)))
(define-fun t42 () Real (+ (* x0 0.0) (* x2 x22)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 t39) (>= x43 t42) (or (= x43 t39) (= x43 t42))))
(define-fun t46 () Real (+ (* x1 x19) (* x3 0.0)))
(define-fun t49 () Real (+ (* x1 0.0) (* x3 x22)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t46) (>= x50 t49) (or (= x50 t46) (= x50 t49))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= x28 0.0) (= x52 0.0) (= (* x52 x28) (+ x43 x50))))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x0 x1) 0.0) (= x53 0.0) (= (* x53 (+ x0 x1)) x0)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x2 x3) 0.0) (= x54 0.0) (= (* x54 (+ x2 x3)) x2)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x53) (>= x55 x54) (or (= x55 x53) (= x55 x54))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= (+ x0 x1) 0.0) (= x56 0.0) (= (* x56 (+ x0 x1)) x1)))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ x2 x3) 0.0) (= x57 0.0) (= (* x57 (+ x2 x3)) x3)))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x56) (>= x58 x57) (or (= x58 x56) (= x58 x57))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (not (= x28 0.0))) ; division
(define-fun step2 () Bool (and (and (and (<= 0.0 x19) (<= 0.0 0.0)) (and (<= 0.0 0.0) (<= 0.0 x22))) (= x52 (+ x55 x58)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x62 Real)
(declare-const x63 Real)
(define-fun p1 () Real (+ (* x0 x63) (* x1 x63)))
(declare-const x64 Real)
(define-fun p2 () Real (+ (* x2 x64) (* x3 x64)))
(declare-const x65 Real)
(declare-const x66 Real)
(declare-const x67 Real)
(define-fun p3 () Real (- (+ (* x65 x66) (* x65 x67)) x66 x67))
(define-fun p4 () Real (- (+ (* x0 x63) (* x1 x63)) 1.0))
(define-fun p5 () Real (- (+ (* x2 x64) (* x3 x64)) 1.0))
(define-fun p6 () Real (- x62 (* x0 x63) (* x1 x63)))
(define-fun p7 () Real (- x62 (* x2 x64) (* x3 x64)))
(define-fun p8 () Real (* (/ 1.0 2.0) x0))
(define-fun p9 () Real (* (/ 1.0 2.0) x1))
(define-fun p10 () Real (* (/ 1.0 2.0) x2))
(define-fun p11 () Real (* (/ 1.0 2.0) x3))
(define-fun p12 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p13 () Real (* (/ 1.0 2.0) x62))
(define-fun p14 () Real (- x66 (* x0 x63)))
(define-fun p15 () Real (- x66 (* x2 x64)))
(define-fun p16 () Real (- x67 (* x1 x63)))
(define-fun p17 () Real (- x67 (* x3 x64)))
(define-fun p18 () Real (- (+ x66 x67) (* x65 x66) (* x65 x67)))
(define-fun p19 () Real (- (* x62 x65) 1.0))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and d19 d22 d28 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (ite (= (+ x0 x1) 0.0) (= x63 0.0) (= (* x63 (+ x0 x1)) 1.0)) (=> (= (+ x0 x1) zero) (= (* x63 (+ x0 x1)) zero)) (ite (= (+ x2 x3) 0.0) (= x64 0.0) (= (* x64 (+ x2 x3)) 1.0)) (=> (= (+ x2 x3) zero) (= (* x64 (+ x2 x3)) zero)) (and (>= x62 p1) (>= x62 p2) (or (= x62 p1) (= x62 p2))) (ite (= x62 0.0) (= x65 0.0) (= (* x65 x62) 1.0)) (=> (= x62 zero) (= (* x65 x62) zero)) (and (>= x66 (* x0 x63)) (>= x66 (* x2 x64)) (or (= x66 (* x0 x63)) (= x66 (* x2 x64)))) (and (>= x67 (* x1 x63)) (>= x67 (* x3 x64)) (or (= x67 (* x1 x63)) (= x67 (* x3 x64)))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (not (= x62 zero)) (not (and (and (and (<= (- 0.0 x63) zero) (<= 0.0 zero)) (and (<= 0.0 zero) (<= (- 0.0 x64) zero))) (= p3 zero))) (squared (+ x0 x1) x63) (squared (+ x2 x3) x64) (vanishes p4 (- 0.0 x63)) (vanishes p1 (- 0.0 x63)) (vanishes p5 (- 0.0 x64)) (vanishes p2 (- 0.0 x64)) (times x0 p6) (times x1 p6) (times x2 p7) (times x3 p7) (vanishes p4 p8) (vanishes p4 p9) (vanishes p1 p8) (vanishes p1 p9) (vanishes p5 p10) (vanishes p5 p11) (vanishes p2 p10) (vanishes p2 p11) (vanishes p12 p13) (times x0 x63) (times x2 x64) (times x1 x63) (times x3 x64) (times x62 p18) (vanishes p19 x66) (vanishes p19 x67) (vanishes (* x62 x65) x66) (vanishes (* x62 x65) x67) (vanishes p6 (- 0.0 x66)) (vanishes p6 (- 0.0 x67)) (vanishes p7 (- 0.0 x66)) (vanishes p7 (- 0.0 x67)) (vanishes p4 (- 0.0 x66)) (vanishes p4 (- 0.0 x67)) (vanishes p1 (- 0.0 x66)) (vanishes p1 (- 0.0 x67)) (vanishes p5 (- 0.0 x66)) (vanishes p5 (- 0.0 x67)) (vanishes p2 (- 0.0 x66)) (vanishes p2 (- 0.0 x67)) (times x62 p3) (vanishes p19 (- 0.0 x66)) (vanishes p19 (- 0.0 x67)) (vanishes (* x62 x65) (- 0.0 x66)) (vanishes (* x62 x65) (- 0.0 x67)) (times x66 x0) (times (* x66 x0) p6) (times x66 x1) (times (* x66 x1) p6) (times x66 x2) (times (* x66 x2) p7) (times x66 x3) (times (* x66 x3) p7) (times x67 x0) (times (* x67 x0) p6) (times x67 x1) (times (* x67 x1) p6) (times x67 x2) (times (* x67 x2) p7) (times x67 x3) (times (* x67 x3) p7) (vanishes p4 (* x0 x66)) (vanishes p4 (* x0 x67)) (vanishes p4 (* x1 x66)) (vanishes p4 (* x1 x67)) (vanishes p1 (* x0 x66)) (vanishes p1 (* x0 x67)) (vanishes p1 (* x1 x66)) (vanishes p1 (* x1 x67)) (vanishes p5 (* x2 x66)) (vanishes p5 (* x2 x67)) (vanishes p5 (* x3 x66)) (vanishes p5 (* x3 x67)) (vanishes p2 (* x2 x66)) (vanishes p2 (* x2 x67)) (vanishes p2 (* x3 x66)) (vanishes p2 (* x3 x67)) (vanishes p12 (* x62 x66)) (vanishes p12 (* x62 x67)) (vanishes (+ x0 x1) (- 0.0 x66)) (vanishes (+ x0 x1) (- 0.0 x67)) (vanishes (+ x2 x3) (- 0.0 x66)) (vanishes (+ x2 x3) (- 0.0 x67)) (vanishes p12 (- 0.0 x66)) (vanishes p12 (- 0.0 x67)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'capacity/capacity_is_attained_at_every_size.smt2', sha256 09cadfaffd0883c3
