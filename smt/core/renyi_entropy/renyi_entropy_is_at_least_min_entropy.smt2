; qifproof-script version 3
; renyi_entropy_is_at_least_min_entropy: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 4 own lemmas on reals, 2 with no guide
; - 1 own lemma at n = 2 only
; It takes on trust: bayes_vulnerability_is_from_one_over_n_to_one, the lemmas that the claim uses, the laws of functions.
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
(define-fun closed.p0 () Real (- (+ closed.x10 closed.x13) closed.x11 closed.x12))
(define-fun closed.p1 () Real (- (+ closed.x11 closed.x12) closed.x10 closed.x13))
(declare-const closed.x14 Real)
(declare-const closed.x15 Real)
(declare-const closed.x16 Real)
(define-fun closed.p2 () Real (- (+ closed.x7 closed.x15) closed.x14 closed.x16))
(define-fun closed.p3 () Real (- (+ closed.x14 closed.x16) closed.x7 closed.x15))
(declare-const closed.x17 Real)
(declare-const closed.x18 Real)
(declare-const closed.x19 Real)
(define-fun closed.p4 () Real (- closed.x17 closed.x18 closed.x19))
(define-fun closed.p5 () Real (- (+ closed.x18 closed.x19) closed.x17))
(declare-const closed.x20 Real)
(declare-const closed.x21 Real)
(declare-const closed.x22 Real)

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
(define-fun lemma1.d5 () Bool (ite (= lemma1.x1 0.0) (= lemma1.x5 0.0) (= (* lemma1.x5 lemma1.x1) 1.0)))
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step1 () Bool (<= 1.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (<= lemma1.x5 lemma1.x0)) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x5)) ; require
(define-fun lemma1.step4 () Bool (<= lemma1.x5 lemma1.x0)) ; require
(define-fun lemma1.step5 () Bool (< 0.0 lemma1.x0)) ; conclusion
(assert (and lemma1.d5 lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3))) (check-sat) (reset-assertions)
(assert (and lemma1.d5 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 (not lemma1.step4))) (check-sat) (reset-assertions)
(assert (and lemma1.d5 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 (not lemma1.step5))) (check-sat) (reset-assertions)

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(declare-const lemma2.x2 Real) ; v1[0]
(declare-const lemma2.x3 Real) ; v1[1]
(declare-const lemma2.x4 Real) ; v2
(define-fun lemma2.step0 () Bool (= (+ lemma2.x2 lemma2.x3) 1.0)) ; domain
(define-fun lemma2.step1 () Bool (and (<= 0.0 (+ lemma2.x0 (* lemma2.x4 lemma2.x2))) (<= 0.0 (+ lemma2.x1 (* lemma2.x4 lemma2.x3))))) ; assume
(define-fun lemma2.step2 () Bool (<= 0.0 (+ (+ lemma2.x0 lemma2.x1) lemma2.x4))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x2 lemma2.x3) 1.0))
(define-fun lemma2.p1 () Real (- 0.0 lemma2.x0 (* lemma2.x2 lemma2.x4)))
(define-fun lemma2.p2 () Real (- 0.0 lemma2.x1 (* lemma2.x3 lemma2.x4)))
(define-fun lemma2.p3 () Real (- 0.0 lemma2.x0 lemma2.x1 lemma2.x4))
(push 1) (assert (and pinned (= lemma2.p0 zero) (and (<= lemma2.p1 zero) (<= lemma2.p2 zero)) (not (<= lemma2.p3 zero)) (vanishes (- 1.0 lemma2.x2 lemma2.x3) lemma2.x4))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, guided
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(define-fun lemma3.t11 () Real (+ lemma3.x0 (- 1.0)))
(declare-const lemma3.x15 Real)
(define-fun lemma3.d15 () Bool true)
(define-fun lemma3.step0 () Bool (< 0.0 lemma3.x0)) ; assume
(define-fun lemma3.step1 () Bool (not (= lemma3.x0 1.0))) ; assume
(define-fun lemma3.step2 () Bool (< 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step3 () Bool (or (< 0.0 lemma3.x1) (and (<= 0.0 lemma3.x1) (< 0.0 lemma3.t11)))) ; assume
(define-fun lemma3.step4 () Bool (<= 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step5 () Bool (< 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step6 () Bool (<= 0.0 lemma3.x15)) ; law
(define-fun lemma3.step7 () Bool (or (and (< 0.0 lemma3.x1) (< 0.0 lemma3.x15)) (and (<= lemma3.x1 0.0) (= lemma3.x15 0.0)))) ; law
(define-fun lemma3.step8 () Bool (< 0.0 lemma3.x15)) ; conclusion
(push 1) (assert (and lemma3.d15 lemma3.step0 lemma3.step1 lemma3.step2 lemma3.step3 lemma3.step4 lemma3.step5 (not lemma3.step8) lemma3.step6 lemma3.step7 (not false))) (check-sat) (pop 1) (reset-assertions)

; lemma4, on reals, guided
(declare-const lemma4.x0 Real) ; v0
(declare-const lemma4.x1 Real) ; v1
(declare-const lemma4.x9 Real)
(define-fun lemma4.d9 () Bool true)
(define-fun lemma4.t12 () Real (+ lemma4.x0 (- 1.0)))
(declare-const lemma4.x16 Real)
(define-fun lemma4.d16 () Bool true)
(declare-const lemma4.x20 Real)
(define-fun lemma4.d20 () Bool true)
(define-fun lemma4.step0 () Bool (< 0.0 lemma4.x0)) ; assume
(define-fun lemma4.step1 () Bool (not (= lemma4.x0 1.0))) ; assume
(define-fun lemma4.step2 () Bool (< 0.0 lemma4.x1)) ; assume
(define-fun lemma4.step3 () Bool (not (= lemma4.t12 0.0))) ; assume
(define-fun lemma4.step4 () Bool (or (< 0.0 lemma4.x1) (and (<= 0.0 lemma4.x1) (< 0.0 lemma4.t12)))) ; assume
(define-fun lemma4.step5 () Bool (<= 0.0 lemma4.x1)) ; assume
(define-fun lemma4.step6 () Bool (< 0.0 lemma4.x1)) ; assume
(define-fun lemma4.step7 () Bool (<= 0.0 lemma4.x16)) ; law
(define-fun lemma4.step8 () Bool (< 0.0 lemma4.x16)) ; assume
(define-fun lemma4.step9 () Bool (< 0.0 lemma4.x1)) ; require
(define-fun lemma4.step10 () Bool (= lemma4.x20 (* lemma4.t12 lemma4.x9))) ; law
(define-fun lemma4.step11 () Bool (= lemma4.x20 (* lemma4.t12 lemma4.x9))) ; conclusion
(define-fun lemma4.p8.0 () Real (- (* lemma4.x0 lemma4.x9) lemma4.x9 lemma4.x20))
(define-fun lemma4.p8.1 () Real (- (+ lemma4.x9 lemma4.x20) (* lemma4.x0 lemma4.x9)))
(push 1) (assert (and lemma4.d9 lemma4.d16 lemma4.d20 lemma4.step0 lemma4.step1 lemma4.step2 lemma4.step3 lemma4.step4 lemma4.step5 lemma4.step6 lemma4.step8 (not lemma4.step11) lemma4.step7 (or (not lemma4.step9) lemma4.step10) (not false))) (check-sat) (pop 1) (reset-assertions)

; lemma5, on reals, direct
(declare-const lemma5.x0 Real) ; v0
(declare-const lemma5.x1 Real) ; v1
(declare-const lemma5.x2 Real) ; v2
(declare-const lemma5.x3 Real) ; v3
(declare-const lemma5.x4 Real) ; v4
(declare-const lemma5.x10 Real)
(define-fun lemma5.d10 () Bool true)
(define-fun lemma5.t13 () Real (+ 1.0 (- lemma5.x0)))
(declare-const lemma5.x14 Real)
(define-fun lemma5.d14 () Bool true)
(define-fun lemma5.t19 () Real (+ lemma5.x0 (- 1.0)))
(declare-const lemma5.x23 Real)
(define-fun lemma5.d23 () Bool (ite (= lemma5.t19 0.0) (= lemma5.x23 0.0) (= (* lemma5.x23 lemma5.t19) lemma5.x10)))
(declare-const lemma5.x24 Real)
(define-fun lemma5.d24 () Bool true)
(declare-const lemma5.x25 Real)
(define-fun lemma5.d25 () Bool (ite (= lemma5.t19 0.0) (= lemma5.x25 0.0) (= (* lemma5.x25 lemma5.t19) lemma5.x24)))
(declare-const lemma5.x30 Real)
(define-fun lemma5.d30 () Bool (ite (= lemma5.t13 0.0) (= lemma5.x30 0.0) (= (* lemma5.x30 lemma5.t13) lemma5.x10)))
(define-fun lemma5.step0 () Bool (not (= lemma5.t13 0.0))) ; assume
(define-fun lemma5.step1 () Bool (not (= lemma5.t19 0.0))) ; assume
(define-fun lemma5.step2 () Bool (< 0.0 lemma5.x1)) ; assume
(define-fun lemma5.step3 () Bool (< 0.0 lemma5.x2)) ; assume
(define-fun lemma5.step4 () Bool (not (= lemma5.x0 1.0))) ; assume
(define-fun lemma5.step5 () Bool (< 0.0 lemma5.x4)) ; assume
(define-fun lemma5.step6 () Bool (= lemma5.x24 (* lemma5.t19 lemma5.x14))) ; assume
(define-fun lemma5.step7 () Bool (<= lemma5.x23 lemma5.x25)) ; assume
(define-fun lemma5.step8 () Bool (= lemma5.x3 lemma5.x30)) ; assume
(define-fun lemma5.step9 () Bool (<= (- lemma5.x14) lemma5.x30)) ; require
(define-fun lemma5.step10 () Bool (= lemma5.x30 lemma5.x3)) ; require
(define-fun lemma5.step11 () Bool (<= (- lemma5.x14) lemma5.x3)) ; conclusion
(assert (and lemma5.d10 lemma5.d14 lemma5.d23 lemma5.d24 lemma5.d25 lemma5.d30 lemma5.step0 lemma5.step1 lemma5.step2 lemma5.step3 lemma5.step4 lemma5.step5 lemma5.step6 lemma5.step7 lemma5.step8 (not lemma5.step9))) (check-sat) (reset-assertions)
(assert (and lemma5.d10 lemma5.d14 lemma5.d23 lemma5.d24 lemma5.d25 lemma5.d30 lemma5.step0 lemma5.step1 lemma5.step2 lemma5.step3 lemma5.step4 lemma5.step5 lemma5.step6 lemma5.step7 lemma5.step8 lemma5.step9 (not lemma5.step10))) (check-sat) (reset-assertions)
(assert (and lemma5.d10 lemma5.d14 lemma5.d23 lemma5.d24 lemma5.d25 lemma5.d30 lemma5.step0 lemma5.step1 lemma5.step2 lemma5.step3 lemma5.step4 lemma5.step5 lemma5.step6 lemma5.step7 lemma5.step8 lemma5.step9 lemma5.step10 (not lemma5.step11))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x1 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0)))) (and (>= (- closed.x3 1.0) 0.0) (>= (- closed.x4 closed.x5) 0.0) (or (>= (- 0.0 closed.x3) 0.0) (> (- 1.0 closed.x3) 0.0) (> (- closed.x5 closed.x4) 0.0))) (and (>= closed.x6 0.0) (> closed.x0 0.0) (and (>= (- 0.0 closed.x6) 0.0) (or (> (- 0.0 closed.x6) 0.0) (>= (- 0.0 closed.x0) 0.0)))) (and (= (- 1.0 closed.x2) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0))) (and (>= closed.x1 0.0) (> closed.x0 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 1.0) 0.0) (or (> (- 0.0 closed.x1) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (>= (- 0.0 closed.x2) 0.0) (and (or (> closed.x1 0.0) (and (>= closed.x1 0.0) (> closed.x0 0.0))) (and (> closed.x7 0.0) true)))))) (>= (- 0.0 closed.x7) 0.0)) (and (>= (- closed.x4 closed.x8) 0.0) (> (- closed.x8 closed.x4) 0.0)) (and (> closed.x4 0.0) (and (>= (- 0.0 closed.x4) 0.0) (or (> (- 0.0 closed.x4) 0.0) (>= (- 1.0 closed.x0) 0.0)))) (and (= (- 1.0 closed.x2) 0.0) (>= closed.x9 0.0) (> closed.x4 0.0) (> closed.x0 0.0) (>= (- closed.x4 closed.x9) 0.0) (or (> (- 0.0 closed.x9) 0.0) (or (> (- 0.0 1.0) 0.0) (or (>= (- 0.0 closed.x4) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (> (- closed.x9 closed.x4) 0.0) (and (or (> closed.x9 0.0) (and (>= closed.x9 0.0) (> closed.x0 0.0))) (and (or (> closed.x4 0.0) (and (>= closed.x4 0.0) (> (- closed.x0 1.0) 0.0))) (and (>= closed.p0 0.0) true)))))))) (or (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0)) (> closed.p1 0.0))) (and (>= closed.p2 0.0) (> closed.p3 0.0)) (and (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (> closed.x4 0.0) (or (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0) (>= (- 0.0 closed.x4) 0.0) (and (>= (- 0.0 closed.x4) 0.0) (or (> (- 0.0 closed.x4) 0.0) (>= (- 1.0 closed.x0) 0.0))) (> (- 0.0 closed.x4) 0.0) (>= (- 0.0 closed.x4) 0.0))) (and (> closed.x16 0.0) (>= (- 0.0 closed.x16) 0.0)) (and (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (> closed.x4 0.0) (>= closed.x4 0.0) (> closed.x16 0.0) (or (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0) (>= (- 0.0 closed.x4) 0.0) (= (- 1.0 closed.x0) 0.0) (and (>= (- 0.0 closed.x4) 0.0) (or (> (- 0.0 closed.x4) 0.0) (>= (- 1.0 closed.x0) 0.0))) (> (- 0.0 closed.x4) 0.0) (>= (- 0.0 closed.x4) 0.0) (>= (- 0.0 closed.x16) 0.0))) (and (= closed.p4 0.0) (or (> closed.p4 0.0) (> closed.p5 0.0))) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (> closed.x4 0.0) (> closed.x7 0.0) (> closed.x16 0.0) (= closed.p4 0.0) (> closed.x0 0.0) (>= closed.p2 0.0) (or (>= (- 0.0 closed.x7) 0.0) (or (>= (- 0.0 closed.x16) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (> closed.p3 0.0) (and (> closed.x7 0.0) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (and (> closed.x16 0.0) (and (>= (- closed.x20 closed.x21) 0.0) true))))))))) (or (= (- closed.x0 1.0) 0.0) (= (- 1.0 closed.x0) 0.0) (>= (- 0.0 closed.x4) 0.0) (>= (- 0.0 closed.x7) 0.0) (= (- 1.0 closed.x0) 0.0) (>= (- 0.0 closed.x16) 0.0) (or (> closed.p4 0.0) (> closed.p5 0.0)) (> (- closed.x21 closed.x20) 0.0) (or (> 0.0 0.0) (> 0.0 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (>= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x4 0.0) (>= (- 0.0 closed.x4) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (+ closed.x18 closed.x22) 0.0) (> (- 0.0 closed.x18 closed.x22) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi_entropy/renyi_entropy_is_at_least_min_entropy.smt2', sha256 8468f2b5b58fea65
