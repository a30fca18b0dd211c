; qifproof-script version 3
; zero_information_iff_independent: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures, for every size
; - 1 own lemma likewise
; - 1 own lemma at n = 2, m = 2 only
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
(define-fun closed.p0 () Real (- (+ closed.x4 closed.x5) closed.x6))
(declare-const closed.x7 Real)
(declare-const closed.x8 Real)
(declare-const closed.x9 Real)
(declare-const closed.x10 Real)
(declare-const closed.x11 Real)
(define-fun closed.p1 () Real (- closed.x6 closed.x4 closed.x5))
(declare-const closed.x12 Real)
(declare-const closed.x13 Real)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma2, from the lemmas that it cites, on closed measures
(declare-const lemma2.x0 Real)
(declare-const lemma2.x1 Real)
(declare-const lemma2.x2 Real)
(declare-const lemma2.x3 Real)
(declare-const lemma2.x4 Real)
(declare-const lemma2.x5 Real)
(declare-const lemma2.x6 Real)
(define-fun lemma2.p0 () Real (- (+ lemma2.x4 lemma2.x5) lemma2.x6))
(define-fun lemma2.p1 () Real (- lemma2.x6 lemma2.x4 lemma2.x5))
(push 1) (assert (or (and (>= lemma2.x0 0.0) (= (- 1.0 lemma2.x1) 0.0) (= (- lemma2.x2 lemma2.x3) 0.0) (or (or (> (- 0.0 lemma2.x0) 0.0) (or (> (- 1.0 lemma2.x1) 0.0) (> (- lemma2.x1 1.0) 0.0))) (or (> (- lemma2.x2 lemma2.x3) 0.0) (> (- lemma2.x3 lemma2.x2) 0.0)))) (and (= lemma2.p0 0.0) (or (> lemma2.p0 0.0) (> lemma2.p1 0.0))))) (check-sat) (pop 1) (reset-assertions)

