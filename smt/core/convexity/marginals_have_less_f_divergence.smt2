; qifproof-script version 3
; marginals_have_less_f_divergence: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 2 with no guide
; - 3 own lemmas at n = 2, m = 2 only
; It takes on trust: marginals_keep_domination, the lemmas that the claim uses.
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
(declare-const closed.x23 Real)
(declare-const closed.x24 Real)
(declare-const closed.x25 Real)
(declare-const closed.x26 Real)
(declare-const closed.x27 Real)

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
(declare-const lemma1.x4 Real) ; v0[2,0]
(declare-const lemma1.x5 Real) ; v0[2,1]
(declare-const lemma1.x6 Real) ; v0[3,0]
(declare-const lemma1.x7 Real) ; v0[3,1]
(declare-const lemma1.x8 Real) ; v1[0,0]
(declare-const lemma1.x9 Real) ; v1[0,1]
(declare-const lemma1.x10 Real) ; v1[1,0]
(declare-const lemma1.x11 Real) ; v1[1,1]
(declare-const lemma1.x12 Real) ; v2[0,0]
(declare-const lemma1.x13 Real) ; v2[0,1]
(declare-const lemma1.x14 Real) ; v2[1,0]
(declare-const lemma1.x15 Real) ; v2[1,1]
(define-fun lemma1.step0 () Bool true) ; domain
(define-fun lemma1.step1 () Bool (and (and (and (<= 0.0 lemma1.x12) (<= 0.0 lemma1.x13)) (and (<= 0.0 lemma1.x14) (<= 0.0 lemma1.x15))) (= (+ (+ lemma1.x12 lemma1.x13) (+ lemma1.x14 lemma1.x15)) 1.0))) ; domain
(define-fun lemma1.step2 () Bool (and (<= 0.0 (+ lemma1.x12 lemma1.x13)) (<= 0.0 (+ lemma1.x14 lemma1.x15)))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x12 lemma1.x13 lemma1.x14 lemma1.x15) 1.0))
(push 1) (assert (and pinned true (and (and (and (<= (- 0.0 lemma1.x12) zero) (<= (- 0.0 lemma1.x13) zero)) (and (<= (- 0.0 lemma1.x14) zero) (<= (- 0.0 lemma1.x15) zero))) (= lemma1.p0 zero)) (not (and (<= (- 0.0 lemma1.x12 lemma1.x13) zero) (<= (- 0.0 lemma1.x14 lemma1.x15) zero))))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2, m = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0]
(declare-const lemma2.x1 Real) ; v0[0,1]
(declare-const lemma2.x2 Real) ; v0[1,0]
(declare-const lemma2.x3 Real) ; v0[1,1]
(declare-const lemma2.x4 Real) ; v0[2,0]
(declare-const lemma2.x5 Real) ; v0[2,1]
(declare-const lemma2.x6 Real) ; v0[3,0]
(declare-const lemma2.x7 Real) ; v0[3,1]
(declare-const lemma2.x8 Real) ; v1[0,0]
(declare-const lemma2.x9 Real) ; v1[0,1]
(declare-const lemma2.x10 Real) ; v1[1,0]
(declare-const lemma2.x11 Real) ; v1[1,1]
(declare-const lemma2.x12 Real) ; v2[0,0]
(declare-const lemma2.x13 Real) ; v2[0,1]
(declare-const lemma2.x14 Real) ; v2[1,0]
(declare-const lemma2.x15 Real) ; v2[1,1]
(define-fun lemma2.step0 () Bool true) ; domain
(define-fun lemma2.step1 () Bool (and (and (and (<= 0.0 lemma2.x8) (<= 0.0 lemma2.x9)) (and (<= 0.0 lemma2.x10) (<= 0.0 lemma2.x11))) (= (+ (+ lemma2.x8 lemma2.x9) (+ lemma2.x10 lemma2.x11)) 1.0))) ; domain
(define-fun lemma2.step2 () Bool (and (<= 0.0 (+ lemma2.x8 lemma2.x9)) (<= 0.0 (+ lemma2.x10 lemma2.x11)))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x8 lemma2.x9 lemma2.x10 lemma2.x11) 1.0))
(push 1) (assert (and pinned true (and (and (and (<= (- 0.0 lemma2.x8) zero) (<= (- 0.0 lemma2.x9) zero)) (and (<= (- 0.0 lemma2.x10) zero) (<= (- 0.0 lemma2.x11) zero))) (= lemma2.p0 zero)) (not (and (<= (- 0.0 lemma2.x8 lemma2.x9) zero) (<= (- 0.0 lemma2.x10 lemma2.x11) zero))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x9 Real)
(define-fun lemma3.d9 () Bool (ite (= lemma3.x0 0.0) (= lemma3.x9 0.0) (= (* lemma3.x9 lemma3.x0) lemma3.x1)))
(define-fun lemma3.step0 () Bool (or (not (= lemma3.x0 0.0)) (= lemma3.x1 0.0))) ; assume
(define-fun lemma3.step1 () Bool (<= 0.0 lemma3.x0)) ; assume
(define-fun lemma3.step2 () Bool (<= 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step3 () Bool (or (not (< 0.0 lemma3.x0)) (<= 0.0 lemma3.x9))) ; conclusion
(assert (and lemma3.d9 lemma3.step0 lemma3.step1 lemma3.step2 (not lemma3.step3))) (check-sat) (reset-assertions)

; lemma4, on reals, direct
(declare-const lemma4.x0 Real) ; v0
(declare-const lemma4.x1 Real) ; v1
(declare-const lemma4.x5 Real)
(define-fun lemma4.d5 () Bool (ite (= lemma4.x0 0.0) (= lemma4.x5 0.0) (= (* lemma4.x5 lemma4.x0) lemma4.x1)))
(define-fun lemma4.step0 () Bool (<= 0.0 lemma4.x1)) ; assume
(define-fun lemma4.step1 () Bool (<= 0.0 lemma4.x0)) ; assume
(define-fun lemma4.step2 () Bool (or (not (= lemma4.x0 0.0)) (= lemma4.x1 0.0))) ; assume
(define-fun lemma4.step3 () Bool (or (not (< 0.0 lemma4.x0)) (<= 0.0 lemma4.x5))) ; conclusion
(assert (and lemma4.d5 lemma4.step0 lemma4.step1 lemma4.step2 (not lemma4.step3))) (check-sat) (reset-assertions)

; lemma5, at n = 2 only, guided
(declare-const lemma5.x0 Real) ; v0[0]
(declare-const lemma5.x1 Real) ; v0[1]
(define-fun lemma5.step0 () Bool (and (<= 0.0 lemma5.x0) (<= 0.0 lemma5.x1))) ; assume
(define-fun lemma5.step1 () Bool (<= 0.0 (+ lemma5.x0 lemma5.x1))) ; conclusion
(push 1) (assert (and pinned (and (<= (- 0.0 lemma5.x0) zero) (<= (- 0.0 lemma5.x1) zero)) (not (<= (- 0.0 lemma5.x0 lemma5.x1) zero)))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (or (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0)) (= (- 0.0 closed.x4) 0.0)) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (and (= (- 0.0 closed.x5) 0.0) (or (> (- 0.0 closed.x4) 0.0) (> closed.x4 0.0))))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or false (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or false (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))))) (and (>= closed.x8 0.0) (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x8) 0.0)) (>= closed.x9 0.0) (or (and (= (- 0.0 closed.x9) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0))) (> (- 0.0 closed.x9) 0.0) (> (- 0.0 closed.x8) 0.0))) (and (>= closed.x12 0.0) (>= closed.x13 0.0) (or (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0)) (= (- 0.0 closed.x12) 0.0)) (or (> (- 0.0 closed.x12) 0.0) (> (- 0.0 closed.x13) 0.0) (and (= (- 0.0 closed.x13) 0.0) (or (> (- 0.0 closed.x12) 0.0) (> closed.x12 0.0))))) (and (>= closed.x16 0.0) (>= closed.x17 0.0) (>= closed.x18 0.0) (or (or (> (- 0.0 closed.x19) 0.0) (> closed.x19 0.0)) (= (- 0.0 closed.x18) 0.0)) (or false (or (> (- 0.0 1.0) 0.0) (or (> (- 0.0 closed.x16) 0.0) (or (> (- 0.0 closed.x17) 0.0) (or (and (= (- 0.0 closed.x19) 0.0) (or (> (- 0.0 closed.x18) 0.0) (> closed.x18 0.0))) (and (and (>= closed.x20 0.0) (>= closed.x21 0.0) (>= closed.x22 0.0)) (and (>= closed.x23 0.0) (and (>= (- closed.x24 closed.x25) 0.0) true)))))))) (> (- closed.x25 closed.x24) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0)) (= (- 0.0 closed.x7) 0.0)) (and (= (- 0.0 closed.x6) 0.0) (or (> (- 0.0 closed.x7) 0.0) (> closed.x7 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (>= (- 0.0 closed.x10) 0.0) (>= closed.x11 0.0)) (and (> closed.x10 0.0) (> (- 0.0 closed.x11) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (>= (- 0.0 closed.x14) 0.0) (>= closed.x15 0.0)) (and (> closed.x14 0.0) (> (- 0.0 closed.x15) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 7, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x26 closed.x27) 0.0) (> (- closed.x27 closed.x26) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'convexity/marginals_have_less_f_divergence.smt2', sha256 e581ea5129527fe0
