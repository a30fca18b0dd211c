; qifproof-script version 3
; zero_beside_a_positive_entry_breaks_privacy: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x4 Real) ; k
(declare-const x22 Real)
(define-fun d22 () Bool (and (<= x22 x0) (<= x22 x2) (or (= x22 x0) (= x22 x2))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (<= x27 x1) (<= x27 x3) (or (= x27 x1) (= x27 x3))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= (+ x0 x1) 0.0) (= x40 0.0) (= (* x40 (+ x0 x1)) x0)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (+ x2 x3) 0.0) (= x41 0.0) (= (* x41 (+ x2 x3)) x2)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= (+ x0 x1) 0.0) (= x46 0.0) (= (* x46 (+ x0 x1)) x1)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x2 x3) 0.0) (= x47 0.0) (= (* x47 (+ x2 x3)) x3)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step3 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step4 () Bool (or (and (= x22 0.0) (< 0.0 (+ (+ 0.0 x0) x2))) (and (= x27 0.0) (< 0.0 (+ (+ 0.0 x1) x3))))) ; assume
(define-fun step5 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step7 () Bool (not (and (<= x40 (* x4 x41)) (<= x41 (* x4 x40)) (<= x46 (* x4 x47)) (<= x47 (* x4 x46))))) ; conclusion

; step 5, route direct
(assert (and d22 d27 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d22 d27 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d22 d27 d40 d41 d46 d47 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'differential_privacy/zero_beside_a_positive_entry_breaks_privacy.smt2', sha256 4fc6c49b83de7e1f
