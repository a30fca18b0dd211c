; qifproof-script version 3
; privacy_caps_additive_reverse_flow: every answer is unsat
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
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x0) (>= x38 x2) (or (= x38 x0) (= x38 x2))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x1) (>= x39 x3) (or (= x39 x1) (= x39 x3))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 (+ x0 x1)) (>= x41 (+ x2 x3)) (or (= x41 (+ x0 x1)) (= x41 (+ x2 x3)))))
(define-fun t45 () Real (* 4.0 (+ (+ x38 x39) (- x41))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 x0) (>= x49 x1) (or (= x49 x0) (= x49 x1))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 x2) (>= x50 x3) (or (= x50 x2) (= x50 x3))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 (+ x0 x2)) (>= x54 (+ x1 x3)) (or (= x54 (+ x0 x2)) (= x54 (+ x1 x3)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool t36) ; assume
(define-fun step3 () Bool (<= t45 (* (+ x4 (- 1.0)) (+ (+ 1.0 (* 2.0 (+ (+ x49 x50) (- x54)))) (- t45))))) ; conclusion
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

; step 3, route guided
; closed directly by: none
(define-fun absurd3.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x38 Real) (x39 Real) (x41 Real) (x49 Real) (x50 Real) (x54 Real)) Bool (and (or (= (- x38 x0) 0.0) (= (- x38 x2) 0.0)) (>= (- x41 x0 x1) 0.0) (> (- (+ 1.0 (* 4.0 x4 x38) (* 4.0 x4 x39) (* 2.0 x4 x54) (* 2.0 x49) (* 2.0 x50)) x4 (* 4.0 x4 x41) (* 2.0 x4 x49) (* 2.0 x4 x50) (* 2.0 x54)) 0.0) (>= (- x4 1.0) 0.0) (>= (- x50 x2) 0.0) (>= (- x49 x0) 0.0) (= (- x39 x1) 0.0) (= (- x54 x0 x2) 0.0) (or (= (- x41 x0 x1) 0.0) (= (- x41 x2 x3) 0.0)) (>= (- (+ (* x0 x3 x4) (* x1 x3 x4)) (* x1 x2) (* x1 x3)) 0.0) (>= (- x49 x1) 0.0) (>= (- x41 x2 x3) 0.0) (>= (- x54 x1 x3) 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (or (= (- x50 x2) 0.0) (= (- x50 x3) 0.0)) (>= (- x39 x3) 0.0) (>= (- x38 x0) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0) (>= x3 0.0)))
(define-fun p3.1 () Real (- (+ 1.0 (* 4.0 x4 x38) (* 4.0 x4 x39) (* 2.0 x4 x54) (* 2.0 x49) (* 2.0 x50)) x4 (* 4.0 x4 x41) (* 2.0 x4 x49) (* 2.0 x4 x50) (* 2.0 x54)))
(define-fun case3.2 ((o Real)) Bool (and (>= (- x41 x0 x1) o) (> p3.1 o) (>= (- x4 1.0) o) (>= (- x50 x2) o) (>= (- x49 x0) o) (= (- x39 x1) o) (= (- x54 x0 x2) o) (= (- x38 x0) o)))
(define-fun p3.3 () Real (- (+ (* x0 x3 x4) (* x1 x3 x4)) (* x1 x2) (* x1 x3)))
(define-fun p3.4 () Real (- 1.0 x0 x1 x2 x3))
(define-fun case3.5 ((o Real)) Bool (and (> p3.1 o) (>= (- x4 1.0) o) (= (- x39 x1) o) (= (- x54 x0 x2) o) (>= p3.3 o) (>= (- x49 x1) o) (>= (- x41 x2 x3) o) (>= (- x54 x1 x3) o) (>= x2 o) (>= x1 o) (>= x0 o) (= p3.4 o) (= (- x38 x2) o) (= (- x50 x2) o) (= (- x41 x0 x1) o)))
(define-fun case3.6 ((o Real)) Bool (and (>= (- x41 x0 x1) o) (> p3.1 o) (>= (- x4 1.0) o) (= (- x39 x1) o) (= (- x54 x0 x2) o) (>= p3.3 o) (>= (- x49 x1) o) (>= x1 o) (= p3.4 o) (>= x3 o) (= (- x38 x2) o) (= (- x50 x2) o) (= (- x41 x2 x3) o)))
(define-fun absurd3.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x38 Real) (x39 Real) (x41 Real) (x49 Real) (x50 Real) (x54 Real)) Bool (and (or (= (- x39 x1) 0.0) (= (- x39 x3) 0.0)) (or (= (- x38 x0) 0.0) (= (- x38 x2) 0.0)) (>= (- x41 x0 x1) 0.0) (> (- (+ 1.0 (* 4.0 x4 x38) (* 4.0 x4 x39) (* 2.0 x4 x54) (* 2.0 x49) (* 2.0 x50)) x4 (* 4.0 x4 x41) (* 2.0 x4 x49) (* 2.0 x4 x50) (* 2.0 x54)) 0.0) (>= (- x4 1.0) 0.0) (>= (- x50 x2) 0.0) (>= (- x49 x0) 0.0) (= (- x54 x0 x2) 0.0) (or (= (- x41 x0 x1) 0.0) (= (- x41 x2 x3) 0.0)) (>= (- (+ (* x0 x3 x4) (* x1 x3 x4)) (* x1 x2) (* x1 x3)) 0.0) (>= (- x49 x1) 0.0) (>= (- x41 x2 x3) 0.0) (>= (- x54 x1 x3) 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (or (= (- x50 x2) 0.0) (= (- x50 x3) 0.0)) (>= (- x39 x3) 0.0) (>= (- x38 x0) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0) (>= x3 0.0) (>= (- (+ (* x1 x2 x4) (* x1 x3 x4)) (* x0 x3) (* x1 x3)) 0.0) (>= (- x50 x3) 0.0) (or (= (- x49 x0) 0.0) (= (- x49 x1) 0.0)) (>= (- x39 x1) 0.0) (>= (- x38 x2) 0.0)))
(push 1) (assert (and pinned (or (and (case3.2 zero) (times (- x4 1.0) (- x50 x2)) (times (- x4 1.0) (- x49 x0)) (times (- x41 x0 x1) (- x4 1.0)) (vanishes (- x38 x0) (- 0.0 (* 4.0 x4))) (vanishes (- x39 x1) (- 0.0 (* 4.0 x4))) (vanishes (- x54 x0 x2) (- 2.0 (* 2.0 x4)))) (and (case3.5 zero) (times (- x4 1.0) (- x49 x1)) (times (- x4 1.0) (- x41 x2 x3)) (times (* (- x4 1.0) (- x41 x2 x3)) (- x54 x1 x3)) (times (- x41 x2 x3) x2) (times (* (- x4 1.0) (- x41 x2 x3)) x2) (times (* (- x4 1.0) (- x41 x2 x3)) x1) (times (- x41 x2 x3) x0) (times (* (- x4 1.0) (- x41 x2 x3)) x0) (vanishes (- x41 x0 x1) (- (+ (* 4.0 x1) (* 5.0 x4)) 1.0 (* 4.0 x0 x4) (* 4.0 x1 x4) (* 4.0 x2 x4))) (vanishes (- x50 x2) (- (* 2.0 x4) 2.0)) (vanishes (- x38 x2) (- 0.0 (* 4.0 x4))) (vanishes (- x39 x1) (- 0.0 (* 4.0 x4))) (vanishes (- x54 x0 x2) (- (+ 1.0 x0 x1 x41) (* x0 x4) (* x1 x4) x4 (* x4 x41))) (vanishes p3.4 (- (+ (* 5.0 x0 x4) (* 4.0 x1 x4) (* x3 x4) x4 x41 x54) 1.0 x0 (* 4.0 x1) (* 2.0 x2) (* 2.0 x2 x4) x3 (* x4 x41) (* x4 x54)))) (and (case3.6 zero) (times (- x4 1.0) (- x49 x1)) (times (- x41 x0 x1) (- x4 1.0)) (times (- x41 x0 x1) x3) (times (* (- x41 x0 x1) (- x4 1.0)) x3) (times (- x41 x0 x1) x1) (vanishes (- x41 x2 x3) (- (+ 1.0 (* 4.0 x0 x4) (* 4.0 x1 x4) (* 4.0 x2 x4)) (* 4.0 x1) x4)) (vanishes (- x50 x2) (- (* 2.0 x4) 2.0)) (vanishes (- x38 x2) (- 0.0 (* 4.0 x4))) (vanishes (- x39 x1) (- 0.0 (* 4.0 x4))) (vanishes (- x54 x0 x2) (- 2.0 (* 2.0 x4))) (vanishes p3.4 (- (+ x4 (* 4.0 x4 x41)) 1.0 (* 4.0 x1) (* 4.0 x2 x4))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.0 x0 x1 x2 x3 x4 x38 x39 x41 x49 x50 x54) (not (or (case3.2 0.0) (case3.5 0.0) (case3.6 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.7 x0 x1 x2 x3 x4 x38 x39 x41 x49 x50 x54) (not (or (absurd3.0 x0 x1 x2 x3 x4 x38 x39 x41 x49 x50 x54) (absurd3.0 x2 x3 x0 x1 x4 x38 x39 x41 x50 x49 x54))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d38 d39 d41 d49 d50 d54 step0 step1 step2 (not step3) (not (or (absurd3.7 x0 x1 x2 x3 x4 x38 x39 x41 x49 x50 x54) (absurd3.7 x1 x0 x3 x2 x4 x39 x38 x41 x49 x50 x54))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'private_region/privacy_caps_additive_reverse_flow.smt2', sha256 99a717115cde693b
