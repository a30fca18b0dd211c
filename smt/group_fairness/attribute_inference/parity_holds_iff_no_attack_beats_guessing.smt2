; qifproof-script version 3
; parity_holds_iff_no_attack_beats_guessing: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 3 own lemmas on reals, 3 with no guide
; - 2 own lemmas at n = 2, m = 2 only
; It takes on trust: the lemmas that the claim uses.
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x5 Real)
(define-fun lemma1.d5 () Bool (ite (= lemma1.x0 0.0) (= lemma1.x5 0.0) (= (* lemma1.x5 lemma1.x0) 1.0)))
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= 1.0 lemma1.x0)) ; assume
(define-fun lemma1.step2 () Bool (not (= lemma1.x0 0.0))) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x5)) ; conclusion
(assert (and lemma1.d5 lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3))) (check-sat) (reset-assertions)

; lemma2, at n = 2, m = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0]
(declare-const lemma2.x1 Real) ; v0[0,1]
(declare-const lemma2.x2 Real) ; v0[1,0]
(declare-const lemma2.x3 Real) ; v0[1,1]
(declare-const lemma2.x9 Real)
(define-fun lemma2.d9 () Bool (ite (= 2.0 0.0) (= lemma2.x9 0.0) (= (* lemma2.x9 2.0) 1.0)))
(define-fun lemma2.step0 () Bool (not (= 2.0 0.0))) ; assume
(define-fun lemma2.step1 () Bool (= (+ lemma2.x9 lemma2.x9) 1.0)) ; conclusion
(declare-const lemma2.x12 Real)
(define-fun lemma2.p0 () Real (- (* 2.0 lemma2.x12) 1.0))
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= lemma2.x12 0.0) (= (* lemma2.x12 2.0) 1.0)) (=> (= 2.0 zero) (= (* lemma2.x12 2.0) zero)) (not (= 2.0 zero)) (not (= lemma2.p0 zero)))) (check-sat) (pop 1) (reset-assertions)

