; qifproof-script version 3
; parity_holds_iff_attacks_only_guess[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(define-fun t21 () Real (+ x0 (- x2)))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 t21) (>= x23 (- t21)) (or (= x23 t21) (= x23 (- t21)))))
(define-fun t25 () Real (* (/ 1.0 2.0) x0))
(define-fun t26 () Real (* (/ 1.0 2.0) x2))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 t25) (>= x27 t26) (or (= x27 t25) (= x27 t26))))
(define-fun t28 () Real (* (/ 1.0 2.0) x1))
(define-fun t29 () Real (* (/ 1.0 2.0) x3))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 t28) (>= x30 t29) (or (= x30 t28) (= x30 t29))))
(define-fun t32 () Bool (= (+ x27 x30) (/ 1.0 2.0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step2 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step3 () Bool (and (or (not (= x23 0.0)) t32) (or (not t32) (= x23 0.0)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d23 d27 d30 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/parity_holds_iff_attacks_only_guess.2.smt2', sha256 5515992297b924d4
