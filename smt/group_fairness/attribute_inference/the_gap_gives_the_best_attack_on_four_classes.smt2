; qifproof-script version 3
; the_gap_gives_the_best_attack_on_four_classes: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; classifier[0,0]
(declare-const x1 Real) ; classifier[0,1]
(declare-const x2 Real) ; classifier[0,2]
(declare-const x3 Real) ; classifier[0,3]
(declare-const x4 Real) ; classifier[1,0]
(declare-const x5 Real) ; classifier[1,1]
(declare-const x6 Real) ; classifier[1,2]
(declare-const x7 Real) ; classifier[1,3]
(define-fun t27 () Real (* (/ 1.0 2.0) x0))
(define-fun t28 () Real (* (/ 1.0 2.0) x4))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 t27) (>= x29 t28) (or (= x29 t27) (= x29 t28))))
(define-fun t30 () Real (* (/ 1.0 2.0) x1))
(define-fun t31 () Real (* (/ 1.0 2.0) x5))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 t30) (>= x32 t31) (or (= x32 t30) (= x32 t31))))
(define-fun t33 () Real (* (/ 1.0 2.0) x2))
(define-fun t34 () Real (* (/ 1.0 2.0) x6))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 t33) (>= x35 t34) (or (= x35 t33) (= x35 t34))))
(define-fun t36 () Real (* (/ 1.0 2.0) x3))
(define-fun t37 () Real (* (/ 1.0 2.0) x7))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 t36) (>= x38 t37) (or (= x38 t36) (= x38 t37))))
(define-fun t42 () Real (+ x0 (- x4)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t42) (>= x44 (- t42)) (or (= x44 t42) (= x44 (- t42)))))
(define-fun t46 () Real (+ x1 (- x5)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 t46) (>= x48 (- t46)) (or (= x48 t46) (= x48 (- t46)))))
(define-fun t50 () Real (+ x2 (- x6)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 t50) (>= x52 (- t50)) (or (= x52 t50) (= x52 (- t50)))))
(define-fun t54 () Real (+ x3 (- x7)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 t54) (>= x56 (- t54)) (or (= x56 t54) (= x56 (- t54)))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x44) (>= x57 x48) (>= x57 x52) (>= x57 x56) (or (= x57 x44) (= x57 x48) (= x57 x52) (= x57 x56))))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= 2.0 0.0) (= x60 0.0) (= (* x60 2.0) (+ 1.0 x57))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3) 1.0) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step2 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step3 () Bool (= (+ x29 x32 x35 x38) x60)) ; conclusion

; step 3, route direct
(assert (and d29 d32 d35 d38 d44 d48 d52 d56 d57 d60 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'attribute_inference/the_gap_gives_the_best_attack_on_four_classes.smt2', sha256 c371f58d23ad0e14
