; qifproof-script version 2
; entropy_is_below_log_2: the last answer is sat
; Each logarithm is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x9 Real)
(define-fun d9 () Bool true)
(declare-const x11 Real)
(define-fun d11 () Bool true)
(declare-const x17 Real)
(define-fun d17 () Bool true)
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (< (- (+ (* x0 x9) (* x1 x11))) x17)) ; conclusion

; step 1, route direct
(assert (and d9 d11 d17 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'laws/entropy_is_below_log_2.smt2', sha256 60aecd8f186b533c
