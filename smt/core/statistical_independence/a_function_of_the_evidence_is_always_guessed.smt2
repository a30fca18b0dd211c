; qifproof-script version 3
; a_function_of_the_evidence_is_always_guessed: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; - 3 own lemmas at n = 2, m = 2 only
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
(declare-const lemma1.x36 Real)
(define-fun lemma1.d36 () Bool (and (>= lemma1.x36 lemma1.x0) (>= lemma1.x36 lemma1.x2) (or (= lemma1.x36 lemma1.x0) (= lemma1.x36 lemma1.x2))))
(declare-const lemma1.x40 Real)
(define-fun lemma1.d40 () Bool (and (>= lemma1.x40 lemma1.x1) (>= lemma1.x40 lemma1.x3) (or (= lemma1.x40 lemma1.x1) (= lemma1.x40 lemma1.x3))))
(define-fun lemma1.step0 () Bool (and (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3))) (= (+ (+ lemma1.x0 lemma1.x1) (+ lemma1.x2 lemma1.x3)) 1.0))) ; domain
(define-fun lemma1.step1 () Bool (and (and (= (* lemma1.x0 (+ lemma1.x0 lemma1.x2)) (* lemma1.x0 lemma1.x0)) (= (* lemma1.x1 (+ lemma1.x1 lemma1.x3)) (* lemma1.x1 lemma1.x1))) (and (= (* lemma1.x2 (+ lemma1.x0 lemma1.x2)) (* lemma1.x2 lemma1.x2)) (= (* lemma1.x3 (+ lemma1.x1 lemma1.x3)) (* lemma1.x3 lemma1.x3))))) ; assume
(define-fun lemma1.step2 () Bool (and (<= (* (+ lemma1.x0 lemma1.x2) (+ lemma1.x0 lemma1.x2)) (* lemma1.x36 (+ lemma1.x0 lemma1.x2))) (<= (* (+ lemma1.x1 lemma1.x3) (+ lemma1.x1 lemma1.x3)) (* lemma1.x40 (+ lemma1.x1 lemma1.x3))))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1 lemma1.x2 lemma1.x3) 1.0))
(declare-const lemma1.x44 Real)
(define-fun lemma1.p1 () Real (- (+ (* lemma1.x0 lemma1.x0) (* 2.0 lemma1.x0 lemma1.x2) (* lemma1.x2 lemma1.x2)) (* lemma1.x0 lemma1.x44) (* lemma1.x2 lemma1.x44)))
(declare-const lemma1.x45 Real)
(define-fun lemma1.p2 () Real (- (+ (* lemma1.x1 lemma1.x1) (* 2.0 lemma1.x1 lemma1.x3) (* lemma1.x3 lemma1.x3)) (* lemma1.x1 lemma1.x45) (* lemma1.x3 lemma1.x45)))
(define-fun lemma1.p3 () Real (- 0.0 (* lemma1.x0 lemma1.x2)))
(define-fun lemma1.p4 () Real (- 0.0 (* lemma1.x1 lemma1.x3)))
(push 1) (assert (and pinned (and (>= lemma1.x44 lemma1.x0) (>= lemma1.x44 lemma1.x2) (or (= lemma1.x44 lemma1.x0) (= lemma1.x44 lemma1.x2))) (and (>= lemma1.x45 lemma1.x1) (>= lemma1.x45 lemma1.x3) (or (= lemma1.x45 lemma1.x1) (= lemma1.x45 lemma1.x3))) (and (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero))) (= lemma1.p0 zero)) (and (and (= (* lemma1.x0 lemma1.x2) zero) (= (* lemma1.x1 lemma1.x3) zero)) (and (= (* lemma1.x0 lemma1.x2) zero) (= (* lemma1.x1 lemma1.x3) zero))) (not (and (<= lemma1.p1 zero) (<= lemma1.p2 zero))) (times lemma1.x0 (- lemma1.x44 lemma1.x0)) (times lemma1.x1 (- lemma1.x45 lemma1.x1)) (times lemma1.x2 (- lemma1.x44 lemma1.x2)) (times lemma1.x3 (- lemma1.x45 lemma1.x3)))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2, m = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0]
(declare-const lemma2.x1 Real) ; v0[0,1]
(declare-const lemma2.x2 Real) ; v0[1,0]
(declare-const lemma2.x3 Real) ; v0[1,1]
(declare-const lemma2.x18 Real)
(define-fun lemma2.d18 () Bool (and (>= lemma2.x18 lemma2.x0) (>= lemma2.x18 lemma2.x2) (or (= lemma2.x18 lemma2.x0) (= lemma2.x18 lemma2.x2))))
(declare-const lemma2.x20 Real)
(define-fun lemma2.d20 () Bool (and (>= lemma2.x20 lemma2.x1) (>= lemma2.x20 lemma2.x3) (or (= lemma2.x20 lemma2.x1) (= lemma2.x20 lemma2.x3))))
(define-fun lemma2.step0 () Bool (and (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3))) (= (+ (+ lemma2.x0 lemma2.x1) (+ lemma2.x2 lemma2.x3)) 1.0))) ; domain
(define-fun lemma2.step1 () Bool (and (<= 0.0 lemma2.x18) (<= 0.0 lemma2.x20))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3) 1.0))
(declare-const lemma2.x23 Real)
(declare-const lemma2.x24 Real)
(push 1) (assert (and pinned (and (>= lemma2.x23 lemma2.x0) (>= lemma2.x23 lemma2.x2) (or (= lemma2.x23 lemma2.x0) (= lemma2.x23 lemma2.x2))) (and (>= lemma2.x24 lemma2.x1) (>= lemma2.x24 lemma2.x3) (or (= lemma2.x24 lemma2.x1) (= lemma2.x24 lemma2.x3))) (and (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero))) (= lemma2.p0 zero)) (not (and (<= (- 0.0 lemma2.x23) zero) (<= (- 0.0 lemma2.x24) zero))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(define-fun lemma3.step0 () Bool (<= 0.0 lemma3.x1)) ; assume
(define-fun lemma3.step1 () Bool (<= (* lemma3.x0 lemma3.x0) (* lemma3.x1 lemma3.x0))) ; assume
(define-fun lemma3.step2 () Bool (<= lemma3.x0 lemma3.x1)) ; conclusion
(assert (and lemma3.step0 lemma3.step1 (not lemma3.step2))) (check-sat) (reset-assertions)

; lemma4, at n = 2, m = 2 only, guided
(declare-const lemma4.x0 Real) ; v0[0,0]
(declare-const lemma4.x1 Real) ; v0[0,1]
(declare-const lemma4.x2 Real) ; v0[1,0]
(declare-const lemma4.x3 Real) ; v0[1,1]
(declare-const lemma4.x35 Real)
(define-fun lemma4.d35 () Bool (and (>= lemma4.x35 lemma4.x0) (>= lemma4.x35 lemma4.x2) (or (= lemma4.x35 lemma4.x0) (= lemma4.x35 lemma4.x2))))
(declare-const lemma4.x36 Real)
(define-fun lemma4.d36 () Bool (and (>= lemma4.x36 lemma4.x1) (>= lemma4.x36 lemma4.x3) (or (= lemma4.x36 lemma4.x1) (= lemma4.x36 lemma4.x3))))
(define-fun lemma4.step0 () Bool (and (and (and (<= 0.0 lemma4.x0) (<= 0.0 lemma4.x1)) (and (<= 0.0 lemma4.x2) (<= 0.0 lemma4.x3))) (= (+ (+ lemma4.x0 lemma4.x1) (+ lemma4.x2 lemma4.x3)) 1.0))) ; domain
(define-fun lemma4.step1 () Bool (and (and (= (* lemma4.x0 (+ lemma4.x0 lemma4.x2)) (* lemma4.x0 lemma4.x0)) (= (* lemma4.x1 (+ lemma4.x1 lemma4.x3)) (* lemma4.x1 lemma4.x1))) (and (= (* lemma4.x2 (+ lemma4.x0 lemma4.x2)) (* lemma4.x2 lemma4.x2)) (= (* lemma4.x3 (+ lemma4.x1 lemma4.x3)) (* lemma4.x3 lemma4.x3))))) ; assume
(define-fun lemma4.step2 () Bool (and (<= (* (+ lemma4.x0 lemma4.x2) (+ lemma4.x0 lemma4.x2)) (* lemma4.x35 (+ lemma4.x0 lemma4.x2))) (<= (* (+ lemma4.x1 lemma4.x3) (+ lemma4.x1 lemma4.x3)) (* lemma4.x36 (+ lemma4.x1 lemma4.x3))))) ; assume
(define-fun lemma4.step3 () Bool (and (<= (+ lemma4.x0 lemma4.x2) lemma4.x35) (<= (+ lemma4.x1 lemma4.x3) lemma4.x36))) ; assume
(define-fun lemma4.step4 () Bool (= (+ lemma4.x35 lemma4.x36) 1.0)) ; conclusion
(define-fun lemma4.p0 () Real (- (+ lemma4.x0 lemma4.x1 lemma4.x2 lemma4.x3) 1.0))
(declare-const lemma4.x49 Real)
(define-fun lemma4.p1 () Real (- (+ (* lemma4.x0 lemma4.x0) (* 2.0 lemma4.x0 lemma4.x2) (* lemma4.x2 lemma4.x2)) (* lemma4.x0 lemma4.x49) (* lemma4.x2 lemma4.x49)))
(declare-const lemma4.x50 Real)
(define-fun lemma4.p2 () Real (- (+ (* lemma4.x1 lemma4.x1) (* 2.0 lemma4.x1 lemma4.x3) (* lemma4.x3 lemma4.x3)) (* lemma4.x1 lemma4.x50) (* lemma4.x3 lemma4.x50)))
(define-fun lemma4.p3 () Real (- (+ lemma4.x0 lemma4.x2) lemma4.x49))
(define-fun lemma4.p4 () Real (- (+ lemma4.x1 lemma4.x3) lemma4.x50))
(define-fun lemma4.p5 () Real (- (+ lemma4.x49 lemma4.x50) 1.0))
(define-fun lemma4.p6 () Real (- 1.0 lemma4.x0 lemma4.x1 lemma4.x2 lemma4.x3))
(push 1) (assert (and pinned (and (>= lemma4.x49 lemma4.x0) (>= lemma4.x49 lemma4.x2) (or (= lemma4.x49 lemma4.x0) (= lemma4.x49 lemma4.x2))) (and (>= lemma4.x50 lemma4.x1) (>= lemma4.x50 lemma4.x3) (or (= lemma4.x50 lemma4.x1) (= lemma4.x50 lemma4.x3))) (and (and (and (<= (- 0.0 lemma4.x0) zero) (<= (- 0.0 lemma4.x1) zero)) (and (<= (- 0.0 lemma4.x2) zero) (<= (- 0.0 lemma4.x3) zero))) (= lemma4.p0 zero)) (and (and (= (* lemma4.x0 lemma4.x2) zero) (= (* lemma4.x1 lemma4.x3) zero)) (and (= (* lemma4.x0 lemma4.x2) zero) (= (* lemma4.x1 lemma4.x3) zero))) (and (<= lemma4.p1 zero) (<= lemma4.p2 zero)) (and (<= lemma4.p3 zero) (<= lemma4.p4 zero)) (not (= lemma4.p5 zero)))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (= (- closed.x2 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- closed.x2 closed.x3) 0.0) (> (- closed.x3 closed.x2) 0.0)))) (and (>= (- closed.x4 closed.x5) 0.0) (> (- closed.x5 closed.x4) 0.0)) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x6 0.0) (>= (- closed.x7 closed.x8) 0.0) (or (> (- 0.0 closed.x6) 0.0) (> (- closed.x8 closed.x7) 0.0))) (and (>= (- closed.x9 closed.x10) 0.0) (> (- closed.x10 closed.x9) 0.0)) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (= (- closed.x2 closed.x3) 0.0) (>= (- closed.x11 closed.x12) 0.0) (>= (- closed.x13 closed.x14) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- closed.x2 closed.x3) 0.0) (> (- closed.x3 closed.x2) 0.0)) (> (- closed.x12 closed.x11) 0.0) (> (- closed.x14 closed.x13) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- 1.0 closed.x15) 0.0) (or (> (- 1.0 closed.x15) 0.0) (> (- closed.x15 1.0) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_independence/a_function_of_the_evidence_is_always_guessed.smt2', sha256 7689f1f3d1358fe4
