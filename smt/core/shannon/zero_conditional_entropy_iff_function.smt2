; qifproof-script version 3
; zero_conditional_entropy_iff_function: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool true)
(declare-const x20 Real)
(define-fun d20 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(declare-const x25 Real)
(define-fun d25 () Bool true)
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x35 Real)
(define-fun d35 () Bool true)
(define-fun t41 () Bool (= (+ (- (+ (+ (* x0 x18) (* x1 x20)) (+ (* x2 x23) (* x3 x25)))) (- (- (+ (* (+ x0 x2) x32) (* (+ x1 x3) x35))))) 0.0))
(define-fun t56 () Bool (and (and (= (* x0 (+ x0 x2)) (* x0 x0)) (= (* x1 (+ x1 x3)) (* x1 x1))) (and (= (* x2 (+ x0 x2)) (* x2 x2)) (= (* x3 (+ x1 x3)) (* x3 x3)))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (or (not t41) t56) (or (not t56) t41))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3) 1.0))
(declare-const x62 Real)
(declare-const x63 Real)
(declare-const x64 Real)
(declare-const x65 Real)
(declare-const x66 Real)
(declare-const x67 Real)
(define-fun p1 () Real (- (+ (* x0 x66) (* x1 x67) (* x2 x66) (* x3 x67)) (* x0 x62) (* x1 x64) (* x2 x63) (* x3 x65)))
(define-fun p2 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p3 () Real (- (+ (* x0 x62) (* x1 x64) (* x2 x63) (* x3 x65)) (* x0 x66) (* x1 x67) (* x2 x66) (* x3 x67)))
(define-fun p4 () Real (- 0.0 (* x0 x2)))
(define-fun p5 () Real (- 0.0 (* x1 x3)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: none
(push 1) (assert (and pinned true true true true true true (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero)) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero))) (or (not (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero)))) (and (= p1 zero) true))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (= p0 zero))) (or (not (<= p1 zero)) (and (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero))) true))) (not (and (or (not (= p1 zero)) (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero)))) (or (not (and (and (= (* x0 x2) zero) (= (* x1 x3) zero)) (and (= (* x0 x2) zero) (= (* x1 x3) zero)))) (= p1 zero)))) (times x0 x2) (times x1 x3) (times x2 x0) (times x3 x1))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/zero_conditional_entropy_iff_function.smt2', sha256 f0051cdd8bdfd13e
