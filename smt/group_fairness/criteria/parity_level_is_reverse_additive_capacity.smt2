; qifproof-script version 3
; parity_level_is_reverse_additive_capacity: every answer is unsat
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
(declare-const x21 Real)
(define-fun d21 () Bool (ite (= (+ x0 x1) 0.0) (= x21 0.0) (= (* x21 (+ x0 x1)) x0)))
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= (+ x2 x3) 0.0) (= x22 0.0) (= (* x22 (+ x2 x3)) x2)))
(define-fun t25 () Real (+ x21 (- x22)))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 t25) (>= x27 (- t25)) (or (= x27 t25) (= x27 (- t25)))))
(declare-const x29 Real)
(define-fun d29 () Bool (ite (= (+ x0 x1) 0.0) (= x29 0.0) (= (* x29 (+ x0 x1)) x1)))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (= (+ x2 x3) 0.0) (= x30 0.0) (= (* x30 (+ x2 x3)) x3)))
(define-fun t32 () Real (+ x29 (- x30)))
(declare-const x34 Real)
(define-fun d34 () Bool (and (>= x34 t32) (>= x34 (- t32)) (or (= x34 t32) (= x34 (- t32)))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x0 x1) 0.0) (= x36 1.0) (= (* x36 (+ x0 x1)) x0)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x2 x3) 0.0) (= x37 1.0) (= (* x37 (+ x2 x3)) x2)))
(declare-const x38 Real)
(define-fun d38 () Bool (and (<= x38 x36) (<= x38 x37) (or (= x38 x36) (= x38 x37))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (+ x0 x1) 0.0) (= x39 1.0) (= (* x39 (+ x0 x1)) x1)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= (+ x2 x3) 0.0) (= x40 1.0) (= (* x40 (+ x2 x3)) x3)))
(declare-const x41 Real)
(define-fun d41 () Bool (and (<= x41 x39) (<= x41 x40) (or (= x41 x39) (= x41 x40))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ x0 x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ x2 x3))) ; assume
(define-fun step3 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step5 () Bool (and (= x27 x27) (= x34 x27) (= (+ 1.0 (- (+ x38 x41))) x27))) ; conclusion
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
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(define-fun absurd5.0 ((x0 Real) (x1 Real) (x21 Real) (x36 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x21) (* x1 x21)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (and (= (+ x0 x1) 0.0) (= (- x36 1.0) 0.0)) (and (or (> (+ x0 x1) 0.0) (> (- 0.0 x0 x1) 0.0)) (= (- (+ (* x0 x36) (* x1 x36)) x0) 0.0))) (or (> (- x36 x21) 0.0) (> (- x21 x36) 0.0))))
(define-fun p5.1 () Real (- (+ (* x0 x21) (* x1 x21)) x0))
(define-fun p5.2 () Real (- (+ (* x0 x36) (* x1 x36)) x0))
(define-fun case5.3 ((o Real)) Bool (and (> (+ x0 x1) o) (= p5.1 o) (= p5.2 o) (> (- x36 x21) o)))
(define-fun case5.4 ((o Real)) Bool (and (> (+ x0 x1) o) (= p5.1 o) (= p5.2 o) (> (- x21 x36) o)))
(define-fun absurd5.5 ((x0 Real) (x1 Real) (x21 Real) (x39 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x21) (* x1 x21)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (and (= (+ x0 x1) 0.0) (= (- x39 1.0) 0.0)) (and (or (> (+ x0 x1) 0.0) (> (- 0.0 x0 x1) 0.0)) (= (- (+ (* x0 x39) (* x1 x39)) x1) 0.0))) (or (> (- (+ x21 x39) 1.0) 0.0) (> (- 1.0 x21 x39) 0.0))))
(define-fun p5.6 () Real (- (+ x21 x39) 1.0))
(define-fun p5.7 () Real (- (+ (* x0 x39) (* x1 x39)) x1))
(define-fun case5.8 ((o Real)) Bool (and (> (+ x0 x1) o) (= p5.1 o) (= p5.7 o) (> p5.6 o)))
(define-fun case5.9 ((o Real)) Bool (and (> (+ x0 x1) o) (= p5.1 o) (= p5.7 o) (> (- 1.0 x21 x39) o)))
(define-fun absurd5.10 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x21 Real) (x22 Real) (x29 Real) (x30 Real) (x34 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x21) (* x1 x21)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x22) (* x3 x22)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x29) (* x1 x29)) x1) 0.0)) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x30) (* x3 x30)) x3) 0.0)) (>= (- (+ x29 x34) x30) 0.0) (> (- x21 x22 x34) 0.0)))
(define-fun p5.11 () Real (- (+ x29 x34) x30))
(define-fun p5.12 () Real (- (+ (* x2 x22) (* x3 x22)) x2))
(define-fun p5.13 () Real (- (+ (* x0 x29) (* x1 x29)) x1))
(define-fun p5.14 () Real (- (+ (* x2 x30) (* x3 x30)) x3))
(define-fun case5.15 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (>= p5.11 o) (> (- x21 x22 x34) o) (= p5.1 o) (= p5.12 o) (= p5.13 o) (= p5.14 o)))
(define-fun absurd5.16 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x21 Real) (x22 Real) (x27 Real) (x29 Real) (x30 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x21) (* x1 x21)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x22) (* x3 x22)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x29) (* x1 x29)) x1) 0.0)) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x30) (* x3 x30)) x3) 0.0)) (>= (- (+ x21 x27) x22) 0.0) (> (- x29 x27 x30) 0.0)))
(define-fun p5.17 () Real (- (+ x21 x27) x22))
(define-fun case5.18 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (>= p5.17 o) (> (- x29 x27 x30) o) (= p5.1 o) (= p5.12 o) (= p5.13 o) (= p5.14 o)))
(define-fun absurd5.19 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x21 Real) (x22 Real) (x37 Real) (x38 Real) (x39 Real) (x41 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x21) (* x1 x21)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x22) (* x3 x22)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (and (= (+ x2 x3) 0.0) (= (- x37 1.0) 0.0)) (and (or (> (+ x2 x3) 0.0) (> (- 0.0 x2 x3) 0.0)) (= (- (+ (* x2 x37) (* x3 x37)) x2) 0.0))) (or (and (= (+ x0 x1) 0.0) (= (- x39 1.0) 0.0)) (and (or (> (+ x0 x1) 0.0) (> (- 0.0 x0 x1) 0.0)) (= (- (+ (* x0 x39) (* x1 x39)) x1) 0.0))) (> (- (+ x21 x38 x41) 1.0 x22) 0.0) (>= x3 0.0) (>= (- x39 x41) 0.0) (>= x2 0.0) (>= x1 0.0) (>= (- x37 x38) 0.0) (>= x0 0.0)))
(define-fun p5.20 () Real (- (+ x21 x38 x41) 1.0 x22))
(define-fun p5.21 () Real (- (+ (* x2 x37) (* x3 x37)) x2))
(define-fun case5.22 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> p5.20 o) (>= x3 o) (>= (- x39 x41) o) (>= x2 o) (>= x1 o) (>= (- x37 x38) o) (>= x0 o) (= p5.1 o) (= p5.12 o) (= p5.21 o) (= p5.7 o)))
(declare-const x47 Real) ; a share
(define-fun d47 () Bool (= x47 (ite (= (- x36 x38) zero) 1.0 0.0)))
(declare-const x48 Real) ; a share
(define-fun d48 () Bool (= x48 (ite (and (= (- x37 x38) zero) (not (= (- x36 x38) zero))) 1.0 0.0)))
(define-fun p5.23 () Real (- (+ x47 x48) 1.0))
(define-fun p5.24 () Real (- (* x36 x47) (* x38 x47)))
(define-fun p5.25 () Real (- (* x37 x48) (* x38 x48)))
(define-fun case5.26 ((o Real)) Bool (and (or (= (- x36 x38) o) (= (- x37 x38) o)) (not (and (>= x47 o) (>= x48 o) (= p5.23 o) (= p5.24 o) (= p5.25 o)))))
(declare-const x49 Real) ; a share
(define-fun d49 () Bool (= x49 (ite (= (- x39 x41) zero) 1.0 0.0)))
(declare-const x50 Real) ; a share
(define-fun d50 () Bool (= x50 (ite (and (= (- x40 x41) zero) (not (= (- x39 x41) zero))) 1.0 0.0)))
(define-fun p5.27 () Real (- (+ x49 x50) 1.0))
(define-fun p5.28 () Real (- (* x39 x49) (* x41 x49)))
(define-fun p5.29 () Real (- (* x40 x50) (* x41 x50)))
(define-fun case5.30 ((o Real)) Bool (and (or (= (- x39 x41) o) (= (- x40 x41) o)) (not (and (>= x49 o) (>= x50 o) (= p5.27 o) (= p5.28 o) (= p5.29 o)))))
(define-fun p5.31 () Real (- (+ x22 x34) x21))
(define-fun p5.32 () Real (- (+ x21 x34) x22))
(define-fun p5.33 () Real (- (+ x27 x30) x29))
(define-fun p5.34 () Real (- (+ x27 x29) x30))
(define-fun p5.35 () Real (- (+ 1.0 x22) x21 x38 x41))
(define-fun p5.36 () Real (- (+ x27 x38 x41) 1.0))
(define-fun p5.37 () Real (- (+ 1.0 x21) x22 x38 x41))
(define-fun p5.38 () Real (- 1.0 x27 x38 x41))
(define-fun p5.39 () Real (- (+ x22 x27) x21))
(define-fun p5.40 () Real (- (+ x22 x40) 1.0))
(define-fun case5.41 ((o Real)) Bool (and (>= p5.39 o) (>= p5.17 o) (>= x47 o) (>= x48 o) (= p5.23 o) (= p5.24 o) (= p5.25 o) (>= x49 o) (>= x50 o) (= p5.27 o) (= p5.28 o) (= p5.29 o) (= (- x36 x21) o) (= (- x37 x22) o) (= p5.6 o) (= p5.40 o) (> p5.38 o)))
(push 1) (assert (and pinned (or (and (case5.3 zero) (times (+ x0 x1) (+ x0 x1)) (times (* (+ x0 x1) (+ x0 x1)) (- x36 x21)) (vanishes p5.1 (+ x0 x1)) (vanishes p5.2 (- 0.0 x0 x1))) (and (case5.4 zero) (times (+ x0 x1) (+ x0 x1)) (times (* (+ x0 x1) (+ x0 x1)) (- x21 x36)) (vanishes p5.1 (- 0.0 x0 x1)) (vanishes p5.2 (+ x0 x1))) (and (case5.8 zero) (times (+ x0 x1) (+ x0 x1)) (times (* (+ x0 x1) (+ x0 x1)) p5.6) (vanishes p5.1 (- 0.0 x0 x1)) (vanishes p5.7 (- 0.0 x0 x1))) (and (case5.9 zero) (times (+ x0 x1) (+ x0 x1)) (times (* (+ x0 x1) (+ x0 x1)) (- 1.0 x21 x39)) (vanishes p5.1 (+ x0 x1)) (vanishes p5.7 (+ x0 x1))) (and (case5.15 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.11) (times (* (+ x0 x1) (+ x2 x3)) (- x21 x22 x34)) (vanishes p5.1 (- 0.0 x2 x3)) (vanishes p5.12 (+ x0 x1)) (vanishes p5.13 (- 0.0 x2 x3)) (vanishes p5.14 (+ x0 x1))) (and (case5.18 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.17) (times (* (+ x0 x1) (+ x2 x3)) (- x29 x27 x30)) (vanishes p5.13 (- 0.0 x2 x3)) (vanishes p5.14 (+ x0 x1)) (vanishes p5.1 (- 0.0 x2 x3)) (vanishes p5.12 (+ x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case5.22 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p5.20) (times (+ x0 x1) x3) (times (* (+ x0 x1) x3) (- x39 x41)) (times (+ x0 x1) (- x39 x41)) (times (* (+ x0 x1) (- x39 x41)) x2) (times (+ x2 x3) x1) (times (* (+ x2 x3) x1) (- x37 x38)) (times (+ x2 x3) (- x37 x38)) (times (* (+ x2 x3) (- x37 x38)) x0) (vanishes p5.21 (- 0.0 x0 x1)) (vanishes p5.7 (- 0.0 x2 x3)) (vanishes p5.1 (- 0.0 x2 x3)) (vanishes p5.12 (+ x0 x1))) (and (case5.26 zero) d47 (vanishes x47 (- x36 x38)) (vanishes (- x36 x38) x47) d48 (vanishes x48 (- x37 x38)) (vanishes (- x37 x38) x48)) (and (case5.30 zero) d49 (vanishes x49 (- x39 x41)) (vanishes (- x39 x41) x49) d50 (vanishes x50 (- x40 x41)) (vanishes (- x40 x41) x50)) (and (case5.41 zero) (times p5.17 x47) (times p5.39 x48) (times p5.39 x49) (times p5.17 x50) (vanishes p5.23 (- (+ x21 x22) x27 (* 2.0 x38))) (vanishes p5.27 (- 2.0 x21 x22 x27 (* 2.0 x41))) (vanishes (- x36 x21) (* 2.0 x47)) (vanishes (- x37 x22) (* 2.0 x48)) (vanishes p5.6 (* 2.0 x49)) (vanishes p5.40 (* 2.0 x50)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x0 x1 x21 x36) (not (or (case5.3 0.0) (case5.4 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.5 x0 x1 x21 x39) (not (or (case5.8 0.0) (case5.9 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.10 x0 x1 x2 x3 x21 x22 x29 x30 x34) (not (case5.15 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.16 x0 x1 x2 x3 x21 x22 x27 x29 x30) (not (case5.18 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.19 x0 x1 x2 x3 x21 x22 x37 x38 x39 x41) (not (case5.22 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d21 d22 d27 d29 d30 d34 d36 d37 d38 d39 d40 d41 step0 step1 step2 step3 step4 (not step5) (not (or (case5.26 0.0) (case5.30 0.0) (absurd5.0 x0 x1 x21 x36) (absurd5.0 x2 x3 x22 x37) (absurd5.5 x0 x1 x21 x39) (absurd5.5 x2 x3 x22 x40) (absurd5.10 x0 x1 x2 x3 x21 x22 x29 x30 x34) (absurd5.10 x2 x3 x0 x1 x22 x21 x30 x29 x34) (absurd5.16 x0 x1 x2 x3 x21 x22 x27 x29 x30) (absurd5.16 x2 x3 x0 x1 x22 x21 x27 x30 x29) (absurd5.19 x0 x1 x2 x3 x21 x22 x37 x38 x39 x41) (absurd5.19 x2 x3 x0 x1 x22 x21 x36 x38 x40 x41) (case5.41 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'criteria/parity_level_is_reverse_additive_capacity.smt2', sha256 2897432708275731
