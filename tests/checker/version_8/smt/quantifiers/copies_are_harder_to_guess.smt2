; qifproof-script version 3
; copies_are_harder_to_guess: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; copies_are_harder_to_guess[part-1]: every answer is unsat
; The claim is about every size. This is it at m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x10 Real)
(define-fun d10 () Bool (and (>= x10 x0) (>= x10 x1) (or (= x10 x0) (= x10 x1))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (<= x10 x10)) ; conclusion

; step 1, route direct
(assert (and d10 step0 (not step1))) (check-sat) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; copies_are_harder_to_guess[part-2]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; It takes on trust: bayes_vulnerability_is_from_one_over_n_to_one, bayes_vulnerability_is_multiplicative.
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

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(declare-const lemma1.x3 Real) ; v3
(declare-const lemma1.x10 Real)
(define-fun lemma1.d10 () Bool (ite (= lemma1.x3 0.0) (= lemma1.x10 0.0) (= (* lemma1.x10 lemma1.x3) 1.0)))
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x3)) ; assume
(define-fun lemma1.step1 () Bool (<= 1.0 lemma1.x3)) ; assume
(define-fun lemma1.step2 () Bool (<= lemma1.x0 1.0)) ; assume
(define-fun lemma1.step3 () Bool (<= lemma1.x10 lemma1.x1)) ; assume
(define-fun lemma1.step4 () Bool (= lemma1.x2 (* lemma1.x0 lemma1.x1))) ; assume
(define-fun lemma1.step5 () Bool (= lemma1.x2 (* lemma1.x0 lemma1.x1))) ; require
(define-fun lemma1.step6 () Bool (<= (* lemma1.x0 lemma1.x1) lemma1.x1)) ; require
(define-fun lemma1.step7 () Bool (<= lemma1.x2 lemma1.x1)) ; conclusion
(assert (and lemma1.d10 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 (not lemma1.step5))) (check-sat) (reset-assertions)
(assert (and lemma1.d10 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 lemma1.step5 (not lemma1.step6))) (check-sat) (reset-assertions)
(assert (and lemma1.d10 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 lemma1.step5 lemma1.step6 (not lemma1.step7))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0)))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (>= (- closed.x4 1.0) 0.0) (>= (- 1.0 closed.x5) 0.0) (>= (- closed.x6 closed.x7) 0.0) (= (- closed.x8 closed.x9) 0.0) (or (>= (- 0.0 closed.x4) 0.0) (> (- 1.0 closed.x4) 0.0) (> (- closed.x5 1.0) 0.0) (> (- closed.x7 closed.x6) 0.0) (or (> (- closed.x8 closed.x9) 0.0) (> (- closed.x9 closed.x8) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x6 closed.x9) 0.0) (> (- closed.x9 closed.x6) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'quantifiers/copies_are_harder_to_guess.smt2', sha256 3c813efe632ad1e9
