; qifproof-script version 3
; derivatives_have_strict_signs: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; a
(declare-const x2 Real) ; gamma
(define-fun t20 () Real (+ 1.0 (- (* 2.0 x2))))
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= 2.0 0.0) (= x21 0.0) (= (* x21 2.0) t20)))
(define-fun t24 () Real (* (* 2.0 x0) x2))
(define-fun t26 () Real (+ 1.0 (- t24)))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= 2.0 0.0) (= x27 0.0) (= (* x27 2.0) t26)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x2) (<= x2 1.0))) ; domain
(define-fun step3 () Bool (<= (+ x1 x2) 1.0)) ; assume
(define-fun step4 () Bool (and (or (not (and (<= x21 x1) (< x1 x27))) (< 0.0 (* 2.0 x0))) (or (not (and (<= x27 x1) (< x1 (/ 1.0 2.0)))) (and (< (* (- 2.0) (+ 1.0 (- x0))) 0.0) (< (* (+ x0 (- 1.0)) (+ t24 1.0)) 0.0))))) ; conclusion

; step 4, route direct
(assert (and d21 d27 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity_tables/derivatives_have_strict_signs.smt2', sha256 fe40c757f40a3a69
