; qifproof-script version 2
; privacy_caps_the_parity_gap[3]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[0,2]
(declare-const x3 Real) ; channel[1,0]
(declare-const x4 Real) ; channel[1,1]
(declare-const x5 Real) ; channel[1,2]
(declare-const x6 Real) ; channel[2,0]
(declare-const x7 Real) ; channel[2,1]
(declare-const x8 Real) ; channel[2,2]
(declare-const x9 Real) ; k
(define-fun t57 () Bool (and (<= x0 (* x9 x3)) (<= x0 (* x9 x6)) (<= x3 (* x9 x0)) (<= x3 (* x9 x6)) (<= x6 (* x9 x0)) (<= x6 (* x9 x3)) (<= x1 (* x9 x4)) (<= x1 (* x9 x7)) (<= x4 (* x9 x1)) (<= x4 (* x9 x7)) (<= x7 (* x9 x1)) (<= x7 (* x9 x4)) (<= x2 (* x9 x5)) (<= x2 (* x9 x8)) (<= x5 (* x9 x2)) (<= x5 (* x9 x8)) (<= x8 (* x9 x2)) (<= x8 (* x9 x5))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 x0) (>= x61 x3) (>= x61 x6) (or (= x61 x0) (= x61 x3) (= x61 x6))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (<= x62 x0) (<= x62 x3) (<= x62 x6) (or (= x62 x0) (= x62 x3) (= x62 x6))))
(define-fun t65 () Real (+ x61 (- x62)))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 x1) (>= x66 x4) (>= x66 x7) (or (= x66 x1) (= x66 x4) (= x66 x7))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (<= x67 x1) (<= x67 x4) (<= x67 x7) (or (= x67 x1) (= x67 x4) (= x67 x7))))
(define-fun t69 () Real (+ x66 (- x67)))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 x2) (>= x70 x5) (>= x70 x8) (or (= x70 x2) (= x70 x5) (= x70 x8))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (<= x71 x2) (<= x71 x5) (<= x71 x8) (or (= x71 x2) (= x71 x5) (= x71 x8))))
(define-fun t73 () Real (+ x70 (- x71)))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t65) (>= x74 t69) (>= x74 t73) (or (= x74 t65) (= x74 t69) (= x74 t73))))
(define-fun t76 () Real (+ x9 (- 1.0)))
(declare-const x77 Real)
(define-fun d77 () Bool (ite (= (+ x9 1.0) 0.0) (= x77 0.0) (= (* x77 (+ x9 1.0)) t76)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x9)) ; domain
(define-fun step2 () Bool t57) ; assume
(define-fun step3 () Bool (not (= (+ x9 1.0) 0.0))) ; division
(define-fun step4 () Bool (<= x74 x77)) ; conclusion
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

