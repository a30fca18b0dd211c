; qifproof-script version 3
; no_estimator_beats_the_bayes_guess: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0,0]
(declare-const x1 Real) ; P[0,0,1]
(declare-const x2 Real) ; P[0,1,0]
(declare-const x3 Real) ; P[0,1,1]
(declare-const x4 Real) ; P[1,0,0]
(declare-const x5 Real) ; P[1,0,1]
(declare-const x6 Real) ; P[1,1,0]
(declare-const x7 Real) ; P[1,1,1]
(define-fun t33 () Bool (and (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) (= (+ (+ (+ x0 x1) (+ x2 x3)) (+ (+ x4 x5) (+ x6 x7))) 1.0)))
(define-fun t34 () Real (+ (+ x0 x1) (+ x4 x5)))
(define-fun t44 () Real (+ (+ x2 x3) (+ x6 x7)))
(define-fun t70 () Bool (and (and (and (= (* x0 t34) (* (+ x0 x1) (+ x0 x4))) (= (* x1 t34) (* (+ x0 x1) (+ x1 x5)))) (and (= (* x2 t44) (* (+ x2 x3) (+ x2 x6))) (= (* x3 t44) (* (+ x2 x3) (+ x3 x7))))) (and (and (= (* x4 t34) (* (+ x4 x5) (+ x0 x4))) (= (* x5 t34) (* (+ x4 x5) (+ x1 x5)))) (and (= (* x6 t44) (* (+ x6 x7) (+ x2 x6))) (= (* x7 t44) (* (+ x6 x7) (+ x3 x7)))))))
(declare-const x80 Real)
(define-fun d80 () Bool (and (>= x80 (+ x0 x1)) (>= x80 (+ x4 x5)) (or (= x80 (+ x0 x1)) (= x80 (+ x4 x5)))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 (+ x2 x3)) (>= x81 (+ x6 x7)) (or (= x81 (+ x2 x3)) (= x81 (+ x6 x7)))))
(define-fun step0 () Bool t33) ; domain
(define-fun step1 () Bool t70) ; assume
(define-fun step2 () Bool (<= (+ (+ (+ x0 0.0) (+ x2 0.0)) (+ (+ 0.0 x5) (+ 0.0 x7))) (+ x80 x81))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))
(define-fun p1 () Real (- (* x0 x5) (* x1 x4)))
(define-fun p2 () Real (- (* x1 x4) (* x0 x5)))
(define-fun p3 () Real (- (* x2 x7) (* x3 x6)))
(define-fun p4 () Real (- (* x3 x6) (* x2 x7)))
(declare-const x84 Real)
(declare-const x85 Real)
(define-fun p5 () Real (- (+ x0 x2 x5 x7) x84 x85))
(declare-const x86 Real)
(declare-const x87 Real)
(define-fun p6 () Real (- (+ x84 x85) x86 x87))
(define-fun p7 () Real (- (+ x0 x2 x5 x7) x86 x87))
(define-fun p8 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: cvc5
(push 1) (assert (and pinned (and (>= x84 (+ x0 x2)) (>= x84 (+ x4 x6)) (or (= x84 (+ x0 x2)) (= x84 (+ x4 x6)))) (and (>= x85 (+ x1 x3)) (>= x85 (+ x5 x7)) (or (= x85 (+ x1 x3)) (= x85 (+ x5 x7)))) (and (>= x86 (+ x0 x1)) (>= x86 (+ x4 x5)) (or (= x86 (+ x0 x1)) (= x86 (+ x4 x5)))) (and (>= x87 (+ x2 x3)) (>= x87 (+ x6 x7)) (or (= x87 (+ x2 x3)) (= x87 (+ x6 x7)))) (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero)))) (or (not (and (and (and (<= (- 0.0 x0 x2) zero) (<= (- 0.0 x1 x3) zero)) (and (<= (- 0.0 x4 x6) zero) (<= (- 0.0 x5 x7) zero))) (= p0 zero))) (and (<= p5 zero) true)) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero))))) (and (<= p6 zero) true))) (not (<= p7 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_estimation/no_estimator_beats_the_bayes_guess.smt2', sha256 149209fff25ea96f
