; qifproof-script version 3
; joints_of_one_channel_keep_divergence: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma at n = 2, m = 2 only
; It takes on trust: joints_of_one_channel_keep_domination, chain_rule_for_divergence.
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
(define-fun closed.p0 () Real (- (+ closed.x15 closed.x18) closed.x16 closed.x17))
(define-fun closed.p1 () Real (- (+ closed.x16 closed.x17) closed.x15 closed.x18))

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
(define-fun lemma1.t36 () Bool (= (* lemma1.x0 lemma1.x4) 0.0))
(define-fun lemma1.t41 () Bool (= (* lemma1.x0 lemma1.x5) 0.0))
(define-fun lemma1.t47 () Bool (= (* lemma1.x1 lemma1.x6) 0.0))
(define-fun lemma1.t52 () Bool (= (* lemma1.x1 lemma1.x7) 0.0))
(define-fun lemma1.step0 () Bool (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (= (+ lemma1.x0 lemma1.x1) 1.0))) ; domain
(define-fun lemma1.step1 () Bool (and (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3)) (= (+ lemma1.x2 lemma1.x3) 1.0))) ; domain
(define-fun lemma1.step2 () Bool (and (and (and (<= 0.0 lemma1.x4) (<= 0.0 lemma1.x5)) (and (<= 0.0 lemma1.x6) (<= 0.0 lemma1.x7))) (and (= (+ lemma1.x4 lemma1.x5) 1.0) (= (+ lemma1.x6 lemma1.x7) 1.0)))) ; domain
(define-fun lemma1.step3 () Bool (and (and (or (not (= (* lemma1.x2 lemma1.x4) 0.0)) lemma1.t36) (or (not (= (* lemma1.x2 lemma1.x5) 0.0)) lemma1.t41)) (and (or (not (= (* lemma1.x3 lemma1.x6) 0.0)) lemma1.t47) (or (not (= (* lemma1.x3 lemma1.x7) 0.0)) lemma1.t52)))) ; assume
(define-fun lemma1.step4 () Bool (and (and (or lemma1.t36 (< 0.0 (* lemma1.x2 lemma1.x4))) (or lemma1.t41 (< 0.0 (* lemma1.x2 lemma1.x5)))) (and (or lemma1.t47 (< 0.0 (* lemma1.x3 lemma1.x6))) (or lemma1.t52 (< 0.0 (* lemma1.x3 lemma1.x7)))))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1) 1.0))
(define-fun lemma1.p1 () Real (- (+ lemma1.x2 lemma1.x3) 1.0))
(define-fun lemma1.p2 () Real (- (+ lemma1.x4 lemma1.x5) 1.0))
(define-fun lemma1.p3 () Real (- (+ lemma1.x6 lemma1.x7) 1.0))
(define-fun lemma1.p4 () Real (- 0.0 (* lemma1.x2 lemma1.x4)))
(define-fun lemma1.p5 () Real (- 0.0 (* lemma1.x2 lemma1.x5)))
(define-fun lemma1.p6 () Real (- 0.0 (* lemma1.x3 lemma1.x6)))
(define-fun lemma1.p7 () Real (- 0.0 (* lemma1.x3 lemma1.x7)))
(define-fun lemma1.p8 () Real (- 0.0 (* lemma1.x0 lemma1.x4)))
(define-fun lemma1.p9 () Real (- 0.0 (* lemma1.x0 lemma1.x5)))
(define-fun lemma1.p10 () Real (- 0.0 (* lemma1.x1 lemma1.x6)))
(define-fun lemma1.p11 () Real (- 0.0 (* lemma1.x1 lemma1.x7)))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (= lemma1.p0 zero)) (and (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero)) (= lemma1.p1 zero)) (and (and (and (<= (- 0.0 lemma1.x4) zero) (<= (- 0.0 lemma1.x5) zero)) (and (<= (- 0.0 lemma1.x6) zero) (<= (- 0.0 lemma1.x7) zero))) (and (= lemma1.p2 zero) (= lemma1.p3 zero))) (and (and (or (not (= (* lemma1.x2 lemma1.x4) zero)) (= (* lemma1.x0 lemma1.x4) zero)) (or (not (= (* lemma1.x2 lemma1.x5) zero)) (= (* lemma1.x0 lemma1.x5) zero))) (and (or (not (= (* lemma1.x3 lemma1.x6) zero)) (= (* lemma1.x1 lemma1.x6) zero)) (or (not (= (* lemma1.x3 lemma1.x7) zero)) (= (* lemma1.x1 lemma1.x7) zero)))) (not (and (and (or (= (* lemma1.x0 lemma1.x4) zero) (< lemma1.p4 zero)) (or (= (* lemma1.x0 lemma1.x5) zero) (< lemma1.p5 zero))) (and (or (= (* lemma1.x1 lemma1.x6) zero) (< lemma1.p6 zero)) (or (= (* lemma1.x1 lemma1.x7) zero) (< lemma1.p7 zero))))) (times lemma1.x0 lemma1.x4) (times lemma1.x0 lemma1.x5) (times lemma1.x1 lemma1.x6) (times lemma1.x1 lemma1.x7) (times lemma1.x2 lemma1.x4) (times lemma1.x2 lemma1.x5) (times lemma1.x3 lemma1.x6) (times lemma1.x3 lemma1.x7))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (or (or (> (- 0.0 closed.x7) 0.0) (> closed.x7 0.0)) (= (- 0.0 closed.x6) 0.0)) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (and (= (- 0.0 closed.x7) 0.0) (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0))))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (or (or (> (- 0.0 closed.x8) 0.0) (> closed.x8 0.0)) (= (- 0.0 closed.x9) 0.0)) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (and (= (- 0.0 closed.x8) 0.0) (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0))))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (or (= (- 0.0 closed.x6) 0.0) (> closed.x7 0.0)) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (and (= (- 0.0 closed.x7) 0.0) (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0))) (and (= (- 0.0 closed.x14) 0.0) (or (> (- 0.0 closed.x14) 0.0) (> closed.x14 0.0))))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (= (- 0.0 closed.x10) 0.0) (> closed.x11 0.0)) (and (or (> (- 0.0 closed.x10) 0.0) (> closed.x10 0.0)) (>= (- 0.0 closed.x11) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x12 0.0) (>= closed.x13 0.0) (or (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0)) (= (- 0.0 closed.x12) 0.0)) (and (or (> (- 0.0 closed.x12) 0.0) (> closed.x12 0.0)) (>= (- 0.0 closed.x13) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= closed.p0 0.0) (or (> closed.p0 0.0) (> closed.p1 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/joints_of_one_channel_keep_divergence.smt2', sha256 5b03b739098031e4
