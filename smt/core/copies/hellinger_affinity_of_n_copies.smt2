; qifproof-script version 3
; hellinger_affinity_of_n_copies: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; hellinger_affinity_of_n_copies[part-1]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 1 with no guide
; - each direct step at m = 2 only
; It takes on trust: squared_hellinger_is_from_zero_to_one, the laws of functions.
; Its unknowns stand for whole terms, so sat is no counterexample to the claim.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x23 Real)
(define-fun d23 () Bool (ite (< (* x0 x2) 0.0) (= x23 0.0) (and (>= x23 0.0) (= (* x23 x23) (* x0 x2)))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (< (* x1 x3) 0.0) (= x24 0.0) (and (>= x24 0.0) (= (* x24 x24) (* x1 x3)))))
(define-fun t30 () Real (+ 1.0 (- (+ 1.0 (- (+ x23 x24))))))
(declare-const x36 Real)
(define-fun d36 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step3 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step4 () Bool (or (< 0.0 t30) (and (<= 0.0 t30) (< 0.0 1.0)))) ; division
(define-fun step5 () Bool (= x36 t30)) ; require
(define-fun step6 () Bool (= t30 x36)) ; conclusion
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 (* lemma1.x0 lemma1.x1))) ; conclusion
(assert (and lemma1.step0 lemma1.step1 (not lemma1.step2))) (check-sat) (reset-assertions)

