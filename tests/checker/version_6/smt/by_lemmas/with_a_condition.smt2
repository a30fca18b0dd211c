; qifproof-script version 3
; with_a_condition: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma likewise
; - 2 own lemmas at n = 2, m = 2 only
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
(declare-const closed.x24 Real)
(declare-const closed.x25 Real)
(declare-const closed.x26 Real)
(declare-const closed.x27 Real)
(declare-const closed.x28 Real)
(declare-const closed.x29 Real)
(declare-const closed.x30 Real)
(declare-const closed.x31 Real)
(declare-const closed.x32 Real)
(declare-const closed.x33 Real)
(declare-const closed.x34 Real)
(declare-const closed.x35 Real)
(declare-const closed.x36 Real)
(declare-const closed.x37 Real)
(declare-const closed.x38 Real)
(declare-const closed.x39 Real)
(declare-const closed.x40 Real)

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
(declare-const lemma1.x19 Real)
(define-fun lemma1.d19 () Bool (and (>= lemma1.x19 lemma1.x0) (>= lemma1.x19 lemma1.x2) (or (= lemma1.x19 lemma1.x0) (= lemma1.x19 lemma1.x2))))
(declare-const lemma1.x20 Real)
(define-fun lemma1.d20 () Bool (and (>= lemma1.x20 lemma1.x1) (>= lemma1.x20 lemma1.x3) (or (= lemma1.x20 lemma1.x1) (= lemma1.x20 lemma1.x3))))
(declare-const lemma1.x22 Real)
(define-fun lemma1.d22 () Bool (and (>= lemma1.x22 (+ lemma1.x0 lemma1.x1)) (>= lemma1.x22 (+ lemma1.x2 lemma1.x3)) (or (= lemma1.x22 (+ lemma1.x0 lemma1.x1)) (= lemma1.x22 (+ lemma1.x2 lemma1.x3)))))
(define-fun lemma1.t24 () Bool (<= lemma1.x22 (+ lemma1.x0 lemma1.x1)))
(declare-const lemma1.x25 Real)
(define-fun lemma1.d25 () Bool (ite lemma1.t24 (= lemma1.x25 lemma1.x0) (= lemma1.x25 lemma1.x2)))
(declare-const lemma1.x27 Real)
(define-fun lemma1.d27 () Bool (ite lemma1.t24 (= lemma1.x27 lemma1.x1) (= lemma1.x27 lemma1.x3)))
(define-fun lemma1.step0 () Bool (and (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3))) (and (= (+ lemma1.x0 lemma1.x1) 1.0) (= (+ lemma1.x2 lemma1.x3) 1.0)))) ; domain
(define-fun lemma1.step1 () Bool (= (+ lemma1.x19 lemma1.x20) lemma1.x22)) ; assume
(define-fun lemma1.step2 () Bool (and (and (<= lemma1.x0 lemma1.x25) (<= lemma1.x1 lemma1.x27)) (and (<= lemma1.x2 lemma1.x25) (<= lemma1.x3 lemma1.x27)))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1) 1.0))
(define-fun lemma1.p1 () Real (- (+ lemma1.x2 lemma1.x3) 1.0))
(declare-const lemma1.x34 Real)
(declare-const lemma1.x35 Real)
(declare-const lemma1.x36 Real)
(define-fun lemma1.p2 () Real (- (+ lemma1.x34 lemma1.x35) lemma1.x36))
(define-fun lemma1.p3 () Real (ite (= lemma1.x36 (+ lemma1.x0 lemma1.x1)) 0.0 (- lemma1.x0 lemma1.x2)))
(define-fun lemma1.p4 () Real (ite (= lemma1.x36 (+ lemma1.x0 lemma1.x1)) 0.0 (- lemma1.x1 lemma1.x3)))
(define-fun lemma1.p5 () Real (ite (= lemma1.x36 (+ lemma1.x0 lemma1.x1)) (- lemma1.x2 lemma1.x0) 0.0))
(define-fun lemma1.p6 () Real (ite (= lemma1.x36 (+ lemma1.x0 lemma1.x1)) (- lemma1.x3 lemma1.x1) 0.0))
(push 1) (assert (and pinned (and (>= lemma1.x34 lemma1.x0) (>= lemma1.x34 lemma1.x2) (or (= lemma1.x34 lemma1.x0) (= lemma1.x34 lemma1.x2))) (and (>= lemma1.x35 lemma1.x1) (>= lemma1.x35 lemma1.x3) (or (= lemma1.x35 lemma1.x1) (= lemma1.x35 lemma1.x3))) (and (>= lemma1.x36 (+ lemma1.x0 lemma1.x1)) (>= lemma1.x36 (+ lemma1.x2 lemma1.x3)) (or (= lemma1.x36 (+ lemma1.x0 lemma1.x1)) (= lemma1.x36 (+ lemma1.x2 lemma1.x3)))) (and (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero))) (and (= lemma1.p0 zero) (= lemma1.p1 zero))) (= lemma1.p2 zero) (not (and (and (<= lemma1.p3 zero) (<= lemma1.p4 zero)) (and (<= lemma1.p5 zero) (<= lemma1.p6 zero)))))) (check-sat) (pop 1) (reset-assertions)

