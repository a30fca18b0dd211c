; qifproof-script version 3
; bayes_security_is_attained_on_two_secrets[3]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[0,2]
(declare-const x3 Real) ; channel[1,0]
(declare-const x4 Real) ; channel[1,1]
(declare-const x5 Real) ; channel[1,2]
(declare-const x6 Real) ; channel[2,0]
(declare-const x7 Real) ; channel[2,1]
(declare-const x8 Real) ; channel[2,2]
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 (/ 1.0 2.0)) (>= x32 (/ 1.0 2.0)) (>= x32 0.0) (or (= x32 (/ 1.0 2.0)) (= x32 (/ 1.0 2.0)) (= x32 0.0))))
(define-fun t35 () Real (+ 1.0 (- x32)))
(define-fun t38 () Real (* (/ 1.0 2.0) x0))
(define-fun t39 () Real (* (/ 1.0 2.0) x3))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 t38) (>= x41 t39) (>= x41 (* 0.0 x6)) (or (= x41 t38) (= x41 t39) (= x41 (* 0.0 x6)))))
(define-fun t42 () Real (* (/ 1.0 2.0) x1))
(define-fun t43 () Real (* (/ 1.0 2.0) x4))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t42) (>= x45 t43) (>= x45 (* 0.0 x7)) (or (= x45 t42) (= x45 t43) (= x45 (* 0.0 x7)))))
(define-fun t46 () Real (* (/ 1.0 2.0) x2))
(define-fun t47 () Real (* (/ 1.0 2.0) x5))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t46) (>= x49 t47) (>= x49 (* 0.0 x8)) (or (= x49 t46) (= x49 t47) (= x49 (* 0.0 x8)))))
(define-fun t52 () Real (+ 1.0 (- (+ x41 x45 x49))))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= t35 0.0) (= x53 0.0) (= (* x53 t35) t52)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 x0) (<= x54 x3) (or (= x54 x0) (= x54 x3))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (<= x55 x1) (<= x55 x4) (or (= x55 x1) (= x55 x4))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (<= x56 x2) (<= x56 x5) (or (= x56 x2) (= x56 x5))))
(define-fun t57 () Real (+ x54 x55 x56))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 (/ 1.0 2.0)) (>= x61 0.0) (>= x61 (/ 1.0 2.0)) (or (= x61 (/ 1.0 2.0)) (= x61 0.0) (= x61 (/ 1.0 2.0)))))
(define-fun t63 () Real (+ 1.0 (- x61)))
(define-fun t67 () Real (* (/ 1.0 2.0) x6))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 t38) (>= x68 (* 0.0 x3)) (>= x68 t67) (or (= x68 t38) (= x68 (* 0.0 x3)) (= x68 t67))))
(define-fun t70 () Real (* (/ 1.0 2.0) x7))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t42) (>= x71 (* 0.0 x4)) (>= x71 t70) (or (= x71 t42) (= x71 (* 0.0 x4)) (= x71 t70))))
(define-fun t73 () Real (* (/ 1.0 2.0) x8))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t46) (>= x74 (* 0.0 x5)) (>= x74 t73) (or (= x74 t46) (= x74 (* 0.0 x5)) (= x74 t73))))
(define-fun t77 () Real (+ 1.0 (- (+ x68 x71 x74))))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= t63 0.0) (= x78 0.0) (= (* x78 t63) t77)))
(declare-const x79 Real)
(define-fun d79 () Bool (and (<= x79 x0) (<= x79 x6) (or (= x79 x0) (= x79 x6))))
(declare-const x80 Real)
(define-fun d80 () Bool (and (<= x80 x1) (<= x80 x7) (or (= x80 x1) (= x80 x7))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (<= x81 x2) (<= x81 x8) (or (= x81 x2) (= x81 x8))))
(define-fun t82 () Real (+ x79 x80 x81))
(declare-const x86 Real)
(define-fun d86 () Bool (and (>= x86 0.0) (>= x86 (/ 1.0 2.0)) (>= x86 (/ 1.0 2.0)) (or (= x86 0.0) (= x86 (/ 1.0 2.0)) (= x86 (/ 1.0 2.0)))))
(define-fun t88 () Real (+ 1.0 (- x86)))
(declare-const x92 Real)
(define-fun d92 () Bool (and (>= x92 (* 0.0 x0)) (>= x92 t39) (>= x92 t67) (or (= x92 (* 0.0 x0)) (= x92 t39) (= x92 t67))))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 (* 0.0 x1)) (>= x94 t43) (>= x94 t70) (or (= x94 (* 0.0 x1)) (= x94 t43) (= x94 t70))))
(declare-const x96 Real)
(define-fun d96 () Bool (and (>= x96 (* 0.0 x2)) (>= x96 t47) (>= x96 t73) (or (= x96 (* 0.0 x2)) (= x96 t47) (= x96 t73))))
(define-fun t99 () Real (+ 1.0 (- (+ x92 x94 x96))))
(declare-const x100 Real)
(define-fun d100 () Bool (ite (= t88 0.0) (= x100 0.0) (= (* x100 t88) t99)))
(declare-const x101 Real)
(define-fun d101 () Bool (and (<= x101 x3) (<= x101 x6) (or (= x101 x3) (= x101 x6))))
(declare-const x102 Real)
(define-fun d102 () Bool (and (<= x102 x4) (<= x102 x7) (or (= x102 x4) (= x102 x7))))
(declare-const x103 Real)
(define-fun d103 () Bool (and (<= x103 x5) (<= x103 x8) (or (= x103 x5) (= x103 x8))))
(define-fun t104 () Real (+ x101 x102 x103))
(declare-const x106 Real)
(define-fun d106 () Bool (and (<= x106 t57) (<= x106 t82) (<= x106 t104) (or (= x106 t57) (= x106 t82) (= x106 t104))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 x0)) ; require
(define-fun step2 () Bool (<= 0.0 x1)) ; require
(define-fun step3 () Bool (<= 0.0 x2)) ; require
(define-fun step4 () Bool (= (+ x0 x1 x2) 1.0)) ; require
(define-fun step5 () Bool (<= 0.0 x3)) ; require
(define-fun step6 () Bool (<= 0.0 x4)) ; require
(define-fun step7 () Bool (<= 0.0 x5)) ; require
(define-fun step8 () Bool (= (+ x3 x4 x5) 1.0)) ; require
(define-fun step9 () Bool (<= 0.0 x6)) ; require
(define-fun step10 () Bool (<= 0.0 x7)) ; require
(define-fun step11 () Bool (<= 0.0 x8)) ; require
(define-fun step12 () Bool (= (+ x6 x7 x8) 1.0)) ; require
(define-fun step13 () Bool (<= 0.0 (/ 1.0 2.0))) ; require
(define-fun step14 () Bool (<= 0.0 0.0)) ; require
(define-fun step15 () Bool (= (+ (/ 1.0 2.0) (/ 1.0 2.0) 0.0) 1.0)) ; require
(define-fun step16 () Bool (not (= t35 0.0))) ; division
(define-fun step17 () Bool (= x53 t57)) ; require
(define-fun step18 () Bool (= (+ (/ 1.0 2.0) 0.0 (/ 1.0 2.0)) 1.0)) ; require
(define-fun step19 () Bool (not (= t63 0.0))) ; division
(define-fun step20 () Bool (= x78 t82)) ; require
(define-fun step21 () Bool (= (+ 0.0 (/ 1.0 2.0) (/ 1.0 2.0)) 1.0)) ; require
(define-fun step22 () Bool (not (= t88 0.0))) ; division
(define-fun step23 () Bool (= x100 t104)) ; require
(define-fun step24 () Bool (or (= x53 x106) (= x78 x106) (= x100 x106))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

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
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route direct
(assert (and d32 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16))) (check-sat) (reset-assertions)

