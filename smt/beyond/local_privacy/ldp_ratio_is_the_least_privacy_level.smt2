; qifproof-script version 2
; ldp_ratio_is_the_least_privacy_level: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x0) (>= x18 x2) (or (= x18 x0) (= x18 x2))))
(declare-const x20 Real)
(define-fun d20 () Bool (and (<= x20 x0) (<= x20 x2) (or (= x20 x0) (= x20 x2))))
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= x18 0.0) (= x21 1.0) (= x21 x20)))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x1) (>= x24 x3) (or (= x24 x1) (= x24 x3))))
(declare-const x26 Real)
(define-fun d26 () Bool (and (<= x26 x1) (<= x26 x3) (or (= x26 x1) (= x26 x3))))
(declare-const x27 Real)
(define-fun d27 () Bool (ite (= x24 0.0) (= x27 1.0) (= x27 x26)))
(define-fun t38 () Bool (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0)) (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= x21 0.0) (= x39 0.0) (= (* x39 x21) x18)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x27 0.0) (= x40 0.0) (= (* x40 x27) x24)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x39) (>= x41 x40) (or (= x41 x39) (= x41 x40))))
(define-fun step0 () Bool (and (< 0.0 x0) (< 0.0 x1) (< 0.0 x2) (< 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (not (= x21 0.0))) ; division
(define-fun step3 () Bool (not (= x27 0.0))) ; division
(define-fun step4 () Bool (and (or (not t38) (<= x41 x4)) (or (not (<= x41 x4)) t38))) ; conclusion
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
(assert (and d18 d20 d21 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d18 d20 d21 d24 d26 d27 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun p4.0 () Real (- x18 (* x20 x41)))
(define-fun p4.1 () Real (- (* x21 x39) x18))
(define-fun case4.2 ((o Real)) Bool (and (>= (- x41 x39) o) (= (- x21 x20) o) (> x21 o) (= p4.1 o) (> p4.0 o)))
(define-fun p4.3 () Real (- x24 (* x26 x41)))
(define-fun p4.4 () Real (- (* x27 x40) x24))
(define-fun case4.5 ((o Real)) Bool (and (>= (- x41 x40) o) (= (- x27 x26) o) (> x27 o) (= p4.4 o) (> p4.3 o)))
(define-fun p4.6 () Real (- (* x20 x41) x18))
(define-fun case4.7 ((o Real)) Bool (and (= (- x21 x20) o) (= p4.1 o) (= (- x41 x39) o) (> p4.6 o)))
(define-fun case4.8 ((o Real)) Bool (and (= (- x21 x20) o) (= p4.1 o) (= (- x41 x39) o) (> p4.0 o)))
(define-fun p4.9 () Real (- (* x4 x20) x18))
(define-fun case4.10 ((o Real)) Bool (and (= (- x21 x20) o) (> x21 o) (> (- x41 x4) o) (= p4.6 o) (>= p4.9 o)))
(define-fun p4.11 () Real (- x18 (* x4 x20)))
(define-fun p4.12 () Real (- (* x0 x4) x2))
(define-fun case4.13 ((o Real)) Bool (and (>= p4.12 o) (> p4.11 o) (= (- x0 x20) o) (= (- x18 x2) o)))
(define-fun p4.14 () Real (- (* x2 x4) x0))
(define-fun case4.15 ((o Real)) Bool (and (>= p4.14 o) (> p4.11 o) (= (- x2 x20) o) (= (- x18 x0) o)))
(define-fun p4.16 () Real (- (* x26 x41) x24))
(define-fun case4.17 ((o Real)) Bool (and (= (- x27 x26) o) (= p4.4 o) (= (- x41 x40) o) (> p4.16 o)))
(define-fun case4.18 ((o Real)) Bool (and (= (- x27 x26) o) (= p4.4 o) (= (- x41 x40) o) (> p4.3 o)))
(define-fun p4.19 () Real (- (* x4 x26) x24))
(define-fun case4.20 ((o Real)) Bool (and (= (- x27 x26) o) (> x27 o) (> (- x41 x4) o) (= p4.16 o) (>= p4.19 o)))
(define-fun p4.21 () Real (- x24 (* x4 x26)))
(define-fun p4.22 () Real (- (* x1 x4) x3))
(define-fun case4.23 ((o Real)) Bool (and (>= p4.22 o) (> p4.21 o) (= (- x1 x26) o) (= (- x24 x3) o)))
(define-fun p4.24 () Real (- (* x3 x4) x1))
(define-fun case4.25 ((o Real)) Bool (and (>= p4.24 o) (> p4.21 o) (= (- x3 x26) o) (= (- x24 x1) o)))
(define-fun p4.26 () Real (- x0 (* x2 x4)))
(define-fun case4.27 ((o Real)) Bool (and (>= (- x18 x0) o) (>= (- x2 x20) o) (>= (- x4 1.0) o) (= (- x21 x20) o) (> x21 o) (>= p4.6 o) (>= (- x4 x41) o) (> p4.26 o)))
(define-fun p4.28 () Real (- x2 (* x0 x4)))
(define-fun case4.29 ((o Real)) Bool (and (>= (- x18 x2) o) (>= (- x0 x20) o) (>= (- x4 1.0) o) (= (- x21 x20) o) (> x21 o) (>= p4.6 o) (>= (- x4 x41) o) (> p4.28 o)))
(define-fun p4.30 () Real (- x1 (* x3 x4)))
(define-fun case4.31 ((o Real)) Bool (and (>= (- x24 x1) o) (>= (- x3 x26) o) (>= (- x4 1.0) o) (= (- x27 x26) o) (> x27 o) (>= p4.16 o) (>= (- x4 x41) o) (> p4.30 o)))
(define-fun p4.32 () Real (- x3 (* x1 x4)))
(define-fun case4.33 ((o Real)) Bool (and (>= (- x24 x3) o) (>= (- x1 x26) o) (>= (- x4 1.0) o) (= (- x27 x26) o) (> x27 o) (>= p4.16 o) (>= (- x4 x41) o) (> p4.32 o)))
(push 1) (assert (and pinned (or (and (case4.2 zero) (times (- x41 x39) x21) (vanishes (- x21 x20) (- 0.0 x41))) (and (case4.5 zero) (times (- x41 x40) x27) (vanishes (- x27 x26) (- 0.0 x41))) (and (case4.7 zero) (vanishes (- x41 x39) (- 0.0 x20)) (vanishes (- x21 x20) x39)) (and (case4.8 zero) (vanishes (- x41 x39) x20) (vanishes (- x21 x20) (- 0.0 x39))) (and (case4.10 zero) (times x21 (- x41 x4)) (vanishes (- x21 x20) (- x4 x41))) (and (case4.13 zero) (vanishes (- x0 x20) (- 0.0 x4))) (and (case4.15 zero) (vanishes (- x2 x20) (- 0.0 x4))) (and (case4.17 zero) (vanishes (- x41 x40) (- 0.0 x26)) (vanishes (- x27 x26) x40)) (and (case4.18 zero) (vanishes (- x41 x40) x26) (vanishes (- x27 x26) (- 0.0 x40))) (and (case4.20 zero) (times x27 (- x41 x4)) (vanishes (- x27 x26) (- x4 x41))) (and (case4.23 zero) (vanishes (- x1 x26) (- 0.0 x4))) (and (case4.25 zero) (vanishes (- x3 x26) (- 0.0 x4))) (and (case4.27 zero) (times x21 (- x4 x41)) (times (- x2 x20) (- x4 1.0)) (vanishes (- x21 x20) (- x41 x4))) (and (case4.29 zero) (times x21 (- x4 x41)) (times (- x0 x20) (- x4 1.0)) (vanishes (- x21 x20) (- x41 x4))) (and (case4.31 zero) (times x27 (- x4 x41)) (times (- x3 x26) (- x4 1.0)) (vanishes (- x27 x26) (- x41 x4))) (and (case4.33 zero) (times x27 (- x4 x41)) (times (- x1 x26) (- x4 1.0)) (vanishes (- x27 x26) (- x41 x4)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d20 d21 d24 d26 d27 d39 d40 d41 step0 step1 step2 step3 (not step4) (not (or (case4.2 0.0) (case4.5 0.0) (case4.7 0.0) (case4.8 0.0) (case4.10 0.0) (case4.13 0.0) (case4.15 0.0) (case4.17 0.0) (case4.18 0.0) (case4.20 0.0) (case4.23 0.0) (case4.25 0.0) (case4.27 0.0) (case4.29 0.0) (case4.31 0.0) (case4.33 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'local_privacy/ldp_ratio_is_the_least_privacy_level.smt2', sha256 73a29b70177d316e
