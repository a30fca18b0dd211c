; qifproof-script version 3
; direct_flow_bounds_reverse_flow: every answer is unsat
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
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (>= x20 (+ x0 x2)) (>= x20 (+ x1 x3)) (or (= x20 (+ x0 x2)) (= x20 (+ x1 x3)))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x0) (>= x24 x1) (or (= x24 x0) (= x24 x1))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x2) (>= x25 x3) (or (= x25 x2) (= x25 x3))))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= x20 0.0) (= x27 0.0) (= (* x27 x20) (+ x24 x25))))
(define-fun t30 () Real (+ 3.0 (- x27)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= t30 0.0) (= x36 0.0) (= (* x36 t30) x27)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x0) (>= x37 x2) (or (= x37 x0) (= x37 x2))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x1) (>= x38 x3) (or (= x38 x1) (= x38 x3))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x15 0.0) (= x40 0.0) (= (* x40 x15) (+ x37 x38))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (+ x27 1.0) 0.0) (= x43 0.0) (= (* x43 (+ x27 1.0)) (* 3.0 x27))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (not (= t30 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x27 1.0) 0.0))) ; division
(define-fun step5 () Bool (and (<= x36 x40) (<= x40 x43))) ; conclusion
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

; step 1, route direct
(assert (and d15 step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and d15 d20 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d15 d20 d24 d25 d27 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d15 d20 d24 d25 d27 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(define-fun absurd5.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x36 Real) (x37 Real) (x38 Real) (x40 Real)) Bool (and (or (= (- 3.0 x27) 0.0) (= (- (* 3.0 x36) x27 (* x27 x36)) 0.0)) (> (- (+ x24 x25) (* 3.0 x20)) 0.0) (= (- (* x20 x27) x24 x25) 0.0) (or (= x15 0.0) (= (- (* x15 x40) x37 x38) 0.0)) (>= (- x15 x2 x3) 0.0) (>= (- x15 x0 x1) 0.0) (> (+ x0 x1 x2 x3) 0.0) (> x20 0.0) (>= (- x38 x3) 0.0) (>= (- x38 x1) 0.0) (>= (- x37 x2) 0.0) (>= (- x37 x0) 0.0) (> (- x36 x40) 0.0)))
(define-fun p5.1 () Real (- (+ x24 x25) (* 3.0 x20)))
(define-fun p5.2 () Real (- (* x20 x27) x24 x25))
(define-fun case5.3 ((o Real)) Bool (and (> p5.1 o) (= p5.2 o) (= (- 3.0 x27) o)))
(define-fun p5.4 () Real (- (* 3.0 x36) x27 (* x27 x36)))
(define-fun p5.5 () Real (- (* x15 x40) x37 x38))
(define-fun case5.6 ((o Real)) Bool (and (> p5.1 o) (= p5.2 o) (>= (- x15 x2 x3) o) (>= (- x15 x0 x1) o) (> (+ x0 x1 x2 x3) o) (> x20 o) (>= (- x38 x3) o) (>= (- x38 x1) o) (>= (- x37 x2) o) (>= (- x37 x0) o) (> (- x36 x40) o) (= p5.4 o) (= p5.5 o)))
(define-fun absurd5.7 ((x0 Real) (x1 Real) (x2 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x36 Real) (x37 Real) (x38 Real) (x40 Real)) Bool (and (> (- (* 3.0 x20) x24 x25) 0.0) (> x15 0.0) (>= (- x38 x1) 0.0) (> x20 0.0) (>= (- x37 x0) 0.0) (>= (- x20 x0 x2) 0.0) (> (- x36 x40) 0.0) (= (- (* x20 x27) x24 x25) 0.0) (= (- (* 3.0 x36) x27 (* x27 x36)) 0.0) (= (- (* x15 x40) x37 x38) 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x15 x0 x1) 0.0) (= (- x24 x0) 0.0) (= (- x25 x2) 0.0)))
(define-fun p5.8 () Real (- (* 3.0 x20) x24 x25))
(define-fun case5.9 ((o Real)) Bool (and (> p5.8 o) (> x15 o) (>= (- x38 x1) o) (> x20 o) (>= (- x37 x0) o) (>= (- x20 x0 x2) o) (> (- x36 x40) o) (= p5.2 o) (= p5.4 o) (= p5.5 o) (>= x1 o) (>= x0 o) (= (- x15 x0 x1) o) (= (- x24 x0) o) (= (- x25 x2) o)))
(define-fun absurd5.10 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x36 Real) (x37 Real) (x38 Real) (x40 Real)) Bool (and (>= (- x38 x1) 0.0) (> x20 0.0) (>= (- x37 x2) 0.0) (>= (- x20 x1 x3) 0.0) (>= (- x38 x3) 0.0) (>= (- x37 x0) 0.0) (>= (- x20 x0 x2) 0.0) (> (- x36 x40) 0.0) (> (- (* 3.0 x20) x24 x25) 0.0) (= (- (* x20 x27) x24 x25) 0.0) (= (- (* 3.0 x36) x27 (* x27 x36)) 0.0) (> x15 0.0) (= (- (* x15 x40) x37 x38) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x15 x0 x1) 0.0) (= (- x24 x1) 0.0) (= (- x25 x2) 0.0)))
(define-fun case5.11 ((o Real)) Bool (and (>= (- x38 x1) o) (> x20 o) (>= (- x37 x2) o) (>= (- x20 x1 x3) o) (>= (- x38 x3) o) (>= (- x37 x0) o) (>= (- x20 x0 x2) o) (> (- x36 x40) o) (> p5.8 o) (= p5.2 o) (= p5.4 o) (> x15 o) (= p5.5 o) (>= x3 o) (>= x2 o) (>= x1 o) (>= x0 o) (= (- x15 x0 x1) o) (= (- x24 x1) o) (= (- x25 x2) o)))
(define-fun absurd5.12 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x36 Real) (x37 Real) (x38 Real) (x40 Real)) Bool (and (or (= (- x24 x0) 0.0) (= (- x24 x1) 0.0)) (or (= (- x15 x0 x1) 0.0) (= (- x15 x2 x3) 0.0)) (> (- (* 3.0 x20) x24 x25) 0.0) (> x15 0.0) (>= (- x38 x1) 0.0) (> x20 0.0) (>= (- x37 x0) 0.0) (>= (- x20 x0 x2) 0.0) (> (- x36 x40) 0.0) (= (- (* x20 x27) x24 x25) 0.0) (= (- (* 3.0 x36) x27 (* x27 x36)) 0.0) (= (- (* x15 x40) x37 x38) 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x25 x2) 0.0) (>= (- x38 x3) 0.0) (>= (- x37 x2) 0.0) (>= x3 0.0) (>= x2 0.0) (>= (- x20 x1 x3) 0.0)))
(define-fun absurd5.13 ((x0 Real) (x1 Real) (x2 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x37 Real) (x38 Real) (x40 Real) (x43 Real)) Bool (and (> x20 0.0) (> x15 0.0) (>= (- x25 x2) 0.0) (>= (- x24 x0) 0.0) (>= (- x15 x0 x1) 0.0) (> (+ x20 x24 x25) 0.0) (> (- x40 x43) 0.0) (= (- (* x15 x40) x37 x38) 0.0) (= (- (* x20 x27) x24 x25) 0.0) (= (- (+ (* x27 x43) x43) (* 3.0 x27)) 0.0) (= (- x20 x0 x2) 0.0) (= (- x37 x0) 0.0) (= (- x38 x1) 0.0)))
(define-fun p5.14 () Real (- (+ (* x27 x43) x43) (* 3.0 x27)))
(define-fun case5.15 ((o Real)) Bool (and (> x20 o) (> x15 o) (>= (- x25 x2) o) (>= (- x24 x0) o) (>= (- x15 x0 x1) o) (> (+ x20 x24 x25) o) (> (- x40 x43) o) (= p5.5 o) (= p5.2 o) (= p5.14 o) (= (- x20 x0 x2) o) (= (- x37 x0) o) (= (- x38 x1) o)))
(define-fun absurd5.16 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x37 Real) (x38 Real) (x40 Real) (x43 Real)) Bool (and (>= (- x25 x2) 0.0) (> x15 0.0) (>= (- x24 x1) 0.0) (>= (- x15 x2 x3) 0.0) (> (+ x20 x24 x25) 0.0) (>= (- x25 x3) 0.0) (>= (- x24 x0) 0.0) (>= (- x15 x0 x1) 0.0) (> (- x40 x43) 0.0) (= (- (* x15 x40) x37 x38) 0.0) (= (- (* x20 x27) x24 x25) 0.0) (= (- (+ (* x27 x43) x43) (* 3.0 x27)) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x20 x0 x2) 0.0) (= (- x37 x2) 0.0) (= (- x38 x1) 0.0)))
(define-fun case5.17 ((o Real)) Bool (and (>= (- x25 x2) o) (> x15 o) (>= (- x24 x1) o) (>= (- x15 x2 x3) o) (> (+ x20 x24 x25) o) (>= (- x25 x3) o) (>= (- x24 x0) o) (>= (- x15 x0 x1) o) (> (- x40 x43) o) (= p5.5 o) (= p5.2 o) (= p5.14 o) (>= x3 o) (>= x2 o) (>= x1 o) (>= x0 o) (= (- x20 x0 x2) o) (= (- x37 x2) o) (= (- x38 x1) o)))
(define-fun absurd5.18 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x37 Real) (x38 Real) (x40 Real) (x43 Real)) Bool (and (or (= (- x37 x0) 0.0) (= (- x37 x2) 0.0)) (or (= (- x20 x0 x2) 0.0) (= (- x20 x1 x3) 0.0)) (> x20 0.0) (> x15 0.0) (>= (- x25 x2) 0.0) (>= (- x24 x0) 0.0) (>= (- x15 x0 x1) 0.0) (> (+ x20 x24 x25) 0.0) (> (- x40 x43) 0.0) (= (- (* x15 x40) x37 x38) 0.0) (= (- (* x20 x27) x24 x25) 0.0) (= (- (+ (* x27 x43) x43) (* 3.0 x27)) 0.0) (= (- x38 x1) 0.0) (>= (- x25 x3) 0.0) (>= (- x24 x1) 0.0) (>= (- x15 x2 x3) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0)))
(define-fun p5.19 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p5.20 () Real (- 1.0 x0 x1 x2 x3))
(define-fun case5.21 ((o Real)) Bool (and (>= (- x20 x0 x2) o) (>= (- x20 x1 x3) o) (= p5.20 o) (= p5.2 o) (>= p5.8 o) (> (- x27 3.0) o)))
(define-fun case5.22 ((o Real)) Bool (and (>= (- x20 x0 x2) o) (>= (- x20 x1 x3) o) (= p5.20 o) (= p5.2 o) (> (- 3.0 x27) o) (>= p5.1 o)))
(define-fun case5.23 ((o Real)) Bool (and (= p5.2 o) (> p5.8 o) (= (- 3.0 x27) o)))
(define-fun p5.24 () Real (- 0.0 x20 x24 x25))
(define-fun case5.25 ((o Real)) Bool (and (>= (- x20 x0 x2) o) (>= (- x20 x1 x3) o) (>= (- x24 x0) o) (>= (- x24 x1) o) (>= (- x25 x2) o) (>= (- x25 x3) o) (= p5.20 o) (= p5.2 o) (= (+ 1.0 x27) o)))
(push 1) (assert (and pinned (or (and (case5.3 zero) (vanishes (- 3.0 x27) x20)) (and (case5.6 zero) (times p5.1 (- x15 x2 x3)) (times p5.1 (- x15 x0 x1)) (times p5.1 (+ x0 x1 x2 x3)) (times (- x15 x2 x3) x20) (times (- x15 x0 x1) x20) (times (+ x0 x1 x2 x3) x20) (times p5.1 (- x38 x3)) (times p5.1 (- x38 x1)) (times p5.1 (- x37 x2)) (times p5.1 (- x37 x0)) (times (* p5.1 (- x15 x2 x3)) (- x36 x40)) (times (* p5.1 (- x15 x0 x1)) (- x36 x40)) (times (* p5.1 (+ x0 x1 x2 x3)) (- x36 x40)) (vanishes p5.2 (+ (* 2.0 x15) (* 2.0 x15 x36))) (vanishes p5.4 (* 2.0 x15 x20)) (vanishes p5.5 (- (+ (* 2.0 x24) (* 2.0 x25)) (* 6.0 x20)))) (and (case5.9 zero) (times p5.8 x15) (times (- x38 x1) x20) (times x20 (- x37 x0)) (times (- x38 x1) (- x20 x0 x2)) (times (- x37 x0) (- x20 x0 x2)) (times (* p5.8 x15) (- x36 x40)) (times (- x20 x0 x2) x1) (times (- x20 x0 x2) x0) (vanishes p5.2 (- 0.0 (* 2.0 x15) (* 2.0 x15 x36))) (vanishes p5.4 (- 0.0 (* 2.0 x15 x20))) (vanishes p5.5 (- (* 6.0 x20) (* 2.0 x24) (* 2.0 x25))) (vanishes (- x15 x0 x1) (- 0.0 x0 x2 (* 3.0 x20))) (vanishes (- x24 x0) (- 0.0 x15 (* 2.0 x37) (* 2.0 x38))) (vanishes (- x25 x2) (- 0.0 x15 (* 2.0 x37) (* 2.0 x38))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.11 zero) (times (- x38 x1) x20) (times x20 (- x37 x2)) (times (- x20 x1 x3) (- x38 x3)) (times (- x20 x1 x3) (- x37 x0)) (times (- x38 x3) (- x20 x0 x2)) (times (- x37 x2) (- x20 x0 x2)) (times (- x36 x40) p5.8) (times (* (- x36 x40) p5.8) x15) (times x20 x3) (times (- x38 x3) x3) (times (- x37 x0) x3) (times (- x20 x1 x3) x2) (times (- x20 x0 x2) x2) (times (- x20 x1 x3) x1) (times (- x38 x1) x0) (times (- x37 x2) x0) (times (- x20 x1 x3) x0) (vanishes p5.2 (- 0.0 x15 (* x15 x36))) (vanishes p5.4 (- 0.0 (* x15 x20))) (vanishes p5.5 (- (* 3.0 x20) x24 x25)) (vanishes (- x15 x0 x1) (- 0.0 x1 x2)) (vanishes (- x24 x1) (- 0.0 x15 x37 x38)) (vanishes (- x25 x2) (- 0.0 x15 x37 x38))) (and (case5.15 zero) (times x20 x15) (times x15 (- x25 x2)) (times x15 (- x24 x0)) (times (- x15 x0 x1) (+ x20 x24 x25)) (times x15 (+ x20 x24 x25)) (times (* x15 (+ x20 x24 x25)) (- x40 x43)) (vanishes p5.5 (- 0.0 x20 x24 x25)) (vanishes p5.2 (- (* 3.0 x15) (* x15 x43))) (vanishes p5.14 (* x15 x20)) (vanishes (- x20 x0 x2) (- 0.0 (* 2.0 x15))) (vanishes (- x37 x0) (- 0.0 x20 x24 x25)) (vanishes (- x38 x1) (- 0.0 x20 x24 x25)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.17 zero) (times (- x25 x2) x15) (times x15 (- x24 x1)) (times (- x15 x2 x3) (+ x20 x24 x25)) (times (- x15 x2 x3) (- x25 x3)) (times (- x15 x2 x3) (- x24 x0)) (times (+ x20 x24 x25) (- x15 x0 x1)) (times (- x25 x2) (- x15 x0 x1)) (times (- x24 x0) (- x15 x0 x1)) (times x15 (+ x20 x24 x25)) (times (* x15 (+ x20 x24 x25)) (- x40 x43)) (times (+ x20 x24 x25) x3) (times x15 x3) (times (- x25 x3) x3) (times (- x24 x0) x3) (times (- x15 x2 x3) x2) (times (- x15 x2 x3) x1) (times x3 x1) (times (- x25 x2) x0) (times (- x24 x1) x0) (vanishes p5.5 (- 0.0 (* 2.0 x20) (* 2.0 x24) (* 2.0 x25))) (vanishes p5.2 (- (* 6.0 x15) (* 2.0 x15 x43))) (vanishes p5.14 (* 2.0 x15 x20)) (vanishes (- x20 x0 x2) (- x0 x1 x2 (* 2.0 x15))) (vanishes (- x37 x2) (- 0.0 (* 2.0 x20) (* 2.0 x24) (* 2.0 x25))) (vanishes (- x38 x1) (- 0.0 (* 2.0 x20) (* 2.0 x24) (* 2.0 x25)))) (and (case5.21 zero) (times (- x20 x1 x3) (- x27 3.0)) (times (- x20 x0 x2) (- x27 3.0)) (vanishes p5.20 (- (/ 3.0 2.0) (* (/ 1.0 2.0) x27)))) (and (case5.22 zero) (times (- x20 x1 x3) (- 3.0 x27)) (times (- x20 x0 x2) (- 3.0 x27)) (vanishes p5.20 (- (* (/ 1.0 2.0) x27) (/ 3.0 2.0)))) (and (case5.23 zero) (vanishes (- 3.0 x27) (- 0.0 x20))) (and (case5.25 zero) (vanishes (+ 1.0 x27) (- 0.0 x20)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x0 x1 x2 x3 x15 x20 x24 x25 x27 x36 x37 x38 x40) (not (or (case5.3 0.0) (case5.6 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.7 x0 x1 x2 x15 x20 x24 x25 x27 x36 x37 x38 x40) (not (case5.9 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.10 x0 x1 x2 x3 x15 x20 x24 x25 x27 x36 x37 x38 x40) (not (case5.11 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.12 x0 x1 x2 x3 x15 x20 x24 x25 x27 x36 x37 x38 x40) (not (or (absurd5.7 x0 x1 x2 x15 x20 x24 x25 x27 x36 x37 x38 x40) (absurd5.7 x2 x3 x0 x15 x20 x25 x24 x27 x36 x37 x38 x40) (absurd5.10 x0 x1 x2 x3 x15 x20 x24 x25 x27 x36 x37 x38 x40) (absurd5.10 x3 x2 x1 x0 x15 x20 x25 x24 x27 x36 x38 x37 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.13 x0 x1 x2 x15 x20 x24 x25 x27 x37 x38 x40 x43) (not (case5.15 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.16 x0 x1 x2 x3 x15 x20 x24 x25 x27 x37 x38 x40 x43) (not (case5.17 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.18 x0 x1 x2 x3 x15 x20 x24 x25 x27 x37 x38 x40 x43) (not (or (absurd5.13 x0 x1 x2 x15 x20 x24 x25 x27 x37 x38 x40 x43) (absurd5.13 x1 x0 x3 x15 x20 x24 x25 x27 x38 x37 x40 x43) (absurd5.16 x0 x1 x2 x3 x15 x20 x24 x25 x27 x37 x38 x40 x43) (absurd5.16 x3 x2 x1 x0 x15 x20 x25 x24 x27 x38 x37 x40 x43))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d20 d24 d25 d27 d36 d37 d38 d40 d43 step0 step1 step2 step3 step4 (not step5) (not (or (absurd5.0 x0 x1 x2 x3 x15 x20 x24 x25 x27 x36 x37 x38 x40) (case5.21 0.0) (case5.22 0.0) (case5.23 0.0) (absurd5.12 x0 x1 x2 x3 x15 x20 x24 x25 x27 x36 x37 x38 x40) (absurd5.12 x1 x0 x3 x2 x15 x20 x24 x25 x27 x36 x38 x37 x40) (case5.25 0.0) (absurd5.18 x0 x1 x2 x3 x15 x20 x24 x25 x27 x37 x38 x40 x43) (absurd5.18 x2 x3 x0 x1 x15 x20 x25 x24 x27 x37 x38 x40 x43))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'average_flow/direct_flow_bounds_reverse_flow.smt2', sha256 139eb969312ee87c
