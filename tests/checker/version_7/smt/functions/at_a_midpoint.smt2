; qifproof-script version 3
; at_a_midpoint: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures
; - 2 own lemmas on reals, 0 with no guide
; It takes on trust: the laws of functions.
; Its unknowns stand for whole terms, so sat is no counterexample to the claim.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; f[0,0]
(declare-const x1 Real) ; f[0,1]
(declare-const x2 Real) ; f[1,0]
(declare-const x3 Real) ; f[1,1]
(declare-const x4 Real) ; f[2,0]
(declare-const x5 Real) ; f[2,1]
(declare-const x6 Real) ; f[3,0]
(declare-const x7 Real) ; f[3,1]
(declare-const x8 Real) ; x
(declare-const x9 Real) ; y
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= 2.0 0.0) (= x21 0.0) (= (* x21 2.0) (+ x8 x9))))
(declare-const x24 Real)
(define-fun d24 () Bool true)
(declare-const x26 Real)
(define-fun d26 () Bool true)
(declare-const x27 Real)
(define-fun d27 () Bool true)
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x9) (<= x9 1.0))) ; domain
(define-fun step3 () Bool (<= 0.0 x21)) ; division
(define-fun step4 () Bool (<= x21 1.0)) ; division
(define-fun step5 () Bool (<= 0.0 x8)) ; division
(define-fun step6 () Bool (<= x8 1.0)) ; division
(define-fun step7 () Bool (<= 0.0 x9)) ; division
(define-fun step8 () Bool (<= x9 1.0)) ; division
(define-fun step9 () Bool (<= (* 2.0 x24) (+ x26 x27))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(declare-const closed.x0 Real)
(declare-const closed.x1 Real)
(define-fun closed.p0 () Real (- 1.0 (* (/ 1.0 2.0) closed.x0) (* (/ 1.0 2.0) closed.x1)))
(define-fun closed.p1 () Real (- (+ (* (/ 1.0 2.0) closed.x0) (* (/ 1.0 2.0) closed.x1)) 1.0))
(declare-const closed.x2 Real)
(declare-const closed.x3 Real)
(declare-const closed.x4 Real)
(define-fun closed.p2 () Real (- (+ closed.x2 closed.x3) (* 2.0 closed.x4)))
(define-fun closed.p3 () Real (- (* 2.0 closed.x4) closed.x2 closed.x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; lemma1, on reals, guided
(declare-const lemma1.x0 Real) ; v0[0,0]
(declare-const lemma1.x1 Real) ; v0[0,1]
(declare-const lemma1.x2 Real) ; v0[1,0]
(declare-const lemma1.x3 Real) ; v0[1,1]
(declare-const lemma1.x4 Real) ; v0[2,0]
(declare-const lemma1.x5 Real) ; v0[2,1]
(declare-const lemma1.x6 Real) ; v0[3,0]
(declare-const lemma1.x7 Real) ; v0[3,1]
(declare-const lemma1.x8 Real) ; v1
(declare-const lemma1.x9 Real) ; v2
(define-fun lemma1.x21 () Real (+ (* (/ 1.0 2.0) lemma1.x8) (* (/ 1.0 2.0) lemma1.x9)))
(define-fun lemma1.d21 () Bool (ite (= 2.0 0.0) (= lemma1.x21 0.0) (= (* lemma1.x21 2.0) (+ lemma1.x8 lemma1.x9))))
(define-fun lemma1.step0 () Bool true) ; domain
(define-fun lemma1.step1 () Bool (and (<= 0.0 lemma1.x8) (<= lemma1.x8 1.0))) ; domain
(define-fun lemma1.step2 () Bool (and (<= 0.0 lemma1.x9) (<= lemma1.x9 1.0))) ; domain
(define-fun lemma1.step3 () Bool (<= 0.0 lemma1.x21)) ; conclusion
(define-fun lemma1.p3.0 () Real (- 0.0 (* (/ 1.0 2.0) lemma1.x8) (* (/ 1.0 2.0) lemma1.x9)))
(push 1) (assert (not lemma1.d21)) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma1.d21 lemma1.step0 lemma1.step1 lemma1.step2 (not lemma1.step3) (not false))) (check-sat) (pop 1) (reset-assertions)

; lemma2, on reals, guided
(declare-const lemma2.x0 Real) ; v0[0,0]
(declare-const lemma2.x1 Real) ; v0[0,1]
(declare-const lemma2.x2 Real) ; v0[1,0]
(declare-const lemma2.x3 Real) ; v0[1,1]
(declare-const lemma2.x4 Real) ; v0[2,0]
(declare-const lemma2.x5 Real) ; v0[2,1]
(declare-const lemma2.x6 Real) ; v0[3,0]
(declare-const lemma2.x7 Real) ; v0[3,1]
(declare-const lemma2.x8 Real) ; v1
(declare-const lemma2.x9 Real) ; v2
(define-fun lemma2.x21 () Real (+ (* (/ 1.0 2.0) lemma2.x8) (* (/ 1.0 2.0) lemma2.x9)))
(define-fun lemma2.d21 () Bool (ite (= 2.0 0.0) (= lemma2.x21 0.0) (= (* lemma2.x21 2.0) (+ lemma2.x8 lemma2.x9))))
(define-fun lemma2.step0 () Bool true) ; domain
(define-fun lemma2.step1 () Bool (and (<= 0.0 lemma2.x8) (<= lemma2.x8 1.0))) ; domain
(define-fun lemma2.step2 () Bool (and (<= 0.0 lemma2.x9) (<= lemma2.x9 1.0))) ; domain
(define-fun lemma2.step3 () Bool (<= 0.0 lemma2.x21)) ; assume
(define-fun lemma2.step4 () Bool (<= lemma2.x21 1.0)) ; conclusion
(define-fun lemma2.p4.0 () Real (- (+ (* (/ 1.0 2.0) lemma2.x8) (* (/ 1.0 2.0) lemma2.x9)) 1.0))
(push 1) (assert (not lemma2.d21)) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and lemma2.d21 lemma2.step0 lemma2.step1 lemma2.step2 lemma2.step3 (not lemma2.step4) (not false))) (check-sat) (pop 1) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= closed.x0 0.0) (>= (- 1.0 closed.x0) 0.0) (>= closed.x1 0.0) (>= (- 1.0 closed.x1) 0.0) (or false (or (> (- 0.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (or (> (- 0.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)))) (and (>= closed.x0 0.0) (>= (- 1.0 closed.x0) 0.0) (>= closed.x1 0.0) (>= (- 1.0 closed.x1) 0.0) (>= (+ (* (/ 1.0 2.0) closed.x0) (* (/ 1.0 2.0) closed.x1)) 0.0) (or false (or (> (- 0.0 closed.x0) 0.0) (> (- closed.x0 1.0) 0.0)) (or (> (- 0.0 closed.x1) 0.0) (> (- closed.x1 1.0) 0.0)) (> (- 0.0 (* (/ 1.0 2.0) closed.x0) (* (/ 1.0 2.0) closed.x1)) 0.0))) (and (>= closed.x0 0.0) (>= closed.x1 0.0) (>= (- 1.0 closed.x0) 0.0) (>= (- 1.0 closed.x1) 0.0) (or (or (> (- 0.0 1.0) 0.0) (> (- 0.0 1.0) 0.0)) (or (and (> 1.0 0.0) (> (- 0.0 closed.x0) 0.0)) (and (> 1.0 0.0) (> (- 0.0 closed.x1) 0.0))) (or (and (> 1.0 0.0) (> (- closed.x0 1.0) 0.0)) (and (> 1.0 0.0) (> (- closed.x1 1.0) 0.0))) (or (> 0.0 0.0) (> 0.0 0.0)))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route direct
(assert (and d21 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d21 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d21 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d21 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d21 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d21 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= closed.p2 0.0) (> closed.p3 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'functions/at_a_midpoint.smt2', sha256 b74771d2d4de9d37
