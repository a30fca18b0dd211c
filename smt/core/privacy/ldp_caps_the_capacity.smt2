; qifproof-script version 3
; ldp_caps_the_capacity: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(define-fun t42 () Real (+ (+ x4 2.0) (- 1.0)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 x0) (>= x45 x2) (or (= x45 x0) (= x45 x2))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x1) (>= x46 x3) (or (= x46 x1) (= x46 x3))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t42 0.0) (= x49 0.0) (= (* x49 t42) (* 2.0 x4))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (not (= t42 0.0))) ; division
(define-fun step4 () Bool (<= (+ x45 x46) x49)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d45 d46 d49 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_the_capacity.smt2', sha256 edf0cc16545af5e8