; lemma2, from the lemmas that it cites, on closed measures
(declare-const lemma2.x0 Real)
(declare-const lemma2.x1 Real)
(declare-const lemma2.x2 Real)
(declare-const lemma2.x3 Real)
(declare-const lemma2.x4 Real)
(declare-const lemma2.x5 Real)
(declare-const lemma2.x6 Real)
(declare-const lemma2.x7 Real)
(push 1) (assert (or (and (>= lemma2.x0 0.0) (= (- 1.0 lemma2.x1) 0.0) (= (- lemma2.x2 lemma2.x3) 0.0) (or (or (> (- 0.0 lemma2.x0) 0.0) (or (> (- 1.0 lemma2.x1) 0.0) (> (- lemma2.x1 1.0) 0.0))) (or (> (- lemma2.x2 lemma2.x3) 0.0) (> (- lemma2.x3 lemma2.x2) 0.0)))) (and (>= (- lemma2.x4 lemma2.x5) 0.0) (and (> (- lemma2.x7 lemma2.x6) 0.0) (> (- lemma2.x5 lemma2.x4) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, at n = 2, m = 2 only, guided
(declare-const lemma3.x0 Real) ; v0[0,0]
(declare-const lemma3.x1 Real) ; v0[0,1]
(declare-const lemma3.x2 Real) ; v0[1,0]
(declare-const lemma3.x3 Real) ; v0[1,1]
(declare-const lemma3.x19 Real)
(define-fun lemma3.d19 () Bool (and (>= lemma3.x19 lemma3.x0) (>= lemma3.x19 lemma3.x2) (or (= lemma3.x19 lemma3.x0) (= lemma3.x19 lemma3.x2))))
(declare-const lemma3.x20 Real)
(define-fun lemma3.d20 () Bool (and (>= lemma3.x20 lemma3.x1) (>= lemma3.x20 lemma3.x3) (or (= lemma3.x20 lemma3.x1) (= lemma3.x20 lemma3.x3))))
(declare-const lemma3.x22 Real)
(define-fun lemma3.d22 () Bool (and (>= lemma3.x22 (+ lemma3.x0 lemma3.x1)) (>= lemma3.x22 (+ lemma3.x2 lemma3.x3)) (or (= lemma3.x22 (+ lemma3.x0 lemma3.x1)) (= lemma3.x22 (+ lemma3.x2 lemma3.x3)))))
(define-fun lemma3.step0 () Bool (and (and (and (<= 0.0 lemma3.x0) (<= 0.0 lemma3.x1)) (and (<= 0.0 lemma3.x2) (<= 0.0 lemma3.x3))) (and (= (+ lemma3.x0 lemma3.x1) 1.0) (= (+ lemma3.x2 lemma3.x3) 1.0)))) ; domain
(define-fun lemma3.step1 () Bool (or (not (or (and (and (<= lemma3.x0 lemma3.x0) (<= lemma3.x1 lemma3.x1)) (and (<= lemma3.x2 lemma3.x0) (<= lemma3.x3 lemma3.x1))) (and (and (<= lemma3.x0 lemma3.x2) (<= lemma3.x1 lemma3.x3)) (and (<= lemma3.x2 lemma3.x2) (<= lemma3.x3 lemma3.x3))))) (= (+ lemma3.x19 lemma3.x20) lemma3.x22))) ; conclusion
(define-fun lemma3.p0 () Real (- (+ lemma3.x0 lemma3.x1) 1.0))
(define-fun lemma3.p1 () Real (- (+ lemma3.x2 lemma3.x3) 1.0))
(declare-const lemma3.x41 Real)
(declare-const lemma3.x42 Real)
(declare-const lemma3.x43 Real)
(define-fun lemma3.p2 () Real (- (+ lemma3.x41 lemma3.x42) lemma3.x43))
(push 1) (assert (and pinned (and (>= lemma3.x41 lemma3.x0) (>= lemma3.x41 lemma3.x2) (or (= lemma3.x41 lemma3.x0) (= lemma3.x41 lemma3.x2))) (and (>= lemma3.x42 lemma3.x1) (>= lemma3.x42 lemma3.x3) (or (= lemma3.x42 lemma3.x1) (= lemma3.x42 lemma3.x3))) (and (>= lemma3.x43 (+ lemma3.x0 lemma3.x1)) (>= lemma3.x43 (+ lemma3.x2 lemma3.x3)) (or (= lemma3.x43 (+ lemma3.x0 lemma3.x1)) (= lemma3.x43 (+ lemma3.x2 lemma3.x3)))) (and (and (and (<= (- 0.0 lemma3.x0) zero) (<= (- 0.0 lemma3.x1) zero)) (and (<= (- 0.0 lemma3.x2) zero) (<= (- 0.0 lemma3.x3) zero))) (and (= lemma3.p0 zero) (= lemma3.p1 zero))) (not (or (not (or (and (and (<= 0.0 zero) (<= 0.0 zero)) (and (<= (- lemma3.x2 lemma3.x0) zero) (<= (- lemma3.x3 lemma3.x1) zero))) (and (and (<= (- lemma3.x0 lemma3.x2) zero) (<= (- lemma3.x1 lemma3.x3) zero)) (and (<= 0.0 zero) (<= 0.0 zero))))) (= lemma3.p2 zero))))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 1, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (or (> (- closed.x2 closed.x3) 0.0) (> (- closed.x3 closed.x2) 0.0)) (and (and (>= (- closed.x4 closed.x0) 0.0) (>= (- closed.x5 closed.x6) 0.0) (>= (- closed.x7 closed.x8) 0.0) (>= (- closed.x4 closed.x9) 0.0) (>= (- closed.x5 closed.x10) 0.0) (>= (- closed.x7 closed.x11) 0.0) (>= (- closed.x4 closed.x12) 0.0) (>= (- closed.x5 closed.x13) 0.0) (>= (- closed.x7 closed.x14) 0.0) (>= 0.0 0.0) (>= 0.0 0.0) (>= 0.0 0.0) (>= (- closed.x4 closed.x15) 0.0) (>= (- closed.x5 closed.x16) 0.0) (>= (- closed.x7 closed.x17) 0.0) (>= (- closed.x4 closed.x18) 0.0) (>= (- closed.x5 closed.x19) 0.0) (>= (- closed.x7 closed.x20) 0.0)) true))) (or (and (> (- closed.x22 closed.x21) 0.0) (> (- closed.x24 closed.x23) 0.0) (> (- closed.x26 closed.x25) 0.0) (> (- closed.x28 closed.x27) 0.0) (> (- closed.x20 closed.x17) 0.0) (> (- closed.x30 closed.x29) 0.0)) (= (- closed.x2 closed.x3) 0.0)) (or (and (= (- closed.x2 closed.x3) 0.0) (and (> (- closed.x32 closed.x31) 0.0) (> (- closed.x34 closed.x33) 0.0) (> (- closed.x36 closed.x35) 0.0) (> (- closed.x13 closed.x5) 0.0) (> (- closed.x38 closed.x37) 0.0) (> (- closed.x40 closed.x39) 0.0))) (and (and (>= (- closed.x15 closed.x0) 0.0) (>= (- closed.x16 closed.x6) 0.0) (>= (- closed.x17 closed.x8) 0.0) (>= (- closed.x15 closed.x9) 0.0) (>= (- closed.x16 closed.x10) 0.0) (>= (- closed.x17 closed.x11) 0.0) (>= (- closed.x15 closed.x12) 0.0) (>= (- closed.x16 closed.x13) 0.0) (>= (- closed.x17 closed.x14) 0.0) (>= (- closed.x15 closed.x4) 0.0) (>= (- closed.x16 closed.x5) 0.0) (>= (- closed.x17 closed.x7) 0.0) (>= 0.0 0.0) (>= 0.0 0.0) (>= 0.0 0.0) (>= (- closed.x15 closed.x18) 0.0) (>= (- closed.x16 closed.x19) 0.0) (>= (- closed.x17 closed.x20) 0.0)) (or (> (- closed.x2 closed.x3) 0.0) (> (- closed.x3 closed.x2) 0.0)))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'by_lemmas/with_a_condition.smt2', sha256 0815e3e5aa619fdf
