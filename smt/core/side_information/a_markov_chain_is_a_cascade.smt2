; qifproof-script version 3
; a_markov_chain_is_a_cascade: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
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
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= t34 0.0) (= x72 0.0) (= (* x72 t34) (+ x0 x4))))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= t44 0.0) (= x74 0.0) (= (* x74 t44) (+ x2 x6))))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (= t34 0.0) (= x79 0.0) (= (* x79 t34) (+ x1 x5))))
(declare-const x81 Real)
(define-fun d81 () Bool (ite (= t44 0.0) (= x81 0.0) (= (* x81 t44) (+ x3 x7))))
(define-fun t97 () Bool (and (and (= (+ x0 x2) (+ (* (+ x0 x1) x72) (* (+ x2 x3) x74))) (= (+ x1 x3) (+ (* (+ x0 x1) x79) (* (+ x2 x3) x81)))) (and (= (+ x4 x6) (+ (* (+ x4 x5) x72) (* (+ x6 x7) x74))) (= (+ x5 x7) (+ (* (+ x4 x5) x79) (* (+ x6 x7) x81))))))
(define-fun step0 () Bool t33) ; domain
(define-fun step1 () Bool t70) ; assume
(define-fun step2 () Bool t97) ; conclusion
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
(declare-const x98 Real)
(declare-const x99 Real)
(define-fun p5 () Real (- (+ x0 x2) (* x0 x0 x98) (* x0 x1 x98) (* x0 x4 x98) (* x1 x4 x98) (* x2 x2 x99) (* x2 x3 x99) (* x2 x6 x99) (* x3 x6 x99)))
(define-fun p6 () Real (- (+ x1 x3) (* x0 x1 x98) (* x0 x5 x98) (* x1 x1 x98) (* x1 x5 x98) (* x2 x3 x99) (* x2 x7 x99) (* x3 x3 x99) (* x3 x7 x99)))
(define-fun p7 () Real (- (+ x4 x6) (* x0 x4 x98) (* x0 x5 x98) (* x2 x6 x99) (* x2 x7 x99) (* x4 x4 x98) (* x4 x5 x98) (* x6 x6 x99) (* x6 x7 x99)))
(define-fun p8 () Real (- (+ x5 x7) (* x1 x4 x98) (* x1 x5 x98) (* x3 x6 x99) (* x3 x7 x99) (* x4 x5 x98) (* x5 x5 x98) (* x6 x7 x99) (* x7 x7 x99)))
(define-fun p9 () Real (- (+ (* x0 x98) (* x1 x98) (* x4 x98) (* x5 x98)) 1.0))
(define-fun p10 () Real (+ (* x0 x98) (* x1 x98) (* x4 x98) (* x5 x98)))
(define-fun p11 () Real (- (+ (* x2 x99) (* x3 x99) (* x6 x99) (* x7 x99)) 1.0))
(define-fun p12 () Real (+ (* x2 x99) (* x3 x99) (* x6 x99) (* x7 x99)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (= (+ x0 x1 x4 x5) 0.0) (= x98 0.0) (= (* x98 (+ x0 x1 x4 x5)) 1.0)) (=> (= (+ x0 x1 x4 x5) zero) (= (* x98 (+ x0 x1 x4 x5)) zero)) (ite (= (+ x2 x3 x6 x7) 0.0) (= x99 0.0) (= (* x99 (+ x2 x3 x6 x7)) 1.0)) (=> (= (+ x2 x3 x6 x7) zero) (= (* x99 (+ x2 x3 x6 x7)) zero)) (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p2 zero) (= p1 zero)) (and (= p4 zero) (= p3 zero)))) (not (and (and (= p5 zero) (= p6 zero)) (and (= p7 zero) (= p8 zero)))) (vanishes p2 (- 0.0 x98)) (vanishes p1 (- 0.0 x98)) (vanishes p4 (- 0.0 x99)) (vanishes p3 (- 0.0 x99)) (vanishes p9 (- 0.0 x0)) (vanishes p9 (- 0.0 x1)) (vanishes p9 (- 0.0 x4)) (vanishes p9 (- 0.0 x5)) (vanishes p10 (- 0.0 x0)) (vanishes p10 (- 0.0 x1)) (vanishes p10 (- 0.0 x4)) (vanishes p10 (- 0.0 x5)) (vanishes p11 (- 0.0 x2)) (vanishes p11 (- 0.0 x3)) (vanishes p11 (- 0.0 x6)) (vanishes p11 (- 0.0 x7)) (vanishes p12 (- 0.0 x2)) (vanishes p12 (- 0.0 x3)) (vanishes p12 (- 0.0 x6)) (vanishes p12 (- 0.0 x7)) (vanishes p2 x98) (vanishes p1 x98) (vanishes p4 x99) (vanishes p3 x99) (vanishes p9 x0) (vanishes p9 x1) (vanishes p9 x4) (vanishes p9 x5) (vanishes p10 x0) (vanishes p10 x1) (vanishes p10 x4) (vanishes p10 x5) (vanishes p11 x2) (vanishes p11 x3) (vanishes p11 x6) (vanishes p11 x7) (vanishes p12 x2) (vanishes p12 x3) (vanishes p12 x6) (vanishes p12 x7))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information/a_markov_chain_is_a_cascade.smt2', sha256 7c00d155c9149708
