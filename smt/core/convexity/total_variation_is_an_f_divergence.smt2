; qifproof-script version 3
; total_variation_is_an_f_divergence: every answer is unsat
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(define-fun lemma1.t8 () Real (+ lemma1.x0 (- lemma1.x1)))
(declare-const lemma1.x10 Real)
(define-fun lemma1.d10 () Bool (and (>= lemma1.x10 lemma1.t8) (>= lemma1.x10 (- lemma1.t8)) (or (= lemma1.x10 lemma1.t8) (= lemma1.x10 (- lemma1.t8)))))
(define-fun lemma1.x11 () Real (* (/ 1.0 2.0) lemma1.x10))
(define-fun lemma1.d11 () Bool (ite (= 2.0 0.0) (= lemma1.x11 0.0) (= (* lemma1.x11 2.0) lemma1.x10)))
(declare-const lemma1.x12 Real)
(define-fun lemma1.d12 () Bool (ite (= lemma1.x1 0.0) (= lemma1.x12 0.0) (= (* lemma1.x12 lemma1.x1) lemma1.x0)))
(define-fun lemma1.t13 () Real (+ lemma1.x12 (- 1.0)))
(declare-const lemma1.x15 Real)
(define-fun lemma1.d15 () Bool (and (>= lemma1.x15 lemma1.t13) (>= lemma1.x15 (- lemma1.t13)) (or (= lemma1.x15 lemma1.t13) (= lemma1.x15 (- lemma1.t13)))))
(define-fun lemma1.x16 () Real (* (/ 1.0 2.0) lemma1.x15))
(define-fun lemma1.d16 () Bool (ite (= 2.0 0.0) (= lemma1.x16 0.0) (= (* lemma1.x16 2.0) lemma1.x15)))
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step2 () Bool (or (not (= lemma1.x1 0.0)) (= lemma1.x0 0.0))) ; assume
(define-fun lemma1.step3 () Bool (= 0.0 (+ (* lemma1.x1 lemma1.x16) (- lemma1.x11)))) ; conclusion
(define-fun lemma1.p3.0 () Real (- (+ 1.0 lemma1.x15) lemma1.x12))
(declare-const lemma1.x27 Real) ; a share
(define-fun lemma1.d27 () Bool (= lemma1.x27 (ite (= lemma1.p3.0 zero) 1.0 0.0)))
(define-fun lemma1.p3.1 () Real (- (+ lemma1.x12 lemma1.x15) 1.0))
(declare-const lemma1.x28 Real) ; a share
(define-fun lemma1.d28 () Bool (= lemma1.x28 (ite (and (= lemma1.p3.1 zero) (not (= lemma1.p3.0 zero))) 1.0 0.0)))
(define-fun lemma1.p3.2 () Real (- (+ lemma1.x27 lemma1.x28) 1.0))
(define-fun lemma1.p3.3 () Real (- (+ (* lemma1.x15 lemma1.x27) lemma1.x27) (* lemma1.x12 lemma1.x27)))
(define-fun lemma1.p3.4 () Real (- (+ (* lemma1.x12 lemma1.x28) (* lemma1.x15 lemma1.x28)) lemma1.x28))
(define-fun lemma1.case3.5 ((o Real)) Bool (and (or (= lemma1.p3.0 o) (= lemma1.p3.1 o)) (not (and (>= lemma1.x27 o) (>= lemma1.x28 o) (= lemma1.p3.2 o) (= lemma1.p3.3 o) (= lemma1.p3.4 o)))))
(define-fun lemma1.p3.6 () Real (- (* lemma1.x1 lemma1.x12) lemma1.x0))
(define-fun lemma1.case3.7 ((o Real)) Bool (and (= lemma1.x1 o) (= (- 0.0 lemma1.x0) o) (> lemma1.p3.6 o)))
(define-fun lemma1.p3.8 () Real (- lemma1.x0 (* lemma1.x1 lemma1.x12)))
(define-fun lemma1.case3.9 ((o Real)) Bool (and (= lemma1.x1 o) (= (- 0.0 lemma1.x0) o) (> lemma1.p3.8 o)))
(define-fun lemma1.p3.10 () Real (- (+ lemma1.x1 lemma1.x10) lemma1.x0))
(declare-const lemma1.x29 Real) ; a share
(define-fun lemma1.d29 () Bool (= lemma1.x29 (ite (= lemma1.p3.10 zero) 1.0 0.0)))
(define-fun lemma1.p3.11 () Real (- (+ lemma1.x0 lemma1.x10) lemma1.x1))
(declare-const lemma1.x30 Real) ; a share
(define-fun lemma1.d30 () Bool (= lemma1.x30 (ite (and (= lemma1.p3.11 zero) (not (= lemma1.p3.10 zero))) 1.0 0.0)))
(define-fun lemma1.p3.12 () Real (- (+ lemma1.x29 lemma1.x30) 1.0))
(define-fun lemma1.p3.13 () Real (- (+ (* lemma1.x1 lemma1.x29) (* lemma1.x10 lemma1.x29)) (* lemma1.x0 lemma1.x29)))
(define-fun lemma1.p3.14 () Real (- (+ (* lemma1.x0 lemma1.x30) (* lemma1.x10 lemma1.x30)) (* lemma1.x1 lemma1.x30)))
(define-fun lemma1.case3.15 ((o Real)) Bool (and (or (= lemma1.p3.10 o) (= lemma1.p3.11 o)) (not (and (>= lemma1.x29 o) (>= lemma1.x30 o) (= lemma1.p3.12 o) (= lemma1.p3.13 o) (= lemma1.p3.14 o)))))
(define-fun lemma1.p3.16 () Real (- (* (/ 1.0 2.0) lemma1.x1 lemma1.x15) (* (/ 1.0 2.0) lemma1.x10)))
(define-fun lemma1.case3.17 ((o Real)) Bool (and (>= lemma1.p3.10 o) (>= lemma1.p3.11 o) (>= lemma1.x27 o) (>= lemma1.x28 o) (= lemma1.p3.2 o) (= lemma1.p3.3 o) (= lemma1.p3.4 o) (= lemma1.p3.6 o) (> lemma1.p3.16 o)))
(define-fun lemma1.p3.18 () Real (- (* (/ 1.0 2.0) lemma1.x10) (* (/ 1.0 2.0) lemma1.x1 lemma1.x15)))
(define-fun lemma1.case3.19 ((o Real)) Bool (and (>= lemma1.p3.0 o) (>= lemma1.p3.1 o) (>= lemma1.x1 o) (= lemma1.p3.6 o) (>= lemma1.x29 o) (>= lemma1.x30 o) (= lemma1.p3.12 o) (= lemma1.p3.13 o) (= lemma1.p3.14 o) (> lemma1.p3.18 o)))
(push 1) (assert (and lemma1.d10 lemma1.d12 lemma1.d15 (not (and lemma1.d11 lemma1.d16)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (lemma1.case3.5 zero) lemma1.d27 (vanishes lemma1.x27 lemma1.p3.0) (vanishes lemma1.p3.0 lemma1.x27) lemma1.d28 (vanishes lemma1.x28 lemma1.p3.1) (vanishes lemma1.p3.1 lemma1.x28)) (and (lemma1.case3.7 zero) (vanishes lemma1.x1 (- 0.0 lemma1.x12))) (and (lemma1.case3.9 zero) (vanishes lemma1.x1 lemma1.x12)) (and (lemma1.case3.15 zero) lemma1.d29 (vanishes lemma1.x29 lemma1.p3.10) (vanishes lemma1.p3.10 lemma1.x29) lemma1.d30 (vanishes lemma1.x30 lemma1.p3.11) (vanishes lemma1.p3.11 lemma1.x30)) (and (lemma1.case3.17 zero) (times lemma1.p3.11 lemma1.x28) (times lemma1.p3.10 lemma1.x27) (vanishes lemma1.p3.3 (- 0.0 lemma1.x1)) (vanishes lemma1.p3.4 (- 0.0 lemma1.x1)) (vanishes lemma1.p3.2 (- (* lemma1.x1 lemma1.x15) lemma1.x10)) (vanishes lemma1.p3.6 (- lemma1.x28 lemma1.x27))) (and (lemma1.case3.19 zero) (times lemma1.p3.0 lemma1.x1) (times (* lemma1.p3.0 lemma1.x1) lemma1.x29) (times lemma1.p3.1 lemma1.x1) (times (* lemma1.p3.1 lemma1.x1) lemma1.x30) (vanishes lemma1.p3.12 (- lemma1.x10 (* lemma1.x1 lemma1.x15))) (vanishes lemma1.p3.6 (- lemma1.x29 lemma1.x30)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d10 lemma1.d11 lemma1.d12 lemma1.d15 lemma1.d16 lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3) (not (or (lemma1.case3.5 0.0) (lemma1.case3.7 0.0) (lemma1.case3.9 0.0) (lemma1.case3.15 0.0) (lemma1.case3.17 0.0) (lemma1.case3.19 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0]
(declare-const lemma2.x1 Real) ; v0[1]
(define-fun lemma2.step0 () Bool (and (= 0.0 lemma2.x0) (= 0.0 lemma2.x1))) ; assume
(define-fun lemma2.step1 () Bool (= 0.0 (+ lemma2.x0 lemma2.x1))) ; conclusion
(push 1) (assert (and pinned (and (= (- 0.0 lemma2.x0) zero) (= (- 0.0 lemma2.x1) zero)) (not (= (- 0.0 lemma2.x0 lemma2.x1) zero)))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= closed.x1 0.0) (or (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)) (= (- 0.0 closed.x0) 0.0)) (or (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x1) 0.0) (and (= (- 0.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (> closed.x0 0.0))))) (and (= (- (* (/ 1.0 2.0) closed.x2) (* (/ 1.0 2.0) closed.x3)) 0.0) (or (> (- (* (/ 1.0 2.0) closed.x2) (* (/ 1.0 2.0) closed.x3)) 0.0) (> (- (* (/ 1.0 2.0) closed.x3) (* (/ 1.0 2.0) closed.x2)) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited with guides
; routes taken: z3 cited, cvc5 cited with guides
(push 1) (assert (and (= (- (* (/ 1.0 2.0) closed.x4) (* (/ 1.0 2.0) closed.x5)) 0.0) (or (> (- (* (/ 1.0 2.0) closed.x4) (* (/ 1.0 2.0) closed.x5)) 0.0) (> (- (* (/ 1.0 2.0) closed.x5) (* (/ 1.0 2.0) closed.x4)) 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'convexity/total_variation_is_an_f_divergence.smt2', sha256 b4fb4528be2872f6
