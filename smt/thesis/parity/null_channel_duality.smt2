; qifproof-script version 2
; null_channel_duality: every answer is unsat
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
(define-fun t24 () Real (+ x2 (- x4)))
(declare-const x26 Real)
(define-fun d26 () Bool (and (>= x26 t24) (>= x26 (- t24)) (or (= x26 t24) (= x26 (- t24)))))
(define-fun t32 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t37 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= t32 0.0) (= x40 0.0) (= (* x40 t32) (* x0 x2))))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= t37 0.0) (= x41 0.0) (= (* x41 t37) (* x0 x3))))
(define-fun t43 () Real (+ x40 (- x41)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (- t43)) (or (= x45 t43) (= x45 (- t43)))))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= t32 0.0) (= x48 0.0) (= (* x48 t32) (* x1 x4))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= t37 0.0) (= x52 0.0) (= (* x52 t37) (* x1 x5))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (= x26 0.0)) ; assume
(define-fun step3 () Bool (< 0.0 x2)) ; assume
(define-fun step4 () Bool (< x2 1.0)) ; assume
(define-fun step5 () Bool (not (= t32 0.0))) ; division
(define-fun step6 () Bool (not (= t37 0.0))) ; division
(define-fun step7 () Bool (and (= x45 0.0) (and (= x40 x0) (= x48 x1)) (and (= x41 x0) (= x52 x1)))) ; conclusion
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

