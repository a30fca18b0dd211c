; qifproof-script version 3
; squared_hellinger_is_an_f_divergence: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 4 own lemmas on reals, 4 with no guide
; - 1 own lemma at n = 2 only
; It takes on trust: the laws of functions.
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
(define-fun closed.p0 () Real (- (+ closed.x16 closed.x20) 1.0 closed.x19))
(define-fun closed.p1 () Real (- (+ 1.0 closed.x19) closed.x16 closed.x20))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (or (not (= lemma1.x1 0.0)) (= lemma1.x0 0.0))) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 (* lemma1.x0 lemma1.x1))) ; conclusion
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3))) (check-sat) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x13 Real)
(define-fun lemma2.d13 () Bool (ite (= lemma2.x1 0.0) (= lemma2.x13 0.0) (= (* lemma2.x13 lemma2.x1) lemma2.x0)))
(define-fun lemma2.step0 () Bool (<= 0.0 lemma2.x0)) ; assume
(define-fun lemma2.step1 () Bool (<= 0.0 lemma2.x1)) ; assume
(define-fun lemma2.step2 () Bool (<= 0.0 (* lemma2.x0 lemma2.x1))) ; assume
(define-fun lemma2.step3 () Bool (or (not (= lemma2.x1 0.0)) (= lemma2.x0 0.0))) ; assume
(define-fun lemma2.step4 () Bool (or (not (< 0.0 lemma2.x1)) (<= 0.0 lemma2.x13))) ; conclusion
(assert (and lemma2.d13 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 (not lemma2.step4))) (check-sat) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x13 Real)
(define-fun lemma3.d13 () Bool (ite (= lemma3.x1 0.0) (= lemma3.x13 0.0) (= (* lemma3.x13 lemma3.x1) lemma3.x0)))
(define-fun lemma3.step0 () Bool (<= 0.0 lemma3.x0)) ; assume
(define-fun lemma3.step1 () Bool (<= 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step2 () Bool (<= 0.0 (* lemma3.x0 lemma3.x1))) ; assume
(define-fun lemma3.step3 () Bool (or (not (= lemma3.x1 0.0)) (= lemma3.x0 0.0))) ; assume
(define-fun lemma3.step4 () Bool (or (not (< 0.0 lemma3.x1)) (<= 0.0 lemma3.x13))) ; assume
(define-fun lemma3.step5 () Bool (<= 0.0 lemma3.x13)) ; conclusion
(assert (and lemma3.d13 lemma3.step0 lemma3.step1 lemma3.step2 lemma3.step3 lemma3.step4 (not lemma3.step5))) (check-sat) (reset-assertions)

; lemma4, on reals, direct
(declare-const lemma4.x0 Real) ; v0
(declare-const lemma4.x1 Real) ; v1
(declare-const lemma4.x15 Real)
(define-fun lemma4.d15 () Bool (ite (= lemma4.x1 0.0) (= lemma4.x15 0.0) (= (* lemma4.x15 lemma4.x1) lemma4.x0)))
(declare-const lemma4.x18 Real)
(define-fun lemma4.d18 () Bool (ite (< (* lemma4.x0 lemma4.x1) 0.0) (= lemma4.x18 0.0) (and (>= lemma4.x18 0.0) (= (* lemma4.x18 lemma4.x18) (* lemma4.x0 lemma4.x1)))))
(declare-const lemma4.x20 Real)
(define-fun lemma4.d20 () Bool (ite (< lemma4.x15 0.0) (= lemma4.x20 0.0) (and (>= lemma4.x20 0.0) (= (* lemma4.x20 lemma4.x20) lemma4.x15))))
(define-fun lemma4.step0 () Bool (<= 0.0 lemma4.x15)) ; assume
(define-fun lemma4.step1 () Bool (<= 0.0 lemma4.x0)) ; assume
(define-fun lemma4.step2 () Bool (<= 0.0 lemma4.x1)) ; assume
(define-fun lemma4.step3 () Bool (<= 0.0 (* lemma4.x0 lemma4.x1))) ; assume
(define-fun lemma4.step4 () Bool (or (not (= lemma4.x1 0.0)) (= lemma4.x0 0.0))) ; assume
(define-fun lemma4.step5 () Bool (or (not (< 0.0 lemma4.x1)) (<= 0.0 lemma4.x15))) ; assume
(define-fun lemma4.step6 () Bool (= 0.0 (+ (+ (* lemma4.x1 (+ 1.0 (- lemma4.x20))) (- (- lemma4.x18))) (- lemma4.x1)))) ; conclusion
(assert (and lemma4.d15 lemma4.d18 lemma4.d20 lemma4.step0 lemma4.step1 lemma4.step2 lemma4.step3 lemma4.step4 lemma4.step5 (not lemma4.step6))) (check-sat) (reset-assertions)

; lemma5, at n = 2 only, guided
(declare-const lemma5.x0 Real) ; v0[0]
(declare-const lemma5.x1 Real) ; v0[1]
(declare-const lemma5.x2 Real) ; v1[0]
(declare-const lemma5.x3 Real) ; v1[1]
(declare-const lemma5.x4 Real) ; v2
(define-fun lemma5.step0 () Bool (= (+ lemma5.x2 lemma5.x3) 1.0)) ; domain
(define-fun lemma5.step1 () Bool (and (= 0.0 (+ lemma5.x0 (* lemma5.x4 lemma5.x2))) (= 0.0 (+ lemma5.x1 (* lemma5.x4 lemma5.x3))))) ; assume
(define-fun lemma5.step2 () Bool (= 0.0 (+ (+ lemma5.x0 lemma5.x1) lemma5.x4))) ; conclusion
(define-fun lemma5.p0 () Real (- (+ lemma5.x2 lemma5.x3) 1.0))
(define-fun lemma5.p1 () Real (- 0.0 lemma5.x0 (* lemma5.x2 lemma5.x4)))
(define-fun lemma5.p2 () Real (- 0.0 lemma5.x1 (* lemma5.x3 lemma5.x4)))
(define-fun lemma5.p3 () Real (- 0.0 lemma5.x0 lemma5.x1 lemma5.x4))
(define-fun lemma5.p4 () Real (+ lemma5.x0 (* lemma5.x2 lemma5.x4)))
(define-fun lemma5.p5 () Real (+ lemma5.x1 (* lemma5.x3 lemma5.x4)))
(push 1) (assert (and pinned (= lemma5.p0 zero) (and (= lemma5.p1 zero) (= lemma5.p2 zero)) (not (= lemma5.p3 zero)) (vanishes (- 1.0 lemma5.x2 lemma5.x3) (- 0.0 lemma5.x4)) (vanishes (- 1.0 lemma5.x2 lemma5.x3) lemma5.x4))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= closed.x1 0.0) (or (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)) (= (- 0.0 closed.x0) 0.0)) (or (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0) (and (= (- 0.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (> closed.x0 0.0))))) (and (>= closed.x3 0.0) (>= closed.x4 0.0) (>= closed.x5 0.0) (or (or (> (- 0.0 closed.x4) 0.0) (> closed.x4 0.0)) (= (- 0.0 closed.x3) 0.0)) (or (> (- 0.0 closed.x3) 0.0) (> (- 0.0 closed.x4) 0.0) (> (- 0.0 closed.x5) 0.0) (and (= (- 0.0 closed.x4) 0.0) (or (> (- 0.0 closed.x3) 0.0) (> closed.x3 0.0))))) (and (>= closed.x8 0.0) (>= closed.x9 0.0) (>= closed.x10 0.0) (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x8) 0.0)) (or (>= (- 0.0 closed.x9) 0.0) (>= closed.x11 0.0)) (or (> (- 0.0 closed.x8) 0.0) (> (- 0.0 closed.x9) 0.0) (> (- 0.0 closed.x10) 0.0) (and (= (- 0.0 closed.x9) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0))) (and (> closed.x9 0.0) (> (- 0.0 closed.x11) 0.0)))) (and (>= closed.x12 0.0) (>= closed.x13 0.0) (>= closed.x14 0.0) (>= closed.x15 0.0) (or (or (> (- 0.0 closed.x14) 0.0) (> closed.x14 0.0)) (= (- 0.0 closed.x13) 0.0)) (or (> (- 0.0 closed.x12) 0.0) (> (- 0.0 closed.x13) 0.0) (> (- 0.0 closed.x14) 0.0) (> (- 0.0 closed.x15) 0.0) (and (= (- 0.0 closed.x14) 0.0) (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0))) (and (> closed.x14 0.0) (> (- 0.0 closed.x12) 0.0)))) (and (= (- 1.0 closed.x16) 0.0) (= (- closed.x18 closed.x17) 0.0) (or (or (> (- 1.0 closed.x16) 0.0) (> (- closed.x16 1.0) 0.0)) (or (> (- closed.x18 closed.x17) 0.0) (> (- closed.x17 closed.x18) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x2 0.0) (> (- 0.0 closed.x2) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (>= (- 0.0 closed.x6) 0.0) (>= closed.x7 0.0)) (and (> closed.x6 0.0) (> (- 0.0 closed.x7) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= closed.p0 0.0) (or (> closed.p0 0.0) (> closed.p1 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'convexity/squared_hellinger_is_an_f_divergence.smt2', sha256 33073b5e03183a7e
