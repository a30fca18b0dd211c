; qifproof-script version 3
; the_product_of_the_marginals_dominates_a_law: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, at n = 2, m = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0,0]
(declare-const lemma1.x1 Real) ; v0[0,1]
(declare-const lemma1.x2 Real) ; v0[1,0]
(declare-const lemma1.x3 Real) ; v0[1,1]
(define-fun lemma1.step0 () Bool (and (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3))) (= (+ (+ lemma1.x0 lemma1.x1) (+ lemma1.x2 lemma1.x3)) 1.0))) ; domain
(define-fun lemma1.step1 () Bool (and (and (<= lemma1.x0 (+ lemma1.x0 lemma1.x1)) (<= lemma1.x1 (+ lemma1.x0 lemma1.x1))) (and (<= lemma1.x2 (+ lemma1.x2 lemma1.x3)) (<= lemma1.x3 (+ lemma1.x2 lemma1.x3))))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1 lemma1.x2 lemma1.x3) 1.0))
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero))) (= lemma1.p0 zero)) (not (and (and (<= (- 0.0 lemma1.x1) zero) (<= (- 0.0 lemma1.x0) zero)) (and (<= (- 0.0 lemma1.x3) zero) (<= (- 0.0 lemma1.x2) zero)))))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2, m = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0]
(declare-const lemma2.x1 Real) ; v0[0,1]
(declare-const lemma2.x2 Real) ; v0[1,0]
(declare-const lemma2.x3 Real) ; v0[1,1]
(define-fun lemma2.step0 () Bool (and (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3))) (= (+ (+ lemma2.x0 lemma2.x1) (+ lemma2.x2 lemma2.x3)) 1.0))) ; domain
(define-fun lemma2.step1 () Bool (and (and (<= lemma2.x0 (+ lemma2.x0 lemma2.x2)) (<= lemma2.x1 (+ lemma2.x1 lemma2.x3))) (and (<= lemma2.x2 (+ lemma2.x0 lemma2.x2)) (<= lemma2.x3 (+ lemma2.x1 lemma2.x3))))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3) 1.0))
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero))) (= lemma2.p0 zero)) (not (and (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero)) (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x2 Real) ; v2
(define-fun lemma3.step0 () Bool (<= 0.0 lemma3.x2)) ; assume
(define-fun lemma3.step1 () Bool (<= lemma3.x2 lemma3.x0)) ; assume
(define-fun lemma3.step2 () Bool (<= lemma3.x2 lemma3.x1)) ; assume
(define-fun lemma3.step3 () Bool (or (not (= (* lemma3.x0 lemma3.x1) 0.0)) (= lemma3.x2 0.0))) ; conclusion
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 (not lemma3.step3))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x2 0.0) (>= (- closed.x3 closed.x2) 0.0) (>= (- closed.x4 closed.x2) 0.0) (or (> (- 0.0 closed.x2) 0.0) (> (- closed.x2 closed.x3) 0.0) (> (- closed.x2 closed.x4) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 1, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x5 0.0) (or (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0)) (= (- 0.0 closed.x5) 0.0)) (and (= (- 0.0 closed.x6) 0.0) (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'side_information/the_product_of_the_marginals_dominates_a_law.smt2', sha256 ca48fcf5c719fcd9
