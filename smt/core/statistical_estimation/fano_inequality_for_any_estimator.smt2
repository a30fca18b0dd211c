; qifproof-script version 3
; fano_inequality_for_any_estimator: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 3 own lemmas on reals, 3 with no guide
; - 2 own lemmas at n = 2, m = 2 only
; It takes on trust: zero_conditional_information_iff_independent, conditional_information_is_not_negative, marginal_is_a_distribution, the lemmas that the claim uses.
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
(define-fun closed.p0 () Real (- closed.x1 1.0 closed.x2))
(define-fun closed.p1 () Real (- (+ 1.0 closed.x2) closed.x1))
(declare-const closed.x3 Real)
(declare-const closed.x4 Real)
(declare-const closed.x5 Real)
(declare-const closed.x6 Real)
(declare-const closed.x7 Real)
(declare-const closed.x8 Real)
(declare-const closed.x9 Real)
(declare-const closed.x10 Real)
(define-fun closed.p2 () Real (- (+ closed.x7 closed.x8) closed.x9 closed.x10))
(declare-const closed.x11 Real)
(declare-const closed.x12 Real)
(define-fun closed.p3 () Real (- (+ closed.x9 closed.x12) closed.x8 closed.x11))
(define-fun closed.p4 () Real (- (+ closed.x9 closed.x10) closed.x7 closed.x8))
(define-fun closed.p5 () Real (- (+ closed.x8 closed.x11) closed.x9 closed.x12))
(define-fun closed.p6 () Real (- (+ closed.x7 closed.x12) closed.x10 closed.x11))
(define-fun closed.p7 () Real (- (+ closed.x10 closed.x11) closed.x7 closed.x12))
(declare-const closed.x13 Real)
(declare-const closed.x14 Real)
(declare-const closed.x15 Real)
(declare-const closed.x16 Real)
(declare-const closed.x17 Real)
(declare-const closed.x18 Real)
(declare-const closed.x19 Real)
(declare-const closed.x20 Real)
(define-fun closed.p8 () Real (- (+ closed.x11 closed.x15 closed.x17 closed.x19) closed.x12 closed.x14 closed.x16 closed.x18 closed.x20))
(define-fun closed.p9 () Real (- (+ closed.x12 closed.x14 closed.x16 closed.x18 closed.x20) closed.x11 closed.x15 closed.x17 closed.x19))
(define-fun closed.p10 () Real (- (+ closed.x7 closed.x15 closed.x17 closed.x19) closed.x10 closed.x14 closed.x16 closed.x18 closed.x20))
(define-fun closed.p11 () Real (- (+ closed.x10 closed.x14 closed.x16 closed.x18 closed.x20) closed.x7 closed.x15 closed.x17 closed.x19))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, at n = 2, m = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0,0,0]
(declare-const lemma1.x1 Real) ; v0[0,0,1]
(declare-const lemma1.x2 Real) ; v0[0,1,0]
(declare-const lemma1.x3 Real) ; v0[0,1,1]
(declare-const lemma1.x4 Real) ; v0[1,0,0]
(declare-const lemma1.x5 Real) ; v0[1,0,1]
(declare-const lemma1.x6 Real) ; v0[1,1,0]
(declare-const lemma1.x7 Real) ; v0[1,1,1]
(define-fun lemma1.t33 () Bool (and (and (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3))) (and (and (<= 0.0 lemma1.x4) (<= 0.0 lemma1.x5)) (and (<= 0.0 lemma1.x6) (<= 0.0 lemma1.x7)))) (= (+ (+ (+ lemma1.x0 lemma1.x1) (+ lemma1.x2 lemma1.x3)) (+ (+ lemma1.x4 lemma1.x5) (+ lemma1.x6 lemma1.x7))) 1.0)))
(define-fun lemma1.t42 () Real (+ (+ (+ 0.0 lemma1.x1) (+ 0.0 lemma1.x3)) (+ (+ lemma1.x4 0.0) (+ lemma1.x6 0.0))))
(define-fun lemma1.step0 () Bool lemma1.t33) ; domain
(define-fun lemma1.step1 () Bool (or (= lemma1.t42 0.0) (< 0.0 lemma1.t42))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1 lemma1.x2 lemma1.x3 lemma1.x4 lemma1.x5 lemma1.x6 lemma1.x7) 1.0))
(define-fun lemma1.p1 () Real (- 0.0 lemma1.x1 lemma1.x3 lemma1.x4 lemma1.x6))
(push 1) (assert (and pinned (and (and (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero))) (and (and (<= (- 0.0 lemma1.x4) zero) (<= (- 0.0 lemma1.x5) zero)) (and (<= (- 0.0 lemma1.x6) zero) (<= (- 0.0 lemma1.x7) zero)))) (= lemma1.p0 zero)) (not (or (= (+ lemma1.x1 lemma1.x3 lemma1.x4 lemma1.x6) zero) (< lemma1.p1 zero))))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2, m = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0,0]
(declare-const lemma2.x1 Real) ; v0[0,0,1]
(declare-const lemma2.x2 Real) ; v0[0,1,0]
(declare-const lemma2.x3 Real) ; v0[0,1,1]
(declare-const lemma2.x4 Real) ; v0[1,0,0]
(declare-const lemma2.x5 Real) ; v0[1,0,1]
(declare-const lemma2.x6 Real) ; v0[1,1,0]
(declare-const lemma2.x7 Real) ; v0[1,1,1]
(define-fun lemma2.t33 () Bool (and (and (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3))) (and (and (<= 0.0 lemma2.x4) (<= 0.0 lemma2.x5)) (and (<= 0.0 lemma2.x6) (<= 0.0 lemma2.x7)))) (= (+ (+ (+ lemma2.x0 lemma2.x1) (+ lemma2.x2 lemma2.x3)) (+ (+ lemma2.x4 lemma2.x5) (+ lemma2.x6 lemma2.x7))) 1.0)))
(define-fun lemma2.t42 () Real (+ (+ (+ 0.0 lemma2.x1) (+ 0.0 lemma2.x3)) (+ (+ lemma2.x4 0.0) (+ lemma2.x6 0.0))))
(define-fun lemma2.t48 () Real (+ 1.0 (- lemma2.t42)))
(define-fun lemma2.step0 () Bool lemma2.t33) ; domain
(define-fun lemma2.step1 () Bool (or (= lemma2.t42 0.0) (< 0.0 lemma2.t42))) ; assume
(define-fun lemma2.step2 () Bool (or (= lemma2.t48 0.0) (< 0.0 lemma2.t48))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3 lemma2.x4 lemma2.x5 lemma2.x6 lemma2.x7) 1.0))
(define-fun lemma2.p1 () Real (- 0.0 lemma2.x1 lemma2.x3 lemma2.x4 lemma2.x6))
(define-fun lemma2.p2 () Real (- 1.0 lemma2.x1 lemma2.x3 lemma2.x4 lemma2.x6))
(define-fun lemma2.p3 () Real (- (+ lemma2.x1 lemma2.x3 lemma2.x4 lemma2.x6) 1.0))
(define-fun lemma2.p4 () Real (- 1.0 lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3 lemma2.x4 lemma2.x5 lemma2.x6 lemma2.x7))
(push 1) (assert (and pinned (and (and (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero))) (and (and (<= (- 0.0 lemma2.x4) zero) (<= (- 0.0 lemma2.x5) zero)) (and (<= (- 0.0 lemma2.x6) zero) (<= (- 0.0 lemma2.x7) zero)))) (= lemma2.p0 zero)) (or (= (+ lemma2.x1 lemma2.x3 lemma2.x4 lemma2.x6) zero) (< lemma2.p1 zero)) (not (or (= lemma2.p2 zero) (< lemma2.p3 zero))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x2 Real) ; v2
(declare-const lemma3.x3 Real) ; v3
(declare-const lemma3.x4 Real) ; v4
(declare-const lemma3.x5 Real) ; v5
(define-fun lemma3.step0 () Bool (= 0.0 (+ (+ (+ (- lemma3.x0) (- lemma3.x4)) (- (- lemma3.x5))) (- (- lemma3.x1))))) ; assume
(define-fun lemma3.step1 () Bool (<= 0.0 (+ (+ (+ (- lemma3.x2) (- lemma3.x4)) (- (- lemma3.x5))) (- (- lemma3.x3))))) ; assume
(define-fun lemma3.step2 () Bool (<= (+ (- lemma3.x0) (- (- lemma3.x1))) (+ (- lemma3.x2) (- (- lemma3.x3))))) ; conclusion
(assert (and lemma3.step0 lemma3.step1 (not lemma3.step2))) (check-sat) (reset-assertions)

