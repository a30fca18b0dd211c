; qifproof-script version 3
; privacy_caps_reverse_flow: every answer is unsat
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
(declare-const x4 Real) ; k
(define-fun t36 () Bool (and (and (<= (* x0 (+ x2 x3)) (* (* x4 x2) (+ x0 x1))) (<= (* x2 (+ x0 x1)) (* (* x4 x0) (+ x2 x3)))) (and (<= (* x1 (+ x2 x3)) (* (* x4 x3) (+ x0 x1))) (<= (* x3 (+ x0 x1)) (* (* x4 x1) (+ x2 x3))))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 (+ x0 x1)) (>= x37 (+ x2 x3)) (or (= x37 (+ x0 x1)) (= x37 (+ x2 x3)))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 (+ x0 x2)) (>= x42 (+ x1 x3)) (or (= x42 (+ x0 x2)) (= x42 (+ x1 x3)))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x0) (>= x46 x1) (or (= x46 x0) (= x46 x1))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 x2) (>= x47 x3) (or (= x47 x2) (= x47 x3))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= x42 0.0) (= x49 0.0) (= (* x49 x42) (+ x46 x47))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 x0) (>= x51 x2) (or (= x51 x0) (= x51 x2))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x1) (>= x52 x3) (or (= x52 x1) (= x52 x3))))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= x37 0.0) (= x54 0.0) (= (* x54 x37) (+ x51 x52))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool t36) ; assume
(define-fun step3 () Bool (not (= x37 0.0))) ; division
(define-fun step4 () Bool (not (= x42 0.0))) ; division
(define-fun step5 () Bool (<= (* (* 2.0 x49) (+ x54 (- 1.0))) (* (+ x4 (- 1.0)) (+ (* 3.0 x49) (- (* (+ x49 1.0) x54)))))) ; conclusion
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

