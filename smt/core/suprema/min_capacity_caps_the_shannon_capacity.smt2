; qifproof-script version 3
; min_capacity_caps_the_shannon_capacity: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; min_capacity_caps_the_shannon_capacity[part-1]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 0 with no guide
; It takes on trust: capacity_is_from_one_to_either_size, min_capacity_caps_shannon_capacity, the laws of functions.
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
(define-fun closed.p0 () Real (- (+ closed.x5 closed.x6 closed.x8) closed.x7))
(define-fun closed.p1 () Real (- closed.x7 closed.x5 closed.x6 closed.x8))
(define-fun closed.p2 () Real (- (+ closed.x4 closed.x6 closed.x8) closed.x7))
(define-fun closed.p3 () Real (- closed.x7 closed.x4 closed.x6 closed.x8))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x6 Real)
(define-fun lemma1.d6 () Bool true)
(define-fun lemma1.t14 () Real (+ 1.0 (- lemma1.x1)))
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step1 () Bool (<= 1.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (<= lemma1.x0 lemma1.x6)) ; assume
(define-fun lemma1.step3 () Bool (and (<= 0.0 0.0) (<= lemma1.x0 lemma1.x6))) ; require
(define-fun lemma1.step4 () Bool (<= lemma1.x0 lemma1.x6)) ; require
(define-fun lemma1.step5 () Bool (and (<= 0.0 1.0) (<= 0.0 lemma1.x1) (or (<= 1.0 0.0) (< 0.0 lemma1.x1)) (or (<= 1.0 0.0) (not (< 0.0 lemma1.x1)) (<= (* 1.0 lemma1.x1) lemma1.x1)))) ; require
(define-fun lemma1.step6 () Bool (<= lemma1.t14 (* 1.0 (+ 0.0 (- lemma1.x6))))) ; law
(define-fun lemma1.step7 () Bool (<= 0.0 (+ lemma1.x1 lemma1.t14))) ; require
(define-fun lemma1.step8 () Bool (<= lemma1.x6 lemma1.x1)) ; require
(define-fun lemma1.step9 () Bool (<= lemma1.x0 lemma1.x1)) ; conclusion
(push 1) (assert (and lemma1.d6 lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step4) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d6 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step4 (not lemma1.step8) (or (not lemma1.step5) lemma1.step6) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d6 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step4 lemma1.step8 (not lemma1.step9) (or (not lemma1.step5) lemma1.step6) (not false))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))))) (and (> closed.x4 0.0) (>= (- closed.x4 1.0) 0.0) (>= closed.p0 0.0) (or (>= (- 0.0 closed.x4) 0.0) (> (- 1.0 closed.x4) 0.0) (> closed.p1 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p2 0.0) (> closed.p3 0.0))) (check-sat) (pop 1) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; min_capacity_caps_the_shannon_capacity[part-2]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; It takes on trust: capacity_is_from_one_to_either_size.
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

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 1, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x2 1.0) 0.0) (>= (- 0.0 closed.x2) 0.0))) (check-sat) (pop 1) (reset-assertions)

(reset)
; ---- part 3
; qifproof-script version 3
; min_capacity_caps_the_shannon_capacity[part-3]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; It takes on trust: min_capacity_caps_shannon_capacity.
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
(define-fun closed.p0 () Real (- (+ closed.x4 closed.x5 closed.x7) closed.x6))
(define-fun closed.p1 () Real (- closed.x6 closed.x4 closed.x5 closed.x7))

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p0 0.0) (> closed.p1 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'suprema/min_capacity_caps_the_shannon_capacity.smt2', sha256 7f66f331061031ab
