; qifproof-script version 3
; at_a_formula_that_is_found: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; It takes on trust: of_any_divergence.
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

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (and (>= (- closed.x2 1.0) 0.0) (>= closed.x3 0.0) (= (- 1.0 closed.x4) 0.0) (> closed.x5 0.0) (= (- 1.0 closed.x6) 0.0) (or (> (- 0.0 closed.x2) 0.0) false (or (> (- 0.0 closed.x3) 0.0) (or (> (- 1.0 closed.x4) 0.0) (> (- closed.x4 1.0) 0.0))) (or (>= (- 0.0 closed.x5) 0.0) (or (> (- 1.0 closed.x6) 0.0) (> (- closed.x6 1.0) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (and (= (- 0.0 closed.x0) 0.0) (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x7 closed.x8) 0.0) (> (- closed.x8 closed.x7) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'functions/at_a_formula_that_is_found.smt2', sha256 15bb817ca8825e53
