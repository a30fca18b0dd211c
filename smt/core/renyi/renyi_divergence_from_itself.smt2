; qifproof-script version 3
; renyi_divergence_from_itself: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 3 own lemmas on reals, 1 with no guide
; - 1 own lemma at n = 2 only
; It takes on trust: domination_gives_an_overlap, the laws of functions.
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x12 Real)
(define-fun lemma1.d12 () Bool (ite (= lemma1.x1 0.0) (= lemma1.x12 0.0) (= (* lemma1.x12 lemma1.x1) lemma1.x1)))
(define-fun lemma1.step0 () Bool (< 0.0 lemma1.x0)) ; assume
(define-fun lemma1.step1 () Bool (not (= lemma1.x0 1.0))) ; assume
(define-fun lemma1.step2 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step3 () Bool (or (not (< 1.0 lemma1.x0)) (or (not (= lemma1.x1 0.0)) (= lemma1.x1 0.0)))) ; assume
(define-fun lemma1.step4 () Bool (or (< 0.0 lemma1.x12) (and (<= 0.0 lemma1.x12) (< 0.0 lemma1.x0)))) ; conclusion
(assert (and lemma1.d12 lemma1.step0 lemma1.step1 lemma1.step2 lemma1.step3 (not lemma1.step4))) (check-sat) (reset-assertions)

