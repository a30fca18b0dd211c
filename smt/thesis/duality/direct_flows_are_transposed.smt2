; qifproof-script version 2
; direct_flows_are_transposed: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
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
(define-fun t38 () Real (+ (+ 0.0 (* x0 x3)) (* x1 x5)))
(define-fun t40 () Real (+ (+ 0.0 (* t32 x6)) (* t38 x7)))
(define-fun t44 () Real (+ (+ 0.0 (* t32 x8)) (* t38 x9)))
(define-fun t48 () Real (+ (+ 0.0 (* t32 x10)) (* t38 x11)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t40) (>= x49 t44) (>= x49 t48) (or (= x49 t40) (= x49 t44) (= x49 t48))))
(define-fun t52 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t54 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun t56 () Real (+ (* t52 x6) (* t54 x7)))
(define-fun t59 () Real (+ (* t52 x8) (* t54 x9)))
(define-fun t62 () Real (+ (* t52 x10) (* t54 x11)))
(define-fun x63 () Real x49)
(define-fun d63 () Bool (and (>= x63 t56) (>= x63 t59) (>= x63 t62) (or (= x63 t56) (= x63 t59) (= x63 t62))))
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
(define-fun t93 () Real (+ (+ 0.0 x78) x92))
(declare-const x94 Real)
(define-fun d94 () Bool (ite (= x49 0.0) (= x94 0.0) (= (* x94 x49) t93)))
(define-fun x98 () Real x78)
(define-fun d98 () Bool (and (>= x98 (+ t66 t68)) (>= x98 (+ t70 t72)) (>= x98 (+ t74 t76)) (or (= x98 (+ t66 t68)) (= x98 (+ t70 t72)) (= x98 (+ t74 t76)))))
(define-fun x102 () Real x92)
(define-fun d102 () Bool (and (>= x102 (+ t80 t82)) (>= x102 (+ t84 t86)) (>= x102 (+ t88 t90)) (or (= x102 (+ t80 t82)) (= x102 (+ t84 t86)) (= x102 (+ t88 t90)))))
(define-fun x104 () Real x94)
(define-fun d104 () Bool (ite (= x63 0.0) (= x104 0.0) (= (* x104 x63) (+ x98 x102))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool true) ; domain
(define-fun step3 () Bool (not (= x49 0.0))) ; assume
(define-fun step4 () Bool (not (= x63 0.0))) ; division
(define-fun step5 () Bool (and (= x94 x104) (= (+ t93 (- x49)) (+ (+ x98 x102) (- x63))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d49 d78 d92 d94 (not (and d63 d98 d102 d104)))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d49 d63 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(push 1) (assert (and d49 d63 d78 d92 d94 d98 d102 d104 step0 step1 step2 step3 step4 (not step5) (not false))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'duality/direct_flows_are_transposed.smt2', sha256 37426bb83e98a880
