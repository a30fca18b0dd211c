; qifproof-script version 3
; with_side_conditions: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; - 4 own lemmas at n = 2, m = 2 only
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

; lemma1, at n = 2, m = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0]
(declare-const lemma1.x1 Real) ; v0[1]
(declare-const lemma1.x2 Real) ; v1[0]
(declare-const lemma1.x3 Real) ; v1[1]
(declare-const lemma1.x4 Real) ; v2[0,0]
(declare-const lemma1.x5 Real) ; v2[0,1]
(declare-const lemma1.x6 Real) ; v2[1,0]
(declare-const lemma1.x7 Real) ; v2[1,1]
(define-fun lemma1.step0 () Bool (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (= (+ lemma1.x0 lemma1.x1) 1.0))) ; domain
(define-fun lemma1.step1 () Bool (and (and (and (<= 0.0 lemma1.x4) (<= 0.0 lemma1.x5)) (and (<= 0.0 lemma1.x6) (<= 0.0 lemma1.x7))) (and (= (+ lemma1.x4 lemma1.x5) 1.0) (= (+ lemma1.x6 lemma1.x7) 1.0)))) ; domain
(define-fun lemma1.step2 () Bool (and (<= 0.0 (+ (* lemma1.x0 lemma1.x4) (* lemma1.x1 lemma1.x6))) (<= 0.0 (+ (* lemma1.x0 lemma1.x5) (* lemma1.x1 lemma1.x7))))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1) 1.0))
(define-fun lemma1.p1 () Real (- (+ lemma1.x4 lemma1.x5) 1.0))
(define-fun lemma1.p2 () Real (- (+ lemma1.x6 lemma1.x7) 1.0))
(define-fun lemma1.p3 () Real (- 0.0 (* lemma1.x0 lemma1.x4) (* lemma1.x1 lemma1.x6)))
(define-fun lemma1.p4 () Real (- 0.0 (* lemma1.x0 lemma1.x5) (* lemma1.x1 lemma1.x7)))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (= lemma1.p0 zero)) (and (and (and (<= (- 0.0 lemma1.x4) zero) (<= (- 0.0 lemma1.x5) zero)) (and (<= (- 0.0 lemma1.x6) zero) (<= (- 0.0 lemma1.x7) zero))) (and (= lemma1.p1 zero) (= lemma1.p2 zero))) (not (and (<= lemma1.p3 zero) (<= lemma1.p4 zero))) (times lemma1.x0 lemma1.x4) (times lemma1.x0 lemma1.x5) (times lemma1.x1 lemma1.x6) (times lemma1.x1 lemma1.x7))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2, m = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(declare-const lemma2.x2 Real) ; v1[0]
(declare-const lemma2.x3 Real) ; v1[1]
(declare-const lemma2.x4 Real) ; v2[0,0]
(declare-const lemma2.x5 Real) ; v2[0,1]
(declare-const lemma2.x6 Real) ; v2[1,0]
(declare-const lemma2.x7 Real) ; v2[1,1]
(define-fun lemma2.step0 () Bool (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (= (+ lemma2.x0 lemma2.x1) 1.0))) ; domain
(define-fun lemma2.step1 () Bool (and (and (and (<= 0.0 lemma2.x4) (<= 0.0 lemma2.x5)) (and (<= 0.0 lemma2.x6) (<= 0.0 lemma2.x7))) (and (= (+ lemma2.x4 lemma2.x5) 1.0) (= (+ lemma2.x6 lemma2.x7) 1.0)))) ; domain
(define-fun lemma2.step2 () Bool (= (+ (+ (* lemma2.x0 lemma2.x4) (* lemma2.x1 lemma2.x6)) (+ (* lemma2.x0 lemma2.x5) (* lemma2.x1 lemma2.x7))) 1.0)) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1) 1.0))
(define-fun lemma2.p1 () Real (- (+ lemma2.x4 lemma2.x5) 1.0))
(define-fun lemma2.p2 () Real (- (+ lemma2.x6 lemma2.x7) 1.0))
(define-fun lemma2.p3 () Real (- (+ (* lemma2.x0 lemma2.x4) (* lemma2.x0 lemma2.x5) (* lemma2.x1 lemma2.x6) (* lemma2.x1 lemma2.x7)) 1.0))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (= lemma2.p0 zero)) (and (and (and (<= (- 0.0 lemma2.x4) zero) (<= (- 0.0 lemma2.x5) zero)) (and (<= (- 0.0 lemma2.x6) zero) (<= (- 0.0 lemma2.x7) zero))) (and (= lemma2.p1 zero) (= lemma2.p2 zero))) (not (= lemma2.p3 zero)) (vanishes (- 1.0 lemma2.x4 lemma2.x5) (- 0.0 lemma2.x0)) (vanishes (- 1.0 lemma2.x6 lemma2.x7) (- 0.0 lemma2.x1)) (vanishes (- 1.0 lemma2.x4 lemma2.x5) lemma2.x0) (vanishes (- 1.0 lemma2.x6 lemma2.x7) lemma2.x1))) (check-sat) (pop 1) (reset-assertions)

