; qifproof-script version 3
; bayes_flow_equals_parity_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x0) (>= x25 x2) (or (= x25 x0) (= x25 x2))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 x1) (>= x26 x3) (or (= x26 x1) (= x26 x3))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ x0 x1)) (>= x28 (+ x2 x3)) (or (= x28 (+ x0 x1)) (= x28 (+ x2 x3)))))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= (+ x0 x1) 0.0) (= x32 0.0) (= (* x32 (+ x0 x1)) x0)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x2 x3) 0.0) (= x33 0.0) (= (* x33 (+ x2 x3)) x2)))
(define-fun t35 () Real (+ x32 (- x33)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 t35) (>= x37 (- t35)) (or (= x37 t35) (= x37 (- t35)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step3 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step5 () Bool (= (+ (+ x25 x26) (- x28)) x37)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d25 d26 d28 d32 d33 d37 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity_in_prose/bayes_flow_equals_parity_as_printed.smt2', sha256 394c9ca10d11c3ee