; lemma2, on reals, guided
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x13 Real)
(define-fun lemma2.d13 () Bool (ite (= lemma2.x1 0.0) (= lemma2.x13 0.0) (= (* lemma2.x13 lemma2.x1) lemma2.x1)))
(declare-const lemma2.x20 Real)
(define-fun lemma2.d20 () Bool true)
(define-fun lemma2.t26 () Real (+ (- lemma2.x0) lemma2.x0))
(declare-const lemma2.x36 Real)
(define-fun lemma2.d36 () Bool true)
(declare-const lemma2.x37 Real)
(define-fun lemma2.d37 () Bool true)
(declare-const lemma2.x41 Real)
(define-fun lemma2.d41 () Bool true)
(define-fun lemma2.x46 () Real lemma2.x41)
(define-fun lemma2.d46 () Bool true)
(define-fun lemma2.step0 () Bool (<= 0.0 lemma2.x13)) ; assume
(define-fun lemma2.step1 () Bool (< 0.0 lemma2.x0)) ; assume
(define-fun lemma2.step2 () Bool (not (= lemma2.x0 1.0))) ; assume
(define-fun lemma2.step3 () Bool (<= 0.0 lemma2.x1)) ; assume
(define-fun lemma2.step4 () Bool (or (not (< 1.0 lemma2.x0)) (or (not (= lemma2.x1 0.0)) (= lemma2.x1 0.0)))) ; assume
(define-fun lemma2.step5 () Bool (or (< 0.0 lemma2.x13) (and (<= 0.0 lemma2.x13) (< 0.0 lemma2.x0)))) ; assume
(define-fun lemma2.step6 () Bool (<= 0.0 lemma2.x20)) ; law
(define-fun lemma2.step7 () Bool (and (<= 0.0 lemma2.x1) (or (and (< 0.0 lemma2.x1) (= (* lemma2.x13 lemma2.x1) lemma2.x1)) (and (= lemma2.x1 0.0) (= lemma2.x13 0.0))))) ; require
(define-fun lemma2.step8 () Bool (= lemma2.x20 (* lemma2.x36 lemma2.x37))) ; law
(define-fun lemma2.step9 () Bool (= lemma2.t26 lemma2.t26)) ; require
(define-fun lemma2.step10 () Bool (= lemma2.x41 (* lemma2.x37 lemma2.x36))) ; law
(define-fun lemma2.step11 () Bool (or (not (and (= 0.0 0.0) (< 0.0 lemma2.x1))) (and (= lemma2.x46 1.0) true))) ; law
(define-fun lemma2.step12 () Bool (= 0.0 (+ (- (* lemma2.x1 lemma2.x20)) lemma2.x1))) ; conclusion
(define-fun lemma2.p6.0 () Real (- lemma2.x1 (* lemma2.x1 lemma2.x13)))
(define-fun lemma2.case6.1 ((o Real)) Bool (and (> lemma2.p6.0 o) (= lemma2.x1 o)))
(define-fun lemma2.p6.2 () Real (- (* lemma2.x1 lemma2.x13) lemma2.x1))
(define-fun lemma2.case6.3 ((o Real)) Bool (and (> lemma2.p6.2 o) (= lemma2.x1 o)))
(define-fun lemma2.p6.4 () Real (- lemma2.x1 (* lemma2.x1 lemma2.x20)))
(define-fun lemma2.p6.5 () Real (- (* lemma2.x36 lemma2.x37) lemma2.x20))
(define-fun lemma2.case6.6 ((o Real)) Bool (and (= lemma2.p6.5 o) (> lemma2.p6.4 o) (= lemma2.x1 o)))
(define-fun lemma2.p6.7 () Real (- (* lemma2.x36 lemma2.x37) lemma2.x41))
(define-fun lemma2.case6.8 ((o Real)) Bool (and (= lemma2.p6.5 o) (= lemma2.p6.7 o) (> lemma2.p6.4 o) (= (- 1.0 lemma2.x41) o)))
(define-fun lemma2.p6.9 () Real (- (* lemma2.x1 lemma2.x20) lemma2.x1))
(define-fun lemma2.case6.10 ((o Real)) Bool (and (= lemma2.p6.5 o) (> lemma2.p6.9 o) (= lemma2.x1 o)))
(define-fun lemma2.case6.11 ((o Real)) Bool (and (= lemma2.p6.5 o) (= lemma2.p6.7 o) (> lemma2.p6.9 o) (= (- 1.0 lemma2.x41) o)))
(push 1) (assert (and lemma2.d13 (not lemma2.d46))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (lemma2.case6.1 zero) (vanishes lemma2.x1 (- lemma2.x13 1.0))) (and (lemma2.case6.3 zero) (vanishes lemma2.x1 (- 1.0 lemma2.x13))) (and (lemma2.case6.6 zero) (vanishes lemma2.x1 (- (* lemma2.x36 lemma2.x37) 1.0)) (vanishes lemma2.p6.5 (- 0.0 lemma2.x1))) (and (lemma2.case6.8 zero) (vanishes lemma2.p6.5 (- 0.0 lemma2.x1)) (vanishes (- 1.0 lemma2.x41) (- 0.0 lemma2.x1)) (vanishes lemma2.p6.7 lemma2.x1)) (and (lemma2.case6.10 zero) (vanishes lemma2.x1 (- 1.0 (* lemma2.x36 lemma2.x37))) (vanishes lemma2.p6.5 lemma2.x1)) (and (lemma2.case6.11 zero) (vanishes lemma2.p6.5 lemma2.x1) (vanishes (- 1.0 lemma2.x41) lemma2.x1) (vanishes lemma2.p6.7 (- 0.0 lemma2.x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma2.d13 lemma2.d20 lemma2.d36 lemma2.d37 lemma2.d41 lemma2.d46 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 (not lemma2.step12) lemma2.step6 (or (not lemma2.step7) lemma2.step8) (or (not lemma2.step9) lemma2.step10) lemma2.step11 (not (or (lemma2.case6.1 0.0) (lemma2.case6.3 0.0) (lemma2.case6.6 0.0) (lemma2.case6.8 0.0) (lemma2.case6.10 0.0) (lemma2.case6.11 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, at n = 2 only, guided
(declare-const lemma3.x0 Real) ; v0[0]
(declare-const lemma3.x1 Real) ; v0[1]
(declare-const lemma3.x2 Real) ; v1[0]
(declare-const lemma3.x3 Real) ; v1[1]
(declare-const lemma3.x4 Real) ; v2
(define-fun lemma3.step0 () Bool (= (+ lemma3.x2 lemma3.x3) 1.0)) ; domain
(define-fun lemma3.step1 () Bool (and (= 0.0 (+ lemma3.x0 (* lemma3.x4 lemma3.x2))) (= 0.0 (+ lemma3.x1 (* lemma3.x4 lemma3.x3))))) ; assume
(define-fun lemma3.step2 () Bool (= 0.0 (+ (+ lemma3.x0 lemma3.x1) lemma3.x4))) ; conclusion
(define-fun lemma3.p0 () Real (- (+ lemma3.x2 lemma3.x3) 1.0))
(define-fun lemma3.p1 () Real (- 0.0 lemma3.x0 (* lemma3.x2 lemma3.x4)))
(define-fun lemma3.p2 () Real (- 0.0 lemma3.x1 (* lemma3.x3 lemma3.x4)))
(define-fun lemma3.p3 () Real (- 0.0 lemma3.x0 lemma3.x1 lemma3.x4))
(define-fun lemma3.p4 () Real (+ lemma3.x0 (* lemma3.x2 lemma3.x4)))
(define-fun lemma3.p5 () Real (+ lemma3.x1 (* lemma3.x3 lemma3.x4)))
(push 1) (assert (and pinned (= lemma3.p0 zero) (and (= lemma3.p1 zero) (= lemma3.p2 zero)) (not (= lemma3.p3 zero)) (vanishes (- 1.0 lemma3.x2 lemma3.x3) (- 0.0 lemma3.x4)) (vanishes (- 1.0 lemma3.x2 lemma3.x3) lemma3.x4))) (check-sat) (pop 1) (reset-assertions)

; lemma4, on reals, guided
(declare-const lemma4.x0 Real) ; v0
(declare-const lemma4.x1 Real) ; v1
(declare-const lemma4.x2 Real) ; v2
(declare-const lemma4.x6 Real)
(define-fun lemma4.d6 () Bool true)
(define-fun lemma4.t8 () Real (+ lemma4.x0 (- 1.0)))
(declare-const lemma4.x13 Real)
(define-fun lemma4.d13 () Bool (ite (= lemma4.t8 0.0) (= lemma4.x13 0.0) (= (* lemma4.x13 lemma4.t8) lemma4.x6)))
(declare-const lemma4.x18 Real)
(define-fun lemma4.d18 () Bool true)
(define-fun lemma4.step0 () Bool (not (= lemma4.t8 0.0))) ; assume
(define-fun lemma4.step1 () Bool (< 0.0 lemma4.x1)) ; assume
(define-fun lemma4.step2 () Bool (= lemma4.x1 1.0)) ; assume
(define-fun lemma4.step3 () Bool (= lemma4.x2 lemma4.x13)) ; assume
(define-fun lemma4.step4 () Bool (= lemma4.x2 lemma4.x13)) ; require
(define-fun lemma4.step5 () Bool (and (< 0.0 1.0) (< 0.0 lemma4.x1))) ; require
(define-fun lemma4.step6 () Bool (<= (* lemma4.x1 (+ lemma4.x18 (- lemma4.x6))) (+ 1.0 (- lemma4.x1)))) ; law
(define-fun lemma4.step7 () Bool (and (< 0.0 lemma4.x1) (< 0.0 1.0))) ; require
(define-fun lemma4.step8 () Bool (<= (* 1.0 (+ lemma4.x6 (- lemma4.x18))) (+ lemma4.x1 (- 1.0)))) ; law
(define-fun lemma4.step9 () Bool (= lemma4.x18 0.0)) ; law
(define-fun lemma4.step10 () Bool (= lemma4.x13 0.0)) ; require
(define-fun lemma4.step11 () Bool (= lemma4.x2 0.0)) ; conclusion
(define-fun lemma4.p5.0 () Real (- (+ 1.0 (* lemma4.x1 lemma4.x6)) lemma4.x1 (* lemma4.x1 lemma4.x18)))
(define-fun lemma4.case5.1 ((o Real)) Bool (and (> lemma4.x1 o) (= (- 1.0 lemma4.x1) o) (>= lemma4.p5.0 o) (= (- 0.0 lemma4.x18) o) (> (- 0.0 lemma4.x6) o)))
(define-fun lemma4.p5.2 () Real (- (+ lemma4.x1 lemma4.x18) 1.0 lemma4.x6))
(define-fun lemma4.p5.3 () Real (- (* lemma4.x0 lemma4.x13) lemma4.x6 lemma4.x13))
(define-fun lemma4.case5.4 ((o Real)) Bool (and (>= lemma4.x6 o) (> (- 0.0 lemma4.x13) o) (> (- lemma4.x0 1.0) o) (= lemma4.p5.3 o)))
(define-fun lemma4.case5.5 ((o Real)) Bool (and (>= (- 0.0 lemma4.x6) o) (> (- 0.0 lemma4.x13) o) (> (- 1.0 lemma4.x0) o) (= lemma4.p5.3 o)))
(define-fun lemma4.case5.6 ((o Real)) Bool (and (>= (- 0.0 lemma4.x6) o) (> lemma4.x13 o) (> (- lemma4.x0 1.0) o) (= lemma4.p5.3 o)))
(define-fun lemma4.case5.7 ((o Real)) Bool (and (>= lemma4.x6 o) (> lemma4.x13 o) (> (- 1.0 lemma4.x0) o) (= lemma4.p5.3 o)))
(push 1) (assert (and lemma4.d6 lemma4.d13 lemma4.step0 lemma4.step1 lemma4.step2 lemma4.step3 (not lemma4.step4) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (lemma4.case5.1 zero) (times lemma4.x1 (- 0.0 lemma4.x6)) (vanishes (- 1.0 lemma4.x1) (- 0.0 1.0 lemma4.x18))) (and (lemma4.case5.4 zero) (times (- 0.0 lemma4.x13) (- lemma4.x0 1.0))) (and (lemma4.case5.5 zero) (times (- 0.0 lemma4.x13) (- 1.0 lemma4.x0))) (and (lemma4.case5.6 zero) (times lemma4.x13 (- lemma4.x0 1.0))) (and (lemma4.case5.7 zero) (times lemma4.x13 (- 1.0 lemma4.x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma4.d6 lemma4.d13 lemma4.d18 lemma4.step0 lemma4.step1 lemma4.step2 lemma4.step3 lemma4.step4 (not lemma4.step10) (or (not lemma4.step5) lemma4.step6) (or (not lemma4.step7) lemma4.step8) lemma4.step9 (not (or (lemma4.case5.1 0.0) (lemma4.case5.4 0.0) (lemma4.case5.5 0.0) (lemma4.case5.6 0.0) (lemma4.case5.7 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma4.d6 lemma4.d13 lemma4.d18 lemma4.step0 lemma4.step1 lemma4.step2 lemma4.step3 lemma4.step4 lemma4.step10 (not lemma4.step11) (or (not lemma4.step5) lemma4.step6) (or (not lemma4.step7) lemma4.step8) lemma4.step9 (not false))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (and (= (- 0.0 closed.x4) 0.0) (or (> (- 0.0 closed.x4) 0.0) (> closed.x4 0.0))))) (and (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= closed.x6 0.0) (or (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0) (> (- 0.0 closed.x6) 0.0) (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x6) 0.0) (or (> (- 0.0 closed.x6) 0.0) (> closed.x6 0.0)))))) (and (or (> closed.x7 0.0) (and (>= closed.x7 0.0) (> closed.x0 0.0))) (> closed.x0 0.0) (and (>= (- 0.0 closed.x7) 0.0) (or (> (- 0.0 closed.x7) 0.0) (>= (- 0.0 closed.x0) 0.0)))) (and (or (> closed.x8 0.0) (and (>= closed.x8 0.0) (> closed.x0 0.0))) (> closed.x0 0.0) (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (>= closed.x9 0.0) (or (> (- 0.0 closed.x8) 0.0) (>= (- 0.0 closed.x0) 0.0) (= (- 1.0 closed.x0) 0.0) (> (- 0.0 closed.x9) 0.0) (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x9) 0.0) (or (> (- 0.0 closed.x9) 0.0) (> closed.x9 0.0)))) (and (>= (- 0.0 closed.x8) 0.0) (or (> (- 0.0 closed.x8) 0.0) (>= (- 0.0 closed.x0) 0.0))))) (and (= (- 1.0 closed.x3) 0.0) (= (- closed.x11 closed.x10) 0.0) (or (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0)) (or (> (- closed.x11 closed.x10) 0.0) (> (- closed.x10 closed.x11) 0.0)))) (and (= (- 1.0 closed.x12) 0.0) (or (> (- 1.0 closed.x12) 0.0) (> (- closed.x12 1.0) 0.0))) (and (or (> (- 1.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (= (- 1.0 closed.x12) 0.0) (or (= (- 1.0 closed.x0) 0.0) (>= (- 0.0 closed.x12) 0.0) (or (> (- 1.0 closed.x12) 0.0) (> (- closed.x12 1.0) 0.0)) (or (> 0.0 0.0) (> 0.0 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> closed.x0 0.0) (>= (- 0.0 closed.x0) 0.0))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> (- closed.x0 1.0) 0.0) (and (= (- 0.0 closed.x1) 0.0) (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (> (- 1.0 (* (/ 1.0 2.0) closed.x5)) 0.0) (and (> (- 1.0 closed.x0) 0.0) (>= (- (* (/ 1.0 2.0) closed.x5) 1.0) 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- 0.0 closed.x13) 0.0) (or (> (- 0.0 closed.x13) 0.0) (> closed.x13 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi/renyi_divergence_from_itself.smt2', sha256 9a81bfe1393b47c0
