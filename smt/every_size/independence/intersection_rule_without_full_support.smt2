; qifproof-script version 3
; intersection_rule_without_full_support: the last answer is sat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0,0]
(declare-const x1 Real) ; P[0,0,1]
(declare-const x2 Real) ; P[0,1,0]
(declare-const x3 Real) ; P[0,1,1]
(declare-const x4 Real) ; P[1,0,0]
(declare-const x5 Real) ; P[1,0,1]
(declare-const x6 Real) ; P[1,1,0]
(declare-const x7 Real) ; P[1,1,1]
(define-fun t26 () Real (+ (+ x0 x1) (+ x2 x3)))
(define-fun t29 () Real (+ (+ x4 x5) (+ x6 x7)))
(define-fun t36 () Real (+ (+ x0 x2) (+ x4 x6)))
(define-fun t43 () Real (+ (+ x1 x3) (+ x5 x7)))
(define-fun t74 () Bool (and (and (and (= (* x0 t36) (* (+ x0 x2) (+ x0 x4))) (= (* x1 t43) (* (+ x1 x3) (+ x1 x5)))) (and (= (* x2 t36) (* (+ x0 x2) (+ x2 x6))) (= (* x3 t43) (* (+ x1 x3) (+ x3 x7))))) (and (and (= (* x4 t36) (* (+ x4 x6) (+ x0 x4))) (= (* x5 t43) (* (+ x5 x7) (+ x1 x5)))) (and (= (* x6 t36) (* (+ x4 x6) (+ x2 x6))) (= (* x7 t43) (* (+ x5 x7) (+ x3 x7)))))))
(define-fun t75 () Real (+ (+ x0 x1) (+ x4 x5)))
(define-fun t83 () Real (+ (+ x2 x3) (+ x6 x7)))
(define-fun t107 () Bool (and (and (and (= (* x0 t75) (* (+ x0 x1) (+ x0 x4))) (= (* x1 t75) (* (+ x0 x1) (+ x1 x5)))) (and (= (* x2 t83) (* (+ x2 x3) (+ x2 x6))) (= (* x3 t83) (* (+ x2 x3) (+ x3 x7))))) (and (and (= (* x4 t75) (* (+ x4 x5) (+ x0 x4))) (= (* x5 t75) (* (+ x4 x5) (+ x1 x5)))) (and (= (* x6 t83) (* (+ x6 x7) (+ x2 x6))) (= (* x7 t83) (* (+ x6 x7) (+ x3 x7)))))))
(define-fun t130 () Bool (and (and (and (= x0 (* t26 (+ x0 x4))) (= x1 (* t26 (+ x1 x5)))) (and (= x2 (* t26 (+ x2 x6))) (= x3 (* t26 (+ x3 x7))))) (and (and (= x4 (* t29 (+ x0 x4))) (= x5 (* t29 (+ x1 x5)))) (and (= x6 (* t29 (+ x2 x6))) (= x7 (* t29 (+ x3 x7)))))))
(define-fun step0 () Bool (and (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) (= (+ t26 t29) 1.0))) ; domain
(define-fun step1 () Bool t74) ; assume
(define-fun step2 () Bool t107) ; assume
(define-fun step3 () Bool t130) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'independence/intersection_rule_without_full_support.smt2', sha256 5e76143d6ce7f62b
