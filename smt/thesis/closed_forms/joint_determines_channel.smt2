; qifproof-script version 3
; joint_determines_channel: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(define-fun t26 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t31 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= t26 0.0) (= x37 0.0) (= (* x37 t26) (* x0 x2))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= t26 0.0) (= x39 0.0) (= (* x39 t26) (* x0 x3))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= t31 0.0) (= x41 0.0) (= (* x41 t31) (* x1 x4))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= t31 0.0) (= x43 0.0) (= (* x43 t31) (* x1 x5))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (< 0.0 x0)) ; assume
(define-fun step3 () Bool (< 0.0 x1)) ; assume
(define-fun step4 () Bool (not (= t26 0.0))) ; division
(define-fun step5 () Bool (not (= t31 0.0))) ; division
(define-fun step6 () Bool (and (and (= t26 x0) (= t31 x1)) (and (= x37 x2) (= x39 x3) (= x41 x4) (= x43 x5)))) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d37 d39 d41 d43 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'closed_forms/joint_determines_channel.smt2', sha256 fea3e0dd628b2866
