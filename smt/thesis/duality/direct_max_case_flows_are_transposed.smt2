; qifproof-script version 2
; direct_max_case_flows_are_transposed: every answer is unsat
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
(define-fun t32 () Real (+ (+ 0.0 (* x2 x6)) (* x3 x7)))
(define-fun t36 () Real (+ (+ 0.0 (* x2 x8)) (* x3 x9)))
(define-fun t40 () Real (+ (+ 0.0 (* x2 x10)) (* x3 x11)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 t32) (>= x41 t36) (>= x41 t40) (or (= x41 t32) (= x41 t36) (= x41 t40))))
(define-fun t45 () Real (+ (+ 0.0 (* x4 x6)) (* x5 x7)))
(define-fun t49 () Real (+ (+ 0.0 (* x4 x8)) (* x5 x9)))
(define-fun t53 () Real (+ (+ 0.0 (* x4 x10)) (* x5 x11)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 t45) (>= x54 t49) (>= x54 t53) (or (= x54 t45) (= x54 t49) (= x54 t53))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x41) (>= x55 x54) (or (= x55 x41) (= x55 x54))))
(define-fun t60 () Real (+ (* (* x0 x2) x6) (* (* x0 x3) x7)))
(define-fun t63 () Real (+ (* (* x0 x2) x8) (* (* x0 x3) x9)))
(define-fun t66 () Real (+ (* (* x0 x2) x10) (* (* x0 x3) x11)))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 t60) (>= x67 t63) (>= x67 t66) (or (= x67 t60) (= x67 t63) (= x67 t66))))
(define-fun t68 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t70 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t73 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun t75 () Real (+ (* t70 x6) (* t73 x7)))
(define-fun t78 () Real (+ (* t70 x8) (* t73 x9)))
(define-fun t81 () Real (+ (* t70 x10) (* t73 x11)))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 t75) (>= x82 t78) (>= x82 t81) (or (= x82 t75) (= x82 t78) (= x82 t81))))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (= t68 0.0) (= x83 x82) (= (* x83 t68) x67)))
(define-fun t86 () Real (+ (* (* x1 x4) x6) (* (* x1 x5) x7)))
(define-fun t89 () Real (+ (* (* x1 x4) x8) (* (* x1 x5) x9)))
(define-fun t92 () Real (+ (* (* x1 x4) x10) (* (* x1 x5) x11)))
(declare-const x93 Real)
(define-fun d93 () Bool (and (>= x93 t86) (>= x93 t89) (>= x93 t92) (or (= x93 t86) (= x93 t89) (= x93 t92))))
(define-fun t94 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x95 Real)
(define-fun d95 () Bool (ite (= t94 0.0) (= x95 x82) (= (* x95 t94) x93)))
(declare-const x96 Real)
(define-fun d96 () Bool (and (>= x96 x83) (>= x96 x95) (or (= x96 x83) (= x96 x95))))
(define-fun t106 () Real (+ (+ 0.0 (* x0 x2)) (* x1 x4)))
(define-fun t110 () Real (+ (+ 0.0 (* x0 x3)) (* x1 x5)))
(define-fun t112 () Real (+ (+ 0.0 (* t106 x6)) (* t110 x7)))
(define-fun t116 () Real (+ (+ 0.0 (* t106 x8)) (* t110 x9)))
(define-fun t120 () Real (+ (+ 0.0 (* t106 x10)) (* t110 x11)))
(define-fun x121 () Real x82)
(define-fun d121 () Bool (and (>= x121 t112) (>= x121 t116) (>= x121 t120) (or (= x121 t112) (= x121 t116) (= x121 t120))))
(declare-const x126 Real)
(define-fun d126 () Bool (ite (= x121 0.0) (= x126 0.0) (= (* x126 x121) x55)))
(declare-const x127 Real)
(define-fun d127 () Bool (ite (= x82 0.0) (= x127 0.0) (= (* x127 x82) x96)))
(define-fun step0 () Bool (and (< 0.0 x0) (< 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool true) ; domain
(define-fun step3 () Bool (or (not (and (< 0.0 x0) (< 0.0 x1) (= (+ x0 x1) 1.0))) (or (not (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) (or (not true) (and (= x55 x96) true))))) ; use
(define-fun step4 () Bool (not (= x121 0.0))) ; assume
(define-fun step5 () Bool (not (= x82 0.0))) ; division
(define-fun step6 () Bool (and (= x126 x127) (= (+ x55 (- x121)) (+ x96 (- x82))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d41 d54 d55 d67 d82 d83 d93 d95 d96 d126 d127 (not d121))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d41 d54 d55 d67 d82 d83 d93 d95 d96 d121 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(define-fun absurd6.0 ((x55 Real) (x82 Real) (x96 Real) (x126 Real) (x127 Real)) Bool (and (or (= x82 0.0) (= (- (* x82 x126) x55) 0.0)) (> (- 0.0 x82) 0.0) (or (= x82 0.0) (= (- (* x82 x127) x96) 0.0)) (> (- x127 x126) 0.0) (= (- x96 x55) 0.0)))
(define-fun p6.1 () Real (- (* x82 x126) x55))
(define-fun p6.2 () Real (- (* x82 x127) x96))
(define-fun case6.3 ((o Real)) Bool (and (> (- 0.0 x82) o) (> (- x127 x126) o) (= (- x96 x55) o) (= p6.1 o) (= p6.2 o)))
(define-fun absurd6.4 ((x55 Real) (x82 Real) (x96 Real) (x126 Real) (x127 Real)) Bool (and (or (= x82 0.0) (= (- (* x82 x126) x55) 0.0)) (> (- 0.0 x82) 0.0) (or (= x82 0.0) (= (- (* x82 x127) x96) 0.0)) (> (- x126 x127) 0.0) (= (- x96 x55) 0.0)))
(define-fun case6.5 ((o Real)) Bool (and (> (- 0.0 x82) o) (> (- x126 x127) o) (= (- x96 x55) o) (= p6.1 o) (= p6.2 o)))
(define-fun p6.6 () Real (- (+ x0 x1) 1.0))
(define-fun p6.7 () Real (- (+ x2 x3) 1.0))
(define-fun p6.8 () Real (- (+ x4 x5) 1.0))
(define-fun case6.9 ((o Real)) Bool (and (= (- x96 x55) o) (> (- x127 x126) o) (> x82 o) (= p6.1 o) (= p6.2 o)))
(define-fun case6.10 ((o Real)) Bool (and (= (- x96 x55) o) (> (- x126 x127) o) (> x82 o) (= p6.1 o) (= p6.2 o)))
(push 1) (assert (and pinned (or (and (case6.3 zero) (times (- 0.0 x82) (- x127 x126))) (and (case6.5 zero) (times (- 0.0 x82) (- x126 x127))) (and (case6.9 zero) (times (- x127 x126) x82)) (and (case6.10 zero) (times (- x126 x127) x82))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd6.0 x55 x82 x96 x126 x127) (not (case6.3 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd6.4 x55 x82 x96 x126 x127) (not (case6.5 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d41 d54 d55 d67 d82 d83 d93 d95 d96 d121 d126 d127 step0 step1 step2 step3 step4 step5 (not step6) (not (or (absurd6.0 x55 x82 x96 x126 x127) (case6.9 0.0) (absurd6.4 x55 x82 x96 x126 x127) (case6.10 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'duality/direct_max_case_flows_are_transposed.smt2', sha256 bbaeff8d13cc319e
