; qifproof-script version 2
; parity_gap_caps_direct_flow_of_a_joint: every answer is unsat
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
(declare-const x4 Real) ; gamma
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= (+ x0 x1) 0.0) (= x27 0.0) (= (* x27 (+ x0 x1)) x0)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (+ x2 x3) 0.0) (= x28 0.0) (= (* x28 (+ x2 x3)) x2)))
(define-fun t31 () Real (+ x27 (- x28)))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 t31) (>= x33 (- t31)) (or (= x33 t31) (= x33 (- t31)))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 (+ x0 x2)) (>= x37 (+ x1 x3)) (or (= x37 (+ x0 x2)) (= x37 (+ x1 x3)))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x0) (>= x40 x1) (or (= x40 x0) (= x40 x1))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x2) (>= x41 x3) (or (= x41 x2) (= x41 x3))))
(define-fun t50 () Real (* (* (* 2.0 x4) (+ x0 x1)) (+ 1.0 (- (+ x0 x1)))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= x37 0.0) (= x52 0.0) (= (* x52 x37) (+ x40 x41))))
(define-fun x56 () Real (* (/ 1.0 2.0) x4))
(define-fun d56 () Bool (ite (= 2.0 0.0) (= x56 0.0) (= (* x56 2.0) x4)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool true) ; domain
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step3 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step4 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step6 () Bool (<= x33 x4)) ; assume
(define-fun step7 () Bool (not (= x37 0.0))) ; division
(define-fun step8 () Bool (and (<= (+ (+ x40 x41) (- x37)) t50) (<= x52 (+ 1.0 (* 2.0 t50))) (<= t50 x56))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d27 d28 d33 d37 d40 d41 d52 (not d56))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d27 d28 d33 d37 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (- x0 (* x0 x28) (* x0 x33) (* x1 x28) (* x1 x33)))
(define-fun p8.1 () Real (- (+ x28 x33) x27))
(define-fun p8.2 () Real (- (+ (* x0 x27) (* x1 x27)) x0))
(define-fun case8.3 ((o Real)) Bool (and (>= p8.1 o) (> (+ x0 x1) o) (= p8.2 o) (> p8.0 o)))
(define-fun p8.4 () Real (- (+ (* x0 x28) (* x1 x28)) x0 (* x0 x33) (* x1 x33)))
(define-fun p8.5 () Real (- (+ x27 x33) x28))
(define-fun case8.6 ((o Real)) Bool (and (>= p8.5 o) (> (+ x0 x1) o) (= p8.2 o) (> p8.4 o)))
(define-fun p8.7 () Real (- (+ (* x0 x0) (* x0 x0 x33) (* x0 x1) (* 2.0 x0 x1 x33) (* x0 x2) (* x1 x1 x33) (* x1 x2)) x0 (* x0 x33) (* x1 x33)))
(define-fun p8.8 () Real (- (+ x0 (* x0 x33) (* x1 x33)) (* x0 x28) (* x1 x28)))
(define-fun p8.9 () Real (- (+ (* x2 x28) (* x3 x28)) x2))
(define-fun p8.10 () Real (- 1.0 x0 x1 x2 x3))
(define-fun case8.11 ((o Real)) Bool (and (= p8.10 o) (> (+ x2 x3) o) (>= p8.8 o) (= p8.9 o) (> p8.7 o)))
(define-fun p8.12 () Real (- (+ x0 (* x0 x0 x33) (* 2.0 x0 x1 x33) (* x1 x1 x33)) (* x0 x0) (* x0 x1) (* x0 x2) (* x0 x33) (* x1 x2) (* x1 x33)))
(define-fun p8.13 () Real (- (+ (* x0 x28) (* x0 x33) (* x1 x28) (* x1 x33)) x0))
(define-fun case8.14 ((o Real)) Bool (and (= p8.10 o) (> (+ x2 x3) o) (>= p8.13 o) (= p8.9 o) (> p8.12 o)))
(define-fun p8.15 () Real (- (+ x0 (* x0 x33) (* x1 x33)) (* x0 x0) (* x0 x0 x33) (* x0 x1) (* 2.0 x0 x1 x33) (* x0 x2) (* x1 x1 x33) (* x1 x2)))
(define-fun p8.16 () Real (- (+ (* x0 x0) (* x0 x1) (* x0 x2) (* x0 x33) (* x1 x2) (* x1 x33)) x0 (* x0 x0 x33) (* 2.0 x0 x1 x33) (* x1 x1 x33)))
(define-fun p8.17 () Real (- (+ (* 2.0 x0 x0 x4) (* 4.0 x0 x1 x4) (* 2.0 x1 x1 x4) x40 x41) (* 2.0 x0 x4) (* 2.0 x1 x4) x37))
(define-fun case8.18 ((o Real)) Bool (and (>= (- x37 x0 x2) o) (>= x0 o) (>= x1 o) (= p8.10 o) (> (+ x2 x3) o) (>= (- x4 x33) o) (>= p8.15 o) (>= p8.16 o) (> p8.17 o) (= (- x41 x2) o) (= (- x40 x0) o)))
(define-fun case8.19 ((o Real)) Bool (and (>= (- x37 x0 x2) o) (>= (- x37 x1 x3) o) (>= x0 o) (>= x1 o) (= p8.10 o) (> (+ x2 x3) o) (>= (- x4 x33) o) (>= p8.15 o) (> p8.17 o) (= (- x41 x2) o) (= (- x40 x1) o)))
(define-fun case8.20 ((o Real)) Bool (and (>= (- x37 x0 x2) o) (>= (- x37 x1 x3) o) (>= x0 o) (>= x1 o) (= p8.10 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (>= (- x4 x33) o) (>= p8.16 o) (> p8.17 o) (= (- x41 x3) o) (= (- x40 x0) o)))
(define-fun case8.21 ((o Real)) Bool (and (>= (- x37 x1 x3) o) (>= x0 o) (>= x1 o) (= p8.10 o) (> (+ x2 x3) o) (>= (- x4 x33) o) (>= p8.15 o) (>= p8.16 o) (> p8.17 o) (= (- x41 x3) o) (= (- x40 x1) o)))
(define-fun p8.22 () Real (- (+ (* 4.0 x0 x4 x37) (* 4.0 x1 x4 x37) x37) (* 4.0 x0 x0 x4 x37) (* 8.0 x0 x1 x4 x37) (* 4.0 x1 x1 x4 x37) x40 x41))
(define-fun p8.23 () Real (- (+ (* 4.0 x0 x0 x4) (* 8.0 x0 x1 x4) (* 4.0 x1 x1 x4) x52) 1.0 (* 4.0 x0 x4) (* 4.0 x1 x4)))
(define-fun p8.24 () Real (- (* x37 x52) x40 x41))
(define-fun case8.25 ((o Real)) Bool (and (> x37 o) (= p8.24 o) (> p8.23 o) (>= p8.22 o)))
(define-fun p8.26 () Real (- (+ (* 4.0 x0 x0 x4 x37) (* 8.0 x0 x1 x4 x37) (* 4.0 x1 x1 x4 x37) x40 x41) (* 4.0 x0 x4 x37) (* 4.0 x1 x4 x37) x37))
(define-fun case8.27 ((o Real)) Bool (and (>= (- x37 x0 x2) o) (>= x0 o) (>= x1 o) (= p8.10 o) (> (+ x2 x3) o) (>= (- x4 x33) o) (> x37 o) (>= p8.15 o) (>= p8.16 o) (> p8.26 o) (= (- x41 x2) o) (= (- x40 x0) o)))
(define-fun case8.28 ((o Real)) Bool (and (>= (- x37 x0 x2) o) (>= (- x37 x1 x3) o) (>= (- x40 x0) o) (>= x0 o) (>= x1 o) (>= x2 o) (= p8.10 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (>= (- x4 x33) o) (> x37 o) (>= p8.15 o) (> p8.26 o) (= (- x41 x2) o) (= (- x40 x1) o)))
(define-fun case8.29 ((o Real)) Bool (and (>= (- x37 x0 x2) o) (>= (- x37 x1 x3) o) (>= x0 o) (>= x1 o) (= p8.10 o) (> (+ x2 x3) o) (>= (- x4 x33) o) (> x37 o) (>= p8.15 o) (>= p8.16 o) (> p8.26 o) (= (- x41 x3) o) (= (- x40 x0) o)))
(define-fun case8.30 ((o Real)) Bool (and (>= (- x37 x1 x3) o) (>= x0 o) (>= x1 o) (= p8.10 o) (> (+ x2 x3) o) (>= (- x4 x33) o) (> x37 o) (>= p8.15 o) (>= p8.16 o) (> p8.26 o) (= (- x41 x3) o) (= (- x40 x1) o)))
(define-fun p8.31 () Real (- 1.0 (* 2.0 x0) (* 2.0 x1)))
(define-fun p8.32 () Real (- (+ (* 2.0 x0 x4) (* 2.0 x1 x4)) (* 2.0 x0 x0 x4) (* 4.0 x0 x1 x4) (* 2.0 x1 x1 x4) (* (/ 1.0 2.0) x4)))
(define-fun case8.33 ((o Real)) Bool (and (> p8.32 o) (> p8.31 o) (>= x4 o)))
(define-fun case8.34 ((o Real)) Bool (and (>= x0 o) (>= x1 o) (= p8.10 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (>= (- x4 x33) o) (>= p8.15 o) (>= p8.16 o) (> p8.31 o) (> (- 0.0 x4) o)))
(define-fun p8.35 () Real (- (+ (* 2.0 x0) (* 2.0 x1)) 1.0))
(define-fun case8.36 ((o Real)) Bool (and (> p8.32 o) (= p8.31 o)))
(define-fun case8.37 ((o Real)) Bool (and (> p8.32 o) (> p8.35 o) (>= x4 o)))
(define-fun case8.38 ((o Real)) Bool (and (>= x0 o) (>= x1 o) (= p8.10 o) (> (+ x2 x3) o) (>= (- x4 x33) o) (>= p8.15 o) (>= p8.16 o) (> p8.35 o) (> (- 0.0 x4) o)))
(push 1) (assert (and pinned (or (and (case8.3 zero) (times p8.1 (+ x0 x1))) (and (case8.6 zero) (times p8.5 (+ x0 x1))) (and (case8.11 zero) (times (+ x2 x3) p8.8) (vanishes p8.9 (+ x0 x1)) (vanishes p8.10 (+ x0 (* x0 x33) (* x1 x33)))) (and (case8.14 zero) (times (+ x2 x3) p8.13) (vanishes p8.9 (- 0.0 x0 x1)) (vanishes p8.10 (- (+ (* x0 x33) (* x1 x33)) x0))) (and (case8.18 zero) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (vanishes p8.10 (- (+ (* 2.0 x0 x4) (* 2.0 x1 x4)) (* 2.0 x0 x33) (* 2.0 x1 x33)))) (and (case8.19 zero) (times (- x37 x0 x2) (+ x2 x3)) (times (- x37 x1 x3) x1) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times (- x37 x1 x3) x0) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (vanishes p8.10 (- (+ (* 2.0 x0 x4) (* 2.0 x1 x4) x37) (* 2.0 x0) (* 2.0 x0 x33) x1 (* 2.0 x1 x33) x2))) (and (case8.20 zero) (times (- x37 x1 x3) (+ x2 x3)) (times (- x37 x0 x2) (+ x0 x1)) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (vanishes p8.10 (- (+ x0 (* 2.0 x0 x4) (* 2.0 x1 x4) x37) (* 2.0 x0 x33) (* 2.0 x1 x33) x3))) (and (case8.21 zero) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (vanishes p8.10 (- (+ (* 2.0 x0 x4) (* 2.0 x1 x4)) (* 2.0 x0 x33) (* 2.0 x1 x33)))) (and (case8.25 zero) (times x37 p8.23))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case8.27 zero) (times x37 p8.15) (times x37 p8.16) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times (* x1 (+ x2 x3) (- x4 x33)) x37) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (times (* x0 (+ x2 x3) (- x4 x33)) x37) (vanishes p8.10 (- (+ (* 4.0 x0 x4 x37) (* 4.0 x1 x4 x37)) (* 4.0 x0 x33 x37) (* 4.0 x1 x33 x37)))) (and (case8.28 zero) (times (- x37 x1 x3) (- x40 x0)) (times x37 p8.15) (times (- x37 x0 x2) (- x40 x0)) (times (* (- x37 x0 x2) (- x40 x0)) (+ x2 x3)) (times (- x37 x0 x2) (+ x2 x3)) (times (* (- x37 x0 x2) (+ x2 x3)) (+ x2 x3)) (times (- x37 x0 x2) x2) (times (* (- x37 x0 x2) x2) (+ x0 x1)) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times (* x1 (+ x2 x3) (- x4 x33)) x37) (times (- x37 x1 x3) x1) (times (* (- x37 x1 x3) x1) x2) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (times (* x0 (+ x2 x3) (- x4 x33)) x37) (times (- x37 x1 x3) x0) (times (* (- x37 x1 x3) x0) x2) (times (* (- x37 x1 x3) x0) x1) (times (* (- x37 x1 x3) x0) x0) (vanishes (- x40 x1) (- (+ (* x0 x37) (* x1 x37)) (* x0 x0) (* x0 x1) (* x0 x2) (* x1 x2) (* 2.0 x37))) (vanishes p8.10 (- (+ (* 4.0 x0 x4 x37) (* 4.0 x1 x4 x37) (* x2 x37) (* x3 x37) x37 (* x37 x40)) (* x0 x1) (* x0 x2) (* x0 x3) (* 4.0 x0 x33 x37) (* 2.0 x0 x37) (* x0 x40) (* x1 x2) (* 4.0 x1 x33 x37) (* x1 x37) x2 (* x2 x2) (* x2 x3) (* x2 x40) x40))) (and (case8.29 zero) (times (- x37 x1 x3) p8.15) (times (- x37 x0 x2) p8.15) (times x37 p8.16) (times (- x37 x1 x3) (+ x2 x3)) (times (- x37 x0 x2) x1) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times (* x1 (+ x2 x3) (- x4 x33)) x37) (times (- x37 x0 x2) x0) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (times (* x0 (+ x2 x3) (- x4 x33)) x37) (vanishes p8.10 (- (+ (* x0 x0) (* x0 x0 x33) (* x0 x1) (* 2.0 x0 x1 x33) (* x0 x2) (* 4.0 x0 x4 x37) (* x1 x1 x33) (* x1 x2) (* 4.0 x1 x4 x37) x37) (* x0 x33) (* 4.0 x0 x33 x37) (* x1 x33) (* 4.0 x1 x33 x37) x3)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case8.30 zero) (times x37 p8.15) (times x37 p8.16) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times (* x1 (+ x2 x3) (- x4 x33)) x37) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (times (* x0 (+ x2 x3) (- x4 x33)) x37) (vanishes p8.10 (- (+ (* 4.0 x0 x4 x37) (* 4.0 x1 x4 x37)) (* 4.0 x0 x33 x37) (* 4.0 x1 x33 x37)))) (and (case8.33 zero) (times p8.31 p8.31) (times (* p8.31 p8.31) x4)) (and (case8.34 zero) (times (+ x0 x1) p8.31) (times (* (+ x0 x1) p8.31) (- 0.0 x4)) (times (+ x0 x1) (+ x0 x1)) (times (* (+ x0 x1) (+ x0 x1)) (- 0.0 x4)) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (vanishes p8.10 (- (+ (* 2.0 x0 x4) (* 2.0 x1 x4)) (* 2.0 x0 x33) (* 2.0 x1 x33)))) (and (case8.36 zero) (vanishes p8.31 (- x4 (* 2.0 x0 x4) (* 2.0 x1 x4)))) (and (case8.37 zero) (times p8.35 p8.35) (times (* p8.35 p8.35) x4)) (and (case8.38 zero) (times (+ x2 x3) p8.35) (times (* (+ x2 x3) p8.35) (- 0.0 x4)) (times (+ x2 x3) (+ x2 x3)) (times (* (+ x2 x3) (+ x2 x3)) (- 0.0 x4)) (times x1 (+ x2 x3)) (times (* x1 (+ x2 x3)) (- x4 x33)) (times x0 (+ x2 x3)) (times (* x0 (+ x2 x3)) (- x4 x33)) (vanishes p8.10 (- 0.0 (* 2.0 x0 x33) (* 2.0 x1 x33) (* 2.0 x2 x4) (* 2.0 x3 x4))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d27 d28 d33 d37 d40 d41 d52 d56 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.3 0.0) (case8.6 0.0) (case8.11 0.0) (case8.14 0.0) (case8.18 0.0) (case8.19 0.0) (case8.20 0.0) (case8.21 0.0) (case8.25 0.0) (case8.27 0.0) (case8.28 0.0) (case8.29 0.0) (case8.30 0.0) (case8.33 0.0) (case8.34 0.0) (case8.36 0.0) (case8.37 0.0) (case8.38 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'strata/parity_gap_caps_direct_flow_of_a_joint.smt2', sha256 5519a8368e1f56a6
