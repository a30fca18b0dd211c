; qifproof-script version 2
; coins: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; s
(declare-const x1 Real) ; t
(define-fun t12 () Real (+ x0 (- x1)))
(declare-const x14 Real)
(define-fun d14 () Bool (and (>= x14 t12) (>= x14 (- t12)) (or (= x14 t12) (= x14 (- t12)))))
(define-fun t19 () Real (+ (+ 1.0 (- x0)) (- (+ 1.0 (- x1)))))
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 t19) (>= x21 (- t19)) (or (= x21 t19) (= x21 (- t19)))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= 2.0 0.0) (= x24 0.0) (= (* x24 2.0) (+ x14 x21))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (= x24 x14)) ; conclusion

; step 2, route direct
(assert (and d14 d21 d24 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'lemmas/coins.smt2', sha256 5a22e8f5ed4eb266