; lemma3, at n = 2, m = 2 only, guided
(declare-const lemma3.x0 Real) ; v0[0,0]
(declare-const lemma3.x1 Real) ; v0[0,1]
(declare-const lemma3.x2 Real) ; v0[1,0]
(declare-const lemma3.x3 Real) ; v0[1,1]
(declare-const lemma3.x22 Real)
(define-fun lemma3.d22 () Bool (ite (= 2.0 0.0) (= lemma3.x22 0.0) (= (* lemma3.x22 2.0) 1.0)))
(declare-const lemma3.x25 Real)
(define-fun lemma3.d25 () Bool (and (>= lemma3.x25 (* lemma3.x22 lemma3.x0)) (>= lemma3.x25 (* lemma3.x22 lemma3.x2)) (or (= lemma3.x25 (* lemma3.x22 lemma3.x0)) (= lemma3.x25 (* lemma3.x22 lemma3.x2)))))
(declare-const lemma3.x28 Real)
(define-fun lemma3.d28 () Bool (and (>= lemma3.x28 (* lemma3.x22 lemma3.x1)) (>= lemma3.x28 (* lemma3.x22 lemma3.x3)) (or (= lemma3.x28 (* lemma3.x22 lemma3.x1)) (= lemma3.x28 (* lemma3.x22 lemma3.x3)))))
(declare-const lemma3.x31 Real)
(define-fun lemma3.d31 () Bool (and (>= lemma3.x31 lemma3.x0) (>= lemma3.x31 lemma3.x2) (or (= lemma3.x31 lemma3.x0) (= lemma3.x31 lemma3.x2))))
(declare-const lemma3.x32 Real)
(define-fun lemma3.d32 () Bool (and (>= lemma3.x32 lemma3.x1) (>= lemma3.x32 lemma3.x3) (or (= lemma3.x32 lemma3.x1) (= lemma3.x32 lemma3.x3))))
(define-fun lemma3.step0 () Bool (and (and (and (<= 0.0 lemma3.x0) (<= 0.0 lemma3.x1)) (and (<= 0.0 lemma3.x2) (<= 0.0 lemma3.x3))) (and (= (+ lemma3.x0 lemma3.x1) 1.0) (= (+ lemma3.x2 lemma3.x3) 1.0)))) ; domain
(define-fun lemma3.step1 () Bool (not (= 2.0 0.0))) ; assume
(define-fun lemma3.step2 () Bool (= (* 2.0 (+ lemma3.x25 lemma3.x28)) (+ lemma3.x31 lemma3.x32))) ; conclusion
(define-fun lemma3.p0 () Real (- (+ lemma3.x0 lemma3.x1) 1.0))
(define-fun lemma3.p1 () Real (- (+ lemma3.x2 lemma3.x3) 1.0))
(declare-const lemma3.x35 Real)
(declare-const lemma3.x36 Real)
(declare-const lemma3.x37 Real)
(declare-const lemma3.x38 Real)
(declare-const lemma3.x39 Real)
(define-fun lemma3.p2 () Real (- (+ (* 2.0 lemma3.x35) (* 2.0 lemma3.x37)) lemma3.x38 lemma3.x39))
(define-fun lemma3.p3 () Real (- lemma3.x35 (* lemma3.x0 lemma3.x36)))
(define-fun lemma3.p4 () Real (- lemma3.x35 (* lemma3.x2 lemma3.x36)))
(define-fun lemma3.p5 () Real (- lemma3.x37 (* lemma3.x1 lemma3.x36)))
(define-fun lemma3.p6 () Real (- lemma3.x37 (* lemma3.x3 lemma3.x36)))
(define-fun lemma3.p7 () Real (- (* 2.0 lemma3.x36) 1.0))
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= lemma3.x36 0.0) (= (* lemma3.x36 2.0) 1.0)) (=> (= 2.0 zero) (= (* lemma3.x36 2.0) zero)) (and (>= lemma3.x35 (* lemma3.x0 lemma3.x36)) (>= lemma3.x35 (* lemma3.x2 lemma3.x36)) (or (= lemma3.x35 (* lemma3.x0 lemma3.x36)) (= lemma3.x35 (* lemma3.x2 lemma3.x36)))) (and (>= lemma3.x37 (* lemma3.x1 lemma3.x36)) (>= lemma3.x37 (* lemma3.x3 lemma3.x36)) (or (= lemma3.x37 (* lemma3.x1 lemma3.x36)) (= lemma3.x37 (* lemma3.x3 lemma3.x36)))) (and (>= lemma3.x38 lemma3.x0) (>= lemma3.x38 lemma3.x2) (or (= lemma3.x38 lemma3.x0) (= lemma3.x38 lemma3.x2))) (and (>= lemma3.x39 lemma3.x1) (>= lemma3.x39 lemma3.x3) (or (= lemma3.x39 lemma3.x1) (= lemma3.x39 lemma3.x3))) (and (and (and (<= (- 0.0 lemma3.x0) zero) (<= (- 0.0 lemma3.x1) zero)) (and (<= (- 0.0 lemma3.x2) zero) (<= (- 0.0 lemma3.x3) zero))) (and (= lemma3.p0 zero) (= lemma3.p1 zero))) (not (= 2.0 zero)) (not (= lemma3.p2 zero)) (vanishes lemma3.p7 lemma3.x0) (vanishes lemma3.p7 lemma3.x1) (vanishes lemma3.p7 lemma3.x2) (vanishes lemma3.p7 lemma3.x3) (vanishes (* 2.0 lemma3.x36) lemma3.x0) (vanishes (* 2.0 lemma3.x36) lemma3.x1) (vanishes (* 2.0 lemma3.x36) lemma3.x2) (vanishes (* 2.0 lemma3.x36) lemma3.x3) (vanishes lemma3.p7 (- 0.0 lemma3.x0)) (vanishes lemma3.p7 (- 0.0 lemma3.x2)) (vanishes lemma3.p7 (- 0.0 lemma3.x1)) (vanishes lemma3.p7 (- 0.0 lemma3.x3)) (vanishes (* 2.0 lemma3.x36) (- 0.0 lemma3.x0)) (vanishes (* 2.0 lemma3.x36) (- 0.0 lemma3.x2)) (vanishes (* 2.0 lemma3.x36) (- 0.0 lemma3.x1)) (vanishes (* 2.0 lemma3.x36) (- 0.0 lemma3.x3)))) (check-sat) (pop 1) (reset-assertions)

; lemma4, on reals, direct
(declare-const lemma4.x0 Real) ; v0
(declare-const lemma4.x1 Real) ; v1
(declare-const lemma4.x2 Real) ; v2
(declare-const lemma4.x3 Real) ; v3
(define-fun lemma4.t9 () Bool (not (= lemma4.x1 0.0)))
(define-fun lemma4.step0 () Bool (<= 1.0 lemma4.x0)) ; assume
(define-fun lemma4.step1 () Bool (= (* lemma4.x0 lemma4.x2) lemma4.x3)) ; assume
(define-fun lemma4.step2 () Bool (or lemma4.t9 (= lemma4.x3 1.0))) ; assume
(define-fun lemma4.step3 () Bool (or lemma4.t9 (= (* lemma4.x0 lemma4.x2) 1.0))) ; conclusion
(assert (and lemma4.step0 lemma4.step1 lemma4.step2 (not lemma4.step3))) (check-sat) (reset-assertions)

