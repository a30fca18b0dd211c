; qifproof-script version 3
; a_norm_is_at_least_each_entry: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas at n = 2, m = 2 only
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, at n = 2, m = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0,0]
(declare-const lemma1.x1 Real) ; v0[0,1]
(declare-const lemma1.x2 Real) ; v0[1,0]
(declare-const lemma1.x3 Real) ; v0[1,1]
(declare-const lemma1.x4 Real) ; v1
(declare-const lemma1.x32 Real)
(define-fun lemma1.d32 () Bool (ite (= lemma1.x4 0.0) (= lemma1.x32 0.0) (= (* lemma1.x32 lemma1.x4) 1.0)))
(declare-const lemma1.x34 Real)
(define-fun lemma1.d34 () Bool true)
(declare-const lemma1.x35 Real)
(define-fun lemma1.d35 () Bool true)
(declare-const lemma1.x41 Real)
(define-fun lemma1.d41 () Bool true)
(declare-const lemma1.x42 Real)
(define-fun lemma1.d42 () Bool true)
(define-fun lemma1.step0 () Bool (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3)))) ; domain
(define-fun lemma1.step1 () Bool (< 0.0 lemma1.x4)) ; domain
(define-fun lemma1.step2 () Bool (and (and (or (< 0.0 lemma1.x0) (and (<= 0.0 lemma1.x0) (< 0.0 lemma1.x4))) (or (< 0.0 lemma1.x2) (and (<= 0.0 lemma1.x2) (< 0.0 lemma1.x4)))) (and (or (< 0.0 lemma1.x1) (and (<= 0.0 lemma1.x1) (< 0.0 lemma1.x4))) (or (< 0.0 lemma1.x3) (and (<= 0.0 lemma1.x3) (< 0.0 lemma1.x4)))))) ; assume
(define-fun lemma1.step3 () Bool (not (= lemma1.x4 0.0))) ; assume
(define-fun lemma1.step4 () Bool (and (or (< 0.0 (+ lemma1.x34 lemma1.x35)) (and (<= 0.0 (+ lemma1.x34 lemma1.x35)) (< 0.0 lemma1.x32))) (or (< 0.0 (+ lemma1.x41 lemma1.x42)) (and (<= 0.0 (+ lemma1.x41 lemma1.x42)) (< 0.0 lemma1.x32))))) ; conclusion
(declare-const lemma1.x49 Real)
(declare-const lemma1.x50 Real)
(declare-const lemma1.x51 Real)
(declare-const lemma1.x52 Real)
(declare-const lemma1.x53 Real)
(define-fun lemma1.p0 () Real (- (* lemma1.x4 lemma1.x53) 1.0))
(push 1) (assert (and pinned true true true true (ite (= lemma1.x4 0.0) (= lemma1.x53 0.0) (= (* lemma1.x53 lemma1.x4) 1.0)) (=> (= lemma1.x4 zero) (= (* lemma1.x53 lemma1.x4) zero)) (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero))) (< (- 0.0 lemma1.x4) zero) (and (and (or (< (- 0.0 lemma1.x0) zero) (and (<= (- 0.0 lemma1.x0) zero) (< (- 0.0 lemma1.x4) zero))) (or (< (- 0.0 lemma1.x2) zero) (and (<= (- 0.0 lemma1.x2) zero) (< (- 0.0 lemma1.x4) zero)))) (and (or (< (- 0.0 lemma1.x1) zero) (and (<= (- 0.0 lemma1.x1) zero) (< (- 0.0 lemma1.x4) zero))) (or (< (- 0.0 lemma1.x3) zero) (and (<= (- 0.0 lemma1.x3) zero) (< (- 0.0 lemma1.x4) zero))))) (not (= lemma1.x4 zero)) (and (and (<= (- 0.0 lemma1.x49) zero) (<= (- 0.0 lemma1.x50) zero)) (and (<= (- 0.0 lemma1.x51) zero) (<= (- 0.0 lemma1.x52) zero))) (not (and (or (< (- 0.0 lemma1.x49 lemma1.x50) zero) (and (<= (- 0.0 lemma1.x49 lemma1.x50) zero) (< (- 0.0 lemma1.x53) zero))) (or (< (- 0.0 lemma1.x51 lemma1.x52) zero) (and (<= (- 0.0 lemma1.x51 lemma1.x52) zero) (< (- 0.0 lemma1.x53) zero))))) (times (- 0.0 lemma1.x53) lemma1.x4))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2, m = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0]
(declare-const lemma2.x1 Real) ; v0[0,1]
(declare-const lemma2.x2 Real) ; v0[1,0]
(declare-const lemma2.x3 Real) ; v0[1,1]
(declare-const lemma2.x4 Real) ; v1
(declare-const lemma2.x31 Real)
(define-fun lemma2.d31 () Bool true)
(declare-const lemma2.x32 Real)
(define-fun lemma2.d32 () Bool true)
(declare-const lemma2.x37 Real)
(define-fun lemma2.d37 () Bool true)
(declare-const lemma2.x38 Real)
(define-fun lemma2.d38 () Bool true)
(define-fun lemma2.step0 () Bool (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3)))) ; domain
(define-fun lemma2.step1 () Bool (< 0.0 lemma2.x4)) ; domain
(define-fun lemma2.step2 () Bool (and (and (or (< 0.0 lemma2.x0) (and (<= 0.0 lemma2.x0) (< 0.0 lemma2.x4))) (or (< 0.0 lemma2.x2) (and (<= 0.0 lemma2.x2) (< 0.0 lemma2.x4)))) (and (or (< 0.0 lemma2.x1) (and (<= 0.0 lemma2.x1) (< 0.0 lemma2.x4))) (or (< 0.0 lemma2.x3) (and (<= 0.0 lemma2.x3) (< 0.0 lemma2.x4)))))) ; assume
(define-fun lemma2.step3 () Bool (not (= lemma2.x4 0.0))) ; assume
(define-fun lemma2.step4 () Bool (and (and (<= lemma2.x31 (+ lemma2.x31 lemma2.x32)) (<= lemma2.x32 (+ lemma2.x31 lemma2.x32))) (and (<= lemma2.x37 (+ lemma2.x37 lemma2.x38)) (<= lemma2.x38 (+ lemma2.x37 lemma2.x38))))) ; conclusion
(declare-const lemma2.x44 Real)
(declare-const lemma2.x45 Real)
(declare-const lemma2.x46 Real)
(declare-const lemma2.x47 Real)
(push 1) (assert (and pinned true true true true (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero))) (< (- 0.0 lemma2.x4) zero) (and (and (or (< (- 0.0 lemma2.x0) zero) (and (<= (- 0.0 lemma2.x0) zero) (< (- 0.0 lemma2.x4) zero))) (or (< (- 0.0 lemma2.x2) zero) (and (<= (- 0.0 lemma2.x2) zero) (< (- 0.0 lemma2.x4) zero)))) (and (or (< (- 0.0 lemma2.x1) zero) (and (<= (- 0.0 lemma2.x1) zero) (< (- 0.0 lemma2.x4) zero))) (or (< (- 0.0 lemma2.x3) zero) (and (<= (- 0.0 lemma2.x3) zero) (< (- 0.0 lemma2.x4) zero))))) (not (= lemma2.x4 zero)) (and (and (and (<= (- 0.0 lemma2.x44) zero) (<= (- 0.0 lemma2.x45) zero)) (and (<= (- 0.0 lemma2.x44) zero) (<= (- 0.0 lemma2.x45) zero))) (and (and (<= (- 0.0 lemma2.x46) zero) (<= (- 0.0 lemma2.x47) zero)) (and (<= (- 0.0 lemma2.x46) zero) (<= (- 0.0 lemma2.x47) zero)))) (and (and (<= (- 0.0 lemma2.x44) zero) (<= (- 0.0 lemma2.x45) zero)) (and (<= (- 0.0 lemma2.x46) zero) (<= (- 0.0 lemma2.x47) zero))) (not (and (and (<= (- 0.0 lemma2.x45) zero) (<= (- 0.0 lemma2.x44) zero)) (and (<= (- 0.0 lemma2.x47) zero) (<= (- 0.0 lemma2.x46) zero)))))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x2 0.0) (> closed.x1 0.0) (>= closed.x0 0.0) (or (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 closed.x1) 0.0) (and (>= (- 0.0 closed.x0) 0.0) (or (> (- 0.0 closed.x0) 0.0) (>= (- 0.0 closed.x1) 0.0))) (= (- 0.0 closed.x1) 0.0))) (and (>= closed.x5 0.0) (> closed.x1 0.0) (and (>= (- 0.0 closed.x5) 0.0) (or (> (- 0.0 closed.x5) 0.0) (>= (- 0.0 closed.x1) 0.0)))) (and (>= closed.x2 0.0) (> closed.x1 0.0) (>= closed.x0 0.0) (or (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 closed.x1) 0.0) (and (>= (- 0.0 closed.x0) 0.0) (or (> (- 0.0 closed.x0) 0.0) (>= (- 0.0 closed.x1) 0.0))) (= (- 0.0 closed.x1) 0.0))) (and (>= (- closed.x6 closed.x7) 0.0) (> (- closed.x7 closed.x6) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x0 0.0) (> closed.x1 0.0) (and (>= (- 0.0 closed.x0) 0.0) (or (> (- 0.0 closed.x0) 0.0) (>= (- 0.0 closed.x1) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x1 0.0) (= (- 0.0 closed.x1) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (> closed.x3 0.0) (and (>= closed.x3 0.0) (> closed.x4 0.0))) (and (>= (- 0.0 closed.x3) 0.0) (or (> (- 0.0 closed.x3) 0.0) (>= (- 0.0 closed.x4) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (> closed.x8 0.0) (and (>= closed.x8 0.0) (> closed.x4 0.0))) (>= closed.x9 0.0) (> closed.x1 0.0) (>= (- closed.x8 closed.x10) 0.0) (or (> (- 0.0 closed.x8) 0.0) (or (> (- 0.0 closed.x9) 0.0) (or (>= (- 0.0 closed.x1) 0.0) (and (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)) (and (or (> closed.x8 0.0) (and (>= closed.x8 0.0) (> closed.x4 0.0))) (and (or (> closed.x9 0.0) (and (>= closed.x9 0.0) (> closed.x1 0.0))) (and (and (and (or (> (- closed.x11 closed.x9) 0.0) (>= (- closed.x10 closed.x8) 0.0)) (or (> (- closed.x8 closed.x10) 0.0) (>= (- closed.x9 closed.x11) 0.0))) (and (or (> (- closed.x9 closed.x11) 0.0) (>= (- closed.x8 closed.x10) 0.0)) (or (> (- closed.x10 closed.x8) 0.0) (>= (- closed.x11 closed.x9) 0.0)))) true))))))) (> (- closed.x9 closed.x11) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'sibson/a_norm_is_at_least_each_entry.smt2', sha256 179d3c5c477707e3
