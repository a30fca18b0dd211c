; qifproof-script version 3
; privacy_caps_capacity[3]: every answer is unsat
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
(define-fun t62 () Real (+ (+ x9 3.0) (- 1.0)))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 x0) (>= x65 x3) (>= x65 x6) (or (= x65 x0) (= x65 x3) (= x65 x6))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 x1) (>= x66 x4) (>= x66 x7) (or (= x66 x1) (= x66 x4) (= x66 x7))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 x2) (>= x67 x5) (>= x67 x8) (or (= x67 x2) (= x67 x5) (= x67 x8))))
(declare-const x70 Real)
(define-fun d70 () Bool (ite (= t62 0.0) (= x70 0.0) (= (* x70 t62) (* 3.0 x9))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x9)) ; domain
(define-fun step2 () Bool t57) ; assume
(define-fun step3 () Bool (not (= t62 0.0))) ; division
(define-fun step4 () Bool (<= (+ x65 x66 x67) x70)) ; conclusion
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
(declare-const x72 Real) ; a share
(define-fun d72 () Bool (= x72 (ite (= (- x65 x0) zero) 1.0 0.0)))
(declare-const x73 Real) ; a share
(define-fun d73 () Bool (= x73 (ite (and (= (- x65 x3) zero) (not (= (- x65 x0) zero))) 1.0 0.0)))
(declare-const x74 Real) ; a share
(define-fun d74 () Bool (= x74 (ite (and (= (- x65 x6) zero) (not (= (- x65 x0) zero)) (not (= (- x65 x3) zero))) 1.0 0.0)))
(define-fun p4.0 () Real (- (+ x72 x73 x74) 1.0))
(define-fun p4.1 () Real (- (* x65 x72) (* x0 x72)))
(define-fun p4.2 () Real (- (* x65 x73) (* x3 x73)))
(define-fun p4.3 () Real (- (* x65 x74) (* x6 x74)))
(define-fun case4.4 ((o Real)) Bool (and (or (= (- x65 x0) o) (= (- x65 x3) o) (= (- x65 x6) o)) (not (and (>= x72 o) (>= x73 o) (>= x74 o) (= p4.0 o) (= p4.1 o) (= p4.2 o) (= p4.3 o)))))
(declare-const x75 Real) ; a share
(define-fun d75 () Bool (= x75 (ite (= (- x66 x1) zero) 1.0 0.0)))
(declare-const x76 Real) ; a share
(define-fun d76 () Bool (= x76 (ite (and (= (- x66 x4) zero) (not (= (- x66 x1) zero))) 1.0 0.0)))
(declare-const x77 Real) ; a share
(define-fun d77 () Bool (= x77 (ite (and (= (- x66 x7) zero) (not (= (- x66 x1) zero)) (not (= (- x66 x4) zero))) 1.0 0.0)))
(define-fun p4.5 () Real (- (+ x75 x76 x77) 1.0))
(define-fun p4.6 () Real (- (* x66 x75) (* x1 x75)))
(define-fun p4.7 () Real (- (* x66 x76) (* x4 x76)))
(define-fun p4.8 () Real (- (* x66 x77) (* x7 x77)))
(define-fun case4.9 ((o Real)) Bool (and (or (= (- x66 x1) o) (= (- x66 x4) o) (= (- x66 x7) o)) (not (and (>= x75 o) (>= x76 o) (>= x77 o) (= p4.5 o) (= p4.6 o) (= p4.7 o) (= p4.8 o)))))
(declare-const x78 Real) ; a share
(define-fun d78 () Bool (= x78 (ite (= (- x67 x2) zero) 1.0 0.0)))
(declare-const x79 Real) ; a share
(define-fun d79 () Bool (= x79 (ite (and (= (- x67 x5) zero) (not (= (- x67 x2) zero))) 1.0 0.0)))
(declare-const x80 Real) ; a share
(define-fun d80 () Bool (= x80 (ite (and (= (- x67 x8) zero) (not (= (- x67 x2) zero)) (not (= (- x67 x5) zero))) 1.0 0.0)))
(define-fun p4.10 () Real (- (+ x78 x79 x80) 1.0))
(define-fun p4.11 () Real (- (* x67 x78) (* x2 x78)))
(define-fun p4.12 () Real (- (* x67 x79) (* x5 x79)))
(define-fun p4.13 () Real (- (* x67 x80) (* x8 x80)))
(define-fun case4.14 ((o Real)) Bool (and (or (= (- x67 x2) o) (= (- x67 x5) o) (= (- x67 x8) o)) (not (and (>= x78 o) (>= x79 o) (>= x80 o) (= p4.10 o) (= p4.11 o) (= p4.12 o) (= p4.13 o)))))
(define-fun p4.15 () Real (- (+ x65 x66 x67) x70))
(define-fun p4.16 () Real (- (* x3 x9) x0))
(define-fun p4.17 () Real (- (* x6 x9) x0))
(define-fun p4.18 () Real (- (* x0 x9) x3))
(define-fun p4.19 () Real (- (* x6 x9) x3))
(define-fun p4.20 () Real (- (* x0 x9) x6))
(define-fun p4.21 () Real (- (* x3 x9) x6))
(define-fun p4.22 () Real (- (* x4 x9) x1))
(define-fun p4.23 () Real (- (* x7 x9) x1))
(define-fun p4.24 () Real (- (* x1 x9) x4))
(define-fun p4.25 () Real (- (* x7 x9) x4))
(define-fun p4.26 () Real (- (* x1 x9) x7))
(define-fun p4.27 () Real (- (* x4 x9) x7))
(define-fun p4.28 () Real (- (* x5 x9) x2))
(define-fun p4.29 () Real (- (* x8 x9) x2))
(define-fun p4.30 () Real (- (* x2 x9) x5))
(define-fun p4.31 () Real (- (* x8 x9) x5))
(define-fun p4.32 () Real (- (* x2 x9) x8))
(define-fun p4.33 () Real (- (* x5 x9) x8))
(define-fun p4.34 () Real (- (+ (* x9 x70) (* 2.0 x70)) (* 3.0 x9)))
(define-fun p4.35 () Real (- 1.0 x0 x1 x2))
(define-fun p4.36 () Real (- 1.0 x3 x4 x5))
(define-fun p4.37 () Real (- 1.0 x6 x7 x8))
(define-fun case4.38 ((o Real)) Bool (and (= p4.35 o) (= p4.36 o) (= p4.37 o) (>= (- x9 1.0) o) (>= p4.16 o) (>= p4.17 o) (>= p4.18 o) (>= p4.19 o) (>= p4.20 o) (>= p4.21 o) (>= p4.22 o) (>= p4.23 o) (>= p4.24 o) (>= p4.25 o) (>= p4.26 o) (>= p4.27 o) (>= p4.28 o) (>= p4.29 o) (>= p4.30 o) (>= p4.31 o) (>= p4.32 o) (>= p4.33 o) (> p4.15 o) (>= x72 o) (>= x73 o) (>= x74 o) (= p4.0 o) (= p4.1 o) (= p4.2 o) (= p4.3 o) (>= x75 o) (>= x76 o) (>= x77 o) (= p4.5 o) (= p4.6 o) (= p4.7 o) (= p4.8 o) (>= x78 o) (>= x79 o) (>= x80 o) (= p4.10 o) (= p4.11 o) (= p4.12 o) (= p4.13 o) (= p4.34 o)))
(push 1) (assert (and pinned (or (and (case4.4 zero) d72 (vanishes x72 (- x65 x0)) (vanishes (- x65 x0) x72) d73 (vanishes x73 (- x65 x3)) (vanishes (- x65 x3) x73) d74 (vanishes x74 (- x65 x6)) (vanishes (- x65 x6) x74)) (and (case4.9 zero) d75 (vanishes x75 (- x66 x1)) (vanishes (- x66 x1) x75) d76 (vanishes x76 (- x66 x4)) (vanishes (- x66 x4) x76) d77 (vanishes x77 (- x66 x7)) (vanishes (- x66 x7) x77)) (and (case4.14 zero) d78 (vanishes x78 (- x67 x2)) (vanishes (- x67 x2) x78) d79 (vanishes x79 (- x67 x5)) (vanishes (- x67 x5) x79) d80 (vanishes x80 (- x67 x8)) (vanishes (- x67 x8) x80))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case4.38 zero) (times p4.16 x72) (times p4.17 x72) (times p4.18 x73) (times p4.19 x73) (times p4.20 x74) (times p4.21 x74) (times p4.22 x75) (times p4.23 x75) (times p4.24 x76) (times p4.25 x76) (times p4.26 x77) (times p4.27 x77) (times p4.28 x78) (times p4.29 x78) (times p4.30 x79) (times p4.31 x79) (times p4.32 x80) (times p4.33 x80) (times (- x9 1.0) p4.15) (vanishes p4.1 (- 0.0 6.0 (* x9 x70) (* 2.0 x70))) (vanishes p4.2 (- 0.0 6.0 (* x9 x70) (* 2.0 x70))) (vanishes p4.3 (- 0.0 6.0 (* x9 x70) (* 2.0 x70))) (vanishes p4.0 (- (+ (* x9 x65 x70) (* 6.0 x65) (* 2.0 x65 x70)) (* 3.0 x0 x9) (* 3.0 x3 x9) (* 3.0 x6 x9))) (vanishes p4.6 (- 0.0 6.0 (* x9 x70) (* 2.0 x70))) (vanishes p4.7 (- 0.0 6.0 (* x9 x70) (* 2.0 x70))) (vanishes p4.8 (- 0.0 6.0 (* x9 x70) (* 2.0 x70))) (vanishes p4.5 (- (+ (* x9 x66 x70) (* 6.0 x66) (* 2.0 x66 x70)) (* 3.0 x1 x9) (* 3.0 x4 x9) (* 3.0 x7 x9))) (vanishes p4.11 (- 0.0 6.0 (* x9 x70) (* 2.0 x70))) (vanishes p4.12 (- 0.0 6.0 (* x9 x70) (* 2.0 x70))) (vanishes p4.13 (- 0.0 6.0 (* x9 x70) (* 2.0 x70))) (vanishes p4.10 (- (+ (* x9 x67 x70) (* 6.0 x67) (* 2.0 x67 x70)) (* 3.0 x2 x9) (* 3.0 x5 x9) (* 3.0 x8 x9))) (vanishes p4.34 (- (+ 3.0 x65 x66 x67) (* x0 x72) (* x1 x75) (* x2 x78) (* x3 x73) (* x4 x76) (* x5 x79) (* x6 x74) (* x7 x77) (* x8 x80))) (vanishes p4.35 (* 3.0 x9)) (vanishes p4.36 (* 3.0 x9)) (vanishes p4.37 (* 3.0 x9))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d65 d66 d67 d70 step0 step1 step2 step3 (not step4) (not (or (case4.4 0.0) (case4.9 0.0) (case4.14 0.0) (case4.38 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'local_privacy/privacy_caps_capacity.3.smt2', sha256 f46729efb7cf5779
