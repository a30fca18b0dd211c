; qifproof-script version 3
; hockey_stick_is_zero_iff_within_the_factor: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; k
(define-fun t23 () Real (+ x0 (- (* x4 x2))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 t23) (>= x24 0.0) (or (= x24 t23) (= x24 0.0))))
(define-fun t27 () Real (+ x1 (- (* x4 x3))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t27) (>= x28 0.0) (or (= x28 t27) (= x28 0.0))))
(define-fun t30 () Bool (= (+ x24 x28) 0.0))
(define-fun t33 () Bool (and (<= x0 (* x4 x2)) (<= x1 (* x4 x3))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 x4)) ; domain
(define-fun step3 () Bool (and (or (not t30) t33) (or (not t33) t30))) ; conclusion

; step 3, route direct
(assert (and d24 d28 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'distances/hockey_stick_is_zero_iff_within_the_factor.smt2', sha256 fb9930d8ad0dc4a1
