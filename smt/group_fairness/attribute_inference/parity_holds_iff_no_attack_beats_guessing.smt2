; qifproof-script version 3
; parity_holds_iff_no_attack_beats_guessing: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; parity_holds_iff_no_attack_beats_guessing[part-1]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; classifier[0,0]
(declare-const x1 Real) ; classifier[0,1]
(declare-const x2 Real) ; classifier[1,0]
(declare-const x3 Real) ; classifier[1,1]
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (not (= 2.0 0.0))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; parity_holds_iff_no_attack_beats_guessing[part-2]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; classifier[0,0]
(declare-const x1 Real) ; classifier[0,1]
(declare-const x2 Real) ; classifier[1,0]
(declare-const x3 Real) ; classifier[1,1]
(declare-const x4 Real) ; attack[0,0]
(declare-const x5 Real) ; attack[0,1]
(declare-const x6 Real) ; attack[1,0]
(declare-const x7 Real) ; attack[1,1]
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x0) (>= x40 x2) (or (= x40 x0) (= x40 x2))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (<= x41 x0) (<= x41 x2) (or (= x41 x0) (= x41 x2))))
(define-fun t43 () Real (+ x40 (- x41)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x1) (>= x44 x3) (or (= x44 x1) (= x44 x3))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (<= x45 x1) (<= x45 x3) (or (= x45 x1) (= x45 x3))))
(define-fun t47 () Real (+ x44 (- x45)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 t43) (>= x48 t47) (or (= x48 t43) (= x48 t47))))
(define-fun t56 () Real (+ (+ (* x0 x4) (* x1 x6)) (+ (* x2 x5) (* x3 x7))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= 2.0 0.0) (= x57 0.0) (= (* x57 2.0) t56)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= 2.0 0.0) (= x58 0.0) (= (* x58 2.0) 1.0)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (not (= 2.0 0.0))) ; assume
(define-fun step3 () Bool (= x48 0.0)) ; assume
(define-fun step4 () Bool (<= x57 x58)) ; conclusion

; step 4, route direct
(assert (and d40 d41 d44 d45 d48 d57 d58 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

(reset)
; ---- part 3
; qifproof-script version 3
; parity_holds_iff_no_attack_beats_guessing[part-1]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; classifier[0,0]
(declare-const x1 Real) ; classifier[0,1]
(declare-const x2 Real) ; classifier[1,0]
(declare-const x3 Real) ; classifier[1,1]
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (not (= 2.0 0.0))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

(reset)
; ---- part 4
; qifproof-script version 3
; parity_holds_iff_no_attack_beats_guessing[part-4]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma on reals, 1 with no guide
; - 1 own lemma at n = 2, m = 2 only
; It takes on trust: parity_gap_is_from_zero_to_one, capacities_cap_dobrushin, dobrushin_caps_the_parity_gap.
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
(define-fun closed.p0 () Real (- closed.x7 1.0 closed.x8))
(declare-const closed.x9 Real)
(define-fun closed.p1 () Real (- (+ 1.0 closed.x8) closed.x7))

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
(declare-const lemma1.x21 Real)
(define-fun lemma1.d21 () Bool (and (>= lemma1.x21 lemma1.x0) (>= lemma1.x21 lemma1.x2) (or (= lemma1.x21 lemma1.x0) (= lemma1.x21 lemma1.x2))))
(define-fun lemma1.t23 () Bool (not (<= lemma1.x21 lemma1.x0)))
(declare-const lemma1.x24 Real)
(define-fun lemma1.d24 () Bool (ite (<= lemma1.x21 lemma1.x0) (= lemma1.x24 1.0) (= lemma1.x24 0.0)))
(declare-const lemma1.x26 Real)
(define-fun lemma1.d26 () Bool (and (>= lemma1.x26 lemma1.x1) (>= lemma1.x26 lemma1.x3) (or (= lemma1.x26 lemma1.x1) (= lemma1.x26 lemma1.x3))))
(define-fun lemma1.t28 () Bool (not (<= lemma1.x26 lemma1.x1)))
(declare-const lemma1.x29 Real)
(define-fun lemma1.d29 () Bool (ite (<= lemma1.x26 lemma1.x1) (= lemma1.x29 1.0) (= lemma1.x29 0.0)))
(declare-const lemma1.x32 Real)
(define-fun lemma1.d32 () Bool (ite lemma1.t23 (= lemma1.x32 1.0) (= lemma1.x32 0.0)))
(declare-const lemma1.x34 Real)
(define-fun lemma1.d34 () Bool (ite lemma1.t28 (= lemma1.x34 1.0) (= lemma1.x34 0.0)))
(define-fun lemma1.step0 () Bool (and (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3))) (and (= (+ lemma1.x0 lemma1.x1) 1.0) (= (+ lemma1.x2 lemma1.x3) 1.0)))) ; domain
(define-fun lemma1.step1 () Bool (= (+ (+ (* lemma1.x0 lemma1.x24) (* lemma1.x1 lemma1.x29)) (+ (* lemma1.x2 lemma1.x32) (* lemma1.x3 lemma1.x34))) (+ lemma1.x21 lemma1.x26))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1) 1.0))
(define-fun lemma1.p1 () Real (- (+ lemma1.x2 lemma1.x3) 1.0))
(declare-const lemma1.x40 Real)
(declare-const lemma1.x41 Real)
(define-fun lemma1.p2 () Real (- (+ lemma1.x2 lemma1.x3) lemma1.x40 lemma1.x41))
(define-fun lemma1.p3 () Real (- (+ lemma1.x1 lemma1.x2) lemma1.x40 lemma1.x41))
(define-fun lemma1.p4 () Real (ite (and (and (not (= lemma1.x40 lemma1.x0)) (= lemma1.x40 lemma1.x2)) (= lemma1.x41 lemma1.x1)) lemma1.p3 lemma1.p2))
(define-fun lemma1.p5 () Real (- (+ lemma1.x0 lemma1.x3) lemma1.x40 lemma1.x41))
(define-fun lemma1.p6 () Real (ite (and (= lemma1.x40 lemma1.x0) (and (not (= lemma1.x41 lemma1.x1)) (= lemma1.x41 lemma1.x3))) lemma1.p5 lemma1.p4))
(define-fun lemma1.p7 () Real (- (+ lemma1.x0 lemma1.x1) lemma1.x40 lemma1.x41))
(define-fun lemma1.p8 () Real (ite (and (= lemma1.x40 lemma1.x0) (= lemma1.x41 lemma1.x1)) lemma1.p7 lemma1.p6))
(push 1) (assert (and pinned (and (>= lemma1.x40 lemma1.x0) (>= lemma1.x40 lemma1.x2) (or (= lemma1.x40 lemma1.x0) (= lemma1.x40 lemma1.x2))) (and (>= lemma1.x41 lemma1.x1) (>= lemma1.x41 lemma1.x3) (or (= lemma1.x41 lemma1.x1) (= lemma1.x41 lemma1.x3))) (and (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero))) (and (= lemma1.p0 zero) (= lemma1.p1 zero))) (not (= lemma1.p8 zero)))) (check-sat) (pop 1) (reset-assertions)

