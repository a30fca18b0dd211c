; qifproof-script version 3
; renyi_entropy_is_from_zero_to_log_n: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 5 own lemmas on reals, 4 with no guide
; - 1 own lemma at n = 2 only
; It takes on trust: bayes_vulnerability_is_from_one_over_n_to_one, renyi_entropy_is_at_least_min_entropy, domination_gives_an_overlap, renyi_divergence_is_not_negative, renyi_entropy_is_a_divergence_from_the_uniform, the laws of functions.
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
(define-fun closed.p0 () Real (- closed.x12 closed.x6 closed.x11))
(define-fun closed.p1 () Real (- (+ closed.x6 closed.x11) closed.x12))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x5 Real)
(define-fun lemma1.d5 () Bool (ite (= lemma1.x0 0.0) (= lemma1.x5 0.0) (= (* lemma1.x5 lemma1.x0) 1.0)))
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= 1.0 lemma1.x0)) ; assume
(define-fun lemma1.step2 () Bool (<= lemma1.x5 lemma1.x1)) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x5)) ; require
(define-fun lemma1.step4 () Bool (<= lemma1.x5 lemma1.x1)) ; require
(define-fun lemma1.step5 () Bool (< 0.0 lemma1.x1)) ; conclusion
(assert (and lemma1.d5 lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3))) (check-sat) (reset-assertions)
(assert (and lemma1.d5 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 (not lemma1.step4))) (check-sat) (reset-assertions)
(assert (and lemma1.d5 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 (not lemma1.step5))) (check-sat) (reset-assertions)

; lemma2, on reals, guided
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x2 Real) ; v2
(declare-const lemma2.x8 Real)
(define-fun lemma2.d8 () Bool (ite (= lemma2.x0 0.0) (= lemma2.x8 0.0) (= (* lemma2.x8 lemma2.x0) 1.0)))
(declare-const lemma2.x10 Real)
(define-fun lemma2.d10 () Bool true)
(define-fun lemma2.step0 () Bool (< 0.0 lemma2.x2)) ; assume
(define-fun lemma2.step1 () Bool (< 0.0 lemma2.x0)) ; assume
(define-fun lemma2.step2 () Bool (<= 1.0 lemma2.x0)) ; assume
(define-fun lemma2.step3 () Bool (<= lemma2.x2 1.0)) ; assume
(define-fun lemma2.step4 () Bool (<= lemma2.x8 lemma2.x2)) ; assume
(define-fun lemma2.step5 () Bool (<= (- lemma2.x10) lemma2.x1)) ; assume
(define-fun lemma2.step6 () Bool (and (<= 0.0 1.0) (<= 0.0 1.0) (or (<= 1.0 0.0) (< 0.0 lemma2.x2)) (or (<= 1.0 0.0) (not (< 0.0 lemma2.x2)) (<= (* 1.0 lemma2.x2) 1.0)))) ; require
(define-fun lemma2.step7 () Bool (<= (+ 1.0 (- 1.0)) (* 1.0 (+ 0.0 (- lemma2.x10))))) ; law
(define-fun lemma2.step8 () Bool (<= 0.0 0.0)) ; require
(define-fun lemma2.step9 () Bool (<= 0.0 (- lemma2.x10))) ; require
(define-fun lemma2.step10 () Bool (and (<= 0.0 0.0) (<= (- lemma2.x10) lemma2.x1))) ; require
(define-fun lemma2.step11 () Bool (<= (- lemma2.x10) lemma2.x1)) ; require
(define-fun lemma2.step12 () Bool (<= 0.0 lemma2.x1)) ; conclusion
(push 1) (assert (and lemma2.d8 lemma2.d10 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 (not lemma2.step9) (or (not lemma2.step6) lemma2.step7) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma2.d8 lemma2.d10 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 lemma2.step9 (not lemma2.step11) (or (not lemma2.step6) lemma2.step7) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma2.d8 lemma2.d10 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 lemma2.step9 lemma2.step11 (not lemma2.step12) (or (not lemma2.step6) lemma2.step7) (not false))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x4 Real)
(define-fun lemma3.d4 () Bool (ite (= lemma3.x0 0.0) (= lemma3.x4 0.0) (= (* lemma3.x4 lemma3.x0) 1.0)))
(define-fun lemma3.step0 () Bool (<= 1.0 lemma3.x0)) ; assume
(define-fun lemma3.step1 () Bool (< 0.0 lemma3.x0)) ; assume
(define-fun lemma3.step2 () Bool (<= 0.0 lemma3.x4)) ; conclusion
(assert (and lemma3.d4 lemma3.step0 lemma3.step1 (not lemma3.step2))) (check-sat) (reset-assertions)

; lemma4, at n = 2 only, guided
(declare-const lemma4.x0 Real) ; v0[0]
(declare-const lemma4.x1 Real) ; v0[1]
(declare-const lemma4.x2 Real) ; v1
(declare-const lemma4.x7 Real)
(define-fun lemma4.d7 () Bool (ite (= 2.0 0.0) (= lemma4.x7 0.0) (= (* lemma4.x7 2.0) 1.0)))
(define-fun lemma4.step0 () Bool (< 0.0 2.0)) ; assume
(define-fun lemma4.step1 () Bool (= (+ lemma4.x7 lemma4.x7) 1.0)) ; conclusion
(declare-const lemma4.x10 Real)
(define-fun lemma4.p0 () Real (- (* 2.0 lemma4.x10) 1.0))
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= lemma4.x10 0.0) (= (* lemma4.x10 2.0) 1.0)) (=> (= 2.0 zero) (= (* lemma4.x10 2.0) zero)) (< (- 0.0 2.0) zero) (not (= lemma4.p0 zero)))) (check-sat) (pop 1) (reset-assertions)

