; qifproof-script version 3
; parity_equalises_accuracy_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0,0]
(declare-const x1 Real) ; joint[0,0,1]
(declare-const x2 Real) ; joint[0,1,0]
(declare-const x3 Real) ; joint[0,1,1]
(declare-const x4 Real) ; joint[1,0,0]
(declare-const x5 Real) ; joint[1,0,1]
(declare-const x6 Real) ; joint[1,1,0]
(declare-const x7 Real) ; joint[1,1,1]
(define-fun t23 () Real (+ (+ x0 x4) (+ x1 x5)))
(define-fun t27 () Real (+ (+ x2 x6) (+ x3 x7)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= t23 0.0) (= x33 0.0) (= (* x33 t23) (+ x0 x4))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= t27 0.0) (= x34 0.0) (= (* x34 t27) (+ x2 x6))))
(define-fun t37 () Real (+ x33 (- x34)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 t37) (>= x39 (- t37)) (or (= x39 t37) (= x39 (- t37)))))
(define-fun t42 () Real (+ (+ 0.0 x0) x5))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= t23 0.0) (= x43 0.0) (= (* x43 t23) t42)))
(define-fun t45 () Real (+ (+ 0.0 x2) x7))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= t27 0.0) (= x46 0.0) (= (* x46 t27) t45)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 t23)) ; assume
(define-fun step2 () Bool (< 0.0 t27)) ; assume
(define-fun step3 () Bool (not (= t23 0.0))) ; division
(define-fun step4 () Bool (not (= t27 0.0))) ; division
(define-fun step5 () Bool (= x39 0.0)) ; assume
(define-fun step6 () Bool (= x43 x46)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d33 d34 d39 d43 d46 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'criteria/parity_equalises_accuracy_as_printed.smt2', sha256 1bbfa4f43365cbaf
