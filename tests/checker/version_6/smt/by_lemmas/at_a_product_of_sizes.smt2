; qifproof-script version 3
; at_a_product_of_sizes: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 2 with no guide
; - 2 own lemmas at n = 2 only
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

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 (* lemma1.x0 lemma1.x1))) ; conclusion
(assert (and lemma1.step0 lemma1.step1 (not lemma1.step2))) (check-sat) (reset-assertions)

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(declare-const lemma2.x2 Real) ; v1[0]
(declare-const lemma2.x3 Real) ; v1[1]
(define-fun lemma2.step0 () Bool (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (= (+ lemma2.x0 lemma2.x1) 1.0))) ; domain
(define-fun lemma2.step1 () Bool (and (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3)) (= (+ lemma2.x2 lemma2.x3) 1.0))) ; domain
(define-fun lemma2.step2 () Bool (= (+ (+ (* lemma2.x0 lemma2.x2) (* lemma2.x0 lemma2.x3)) (+ (* lemma2.x1 lemma2.x2) (* lemma2.x1 lemma2.x3))) 1.0)) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1) 1.0))
(define-fun lemma2.p1 () Real (- (+ lemma2.x2 lemma2.x3) 1.0))
(define-fun lemma2.p2 () Real (- (+ (* lemma2.x0 lemma2.x2) (* lemma2.x0 lemma2.x3) (* lemma2.x1 lemma2.x2) (* lemma2.x1 lemma2.x3)) 1.0))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (= lemma2.p0 zero)) (and (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero)) (= lemma2.p1 zero)) (not (= lemma2.p2 zero)) (vanishes (- 1.0 lemma2.x0 lemma2.x1) (- 0.0 lemma2.x2)) (vanishes (- 1.0 lemma2.x0 lemma2.x1) (- 0.0 lemma2.x3)) (vanishes (- 1.0 lemma2.x0 lemma2.x1) lemma2.x2) (vanishes (- 1.0 lemma2.x0 lemma2.x1) lemma2.x3))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(define-fun lemma3.step0 () Bool (<= 0.0 lemma3.x0)) ; assume
(define-fun lemma3.step1 () Bool (<= 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step2 () Bool (<= 0.0 (* lemma3.x1 lemma3.x0))) ; conclusion
(assert (and lemma3.step0 lemma3.step1 (not lemma3.step2))) (check-sat) (reset-assertions)

; lemma4, at n = 2 only, guided
(declare-const lemma4.x0 Real) ; v0[0]
(declare-const lemma4.x1 Real) ; v0[1]
(declare-const lemma4.x2 Real) ; v1[0]
(declare-const lemma4.x3 Real) ; v1[1]
(define-fun lemma4.step0 () Bool (and (and (<= 0.0 lemma4.x0) (<= 0.0 lemma4.x1)) (= (+ lemma4.x0 lemma4.x1) 1.0))) ; domain
(define-fun lemma4.step1 () Bool (and (and (<= 0.0 lemma4.x2) (<= 0.0 lemma4.x3)) (= (+ lemma4.x2 lemma4.x3) 1.0))) ; domain
(define-fun lemma4.step2 () Bool (= (+ (+ (* lemma4.x2 lemma4.x0) (* lemma4.x2 lemma4.x1)) (+ (* lemma4.x3 lemma4.x0) (* lemma4.x3 lemma4.x1))) 1.0)) ; conclusion
(define-fun lemma4.p0 () Real (- (+ lemma4.x0 lemma4.x1) 1.0))
(define-fun lemma4.p1 () Real (- (+ lemma4.x2 lemma4.x3) 1.0))
(define-fun lemma4.p2 () Real (- (+ (* lemma4.x0 lemma4.x2) (* lemma4.x0 lemma4.x3) (* lemma4.x1 lemma4.x2) (* lemma4.x1 lemma4.x3)) 1.0))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma4.x0) zero) (<= (- 0.0 lemma4.x1) zero)) (= lemma4.p0 zero)) (and (and (<= (- 0.0 lemma4.x2) zero) (<= (- 0.0 lemma4.x3) zero)) (= lemma4.p1 zero)) (not (= lemma4.p2 zero)) (vanishes (- 1.0 lemma4.x0 lemma4.x1) (- 0.0 lemma4.x2)) (vanishes (- 1.0 lemma4.x0 lemma4.x1) (- 0.0 lemma4.x3)) (vanishes (- 1.0 lemma4.x0 lemma4.x1) lemma4.x2) (vanishes (- 1.0 lemma4.x0 lemma4.x1) lemma4.x3))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= closed.x1 0.0) (or (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))))) (and (>= closed.x6 0.0) (>= closed.x7 0.0) (or (> (- 0.0 closed.x6) 0.0) (> (- 0.0 closed.x7) 0.0))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))))) (and (>= closed.x8 0.0) (= (- 1.0 closed.x9) 0.0) (>= closed.x10 0.0) (or (or (> (- 0.0 closed.x8) 0.0) (or (> (- 1.0 closed.x9) 0.0) (> (- closed.x9 1.0) 0.0))) (or (> (- 0.0 closed.x10) 0.0) (or (> (- 1.0 closed.x9) 0.0) (> (- closed.x9 1.0) 0.0))))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- 1.0 (* (/ 1.0 2.0) closed.x11)) 0.0) (> (- (* (/ 1.0 2.0) closed.x11) 1.0) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'by_lemmas/at_a_product_of_sizes.smt2', sha256 e862f9b6d8b685b3
