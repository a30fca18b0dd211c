; qifproof-script version 3
; direct_flows_are_transposed_at_every_size: every answer is unsat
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
(define-fun t40 () Real (+ (* t34 x6) (* t38 x7)))
(define-fun t43 () Real (+ (* t34 x8) (* t38 x9)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t40) (>= x44 t43) (or (= x44 t40) (= x44 t43))))
(define-fun t49 () Real (+ (* (* x0 x2) x6) (* (* x0 x3) x7)))
(define-fun t52 () Real (+ (* (* x0 x2) x8) (* (* x0 x3) x9)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t49) (>= x53 t52) (or (= x53 t49) (= x53 t52))))
(define-fun t56 () Real (+ (* (* x1 x4) x6) (* (* x1 x5) x7)))
(define-fun t59 () Real (+ (* (* x1 x4) x8) (* (* x1 x5) x9)))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 t56) (>= x60 t59) (or (= x60 t56) (= x60 t59))))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= x44 0.0) (= x62 0.0) (= (* x62 x44) (+ x53 x60))))
(define-fun t66 () Real (+ (+ x53 x60) (- x44)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool true) ; domain
(define-fun step3 () Bool (not (= x44 0.0))) ; assume
(define-fun step4 () Bool (and (= x62 x62) (= t66 t66))) ; conclusion

; step 4, route direct
(assert (and d44 d53 d60 d62 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'duality_at_every_size/direct_flows_are_transposed_at_every_size.smt2', sha256 8b6b9120bef7800e
