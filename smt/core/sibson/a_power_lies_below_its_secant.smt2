; qifproof-script version 3
; a_power_lies_below_its_secant: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; c
(declare-const x2 Real) ; top
(declare-const x3 Real) ; alpha
(declare-const x18 Real)
(define-fun d18 () Bool (ite (= x3 0.0) (= x18 0.0) (= (* x18 x3) 1.0)))
(declare-const x22 Real)
(define-fun d22 () Bool true)
(define-fun t24 () Bool (< 0.0 (* x22 x1)))
(define-fun t33 () Real (+ x3 (- 1.0)))
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x38 Real)
(define-fun d38 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= x2 0.0) (= x39 0.0) (= (* x39 x2) x38)))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= x2 0.0) (= x42 0.0) (= (* x42 x2) x1)))
(declare-const x51 Real)
(define-fun d51 () Bool true)
(define-fun t64 () Real (+ (- x3) x3))
(declare-const x71 Real)
(define-fun d71 () Bool true)
(declare-const x100 Real)
(define-fun d100 () Bool true)
(declare-const x101 Real)
(define-fun d101 () Bool true)
(declare-const x106 Real)
(define-fun d106 () Bool true)
(declare-const x109 Real)
(define-fun d109 () Bool true)
(declare-const x112 Real)
(define-fun d112 () Bool true)
(define-fun x117 () Real x112)
(define-fun d117 () Bool true)
(declare-const x125 Real)
(define-fun d125 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (< 0.0 x3)) ; domain
(define-fun step4 () Bool (<= x1 x2)) ; assume
(define-fun step5 () Bool (not (= x3 0.0))) ; division
(define-fun step6 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x18)))) ; division
(define-fun step7 () Bool (<= 0.0 x22)) ; law
(define-fun step8 () Bool (<= 0.0 x22)) ; law
(define-fun step9 () Bool (or t24 (and (<= 0.0 (* x22 x1)) (< 0.0 x3)))) ; division
(define-fun step10 () Bool (or (< 0.0 x2) (and (<= 0.0 x2) (< 0.0 x3)))) ; division
(define-fun step11 () Bool (and (<= 0.0 x42) (<= x42 1.0) (= x1 (* x2 x42)))) ; require
(define-fun step12 () Bool (or (< 0.0 x42) (and (<= 0.0 x42) (< 0.0 x3)))) ; division
(define-fun step13 () Bool (<= 0.0 x51)) ; law
(define-fun step14 () Bool (and (= 1.0 1.0) (<= 0.0 x42))) ; require
(define-fun step15 () Bool (= x71 x42)) ; law
(define-fun step16 () Bool (or (not (<= x3 1.0)) (and (and (or (< x42 1.0) (<= x51 x71)) (or (< 1.0 x42) (<= x71 x51))) true))) ; law
(define-fun step17 () Bool (or (not (<= 1.0 x3)) (and (and (or (< x42 1.0) (<= x71 x51)) (or (< 1.0 x42) (<= x51 x71))) true))) ; law
(define-fun step18 () Bool (<= (* t33 x51) (* t33 x42))) ; require
(define-fun step19 () Bool (<= 0.0 x38)) ; law
(define-fun step20 () Bool (<= 0.0 x34)) ; law
(define-fun step21 () Bool (and (<= 0.0 x1) (or (and (< 0.0 x2) (= (* x42 x2) x1)) (and (= x2 0.0) (= x42 0.0))))) ; require
(define-fun step22 () Bool (= x51 (* x100 x101))) ; law
(define-fun step23 () Bool (and (= (* x22 x1) (* x22 x1)) (<= 0.0 x22) (<= 0.0 x1))) ; require
(define-fun step24 () Bool (= x34 (* x106 x100))) ; law
(define-fun step25 () Bool (= x106 x109)) ; law
(define-fun step26 () Bool (= t64 t64)) ; require
(define-fun step27 () Bool (= x112 (* x101 x38))) ; law
(define-fun step28 () Bool (or (not (and (= 0.0 0.0) (< 0.0 x2))) (and (= x117 1.0) true))) ; law
(define-fun step29 () Bool (and (= x0 x0) (= (* x18 x3) 1.0))) ; require
(define-fun step30 () Bool (= x109 x125)) ; law
(define-fun step31 () Bool (and (= 1.0 1.0) (<= 0.0 x0))) ; require
(define-fun step32 () Bool (= x125 x0)) ; law
(define-fun step33 () Bool (or (and t24 (< 0.0 x34)) (and (<= (* x22 x1) 0.0) (= x34 0.0)))) ; law
(define-fun step34 () Bool (= x34 (* (* x0 x38) x51))) ; require
(define-fun step35 () Bool (= (* x1 x39) (* x38 x42))) ; require
(define-fun step36 () Bool (<= 0.0 (* x0 x38))) ; require
(define-fun step37 () Bool (<= (* t33 x34) (* (* (* t33 x0) x1) x39))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d18 d39 d42 (not d117))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d18 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(define-fun p7.0 () Real (- 0.0 (* x1 x22)))
(define-fun case7.1 ((o Real)) Bool (and (>= x1 o) (>= x22 o) (> p7.0 o)))
(push 1) (assert (and pinned (and (case7.1 zero) (times x1 x22)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d22 step0 step1 step2 step3 step4 step5 step6 (not step9) step7 step8 (not (case7.1 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 8, route guided
; closed directly by: none
(push 1) (assert (and d18 d22 step0 step1 step2 step3 step4 step5 step6 step9 (not step10) step7 step8 (not false))) (check-sat) (pop 1) (reset-assertions)

; step 9, route guided
; closed directly by: none
(define-fun p9.0 () Real (- (* x2 x42) x1))
(define-fun case9.1 ((o Real)) Bool (and (>= x1 o) (> (- 0.0 x42) o) (= p9.0 o) (> x2 o)))
(define-fun case9.2 ((o Real)) Bool (and (>= (- x2 x1) o) (> (- x42 1.0) o) (= p9.0 o) (> x2 o)))
(define-fun case9.3 ((o Real)) Bool (and (>= x1 o) (> p9.0 o) (= x2 o)))
(define-fun p9.4 () Real (- x1 (* x2 x42)))
(define-fun case9.5 ((o Real)) Bool (and (>= (- x2 x1) o) (> p9.4 o) (= x2 o)))
(define-fun p9.6 () Real (- (+ (* x3 x51) x42) (* x3 x42) x51))
(define-fun case9.7 ((o Real)) Bool (and (= (- x42 x71) o) (> p9.6 o) (> (- x3 1.0) o) (>= (- x71 x51) o)))
(define-fun case9.8 ((o Real)) Bool (and (= (- x42 x71) o) (> p9.6 o) (>= (- x51 x71) o) (> (- 1.0 x3) o)))
(define-fun case9.9 ((o Real)) Bool (and (= (- x42 x71) o) (> p9.6 o) (= (- x71 x51) o)))
(define-fun p9.10 () Real (- 1.0 (* x3 x18)))
(define-fun p9.11 () Real (- (* x3 x18) 1.0))
(define-fun case9.12 ((o Real)) Bool (and (> x3 o) (= p9.11 o) (> p9.10 o)))
(define-fun case9.13 ((o Real)) Bool (and (> x3 o) (= p9.11 o) (> p9.11 o)))
(define-fun absurd9.14 ((x0 Real) (x34 Real) (x38 Real) (x51 Real) (x100 Real) (x101 Real) (x106 Real) (x109 Real) (x125 Real)) Bool (and (or (> (- (* x0 x38 x51) x34) 0.0) (> (- x34 (* x0 x38 x51)) 0.0)) (= (- 0.0 x34) 0.0) (= (- x0 x125) 0.0) (= (- x125 x109) 0.0) (= (- x109 x106) 0.0) (= (- (* x100 x106) x34) 0.0) (= (- (* x100 x101) x51) 0.0)))
(define-fun p9.15 () Real (- (* x0 x38 x51) x34))
(define-fun p9.16 () Real (- (* x100 x106) x34))
(define-fun p9.17 () Real (- (* x100 x101) x51))
(define-fun case9.18 ((o Real)) Bool (and (= (- 0.0 x34) o) (= (- x0 x125) o) (= (- x125 x109) o) (= (- x109 x106) o) (= p9.16 o) (= p9.17 o) (> p9.15 o)))
(define-fun p9.19 () Real (- x34 (* x0 x38 x51)))
(define-fun case9.20 ((o Real)) Bool (and (= (- 0.0 x34) o) (= (- x0 x125) o) (= (- x125 x109) o) (= (- x109 x106) o) (= p9.16 o) (= p9.17 o) (> p9.19 o)))
(define-fun case9.21 ((o Real)) Bool (and (= (- 0.0 x1) o) (> (* x1 x22) o)))
(define-fun p9.22 () Real (- (* x38 x101) x112))
(define-fun case9.23 ((o Real)) Bool (and (= p9.17 o) (= p9.16 o) (= (- x109 x106) o) (= p9.22 o) (= (- x125 x109) o) (= (- x0 x125) o) (= (- 1.0 x112) o) (> p9.15 o)))
(define-fun case9.24 ((o Real)) Bool (and (= p9.17 o) (= p9.16 o) (= (- x109 x106) o) (= p9.22 o) (= (- x125 x109) o) (= (- x0 x125) o) (= (- 1.0 x112) o) (> p9.19 o)))
(define-fun p9.25 () Real (- (* x38 x42) (* x1 x39)))
(define-fun case9.26 ((o Real)) Bool (and (= p9.0 o) (= x2 o) (= x42 o) (> p9.25 o)))
(define-fun p9.27 () Real (- (* x1 x39) (* x38 x42)))
(define-fun case9.28 ((o Real)) Bool (and (= p9.0 o) (= x2 o) (= x42 o) (> p9.27 o)))
(define-fun p9.29 () Real (- (* x2 x39) x38))
(define-fun case9.30 ((o Real)) Bool (and (= p9.0 o) (= p9.29 o) (> x2 o) (> p9.25 o)))
(define-fun case9.31 ((o Real)) Bool (and (= p9.0 o) (= p9.29 o) (> x2 o) (> p9.27 o)))
(define-fun p9.32 () Real (- 0.0 (* x0 x38)))
(define-fun case9.33 ((o Real)) Bool (and (>= x0 o) (>= x38 o) (> p9.32 o)))
(define-fun p9.34 () Real (- (* x2 x39 x42) (* x38 x51)))
(define-fun p9.35 () Real (- (+ (* x3 x42) x51) (* x3 x51) x42))
(define-fun case9.36 ((o Real)) Bool (and (= p9.0 o) (>= p9.35 o) (>= x38 o) (= p9.25 o) (> (- 1.0 x3) o) (> p9.34 o)))
(define-fun p9.37 () Real (- (* x38 x51) (* x2 x39 x42)))
(define-fun p9.38 () Real (- (+ (* x0 x1 x39) (* x3 x34)) (* x0 x1 x3 x39) x34))
(define-fun case9.39 ((o Real)) Bool (and (= p9.0 o) (= p9.15 o) (> p9.38 o) (= p9.34 o)))
(define-fun case9.40 ((o Real)) Bool (and (>= x0 o) (= p9.0 o) (= p9.15 o) (> p9.38 o) (> (- 1.0 x3) o) (> p9.37 o)))
(define-fun case9.41 ((o Real)) Bool (and (= p9.0 o) (= p9.15 o) (> p9.38 o) (= (- 1.0 x3) o)))
(define-fun case9.42 ((o Real)) Bool (and (= p9.0 o) (>= p9.35 o) (>= x38 o) (= p9.25 o) (> (- x3 1.0) o) (> p9.37 o)))
(define-fun case9.43 ((o Real)) Bool (and (= p9.0 o) (= p9.15 o) (> p9.38 o) (= p9.37 o)))
(define-fun case9.44 ((o Real)) Bool (and (>= x0 o) (= p9.0 o) (= p9.15 o) (> p9.38 o) (> (- x3 1.0) o) (> p9.34 o)))
(push 1) (assert (and pinned (or (and (case9.1 zero) (times (- 0.0 x42) x2)) (and (case9.2 zero) (times (- x42 1.0) x2)) (and (case9.3 zero) (vanishes x2 (- 0.0 x42))) (and (case9.5 zero) (vanishes x2 (- x42 1.0))) (and (case9.7 zero) (times (- x3 1.0) (- x71 x51)) (vanishes (- x42 x71) (- x3 1.0))) (and (case9.8 zero) (times (- x51 x71) (- 1.0 x3)) (vanishes (- x42 x71) (- x3 1.0))) (and (case9.9 zero) (vanishes (- x71 x51) (- x3 1.0)) (vanishes (- x42 x71) (- x3 1.0))) (and (case9.12 zero) (times x3 p9.10) (vanishes p9.11 x3)) (and (case9.13 zero) (times x3 p9.11) (vanishes p9.11 (- 0.0 x3))) (and (case9.18 zero) (vanishes (- 0.0 x34) (- (* x38 x101) 1.0)) (vanishes (- x0 x125) (- 0.0 (* x38 x100 x101))) (vanishes (- x125 x109) (- 0.0 (* x38 x100 x101))) (vanishes (- x109 x106) (- 0.0 (* x38 x100 x101))) (vanishes p9.16 (- 0.0 (* x38 x101))) (vanishes p9.17 (* x0 x38))) (and (case9.20 zero) (vanishes (- 0.0 x34) (- 1.0 (* x38 x101))) (vanishes (- x0 x125) (* x38 x100 x101)) (vanishes (- x125 x109) (* x38 x100 x101)) (vanishes (- x109 x106) (* x38 x100 x101)) (vanishes p9.16 (* x38 x101)) (vanishes p9.17 (- 0.0 (* x0 x38)))) (and (case9.21 zero) (vanishes (- 0.0 x1) x22)) (and (case9.23 zero) (vanishes (- x0 x125) (- 0.0 (* x38 x100 x101))) (vanishes (- x125 x109) (- 0.0 (* x38 x100 x101))) (vanishes (- x109 x106) (- 0.0 (* x38 x100 x101))) (vanishes p9.16 (- 0.0 (* x38 x101))) (vanishes p9.17 (* x0 x38)) (vanishes (- 1.0 x112) x34) (vanishes p9.22 (- 0.0 x34)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case9.24 zero) (vanishes (- x0 x125) (* x38 x100 x101)) (vanishes (- x125 x109) (* x38 x100 x101)) (vanishes (- x109 x106) (* x38 x100 x101)) (vanishes p9.16 (* x38 x101)) (vanishes p9.17 (- 0.0 (* x0 x38))) (vanishes (- 1.0 x112) (- 0.0 x34)) (vanishes p9.22 x34)) (and (case9.26 zero) (vanishes x42 (- 0.0 x38)) (vanishes x2 (* x39 x42)) (vanishes p9.0 (- 0.0 x39))) (and (case9.28 zero) (vanishes x42 x38) (vanishes x2 (- 0.0 (* x39 x42))) (vanishes p9.0 x39)) (and (case9.30 zero) (times x2 p9.25) (vanishes p9.29 (* x2 x42)) (vanishes p9.0 (- 0.0 (* x2 x39)))) (and (case9.31 zero) (times x2 p9.27) (vanishes p9.29 (- 0.0 (* x2 x42))) (vanishes p9.0 (* x2 x39))) (and (case9.33 zero) (times x0 x38)) (and (case9.36 zero) (times (- 1.0 x3) p9.34) (times p9.35 x38) (vanishes p9.25 (- 1.0 x3)) (vanishes p9.0 (- (* x3 x39) x39))) (and (case9.39 zero) (vanishes p9.15 (- x3 1.0)) (vanishes p9.0 (- (* x0 x39) (* x0 x3 x39))) (vanishes p9.34 (- (* x0 x3) x0))) (and (case9.40 zero) (times x0 (- 1.0 x3)) (times (* x0 (- 1.0 x3)) p9.37) (vanishes p9.15 (- x3 1.0)) (vanishes p9.0 (- (* x0 x39) (* x0 x3 x39)))) (and (case9.41 zero) (vanishes (- 1.0 x3) (- (* x0 x38 x51) (* x0 x2 x39 x42))) (vanishes p9.15 (- x3 1.0)) (vanishes p9.0 (- (* x0 x39) (* x0 x3 x39))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case9.42 zero) (times (- x3 1.0) p9.37) (times p9.35 x38) (vanishes p9.25 (- 1.0 x3)) (vanishes p9.0 (- (* x3 x39) x39))) (and (case9.43 zero) (vanishes p9.15 (- x3 1.0)) (vanishes p9.0 (- (* x0 x39) (* x0 x3 x39))) (vanishes p9.37 (- x0 (* x0 x3)))) (and (case9.44 zero) (times x0 (- x3 1.0)) (times (* x0 (- x3 1.0)) p9.34) (vanishes p9.15 (- x3 1.0)) (vanishes p9.0 (- (* x0 x39) (* x0 x3 x39))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.14 x0 x34 x38 x51 x100 x101 x106 x109 x125) (not (or (case9.18 0.0) (case9.20 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d22 d34 d38 d39 d42 d51 d71 d100 d101 d106 d109 d112 d117 d125 step0 step1 step2 step3 step4 step5 step6 step9 step10 (not step37) step7 step8 step13 (or (not step14) step15) step16 step17 step19 step20 (or (not step21) step22) (or (not step23) step24) step25 (or (not step26) step27) step28 (or (not step29) step30) (or (not step31) step32) step33 (not (or (case9.1 0.0) (case9.2 0.0) (case9.3 0.0) (case9.5 0.0) (case9.7 0.0) (case9.8 0.0) (case9.9 0.0) (case9.12 0.0) (case9.13 0.0) (case9.21 0.0) (absurd9.14 x0 x34 x38 x51 x100 x101 x106 x109 x125) (case9.23 0.0) (case9.24 0.0) (case9.26 0.0) (case9.28 0.0) (case9.30 0.0) (case9.31 0.0) (case9.33 0.0) (case9.36 0.0) (case9.39 0.0) (case9.40 0.0) (case9.41 0.0) (case9.42 0.0) (case9.43 0.0) (case9.44 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'sibson/a_power_lies_below_its_secant.smt2', sha256 66befdb1098c1e72
