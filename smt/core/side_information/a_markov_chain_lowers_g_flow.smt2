; qifproof-script version 3
; a_markov_chain_lowers_g_flow: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 2 with no guide
; It takes on trust: a_markov_chain_lowers_vulnerability, marginal_is_a_distribution, g_flow_is_a_ratio_of_vulnerabilities.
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

; lemma1, on reals, direct
(define-fun lemma1.step0 () Bool (not false)) ; conclusion
(assert (not lemma1.step0)) (check-sat) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x2 Real) ; v2
(declare-const lemma2.x3 Real) ; v3
(declare-const lemma2.x4 Real) ; v4
(define-fun lemma2.step0 () Bool (< 0.0 lemma2.x0)) ; assume
(define-fun lemma2.step1 () Bool (<= lemma2.x1 lemma2.x3)) ; assume
(define-fun lemma2.step2 () Bool (= (* lemma2.x2 lemma2.x0) lemma2.x1)) ; assume
(define-fun lemma2.step3 () Bool (= (* lemma2.x4 lemma2.x0) lemma2.x3)) ; assume
(define-fun lemma2.step4 () Bool (<= lemma2.x2 lemma2.x4)) ; conclusion
(assert (and lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 (not lemma2.step4))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x1 0.0) (= (- 1.0 closed.x2) 0.0) (= (- closed.x3 closed.x4) 0.0) (or (or (> (- 0.0 closed.x1) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0))) false (or (> (- closed.x3 closed.x4) 0.0) (> (- closed.x4 closed.x3) 0.0)))) (and (>= closed.x5 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 closed.x5) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0)))) (and (>= closed.x6 0.0) (= (- 1.0 closed.x2) 0.0) (> closed.x0 0.0) (or (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0))) false (= (- 0.0 closed.x0) 0.0))) (and (>= closed.x1 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0)))) (and (>= closed.x7 0.0) (= (- 1.0 closed.x2) 0.0) (> closed.x0 0.0) (or (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0))) false (= (- 0.0 closed.x0) 0.0))) (and (> closed.x0 0.0) (>= (- closed.x8 closed.x9) 0.0) (= (- closed.x9 closed.x10) 0.0) (= (- closed.x8 closed.x11) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (> (- closed.x9 closed.x8) 0.0) (or (> (- closed.x9 closed.x10) 0.0) (> (- closed.x10 closed.x9) 0.0)) (or (> (- closed.x8 closed.x11) 0.0) (> (- closed.x11 closed.x8) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x12 closed.x13) 0.0) (> (- closed.x13 closed.x12) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information/a_markov_chain_lowers_g_flow.smt2', sha256 fa3c790cc7e6bd93
