; qifproof-script version 3
; tilting_is_multiplicative: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a1
(declare-const x1 Real) ; b1
(declare-const x2 Real) ; a2
(declare-const x3 Real) ; b2
(declare-const x4 Real) ; alpha
(declare-const x18 Real)
(define-fun d18 () Bool (ite (= (* x1 x3) 0.0) (= x18 0.0) (= (* x18 (* x1 x3)) (* x0 x2))))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= x1 0.0) (= x23 0.0) (= (* x23 x1) x0)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= x3 0.0) (= x28 0.0) (= (* x28 x3) x2)))
(declare-const x33 Real)
(define-fun d33 () Bool true)
(declare-const x35 Real)
(define-fun d35 () Bool true)
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x55 Real)
(define-fun d55 () Bool true)
(declare-const x56 Real)
(define-fun d56 () Bool true)
(declare-const x68 Real)
(define-fun d68 () Bool true)
(declare-const x69 Real)
(define-fun d69 () Bool true)
(declare-const x82 Real)
(define-fun d82 () Bool true)
(declare-const x83 Real)
(define-fun d83 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (<= 0.0 x3)) ; domain
(define-fun step4 () Bool (< 0.0 x4)) ; domain
(define-fun step5 () Bool (or (< 0.0 x18) (and (<= 0.0 x18) (< 0.0 x4)))) ; division
(define-fun step6 () Bool (or (< 0.0 x23) (and (<= 0.0 x23) (< 0.0 x4)))) ; division
(define-fun step7 () Bool (or (< 0.0 x28) (and (<= 0.0 x28) (< 0.0 x4)))) ; division
(define-fun step8 () Bool (<= 0.0 x37)) ; law
(define-fun step9 () Bool (<= 0.0 x35)) ; law
(define-fun step10 () Bool (<= 0.0 x33)) ; law
(define-fun step11 () Bool (and (<= 0.0 x2) (or (and (< 0.0 x3) (= (* x28 x3) x2)) (and (= x3 0.0) (= x28 0.0))))) ; require
(define-fun step12 () Bool (= x37 (* x55 x56))) ; law
(define-fun step13 () Bool (and (<= 0.0 x0) (or (and (< 0.0 x1) (= (* x23 x1) x0)) (and (= x1 0.0) (= x23 0.0))))) ; require
(define-fun step14 () Bool (= x35 (* x68 x69))) ; law
(define-fun step15 () Bool (and (<= 0.0 (* x0 x2)) (or (and (< 0.0 (* x1 x3)) (= (* x18 (* x1 x3)) (* x0 x2))) (and (= (* x1 x3) 0.0) (= x18 0.0))))) ; require
(define-fun step16 () Bool (= x33 (* x82 x83))) ; law
(define-fun step17 () Bool (and (= (* x0 x2) (* x0 x2)) (<= 0.0 x0) (<= 0.0 x2))) ; require
(define-fun step18 () Bool (= x82 (* x68 x55))) ; law
(define-fun step19 () Bool (and (= (* x1 x3) (* x1 x3)) (<= 0.0 x1) (<= 0.0 x3))) ; require
(define-fun step20 () Bool (= x83 (* x69 x56))) ; law
(define-fun step21 () Bool (<= 0.0 x55)) ; law
(define-fun step22 () Bool (= (* (* x1 x3) x33) (* (* x1 x35) (* x3 x37)))) ; conclusion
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
(assert (and d18 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d18 d23 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d18 d23 d28 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: none
(define-fun absurd8.0 ((x4 Real) (x28 Real)) Bool (and (or (> x28 0.0) (and (>= x28 0.0) (> x4 0.0))) (> (- 0.0 x28) 0.0)))
(define-fun absurd8.1 ((x3 Real) (x4 Real) (x28 Real)) Bool (and (or (or (> (- 0.0 x3) 0.0) (> x3 0.0)) (or (> (- 0.0 x28) 0.0) (> x28 0.0))) (= x3 0.0) (or (> x28 0.0) (and (>= x28 0.0) (> x4 0.0))) (= x28 0.0)))
(define-fun p8.2 () Real (- x2 (* x3 x28)))
(define-fun p8.3 () Real (- (* x3 x28) x2))
(define-fun absurd8.4 ((x4 Real) (x23 Real)) Bool (and (or (> x23 0.0) (and (>= x23 0.0) (> x4 0.0))) (> (- 0.0 x23) 0.0)))
(define-fun absurd8.5 ((x1 Real) (x4 Real) (x23 Real)) Bool (and (or (or (> (- 0.0 x1) 0.0) (> x1 0.0)) (or (> (- 0.0 x23) 0.0) (> x23 0.0))) (= x1 0.0) (or (> x23 0.0) (and (>= x23 0.0) (> x4 0.0))) (= x23 0.0)))
(define-fun p8.6 () Real (- x0 (* x1 x23)))
(define-fun p8.7 () Real (- (* x1 x23) x0))
(define-fun absurd8.8 ((x1 Real) (x3 Real)) Bool (and (> (- 0.0 (* x1 x3)) 0.0) (>= x1 0.0) (>= x3 0.0)))
(define-fun p8.9 () Real (- 0.0 (* x1 x3)))
(define-fun case8.10 ((o Real)) Bool (and (> p8.9 o) (>= x1 o) (>= x3 o)))
(define-fun absurd8.11 ((x4 Real) (x18 Real)) Bool (and (or (> x18 0.0) (and (>= x18 0.0) (> x4 0.0))) (> (- 0.0 x18) 0.0)))
(define-fun absurd8.12 ((x1 Real) (x3 Real) (x4 Real) (x18 Real)) Bool (and (or (or (> (- 0.0 (* x1 x3)) 0.0) (> (* x1 x3) 0.0)) (or (> (- 0.0 x18) 0.0) (> x18 0.0))) (>= x1 0.0) (>= x3 0.0) (= (* x1 x3) 0.0) (or (> x18 0.0) (and (>= x18 0.0) (> x4 0.0))) (= x18 0.0)))
(define-fun p8.13 () Real (- 0.0 (* x0 x2)))
(define-fun case8.14 ((o Real)) Bool (and (>= x0 o) (>= x2 o) (> p8.13 o)))
(define-fun p8.15 () Real (- (* x0 x2) (* x1 x3 x18)))
(define-fun p8.16 () Real (- (* x1 x3 x18) (* x0 x2)))
(define-fun p8.17 () Real (- (* x1 x3 x35 x37) (* x1 x3 x33)))
(define-fun p8.18 () Real (- (* x56 x69) x83))
(define-fun p8.19 () Real (- (* x55 x68) x82))
(define-fun p8.20 () Real (- (* x82 x83) x33))
(define-fun p8.21 () Real (- (* x68 x69) x35))
(define-fun p8.22 () Real (- (* x55 x56) x37))
(define-fun case8.23 ((o Real)) Bool (and (= p8.22 o) (= p8.21 o) (= p8.20 o) (= p8.19 o) (= p8.18 o) (> p8.17 o)))
(define-fun p8.24 () Real (- (* x1 x3 x33) (* x1 x3 x35 x37)))
(define-fun case8.25 ((o Real)) Bool (and (= p8.22 o) (= p8.21 o) (= p8.20 o) (= p8.19 o) (= p8.18 o) (> p8.24 o)))
(push 1) (assert (and pinned (or (and (case8.10 zero) (times x1 x3)) (and (case8.14 zero) (times x0 x2)) (and (case8.23 zero) (vanishes p8.18 (- 0.0 (* x1 x3 x55 x68))) (vanishes p8.19 (- 0.0 (* x1 x3 x83))) (vanishes p8.20 (- 0.0 (* x1 x3))) (vanishes p8.21 (* x1 x3 x55 x56)) (vanishes p8.22 (* x1 x3 x35))) (and (case8.25 zero) (vanishes p8.18 (* x1 x3 x55 x68)) (vanishes p8.19 (* x1 x3 x83)) (vanishes p8.20 (* x1 x3)) (vanishes p8.21 (- 0.0 (* x1 x3 x55 x56))) (vanishes p8.22 (- 0.0 (* x1 x3 x35))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.0 x4 x28) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.1 x3 x4 x28) (not (absurd8.0 x4 x28)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.4 x4 x23) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.5 x1 x4 x23) (not (absurd8.4 x4 x23)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.8 x1 x3) (not (case8.10 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.11 x4 x18) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.12 x1 x3 x4 x18) (not (or (absurd8.8 x1 x3) (absurd8.11 x4 x18))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d23 d28 d33 d35 d37 d55 d56 d68 d69 d82 d83 step0 step1 step2 step3 step4 step5 step6 step7 (not step22) step8 step9 step10 (or (not step11) step12) (or (not step13) step14) (or (not step15) step16) (or (not step17) step18) (or (not step19) step20) step21 (not (or (absurd8.1 x3 x4 x28) (absurd8.0 x4 x28) (absurd8.5 x1 x4 x23) (absurd8.4 x4 x23) (case8.14 0.0) (absurd8.12 x1 x3 x4 x18) (absurd8.8 x1 x3) (absurd8.11 x4 x18) (case8.23 0.0) (case8.25 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi/tilting_is_multiplicative.smt2', sha256 b43fb0b5d5b0519e
