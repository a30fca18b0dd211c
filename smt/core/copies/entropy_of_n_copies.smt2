; qifproof-script version 3
; entropy_of_n_copies: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; entropy_of_n_copies[part-1]: every answer is unsat
; The claim is about every size. This is it at m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x10 Real)
(define-fun d10 () Bool true)
(declare-const x12 Real)
(define-fun d12 () Bool true)
(define-fun t16 () Real (- (+ (* x0 x10) (* x1 x12))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (= t16 (* 1.0 t16))) ; conclusion

; step 1, route direct
(assert (and d10 d12 step0 (not step1))) (check-sat) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; entropy_of_n_copies[part-2]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; It takes on trust: entropy_is_additive.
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
(define-fun closed.p0 () Real (- closed.x7 closed.x5 closed.x6))
(define-fun closed.p1 () Real (- (+ closed.x5 closed.x6) closed.x7))
(define-fun closed.p2 () Real (- closed.x7 closed.x4 closed.x6))
(define-fun closed.p3 () Real (- (+ closed.x4 closed.x6) closed.x7))

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(declare-const lemma1.x3 Real) ; v3
(define-fun lemma1.t8 () Real (* (+ lemma1.x0 1.0) lemma1.x2))
(define-fun lemma1.t12 () Real (+ (* lemma1.x0 lemma1.x2) lemma1.x2))
(define-fun lemma1.step0 () Bool (= lemma1.x1 (* lemma1.x0 lemma1.x2))) ; assume
(define-fun lemma1.step1 () Bool (= lemma1.x3 (+ lemma1.x1 lemma1.x2))) ; assume
(define-fun lemma1.step2 () Bool (= lemma1.x3 (+ lemma1.x1 lemma1.x2))) ; require
(define-fun lemma1.step3 () Bool (= (+ lemma1.x1 lemma1.x2) lemma1.t12)) ; require
(define-fun lemma1.step4 () Bool (= lemma1.t12 lemma1.t8)) ; require
(define-fun lemma1.step5 () Bool (= lemma1.x3 lemma1.t8)) ; conclusion
(assert (and lemma1.step0 lemma1.step1 (not lemma1.step2))) (check-sat) (reset-assertions)
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3))) (check-sat) (reset-assertions)
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 (not lemma1.step4))) (check-sat) (reset-assertions)
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 (not lemma1.step5))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (= (- closed.x5 closed.x4) 0.0) (= closed.p0 0.0) (or (or (> (- closed.x5 closed.x4) 0.0) (> (- closed.x4 closed.x5) 0.0)) (or (> closed.p0 0.0) (> closed.p1 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= closed.p2 0.0) (or (> closed.p2 0.0) (> closed.p3 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'copies/entropy_of_n_copies.smt2', sha256 5f169605d9b21efe
