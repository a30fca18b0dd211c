; qifproof-script version 3
; additive_private_region_holds_all_flows: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; k
(define-fun t35 () Bool (<= 0.0 (* x0 x2)))
(define-fun t37 () Bool (<= 0.0 (* x0 x3)))
(define-fun t39 () Bool (<= 0.0 (* x1 x4)))
(define-fun t41 () Bool (<= 0.0 (* x1 x5)))
(define-fun t43 () Bool (= (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(define-fun t45 () Real (+ (* x1 x4) (* x1 x5)))
(define-fun t48 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t65 () Bool (and (and (<= (* (* x0 x2) t45) (* (* x6 (* x1 x4)) t48)) (<= (* (* x1 x4) t48) (* (* x6 (* x0 x2)) t45))) (and (<= (* (* x0 x3) t45) (* (* x6 (* x1 x5)) t48)) (<= (* (* x1 x5) t48) (* (* x6 (* x0 x3)) t45)))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 (* x0 x2)) (>= x67 (* x0 x3)) (or (= x67 (* x0 x2)) (= x67 (* x0 x3)))))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 (* x1 x4)) (>= x68 (* x1 x5)) (or (= x68 (* x1 x4)) (= x68 (* x1 x5)))))
(define-fun t70 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t71 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 t70) (>= x72 t71) (or (= x72 t70) (= x72 t71))))
(define-fun t75 () Real (+ (+ x67 x68) (- x72)))
(define-fun t78 () Real (+ x6 (- 1.0)))
(define-fun t81 () Real (+ 1.0 (* 2.0 t75)))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 (* x0 x2)) (>= x82 (* x1 x4)) (or (= x82 (* x0 x2)) (= x82 (* x1 x4)))))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 (* x0 x3)) (>= x83 (* x1 x5)) (or (= x83 (* x0 x3)) (= x83 (* x1 x5)))))
(declare-const x85 Real)
(define-fun d85 () Bool (and (>= x85 t48) (>= x85 t45) (or (= x85 t48) (= x85 t45))))
(define-fun t87 () Real (+ (+ x82 x83) (- x85)))
(define-fun t96 () Bool (<= (* 4.0 t75) (* (* t78 (+ t81 (- (* 2.0 t87)))) (+ (+ 1.0 (* 2.0 t87)) (- (* 4.0 t75))))))
(define-fun t114 () Bool (and (= (+ (* x1 x4) (* x1 x5) (* x0 x2) (* x0 x3)) 1.0) (and (= (+ (* x1 x5) (* x1 x4) (* x0 x3) (* x0 x2)) 1.0) (and (and (<= 0.0 t87) (<= (* 2.0 t87) 1.0)) (and (or (not (= t75 0.0)) t96) (and t96 true))))))
(define-fun t123 () Bool (not (<= 1.0 x6)))
(define-fun t125 () Bool (not (and t35 t37 t39 t41 t43)))
(define-fun t131 () Bool (<= (* 4.0 t87) (* t78 (+ t81 (- (* 4.0 t87))))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= 1.0 x6)) ; domain
(define-fun step3 () Bool (and (<= x2 (* x6 x4)) (<= x4 (* x6 x2)) (<= x3 (* x6 x5)) (<= x5 (* x6 x3)))) ; assume
(define-fun step4 () Bool (and t35 t37 t39 t41 t43)) ; require
(define-fun step5 () Bool t65) ; require
(define-fun step6 () Bool (or t125 (or t123 (or (not t65) (and t35 (and t37 (and t39 (and t41 (and t43 (and (= (+ (* x0 x3) (* x0 x2) (* x1 x5) (* x1 x4)) 1.0) t114)))))))))) ; use
(define-fun step7 () Bool (or t125 (or t123 (or (not t65) (and t131 true))))) ; use
(define-fun step8 () Bool (and (<= 0.0 t87) (<= 0.0 t75) t96 t131)) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d67 d68 d72 d82 d83 d85 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'private_region/additive_private_region_holds_all_flows.smt2', sha256 b695ecef31d407f3
