; qifproof-script version 3
; summed_columns_give_the_cap: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; n
(declare-const x1 Real) ; m
(declare-const x2 Real) ; s
(declare-const x3 Real) ; x
(declare-const x4 Real) ; u
(declare-const x5 Real) ; c
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= x3 0.0) (= x23 0.0) (= (* x23 x3) x4)))
(define-fun t37 () Real (+ (* (+ x1 1.0) x23) (- (+ x1 (- x0)))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x5 0.0) (= x40 0.0) (= (* x40 x5) x2)))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (< 0.0 x3)) ; domain
(define-fun step4 () Bool (<= 0.0 x4)) ; domain
(define-fun step5 () Bool (< 0.0 x5)) ; domain
(define-fun step6 () Bool (not (= x3 0.0))) ; division
(define-fun step7 () Bool (not (= x5 0.0))) ; division
(define-fun step8 () Bool (<= (+ (+ (* (+ x23 1.0) x2) (* x23 x3)) (- x4)) (* t37 x5))) ; assume
(define-fun step9 () Bool (<= (* (+ x23 1.0) x40) t37)) ; conclusion

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d23 d40 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)
; qifproof wrote this as 'every_size/summed_columns_give_the_cap.smt2', sha256 4b7be68f6531f4fe