; lemma2, at n = 2, m = 2 only, guided
(declare-const lemma2.x0 Real) ; v0[0,0]
(declare-const lemma2.x1 Real) ; v0[0,1]
(declare-const lemma2.x2 Real) ; v0[1,0]
(declare-const lemma2.x3 Real) ; v0[1,1]
(declare-const lemma2.x18 Real)
(define-fun lemma2.d18 () Bool true)
(declare-const lemma2.x20 Real)
(define-fun lemma2.d20 () Bool true)
(declare-const lemma2.x26 Real)
(define-fun lemma2.d26 () Bool true)
(declare-const lemma2.x29 Real)
(define-fun lemma2.d29 () Bool true)
(declare-const lemma2.x34 Real)
(define-fun lemma2.d34 () Bool true)
(declare-const lemma2.x36 Real)
(define-fun lemma2.d36 () Bool true)
(declare-const lemma2.x39 Real)
(define-fun lemma2.d39 () Bool true)
(declare-const lemma2.x41 Real)
(define-fun lemma2.d41 () Bool true)
(define-fun lemma2.t61 () Bool (or (not (= (+ (+ (- (+ (* (+ lemma2.x0 lemma2.x1) lemma2.x18) (* (+ lemma2.x2 lemma2.x3) lemma2.x20))) (- (+ (* (+ lemma2.x0 lemma2.x2) lemma2.x26) (* (+ lemma2.x1 lemma2.x3) lemma2.x29)))) (- (- (+ (+ (* lemma2.x0 lemma2.x34) (* lemma2.x1 lemma2.x36)) (+ (* lemma2.x2 lemma2.x39) (* lemma2.x3 lemma2.x41)))))) 0.0)) (and (and (= lemma2.x0 (* (+ lemma2.x0 lemma2.x1) (+ lemma2.x0 lemma2.x2))) (= lemma2.x1 (* (+ lemma2.x0 lemma2.x1) (+ lemma2.x1 lemma2.x3)))) (and (= lemma2.x2 (* (+ lemma2.x2 lemma2.x3) (+ lemma2.x0 lemma2.x2))) (= lemma2.x3 (* (+ lemma2.x2 lemma2.x3) (+ lemma2.x1 lemma2.x3)))))))
(define-fun lemma2.step0 () Bool (and (and (and (<= 0.0 lemma2.x0) (<= 0.0 lemma2.x1)) (and (<= 0.0 lemma2.x2) (<= 0.0 lemma2.x3))) (= (+ (+ lemma2.x0 lemma2.x1) (+ lemma2.x2 lemma2.x3)) 1.0))) ; domain
(define-fun lemma2.step1 () Bool lemma2.t61) ; conclusion
(define-fun lemma2.p0 () Real (- (+ lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3) 1.0))
(define-fun lemma2.p1 () Real (- 0.0 (* lemma2.x0 lemma2.x0) (* lemma2.x0 lemma2.x1) (* lemma2.x0 lemma2.x2) (* lemma2.x1 lemma2.x2)))
(define-fun lemma2.p2 () Real (- 0.0 (* lemma2.x0 lemma2.x1) (* lemma2.x0 lemma2.x3) (* lemma2.x1 lemma2.x1) (* lemma2.x1 lemma2.x3)))
(define-fun lemma2.p3 () Real (- 0.0 (* lemma2.x0 lemma2.x2) (* lemma2.x0 lemma2.x3) (* lemma2.x2 lemma2.x2) (* lemma2.x2 lemma2.x3)))
(define-fun lemma2.p4 () Real (- 0.0 (* lemma2.x1 lemma2.x2) (* lemma2.x1 lemma2.x3) (* lemma2.x2 lemma2.x3) (* lemma2.x3 lemma2.x3)))
(declare-const lemma2.x62 Real)
(declare-const lemma2.x63 Real)
(declare-const lemma2.x64 Real)
(declare-const lemma2.x65 Real)
(declare-const lemma2.x66 Real)
(declare-const lemma2.x67 Real)
(declare-const lemma2.x68 Real)
(declare-const lemma2.x69 Real)
(define-fun lemma2.p5 () Real (- (+ lemma2.x0 (* lemma2.x0 lemma2.x62) (* lemma2.x0 lemma2.x64) lemma2.x1 (* lemma2.x1 lemma2.x62) (* lemma2.x1 lemma2.x65) lemma2.x2 (* lemma2.x2 lemma2.x63) (* lemma2.x2 lemma2.x64) lemma2.x3 (* lemma2.x3 lemma2.x63) (* lemma2.x3 lemma2.x65)) (* lemma2.x0 lemma2.x0) (* 2.0 lemma2.x0 lemma2.x1) (* 2.0 lemma2.x0 lemma2.x2) (* 2.0 lemma2.x0 lemma2.x3) (* lemma2.x0 lemma2.x66) (* lemma2.x1 lemma2.x1) (* 2.0 lemma2.x1 lemma2.x2) (* 2.0 lemma2.x1 lemma2.x3) (* lemma2.x1 lemma2.x68) (* lemma2.x2 lemma2.x2) (* 2.0 lemma2.x2 lemma2.x3) (* lemma2.x2 lemma2.x67) (* lemma2.x3 lemma2.x3) (* lemma2.x3 lemma2.x69)))
(define-fun lemma2.p6 () Real (- lemma2.x0 (* lemma2.x0 lemma2.x0) (* lemma2.x0 lemma2.x1) (* lemma2.x0 lemma2.x2) (* lemma2.x1 lemma2.x2)))
(define-fun lemma2.p7 () Real (- lemma2.x1 (* lemma2.x0 lemma2.x1) (* lemma2.x0 lemma2.x3) (* lemma2.x1 lemma2.x1) (* lemma2.x1 lemma2.x3)))
(define-fun lemma2.p8 () Real (- lemma2.x2 (* lemma2.x0 lemma2.x2) (* lemma2.x0 lemma2.x3) (* lemma2.x2 lemma2.x2) (* lemma2.x2 lemma2.x3)))
(define-fun lemma2.p9 () Real (- lemma2.x3 (* lemma2.x1 lemma2.x2) (* lemma2.x1 lemma2.x3) (* lemma2.x2 lemma2.x3) (* lemma2.x3 lemma2.x3)))
(define-fun lemma2.p10 () Real (- (+ (* lemma2.x0 lemma2.x0) (* 2.0 lemma2.x0 lemma2.x1) (* 2.0 lemma2.x0 lemma2.x2) (* 2.0 lemma2.x0 lemma2.x3) (* lemma2.x1 lemma2.x1) (* 2.0 lemma2.x1 lemma2.x2) (* 2.0 lemma2.x1 lemma2.x3) (* lemma2.x2 lemma2.x2) (* 2.0 lemma2.x2 lemma2.x3) (* lemma2.x3 lemma2.x3)) lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3))
(define-fun lemma2.p11 () Real (- 1.0 lemma2.x0 lemma2.x1 lemma2.x2 lemma2.x3))
(define-fun lemma2.p12 () Real (- (+ (* lemma2.x0 lemma2.x0) (* lemma2.x0 lemma2.x1) (* lemma2.x0 lemma2.x2) (* lemma2.x1 lemma2.x2)) lemma2.x0))
(define-fun lemma2.p13 () Real (- (+ (* lemma2.x0 lemma2.x2) (* lemma2.x0 lemma2.x3) (* lemma2.x2 lemma2.x2) (* lemma2.x2 lemma2.x3)) lemma2.x2))
(define-fun lemma2.p14 () Real (- (+ (* lemma2.x0 lemma2.x1) (* lemma2.x0 lemma2.x3) (* lemma2.x1 lemma2.x1) (* lemma2.x1 lemma2.x3)) lemma2.x1))
(define-fun lemma2.p15 () Real (- (+ (* lemma2.x1 lemma2.x2) (* lemma2.x1 lemma2.x3) (* lemma2.x2 lemma2.x3) (* lemma2.x3 lemma2.x3)) lemma2.x3))
(define-fun lemma2.p16 () Real (- (+ (* lemma2.x0 lemma2.x66) (* lemma2.x1 lemma2.x68) (* lemma2.x2 lemma2.x67) (* lemma2.x3 lemma2.x69)) (* lemma2.x0 lemma2.x62) (* lemma2.x0 lemma2.x64) (* lemma2.x1 lemma2.x62) (* lemma2.x1 lemma2.x65) (* lemma2.x2 lemma2.x63) (* lemma2.x2 lemma2.x64) (* lemma2.x3 lemma2.x63) (* lemma2.x3 lemma2.x65)))
(define-fun lemma2.p17 () Real (- (+ (* lemma2.x0 lemma2.x62) (* lemma2.x0 lemma2.x64) (* lemma2.x1 lemma2.x62) (* lemma2.x1 lemma2.x65) (* lemma2.x2 lemma2.x63) (* lemma2.x2 lemma2.x64) (* lemma2.x3 lemma2.x63) (* lemma2.x3 lemma2.x65)) (* lemma2.x0 lemma2.x66) (* lemma2.x1 lemma2.x68) (* lemma2.x2 lemma2.x67) (* lemma2.x3 lemma2.x69)))
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero))) (= lemma2.p0 zero)) (not (and (and (and (<= (- 0.0 lemma2.x0) zero) (<= lemma2.p1 zero) (or (<= lemma2.x0 zero) (< (- 0.0 lemma2.x0 lemma2.x1) zero)) (or (<= lemma2.x0 zero) (< (- 0.0 lemma2.x0 lemma2.x2) zero)) (or (<= lemma2.x0 zero) (< (- 0.0 lemma2.x0) zero)) (or (<= lemma2.x0 zero) (not (< (- 0.0 lemma2.x0 lemma2.x1) zero)) (not (< (- 0.0 lemma2.x0 lemma2.x2) zero)) (not (< (- 0.0 lemma2.x0) zero)) (<= 0.0 zero))) (and (<= (- 0.0 lemma2.x1) zero) (<= lemma2.p2 zero) (or (<= lemma2.x1 zero) (< (- 0.0 lemma2.x0 lemma2.x1) zero)) (or (<= lemma2.x1 zero) (< (- 0.0 lemma2.x1 lemma2.x3) zero)) (or (<= lemma2.x1 zero) (< (- 0.0 lemma2.x1) zero)) (or (<= lemma2.x1 zero) (not (< (- 0.0 lemma2.x0 lemma2.x1) zero)) (not (< (- 0.0 lemma2.x1 lemma2.x3) zero)) (not (< (- 0.0 lemma2.x1) zero)) (<= 0.0 zero)))) (and (and (<= (- 0.0 lemma2.x2) zero) (<= lemma2.p3 zero) (or (<= lemma2.x2 zero) (< (- 0.0 lemma2.x2 lemma2.x3) zero)) (or (<= lemma2.x2 zero) (< (- 0.0 lemma2.x0 lemma2.x2) zero)) (or (<= lemma2.x2 zero) (< (- 0.0 lemma2.x2) zero)) (or (<= lemma2.x2 zero) (not (< (- 0.0 lemma2.x2 lemma2.x3) zero)) (not (< (- 0.0 lemma2.x0 lemma2.x2) zero)) (not (< (- 0.0 lemma2.x2) zero)) (<= 0.0 zero))) (and (<= (- 0.0 lemma2.x3) zero) (<= lemma2.p4 zero) (or (<= lemma2.x3 zero) (< (- 0.0 lemma2.x2 lemma2.x3) zero)) (or (<= lemma2.x3 zero) (< (- 0.0 lemma2.x1 lemma2.x3) zero)) (or (<= lemma2.x3 zero) (< (- 0.0 lemma2.x3) zero)) (or (<= lemma2.x3 zero) (not (< (- 0.0 lemma2.x2 lemma2.x3) zero)) (not (< (- 0.0 lemma2.x1 lemma2.x3) zero)) (not (< (- 0.0 lemma2.x3) zero)) (<= 0.0 zero)))))) (times lemma2.x0 lemma2.x0) (times lemma2.x0 lemma2.x1) (times lemma2.x0 lemma2.x2) (times lemma2.x0 lemma2.x3) (times lemma2.x1 lemma2.x0) (times lemma2.x1 lemma2.x1) (times lemma2.x1 lemma2.x2) (times lemma2.x1 lemma2.x3) (times lemma2.x2 lemma2.x0) (times lemma2.x2 lemma2.x1) (times lemma2.x2 lemma2.x2) (times lemma2.x2 lemma2.x3) (times lemma2.x3 lemma2.x0) (times lemma2.x3 lemma2.x1) (times lemma2.x3 lemma2.x2) (times lemma2.x3 lemma2.x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero))) (= lemma2.p0 zero)) (and (<= lemma2.p5 zero) (or (< lemma2.p5 zero) (and (and (= lemma2.p6 zero) (= lemma2.p7 zero)) (and (= lemma2.p8 zero) (= lemma2.p9 zero))))) (not (or (and (<= lemma2.p10 zero) (not (and (and (= lemma2.p6 zero) (= lemma2.p7 zero)) (and (= lemma2.p8 zero) (= lemma2.p9 zero))))) (and (and (= lemma2.p6 zero) (= lemma2.p7 zero)) (and (= lemma2.p8 zero) (= lemma2.p9 zero))))) (vanishes lemma2.p11 lemma2.x0) (vanishes lemma2.p11 lemma2.x1) (vanishes lemma2.p11 lemma2.x2) (vanishes lemma2.p11 lemma2.x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true (and (and (and (<= (- 0.0 lemma2.x0) zero) (<= (- 0.0 lemma2.x1) zero)) (and (<= (- 0.0 lemma2.x2) zero) (<= (- 0.0 lemma2.x3) zero))) (= lemma2.p0 zero)) (or (and (<= lemma2.p10 zero) (not (and (and (= lemma2.p6 zero) (= lemma2.p7 zero)) (and (= lemma2.p8 zero) (= lemma2.p9 zero))))) (and (and (= lemma2.p6 zero) (= lemma2.p7 zero)) (and (= lemma2.p8 zero) (= lemma2.p9 zero)))) (and (<= lemma2.p5 zero) (or (< lemma2.p5 zero) (and (and (= lemma2.p6 zero) (= lemma2.p7 zero)) (and (= lemma2.p8 zero) (= lemma2.p9 zero))))) (not (or (not (= lemma2.p16 zero)) (and (and (= lemma2.p6 zero) (= lemma2.p7 zero)) (and (= lemma2.p8 zero) (= lemma2.p9 zero))))) (vanishes lemma2.p11 lemma2.x0) (vanishes lemma2.p11 lemma2.x1) (vanishes lemma2.p11 lemma2.x2) (vanishes lemma2.p11 lemma2.x3))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0))) (or (or (> (- closed.x2 closed.x3) 0.0) (> (- closed.x3 closed.x2) 0.0)) (and (= closed.p0 0.0) true))) (and (and (= (- closed.x7 closed.x0) 0.0) (= (- closed.x8 closed.x9) 0.0) (= (- closed.x10 closed.x11) 0.0) (= (- closed.x2 closed.x3) 0.0)) (or (> closed.p0 0.0) (> closed.p1 0.0)))) (and (>= closed.x0 0.0) (= (- 1.0 closed.x1) 0.0) (or (> (- 0.0 closed.x0) 0.0) (or (> (- 1.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (or (or (> closed.p0 0.0) (> closed.p1 0.0)) (= (- closed.x12 closed.x13) 0.0)) (and (= closed.p0 0.0) (or (> (- closed.x12 closed.x13) 0.0) (> (- closed.x13 closed.x12) 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 1, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (or (or (> closed.p0 0.0) (> closed.p1 0.0)) (= (- closed.x12 closed.x13) 0.0)) (or (or (> (- closed.x12 closed.x13) 0.0) (> (- closed.x13 closed.x12) 0.0)) (= closed.p0 0.0)) (or (and (= closed.p0 0.0) (or (> (- closed.x12 closed.x13) 0.0) (> (- closed.x13 closed.x12) 0.0))) (and (= (- closed.x12 closed.x13) 0.0) (or (> closed.p0 0.0) (> closed.p1 0.0)))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/zero_information_iff_independent.smt2', sha256 e31631d1eaca381a
