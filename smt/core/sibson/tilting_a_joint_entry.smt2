; qifproof-script version 3
; tilting_a_joint_entry: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; mass
(declare-const x2 Real) ; c
(declare-const x3 Real) ; alpha
(declare-const x15 Real)
(define-fun d15 () Bool (ite (= x1 0.0) (= x15 0.0) (= (* x15 x1) (* x0 x2))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= x3 0.0) (= x24 0.0) (= (* x24 x3) 1.0)))
(declare-const x28 Real)
(define-fun d28 () Bool true)
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x36 Real)
(define-fun d36 () Bool true)
(define-fun t41 () Real (+ (- x3) x3))
(declare-const x55 Real)
(define-fun d55 () Bool true)
(declare-const x56 Real)
(define-fun d56 () Bool true)
(declare-const x61 Real)
(define-fun d61 () Bool true)
(declare-const x62 Real)
(define-fun d62 () Bool true)
(declare-const x67 Real)
(define-fun d67 () Bool true)
(declare-const x71 Real)
(define-fun d71 () Bool true)
(declare-const x74 Real)
(define-fun d74 () Bool true)
(declare-const x77 Real)
(define-fun d77 () Bool true)
(define-fun x82 () Real x77)
(define-fun d82 () Bool true)
(declare-const x91 Real)
(define-fun d91 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (< 0.0 x3)) ; domain
(define-fun step4 () Bool (= x1 x0)) ; assume
(define-fun step5 () Bool (or (< 0.0 x15) (and (<= 0.0 x15) (< 0.0 x3)))) ; division
(define-fun step6 () Bool (not (= x3 0.0))) ; division
(define-fun step7 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x24)))) ; division
(define-fun step8 () Bool (<= 0.0 x28)) ; law
(define-fun step9 () Bool (<= 0.0 x28)) ; law
(define-fun step10 () Bool (or (< 0.0 (* x28 x2)) (and (<= 0.0 (* x28 x2)) (< 0.0 x3)))) ; division
(define-fun step11 () Bool (<= 0.0 x34)) ; law
(define-fun step12 () Bool (<= 0.0 x36)) ; law
(define-fun step13 () Bool (and (<= 0.0 (* x0 x2)) (or (and (< 0.0 x1) (= (* x15 x1) (* x0 x2))) (and (= x1 0.0) (= x15 0.0))))) ; require
(define-fun step14 () Bool (= x34 (* x55 x56))) ; law
(define-fun step15 () Bool (and (= (* x0 x2) (* x0 x2)) (<= 0.0 x0) (<= 0.0 x2))) ; require
(define-fun step16 () Bool (= x55 (* x61 x62))) ; law
(define-fun step17 () Bool (and (= x1 x0) (= (- x3) (- x3)))) ; require
(define-fun step18 () Bool (= x56 x67)) ; law
(define-fun step19 () Bool (and (= (* x28 x2) (* x28 x2)) (<= 0.0 x28) (<= 0.0 x2))) ; require
(define-fun step20 () Bool (= x36 (* x71 x62))) ; law
(define-fun step21 () Bool (= x71 x74)) ; law
(define-fun step22 () Bool (= t41 t41)) ; require
(define-fun step23 () Bool (= x77 (* x67 x61))) ; law
(define-fun step24 () Bool (or (not (and (= 0.0 0.0) (< 0.0 x0))) (and (= x82 1.0) true))) ; law
(define-fun step25 () Bool (and (= x0 x0) (= (* x24 x3) 1.0))) ; require
(define-fun step26 () Bool (= x74 x91)) ; law
(define-fun step27 () Bool (and (= 1.0 1.0) (<= 0.0 x0))) ; require
(define-fun step28 () Bool (= x91 x0)) ; law
(define-fun step29 () Bool (= (* x1 x34) x36)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d15 d24 (not d82))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d15 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d15 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d15 d24 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: none
(define-fun p8.0 () Real (- 0.0 (* x2 x28)))
(define-fun case8.1 ((o Real)) Bool (and (>= x2 o) (>= x28 o) (> p8.0 o)))
(push 1) (assert (and pinned (and (case8.1 zero) (times x2 x28)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d24 d28 step0 step1 step2 step3 step4 step5 step6 step7 (not step10) step8 step9 (not (case8.1 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 9, route guided
; closed directly by: none
(define-fun absurd9.0 ((x3 Real) (x15 Real)) Bool (and (or (> x15 0.0) (and (>= x15 0.0) (> x3 0.0))) (> (- 0.0 x15) 0.0)))
(define-fun p9.1 () Real (- 0.0 (* x0 x2)))
(define-fun case9.2 ((o Real)) Bool (and (>= x0 o) (>= x2 o) (> p9.1 o)))
(define-fun p9.3 () Real (- (* x0 x2) (* x1 x15)))
(define-fun case9.4 ((o Real)) Bool (and (= (- x0 x1) o) (> p9.3 o) (= x1 o)))
(define-fun p9.5 () Real (- (* x1 x15) (* x0 x2)))
(define-fun case9.6 ((o Real)) Bool (and (= (- x0 x1) o) (> p9.5 o) (= x1 o)))
(define-fun p9.7 () Real (- 1.0 (* x3 x24)))
(define-fun p9.8 () Real (- (* x3 x24) 1.0))
(define-fun case9.9 ((o Real)) Bool (and (> x3 o) (= p9.8 o) (> p9.7 o)))
(define-fun case9.10 ((o Real)) Bool (and (> x3 o) (= p9.8 o) (> p9.8 o)))
(define-fun p9.11 () Real (- x36 (* x1 x34)))
(define-fun p9.12 () Real (- (* x61 x62) x55))
(define-fun p9.13 () Real (- (* x55 x56) x34))
(define-fun p9.14 () Real (- (* x62 x71) x36))
(define-fun case9.15 ((o Real)) Bool (and (= (- x0 x1) o) (= p9.13 o) (= p9.12 o) (= p9.14 o) (= (- x74 x71) o) (= (- x91 x74) o) (= (- x0 x91) o) (= (- 0.0 x0) o) (> p9.11 o)))
(define-fun p9.16 () Real (- (* x1 x34) x36))
(define-fun case9.17 ((o Real)) Bool (and (= (- x0 x1) o) (= p9.13 o) (= p9.12 o) (= p9.14 o) (= (- x74 x71) o) (= (- x91 x74) o) (= (- x0 x91) o) (= (- 0.0 x0) o) (> p9.16 o)))
(define-fun p9.18 () Real (- (* x61 x67) x77))
(define-fun case9.19 ((o Real)) Bool (and (= (- x0 x1) o) (= p9.13 o) (= p9.12 o) (= (- x67 x56) o) (= p9.14 o) (= (- x74 x71) o) (= p9.18 o) (= (- x91 x74) o) (= (- x0 x91) o) (= (- 1.0 x77) o) (> p9.11 o)))
(define-fun case9.20 ((o Real)) Bool (and (= (- x0 x1) o) (= p9.13 o) (= p9.12 o) (= (- x67 x56) o) (= p9.14 o) (= (- x74 x71) o) (= p9.18 o) (= (- x91 x74) o) (= (- x0 x91) o) (= (- 1.0 x77) o) (> p9.16 o)))
(push 1) (assert (and pinned (or (and (case9.2 zero) (times x0 x2)) (and (case9.4 zero) (vanishes x1 (- x15 x2)) (vanishes (- x0 x1) (- 0.0 x2))) (and (case9.6 zero) (vanishes x1 (- x2 x15)) (vanishes (- x0 x1) x2)) (and (case9.9 zero) (times x3 p9.7) (vanishes p9.8 x3)) (and (case9.10 zero) (times x3 p9.8) (vanishes p9.8 (- 0.0 x3))) (and (case9.15 zero) (vanishes (- 0.0 x0) (- x62 (* x56 x61 x62))) (vanishes (- x0 x91) x62) (vanishes (- x91 x74) x62) (vanishes (- x74 x71) x62) (vanishes p9.12 (- 0.0 (* x0 x56))) (vanishes p9.13 (- 0.0 x0)) (vanishes (- x0 x1) (- 0.0 x34))) (and (case9.17 zero) (vanishes (- 0.0 x0) (- (* x56 x61 x62) x62)) (vanishes (- x0 x91) (- 0.0 x62)) (vanishes (- x91 x74) (- 0.0 x62)) (vanishes (- x74 x71) (- 0.0 x62)) (vanishes p9.12 (* x0 x56)) (vanishes p9.13 x0) (vanishes (- x0 x1) x34)) (and (case9.19 zero) (vanishes (- 1.0 x77) (- 0.0 (* x0 x62))) (vanishes (- x0 x91) x62) (vanishes (- x91 x74) x62) (vanishes p9.18 (* x0 x62)) (vanishes (- x74 x71) x62) (vanishes (- x67 x56) (- 0.0 (* x0 x61 x62))) (vanishes p9.12 (- 0.0 (* x0 x56))) (vanishes p9.13 (- 0.0 x0)) (vanishes (- x0 x1) (- 0.0 x34)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case9.20 zero) (vanishes (- 1.0 x77) (* x0 x62)) (vanishes (- x0 x91) (- 0.0 x62)) (vanishes (- x91 x74) (- 0.0 x62)) (vanishes p9.18 (- 0.0 (* x0 x62))) (vanishes (- x74 x71) (- 0.0 x62)) (vanishes (- x67 x56) (* x0 x61 x62)) (vanishes p9.12 (* x0 x56)) (vanishes p9.13 x0) (vanishes (- x0 x1) x34)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.0 x3 x15) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d24 d28 d34 d36 d55 d56 d61 d62 d67 d71 d74 d77 d82 d91 step0 step1 step2 step3 step4 step5 step6 step7 step10 (not step29) step8 step9 step11 step12 (or (not step13) step14) (or (not step15) step16) (or (not step17) step18) (or (not step19) step20) step21 (or (not step22) step23) step24 (or (not step25) step26) (or (not step27) step28) (not (or (case9.2 0.0) (absurd9.0 x3 x15) (case9.4 0.0) (case9.6 0.0) (case9.9 0.0) (case9.10 0.0) (case9.15 0.0) (case9.17 0.0) (case9.19 0.0) (case9.20 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'sibson/tilting_a_joint_entry.smt2', sha256 e5e4d90809170eb0
