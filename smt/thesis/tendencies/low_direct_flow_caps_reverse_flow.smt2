; qifproof-script version 3
; low_direct_flow_caps_reverse_flow: every answer is unsat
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
(define-fun d24 () Bool (and (>= x24 x0) (>= x24 x2) (or (= x24 x0) (= x24 x2))))
(declare-const x25 Real)
(define-fun d25 () Bool (and (>= x25 x1) (>= x25 x3) (or (= x25 x1) (= x25 x3))))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= x15 0.0) (= x27 0.0) (= (* x27 x15) (+ x24 x25))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x0) (>= x31 x1) (or (= x31 x0) (= x31 x1))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 x2) (>= x32 x3) (or (= x32 x2) (= x32 x3))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= x20 0.0) (= x34 0.0) (= (* x34 x20) (+ x31 x32))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (not (= x15 0.0))) ; division
(define-fun step2 () Bool (not (= x20 0.0))) ; division
(define-fun step3 () Bool (<= (* 4.0 x27) (+ 6.0 (* 3.0 (+ x34 (- 1.0)))))) ; conclusion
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

; step 3, route guided
; closed directly by: z3
(define-fun absurd3.0 ((x0 Real) (x1 Real) (x2 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x31 Real) (x32 Real) (x34 Real)) Bool (and (> x15 0.0) (> x20 0.0) (>= (- x32 x2) 0.0) (>= (- x31 x0) 0.0) (>= (- x15 x0 x1) 0.0) (> (- (* 4.0 x27) 3.0 (* 3.0 x34)) 0.0) (= (- (* x15 x27) x24 x25) 0.0) (= (- (* x20 x34) x31 x32) 0.0) (= (- x20 x0 x2) 0.0) (= (- x24 x0) 0.0) (= (- x25 x1) 0.0)))
(define-fun p3.1 () Real (- (* 4.0 x27) 3.0 (* 3.0 x34)))
(define-fun p3.2 () Real (- (* x15 x27) x24 x25))
(define-fun p3.3 () Real (- (* x20 x34) x31 x32))
(define-fun case3.4 ((o Real)) Bool (and (> x15 o) (> x20 o) (>= (- x32 x2) o) (>= (- x31 x0) o) (>= (- x15 x0 x1) o) (> p3.1 o) (= p3.2 o) (= p3.3 o) (= (- x20 x0 x2) o) (= (- x24 x0) o) (= (- x25 x1) o)))
(define-fun absurd3.5 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x15 Real) (x20 Real) (x24 Real) (x25 Real) (x27 Real) (x31 Real) (x32 Real) (x34 Real)) Bool (and (or (= (- x24 x0) 0.0) (= (- x24 x2) 0.0)) (or (= (- x20 x0 x2) 0.0) (= (- x20 x1 x3) 0.0)) (> x15 0.0) (> x20 0.0) (>= (- x32 x2) 0.0) (>= (- x31 x0) 0.0) (>= (- x15 x0 x1) 0.0) (> (- (* 4.0 x27) 3.0 (* 3.0 x34)) 0.0) (= (- (* x15 x27) x24 x25) 0.0) (= (- (* x20 x34) x31 x32) 0.0) (= (- x25 x1) 0.0) (>= (- x32 x3) 0.0) (>= (- x31 x1) 0.0) (or (= (- x31 x0) 0.0) (= (- x31 x1) 0.0)) (>= (- x15 x2 x3) 0.0) (or (= (- x32 x2) 0.0) (= (- x32 x3) 0.0)) (>= (- x25 x3) 0.0) (>= (- x24 x0) 0.0) (>= (- x20 x1 x3) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0)))
(define-fun case3.6 ((o Real)) Bool (and (> x15 o) (> x20 o) (>= (- x15 x0 x1) o) (> p3.1 o) (= p3.2 o) (= p3.3 o) (= (- x25 x1) o) (>= (- x31 x1) o) (>= (- x15 x2 x3) o) (>= x3 o) (= (- x24 x2) o) (= (- x20 x0 x2) o) (= (- x32 x2) o) (= (- x31 x0) o)))
(define-fun case3.7 ((o Real)) Bool (and (> x15 o) (> x20 o) (>= (- x31 x0) o) (>= (- x15 x0 x1) o) (> p3.1 o) (= p3.2 o) (= p3.3 o) (= (- x25 x1) o) (>= (- x15 x2 x3) o) (>= x3 o) (>= x2 o) (>= x1 o) (>= x0 o) (= (- x24 x2) o) (= (- x20 x0 x2) o) (= (- x32 x2) o) (= (- x31 x1) o)))
(define-fun case3.8 ((o Real)) Bool (and (> x15 o) (> x20 o) (>= (- x15 x0 x1) o) (> p3.1 o) (= p3.2 o) (= p3.3 o) (= (- x25 x1) o) (>= (- x32 x3) o) (>= (- x31 x1) o) (>= (- x15 x2 x3) o) (>= x3 o) (>= x2 o) (>= x1 o) (>= x0 o) (= (- x24 x2) o) (= (- x20 x1 x3) o) (= (- x32 x2) o)))
(define-fun case3.9 ((o Real)) Bool (and (> x15 o) (> x20 o) (>= (- x32 x2) o) (>= (- x15 x0 x1) o) (> p3.1 o) (= p3.2 o) (= p3.3 o) (= (- x25 x1) o) (>= (- x31 x1) o) (>= (- x15 x2 x3) o) (>= x3 o) (>= x1 o) (>= x0 o) (= (- x24 x2) o) (= (- x20 x1 x3) o) (= (- x32 x3) o)))
(push 1) (assert (and pinned (or (and (case3.4 zero) (times x15 x20) (times x15 (- x32 x2)) (times x15 (- x31 x0)) (times x20 (- x15 x0 x1)) (times (* x15 x20) p3.1) (vanishes p3.2 (- 0.0 (* 4.0 x20))) (vanishes p3.3 (* 3.0 x15)) (vanishes (- x20 x0 x2) (- 0.0 (* 3.0 x15))) (vanishes (- x24 x0) (- 0.0 (* 4.0 x20))) (vanishes (- x25 x1) (- 0.0 (* 4.0 x20)))) (and (case3.6 zero) (times x20 (- x31 x1)) (times x20 (- x15 x2 x3)) (times x20 (- x15 x0 x1)) (times x15 x20) (times (* x15 x20) p3.1) (times x20 x3) (vanishes p3.2 (- 0.0 (* 2.0 x20))) (vanishes p3.3 (* (/ 3.0 2.0) x15)) (vanishes (- x31 x0) (- (* (/ 3.0 2.0) x15) x20)) (vanishes (- x32 x2) (* (/ 3.0 2.0) x15)) (vanishes (- x20 x0 x2) (- 0.0 (* (/ 3.0 2.0) x15))) (vanishes (- x24 x2) (- 0.0 (* 2.0 x20))) (vanishes (- x25 x1) (- 0.0 (* 2.0 x20)))) (and (case3.7 zero) (times (- x31 x0) (- x31 x0)) (times x20 (- x15 x2 x3)) (times x15 x20) (times (* x15 x20) p3.1) (times (- x15 x2 x3) x2) (times (- x15 x0 x1) x2) (times x3 x2) (times (- x15 x2 x3) x1) (times (- x15 x0 x1) x1) (times x3 x1) (times (- x15 x0 x1) x0) (times x3 x0) (vanishes p3.2 (- 0.0 (* 4.0 x20))) (vanishes p3.3 (* 3.0 x15)) (vanishes (- x31 x1) (- (+ (* 2.0 x0) (* 3.0 x15)) x1 x31)) (vanishes (- x32 x2) (* 3.0 x15)) (vanishes (- x20 x0 x2) (- (+ (* 2.0 x3) x15) (* 4.0 x1) (* 2.0 x2))) (vanishes (- x24 x2) (- 0.0 (* 4.0 x20))) (vanishes (- x25 x1) (- 0.0 (* 4.0 x20))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case3.8 zero) (times (- x32 x3) (- x32 x3)) (times x15 (- x31 x1)) (times x20 (- x15 x2 x3)) (times x15 x20) (times (* x15 x20) p3.1) (times (- x15 x0 x1) x3) (times (- x15 x2 x3) x2) (times (- x15 x0 x1) x2) (times (- x15 x2 x3) x1) (times (- x15 x0 x1) x1) (times x20 x0) (times x2 x0) (times x1 x0) (vanishes p3.2 (- 0.0 (* 4.0 x20))) (vanishes p3.3 (* 3.0 x15)) (vanishes (- x32 x2) (- (+ (* 2.0 x3) (* 3.0 x15)) x2 x32)) (vanishes (- x20 x1 x3) (- (+ x3 (* 2.0 x15)) (* 2.0 x0) (* 4.0 x1) (* 3.0 x2))) (vanishes (- x24 x2) (- 0.0 (* 4.0 x20))) (vanishes (- x25 x1) (- 0.0 (* 4.0 x20)))) (and (case3.9 zero) (times x15 (- x31 x1)) (times x20 (- x15 x2 x3)) (times x15 x20) (times (* x15 x20) p3.1) (times (- x32 x2) x3) (times (- x15 x0 x1) x3) (times (- x32 x2) x1) (times (- x15 x0 x1) x1) (times x20 x0) (vanishes p3.2 (- 0.0 (* 4.0 x20))) (vanishes p3.3 (* 3.0 x15)) (vanishes (- x32 x3) (- (* 3.0 x15) (* 2.0 x1) (* 2.0 x3))) (vanishes (- x20 x1 x3) (- (+ (* 2.0 x3) x15) (* 4.0 x0) (* 4.0 x1) (* 2.0 x2))) (vanishes (- x24 x2) (- 0.0 (* 4.0 x20))) (vanishes (- x25 x1) (- 0.0 (* 4.0 x20))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.0 x0 x1 x2 x15 x20 x24 x25 x27 x31 x32 x34) (not (case3.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.5 x0 x1 x2 x3 x15 x20 x24 x25 x27 x31 x32 x34) (not (or (absurd3.0 x0 x1 x2 x15 x20 x24 x25 x27 x31 x32 x34) (absurd3.0 x1 x0 x3 x15 x20 x25 x24 x27 x31 x32 x34) (case3.6 0.0) (case3.7 0.0) (case3.8 0.0) (case3.9 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d20 d24 d25 d27 d31 d32 d34 step0 step1 step2 (not step3) (not (or (absurd3.5 x0 x1 x2 x3 x15 x20 x24 x25 x27 x31 x32 x34) (absurd3.5 x2 x3 x0 x1 x15 x20 x24 x25 x27 x32 x31 x34))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'tendencies/low_direct_flow_caps_reverse_flow.smt2', sha256 605ed75865b7c64a
