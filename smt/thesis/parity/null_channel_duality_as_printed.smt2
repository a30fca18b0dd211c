; qifproof-script version 3
; null_channel_duality_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(define-fun t24 () Real (+ x2 (- x4)))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 t24) (>= x26 (- t24)) (or (= x26 t24) (= x26 (- t24)))))
(define-fun t30 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t35 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= t30 0.0) (= x38 0.0) (= (* x38 t30) (* x0 x2))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= t35 0.0) (= x39 0.0) (= (* x39 t35) (* x0 x3))))
(define-fun t41 () Real (+ x38 (- x39)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 t41) (>= x43 (- t41)) (or (= x43 t41) (= x43 (- t41)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (= x26 0.0)) ; assume
(define-fun step3 () Bool (not (= t30 0.0))) ; division
(define-fun step4 () Bool (not (= t35 0.0))) ; division
(define-fun step5 () Bool (= x43 0.0)) ; conclusion

; step 3, route direct
(assert (and d26 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity/null_channel_duality_as_printed.smt2', sha256 4e65f9e2b1aae404
