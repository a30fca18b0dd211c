; qifproof-script version 3
; two_sufficient_variables_predict_alike_given_a_third: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; It takes on trust: the lemmas that the claim uses.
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

; lemma1, on reals, direct
(define-fun lemma1.step0 () Bool (not false)) ; conclusion
(assert (not lemma1.step0)) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (= (- closed.x1 closed.x2) 0.0) (= (- closed.x3 closed.x4) 0.0) (or false (or (>= (- 0.0 closed.x0) 0.0) (or (or (> (- closed.x1 closed.x2) 0.0) (> (- closed.x2 closed.x1) 0.0)) (or (or (> (- closed.x3 closed.x4) 0.0) (> (- closed.x4 closed.x3) 0.0)) (and (= (- closed.x5 closed.x6) 0.0) true))))) (or (> (- closed.x5 closed.x6) 0.0) (> (- closed.x6 closed.x5) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_independence/two_sufficient_variables_predict_alike_given_a_third.smt2', sha256 804ae0c987c9116f
