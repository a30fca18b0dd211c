; qifproof-script version 3
; total_variation_of_n_copies: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; total_variation_of_n_copies[part-1]: every answer is unsat
; The claim is about every size. This is it at m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(define-fun t20 () Real (+ x0 (- x2)))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 t20) (>= x22 (- t20)) (or (= x22 t20) (= x22 (- t20)))))
(define-fun t24 () Real (+ x1 (- x3)))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 t24) (>= x26 (- t24)) (or (= x26 t24) (= x26 (- t24)))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= 2.0 0.0) (= x29 0.0) (= (* x29 2.0) (+ x22 x26))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (<= x29 (* 1.0 x29))) ; conclusion

; step 2, route direct
(assert (and d22 d26 d29 step0 step1 (not step2))) (check-sat) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; total_variation_of_n_copies[part-2]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; It takes on trust: total_variation_is_subadditive.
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
(define-fun closed.p0 () Real (- (+ (* (/ 1.0 2.0) closed.x9) (* (/ 1.0 2.0) closed.x10)) (* (/ 1.0 2.0) closed.x11)))
(define-fun closed.p1 () Real (- (* (/ 1.0 2.0) closed.x11) (* (/ 1.0 2.0) closed.x9) (* (/ 1.0 2.0) closed.x10)))
(define-fun closed.p2 () Real (- (+ (* (/ 1.0 2.0) closed.x8) (* (/ 1.0 2.0) closed.x10)) (* (/ 1.0 2.0) closed.x11)))
(define-fun closed.p3 () Real (- (* (/ 1.0 2.0) closed.x11) (* (/ 1.0 2.0) closed.x8) (* (/ 1.0 2.0) closed.x10)))

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(declare-const lemma1.x3 Real) ; v3
(define-fun lemma1.t8 () Real (* (+ lemma1.x0 1.0) lemma1.x2))
(define-fun lemma1.t12 () Real (+ (* lemma1.x0 lemma1.x2) lemma1.x2))
(define-fun lemma1.step0 () Bool (<= lemma1.x1 (* lemma1.x0 lemma1.x2))) ; assume
(define-fun lemma1.step1 () Bool (<= lemma1.x3 (+ lemma1.x1 lemma1.x2))) ; assume
(define-fun lemma1.step2 () Bool (<= lemma1.x3 (+ lemma1.x1 lemma1.x2))) ; require
(define-fun lemma1.step3 () Bool (<= (+ lemma1.x1 lemma1.x2) lemma1.t12)) ; require
(define-fun lemma1.step4 () Bool (<= lemma1.t12 lemma1.t8)) ; require
(define-fun lemma1.step5 () Bool (<= lemma1.x3 lemma1.t8)) ; conclusion
(assert (and lemma1.step0 lemma1.step1 (not lemma1.step2))) (check-sat) (reset-assertions)
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3))) (check-sat) (reset-assertions)
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 (not lemma1.step4))) (check-sat) (reset-assertions)
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 (not lemma1.step5))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))))) (and (>= (- (* (/ 1.0 2.0) closed.x8) (* (/ 1.0 2.0) closed.x9)) 0.0) (>= closed.p0 0.0) (or (> (- (* (/ 1.0 2.0) closed.x9) (* (/ 1.0 2.0) closed.x8)) 0.0) (> closed.p1 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p2 0.0) (> closed.p3 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'copies/total_variation_of_n_copies.smt2', sha256 57369515888160a8
