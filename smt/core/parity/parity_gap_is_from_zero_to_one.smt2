; qifproof-script version 3
; parity_gap_is_from_zero_to_one: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 x0) (>= x20 x2) (or (= x20 x0) (= x20 x2))))
(declare-const x21 Real)
(define-fun d21 () Bool (and (<= x21 x0) (<= x21 x2) (or (= x21 x0) (= x21 x2))))
(define-fun t23 () Real (+ x20 (- x21)))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (<= x25 x1) (<= x25 x3) (or (= x25 x1) (= x25 x3))))
(define-fun t27 () Real (+ x24 (- x25)))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t23) (>= x28 t27) (or (= x28 t23) (= x28 t27))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x28) (<= x28 1.0))) ; conclusion

; step 1, route direct
(assert (and d20 d21 d24 d25 d28 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity/parity_gap_is_from_zero_to_one.smt2', sha256 5cea33f9d8a9a8ec