; lemma2, on reals, direct
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x2 Real) ; v2
(declare-const lemma2.x3 Real) ; v3
(declare-const lemma2.x4 Real) ; v4
(declare-const lemma2.x7 Real)
(define-fun lemma2.d7 () Bool (ite (= lemma2.x0 0.0) (= lemma2.x7 0.0) (= (* lemma2.x7 lemma2.x0) lemma2.x1)))
(declare-const lemma2.x8 Real)
(define-fun lemma2.d8 () Bool (ite (= lemma2.x0 0.0) (= lemma2.x8 0.0) (= (* lemma2.x8 lemma2.x0) 1.0)))
(define-fun lemma2.step0 () Bool (< 0.0 lemma2.x0)) ; assume
(define-fun lemma2.step1 () Bool (<= 1.0 lemma2.x0)) ; assume
(define-fun lemma2.step2 () Bool (<= 0.0 lemma2.x2)) ; assume
(define-fun lemma2.step3 () Bool (<= lemma2.x7 lemma2.x8)) ; assume
(define-fun lemma2.step4 () Bool (<= lemma2.x4 (+ lemma2.x3 (- 1.0)))) ; assume
(define-fun lemma2.step5 () Bool (<= lemma2.x2 lemma2.x4)) ; assume
(define-fun lemma2.step6 () Bool (= lemma2.x1 lemma2.x3)) ; assume
(define-fun lemma2.step7 () Bool (= lemma2.x2 0.0)) ; conclusion
(assert (and lemma2.d7 lemma2.d8 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 lemma2.step4 lemma2.step5 lemma2.step6 (not lemma2.step7))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x1 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0)))) (and (>= closed.x1 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0)))) (and (>= closed.x1 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0)))) (and (>= closed.x1 0.0) (= (- 1.0 closed.x2) 0.0) (or (> (- 0.0 closed.x1) 0.0) (or (> (- 1.0 closed.x2) 0.0) (> (- closed.x2 1.0) 0.0)))) (and (>= (- closed.x3 1.0) 0.0) (>= closed.x4 0.0) (>= (- closed.x5 closed.x6) 0.0) (>= closed.p0 0.0) (>= (- closed.x8 closed.x4) 0.0) (= (- closed.x7 closed.x9) 0.0) (or (>= (- 0.0 closed.x3) 0.0) (> (- 1.0 closed.x3) 0.0) (> (- 0.0 closed.x4) 0.0) (> (- closed.x6 closed.x5) 0.0) (> closed.p1 0.0) (> (- closed.x4 closed.x8) 0.0) (or (> (- closed.x7 closed.x9) 0.0) (> (- closed.x9 closed.x7) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.x0 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> 0.0 0.0) (> 0.0 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (= (- 0.0 closed.x4) 0.0) (or (> (- 0.0 closed.x4) 0.0) (> closed.x4 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'attribute_inference/parity_holds_iff_no_attack_beats_guessing.smt2', sha256 c72f72deb1d90194
