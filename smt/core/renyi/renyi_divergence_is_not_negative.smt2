; qifproof-script version 3
; renyi_divergence_is_not_negative: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 5 own lemmas on reals, 3 with no guide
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
(declare-const closed.x20 Real)
(declare-const closed.x21 Real)
(declare-const closed.x22 Real)
(define-fun closed.p0 () Real (- (+ closed.x6 closed.x21) closed.x20 closed.x22))
(define-fun closed.p1 () Real (- (+ closed.x20 closed.x22) closed.x6 closed.x21))
(define-fun closed.p2 () Real (- (+ 1.0 closed.x21) closed.x0 closed.x20))
(define-fun closed.p3 () Real (- (+ closed.x0 closed.x20) 1.0 closed.x21))
(declare-const closed.x23 Real)
(declare-const closed.x24 Real)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x6 Real)
(define-fun lemma1.d6 () Bool (ite (= lemma1.x1 0.0) (= lemma1.x6 0.0) (= (* lemma1.x6 lemma1.x1) 1.0)))
(define-fun lemma1.step0 () Bool (= lemma1.x1 1.0)) ; assume
(define-fun lemma1.step1 () Bool (or (< 0.0 lemma1.x6) (and (<= 0.0 lemma1.x6) (< 0.0 lemma1.x0)))) ; conclusion
(assert (and lemma1.d6 lemma1.step0 (not lemma1.step1))) (check-sat) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x4 Real)
(define-fun lemma2.d4 () Bool (ite (= lemma2.x0 0.0) (= lemma2.x4 0.0) (= (* lemma2.x4 lemma2.x0) 1.0)))
(define-fun lemma2.step0 () Bool (= lemma2.x0 1.0)) ; assume
(define-fun lemma2.step1 () Bool (< 0.0 lemma2.x4)) ; conclusion
(assert (and lemma2.d4 lemma2.step0 (not lemma2.step1))) (check-sat) (reset-assertions)

