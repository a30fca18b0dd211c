; qifproof-script version 3
; zero_entry_breaks_privacy_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x4 Real) ; k
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x0 x1) 0.0) (= x33 0.0) (= (* x33 (+ x0 x1)) x0)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x2 x3) 0.0) (= x34 0.0) (= (* x34 (+ x2 x3)) x2)))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (+ x0 x1) 0.0) (= x39 0.0) (= (* x39 (+ x0 x1)) x1)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= (+ x2 x3) 0.0) (= x40 0.0) (= (* x40 (+ x2 x3)) x3)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step3 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step4 () Bool (or (= x0 0.0) (= x1 0.0) (= x2 0.0) (= x3 0.0))) ; assume
(define-fun step5 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step7 () Bool (not (and (<= x33 (* x4 x34)) (<= x34 (* x4 x33)) (<= x39 (* x4 x40)) (<= x40 (* x4 x39))))) ; conclusion

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d33 d34 d39 d40 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'differential_privacy/zero_entry_breaks_privacy_as_printed.smt2', sha256 5f3b9135fcf44c49
