; qifproof-script version 3
; marginals_have_less_total_variation: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0,0]
(declare-const x1 Real) ; a[0,1]
(declare-const x2 Real) ; a[1,0]
(declare-const x3 Real) ; a[1,1]
(declare-const x4 Real) ; b[0,0]
(declare-const x5 Real) ; b[0,1]
(declare-const x6 Real) ; b[1,0]
(declare-const x7 Real) ; b[1,1]
(define-fun t36 () Real (+ (+ x0 x1) (- (+ x4 x5))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 t36) (>= x38 (- t36)) (or (= x38 t36) (= x38 (- t36)))))
(define-fun t40 () Real (+ (+ x2 x3) (- (+ x6 x7))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 t40) (>= x42 (- t40)) (or (= x42 t40) (= x42 (- t40)))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= 2.0 0.0) (= x45 0.0) (= (* x45 2.0) (+ x38 x42))))
(define-fun t47 () Real (+ x0 (- x4)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t47) (>= x49 (- t47)) (or (= x49 t47) (= x49 (- t47)))))
(define-fun t51 () Real (+ x1 (- x5)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t51) (>= x53 (- t51)) (or (= x53 t51) (= x53 (- t51)))))
(define-fun t56 () Real (+ x2 (- x6)))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 t56) (>= x58 (- t56)) (or (= x58 t56) (= x58 (- t56)))))
(define-fun t60 () Real (+ x3 (- x7)))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 t60) (>= x62 (- t60)) (or (= x62 t60) (= x62 (- t60)))))
(define-fun t64 () Real (+ (+ x49 x53) (+ x58 x62)))
(declare-const x65 Real)
(define-fun d65 () Bool (ite (= 2.0 0.0) (= x65 0.0) (= (* x65 2.0) t64)))
(define-fun t70 () Real (+ (+ x0 x2) (- (+ x4 x6))))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 t70) (>= x72 (- t70)) (or (= x72 t70) (= x72 (- t70)))))
(define-fun t76 () Real (+ (+ x1 x3) (- (+ x5 x7))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 t76) (>= x78 (- t76)) (or (= x78 t76) (= x78 (- t76)))))
(declare-const x80 Real)
(define-fun d80 () Bool (ite (= 2.0 0.0) (= x80 0.0) (= (* x80 2.0) (+ x72 x78))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (= (+ (+ x4 x5) (+ x6 x7)) 1.0))) ; domain
(define-fun step2 () Bool (and (<= x45 x65) (<= x80 x65))) ; conclusion

; step 2, route direct
(assert (and d38 d42 d45 d49 d53 d58 d62 d65 d72 d78 d80 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'distances/marginals_have_less_total_variation.smt2', sha256 467d7e1f9acfc0ae
