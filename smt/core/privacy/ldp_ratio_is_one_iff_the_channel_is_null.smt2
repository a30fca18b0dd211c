; qifproof-script version 3
; ldp_ratio_is_one_iff_the_channel_is_null: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 x0) (>= x19 x2) (or (= x19 x0) (= x19 x2))))
(declare-const x21 Real)
(define-fun d21 () Bool (and (<= x21 x0) (<= x21 x2) (or (= x21 x0) (= x21 x2))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (<= x26 x1) (<= x26 x3) (or (= x26 x1) (= x26 x3))))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= x19 0.0) (= x30 1.0) (= x30 x21)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x24 0.0) (= x33 1.0) (= x33 x26)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= x30 0.0) (= x37 0.0) (= (* x37 x30) x19)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= x33 0.0) (= x38 0.0) (= (* x38 x33) x24)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x37) (>= x39 x38) (or (= x39 x37) (= x39 x38))))
(define-fun t55 () Bool (and (and (and (= x0 x0) (= x1 x1)) (and (= x0 x2) (= x1 x3))) (and (and (= x2 x0) (= x3 x1)) (and (= x2 x2) (= x3 x3)))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (or (= x19 0.0) (< 0.0 x21)) (or (= x24 0.0) (< 0.0 x26)))) ; assume
(define-fun step2 () Bool (and (not (= x30 0.0)) (not (= x33 0.0)))) ; division
(define-fun step3 () Bool (and (or (not (= x39 1.0)) t55) (or (not t55) (= x39 1.0)))) ; conclusion

; step 2, route direct
(assert (and d19 d21 d24 d26 d30 d33 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d19 d21 d24 d26 d30 d33 d37 d38 d39 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_ratio_is_one_iff_the_channel_is_null.smt2', sha256 94974156f24e58ac
