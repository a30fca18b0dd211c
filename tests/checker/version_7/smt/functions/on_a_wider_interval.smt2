; qifproof-script version 3
; on_a_wider_interval: every answer is unsat
; Each convex function is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; g[0,0]
(declare-const x1 Real) ; g[0,1]
(declare-const x2 Real) ; g[1,0]
(declare-const x3 Real) ; g[1,1]
(declare-const x4 Real) ; g[2,0]
(declare-const x5 Real) ; g[2,1]
(declare-const x6 Real) ; g[3,0]
(declare-const x7 Real) ; g[3,1]
(declare-const x8 Real) ; x
(declare-const x9 Real) ; y
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= 2.0 0.0) (= x21 0.0) (= (* x21 2.0) (+ x8 x9))))
(declare-const x25 Real)
(define-fun d25 () Bool true)
(declare-const x27 Real)
(define-fun d27 () Bool true)
(declare-const x28 Real)
(define-fun d28 () Bool true)
(define-fun t41 () Bool (or (not (and (<= 0.0 x8) (<= x8 1.0))) (or (not (and (<= 0.0 x9) (<= x9 1.0))) (and (<= 0.0 x21) (and (<= x21 1.0) (and (<= 0.0 x8) (and (<= x8 1.0) (and (<= 0.0 x9) (and (<= x9 1.0) (and (<= (* 2.0 x25) (+ x27 x28)) true))))))))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x9) (<= x9 1.0))) ; domain
(define-fun step3 () Bool (or (not true) (or (not true) t41))) ; use
(define-fun step4 () Bool (<= (- 1.0) x21)) ; division
(define-fun step5 () Bool (<= x21 2.0)) ; division
(define-fun step6 () Bool (<= (- 1.0) x8)) ; division
(define-fun step7 () Bool (<= x8 2.0)) ; division
(define-fun step8 () Bool (<= (- 1.0) x9)) ; division
(define-fun step9 () Bool (<= x9 2.0)) ; division
(define-fun step10 () Bool (<= (* 2.0 x25) (+ x27 x28))) ; conclusion

; step 4, route direct
(assert (and d21 d25 d27 d28 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d21 d25 d27 d28 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d21 d25 d27 d28 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d21 d25 d27 d28 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d21 d25 d27 d28 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d21 d25 d27 d28 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d21 d25 d27 d28 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'functions/on_a_wider_interval.smt2', sha256 f96a8a17f3afc08b
