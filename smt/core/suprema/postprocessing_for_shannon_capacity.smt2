; qifproof-script version 3
; postprocessing_for_shannon_capacity: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; postprocessing_for_shannon_capacity[part-1]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 2 own lemmas at n = 2, m = 2, l = 2 only
; It takes on trust: min_capacity_caps_shannon_capacity.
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
(define-fun closed.p0 () Real (- (+ closed.x8 closed.x9 closed.x11) closed.x10))
(define-fun closed.p1 () Real (- closed.x10 closed.x8 closed.x9 closed.x11))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, at n = 2, m = 2, l = 2 only, guided
(declare-const lemma1.x0 Real) ; v0[0,0]
(declare-const lemma1.x1 Real) ; v0[0,1]
(declare-const lemma1.x2 Real) ; v0[1,0]
(declare-const lemma1.x3 Real) ; v0[1,1]
(declare-const lemma1.x4 Real) ; v1[0,0]
(declare-const lemma1.x5 Real) ; v1[0,1]
(declare-const lemma1.x6 Real) ; v1[1,0]
(declare-const lemma1.x7 Real) ; v1[1,1]
(declare-const lemma1.x8 Real) ; v2[0]
(declare-const lemma1.x9 Real) ; v2[1]
(define-fun lemma1.step0 () Bool (and (and (and (<= 0.0 lemma1.x0) (<= 0.0 lemma1.x1)) (and (<= 0.0 lemma1.x2) (<= 0.0 lemma1.x3))) (and (= (+ lemma1.x0 lemma1.x1) 1.0) (= (+ lemma1.x2 lemma1.x3) 1.0)))) ; domain
(define-fun lemma1.step1 () Bool (and (and (and (<= 0.0 lemma1.x4) (<= 0.0 lemma1.x5)) (and (<= 0.0 lemma1.x6) (<= 0.0 lemma1.x7))) (and (= (+ lemma1.x4 lemma1.x5) 1.0) (= (+ lemma1.x6 lemma1.x7) 1.0)))) ; domain
(define-fun lemma1.step2 () Bool (and (and (<= 0.0 (+ (* lemma1.x0 lemma1.x4) (* lemma1.x1 lemma1.x6))) (<= 0.0 (+ (* lemma1.x0 lemma1.x5) (* lemma1.x1 lemma1.x7)))) (and (<= 0.0 (+ (* lemma1.x2 lemma1.x4) (* lemma1.x3 lemma1.x6))) (<= 0.0 (+ (* lemma1.x2 lemma1.x5) (* lemma1.x3 lemma1.x7)))))) ; conclusion
(define-fun lemma1.p0 () Real (- (+ lemma1.x0 lemma1.x1) 1.0))
(define-fun lemma1.p1 () Real (- (+ lemma1.x2 lemma1.x3) 1.0))
(define-fun lemma1.p2 () Real (- (+ lemma1.x4 lemma1.x5) 1.0))
(define-fun lemma1.p3 () Real (- (+ lemma1.x6 lemma1.x7) 1.0))
(define-fun lemma1.p4 () Real (- 0.0 (* lemma1.x0 lemma1.x4) (* lemma1.x1 lemma1.x6)))
(define-fun lemma1.p5 () Real (- 0.0 (* lemma1.x0 lemma1.x5) (* lemma1.x1 lemma1.x7)))
(define-fun lemma1.p6 () Real (- 0.0 (* lemma1.x2 lemma1.x4) (* lemma1.x3 lemma1.x6)))
(define-fun lemma1.p7 () Real (- 0.0 (* lemma1.x2 lemma1.x5) (* lemma1.x3 lemma1.x7)))
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 lemma1.x0) zero) (<= (- 0.0 lemma1.x1) zero)) (and (<= (- 0.0 lemma1.x2) zero) (<= (- 0.0 lemma1.x3) zero))) (and (= lemma1.p0 zero) (= lemma1.p1 zero))) (and (and (and (<= (- 0.0 lemma1.x4) zero) (<= (- 0.0 lemma1.x5) zero)) (and (<= (- 0.0 lemma1.x6) zero) (<= (- 0.0 lemma1.x7) zero))) (and (= lemma1.p2 zero) (= lemma1.p3 zero))) (not (and (and (<= lemma1.p4 zero) (<= lemma1.p5 zero)) (and (<= lemma1.p6 zero) (<= lemma1.p7 zero)))) (times lemma1.x0 lemma1.x4) (times lemma1.x0 lemma1.x5) (times lemma1.x1 lemma1.x6) (times lemma1.x1 lemma1.x7) (times lemma1.x2 lemma1.x4) (times lemma1.x2 lemma1.x5) (times lemma1.x3 lemma1.x6) (times lemma1.x3 lemma1.x7))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2, m = 2, l = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0]
(declare-const lemma2.x1 Real) ; v0[0,1]
(declare-const lemma2.x2 Real) ; v0[1,0]
(declare-const lemma2.x3 Real) ; v0[1,1]
(declare-const lemma2.x4 Real) ; v1[0,0]
(declare-const lemma2.x5 Real) ; v1[0,1]
(declare-const lemma2.x6 Real) ; v1[1,0]
(declare-const lemma2.x7 Real) ; v1[1,1]
(declare-const lemma2.x8 Real) ; v2[0]
(declare-const lemma2.x9 Real) ; v2[1]
(define-fun lemma2.step0 () Bool (and (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3))) (and (= (+ lemma2.x0 lemma2.x1) 1.0) (= (+ lemma2.x2 lemma2.x3) 1.0)))) ; domain
(define-fun lemma2.step1 () Bool (and (and (and (<= 0.0 lemma2.x4) (<= 0.0 lemma2.x5)) (and (<= 0.0 lemma2.x6) (<= 0.0 lemma2.x7))) (and (= (+ lemma2.x4 lemma2.x5) 1.0) (= (+ lemma2.x6 lemma2.x7) 1.0)))) ; domain
(define-fun lemma2.step2 () Bool (and (= (+ (+ (* lemma2.x0 lemma2.x4) (* lemma2.x1 lemma2.x6)) (+ (* lemma2.x0 lemma2.x5) (* lemma2.x1 lemma2.x7))) 1.0) (= (+ (+ (* lemma2.x2 lemma2.x4) (* lemma2.x3 lemma2.x6)) (+ (* lemma2.x2 lemma2.x5) (* lemma2.x3 lemma2.x7))) 1.0))) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1) 1.0))
(define-fun lemma2.p1 () Real (- (+ lemma2.x2 lemma2.x3) 1.0))
(define-fun lemma2.p2 () Real (- (+ lemma2.x4 lemma2.x5) 1.0))
(define-fun lemma2.p3 () Real (- (+ lemma2.x6 lemma2.x7) 1.0))
(define-fun lemma2.p4 () Real (- (+ (* lemma2.x0 lemma2.x4) (* lemma2.x0 lemma2.x5) (* lemma2.x1 lemma2.x6) (* lemma2.x1 lemma2.x7)) 1.0))
(define-fun lemma2.p5 () Real (- (+ (* lemma2.x2 lemma2.x4) (* lemma2.x2 lemma2.x5) (* lemma2.x3 lemma2.x6) (* lemma2.x3 lemma2.x7)) 1.0))
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero))) (and (= lemma2.p0 zero) (= lemma2.p1 zero))) (and (and (and (<= (- 0.0 lemma2.x4) zero) (<= (- 0.0 lemma2.x5) zero)) (and (<= (- 0.0 lemma2.x6) zero) (<= (- 0.0 lemma2.x7) zero))) (and (= lemma2.p2 zero) (= lemma2.p3 zero))) (not (and (= lemma2.p4 zero) (= lemma2.p5 zero))) (vanishes (- 1.0 lemma2.x4 lemma2.x5) (- 0.0 lemma2.x0)) (vanishes (- 1.0 lemma2.x4 lemma2.x5) (- 0.0 lemma2.x2)) (vanishes (- 1.0 lemma2.x6 lemma2.x7) (- 0.0 lemma2.x1)) (vanishes (- 1.0 lemma2.x6 lemma2.x7) (- 0.0 lemma2.x3)) (vanishes (- 1.0 lemma2.x4 lemma2.x5) lemma2.x0) (vanishes (- 1.0 lemma2.x4 lemma2.x5) lemma2.x2) (vanishes (- 1.0 lemma2.x6 lemma2.x7) lemma2.x1) (vanishes (- 1.0 lemma2.x6 lemma2.x7) lemma2.x3))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))))) (and (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (>= closed.x6 0.0) (= (- 1.0 closed.x7) 0.0) (or (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0))) (or (> (- 0.0 closed.x6) 0.0) (or (> (- 1.0 closed.x7) 0.0) (> (- closed.x7 1.0) 0.0))))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p0 0.0) (> closed.p1 0.0))) (check-sat) (pop 1) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; postprocessing_for_shannon_capacity[part-2]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; It takes on trust: min_capacity_caps_shannon_capacity.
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
(define-fun closed.p0 () Real (- (+ closed.x4 closed.x5 closed.x7) closed.x6))
(define-fun closed.p1 () Real (- closed.x6 closed.x4 closed.x5 closed.x7))

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p0 0.0) (> closed.p1 0.0))) (check-sat) (pop 1) (reset-assertions)

(reset)
; ---- part 3
; qifproof-script version 3
; postprocessing_for_shannon_capacity[part-3]: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; It takes on trust: data_processing_for_information.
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
(define-fun closed.p0 () Real (- (+ closed.x7 closed.x9 closed.x11) closed.x6 closed.x8 closed.x10))
(define-fun closed.p1 () Real (- (+ closed.x6 closed.x8 closed.x10) closed.x7 closed.x9 closed.x11))

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (>= closed.x2 0.0) (= (- 1.0 closed.x3) 0.0) (>= closed.x4 0.0) (= (- 1.0 closed.x5) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (> (- 0.0 closed.x2) 0.0) (or (> (- 1.0 closed.x3) 0.0) (> (- closed.x3 1.0) 0.0))) (or (> (- 0.0 closed.x4) 0.0) (or (> (- 1.0 closed.x5) 0.0) (> (- closed.x5 1.0) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p0 0.0) (> closed.p1 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'suprema/postprocessing_for_shannon_capacity.smt2', sha256 b83b0231392367c7