; lemma5, on reals, direct
(declare-const lemma5.x0 Real) ; v0
(declare-const lemma5.x1 Real) ; v1
(declare-const lemma5.x5 Real)
(define-fun lemma5.d5 () Bool (ite (= lemma5.x0 0.0) (= lemma5.x5 0.0) (= (* lemma5.x5 lemma5.x0) 1.0)))
(define-fun lemma5.step0 () Bool (< 0.0 lemma5.x0)) ; assume
(define-fun lemma5.step1 () Bool (<= 1.0 lemma5.x0)) ; assume
(define-fun lemma5.step2 () Bool (or (not (= lemma5.x5 0.0)) (= lemma5.x1 0.0))) ; conclusion
(assert (and lemma5.d5 lemma5.step0 lemma5.step1 (not lemma5.step2))) (check-sat) (reset-assertions)

; lemma6, on reals, direct
(declare-const lemma6.x0 Real) ; v0
(declare-const lemma6.x1 Real) ; v1
(declare-const lemma6.x2 Real) ; v2
(declare-const lemma6.x7 Real)
(define-fun lemma6.d7 () Bool true)
(define-fun lemma6.t10 () Real (+ lemma6.x7 (- lemma6.x2)))
(define-fun lemma6.step0 () Bool (< 0.0 lemma6.x0)) ; assume
(define-fun lemma6.step1 () Bool (<= 1.0 lemma6.x0)) ; assume
(define-fun lemma6.step2 () Bool (<= 0.0 lemma6.x2)) ; assume
(define-fun lemma6.step3 () Bool (= lemma6.x1 lemma6.t10)) ; assume
(define-fun lemma6.step4 () Bool (= lemma6.x1 lemma6.t10)) ; require
(define-fun lemma6.step5 () Bool (<= lemma6.t10 lemma6.x7)) ; require
(define-fun lemma6.step6 () Bool (<= lemma6.x1 lemma6.x7)) ; conclusion
(assert (and lemma6.d7 lemma6.step0 lemma6.step1 lemma6.step2 lemma6.step3 (not lemma6.step4))) (check-sat) (reset-assertions)
(assert (and lemma6.d7 lemma6.step0 lemma6.step1 lemma6.step2 lemma6.step3 lemma6.step4 (not lemma6.step5))) (check-sat) (reset-assertions)
(assert (and lemma6.d7 lemma6.step0 lemma6.step1 lemma6.step2 lemma6.step3 lemma6.step4 lemma6.step5 (not lemma6.step6))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0)))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0))) (and (> closed.x1 0.0) (>= (- closed.x1 1.0) 0.0) (>= (- closed.x4 closed.x5) 0.0) (or (>= (- 0.0 closed.x1) 0.0) (> (- 1.0 closed.x1) 0.0) (> (- closed.x5 closed.x4) 0.0))) (and (> closed.x4 0.0) (>= (- closed.x1 1.0) 0.0) (>= (- 1.0 closed.x4) 0.0) (>= (- closed.x4 closed.x5) 0.0) (>= (+ closed.x6 closed.x7) 0.0) (or (>= (- 0.0 closed.x4) 0.0) (>= (- 0.0 closed.x1) 0.0) (> (- 1.0 closed.x1) 0.0) (> (- closed.x4 1.0) 0.0) (> (- closed.x5 closed.x4) 0.0) (> (- 0.0 closed.x6 closed.x7) 0.0))) (and (>= (- closed.x1 1.0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (>= (- 0.0 closed.x1) 0.0))) (and (> closed.x1 0.0) (>= (- 0.0 closed.x1) 0.0)) (and (> closed.x1 0.0) (>= (- closed.x1 1.0) 0.0) (or (>= (- 0.0 closed.x1) 0.0) (> (- 1.0 closed.x1) 0.0))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x5 0.0) (= (- 1.0 closed.x8) 0.0) (>= closed.x9 0.0) (or (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0)) (= (- 0.0 closed.x9) 0.0)) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x5) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (and (= (- 0.0 closed.x5) 0.0) (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0))))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x5 0.0) (= (- 1.0 closed.x8) 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= closed.x9 0.0) (or (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0)) (= (- 0.0 closed.x9) 0.0)) (> (- 1.0 (* (/ 1.0 2.0) closed.x10)) 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x5) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0) (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x5) 0.0) (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)))) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x10) 1.0) 0.0))))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0))) (and (> closed.x1 0.0) (>= (- closed.x1 1.0) 0.0) (>= closed.x11 0.0) (= closed.p0 0.0) (or (>= (- 0.0 closed.x1) 0.0) (> (- 1.0 closed.x1) 0.0) (> (- 0.0 closed.x11) 0.0) (or (> closed.p0 0.0) (> closed.p1 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (>= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x1 1.0) 0.0) (>= (- 0.0 closed.x1) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x6 0.0) (>= (- closed.x12 closed.x6) 0.0) (or (> (- 0.0 closed.x6) 0.0) (> (- closed.x6 closed.x12) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi_entropy/renyi_entropy_is_from_zero_to_log_n.smt2', sha256 3170e8d836395242
