; qifproof-script version 3
; one_term_at_a_time: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 2 with no guide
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
(define-fun closed.p0 () Real (- (+ (* 2.0 closed.x12) closed.x14 closed.x15) (* 2.0 closed.x10) closed.x11 closed.x13))
(define-fun closed.p1 () Real (- (+ (* 2.0 closed.x10) closed.x11 closed.x13) (* 2.0 closed.x12) closed.x14 closed.x15))
(declare-const closed.x16 Real)
(declare-const closed.x17 Real)
(declare-const closed.x18 Real)
(declare-const closed.x19 Real)
(define-fun closed.p2 () Real (- (+ 2.0 (* 2.0 closed.x18)) (* 2.0 closed.x16) closed.x17 closed.x19))
(define-fun closed.p3 () Real (- (+ (* 2.0 closed.x16) closed.x17 closed.x19) 2.0 (* 2.0 closed.x18)))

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
(define-fun lemma1.step2 () Bool (<= 0.0 (* lemma1.x0 lemma1.x1))) ; conclusion
(assert (and lemma1.step0 lemma1.step1 (not lemma1.step2))) (check-sat) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x9 Real)
(define-fun lemma2.d9 () Bool (ite (< lemma2.x0 0.0) (= lemma2.x9 0.0) (and (>= lemma2.x9 0.0) (= (* lemma2.x9 lemma2.x9) lemma2.x0))))
(declare-const lemma2.x10 Real)
(define-fun lemma2.d10 () Bool (ite (< lemma2.x1 0.0) (= lemma2.x10 0.0) (and (>= lemma2.x10 0.0) (= (* lemma2.x10 lemma2.x10) lemma2.x1))))
(define-fun lemma2.t12 () Real (+ lemma2.x9 (- lemma2.x10)))
(declare-const lemma2.x14 Real)
(define-fun lemma2.d14 () Bool (ite (< (* lemma2.x0 lemma2.x1) 0.0) (= lemma2.x14 0.0) (and (>= lemma2.x14 0.0) (= (* lemma2.x14 lemma2.x14) (* lemma2.x0 lemma2.x1)))))
(define-fun lemma2.t20 () Real (* (/ 1.0 2.0) 2.0))
(define-fun lemma2.step0 () Bool (<= 0.0 lemma2.x0)) ; assume
(define-fun lemma2.step1 () Bool (<= 0.0 lemma2.x1)) ; assume
(define-fun lemma2.step2 () Bool (<= 0.0 (* lemma2.x0 lemma2.x1))) ; assume
(define-fun lemma2.step3 () Bool (= 0.0 (+ (+ (- (* 2.0 lemma2.x14)) (- (* lemma2.t12 lemma2.t12))) (* lemma2.t20 lemma2.x0) (* lemma2.t20 lemma2.x1)))) ; conclusion
(assert (and lemma2.d9 lemma2.d10 lemma2.d14 lemma2.step0 lemma2.step1 lemma2.step2 (not lemma2.step3))) (check-sat) (reset-assertions)

; lemma3, at n = 2 only, guided
(declare-const lemma3.x0 Real) ; v0[0]
(declare-const lemma3.x1 Real) ; v0[1]
(declare-const lemma3.x2 Real) ; v1[0]
(declare-const lemma3.x3 Real) ; v1[1]
(declare-const lemma3.x4 Real) ; v2[0]
(declare-const lemma3.x5 Real) ; v2[1]
(declare-const lemma3.x6 Real) ; v3
(declare-const lemma3.x7 Real) ; v4
(define-fun lemma3.step0 () Bool (= (+ lemma3.x2 lemma3.x3) 1.0)) ; domain
(define-fun lemma3.step1 () Bool (= (+ lemma3.x4 lemma3.x5) 1.0)) ; domain
(define-fun lemma3.step2 () Bool (and (= 0.0 (+ lemma3.x0 (* lemma3.x6 lemma3.x2) (* lemma3.x7 lemma3.x4))) (= 0.0 (+ lemma3.x1 (* lemma3.x6 lemma3.x3) (* lemma3.x7 lemma3.x5))))) ; assume
(define-fun lemma3.step3 () Bool (= 0.0 (+ (+ lemma3.x0 lemma3.x1) lemma3.x6 lemma3.x7))) ; conclusion
(define-fun lemma3.p0 () Real (- (+ lemma3.x2 lemma3.x3) 1.0))
(define-fun lemma3.p1 () Real (- (+ lemma3.x4 lemma3.x5) 1.0))
(define-fun lemma3.p2 () Real (- 0.0 lemma3.x0 (* lemma3.x2 lemma3.x6) (* lemma3.x4 lemma3.x7)))
(define-fun lemma3.p3 () Real (- 0.0 lemma3.x1 (* lemma3.x3 lemma3.x6) (* lemma3.x5 lemma3.x7)))
(define-fun lemma3.p4 () Real (- 0.0 lemma3.x0 lemma3.x1 lemma3.x6 lemma3.x7))
(define-fun lemma3.p5 () Real (+ lemma3.x0 (* lemma3.x2 lemma3.x6) (* lemma3.x4 lemma3.x7)))
(define-fun lemma3.p6 () Real (+ lemma3.x1 (* lemma3.x3 lemma3.x6) (* lemma3.x5 lemma3.x7)))
(push 1) (assert (and pinned (= lemma3.p0 zero) (= lemma3.p1 zero) (and (= lemma3.p2 zero) (= lemma3.p3 zero)) (not (= lemma3.p4 zero)) (vanishes (- 1.0 lemma3.x4 lemma3.x5) (- 0.0 lemma3.x7)) (vanishes (- 1.0 lemma3.x2 lemma3.x3) (- 0.0 lemma3.x6)) (vanishes (- 1.0 lemma3.x4 lemma3.x5) lemma3.x7) (vanishes (- 1.0 lemma3.x2 lemma3.x3) lemma3.x6))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x2 0.0) (>= closed.x3 0.0) (or (> (- 0.0 closed.x2) 0.0) (> (- 0.0 closed.x3) 0.0))) (and (>= closed.x5 0.0) (>= closed.x6 0.0) (>= closed.x7 0.0) (or (> (- 0.0 closed.x5) 0.0) (> (- 0.0 closed.x6) 0.0) (> (- 0.0 closed.x7) 0.0))) (and (= (- 1.0 closed.x8) 0.0) (= (- 1.0 closed.x9) 0.0) (= closed.p0 0.0) (or (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0)) (or (> (- 1.0 closed.x9) 0.0) (> (- closed.x9 1.0) 0.0)) (or (> closed.p0 0.0) (> closed.p1 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x0 0.0) (> (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x1 0.0) (> (- 0.0 closed.x1) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x4 0.0) (> (- 0.0 closed.x4) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= closed.p2 0.0) (or (> closed.p2 0.0) (> closed.p3 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'by_lemmas/one_term_at_a_time.smt2', sha256 4299716114d8b89b
