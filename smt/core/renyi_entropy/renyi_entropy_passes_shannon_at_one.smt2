; qifproof-script version 3
; renyi_entropy_passes_shannon_at_one: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 3 own lemmas on reals, 3 with no guide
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
(declare-const closed.x18 Real)
(define-fun closed.p0 () Real (- (+ closed.x14 closed.x17 closed.x18) closed.x11 closed.x15 closed.x16))
(declare-const closed.x19 Real)
(define-fun closed.p1 () Real (- closed.x10 closed.x15 closed.x19))
(define-fun closed.p2 () Real (- (+ closed.x11 closed.x15 closed.x16) closed.x14 closed.x17 closed.x18))
(define-fun closed.p3 () Real (- (+ closed.x15 closed.x19) closed.x10))
(declare-const closed.x20 Real)
(define-fun closed.p4 () Real (- (+ closed.x18 closed.x19) closed.x16 closed.x20))
(define-fun closed.p5 () Real (- (+ closed.x16 closed.x20) closed.x18 closed.x19))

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

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(declare-const lemma2.x2 Real) ; v1
(declare-const lemma2.x8 Real)
(define-fun lemma2.d8 () Bool (ite (= 2.0 0.0) (= lemma2.x8 0.0) (= (* lemma2.x8 2.0) 1.0)))
(define-fun lemma2.step0 () Bool (not (= 2.0 0.0))) ; assume
(define-fun lemma2.step1 () Bool (= (+ lemma2.x8 lemma2.x8) 1.0)) ; conclusion
(declare-const lemma2.x11 Real)
(define-fun lemma2.p0 () Real (- (* 2.0 lemma2.x11) 1.0))
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= lemma2.x11 0.0) (= (* lemma2.x11 2.0) 1.0)) (=> (= 2.0 zero) (= (* lemma2.x11 2.0) zero)) (not (= 2.0 zero)) (not (= lemma2.p0 zero)))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x6 Real)
(define-fun lemma3.d6 () Bool (ite (= lemma3.x0 0.0) (= lemma3.x6 0.0) (= (* lemma3.x6 lemma3.x0) 1.0)))
(define-fun lemma3.step0 () Bool (< 0.0 lemma3.x0)) ; assume
(define-fun lemma3.step1 () Bool (<= 1.0 lemma3.x0)) ; assume
(define-fun lemma3.step2 () Bool (not (= lemma3.x0 0.0))) ; assume
(define-fun lemma3.step3 () Bool (<= 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step4 () Bool (<= 0.0 lemma3.x6)) ; assume
(define-fun lemma3.step5 () Bool (or (not (= lemma3.x6 0.0)) (= lemma3.x1 0.0))) ; conclusion
(assert (and lemma3.d6 lemma3.step0 lemma3.step1 lemma3.step2 lemma3.step3 lemma3.step4 (not lemma3.step5))) (check-sat) (reset-assertions)

; lemma4, at n = 2 only, guided
(declare-const lemma4.x0 Real) ; v0[0]
(declare-const lemma4.x1 Real) ; v0[1]
(declare-const lemma4.x2 Real) ; v1
(declare-const lemma4.x12 Real)
(define-fun lemma4.d12 () Bool true)
(declare-const lemma4.x14 Real)
(define-fun lemma4.d14 () Bool true)
(define-fun lemma4.t16 () Real (+ (* lemma4.x0 lemma4.x12) (* lemma4.x1 lemma4.x14)))
(declare-const lemma4.x21 Real)
(define-fun lemma4.d21 () Bool (ite (= 2.0 0.0) (= lemma4.x21 0.0) (= (* lemma4.x21 2.0) 1.0)))
(declare-const lemma4.x29 Real)
(define-fun lemma4.d29 () Bool true)
(declare-const lemma4.x30 Real)
(define-fun lemma4.d30 () Bool true)
(define-fun lemma4.step0 () Bool (and (and (<= 0.0 lemma4.x0) (<= 0.0 lemma4.x1)) (= (+ lemma4.x0 lemma4.x1) 1.0))) ; domain
(define-fun lemma4.step1 () Bool (not (= 2.0 0.0))) ; assume
(define-fun lemma4.step2 () Bool (< 0.0 2.0)) ; assume
(define-fun lemma4.step3 () Bool (and (or (= lemma4.x0 0.0) (< 0.0 lemma4.x21)) (or (= lemma4.x1 0.0) (< 0.0 lemma4.x21)))) ; assume
(define-fun lemma4.step4 () Bool (= (- lemma4.t16) (+ lemma4.x29 (- (+ lemma4.t16 (- (+ (* lemma4.x0 lemma4.x30) (* lemma4.x1 lemma4.x30)))))))) ; conclusion
(define-fun lemma4.p0 () Real (- (+ lemma4.x0 lemma4.x1) 1.0))
(declare-const lemma4.x39 Real)
(define-fun lemma4.p1 () Real (- 1.0 (* 2.0 lemma4.x39)))
(define-fun lemma4.p2 () Real (- (* 2.0 lemma4.x39) 1.0))
(declare-const lemma4.x40 Real)
(declare-const lemma4.x41 Real)
(define-fun lemma4.p3 () Real (- 0.0 (* lemma4.x0 lemma4.x41) (* lemma4.x1 lemma4.x41) lemma4.x40))
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= lemma4.x39 0.0) (= (* lemma4.x39 2.0) 1.0)) (=> (= 2.0 zero) (= (* lemma4.x39 2.0) zero)) (and (and (<= (- 0.0 lemma4.x0) zero) (<= (- 0.0 lemma4.x1) zero)) (= lemma4.p0 zero)) (not (= 2.0 zero)) (< (- 0.0 2.0) zero) (and (or (= lemma4.x0 zero) (< (- 0.0 lemma4.x39) zero)) (or (= lemma4.x1 zero) (< (- 0.0 lemma4.x39) zero))) (not (and (<= (- 0.0 1.0) zero) (<= (- 0.0 1.0) zero) (or (<= 1.0 zero) (< (- 0.0 2.0) zero)) (or (<= 1.0 zero) (< (- 0.0 lemma4.x39) zero)) (or (<= 1.0 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 lemma4.x39) zero)) (<= lemma4.p1 zero)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= lemma4.x39 0.0) (= (* lemma4.x39 2.0) 1.0)) (=> (= 2.0 zero) (= (* lemma4.x39 2.0) zero)) true true (and (and (<= (- 0.0 lemma4.x0) zero) (<= (- 0.0 lemma4.x1) zero)) (= lemma4.p0 zero)) (not (= 2.0 zero)) (< (- 0.0 2.0) zero) (and (or (= lemma4.x0 zero) (< (- 0.0 lemma4.x39) zero)) (or (= lemma4.x1 zero) (< (- 0.0 lemma4.x39) zero))) (<= (- 0.0 lemma4.x40 lemma4.x41) zero) (not (and (<= (- 0.0 1.0) zero) (<= (- 0.0 1.0) zero) (or (<= 1.0 zero) (< (- 0.0 2.0) zero)) (or (<= 1.0 zero) (< (- 0.0 lemma4.x39) zero)) (or (<= 1.0 zero) (not (< (- 0.0 2.0) zero)) (not (< (- 0.0 lemma4.x39) zero)) (<= lemma4.p2 zero)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= lemma4.x39 0.0) (= (* lemma4.x39 2.0) 1.0)) (=> (= 2.0 zero) (= (* lemma4.x39 2.0) zero)) true true (and (and (<= (- 0.0 lemma4.x0) zero) (<= (- 0.0 lemma4.x1) zero)) (= lemma4.p0 zero)) (not (= 2.0 zero)) (< (- 0.0 2.0) zero) (and (or (= lemma4.x0 zero) (< (- 0.0 lemma4.x39) zero)) (or (= lemma4.x1 zero) (< (- 0.0 lemma4.x39) zero))) (<= (- 0.0 lemma4.x40 lemma4.x41) zero) (<= (+ lemma4.x40 lemma4.x41) zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= 2.0 0.0) (= lemma4.x39 0.0) (= (* lemma4.x39 2.0) 1.0)) (=> (= 2.0 zero) (= (* lemma4.x39 2.0) zero)) true true (and (and (<= (- 0.0 lemma4.x0) zero) (<= (- 0.0 lemma4.x1) zero)) (= lemma4.p0 zero)) (not (= 2.0 zero)) (< (- 0.0 2.0) zero) (and (or (= lemma4.x0 zero) (< (- 0.0 lemma4.x39) zero)) (or (= lemma4.x1 zero) (< (- 0.0 lemma4.x39) zero))) (<= 0.0 zero) (<= (- 0.0 lemma4.x40 lemma4.x41) zero) (<= (+ lemma4.x40 lemma4.x41) zero) (not (= lemma4.p3 zero)) (vanishes (- 1.0 lemma4.x0 lemma4.x1) lemma4.x41) (vanishes (- 1.0 lemma4.x0 lemma4.x1) (- 0.0 lemma4.x41)))) (check-sat) (pop 1) (reset-assertions)