; lemma3, at n = 2, m = 2 only, guided
(declare-const lemma3.x0 Real) ; v0[0]
(declare-const lemma3.x1 Real) ; v0[1]
(declare-const lemma3.x2 Real) ; v1[0]
(declare-const lemma3.x3 Real) ; v1[1]
(declare-const lemma3.x4 Real) ; v2[0,0]
(declare-const lemma3.x5 Real) ; v2[0,1]
(declare-const lemma3.x6 Real) ; v2[1,0]
(declare-const lemma3.x7 Real) ; v2[1,1]
(define-fun lemma3.step0 () Bool (and (and (<= 0.0 lemma3.x2) (<= 0.0 lemma3.x3)) (= (+ lemma3.x2 lemma3.x3) 1.0))) ; domain
(define-fun lemma3.step1 () Bool (and (and (and (<= 0.0 lemma3.x4) (<= 0.0 lemma3.x5)) (and (<= 0.0 lemma3.x6) (<= 0.0 lemma3.x7))) (and (= (+ lemma3.x4 lemma3.x5) 1.0) (= (+ lemma3.x6 lemma3.x7) 1.0)))) ; domain
(define-fun lemma3.step2 () Bool (and (<= 0.0 (+ (* lemma3.x2 lemma3.x4) (* lemma3.x3 lemma3.x6))) (<= 0.0 (+ (* lemma3.x2 lemma3.x5) (* lemma3.x3 lemma3.x7))))) ; conclusion
(define-fun lemma3.p0 () Real (- (+ lemma3.x2 lemma3.x3) 1.0))
(define-fun lemma3.p1 () Real (- (+ lemma3.x4 lemma3.x5) 1.0))
(define-fun lemma3.p2 () Real (- (+ lemma3.x6 lemma3.x7) 1.0))
(define-fun lemma3.p3 () Real (- 0.0 (* lemma3.x2 lemma3.x4) (* lemma3.x3 lemma3.x6)))
(define-fun lemma3.p4 () Real (- 0.0 (* lemma3.x2 lemma3.x5) (* lemma3.x3 lemma3.x7)))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma3.x2) zero) (<= (- 0.0 lemma3.x3) zero)) (= lemma3.p0 zero)) (and (and (and (<= (- 0.0 lemma3.x4) zero) (<= (- 0.0 lemma3.x5) zero)) (and (<= (- 0.0 lemma3.x6) zero) (<= (- 0.0 lemma3.x7) zero))) (and (= lemma3.p1 zero) (= lemma3.p2 zero))) (not (and (<= lemma3.p3 zero) (<= lemma3.p4 zero))) (times lemma3.x2 lemma3.x4) (times lemma3.x2 lemma3.x5) (times lemma3.x3 lemma3.x6) (times lemma3.x3 lemma3.x7))) (check-sat) (pop 1) (reset-assertions)

