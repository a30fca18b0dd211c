; qifproof-script version 2
; direct_vulnerabilities_are_transposed: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; gain[0,0]
(declare-const x7 Real) ; gain[0,1]
(declare-const x8 Real) ; gain[1,0]
(declare-const x9 Real) ; gain[1,1]
(declare-const x10 Real) ; gain[2,0]
(declare-const x11 Real) ; gain[2,1]
(define-fun t32 () Real (+ (+ 0.0 (* x0 x2)) (* x1 x4)))
(define-fun t33 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t38 () Real (+ (+ 0.0 (* x0 x3)) (* x1 x5)))
(define-fun t39 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun t45 () Real (+ (+ 0.0 (* t32 x6)) (* t38 x7)))
(define-fun t49 () Real (+ (+ 0.0 (* t32 x8)) (* t38 x9)))
(define-fun t53 () Real (+ (+ 0.0 (* t32 x10)) (* t38 x11)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 t45) (>= x54 t49) (>= x54 t53) (or (= x54 t45) (= x54 t49) (= x54 t53))))
(define-fun t57 () Real (+ (* t33 x6) (* t39 x7)))
(define-fun t60 () Real (+ (* t33 x8) (* t39 x9)))
(define-fun t63 () Real (+ (* t33 x10) (* t39 x11)))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 t57) (>= x64 t60) (>= x64 t63) (or (= x64 t57) (= x64 t60) (= x64 t63))))
(define-fun t66 () Real (* (* x0 x2) x6))
(define-fun t68 () Real (* (* x0 x3) x7))
(define-fun t69 () Real (+ (+ 0.0 t66) t68))
(define-fun t70 () Real (* (* x0 x2) x8))
(define-fun t72 () Real (* (* x0 x3) x9))
(define-fun t73 () Real (+ (+ 0.0 t70) t72))
(define-fun t74 () Real (* (* x0 x2) x10))
(define-fun t76 () Real (* (* x0 x3) x11))
(define-fun t77 () Real (+ (+ 0.0 t74) t76))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 t69) (>= x78 t73) (>= x78 t77) (or (= x78 t69) (= x78 t73) (= x78 t77))))
(define-fun t80 () Real (* (* x1 x4) x6))
(define-fun t82 () Real (* (* x1 x5) x7))
(define-fun t83 () Real (+ (+ 0.0 t80) t82))
(define-fun t84 () Real (* (* x1 x4) x8))
(define-fun t86 () Real (* (* x1 x5) x9))
(define-fun t87 () Real (+ (+ 0.0 t84) t86))
(define-fun t88 () Real (* (* x1 x4) x10))
(define-fun t90 () Real (* (* x1 x5) x11))
(define-fun t91 () Real (+ (+ 0.0 t88) t90))
(declare-const x92 Real)
(define-fun d92 () Bool (and (>= x92 t83) (>= x92 t87) (>= x92 t91) (or (= x92 t83) (= x92 t87) (= x92 t91))))
(declare-const x97 Real)
(define-fun d97 () Bool (and (>= x97 (+ t66 t68)) (>= x97 (+ t70 t72)) (>= x97 (+ t74 t76)) (or (= x97 (+ t66 t68)) (= x97 (+ t70 t72)) (= x97 (+ t74 t76)))))
(declare-const x101 Real)
(define-fun d101 () Bool (and (>= x101 (+ t80 t82)) (>= x101 (+ t84 t86)) (>= x101 (+ t88 t90)) (or (= x101 (+ t80 t82)) (= x101 (+ t84 t86)) (= x101 (+ t88 t90)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool true) ; domain
(define-fun step3 () Bool (and (and (= t32 t33) (= t38 t39)) (= x54 x64) (= (+ (+ 0.0 x78) x92) (+ x97 x101)))) ; conclusion

; step 3, route direct
(assert (and d54 d64 d78 d92 d97 d101 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'duality/direct_vulnerabilities_are_transposed.smt2', sha256 cbff0a94855a72ec
