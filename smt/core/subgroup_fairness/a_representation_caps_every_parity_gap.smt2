; qifproof-script version 3
; a_representation_caps_every_parity_gap: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; - 2 own lemmas at n = 2, m = 2, l = 2 only
; It takes on trust: the lemmas that the claim uses.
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, at n = 2, m = 2, l = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0,0,0]
(declare-const lemma1.x1 Real) ; v0[0,0,1]
(declare-const lemma1.x2 Real) ; v0[0,1,0]
(declare-const lemma1.x3 Real) ; v0[0,1,1]
(declare-const lemma1.x4 Real) ; v0[1,0,0]
(declare-const lemma1.x5 Real) ; v0[1,0,1]
(declare-const lemma1.x6 Real) ; v0[1,1,0]
(declare-const lemma1.x7 Real) ; v0[1,1,1]
(define-fun lemma1.t33 () Bool (and (and (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3))) (and (and (<= 0.0 lemma1.x4) (<= 0.0 lemma1.x5)) (and (<= 0.0 lemma1.x6) (<= 0.0 lemma1.x7)))) (= (+ (+ (+ lemma1.x0 lemma1.x1) (+ lemma1.x2 lemma1.x3)) (+ (+ lemma1.x4 lemma1.x5) (+ lemma1.x6 lemma1.x7))) 1.0)))
(define-fun lemma1.t36 () Real (+ (+ lemma1.x0 lemma1.x2) (+ lemma1.x1 lemma1.x3)))
(declare-const lemma1.x37 Real)
(define-fun lemma1.d37 () Bool (ite (= lemma1.t36 0.0) (= lemma1.x37 0.0) (= (* lemma1.x37 lemma1.t36) (+ lemma1.x0 lemma1.x2))))
(declare-const lemma1.x39 Real)
(define-fun lemma1.d39 () Bool (ite (= lemma1.t36 0.0) (= lemma1.x39 0.0) (= (* lemma1.x39 lemma1.t36) (+ lemma1.x1 lemma1.x3))))
(define-fun lemma1.t44 () Real (+ (+ lemma1.x4 lemma1.x6) (+ lemma1.x5 lemma1.x7)))
(declare-const lemma1.x45 Real)
(define-fun lemma1.d45 () Bool (ite (= lemma1.t44 0.0) (= lemma1.x45 0.0) (= (* lemma1.x45 lemma1.t44) (+ lemma1.x4 lemma1.x6))))
(declare-const lemma1.x47 Real)
(define-fun lemma1.d47 () Bool (ite (= lemma1.t44 0.0) (= lemma1.x47 0.0) (= (* lemma1.x47 lemma1.t44) (+ lemma1.x5 lemma1.x7))))
(define-fun lemma1.step0 () Bool lemma1.t33) ; domain
(define-fun lemma1.step1 () Bool (and (and (<= 0.0 lemma1.x37) (<= 0.0 lemma1.x39)) (and (<= 0.0 lemma1.x45) (<= 0.0 lemma1.x47)))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1 lemma1.x2 lemma1.x3 lemma1.x4 lemma1.x5 lemma1.x6 lemma1.x7) 1.0))
(declare-const lemma1.x51 Real)
(define-fun lemma1.p1 () Real (- 0.0 (* lemma1.x0 lemma1.x51) (* lemma1.x2 lemma1.x51)))
(define-fun lemma1.p2 () Real (- 0.0 (* lemma1.x1 lemma1.x51) (* lemma1.x3 lemma1.x51)))
(declare-const lemma1.x52 Real)
(define-fun lemma1.p3 () Real (- 0.0 (* lemma1.x4 lemma1.x52) (* lemma1.x6 lemma1.x52)))
(define-fun lemma1.p4 () Real (- 0.0 (* lemma1.x5 lemma1.x52) (* lemma1.x7 lemma1.x52)))
(define-fun lemma1.p5 () Real (- (+ (* lemma1.x0 lemma1.x51) (* lemma1.x1 lemma1.x51) (* lemma1.x2 lemma1.x51) (* lemma1.x3 lemma1.x51)) 1.0))
(define-fun lemma1.p6 () Real (+ (* lemma1.x0 lemma1.x51) (* lemma1.x1 lemma1.x51) (* lemma1.x2 lemma1.x51) (* lemma1.x3 lemma1.x51)))
(define-fun lemma1.p7 () Real (- (+ (* lemma1.x4 lemma1.x52) (* lemma1.x5 lemma1.x52) (* lemma1.x6 lemma1.x52) (* lemma1.x7 lemma1.x52)) 1.0))
(define-fun lemma1.p8 () Real (+ (* lemma1.x4 lemma1.x52) (* lemma1.x5 lemma1.x52) (* lemma1.x6 lemma1.x52) (* lemma1.x7 lemma1.x52)))
(push 1) (assert (and pinned (ite (= (+ lemma1.x0 lemma1.x1 lemma1.x2 lemma1.x3) 0.0) (= lemma1.x51 0.0) (= (* lemma1.x51 (+ lemma1.x0 lemma1.x1 lemma1.x2 lemma1.x3)) 1.0)) (=> (= (+ lemma1.x0 lemma1.x1 lemma1.x2 lemma1.x3) zero) (= (* lemma1.x51 (+ lemma1.x0 lemma1.x1 lemma1.x2 lemma1.x3)) zero)) (ite (= (+ lemma1.x4 lemma1.x5 lemma1.x6 lemma1.x7) 0.0) (= lemma1.x52 0.0) (= (* lemma1.x52 (+ lemma1.x4 lemma1.x5 lemma1.x6 lemma1.x7)) 1.0)) (=> (= (+ lemma1.x4 lemma1.x5 lemma1.x6 lemma1.x7) zero) (= (* lemma1.x52 (+ lemma1.x4 lemma1.x5 lemma1.x6 lemma1.x7)) zero)) (and (and (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero))) (and (and (<= (- 0.0 lemma1.x4) zero) (<= (- 0.0 lemma1.x5) zero)) (and (<= (- 0.0 lemma1.x6) zero) (<= (- 0.0 lemma1.x7) zero)))) (= lemma1.p0 zero)) (not (and (and (<= lemma1.p1 zero) (<= lemma1.p2 zero)) (and (<= lemma1.p3 zero) (<= lemma1.p4 zero)))) (squared (+ lemma1.x0 lemma1.x1 lemma1.x2 lemma1.x3) lemma1.x51) (squared (+ lemma1.x4 lemma1.x5 lemma1.x6 lemma1.x7) lemma1.x52) (vanishes lemma1.p5 (- 0.0 lemma1.x51)) (vanishes lemma1.p6 (- 0.0 lemma1.x51)) (vanishes lemma1.p7 (- 0.0 lemma1.x52)) (vanishes lemma1.p8 (- 0.0 lemma1.x52)) (times lemma1.x51 lemma1.x0) (times lemma1.x51 lemma1.x1) (times lemma1.x51 lemma1.x2) (times lemma1.x51 lemma1.x3) (times lemma1.x52 lemma1.x4) (times lemma1.x52 lemma1.x5) (times lemma1.x52 lemma1.x6) (times lemma1.x52 lemma1.x7))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2, m = 2, l = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0,0]
(declare-const lemma2.x1 Real) ; v0[0,0,1]
(declare-const lemma2.x2 Real) ; v0[0,1,0]
(declare-const lemma2.x3 Real) ; v0[0,1,1]
(declare-const lemma2.x4 Real) ; v0[1,0,0]
(declare-const lemma2.x5 Real) ; v0[1,0,1]
(declare-const lemma2.x6 Real) ; v0[1,1,0]
(declare-const lemma2.x7 Real) ; v0[1,1,1]
(define-fun lemma2.t26 () Real (+ (+ lemma2.x0 lemma2.x1) (+ lemma2.x2 lemma2.x3)))
(define-fun lemma2.t29 () Real (+ (+ lemma2.x4 lemma2.x5) (+ lemma2.x6 lemma2.x7)))
(define-fun lemma2.t39 () Real (+ (+ lemma2.x0 lemma2.x2) (+ lemma2.x1 lemma2.x3)))
(declare-const lemma2.x40 Real)
(define-fun lemma2.d40 () Bool (ite (= lemma2.t39 0.0) (= lemma2.x40 0.0) (= (* lemma2.x40 lemma2.t39) (+ lemma2.x0 lemma2.x2))))
(declare-const lemma2.x41 Real)
(define-fun lemma2.d41 () Bool (ite (= lemma2.t39 0.0) (= lemma2.x41 0.0) (= (* lemma2.x41 lemma2.t39) (+ lemma2.x1 lemma2.x3))))
(define-fun lemma2.t46 () Real (+ (+ lemma2.x4 lemma2.x6) (+ lemma2.x5 lemma2.x7)))
(declare-const lemma2.x47 Real)
(define-fun lemma2.d47 () Bool (ite (= lemma2.t46 0.0) (= lemma2.x47 0.0) (= (* lemma2.x47 lemma2.t46) (+ lemma2.x4 lemma2.x6))))
(declare-const lemma2.x48 Real)
(define-fun lemma2.d48 () Bool (ite (= lemma2.t46 0.0) (= lemma2.x48 0.0) (= (* lemma2.x48 lemma2.t46) (+ lemma2.x5 lemma2.x7))))
(define-fun lemma2.step0 () Bool (and (and (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3))) (and (and (<= 0.0 lemma2.x4) (<= 0.0 lemma2.x5)) (and (<= 0.0 lemma2.x6) (<= 0.0 lemma2.x7)))) (= (+ lemma2.t26 lemma2.t29) 1.0))) ; domain
(define-fun lemma2.step1 () Bool (and (< 0.0 lemma2.t26) (< 0.0 lemma2.t29))) ; assume
(define-fun lemma2.step2 () Bool (and (= (+ lemma2.x40 lemma2.x41) 1.0) (= (+ lemma2.x47 lemma2.x48) 1.0))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3 lemma2.x4 lemma2.x5 lemma2.x6 lemma2.x7) 1.0))
(define-fun lemma2.p1 () Real (- 0.0 lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3))
(define-fun lemma2.p2 () Real (- 0.0 lemma2.x4 lemma2.x5 lemma2.x6 lemma2.x7))
(declare-const lemma2.x52 Real)
(define-fun lemma2.p3 () Real (- (+ (* lemma2.x0 lemma2.x52) (* lemma2.x1 lemma2.x52) (* lemma2.x2 lemma2.x52) (* lemma2.x3 lemma2.x52)) 1.0))
(declare-const lemma2.x53 Real)
(define-fun lemma2.p4 () Real (- (+ (* lemma2.x4 lemma2.x53) (* lemma2.x5 lemma2.x53) (* lemma2.x6 lemma2.x53) (* lemma2.x7 lemma2.x53)) 1.0))
(define-fun lemma2.p5 () Real (+ (* lemma2.x0 lemma2.x52) (* lemma2.x1 lemma2.x52) (* lemma2.x2 lemma2.x52) (* lemma2.x3 lemma2.x52)))
(define-fun lemma2.p6 () Real (+ (* lemma2.x4 lemma2.x53) (* lemma2.x5 lemma2.x53) (* lemma2.x6 lemma2.x53) (* lemma2.x7 lemma2.x53)))
(push 1) (assert (and pinned (ite (= (+ lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3) 0.0) (= lemma2.x52 0.0) (= (* lemma2.x52 (+ lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3)) 1.0)) (=> (= (+ lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3) zero) (= (* lemma2.x52 (+ lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3)) zero)) (ite (= (+ lemma2.x4 lemma2.x5 lemma2.x6 lemma2.x7) 0.0) (= lemma2.x53 0.0) (= (* lemma2.x53 (+ lemma2.x4 lemma2.x5 lemma2.x6 lemma2.x7)) 1.0)) (=> (= (+ lemma2.x4 lemma2.x5 lemma2.x6 lemma2.x7) zero) (= (* lemma2.x53 (+ lemma2.x4 lemma2.x5 lemma2.x6 lemma2.x7)) zero)) (and (and (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero))) (and (and (<= (- 0.0 lemma2.x4) zero) (<= (- 0.0 lemma2.x5) zero)) (and (<= (- 0.0 lemma2.x6) zero) (<= (- 0.0 lemma2.x7) zero)))) (= lemma2.p0 zero)) (and (< lemma2.p1 zero) (< lemma2.p2 zero)) (not (and (= lemma2.p3 zero) (= lemma2.p4 zero))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, on reals, direct
(declare-const lemma3.x0 Real) ; v0
(declare-const lemma3.x1 Real) ; v1
(declare-const lemma3.x2 Real) ; v2
(define-fun lemma3.step0 () Bool (<= lemma3.x0 lemma3.x2)) ; assume
(define-fun lemma3.step1 () Bool (<= lemma3.x2 lemma3.x1)) ; assume
(define-fun lemma3.step2 () Bool (<= lemma3.x0 lemma3.x2)) ; require
(define-fun lemma3.step3 () Bool (<= lemma3.x2 lemma3.x1)) ; require
(define-fun lemma3.step4 () Bool (<= lemma3.x0 lemma3.x1)) ; conclusion
(assert (and lemma3.step0 lemma3.step1 (not lemma3.step2))) (check-sat) (reset-assertions)
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 (not lemma3.step3))) (check-sat) (reset-assertions)
(assert (and lemma3.step0 lemma3.step1 lemma3.step2 lemma3.step3 (not lemma3.step4))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0)))) (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (> closed.x4 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (>= (- 0.0 closed.x4) 0.0))) (and (>= closed.x5 0.0) (= (- 1.0 closed.x6) 0.0) (or (> (- 0.0 closed.x5) 0.0) (or (> (- 1.0 closed.x6) 0.0) (> (- closed.x6 1.0) 0.0)))) (and (>= closed.x7 0.0) (= (- 1.0 closed.x8) 0.0) (or (or (> (- 0.0 closed.x7) 0.0) (or (> (- 1.0 closed.x8) 0.0) (> (- closed.x8 1.0) 0.0))) (and (>= (- closed.x9 closed.x10) 0.0) true)) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (= (- closed.x11 closed.x12) 0.0) (> closed.x4 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (or (> (- closed.x11 closed.x12) 0.0) (> (- closed.x12 closed.x11) 0.0)) (or (>= (- 0.0 closed.x4) 0.0) (and (and (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0)) (or (> (- 0.0 closed.x14) 0.0) (> closed.x14 0.0)) (or (> (- 0.0 closed.x15) 0.0) (> closed.x15 0.0)) (or (> (- 0.0 closed.x16) 0.0) (> closed.x16 0.0)) (or (> (- 0.0 closed.x4) 0.0) (> closed.x4 0.0))) (and (and (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0)) (or (> (- 0.0 closed.x14) 0.0) (> closed.x14 0.0)) (or (> (- 0.0 closed.x15) 0.0) (> closed.x15 0.0)) (or (> (- 0.0 closed.x16) 0.0) (> closed.x16 0.0)) (or (> (- 0.0 closed.x4) 0.0) (> closed.x4 0.0))) (and (>= (- closed.x17 closed.x9) 0.0) true)))))) (or (> (- closed.x10 closed.x9) 0.0) (> (- closed.x9 closed.x17) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x1 0.0) (= (- 0.0 closed.x1) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x17 closed.x10) 0.0) (> (- closed.x10 closed.x17) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'subgroup_fairness/a_representation_caps_every_parity_gap.smt2', sha256 3f2fcbe5507c4819
