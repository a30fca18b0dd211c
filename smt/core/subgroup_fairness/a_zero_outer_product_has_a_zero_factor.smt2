; qifproof-script version 3
; a_zero_outer_product_has_a_zero_factor: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma likewise
; - 2 own lemmas on reals, 2 with no guide
; - 2 own lemmas at n = 2, m = 2 only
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

; lemma1, at n = 2, m = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0]
(declare-const lemma1.x1 Real) ; v0[1]
(declare-const lemma1.x2 Real) ; v1[0]
(declare-const lemma1.x3 Real) ; v1[1]
(define-fun lemma1.t7 () Real (+ (* lemma1.x0 lemma1.x0) (* lemma1.x1 lemma1.x1)))
(define-fun lemma1.step0 () Bool true) ; domain
(define-fun lemma1.step1 () Bool true) ; domain
(define-fun lemma1.step2 () Bool (and (<= (* lemma1.x0 lemma1.x0) lemma1.t7) (<= (* lemma1.x1 lemma1.x1) lemma1.t7))) ; conclusion
(define-fun lemma1.p0 () Real (- 0.0 (* lemma1.x1 lemma1.x1)))
(define-fun lemma1.p1 () Real (- 0.0 (* lemma1.x0 lemma1.x0)))
(push 1) (assert (and pinned (and true true) (and true true) (not (and (<= lemma1.p0 zero) (<= lemma1.p1 zero))) (squared 1.0 lemma1.x0) (squared 1.0 lemma1.x1))) (check-sat) (pop 1) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(define-fun lemma2.step0 () Bool (= lemma2.x0 0.0)) ; assume
(define-fun lemma2.step1 () Bool (<= (* lemma2.x1 lemma2.x1) lemma2.x0)) ; assume
(define-fun lemma2.step2 () Bool (= lemma2.x1 0.0)) ; conclusion
(assert (and lemma2.step0 lemma2.step1 (not lemma2.step2))) (check-sat) (reset-assertions)

; lemma3, from the lemmas that it cites, on closed measures
(declare-const lemma3.x0 Real)
(declare-const lemma3.x1 Real)
(declare-const lemma3.x2 Real)
(push 1) (assert (or (and (= (- 0.0 lemma3.x0) 0.0) (>= (- lemma3.x0 lemma3.x1) 0.0) (or (or (> (- 0.0 lemma3.x0) 0.0) (> lemma3.x0 0.0)) (> (- lemma3.x1 lemma3.x0) 0.0))) (and (= (- 0.0 lemma3.x2) 0.0) (or (> (- 0.0 lemma3.x2) 0.0) (> lemma3.x2 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma4, at n = 2, m = 2 only, guided
(declare-const lemma4.x0 Real) ; v0[0]
(declare-const lemma4.x1 Real) ; v0[1]
(declare-const lemma4.x2 Real) ; v1[0]
(declare-const lemma4.x3 Real) ; v1[1]
(define-fun lemma4.t19 () Real (+ (* lemma4.x0 lemma4.x0) (* lemma4.x1 lemma4.x1)))
(define-fun lemma4.step0 () Bool true) ; domain
(define-fun lemma4.step1 () Bool true) ; domain
(define-fun lemma4.step2 () Bool (and (and (= (* lemma4.x0 lemma4.x2) 0.0) (= (* lemma4.x0 lemma4.x3) 0.0)) (and (= (* lemma4.x1 lemma4.x2) 0.0) (= (* lemma4.x1 lemma4.x3) 0.0)))) ; assume
(define-fun lemma4.step3 () Bool (and (= (* lemma4.t19 lemma4.x2) 0.0) (= (* lemma4.t19 lemma4.x3) 0.0))) ; conclusion
(define-fun lemma4.p0 () Real (+ (* lemma4.x0 lemma4.x0 lemma4.x2) (* lemma4.x1 lemma4.x1 lemma4.x2)))
(define-fun lemma4.p1 () Real (+ (* lemma4.x0 lemma4.x0 lemma4.x3) (* lemma4.x1 lemma4.x1 lemma4.x3)))
(define-fun lemma4.p2 () Real (- 0.0 (* lemma4.x0 lemma4.x2)))
(define-fun lemma4.p3 () Real (- 0.0 (* lemma4.x0 lemma4.x3)))
(define-fun lemma4.p4 () Real (- 0.0 (* lemma4.x1 lemma4.x2)))
(define-fun lemma4.p5 () Real (- 0.0 (* lemma4.x1 lemma4.x3)))
(push 1) (assert (and pinned (and true true) (and true true) (and (and (= (* lemma4.x0 lemma4.x2) zero) (= (* lemma4.x0 lemma4.x3) zero)) (and (= (* lemma4.x1 lemma4.x2) zero) (= (* lemma4.x1 lemma4.x3) zero))) (not (and (= lemma4.p0 zero) (= lemma4.p1 zero))) (vanishes lemma4.p2 (- 0.0 lemma4.x0)) (vanishes lemma4.p3 (- 0.0 lemma4.x0)) (vanishes lemma4.p4 (- 0.0 lemma4.x1)) (vanishes lemma4.p5 (- 0.0 lemma4.x1)) (vanishes lemma4.p2 lemma4.x0) (vanishes lemma4.p3 lemma4.x0) (vanishes lemma4.p4 lemma4.x1) (vanishes lemma4.p5 lemma4.x1))) (check-sat) (pop 1) (reset-assertions)

; lemma5, on reals, direct
(declare-const lemma5.x0 Real) ; v0
(declare-const lemma5.x1 Real) ; v1
(define-fun lemma5.step0 () Bool (not (= lemma5.x0 0.0))) ; assume
(define-fun lemma5.step1 () Bool (= (* lemma5.x0 lemma5.x1) 0.0)) ; assume
(define-fun lemma5.step2 () Bool (= lemma5.x1 0.0)) ; conclusion
(assert (and lemma5.step0 lemma5.step1 (not lemma5.step2))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (or false false) (and (>= (- closed.x0 closed.x1) 0.0) (> (- closed.x1 closed.x0) 0.0)) (and (= (- 0.0 closed.x2) 0.0) (>= (- closed.x0 closed.x3) 0.0) (or false (or false (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (or (and (= (- 0.0 closed.x4) 0.0) (= (- 0.0 closed.x5) 0.0) (= (- 0.0 closed.x6) 0.0)) (or (> (- closed.x3 closed.x0) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (> closed.x0 0.0)) (and (and (= (- 0.0 closed.x4) 0.0) (= (- 0.0 closed.x5) 0.0) (= (- 0.0 closed.x6) 0.0)) true))))))) (and (= (- 0.0 closed.x0) 0.0) (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0)))) (and (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0)) (or (or (> (- 0.0 closed.x0) 0.0) (> closed.x0 0.0)) (= (- 0.0 closed.x5) 0.0)) (= (- 0.0 closed.x0) 0.0)) (and (= (- 0.0 closed.x2) 0.0) (or false false (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)))) (and (= (- 0.0 closed.x7) 0.0) (or (> (- 0.0 closed.x7) 0.0) (> closed.x7 0.0))) (and (or (> (- 0.0 closed.x0) 0.0) (> closed.x0 0.0)) (= (- 0.0 closed.x8) 0.0) (or (= (- 0.0 closed.x0) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- 0.0 closed.x9) 0.0) (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'subgroup_fairness/a_zero_outer_product_has_a_zero_factor.smt2', sha256 51bfb2c056a49cb4
