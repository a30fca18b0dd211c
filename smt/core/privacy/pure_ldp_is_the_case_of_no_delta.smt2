; qifproof-script version 3
; pure_ldp_is_the_case_of_no_delta: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x5 Real) ; delta
(define-fun t41 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1)))))
(define-fun t43 () Real (- (* x4 x0)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 (+ x0 t43)) (>= x45 0.0) (or (= x45 (+ x0 t43)) (= x45 0.0))))
(define-fun t46 () Real (- (* x4 x1)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 (+ x1 t46)) (>= x48 0.0) (or (= x48 (+ x1 t46)) (= x48 0.0))))
(define-fun t51 () Real (- (* x4 x2)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 (+ x0 t51)) (>= x53 0.0) (or (= x53 (+ x0 t51)) (= x53 0.0))))
(define-fun t54 () Real (- (* x4 x3)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 (+ x1 t54)) (>= x56 0.0) (or (= x56 (+ x1 t54)) (= x56 0.0))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 (+ x2 t43)) (>= x60 0.0) (or (= x60 (+ x2 t43)) (= x60 0.0))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 (+ x3 t46)) (>= x62 0.0) (or (= x62 (+ x3 t46)) (= x62 0.0))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 (+ x2 t51)) (>= x66 0.0) (or (= x66 (+ x2 t51)) (= x66 0.0))))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 (+ x3 t54)) (>= x68 0.0) (or (= x68 (+ x3 t54)) (= x68 0.0))))
(define-fun t71 () Bool (and (<= (+ x53 x56) x5) (<= (+ x60 x62) x5)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (<= 0.0 x5) (<= x5 1.0))) ; domain
(define-fun step3 () Bool (and (or (not t41) t71) (or (not (and t71 (= x5 0.0))) t41))) ; conclusion

; step 3, route direct
(assert (and d53 d56 d60 d62 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/pure_ldp_is_the_case_of_no_delta.smt2', sha256 cad9d62c1b3d83cb
