; qifproof-script version 3
; no_attack_beats_the_bayes_guess[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; attack[0,0]
(declare-const x5 Real) ; attack[0,1]
(declare-const x6 Real) ; attack[1,0]
(declare-const x7 Real) ; attack[1,1]
(define-fun t39 () Real (+ (+ 0.0 (+ (* x0 x4) (* x1 x6))) (+ (* x2 x5) (* x3 x7))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= 2.0 0.0) (= x41 0.0) (= (* x41 2.0) t39)))
(define-fun t42 () Real (* (/ 1.0 2.0) x0))
(define-fun t43 () Real (* (/ 1.0 2.0) x2))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t42) (>= x44 t43) (or (= x44 t42) (= x44 t43))))
(define-fun t45 () Real (* (/ 1.0 2.0) x1))
(define-fun t46 () Real (* (/ 1.0 2.0) x3))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t45) (>= x47 t46) (or (= x47 t45) (= x47 t46))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step3 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step4 () Bool (<= x41 (+ x44 x47))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d41 d44 d47 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/no_attack_beats_the_bayes_guess.2.smt2', sha256 65428ae20f47b21e
