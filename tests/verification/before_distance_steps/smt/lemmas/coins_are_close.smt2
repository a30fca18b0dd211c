; qifproof-script version 2
; coins_are_close: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; s
(declare-const x1 Real) ; t
(define-fun t13 () Real (+ x0 (- x1)))
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 t13) (>= x15 (- t13)) (or (= x15 t13) (= x15 (- t13)))))
(define-fun t20 () Real (+ (+ 1.0 (- x0)) (- (+ 1.0 (- x1)))))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 t20) (>= x22 (- t20)) (or (= x22 t20) (= x22 (- t20)))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= 2.0 0.0) (= x24 0.0) (= (* x24 2.0) (+ x15 x22))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (<= (* 2.0 x24) 1.0)) ; conclusion

; step 2, route direct
(assert (and d15 d22 d24 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'lemmas/coins_are_close.smt2', sha256 3a8914f17edac141
