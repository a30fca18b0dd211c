; qifproof-script version 3
; cascade_has_at_most_the_lesser_capacity: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; second[0,0]
(declare-const x5 Real) ; second[0,1]
(declare-const x6 Real) ; second[1,0]
(declare-const x7 Real) ; second[1,1]
(define-fun t38 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t41 () Real (+ (* x2 x4) (* x3 x6)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 t38) (>= x42 t41) (or (= x42 t38) (= x42 t41))))
(define-fun t45 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t48 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t45) (>= x49 t48) (or (= x49 t45) (= x49 t48))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 x0) (>= x51 x2) (or (= x51 x0) (= x51 x2))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x1) (>= x52 x3) (or (= x52 x1) (= x52 x3))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x4) (>= x54 x6) (or (= x54 x4) (= x54 x6))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x5) (>= x55 x7) (or (= x55 x5) (= x55 x7))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (<= x57 (+ x51 x52)) (<= x57 (+ x54 x55)) (or (= x57 (+ x51 x52)) (= x57 (+ x54 x55)))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (<= (+ x42 x49) x57)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x59 Real)
(define-fun p4 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun p5 () Real (+ (* x2 x4) (* x3 x6)))
(declare-const x60 Real)
(define-fun p6 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun p7 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x61 Real)
(declare-const x62 Real)
(declare-const x63 Real)
(declare-const x64 Real)
(declare-const x65 Real)
(define-fun p8 () Real (- (+ x59 x60) x61))
(define-fun p9 () Real (- x59 (* x0 x4) (* x1 x6)))
(define-fun p10 () Real (- x59 (* x2 x4) (* x3 x6)))
(define-fun p11 () Real (- x60 (* x0 x5) (* x1 x7)))
(define-fun p12 () Real (- x60 (* x2 x5) (* x3 x7)))
(define-fun p13 () Real (- (+ x62 x63) x61))
(define-fun p14 () Real (- (+ x64 x65) x61))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x59 p4) (>= x59 p5) (or (= x59 p4) (= x59 p5))) (and (>= x60 p6) (>= x60 p7) (or (= x60 p6) (= x60 p7))) (and (>= x62 x0) (>= x62 x2) (or (= x62 x0) (= x62 x2))) (and (>= x63 x1) (>= x63 x3) (or (= x63 x1) (= x63 x3))) (and (>= x64 x4) (>= x64 x6) (or (= x64 x4) (= x64 x6))) (and (>= x65 x5) (>= x65 x7) (or (= x65 x5) (= x65 x7))) (and (<= x61 (+ x62 x63)) (<= x61 (+ x64 x65)) (or (= x61 (+ x62 x63)) (= x61 (+ x64 x65)))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (not (<= p8 zero)) (times x4 (- x62 x0)) (times x4 (- x62 x2)) (times x5 (- x62 x0)) (times x5 (- x62 x2)) (times x6 (- x63 x1)) (times x6 (- x63 x3)) (times x7 (- x63 x1)) (times x7 (- x63 x3)) (vanishes (- 1.0 x4 x5) x62) (vanishes (- 1.0 x6 x7) x63) (times x0 (- x64 x4)) (times x1 (- x64 x6)) (times x2 (- x64 x4)) (times x3 (- x64 x6)) (times x0 (- x65 x5)) (times x1 (- x65 x7)) (times x2 (- x65 x5)) (times x3 (- x65 x7)) (vanishes (- 1.0 x0 x1) x64) (vanishes (- 1.0 x2 x3) x64) (vanishes (- 1.0 x0 x1) x65) (vanishes (- 1.0 x2 x3) x65))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'processing/cascade_has_at_most_the_lesser_capacity.smt2', sha256 23dd138f2ac0d30c
