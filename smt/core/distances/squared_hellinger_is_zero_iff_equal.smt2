; qifproof-script version 3
; squared_hellinger_is_zero_iff_equal: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x23 Real)
(define-fun d23 () Bool (ite (< (* x0 x2) 0.0) (= x23 0.0) (and (>= x23 0.0) (= (* x23 x23) (* x0 x2)))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (< (* x1 x3) 0.0) (= x24 0.0) (and (>= x24 0.0) (= (* x24 x24) (* x1 x3)))))
(define-fun t29 () Bool (= (+ 1.0 (- (+ x23 x24))) 0.0))
(define-fun t32 () Bool (and (= x0 x2) (= x1 x3)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step3 () Bool (and (or (not t29) t32) (or (not t32) t29))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d23 d24 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'distances/squared_hellinger_is_zero_iff_equal.smt2', sha256 671c25c4688016fd
