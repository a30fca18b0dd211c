; qifproof-script version 3
; the_gap_gives_the_best_attack_on_three_classes: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; classifier[0,0]
(declare-const x1 Real) ; classifier[0,1]
(declare-const x2 Real) ; classifier[0,2]
(declare-const x3 Real) ; classifier[1,0]
(declare-const x4 Real) ; classifier[1,1]
(declare-const x5 Real) ; classifier[1,2]
(define-fun t23 () Real (* (/ 1.0 2.0) x0))
(define-fun t24 () Real (* (/ 1.0 2.0) x3))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 t23) (>= x25 t24) (or (= x25 t23) (= x25 t24))))
(define-fun t26 () Real (* (/ 1.0 2.0) x1))
(define-fun t27 () Real (* (/ 1.0 2.0) x4))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t26) (>= x28 t27) (or (= x28 t26) (= x28 t27))))
(define-fun t29 () Real (* (/ 1.0 2.0) x2))
(define-fun t30 () Real (* (/ 1.0 2.0) x5))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 t29) (>= x31 t30) (or (= x31 t29) (= x31 t30))))
(define-fun t35 () Real (+ x0 (- x3)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 t35) (>= x37 (- t35)) (or (= x37 t35) (= x37 (- t35)))))
(define-fun t39 () Real (+ x1 (- x4)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 t39) (>= x41 (- t39)) (or (= x41 t39) (= x41 (- t39)))))
(define-fun t43 () Real (+ x2 (- x5)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (- t43)) (or (= x45 t43) (= x45 (- t43)))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x37) (>= x46 x41) (>= x46 x45) (or (= x46 x37) (= x46 x41) (= x46 x45))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= 2.0 0.0) (= x49 0.0) (= (* x49 2.0) (+ 1.0 x46))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step2 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step3 () Bool (= (+ x25 x28 x31) x49)) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d25 d28 d31 d37 d41 d45 d46 d49 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'attribute_inference/the_gap_gives_the_best_attack_on_three_classes.smt2', sha256 a9f0bbd515bfefe7
