; qifproof-script version 3
; ldp_caps_the_parity_gap: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x0) (>= x42 x2) (or (= x42 x0) (= x42 x2))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (<= x43 x0) (<= x43 x2) (or (= x43 x0) (= x43 x2))))
(define-fun t45 () Real (+ x42 (- x43)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x1) (>= x46 x3) (or (= x46 x1) (= x46 x3))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (<= x47 x1) (<= x47 x3) (or (= x47 x1) (= x47 x3))))
(define-fun t49 () Real (+ x46 (- x47)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t45) (>= x50 t49) (or (= x50 t45) (= x50 t49))))
(define-fun t52 () Real (+ x4 (- 1.0)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x4 1.0) 0.0) (= x53 0.0) (= (* x53 (+ x4 1.0)) t52)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (not (= (+ x4 1.0) 0.0))) ; division
(define-fun step4 () Bool (<= x50 x53)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d42 d43 d46 d47 d50 d53 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_the_parity_gap.smt2', sha256 6cd175b8065cac7e
