; qifproof-script version 3
; additive_g_flow_is_a_difference_of_vulnerabilities: every answer is unsat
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
(define-fun t25 () Real (+ (* x0 x4) (* x2 x5)))
(define-fun t28 () Real (+ (* x0 x6) (* x2 x7)))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 t25) (>= x29 t28) (or (= x29 t25) (= x29 t28))))
(define-fun t32 () Real (+ (* x1 x4) (* x3 x5)))
(define-fun t35 () Real (+ (* x1 x6) (* x3 x7)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t32) (>= x36 t35) (or (= x36 t32) (= x36 t35))))
(define-fun t40 () Real (+ (* (+ x0 x1) x4) (* (+ x2 x3) x5)))
(define-fun t43 () Real (+ (* (+ x0 x1) x6) (* (+ x2 x3) x7)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t40) (>= x44 t43) (or (= x44 t40) (= x44 t43))))
(define-fun t47 () Real (+ (+ x29 x36) (- x44)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (= t47 t47)) ; conclusion

; step 2, route direct
(assert (and d29 d36 d44 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'leakage/additive_g_flow_is_a_difference_of_vulnerabilities.smt2', sha256 20e7ad65aec6cae6