; step 4, route guided
; closed directly by: z3
(define-fun p4.0 () Real (- x9 1.0 (* x9 x74) x74))
(define-fun p4.1 () Real (- (+ 1.0 (* x9 x77) x77) x9))
(define-fun case4.2 ((o Real)) Bool (and (> (- x74 x77) o) (> (+ 1.0 x9) o) (= p4.1 o) (>= p4.0 o)))
(define-fun p4.3 () Real (- (+ 1.0 (* x9 x74) x74) x9))
(define-fun p4.4 () Real (- (+ x62 x74) x61))
(define-fun case4.5 ((o Real)) Bool (and (>= (- x9 1.0) o) (> p4.3 o) (= p4.4 o) (= (- x0 x62) o) (= (- x61 x0) o)))
(define-fun p4.6 () Real (- (* x5 x9) x2))
(define-fun p4.7 () Real (- (* x4 x9) x1))
(define-fun p4.8 () Real (- (* x0 x9) x3))
(define-fun p4.9 () Real (- 1.0 x3 x4 x5))
(define-fun p4.10 () Real (- 1.0 x0 x1 x2))
(define-fun case4.11 ((o Real)) Bool (and (= p4.10 o) (= p4.9 o) (>= p4.8 o) (>= p4.7 o) (>= p4.6 o) (> p4.3 o) (= p4.4 o) (= (- x0 x62) o) (= (- x61 x3) o)))
(define-fun p4.12 () Real (- (* x8 x9) x2))
(define-fun p4.13 () Real (- (* x7 x9) x1))
(define-fun p4.14 () Real (- (* x0 x9) x6))
(define-fun p4.15 () Real (- 1.0 x6 x7 x8))
(define-fun case4.16 ((o Real)) Bool (and (= p4.10 o) (= p4.15 o) (>= p4.14 o) (>= p4.13 o) (>= p4.12 o) (> p4.3 o) (= p4.4 o) (= (- x0 x62) o) (= (- x61 x6) o)))
(define-fun p4.17 () Real (- (* x2 x9) x5))
(define-fun p4.18 () Real (- (* x1 x9) x4))
(define-fun p4.19 () Real (- (* x3 x9) x0))
(define-fun case4.20 ((o Real)) Bool (and (= p4.10 o) (= p4.9 o) (>= p4.19 o) (>= p4.18 o) (>= p4.17 o) (> p4.3 o) (= p4.4 o) (= (- x3 x62) o) (= (- x61 x0) o)))
(define-fun case4.21 ((o Real)) Bool (and (>= (- x9 1.0) o) (> p4.3 o) (= p4.4 o) (= (- x3 x62) o) (= (- x61 x3) o)))
(define-fun p4.22 () Real (- (* x8 x9) x5))
(define-fun p4.23 () Real (- (* x7 x9) x4))
(define-fun p4.24 () Real (- (* x3 x9) x6))
(define-fun case4.25 ((o Real)) Bool (and (= p4.9 o) (= p4.15 o) (>= p4.24 o) (>= p4.23 o) (>= p4.22 o) (> p4.3 o) (= p4.4 o) (= (- x3 x62) o) (= (- x61 x6) o)))
(define-fun p4.26 () Real (- (* x2 x9) x8))
(define-fun p4.27 () Real (- (* x1 x9) x7))
(define-fun p4.28 () Real (- (* x6 x9) x0))
(define-fun case4.29 ((o Real)) Bool (and (= p4.10 o) (= p4.15 o) (>= p4.28 o) (>= p4.27 o) (>= p4.26 o) (> p4.3 o) (= p4.4 o) (= (- x6 x62) o) (= (- x61 x0) o)))
(define-fun p4.30 () Real (- (* x5 x9) x8))
(define-fun p4.31 () Real (- (* x4 x9) x7))
(define-fun p4.32 () Real (- (* x6 x9) x3))
(define-fun case4.33 ((o Real)) Bool (and (= p4.9 o) (= p4.15 o) (>= p4.32 o) (>= p4.31 o) (>= p4.30 o) (> p4.3 o) (= p4.4 o) (= (- x6 x62) o) (= (- x61 x3) o)))
(define-fun case4.34 ((o Real)) Bool (and (>= (- x9 1.0) o) (> p4.3 o) (= p4.4 o) (= (- x6 x62) o) (= (- x61 x6) o)))
(define-fun p4.35 () Real (- (+ x67 x74) x66))
(define-fun case4.36 ((o Real)) Bool (and (>= (- x9 1.0) o) (> p4.3 o) (= p4.35 o) (= (- x1 x67) o) (= (- x66 x1) o)))
(define-fun case4.37 ((o Real)) Bool (and (= p4.10 o) (= p4.9 o) (>= p4.19 o) (>= p4.18 o) (>= p4.6 o) (> p4.3 o) (= p4.35 o) (= (- x1 x67) o) (= (- x66 x4) o)))
(define-fun case4.38 ((o Real)) Bool (and (= p4.10 o) (= p4.15 o) (>= p4.28 o) (>= p4.27 o) (>= p4.12 o) (> p4.3 o) (= p4.35 o) (= (- x1 x67) o) (= (- x66 x7) o)))
(define-fun case4.39 ((o Real)) Bool (and (= p4.10 o) (= p4.9 o) (>= p4.8 o) (>= p4.7 o) (>= p4.17 o) (> p4.3 o) (= p4.35 o) (= (- x4 x67) o) (= (- x66 x1) o)))
(define-fun case4.40 ((o Real)) Bool (and (>= (- x9 1.0) o) (> p4.3 o) (= p4.35 o) (= (- x4 x67) o) (= (- x66 x4) o)))
(define-fun case4.41 ((o Real)) Bool (and (= p4.9 o) (= p4.15 o) (>= p4.32 o) (>= p4.31 o) (>= p4.22 o) (> p4.3 o) (= p4.35 o) (= (- x4 x67) o) (= (- x66 x7) o)))
(define-fun case4.42 ((o Real)) Bool (and (= p4.10 o) (= p4.15 o) (>= p4.14 o) (>= p4.13 o) (>= p4.26 o) (> p4.3 o) (= p4.35 o) (= (- x7 x67) o) (= (- x66 x1) o)))
(define-fun case4.43 ((o Real)) Bool (and (= p4.9 o) (= p4.15 o) (>= p4.24 o) (>= p4.23 o) (>= p4.30 o) (> p4.3 o) (= p4.35 o) (= (- x7 x67) o) (= (- x66 x4) o)))
(define-fun case4.44 ((o Real)) Bool (and (>= (- x9 1.0) o) (> p4.3 o) (= p4.35 o) (= (- x7 x67) o) (= (- x66 x7) o)))
(define-fun p4.45 () Real (- (+ x71 x74) x70))
(define-fun case4.46 ((o Real)) Bool (and (>= (- x9 1.0) o) (> p4.3 o) (= p4.45 o) (= (- x2 x71) o) (= (- x70 x2) o)))
(define-fun case4.47 ((o Real)) Bool (and (= p4.10 o) (= p4.9 o) (>= p4.19 o) (>= p4.7 o) (>= p4.17 o) (> p4.3 o) (= p4.45 o) (= (- x2 x71) o) (= (- x70 x5) o)))
(define-fun case4.48 ((o Real)) Bool (and (= p4.10 o) (= p4.15 o) (>= p4.28 o) (>= p4.13 o) (>= p4.26 o) (> p4.3 o) (= p4.45 o) (= (- x2 x71) o) (= (- x70 x8) o)))
(define-fun case4.49 ((o Real)) Bool (and (= p4.10 o) (= p4.9 o) (>= p4.8 o) (>= p4.18 o) (>= p4.6 o) (> p4.3 o) (= p4.45 o) (= (- x5 x71) o) (= (- x70 x2) o)))
(define-fun case4.50 ((o Real)) Bool (and (>= (- x9 1.0) o) (> p4.3 o) (= p4.45 o) (= (- x5 x71) o) (= (- x70 x5) o)))
(define-fun case4.51 ((o Real)) Bool (and (= p4.9 o) (= p4.15 o) (>= p4.32 o) (>= p4.23 o) (>= p4.30 o) (> p4.3 o) (= p4.45 o) (= (- x5 x71) o) (= (- x70 x8) o)))
(define-fun case4.52 ((o Real)) Bool (and (= p4.10 o) (= p4.15 o) (>= p4.14 o) (>= p4.27 o) (>= p4.12 o) (> p4.3 o) (= p4.45 o) (= (- x8 x71) o) (= (- x70 x2) o)))
(define-fun case4.53 ((o Real)) Bool (and (= p4.9 o) (= p4.15 o) (>= p4.24 o) (>= p4.31 o) (>= p4.22 o) (> p4.3 o) (= p4.45 o) (= (- x8 x71) o) (= (- x70 x5) o)))
(define-fun case4.54 ((o Real)) Bool (and (>= (- x9 1.0) o) (> p4.3 o) (= p4.45 o) (= (- x8 x71) o) (= (- x70 x8) o)))
(push 1) (assert (and pinned (or (and (case4.2 zero) (times (- x74 x77) (+ 1.0 x9))) (and (case4.5 zero) (vanishes (- x61 x0) (- 0.0 1.0 x9)) (vanishes (- x0 x62) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9))) (and (case4.11 zero) (vanishes (- x61 x3) (- 0.0 1.0 x9)) (vanishes (- x0 x62) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9)) (vanishes p4.9 x9)) (and (case4.16 zero) (vanishes (- x61 x6) (- 0.0 1.0 x9)) (vanishes (- x0 x62) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9)) (vanishes p4.15 x9)) (and (case4.20 zero) (vanishes (- x61 x0) (- 0.0 1.0 x9)) (vanishes (- x3 x62) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9)) (vanishes p4.10 x9)) (and (case4.21 zero) (vanishes (- x61 x3) (- 0.0 1.0 x9)) (vanishes (- x3 x62) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9))) (and (case4.25 zero) (vanishes (- x61 x6) (- 0.0 1.0 x9)) (vanishes (- x3 x62) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9)) (vanishes p4.15 x9)) (and (case4.29 zero) (vanishes (- x61 x0) (- 0.0 1.0 x9)) (vanishes (- x6 x62) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9)) (vanishes p4.10 x9)) (and (case4.33 zero) (vanishes (- x61 x3) (- 0.0 1.0 x9)) (vanishes (- x6 x62) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9)) (vanishes p4.9 x9)) (and (case4.34 zero) (vanishes (- x61 x6) (- 0.0 1.0 x9)) (vanishes (- x6 x62) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9))) (and (case4.36 zero) (vanishes (- x66 x1) (- 0.0 1.0 x9)) (vanishes (- x1 x67) (- 0.0 1.0 x9)) (vanishes p4.35 (- 0.0 1.0 x9)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.37 zero) (vanishes (- x66 x4) (- 0.0 1.0 x9)) (vanishes (- x1 x67) (- 0.0 1.0 x9)) (vanishes p4.35 (- 0.0 1.0 x9)) (vanishes p4.9 x9)) (and (case4.38 zero) (vanishes (- x66 x7) (- 0.0 1.0 x9)) (vanishes (- x1 x67) (- 0.0 1.0 x9)) (vanishes p4.35 (- 0.0 1.0 x9)) (vanishes p4.15 x9)) (and (case4.39 zero) (vanishes (- x66 x1) (- 0.0 1.0 x9)) (vanishes (- x4 x67) (- 0.0 1.0 x9)) (vanishes p4.35 (- 0.0 1.0 x9)) (vanishes p4.10 x9)) (and (case4.40 zero) (vanishes (- x66 x4) (- 0.0 1.0 x9)) (vanishes (- x4 x67) (- 0.0 1.0 x9)) (vanishes p4.35 (- 0.0 1.0 x9))) (and (case4.41 zero) (vanishes (- x66 x7) (- 0.0 1.0 x9)) (vanishes (- x4 x67) (- 0.0 1.0 x9)) (vanishes p4.35 (- 0.0 1.0 x9)) (vanishes p4.15 x9)) (and (case4.42 zero) (vanishes (- x66 x1) (- 0.0 1.0 x9)) (vanishes (- x7 x67) (- 0.0 1.0 x9)) (vanishes p4.35 (- 0.0 1.0 x9)) (vanishes p4.10 x9)) (and (case4.43 zero) (vanishes (- x66 x4) (- 0.0 1.0 x9)) (vanishes (- x7 x67) (- 0.0 1.0 x9)) (vanishes p4.35 (- 0.0 1.0 x9)) (vanishes p4.9 x9)) (and (case4.44 zero) (vanishes (- x66 x7) (- 0.0 1.0 x9)) (vanishes (- x7 x67) (- 0.0 1.0 x9)) (vanishes p4.35 (- 0.0 1.0 x9))) (and (case4.46 zero) (vanishes (- x70 x2) (- 0.0 1.0 x9)) (vanishes (- x2 x71) (- 0.0 1.0 x9)) (vanishes p4.45 (- 0.0 1.0 x9))) (and (case4.47 zero) (vanishes (- x70 x5) (- 0.0 1.0 x9)) (vanishes (- x2 x71) (- 0.0 1.0 x9)) (vanishes p4.45 (- 0.0 1.0 x9)) (vanishes p4.9 x9))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.48 zero) (vanishes (- x70 x8) (- 0.0 1.0 x9)) (vanishes (- x2 x71) (- 0.0 1.0 x9)) (vanishes p4.45 (- 0.0 1.0 x9)) (vanishes p4.15 x9)) (and (case4.49 zero) (vanishes (- x70 x2) (- 0.0 1.0 x9)) (vanishes (- x5 x71) (- 0.0 1.0 x9)) (vanishes p4.45 (- 0.0 1.0 x9)) (vanishes p4.10 x9)) (and (case4.50 zero) (vanishes (- x70 x5) (- 0.0 1.0 x9)) (vanishes (- x5 x71) (- 0.0 1.0 x9)) (vanishes p4.45 (- 0.0 1.0 x9))) (and (case4.51 zero) (vanishes (- x70 x8) (- 0.0 1.0 x9)) (vanishes (- x5 x71) (- 0.0 1.0 x9)) (vanishes p4.45 (- 0.0 1.0 x9)) (vanishes p4.15 x9)) (and (case4.52 zero) (vanishes (- x70 x2) (- 0.0 1.0 x9)) (vanishes (- x8 x71) (- 0.0 1.0 x9)) (vanishes p4.45 (- 0.0 1.0 x9)) (vanishes p4.10 x9)) (and (case4.53 zero) (vanishes (- x70 x5) (- 0.0 1.0 x9)) (vanishes (- x8 x71) (- 0.0 1.0 x9)) (vanishes p4.45 (- 0.0 1.0 x9)) (vanishes p4.9 x9)) (and (case4.54 zero) (vanishes (- x70 x8) (- 0.0 1.0 x9)) (vanishes (- x8 x71) (- 0.0 1.0 x9)) (vanishes p4.45 (- 0.0 1.0 x9)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d61 d62 d66 d67 d70 d71 d74 d77 step0 step1 step2 step3 (not step4) (not (or (case4.2 0.0) (case4.5 0.0) (case4.11 0.0) (case4.16 0.0) (case4.20 0.0) (case4.21 0.0) (case4.25 0.0) (case4.29 0.0) (case4.33 0.0) (case4.34 0.0) (case4.36 0.0) (case4.37 0.0) (case4.38 0.0) (case4.39 0.0) (case4.40 0.0) (case4.41 0.0) (case4.42 0.0) (case4.43 0.0) (case4.44 0.0) (case4.46 0.0) (case4.47 0.0) (case4.48 0.0) (case4.49 0.0) (case4.50 0.0) (case4.51 0.0) (case4.52 0.0) (case4.53 0.0) (case4.54 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'local_privacy/privacy_caps_the_parity_gap.3.smt2', sha256 f6d9b22b25562e4b
