; qifproof-script version 3
; f_divergence_is_at_least_f_of_one: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 3 own lemmas on reals, 3 with no guide
; - 1 own lemma at n = 2 only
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
(declare-const closed.x10 Real)
(declare-const closed.x11 Real)
(declare-const closed.x12 Real)
(declare-const closed.x13 Real)
(declare-const closed.x14 Real)
(declare-const closed.x15 Real)
(declare-const closed.x16 Real)
(declare-const closed.x17 Real)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x3 Real)
(define-fun lemma1.d3 () Bool (ite (= lemma1.x0 0.0) (= lemma1.x3 0.0) (= (* lemma1.x3 lemma1.x0) lemma1.x1)))
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step2 () Bool (or (not (= lemma1.x0 0.0)) (= lemma1.x1 0.0))) ; assume
(define-fun lemma1.step3 () Bool (or (not (< 0.0 lemma1.x0)) (<= 0.0 lemma1.x3))) ; conclusion
(assert (and lemma1.d3 lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3))) (check-sat) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x5 Real)
(define-fun lemma2.d5 () Bool (ite (= lemma2.x0 0.0) (= lemma2.x5 0.0) (= (* lemma2.x5 lemma2.x0) lemma2.x1)))
(define-fun lemma2.step0 () Bool (<= 0.0 lemma2.x1)) ; assume
(define-fun lemma2.step1 () Bool (<= 0.0 lemma2.x0)) ; assume
(define-fun lemma2.step2 () Bool (or (not (= lemma2.x0 0.0)) (= lemma2.x1 0.0))) ; assume
(define-fun lemma2.step3 () Bool (or (not (< 0.0 lemma2.x0)) (<= 0.0 lemma2.x5))) ; assume
(define-fun lemma2.step4 () Bool (= 0.0 (+ (+ (* lemma2.x0 lemma2.x5) (- (* lemma2.x0 1.0))) (- lemma2.x1) lemma2.x0))) ; conclusion
(assert (and lemma2.d5 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 (not lemma2.step4))) (check-sat) (reset-assertions)

; lemma3, at n = 2 only, guided
(declare-const lemma3.x0 Real) ; v0[0]
(declare-const lemma3.x1 Real) ; v0[1]
(declare-const lemma3.x2 Real) ; v1[0]
(declare-const lemma3.x3 Real) ; v1[1]
(declare-const lemma3.x4 Real) ; v2[0]
(declare-const lemma3.x5 Real) ; v2[1]
(declare-const lemma3.x6 Real) ; v3
(declare-const lemma3.x7 Real) ; v4
(define-fun lemma3.step0 () Bool (= (+ lemma3.x2 lemma3.x3) 1.0)) ; domain
(define-fun lemma3.step1 () Bool (= (+ lemma3.x4 lemma3.x5) 1.0)) ; domain
(define-fun lemma3.step2 () Bool (and (= 0.0 (+ lemma3.x0 (* lemma3.x6 lemma3.x2) (* lemma3.x7 lemma3.x4))) (= 0.0 (+ lemma3.x1 (* lemma3.x6 lemma3.x3) (* lemma3.x7 lemma3.x5))))) ; assume
(define-fun lemma3.step3 () Bool (= 0.0 (+ (+ lemma3.x0 lemma3.x1) lemma3.x6 lemma3.x7))) ; conclusion
(define-fun lemma3.p0 () Real (- (+ lemma3.x2 lemma3.x3) 1.0))
(define-fun lemma3.p1 () Real (- (+ lemma3.x4 lemma3.x5) 1.0))
(define-fun lemma3.p2 () Real (- 0.0 lemma3.x0 (* lemma3.x2 lemma3.x6) (* lemma3.x4 lemma3.x7)))
(define-fun lemma3.p3 () Real (- 0.0 lemma3.x1 (* lemma3.x3 lemma3.x6) (* lemma3.x5 lemma3.x7)))
(define-fun lemma3.p4 () Real (- 0.0 lemma3.x0 lemma3.x1 lemma3.x6 lemma3.x7))
(define-fun lemma3.p5 () Real (+ lemma3.x0 (* lemma3.x2 lemma3.x6) (* lemma3.x4 lemma3.x7)))
(define-fun lemma3.p6 () Real (+ lemma3.x1 (* lemma3.x3 lemma3.x6) (* lemma3.x5 lemma3.x7)))
(push 1) (assert (and pinned (= lemma3.p0 zero) (= lemma3.p1 zero) (and (= lemma3.p2 zero) (= lemma3.p3 zero)) (not (= lemma3.p4 zero)) (vanishes (- 1.0 lemma3.x4 lemma3.x5) (- 0.0 lemma3.x7)) (vanishes (- 1.0 lemma3.x2 lemma3.x3) (- 0.0 lemma3.x6)) (vanishes (- 1.0 lemma3.x4 lemma3.x5) lemma3.x7) (vanishes (- 1.0 lemma3.x2 lemma3.x3) lemma3.x6))) (check-sat) (pop 1) (reset-assertions)

