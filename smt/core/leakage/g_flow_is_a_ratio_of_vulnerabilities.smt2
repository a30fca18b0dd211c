; qifproof-script version 3
; g_flow_is_a_ratio_of_vulnerabilities: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, w = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x4 Real) ; gain[0,0]
(declare-const x5 Real) ; gain[0,1]
(declare-const x6 Real) ; gain[1,0]
(declare-const x7 Real) ; gain[1,1]
(define-fun t25 () Real (+ (* (+ x0 x1) x4) (* (+ x2 x3) x5)))
(define-fun t28 () Real (+ (* (+ x0 x1) x6) (* (+ x2 x3) x7)))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 t25) (>= x29 t28) (or (= x29 t25) (= x29 t28))))
(define-fun t34 () Real (+ (* x0 x4) (* x2 x5)))
(define-fun t37 () Real (+ (* x0 x6) (* x2 x7)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 t34) (>= x38 t37) (or (= x38 t34) (= x38 t37))))
(define-fun t41 () Real (+ (* x1 x4) (* x3 x5)))
(define-fun t44 () Real (+ (* x1 x6) (* x3 x7)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t41) (>= x45 t44) (or (= x45 t41) (= x45 t44))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= x29 0.0) (= x47 0.0) (= (* x47 x29) (+ x38 x45))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (not (= x29 0.0))) ; assume
(define-fun step3 () Bool (= (* x47 x29) (+ x38 x45))) ; conclusion

; step 3, route direct
(assert (and d29 d38 d45 d47 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'leakage/g_flow_is_a_ratio_of_vulnerabilities.smt2', sha256 00194ed519e52c1e
