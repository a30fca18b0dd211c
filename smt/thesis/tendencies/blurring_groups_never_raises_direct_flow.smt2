; qifproof-script version 3
; blurring_groups_never_raises_direct_flow: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x4 Real) ; noise[0,0]
(declare-const x5 Real) ; noise[0,1]
(declare-const x6 Real) ; noise[1,0]
(declare-const x7 Real) ; noise[1,1]
(define-fun t28 () Real (+ (* x0 x4) (* x2 x6)))
(define-fun t32 () Real (+ (* x0 x5) (* x2 x7)))
(define-fun t36 () Real (+ (* x1 x4) (* x3 x6)))
(define-fun t40 () Real (+ (* x1 x5) (* x3 x7)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 (+ t28 t32)) (>= x46 (+ t36 t40)) (or (= x46 (+ t28 t32)) (= x46 (+ t36 t40)))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 (+ x0 x2)) (>= x51 (+ x1 x3)) (or (= x51 (+ x0 x2)) (= x51 (+ x1 x3)))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 t28) (>= x54 t36) (or (= x54 t28) (= x54 t36))))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 t32) (>= x55 t40) (or (= x55 t32) (= x55 t40))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= x46 0.0) (= x57 0.0) (= (* x57 x46) (+ x54 x55))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x0) (>= x58 x1) (or (= x58 x0) (= x58 x1))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x2) (>= x59 x3) (or (= x59 x2) (= x59 x3))))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= x51 0.0) (= x61 0.0) (= (* x61 x51) (+ x58 x59))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 t28)) ; require
(define-fun step3 () Bool (<= 0.0 t32)) ; require
(define-fun step4 () Bool (<= 0.0 t36)) ; require
(define-fun step5 () Bool (<= 0.0 t40)) ; require
(define-fun step6 () Bool (= (+ t28 t32 t36 t40) 1.0)) ; require
(define-fun step7 () Bool (not (= x46 0.0))) ; division
(define-fun step8 () Bool (not (= x51 0.0))) ; division
(define-fun step9 () Bool (<= x57 x61)) ; conclusion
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