; lemma4, on reals, direct
(define-fun lemma4.step0 () Bool (not false)) ; conclusion
(assert (not lemma4.step0)) (check-sat) (reset-assertions)

; lemma5, on reals, direct
(declare-const lemma5.x0 Real) ; v0
(declare-const lemma5.x1 Real) ; v1
(declare-const lemma5.x2 Real) ; v2
(declare-const lemma5.x3 Real) ; v3
(declare-const lemma5.x4 Real) ; v4
(declare-const lemma5.x5 Real) ; v5
(declare-const lemma5.x6 Real) ; v6
(define-fun lemma5.t11 () Real (+ (- lemma5.x0) (- (- lemma5.x1))))
(define-fun lemma5.t15 () Real (+ (+ (- lemma5.x2) (- lemma5.x3)) lemma5.x4))
(define-fun lemma5.t20 () Real (+ (- lemma5.x5) (- (- lemma5.x6))))
(define-fun lemma5.step0 () Bool (<= lemma5.t11 lemma5.t20)) ; assume
(define-fun lemma5.step1 () Bool (<= lemma5.t20 lemma5.t15)) ; assume
(define-fun lemma5.step2 () Bool (<= lemma5.t11 lemma5.t15)) ; conclusion
(assert (and lemma5.step0 lemma5.step1 (not lemma5.step2))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (= (- closed.x2 closed.x1) 0.0) (> (- closed.x1 closed.x2) 0.0)) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (and (or (> (- closed.x2 closed.x1) 0.0) (> (- closed.x1 closed.x2) 0.0)) (>= (- closed.x2 closed.x1) 0.0)))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (= (- closed.x5 closed.x6) 0.0) (or (or (> (- closed.x5 closed.x6) 0.0) (> (- closed.x6 closed.x5) 0.0)) (= closed.p2 0.0)) (>= closed.p3 0.0) (or (or (> closed.p4 0.0) (> closed.p2 0.0)) (> closed.p5 0.0))) (and (>= closed.p6 0.0) (> closed.p7 0.0)) (and (>= closed.x4 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x13 0.0) (= (- 1.0 closed.x1) 0.0) (>= (- closed.x3 2.0) 0.0) (or (or (> (- 0.0 closed.x13) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 2.0 closed.x3) 0.0) (and (or (= (- closed.x2 closed.x1) 0.0) (> (- closed.x1 closed.x2) 0.0)) (and (or (= closed.p0 0.0) (> closed.p1 0.0)) (and (> (- closed.x3 1.0) 0.0) (and (>= closed.p8 0.0) true)))))) (> closed.p9 0.0)) (and (>= closed.p6 0.0) (>= closed.p8 0.0) (or (> closed.p7 0.0) (> closed.p9 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (= (- closed.x2 closed.x1) 0.0) (> (- closed.x1 closed.x2) 0.0)) (and (or (> (- closed.x2 closed.x1) 0.0) (> (- closed.x1 closed.x2) 0.0)) (>= (- closed.x2 closed.x1) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (= closed.p0 0.0) (> closed.p1 0.0)) (and (or (> closed.p0 0.0) (> closed.p1 0.0)) (>= closed.p0 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x3 2.0) 0.0) (>= (- 1.0 closed.x3) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p10 0.0) (> closed.p11 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_estimation/fano_inequality_for_any_estimator.smt2', sha256 fe6e8b0590cd13e8
