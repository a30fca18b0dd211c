; qifproof-script version 3
; with_a_logarithm: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 0 with no guide
; It takes on trust: distance_is_a_share, the laws of functions.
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0
(define-fun lemma1.t4 () Bool (< 0.0 (+ 1.0 lemma1.x0)))
(declare-const lemma1.x5 Real)
(define-fun lemma1.d5 () Bool true)
(define-fun lemma1.t11 () Real (+ 1.0 (- (+ lemma1.x0 1.0))))
(define-fun lemma1.step0 () Bool lemma1.t4) ; assume
(define-fun lemma1.step1 () Bool (<= lemma1.x0 1.0)) ; assume
(define-fun lemma1.step2 () Bool (and (<= 0.0 1.0) (<= 0.0 (+ lemma1.x0 1.0)) (or (<= 1.0 0.0) lemma1.t4) (or (<= 1.0 0.0) (not lemma1.t4) (<= (* 1.0 (+ 1.0 lemma1.x0)) (+ lemma1.x0 1.0))))) ; require
(define-fun lemma1.step3 () Bool (<= lemma1.t11 (* 1.0 (+ 0.0 (- lemma1.x5))))) ; law
(define-fun lemma1.step4 () Bool (<= 0.0 (+ 1.0 lemma1.t11))) ; require
(define-fun lemma1.step5 () Bool (<= lemma1.x5 1.0)) ; conclusion
(push 1) (assert (and lemma1.d5 lemma1.step0 lemma1.step1 (not lemma1.step5) (or (not lemma1.step2) lemma1.step3) (not false))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (> (+ 1.0 (* (/ 1.0 2.0) closed.x4)) 0.0) (>= (- 1.0 (* (/ 1.0 2.0) closed.x4)) 0.0) (or (>= (- 0.0 1.0 (* (/ 1.0 2.0) closed.x4)) 0.0) (> (- (* (/ 1.0 2.0) closed.x4) 1.0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (* (/ 1.0 2.0) closed.x4) 0.0) (>= (- 0.0 1.0 (* (/ 1.0 2.0) closed.x4)) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'by_lemmas/with_a_logarithm.smt2', sha256 aec1d13d9a647c62
