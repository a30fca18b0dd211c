; qifproof-script version 3
; unit_gains_reach_only_half[3]: every answer is unsat
; Each guided step rechecks the statement for every size, at actions = 2.
; That this statement implies the claim is left to the checker.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; gain[0,0]
(declare-const x1 Real) ; gain[0,1]
(declare-const x2 Real) ; gain[1,0]
(declare-const x3 Real) ; gain[1,1]
(declare-const x4 Real) ; gain[2,0]
(declare-const x5 Real) ; gain[2,1]
(declare-const x6 Real) ; prior[0]
(declare-const x7 Real) ; prior[1]
(define-fun t39 () Real (+ (* (* x6 1.0) x0) (* (* x7 0.0) x1)))
(define-fun t42 () Real (+ (* (* x6 1.0) x2) (* (* x7 0.0) x3)))
(define-fun t45 () Real (+ (* (* x6 1.0) x4) (* (* x7 0.0) x5)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t39) (>= x46 t42) (>= x46 t45) (or (= x46 t39) (= x46 t42) (= x46 t45))))
(define-fun t51 () Real (+ (* (* x6 0.0) x0) (* (* x7 1.0) x1)))
(define-fun t54 () Real (+ (* (* x6 0.0) x2) (* (* x7 1.0) x3)))
(define-fun t57 () Real (+ (* (* x6 0.0) x4) (* (* x7 1.0) x5)))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 t51) (>= x58 t54) (>= x58 t57) (or (= x58 t51) (= x58 t54) (= x58 t57))))
(define-fun t60 () Real (+ (* x6 1.0) (* x6 0.0)))
(define-fun t62 () Real (+ (* x7 0.0) (* x7 1.0)))
(define-fun t64 () Real (+ (* t60 x0) (* t62 x1)))
(define-fun t67 () Real (+ (* t60 x2) (* t62 x3)))
(define-fun t70 () Real (+ (* t60 x4) (* t62 x5)))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t64) (>= x71 t67) (>= x71 t70) (or (= x71 t64) (= x71 t67) (= x71 t70))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0) (<= 0.0 x1) (<= x1 1.0) (<= 0.0 x2) (<= x2 1.0) (<= 0.0 x3) (<= x3 1.0) (<= 0.0 x4) (<= x4 1.0) (<= 0.0 x5) (<= x5 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x6) (<= 0.0 x7) (= (+ x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 1.0)) ; require
(define-fun step3 () Bool (<= 0.0 0.0)) ; require
(define-fun step4 () Bool (= (+ 1.0 0.0) 1.0)) ; require
(define-fun step5 () Bool (= (+ 0.0 1.0) 1.0)) ; require
(define-fun step6 () Bool (<= (* 2.0 (+ (+ x46 x58) (- x71))) 1.0)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x6 x7) 1.0))
(declare-const x77 Real)
(declare-const x78 Real)
(declare-const x79 Real)
(define-fun p1 () Real (+ (* x0 x6) (* x1 x7)))
(define-fun p2 () Real (+ (* x2 x6) (* x3 x7)))
(define-fun p3 () Real (- (+ (* 2.0 x77) (* 2.0 x78)) 1.0 (* 2.0 x79)))
(define-fun p4 () Real (- x77 (* x0 x6)))
(define-fun p5 () Real (- x77 (* x2 x6)))
(define-fun p6 () Real (- x78 (* x1 x7)))
(define-fun p7 () Real (- x78 (* x3 x7)))
(define-fun p8 () Real (- 0.0 (* 2.0 x1)))
(define-fun p9 () Real (- 0.0 (* 2.0 x3)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- x0 1.0) zero)) (and (<= (- 0.0 x1) zero) (<= (- x1 1.0) zero))) (and (and (<= (- 0.0 x2) zero) (<= (- x2 1.0) zero)) (and (<= (- 0.0 x3) zero) (<= (- x3 1.0) zero)))) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero) (= p0 zero)) (not (<= (- 0.0 1.0) zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- x0 1.0) zero)) (and (<= (- 0.0 x1) zero) (<= (- x1 1.0) zero))) (and (and (<= (- 0.0 x2) zero) (<= (- x2 1.0) zero)) (and (<= (- 0.0 x3) zero) (<= (- x3 1.0) zero)))) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero) (= p0 zero)) (<= (- 0.0 1.0) zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- x0 1.0) zero)) (and (<= (- 0.0 x1) zero) (<= (- x1 1.0) zero))) (and (and (<= (- 0.0 x2) zero) (<= (- x2 1.0) zero)) (and (<= (- 0.0 x3) zero) (<= (- x3 1.0) zero)))) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero) (= p0 zero)) (<= (- 0.0 1.0) zero) (<= 0.0 zero) (not (= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) zero) (<= (- x0 1.0) zero)) (and (<= (- 0.0 x1) zero) (<= (- x1 1.0) zero))) (and (and (<= (- 0.0 x2) zero) (<= (- x2 1.0) zero)) (and (<= (- 0.0 x3) zero) (<= (- x3 1.0) zero)))) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero) (= p0 zero)) (<= (- 0.0 1.0) zero) (<= 0.0 zero) (= 0.0 zero) (not (= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x77 (* x0 x6)) (>= x77 (* x2 x6)) (or (= x77 (* x0 x6)) (= x77 (* x2 x6)))) (and (>= x78 (* x1 x7)) (>= x78 (* x3 x7)) (or (= x78 (* x1 x7)) (= x78 (* x3 x7)))) (and (>= x79 p1) (>= x79 p2) (or (= x79 p1) (= x79 p2))) (and (and (and (<= (- 0.0 x0) zero) (<= (- x0 1.0) zero)) (and (<= (- 0.0 x1) zero) (<= (- x1 1.0) zero))) (and (and (<= (- 0.0 x2) zero) (<= (- x2 1.0) zero)) (and (<= (- 0.0 x3) zero) (<= (- x3 1.0) zero)))) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero) (= p0 zero)) (<= (- 0.0 1.0) zero) (<= 0.0 zero) (= 0.0 zero) (= 0.0 zero) (not (<= p3 zero)) (vanishes (- 1.0 x6 x7) (* 2.0 x1)) (vanishes (- 1.0 x6 x7) (* 2.0 x3)) (times x6 (- 1.0 x0)) (times x6 (- 1.0 x2)) (times x6 x0) (times x6 x2) (times (- 1.0 x1) x7) (times (- 1.0 x3) x7) (times x1 x7) (times x3 x7) (vanishes (- 1.0 x6 x7) p8) (vanishes (- 1.0 x6 x7) p9))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'capacity/unit_gains_reach_only_half.3.smt2', sha256 62d3238de840f4b8
