; qifproof-script version 3
; affinity_is_positive: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas likewise
; - 3 own lemmas on reals, 3 with no guide
; It takes on trust: total_variation_is_one_minus_the_overlap, domination_gives_an_overlap, the lemmas that the claim uses.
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
(define-fun closed.p0 () Real (- 1.0 (* (/ 1.0 2.0) closed.x10) closed.x11))
(define-fun closed.p1 () Real (- (+ (* (/ 1.0 2.0) closed.x10) closed.x11) 1.0))
(declare-const closed.x12 Real)
(declare-const closed.x13 Real)
(declare-const closed.x14 Real)
(declare-const closed.x15 Real)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(declare-const lemma1.x10 Real)
(define-fun lemma1.d10 () Bool (ite (= lemma1.x2 0.0) (= lemma1.x10 0.0) (= (* lemma1.x10 lemma1.x2) lemma1.x1)))
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (not (= lemma1.x0 1.0))) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x2)) ; assume
(define-fun lemma1.step4 () Bool (or (not (< 1.0 lemma1.x0)) (or (not (= lemma1.x2 0.0)) (= lemma1.x1 0.0)))) ; assume
(define-fun lemma1.step5 () Bool (or (< 0.0 lemma1.x10) (and (<= 0.0 lemma1.x10) (< 0.0 lemma1.x0)))) ; conclusion
(assert (and lemma1.d10 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 (not lemma1.step5))) (check-sat) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(define-fun lemma2.step0 () Bool (< lemma2.x0 1.0)) ; assume
(define-fun lemma2.step1 () Bool (= lemma2.x0 (+ 1.0 (- lemma2.x1)))) ; assume
(define-fun lemma2.step2 () Bool (< 0.0 lemma2.x1)) ; conclusion
(assert (and lemma2.step0 lemma2.step1 (not lemma2.step2))) (check-sat) (reset-assertions)

