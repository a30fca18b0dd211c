; qifproof-script version 3
; joints_keep_domination: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; c[0,0]
(declare-const x5 Real) ; c[0,1]
(declare-const x6 Real) ; c[1,0]
(declare-const x7 Real) ; c[1,1]
(declare-const x8 Real) ; d[0,0]
(declare-const x9 Real) ; d[0,1]
(declare-const x10 Real) ; d[1,0]
(declare-const x11 Real) ; d[1,1]
(define-fun t106 () Bool (and (and (or (not (= (* x2 x8) 0.0)) (= (* x0 x4) 0.0)) (or (not (= (* x2 x9) 0.0)) (= (* x0 x5) 0.0))) (and (or (not (= (* x3 x10) 0.0)) (= (* x1 x6) 0.0)) (or (not (= (* x3 x11) 0.0)) (= (* x1 x7) 0.0)))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (and (and (and (<= 0.0 x8) (<= 0.0 x9)) (and (<= 0.0 x10) (<= 0.0 x11))) (and (= (+ x8 x9) 1.0) (= (+ x10 x11) 1.0)))) ; domain
(define-fun step4 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step5 () Bool (and (and (or (not (= x8 0.0)) (= x4 0.0)) (or (not (= x9 0.0)) (= x5 0.0))) (and (or (not (= x10 0.0)) (= x6 0.0)) (or (not (= x11 0.0)) (= x7 0.0))))) ; assume
(define-fun step6 () Bool t106) ; conclusion

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'channels/joints_keep_domination.smt2', sha256 ef4bfb134704c894
