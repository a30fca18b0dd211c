; qifproof-script version 3
; two_surpluses_give_a_coupling: every answer is unsat
; The claim is about every size. This is it at n = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; u[0]
(declare-const x5 Real) ; u[1]
(declare-const x6 Real) ; v[0]
(declare-const x7 Real) ; v[1]
(declare-const x8 Real) ; mass
(declare-const x9 Real) ; scale
(define-fun t34 () Real (+ x0 (- x4)))
(define-fun t41 () Real (+ x1 (- x5)))
(define-fun t69 () Real (+ t34 (* (* x4 x6) x9)))
(define-fun t73 () Real (+ 0.0 (* (* x4 x7) x9)))
(define-fun t78 () Real (+ 0.0 (* (* x5 x6) x9)))
(define-fun t81 () Real (+ t41 (* (* x5 x7) x9)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x4) (<= 0.0 x5))) ; domain
(define-fun step3 () Bool (and (<= 0.0 x6) (<= 0.0 x7))) ; domain
(define-fun step4 () Bool true) ; domain
(define-fun step5 () Bool (<= 0.0 x9)) ; domain
(define-fun step6 () Bool (and (and (= t34 (+ x2 (- x6))) (<= x4 x0)) (and (= t41 (+ x3 (- x7))) (<= x5 x1)))) ; assume
(define-fun step7 () Bool (= (+ x4 x5) x8)) ; assume
(define-fun step8 () Bool (= (+ x6 x7) x8)) ; assume
(define-fun step9 () Bool (and (and (= (* (* x4 x8) x9) x4) (= (* (* x6 x8) x9) x6)) (and (= (* (* x5 x8) x9) x5) (= (* (* x7 x8) x9) x7)))) ; assume
(define-fun step10 () Bool (and (= (+ t69 t73) x0) (= (+ t78 t81) x1))) ; require
(define-fun step11 () Bool (and (= (+ t69 t78) x2) (= (+ t73 t81) x3))) ; require
(define-fun step12 () Bool (and (and (<= 0.0 t69) (<= 0.0 t73)) (and (<= 0.0 t78) (<= 0.0 t81)))) ; require
(define-fun step13 () Bool (= (+ (+ t69 t73) (+ t78 t81)) 1.0)) ; require
(define-fun step14 () Bool (<= (+ 1.0 (- (+ t69 t81))) x8)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x0 x6) x2 x4))
(define-fun p3 () Real (- (+ x1 x7) x3 x5))
(define-fun p4 () Real (- (+ x4 x5) x8))
(define-fun p5 () Real (- (+ x6 x7) x8))
(define-fun p6 () Real (- (* x4 x8 x9) x4))
(define-fun p7 () Real (- (* x6 x8 x9) x6))
(define-fun p8 () Real (- (* x5 x8 x9) x5))
(define-fun p9 () Real (- (* x7 x8 x9) x7))
(define-fun p10 () Real (- (+ (* x4 x6 x9) (* x4 x7 x9)) x4))
(define-fun p11 () Real (- (+ (* x5 x6 x9) (* x5 x7 x9)) x5))
(define-fun p12 () Real (- (+ x0 (* x4 x6 x9) (* x5 x6 x9)) x2 x4))
(define-fun p13 () Real (- (+ x1 (* x4 x7 x9) (* x5 x7 x9)) x3 x5))
(define-fun p14 () Real (- x4 x0 (* x4 x6 x9)))
(define-fun p15 () Real (- 0.0 (* x4 x7 x9)))
(define-fun p16 () Real (- 0.0 (* x5 x6 x9)))
(define-fun p17 () Real (- x5 x1 (* x5 x7 x9)))
(define-fun p18 () Real (- x4 (* x4 x6 x9) (* x4 x7 x9)))
(define-fun p19 () Real (- x5 (* x5 x6 x9) (* x5 x7 x9)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) true (<= (- 0.0 x9) zero) (and (and (= p2 zero) (<= (- x4 x0) zero)) (and (= p3 zero) (<= (- x5 x1) zero))) (= p4 zero) (= p5 zero) (and (and (= p6 zero) (= p7 zero)) (and (= p8 zero) (= p9 zero))) (and (= p10 zero) (= p11 zero)) (and (= p12 zero) (= p13 zero)) (not (and (and (<= p14 zero) (<= p15 zero)) (and (<= p16 zero) (<= p17 zero)))) (times x9 x4) (times (* x9 x4) x6) (times x9 x5) (times (* x9 x5) x7) (times x9 x9) (times (* x9 x9) x4) (times (* x9 x9 x4) x6) (times (* x9 x9 x4 x6) x6) (times (* x9 x9 x4 x6) x7) (times (* x9 x9 x4) x7) (times (* x9 x9 x4 x7) x6) (times (* x9 x9 x4 x7) x7) (times (* x9 x9) x5) (times (* x9 x9 x5) x6) (times (* x9 x9 x5 x6) x6) (times (* x9 x9 x5 x6) x7) (times (* x9 x9 x5) x7) (times (* x9 x9 x5 x7) x6) (times (* x9 x9 x5 x7) x7) (vanishes p18 (* x6 x9)) (vanishes p18 (* x7 x9)) (vanishes p19 (* x6 x9)) (vanishes p19 (* x7 x9)))) (check-sat) (pop 1) (reset-assertions)

; step 13, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)
; qifproof wrote this as 'suprema/two_surpluses_give_a_coupling.smt2', sha256 5c78ff29363bcdf1