; step 5, route direct
(assert (and d26 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d26 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (- (+ (* x0 x2) x4) 1.0 (* x0 x4)))
(define-fun p7.1 () Real (- (+ x2 x26) x4))
(define-fun case7.2 ((o Real)) Bool (and (>= p7.1 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 0.0 x26) o) (> x2 o) (> (- 1.0 x2) o) (>= p7.0 o)))
(define-fun p7.3 () Real (- (* x0 x4) (* x0 x2) x4))
(define-fun p7.4 () Real (- (+ x4 x26) x2))
(define-fun case7.5 ((o Real)) Bool (and (>= p7.4 o) (>= p7.1 o) (>= x0 o) (= (- 0.0 x26) o) (> x2 o) (> (- 1.0 x2) o) (>= p7.3 o)))
(define-fun p7.6 () Real (- 0.0 (* x0 x2) (* x1 x4)))
(define-fun p7.7 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun p7.8 () Real (- 0.0 (* x0 x3) (* x1 x5)))
(define-fun p7.9 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun p7.10 () Real (- (+ x40 x45) x41))
(define-fun p7.11 () Real (- (+ x41 x45) x40))
(define-fun p7.12 () Real (- (+ (* x0 x2 x41) (* x0 x2 x45) (* x4 x41) (* x4 x45)) (* x0 x2) (* x0 x4 x41) (* x0 x4 x45)))
(define-fun p7.13 () Real (- (+ (* x0 x2 x40) (* x1 x4 x40)) (* x0 x2)))
(define-fun case7.14 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= p7.13 o) (= p7.11 o) (> p7.12 o)))
(define-fun p7.15 () Real (- (+ (* x0 x2) (* x0 x4 x41) (* x0 x4 x45)) (* x0 x2 x41) (* x0 x2 x45) (* x4 x41) (* x4 x45)))
(define-fun case7.16 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= p7.13 o) (= p7.11 o) (> p7.15 o)))
(define-fun p7.17 () Real (- (+ (* x0 x0 x2) (* 2.0 x0 x0 x2 x4 x45) (* x0 x2 x45) (* x0 x4) (* 2.0 x0 x4 x4 x45) (* x4 x45)) (* x0 x0 x2 x2 x45) (* x0 x0 x4) (* x0 x0 x4 x4 x45) (* x0 x2) (* 2.0 x0 x2 x4 x45) (* x0 x4 x45) (* x4 x4 x45)))
(define-fun p7.18 () Real (- (+ (* x0 x3 x41) (* x1 x5 x41)) (* x0 x3)))
(define-fun case7.19 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= p7.18 o) (= p7.12 o) (> p7.17 o)))
(define-fun p7.20 () Real (- (+ (* x0 x0 x2 x2 x45) (* x0 x0 x4) (* x0 x0 x4 x4 x45) (* x0 x2) (* 2.0 x0 x2 x4 x45) (* x0 x4 x45) (* x4 x4 x45)) (* x0 x0 x2) (* 2.0 x0 x0 x2 x4 x45) (* x0 x2 x45) (* x0 x4) (* 2.0 x0 x4 x4 x45) (* x4 x45)))
(define-fun case7.21 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= p7.18 o) (= p7.12 o) (> p7.20 o)))
(define-fun p7.22 () Real (- (+ (* x0 x0 x2) (* x0 x4)) (* x0 x0 x4) (* x0 x2)))
(define-fun p7.23 () Real (- (+ 1.0 (* x0 x4)) (* x0 x2) x4))
(define-fun p7.24 () Real (- (+ (* x0 x2) x4) (* x0 x4)))
(define-fun case7.25 ((o Real)) Bool (and (> p7.23 o) (> p7.24 o) (> x45 o) (= p7.17 o) (>= p7.22 o)))
(define-fun p7.26 () Real (- (+ (* x0 x0 x4) (* x0 x2)) (* x0 x0 x2) (* x0 x4)))
(define-fun case7.27 ((o Real)) Bool (and (>= p7.4 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 0.0 x26) o) (> p7.26 o)))
(define-fun p7.28 () Real (- (+ (* x0 x2) (* x0 x2 x45) (* x0 x4 x41) (* x4 x45)) (* x0 x2 x41) (* x0 x4 x45) (* x4 x41)))
(define-fun case7.29 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= p7.13 o) (= p7.10 o) (> p7.28 o)))
(define-fun p7.30 () Real (- (+ (* x0 x2 x41) (* x0 x4 x45) (* x4 x41)) (* x0 x2) (* x0 x2 x45) (* x0 x4 x41) (* x4 x45)))
(define-fun case7.31 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= p7.13 o) (= p7.10 o) (> p7.30 o)))
(define-fun p7.32 () Real (- (+ (* 2.0 x0 x0 x2 x4 x45) (* x0 x0 x4) (* x0 x2) (* x0 x2 x45) (* 2.0 x0 x4 x4 x45) (* x4 x45)) (* x0 x0 x2) (* x0 x0 x2 x2 x45) (* x0 x0 x4 x4 x45) (* 2.0 x0 x2 x4 x45) (* x0 x4) (* x0 x4 x45) (* x4 x4 x45)))
(define-fun case7.33 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= p7.18 o) (= p7.28 o) (> p7.32 o)))
(define-fun p7.34 () Real (- (+ (* x0 x0 x2) (* x0 x0 x2 x2 x45) (* x0 x0 x4 x4 x45) (* 2.0 x0 x2 x4 x45) (* x0 x4) (* x0 x4 x45) (* x4 x4 x45)) (* 2.0 x0 x0 x2 x4 x45) (* x0 x0 x4) (* x0 x2) (* x0 x2 x45) (* 2.0 x0 x4 x4 x45) (* x4 x45)))
(define-fun case7.35 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= p7.18 o) (= p7.28 o) (> p7.34 o)))
(define-fun case7.36 ((o Real)) Bool (and (> p7.23 o) (> p7.24 o) (> x45 o) (= p7.32 o) (>= p7.26 o)))
(define-fun case7.37 ((o Real)) Bool (and (>= p7.1 o) (>= x0 o) (>= x1 o) (= (- 1.0 x0 x1) o) (= (- 0.0 x26) o) (> p7.22 o)))
(define-fun case7.38 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (> p7.24 o) (= p7.13 o) (> (- x0 x40) o) (>= p7.26 o)))
(define-fun case7.39 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (> p7.24 o) (= p7.13 o) (> (- x40 x0) o) (>= p7.22 o)))
(define-fun case7.40 ((o Real)) Bool (and (>= p7.4 o) (>= p7.1 o) (>= x0 o) (= (- 0.0 x26) o) (> p7.26 o)))
(define-fun p7.41 () Real (- (+ (* x0 x2 x48) (* x1 x4 x48)) (* x1 x4)))
(define-fun case7.42 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (> p7.24 o) (= p7.41 o) (> (- x1 x48) o) (>= p7.22 o)))
(define-fun case7.43 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (> p7.24 o) (= p7.41 o) (> (- x48 x1) o) (>= p7.26 o)))
(define-fun case7.44 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p7.23 o) (= p7.18 o) (> (- x0 x41) o) (>= p7.22 o)))
(define-fun case7.45 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p7.23 o) (= p7.18 o) (> (- x41 x0) o) (>= p7.26 o)))
(define-fun p7.46 () Real (- (+ (* x0 x3 x52) (* x1 x5 x52)) (* x1 x5)))
(define-fun case7.47 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p7.23 o) (= p7.46 o) (> (- x1 x52) o) (>= p7.26 o)))
(define-fun case7.48 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p7.23 o) (= p7.46 o) (> (- x52 x1) o) (>= p7.22 o)))
(push 1) (assert (and pinned (or (and (case7.2 zero) (times (- 1.0 x2) (- 1.0 x2)) (times x2 (- 1.0 x2)) (times p7.1 x1) (vanishes (- 0.0 x26) (- 1.0 x0)) (vanishes (- 1.0 x0 x1) (- (+ x2 x26) x4))) (and (case7.5 zero) (times x2 (- 1.0 x2)) (times x2 x2) (times p7.1 x0) (vanishes (- 0.0 x26) (+ 1.0 x0))) (and (case7.14 zero) (vanishes p7.11 (- (* x0 x4) (* x0 x2) x4)) (vanishes (- 1.0 x0 x1) (- 0.0 (* x4 x40)))) (and (case7.16 zero) (vanishes p7.11 (- (+ (* x0 x2) x4) (* x0 x4))) (vanishes (- 1.0 x0 x1) (* x4 x40))) (and (case7.19 zero) (vanishes p7.18 (- (+ (* x0 x2) x4) (* x0 x4))) (vanishes p7.12 (- (+ (* x0 x2) x4) 1.0 (* x0 x4))) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x4 x41) (* x0 x2 x41) (* x4 x41)) (* x0 x0 x2 x41) (* 2.0 x0 x4 x41))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x2 x41) (* x0 x0 x4) (* x0 x4 x41)) (* x0 x0 x2) (* x0 x0 x4 x41) (* x0 x4))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2 x5 x41) (* x4 x5 x41)) (* x0 x4 x5 x41)))) (and (case7.21 zero) (vanishes p7.18 (- (* x0 x4) (* x0 x2) x4)) (vanishes p7.12 (- (+ 1.0 (* x0 x4)) (* x0 x2) x4)) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x2 x41) (* 2.0 x0 x4 x41)) (* x0 x0 x4 x41) (* x0 x2 x41) (* x4 x41))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x2) (* x0 x0 x4 x41) (* x0 x4)) (* x0 x0 x2 x41) (* x0 x0 x4) (* x0 x4 x41))) (vanishes (- 1.0 x0 x1) (- (* x0 x4 x5 x41) (* x0 x2 x5 x41) (* x4 x5 x41)))) (and (case7.25 zero) (times p7.23 p7.24) (times (* p7.23 p7.24) x45)) (and (case7.27 zero) (times p7.4 x0) (times (* p7.4 x0) x1) (vanishes (- 0.0 x26) (- x0 (* x0 x0))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x4) (* x0 x26)) (* x0 x2)))) (and (case7.29 zero) (vanishes p7.10 (- (* x0 x4) (* x0 x2) x4)) (vanishes (- 1.0 x0 x1) (* x4 x40))) (and (case7.31 zero) (vanishes p7.10 (- (+ (* x0 x2) x4) (* x0 x4))) (vanishes (- 1.0 x0 x1) (- 0.0 (* x4 x40))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case7.33 zero) (vanishes p7.18 (- (* x0 x4) (* x0 x2) x4)) (vanishes p7.28 (- (+ (* x0 x2) x4) 1.0 (* x0 x4))) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x2 x41) (* 2.0 x0 x4 x41)) (* x0 x0 x4 x41) (* x0 x2 x41) (* x4 x41))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x2) (* x0 x0 x4 x41) (* x0 x4)) (* x0 x0 x2 x41) (* x0 x0 x4) (* x0 x4 x41))) (vanishes (- 1.0 x0 x1) (- (* x0 x4 x5 x41) (* x0 x2 x5 x41) (* x4 x5 x41)))) (and (case7.35 zero) (vanishes p7.18 (- (+ (* x0 x2) x4) (* x0 x4))) (vanishes p7.28 (- (+ 1.0 (* x0 x4)) (* x0 x2) x4)) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x4 x41) (* x0 x2 x41) (* x4 x41)) (* x0 x0 x2 x41) (* 2.0 x0 x4 x41))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x2 x41) (* x0 x0 x4) (* x0 x4 x41)) (* x0 x0 x2) (* x0 x0 x4 x41) (* x0 x4))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2 x5 x41) (* x4 x5 x41)) (* x0 x4 x5 x41)))) (and (case7.36 zero) (times p7.23 p7.24) (times (* p7.23 p7.24) x45)) (and (case7.37 zero) (times p7.1 x0) (times (* p7.1 x0) x1) (vanishes (- 0.0 x26) (- x0 (* x0 x0))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2) (* x0 x26)) (* x0 x4)))) (and (case7.38 zero) (times p7.24 (- x0 x40)) (vanishes (- 1.0 x0 x1) (* x4 x40))) (and (case7.39 zero) (times p7.24 (- x40 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 (* x4 x40)))) (and (case7.40 zero) (times p7.4 x0) (times p7.1 x0) (times (* p7.1 x0) x0) (vanishes (- 0.0 x26) (+ x0 (* x0 x0)))) (and (case7.42 zero) (times p7.24 (- x1 x48)) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2) (* x4 x48)) (* x0 x4)))) (and (case7.43 zero) (times p7.24 (- x48 x1)) (vanishes (- 1.0 x0 x1) (- (* x0 x4) (* x0 x2) (* x4 x48)))) (and (case7.44 zero) (times p7.23 (- x0 x41)) (vanishes (- 1.0 x4 x5) (- x41 (* x0 x41))) (vanishes (- 1.0 x2 x3) (- (* x0 x41) x0)) (vanishes (- 1.0 x0 x1) (* x5 x41))) (and (case7.45 zero) (times p7.23 (- x41 x0)) (vanishes (- 1.0 x4 x5) (- (* x0 x41) x41)) (vanishes (- 1.0 x2 x3) (- x0 (* x0 x41))) (vanishes (- 1.0 x0 x1) (- 0.0 (* x5 x41))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case7.47 zero) (times p7.23 (- x1 x52)) (vanishes (- 1.0 x4 x5) (- (+ x0 x52) 1.0 (* x0 x52))) (vanishes (- 1.0 x2 x3) (* x0 x52)) (vanishes (- 1.0 x0 x1) (- (+ 1.0 (* x0 x4) (* x5 x52)) (* x0 x2) x4 x5))) (and (case7.48 zero) (times p7.23 (- x52 x1)) (vanishes (- 1.0 x4 x5) (- (+ 1.0 (* x0 x52)) x0 x52)) (vanishes (- 1.0 x2 x3) (- 0.0 (* x0 x52))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2) x4 x5) 1.0 (* x0 x4) (* x5 x52))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d26 d40 d41 d45 d48 d52 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.2 0.0) (case7.5 0.0) (case7.14 0.0) (case7.16 0.0) (case7.19 0.0) (case7.21 0.0) (case7.25 0.0) (case7.27 0.0) (case7.29 0.0) (case7.31 0.0) (case7.33 0.0) (case7.35 0.0) (case7.36 0.0) (case7.37 0.0) (case7.38 0.0) (case7.39 0.0) (case7.40 0.0) (case7.42 0.0) (case7.43 0.0) (case7.44 0.0) (case7.45 0.0) (case7.47 0.0) (case7.48 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity/null_channel_duality.smt2', sha256 9ab3f5d6afefcf92
