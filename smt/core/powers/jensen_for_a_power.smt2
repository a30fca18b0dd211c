; qifproof-script version 3
; jensen_for_a_power: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; t[0]
(declare-const x3 Real) ; t[1]
(declare-const x4 Real) ; a
(define-fun t19 () Real (+ (* x0 x2) (* x1 x3)))
(define-fun t33 () Real (+ x4 (- 1.0)))
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x36 Real)
(define-fun d36 () Bool true)
(declare-const x38 Real)
(define-fun d38 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (< 0.0 x4)) ; domain
(define-fun step3 () Bool (or (< 0.0 t19) (and (<= 0.0 t19) (< 0.0 x4)))) ; division
(define-fun step4 () Bool (and (or (< 0.0 x2) (and (<= 0.0 x2) (< 0.0 x4))) (or (< 0.0 x3) (and (<= 0.0 x3) (< 0.0 x4))))) ; division
(define-fun step5 () Bool (<= (* t33 x34) (* t33 (+ (* x0 x36) (* x1 x38))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- 0.0 (* x0 x2) (* x1 x3)))
(declare-const x43 Real)
(define-fun p2 () Real (+ (* x0 x2) (* x1 x3)))
(declare-const x44 Real)
(declare-const x45 Real)
(define-fun p3 () Real (- (+ (* x0 x44) (* x1 x45) (* x4 x43)) (* x0 x4 x44) (* x1 x4 x45) x43))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(push 1) (assert (and pinned true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (< (- 0.0 x4) zero) (or (< p1 zero) (and (<= p1 zero) (< (- 0.0 x4) zero))) (and (or (< (- 0.0 x2) zero) (and (<= (- 0.0 x2) zero) (< (- 0.0 x4) zero))) (or (< (- 0.0 x3) zero) (and (<= (- 0.0 x3) zero) (< (- 0.0 x4) zero)))) (or (not (or (and (<= (- 1.0 x4) zero) (<= (- 1.0 x4) zero)) (and (<= (- x4 1.0) zero) (<= (- 0.0 x4) zero) (<= (- x4 1.0) zero)))) (or (not true) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (<= p1 zero) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= p3 zero) true))))))) (and (<= (- 0.0 x44) zero) (<= (- 0.0 x45) zero)) (<= (- 0.0 x43) zero) (and (<= (- 0.0 x44) zero) (<= (- 0.0 x45) zero)) (<= (- 0.0 x43) zero) (not (<= p3 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/jensen_for_a_power.smt2', sha256 38b6626ac1cab615
