; qifproof-script version 3
; divergence_is_an_f_divergence: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 1 with no guide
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
(define-fun closed.p0 () Real (- (+ closed.x9 closed.x11) closed.x10))
(define-fun closed.p1 () Real (- closed.x10 closed.x9 closed.x11))
(declare-const closed.x12 Real)
(declare-const closed.x13 Real)
(declare-const closed.x14 Real)
(define-fun closed.p2 () Real (- (+ closed.x12 closed.x14) closed.x13))
(define-fun closed.p3 () Real (- closed.x13 closed.x12 closed.x14))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x12 Real)
(define-fun lemma1.d12 () Bool (ite (= lemma1.x1 0.0) (= lemma1.x12 0.0) (= (* lemma1.x12 lemma1.x1) lemma1.x0)))
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (or (= lemma1.x0 0.0) (< 0.0 lemma1.x1))) ; assume
(define-fun lemma1.step3 () Bool (or (not (= lemma1.x1 0.0)) (= lemma1.x0 0.0))) ; assume
(define-fun lemma1.step4 () Bool (or (not (< 0.0 lemma1.x1)) (or (= lemma1.x12 0.0) (< 0.0 lemma1.x12)))) ; conclusion
(assert (and lemma1.d12 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 (not lemma1.step4))) (check-sat) (reset-assertions)

