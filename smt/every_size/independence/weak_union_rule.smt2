; qifproof-script version 3
; weak_union_rule: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; It takes on trust: zero_conditional_information_iff_independent, marginal_is_a_distribution, conditional_information_is_not_negative.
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
(define-fun closed.p0 () Real (- (+ closed.x6 closed.x7) closed.x8 closed.x9))
(declare-const closed.x10 Real)
(declare-const closed.x11 Real)
(define-fun closed.p1 () Real (- (+ closed.x9 closed.x11) closed.x6 closed.x10))
(define-fun closed.p2 () Real (- (+ closed.x8 closed.x10) closed.x7 closed.x11))
(define-fun closed.p3 () Real (- (+ closed.x8 closed.x9) closed.x6 closed.x7))
(define-fun closed.p4 () Real (- (+ closed.x6 closed.x10) closed.x9 closed.x11))
(define-fun closed.p5 () Real (- (+ closed.x7 closed.x11) closed.x8 closed.x10))
(declare-const closed.x12 Real)
(declare-const closed.x13 Real)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(declare-const lemma1.x3 Real) ; v3
(declare-const lemma1.x4 Real) ; v4
(declare-const lemma1.x5 Real) ; v5
(define-fun lemma1.t24 () Real (+ (+ (+ (- lemma1.x2) (- lemma1.x4)) (- (- lemma1.x5))) (- (- lemma1.x1))))
(define-fun lemma1.step0 () Bool (= 0.0 (+ (+ (+ (- lemma1.x0) (- lemma1.x4)) (- (- lemma1.x5))) (- (- lemma1.x3))))) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 (+ (+ (+ (- lemma1.x0) (- lemma1.x1)) (- (- lemma1.x2))) (- (- lemma1.x3))))) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 lemma1.t24)) ; assume
(define-fun lemma1.step3 () Bool (= 0.0 lemma1.t24)) ; conclusion
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x3 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x3) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (= (- closed.x4 closed.x5) 0.0) (or (or (> (- closed.x4 closed.x5) 0.0) (> (- closed.x5 closed.x4) 0.0)) (= closed.p0 0.0)) (>= closed.p1 0.0) (>= closed.p2 0.0) (or (or (> closed.p3 0.0) (> closed.p0 0.0)) (> closed.p4 0.0) (> closed.p5 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= closed.p2 0.0) (or (or (> closed.p5 0.0) (> closed.p2 0.0)) (= (- closed.x12 closed.x13) 0.0)) (or (> (- closed.x12 closed.x13) 0.0) (> (- closed.x13 closed.x12) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'independence/weak_union_rule.smt2', sha256 e2ac6d5dc3e70975
