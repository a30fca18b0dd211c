; qifproof-script version 3
; affinity_passes_one_with_the_order: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 3 own lemmas on reals, 2 with no guide
; - 2 own lemmas at n = 2 only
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
(define-fun closed.p0 () Real (- (+ closed.x7 closed.x15) closed.x16 closed.x17))
(define-fun closed.p1 () Real (- (+ closed.x16 closed.x17) closed.x7 closed.x15))
(define-fun closed.p2 () Real (- (+ 1.0 closed.x15) closed.x0 closed.x16))
(define-fun closed.p3 () Real (- (+ closed.x0 closed.x16) 1.0 closed.x15))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(declare-const lemma1.x8 Real)
(define-fun lemma1.d8 () Bool (ite (= lemma1.x2 0.0) (= lemma1.x8 0.0) (= (* lemma1.x8 lemma1.x2) lemma1.x1)))
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 lemma1.x2)) ; assume
(define-fun lemma1.step3 () Bool (or (not (< 1.0 lemma1.x0)) (or (not (= lemma1.x2 0.0)) (= lemma1.x1 0.0)))) ; assume
(define-fun lemma1.step4 () Bool (or (< 0.0 lemma1.x8) (and (<= 0.0 lemma1.x8) (< 0.0 lemma1.x0)))) ; conclusion
(assert (and lemma1.d8 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 (not lemma1.step4))) (check-sat) (reset-assertions)

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(declare-const lemma2.x2 Real) ; v1[0]
(declare-const lemma2.x3 Real) ; v1[1]
(declare-const lemma2.x4 Real) ; v2
(declare-const lemma2.x14 Real)
(define-fun lemma2.d14 () Bool (ite (= (+ lemma2.x2 lemma2.x3) 0.0) (= lemma2.x14 0.0) (= (* lemma2.x14 (+ lemma2.x2 lemma2.x3)) 1.0)))
(define-fun lemma2.step0 () Bool (and (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3)) (= (+ lemma2.x2 lemma2.x3) 1.0))) ; domain
(define-fun lemma2.step1 () Bool (< 0.0 lemma2.x4)) ; domain
(define-fun lemma2.step2 () Bool (or (< 0.0 lemma2.x14) (and (<= 0.0 lemma2.x14) (< 0.0 lemma2.x4)))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x2 lemma2.x3) 1.0))
(declare-const lemma2.x19 Real)
(define-fun lemma2.p1 () Real (- (+ (* lemma2.x2 lemma2.x19) (* lemma2.x3 lemma2.x19)) 1.0))
(define-fun lemma2.p2 () Real (+ (* lemma2.x2 lemma2.x19) (* lemma2.x3 lemma2.x19)))
(push 1) (assert (and pinned (ite (= (+ lemma2.x2 lemma2.x3) 0.0) (= lemma2.x19 0.0) (= (* lemma2.x19 (+ lemma2.x2 lemma2.x3)) 1.0)) (=> (= (+ lemma2.x2 lemma2.x3) zero) (= (* lemma2.x19 (+ lemma2.x2 lemma2.x3)) zero)) (and (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero)) (= lemma2.p0 zero)) (< (- 0.0 lemma2.x4) zero) (not (or (< (- 0.0 lemma2.x19) zero) (and (<= (- 0.0 lemma2.x19) zero) (< (- 0.0 lemma2.x4) zero)))) (vanishes (- 1.0 lemma2.x2 lemma2.x3) (- 0.0 lemma2.x19)) (vanishes (- 1.0 lemma2.x2 lemma2.x3) lemma2.x19))) (check-sat) (pop 1) (reset-assertions)

; lemma3, at n = 2 only, guided
(declare-const lemma3.x0 Real) ; v0[0]
(declare-const lemma3.x1 Real) ; v0[1]
(declare-const lemma3.x2 Real) ; v1[0]
(declare-const lemma3.x3 Real) ; v1[1]
(declare-const lemma3.x4 Real) ; v2
(declare-const lemma3.x13 Real)
(define-fun lemma3.d13 () Bool (ite (= (+ lemma3.x2 lemma3.x3) 0.0) (= lemma3.x13 0.0) (= (* lemma3.x13 (+ lemma3.x2 lemma3.x3)) 1.0)))
(define-fun lemma3.step0 () Bool (and (and (<= 0.0 lemma3.x2) (<= 0.0 lemma3.x3)) (= (+ lemma3.x2 lemma3.x3) 1.0))) ; domain
(define-fun lemma3.step1 () Bool (< 0.0 lemma3.x13)) ; conclusion
(define-fun lemma3.p0 () Real (- (+ lemma3.x2 lemma3.x3) 1.0))
(declare-const lemma3.x15 Real)
(define-fun lemma3.p1 () Real (- (+ (* lemma3.x2 lemma3.x15) (* lemma3.x3 lemma3.x15)) 1.0))
(define-fun lemma3.p2 () Real (+ (* lemma3.x2 lemma3.x15) (* lemma3.x3 lemma3.x15)))
(push 1) (assert (and pinned (ite (= (+ lemma3.x2 lemma3.x3) 0.0) (= lemma3.x15 0.0) (= (* lemma3.x15 (+ lemma3.x2 lemma3.x3)) 1.0)) (=> (= (+ lemma3.x2 lemma3.x3) zero) (= (* lemma3.x15 (+ lemma3.x2 lemma3.x3)) zero)) (and (and (<= (- 0.0 lemma3.x2) zero) (<= (- 0.0 lemma3.x3) zero)) (= lemma3.p0 zero)) (not (< (- 0.0 lemma3.x15) zero)) (vanishes (- 1.0 lemma3.x2 lemma3.x3) (- 0.0 lemma3.x15)) (vanishes (- 1.0 lemma3.x2 lemma3.x3) lemma3.x15))) (check-sat) (pop 1) (reset-assertions)

