; qifproof-script version 3
; employer_vulnerabilities: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x17 Real)
(define-fun d17 () Bool (and (>= x17 (- 10.0)) (>= x17 10.0) (>= x17 5.0) (>= x17 (- 1.0)) (or (= x17 (- 10.0)) (= x17 10.0) (= x17 5.0) (= x17 (- 1.0)))))
(declare-const x19 Real)
(define-fun d19 () Bool (and (<= x19 (- 10.0)) (<= x19 10.0) (<= x19 5.0) (<= x19 (- 1.0)) (or (= x19 (- 10.0)) (= x19 10.0) (= x19 5.0) (= x19 (- 1.0)))))
(define-fun t25 () Real (+ (* (+ x0 x1) (- 10.0)) (* (+ x2 x3) 10.0)))
(define-fun t28 () Real (+ (* (+ x0 x1) 5.0) (* (+ x2 x3) (- 1.0))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 t25) (>= x29 t28) (or (= x29 t25) (= x29 t28))))
(define-fun t31 () Bool (<= (+ x0 x1) (/ 11.0 26.0)))
(define-fun t35 () Real (+ 10.0 (- (* 20.0 (+ x0 x1)))))
(define-fun t39 () Real (+ (* 6.0 (+ x0 x1)) (- 1.0)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite t31 (= x40 t35) (= x40 t39)))
(define-fun t44 () Real (+ (* x0 (- 10.0)) (* x2 10.0)))
(define-fun t47 () Real (+ (* x0 5.0) (* x2 (- 1.0))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 t44) (>= x48 t47) (or (= x48 t44) (= x48 t47))))
(define-fun t51 () Real (+ (* x1 (- 10.0)) (* x3 10.0)))
(define-fun t54 () Real (+ (* x1 5.0) (* x3 (- 1.0))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 t51) (>= x55 t54) (or (= x55 t51) (= x55 t54))))
(define-fun t59 () Real (* 10.0 (+ x2 (- x0))))
(define-fun t62 () Real (+ (* 5.0 x0) (- x2)))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 t59) (>= x63 t62) (or (= x63 t59) (= x63 t62))))
(define-fun t66 () Real (* 10.0 (+ x3 (- x1))))
(define-fun t69 () Real (+ (* 5.0 x1) (- x3)))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 t66) (>= x70 t69) (or (= x70 t66) (= x70 t69))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (= 10.0 x17) (= (- 10.0) x19) (= x29 x40) (= (+ x48 x55) (+ x63 x70)))) ; conclusion

; step 1, route direct
(assert (and d17 d19 d29 d40 d48 d55 d63 d70 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'examples/employer_vulnerabilities.smt2', sha256 2924009ff4f563e3
