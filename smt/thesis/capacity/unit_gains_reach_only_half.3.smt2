; qifproof-script version 2
; unit_gains_reach_only_half[3]: every answer is unsat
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
(define-fun p6.0 () Real (- x71 (* x0 x6) (* x1 x7)))
(define-fun p6.1 () Real (- (+ (* 2.0 x46) (* 2.0 x58)) 1.0 (* 2.0 x71)))
(define-fun p6.2 () Real (- x58 (* x1 x7)))
(define-fun p6.3 () Real (- x46 (* x0 x6)))
(define-fun case6.4 ((o Real)) Bool (and (>= p6.0 o) (> p6.1 o) (= p6.2 o) (= p6.3 o)))
(define-fun p6.5 () Real (- x71 (* x2 x6) (* x3 x7)))
(define-fun p6.6 () Real (- x46 (* x2 x6)))
(define-fun case6.7 ((o Real)) Bool (and (>= p6.0 o) (>= p6.5 o) (>= x0 o) (>= (- 1.0 x1) o) (>= (- 1.0 x2) o) (>= x3 o) (>= x6 o) (>= x7 o) (= (- 1.0 x6 x7) o) (> p6.1 o) (= p6.2 o) (= p6.6 o)))
(define-fun p6.8 () Real (- x71 (* x4 x6) (* x5 x7)))
(define-fun p6.9 () Real (- x46 (* x4 x6)))
(define-fun case6.10 ((o Real)) Bool (and (>= p6.0 o) (>= p6.8 o) (>= x0 o) (>= (- 1.0 x1) o) (>= (- 1.0 x4) o) (>= x5 o) (>= x6 o) (>= x7 o) (= (- 1.0 x6 x7) o) (> p6.1 o) (= p6.2 o) (= p6.9 o)))
(define-fun p6.11 () Real (- x58 (* x3 x7)))
(define-fun case6.12 ((o Real)) Bool (and (>= p6.0 o) (>= p6.5 o) (>= (- 1.0 x0) o) (>= x1 o) (>= x2 o) (>= (- 1.0 x3) o) (>= x6 o) (>= x7 o) (= (- 1.0 x6 x7) o) (> p6.1 o) (= p6.11 o) (= p6.3 o)))
(define-fun case6.13 ((o Real)) Bool (and (>= p6.5 o) (> p6.1 o) (= p6.11 o) (= p6.6 o)))
(define-fun case6.14 ((o Real)) Bool (and (>= p6.5 o) (>= p6.8 o) (>= x2 o) (>= (- 1.0 x3) o) (>= (- 1.0 x4) o) (>= x5 o) (>= x6 o) (>= x7 o) (= (- 1.0 x6 x7) o) (> p6.1 o) (= p6.11 o) (= p6.9 o)))
(define-fun p6.15 () Real (- x58 (* x5 x7)))
(define-fun case6.16 ((o Real)) Bool (and (>= p6.0 o) (>= p6.8 o) (>= (- 1.0 x0) o) (>= x1 o) (>= x4 o) (>= (- 1.0 x5) o) (>= x6 o) (>= x7 o) (= (- 1.0 x6 x7) o) (> p6.1 o) (= p6.15 o) (= p6.3 o)))
(define-fun case6.17 ((o Real)) Bool (and (>= p6.5 o) (>= p6.8 o) (>= (- 1.0 x2) o) (>= x3 o) (>= x4 o) (>= (- 1.0 x5) o) (>= x6 o) (>= x7 o) (= (- 1.0 x6 x7) o) (> p6.1 o) (= p6.15 o) (= p6.6 o)))
(define-fun case6.18 ((o Real)) Bool (and (>= p6.8 o) (> p6.1 o) (= p6.15 o) (= p6.9 o)))
(push 1) (assert (and pinned (or (case6.4 zero) (and (case6.7 zero) (times x3 x7) (times (- 1.0 x2) x6) (times (- 1.0 x1) x7) (times x0 x6)) (and (case6.10 zero) (times x5 x7) (times (- 1.0 x4) x6) (times (- 1.0 x1) x7) (times x0 x6)) (and (case6.12 zero) (times (- 1.0 x3) x7) (times x2 x6) (times x1 x7) (times (- 1.0 x0) x6)) (case6.13 zero) (and (case6.14 zero) (times x5 x7) (times (- 1.0 x4) x6) (times (- 1.0 x3) x7) (times x2 x6)) (and (case6.16 zero) (times (- 1.0 x5) x7) (times x4 x6) (times x1 x7) (times (- 1.0 x0) x6)) (and (case6.17 zero) (times (- 1.0 x5) x7) (times x4 x6) (times x3 x7) (times (- 1.0 x2) x6)) (case6.18 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d46 d58 d71 step0 step1 step2 step3 step4 step5 (not step6) (not (or (case6.4 0.0) (case6.7 0.0) (case6.10 0.0) (case6.12 0.0) (case6.13 0.0) (case6.14 0.0) (case6.16 0.0) (case6.17 0.0) (case6.18 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'capacity/unit_gains_reach_only_half.3.smt2', sha256 c0f461dd2fd87452
