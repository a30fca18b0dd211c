; qifproof-script version 2
; a_coin_and_its_reverse: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; t
(define-fun t8 () Real (+ 1.0 (- x0)))
(define-fun t13 () Real (+ x0 (- t8)))
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 t13) (>= x15 (- t13)) (or (= x15 t13) (= x15 (- t13)))))
(define-fun t18 () Real (+ t8 (- (+ 1.0 (- t8)))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 t18) (>= x20 (- t18)) (or (= x20 t18) (= x20 (- t18)))))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= 2.0 0.0) (= x23 0.0) (= (* x23 2.0) (+ x15 x20))))
(define-fun t33 () Real (+ (* 2.0 x0) (- 1.0)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 t33) (>= x35 (- t33)) (or (= x35 t33) (= x35 (- t33)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (or (not (and (<= 0.0 x0) (<= x0 1.0))) (or (not (and (<= 0.0 t8) (<= t8 1.0))) (and (= x23 x15) true)))) ; use
(define-fun step2 () Bool (<= x35 1.0)) ; conclusion

; step 2, route direct
(assert (and d15 d20 d23 d35 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'lemmas/a_coin_and_its_reverse.smt2', sha256 10ade07d2a59b5ae
