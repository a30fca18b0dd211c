; qifproof-script version 3
; divergence_of_n_copies: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; divergence_of_n_copies[part-1]: every answer is unsat
; The claim is about every size. This is it at m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool true)
(define-fun t44 () Real (+ (+ (* x0 x32) (* x1 x34)) (- (+ (* x0 x37) (* x1 x39)))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step4 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step5 () Bool (= t44 (* 1.0 t44))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d32 d34 d37 d39 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; divergence_of_n_copies[part-2]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 2 with no guide
; It takes on trust: tensor_keeps_domination, divergence_is_additive.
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
(define-fun closed.p0 () Real (- (+ closed.x20 closed.x23) closed.x21 closed.x22))
(declare-const closed.x24 Real)
(declare-const closed.x25 Real)
(declare-const closed.x26 Real)
(declare-const closed.x27 Real)
(define-fun closed.p1 () Real (- (+ closed.x22 closed.x24 closed.x27) closed.x23 closed.x25 closed.x26))
(define-fun closed.p2 () Real (- (+ closed.x21 closed.x22) closed.x20 closed.x23))
(define-fun closed.p3 () Real (- (+ closed.x23 closed.x25 closed.x26) closed.x22 closed.x24 closed.x27))
(define-fun closed.p4 () Real (- (+ closed.x20 closed.x24 closed.x27) closed.x21 closed.x25 closed.x26))
(define-fun closed.p5 () Real (- (+ closed.x21 closed.x25 closed.x26) closed.x20 closed.x24 closed.x27))

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(declare-const lemma1.x3 Real) ; v3
(define-fun lemma1.t11 () Bool (= (* lemma1.x1 lemma1.x3) 0.0))
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x3)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x2)) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step4 () Bool (or (= lemma1.x1 0.0) (< 0.0 lemma1.x0))) ; assume
(define-fun lemma1.step5 () Bool (or (= lemma1.x3 0.0) (< 0.0 lemma1.x2))) ; assume
(define-fun lemma1.step6 () Bool (or (not (= lemma1.x2 0.0)) (= lemma1.x3 0.0))) ; assume
(define-fun lemma1.step7 () Bool (or (not (= (* lemma1.x0 lemma1.x2) 0.0)) lemma1.t11)) ; assume
(define-fun lemma1.step8 () Bool (or lemma1.t11 (< 0.0 (* lemma1.x0 lemma1.x2)))) ; conclusion
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 lemma1.step5 lemma1.step6 lemma1.step7 (not lemma1.step8))) (check-sat) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x2 Real) ; v2
(declare-const lemma2.x3 Real) ; v3
(define-fun lemma2.t8 () Real (* (+ lemma2.x0 1.0) lemma2.x2))
(define-fun lemma2.t12 () Real (+ (* lemma2.x0 lemma2.x2) lemma2.x2))
(define-fun lemma2.step0 () Bool (= lemma2.x1 (* lemma2.x0 lemma2.x2))) ; assume
(define-fun lemma2.step1 () Bool (= lemma2.x3 (+ lemma2.x1 lemma2.x2))) ; assume
(define-fun lemma2.step2 () Bool (= lemma2.x3 (+ lemma2.x1 lemma2.x2))) ; require
(define-fun lemma2.step3 () Bool (= (+ lemma2.x1 lemma2.x2) lemma2.t12)) ; require
(define-fun lemma2.step4 () Bool (= lemma2.t12 lemma2.t8)) ; require
(define-fun lemma2.step5 () Bool (= lemma2.x3 lemma2.t8)) ; conclusion
(assert (and lemma2.step0 lemma2.step1 (not lemma2.step2))) (check-sat) (reset-assertions)
(assert (and lemma2.step0 lemma2.step1 lemma2.step2 (not lemma2.step3))) (check-sat) (reset-assertions)
(assert (and lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 (not lemma2.step4))) (check-sat) (reset-assertions)
(assert (and lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 (not lemma2.step5))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (>= closed.x8 0.0) (or (= (- 0.0 closed.x8) 0.0) (> closed.x9 0.0)) (>= closed.x10 0.0) (or (= (- 0.0 closed.x10) 0.0) (> closed.x11 0.0)) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (and (= (- 0.0 closed.x9) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0))) (and (= (- 0.0 closed.x11) 0.0) (or (> (- 0.0 closed.x10) 0.0) (> closed.x10 0.0))))) (and (>= closed.x12 0.0) (>= closed.x13 0.0) (>= closed.x14 0.0) (>= closed.x15 0.0) (or (or (> (- 0.0 closed.x15) 0.0) (> closed.x15 0.0)) (= (- 0.0 closed.x14) 0.0)) (or (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0)) (= (- 0.0 closed.x12) 0.0)) (or (or (> (- 0.0 closed.x16) 0.0) (> closed.x16 0.0)) (= (- 0.0 closed.x17) 0.0)) (or (> (- 0.0 closed.x12) 0.0) (> (- 0.0 closed.x13) 0.0) (> (- 0.0 closed.x14) 0.0) (> (- 0.0 closed.x15) 0.0) (and (or (> (- 0.0 closed.x14) 0.0) (> closed.x14 0.0)) (>= (- 0.0 closed.x15) 0.0)) (and (or (> (- 0.0 closed.x12) 0.0) (> closed.x12 0.0)) (>= (- 0.0 closed.x13) 0.0)) (and (= (- 0.0 closed.x13) 0.0) (or (> (- 0.0 closed.x12) 0.0) (> closed.x12 0.0))) (and (= (- 0.0 closed.x16) 0.0) (or (> (- 0.0 closed.x17) 0.0) (> closed.x17 0.0))))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (>= closed.x8 0.0) (or (= (- 0.0 closed.x8) 0.0) (> closed.x9 0.0)) (>= closed.x10 0.0) (or (or (> (- 0.0 closed.x11) 0.0) (> closed.x11 0.0)) (= (- 0.0 closed.x10) 0.0)) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (and (= (- 0.0 closed.x9) 0.0) (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0))) (and (= (- 0.0 closed.x11) 0.0) (or (> (- 0.0 closed.x10) 0.0) (> closed.x10 0.0))))) (and (= closed.p0 0.0) (= closed.p1 0.0) (or (or (> closed.p0 0.0) (> closed.p2 0.0)) (or (> closed.p1 0.0) (> closed.p3 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 9, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (= (- 0.0 closed.x18) 0.0) (> closed.x19 0.0)) (and (or (> (- 0.0 closed.x18) 0.0) (> closed.x18 0.0)) (>= (- 0.0 closed.x19) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 10, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= closed.p4 0.0) (or (> closed.p4 0.0) (> closed.p5 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'copies/divergence_of_n_copies.smt2', sha256 efc98f226d15f801
