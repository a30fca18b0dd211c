; qifproof-script version 3
; capacity_of_n_copies: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; capacity_of_n_copies[part-1]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 0 with no guide
; - each direct step at m = 2, l = 2 only
; It takes on trust: capacity_is_from_one_to_either_size, the laws of functions.
; Its unknowns stand for whole terms, so sat is no counterexample to the claim.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x0) (>= x19 x2) (or (= x19 x0) (= x19 x2))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 x1) (>= x20 x3) (or (= x20 x1) (= x20 x3))))
(declare-const x27 Real)
(define-fun d27 () Bool true)
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (or (< 0.0 (+ x19 x20)) (and (<= 0.0 (+ x19 x20)) (< 0.0 1.0)))) ; division
(define-fun step2 () Bool (= x27 (+ x19 x20))) ; require
(define-fun step3 () Bool (= (+ x19 x20) x27)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(declare-const closed.x0 Real)
(declare-const closed.x1 Real)
(declare-const closed.x2 Real)
(declare-const closed.x3 Real)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x8 Real)
(define-fun lemma1.d8 () Bool true)
(define-fun lemma1.step0 () Bool (or (< 0.0 lemma1.x0) (and (<= 0.0 lemma1.x0) (< 0.0 1.0)))) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step2 () Bool (< 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x8)) ; law
(define-fun lemma1.step4 () Bool (and (= 1.0 1.0) (<= 0.0 lemma1.x0))) ; require
(define-fun lemma1.step5 () Bool (= lemma1.x8 lemma1.x0)) ; law
(define-fun lemma1.step6 () Bool (= lemma1.x8 lemma1.x0)) ; conclusion
(push 1) (assert (and lemma1.d8 lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step6) lemma1.step3 (or (not lemma1.step4) lemma1.step5) (not false))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= (- closed.x2 1.0) 0.0) (or (and (>= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 1.0) 0.0))) (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 closed.x2) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 1, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x2 1.0) 0.0) (and (>= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 1.0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- closed.x2 closed.x3) 0.0) (or (> (- closed.x2 closed.x3) 0.0) (> (- closed.x3 closed.x2) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 3, route direct
(assert (and d19 d20 d27 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; capacity_of_n_copies[part-2]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 1 with no guide
; It takes on trust: capacity_is_from_one_to_either_size, capacity_of_a_tensor_is_the_product, the laws of functions.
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x10 Real)
(define-fun lemma1.d10 () Bool true)
(declare-const lemma1.x15 Real)
(define-fun lemma1.d15 () Bool true)
(define-fun lemma1.x22 () Real lemma1.x15)
(define-fun lemma1.d22 () Bool true)
(declare-const lemma1.x23 Real)
(define-fun lemma1.d23 () Bool true)
(define-fun lemma1.step0 () Bool (<= 1.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (or (< 0.0 lemma1.x1) (and (<= 0.0 lemma1.x1) (< 0.0 lemma1.x0)))) ; assume
(define-fun lemma1.step2 () Bool (or (< 0.0 lemma1.x1) (and (<= 0.0 lemma1.x1) (< 0.0 (+ lemma1.x0 1.0))))) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step4 () Bool (< 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step5 () Bool (<= 0.0 lemma1.x10)) ; law
(define-fun lemma1.step6 () Bool (<= 0.0 lemma1.x15)) ; law
(define-fun lemma1.step7 () Bool (= (+ 1.0 lemma1.x0) (+ 1.0 lemma1.x0))) ; require
(define-fun lemma1.step8 () Bool (= lemma1.x22 (* lemma1.x23 lemma1.x10))) ; law
(define-fun lemma1.step9 () Bool (and (= 1.0 1.0) (<= 0.0 lemma1.x1))) ; require
(define-fun lemma1.step10 () Bool (= lemma1.x23 lemma1.x1)) ; law
(define-fun lemma1.step11 () Bool (= lemma1.x15 (* lemma1.x10 lemma1.x1))) ; conclusion
(define-fun lemma1.p5.0 () Real (- (* lemma1.x1 lemma1.x10) lemma1.x15))
(define-fun lemma1.p5.1 () Real (- (* lemma1.x10 lemma1.x23) lemma1.x15))
(define-fun lemma1.case5.2 ((o Real)) Bool (and (= lemma1.p5.1 o) (= (- lemma1.x1 lemma1.x23) o) (> lemma1.p5.0 o)))
(define-fun lemma1.p5.3 () Real (- lemma1.x15 (* lemma1.x1 lemma1.x10)))
(define-fun lemma1.case5.4 ((o Real)) Bool (and (= lemma1.p5.1 o) (= (- lemma1.x1 lemma1.x23) o) (> lemma1.p5.3 o)))
(push 1) (assert (not lemma1.d22)) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (lemma1.case5.2 zero) (vanishes (- lemma1.x1 lemma1.x23) (- 0.0 lemma1.x10))) (and (lemma1.case5.4 zero) (vanishes (- lemma1.x1 lemma1.x23) lemma1.x10))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d10 lemma1.d15 lemma1.d22 lemma1.d23 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 (not lemma1.step11) lemma1.step5 lemma1.step6 (or (not lemma1.step7) lemma1.step8) (or (not lemma1.step9) lemma1.step10) (not (or (lemma1.case5.2 0.0) (lemma1.case5.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x2 Real) ; v2
(declare-const lemma2.x3 Real) ; v3
(declare-const lemma2.x4 Real) ; v4
(define-fun lemma2.step0 () Bool (= lemma2.x4 (* lemma2.x1 lemma2.x0))) ; assume
(define-fun lemma2.step1 () Bool (= lemma2.x3 (* lemma2.x2 lemma2.x0))) ; assume
(define-fun lemma2.step2 () Bool (= lemma2.x1 lemma2.x2)) ; assume
(define-fun lemma2.step3 () Bool (= lemma2.x4 (* lemma2.x1 lemma2.x0))) ; require
(define-fun lemma2.step4 () Bool (= (* lemma2.x1 lemma2.x0) (* lemma2.x2 lemma2.x0))) ; require
(define-fun lemma2.step5 () Bool (= (* lemma2.x2 lemma2.x0) lemma2.x3)) ; require
(define-fun lemma2.step6 () Bool (= lemma2.x4 lemma2.x3)) ; conclusion
(assert (and lemma2.step0 lemma2.step1 lemma2.step2 (not lemma2.step3))) (check-sat) (reset-assertions)
(assert (and lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 (not lemma2.step4))) (check-sat) (reset-assertions)
(assert (and lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 (not lemma2.step5))) (check-sat) (reset-assertions)
(assert (and lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 (not lemma2.step6))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= (- closed.x3 1.0) 0.0) (>= (- closed.x2 1.0) 0.0) (or (> (- 1.0 closed.x3) 0.0) (and (>= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 closed.x3) 0.0))) (and (>= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 1.0 closed.x3) 0.0))) (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 closed.x2) 0.0))) (and (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))))) (and (= (- closed.x8 closed.x9) 0.0) (= (- closed.x4 closed.x5) 0.0) (= (- closed.x10 closed.x11) 0.0) (or (or (> (- closed.x8 closed.x9) 0.0) (> (- closed.x9 closed.x8) 0.0)) (or (> (- closed.x4 closed.x5) 0.0) (> (- closed.x5 closed.x4) 0.0)) (or (> (- closed.x10 closed.x11) 0.0) (> (- closed.x11 closed.x10) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x2 1.0) 0.0) (and (>= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 1.0 closed.x3) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- closed.x4 closed.x5) 0.0) (or (> (- closed.x4 closed.x5) 0.0) (> (- closed.x5 closed.x4) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 7, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- closed.x5 closed.x9) 0.0) (or (> (- closed.x5 closed.x9) 0.0) (> (- closed.x9 closed.x5) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'copies/capacity_of_n_copies.smt2', sha256 a2c17c80f13bd2de
