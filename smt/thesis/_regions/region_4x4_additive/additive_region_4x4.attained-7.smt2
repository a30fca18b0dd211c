; qifproof-script version 3
; additive_region_4x4[attained-7]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t55 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= (* 18.0 x1) (+ (* 12.0 x0) 7.0)) (<= (* 12.0 x1) (+ (* 6.0 x0) 5.0)) (or (not (<= x0 (/ 7.0 12.0))) (<= (* 3.0 x1) 2.0)) (or (not (< (/ 2.0 3.0) x1)) (<= (* 8.0 x1) (+ (* 4.0 x0) 3.0))) (<= (* 18.0 x0) (+ (* 12.0 x1) 7.0)) (<= (* 12.0 x0) (+ (* 6.0 x1) 5.0)) (or (not (<= x1 (/ 7.0 12.0))) (<= (* 3.0 x0) 2.0)) (or (not (< (/ 2.0 3.0) x0)) (<= (* 8.0 x0) (+ (* 4.0 x1) 3.0)))))
(define-fun t58 () Real (+ 4.0 (- (* 6.0 x0))))
(define-fun t62 () Real (+ (* 7.0 x0) (- (* 8.0 x1))))
(define-fun t65 () Real (+ (* 4.0 x1) (- (* 3.0 x0))))
(define-fun t74 () Real (+ (+ t58 (* 2.0 t62)) (* 4.0 t65)))
(define-fun t77 () Real (+ t62 (* 3.0 t65)))
(define-fun t80 () Real (+ (* 2.0 t62) (* 4.0 t65)))
(define-fun t83 () Real (+ (+ t74 0.0 0.0 0.0) (+ 0.0 t77 (+ t62 t65) 0.0) (+ 0.0 0.0 0.0 t80) (+ 0.0 0.0 0.0 0.0)))
(declare-const x87 Real)
(define-fun d87 () Bool (ite (= t83 0.0) (= x87 0.0) (= (* x87 t83) t74)))
(declare-const x89 Real)
(define-fun d89 () Bool (ite (= t83 0.0) (= x89 0.0) (= (* x89 t83) 0.0)))
(declare-const x91 Real)
(define-fun d91 () Bool (ite (= t83 0.0) (= x91 0.0) (= (* x91 t83) t77)))
(declare-const x93 Real)
(define-fun d93 () Bool (ite (= t83 0.0) (= x93 0.0) (= (* x93 t83) (+ t62 t65))))
(declare-const x95 Real)
(define-fun d95 () Bool (ite (= t83 0.0) (= x95 0.0) (= (* x95 t83) t80)))
(declare-const x100 Real)
(define-fun d100 () Bool (and (>= x100 x87) (>= x100 x89) (>= x100 x89) (>= x100 x89) (or (= x100 x87) (= x100 x89) (= x100 x89) (= x100 x89))))
(declare-const x101 Real)
(define-fun d101 () Bool (and (>= x101 x89) (>= x101 x91) (>= x101 x89) (>= x101 x89) (or (= x101 x89) (= x101 x91) (= x101 x89) (= x101 x89))))
(declare-const x102 Real)
(define-fun d102 () Bool (and (>= x102 x89) (>= x102 x93) (>= x102 x89) (>= x102 x89) (or (= x102 x89) (= x102 x93) (= x102 x89) (= x102 x89))))
(declare-const x103 Real)
(define-fun d103 () Bool (and (>= x103 x89) (>= x103 x89) (>= x103 x95) (>= x103 x89) (or (= x103 x89) (= x103 x89) (= x103 x95) (= x103 x89))))
(define-fun t105 () Real (+ x87 x89 x89 x89))
(define-fun t106 () Real (+ x89 x91 x93 x89))
(define-fun t107 () Real (+ x89 x89 x89 x95))
(define-fun t108 () Real (+ x89 x89 x89 x89))
(declare-const x109 Real)
(define-fun d109 () Bool (and (>= x109 t105) (>= x109 t106) (>= x109 t107) (>= x109 t108) (or (= x109 t105) (= x109 t106) (= x109 t107) (= x109 t108))))
(declare-const x113 Real)
(define-fun d113 () Bool (and (>= x113 x89) (>= x113 x91) (>= x113 x93) (>= x113 x89) (or (= x113 x89) (= x113 x91) (= x113 x93) (= x113 x89))))
(declare-const x114 Real)
(define-fun d114 () Bool (and (>= x114 x89) (>= x114 x89) (>= x114 x89) (>= x114 x95) (or (= x114 x89) (= x114 x89) (= x114 x89) (= x114 x95))))
(declare-const x115 Real)
(define-fun d115 () Bool (and (>= x115 x89) (>= x115 x89) (>= x115 x89) (>= x115 x89) (or (= x115 x89) (= x115 x89) (= x115 x89) (= x115 x89))))
(define-fun t117 () Real (+ x89 x91 x89 x89))
(define-fun t118 () Real (+ x89 x93 x89 x89))
(define-fun t119 () Real (+ x89 x89 x95 x89))
(declare-const x120 Real)
(define-fun d120 () Bool (and (>= x120 t105) (>= x120 t117) (>= x120 t118) (>= x120 t119) (or (= x120 t105) (= x120 t117) (= x120 t118) (= x120 t119))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool t55) ; assume
(define-fun step2 () Bool (and (<= 0.0 t58) (<= 0.0 t62) (<= 0.0 t65) (< 0.0 (+ (+ t58 t62) t65)))) ; assume
(define-fun step3 () Bool (< 0.0 t83)) ; require
(define-fun step4 () Bool (not (= t83 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x87)) ; require
(define-fun step6 () Bool (<= 0.0 x89)) ; require
(define-fun step7 () Bool (<= 0.0 x91)) ; require
(define-fun step8 () Bool (<= 0.0 x93)) ; require
(define-fun step9 () Bool (<= 0.0 x95)) ; require
(define-fun step10 () Bool (= (+ x87 x89 x89 x89 x89 x91 x93 x89 x89 x89 x89 x95 x89 x89 x89 x89) 1.0)) ; require
(define-fun step11 () Bool (and (= (+ (+ x100 x101 x102 x103) (- x109)) x0) (= (+ (+ x100 x113 x114 x115) (- x120)) x1))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d87 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d87 d89 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d87 d89 d91 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d87 d89 d91 d93 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d87 d89 d91 d93 d95 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d87 d89 d91 d93 d95 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d87 d89 d91 d93 d95 d100 d101 d102 d103 d109 d113 d114 d115 d120 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'region_4x4_additive/additive_region_4x4.attained-7.smt2', sha256 74782a78377ce224
