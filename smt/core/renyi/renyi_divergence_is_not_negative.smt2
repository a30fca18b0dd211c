; qifproof-script version 3
; renyi_divergence_is_not_negative: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 0 with no guide
; It takes on trust: the lemmas that the claim uses, the laws of functions.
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
(declare-const closed.x18 Real)
(declare-const closed.x19 Real)
(define-fun closed.p0 () Real (- (+ 1.0 closed.x18) closed.x0 closed.x19))
(define-fun closed.p1 () Real (- (+ closed.x0 closed.x19) 1.0 closed.x18))
(declare-const closed.x20 Real)
(declare-const closed.x21 Real)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(define-fun lemma1.t6 () Real (+ lemma1.x0 (- 1.0)))
(declare-const lemma1.x10 Real)
(define-fun lemma1.d10 () Bool true)
(declare-const lemma1.x11 Real)
(define-fun lemma1.d11 () Bool (ite (= lemma1.t6 0.0) (= lemma1.x11 0.0) (= (* lemma1.x11 lemma1.t6) lemma1.x10)))
(define-fun lemma1.step0 () Bool (not (= lemma1.t6 0.0))) ; assume
(define-fun lemma1.step1 () Bool (<= lemma1.x11 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (= lemma1.x10 0.0)) ; law
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x11)) ; require
(define-fun lemma1.step4 () Bool (<= lemma1.x11 lemma1.x1)) ; require
(define-fun lemma1.step5 () Bool (<= 0.0 lemma1.x1)) ; conclusion
(define-fun lemma1.p2.0 () Real (- (* lemma1.x0 lemma1.x11) lemma1.x10 lemma1.x11))
(define-fun lemma1.case2.1 ((o Real)) Bool (and (= (- 0.0 lemma1.x10) o) (> (- 0.0 lemma1.x11) o) (> (- lemma1.x0 1.0) o) (= lemma1.p2.0 o)))
(define-fun lemma1.case2.2 ((o Real)) Bool (and (= (- 0.0 lemma1.x10) o) (> (- 0.0 lemma1.x11) o) (> (- 1.0 lemma1.x0) o) (= lemma1.p2.0 o)))
(push 1) (assert (and pinned (or (and (lemma1.case2.1 zero) (times (- 0.0 lemma1.x11) (- lemma1.x0 1.0))) (and (lemma1.case2.2 zero) (times (- 0.0 lemma1.x11) (- 1.0 lemma1.x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d10 lemma1.d11 lemma1.step0 lemma1.step1 (not lemma1.step3) lemma1.step2 (not (or (lemma1.case2.1 0.0) (lemma1.case2.2 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d10 lemma1.d11 lemma1.step0 lemma1.step1 lemma1.step3 (not lemma1.step4) lemma1.step2 (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d10 lemma1.d11 lemma1.step0 lemma1.step1 lemma1.step3 lemma1.step4 (not lemma1.step5) lemma1.step2 (not false))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (> closed.x0 0.0) (>= closed.x8 0.0) (or (>= (- 1.0 closed.x0) 0.0) (and (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x4) 0.0)) (or (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0)) (= (- 0.0 closed.x10) 0.0)) (or (or (> (- 0.0 closed.x11) 0.0) (> closed.x11 0.0)) (= (- 0.0 closed.x8) 0.0)) (or (or (> (- 0.0 closed.x12) 0.0) (> closed.x12 0.0)) (= (- 0.0 closed.x13) 0.0)))) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x11) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0)))) (and (and (or (> closed.x14 0.0) (and (>= closed.x14 0.0) (> closed.x0 0.0))) (or (> closed.x15 0.0) (and (>= closed.x15 0.0) (> closed.x0 0.0))) (or (> closed.x16 0.0) (and (>= closed.x16 0.0) (> closed.x0 0.0))) (or (> closed.x17 0.0) (and (>= closed.x17 0.0) (> closed.x0 0.0)))) (and (>= closed.p0 0.0) true)))))) (and (>= (- 0.0 closed.x17) 0.0) (or (> (- 0.0 closed.x17) 0.0) (>= (- 0.0 closed.x0) 0.0)))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (> closed.x0 0.0) (>= closed.x8 0.0) (or (>= (- 1.0 closed.x0) 0.0) (and (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x4) 0.0)) (or (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0)) (= (- 0.0 closed.x10) 0.0)) (or (or (> (- 0.0 closed.x11) 0.0) (> closed.x11 0.0)) (= (- 0.0 closed.x8) 0.0)))) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x11) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0)))) (and (and (or (> closed.x14 0.0) (and (>= closed.x14 0.0) (> closed.x0 0.0))) (or (> closed.x15 0.0) (and (>= closed.x15 0.0) (> closed.x0 0.0))) (or (> closed.x16 0.0) (and (>= closed.x16 0.0) (> closed.x0 0.0)))) (and (>= closed.p0 0.0) true)))))) (> closed.p1 0.0)) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (> closed.x0 0.0) (>= closed.x8 0.0) (or (>= (- 1.0 closed.x0) 0.0) (and (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x4) 0.0)) (or (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0)) (= (- 0.0 closed.x10) 0.0)) (or (or (> (- 0.0 closed.x11) 0.0) (> closed.x11 0.0)) (= (- 0.0 closed.x8) 0.0)))) (or (>= (- closed.x0 1.0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x3)) 0.0)) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x11) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0)))) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x3) 1.0) 0.0))) (and (and (or (> closed.x14 0.0) (and (>= closed.x14 0.0) (> closed.x0 0.0))) (or (> closed.x15 0.0) (and (>= closed.x15 0.0) (> closed.x0 0.0))) (or (> closed.x16 0.0) (and (>= closed.x16 0.0) (> closed.x0 0.0)))) (and (> closed.x19 0.0) true))))))) (>= closed.p0 0.0) (or (>= (- 0.0 1.0) 0.0) (or (>= (- 0.0 closed.x19) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (> closed.p1 0.0) (and (> 1.0 0.0) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (and (> closed.x19 0.0) (and (>= (- closed.x20 closed.x21) 0.0) true))))))))) (or (= (- 1.0 closed.x0) 0.0) (> (- closed.x21 closed.x20) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (>= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x1 0.0) (or (>= (- 1.0 closed.x0) 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x1) 0.0))) (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 7, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (>= (- closed.x0 1.0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x3)) 0.0)) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x3) 1.0) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 8, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x20 0.0) (> (- 0.0 closed.x20) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi/renyi_divergence_is_not_negative.smt2', sha256 153a8f1be00ed19f