; step 3, route direct
(assert (and d37 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d37 d42 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(define-fun absurd5.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x37 Real) (x42 Real) (x46 Real) (x47 Real) (x49 Real) (x51 Real) (x52 Real) (x54 Real)) Bool (and (>= (- x37 x0 x1) 0.0) (> x42 0.0) (>= (- x47 x2) 0.0) (>= (- x46 x0) 0.0) (> (- (+ (* x4 x49 x54) (* x4 x54) x49 (* x49 x54)) (* 3.0 x4 x49) x54) 0.0) (= (- (* x42 x49) x46 x47) 0.0) (> x37 0.0) (= (- (* x37 x54) x51 x52) 0.0) (>= (- x4 1.0) 0.0) (>= (- x47 x3) 0.0) (>= (- x46 x1) 0.0) (> (+ x0 x1 x2 x3) 0.0) (>= x2 0.0) (>= x0 0.0) (= (- x42 x0 x2) 0.0) (= (- x51 x0) 0.0) (= (- x52 x1) 0.0)))
(define-fun p5.1 () Real (- (+ (* x4 x49 x54) (* x4 x54) x49 (* x49 x54)) (* 3.0 x4 x49) x54))
(define-fun p5.2 () Real (- (* x42 x49) x46 x47))
(define-fun p5.3 () Real (- (* x37 x54) x51 x52))
(define-fun case5.4 ((o Real)) Bool (and (>= (- x37 x0 x1) o) (> x42 o) (>= (- x47 x2) o) (>= (- x46 x0) o) (> p5.1 o) (= p5.2 o) (> x37 o) (= p5.3 o) (>= (- x4 1.0) o) (>= (- x47 x3) o) (>= (- x46 x1) o) (> (+ x0 x1 x2 x3) o) (>= x2 o) (>= x0 o) (= (- x42 x0 x2) o) (= (- x51 x0) o) (= (- x52 x1) o)))
(define-fun absurd5.5 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x37 Real) (x42 Real) (x46 Real) (x47 Real) (x49 Real) (x51 Real) (x52 Real) (x54 Real)) Bool (and (or (= (- x46 x0) 0.0) (= (- x46 x1) 0.0)) (or (= (- x37 x0 x1) 0.0) (= (- x37 x2 x3) 0.0)) (> x42 0.0) (> (- (+ (* x4 x49 x54) (* x4 x54) x49 (* x49 x54)) (* 3.0 x4 x49) x54) 0.0) (= (- (* x42 x49) x46 x47) 0.0) (> x37 0.0) (= (- (* x37 x54) x51 x52) 0.0) (= (- x47 x2) 0.0) (= (- x42 x0 x2) 0.0) (= (- x51 x2) 0.0) (= (- x52 x1) 0.0) (>= (- (+ (* x0 x3 x4) (* x1 x3 x4)) (* x1 x2) (* x1 x3)) 0.0) (>= (- x4 1.0) 0.0) (>= (- x46 x1) 0.0) (>= x1 0.0) (>= (- x37 x2 x3) 0.0) (>= x0 0.0) (>= x3 0.0) (>= (- x37 x0 x1) 0.0) (>= x2 0.0) (> (+ x0 x1 x2 x3) 0.0) (>= (- x52 x3) 0.0) (>= (- x46 x0) 0.0)))
(define-fun p5.6 () Real (- (+ (* x0 x3 x4) (* x1 x3 x4)) (* x1 x2) (* x1 x3)))
(define-fun case5.7 ((o Real)) Bool (and (> x42 o) (> p5.1 o) (= p5.2 o) (> x37 o) (= p5.3 o) (= (- x47 x2) o) (= (- x42 x0 x2) o) (= (- x51 x2) o) (= (- x52 x1) o) (>= p5.6 o) (>= (- x4 1.0) o) (>= (- x46 x1) o) (>= x1 o) (>= (- x37 x2 x3) o) (>= x0 o) (= (- x46 x0) o) (= (- x37 x0 x1) o)))
(define-fun case5.8 ((o Real)) Bool (and (> x42 o) (> p5.1 o) (= p5.2 o) (> x37 o) (= p5.3 o) (= (- x47 x2) o) (= (- x42 x0 x2) o) (= (- x51 x2) o) (= (- x52 x1) o) (>= p5.6 o) (>= (- x4 1.0) o) (>= (- x46 x1) o) (>= x3 o) (>= (- x37 x0 x1) o) (>= x2 o) (= (- x46 x0) o) (= (- x37 x2 x3) o)))
(define-fun case5.9 ((o Real)) Bool (and (> x42 o) (> p5.1 o) (= p5.2 o) (> x37 o) (= p5.3 o) (= (- x47 x2) o) (= (- x42 x0 x2) o) (= (- x51 x2) o) (= (- x52 x1) o) (>= p5.6 o) (>= (- x4 1.0) o) (>= x1 o) (>= (- x37 x2 x3) o) (>= x0 o) (= (- x46 x1) o) (> (+ x1 x2) o) (= (- x37 x0 x1) o)))
(define-fun case5.10 ((o Real)) Bool (and (> x42 o) (> p5.1 o) (= p5.2 o) (> x37 o) (= p5.3 o) (= (- x47 x2) o) (= (- x42 x0 x2) o) (= (- x51 x2) o) (= (- x52 x1) o) (>= p5.6 o) (>= (- x4 1.0) o) (>= x3 o) (>= (- x37 x0 x1) o) (>= x2 o) (= (- x46 x1) o) (> (+ x1 x2) o) (= (- x37 x2 x3) o)))
(define-fun absurd5.11 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x37 Real) (x42 Real) (x46 Real) (x47 Real) (x49 Real) (x51 Real) (x52 Real) (x54 Real)) Bool (and (or (= (- x51 x0) 0.0) (= (- x51 x2) 0.0)) (or (= (- x42 x0 x2) 0.0) (= (- x42 x1 x3) 0.0)) (>= (- x37 x0 x1) 0.0) (> x42 0.0) (>= (- x47 x2) 0.0) (>= (- x46 x0) 0.0) (> (- (+ (* x4 x49 x54) (* x4 x54) x49 (* x49 x54)) (* 3.0 x4 x49) x54) 0.0) (= (- (* x42 x49) x46 x47) 0.0) (> x37 0.0) (= (- (* x37 x54) x51 x52) 0.0) (>= (- x4 1.0) 0.0) (>= (- x47 x3) 0.0) (>= (- x46 x1) 0.0) (> (+ x0 x1 x2 x3) 0.0) (>= x2 0.0) (>= x0 0.0) (= (- x52 x1) 0.0) (>= x3 0.0) (>= x1 0.0) (or (= (- x46 x0) 0.0) (= (- x46 x1) 0.0)) (or (= (- x37 x0 x1) 0.0) (= (- x37 x2 x3) 0.0)) (or (= (- x47 x2) 0.0) (= (- x47 x3) 0.0)) (>= (- x52 x3) 0.0) (>= (- x51 x0) 0.0) (>= (- x42 x1 x3) 0.0) (>= (- (+ (* x0 x3 x4) (* x1 x3 x4)) (* x1 x2) (* x1 x3)) 0.0) (>= (- x37 x2 x3) 0.0) (>= (- x42 x0 x2) 0.0) (>= (- (+ (* x0 x2 x4) (* x0 x3 x4)) (* x0 x2) (* x1 x2)) 0.0)))
(define-fun p5.12 () Real (- 0.0 x0 x1 x2 x3))
(push 1) (assert (and pinned (or (and (case5.4 zero) (times (- x37 x0 x1) x42) (times (- x37 x0 x1) (- x47 x2)) (times (- x37 x0 x1) (- x46 x0)) (times x42 p5.1) (times (* x42 p5.1) x37) (times x37 (- x4 1.0)) (times (* x37 (- x4 1.0)) (- x47 x3)) (times (- x47 x2) x37) (times (* (- x47 x2) x37) (- x4 1.0)) (times (* x37 (- x4 1.0)) (- x46 x1)) (times (- x46 x0) x37) (times (* (- x46 x0) x37) (- x4 1.0)) (times (* (- x37 x0 x1) (- x47 x2)) (- x4 1.0)) (times (* (- x37 x0 x1) (- x46 x0)) (- x4 1.0)) (times (* x37 (- x4 1.0)) (+ x0 x1 x2 x3)) (times (- x37 x0 x1) (- x4 1.0)) (times (* (- x37 x0 x1) (- x4 1.0)) x2) (times (* (- x37 x0 x1) (- x4 1.0)) x0) (vanishes p5.2 (- (* 6.0 x4 x37) (* 2.0 x4 x37 x54) (* 2.0 x37) (* 2.0 x37 x54))) (vanishes p5.3 (- (* 2.0 x42) (* 2.0 x4 x42) (* 2.0 x4 x46) (* 2.0 x4 x47) (* 2.0 x46) (* 2.0 x47))) (vanishes (- x42 x0 x2) (- (+ (* 6.0 x0) (* 6.0 x1)) (* 2.0 x0 x4) (* 2.0 x1 x4) (* 4.0 x37))) (vanishes (- x51 x0) (- (* 2.0 x42) (* 2.0 x4 x42) (* 2.0 x4 x46) (* 2.0 x4 x47) (* 2.0 x46) (* 2.0 x47))) (vanishes (- x52 x1) (- (* 2.0 x42) (* 2.0 x4 x42) (* 2.0 x4 x46) (* 2.0 x4 x47) (* 2.0 x46) (* 2.0 x47)))) (and (case5.7 zero) (times x42 p5.1) (times (* x42 p5.1) x37) (times (* x42 p5.1 x37) x37) (times x42 p5.6) (times x42 x37) (times (* x42 x37) (- x4 1.0)) (times (* x42 x37 (- x4 1.0)) (- x46 x1)) (times x42 (- x4 1.0)) (times (* x42 (- x4 1.0)) x1) (times (* x42 (- x4 1.0) x1) (- x37 x2 x3)) (times x42 (- x37 x2 x3)) (times (* x42 (- x37 x2 x3)) x0) (times (* x42 (- x4 1.0)) (- x37 x2 x3)) (times (* x42 (- x4 1.0) (- x37 x2 x3)) x0) (vanishes p5.2 (- (* 3.0 x4 x37 x37) (* x4 x37 x37 x54) (* x37 x37) (* x37 x37 x54))) (vanishes p5.3 (- (* x37 x42) (* x4 x37 x42) (* x4 x37 x46) (* x4 x37 x47) (* x37 x46) (* x37 x47))) (vanishes (- x46 x0) (- (+ (* 3.0 x4 x37 x37) (* x37 x42)) (* x1 x4 x37) (* x1 x37) (* x2 x4 x37) (* x2 x37) (* x4 x37 x42) (* x37 x37))) (vanishes (- x47 x2) (- (* 3.0 x4 x37 x37) (* x1 x4 x37) (* x1 x37) (* x2 x4 x37) (* x2 x37) (* x37 x37))) (vanishes (- x42 x0 x2) (- (+ (* x1 x4 x37) (* x1 x37) (* x2 x4 x37) (* x2 x37) (* x37 x37)) (* 3.0 x4 x37 x37))) (vanishes (- x51 x2) (- (* x37 x42) (* x4 x37 x42) (* x4 x37 x46) (* x4 x37 x47) (* x37 x46) (* x37 x47))) (vanishes (- x52 x1) (- (* x37 x42) (* x4 x37 x42) (* x4 x37 x46) (* x4 x37 x47) (* x37 x46) (* x37 x47))) (vanishes (- x37 x0 x1) (- (* 3.0 x4 x37 x42) (* 2.0 x2 x4 x42) (* x37 x42))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.8 zero) (times x42 p5.1) (times (* x42 p5.1) x37) (times (* x42 p5.1 x37) x37) (times x42 p5.6) (times x42 x37) (times (* x42 x37) (- x4 1.0)) (times (* x42 x37 (- x4 1.0)) (- x46 x1)) (times x42 x3) (times (* x42 x3) (- x37 x0 x1)) (times x42 (- x4 1.0)) (times (* x42 (- x4 1.0)) x3) (times (* x42 (- x4 1.0) x3) (- x37 x0 x1)) (times (* x42 (- x4 1.0)) (- x37 x0 x1)) (times (* x42 (- x4 1.0) (- x37 x0 x1)) x2) (vanishes p5.2 (- (* 3.0 x4 x37 x37) (* x4 x37 x37 x54) (* x37 x37) (* x37 x37 x54))) (vanishes p5.3 (- (* x37 x42) (* x4 x37 x42) (* x4 x37 x46) (* x4 x37 x47) (* x37 x46) (* x37 x47))) (vanishes (- x46 x0) (- (+ (* 3.0 x4 x37 x37) (* x37 x42)) (* x1 x4 x37) (* x1 x37) (* x2 x4 x37) (* x2 x37) (* x4 x37 x42) (* x37 x37))) (vanishes (- x47 x2) (- (* 3.0 x4 x37 x37) (* x1 x4 x37) (* x1 x37) (* x2 x4 x37) (* x2 x37) (* x37 x37))) (vanishes (- x42 x0 x2) (- (+ (* x1 x4 x37) (* x1 x37) (* x2 x4 x37) (* x2 x37) (* x37 x37)) (* 3.0 x4 x37 x37))) (vanishes (- x51 x2) (- (* x37 x42) (* x4 x37 x42) (* x4 x37 x46) (* x4 x37 x47) (* x37 x46) (* x37 x47))) (vanishes (- x52 x1) (- (* x37 x42) (* x4 x37 x42) (* x4 x37 x46) (* x4 x37 x47) (* x37 x46) (* x37 x47))) (vanishes (- x37 x2 x3) (- (+ (* x0 x42) (* 3.0 x4 x37 x42)) (* x0 x4 x42) (* x1 x4 x42) (* x1 x42) (* x37 x42)))) (and (case5.9 zero) (times x42 p5.1) (times (* x42 p5.1) x37) (times (* x42 p5.1 x37) x37) (times p5.6 (+ x1 x2)) (times (- x4 1.0) x1) (times (* (- x4 1.0) x1) (- x37 x2 x3)) (times (* (- x4 1.0) x1 (- x37 x2 x3)) (+ x1 x2)) (times (- x37 x2 x3) x0) (times (* (- x37 x2 x3) x0) (+ x1 x2)) (times (- x4 1.0) (- x37 x2 x3)) (times (* (- x4 1.0) (- x37 x2 x3)) x0) (times (* (- x4 1.0) (- x37 x2 x3) x0) (+ x1 x2)) (vanishes p5.2 (- (* (/ 3.0 2.0) x4 x37 x37) (* (/ 1.0 2.0) x4 x37 x37 x54) (* (/ 1.0 2.0) x37 x37) (* (/ 1.0 2.0) x37 x37 x54))) (vanishes p5.3 (- (* (/ 1.0 2.0) x37 x42) (* (/ 1.0 2.0) x4 x37 x42) (* (/ 1.0 2.0) x4 x37 x46) (* (/ 1.0 2.0) x4 x37 x47) (* (/ 1.0 2.0) x37 x46) (* (/ 1.0 2.0) x37 x47))) (vanishes (- x46 x1) (- (* (/ 3.0 2.0) x4 x37 x37) (* (/ 1.0 2.0) x1 x4 x37) (* (/ 1.0 2.0) x1 x37) (* (/ 1.0 2.0) x2 x4 x37) (* (/ 1.0 2.0) x2 x37) (* (/ 1.0 2.0) x37 x37))) (vanishes (- x47 x2) (- (* (/ 3.0 2.0) x4 x37 x37) (* (/ 1.0 2.0) x1 x4 x37) (* (/ 1.0 2.0) x1 x37) (* (/ 1.0 2.0) x2 x4 x37) (* (/ 1.0 2.0) x2 x37) (* (/ 1.0 2.0) x37 x37))) (vanishes (- x42 x0 x2) (- (+ (* (/ 1.0 2.0) x1 x37) (* (/ 1.0 2.0) x2 x37)) (* (/ 1.0 2.0) x1 x4 x37) (* (/ 1.0 2.0) x2 x4 x37))) (vanishes (- x51 x2) (- (* (/ 1.0 2.0) x37 x42) (* (/ 1.0 2.0) x4 x37 x42) (* (/ 1.0 2.0) x4 x37 x46) (* (/ 1.0 2.0) x4 x37 x47) (* (/ 1.0 2.0) x37 x46) (* (/ 1.0 2.0) x37 x47))) (vanishes (- x52 x1) (- (* (/ 1.0 2.0) x37 x42) (* (/ 1.0 2.0) x4 x37 x42) (* (/ 1.0 2.0) x4 x37 x46) (* (/ 1.0 2.0) x4 x37 x47) (* (/ 1.0 2.0) x37 x46) (* (/ 1.0 2.0) x37 x47))) (vanishes (- x37 x0 x1) (- (+ (* (/ 3.0 2.0) x1 x4 x37) (* (/ 3.0 2.0) x2 x4 x37)) (* x1 x2 x4) (* (/ 1.0 2.0) x1 x37) (* x2 x2 x4) (* (/ 1.0 2.0) x2 x37))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case5.10 zero) (times x42 p5.1) (times (* x42 p5.1) x37) (times (* x42 p5.1 x37) x37) (times p5.6 (+ x1 x2)) (times x3 (- x37 x0 x1)) (times (* x3 (- x37 x0 x1)) (+ x1 x2)) (times (- x4 1.0) x3) (times (* (- x4 1.0) x3) (- x37 x0 x1)) (times (* (- x4 1.0) x3 (- x37 x0 x1)) (+ x1 x2)) (times (- x4 1.0) (- x37 x0 x1)) (times (* (- x4 1.0) (- x37 x0 x1)) x2) (times (* (- x4 1.0) (- x37 x0 x1) x2) (+ x1 x2)) (vanishes p5.2 (- (* 3.0 x4 x37 x37) (* x4 x37 x37 x54) (* x37 x37) (* x37 x37 x54))) (vanishes p5.3 (- (* x37 x42) (* x4 x37 x42) (* x4 x37 x46) (* x4 x37 x47) (* x37 x46) (* x37 x47))) (vanishes (- x46 x1) (- (* 3.0 x4 x37 x37) (* x1 x4 x37) (* x1 x37) (* x2 x4 x37) (* x2 x37) (* x37 x37))) (vanishes (- x47 x2) (- (* 3.0 x4 x37 x37) (* x1 x4 x37) (* x1 x37) (* x2 x4 x37) (* x2 x37) (* x37 x37))) (vanishes (- x42 x0 x2) (- (+ (* x1 x37) (* x2 x37)) (* x1 x4 x37) (* x2 x4 x37))) (vanishes (- x51 x2) (- (* x37 x42) (* x4 x37 x42) (* x4 x37 x46) (* x4 x37 x47) (* x37 x46) (* x37 x47))) (vanishes (- x52 x1) (- (* x37 x42) (* x4 x37 x42) (* x4 x37 x46) (* x4 x37 x47) (* x37 x46) (* x37 x47))) (vanishes (- x37 x2 x3) (- (+ (* x0 x1) (* x0 x2) (* 3.0 x1 x4 x37) (* 3.0 x2 x4 x37)) (* x0 x1 x4) (* x0 x2 x4) (* x1 x1) (* x1 x1 x4) (* x1 x2) (* x1 x2 x4) (* x1 x37) (* x2 x37)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x0 x1 x2 x3 x4 x37 x42 x46 x47 x49 x51 x52 x54) (not (case5.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.5 x0 x1 x2 x3 x4 x37 x42 x46 x47 x49 x51 x52 x54) (not (or (case5.7 0.0) (case5.8 0.0) (case5.9 0.0) (case5.10 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.11 x0 x1 x2 x3 x4 x37 x42 x46 x47 x49 x51 x52 x54) (not (or (absurd5.0 x0 x1 x2 x3 x4 x37 x42 x46 x47 x49 x51 x52 x54) (absurd5.0 x1 x0 x3 x2 x4 x37 x42 x46 x47 x49 x52 x51 x54) (absurd5.5 x0 x1 x2 x3 x4 x37 x42 x46 x47 x49 x51 x52 x54) (absurd5.5 x3 x2 x1 x0 x4 x37 x42 x47 x46 x49 x52 x51 x54))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d37 d42 d46 d47 d49 d51 d52 d54 step0 step1 step2 step3 step4 (not step5) (not (or (absurd5.11 x0 x1 x2 x3 x4 x37 x42 x46 x47 x49 x51 x52 x54) (absurd5.11 x2 x3 x0 x1 x4 x37 x42 x47 x46 x49 x51 x52 x54))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'private_region/privacy_caps_reverse_flow.smt2', sha256 88464a1498174eb5
