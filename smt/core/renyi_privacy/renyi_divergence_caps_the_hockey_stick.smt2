; qifproof-script version 3
; renyi_divergence_caps_the_hockey_stick: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 1 with no guide
; - 1 own lemma at n = 2 only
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
(declare-const closed.x23 Real)
(declare-const closed.x24 Real)
(declare-const closed.x25 Real)
(declare-const closed.x26 Real)
(declare-const closed.x27 Real)
(declare-const closed.x28 Real)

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
(declare-const lemma1.x3 Real) ; v3
(declare-const lemma1.x22 Real)
(define-fun lemma1.d22 () Bool (ite (= lemma1.x2 0.0) (= lemma1.x22 0.0) (= (* lemma1.x22 lemma1.x2) lemma1.x3)))
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (< 1.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (< 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step3 () Bool (not (= lemma1.x1 1.0))) ; assume
(define-fun lemma1.step4 () Bool (<= 0.0 lemma1.x3)) ; assume
(define-fun lemma1.step5 () Bool (<= 0.0 lemma1.x2)) ; assume
(define-fun lemma1.step6 () Bool (or (not (= lemma1.x2 0.0)) (= lemma1.x3 0.0))) ; assume
(define-fun lemma1.step7 () Bool (or (< 0.0 lemma1.x0) (and (<= 0.0 lemma1.x0) (< 0.0 (+ 1.0 (- lemma1.x1)))))) ; assume
(define-fun lemma1.step8 () Bool (or (< 0.0 lemma1.x22) (and (<= 0.0 lemma1.x22) (< 0.0 lemma1.x1)))) ; conclusion
(assert (and lemma1.d22 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 lemma1.step5 lemma1.step6 lemma1.step7 (not lemma1.step8))) (check-sat) (reset-assertions)

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(declare-const lemma2.x2 Real) ; v1[0]
(declare-const lemma2.x3 Real) ; v1[1]
(declare-const lemma2.x4 Real) ; v2
(declare-const lemma2.x5 Real) ; v3
(define-fun lemma2.t33 () Real (+ 1.0 (- lemma2.x5)))
(define-fun lemma2.t36 () Real (+ lemma2.x0 (- (* lemma2.x4 lemma2.x2))))
(declare-const lemma2.x37 Real)
(define-fun lemma2.d37 () Bool (and (>= lemma2.x37 lemma2.t36) (>= lemma2.x37 0.0) (or (= lemma2.x37 lemma2.t36) (= lemma2.x37 0.0))))
(define-fun lemma2.t40 () Real (+ lemma2.x1 (- (* lemma2.x4 lemma2.x3))))
(declare-const lemma2.x41 Real)
(define-fun lemma2.d41 () Bool (and (>= lemma2.x41 lemma2.t40) (>= lemma2.x41 0.0) (or (= lemma2.x41 lemma2.t40) (= lemma2.x41 0.0))))
(declare-const lemma2.x43 Real)
(define-fun lemma2.d43 () Bool true)
(declare-const lemma2.x44 Real)
(define-fun lemma2.d44 () Bool (ite (= lemma2.x2 0.0) (= lemma2.x44 0.0) (= (* lemma2.x44 lemma2.x2) lemma2.x0)))
(declare-const lemma2.x45 Real)
(define-fun lemma2.d45 () Bool true)
(declare-const lemma2.x47 Real)
(define-fun lemma2.d47 () Bool (ite (= lemma2.x3 0.0) (= lemma2.x47 0.0) (= (* lemma2.x47 lemma2.x3) lemma2.x1)))
(declare-const lemma2.x48 Real)
(define-fun lemma2.d48 () Bool true)
(define-fun lemma2.step0 () Bool (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (= (+ lemma2.x0 lemma2.x1) 1.0))) ; domain
(define-fun lemma2.step1 () Bool (and (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3)) (= (+ lemma2.x2 lemma2.x3) 1.0))) ; domain
(define-fun lemma2.step2 () Bool (< 0.0 lemma2.x4)) ; domain
(define-fun lemma2.step3 () Bool (< 1.0 lemma2.x5)) ; domain
(define-fun lemma2.step4 () Bool (and (or (not (= lemma2.x2 0.0)) (= lemma2.x0 0.0)) (or (not (= lemma2.x3 0.0)) (= lemma2.x1 0.0)))) ; assume
(define-fun lemma2.step5 () Bool (and (<= lemma2.x37 (* lemma2.x43 (* lemma2.x2 lemma2.x45))) (<= lemma2.x41 (* lemma2.x43 (* lemma2.x3 lemma2.x48))))) ; assume
(define-fun lemma2.step6 () Bool (<= (+ lemma2.x37 lemma2.x41) (* lemma2.x43 (+ (* lemma2.x2 lemma2.x45) (* lemma2.x3 lemma2.x48))))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1) 1.0))
(define-fun lemma2.p1 () Real (- (+ lemma2.x2 lemma2.x3) 1.0))
(declare-const lemma2.x58 Real)
(define-fun lemma2.p2 () Real (- lemma2.x0 (* lemma2.x2 lemma2.x4)))
(declare-const lemma2.x59 Real)
(declare-const lemma2.x60 Real)
(declare-const lemma2.x61 Real)
(define-fun lemma2.p3 () Real (- lemma2.x58 (* lemma2.x2 lemma2.x59 lemma2.x60)))
(declare-const lemma2.x62 Real)
(define-fun lemma2.p4 () Real (- lemma2.x1 (* lemma2.x3 lemma2.x4)))
(declare-const lemma2.x63 Real)
(declare-const lemma2.x64 Real)
(define-fun lemma2.p5 () Real (- lemma2.x62 (* lemma2.x3 lemma2.x59 lemma2.x63)))
(define-fun lemma2.p6 () Real (- (+ lemma2.x58 lemma2.x62) (* lemma2.x2 lemma2.x59 lemma2.x60) (* lemma2.x3 lemma2.x59 lemma2.x63)))
(push 1) (assert (and pinned (and (>= lemma2.x58 0.0) (>= lemma2.x58 lemma2.p2) (or (= lemma2.x58 0.0) (= lemma2.x58 lemma2.p2))) true (ite (= lemma2.x2 0.0) (= lemma2.x61 0.0) (= (* lemma2.x61 lemma2.x2) 1.0)) (=> (= lemma2.x2 zero) (= (* lemma2.x61 lemma2.x2) zero)) true (and (>= lemma2.x62 0.0) (>= lemma2.x62 lemma2.p4) (or (= lemma2.x62 0.0) (= lemma2.x62 lemma2.p4))) (ite (= lemma2.x3 0.0) (= lemma2.x64 0.0) (= (* lemma2.x64 lemma2.x3) 1.0)) (=> (= lemma2.x3 zero) (= (* lemma2.x64 lemma2.x3) zero)) true (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (= lemma2.p0 zero)) (and (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero)) (= lemma2.p1 zero)) (< (- 0.0 lemma2.x4) zero) (< (- 1.0 lemma2.x5) zero) (and (or (not (= lemma2.x2 zero)) (= lemma2.x0 zero)) (or (not (= lemma2.x3 zero)) (= lemma2.x1 zero))) (and (<= lemma2.p3 zero) (<= lemma2.p5 zero)) (and (<= (- 0.0 lemma2.x60) zero) (<= (- 0.0 lemma2.x63) zero)) (<= (- 0.0 lemma2.x59) zero) (not (<= lemma2.p6 zero)))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, guided
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x2 Real) ; v2
(declare-const lemma3.x3 Real) ; v3
(declare-const lemma3.x4 Real) ; v4
(define-fun lemma3.t10 () Real (+ 1.0 (- lemma3.x1)))
(declare-const lemma3.x11 Real)
(define-fun lemma3.d11 () Bool true)
(define-fun lemma3.t14 () Real (* (+ lemma3.x1 (- 1.0)) lemma3.x4))
(declare-const lemma3.x15 Real)
(define-fun lemma3.d15 () Bool true)
(define-fun lemma3.step0 () Bool (< 0.0 lemma3.x0)) ; assume
(define-fun lemma3.step1 () Bool (<= 0.0 lemma3.x11)) ; law
(define-fun lemma3.step2 () Bool (<= lemma3.x2 (* lemma3.x11 lemma3.x3))) ; assume
(define-fun lemma3.step3 () Bool (and (< 0.0 lemma3.x15) (<= (+ 1.0 lemma3.t14) lemma3.x15) (<= (* lemma3.x15 (+ 1.0 (- lemma3.t14))) 1.0))) ; law
(define-fun lemma3.step4 () Bool (<= lemma3.x3 lemma3.x15)) ; assume
(define-fun lemma3.step5 () Bool (<= lemma3.x2 (* lemma3.x11 lemma3.x3))) ; require
(define-fun lemma3.step6 () Bool (<= 0.0 lemma3.x11)) ; law
(define-fun lemma3.step7 () Bool (<= (* lemma3.x11 lemma3.x3) (* lemma3.x11 lemma3.x15))) ; require
(define-fun lemma3.step8 () Bool (<= lemma3.x2 (* lemma3.x11 lemma3.x15))) ; conclusion
(define-fun lemma3.p3.0 () Real (- lemma3.x2 (* lemma3.x3 lemma3.x11)))
(define-fun lemma3.p3.1 () Real (- (* lemma3.x3 lemma3.x11) lemma3.x2))
(define-fun lemma3.p4.0 () Real (- (* lemma3.x3 lemma3.x11) (* lemma3.x11 lemma3.x15)))
(define-fun lemma3.case4.1 ((o Real)) Bool (and (>= lemma3.x11 o) (>= (- lemma3.x15 lemma3.x3) o) (> lemma3.p4.0 o)))
(define-fun lemma3.p5.0 () Real (- lemma3.x2 (* lemma3.x11 lemma3.x15)))
(define-fun lemma3.p5.1 () Real (- (* lemma3.x11 lemma3.x15) (* lemma3.x3 lemma3.x11)))
(define-fun lemma3.p5.2 () Real (- (* lemma3.x3 lemma3.x11) lemma3.x2))
(define-fun lemma3.case5.3 ((o Real)) Bool (and (>= lemma3.p5.2 o) (>= lemma3.p5.1 o) (> lemma3.p5.0 o)))
(push 1) (assert (and lemma3.d11 lemma3.d15 lemma3.step0 lemma3.step2 lemma3.step4 (not lemma3.step5) lemma3.step1 lemma3.step3 (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (lemma3.case4.1 zero) (times lemma3.x11 (- lemma3.x15 lemma3.x3))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma3.d11 lemma3.d15 lemma3.step0 lemma3.step2 lemma3.step4 lemma3.step5 (not lemma3.step7) lemma3.step1 lemma3.step3 lemma3.step6 (not (lemma3.case4.1 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (lemma3.case5.3 zero))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma3.d11 lemma3.d15 lemma3.step0 lemma3.step2 lemma3.step4 lemma3.step5 lemma3.step7 (not lemma3.step8) lemma3.step1 lemma3.step3 lemma3.step6 (not (lemma3.case5.3 0.0)))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (> closed.x4 0.0) (> (- closed.x0 1.0) 0.0) (> closed.x0 0.0) (>= closed.x5 0.0) (>= closed.x6 0.0) (or (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0)) (= (- 0.0 closed.x5) 0.0)) (or (>= (- 0.0 closed.x4) 0.0) (>= (- 1.0 closed.x0) 0.0) (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0) (> (- 0.0 closed.x5) 0.0) (> (- 0.0 closed.x6) 0.0) (and (= (- 0.0 closed.x6) 0.0) (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0))) (and (>= (- 0.0 closed.x4) 0.0) (or (> (- 0.0 closed.x4) 0.0) (>= (- closed.x0 1.0) 0.0))))) (and (or (> closed.x7 0.0) (and (>= closed.x7 0.0) (> closed.x0 0.0))) (> closed.x0 0.0) (and (>= (- 0.0 closed.x7) 0.0) (or (> (- 0.0 closed.x7) 0.0) (>= (- 0.0 closed.x0) 0.0)))) (and (>= closed.x8 0.0) (>= closed.x9 0.0) (> closed.x4 0.0) (> (- closed.x0 1.0) 0.0) (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x8) 0.0)) (or (> (- 0.0 closed.x8) 0.0) (or (> (- 0.0 closed.x9) 0.0) (or (>= (- 0.0 closed.x4) 0.0) (or (>= (- 1.0 closed.x0) 0.0) (or (and (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0)) (>= (- 0.0 closed.x9) 0.0)) (and (or (> closed.x4 0.0) (and (>= closed.x4 0.0) (> (- 1.0 closed.x0) 0.0))) (and (or (> closed.x10 0.0) (and (>= closed.x10 0.0) (> closed.x0 0.0))) (and (>= (- closed.x11 closed.x12) 0.0) true)))))))) (> (- closed.x12 closed.x11) 0.0)) (and (>= closed.x13 0.0) (= (- 1.0 closed.x14) 0.0) (>= closed.x15 0.0) (= (- 1.0 closed.x16) 0.0) (> closed.x4 0.0) (> (- closed.x0 1.0) 0.0) (>= closed.x17 0.0) (or (or (> (- 0.0 closed.x18) 0.0) (> closed.x18 0.0)) (= (- 0.0 closed.x17) 0.0)) (>= (- closed.x19 closed.x20) 0.0) (or (or (> (- 0.0 closed.x13) 0.0) (or (> (- 1.0 closed.x14) 0.0) (> (- closed.x14 1.0) 0.0))) (or (> (- 0.0 closed.x15) 0.0) (or (> (- 1.0 closed.x16) 0.0) (> (- closed.x16 1.0) 0.0))) (>= (- 0.0 closed.x4) 0.0) (>= (- 1.0 closed.x0) 0.0) (and (= (- 0.0 closed.x18) 0.0) (or (> (- 0.0 closed.x17) 0.0) (> closed.x17 0.0))) (> (- closed.x20 closed.x19) 0.0))) (and (>= (- closed.x21 closed.x22) 0.0) (> (- closed.x22 closed.x21) 0.0)) (and (>= closed.x13 0.0) (= (- 1.0 closed.x14) 0.0) (>= closed.x15 0.0) (= (- 1.0 closed.x16) 0.0) (> (- closed.x0 1.0) 0.0) (>= closed.x17 0.0) (or (or (> (- 0.0 closed.x18) 0.0) (> closed.x18 0.0)) (= (- 0.0 closed.x17) 0.0)) (or (or (> (- 0.0 closed.x13) 0.0) (or (> (- 1.0 closed.x14) 0.0) (> (- closed.x14 1.0) 0.0))) (or (or (> (- 0.0 closed.x15) 0.0) (or (> (- 1.0 closed.x16) 0.0) (> (- closed.x16 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x18) 0.0) (or (> (- 0.0 closed.x17) 0.0) (> closed.x17 0.0)))) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x3) 1.0) 0.0))) (and (and (or (> closed.x23 0.0) (and (>= closed.x23 0.0) (> closed.x0 0.0))) (or (> closed.x24 0.0) (and (>= closed.x24 0.0) (> closed.x0 0.0))) (or (> closed.x25 0.0) (and (>= closed.x25 0.0) (> closed.x0 0.0)))) (and (> closed.x26 0.0) true))))))) (or (>= (- 0.0 closed.x26) 0.0) (or false (or (>= (- 1.0 closed.x0) 0.0) (and (> closed.x26 0.0) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (and (and (or (> 0.0 0.0) (>= (- closed.x27 closed.x26) 0.0)) (or (> (- closed.x26 closed.x27) 0.0) (>= 0.0 0.0))) true)))))) (> (- closed.x26 closed.x27) 0.0)) (and (> closed.x4 0.0) (>= (- closed.x21 closed.x22) 0.0) (>= (- closed.x27 closed.x26) 0.0) (or (>= (- 0.0 closed.x4) 0.0) (> (- closed.x22 closed.x21) 0.0) (> (- closed.x26 closed.x27) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> (- closed.x0 1.0) 0.0) (>= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> (- closed.x0 1.0) 0.0) (= (- 1.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 7, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x1 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x1) 0.0)) (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 8, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> (- closed.x0 1.0) 0.0) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x3) 1.0) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 9, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x4 0.0) (and (>= (- 0.0 closed.x4) 0.0) (or (> (- 0.0 closed.x4) 0.0) (>= (- closed.x0 1.0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 10, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x28 closed.x22) 0.0) (> (- closed.x22 closed.x28) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi_privacy/renyi_divergence_caps_the_hockey_stick.smt2', sha256 6cac229ad19a1c5e
