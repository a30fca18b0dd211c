; qifproof-script version 3
; hockey_stick_is_an_f_divergence: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 0 with no guide
; - 1 own lemma at n = 2 only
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(define-fun lemma1.t9 () Real (+ lemma1.x1 (- (* lemma1.x0 lemma1.x2))))
(declare-const lemma1.x10 Real)
(define-fun lemma1.d10 () Bool (and (>= lemma1.x10 lemma1.t9) (>= lemma1.x10 0.0) (or (= lemma1.x10 lemma1.t9) (= lemma1.x10 0.0))))
(declare-const lemma1.x11 Real)
(define-fun lemma1.d11 () Bool (ite (= lemma1.x2 0.0) (= lemma1.x11 0.0) (= (* lemma1.x11 lemma1.x2) lemma1.x1)))
(define-fun lemma1.t12 () Real (+ lemma1.x11 (- lemma1.x0)))
(declare-const lemma1.x13 Real)
(define-fun lemma1.d13 () Bool (and (>= lemma1.x13 lemma1.t12) (>= lemma1.x13 0.0) (or (= lemma1.x13 lemma1.t12) (= lemma1.x13 0.0))))
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 lemma1.x2)) ; assume
(define-fun lemma1.step3 () Bool (or (not (= lemma1.x2 0.0)) (= lemma1.x1 0.0))) ; assume
(define-fun lemma1.step4 () Bool (= 0.0 (+ (* lemma1.x2 lemma1.x13) (- lemma1.x10)))) ; conclusion
(define-fun lemma1.p4.0 () Real (- (+ lemma1.x0 lemma1.x13) lemma1.x11))
(declare-const lemma1.x24 Real) ; a share
(define-fun lemma1.d24 () Bool (= lemma1.x24 (ite (= lemma1.p4.0 zero) 1.0 0.0)))
(declare-const lemma1.x25 Real) ; a share
(define-fun lemma1.d25 () Bool (= lemma1.x25 (ite (and (= lemma1.x13 zero) (not (= lemma1.p4.0 zero))) 1.0 0.0)))
(define-fun lemma1.p4.1 () Real (- (+ lemma1.x24 lemma1.x25) 1.0))
(define-fun lemma1.p4.2 () Real (- (+ (* lemma1.x0 lemma1.x24) (* lemma1.x13 lemma1.x24)) (* lemma1.x11 lemma1.x24)))
(define-fun lemma1.case4.3 ((o Real)) Bool (and (or (= lemma1.p4.0 o) (= lemma1.x13 o)) (not (and (>= lemma1.x24 o) (>= lemma1.x25 o) (= lemma1.p4.1 o) (= lemma1.p4.2 o) (= (* lemma1.x13 lemma1.x25) o)))))
(define-fun lemma1.p4.4 () Real (- (* lemma1.x2 lemma1.x11) lemma1.x1))
(define-fun lemma1.case4.5 ((o Real)) Bool (and (= lemma1.x2 o) (= (- 0.0 lemma1.x1) o) (> lemma1.p4.4 o)))
(define-fun lemma1.p4.6 () Real (- lemma1.x1 (* lemma1.x2 lemma1.x11)))
(define-fun lemma1.case4.7 ((o Real)) Bool (and (= lemma1.x2 o) (= (- 0.0 lemma1.x1) o) (> lemma1.p4.6 o)))
(define-fun lemma1.p4.8 () Real (- (+ (* lemma1.x0 lemma1.x2) lemma1.x10) lemma1.x1))
(declare-const lemma1.x26 Real) ; a share
(define-fun lemma1.d26 () Bool (= lemma1.x26 (ite (= lemma1.p4.8 zero) 1.0 0.0)))
(declare-const lemma1.x27 Real) ; a share
(define-fun lemma1.d27 () Bool (= lemma1.x27 (ite (and (= lemma1.x10 zero) (not (= lemma1.p4.8 zero))) 1.0 0.0)))
(define-fun lemma1.p4.9 () Real (- (+ lemma1.x26 lemma1.x27) 1.0))
(define-fun lemma1.p4.10 () Real (- (+ (* lemma1.x0 lemma1.x2 lemma1.x26) (* lemma1.x10 lemma1.x26)) (* lemma1.x1 lemma1.x26)))
(define-fun lemma1.case4.11 ((o Real)) Bool (and (or (= lemma1.p4.8 o) (= lemma1.x10 o)) (not (and (>= lemma1.x26 o) (>= lemma1.x27 o) (= lemma1.p4.9 o) (= lemma1.p4.10 o) (= (* lemma1.x10 lemma1.x27) o)))))
(define-fun lemma1.p4.12 () Real (- (* lemma1.x2 lemma1.x13) lemma1.x10))
(define-fun lemma1.case4.13 ((o Real)) Bool (and (>= lemma1.p4.8 o) (>= lemma1.x10 o) (>= lemma1.x24 o) (>= lemma1.x25 o) (= lemma1.p4.1 o) (= lemma1.p4.2 o) (= (* lemma1.x13 lemma1.x25) o) (= lemma1.p4.4 o) (> lemma1.p4.12 o)))
(define-fun lemma1.p4.14 () Real (- lemma1.x10 (* lemma1.x2 lemma1.x13)))
(define-fun lemma1.case4.15 ((o Real)) Bool (and (>= lemma1.p4.0 o) (>= lemma1.x13 o) (>= lemma1.x2 o) (= lemma1.p4.4 o) (>= lemma1.x26 o) (>= lemma1.x27 o) (= lemma1.p4.9 o) (= lemma1.p4.10 o) (= (* lemma1.x10 lemma1.x27) o) (> lemma1.p4.14 o)))
(push 1) (assert (and pinned (or (and (lemma1.case4.3 zero) lemma1.d24 (vanishes lemma1.x24 lemma1.p4.0) (vanishes lemma1.p4.0 lemma1.x24) lemma1.d25 (vanishes lemma1.x25 lemma1.x13) (vanishes lemma1.x13 lemma1.x25)) (and (lemma1.case4.5 zero) (vanishes lemma1.x2 (- 0.0 lemma1.x11))) (and (lemma1.case4.7 zero) (vanishes lemma1.x2 lemma1.x11)) (and (lemma1.case4.11 zero) lemma1.d26 (vanishes lemma1.x26 lemma1.p4.8) (vanishes lemma1.p4.8 lemma1.x26) lemma1.d27 (vanishes lemma1.x27 lemma1.x10) (vanishes lemma1.x10 lemma1.x27)) (and (lemma1.case4.13 zero) (times lemma1.p4.8 lemma1.x24) (times lemma1.x10 lemma1.x25) (vanishes lemma1.p4.2 (- 0.0 lemma1.x2)) (vanishes (* lemma1.x13 lemma1.x25) (- 0.0 lemma1.x2)) (vanishes lemma1.p4.1 (- (* lemma1.x2 lemma1.x13) lemma1.x10)) (vanishes lemma1.p4.4 (- 0.0 lemma1.x24))) (and (lemma1.case4.15 zero) (times lemma1.p4.0 lemma1.x2) (times (* lemma1.p4.0 lemma1.x2) lemma1.x26) (times lemma1.x13 lemma1.x2) (times (* lemma1.x13 lemma1.x2) lemma1.x27) (vanishes lemma1.p4.9 (- lemma1.x10 (* lemma1.x2 lemma1.x13))) (vanishes lemma1.p4.4 lemma1.x26))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d10 lemma1.d11 lemma1.d13 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 (not lemma1.step4) (not (or (lemma1.case4.3 0.0) (lemma1.case4.5 0.0) (lemma1.case4.7 0.0) (lemma1.case4.11 0.0) (lemma1.case4.13 0.0) (lemma1.case4.15 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(define-fun lemma2.step0 () Bool (and (= 0.0 lemma2.x0) (= 0.0 lemma2.x1))) ; assume
(define-fun lemma2.step1 () Bool (= 0.0 (+ lemma2.x0 lemma2.x1))) ; conclusion
(push 1) (assert (and pinned (and (= (- 0.0 lemma2.x0) zero) (= (- 0.0 lemma2.x1) zero)) (not (= (- 0.0 lemma2.x0 lemma2.x1) zero)))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= closed.x1 0.0) (>= closed.x2 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (> closed.x2 0.0)) (= (- 0.0 closed.x1) 0.0)) (or (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0) (> (- 0.0 closed.x2) 0.0) (and (= (- 0.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0))))) (and (= (- closed.x3 closed.x4) 0.0) (or (> (- closed.x3 closed.x4) 0.0) (> (- closed.x4 closed.x3) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited with guides
; routes taken: z3 cited, cvc5 cited with guides
(push 1) (assert (and (= (- closed.x5 closed.x6) 0.0) (or (> (- closed.x5 closed.x6) 0.0) (> (- closed.x6 closed.x5) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'convexity/hockey_stick_is_an_f_divergence.smt2', sha256 d1ac15c84c7590bb
