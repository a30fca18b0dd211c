; qifproof-script version 2
; the_mode_alone_gives_fewer_collisions: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; p[2]
(declare-const x11 Real)
(define-fun d11 () Bool (and (>= x11 x0) (>= x11 x1) (>= x11 x2) (or (= x11 x0) (= x11 x1) (= x11 x2))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (= (+ x0 x1 x2) 1.0))) ; domain
(define-fun step1 () Bool (<= (* x11 x11) (+ (+ (+ 0.0 (* x0 x0)) (* x1 x1)) (* x2 x2)))) ; conclusion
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

; step 1, route guided
; closed directly by: none
(define-fun absurd1.0 ((x0 Real) (x1 Real) (x2 Real) (x11 Real)) Bool (and (> (- (* x11 x11) (* x0 x0) (* x1 x1) (* x2 x2)) 0.0) (>= x2 0.0) (>= x1 0.0) (= (- x11 x0) 0.0)))
(define-fun p1.1 () Real (- (* x11 x11) (* x0 x0) (* x1 x1) (* x2 x2)))
(define-fun case1.2 ((o Real)) Bool (and (> p1.1 o) (>= x2 o) (>= x1 o) (= (- x11 x0) o)))
(push 1) (assert (and pinned (and (case1.2 zero) (times x2 x2) (times x1 x1) (vanishes (- x11 x0) (- 0.0 x0 x11))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd1.0 x0 x1 x2 x11) (not (case1.2 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d11 step0 (not step1) (not (or (absurd1.0 x0 x1 x2 x11) (absurd1.0 x1 x0 x2 x11) (absurd1.0 x2 x1 x0 x11))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'witnessed/the_mode_alone_gives_fewer_collisions.smt2', sha256 77d40f97b1be4db3