; lemma4, on reals, guided
(declare-const lemma4.x0 Real) ; v0
(declare-const lemma4.x1 Real) ; v1
(declare-const lemma4.x6 Real)
(define-fun lemma4.d6 () Bool (ite (= lemma4.x1 0.0) (= lemma4.x6 0.0) (= (* lemma4.x6 lemma4.x1) 1.0)))
(declare-const lemma4.x11 Real)
(define-fun lemma4.d11 () Bool true)
(declare-const lemma4.x28 Real)
(define-fun lemma4.d28 () Bool true)
(declare-const lemma4.x29 Real)
(define-fun lemma4.d29 () Bool true)
(define-fun lemma4.step0 () Bool (< 0.0 lemma4.x6)) ; assume
(define-fun lemma4.step1 () Bool (< 0.0 lemma4.x0)) ; assume
(define-fun lemma4.step2 () Bool (= lemma4.x1 1.0)) ; assume
(define-fun lemma4.step3 () Bool (or (< 0.0 lemma4.x6) (and (<= 0.0 lemma4.x6) (< 0.0 lemma4.x0)))) ; assume
(define-fun lemma4.step4 () Bool (<= 0.0 lemma4.x1)) ; assume
(define-fun lemma4.step5 () Bool (< 0.0 lemma4.x1)) ; assume
(define-fun lemma4.step6 () Bool (<= 0.0 lemma4.x11)) ; law
(define-fun lemma4.step7 () Bool (and (<= 0.0 1.0) (or (and (< 0.0 lemma4.x1) (= (* lemma4.x6 lemma4.x1) 1.0)) (and (= lemma4.x1 0.0) (= lemma4.x6 0.0))))) ; require
(define-fun lemma4.step8 () Bool (= lemma4.x11 (* lemma4.x28 lemma4.x29))) ; law
(define-fun lemma4.step9 () Bool (= 1.0 1.0)) ; require
(define-fun lemma4.step10 () Bool (= lemma4.x28 1.0)) ; law
(define-fun lemma4.step11 () Bool (= lemma4.x1 1.0)) ; require
(define-fun lemma4.step12 () Bool (= lemma4.x29 1.0)) ; law
(define-fun lemma4.step13 () Bool (= (* lemma4.x1 lemma4.x11) 1.0)) ; conclusion
(define-fun lemma4.p6.0 () Real (- 1.0 (* lemma4.x1 lemma4.x6)))
(define-fun lemma4.p6.1 () Real (- (* lemma4.x1 lemma4.x6) 1.0))
(define-fun lemma4.p6.2 () Real (- 1.0 (* lemma4.x1 lemma4.x11)))
(define-fun lemma4.p6.3 () Real (- (* lemma4.x28 lemma4.x29) lemma4.x11))
(define-fun lemma4.case6.4 ((o Real)) Bool (and (= (- 1.0 lemma4.x1) o) (= lemma4.p6.3 o) (= (- 1.0 lemma4.x28) o) (= (- 1.0 lemma4.x29) o) (> lemma4.p6.2 o)))
(define-fun lemma4.p6.5 () Real (- (* lemma4.x1 lemma4.x11) 1.0))
(define-fun lemma4.case6.6 ((o Real)) Bool (and (= (- 1.0 lemma4.x1) o) (= lemma4.p6.3 o) (= (- 1.0 lemma4.x28) o) (= (- 1.0 lemma4.x29) o) (> lemma4.p6.5 o)))
(push 1) (assert (and pinned (or (and (lemma4.case6.4 zero) (vanishes (- 1.0 lemma4.x28) (- 0.0 lemma4.x29)) (vanishes (- 1.0 lemma4.x1) (- 0.0 lemma4.x11))) (and (lemma4.case6.6 zero) (vanishes (- 1.0 lemma4.x28) lemma4.x29) (vanishes (- 1.0 lemma4.x1) lemma4.x11))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma4.d6 lemma4.d11 lemma4.d28 lemma4.d29 lemma4.step0 lemma4.step1 lemma4.step2 lemma4.step3 lemma4.step4 lemma4.step5 (not lemma4.step13) lemma4.step6 (or (not lemma4.step7) lemma4.step8) (or (not lemma4.step9) lemma4.step10) (or (not lemma4.step11) lemma4.step12) (not (or (lemma4.case6.4 0.0) (lemma4.case6.6 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma5, on reals, direct
(declare-const lemma5.x0 Real) ; v0
(declare-const lemma5.x1 Real) ; v1
(declare-const lemma5.x2 Real) ; v2
(declare-const lemma5.x3 Real) ; v3
(define-fun lemma5.t7 () Real (+ lemma5.x0 (- 1.0)))
(define-fun lemma5.t12 () Real (* lemma5.t7 (* lemma5.x1 lemma5.x3)))
(define-fun lemma5.step0 () Bool (= (* lemma5.x1 lemma5.x3) 1.0)) ; assume
(define-fun lemma5.step1 () Bool (<= lemma5.t12 (* lemma5.t7 lemma5.x2))) ; assume
(define-fun lemma5.step2 () Bool (<= lemma5.t7 lemma5.t12)) ; require
(define-fun lemma5.step3 () Bool (<= lemma5.t12 (* lemma5.t7 lemma5.x2))) ; require
(define-fun lemma5.step4 () Bool (<= lemma5.t7 (* lemma5.t7 lemma5.x2))) ; conclusion
(assert (and lemma5.step0 lemma5.step1 (not lemma5.step2))) (check-sat) (reset-assertions)
(assert (and lemma5.step0 lemma5.step1 lemma5.step2 (not lemma5.step3))) (check-sat) (reset-assertions)
(assert (and lemma5.step0 lemma5.step1 lemma5.step2 lemma5.step3 (not lemma5.step4))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (> closed.x0 0.0) (>= closed.x1 0.0) (>= closed.x2 0.0) (or (>= (- 1.0 closed.x0) 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x1) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0) (> (- 0.0 closed.x2) 0.0) (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)))))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (> closed.x0 0.0) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (>= (- 0.0 closed.x0) 0.0))) (and (or (> closed.x6 0.0) (and (>= closed.x6 0.0) (> closed.x0 0.0))) (> closed.x0 0.0) (and (>= (- 0.0 closed.x6) 0.0) (or (> (- 0.0 closed.x6) 0.0) (>= (- 0.0 closed.x0) 0.0)))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0)))) (and (> closed.x6 0.0) (> closed.x0 0.0) (= (- 1.0 closed.x5) 0.0) (or (>= (- 0.0 closed.x6) 0.0) (>= (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0)) (and (>= (- 0.0 closed.x6) 0.0) (or (> (- 0.0 closed.x6) 0.0) (>= (- 0.0 closed.x0) 0.0))) (> (- 0.0 closed.x5) 0.0) (>= (- 0.0 closed.x5) 0.0))) (and (= (- 1.0 closed.x7) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (and (= (- 1.0 closed.x7) 0.0) (>= closed.x8 0.0) (= (- 1.0 closed.x9) 0.0) (>= closed.x4 0.0) (> closed.x0 0.0) (>= closed.x10 0.0) (or (>= (- 1.0 closed.x0) 0.0) (or (or (> (- 0.0 closed.x11) 0.0) (> closed.x11 0.0)) (= (- 0.0 closed.x10) 0.0))) (or (or (> (- 0.0 closed.x8) 0.0) (or (> (- 1.0 closed.x9) 0.0) (> (- closed.x9 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x11) 0.0) (or (> (- 0.0 closed.x10) 0.0) (> closed.x10 0.0)))) (and (and (or (> closed.x12 0.0) (and (>= closed.x12 0.0) (> closed.x0 0.0))) (or (> closed.x13 0.0) (and (>= closed.x13 0.0) (> closed.x0 0.0))) (or (> closed.x14 0.0) (and (>= closed.x14 0.0) (> closed.x0 0.0)))) (and (or (> closed.x6 0.0) (and (>= closed.x6 0.0) (> closed.x0 0.0))) (and (>= closed.p0 0.0) true))))))) (or (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0)) (> closed.p1 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (> closed.x3 0.0) (and (>= closed.x3 0.0) (> closed.x0 0.0))) (> closed.x0 0.0) (and (>= (- 0.0 closed.x3) 0.0) (or (> (- 0.0 closed.x3) 0.0) (>= (- 0.0 closed.x0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p2 0.0) (> closed.p3 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi/affinity_passes_one_with_the_order.smt2', sha256 03ecb5b1ceac25b9
