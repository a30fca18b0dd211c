; qifproof-script version 3
; separation_excludes_sufficiency_with_empty_cells: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; second[0,0]
(declare-const x5 Real) ; second[0,1]
(declare-const x6 Real) ; second[1,0]
(declare-const x7 Real) ; second[1,1]
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ x0 x1) 0.0) (= x57 0.0) (= (* x57 (+ x0 x1)) x0)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ x4 x5) 0.0) (= x58 0.0) (= (* x58 (+ x4 x5)) x4)))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= (+ x0 x1) 0.0) (= x60 0.0) (= (* x60 (+ x0 x1)) x1)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= (+ x4 x5) 0.0) (= x61 0.0) (= (* x61 (+ x4 x5)) x5)))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= (+ x2 x3) 0.0) (= x63 0.0) (= (* x63 (+ x2 x3)) x2)))
(declare-const x64 Real)
(define-fun d64 () Bool (ite (= (+ x6 x7) 0.0) (= x64 0.0) (= (* x64 (+ x6 x7)) x6)))
(declare-const x66 Real)
(define-fun d66 () Bool (ite (= (+ x2 x3) 0.0) (= x66 0.0) (= (* x66 (+ x2 x3)) x3)))
(declare-const x67 Real)
(define-fun d67 () Bool (ite (= (+ x6 x7) 0.0) (= x67 0.0) (= (* x67 (+ x6 x7)) x7)))
(declare-const x70 Real)
(define-fun d70 () Bool (ite (= (+ x0 x2) 0.0) (= x70 0.0) (= (* x70 (+ x0 x2)) x0)))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= (+ x4 x6) 0.0) (= x71 0.0) (= (* x71 (+ x4 x6)) x4)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= (+ x0 x2) 0.0) (= x73 0.0) (= (* x73 (+ x0 x2)) x2)))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= (+ x4 x6) 0.0) (= x74 0.0) (= (* x74 (+ x4 x6)) x6)))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= (+ x1 x3) 0.0) (= x76 0.0) (= (* x76 (+ x1 x3)) x1)))
(declare-const x77 Real)
(define-fun d77 () Bool (ite (= (+ x5 x7) 0.0) (= x77 0.0) (= (* x77 (+ x5 x7)) x5)))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (= (+ x1 x3) 0.0) (= x79 0.0) (= (* x79 (+ x1 x3)) x3)))
(declare-const x80 Real)
(define-fun d80 () Bool (ite (= (+ x5 x7) 0.0) (= x80 0.0) (= (* x80 (+ x5 x7)) x7)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)) (< 0.0 (+ x4 x5)) (< 0.0 (+ x6 x7)) (< 0.0 (+ x0 x2)) (< 0.0 (+ x1 x3)) (< 0.0 (+ x4 x6)) (< 0.0 (+ x5 x7)))) ; assume
(define-fun step3 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x4 x5) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x6 x7) 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step8 () Bool (not (= (+ x1 x3) 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x4 x6) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ x5 x7) 0.0))) ; division
(define-fun step11 () Bool (or (not (and (and (= x57 x58) (= x60 x61) (= x63 x64) (= x66 x67)) (and (= x70 x71) (= x73 x74) (= x76 x77) (= x79 x80)))) (and (= (+ x0 x1) (+ x4 x5)) (= (+ x2 x3) (+ x6 x7))))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d57 d58 d60 d61 d63 d64 d66 d67 d70 d71 d73 d74 d76 d77 d79 d80 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/separation_excludes_sufficiency_with_empty_cells.smt2', sha256 06bfc99f47435385
