; qifproof-script version 3
; ldp_caps_the_capacity_by_k: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x0) (>= x38 x2) (or (= x38 x0) (= x38 x2))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x1) (>= x39 x3) (or (= x39 x1) (= x39 x3))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (<= (+ x38 x39) x4)) ; conclusion

; step 3, route direct
(assert (and d38 d39 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_the_capacity_by_k.smt2', sha256 863be85831d61818
