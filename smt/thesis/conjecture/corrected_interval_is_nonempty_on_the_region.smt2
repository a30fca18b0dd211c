; qifproof-script version 3
; corrected_interval_is_nonempty_on_the_region: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t14 () Real (+ (+ (* x0 x1) x0) (- x1)))
(define-fun t25 () Real (+ x0 (- x1)))
(declare-const x26 Real)
(define-fun d26 () Bool (ite (= t14 0.0) (= x26 0.0) (= (* x26 t14) t25)))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 0.0) (>= x27 x26) (or (= x27 0.0) (= x27 x26))))
(define-fun t32 () Real (- (* x0 x1)))
(define-fun t33 () Real (+ (+ (* 3.0 x0) (- x1)) t32))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (* 4.0 x0) 0.0) (= x34 0.0) (= (* x34 (* 4.0 x0)) t33)))
(define-fun t36 () Real (+ (+ x0 x1) t32))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (* 4.0 x1) 0.0) (= x37 0.0) (= (* x37 (* 4.0 x1)) t36)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (< x0 x1) (= x38 x34) (= x38 x37)))
(define-fun t48 () Bool (and (and (<= 1.0 x0) (<= x0 2.0) (<= 1.0 x1) (<= x1 2.0)) (<= x1 (* x0 (+ 3.0 (- x1)))) (<= (* x0 (+ x1 1.0)) (* 3.0 x1))))
(define-fun step0 () Bool (and (<= 1.0 x0) (<= x0 2.0))) ; domain
(define-fun step1 () Bool (and (<= 1.0 x1) (<= x1 2.0))) ; domain
(define-fun step2 () Bool (not (= t14 0.0))) ; division
(define-fun step3 () Bool (not (= (* 4.0 x0) 0.0))) ; division
(define-fun step4 () Bool (not (= (* 4.0 x1) 0.0))) ; division
(define-fun step5 () Bool (and (or (not (<= x27 x38)) t48) (or (not t48) (<= x27 x38)))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d26 d27 d34 d37 d38 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'conjecture/corrected_interval_is_nonempty_on_the_region.smt2', sha256 8475419168106be1
