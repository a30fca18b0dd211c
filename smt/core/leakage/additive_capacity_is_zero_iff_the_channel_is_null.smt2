; qifproof-script version 3
; additive_capacity_is_zero_iff_the_channel_is_null: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x19 Real)
(define-fun d19 () Bool (and (<= x19 x0) (<= x19 x2) (or (= x19 x0) (= x19 x2))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (<= x20 x1) (<= x20 x3) (or (= x20 x1) (= x20 x3))))
(define-fun t25 () Bool (= (+ 1.0 (- (+ x19 x20))) 0.0))
(define-fun t40 () Bool (and (and (and (= x0 x0) (= x1 x1)) (and (= x0 x2) (= x1 x3))) (and (and (= x2 x0) (= x3 x1)) (and (= x2 x2) (= x3 x3)))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (or (not t25) t40) (or (not t40) t25))) ; conclusion

; step 1, route direct
(assert (and d19 d20 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'leakage/additive_capacity_is_zero_iff_the_channel_is_null.smt2', sha256 56b128cffdedbdea
