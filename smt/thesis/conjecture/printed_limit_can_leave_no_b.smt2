; qifproof-script version 3
; printed_limit_can_leave_no_b: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t25 () Real (+ (+ (* x0 x1) x0) (- x1)))
(define-fun t39 () Real (- (* x0 x1)))
(define-fun t40 () Real (+ (+ (* 3.0 x0) (- x1)) t39))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (* 4.0 x0) 0.0) (= x41 0.0) (= (* x41 (* 4.0 x0)) t40)))
(define-fun t43 () Real (+ (+ x0 x1) t39))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (* 4.0 x0) 0.0) (= x44 0.0) (= (* x44 (* 4.0 x0)) t43)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (< x0 x1) (= x45 x41) (= x45 x44)))
(define-fun t46 () Real (+ x0 (- x1)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= t25 0.0) (= x47 0.0) (= (* x47 t25) t46)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 0.0) (>= x48 x47) (or (= x48 0.0) (= x48 x47))))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (and (<= 1.0 x1) (<= x1 2.0))) ; domain
(define-fun step2 () Bool (= x1 1.0)) ; assume
(define-fun step3 () Bool (<= 4.0 (* 3.0 x0))) ; assume
(define-fun step4 () Bool (<= (* 2.0 x0) 3.0)) ; assume
(define-fun step5 () Bool (not (= (* 4.0 x0) 0.0))) ; division
(define-fun step6 () Bool (not (= t25 0.0))) ; division
(define-fun step7 () Bool (and (and (and (<= 1.0 x0) (<= x0 2.0) (<= 1.0 x1) (<= x1 2.0)) (<= x1 (* x0 (+ 3.0 (- x1)))) (<= (* x0 (+ x1 1.0)) (* 3.0 x1))) (< x45 x48))) ; conclusion

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d41 d44 d45 d47 d48 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'conjecture/printed_limit_can_leave_no_b.smt2', sha256 07458034686d4ce6
