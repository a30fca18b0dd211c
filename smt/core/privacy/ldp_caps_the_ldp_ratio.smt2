; qifproof-script version 3
; ldp_caps_the_ldp_ratio: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x0) (>= x38 x2) (or (= x38 x0) (= x38 x2))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (<= x40 x0) (<= x40 x2) (or (= x40 x0) (= x40 x2))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= x38 0.0) (= x41 1.0) (= x41 x40)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x1) (>= x44 x3) (or (= x44 x1) (= x44 x3))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (<= x46 x1) (<= x46 x3) (or (= x46 x1) (= x46 x3))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= x44 0.0) (= x47 1.0) (= x47 x46)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= x41 0.0) (= x51 0.0) (= (* x51 x41) x38)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= x47 0.0) (= x52 0.0) (= (* x52 x47) x44)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x51) (>= x53 x52) (or (= x53 x51) (= x53 x52))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (and (not (= x41 0.0)) (not (= x47 0.0)))) ; division
(define-fun step4 () Bool (<= x53 x4)) ; conclusion

; step 3, route direct
(assert (and d38 d40 d41 d44 d46 d47 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d38 d40 d41 d44 d46 d47 d51 d52 d53 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_the_ldp_ratio.smt2', sha256 2dbcc16d3a8d3762
