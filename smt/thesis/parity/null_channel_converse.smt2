; qifproof-script version 3
; null_channel_converse: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(define-fun t24 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t28 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= t24 0.0) (= x34 0.0) (= (* x34 t24) (* x0 x2))))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= t28 0.0) (= x35 0.0) (= (* x35 t28) (* x0 x3))))
(define-fun t38 () Real (+ x34 (- x35)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t38) (>= x40 (- t38)) (or (= x40 t38) (= x40 (- t38)))))
(define-fun t43 () Real (+ x2 (- x4)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (- t43)) (or (= x45 t43) (= x45 (- t43)))))
(define-fun step0 () Bool (and (< 0.0 x0) (< 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (< 0.0 t24)) ; assume
(define-fun step3 () Bool (< 0.0 t28)) ; assume
(define-fun step4 () Bool (not (= t24 0.0))) ; division
(define-fun step5 () Bool (not (= t28 0.0))) ; division
(define-fun step6 () Bool (and (or (not (= x40 0.0)) (= x45 0.0)) (or (not (= x45 0.0)) (= x40 0.0)))) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d34 d35 d40 d45 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity/null_channel_converse.smt2', sha256 8155193b502a09f7
