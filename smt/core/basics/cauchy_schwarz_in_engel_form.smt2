; qifproof-script version 3
; cauchy_schwarz_in_engel_form: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0]
(declare-const x1 Real) ; a[1]
(declare-const x2 Real) ; b[0]
(declare-const x3 Real) ; b[1]
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= x2 0.0) (= x21 0.0) (= (* x21 x2) (* x0 x0))))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= x3 0.0) (= x23 0.0) (= (* x23 x3) (* x1 x1))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (<= (* (+ x0 x1) (+ x0 x1)) (* (+ x21 x23) (+ x2 x3)))) ; conclusion

; step 3, route direct
(assert (and d21 d23 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'basics/cauchy_schwarz_in_engel_form.smt2', sha256 908e3f5de396a43e
