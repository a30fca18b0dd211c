; qifproof-script version 3
; weighted_jensen_inequality: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas at n = 2 only
; It takes on trust: the laws of functions.
; Its unknowns stand for whole terms, so sat is no counterexample to the claim.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(declare-const closed.x0 Real)
(declare-const closed.x1 Real)
(declare-const closed.x2 Real)
(declare-const closed.x3 Real)
(declare-const closed.x4 Real)
(declare-const closed.x5 Real)
(declare-const closed.x6 Real)
(declare-const closed.x7 Real)
(declare-const closed.x8 Real)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, at n = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0,0]
(declare-const lemma1.x1 Real) ; v0[0,1]
(declare-const lemma1.x2 Real) ; v0[1,0]
(declare-const lemma1.x3 Real) ; v0[1,1]
(declare-const lemma1.x4 Real) ; v0[2,0]
(declare-const lemma1.x5 Real) ; v0[2,1]
(declare-const lemma1.x6 Real) ; v0[3,0]
(declare-const lemma1.x7 Real) ; v0[3,1]
(declare-const lemma1.x8 Real) ; v1[0]
(declare-const lemma1.x9 Real) ; v1[1]
(declare-const lemma1.x10 Real) ; v2[0]
(declare-const lemma1.x11 Real) ; v2[1]
(define-fun lemma1.t22 () Real (+ (* lemma1.x8 lemma1.x10) (* lemma1.x9 lemma1.x11)))
(declare-const lemma1.x24 Real)
(define-fun lemma1.d24 () Bool (ite (= (+ lemma1.x8 lemma1.x9) 0.0) (= lemma1.x24 0.0) (= (* lemma1.x24 (+ lemma1.x8 lemma1.x9)) lemma1.t22)))
(define-fun lemma1.step0 () Bool true) ; domain
(define-fun lemma1.step1 () Bool (and (<= 0.0 lemma1.x8) (<= 0.0 lemma1.x9))) ; domain
(define-fun lemma1.step2 () Bool (and (<= 0.0 lemma1.x10) (<= 0.0 lemma1.x11))) ; domain
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x24)) ; conclusion
(declare-const lemma1.x26 Real)
(define-fun lemma1.p0 () Real (- 0.0 (* lemma1.x8 lemma1.x10 lemma1.x26) (* lemma1.x9 lemma1.x11 lemma1.x26)))
(define-fun lemma1.p1 () Real (- (+ (* lemma1.x8 lemma1.x26) (* lemma1.x9 lemma1.x26)) 1.0))
(define-fun lemma1.p2 () Real (+ (* lemma1.x8 lemma1.x26) (* lemma1.x9 lemma1.x26)))
(push 1) (assert (and pinned (ite (= (+ lemma1.x8 lemma1.x9) 0.0) (= lemma1.x26 0.0) (= (* lemma1.x26 (+ lemma1.x8 lemma1.x9)) 1.0)) (=> (= (+ lemma1.x8 lemma1.x9) zero) (= (* lemma1.x26 (+ lemma1.x8 lemma1.x9)) zero)) true (and (<= (- 0.0 lemma1.x8) zero) (<= (- 0.0 lemma1.x9) zero)) (and (<= (- 0.0 lemma1.x10) zero) (<= (- 0.0 lemma1.x11) zero)) (not (<= lemma1.p0 zero)) (squared (+ lemma1.x8 lemma1.x9) lemma1.x26) (vanishes lemma1.p1 (- 0.0 lemma1.x26)) (vanishes lemma1.p2 (- 0.0 lemma1.x26)) (times lemma1.x26 lemma1.x8) (times (* lemma1.x26 lemma1.x8) lemma1.x10) (times lemma1.x26 lemma1.x9) (times (* lemma1.x26 lemma1.x9) lemma1.x11))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0]
(declare-const lemma2.x1 Real) ; v0[0,1]
(declare-const lemma2.x2 Real) ; v0[1,0]
(declare-const lemma2.x3 Real) ; v0[1,1]
(declare-const lemma2.x4 Real) ; v0[2,0]
(declare-const lemma2.x5 Real) ; v0[2,1]
(declare-const lemma2.x6 Real) ; v0[3,0]
(declare-const lemma2.x7 Real) ; v0[3,1]
(declare-const lemma2.x8 Real) ; v1[0]
(declare-const lemma2.x9 Real) ; v1[1]
(declare-const lemma2.x10 Real) ; v2[0]
(declare-const lemma2.x11 Real) ; v2[1]
(define-fun lemma2.t22 () Real (+ (* lemma2.x8 lemma2.x10) (* lemma2.x9 lemma2.x11)))
(declare-const lemma2.x24 Real)
(define-fun lemma2.d24 () Bool (ite (= (+ lemma2.x8 lemma2.x9) 0.0) (= lemma2.x24 0.0) (= (* lemma2.x24 (+ lemma2.x8 lemma2.x9)) lemma2.t22)))
(define-fun lemma2.step0 () Bool true) ; domain
(define-fun lemma2.step1 () Bool (and (<= 0.0 lemma2.x8) (<= 0.0 lemma2.x9))) ; domain
(define-fun lemma2.step2 () Bool (and (<= 0.0 lemma2.x10) (<= 0.0 lemma2.x11))) ; domain
(define-fun lemma2.step3 () Bool (<= 0.0 lemma2.x24)) ; assume
(define-fun lemma2.step4 () Bool (and (<= 0.0 lemma2.x10) (<= 0.0 lemma2.x11))) ; assume
(define-fun lemma2.step5 () Bool (= (* (+ lemma2.x8 lemma2.x9) lemma2.x24) lemma2.t22)) ; conclusion
(declare-const lemma2.x28 Real)
(define-fun lemma2.p0 () Real (- 0.0 (* lemma2.x8 lemma2.x10 lemma2.x28) (* lemma2.x9 lemma2.x11 lemma2.x28)))
(define-fun lemma2.p1 () Real (- (+ (* lemma2.x8 lemma2.x8 lemma2.x10 lemma2.x28) (* lemma2.x8 lemma2.x9 lemma2.x10 lemma2.x28) (* lemma2.x8 lemma2.x9 lemma2.x11 lemma2.x28) (* lemma2.x9 lemma2.x9 lemma2.x11 lemma2.x28)) (* lemma2.x8 lemma2.x10) (* lemma2.x9 lemma2.x11)))
(define-fun lemma2.p2 () Real (- (+ (* lemma2.x8 lemma2.x28) (* lemma2.x9 lemma2.x28)) 1.0))
(define-fun lemma2.p3 () Real (+ (* lemma2.x8 lemma2.x28) (* lemma2.x9 lemma2.x28)))
(define-fun lemma2.p4 () Real (- 0.0 (* lemma2.x8 lemma2.x10)))
(define-fun lemma2.p5 () Real (- 0.0 (* lemma2.x9 lemma2.x11)))
(push 1) (assert (and pinned (ite (= (+ lemma2.x8 lemma2.x9) 0.0) (= lemma2.x28 0.0) (= (* lemma2.x28 (+ lemma2.x8 lemma2.x9)) 1.0)) (=> (= (+ lemma2.x8 lemma2.x9) zero) (= (* lemma2.x28 (+ lemma2.x8 lemma2.x9)) zero)) true (and (<= (- 0.0 lemma2.x8) zero) (<= (- 0.0 lemma2.x9) zero)) (and (<= (- 0.0 lemma2.x10) zero) (<= (- 0.0 lemma2.x11) zero)) (<= lemma2.p0 zero) (and (<= (- 0.0 lemma2.x10) zero) (<= (- 0.0 lemma2.x11) zero)) (not (= lemma2.p1 zero)) (vanishes lemma2.p2 (* lemma2.x8 lemma2.x10)) (vanishes lemma2.p2 (* lemma2.x9 lemma2.x11)) (vanishes lemma2.p3 (* lemma2.x8 lemma2.x10)) (vanishes lemma2.p3 (* lemma2.x9 lemma2.x11)) (vanishes lemma2.x8 (- 0.0 lemma2.x10)) (vanishes lemma2.x9 (- 0.0 lemma2.x11)) (vanishes lemma2.p2 lemma2.p4) (vanishes lemma2.p2 lemma2.p5) (vanishes lemma2.p3 lemma2.p4) (vanishes lemma2.p3 lemma2.p5) (vanishes lemma2.x8 lemma2.x10) (vanishes lemma2.x9 lemma2.x11))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= closed.x1 0.0) (or false (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0))) (and (>= closed.x0 0.0) (>= closed.x1 0.0) (>= closed.x2 0.0) (or false (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0) (> (- 0.0 closed.x2) 0.0) (> (- 0.0 closed.x1) 0.0))) (and (>= closed.x0 0.0) (>= closed.x3 0.0) (= (- closed.x4 closed.x5) 0.0) (or (> (- 0.0 closed.x0) 0.0) (and (> closed.x6 0.0) (> (- 0.0 closed.x3) 0.0)) (or (> (- closed.x4 closed.x5) 0.0) (> (- closed.x5 closed.x4) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x2 0.0) (> (- 0.0 closed.x2) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x1 0.0) (> (- 0.0 closed.x1) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x7 closed.x8) 0.0) (> (- closed.x8 closed.x7) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'convexity/weighted_jensen_inequality.smt2', sha256 fcc033a4152ee65d
