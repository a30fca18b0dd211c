; qifproof-script version 3
; chernoff_bound: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas on reals, 0 with no guide
; - 1 own lemma at n = 2 only
; It takes on trust: the laws of functions.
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(define-fun lemma1.t12 () Real (+ (* lemma1.x1 lemma1.x2) (- (* lemma1.x1 lemma1.x0))))
(declare-const lemma1.x13 Real)
(define-fun lemma1.d13 () Bool true)
(define-fun lemma1.step0 () Bool (<= 0.0 lemma1.x1)) ; assume
(define-fun lemma1.step1 () Bool (and (< 0.0 lemma1.x13) (<= (+ 1.0 lemma1.t12) lemma1.x13) (<= (* lemma1.x13 (+ 1.0 (- lemma1.t12))) 1.0))) ; law
(define-fun lemma1.step2 () Bool (and (< 0.0 lemma1.x13) (<= (+ 1.0 lemma1.t12) lemma1.x13) (<= (* lemma1.x13 (+ 1.0 (- lemma1.t12))) 1.0))) ; law
(define-fun lemma1.step3 () Bool (or (not (<= lemma1.x0 lemma1.x2)) (<= 1.0 lemma1.x13))) ; conclusion
(define-fun lemma1.p1.0 () Real (- (+ (* lemma1.x0 lemma1.x1) lemma1.x13) 1.0 (* lemma1.x1 lemma1.x2)))
(define-fun lemma1.case1.1 ((o Real)) Bool (and (>= lemma1.x1 o) (> lemma1.x13 o) (>= lemma1.p1.0 o) (>= (- lemma1.x2 lemma1.x0) o) (> (- 1.0 lemma1.x13) o)))
(push 1) (assert (and pinned (and (lemma1.case1.1 zero) (times (- 1.0 lemma1.x13) (- 1.0 lemma1.x13)) (times lemma1.x13 (- 1.0 lemma1.x13)) (times lemma1.x1 (- lemma1.x2 lemma1.x0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d13 lemma1.step0 (not lemma1.step3) lemma1.step1 lemma1.step2 (not (lemma1.case1.1 0.0)))) (check-sat) (pop 1) (reset-assertions)

; lemma2, on reals, guided
(declare-const lemma2.x0 Real) ; v0
(declare-const lemma2.x1 Real) ; v1
(declare-const lemma2.x2 Real) ; v2
(declare-const lemma2.x3 Real) ; v3
(define-fun lemma2.t9 () Real (* (- lemma2.x1) lemma2.x0))
(declare-const lemma2.x10 Real)
(define-fun lemma2.d10 () Bool true)
(define-fun lemma2.t16 () Real (+ (* lemma2.x1 lemma2.x2) (- (* lemma2.x1 lemma2.x0))))
(declare-const lemma2.x17 Real)
(define-fun lemma2.d17 () Bool true)
(declare-const lemma2.x21 Real)
(define-fun lemma2.d21 () Bool (ite (<= lemma2.x0 lemma2.x2) (= lemma2.x21 lemma2.x3) (= lemma2.x21 0.0)))
(declare-const lemma2.x23 Real)
(define-fun lemma2.d23 () Bool true)
(define-fun lemma2.t26 () Real (+ lemma2.t9 (* lemma2.x1 lemma2.x2)))
(define-fun lemma2.x52 () Real lemma2.x17)
(define-fun lemma2.d52 () Bool true)
(define-fun lemma2.step0 () Bool (<= 0.0 lemma2.x1)) ; assume
(define-fun lemma2.step1 () Bool (<= 0.0 lemma2.x3)) ; assume
(define-fun lemma2.step2 () Bool (and (< 0.0 lemma2.x17) (<= (+ 1.0 lemma2.t16) lemma2.x17) (<= (* lemma2.x17 (+ 1.0 (- lemma2.t16))) 1.0))) ; law
(define-fun lemma2.step3 () Bool (or (not (<= lemma2.x0 lemma2.x2)) (<= 1.0 lemma2.x17))) ; assume
(define-fun lemma2.step4 () Bool (and (< 0.0 lemma2.x10) (<= (+ 1.0 lemma2.t9) lemma2.x10) (<= (* lemma2.x10 (+ 1.0 (- lemma2.t9))) 1.0))) ; law
(define-fun lemma2.step5 () Bool (and (< 0.0 lemma2.x23) (<= (+ 1.0 (* lemma2.x1 lemma2.x2)) lemma2.x23) (<= (* lemma2.x23 (+ 1.0 (- (* lemma2.x1 lemma2.x2)))) 1.0))) ; law
(define-fun lemma2.step6 () Bool (= lemma2.t26 lemma2.t26)) ; require
(define-fun lemma2.step7 () Bool (= lemma2.x52 (* lemma2.x10 lemma2.x23))) ; law
(define-fun lemma2.step8 () Bool (and (< 0.0 lemma2.x10) (<= (+ 1.0 lemma2.t9) lemma2.x10) (<= (* lemma2.x10 (+ 1.0 (- lemma2.t9))) 1.0))) ; law
(define-fun lemma2.step9 () Bool (and (< 0.0 lemma2.x23) (<= (+ 1.0 (* lemma2.x1 lemma2.x2)) lemma2.x23) (<= (* lemma2.x23 (+ 1.0 (- (* lemma2.x1 lemma2.x2)))) 1.0))) ; law
(define-fun lemma2.step10 () Bool (<= lemma2.x21 (* (* lemma2.x10 lemma2.x3) lemma2.x23))) ; conclusion
(define-fun lemma2.p3.0 () Real (- lemma2.x21 (* lemma2.x3 lemma2.x10 lemma2.x23)))
(define-fun lemma2.p3.1 () Real (- (* lemma2.x10 lemma2.x23) lemma2.x17))
(define-fun lemma2.case3.2 ((o Real)) Bool (and (>= lemma2.x3 o) (= lemma2.p3.1 o) (> lemma2.p3.0 o) (= (- lemma2.x21 lemma2.x3) o) (>= (- lemma2.x17 1.0) o)))
(define-fun lemma2.case3.3 ((o Real)) Bool (and (>= lemma2.x3 o) (> lemma2.x10 o) (> lemma2.x23 o) (> lemma2.p3.0 o) (= lemma2.x21 o)))
(push 1) (assert (and lemma2.d21 (not lemma2.d52))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (lemma2.case3.2 zero) (times lemma2.x3 (- lemma2.x17 1.0)) (vanishes lemma2.p3.1 lemma2.x3)) (and (lemma2.case3.3 zero) (times lemma2.x3 lemma2.x10) (times (* lemma2.x3 lemma2.x10) lemma2.x23))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma2.d10 lemma2.d17 lemma2.d21 lemma2.d23 lemma2.d52 lemma2.step0 lemma2.step1 lemma2.step3 (not lemma2.step10) lemma2.step2 lemma2.step4 lemma2.step5 (or (not lemma2.step6) lemma2.step7) lemma2.step8 lemma2.step9 (not (or (lemma2.case3.2 0.0) (lemma2.case3.3 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma3, at n = 2 only, guided
(declare-const lemma3.x0 Real) ; v0[0]
(declare-const lemma3.x1 Real) ; v0[1]
(declare-const lemma3.x2 Real) ; v1[0]
(declare-const lemma3.x3 Real) ; v1[1]
(declare-const lemma3.x4 Real) ; v2
(declare-const lemma3.x5 Real) ; v3
(declare-const lemma3.x17 Real)
(define-fun lemma3.d17 () Bool (ite (<= lemma3.x4 lemma3.x2) (= lemma3.x17 lemma3.x0) (= lemma3.x17 0.0)))
(declare-const lemma3.x19 Real)
(define-fun lemma3.d19 () Bool (ite (<= lemma3.x4 lemma3.x3) (= lemma3.x19 lemma3.x1) (= lemma3.x19 0.0)))
(define-fun lemma3.t23 () Real (* (- lemma3.x5) lemma3.x4))
(declare-const lemma3.x24 Real)
(define-fun lemma3.d24 () Bool true)
(declare-const lemma3.x26 Real)
(define-fun lemma3.d26 () Bool true)
(declare-const lemma3.x29 Real)
(define-fun lemma3.d29 () Bool true)
(define-fun lemma3.step0 () Bool (and (and (<= 0.0 lemma3.x0) (<= 0.0 lemma3.x1)) (= (+ lemma3.x0 lemma3.x1) 1.0))) ; domain
(define-fun lemma3.step1 () Bool true) ; domain
(define-fun lemma3.step2 () Bool true) ; domain
(define-fun lemma3.step3 () Bool (<= 0.0 lemma3.x5)) ; domain
(define-fun lemma3.step4 () Bool (and (<= lemma3.x17 (* (* lemma3.x24 lemma3.x0) lemma3.x26)) (<= lemma3.x19 (* (* lemma3.x24 lemma3.x1) lemma3.x29)))) ; assume
(define-fun lemma3.step5 () Bool (<= (+ lemma3.x17 lemma3.x19) (* lemma3.x24 (+ (* lemma3.x0 lemma3.x26) (* lemma3.x1 lemma3.x29))))) ; conclusion
(define-fun lemma3.p0 () Real (- (+ lemma3.x0 lemma3.x1) 1.0))
(declare-const lemma3.x41 Real)
(define-fun lemma3.p1 () Real (- 0.0 (* lemma3.x4 lemma3.x5)))
(declare-const lemma3.x42 Real)
(define-fun lemma3.p2 () Real (- lemma3.x0 (* lemma3.x0 lemma3.x41 lemma3.x42)))
(define-fun lemma3.p3 () Real (- 0.0 (* lemma3.x0 lemma3.x41 lemma3.x42)))
(define-fun lemma3.p4 () Real (ite (not (>= (- lemma3.x2 lemma3.x4) zero)) lemma3.p3 lemma3.p2))
(declare-const lemma3.x43 Real)
(define-fun lemma3.p5 () Real (- lemma3.x1 (* lemma3.x1 lemma3.x41 lemma3.x43)))
(define-fun lemma3.p6 () Real (- 0.0 (* lemma3.x1 lemma3.x41 lemma3.x43)))
(define-fun lemma3.p7 () Real (ite (not (>= (- lemma3.x3 lemma3.x4) zero)) lemma3.p6 lemma3.p5))
(define-fun lemma3.p8 () Real (- 1.0 (* lemma3.x4 lemma3.x5) lemma3.x41))
(define-fun lemma3.p9 () Real (- (+ (* lemma3.x4 lemma3.x5 lemma3.x41) lemma3.x41) 1.0))
(define-fun lemma3.p10 () Real (- (+ 1.0 (* lemma3.x2 lemma3.x5)) lemma3.x42))
(define-fun lemma3.p11 () Real (- lemma3.x42 1.0 (* lemma3.x2 lemma3.x5 lemma3.x42)))
(define-fun lemma3.p12 () Real (- (+ 1.0 (* lemma3.x3 lemma3.x5)) lemma3.x43))
(define-fun lemma3.p13 () Real (- lemma3.x43 1.0 (* lemma3.x3 lemma3.x5 lemma3.x43)))
(define-fun lemma3.p14 () Real (- 0.0 (* lemma3.x2 lemma3.x5) (* lemma3.x4 lemma3.x5)))
(define-fun lemma3.p15 () Real (- 0.0 (* lemma3.x3 lemma3.x5) (* lemma3.x4 lemma3.x5)))
(define-fun lemma3.p16 () Real (+ (* lemma3.x2 lemma3.x5) (* lemma3.x4 lemma3.x5)))
(define-fun lemma3.p17 () Real (+ (* lemma3.x3 lemma3.x5) (* lemma3.x4 lemma3.x5)))
(define-fun lemma3.p18 () Real (- (+ lemma3.x0 lemma3.x1) (* lemma3.x0 lemma3.x41 lemma3.x42) (* lemma3.x1 lemma3.x41 lemma3.x43)))
(define-fun lemma3.p19 () Real (- lemma3.x0 (* lemma3.x0 lemma3.x41 lemma3.x42) (* lemma3.x1 lemma3.x41 lemma3.x43)))
(define-fun lemma3.p20 () Real (ite (and (>= (- lemma3.x2 lemma3.x4) zero) (not (>= (- lemma3.x3 lemma3.x4) zero))) lemma3.p19 lemma3.p18))
(define-fun lemma3.p21 () Real (- lemma3.x1 (* lemma3.x0 lemma3.x41 lemma3.x42) (* lemma3.x1 lemma3.x41 lemma3.x43)))
(define-fun lemma3.p22 () Real (ite (and (not (>= (- lemma3.x2 lemma3.x4) zero)) (>= (- lemma3.x3 lemma3.x4) zero)) lemma3.p21 lemma3.p20))
(define-fun lemma3.p23 () Real (- 0.0 (* lemma3.x0 lemma3.x41 lemma3.x42) (* lemma3.x1 lemma3.x41 lemma3.x43)))
(define-fun lemma3.p24 () Real (ite (and (not (>= (- lemma3.x2 lemma3.x4) zero)) (not (>= (- lemma3.x3 lemma3.x4) zero))) lemma3.p23 lemma3.p22))
(push 1) (assert (and pinned true true true (and (and (<= (- 0.0 lemma3.x0) zero) (<= (- 0.0 lemma3.x1) zero)) (= lemma3.p0 zero)) (and true true) true (<= (- 0.0 lemma3.x5) zero) (and (<= lemma3.p4 zero) (<= lemma3.p7 zero)) (and (< (- 0.0 lemma3.x41) zero) (<= lemma3.p8 zero) (<= lemma3.p9 zero)) (and (and (< (- 0.0 lemma3.x42) zero) (<= lemma3.p10 zero) (<= lemma3.p11 zero)) (and (< (- 0.0 lemma3.x43) zero) (<= lemma3.p12 zero) (<= lemma3.p13 zero))) (and (and (or (< lemma3.p14 zero) (<= (- lemma3.x42 lemma3.x41) zero)) (or (<= lemma3.p14 zero) (< (- lemma3.x42 lemma3.x41) zero))) (and (or (< lemma3.p15 zero) (<= (- lemma3.x43 lemma3.x41) zero)) (or (<= lemma3.p15 zero) (< (- lemma3.x43 lemma3.x41) zero)))) (and (and (or (< lemma3.p16 zero) (<= (- lemma3.x41 lemma3.x42) zero)) (or (<= lemma3.p16 zero) (< (- lemma3.x41 lemma3.x42) zero))) (and (or (< lemma3.p17 zero) (<= (- lemma3.x41 lemma3.x43) zero)) (or (<= lemma3.p17 zero) (< (- lemma3.x41 lemma3.x43) zero)))) (not (<= lemma3.p24 zero)))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (> (- 0.0 closed.x0) 0.0)) (and (or (> (- closed.x2 closed.x1) 0.0) (>= (- closed.x3 1.0) 0.0)) (and (>= (- closed.x1 closed.x2) 0.0) (> (- 1.0 closed.x3) 0.0))) (and (>= closed.x0 0.0) (>= closed.x4 0.0) (or (> (- closed.x2 closed.x5) 0.0) (>= (- closed.x6 1.0) 0.0)) (or (> (- 0.0 closed.x0) 0.0) (> (- 0.0 closed.x4) 0.0) (and (>= (- closed.x5 closed.x2) 0.0) (> (- 1.0 closed.x6) 0.0)))) (and (>= (- closed.x7 closed.x8) 0.0) (> (- closed.x8 closed.x7) 0.0)) (and (>= closed.x9 0.0) (= (- 1.0 closed.x10) 0.0) (>= closed.x0 0.0) (>= (- closed.x11 closed.x12) 0.0) (or (or (> (- 0.0 closed.x9) 0.0) (or (> (- 1.0 closed.x10) 0.0) (> (- closed.x10 1.0) 0.0))) false false (> (- 0.0 closed.x0) 0.0) (> (- closed.x12 closed.x11) 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x13 closed.x14) 0.0) (> (- closed.x14 closed.x13) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'tails/chernoff_bound.smt2', sha256 80a6feed95964f74
