; qifproof-script version 2
; unit_gains_reach_only_half[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; gain[0,0]
(declare-const x1 Real) ; gain[0,1]
(declare-const x2 Real) ; gain[1,0]
(declare-const x3 Real) ; gain[1,1]
(declare-const x4 Real) ; prior[0]
(declare-const x5 Real) ; prior[1]
(define-fun t33 () Real (+ (* (* x4 1.0) x0) (* (* x5 0.0) x1)))
(define-fun t36 () Real (+ (* (* x4 1.0) x2) (* (* x5 0.0) x3)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 t33) (>= x37 t36) (or (= x37 t33) (= x37 t36))))
(define-fun t42 () Real (+ (* (* x4 0.0) x0) (* (* x5 1.0) x1)))
(define-fun t45 () Real (+ (* (* x4 0.0) x2) (* (* x5 1.0) x3)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t42) (>= x46 t45) (or (= x46 t42) (= x46 t45))))
(define-fun t48 () Real (+ (* x4 1.0) (* x4 0.0)))
(define-fun t50 () Real (+ (* x5 0.0) (* x5 1.0)))
(define-fun t52 () Real (+ (* t48 x0) (* t50 x1)))
(define-fun t55 () Real (+ (* t48 x2) (* t50 x3)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 t52) (>= x56 t55) (or (= x56 t52) (= x56 t55))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0) (<= 0.0 x1) (<= x1 1.0) (<= 0.0 x2) (<= x2 1.0) (<= 0.0 x3) (<= x3 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 1.0)) ; require
(define-fun step3 () Bool (<= 0.0 0.0)) ; require
(define-fun step4 () Bool (= (+ 1.0 0.0) 1.0)) ; require
(define-fun step5 () Bool (= (+ 0.0 1.0) 1.0)) ; require
(define-fun step6 () Bool (<= (* 2.0 (+ (+ x37 x46) (- x56))) 1.0)) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d37 d46 d56 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'capacity/unit_gains_reach_only_half.2.smt2', sha256 7de0d036e2b818ec
