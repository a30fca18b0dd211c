; qifproof-script version 2
; separation_excludes_sufficiency[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; ours[0]
(declare-const x1 Real) ; ours[1]
(declare-const x2 Real) ; theirs[0]
(declare-const x3 Real) ; theirs[1]
(declare-const x4 Real) ; shared[0,0]
(declare-const x5 Real) ; shared[0,1]
(declare-const x6 Real) ; shared[1,0]
(declare-const x7 Real) ; shared[1,1]
(define-fun t31 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t35 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t37 () Bool (= (* x0 t31) (* x2 t35)))
(define-fun t40 () Bool (= (* x1 t31) (* x3 t35)))
(define-fun t44 () Bool (and (= x0 x2) (= x1 x3)))
(define-fun t51 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t58 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= t35 0.0) (= x61 0.0) (= (* x61 t35) (* x0 x4))))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= t31 0.0) (= x62 0.0) (= (* x62 t31) (* x2 x4))))
(declare-const x66 Real)
(define-fun d66 () Bool (ite (= t35 0.0) (= x66 0.0) (= (* x66 t35) (* x1 x6))))
(declare-const x67 Real)
(define-fun d67 () Bool (ite (= t31 0.0) (= x67 0.0) (= (* x67 t31) (* x3 x6))))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= t51 0.0) (= x71 0.0) (= (* x71 t51) (* x0 x5))))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= t58 0.0) (= x72 0.0) (= (* x72 t58) (* x2 x5))))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= t51 0.0) (= x74 0.0) (= (* x74 t51) (* x1 x7))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= t58 0.0) (= x75 0.0) (= (* x75 t58) (* x3 x7))))
(define-fun step0 () Bool (and (< 0.0 x0) (< 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 x2) (< 0.0 x3) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (< 0.0 x4) (< 0.0 x5) (< 0.0 x6) (< 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step3 () Bool (or (not (and t37 t40)) t44)) ; require
(define-fun step4 () Bool (not (= t35 0.0))) ; division
(define-fun step5 () Bool (not (= t51 0.0))) ; division
(define-fun step6 () Bool (not (= t31 0.0))) ; division
(define-fun step7 () Bool (not (= t58 0.0))) ; division
(define-fun step8 () Bool (or (not (= x61 x62)) t37)) ; require
(define-fun step9 () Bool (or (not (= x66 x67)) t40)) ; require
(define-fun step10 () Bool (or (not (and (= x61 x62) (= x66 x67) (= x71 x72) (= x74 x75))) t44)) ; conclusion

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
(assert (and d61 d62 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d61 d62 d66 d67 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d61 d62 d66 d67 d71 d72 d74 d75 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/separation_excludes_sufficiency.2.smt2', sha256 d1c8f4d71954a195