; lemma3, on reals, guided
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x8 Real)
(define-fun lemma3.d8 () Bool (ite (= lemma3.x1 0.0) (= lemma3.x8 0.0) (= (* lemma3.x8 lemma3.x1) 1.0)))
(declare-const lemma3.x13 Real)
(define-fun lemma3.d13 () Bool true)
(declare-const lemma3.x30 Real)
(define-fun lemma3.d30 () Bool true)
(declare-const lemma3.x31 Real)
(define-fun lemma3.d31 () Bool true)
(define-fun lemma3.step0 () Bool (< 0.0 lemma3.x8)) ; assume
(define-fun lemma3.step1 () Bool (< 0.0 lemma3.x0)) ; assume
(define-fun lemma3.step2 () Bool (not (= lemma3.x0 1.0))) ; assume
(define-fun lemma3.step3 () Bool (= lemma3.x1 1.0)) ; assume
(define-fun lemma3.step4 () Bool (or (< 0.0 lemma3.x8) (and (<= 0.0 lemma3.x8) (< 0.0 lemma3.x0)))) ; assume
(define-fun lemma3.step5 () Bool (<= 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step6 () Bool (< 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step7 () Bool (<= 0.0 lemma3.x13)) ; law
(define-fun lemma3.step8 () Bool (and (<= 0.0 1.0) (or (and (< 0.0 lemma3.x1) (= (* lemma3.x8 lemma3.x1) 1.0)) (and (= lemma3.x1 0.0) (= lemma3.x8 0.0))))) ; require
(define-fun lemma3.step9 () Bool (= lemma3.x13 (* lemma3.x30 lemma3.x31))) ; law
(define-fun lemma3.step10 () Bool (= 1.0 1.0)) ; require
(define-fun lemma3.step11 () Bool (= lemma3.x30 1.0)) ; law
(define-fun lemma3.step12 () Bool (= lemma3.x1 1.0)) ; require
(define-fun lemma3.step13 () Bool (= lemma3.x31 1.0)) ; law
(define-fun lemma3.step14 () Bool (= (* lemma3.x1 lemma3.x13) 1.0)) ; conclusion
(define-fun lemma3.p7.0 () Real (- 1.0 (* lemma3.x1 lemma3.x8)))
(define-fun lemma3.p7.1 () Real (- (* lemma3.x1 lemma3.x8) 1.0))
(define-fun lemma3.p7.2 () Real (- 1.0 (* lemma3.x1 lemma3.x13)))
(define-fun lemma3.p7.3 () Real (- (* lemma3.x30 lemma3.x31) lemma3.x13))
(define-fun lemma3.case7.4 ((o Real)) Bool (and (= (- 1.0 lemma3.x1) o) (= lemma3.p7.3 o) (= (- 1.0 lemma3.x30) o) (= (- 1.0 lemma3.x31) o) (> lemma3.p7.2 o)))
(define-fun lemma3.p7.5 () Real (- (* lemma3.x1 lemma3.x13) 1.0))
(define-fun lemma3.case7.6 ((o Real)) Bool (and (= (- 1.0 lemma3.x1) o) (= lemma3.p7.3 o) (= (- 1.0 lemma3.x30) o) (= (- 1.0 lemma3.x31) o) (> lemma3.p7.5 o)))
(push 1) (assert (and pinned (or (and (lemma3.case7.4 zero) (vanishes (- 1.0 lemma3.x30) (- 0.0 lemma3.x31)) (vanishes (- 1.0 lemma3.x1) (- 0.0 lemma3.x13))) (and (lemma3.case7.6 zero) (vanishes (- 1.0 lemma3.x30) lemma3.x31) (vanishes (- 1.0 lemma3.x1) lemma3.x13))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma3.d8 lemma3.d13 lemma3.d30 lemma3.d31 lemma3.step0 lemma3.step1 lemma3.step2 lemma3.step3 lemma3.step4 lemma3.step5 lemma3.step6 (not lemma3.step14) lemma3.step7 (or (not lemma3.step8) lemma3.step9) (or (not lemma3.step10) lemma3.step11) (or (not lemma3.step12) lemma3.step13) (not (or (lemma3.case7.4 0.0) (lemma3.case7.6 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma4, on reals, direct
(declare-const lemma4.x0 Real) ; v0
(declare-const lemma4.x1 Real) ; v1
(declare-const lemma4.x2 Real) ; v2
(declare-const lemma4.x3 Real) ; v3
(define-fun lemma4.t7 () Real (+ lemma4.x0 (- 1.0)))
(define-fun lemma4.t10 () Real (* lemma4.t7 (* lemma4.x1 lemma4.x3)))
(define-fun lemma4.step0 () Bool (= (* lemma4.x1 lemma4.x3) 1.0)) ; assume
(define-fun lemma4.step1 () Bool (<= lemma4.t10 (* lemma4.t7 lemma4.x2))) ; assume
(define-fun lemma4.step2 () Bool (<= lemma4.t7 lemma4.t10)) ; require
(define-fun lemma4.step3 () Bool (<= lemma4.t10 (* lemma4.t7 lemma4.x2))) ; require
(define-fun lemma4.step4 () Bool (<= lemma4.t7 (* lemma4.t7 lemma4.x2))) ; conclusion
(assert (and lemma4.step0 lemma4.step1 (not lemma4.step2))) (check-sat) (reset-assertions)
(assert (and lemma4.step0 lemma4.step1 lemma4.step2 (not lemma4.step3))) (check-sat) (reset-assertions)
(assert (and lemma4.step0 lemma4.step1 lemma4.step2 lemma4.step3 (not lemma4.step4))) (check-sat) (reset-assertions)

; lemma5, on reals, guided
(declare-const lemma5.x0 Real) ; v0
(declare-const lemma5.x1 Real) ; v1
(define-fun lemma5.t6 () Real (+ lemma5.x0 (- 1.0)))
(declare-const lemma5.x10 Real)
(define-fun lemma5.d10 () Bool true)
(declare-const lemma5.x11 Real)
(define-fun lemma5.d11 () Bool (ite (= lemma5.t6 0.0) (= lemma5.x11 0.0) (= (* lemma5.x11 lemma5.t6) lemma5.x10)))
(define-fun lemma5.step0 () Bool (not (= lemma5.t6 0.0))) ; assume
(define-fun lemma5.step1 () Bool (<= lemma5.x11 lemma5.x1)) ; assume
(define-fun lemma5.step2 () Bool (= lemma5.x10 0.0)) ; law
(define-fun lemma5.step3 () Bool (<= 0.0 lemma5.x11)) ; require
(define-fun lemma5.step4 () Bool (<= lemma5.x11 lemma5.x1)) ; require
(define-fun lemma5.step5 () Bool (<= 0.0 lemma5.x1)) ; conclusion
(define-fun lemma5.p2.0 () Real (- (* lemma5.x0 lemma5.x11) lemma5.x10 lemma5.x11))
(define-fun lemma5.case2.1 ((o Real)) Bool (and (= (- 0.0 lemma5.x10) o) (> (- 0.0 lemma5.x11) o) (> (- lemma5.x0 1.0) o) (= lemma5.p2.0 o)))
(define-fun lemma5.case2.2 ((o Real)) Bool (and (= (- 0.0 lemma5.x10) o) (> (- 0.0 lemma5.x11) o) (> (- 1.0 lemma5.x0) o) (= lemma5.p2.0 o)))
(push 1) (assert (and pinned (or (and (lemma5.case2.1 zero) (times (- 0.0 lemma5.x11) (- lemma5.x0 1.0))) (and (lemma5.case2.2 zero) (times (- 0.0 lemma5.x11) (- 1.0 lemma5.x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma5.d10 lemma5.d11 lemma5.step0 lemma5.step1 (not lemma5.step3) lemma5.step2 (not (or (lemma5.case2.1 0.0) (lemma5.case2.2 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma5.d10 lemma5.d11 lemma5.step0 lemma5.step1 lemma5.step3 (not lemma5.step4) lemma5.step2 (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma5.d10 lemma5.d11 lemma5.step0 lemma5.step1 lemma5.step3 lemma5.step4 (not lemma5.step5) lemma5.step2 (not false))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (= (- 1.0 closed.x4) 0.0) (or (> (- 1.0 closed.x4) 0.0) (> (- closed.x4 1.0) 0.0))) (and (or (> closed.x5 0.0) (and (>= closed.x5 0.0) (> closed.x0 0.0))) (> closed.x0 0.0) (and (>= (- 0.0 closed.x5) 0.0) (or (> (- 0.0 closed.x5) 0.0) (>= (- 0.0 closed.x0) 0.0)))) (and (= (- 1.0 closed.x4) 0.0) (or (> (- 1.0 closed.x4) 0.0) (> (- closed.x4 1.0) 0.0))) (and (> closed.x5 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (= (- 1.0 closed.x4) 0.0) (or (>= (- 0.0 closed.x5) 0.0) (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0) (or (> (- 1.0 closed.x4) 0.0) (> (- closed.x4 1.0) 0.0)) (and (>= (- 0.0 closed.x5) 0.0) (or (> (- 0.0 closed.x5) 0.0) (>= (- 0.0 closed.x0) 0.0))) (> (- 0.0 closed.x4) 0.0) (>= (- 0.0 closed.x4) 0.0))) (and (= (- 1.0 closed.x6) 0.0) (or (> (- 1.0 closed.x6) 0.0) (> (- closed.x6 1.0) 0.0))) (and (>= closed.x7 0.0) (= (- 1.0 closed.x8) 0.0) (>= closed.x9 0.0) (= (- 1.0 closed.x4) 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= closed.x10 0.0) (or (>= (- 1.0 closed.x0) 0.0) (and (or (or (> (- 0.0 closed.x11) 0.0) (> closed.x11 0.0)) (= (- 0.0 closed.x7) 0.0)) (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x12) 0.0)) (or (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0)) (= (- 0.0 closed.x10) 0.0)) (or (or (> (- 0.0 closed.x14) 0.0) (> closed.x14 0.0)) (= (- 0.0 closed.x15) 0.0)))) (or (>= (- closed.x0 1.0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x3)) 0.0)) (or (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (or (or (> (- 0.0 closed.x9) 0.0) (or (> (- 1.0 closed.x4) 0.0) (> (- closed.x4 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x13) 0.0) (or (> (- 0.0 closed.x10) 0.0) (> closed.x10 0.0)))) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x3) 1.0) 0.0))) (and (and (or (> closed.x16 0.0) (and (>= closed.x16 0.0) (> closed.x0 0.0))) (or (> closed.x17 0.0) (and (>= closed.x17 0.0) (> closed.x0 0.0))) (or (> closed.x18 0.0) (and (>= closed.x18 0.0) (> closed.x0 0.0))) (or (> closed.x19 0.0) (and (>= closed.x19 0.0) (> closed.x0 0.0)))) (and (> closed.x20 0.0) true))))))) (and (>= (- 0.0 closed.x19) 0.0) (or (> (- 0.0 closed.x19) 0.0) (>= (- 0.0 closed.x0) 0.0)))) (and (= (- 1.0 closed.x6) 0.0) (>= closed.x7 0.0) (= (- 1.0 closed.x8) 0.0) (>= closed.x9 0.0) (> closed.x0 0.0) (>= closed.x10 0.0) (or (>= (- 1.0 closed.x0) 0.0) (and (or (or (> (- 0.0 closed.x11) 0.0) (> closed.x11 0.0)) (= (- 0.0 closed.x7) 0.0)) (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x12) 0.0)) (or (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0)) (= (- 0.0 closed.x10) 0.0)))) (or (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (or (> (- 0.0 closed.x9) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x13) 0.0) (or (> (- 0.0 closed.x10) 0.0) (> closed.x10 0.0)))) (and (and (or (> closed.x16 0.0) (and (>= closed.x16 0.0) (> closed.x0 0.0))) (or (> closed.x17 0.0) (and (>= closed.x17 0.0) (> closed.x0 0.0))) (or (> closed.x18 0.0) (and (>= closed.x18 0.0) (> closed.x0 0.0)))) (and (or (> closed.x5 0.0) (and (>= closed.x5 0.0) (> closed.x0 0.0))) (and (>= closed.p0 0.0) true))))))) (or (or (> (- 1.0 closed.x6) 0.0) (> (- closed.x6 1.0) 0.0)) (> closed.p1 0.0))) (and (>= closed.p2 0.0) (> closed.p3 0.0)) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= closed.x7 0.0) (= (- 1.0 closed.x8) 0.0) (>= closed.x9 0.0) (= (- 1.0 closed.x4) 0.0) (> closed.x0 0.0) (>= closed.x10 0.0) (or (>= (- 1.0 closed.x0) 0.0) (and (or (or (> (- 0.0 closed.x11) 0.0) (> closed.x11 0.0)) (= (- 0.0 closed.x7) 0.0)) (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x12) 0.0)) (or (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0)) (= (- 0.0 closed.x10) 0.0)))) (or (>= (- closed.x0 1.0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x3)) 0.0)) (or (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (or (or (> (- 0.0 closed.x9) 0.0) (or (> (- 1.0 closed.x4) 0.0) (> (- closed.x4 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x13) 0.0) (or (> (- 0.0 closed.x10) 0.0) (> closed.x10 0.0)))) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x3) 1.0) 0.0))) (and (and (or (> closed.x16 0.0) (and (>= closed.x16 0.0) (> closed.x0 0.0))) (or (> closed.x17 0.0) (and (>= closed.x17 0.0) (> closed.x0 0.0))) (or (> closed.x18 0.0) (and (>= closed.x18 0.0) (> closed.x0 0.0)))) (and (> closed.x20 0.0) true))))))) (>= closed.p2 0.0) (or (>= (- 0.0 1.0) 0.0) (or (>= (- 0.0 closed.x20) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (> closed.p3 0.0) (and (> 1.0 0.0) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (and (> closed.x20 0.0) (and (>= (- closed.x23 closed.x24) 0.0) true))))))))) (or (= (- 1.0 closed.x0) 0.0) (> (- closed.x24 closed.x23) 0.0))))) (check-sat) (pop 1) (reset-assertions)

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
(push 1) (assert (and (>= closed.x23 0.0) (> (- 0.0 closed.x23) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi/renyi_divergence_is_not_negative.smt2', sha256 c2e2d8c2bbfec3d2
