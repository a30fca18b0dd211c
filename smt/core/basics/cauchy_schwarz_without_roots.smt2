; qifproof-script version 3
; cauchy_schwarz_without_roots: every answer is unsat
; The claim is about every size. This is it at n = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0]
(declare-const x1 Real) ; a[1]
(declare-const x2 Real) ; b[0]
(declare-const x3 Real) ; b[1]
(declare-const x4 Real) ; c[0]
(declare-const x5 Real) ; c[1]
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool true) ; domain
(define-fun step3 () Bool (and (<= (* x4 x4) (* x0 x2)) (<= (* x5 x5) (* x1 x3)))) ; assume
(define-fun step4 () Bool (<= (* (+ x4 x5) (+ x4 x5)) (* (+ x0 x1) (+ x2 x3)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (* x4 x4) (* x0 x2)))
(define-fun p1 () Real (- (* x5 x5) (* x1 x3)))
(define-fun p2 () Real (- (* 2.0 x4 x4) (* 2.0 x0 x2)))
(define-fun p3 () Real (- (* 2.0 x4 x5) (* x0 x3) (* x1 x2)))
(define-fun p4 () Real (- (* 2.0 x5 x5) (* 2.0 x1 x3)))
(define-fun p5 () Real (- (+ (* x4 x4) (* 2.0 x4 x5) (* x5 x5)) (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and true true) (and (<= p0 zero) (<= p1 zero)) (and (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not true) (or (not (<= p0 zero)) (or (not (<= p0 zero)) (and (<= p2 zero) true)))))))) (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not true) (or (not (<= p0 zero)) (or (not (<= p1 zero)) (and (<= p3 zero) true))))))))) (and (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not true) (or (not (<= p1 zero)) (or (not (<= p0 zero)) (and (<= p3 zero) true)))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not true) (or (not (<= p1 zero)) (or (not (<= p1 zero)) (and (<= p4 zero) true)))))))))) (not (<= p5 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'basics/cauchy_schwarz_without_roots.smt2', sha256 5cfbdead7787c227