; lemma4, at n = 2, m = 2 only, guided
(declare-const lemma4.x0 Real) ; v0[0]
(declare-const lemma4.x1 Real) ; v0[1]
(declare-const lemma4.x2 Real) ; v1[0]
(declare-const lemma4.x3 Real) ; v1[1]
(declare-const lemma4.x4 Real) ; v2[0,0]
(declare-const lemma4.x5 Real) ; v2[0,1]
(declare-const lemma4.x6 Real) ; v2[1,0]
(declare-const lemma4.x7 Real) ; v2[1,1]
(define-fun lemma4.step0 () Bool (and (and (<= 0.0 lemma4.x2) (<= 0.0 lemma4.x3)) (= (+ lemma4.x2 lemma4.x3) 1.0))) ; domain
(define-fun lemma4.step1 () Bool (and (and (and (<= 0.0 lemma4.x4) (<= 0.0 lemma4.x5)) (and (<= 0.0 lemma4.x6) (<= 0.0 lemma4.x7))) (and (= (+ lemma4.x4 lemma4.x5) 1.0) (= (+ lemma4.x6 lemma4.x7) 1.0)))) ; domain
(define-fun lemma4.step2 () Bool (= (+ (+ (* lemma4.x2 lemma4.x4) (* lemma4.x3 lemma4.x6)) (+ (* lemma4.x2 lemma4.x5) (* lemma4.x3 lemma4.x7))) 1.0)) ; conclusion
(define-fun lemma4.p0 () Real (- (+ lemma4.x2 lemma4.x3) 1.0))
(define-fun lemma4.p1 () Real (- (+ lemma4.x4 lemma4.x5) 1.0))
(define-fun lemma4.p2 () Real (- (+ lemma4.x6 lemma4.x7) 1.0))
(define-fun lemma4.p3 () Real (- (+ (* lemma4.x2 lemma4.x4) (* lemma4.x2 lemma4.x5) (* lemma4.x3 lemma4.x6) (* lemma4.x3 lemma4.x7)) 1.0))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma4.x2) zero) (<= (- 0.0 lemma4.x3) zero)) (= lemma4.p0 zero)) (and (and (and (<= (- 0.0 lemma4.x4) zero) (<= (- 0.0 lemma4.x5) zero)) (and (<= (- 0.0 lemma4.x6) zero) (<= (- 0.0 lemma4.x7) zero))) (and (= lemma4.p1 zero) (= lemma4.p2 zero))) (not (= lemma4.p3 zero)) (vanishes (- 1.0 lemma4.x4 lemma4.x5) (- 0.0 lemma4.x2)) (vanishes (- 1.0 lemma4.x6 lemma4.x7) (- 0.0 lemma4.x3)) (vanishes (- 1.0 lemma4.x4 lemma4.x5) lemma4.x2) (vanishes (- 1.0 lemma4.x6 lemma4.x7) lemma4.x3))) (check-sat) (pop 1) (reset-assertions)

; lemma5, on reals, direct
(declare-const lemma5.x0 Real) ; v0
(define-fun lemma5.step0 () Bool (<= 0.0 lemma5.x0)) ; assume
(define-fun lemma5.step1 () Bool (<= lemma5.x0 1.0)) ; assume
(define-fun lemma5.step2 () Bool (<= (* lemma5.x0 lemma5.x0) lemma5.x0)) ; conclusion
(assert (and lemma5.step0 lemma5.step1 (not lemma5.step2))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (>= closed.x8 0.0) (= (- 1.0 closed.x9) 0.0) (or (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))) (or (> (- 0.0 closed.x8) 0.0) (or (> (- 1.0 closed.x9) 0.0) (> (- closed.x9 1.0) 0.0))))) (and (>= (* (/ 1.0 2.0) closed.x10) 0.0) (>= (- 1.0 (* (/ 1.0 2.0) closed.x10)) 0.0) (or (> (- 0.0 (* (/ 1.0 2.0) closed.x10)) 0.0) (> (- (* (/ 1.0 2.0) closed.x10) 1.0) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- (* (/ 1.0 2.0) closed.x10) (* (/ 1.0 4.0) closed.x11)) 0.0) (> (- (* (/ 1.0 4.0) closed.x11) (* (/ 1.0 2.0) closed.x10)) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'by_lemmas/with_side_conditions.smt2', sha256 e12aba267557bd6e
