; qifproof-script version 3
; excess_of_a_product: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p1
(declare-const x1 Real) ; q1
(declare-const x2 Real) ; p2
(declare-const x3 Real) ; q2
(declare-const x4 Real) ; k1
(declare-const x5 Real) ; k2
(define-fun t26 () Real (+ (* x0 x2) (- (* (* x4 x5) (* x1 x3)))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 t26) (>= x27 0.0) (or (= x27 t26) (= x27 0.0))))
(define-fun t30 () Real (+ x0 (- (* x4 x1))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 t30) (>= x31 0.0) (or (= x31 t30) (= x31 0.0))))
(define-fun t35 () Real (+ x2 (- (* x5 x3))))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t35) (>= x36 0.0) (or (= x36 t35) (= x36 0.0))))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (<= 0.0 x3)) ; domain
(define-fun step4 () Bool (<= 1.0 x4)) ; domain
(define-fun step5 () Bool (<= 1.0 x5)) ; domain
(define-fun step6 () Bool (<= x27 (+ (* x31 x2) (* x0 x36)))) ; conclusion

; step 6, route direct
(assert (and d27 d31 d36 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/excess_of_a_product.smt2', sha256 6e656ba2066853a6