; lemma4, on reals, direct
(declare-const lemma4.x0 Real) ; v0
(declare-const lemma4.x1 Real) ; v1
(declare-const lemma4.x2 Real) ; v2
(define-fun lemma4.step0 () Bool (= lemma4.x0 1.0)) ; assume
(define-fun lemma4.step1 () Bool (<= (* lemma4.x0 lemma4.x2) lemma4.x1)) ; assume
(define-fun lemma4.step2 () Bool (<= lemma4.x2 (* lemma4.x0 lemma4.x2))) ; require
(define-fun lemma4.step3 () Bool (<= (* lemma4.x0 lemma4.x2) lemma4.x1)) ; require
(define-fun lemma4.step4 () Bool (<= lemma4.x2 lemma4.x1)) ; conclusion
(assert (and lemma4.step0 lemma4.step1 (not lemma4.step2))) (check-sat) (reset-assertions)
(assert (and lemma4.step0 lemma4.step1 lemma4.step2 (not lemma4.step3))) (check-sat) (reset-assertions)
(assert (and lemma4.step0 lemma4.step1 lemma4.step2 lemma4.step3 (not lemma4.step4))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= closed.x1 0.0) (or (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)) (= (- 0.0 closed.x0) 0.0)) (or (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0) (and (= (- 0.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (> closed.x0 0.0))))) (and (>= closed.x4 0.0) (>= closed.x5 0.0) (or (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0)) (= (- 0.0 closed.x4) 0.0)) (or (>= (- 0.0 closed.x5) 0.0) (>= closed.x6 0.0)) (or (> (- 0.0 closed.x4) 0.0) (> (- 0.0 closed.x5) 0.0) (and (= (- 0.0 closed.x5) 0.0) (or (> (- 0.0 closed.x4) 0.0) (> closed.x4 0.0))) (and (> closed.x5 0.0) (> (- 0.0 closed.x6) 0.0)))) (and (= (- 1.0 closed.x7) 0.0) (= (- 1.0 closed.x8) 0.0) (= (- closed.x9 closed.x10) 0.0) (or (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0)) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0)) (or (> (- closed.x9 closed.x10) 0.0) (> (- closed.x10 closed.x9) 0.0)))) (and (>= closed.x11 0.0) (or (>= (- 0.0 closed.x12) 0.0) (>= closed.x13 0.0)) (= (- closed.x14 closed.x8) 0.0) (or (> (- 0.0 closed.x11) 0.0) (and (> closed.x12 0.0) (> (- 0.0 closed.x13) 0.0)) (or (> (- closed.x14 closed.x8) 0.0) (> (- closed.x8 closed.x14) 0.0)))) (and (= (- 1.0 closed.x8) 0.0) (>= (- closed.x15 closed.x16) 0.0) (or (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0)) (> (- closed.x16 closed.x15) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (>= (- 0.0 closed.x2) 0.0) (>= closed.x3 0.0)) (and (> closed.x2 0.0) (> (- 0.0 closed.x3) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (> (- 0.0 1.0) 0.0)) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x15 closed.x17) 0.0) (> (- closed.x17 closed.x15) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'convexity/f_divergence_is_at_least_f_of_one.smt2', sha256 b5af245c6c5c3463
