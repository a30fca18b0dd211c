; qifproof-script version 2
; privacy_keeps_bayes_security[3]: every answer is unsat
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
(define-fun d61 () Bool (and (<= x61 x0) (<= x61 x3) (or (= x61 x0) (= x61 x3))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (<= x62 x1) (<= x62 x4) (or (= x62 x1) (= x62 x4))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (<= x63 x2) (<= x63 x5) (or (= x63 x2) (= x63 x5))))
(define-fun t64 () Real (+ x61 x62 x63))
(declare-const x65 Real)
(define-fun d65 () Bool (and (<= x65 x0) (<= x65 x6) (or (= x65 x0) (= x65 x6))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (<= x66 x1) (<= x66 x7) (or (= x66 x1) (= x66 x7))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (<= x67 x2) (<= x67 x8) (or (= x67 x2) (= x67 x8))))
(define-fun t68 () Real (+ x65 x66 x67))
(declare-const x69 Real)
(define-fun d69 () Bool (and (<= x69 x3) (<= x69 x6) (or (= x69 x3) (= x69 x6))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (<= x70 x4) (<= x70 x7) (or (= x70 x4) (= x70 x7))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (<= x71 x5) (<= x71 x8) (or (= x71 x5) (= x71 x8))))
(define-fun t72 () Real (+ x69 x70 x71))
(declare-const x73 Real)
(define-fun d73 () Bool (and (<= x73 t64) (<= x73 t68) (<= x73 t72) (or (= x73 t64) (= x73 t68) (= x73 t72))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= (+ 1.0 x9) 0.0) (= x75 0.0) (= (* x75 (+ 1.0 x9)) 2.0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x9)) ; domain
(define-fun step2 () Bool t57) ; assume
(define-fun step3 () Bool (not (= (+ 1.0 x9) 0.0))) ; division
(define-fun step4 () Bool (<= x75 x73)) ; conclusion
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
(define-fun p4.0 () Real (- (+ (* x9 x73) x73) 2.0))
(define-fun p4.1 () Real (- (+ (* x9 x75) x75) 2.0))
(define-fun case4.2 ((o Real)) Bool (and (> (- x75 x73) o) (> (+ 1.0 x9) o) (= p4.1 o) (>= p4.0 o)))
(define-fun p4.3 () Real (- 2.0 (* x9 x73) x73))
(define-fun p4.4 () Real (- (+ x61 x62 x63) x73))
(define-fun p4.5 () Real (- 1.0 x0 x1 x2))
(define-fun case4.6 ((o Real)) Bool (and (= p4.5 o) (>= (- x9 1.0) o) (> p4.3 o) (= p4.4 o) (= (- x2 x63) o) (= (- x1 x62) o) (= (- x0 x61) o)))
(define-fun p4.7 () Real (- (* x2 x9) x5))
(define-fun p4.8 () Real (- (* x1 x9) x4))
(define-fun p4.9 () Real (- (* x3 x9) x0))
(define-fun p4.10 () Real (- 1.0 x3 x4 x5))
(define-fun case4.11 ((o Real)) Bool (and (= p4.5 o) (= p4.10 o) (>= p4.9 o) (>= p4.8 o) (>= p4.7 o) (> p4.3 o) (= p4.4 o) (= (- x2 x63) o) (= (- x1 x62) o) (= (- x3 x61) o)))
(define-fun p4.12 () Real (- (* x4 x9) x1))
(define-fun p4.13 () Real (- (* x0 x9) x3))
(define-fun case4.14 ((o Real)) Bool (and (= p4.5 o) (= p4.10 o) (>= p4.13 o) (>= p4.12 o) (>= p4.7 o) (> p4.3 o) (= p4.4 o) (= (- x2 x63) o) (= (- x4 x62) o) (= (- x0 x61) o)))
(define-fun case4.15 ((o Real)) Bool (and (= p4.5 o) (= p4.10 o) (>= p4.9 o) (>= p4.12 o) (>= p4.7 o) (> p4.3 o) (= p4.4 o) (= (- x2 x63) o) (= (- x4 x62) o) (= (- x3 x61) o)))
(define-fun p4.16 () Real (- (* x5 x9) x2))
(define-fun case4.17 ((o Real)) Bool (and (= p4.5 o) (= p4.10 o) (>= p4.13 o) (>= p4.8 o) (>= p4.16 o) (> p4.3 o) (= p4.4 o) (= (- x5 x63) o) (= (- x1 x62) o) (= (- x0 x61) o)))
(define-fun case4.18 ((o Real)) Bool (and (= p4.5 o) (= p4.10 o) (>= p4.9 o) (>= p4.8 o) (>= p4.16 o) (> p4.3 o) (= p4.4 o) (= (- x5 x63) o) (= (- x1 x62) o) (= (- x3 x61) o)))
(define-fun case4.19 ((o Real)) Bool (and (= p4.10 o) (>= (- x9 1.0) o) (> p4.3 o) (= p4.4 o) (= (- x5 x63) o) (= (- x4 x62) o) (= (- x3 x61) o)))
(define-fun case4.20 ((o Real)) Bool (and (= p4.5 o) (= p4.10 o) (>= p4.13 o) (>= p4.12 o) (>= p4.16 o) (> p4.3 o) (= p4.4 o) (= (- x5 x63) o) (= (- x4 x62) o) (= (- x0 x61) o)))
(define-fun p4.21 () Real (- (+ x65 x66 x67) x73))
(define-fun case4.22 ((o Real)) Bool (and (= p4.5 o) (>= (- x9 1.0) o) (> p4.3 o) (= p4.21 o) (= (- x2 x67) o) (= (- x1 x66) o) (= (- x0 x65) o)))
(define-fun p4.23 () Real (- (* x2 x9) x8))
(define-fun p4.24 () Real (- (* x1 x9) x7))
(define-fun p4.25 () Real (- (* x6 x9) x0))
(define-fun p4.26 () Real (- 1.0 x6 x7 x8))
(define-fun case4.27 ((o Real)) Bool (and (= p4.5 o) (= p4.26 o) (>= p4.25 o) (>= p4.24 o) (>= p4.23 o) (> p4.3 o) (= p4.21 o) (= (- x2 x67) o) (= (- x1 x66) o) (= (- x6 x65) o)))
(define-fun p4.28 () Real (- (* x7 x9) x1))
(define-fun p4.29 () Real (- (* x0 x9) x6))
(define-fun case4.30 ((o Real)) Bool (and (= p4.5 o) (= p4.26 o) (>= p4.29 o) (>= p4.28 o) (>= p4.23 o) (> p4.3 o) (= p4.21 o) (= (- x2 x67) o) (= (- x7 x66) o) (= (- x0 x65) o)))
(define-fun case4.31 ((o Real)) Bool (and (= p4.5 o) (= p4.26 o) (>= p4.25 o) (>= p4.28 o) (>= p4.23 o) (> p4.3 o) (= p4.21 o) (= (- x2 x67) o) (= (- x7 x66) o) (= (- x6 x65) o)))
(define-fun p4.32 () Real (- (* x8 x9) x2))
(define-fun case4.33 ((o Real)) Bool (and (= p4.5 o) (= p4.26 o) (>= p4.29 o) (>= p4.24 o) (>= p4.32 o) (> p4.3 o) (= p4.21 o) (= (- x8 x67) o) (= (- x1 x66) o) (= (- x0 x65) o)))
(define-fun case4.34 ((o Real)) Bool (and (= p4.5 o) (= p4.26 o) (>= p4.25 o) (>= p4.24 o) (>= p4.32 o) (> p4.3 o) (= p4.21 o) (= (- x8 x67) o) (= (- x1 x66) o) (= (- x6 x65) o)))
(define-fun case4.35 ((o Real)) Bool (and (= p4.26 o) (>= (- x9 1.0) o) (> p4.3 o) (= p4.21 o) (= (- x8 x67) o) (= (- x7 x66) o) (= (- x6 x65) o)))
(define-fun case4.36 ((o Real)) Bool (and (= p4.5 o) (= p4.26 o) (>= p4.29 o) (>= p4.28 o) (>= p4.32 o) (> p4.3 o) (= p4.21 o) (= (- x8 x67) o) (= (- x7 x66) o) (= (- x0 x65) o)))
(define-fun p4.37 () Real (- (+ x69 x70 x71) x73))
(define-fun case4.38 ((o Real)) Bool (and (= p4.10 o) (>= (- x9 1.0) o) (> p4.3 o) (= p4.37 o) (= (- x5 x71) o) (= (- x4 x70) o) (= (- x3 x69) o)))
(define-fun p4.39 () Real (- (* x5 x9) x8))
(define-fun p4.40 () Real (- (* x4 x9) x7))
(define-fun p4.41 () Real (- (* x6 x9) x3))
(define-fun case4.42 ((o Real)) Bool (and (= p4.10 o) (= p4.26 o) (>= p4.41 o) (>= p4.40 o) (>= p4.39 o) (> p4.3 o) (= p4.37 o) (= (- x5 x71) o) (= (- x4 x70) o) (= (- x6 x69) o)))
(define-fun p4.43 () Real (- (* x7 x9) x4))
(define-fun p4.44 () Real (- (* x3 x9) x6))
(define-fun case4.45 ((o Real)) Bool (and (= p4.10 o) (= p4.26 o) (>= p4.44 o) (>= p4.43 o) (>= p4.39 o) (> p4.3 o) (= p4.37 o) (= (- x5 x71) o) (= (- x7 x70) o) (= (- x3 x69) o)))
(define-fun case4.46 ((o Real)) Bool (and (= p4.10 o) (= p4.26 o) (>= p4.41 o) (>= p4.43 o) (>= p4.39 o) (> p4.3 o) (= p4.37 o) (= (- x5 x71) o) (= (- x7 x70) o) (= (- x6 x69) o)))
(define-fun p4.47 () Real (- (* x8 x9) x5))
(define-fun case4.48 ((o Real)) Bool (and (= p4.10 o) (= p4.26 o) (>= p4.44 o) (>= p4.40 o) (>= p4.47 o) (> p4.3 o) (= p4.37 o) (= (- x8 x71) o) (= (- x4 x70) o) (= (- x3 x69) o)))
(define-fun case4.49 ((o Real)) Bool (and (= p4.10 o) (= p4.26 o) (>= p4.41 o) (>= p4.40 o) (>= p4.47 o) (> p4.3 o) (= p4.37 o) (= (- x8 x71) o) (= (- x4 x70) o) (= (- x6 x69) o)))
(define-fun case4.50 ((o Real)) Bool (and (= p4.26 o) (>= (- x9 1.0) o) (> p4.3 o) (= p4.37 o) (= (- x8 x71) o) (= (- x7 x70) o) (= (- x6 x69) o)))
(define-fun case4.51 ((o Real)) Bool (and (= p4.10 o) (= p4.26 o) (>= p4.44 o) (>= p4.43 o) (>= p4.47 o) (> p4.3 o) (= p4.37 o) (= (- x8 x71) o) (= (- x7 x70) o) (= (- x3 x69) o)))
(push 1) (assert (and pinned (or (and (case4.2 zero) (times (- x75 x73) (+ 1.0 x9))) (and (case4.6 zero) (vanishes (- x0 x61) (- 0.0 1.0 x9)) (vanishes (- x1 x62) (- 0.0 1.0 x9)) (vanishes (- x2 x63) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9)) (vanishes p4.5 (- 0.0 1.0 x9))) (and (case4.11 zero) (vanishes (- x3 x61) (- 0.0 1.0 x9)) (vanishes (- x1 x62) (- 0.0 1.0 x9)) (vanishes (- x2 x63) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9))) (and (case4.14 zero) (vanishes (- x0 x61) (- 0.0 1.0 x9)) (vanishes (- x4 x62) (- 0.0 1.0 x9)) (vanishes (- x2 x63) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9))) (and (case4.15 zero) (vanishes (- x3 x61) (- 0.0 1.0 x9)) (vanishes (- x4 x62) (- 0.0 1.0 x9)) (vanishes (- x2 x63) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9))) (and (case4.17 zero) (vanishes (- x0 x61) (- 0.0 1.0 x9)) (vanishes (- x1 x62) (- 0.0 1.0 x9)) (vanishes (- x5 x63) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9))) (and (case4.18 zero) (vanishes (- x3 x61) (- 0.0 1.0 x9)) (vanishes (- x1 x62) (- 0.0 1.0 x9)) (vanishes (- x5 x63) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9))) (and (case4.19 zero) (vanishes (- x3 x61) (- 0.0 1.0 x9)) (vanishes (- x4 x62) (- 0.0 1.0 x9)) (vanishes (- x5 x63) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9)) (vanishes p4.10 (- 0.0 1.0 x9))) (and (case4.20 zero) (vanishes (- x0 x61) (- 0.0 1.0 x9)) (vanishes (- x4 x62) (- 0.0 1.0 x9)) (vanishes (- x5 x63) (- 0.0 1.0 x9)) (vanishes p4.4 (- 0.0 1.0 x9)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.22 zero) (vanishes (- x0 x65) (- 0.0 1.0 x9)) (vanishes (- x1 x66) (- 0.0 1.0 x9)) (vanishes (- x2 x67) (- 0.0 1.0 x9)) (vanishes p4.21 (- 0.0 1.0 x9)) (vanishes p4.5 (- 0.0 1.0 x9))) (and (case4.27 zero) (vanishes (- x6 x65) (- 0.0 1.0 x9)) (vanishes (- x1 x66) (- 0.0 1.0 x9)) (vanishes (- x2 x67) (- 0.0 1.0 x9)) (vanishes p4.21 (- 0.0 1.0 x9))) (and (case4.30 zero) (vanishes (- x0 x65) (- 0.0 1.0 x9)) (vanishes (- x7 x66) (- 0.0 1.0 x9)) (vanishes (- x2 x67) (- 0.0 1.0 x9)) (vanishes p4.21 (- 0.0 1.0 x9))) (and (case4.31 zero) (vanishes (- x6 x65) (- 0.0 1.0 x9)) (vanishes (- x7 x66) (- 0.0 1.0 x9)) (vanishes (- x2 x67) (- 0.0 1.0 x9)) (vanishes p4.21 (- 0.0 1.0 x9))) (and (case4.33 zero) (vanishes (- x0 x65) (- 0.0 1.0 x9)) (vanishes (- x1 x66) (- 0.0 1.0 x9)) (vanishes (- x8 x67) (- 0.0 1.0 x9)) (vanishes p4.21 (- 0.0 1.0 x9))) (and (case4.34 zero) (vanishes (- x6 x65) (- 0.0 1.0 x9)) (vanishes (- x1 x66) (- 0.0 1.0 x9)) (vanishes (- x8 x67) (- 0.0 1.0 x9)) (vanishes p4.21 (- 0.0 1.0 x9))) (and (case4.35 zero) (vanishes (- x6 x65) (- 0.0 1.0 x9)) (vanishes (- x7 x66) (- 0.0 1.0 x9)) (vanishes (- x8 x67) (- 0.0 1.0 x9)) (vanishes p4.21 (- 0.0 1.0 x9)) (vanishes p4.26 (- 0.0 1.0 x9))) (and (case4.36 zero) (vanishes (- x0 x65) (- 0.0 1.0 x9)) (vanishes (- x7 x66) (- 0.0 1.0 x9)) (vanishes (- x8 x67) (- 0.0 1.0 x9)) (vanishes p4.21 (- 0.0 1.0 x9))) (and (case4.38 zero) (vanishes (- x3 x69) (- 0.0 1.0 x9)) (vanishes (- x4 x70) (- 0.0 1.0 x9)) (vanishes (- x5 x71) (- 0.0 1.0 x9)) (vanishes p4.37 (- 0.0 1.0 x9)) (vanishes p4.10 (- 0.0 1.0 x9)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case4.42 zero) (vanishes (- x6 x69) (- 0.0 1.0 x9)) (vanishes (- x4 x70) (- 0.0 1.0 x9)) (vanishes (- x5 x71) (- 0.0 1.0 x9)) (vanishes p4.37 (- 0.0 1.0 x9))) (and (case4.45 zero) (vanishes (- x3 x69) (- 0.0 1.0 x9)) (vanishes (- x7 x70) (- 0.0 1.0 x9)) (vanishes (- x5 x71) (- 0.0 1.0 x9)) (vanishes p4.37 (- 0.0 1.0 x9))) (and (case4.46 zero) (vanishes (- x6 x69) (- 0.0 1.0 x9)) (vanishes (- x7 x70) (- 0.0 1.0 x9)) (vanishes (- x5 x71) (- 0.0 1.0 x9)) (vanishes p4.37 (- 0.0 1.0 x9))) (and (case4.48 zero) (vanishes (- x3 x69) (- 0.0 1.0 x9)) (vanishes (- x4 x70) (- 0.0 1.0 x9)) (vanishes (- x8 x71) (- 0.0 1.0 x9)) (vanishes p4.37 (- 0.0 1.0 x9))) (and (case4.49 zero) (vanishes (- x6 x69) (- 0.0 1.0 x9)) (vanishes (- x4 x70) (- 0.0 1.0 x9)) (vanishes (- x8 x71) (- 0.0 1.0 x9)) (vanishes p4.37 (- 0.0 1.0 x9))) (and (case4.50 zero) (vanishes (- x6 x69) (- 0.0 1.0 x9)) (vanishes (- x7 x70) (- 0.0 1.0 x9)) (vanishes (- x8 x71) (- 0.0 1.0 x9)) (vanishes p4.37 (- 0.0 1.0 x9)) (vanishes p4.26 (- 0.0 1.0 x9))) (and (case4.51 zero) (vanishes (- x3 x69) (- 0.0 1.0 x9)) (vanishes (- x7 x70) (- 0.0 1.0 x9)) (vanishes (- x8 x71) (- 0.0 1.0 x9)) (vanishes p4.37 (- 0.0 1.0 x9)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d61 d62 d63 d65 d66 d67 d69 d70 d71 d73 d75 step0 step1 step2 step3 (not step4) (not (or (case4.2 0.0) (case4.6 0.0) (case4.11 0.0) (case4.14 0.0) (case4.15 0.0) (case4.17 0.0) (case4.18 0.0) (case4.19 0.0) (case4.20 0.0) (case4.22 0.0) (case4.27 0.0) (case4.30 0.0) (case4.31 0.0) (case4.33 0.0) (case4.34 0.0) (case4.35 0.0) (case4.36 0.0) (case4.38 0.0) (case4.42 0.0) (case4.45 0.0) (case4.46 0.0) (case4.48 0.0) (case4.49 0.0) (case4.50 0.0) (case4.51 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'local_privacy/privacy_keeps_bayes_security.3.smt2', sha256 93edd9e6eaf2887b
