; qifproof-script version 3
; parity_iff_null_channel: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(define-fun t17 () Real (+ x0 (- x2)))
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 t17) (>= x19 (- t17)) (or (= x19 t17) (= x19 (- t17)))))
(define-fun t23 () Bool (and (= x0 x2) (= x1 x3)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (or (not (= x19 0.0)) t23) (or (not t23) (= x19 0.0)))) ; conclusion

; step 1, route direct
(assert (and d19 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'strata/parity_iff_null_channel.smt2', sha256 e63c29938f5e188c
