; qifproof-script version 2
; privacy_caps_both_flows: every answer is unsat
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
(declare-const x6 Real) ; k
(define-fun t36 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t39 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t36) (>= x40 t39) (or (= x40 t36) (= x40 t39))))
(define-fun t43 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t44 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 t44) (or (= x45 t43) (= x45 t44))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 (* x0 x2)) (>= x51 (* x1 x4)) (or (= x51 (* x0 x2)) (= x51 (* x1 x4)))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 (* x0 x3)) (>= x52 (* x1 x5)) (or (= x52 (* x0 x3)) (= x52 (* x1 x5)))))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= x40 0.0) (= x54 0.0) (= (* x54 x40) (+ x51 x52))))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ x6 1.0) 0.0) (= x57 0.0) (= (* x57 (+ x6 1.0)) (* 2.0 x6))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 (* x0 x2)) (>= x59 (* x0 x3)) (or (= x59 (* x0 x2)) (= x59 (* x0 x3)))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 (* x1 x4)) (>= x60 (* x1 x5)) (or (= x60 (* x1 x4)) (= x60 (* x1 x5)))))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= x45 0.0) (= x62 0.0) (= (* x62 x45) (+ x59 x60))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= 1.0 x6)) ; domain
(define-fun step3 () Bool (and (<= x2 (* x6 x4)) (<= x4 (* x6 x2)) (<= x3 (* x6 x5)) (<= x5 (* x6 x3)))) ; assume
(define-fun step4 () Bool (not (= x40 0.0))) ; division
(define-fun step5 () Bool (not (= x45 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x6 1.0) 0.0))) ; division
(define-fun step7 () Bool (and (<= x54 x57) (<= x62 x57))) ; conclusion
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

