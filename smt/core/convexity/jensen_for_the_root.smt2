; qifproof-script version 3
; jensen_for_the_root: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; f[0]
(declare-const x3 Real) ; f[1]
(define-fun t17 () Real (+ (* x0 x2) (* x1 x3)))
(declare-const x19 Real)
(define-fun d19 () Bool (ite (< x2 0.0) (= x19 0.0) (and (>= x19 0.0) (= (* x19 x19) x2))))
(declare-const x21 Real)
(define-fun d21 () Bool (ite (< x3 0.0) (= x21 0.0) (and (>= x21 0.0) (= (* x21 x21) x3))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (< t17 0.0) (= x24 0.0) (and (>= x24 0.0) (= (* x24 x24) t17))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x2) (<= 0.0 x3))) ; division
(define-fun step3 () Bool (<= 0.0 t17)) ; division
(define-fun step4 () Bool (<= (+ (* x0 x19) (* x1 x21)) x24)) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d19 d21 d24 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'convexity/jensen_for_the_root.smt2', sha256 6b1c28638c19dcf2
