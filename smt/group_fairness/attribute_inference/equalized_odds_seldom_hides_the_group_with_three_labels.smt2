; qifproof-script version 3
; equalized_odds_seldom_hides_the_group_with_three_labels: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0,0]
(declare-const x1 Real) ; P[0,0,1]
(declare-const x2 Real) ; P[0,1,0]
(declare-const x3 Real) ; P[0,1,1]
(declare-const x4 Real) ; P[0,2,0]
(declare-const x5 Real) ; P[0,2,1]
(declare-const x6 Real) ; P[1,0,0]
(declare-const x7 Real) ; P[1,0,1]
(declare-const x8 Real) ; P[1,1,0]
(declare-const x9 Real) ; P[1,1,1]
(declare-const x10 Real) ; P[1,2,0]
(declare-const x11 Real) ; P[1,2,1]
(define-fun t28 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (= (+ x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11) 1.0)))
(define-fun t29 () Real (+ x0 x1 x6 x7))
(define-fun t39 () Real (+ x2 x3 x8 x9))
(define-fun t49 () Real (+ x4 x5 x10 x11))
(define-fun t80 () Bool (and (= (* x0 t29) (* (+ x0 x6) (+ x0 x1))) (= (* x1 t29) (* (+ x1 x7) (+ x0 x1))) (= (* x2 t39) (* (+ x2 x8) (+ x2 x3))) (= (* x3 t39) (* (+ x3 x9) (+ x2 x3))) (= (* x4 t49) (* (+ x4 x10) (+ x4 x5))) (= (* x5 t49) (* (+ x5 x11) (+ x4 x5))) (= (* x6 t29) (* (+ x0 x6) (+ x6 x7))) (= (* x7 t29) (* (+ x1 x7) (+ x6 x7))) (= (* x8 t39) (* (+ x2 x8) (+ x8 x9))) (= (* x9 t39) (* (+ x3 x9) (+ x8 x9))) (= (* x10 t49) (* (+ x4 x10) (+ x10 x11))) (= (* x11 t49) (* (+ x5 x11) (+ x10 x11)))))
(define-fun t82 () Real (+ x0 x2 x4 x6 x8 x10))
(define-fun t83 () Real (+ x0 x1 x2 x3 x4 x5))
(define-fun t87 () Real (+ x1 x3 x5 x7 x9 x11))
(define-fun t91 () Real (+ x6 x7 x8 x9 x10 x11))
(define-fun t124 () Bool (or (and (= (+ x0 x1) (* t29 t83)) (= (+ x2 x3) (* t39 t83)) (= (+ x4 x5) (* t49 t83)) (= (+ x6 x7) (* t29 t91)) (= (+ x8 x9) (* t39 t91)) (= (+ x10 x11) (* t49 t91))) (and (= (+ x0 x6) (* t82 t29)) (= (+ x1 x7) (* t87 t29)) (= (+ x2 x8) (* t82 t39)) (= (+ x3 x9) (* t87 t39)) (= (+ x4 x10) (* t82 t49)) (= (+ x5 x11) (* t87 t49)))))
(define-fun step0 () Bool t28) ; domain
(define-fun step1 () Bool t80) ; assume
(define-fun step2 () Bool (and (= (+ x0 x2 x4) (* t82 t83)) (= (+ x1 x3 x5) (* t87 t83)) (= (+ x6 x8 x10) (* t82 t91)) (= (+ x7 x9 x11) (* t87 t91)))) ; assume
(define-fun step3 () Bool t124) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'attribute_inference/equalized_odds_seldom_hides_the_group_with_three_labels.smt2', sha256 82ad18fff31c55d7
