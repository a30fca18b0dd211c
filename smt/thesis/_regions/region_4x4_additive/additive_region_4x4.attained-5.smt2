; qifproof-script version 3
; additive_region_4x4[attained-5]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t38 () Real (+ (* 12.0 x1) 7.0))
(define-fun t55 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) (+ (* 12.0 x0) 7.0)) (<= (* 12.0 x1) (+ (* 6.0 x0) 5.0)) (or (not (<= x0 (/ 7.0 12.0))) (<= (* 3.0 x1) 2.0)) (or (not (< (/ 2.0 3.0) x1)) (<= (* 8.0 x1) (+ (* 4.0 x0) 3.0))) (<= (* 18.0 x0) t38) (<= (* 12.0 x0) (+ (* 6.0 x1) 5.0)) (or (not (<= x1 (/ 7.0 12.0))) (<= (* 3.0 x0) 2.0)) (or (not (< (/ 2.0 3.0) x0)) (<= (* 8.0 x0) (+ (* 4.0 x1) 3.0)))))
(define-fun t58 () Real (+ t38 (- (* 18.0 x0))))
(define-fun t61 () Real (+ x0 (- (* 3.0 x1))))
(define-fun t72 () Real (+ (+ t58 (* 6.0 t61)) (* 2.0 (* 7.0 x1))))
(define-fun t75 () Real (+ (* 2.0 t61) (* 7.0 x1)))
(define-fun t78 () Real (+ (* 3.0 t61) (* 7.0 x1)))
(define-fun t81 () Real (+ (+ t72 0.0 0.0 0.0) (+ (* 2.0 t61) t75 t75 0.0) (+ t78 0.0 0.0 t78) (+ 0.0 0.0 0.0 0.0)))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (= t81 0.0) (= x85 0.0) (= (* x85 t81) t72)))
(declare-const x87 Real)
(define-fun d87 () Bool (ite (= t81 0.0) (= x87 0.0) (= (* x87 t81) 0.0)))
(declare-const x89 Real)
(define-fun d89 () Bool (ite (= t81 0.0) (= x89 0.0) (= (* x89 t81) (* 2.0 t61))))
(declare-const x91 Real)
(define-fun d91 () Bool (ite (= t81 0.0) (= x91 0.0) (= (* x91 t81) t75)))
(declare-const x93 Real)
(define-fun d93 () Bool (ite (= t81 0.0) (= x93 0.0) (= (* x93 t81) t78)))
(declare-const x98 Real)
(define-fun d98 () Bool (and (>= x98 x85) (>= x98 x89) (>= x98 x93) (>= x98 x87) (or (= x98 x85) (= x98 x89) (= x98 x93) (= x98 x87))))
(declare-const x99 Real)
(define-fun d99 () Bool (and (>= x99 x87) (>= x99 x91) (>= x99 x87) (>= x99 x87) (or (= x99 x87) (= x99 x91) (= x99 x87) (= x99 x87))))
(declare-const x100 Real)
(define-fun d100 () Bool (and (>= x100 x87) (>= x100 x87) (>= x100 x93) (>= x100 x87) (or (= x100 x87) (= x100 x87) (= x100 x93) (= x100 x87))))
(define-fun t102 () Real (+ x85 x87 x87 x87))
(define-fun t103 () Real (+ x89 x91 x91 x87))
(define-fun t104 () Real (+ x93 x87 x87 x93))
(define-fun t105 () Real (+ x87 x87 x87 x87))
(declare-const x106 Real)
(define-fun d106 () Bool (and (>= x106 t102) (>= x106 t103) (>= x106 t104) (>= x106 t105) (or (= x106 t102) (= x106 t103) (= x106 t104) (= x106 t105))))
(declare-const x110 Real)
(define-fun d110 () Bool (and (>= x110 x85) (>= x110 x87) (>= x110 x87) (>= x110 x87) (or (= x110 x85) (= x110 x87) (= x110 x87) (= x110 x87))))
(declare-const x111 Real)
(define-fun d111 () Bool (and (>= x111 x89) (>= x111 x91) (>= x111 x91) (>= x111 x87) (or (= x111 x89) (= x111 x91) (= x111 x91) (= x111 x87))))
(declare-const x112 Real)
(define-fun d112 () Bool (and (>= x112 x93) (>= x112 x87) (>= x112 x87) (>= x112 x93) (or (= x112 x93) (= x112 x87) (= x112 x87) (= x112 x93))))
(declare-const x113 Real)
(define-fun d113 () Bool (and (>= x113 x87) (>= x113 x87) (>= x113 x87) (>= x113 x87) (or (= x113 x87) (= x113 x87) (= x113 x87) (= x113 x87))))
(define-fun t115 () Real (+ x85 x89 x93 x87))
(define-fun t116 () Real (+ x87 x91 x87 x87))
(define-fun t117 () Real (+ x87 x87 x93 x87))
(declare-const x118 Real)
(define-fun d118 () Bool (and (>= x118 t115) (>= x118 t116) (>= x118 t116) (>= x118 t117) (or (= x118 t115) (= x118 t116) (= x118 t116) (= x118 t117))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t55) ; assume
(define-fun step2 () Bool (and (<= 0.0 t58) (<= 0.0 t61) (<= 0.0 (* 7.0 x1)) (< 0.0 (+ (+ t58 t61) (* 7.0 x1))))) ; assume
(define-fun step3 () Bool (< 0.0 t81)) ; require
(define-fun step4 () Bool (not (= t81 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x85)) ; require
(define-fun step6 () Bool (<= 0.0 x87)) ; require
(define-fun step7 () Bool (<= 0.0 x89)) ; require
(define-fun step8 () Bool (<= 0.0 x91)) ; require
(define-fun step9 () Bool (<= 0.0 x93)) ; require
(define-fun step10 () Bool (= (+ x85 x87 x87 x87 x89 x91 x91 x87 x93 x87 x87 x93 x87 x87 x87 x87) 1.0)) ; require
(define-fun step11 () Bool (and (= (+ (+ x98 x99 x99 x100) (- x106)) x0) (= (+ (+ x110 x111 x112 x113) (- x118)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d85 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d85 d87 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d85 d87 d89 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d85 d87 d89 d91 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d85 d87 d89 d91 d93 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d85 d87 d89 d91 d93 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d85 d87 d89 d91 d93 d98 d99 d100 d106 d110 d111 d112 d113 d118 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x4_additive/additive_region_4x4.attained-5.smt2', sha256 d7c410021af96229