; step 17, route direct
(assert (and d32 d41 d45 d49 d53 d54 d55 d56 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 (not step17))) (check-sat) (reset-assertions)

; step 18, route direct
(assert (and d32 d41 d45 d49 d53 d54 d55 d56 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 (not step18))) (check-sat) (reset-assertions)

; step 19, route direct
(assert (and d32 d41 d45 d49 d53 d54 d55 d56 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 (not step19))) (check-sat) (reset-assertions)

; step 20, route direct
(assert (and d32 d41 d45 d49 d53 d54 d55 d56 d61 d68 d71 d74 d78 d79 d80 d81 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 (not step20))) (check-sat) (reset-assertions)

; step 21, route direct
(assert (and d32 d41 d45 d49 d53 d54 d55 d56 d61 d68 d71 d74 d78 d79 d80 d81 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 (not step21))) (check-sat) (reset-assertions)

; step 22, route direct
(assert (and d32 d41 d45 d49 d53 d54 d55 d56 d61 d68 d71 d74 d78 d79 d80 d81 d86 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 (not step22))) (check-sat) (reset-assertions)

; step 23, route direct
(assert (and d32 d41 d45 d49 d53 d54 d55 d56 d61 d68 d71 d74 d78 d79 d80 d81 d86 d92 d94 d96 d100 d101 d102 d103 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 (not step23))) (check-sat) (reset-assertions)

; step 24, route direct
(assert (and d32 d41 d45 d49 d53 d54 d55 d56 d61 d68 d71 d74 d78 d79 d80 d81 d86 d92 d94 d96 d100 d101 d102 d103 d106 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 step23 (not step24))) (check-sat) (reset-assertions)
; qifproof wrote this as 'bayes_security/bayes_security_is_attained_on_two_secrets.3.smt2', sha256 5685a629affc5715
