; qifproof-script version 3
; independence_excludes_separation_with_three_labels: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; first[2,0]
(declare-const x5 Real) ; first[2,1]
(declare-const x6 Real) ; second[0,0]
(declare-const x7 Real) ; second[0,1]
(declare-const x8 Real) ; second[1,0]
(declare-const x9 Real) ; second[1,1]
(declare-const x10 Real) ; second[2,0]
(declare-const x11 Real) ; second[2,1]
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= (+ x0 x1) 0.0) (= x51 0.0) (= (* x51 (+ x0 x1)) x0)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ x2 x3) 0.0) (= x52 0.0) (= (* x52 (+ x2 x3)) x2)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x4 x5) 0.0) (= x53 0.0) (= (* x53 (+ x4 x5)) x4)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x51) (>= x54 x52) (>= x54 x53) (or (= x54 x51) (= x54 x52) (= x54 x53))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (<= x55 x51) (<= x55 x52) (<= x55 x53) (or (= x55 x51) (= x55 x52) (= x55 x53))))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= (+ x6 x7) 0.0) (= x73 0.0) (= (* x73 (+ x6 x7)) x6)))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= (+ x0 x1) 0.0) (= x75 0.0) (= (* x75 (+ x0 x1)) x1)))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= (+ x6 x7) 0.0) (= x76 0.0) (= (* x76 (+ x6 x7)) x7)))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= (+ x8 x9) 0.0) (= x78 0.0) (= (* x78 (+ x8 x9)) x8)))
(declare-const x80 Real)
(define-fun d80 () Bool (ite (= (+ x2 x3) 0.0) (= x80 0.0) (= (* x80 (+ x2 x3)) x3)))
(declare-const x81 Real)
(define-fun d81 () Bool (ite (= (+ x8 x9) 0.0) (= x81 0.0) (= (* x81 (+ x8 x9)) x9)))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (= (+ x10 x11) 0.0) (= x83 0.0) (= (* x83 (+ x10 x11)) x10)))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (= (+ x4 x5) 0.0) (= x85 0.0) (= (* x85 (+ x4 x5)) x5)))
(declare-const x86 Real)
(define-fun d86 () Bool (ite (= (+ x10 x11) 0.0) (= x86 0.0) (= (* x86 (+ x10 x11)) x11)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x0 x1 x2 x3 x4 x5) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (= (+ x6 x7 x8 x9 x10 x11) 1.0))) ; domain
(define-fun step2 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)) (< 0.0 (+ x4 x5)) (< 0.0 (+ x6 x7)) (< 0.0 (+ x8 x9)) (< 0.0 (+ x10 x11)))) ; assume
(define-fun step3 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x4 x5) 0.0))) ; division
(define-fun step6 () Bool (< 0.0 (+ x54 (- x55)))) ; assume
(define-fun step7 () Bool (and (= (+ x0 x2 x4) (+ x6 x8 x10)) (= (+ x1 x3 x5) (+ x7 x9 x11)))) ; assume
(define-fun step8 () Bool (not (= (+ x6 x7) 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x8 x9) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ x10 x11) 0.0))) ; division
(define-fun step11 () Bool (or (not (and (= x51 x73) (= x75 x76) (= x52 x78) (= x80 x81) (= x53 x83) (= x85 x86))) (and (= (+ x0 x1) (+ x6 x7)) (= (+ x2 x3) (+ x8 x9)) (= (+ x4 x5) (+ x10 x11))))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d51 d52 d53 d54 d55 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d51 d52 d53 d54 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d51 d52 d53 d54 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d51 d52 d53 d54 d55 d73 d75 d76 d78 d80 d81 d83 d85 d86 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/independence_excludes_separation_with_three_labels.smt2', sha256 b557ec1c8eef5631
