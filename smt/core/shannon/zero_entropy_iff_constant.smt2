; qifproof-script version 3
; zero_entropy_iff_constant: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas at n = 2 only
; It takes on trust: the laws of functions.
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, at n = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0]
(declare-const lemma1.x1 Real) ; v0[1]
(declare-const lemma1.x10 Real)
(define-fun lemma1.d10 () Bool true)
(declare-const lemma1.x12 Real)
(define-fun lemma1.d12 () Bool true)
(define-fun lemma1.step0 () Bool (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (= (+ lemma1.x0 lemma1.x1) 1.0))) ; domain
(define-fun lemma1.step1 () Bool (and (= lemma1.x0 (* lemma1.x0 lemma1.x0)) (= lemma1.x1 (* lemma1.x1 lemma1.x1)))) ; assume
(define-fun lemma1.step2 () Bool (= (- (+ (* lemma1.x0 lemma1.x10) (* lemma1.x1 lemma1.x12))) 0.0)) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1) 1.0))
(define-fun lemma1.p1 () Real (- lemma1.x0 (* lemma1.x0 lemma1.x0)))
(define-fun lemma1.p2 () Real (- lemma1.x1 (* lemma1.x1 lemma1.x1)))
(define-fun lemma1.p3 () Real (- (* lemma1.x0 lemma1.x0) lemma1.x0))
(define-fun lemma1.p4 () Real (- (* lemma1.x1 lemma1.x1) lemma1.x1))
(declare-const lemma1.x23 Real)
(declare-const lemma1.x24 Real)
(define-fun lemma1.p5 () Real (- 0.0 (* lemma1.x0 lemma1.x23) (* lemma1.x1 lemma1.x24)))
(define-fun lemma1.p6 () Real (+ (* lemma1.x0 lemma1.x23) (* lemma1.x1 lemma1.x24)))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (= lemma1.p0 zero)) (and (= lemma1.p1 zero) (= lemma1.p2 zero)) (not (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x0) zero) (or (<= lemma1.x0 zero) (< (- 0.0 lemma1.x0) zero)) (or (<= lemma1.x0 zero) (not (< (- 0.0 lemma1.x0) zero)) (<= lemma1.p1 zero))) (and (<= (- 0.0 lemma1.x1) zero) (<= (- 0.0 lemma1.x1) zero) (or (<= lemma1.x1 zero) (< (- 0.0 lemma1.x1) zero)) (or (<= lemma1.x1 zero) (not (< (- 0.0 lemma1.x1) zero)) (<= lemma1.p2 zero))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (= lemma1.p0 zero)) (and (= lemma1.p1 zero) (= lemma1.p2 zero)) (<= lemma1.p5 zero) (not (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x0) zero) (or (<= lemma1.x0 zero) (< (- 0.0 lemma1.x0) zero)) (or (<= lemma1.x0 zero) (not (< (- 0.0 lemma1.x0) zero)) (<= lemma1.p3 zero))) (and (<= (- 0.0 lemma1.x1) zero) (<= (- 0.0 lemma1.x1) zero) (or (<= lemma1.x1 zero) (< (- 0.0 lemma1.x1) zero)) (or (<= lemma1.x1 zero) (not (< (- 0.0 lemma1.x1) zero)) (<= lemma1.p4 zero))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (= lemma1.p0 zero)) (and (= lemma1.p1 zero) (= lemma1.p2 zero)) (<= lemma1.p5 zero) (<= lemma1.p6 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (= lemma1.p0 zero)) (and (= lemma1.p1 zero) (= lemma1.p2 zero)) (<= 0.0 zero) (<= lemma1.p5 zero) (<= lemma1.p6 zero) (not (= lemma1.p5 zero)))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(declare-const lemma2.x10 Real)
(define-fun lemma2.d10 () Bool true)
(declare-const lemma2.x12 Real)
(define-fun lemma2.d12 () Bool true)
(define-fun lemma2.step0 () Bool (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (= (+ lemma2.x0 lemma2.x1) 1.0))) ; domain
(define-fun lemma2.step1 () Bool (or (not (= (- (+ (* lemma2.x0 lemma2.x10) (* lemma2.x1 lemma2.x12))) 0.0)) (and (= lemma2.x0 (* lemma2.x0 lemma2.x0)) (= lemma2.x1 (* lemma2.x1 lemma2.x1))))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1) 1.0))
(define-fun lemma2.p1 () Real (- 0.0 (* lemma2.x0 lemma2.x0)))
(define-fun lemma2.p2 () Real (- 0.0 (* lemma2.x1 lemma2.x1)))
(declare-const lemma2.x25 Real)
(declare-const lemma2.x26 Real)
(define-fun lemma2.p3 () Real (- (+ lemma2.x0 (* lemma2.x0 lemma2.x25) lemma2.x1 (* lemma2.x1 lemma2.x26)) (* lemma2.x0 lemma2.x0) (* lemma2.x1 lemma2.x1)))
(define-fun lemma2.p4 () Real (- (+ (* lemma2.x0 lemma2.x0) (* lemma2.x1 lemma2.x1)) lemma2.x0 lemma2.x1))
(define-fun lemma2.p5 () Real (- lemma2.x0 (* lemma2.x0 lemma2.x0)))
(define-fun lemma2.p6 () Real (- lemma2.x1 (* lemma2.x1 lemma2.x1)))
(define-fun lemma2.p7 () Real (- 0.0 (* lemma2.x0 lemma2.x25) (* lemma2.x1 lemma2.x26)))
(define-fun lemma2.p8 () Real (+ (* lemma2.x0 lemma2.x25) (* lemma2.x1 lemma2.x26)))
(define-fun lemma2.p9 () Real (- (* lemma2.x0 lemma2.x0) lemma2.x0))
(define-fun lemma2.p10 () Real (- (* lemma2.x1 lemma2.x1) lemma2.x1))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (= lemma2.p0 zero)) (not (and (and (<= (- 0.0 lemma2.x0) zero) (<= lemma2.p1 zero) (or (<= lemma2.x0 zero) (< (- 0.0 lemma2.x0) zero)) (or (<= lemma2.x0 zero) (not (< (- 0.0 lemma2.x0) zero)) (<= 0.0 zero))) (and (<= (- 0.0 lemma2.x1) zero) (<= lemma2.p2 zero) (or (<= lemma2.x1 zero) (< (- 0.0 lemma2.x1) zero)) (or (<= lemma2.x1 zero) (not (< (- 0.0 lemma2.x1) zero)) (<= 0.0 zero))))) (times lemma2.x0 lemma2.x0) (times lemma2.x1 lemma2.x1))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (= lemma2.p0 zero)) (<= lemma2.p3 zero) (not (or (< lemma2.p4 zero) (and (= lemma2.p5 zero) (= lemma2.p6 zero)))) (times lemma2.x0 (- 1.0 lemma2.x0)) (times lemma2.x1 (- 1.0 lemma2.x1)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (= lemma2.p0 zero)) (or (< lemma2.p4 zero) (and (= lemma2.p5 zero) (= lemma2.p6 zero))) (<= lemma2.p3 zero) (not (or (not (= lemma2.p7 zero)) (and (= lemma2.p5 zero) (= lemma2.p6 zero)))) (times lemma2.x0 (- 1.0 lemma2.x0)) (times lemma2.x1 (- 1.0 lemma2.x1)))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (or (> (- closed.x2 closed.x3) 0.0) (> (- closed.x3 closed.x2) 0.0)) (and (= closed.x4 0.0) true))) (and (and (= (- closed.x5 closed.x0) 0.0) (= (- closed.x2 closed.x3) 0.0)) (or (> closed.x4 0.0) (> (- 0.0 closed.x4) 0.0)))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (or (or (> closed.x4 0.0) (> (- 0.0 closed.x4) 0.0)) (= (- closed.x6 closed.x7) 0.0)) (and (= closed.x4 0.0) (or (> (- closed.x6 closed.x7) 0.0) (> (- closed.x7 closed.x6) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 1, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (or (> closed.x4 0.0) (> (- 0.0 closed.x4) 0.0)) (= (- closed.x6 closed.x7) 0.0)) (or (or (> (- closed.x6 closed.x7) 0.0) (> (- closed.x7 closed.x6) 0.0)) (= closed.x4 0.0)) (or (and (= closed.x4 0.0) (or (> (- closed.x6 closed.x7) 0.0) (> (- closed.x7 closed.x6) 0.0))) (and (= (- closed.x6 closed.x7) 0.0) (or (> closed.x4 0.0) (> (- 0.0 closed.x4) 0.0)))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/zero_entropy_iff_constant.smt2', sha256 44626d7fc873331d
