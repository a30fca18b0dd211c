; qifproof-script version 3
; bayes_security_is_one_minus_total_variation[3]: every answer is unsat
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
(declare-const x27 Real)
(define-fun d27 () Bool (and (<= x27 x0) (<= x27 x3) (or (= x27 x0) (= x27 x3))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (<= x28 x1) (<= x28 x4) (or (= x28 x1) (= x28 x4))))
(declare-const x29 Real)
(define-fun d29 () Bool (and (<= x29 x2) (<= x29 x5) (or (= x29 x2) (= x29 x5))))
(define-fun t30 () Real (+ x27 x28 x29))
(define-fun t33 () Real (+ x0 (- x3)))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 t33) (>= x35 (- t33)) (or (= x35 t33) (= x35 (- t33)))))
(define-fun t38 () Real (+ x1 (- x4)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t38) (>= x40 (- t38)) (or (= x40 t38) (= x40 (- t38)))))
(define-fun t43 () Real (+ x2 (- x5)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (- t43)) (or (= x45 t43) (= x45 (- t43)))))
(define-fun t46 () Real (+ (+ (+ 0.0 x35) x40) x45))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= 2.0 0.0) (= x48 0.0) (= (* x48 2.0) t46)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (<= x52 x0) (<= x52 x6) (or (= x52 x0) (= x52 x6))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (<= x53 x1) (<= x53 x7) (or (= x53 x1) (= x53 x7))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 x2) (<= x54 x8) (or (= x54 x2) (= x54 x8))))
(define-fun t55 () Real (+ x52 x53 x54))
(define-fun t57 () Real (+ x0 (- x6)))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 t57) (>= x59 (- t57)) (or (= x59 t57) (= x59 (- t57)))))
(define-fun t62 () Real (+ x1 (- x7)))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 t62) (>= x64 (- t62)) (or (= x64 t62) (= x64 (- t62)))))
(define-fun t67 () Real (+ x2 (- x8)))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 t67) (>= x69 (- t67)) (or (= x69 t67) (= x69 (- t67)))))
(define-fun t70 () Real (+ (+ (+ 0.0 x59) x64) x69))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= 2.0 0.0) (= x71 0.0) (= (* x71 2.0) t70)))
(declare-const x75 Real)
(define-fun d75 () Bool (and (<= x75 x3) (<= x75 x6) (or (= x75 x3) (= x75 x6))))
(declare-const x76 Real)
(define-fun d76 () Bool (and (<= x76 x4) (<= x76 x7) (or (= x76 x4) (= x76 x7))))
(declare-const x77 Real)
(define-fun d77 () Bool (and (<= x77 x5) (<= x77 x8) (or (= x77 x5) (= x77 x8))))
(define-fun t78 () Real (+ x75 x76 x77))
(define-fun t79 () Real (+ x3 (- x6)))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 t79) (>= x81 (- t79)) (or (= x81 t79) (= x81 (- t79)))))
(define-fun t83 () Real (+ x4 (- x7)))
(declare-const x85 Real)
(define-fun d85 () Bool (and (>= x85 t83) (>= x85 (- t83)) (or (= x85 t83) (= x85 (- t83)))))
(define-fun t87 () Real (+ x5 (- x8)))
(declare-const x89 Real)
(define-fun d89 () Bool (and (>= x89 t87) (>= x89 (- t87)) (or (= x89 t87) (= x89 (- t87)))))
(define-fun t90 () Real (+ (+ (+ 0.0 x81) x85) x89))
(declare-const x91 Real)
(define-fun d91 () Bool (ite (= 2.0 0.0) (= x91 0.0) (= (* x91 2.0) t90)))
(declare-const x95 Real)
(define-fun d95 () Bool (and (<= x95 t30) (<= x95 t55) (<= x95 t78) (or (= x95 t30) (= x95 t55) (= x95 t78))))
(declare-const x96 Real)
(define-fun d96 () Bool (and (>= x96 x48) (>= x96 x71) (>= x96 x91) (or (= x96 x48) (= x96 x71) (= x96 x91))))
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
(define-fun step13 () Bool (= t30 (+ 1.0 (- x48)))) ; require
(define-fun step14 () Bool (= t55 (+ 1.0 (- x71)))) ; require
(define-fun step15 () Bool (= t78 (+ 1.0 (- x91)))) ; require
(define-fun step16 () Bool (= x95 (+ 1.0 (- x96)))) ; conclusion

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
(assert (and d27 d28 d29 d35 d40 d45 d48 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and d27 d28 d29 d35 d40 d45 d48 d52 d53 d54 d59 d64 d69 d71 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and d27 d28 d29 d35 d40 d45 d48 d52 d53 d54 d59 d64 d69 d71 d75 d76 d77 d81 d85 d89 d91 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route direct
(assert (and d27 d28 d29 d35 d40 d45 d48 d52 d53 d54 d59 d64 d69 d71 d75 d76 d77 d81 d85 d89 d91 d95 d96 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16))) (check-sat) (reset-assertions)
; qifproof wrote this as 'bayes_security/bayes_security_is_one_minus_total_variation.3.smt2', sha256 8b22108d7b788ecb
