; qifproof-script version 3
; bayes_security_bounds_the_error_ratio[2]: every answer is unsat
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
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 (* x0 x2)) (>= x24 (* x1 x4)) (or (= x24 (* x0 x2)) (= x24 (* x1 x4)))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 (* x0 x3)) (>= x27 (* x1 x5)) (or (= x27 (* x0 x3)) (= x27 (* x1 x5)))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (<= x32 x2) (<= x32 x4) (or (= x32 x2) (= x32 x4))))
(declare-const x33 Real)
(define-fun d33 () Bool (and (<= x33 x3) (<= x33 x5) (or (= x33 x3) (= x33 x5))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x0) (>= x35 x1) (or (= x35 x0) (= x35 x1))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= (* (+ x32 x33) (+ 1.0 (- x35))) (+ 1.0 (- (+ x24 x27))))) ; conclusion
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
(define-fun absurd2.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x24 Real) (x27 Real) (x32 Real) (x33 Real) (x35 Real)) Bool (and (> (- (+ x24 x27 x32 x33) 1.0 (* x32 x35) (* x33 x35)) 0.0) (>= x2 0.0) (>= (- x35 x1) 0.0) (>= x1 0.0) (>= (- x5 x33) 0.0) (>= (- x2 x32) 0.0) (= (- x35 x0) 0.0) (= (- x24 (* x1 x4)) 0.0) (= (- x27 (* x0 x3)) 0.0) (= (- 1.0 x4 x5) 0.0) (= (- 1.0 x2 x3) 0.0) (= (- 1.0 x0 x1) 0.0)))
(define-fun p2.1 () Real (- (+ x24 x27 x32 x33) 1.0 (* x32 x35) (* x33 x35)))
(define-fun p2.2 () Real (- x24 (* x1 x4)))
(define-fun p2.3 () Real (- x27 (* x0 x3)))
(define-fun case2.4 ((o Real)) Bool (and (> p2.1 o) (>= x2 o) (>= (- x35 x1) o) (>= x1 o) (>= (- x5 x33) o) (>= (- x2 x32) o) (= (- x35 x0) o) (= p2.2 o) (= p2.3 o) (= (- 1.0 x4 x5) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x0 x1) o)))
(define-fun absurd2.5 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x24 Real) (x27 Real) (x32 Real) (x33 Real) (x35 Real)) Bool (and (or (= (- x24 (* x0 x2)) 0.0) (= (- x24 (* x1 x4)) 0.0)) (> (- (+ x24 x27 x32 x33) 1.0 (* x32 x35) (* x33 x35)) 0.0) (>= x1 0.0) (>= (- x3 x33) 0.0) (>= (- x2 x32) 0.0) (or (= (- x35 x0) 0.0) (= (- x35 x1) 0.0)) (>= (- x27 (* x1 x5)) 0.0) (>= (- x24 (* x1 x4)) 0.0) (= (- x27 (* x0 x3)) 0.0) (= (- 1.0 x4 x5) 0.0) (= (- 1.0 x2 x3) 0.0) (= (- 1.0 x0 x1) 0.0) (>= (- x35 x0) 0.0) (>= x2 0.0) (>= (- x35 x1) 0.0) (>= (- x5 x33) 0.0) (>= x5 0.0) (>= x0 0.0)))
(define-fun p2.6 () Real (- x27 (* x1 x5)))
(define-fun p2.7 () Real (- x24 (* x0 x2)))
(define-fun case2.8 ((o Real)) Bool (and (>= p2.6 o) (>= p2.2 o) (= p2.3 o) (= (- 1.0 x4 x5) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x0 x1) o) (= p2.7 o) (> (- x35 x0) o) (= (- x35 x1) o)))
(define-fun case2.9 ((o Real)) Bool (and (> p2.1 o) (>= x1 o) (>= (- x3 x33) o) (>= (- x2 x32) o) (= p2.3 o) (= (- 1.0 x2 x3) o) (= (- 1.0 x0 x1) o) (= p2.7 o) (= (- x35 x0) o)))
(push 1) (assert (and pinned (or (and (case2.4 zero) (times x2 (- x35 x1)) (times x1 (- x5 x33)) (times x1 (- x2 x32)) (vanishes (- x35 x0) (- (+ x32 x33) x2)) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x0 x1) (- (+ x4 x5) x32 x33))) (and (case2.8 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x0 x1) (- 1.0 x4 x5))) (and (case2.9 zero) (times x1 (- x3 x33)) (times x1 (- x2 x32)) (vanishes (- x35 x0) (+ x32 x33)) (vanishes (- 1.0 x0 x1) (- (+ x2 x3) x32 x33)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd2.0 x0 x1 x2 x3 x4 x5 x24 x27 x32 x33 x35) (not (case2.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd2.5 x0 x1 x2 x3 x4 x5 x24 x27 x32 x33 x35) (not (or (case2.8 0.0) (case2.9 0.0) (absurd2.0 x0 x1 x2 x3 x4 x5 x24 x27 x32 x33 x35) (absurd2.0 x1 x0 x5 x4 x3 x2 x27 x24 x33 x32 x35))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d24 d27 d32 d33 d35 step0 step1 (not step2) (not (or (absurd2.5 x0 x1 x2 x3 x4 x5 x24 x27 x32 x33 x35) (absurd2.5 x1 x0 x4 x5 x2 x3 x24 x27 x32 x33 x35))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'bayes_security/bayes_security_bounds_the_error_ratio.2.smt2', sha256 74fb57c50175516a
