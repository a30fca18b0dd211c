; qifproof-script version 3
; at_a_fixed_size: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures
; - 1 own lemma on reals, 1 with no guide
; It takes on trust: distance_is_a_share.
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
(define-fun closed.p0 () Real (- 1.0 closed.x0 closed.x1))
(declare-const closed.x2 Real)
(declare-const closed.x3 Real)
(define-fun closed.p1 () Real (- 1.0 closed.x2 closed.x3))
(define-fun closed.p2 () Real (- (+ closed.x0 closed.x1) 1.0))
(define-fun closed.p3 () Real (- (+ closed.x2 closed.x3) 1.0))
(declare-const closed.x4 Real)
(declare-const closed.x5 Real)
(define-fun closed.p4 () Real (- 1.0 (* (/ 1.0 2.0) closed.x4) (* (/ 1.0 2.0) closed.x5)))
(define-fun closed.p5 () Real (- (+ (* (/ 1.0 2.0) closed.x4) (* (/ 1.0 2.0) closed.x5)) 1.0))
(declare-const closed.x6 Real)
(declare-const closed.x7 Real)
(declare-const closed.x8 Real)
(declare-const closed.x9 Real)
(define-fun closed.p6 () Real (- (+ (* (/ 1.0 2.0) closed.x4) (* (/ 1.0 2.0) closed.x5)) (* (/ 1.0 8.0) closed.x6) (* (/ 3.0 8.0) closed.x7) (* (/ 3.0 8.0) closed.x8) (* (/ 1.0 8.0) closed.x9)))
(define-fun closed.p7 () Real (- (+ (* (/ 1.0 8.0) closed.x6) (* (/ 3.0 8.0) closed.x7) (* (/ 3.0 8.0) closed.x8) (* (/ 1.0 8.0) closed.x9)) (* (/ 1.0 2.0) closed.x4) (* (/ 1.0 2.0) closed.x5)))

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= lemma1.x0 1.0)) ; assume
(define-fun lemma1.step2 () Bool (<= (* lemma1.x0 lemma1.x0 lemma1.x0) lemma1.x0)) ; conclusion
(assert (and lemma1.step0 lemma1.step1 (not lemma1.step2))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= closed.x1 0.0) (= closed.p0 0.0) (>= closed.x2 0.0) (>= closed.x3 0.0) (= closed.p1 0.0) (or (or (or (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0)) (or (> closed.p0 0.0) (> closed.p2 0.0))) (or (or (> (- 0.0 closed.x2) 0.0) (> (- 0.0 closed.x3) 0.0)) (or (> closed.p1 0.0) (> closed.p3 0.0))))) (and (>= (+ (* (/ 1.0 2.0) closed.x4) (* (/ 1.0 2.0) closed.x5)) 0.0) (>= closed.p4 0.0) (or (> (- 0.0 (* (/ 1.0 2.0) closed.x4) (* (/ 1.0 2.0) closed.x5)) 0.0) (> closed.p5 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p6 0.0) (> closed.p7 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'by_lemmas/at_a_fixed_size.smt2', sha256 4d0450743181c67a
