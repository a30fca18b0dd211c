; qifproof-script version 3
; at_a_formula_that_is_given: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x1 Real) ; y
(declare-const x2 Real) ; a
(declare-const x18 Real)
(define-fun d18 () Bool (ite (= 2.0 0.0) (= x18 0.0) (= (* x18 2.0) (+ x0 x1))))
(declare-const x22 Real)
(define-fun d22 () Bool true)
(declare-const x25 Real)
(define-fun d25 () Bool true)
(declare-const x27 Real)
(define-fun d27 () Bool true)
(define-fun t40 () Bool (or (not (and (<= 0.0 x0) (<= x0 1.0))) (or (not (and (<= 0.0 x1) (<= x1 1.0))) (and (<= 0.0 x18) (and (<= x18 1.0) (and (<= 0.0 x0) (and (<= x0 1.0) (and (<= 0.0 x1) (and (<= x1 1.0) (and (<= (* 2.0 x22) (+ x25 x27)) true))))))))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (<= 1.0 x2)) ; domain
(define-fun step3 () Bool (or (not (or (<= 1.0 x2) (<= x2 0.0))) (or (not true) t40))) ; use
(define-fun step4 () Bool (or (< 0.0 (+ x18 1.0)) (and (<= 0.0 (+ x18 1.0)) (< 0.0 x2)))) ; division
(define-fun step5 () Bool (or (< 0.0 (+ x0 1.0)) (and (<= 0.0 (+ x0 1.0)) (< 0.0 x2)))) ; division
(define-fun step6 () Bool (or (< 0.0 (+ x1 1.0)) (and (<= 0.0 (+ x1 1.0)) (< 0.0 x2)))) ; division
(define-fun step7 () Bool (<= (* 2.0 x22) (+ x25 x27))) ; conclusion

; step 4, route direct
(assert (and d18 d22 d25 d27 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d18 d22 d25 d27 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d18 d22 d25 d27 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d18 d22 d25 d27 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'functions/at_a_formula_that_is_given.smt2', sha256 b8caf1a92b5c441d
