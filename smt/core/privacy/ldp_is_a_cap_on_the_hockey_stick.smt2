; qifproof-script version 3
; ldp_is_a_cap_on_the_hockey_stick: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x5 Real) ; delta
(define-fun t28 () Real (- (* x4 x0)))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 (+ x0 t28)) (>= x30 0.0) (or (= x30 (+ x0 t28)) (= x30 0.0))))
(define-fun t32 () Real (- (* x4 x1)))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 (+ x1 t32)) (>= x34 0.0) (or (= x34 (+ x1 t32)) (= x34 0.0))))
(define-fun t39 () Real (- (* x4 x2)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 (+ x0 t39)) (>= x41 0.0) (or (= x41 (+ x0 t39)) (= x41 0.0))))
(define-fun t43 () Real (- (* x4 x3)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 (+ x1 t43)) (>= x45 0.0) (or (= x45 (+ x1 t43)) (= x45 0.0))))
(define-fun t47 () Bool (<= (+ x41 x45) x5))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 (+ x2 t28)) (>= x49 0.0) (or (= x49 (+ x2 t28)) (= x49 0.0))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 (+ x3 t32)) (>= x51 0.0) (or (= x51 (+ x3 t32)) (= x51 0.0))))
(define-fun t53 () Bool (<= (+ x49 x51) x5))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 (+ x2 t39)) (>= x55 0.0) (or (= x55 (+ x2 t39)) (= x55 0.0))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 (+ x3 t43)) (>= x57 0.0) (or (= x57 (+ x3 t43)) (= x57 0.0))))
(define-fun t60 () Bool (and t47 t53))
(define-fun t63 () Bool (and (and (<= (+ x30 x34) x5) t47) (and t53 (<= (+ x55 x57) x5))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (<= 0.0 x5) (<= x5 1.0))) ; domain
(define-fun step3 () Bool (and (or (not t60) t63) (or (not t63) t60))) ; conclusion

; step 3, route direct
(assert (and d30 d34 d41 d45 d49 d51 d55 d57 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_is_a_cap_on_the_hockey_stick.smt2', sha256 f6406a4ed323946b
