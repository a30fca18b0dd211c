; qifproof-script version 3
; randomized_response_has_the_most_capacity: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; k
(define-fun t16 () Real (+ (+ x2 2.0) (- 1.0)))
(declare-const x20 Real)
(define-fun d20 () Bool (ite (= t16 0.0) (= x20 0.0) (= (* x20 t16) x2)))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= t16 0.0) (= x23 0.0) (= (* x23 t16) 1.0)))
(define-fun t36 () Bool (<= x20 (* x2 x23)))
(define-fun t37 () Bool (<= x23 (* x2 x20)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x20) (>= x42 x23) (or (= x42 x20) (= x42 x23))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x23) (>= x43 x20) (or (= x43 x23) (= x43 x20))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= t16 0.0) (= x46 0.0) (= (* x46 t16) (* 2.0 x2))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x2)) ; domain
(define-fun step2 () Bool (not (= t16 0.0))) ; division
(define-fun step3 () Bool (and (and (<= 0.0 x20) (<= 0.0 x23)) (and (<= 0.0 x23) (<= 0.0 x20)))) ; require
(define-fun step4 () Bool (and (= (+ x20 x23) 1.0) (= (+ x23 x20) 1.0))) ; require
(define-fun step5 () Bool (and (and (and t36 t37) (and t37 t36)) (= (+ x42 x43) x46))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d20 d23 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d20 d23 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d20 d23 d42 d43 d46 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/randomized_response_has_the_most_capacity.smt2', sha256 d2f5b46e43a2cd7a
