; qifproof-script version 3
; jensen_inequality_from_zero: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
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
(declare-const closed.x9 Real)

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
(define-fun lemma1.step0 () Bool true) ; domain
(define-fun lemma1.step1 () Bool (and (and (<= 0.0 lemma1.x8) (<= 0.0 lemma1.x9)) (= (+ lemma1.x8 lemma1.x9) 1.0))) ; domain
(define-fun lemma1.step2 () Bool (and (<= 0.0 lemma1.x10) (<= 0.0 lemma1.x11))) ; domain
(define-fun lemma1.step3 () Bool (<= 0.0 (+ (* lemma1.x8 lemma1.x10) (* lemma1.x9 lemma1.x11)))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x8 lemma1.x9) 1.0))
(define-fun lemma1.p1 () Real (- 0.0 (* lemma1.x8 lemma1.x10) (* lemma1.x9 lemma1.x11)))
(push 1) (assert (and pinned true (and (and (<= (- 0.0 lemma1.x8) zero) (<= (- 0.0 lemma1.x9) zero)) (= lemma1.p0 zero)) (and (<= (- 0.0 lemma1.x10) zero) (<= (- 0.0 lemma1.x11) zero)) (not (<= lemma1.p1 zero)) (times lemma1.x8 lemma1.x10) (times lemma1.x9 lemma1.x11))) (check-sat) (pop 1) (reset-assertions)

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
(define-fun lemma2.t26 () Real (+ (* lemma2.x8 lemma2.x10) (* lemma2.x9 lemma2.x11)))
(define-fun lemma2.step0 () Bool true) ; domain
(define-fun lemma2.step1 () Bool (and (and (<= 0.0 lemma2.x8) (<= 0.0 lemma2.x9)) (= (+ lemma2.x8 lemma2.x9) 1.0))) ; domain
(define-fun lemma2.step2 () Bool (and (<= 0.0 lemma2.x10) (<= 0.0 lemma2.x11))) ; domain
(define-fun lemma2.step3 () Bool (<= 0.0 lemma2.t26)) ; assume
(define-fun lemma2.step4 () Bool (and (<= 0.0 lemma2.x10) (<= 0.0 lemma2.x11))) ; assume
(define-fun lemma2.step5 () Bool (= (* (+ lemma2.x8 lemma2.x9) lemma2.t26) lemma2.t26)) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x8 lemma2.x9) 1.0))
(define-fun lemma2.p1 () Real (- 0.0 (* lemma2.x8 lemma2.x10) (* lemma2.x9 lemma2.x11)))
(define-fun lemma2.p2 () Real (- (+ (* lemma2.x8 lemma2.x8 lemma2.x10) (* lemma2.x8 lemma2.x9 lemma2.x10) (* lemma2.x8 lemma2.x9 lemma2.x11) (* lemma2.x9 lemma2.x9 lemma2.x11)) (* lemma2.x8 lemma2.x10) (* lemma2.x9 lemma2.x11)))
(define-fun lemma2.p3 () Real (- 0.0 (* lemma2.x8 lemma2.x10)))
(define-fun lemma2.p4 () Real (- 0.0 (* lemma2.x9 lemma2.x11)))
(push 1) (assert (and pinned true (and (and (<= (- 0.0 lemma2.x8) zero) (<= (- 0.0 lemma2.x9) zero)) (= lemma2.p0 zero)) (and (<= (- 0.0 lemma2.x10) zero) (<= (- 0.0 lemma2.x11) zero)) (<= lemma2.p1 zero) (and (<= (- 0.0 lemma2.x10) zero) (<= (- 0.0 lemma2.x11) zero)) (not (= lemma2.p2 zero)) (vanishes (- 1.0 lemma2.x8 lemma2.x9) lemma2.p3) (vanishes (- 1.0 lemma2.x8 lemma2.x9) lemma2.p4) (vanishes (- 1.0 lemma2.x8 lemma2.x9) (* lemma2.x8 lemma2.x10)) (vanishes (- 1.0 lemma2.x8 lemma2.x9) (* lemma2.x9 lemma2.x11)))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x2 Real) ; v2
(define-fun lemma3.step0 () Bool (= lemma3.x0 1.0)) ; assume
(define-fun lemma3.step1 () Bool (<= (* lemma3.x0 lemma3.x1) lemma3.x2)) ; assume
(define-fun lemma3.step2 () Bool (<= lemma3.x1 (* lemma3.x0 lemma3.x1))) ; require
(define-fun lemma3.step3 () Bool (<= (* lemma3.x0 lemma3.x1) lemma3.x2)) ; require
(define-fun lemma3.step4 () Bool (<= lemma3.x1 lemma3.x2)) ; conclusion
(assert (and lemma3.step0 lemma3.step1 (not lemma3.step2))) (check-sat) (reset-assertions)
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 (not lemma3.step3))) (check-sat) (reset-assertions)
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 lemma3.step3 (not lemma3.step4))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (or false (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (> (- 0.0 closed.x2) 0.0))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (>= closed.x3 0.0) (or false (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (> (- 0.0 closed.x2) 0.0) (> (- 0.0 closed.x3) 0.0) (> (- 0.0 closed.x2) 0.0))) (and (>= closed.x0 0.0) (>= closed.x4 0.0) (= (- closed.x3 closed.x5) 0.0) (or (> (- 0.0 closed.x0) 0.0) (and (> closed.x6 0.0) (> (- 0.0 closed.x4) 0.0)) (or (> (- closed.x3 closed.x5) 0.0) (> (- closed.x5 closed.x3) 0.0)))) (and (= (- 1.0 closed.x1) 0.0) (>= (- closed.x7 closed.x8) 0.0) (or (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (> (- closed.x8 closed.x7) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x3 0.0) (> (- 0.0 closed.x3) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x2 0.0) (> (- 0.0 closed.x2) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x7 closed.x9) 0.0) (> (- closed.x9 closed.x7) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'convexity/jensen_inequality_from_zero.smt2', sha256 991da13b65c0f118