; lemma2, on reals, guided
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x13 Real)
(define-fun lemma2.d13 () Bool (ite (= lemma2.x1 0.0) (= lemma2.x13 0.0) (= (* lemma2.x13 lemma2.x1) lemma2.x0)))
(declare-const lemma2.x18 Real)
(define-fun lemma2.d18 () Bool true)
(declare-const lemma2.x20 Real)
(define-fun lemma2.d20 () Bool true)
(declare-const lemma2.x23 Real)
(define-fun lemma2.d23 () Bool true)
(define-fun lemma2.step0 () Bool (<= 0.0 lemma2.x0)) ; assume
(define-fun lemma2.step1 () Bool (<= 0.0 lemma2.x1)) ; assume
(define-fun lemma2.step2 () Bool (or (= lemma2.x0 0.0) (< 0.0 lemma2.x1))) ; assume
(define-fun lemma2.step3 () Bool (or (not (= lemma2.x1 0.0)) (= lemma2.x0 0.0))) ; assume
(define-fun lemma2.step4 () Bool (or (not (< 0.0 lemma2.x1)) (or (= lemma2.x13 0.0) (< 0.0 lemma2.x13)))) ; assume
(define-fun lemma2.step5 () Bool (or (not (and (< 0.0 lemma2.x1) (< 0.0 lemma2.x13) (= lemma2.x0 (* lemma2.x1 lemma2.x13)))) (and (= lemma2.x18 (+ lemma2.x20 lemma2.x23)) true))) ; law
(define-fun lemma2.step6 () Bool (= 0.0 (+ (* lemma2.x1 (* lemma2.x13 lemma2.x23)) (- (* lemma2.x0 lemma2.x18)) (- (- (* lemma2.x0 lemma2.x20)))))) ; conclusion
(define-fun lemma2.p5.0 () Real (- (+ (* lemma2.x0 lemma2.x20) (* lemma2.x1 lemma2.x13 lemma2.x23)) (* lemma2.x0 lemma2.x18)))
(define-fun lemma2.case5.1 ((o Real)) Bool (and (> lemma2.p5.0 o) (= lemma2.x1 o) (= (- 0.0 lemma2.x0) o)))
(define-fun lemma2.p5.2 () Real (- (* lemma2.x1 lemma2.x13) lemma2.x0))
(define-fun lemma2.case5.3 ((o Real)) Bool (and (> lemma2.p5.0 o) (= lemma2.p5.2 o) (= (- 0.0 lemma2.x13) o)))
(define-fun lemma2.case5.4 ((o Real)) Bool (and (> lemma2.x1 o) (> lemma2.x13 o) (>= (- 0.0 lemma2.x13) o)))
(define-fun lemma2.case5.5 ((o Real)) Bool (and (= lemma2.p5.2 o) (> lemma2.x1 o) (> lemma2.p5.2 o)))
(define-fun lemma2.p5.6 () Real (- lemma2.x0 (* lemma2.x1 lemma2.x13)))
(define-fun lemma2.case5.7 ((o Real)) Bool (and (= lemma2.p5.2 o) (> lemma2.x1 o) (> lemma2.p5.6 o)))
(define-fun lemma2.p5.8 () Real (- (+ lemma2.x20 lemma2.x23) lemma2.x18))
(define-fun lemma2.case5.9 ((o Real)) Bool (and (> lemma2.p5.0 o) (= lemma2.p5.2 o) (= lemma2.p5.8 o)))
(define-fun lemma2.p5.10 () Real (- (* lemma2.x0 lemma2.x18) (* lemma2.x0 lemma2.x20) (* lemma2.x1 lemma2.x13 lemma2.x23)))
(define-fun lemma2.case5.11 ((o Real)) Bool (and (> lemma2.p5.10 o) (= lemma2.x1 o) (= (- 0.0 lemma2.x0) o)))
(define-fun lemma2.case5.12 ((o Real)) Bool (and (> lemma2.p5.10 o) (= lemma2.p5.2 o) (= (- 0.0 lemma2.x13) o)))
(define-fun lemma2.case5.13 ((o Real)) Bool (and (> lemma2.p5.10 o) (= lemma2.p5.2 o) (= lemma2.p5.8 o)))
(push 1) (assert (and pinned (or (and (lemma2.case5.1 zero) (vanishes (- 0.0 lemma2.x0) (- lemma2.x20 lemma2.x18)) (vanishes lemma2.x1 (- 0.0 (* lemma2.x13 lemma2.x23)))) (and (lemma2.case5.3 zero) (vanishes lemma2.p5.2 (- lemma2.x20 lemma2.x18)) (vanishes (- 0.0 lemma2.x13) (- (+ (* lemma2.x1 lemma2.x20) (* lemma2.x1 lemma2.x23)) (* lemma2.x1 lemma2.x18)))) (and (lemma2.case5.4 zero) (times lemma2.x1 (- 0.0 lemma2.x13)) (times lemma2.x1 lemma2.x13)) (and (lemma2.case5.5 zero) (times lemma2.x1 lemma2.p5.2) (vanishes lemma2.p5.2 (- 0.0 lemma2.x1))) (and (lemma2.case5.7 zero) (times lemma2.x1 lemma2.p5.6) (vanishes lemma2.p5.2 lemma2.x1)) (and (lemma2.case5.9 zero) (vanishes lemma2.p5.2 (- 0.0 lemma2.x23)) (vanishes lemma2.p5.8 (- 0.0 lemma2.x0))) (and (lemma2.case5.11 zero) (vanishes (- 0.0 lemma2.x0) (- lemma2.x18 lemma2.x20)) (vanishes lemma2.x1 (* lemma2.x13 lemma2.x23))) (and (lemma2.case5.12 zero) (vanishes lemma2.p5.2 (- lemma2.x18 lemma2.x20)) (vanishes (- 0.0 lemma2.x13) (- (* lemma2.x1 lemma2.x18) (* lemma2.x1 lemma2.x20) (* lemma2.x1 lemma2.x23)))) (and (lemma2.case5.13 zero) (vanishes lemma2.p5.2 lemma2.x23) (vanishes lemma2.p5.8 lemma2.x0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma2.d13 lemma2.d18 lemma2.d20 lemma2.d23 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 (not lemma2.step6) lemma2.step5 (not (or (lemma2.case5.1 0.0) (lemma2.case5.3 0.0) (lemma2.case5.4 0.0) (lemma2.case5.5 0.0) (lemma2.case5.7 0.0) (lemma2.case5.9 0.0) (lemma2.case5.11 0.0) (lemma2.case5.12 0.0) (lemma2.case5.13 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, at n = 2 only, guided
(declare-const lemma3.x0 Real) ; v0[0]
(declare-const lemma3.x1 Real) ; v0[1]
(define-fun lemma3.step0 () Bool (and (= 0.0 lemma3.x0) (= 0.0 lemma3.x1))) ; assume
(define-fun lemma3.step1 () Bool (= 0.0 (+ lemma3.x0 lemma3.x1))) ; conclusion
(push 1) (assert (and pinned (and (= (- 0.0 lemma3.x0) zero) (= (- 0.0 lemma3.x1) zero)) (not (= (- 0.0 lemma3.x0 lemma3.x1) zero)))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x2 0.0) (>= closed.x3 0.0) (or (= (- 0.0 closed.x2) 0.0) (> closed.x3 0.0)) (or (> (- 0.0 closed.x2) 0.0) (> (- 0.0 closed.x3) 0.0) (and (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (>= (- 0.0 closed.x3) 0.0)) (and (= (- 0.0 closed.x3) 0.0) (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0))))) (and (>= closed.x6 0.0) (>= closed.x7 0.0) (or (or (> (- 0.0 closed.x7) 0.0) (> closed.x7 0.0)) (= (- 0.0 closed.x6) 0.0)) (or (>= (- 0.0 closed.x7) 0.0) (or (= (- 0.0 closed.x8) 0.0) (> closed.x8 0.0))) (or (> (- 0.0 closed.x6) 0.0) (> (- 0.0 closed.x7) 0.0) (and (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0)) (>= (- 0.0 closed.x7) 0.0)) (and (= (- 0.0 closed.x7) 0.0) (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0))) (and (> closed.x7 0.0) (and (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0)) (>= (- 0.0 closed.x8) 0.0))))) (and (= closed.p0 0.0) (or (> closed.p0 0.0) (> closed.p1 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x0 0.0) (>= closed.x1 0.0) (or (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)) (= (- 0.0 closed.x0) 0.0)) (and (or (> (- 0.0 closed.x0) 0.0) (> closed.x0 0.0)) (>= (- 0.0 closed.x1) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (>= (- 0.0 closed.x4) 0.0) (or (= (- 0.0 closed.x5) 0.0) (> closed.x5 0.0))) (and (> closed.x4 0.0) (and (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0)) (>= (- 0.0 closed.x5) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= closed.p2 0.0) (or (> closed.p2 0.0) (> closed.p3 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'convexity/divergence_is_an_f_divergence.smt2', sha256 c50c6a27c4de4927