; step 4, route direct
(assert (and d40 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d40 d45 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d40 d45 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(define-fun p7.0 () Real (- x40 (* x1 x4) (* x1 x5)))
(define-fun p7.1 () Real (- x40 (* x0 x2) (* x0 x3)))
(define-fun case7.2 ((o Real)) Bool (and (>= p7.1 o) (>= p7.0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= (- 0.0 x40) o)))
(define-fun p7.3 () Real (- x45 (* x0 x3) (* x1 x5)))
(define-fun p7.4 () Real (- x45 (* x0 x2) (* x1 x4)))
(define-fun case7.5 ((o Real)) Bool (and (>= p7.4 o) (>= p7.3 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= (- 0.0 x45) o)))
(define-fun case7.6 ((o Real)) Bool (and (>= p7.1 o) (>= p7.0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= x40 o)))
(define-fun p7.7 () Real (- (* x40 x57) x51 x52))
(define-fun p7.8 () Real (- (* x40 x54) x51 x52))
(define-fun case7.9 ((o Real)) Bool (and (> x40 o) (= p7.8 o) (> (- x54 x57) o) (>= p7.7 o)))
(define-fun p7.10 () Real (- (* 2.0 x6 x40) (* x6 x51) (* x6 x52) x51 x52))
(define-fun p7.11 () Real (- (+ x51 x52) (* x40 x57)))
(define-fun p7.12 () Real (- (+ (* x6 x57) x57) (* 2.0 x6)))
(define-fun case7.13 ((o Real)) Bool (and (> (+ 1.0 x6) o) (= p7.12 o) (> p7.11 o) (>= p7.10 o)))
(define-fun p7.14 () Real (- (+ (* x6 x51) (* x6 x52) x51 x52) (* 2.0 x6 x40)))
(define-fun p7.15 () Real (- x51 (* x0 x2)))
(define-fun p7.16 () Real (- x52 (* x0 x3)))
(define-fun case7.17 ((o Real)) Bool (and (>= p7.1 o) (>= (- x6 1.0) o) (> x40 o) (> (+ 1.0 x6) o) (> p7.14 o) (= p7.16 o) (= p7.15 o)))
(define-fun p7.18 () Real (- (* x5 x6) x3))
(define-fun p7.19 () Real (- (* x2 x6) x4))
(define-fun p7.20 () Real (- x51 (* x1 x4)))
(define-fun case7.21 ((o Real)) Bool (and (>= p7.1 o) (>= p7.0 o) (= (- 1.0 x0 x1) o) (>= x3 o) (>= x4 o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= p7.19 o) (>= p7.18 o) (> x40 o) (> (+ 1.0 x6) o) (> p7.14 o) (= p7.16 o) (= p7.20 o)))
(define-fun p7.22 () Real (- (* x3 x6) x5))
(define-fun p7.23 () Real (- (* x4 x6) x2))
(define-fun p7.24 () Real (- x52 (* x1 x5)))
(define-fun case7.25 ((o Real)) Bool (and (>= p7.1 o) (>= p7.0 o) (= (- 1.0 x0 x1) o) (>= x2 o) (>= x5 o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= p7.23 o) (>= p7.22 o) (> x40 o) (> (+ 1.0 x6) o) (> p7.14 o) (= p7.24 o) (= p7.15 o)))
(define-fun case7.26 ((o Real)) Bool (and (>= p7.0 o) (>= (- x6 1.0) o) (> x40 o) (> (+ 1.0 x6) o) (> p7.14 o) (= p7.24 o) (= p7.20 o)))
(define-fun p7.27 () Real (- (* 2.0 x6) (* x6 x62) x62))
(define-fun case7.28 ((o Real)) Bool (and (> (+ 1.0 x6) o) (= p7.12 o) (> (- x62 x57) o) (>= p7.27 o)))
(define-fun case7.29 ((o Real)) Bool (and (>= p7.4 o) (>= p7.3 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= x45 o)))
(define-fun p7.30 () Real (- (* 2.0 x6 x45) (* x6 x59) (* x6 x60) x59 x60))
(define-fun p7.31 () Real (- (+ (* x6 x62) x62) (* 2.0 x6)))
(define-fun p7.32 () Real (- (* x45 x62) x59 x60))
(define-fun case7.33 ((o Real)) Bool (and (> x45 o) (> p7.31 o) (= p7.32 o) (>= p7.30 o)))
(define-fun p7.34 () Real (- (+ (* x6 x59) (* x6 x60) x59 x60) (* 2.0 x6 x45)))
(define-fun p7.35 () Real (- x59 (* x0 x2)))
(define-fun p7.36 () Real (- x60 (* x1 x4)))
(define-fun case7.37 ((o Real)) Bool (and (>= p7.4 o) (>= (- x6 1.0) o) (> (+ 1.0 x6) o) (> x45 o) (> p7.34 o) (= p7.36 o) (= p7.35 o)))
(define-fun p7.38 () Real (- x59 (* x0 x3)))
(define-fun case7.39 ((o Real)) Bool (and (>= p7.4 o) (>= p7.3 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= (- x6 1.0) o) (>= p7.23 o) (>= p7.19 o) (>= p7.18 o) (> (+ 1.0 x6) o) (> p7.34 o) (= p7.36 o) (= p7.38 o)))
(define-fun p7.40 () Real (- x60 (* x1 x5)))
(define-fun case7.41 ((o Real)) Bool (and (>= p7.4 o) (>= p7.3 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= (- x6 1.0) o) (>= p7.23 o) (>= p7.19 o) (>= p7.22 o) (> (+ 1.0 x6) o) (> p7.34 o) (= p7.40 o) (= p7.35 o)))
(define-fun case7.42 ((o Real)) Bool (and (>= p7.3 o) (>= (- x6 1.0) o) (> (+ 1.0 x6) o) (> x45 o) (> p7.34 o) (= p7.40 o) (= p7.38 o)))
(push 1) (assert (and pinned (or (and (case7.2 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case7.5 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case7.6 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case7.9 zero) (times x40 (- x54 x57))) (and (case7.13 zero) (times (+ 1.0 x6) p7.11) (vanishes p7.12 x40)) (and (case7.17 zero) (times p7.1 (+ 1.0 x6)) (times (- x6 1.0) x40) (vanishes p7.15 (- 0.0 1.0 x6)) (vanishes p7.16 (- 0.0 1.0 x6))) (and (case7.21 zero) (times p7.18 x40) (times p7.19 x40) (times p7.0 x4) (times (* p7.0 x4) (+ 1.0 x6)) (times p7.1 x3) (times (* p7.1 x3) (+ 1.0 x6)) (vanishes p7.20 (- 0.0 1.0 x6)) (vanishes p7.16 (- 0.0 1.0 x6)) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x4) (* x0 x4 x6) (* x6 x40)) x4 (* x4 x6))) (vanishes (- 1.0 x2 x3) (- (* x6 x40) (* x0 x3) (* x0 x3 x6))) (vanishes (- 1.0 x0 x1) (- (+ x4 (* x4 x6)) (* x4 x4) (* x4 x4 x6) (* x4 x5) (* x4 x5 x6)))) (and (case7.25 zero) (times p7.22 x40) (times p7.23 x40) (times p7.0 x5) (times (* p7.0 x5) (+ 1.0 x6)) (times p7.1 x2) (times (* p7.1 x2) (+ 1.0 x6)) (vanishes p7.15 (- 0.0 1.0 x6)) (vanishes p7.24 (- 0.0 1.0 x6)) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x5) (* x0 x5 x6) (* x6 x40)) x5 (* x5 x6))) (vanishes (- 1.0 x2 x3) (- (* x6 x40) (* x0 x2) (* x0 x2 x6))) (vanishes (- 1.0 x0 x1) (- (+ x5 (* x5 x6)) (* x4 x5) (* x4 x5 x6) (* x5 x5) (* x5 x5 x6))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case7.26 zero) (times p7.0 (+ 1.0 x6)) (times (- x6 1.0) x40) (vanishes p7.20 (- 0.0 1.0 x6)) (vanishes p7.24 (- 0.0 1.0 x6))) (and (case7.28 zero) (times (+ 1.0 x6) (- x62 x57))) (and (case7.29 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case7.33 zero) (times x45 p7.31) (vanishes p7.32 (- 0.0 1.0 x6))) (and (case7.37 zero) (times p7.4 (+ 1.0 x6)) (times (- x6 1.0) x45) (vanishes p7.35 (- 0.0 1.0 x6)) (vanishes p7.36 (- 0.0 1.0 x6))) (and (case7.39 zero) (squared p7.23 (- (* 2.0 x0) 1.0)) (times p7.3 (- x6 1.0)) (times p7.4 (- x6 1.0)) (times p7.4 x1) (times (* p7.4 x1) (+ 1.0 x6)) (times p7.3 x0) (times (* p7.3 x0) (+ 1.0 x6)) (times x0 x1) (times (* x0 x1) p7.19) (vanishes p7.38 (- 0.0 2.0 (* 2.0 x6))) (vanishes p7.36 (- 0.0 2.0 (* 2.0 x6))) (vanishes (- 1.0 x4 x5) (- (+ 1.0 (* 2.0 x0 x0) (* 2.0 x0 x0 x6)) (* 3.0 x0) (* x0 x6))) (vanishes (- 1.0 x2 x3) (- (+ (* 3.0 x0) (* x0 x6)) 1.0 (* 2.0 x0 x0) (* 2.0 x0 x0 x6))) (vanishes (- 1.0 x0 x1) (- (+ (* 2.0 x0 x2 x6) (* 2.0 x0 x4 x6) x4 x5 (* 2.0 x6 x45) (* 2.0 x45)) (* 2.0 x0 x2) (* 2.0 x0 x4) (* 2.0 x0 x5) (* 2.0 x0 x5 x6) (* 2.0 x1 x4) (* 2.0 x1 x4 x6) (* x4 x6) (* x5 x6))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case7.41 zero) (squared p7.19 (- (* 2.0 x0) 1.0)) (times p7.3 (- x6 1.0)) (times p7.4 (- x6 1.0)) (times p7.3 x1) (times (* p7.3 x1) (+ 1.0 x6)) (times p7.4 x0) (times (* p7.4 x0) (+ 1.0 x6)) (times x0 x1) (times (* x0 x1) p7.23) (vanishes p7.35 (- 0.0 2.0 (* 2.0 x6))) (vanishes p7.40 (- 0.0 2.0 (* 2.0 x6))) (vanishes (- 1.0 x4 x5) (- (+ x0 (* 3.0 x0 x6)) (* 2.0 x0 x0) (* 2.0 x0 x0 x6) x6)) (vanishes (- 1.0 x2 x3) (- (+ (* 2.0 x0 x0) (* 2.0 x0 x0 x6) x6) x0 (* 3.0 x0 x6))) (vanishes (- 1.0 x0 x1) (- (+ (* 2.0 x0 x4 x6) (* 2.0 x0 x5) (* 2.0 x0 x5 x6) x4 x5 (* 2.0 x6 x45) (* 2.0 x45)) (* 4.0 x0 x2) (* 2.0 x0 x3) (* 2.0 x0 x3 x6) (* 2.0 x0 x4) (* 2.0 x1 x5) (* 2.0 x1 x5 x6) (* x4 x6) (* x5 x6)))) (and (case7.42 zero) (times p7.3 (+ 1.0 x6)) (times (- x6 1.0) x45) (vanishes p7.38 (- 0.0 1.0 x6)) (vanishes p7.40 (- 0.0 1.0 x6)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d40 d45 d51 d52 d54 d57 d59 d60 d62 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.2 0.0) (case7.5 0.0) (case7.6 0.0) (case7.9 0.0) (case7.13 0.0) (case7.17 0.0) (case7.21 0.0) (case7.25 0.0) (case7.26 0.0) (case7.28 0.0) (case7.29 0.0) (case7.33 0.0) (case7.37 0.0) (case7.39 0.0) (case7.41 0.0) (case7.42 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'local_privacy/privacy_caps_both_flows.smt2', sha256 b40dce7f1b4d102f
