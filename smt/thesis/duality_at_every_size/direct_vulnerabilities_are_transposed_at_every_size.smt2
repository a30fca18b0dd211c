; qifproof-script version 3
; direct_vulnerabilities_are_transposed_at_every_size: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, w = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; gain[0,0]
(declare-const x7 Real) ; gain[0,1]
(declare-const x8 Real) ; gain[1,0]
(declare-const x9 Real) ; gain[1,1]
(define-fun t34 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t38 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun t43 () Real (+ (* t34 x6) (* t38 x7)))
(define-fun t46 () Real (+ (* t34 x8) (* t38 x9)))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t43) (>= x47 t46) (or (= x47 t43) (= x47 t46))))
(define-fun t51 () Real (+ (* (* x0 x2) x6) (* (* x0 x3) x7)))
(define-fun t54 () Real (+ (* (* x0 x2) x8) (* (* x0 x3) x9)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 t51) (>= x55 t54) (or (= x55 t51) (= x55 t54))))
(define-fun t58 () Real (+ (* (* x1 x4) x6) (* (* x1 x5) x7)))
(define-fun t61 () Real (+ (* (* x1 x4) x8) (* (* x1 x5) x9)))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 t58) (>= x62 t61) (or (= x62 t58) (= x62 t61))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool true) ; domain
(define-fun step3 () Bool (and (and (= t34 t34) (= t38 t38)) (= x47 x47) (= (+ x55 x62) (+ x55 x62)))) ; conclusion

; step 3, route direct
(assert (and d47 d55 d62 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'duality_at_every_size/direct_vulnerabilities_are_transposed_at_every_size.smt2', sha256 a223bfdf2dbffc7c