; lemma5, on reals, direct
(declare-const lemma5.x0 Real) ; v0
(declare-const lemma5.x1 Real) ; v1
(declare-const lemma5.x2 Real) ; v2
(declare-const lemma5.x3 Real) ; v3
(define-fun lemma5.step0 () Bool (<= 1.0 lemma5.x0)) ; assume
(define-fun lemma5.step1 () Bool (= (* lemma5.x0 lemma5.x2) lemma5.x3)) ; assume
(define-fun lemma5.step2 () Bool (or (not (= lemma5.x3 1.0)) (= lemma5.x1 0.0))) ; assume
(define-fun lemma5.step3 () Bool (or (not (= (* lemma5.x0 lemma5.x2) 1.0)) (= lemma5.x1 0.0))) ; conclusion
(assert (and lemma5.step0 lemma5.step1 lemma5.step2 (not lemma5.step3))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= (- closed.x0 1.0) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (> (- 1.0 closed.x0) 0.0) (= (- 0.0 closed.x0) 0.0))) (and (>= (- closed.x0 1.0) 0.0) (= (- 0.0 closed.x0) 0.0)) (and (>= closed.x3 0.0) (= (- 1.0 closed.x4) 0.0) (>= (- closed.x0 1.0) 0.0) (or (or (> (- 0.0 closed.x3) 0.0) (or (> (- 1.0 closed.x4) 0.0) (> (- closed.x4 1.0) 0.0))) (= (- 0.0 closed.x0) 0.0))) (and (= (- closed.x5 closed.x6) 0.0) (or (> (- closed.x5 closed.x6) 0.0) (> (- closed.x6 closed.x5) 0.0))) (and (>= (- closed.x0 1.0) 0.0) (= (- closed.x5 closed.x6) 0.0) (>= closed.x3 0.0) (= (- 1.0 closed.x4) 0.0) (or (or (> (- 0.0 closed.x3) 0.0) (or (> (- 1.0 closed.x4) 0.0) (> (- closed.x4 1.0) 0.0))) (and (and (or (or (> (- 0.0 closed.x7) 0.0) (> closed.x7 0.0)) (= (- 1.0 closed.x5) 0.0)) (or (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0)) (= (- 0.0 closed.x7) 0.0))) true)) (or (> (- 1.0 closed.x0) 0.0) (or (> (- closed.x5 closed.x6) 0.0) (> (- closed.x6 closed.x5) 0.0)) (and (= (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))))) (and (>= (- closed.x0 1.0) 0.0) (= (- closed.x5 closed.x6) 0.0) (>= closed.x3 0.0) (= (- 1.0 closed.x4) 0.0) (or (or (> (- 0.0 closed.x3) 0.0) (or (> (- 1.0 closed.x4) 0.0) (> (- closed.x4 1.0) 0.0))) (and (and (or (or (> (- 0.0 closed.x7) 0.0) (> closed.x7 0.0)) (= (- 1.0 closed.x5) 0.0)) (or (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0)) (= (- 0.0 closed.x7) 0.0))) true)) (or (> (- 1.0 closed.x0) 0.0) (or (> (- closed.x5 closed.x6) 0.0) (> (- closed.x6 closed.x5) 0.0)) (and (= (- 1.0 closed.x5) 0.0) (or (> (- 0.0 closed.x7) 0.0) (> closed.x7 0.0))))))) (check-sat) (pop 1) (reset-assertions)

; step 1, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x0 1.0) 0.0) (= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x1 0.0) (> (- 0.0 closed.x1) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- 1.0 closed.x2) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (or (> (- 0.0 closed.x7) 0.0) (> closed.x7 0.0)) (= (- 1.0 closed.x6) 0.0)) (or (or (> (- 1.0 closed.x6) 0.0) (> (- closed.x6 1.0) 0.0)) (= (- 0.0 closed.x7) 0.0)) (or (and (= (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x6) 0.0) (> (- closed.x6 1.0) 0.0))) (and (= (- 1.0 closed.x6) 0.0) (or (> (- 0.0 closed.x7) 0.0) (> closed.x7 0.0)))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'attribute_inference/parity_holds_iff_no_attack_beats_guessing.smt2', sha256 8d0bdb13bc2c8a46