; lemma3, from the lemmas that it cites, on closed measures
(declare-const lemma3.x0 Real)
(declare-const lemma3.x1 Real)
(declare-const lemma3.x2 Real)
(declare-const lemma3.x3 Real)
(declare-const lemma3.x4 Real)
(declare-const lemma3.x5 Real)
(declare-const lemma3.x6 Real)
(define-fun lemma3.p0 () Real (- 1.0 (* (/ 1.0 2.0) lemma3.x5) lemma3.x6))
(define-fun lemma3.p1 () Real (- (+ (* (/ 1.0 2.0) lemma3.x5) lemma3.x6) 1.0))
(push 1) (assert (or (and (>= lemma3.x0 0.0) (= (- 1.0 lemma3.x1) 0.0) (>= lemma3.x2 0.0) (= (- 1.0 lemma3.x3) 0.0) (or (or (> (- 0.0 lemma3.x0) 0.0) (or (> (- 1.0 lemma3.x1) 0.0) (> (- lemma3.x1 1.0) 0.0))) (or (> (- 0.0 lemma3.x2) 0.0) (or (> (- 1.0 lemma3.x3) 0.0) (> (- lemma3.x3 1.0) 0.0))))) (and (> (- 1.0 lemma3.x4) 0.0) (or (>= (- lemma3.x4 1.0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) lemma3.x5)) 0.0)) (= lemma3.p0 0.0) (or (>= (- (* (/ 1.0 2.0) lemma3.x5) 1.0) 0.0) (or (> lemma3.p0 0.0) (> lemma3.p1 0.0)))) (and (> lemma3.x6 0.0) (>= (- 0.0 lemma3.x6) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; lemma4, from the lemmas that it cites, on closed measures
(declare-const lemma4.x0 Real)
(declare-const lemma4.x1 Real)
(declare-const lemma4.x2 Real)
(declare-const lemma4.x3 Real)
(declare-const lemma4.x4 Real)
(declare-const lemma4.x5 Real)
(declare-const lemma4.x6 Real)
(declare-const lemma4.x7 Real)
(declare-const lemma4.x8 Real)
(declare-const lemma4.x9 Real)
(declare-const lemma4.x10 Real)
(define-fun lemma4.p0 () Real (- 1.0 (* (/ 1.0 2.0) lemma4.x9) lemma4.x10))
(define-fun lemma4.p1 () Real (- (+ (* (/ 1.0 2.0) lemma4.x9) lemma4.x10) 1.0))
(push 1) (assert (or (and (>= lemma4.x0 0.0) (= (- 1.0 lemma4.x1) 0.0) (>= lemma4.x2 0.0) (= (- 1.0 lemma4.x3) 0.0) (>= lemma4.x4 0.0) (> (- lemma4.x5 1.0) 0.0) (or (>= (- 1.0 lemma4.x5) 0.0) (and (or (or (> (- 0.0 lemma4.x6) 0.0) (> lemma4.x6 0.0)) (= (- 0.0 lemma4.x0) 0.0)) (or (or (> (- 0.0 lemma4.x2) 0.0) (> lemma4.x2 0.0)) (= (- 0.0 lemma4.x7) 0.0)) (or (or (> (- 0.0 lemma4.x8) 0.0) (> lemma4.x8 0.0)) (= (- 0.0 lemma4.x4) 0.0)))) (or (or (> (- 0.0 lemma4.x0) 0.0) (or (> (- 1.0 lemma4.x1) 0.0) (> (- lemma4.x1 1.0) 0.0))) (or (> (- 0.0 lemma4.x2) 0.0) (or (> (- 1.0 lemma4.x3) 0.0) (> (- lemma4.x3 1.0) 0.0))) (and (= (- 0.0 lemma4.x8) 0.0) (or (> (- 0.0 lemma4.x4) 0.0) (> lemma4.x4 0.0))))) (and (>= lemma4.x0 0.0) (= (- 1.0 lemma4.x1) 0.0) (>= lemma4.x2 0.0) (= (- 1.0 lemma4.x3) 0.0) (or (or (> (- 0.0 lemma4.x0) 0.0) (or (> (- 1.0 lemma4.x1) 0.0) (> (- lemma4.x1 1.0) 0.0))) (or (> (- 0.0 lemma4.x2) 0.0) (or (> (- 1.0 lemma4.x3) 0.0) (> (- lemma4.x3 1.0) 0.0))))) (and (> (- 1.0 (* (/ 1.0 2.0) lemma4.x9)) 0.0) (= lemma4.p0 0.0) (or (>= (- (* (/ 1.0 2.0) lemma4.x9) 1.0) 0.0) (or (> lemma4.p0 0.0) (> lemma4.p1 0.0)))) (and (> lemma4.x10 0.0) (>= (- 0.0 lemma4.x10) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; lemma5, on reals, direct
(declare-const lemma5.x0 Real) ; v0
(declare-const lemma5.x1 Real) ; v1
(declare-const lemma5.x2 Real) ; v2
(define-fun lemma5.step0 () Bool (< 0.0 lemma5.x2)) ; assume
(define-fun lemma5.step1 () Bool (= lemma5.x1 (+ 1.0 (- lemma5.x2)))) ; assume
(define-fun lemma5.step2 () Bool (or (not (< 1.0 lemma5.x0)) (< lemma5.x1 1.0))) ; conclusion
(assert (and lemma5.step0 lemma5.step1 (not lemma5.step2))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= closed.x1 0.0) (>= closed.x2 0.0) (or (>= (- 1.0 closed.x0) 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x1) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0) (> (- 0.0 closed.x2) 0.0) (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)))))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= closed.x8 0.0) (or (>= (- 1.0 closed.x0) 0.0) (or (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)) (= (- 0.0 closed.x8) 0.0))) (or (>= (- closed.x0 1.0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x10)) 0.0)) (or (> closed.x3 0.0) (and (>= closed.x3 0.0) (> closed.x0 0.0))) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x9) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0)))) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x10) 1.0) 0.0))) (or (and (>= (- 0.0 closed.x3) 0.0) (or (> (- 0.0 closed.x3) 0.0) (>= (- 0.0 closed.x0) 0.0))) (or (>= (- closed.x0 1.0) 0.0) (and (> closed.x11 0.0) true)))))))) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (or (>= (- 0.0 closed.x0) 0.0) (or (= (- 1.0 closed.x0) 0.0) (or (or (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x9) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0)))) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x10) 1.0) 0.0))) (or (and (>= (- 0.0 closed.x3) 0.0) (or (> (- 0.0 closed.x3) 0.0) (>= (- 0.0 closed.x0) 0.0))) (or (>= (- 1.0 closed.x0) 0.0) (and (> closed.x11 0.0) true)))))))) (= closed.p0 0.0) (or (>= (- 0.0 closed.x11) 0.0) (or (> closed.p0 0.0) (> closed.p1 0.0)))) (and (or (>= (- 1.0 closed.x0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x10)) 0.0)) (and (> (- closed.x0 1.0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x10) 1.0) 0.0))) (and (or (>= (- closed.x0 1.0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x10)) 0.0)) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (or (>= (- 1.0 closed.x0) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x10)) 0.0)) (>= (- (* (/ 1.0 2.0) closed.x10) 1.0) 0.0)) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (> (- 1.0 (* (/ 1.0 2.0) closed.x10)) 0.0) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (or (>= (- (* (/ 1.0 2.0) closed.x10) 1.0) 0.0) (and (and (> closed.x12 0.0) (>= (- 1.0 closed.x12) 0.0)) true)))) (>= (- 0.0 closed.x12) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (> closed.x3 0.0) (and (>= closed.x3 0.0) (> closed.x0 0.0))) (> closed.x0 0.0) (and (>= (- 0.0 closed.x3) 0.0) (or (> (- 0.0 closed.x3) 0.0) (>= (- 0.0 closed.x0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x6 0.0) (or (> closed.x13 0.0) (and (>= closed.x13 0.0) (> closed.x0 0.0))) (> closed.x0 0.0) (> closed.x12 0.0) (or (> (- 0.0 closed.x6) 0.0) (or (> (- 0.0 closed.x13) 0.0) (or (>= (- 0.0 closed.x0) 0.0) (or (>= (- 0.0 closed.x12) 0.0) (and (and (or (> closed.x14 0.0) (and (>= closed.x14 0.0) (> closed.x0 0.0))) (or (> closed.x13 0.0) (and (>= closed.x13 0.0) (> closed.x0 0.0)))) (and (> closed.x15 0.0) true)))))) (>= (- 0.0 closed.x15) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi/affinity_is_positive.smt2', sha256 74065cdddb7cc06c
