; qifproof-script version 3
; independence_leaves_no_bayes_flow: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 3 own lemmas on reals, 3 with no guide
; It takes on trust: marginal_is_a_distribution, bayes_vulnerability_is_from_one_over_n_to_one, independence_keeps_bayes_vulnerability, bayes_flow_is_a_ratio_of_vulnerabilities.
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

; lemma1, on reals, direct
(define-fun lemma1.step0 () Bool (not false)) ; conclusion
(assert (not lemma1.step0)) (check-sat) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x6 Real)
(define-fun lemma2.d6 () Bool (ite (= lemma2.x1 0.0) (= lemma2.x6 0.0) (= (* lemma2.x6 lemma2.x1) 1.0)))
(define-fun lemma2.step0 () Bool (< 0.0 lemma2.x1)) ; assume
(define-fun lemma2.step1 () Bool (<= 1.0 lemma2.x1)) ; assume
(define-fun lemma2.step2 () Bool (<= lemma2.x6 lemma2.x0)) ; assume
(define-fun lemma2.step3 () Bool (not (= lemma2.x0 0.0))) ; conclusion
(assert (and lemma2.d6 lemma2.step0 lemma2.step1 lemma2.step2 (not lemma2.step3))) (check-sat) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x2 Real) ; v2
(define-fun lemma3.step0 () Bool (not (= lemma3.x0 0.0))) ; assume
(define-fun lemma3.step1 () Bool (= lemma3.x1 lemma3.x0)) ; assume
(define-fun lemma3.step2 () Bool (= (* lemma3.x2 lemma3.x0) lemma3.x1)) ; assume
(define-fun lemma3.step3 () Bool (= lemma3.x2 1.0)) ; conclusion
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 (not lemma3.step3))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= (- closed.x3 1.0) 0.0) (>= (- closed.x4 closed.x5) 0.0) (or (>= (- 0.0 closed.x3) 0.0) (> (- 1.0 closed.x3) 0.0) (> (- closed.x5 closed.x4) 0.0))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (= (- closed.x6 closed.x7) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- closed.x6 closed.x7) 0.0) (> (- closed.x7 closed.x6) 0.0)))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (or (> (- 0.0 closed.x4) 0.0) (> closed.x4 0.0)) (= (- closed.x4 closed.x8) 0.0) (= (- closed.x8 closed.x9) 0.0) (or (= (- 0.0 closed.x4) 0.0) (or (> (- closed.x4 closed.x8) 0.0) (> (- closed.x8 closed.x4) 0.0)) (or (> (- closed.x8 closed.x9) 0.0) (> (- closed.x9 closed.x8) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (> (- 0.0 closed.x4) 0.0) (> closed.x4 0.0)) (= (- 0.0 closed.x4) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- 1.0 closed.x10) 0.0) (= (- closed.x4 closed.x8) 0.0) (or (or (> (- 1.0 closed.x10) 0.0) (> (- closed.x10 1.0) 0.0)) (or (> (- closed.x4 closed.x8) 0.0) (> (- closed.x8 closed.x4) 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_independence/independence_leaves_no_bayes_flow.smt2', sha256 a34211099d095d44
