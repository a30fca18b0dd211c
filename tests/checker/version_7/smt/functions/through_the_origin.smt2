; qifproof-script version 3
; through_the_origin: every answer is unsat
; The proof is by lemmas. This script checks:
; - the claim from its lemmas, on closed measures
; - 1 own lemma on reals, 1 with no guide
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
(declare-const x15 Real)
(define-fun d15 () Bool true)
(declare-const x20 Real)
(define-fun d20 () Bool true)
(declare-const x22 Real)
(define-fun d22 () Bool true)
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (<= 0.0 x8)) ; domain
(define-fun step2 () Bool (<= 0.0 0.0)) ; division
(define-fun step3 () Bool (= x15 0.0)) ; assume
(define-fun step4 () Bool (<= 0.0 x8)) ; division
(define-fun step5 () Bool (<= 0.0 (* 2.0 x8))) ; division
(define-fun step6 () Bool (<= (* 2.0 x20) x22)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(declare-const closed.x0 Real)
(declare-const closed.x1 Real)
(declare-const closed.x2 Real)
(declare-const closed.x3 Real)
(define-fun closed.p0 () Real (- (+ (* (/ 1.0 2.0) closed.x1) (* (/ 1.0 2.0) closed.x2)) closed.x3))
(define-fun closed.p1 () Real (- closed.x3 (* (/ 1.0 2.0) closed.x1) (* (/ 1.0 2.0) closed.x2)))

; lemma1, on reals, direct
(declare-const lemma1.x0 Real) ; v0
(declare-const lemma1.x1 Real) ; v1
(declare-const lemma1.x2 Real) ; v2
(define-fun lemma1.step0 () Bool (= lemma1.x0 0.0)) ; assume
(define-fun lemma1.step1 () Bool (<= (* (+ (/ 1.0 2.0) (/ 1.0 2.0)) lemma1.x1) (+ (* (/ 1.0 2.0) lemma1.x2) (* (/ 1.0 2.0) lemma1.x0)))) ; assume
(define-fun lemma1.step2 () Bool (<= (* 2.0 lemma1.x1) lemma1.x2)) ; conclusion
(assert (and lemma1.step0 lemma1.step1 (not lemma1.step2))) (check-sat) (reset-assertions)

; the premises of the citations, and any hints, on closed measures
(push 1) (assert (or (and (>= (* 2.0 closed.x0) 0.0) (or (or (> (- 0.0 (/ 1.0 2.0)) 0.0) (> (- 0.0 (/ 1.0 2.0)) 0.0)) (or (and (> (/ 1.0 2.0) 0.0) (> (- 0.0 (* 2.0 closed.x0)) 0.0)) (and (> (/ 1.0 2.0) 0.0) (> 0.0 0.0))) (or (> 0.0 0.0) (> 0.0 0.0)))) (and (= (- 0.0 closed.x1) 0.0) (>= closed.p0 0.0) (or (or (> (- 0.0 closed.x1) 0.0) (> closed.x1 0.0)) (> closed.p1 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d15 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d15 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route cited
; routes taken: z3 cited, cvc5 cited
(push 1) (assert (and (>= (- closed.x2 (* 2.0 closed.x3)) 0.0) (> (- (* 2.0 closed.x3) closed.x2) 0.0))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'functions/through_the_origin.smt2', sha256 9a085996a8daffbc
