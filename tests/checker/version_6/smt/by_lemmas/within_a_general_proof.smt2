; qifproof-script version 3
; within_a_general_proof: every answer is unsat
; The proof is by lemmas. This script checks:
; - a general statement from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; It takes on trust: distance_is_a_share, the laws of functions, that the general statement implies the claim.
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

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x4 Real)
(define-fun lemma1.d4 () Bool (ite (< lemma1.x0 0.0) (= lemma1.x4 0.0) (and (>= lemma1.x4 0.0) (= (* lemma1.x4 lemma1.x4) lemma1.x0))))
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= lemma1.x0 1.0)) ; assume
(define-fun lemma1.step2 () Bool (<= lemma1.x0 lemma1.x4)) ; conclusion
(assert (and lemma1.d4 lemma1.step0 lemma1.step1 (not lemma1.step2))) (check-sat) (reset-assertions)

; the general statement, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (>= (* (/ 1.0 2.0) closed.x4) 0.0) (> (- 0.0 (* (/ 1.0 2.0) closed.x4)) 0.0)) (and (>= (* (/ 1.0 2.0) closed.x4) 0.0) (>= (- 1.0 (* (/ 1.0 2.0) closed.x4)) 0.0) (or (> (- 0.0 (* (/ 1.0 2.0) closed.x4)) 0.0) (> (- (* (/ 1.0 2.0) closed.x4) 1.0) 0.0))) (and (>= (- closed.x5 (* (/ 1.0 2.0) closed.x4)) 0.0) (> (- (* (/ 1.0 2.0) closed.x4) closed.x5) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
; qifproof wrote this as 'by_lemmas/within_a_general_proof.smt2', sha256 83ba08b384aeb2de
