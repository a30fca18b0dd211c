; qifproof-script version 3
; column_bounds_add_up: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; n
(declare-const x2 Real) ; m
(declare-const x3 Real) ; single
(declare-const x4 Real) ; shared
(declare-const x5 Real) ; unpicked
(define-fun step0 () Bool (<= 1.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (<= 0.0 x3)) ; domain
(define-fun step4 () Bool (<= 0.0 x4)) ; domain
(define-fun step5 () Bool (<= 0.0 x5)) ; domain
(define-fun step6 () Bool (= (+ (+ (+ 1.0 x3) x4) x5) x2)) ; assume
(define-fun step7 () Bool (<= (+ (+ 1.0 x3) (* 2.0 x4)) x1)) ; assume
(define-fun step8 () Bool (<= (+ (+ (+ (* 2.0 x0) (* x3 x0)) (* x4 (+ x0 1.0))) (* x5 (+ x0 (- 1.0)))) (+ (* (+ x2 1.0) x0) (- (+ x2 (- x1)))))) ; conclusion

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'every_size/column_bounds_add_up.smt2', sha256 51306592a7905814
