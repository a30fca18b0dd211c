; qifproof-script version 3
; additive_private_region_is_attained_below: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(declare-const x2 Real) ; k
(define-fun t14 () Real (+ x2 (- 1.0)))
(define-fun t17 () Real (+ 1.0 (* 2.0 x1)))
(define-fun t29 () Real (+ t17 (- (* 4.0 x0))))
(define-fun t35 () Real (- (* 2.0 x1)))
(define-fun t36 () Real (+ (+ 1.0 (* 4.0 x0)) t35))
(define-fun t40 () Real (+ (+ t36 (+ 1.0 t35)) (+ t29 t17)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= t40 0.0) (= x44 0.0) (= (* x44 t40) t36)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= t40 0.0) (= x46 0.0) (= (* x46 t40) (+ 1.0 t35))))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= t40 0.0) (= x48 0.0) (= (* x48 t40) t29)))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= t40 0.0) (= x50 0.0) (= (* x50 t40) t17)))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x44) (>= x60 x46) (or (= x60 x44) (= x60 x46))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 x48) (>= x61 x50) (or (= x61 x48) (= x61 x50))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 (+ x44 x48)) (>= x63 (+ x46 x50)) (or (= x63 (+ x44 x48)) (= x63 (+ x46 x50)))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 x44) (>= x67 x48) (or (= x67 x44) (= x67 x48))))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 x46) (>= x68 x50) (or (= x68 x46) (= x68 x50))))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 (+ x44 x46)) (>= x72 (+ x48 x50)) (or (= x72 (+ x44 x46)) (= x72 (+ x48 x50)))))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= (+ x44 x48) 0.0) (= x76 0.0) (= (* x76 (+ x44 x48)) x44)))
(declare-const x77 Real)
(define-fun d77 () Bool (ite (= (+ x46 x50) 0.0) (= x77 0.0) (= (* x77 (+ x46 x50)) x46)))
(declare-const x82 Real)
(define-fun d82 () Bool (ite (= (+ x44 x48) 0.0) (= x82 0.0) (= (* x82 (+ x44 x48)) x48)))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (= (+ x46 x50) 0.0) (= x83 0.0) (= (* x83 (+ x46 x50)) x50)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (<= 1.0 x2)) ; domain
(define-fun step2 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 4.0 x1) (* (* t14 (+ t17 (- (* 2.0 x0)))) (+ (+ 1.0 (* 2.0 x0)) (- (* 4.0 x1))))) (<= (* 4.0 x0) (* t14 t29)))) ; assume
(define-fun step3 () Bool (<= x1 x0)) ; assume
(define-fun step4 () Bool (< 0.0 t40)) ; require
(define-fun step5 () Bool (not (= t40 0.0))) ; division
(define-fun step6 () Bool (<= 0.0 x44)) ; require
(define-fun step7 () Bool (<= 0.0 x46)) ; require
(define-fun step8 () Bool (<= 0.0 x48)) ; require
(define-fun step9 () Bool (<= 0.0 x50)) ; require
(define-fun step10 () Bool (= (+ x44 x46 x48 x50) 1.0)) ; require
(define-fun step11 () Bool (not (= (+ x44 x48) 0.0))) ; division
(define-fun step12 () Bool (not (= (+ x46 x50) 0.0))) ; division
(define-fun step13 () Bool (and (= (+ (+ x60 x61) (- x63)) x0) (= (+ (+ x67 x68) (- x72)) x1) (and (<= x76 (* x2 x77)) (<= x77 (* x2 x76)) (<= x82 (* x2 x83)) (<= x83 (* x2 x82))))) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d44 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d44 d46 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d44 d46 d48 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d44 d46 d48 d50 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d44 d46 d48 d50 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d44 d46 d48 d50 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d44 d46 d48 d50 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d44 d46 d48 d50 d60 d61 d63 d67 d68 d72 d76 d77 d82 d83 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)
; qifproof wrote this as 'private_region/additive_private_region_is_attained_below.smt2', sha256 5b99fce8b1b72cc1
