; qifproof-script version 2
; processing_never_raises_reverse_flow[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; processing[0,0]
(declare-const x7 Real) ; processing[0,1]
(declare-const x8 Real) ; processing[1,0]
(declare-const x9 Real) ; processing[1,1]
(declare-const x10 Real) ; gain[0,0]
(declare-const x11 Real) ; gain[0,1]
(declare-const x12 Real) ; gain[1,0]
(declare-const x13 Real) ; gain[1,1]
(define-fun t54 () Real (+ (+ 0.0 (* (* x0 x2) x6)) (* (* x0 x3) x8)))
(define-fun t59 () Real (+ (+ 0.0 (* (* x0 x2) x7)) (* (* x0 x3) x9)))
(define-fun t64 () Real (+ (+ 0.0 (* (* x1 x4) x6)) (* (* x1 x5) x8)))
(define-fun t69 () Real (+ (+ 0.0 (* (* x1 x4) x7)) (* (* x1 x5) x9)))
(define-fun t76 () Real (+ (+ 0.0 (* t54 x10)) (* t64 x11)))
(define-fun t80 () Real (+ (+ 0.0 (* t54 x12)) (* t64 x13)))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 t76) (>= x81 t80) (or (= x81 t76) (= x81 t80))))
(define-fun t82 () Real (* (* x0 x2) x10))
(define-fun t84 () Real (* (* x1 x4) x11))
(define-fun t85 () Real (+ (+ 0.0 t82) t84))
(define-fun t86 () Real (* (* x0 x2) x12))
(define-fun t88 () Real (* (* x1 x4) x13))
(define-fun t89 () Real (+ (+ 0.0 t86) t88))
(declare-const x90 Real)
(define-fun d90 () Bool (and (>= x90 t85) (>= x90 t89) (or (= x90 t85) (= x90 t89))))
(define-fun t93 () Real (* (* x0 x3) x10))
(define-fun t95 () Real (* (* x1 x5) x11))
(define-fun t96 () Real (+ (+ 0.0 t93) t95))
(define-fun t97 () Real (* (* x0 x3) x12))
(define-fun t99 () Real (* (* x1 x5) x13))
(define-fun t100 () Real (+ (+ 0.0 t97) t99))
(declare-const x101 Real)
(define-fun d101 () Bool (and (>= x101 t96) (>= x101 t100) (or (= x101 t96) (= x101 t100))))
(define-fun t108 () Real (+ (+ 0.0 (* t59 x10)) (* t69 x11)))
(define-fun t112 () Real (+ (+ 0.0 (* t59 x12)) (* t69 x13)))
(declare-const x113 Real)
(define-fun d113 () Bool (and (>= x113 t108) (>= x113 t112) (or (= x113 t108) (= x113 t112))))
(define-fun t119 () Real (+ (* t54 x10) (* t64 x11)))
(define-fun t120 () Real (+ (* t54 x12) (* t64 x13)))
(declare-const x121 Real)
(define-fun d121 () Bool (and (>= x121 t119) (>= x121 t120) (or (= x121 t119) (= x121 t120))))
(define-fun t122 () Real (+ (* t59 x10) (* t69 x11)))
(define-fun t123 () Real (+ (* t59 x12) (* t69 x13)))
(declare-const x124 Real)
(define-fun d124 () Bool (and (>= x124 t122) (>= x124 t123) (or (= x124 t122) (= x124 t123))))
(declare-const x128 Real)
(define-fun d128 () Bool (and (>= x128 (+ t82 t84)) (>= x128 (+ t86 t88)) (or (= x128 (+ t82 t84)) (= x128 (+ t86 t88)))))
(declare-const x131 Real)
(define-fun d131 () Bool (and (>= x131 (+ t93 t95)) (>= x131 (+ t97 t99)) (or (= x131 (+ t93 t95)) (= x131 (+ t97 t99)))))
(define-fun t132 () Real (+ x128 x131))
(define-fun t139 () Bool (and (<= 0.0 t64) (and (<= 0.0 t69) (and (= (+ t54 t59 t64 t69) 1.0) (and (<= x81 (+ (+ 0.0 (* x6 x90)) (* x8 x101))) (and (<= x113 (+ (+ 0.0 (* x7 x90)) (* x9 x101))) (and (<= (+ x121 x124) t132) true)))))))
(define-fun t147 () Bool (or (not (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x0 x3)) (<= 0.0 (* x1 x4)) (<= 0.0 (* x1 x5)) (= (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))) (or (not (and (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (= (+ x6 x7) 1.0) (= (+ x8 x9) 1.0))) (or (not true) (and (<= 0.0 t54) (and (<= 0.0 t59) t139))))))
(define-fun t151 () Real (* x0 (+ (* x2 x6) (* x3 x8))))
(define-fun t156 () Real (* x1 (+ (* x4 x6) (* x5 x8))))
(define-fun t158 () Real (+ (* t151 x10) (* t156 x11)))
(define-fun t161 () Real (+ (* t151 x12) (* t156 x13)))
(declare-const x162 Real)
(define-fun d162 () Bool (and (>= x162 t158) (>= x162 t161) (or (= x162 t158) (= x162 t161))))
(define-fun t166 () Real (* x0 (+ (* x2 x7) (* x3 x9))))
(define-fun t171 () Real (* x1 (+ (* x4 x7) (* x5 x9))))
(define-fun t173 () Real (+ (* t166 x10) (* t171 x11)))
(define-fun t176 () Real (+ (* t166 x12) (* t171 x13)))
(declare-const x177 Real)
(define-fun d177 () Bool (and (>= x177 t173) (>= x177 t176) (or (= x177 t173) (= x177 t176))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (= (+ x6 x7) 1.0) (= (+ x8 x9) 1.0))) ; domain
(define-fun step3 () Bool true) ; domain
(define-fun step4 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x0 x3)) (<= 0.0 (* x1 x4)) (<= 0.0 (* x1 x5)) (= (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))) ; require
(define-fun step5 () Bool t147) ; use
(define-fun step6 () Bool (<= (+ x162 x177) t132)) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d81 d90 d101 d113 d121 d124 d128 d131 d162 d177 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'composition/processing_never_raises_reverse_flow.2.smt2', sha256 be3becb7c8e36530
