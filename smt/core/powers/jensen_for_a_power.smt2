; qifproof-script version 3
; jensen_for_a_power: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma at n = 2 only
; - each direct step at n = 2 only
; It takes on trust: the lemmas that the claim uses.
; Its unknowns stand for whole terms, so sat is no counterexample to the claim.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; t[0]
(declare-const x3 Real) ; t[1]
(declare-const x4 Real) ; a
(define-fun t19 () Real (+ (* x0 x2) (* x1 x3)))
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x33 Real)
(define-fun d33 () Bool true)
(declare-const x35 Real)
(define-fun d35 () Bool true)
(define-fun t37 () Real (+ (* x0 x33) (* x1 x35)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (< 0.0 x4)) ; domain
(define-fun step3 () Bool (or (< 0.0 t19) (and (<= 0.0 t19) (< 0.0 x4)))) ; division
(define-fun step4 () Bool (and (or (< 0.0 x2) (and (<= 0.0 x2) (< 0.0 x4))) (or (< 0.0 x3) (and (<= 0.0 x3) (< 0.0 x4))))) ; division
(define-fun step5 () Bool (and (or (not (<= 1.0 x4)) (<= x32 t37)) (or (not (<= x4 1.0)) (<= t37 x32)))) ; conclusion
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, at n = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0]
(declare-const lemma1.x1 Real) ; v0[1]
(declare-const lemma1.x2 Real) ; v1[0]
(declare-const lemma1.x3 Real) ; v1[1]
(declare-const lemma1.x4 Real) ; v2
(define-fun lemma1.t19 () Real (+ (* lemma1.x0 lemma1.x2) (* lemma1.x1 lemma1.x3)))
(define-fun lemma1.step0 () Bool (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (= (+ lemma1.x0 lemma1.x1) 1.0))) ; domain
(define-fun lemma1.step1 () Bool (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3))) ; domain
(define-fun lemma1.step2 () Bool (< 0.0 lemma1.x4)) ; domain
(define-fun lemma1.step3 () Bool (or (< 0.0 lemma1.t19) (and (<= 0.0 lemma1.t19) (< 0.0 lemma1.x4)))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1) 1.0))
(define-fun lemma1.p1 () Real (- 0.0 (* lemma1.x0 lemma1.x2) (* lemma1.x1 lemma1.x3)))
(push 1) (assert (and pinned (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (= lemma1.p0 zero)) (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero)) (< (- 0.0 lemma1.x4) zero) (not (or (< lemma1.p1 zero) (and (<= lemma1.p1 zero) (< (- 0.0 lemma1.x4) zero)))) (times lemma1.x0 lemma1.x2) (times lemma1.x1 lemma1.x3))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (> closed.x3 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (> (- 0.0 closed.x2) 0.0) (>= (- 0.0 closed.x3) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (or (> (- 1.0 closed.x3) 0.0) (or false (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (and (>= closed.x4 0.0) (and (and (>= closed.x6 0.0) (>= closed.x2 0.0)) (and (>= (- closed.x7 closed.x8) 0.0) true))))))) (> closed.x3 0.0) (or (or (> (- 0.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0)) (or false (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (and (>= closed.x4 0.0) (and (and (>= closed.x6 0.0) (>= closed.x2 0.0)) (and (>= (- closed.x8 closed.x7) 0.0) true))))))) (or (and (>= (- closed.x3 1.0) 0.0) (> (- closed.x8 closed.x7) 0.0)) (and (>= (- 1.0 closed.x3) 0.0) (> (- closed.x7 closed.x8) 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/jensen_for_a_power.smt2', sha256 6c72b4daade9f77c
