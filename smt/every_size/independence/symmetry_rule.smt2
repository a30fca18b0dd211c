; qifproof-script version 3
; symmetry_rule: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; It takes on trust: zero_conditional_information_iff_independent.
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
(define-fun closed.p0 () Real (- (+ closed.x4 closed.x5) closed.x6 closed.x7))
(define-fun closed.p1 () Real (- (+ closed.x6 closed.x7) closed.x4 closed.x5))
(declare-const closed.x8 Real)
(declare-const closed.x9 Real)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(declare-const lemma1.x3 Real) ; v3
(define-fun lemma1.step0 () Bool (= 0.0 (+ (+ (+ (- lemma1.x0) (- lemma1.x1)) (- (- lemma1.x2))) (- (- lemma1.x3))))) ; assume
(define-fun lemma1.step1 () Bool (= 0.0 (+ (+ (+ (- lemma1.x0) (- lemma1.x1)) (- (- lemma1.x2))) (- (- lemma1.x3))))) ; conclusion
(assert (and lemma1.step0 (not lemma1.step1))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (= (- closed.x2 closed.x3) 0.0) (or (or (> (- closed.x2 closed.x3) 0.0) (> (- closed.x3 closed.x2) 0.0)) (= closed.p0 0.0)) (or (> closed.p1 0.0) (> closed.p0 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- closed.x8 closed.x9) 0.0) (or (> (- closed.x8 closed.x9) 0.0) (> (- closed.x9 closed.x8) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'independence/symmetry_rule.smt2', sha256 8cfd9550d6c52b61
