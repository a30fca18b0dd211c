; qifproof-script version 3
; no_bayes_flow_iff_one_guess_is_always_best: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 (+ x0 x1)) (>= x18 (+ x2 x3)) (or (= x18 (+ x0 x1)) (= x18 (+ x2 x3)))))
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 x0) (>= x21 x2) (or (= x21 x0) (= x21 x2))))
(declare-const x22 Real)
(define-fun d22 () Bool (and (>= x22 x1) (>= x22 x3) (or (= x22 x1) (= x22 x3))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= x18 0.0) (= x24 0.0) (= (* x24 x18) (+ x21 x22))))
(define-fun t26 () Bool (<= x18 (+ x0 x1)))
(declare-const x27 Real)
(define-fun d27 () Bool (ite t26 (= x27 x0) (= x27 x2)))
(declare-const x29 Real)
(define-fun d29 () Bool (ite t26 (= x29 x1) (= x29 x3)))
(define-fun t35 () Bool (and (and (<= x0 x27) (<= x1 x29)) (and (<= x2 x27) (<= x3 x29))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (not (= x18 0.0))) ; division
(define-fun step2 () Bool (and (or (not (= x24 1.0)) t35) (or (not t35) (= x24 1.0)))) ; conclusion

; step 1, route direct
(assert (and d18 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d18 d21 d22 d24 d27 d29 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'leakage/no_bayes_flow_iff_one_guess_is_always_best.smt2', sha256 54acc7badcb883ca
