; qifproof-script version 3
; renyi_entropy_falls_with_the_order: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 2 with no guide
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
(declare-const closed.x8 Real)
(declare-const closed.x9 Real)
(declare-const closed.x10 Real)
(declare-const closed.x11 Real)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(define-fun lemma1.t7 () Real (+ 1.0 (- lemma1.x0)))
(define-fun lemma1.t10 () Real (+ lemma1.x0 (- 1.0)))
(declare-const lemma1.x13 Real)
(define-fun lemma1.d13 () Bool true)
(declare-const lemma1.x14 Real)
(define-fun lemma1.d14 () Bool (ite (= lemma1.t10 0.0) (= lemma1.x14 0.0) (= (* lemma1.x14 lemma1.t10) lemma1.x13)))
(declare-const lemma1.x18 Real)
(define-fun lemma1.d18 () Bool (ite (= lemma1.t7 0.0) (= lemma1.x18 0.0) (= (* lemma1.x18 lemma1.t7) lemma1.x13)))
(define-fun lemma1.step0 () Bool (not (= lemma1.t7 0.0))) ; assume
(define-fun lemma1.step1 () Bool (not (= lemma1.t10 0.0))) ; assume
(define-fun lemma1.step2 () Bool (< 0.0 lemma1.x2)) ; assume
(define-fun lemma1.step3 () Bool (= lemma1.x1 lemma1.x18)) ; assume
(define-fun lemma1.step4 () Bool (= lemma1.x14 (- lemma1.x18))) ; require
(define-fun lemma1.step5 () Bool (= (- lemma1.x18) (- lemma1.x1))) ; require
(define-fun lemma1.step6 () Bool (= lemma1.x14 (- lemma1.x1))) ; conclusion
(assert (and lemma1.d13 lemma1.d14 lemma1.d18 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 (not lemma1.step4))) (check-sat) (reset-assertions)
(assert (and lemma1.d13 lemma1.d14 lemma1.d18 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 (not lemma1.step5))) (check-sat) (reset-assertions)
(assert (and lemma1.d13 lemma1.d14 lemma1.d18 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 lemma1.step5 (not lemma1.step6))) (check-sat) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x2 Real) ; v2
(declare-const lemma2.x3 Real) ; v3
(declare-const lemma2.x4 Real) ; v4
(declare-const lemma2.x5 Real) ; v5
(define-fun lemma2.t13 () Real (+ lemma2.x0 (- 1.0)))
(define-fun lemma2.t16 () Real (+ lemma2.x1 (- 1.0)))
(declare-const lemma2.x19 Real)
(define-fun lemma2.d19 () Bool true)
(declare-const lemma2.x20 Real)
(define-fun lemma2.d20 () Bool (ite (= lemma2.t13 0.0) (= lemma2.x20 0.0) (= (* lemma2.x20 lemma2.t13) lemma2.x19)))
(declare-const lemma2.x21 Real)
(define-fun lemma2.d21 () Bool true)
(declare-const lemma2.x22 Real)
(define-fun lemma2.d22 () Bool (ite (= lemma2.t16 0.0) (= lemma2.x22 0.0) (= (* lemma2.x22 lemma2.t16) lemma2.x21)))
(define-fun lemma2.step0 () Bool (not (= lemma2.t16 0.0))) ; assume
(define-fun lemma2.step1 () Bool (< 0.0 lemma2.x5)) ; assume
(define-fun lemma2.step2 () Bool (not (= lemma2.t13 0.0))) ; assume
(define-fun lemma2.step3 () Bool (< 0.0 lemma2.x4)) ; assume
(define-fun lemma2.step4 () Bool (<= lemma2.x20 lemma2.x22)) ; assume
(define-fun lemma2.step5 () Bool (= lemma2.x3 (- lemma2.x20))) ; assume
(define-fun lemma2.step6 () Bool (= lemma2.x2 (- lemma2.x22))) ; assume
(define-fun lemma2.step7 () Bool (= lemma2.x2 (- lemma2.x22))) ; require
(define-fun lemma2.step8 () Bool (<= (- lemma2.x22) (- lemma2.x20))) ; require
(define-fun lemma2.step9 () Bool (= (- lemma2.x20) lemma2.x3)) ; require
(define-fun lemma2.step10 () Bool (<= lemma2.x2 lemma2.x3)) ; conclusion
(assert (and lemma2.d19 lemma2.d20 lemma2.d21 lemma2.d22 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 lemma2.step6 (not lemma2.step7))) (check-sat) (reset-assertions)
(assert (and lemma2.d19 lemma2.d20 lemma2.d21 lemma2.d22 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 lemma2.step6 lemma2.step7 (not lemma2.step8))) (check-sat) (reset-assertions)
(assert (and lemma2.d19 lemma2.d20 lemma2.d21 lemma2.d22 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 lemma2.step6 lemma2.step7 lemma2.step8 (not lemma2.step9))) (check-sat) (reset-assertions)
(assert (and lemma2.d19 lemma2.d20 lemma2.d21 lemma2.d22 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 lemma2.step6 lemma2.step7 lemma2.step8 lemma2.step9 (not lemma2.step10))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (= (- 1.0 closed.x2) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0))) (and (>= closed.x3 0.0) (> closed.x1 0.0) (and (>= (- 0.0 closed.x3) 0.0) (or (> (- 0.0 closed.x3) 0.0) (>= (- 0.0 closed.x1) 0.0)))) (and (>= closed.x4 0.0) (> closed.x1 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= (- closed.x0 closed.x1) 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 1.0) 0.0) (or (> (- 0.0 closed.x4) 0.0) (or (>= (- 0.0 closed.x1) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x1) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (> (- closed.x1 closed.x0) 0.0) (or (>= (- 0.0 closed.x2) 0.0) (or (> (- closed.x2 1.0) 0.0) (or (and (>= (- closed.x0 1.0) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0))) (and (or (> closed.x4 0.0) (and (>= closed.x4 0.0) (> closed.x1 0.0))) (and (> closed.x5 0.0) (and (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (and (or (> closed.x4 0.0) (and (>= closed.x4 0.0) (> closed.x0 0.0))) (and (> closed.x6 0.0) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (and (>= (- closed.x7 closed.x8) 0.0) true))))))))))))))))) (>= (- 0.0 closed.x5) 0.0)) (and (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (= (- 1.0 closed.x1) 0.0)) (and (>= closed.x9 0.0) (> closed.x0 0.0) (and (>= (- 0.0 closed.x9) 0.0) (or (> (- 0.0 closed.x9) 0.0) (>= (- 0.0 closed.x0) 0.0)))) (and (>= closed.x4 0.0) (> closed.x1 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= (- closed.x0 closed.x1) 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 1.0) 0.0) (or (> (- 0.0 closed.x4) 0.0) (or (>= (- 0.0 closed.x1) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x1) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (> (- closed.x1 closed.x0) 0.0) (or (>= (- 0.0 closed.x2) 0.0) (or (> (- closed.x2 1.0) 0.0) (or (and (>= (- closed.x0 1.0) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0))) (and (or (> closed.x4 0.0) (and (>= closed.x4 0.0) (> closed.x1 0.0))) (and (> closed.x5 0.0) (and (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (and (or (> closed.x4 0.0) (and (>= closed.x4 0.0) (> closed.x0 0.0))) (and (> closed.x6 0.0) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (and (>= (- closed.x7 closed.x8) 0.0) true))))))))))))))))) (>= (- 0.0 closed.x6) 0.0)) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (= (- 1.0 closed.x0) 0.0)) (and (>= closed.x4 0.0) (> closed.x1 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= (- closed.x0 closed.x1) 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 1.0) 0.0) (or (> (- 0.0 closed.x4) 0.0) (or (>= (- 0.0 closed.x1) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x1) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (> (- closed.x1 closed.x0) 0.0) (or (>= (- 0.0 closed.x2) 0.0) (or (> (- closed.x2 1.0) 0.0) (or (and (>= (- closed.x0 1.0) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0))) (and (or (> closed.x4 0.0) (and (>= closed.x4 0.0) (> closed.x1 0.0))) (and (> closed.x5 0.0) (and (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (and (or (> closed.x4 0.0) (and (>= closed.x4 0.0) (> closed.x0 0.0))) (and (> closed.x6 0.0) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (and (>= (- closed.x7 closed.x8) 0.0) true))))))))))))))))) (> (- closed.x8 closed.x7) 0.0)) (and (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (> closed.x5 0.0) (or (= (- closed.x1 1.0) 0.0) (= (- 1.0 closed.x1) 0.0) (>= (- 0.0 closed.x5) 0.0) (or (> 0.0 0.0) (> 0.0 0.0)))) (and (= (- 0.0 closed.x8 closed.x10) 0.0) (or (> (- 0.0 closed.x8 closed.x10) 0.0) (> (+ closed.x8 closed.x10) 0.0))) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (> closed.x6 0.0) (or (= (- closed.x0 1.0) 0.0) (= (- 1.0 closed.x0) 0.0) (>= (- 0.0 closed.x6) 0.0) (or (> 0.0 0.0) (> 0.0 0.0)))) (and (= (- 0.0 closed.x7 closed.x11) 0.0) (or (> (- 0.0 closed.x7 closed.x11) 0.0) (> (+ closed.x7 closed.x11) 0.0))) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (> closed.x6 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (> closed.x5 0.0) (>= (- closed.x7 closed.x8) 0.0) (= (- 0.0 closed.x8 closed.x10) 0.0) (= (- 0.0 closed.x7 closed.x11) 0.0) (or (= (- 1.0 closed.x0) 0.0) (>= (- 0.0 closed.x6) 0.0) (= (- 1.0 closed.x1) 0.0) (>= (- 0.0 closed.x5) 0.0) (> (- closed.x8 closed.x7) 0.0) (or (> (- 0.0 closed.x8 closed.x10) 0.0) (> (+ closed.x8 closed.x10) 0.0)) (or (> (- 0.0 closed.x7 closed.x11) 0.0) (> (+ closed.x7 closed.x11) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (>= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 7, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x1 0.0) (>= (- 0.0 closed.x1) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 8, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x10 closed.x11) 0.0) (> (- closed.x11 closed.x10) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi_entropy/renyi_entropy_falls_with_the_order.smt2', sha256 58149d96a33cd858