; step 2, route guided
; closed directly by: z3
(define-fun p2.0 () Real (- 0.0 (* x0 x4) (* x2 x6)))
(define-fun case2.1 ((o Real)) Bool (and (>= x0 o) (>= x2 o) (>= x4 o) (>= x6 o) (> p2.0 o)))
(push 1) (assert (and pinned (and (case2.1 zero) (times x2 x6) (times x0 x4)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and step0 step1 (not step2) (not (case2.1 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d46 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d46 d51 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route guided
; closed directly by: none
(define-fun absurd9.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x46 Real) (x51 Real) (x54 Real) (x55 Real) (x57 Real) (x58 Real) (x59 Real) (x61 Real)) Bool (and (or (= (- x51 x0 x2) 0.0) (= (- x51 x1 x3) 0.0)) (>= (- x59 x2) 0.0) (> x46 0.0) (>= (- x58 x0) 0.0) (> (- x57 x61) 0.0) (= (- (* x46 x57) x54 x55) 0.0) (> x51 0.0) (= (- (* x51 x61) x58 x59) 0.0) (>= x2 0.0) (>= (- x46 (* x0 x4) (* x0 x5) (* x2 x6) (* x2 x7)) 0.0) (>= x0 0.0) (= (- x54 (* x0 x4) (* x2 x6)) 0.0) (= (- x55 (* x0 x5) (* x2 x7)) 0.0) (= (- 1.0 x6 x7) 0.0) (= (- 1.0 x4 x5) 0.0) (>= (- x46 (* x1 x4) (* x1 x5) (* x3 x6) (* x3 x7)) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0)))
(define-fun p9.1 () Real (- x46 (* x0 x4) (* x0 x5) (* x2 x6) (* x2 x7)))
(define-fun p9.2 () Real (- (* x46 x57) x54 x55))
(define-fun p9.3 () Real (- (* x51 x61) x58 x59))
(define-fun p9.4 () Real (- x54 (* x0 x4) (* x2 x6)))
(define-fun p9.5 () Real (- x55 (* x0 x5) (* x2 x7)))
(define-fun case9.6 ((o Real)) Bool (and (>= (- x59 x2) o) (> x46 o) (>= (- x58 x0) o) (> (- x57 x61) o) (= p9.2 o) (> x51 o) (= p9.3 o) (>= x2 o) (>= p9.1 o) (>= x0 o) (= p9.4 o) (= p9.5 o) (= (- 1.0 x6 x7) o) (= (- 1.0 x4 x5) o) (= (- x51 x0 x2) o)))
(define-fun p9.7 () Real (- x46 (* x1 x4) (* x1 x5) (* x3 x6) (* x3 x7)))
(define-fun p9.8 () Real (- 1.0 x0 x1 x2 x3))
(define-fun case9.9 ((o Real)) Bool (and (>= (- x59 x2) o) (> x46 o) (>= (- x58 x0) o) (> (- x57 x61) o) (= p9.2 o) (> x51 o) (= p9.3 o) (>= x2 o) (>= x0 o) (= p9.4 o) (= p9.5 o) (= (- 1.0 x6 x7) o) (= (- 1.0 x4 x5) o) (>= p9.7 o) (= p9.8 o) (= (- x51 x1 x3) o)))
(define-fun absurd9.10 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x46 Real) (x51 Real) (x54 Real) (x55 Real) (x57 Real) (x58 Real) (x59 Real) (x61 Real)) Bool (and (> (- x57 x61) 0.0) (> x46 0.0) (= (- (* x46 x57) x54 x55) 0.0) (> x51 0.0) (= (- (* x51 x61) x58 x59) 0.0) (>= x7 0.0) (>= (- x59 x2) 0.0) (>= x6 0.0) (>= (- x46 (* x0 x4) (* x0 x5) (* x2 x6) (* x2 x7)) 0.0) (>= x5 0.0) (>= (- x58 x0) 0.0) (>= x4 0.0) (>= (- x58 x1) 0.0) (>= x2 0.0) (>= (- x59 x3) 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x51 x0 x2) 0.0) (= (- x54 (* x1 x4) (* x3 x6)) 0.0) (= (- x55 (* x0 x5) (* x2 x7)) 0.0) (= (- 1.0 x6 x7) 0.0) (= (- 1.0 x4 x5) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0)))
(define-fun p9.11 () Real (- x54 (* x1 x4) (* x3 x6)))
(define-fun case9.12 ((o Real)) Bool (and (> (- x57 x61) o) (> x46 o) (= p9.2 o) (> x51 o) (= p9.3 o) (>= x7 o) (>= (- x59 x2) o) (>= x6 o) (>= p9.1 o) (>= x5 o) (>= (- x58 x0) o) (>= x4 o) (>= (- x58 x1) o) (>= x2 o) (>= (- x59 x3) o) (>= x1 o) (>= x0 o) (= (- x51 x0 x2) o) (= p9.11 o) (= p9.5 o) (= (- 1.0 x6 x7) o) (= (- 1.0 x4 x5) o) (= p9.8 o)))
(define-fun absurd9.13 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x46 Real) (x51 Real) (x54 Real) (x55 Real) (x57 Real) (x58 Real) (x59 Real) (x61 Real)) Bool (and (or (= (- x54 (* x0 x4) (* x2 x6)) 0.0) (= (- x54 (* x1 x4) (* x3 x6)) 0.0)) (or (= (- x51 x0 x2) 0.0) (= (- x51 x1 x3) 0.0)) (>= (- x59 x2) 0.0) (> x46 0.0) (>= (- x58 x0) 0.0) (> (- x57 x61) 0.0) (= (- (* x46 x57) x54 x55) 0.0) (> x51 0.0) (= (- (* x51 x61) x58 x59) 0.0) (>= x2 0.0) (>= (- x46 (* x0 x4) (* x0 x5) (* x2 x6) (* x2 x7)) 0.0) (>= x0 0.0) (= (- x55 (* x0 x5) (* x2 x7)) 0.0) (= (- 1.0 x6 x7) 0.0) (= (- 1.0 x4 x5) 0.0) (>= (- x46 (* x1 x4) (* x1 x5) (* x3 x6) (* x3 x7)) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0) (>= x7 0.0) (>= x6 0.0) (>= x5 0.0) (>= x4 0.0) (>= (- x58 x1) 0.0) (>= (- x59 x3) 0.0) (>= x1 0.0) (>= x3 0.0)))
(define-fun case9.14 ((o Real)) Bool (and (>= p9.1 o) (>= p9.7 o) (= p9.8 o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (>= (- 0.0 x46) o)))
(define-fun case9.15 ((o Real)) Bool (and (>= p9.1 o) (>= p9.7 o) (= p9.8 o) (= (- 1.0 x4 x5) o) (= (- 1.0 x6 x7) o) (= x46 o)))
(push 1) (assert (and pinned (or (and (case9.6 zero) (times (- x59 x2) x46) (times x46 (- x58 x0)) (times x46 (- x57 x61)) (times (* x46 (- x57 x61)) x51) (times x2 p9.1) (times p9.1 x0) (vanishes p9.2 (- 0.0 x51)) (vanishes p9.3 x46) (vanishes (- x51 x0 x2) (- 0.0 x0 x2)) (vanishes p9.4 (- 0.0 x51)) (vanishes p9.5 (- 0.0 x51)) (vanishes (- 1.0 x6 x7) (- (* x2 x51) (* x0 x2) (* x2 x2))) (vanishes (- 1.0 x4 x5) (- (* x0 x51) (* x0 x0) (* x0 x2)))) (and (case9.9 zero) (times (- x59 x2) x46) (times x46 (- x58 x0)) (times x46 (- x57 x61)) (times (* x46 (- x57 x61)) x51) (times x2 p9.7) (times x0 p9.7) (vanishes p9.2 (- 0.0 x51)) (vanishes p9.3 x46) (vanishes (- x51 x1 x3) (- 0.0 x0 x2)) (vanishes p9.4 (- 0.0 x51)) (vanishes p9.5 (- 0.0 x51)) (vanishes (- 1.0 x6 x7) (- (+ (* x0 x0) (* x0 x1) (* 2.0 x0 x2) (* x1 x2) (* x2 x2) (* x2 x51)) x0 x2)) (vanishes (- 1.0 x4 x5) (- (* x0 x51) (* x0 x1) (* x1 x2))) (vanishes p9.8 (- (+ x0 x2) (* x0 x6) (* x0 x7) (* x2 x6) (* x2 x7))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case9.12 zero) (times (- x57 x61) x46) (times (* (- x57 x61) x46) x51) (times x46 x7) (times (* x46 x7) (- x59 x2)) (times (- x59 x2) x6) (times (* (- x59 x2) x6) p9.1) (times x46 x5) (times (* x46 x5) (- x58 x0)) (times x46 x4) (times (* x46 x4) (- x58 x1)) (times p9.1 x2) (times x6 x2) (times (* x6 x2) (- x59 x3)) (times p9.1 x4) (times (* p9.1 x4) x1) (times x6 (- x59 x3)) (times (* x6 (- x59 x3)) x0) (times p9.1 x5) (times (* p9.1 x5) x0) (vanishes p9.2 (- 0.0 x51)) (vanishes p9.3 x46) (vanishes (- x51 x0 x2) (- (+ (* x0 x4) (* x0 x6) (* x1 x6) (* 2.0 x2 x6)) x0 (* x1 x4) x2 x6)) (vanishes p9.11 (- 0.0 x51)) (vanishes p9.5 (- 0.0 x51)) (vanishes (- 1.0 x6 x7) (- (+ (* x0 x2 x4) (* x2 x2 x6) (* x2 x51) (* x46 x59)) (* x0 x2) (* x1 x2 x4) (* x2 x2) (* x2 x6 x59) (* x2 x46))) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x51) (* x46 x58)) (* x0 x0) (* x0 x0 x5) (* x0 x1 x4) (* x0 x2) (* x0 x2 x7) (* x0 x6 x59))) (vanishes p9.8 (- (* x6 x51) (* x0 x6) (* x2 x6)))) (and (case9.14 zero) (vanishes (- 1.0 x6 x7) (- (+ x0 x1) 1.0)) (vanishes (- 1.0 x4 x5) (- 0.0 x0 x1)) (vanishes p9.8 (- 0.0 x6 x7))) (and (case9.15 zero) (vanishes (- 1.0 x6 x7) (- (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x1)) (/ 1.0 2.0))) (vanishes (- 1.0 x4 x5) (- 0.0 (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x1))) (vanishes p9.8 (- 0.0 (* (/ 1.0 2.0) x6) (* (/ 1.0 2.0) x7))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.0 x0 x1 x2 x3 x4 x5 x6 x7 x46 x51 x54 x55 x57 x58 x59 x61) (not (or (case9.6 0.0) (case9.9 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.10 x0 x1 x2 x3 x4 x5 x6 x7 x46 x51 x54 x55 x57 x58 x59 x61) (not (case9.12 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.13 x0 x1 x2 x3 x4 x5 x6 x7 x46 x51 x54 x55 x57 x58 x59 x61) (not (or (absurd9.0 x0 x1 x2 x3 x4 x5 x6 x7 x46 x51 x54 x55 x57 x58 x59 x61) (absurd9.10 x0 x1 x2 x3 x4 x5 x6 x7 x46 x51 x54 x55 x57 x58 x59 x61) (absurd9.10 x1 x0 x3 x2 x5 x4 x7 x6 x46 x51 x55 x54 x57 x58 x59 x61))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d46 d51 d54 d55 d57 d58 d59 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.14 0.0) (case9.15 0.0) (absurd9.13 x0 x1 x2 x3 x4 x5 x6 x7 x46 x51 x54 x55 x57 x58 x59 x61) (absurd9.13 x1 x0 x3 x2 x4 x5 x6 x7 x46 x51 x54 x55 x57 x58 x59 x61))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'tendencies/blurring_groups_never_raises_direct_flow.smt2', sha256 5f9c9e4ab5c4ce27