; lemma5, on reals, direct
(declare-const lemma5.x0 Real) ; v0
(declare-const lemma5.x1 Real) ; v1
(declare-const lemma5.x2 Real) ; v2
(declare-const lemma5.x3 Real) ; v3
(declare-const lemma5.x4 Real) ; v4
(declare-const lemma5.x5 Real) ; v5
(define-fun lemma5.t10 () Real (+ lemma5.x0 (- 1.0)))
(declare-const lemma5.x15 Real)
(define-fun lemma5.d15 () Bool true)
(define-fun lemma5.t17 () Real (+ lemma5.x15 (- lemma5.x4)))
(define-fun lemma5.t20 () Real (+ lemma5.x15 (- lemma5.x5)))
(define-fun lemma5.step0 () Bool (< 0.0 lemma5.x3)) ; assume
(define-fun lemma5.step1 () Bool (<= 1.0 lemma5.x3)) ; assume
(define-fun lemma5.step2 () Bool (<= (* lemma5.t10 lemma5.x4) (* lemma5.t10 lemma5.x5))) ; assume
(define-fun lemma5.step3 () Bool (= lemma5.x2 lemma5.t17)) ; assume
(define-fun lemma5.step4 () Bool (= lemma5.x1 lemma5.t20)) ; assume
(define-fun lemma5.step5 () Bool (= (* lemma5.t10 lemma5.x1) (* lemma5.t10 lemma5.t20))) ; require
(define-fun lemma5.step6 () Bool (<= (* lemma5.t10 lemma5.t20) (* lemma5.t10 lemma5.t17))) ; require
(define-fun lemma5.step7 () Bool (= (* lemma5.t10 lemma5.t17) (* lemma5.t10 lemma5.x2))) ; require
(define-fun lemma5.step8 () Bool (<= (* lemma5.t10 lemma5.x1) (* lemma5.t10 lemma5.x2))) ; conclusion
(assert (and lemma5.d15 lemma5.step0 lemma5.step1 lemma5.step2 lemma5.step3 lemma5.step4 (not lemma5.step5))) (check-sat) (reset-assertions)
(assert (and lemma5.d15 lemma5.step0 lemma5.step1 lemma5.step2 lemma5.step3 lemma5.step4 lemma5.step5 (not lemma5.step6))) (check-sat) (reset-assertions)
(assert (and lemma5.d15 lemma5.step0 lemma5.step1 lemma5.step2 lemma5.step3 lemma5.step4 lemma5.step5 lemma5.step6 (not lemma5.step7))) (check-sat) (reset-assertions)
(assert (and lemma5.d15 lemma5.step0 lemma5.step1 lemma5.step2 lemma5.step3 lemma5.step4 lemma5.step5 lemma5.step6 lemma5.step7 (not lemma5.step8))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= (- closed.x1 1.0) 0.0) (= (- 0.0 closed.x1) 0.0)) (and (>= (- closed.x1 1.0) 0.0) (or (>= (- 0.0 closed.x1) 0.0) (> (- 1.0 closed.x1) 0.0) (= (- 0.0 closed.x1) 0.0))) (and (>= closed.x2 0.0) (> (- 0.0 closed.x2) 0.0)) (and (>= (- closed.x1 1.0) 0.0) (= (- 0.0 closed.x1) 0.0)) (and (= (- 1.0 closed.x3) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (and (>= (- closed.x1 1.0) 0.0) (>= closed.x4 0.0) (>= closed.x2 0.0) (or (>= (- 0.0 closed.x1) 0.0) (> (- 1.0 closed.x1) 0.0) (= (- 0.0 closed.x1) 0.0) (> (- 0.0 closed.x4) 0.0) (> (- 0.0 closed.x2) 0.0))) (and (>= closed.x5 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x5) 0.0)) (and (= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x5) 0.0) (> closed.x5 0.0)))) (and (>= (- closed.x1 1.0) 0.0) (>= (- 0.0 closed.x1) 0.0)) (and (>= closed.x6 0.0) (>= closed.x2 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x6) 0.0)) (and (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0)) (>= (- 0.0 closed.x2) 0.0))) (and (>= closed.x7 0.0) (= (- 1.0 closed.x8) 0.0) (> closed.x1 0.0) (>= closed.x9 0.0) (or (= (- 0.0 closed.x9) 0.0) (> closed.x2 0.0)) (or (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (= (- 0.0 closed.x1) 0.0) (>= (- 0.0 closed.x1) 0.0) (and (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (>= (- 0.0 closed.x2) 0.0)))) (and (= (+ closed.x10 closed.x11) 0.0) (or (> (+ closed.x10 closed.x11) 0.0) (> (- 0.0 closed.x10 closed.x11) 0.0))) (and (> closed.x1 0.0) (>= (- closed.x1 1.0) 0.0) (>= closed.x7 0.0) (= (- 1.0 closed.x8) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= closed.x12 0.0) (or (= (- 0.0 closed.x12) 0.0) (> closed.x2 0.0)) (or (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (and (= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x12) 0.0) (> closed.x12 0.0))) (and (and (or (= (- 0.0 closed.x7) 0.0) (> closed.x2 0.0)) (or (= (- 0.0 closed.x12) 0.0) (> closed.x2 0.0))) (and (> closed.x0 0.0) (and (or (>= (- 1.0 closed.x0) 0.0) (and (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x7) 0.0)) (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x12) 0.0)))) (and (or (>= (- closed.x0 1.0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x13)) 0.0)) (and (>= closed.p0 0.0) true)))))))))) (= (+ closed.x10 closed.x11) 0.0) (or (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (and (> closed.x0 0.0) (and (> closed.x1 0.0) (and (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)) (and (>= closed.x2 0.0) (and (= (- 1.0 closed.x3) 0.0) (and (or (>= (- 1.0 closed.x0) 0.0) (and (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x7) 0.0)) (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x12) 0.0)))) (and (or (>= (- closed.x0 1.0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x13)) 0.0)) (and (= closed.p1 0.0) true))))))))))) (or (>= (- 0.0 closed.x1) 0.0) (> (- 1.0 closed.x1) 0.0) (> closed.p2 0.0) (or (> (+ closed.x10 closed.x11) 0.0) (> (- 0.0 closed.x10 closed.x11) 0.0)) (or (> closed.p1 0.0) (> closed.p3 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (>= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p4 0.0) (> closed.p5 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi_entropy/renyi_entropy_passes_shannon_at_one.smt2', sha256 795b1547241e24ef
