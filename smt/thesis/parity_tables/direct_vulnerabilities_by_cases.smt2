; qifproof-script version 3
; direct_vulnerabilities_by_cases: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; a
(declare-const x2 Real) ; gamma
(define-fun t18 () Real (+ 1.0 (- x0)))
(define-fun t24 () Real (+ 1.0 (- x1)))
(define-fun t26 () Real (+ t24 (- x2)))
(define-fun t33 () Real (* x0 (+ x1 x2)))
(define-fun t35 () Real (+ t33 (* t18 x1)))
(define-fun t38 () Real (+ (* x0 t26) (* t18 t24)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 t35) (>= x39 t38) (or (= x39 t35) (= x39 t38))))
(define-fun t46 () Real (+ 1.0 (- (* (* 2.0 x0) x2))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= 2.0 0.0) (= x47 0.0) (= (* x47 2.0) t46)))
(define-fun t50 () Real (+ x1 (* x0 x2)))
(define-fun t56 () Real (+ 1.0 (- t50)))
(define-fun t58 () Bool (not (< x1 x47)))
(define-fun t62 () Real (+ 1.0 (- (* 2.0 x2))))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= 2.0 0.0) (= x63 0.0) (= (* x63 2.0) t62)))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 t33) (>= x68 (* x0 t26)) (or (= x68 t33) (= x68 (* x0 t26)))))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 (* t18 x1)) (>= x69 (* t18 t24)) (or (= x69 (* t18 x1)) (= x69 (* t18 t24)))))
(define-fun t74 () Bool (< x1 (/ 1.0 2.0)))
(define-fun t90 () Bool (and (or (not (<= x47 x1)) (= x39 t50)) (or t58 (= x39 t56)) (or (not (and (<= x63 x1) (<= (/ 1.0 2.0) x1))) (= (+ x68 x69) t50)) (or (not (and (<= x63 x1) t74)) (= (+ x68 x69) (+ (+ (+ (+ (* (* 2.0 x0) x1) (* x0 x2)) (- x0)) (- x1)) 1.0))) (or t58 t74) (or (not (and (< x1 x47) (< x1 x63))) (= (+ x68 x69) t56))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x2) (<= x2 1.0))) ; domain
(define-fun step3 () Bool (<= (+ x1 x2) 1.0)) ; assume
(define-fun step4 () Bool (<= 0.0 x0)) ; require
(define-fun step5 () Bool (<= 0.0 t18)) ; require
(define-fun step6 () Bool (= (+ x0 t18) 1.0)) ; require
(define-fun step7 () Bool (<= 0.0 (+ x1 x2))) ; require
(define-fun step8 () Bool (<= 0.0 t26)) ; require
(define-fun step9 () Bool (= (+ (+ x1 x2) t26) 1.0)) ; require
(define-fun step10 () Bool (<= 0.0 x1)) ; require
(define-fun step11 () Bool (<= 0.0 t24)) ; require
(define-fun step12 () Bool (= (+ x1 t24) 1.0)) ; require
(define-fun step13 () Bool (not (= x39 0.0))) ; division
(define-fun step14 () Bool t90) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d39 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and d39 d47 d63 d68 d69 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity_tables/direct_vulnerabilities_by_cases.smt2', sha256 bde6a668e234c406