; lemma2, on reals, guided
(declare-const lemma2.x0 Real) ; v0
(define-fun lemma2.t5 () Real (+ 1.0 (- lemma2.x0)))
(declare-const lemma2.x11 Real)
(define-fun lemma2.d11 () Bool true)
(define-fun lemma2.step0 () Bool (<= 0.0 lemma2.t5)) ; assume
(define-fun lemma2.step1 () Bool (or (< 0.0 lemma2.t5) (and (<= 0.0 lemma2.t5) (< 0.0 1.0)))) ; assume
(define-fun lemma2.step2 () Bool (<= 0.0 lemma2.x0)) ; assume
(define-fun lemma2.step3 () Bool (<= 0.0 lemma2.x11)) ; law
(define-fun lemma2.step4 () Bool (and (= 1.0 1.0) (<= 0.0 lemma2.t5))) ; require
(define-fun lemma2.step5 () Bool (= lemma2.x11 lemma2.t5)) ; law
(define-fun lemma2.step6 () Bool (= lemma2.x11 lemma2.t5)) ; conclusion
(define-fun lemma2.p3.0 () Real (- (+ lemma2.x0 lemma2.x11) 1.0))
(push 1) (assert (and lemma2.d11 lemma2.step0 lemma2.step1 lemma2.step2 (not lemma2.step6) lemma2.step3 (or (not lemma2.step4) lemma2.step5) (not false))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= closed.x1 0.0) (or (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))))) (and (>= closed.x8 0.0) (>= (- 1.0 closed.x8) 0.0) (or (> (- 0.0 closed.x8) 0.0) (and (>= (- 0.0 closed.x8) 0.0) (or (> (- 0.0 closed.x8) 0.0) (>= (- 0.0 1.0) 0.0))) (> (- closed.x8 1.0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x2 0.0) (> (- 0.0 closed.x2) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x3 0.0) (> (- 0.0 closed.x3) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x8 0.0) (and (>= (- 0.0 closed.x8) 0.0) (or (> (- 0.0 closed.x8) 0.0) (>= (- 0.0 1.0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- closed.x8 closed.x9) 0.0) (or (> (- closed.x8 closed.x9) 0.0) (> (- closed.x9 closed.x8) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 6, route direct
(assert (and d23 d24 d36 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; hellinger_affinity_of_n_copies[part-2]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 3 own lemmas on reals, 2 with no guide
; It takes on trust: squared_hellinger_is_from_zero_to_one, squared_hellinger_of_products, the laws of functions.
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
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x2)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x3)) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step4 () Bool (<= 0.0 (* lemma1.x0 lemma1.x1))) ; assume
(define-fun lemma1.step5 () Bool (<= 0.0 (* lemma1.x2 lemma1.x3))) ; assume
(define-fun lemma1.step6 () Bool (<= 0.0 (* (* lemma1.x0 lemma1.x2) (* lemma1.x1 lemma1.x3)))) ; conclusion
(assert (and lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 lemma1.step4 lemma1.step5 (not lemma1.step6))) (check-sat) (reset-assertions)

; lemma2, on reals, guided
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(define-fun lemma2.t7 () Real (+ 1.0 (- lemma2.x1)))
(declare-const lemma2.x13 Real)
(define-fun lemma2.d13 () Bool true)
(declare-const lemma2.x18 Real)
(define-fun lemma2.d18 () Bool true)
(define-fun lemma2.x26 () Real lemma2.x18)
(define-fun lemma2.d26 () Bool true)
(declare-const lemma2.x27 Real)
(define-fun lemma2.d27 () Bool true)
(define-fun lemma2.step0 () Bool (<= 0.0 lemma2.t7)) ; assume
(define-fun lemma2.step1 () Bool (<= 1.0 lemma2.x0)) ; assume
(define-fun lemma2.step2 () Bool (or (< 0.0 lemma2.t7) (and (<= 0.0 lemma2.t7) (< 0.0 lemma2.x0)))) ; assume
(define-fun lemma2.step3 () Bool (or (< 0.0 lemma2.t7) (and (<= 0.0 lemma2.t7) (< 0.0 (+ lemma2.x0 1.0))))) ; assume
(define-fun lemma2.step4 () Bool (<= 0.0 lemma2.x1)) ; assume
(define-fun lemma2.step5 () Bool (<= 0.0 lemma2.x13)) ; law
(define-fun lemma2.step6 () Bool (<= 0.0 lemma2.x18)) ; law
(define-fun lemma2.step7 () Bool (= (+ 1.0 lemma2.x0) (+ 1.0 lemma2.x0))) ; require
(define-fun lemma2.step8 () Bool (= lemma2.x26 (* lemma2.x27 lemma2.x13))) ; law
(define-fun lemma2.step9 () Bool (and (= 1.0 1.0) (<= 0.0 lemma2.t7))) ; require
(define-fun lemma2.step10 () Bool (= lemma2.x27 lemma2.t7)) ; law
(define-fun lemma2.step11 () Bool (= lemma2.x18 (* lemma2.x13 lemma2.t7))) ; conclusion
(define-fun lemma2.p5.0 () Real (- lemma2.x13 (* lemma2.x1 lemma2.x13) lemma2.x18))
(define-fun lemma2.p5.1 () Real (- (* lemma2.x13 lemma2.x27) lemma2.x18))
(define-fun lemma2.case5.2 ((o Real)) Bool (and (= lemma2.p5.1 o) (= (- 1.0 lemma2.x1 lemma2.x27) o) (> lemma2.p5.0 o)))
(define-fun lemma2.p5.3 () Real (- (+ (* lemma2.x1 lemma2.x13) lemma2.x18) lemma2.x13))
(define-fun lemma2.case5.4 ((o Real)) Bool (and (= lemma2.p5.1 o) (= (- 1.0 lemma2.x1 lemma2.x27) o) (> lemma2.p5.3 o)))
(push 1) (assert (not lemma2.d26)) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (lemma2.case5.2 zero) (vanishes (- 1.0 lemma2.x1 lemma2.x27) (- 0.0 lemma2.x13))) (and (lemma2.case5.4 zero) (vanishes (- 1.0 lemma2.x1 lemma2.x27) lemma2.x13))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma2.d13 lemma2.d18 lemma2.d26 lemma2.d27 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 (not lemma2.step11) lemma2.step5 lemma2.step6 (or (not lemma2.step7) lemma2.step8) (or (not lemma2.step9) lemma2.step10) (not (or (lemma2.case5.2 0.0) (lemma2.case5.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x2 Real) ; v2
(declare-const lemma3.x3 Real) ; v3
(declare-const lemma3.x4 Real) ; v4
(define-fun lemma3.t8 () Real (+ 1.0 (- lemma3.x0)))
(define-fun lemma3.t10 () Real (+ 1.0 (- lemma3.x1)))
(define-fun lemma3.t15 () Real (+ 1.0 (- lemma3.x4)))
(define-fun lemma3.step0 () Bool (= lemma3.t15 (* lemma3.t10 lemma3.t8))) ; assume
(define-fun lemma3.step1 () Bool (= lemma3.x3 (* lemma3.x2 lemma3.t8))) ; assume
(define-fun lemma3.step2 () Bool (= lemma3.t10 lemma3.x2)) ; assume
(define-fun lemma3.step3 () Bool (= lemma3.t15 (* lemma3.t10 lemma3.t8))) ; require
(define-fun lemma3.step4 () Bool (= (* lemma3.t10 lemma3.t8) (* lemma3.x2 lemma3.t8))) ; require
(define-fun lemma3.step5 () Bool (= (* lemma3.x2 lemma3.t8) lemma3.x3)) ; require
(define-fun lemma3.step6 () Bool (= lemma3.t15 lemma3.x3)) ; conclusion
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 (not lemma3.step3))) (check-sat) (reset-assertions)
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 lemma3.step3 (not lemma3.step4))) (check-sat) (reset-assertions)
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 lemma3.step3 lemma3.step4 (not lemma3.step5))) (check-sat) (reset-assertions)
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 lemma3.step3 lemma3.step4 lemma3.step5 (not lemma3.step6))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= closed.x1 0.0) (>= closed.x2 0.0) (>= closed.x3 0.0) (>= closed.x4 0.0) (>= closed.x5 0.0) (or (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0) (> (- 0.0 closed.x2) 0.0) (> (- 0.0 closed.x3) 0.0) (> (- 0.0 closed.x4) 0.0) (> (- 0.0 closed.x5) 0.0))) (and (>= closed.x7 0.0) (= (- 1.0 closed.x8) 0.0) (>= closed.x9 0.0) (= (- 1.0 closed.x10) 0.0) (or (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (or (> (- 0.0 closed.x9) 0.0) (or (> (- 1.0 closed.x10) 0.0) (> (- closed.x10 1.0) 0.0))))) (and (>= closed.x11 0.0) (>= (- closed.x12 1.0) 0.0) (>= (- 1.0 closed.x11) 0.0) (or (> (- 0.0 closed.x11) 0.0) (> (- 1.0 closed.x12) 0.0) (and (>= (- 0.0 closed.x11) 0.0) (or (> (- 0.0 closed.x11) 0.0) (>= (- 0.0 closed.x12) 0.0))) (and (>= (- 0.0 closed.x11) 0.0) (or (> (- 0.0 closed.x11) 0.0) (>= (- 0.0 1.0 closed.x12) 0.0))) (> (- closed.x11 1.0) 0.0))) (and (>= closed.x15 0.0) (= (- 1.0 closed.x16) 0.0) (>= closed.x17 0.0) (= (- 1.0 closed.x18) 0.0) (>= closed.x7 0.0) (= (- 1.0 closed.x8) 0.0) (>= closed.x9 0.0) (= (- 1.0 closed.x10) 0.0) (or (or (> (- 0.0 closed.x15) 0.0) (or (> (- 1.0 closed.x16) 0.0) (> (- closed.x16 1.0) 0.0))) (or (> (- 0.0 closed.x17) 0.0) (or (> (- 1.0 closed.x18) 0.0) (> (- closed.x18 1.0) 0.0))) (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (or (> (- 0.0 closed.x9) 0.0) (or (> (- 1.0 closed.x10) 0.0) (> (- closed.x10 1.0) 0.0))))) (and (= (- closed.x19 closed.x20) 0.0) (= (- closed.x13 closed.x14) 0.0) (= (- closed.x21 closed.x22) 0.0) (or (or (> (- closed.x19 closed.x20) 0.0) (> (- closed.x20 closed.x19) 0.0)) (or (> (- closed.x13 closed.x14) 0.0) (> (- closed.x14 closed.x13) 0.0)) (or (> (- closed.x21 closed.x22) 0.0) (> (- closed.x22 closed.x21) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 9, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x6 0.0) (> (- 0.0 closed.x6) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 10, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x11 0.0) (>= (- closed.x12 1.0) 0.0) (and (>= (- 0.0 closed.x11) 0.0) (or (> (- 0.0 closed.x11) 0.0) (>= (- 0.0 1.0 closed.x12) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 11, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- closed.x13 closed.x14) 0.0) (or (> (- closed.x13 closed.x14) 0.0) (> (- closed.x14 closed.x13) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 12, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- closed.x14 closed.x20) 0.0) (or (> (- closed.x14 closed.x20) 0.0) (> (- closed.x20 closed.x14) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'copies/hellinger_affinity_of_n_copies.smt2', sha256 91da517ad99f64f8
