; qifproof-script version 3
; first_moment_is_the_mean: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 0 with no guide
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(declare-const lemma1.x12 Real)
(define-fun lemma1.d12 () Bool true)
(declare-const lemma1.x22 Real)
(define-fun lemma1.d22 () Bool true)
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (= lemma1.x0 1.0)) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 lemma1.x2)) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step4 () Bool (or (< 0.0 lemma1.x1) (and (<= 0.0 lemma1.x1) (< 0.0 lemma1.x0)))) ; assume
(define-fun lemma1.step5 () Bool (<= 0.0 lemma1.x12)) ; law
(define-fun lemma1.step6 () Bool (and (= lemma1.x1 lemma1.x1) (= lemma1.x0 1.0))) ; require
(define-fun lemma1.step7 () Bool (= lemma1.x12 lemma1.x22)) ; law
(define-fun lemma1.step8 () Bool (and (= 1.0 1.0) (<= 0.0 lemma1.x1))) ; require
(define-fun lemma1.step9 () Bool (= lemma1.x22 lemma1.x1)) ; law
(define-fun lemma1.step10 () Bool (= 0.0 (+ (* lemma1.x2 lemma1.x1) (- (* lemma1.x2 lemma1.x12))))) ; conclusion
(define-fun lemma1.p5.0 () Real (- (* lemma1.x1 lemma1.x2) (* lemma1.x2 lemma1.x12)))
(define-fun lemma1.case5.1 ((o Real)) Bool (and (= (- lemma1.x22 lemma1.x12) o) (= (- lemma1.x1 lemma1.x22) o) (> lemma1.p5.0 o)))
(define-fun lemma1.p5.2 () Real (- (* lemma1.x2 lemma1.x12) (* lemma1.x1 lemma1.x2)))
(define-fun lemma1.case5.3 ((o Real)) Bool (and (= (- lemma1.x22 lemma1.x12) o) (= (- lemma1.x1 lemma1.x22) o) (> lemma1.p5.2 o)))
(push 1) (assert (and pinned (or (and (lemma1.case5.1 zero) (vanishes (- lemma1.x1 lemma1.x22) (- 0.0 lemma1.x2)) (vanishes (- lemma1.x22 lemma1.x12) (- 0.0 lemma1.x2))) (and (lemma1.case5.3 zero) (vanishes (- lemma1.x1 lemma1.x22) lemma1.x2) (vanishes (- lemma1.x22 lemma1.x12) lemma1.x2))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d12 lemma1.d22 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 (not lemma1.step10) lemma1.step5 (or (not lemma1.step6) lemma1.step7) (or (not lemma1.step8) lemma1.step9) (not (or (lemma1.case5.1 0.0) (lemma1.case5.3 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(define-fun lemma2.step0 () Bool (and (= 0.0 lemma2.x0) (= 0.0 lemma2.x1))) ; assume
(define-fun lemma2.step1 () Bool (= 0.0 (+ lemma2.x0 lemma2.x1))) ; conclusion
(push 1) (assert (and pinned (and (= (- 0.0 lemma2.x0) zero) (= (- 0.0 lemma2.x1) zero)) (not (= (- 0.0 lemma2.x0 lemma2.x1) zero)))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, guided
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x5 Real)
(define-fun lemma3.d5 () Bool true)
(declare-const lemma3.x6 Real)
(define-fun lemma3.d6 () Bool true)
(define-fun lemma3.t16 () Bool (or (<= 1.0 0.0) (< 0.0 lemma3.x1)))
(define-fun lemma3.t17 () Bool (or (<= 1.0 0.0) (< 0.0 lemma3.x0)))
(define-fun lemma3.t18 () Bool (not (< 0.0 lemma3.x1)))
(define-fun lemma3.t19 () Bool (not (< 0.0 lemma3.x0)))
(define-fun lemma3.t27 () Real (+ 1.0 (- 1.0)))
(define-fun lemma3.step0 () Bool (< 0.0 lemma3.x0)) ; assume
(define-fun lemma3.step1 () Bool (< 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step2 () Bool (= lemma3.x1 lemma3.x0)) ; assume
(define-fun lemma3.step3 () Bool (and (<= 0.0 1.0) (<= 0.0 1.0) lemma3.t16 lemma3.t17 (or (<= 1.0 0.0) lemma3.t18 lemma3.t19 (<= (* 1.0 lemma3.x1) (* 1.0 lemma3.x0))))) ; require
(define-fun lemma3.step4 () Bool (<= lemma3.t27 (* 1.0 (+ 0.0 (- lemma3.x5) (* 1.0 lemma3.x6))))) ; law
(define-fun lemma3.step5 () Bool (and (<= 0.0 1.0) (<= 0.0 1.0) lemma3.t16 lemma3.t17 (or (<= 1.0 0.0) lemma3.t18 lemma3.t19 (<= (* 1.0 lemma3.x0) (* 1.0 lemma3.x1))))) ; require
(define-fun lemma3.step6 () Bool (<= lemma3.t27 (* 1.0 (+ 0.0 (* 1.0 lemma3.x5) (- lemma3.x6))))) ; law
(define-fun lemma3.step7 () Bool (<= 0.0 0.0)) ; require
(define-fun lemma3.step8 () Bool (= lemma3.x5 lemma3.x6)) ; conclusion
(push 1) (assert (and lemma3.d5 lemma3.d6 lemma3.step0 lemma3.step1 lemma3.step2 (not lemma3.step8) (or (not lemma3.step3) lemma3.step4) (or (not lemma3.step5) lemma3.step6) (not false))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (= (- 1.0 closed.x1) 0.0) (>= closed.x7 0.0) (>= closed.x8 0.0) (or (>= (- 0.0 closed.x1) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (> (- 0.0 closed.x7) 0.0) (> (- 0.0 closed.x8) 0.0) (and (>= (- 0.0 closed.x8) 0.0) (or (> (- 0.0 closed.x8) 0.0) (>= (- 0.0 closed.x1) 0.0))))) (and (= (- closed.x9 closed.x10) 0.0) (or (> (- closed.x9 closed.x10) 0.0) (> (- closed.x10 closed.x9) 0.0))) (and (> closed.x4 0.0) (> closed.x6 0.0) (= (- closed.x4 closed.x6) 0.0) (or (>= (- 0.0 closed.x4) 0.0) (>= (- 0.0 closed.x6) 0.0) (or (> (- closed.x4 closed.x6) 0.0) (> (- closed.x6 closed.x4) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (and (>= (- 0.0 closed.x0) 0.0) (or (> (- 0.0 closed.x0) 0.0) (>= (- 0.0 closed.x1) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 7, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x2 0.0) (>= closed.x3 0.0) (= (- 1.0 closed.x1) 0.0) (> closed.x4 0.0) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x3) 0.0) (or (>= (- 0.0 closed.x1) 0.0) (or (>= (- 0.0 closed.x4) 0.0) (and (and (or (> closed.x5 0.0) (and (>= closed.x5 0.0) (> closed.x1 0.0))) (or (> closed.x3 0.0) (and (>= closed.x3 0.0) (> closed.x1 0.0)))) (and (> closed.x6 0.0) true)))))) (>= (- 0.0 closed.x6) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 8, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- closed.x11 closed.x12) 0.0) (or (> (- closed.x11 closed.x12) 0.0) (> (- closed.x12 closed.x11) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi/first_moment_is_the_mean.smt2', sha256 e4ce5cfcb7d93030
