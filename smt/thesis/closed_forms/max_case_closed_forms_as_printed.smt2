; qifproof-script version 3
; max_case_closed_forms_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 (+ x0 x1)) (>= x25 (+ x2 x3)) (or (= x25 (+ x0 x1)) (= x25 (+ x2 x3)))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 (+ x0 x2)) (>= x28 (+ x1 x3)) (or (= x28 (+ x0 x2)) (= x28 (+ x1 x3)))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x0) (>= x31 x2) (or (= x31 x0) (= x31 x2))))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= (+ x0 x2) 0.0) (= x32 0.0) (= (* x32 (+ x0 x2)) x31)))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 x1) (>= x33 x3) (or (= x33 x1) (= x33 x3))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x1 x3) 0.0) (= x34 0.0) (= (* x34 (+ x1 x3)) x33)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x32) (>= x35 x34) (or (= x35 x32) (= x35 x34))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= x25 0.0) (= x36 0.0) (= (* x36 x25) x35)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x0 x2) 0.0) (= x37 0.0) (= (* x37 (+ x0 x2)) x31)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x1 x3) 0.0) (= x38 0.0) (= (* x38 (+ x1 x3)) x33)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x37) (>= x39 x38) (or (= x39 x37) (= x39 x38))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x25 0.0) (= x40 0.0) (= (* x40 x25) x39)))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x0) (>= x42 x1) (or (= x42 x0) (= x42 x1))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (+ x0 x1) 0.0) (= x43 0.0) (= (* x43 (+ x0 x1)) x42)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x2) (>= x44 x3) (or (= x44 x2) (= x44 x3))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= (+ x2 x3) 0.0) (= x45 0.0) (= (* x45 (+ x2 x3)) x44)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x43) (>= x46 x45) (or (= x46 x43) (= x46 x45))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= x28 0.0) (= x47 0.0) (= (* x47 x28) x46)))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= (+ x0 x1) 0.0) (= x48 0.0) (= (* x48 (+ x0 x1)) x42)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (+ x2 x3) 0.0) (= x49 0.0) (= (* x49 (+ x2 x3)) x44)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 x48) (>= x50 x49) (or (= x50 x48) (= x50 x49))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= x28 0.0) (= x51 0.0) (= (* x51 x28) x50)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step2 () Bool (not (= (+ x1 x3) 0.0))) ; division
(define-fun step3 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step5 () Bool (not (= x25 0.0))) ; division
(define-fun step6 () Bool (not (= x28 0.0))) ; division
(define-fun step7 () Bool (and (and (= x36 x40) (= x47 x51)) (and (= (+ x35 (- x25)) (+ x39 (- x25))) (= (+ x46 (- x28)) (+ x50 (- x28)))))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'closed_forms/max_case_closed_forms_as_printed.smt2', sha256 59c6a4d52d4beea0
