; qifproof-script version 3
; pinsker_for_one_term: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; w
(declare-const x1 Real) ; a
(declare-const x2 Real) ; b
(declare-const x3 Real) ; t
(define-fun t17 () Bool (= (* x0 x1) 0.0))
(declare-const x21 Real)
(define-fun d21 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(define-fun t29 () Real (+ x1 (- x2)))
(declare-const x33 Real)
(define-fun d33 () Bool (and (>= x33 t29) (>= x33 (- t29)) (or (= x33 t29) (= x33 (- t29)))))
(define-fun t40 () Real (* (* 2.0 (* x3 x3)) (+ x1 (* 2.0 x2))))
(define-fun x42 () Real (+ (* (/ 2.0 3.0) x1 x3 x3) (* (/ 4.0 3.0) x2 x3 x3)))
(define-fun d42 () Bool (ite (= 3.0 0.0) (= x42 0.0) (= (* x42 3.0) t40)))
(define-fun t57 () Real (+ (* x0 x1) (- (* x0 x2))))
(define-fun t63 () Real (+ (* 4.0 (* x0 x2)) (* 2.0 (* x0 x1))))
(define-fun t64 () Real (* t57 t57 3.0))
(declare-const x65 Real)
(define-fun d65 () Bool (ite (= t63 0.0) (= x65 0.0) (= (* x65 t63) t64)))
(define-fun t69 () Bool (<= (* x0 x1) 0.0))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool true) ; domain
(define-fun step4 () Bool (or (not (< 0.0 (* x0 x1))) (< 0.0 x2))) ; assume
(define-fun step5 () Bool (or t17 (< 0.0 x1))) ; division
(define-fun step6 () Bool (or t17 (< 0.0 x2))) ; division
(define-fun step7 () Bool (and (<= 0.0 (* x0 x1)) (<= 0.0 (* x0 x2)) (or t69 (< 0.0 x1)) (or t69 (< 0.0 x2)) (or t69 (not (< 0.0 x1)) (not (< 0.0 x2)) (<= (* (* x0 x1) x2) (* (* x0 x2) x1))))) ; require
(define-fun step8 () Bool (<= (+ t57 x65) (* (* x0 x1) (+ 0.0 (* 1.0 x21) (- x23))))) ; law
(define-fun step9 () Bool (<= 0.0 (+ (+ (* (/ 2.0 3.0) x0 x1 x3 x3) (* x0 x2) (* (/ 4.0 3.0) x0 x2 x3 x3) (* (- 1.0) x0 x1) (* (- 2.0) x0 x3 x33)) (+ t57 x65)))) ; require
(define-fun step10 () Bool (<= (* x0 (+ (+ t29 (* (* 2.0 x3) x33)) (- x42))) (+ (* (* x0 x1) x21) (- (* (* x0 x1) x23))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d33 d65 (not d42))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: none
(define-fun p7.0 () Real (- 0.0 (* x0 x1)))
(define-fun case7.1 ((o Real)) Bool (and (>= x0 o) (> p7.0 o) (> x1 o)))
(define-fun p7.2 () Real (- 0.0 (* x0 x2)))
(define-fun case7.3 ((o Real)) Bool (and (>= x0 o) (>= x2 o) (> p7.2 o)))
(define-fun case7.4 ((o Real)) Bool (and (> (* x0 x1) o) (= (- 0.0 x1) o)))
(define-fun p7.5 () Real (- (* 2.0 x0 x3 x33) (* (/ 2.0 3.0) x0 x1 x3 x3) (* (/ 4.0 3.0) x0 x2 x3 x3) x65))
(define-fun p7.6 () Real (- (+ x1 x33) x2))
(define-fun p7.7 () Real (- (+ x2 x33) x1))
(define-fun p7.8 () Real (+ (* 2.0 x0 x1) (* 4.0 x0 x2)))
(define-fun case7.9 ((o Real)) Bool (and (>= p7.7 o) (>= p7.6 o) (>= x0 o) (> p7.5 o) (= p7.8 o) (= x65 o) (>= (- 0.0 x3) o)))
(define-fun case7.10 ((o Real)) Bool (and (> p7.5 o) (= p7.8 o) (= x65 o) (> x3 o) (>= p7.0 o) (= p7.7 o)))
(define-fun case7.11 ((o Real)) Bool (and (>= x0 o) (>= x1 o) (> p7.5 o) (= p7.8 o) (= x65 o) (> x3 o) (= p7.6 o)))
(define-fun case7.12 ((o Real)) Bool (and (>= x1 o) (> p7.5 o) (= p7.8 o) (= x65 o) (> x2 o)))
(define-fun p7.13 () Real (- 0.0 x1 (* 2.0 x2)))
(define-fun case7.14 ((o Real)) Bool (and (= (- 0.0 x1) o) (= (- 0.0 x2) o) (> p7.8 o)))
(define-fun p7.15 () Real (- 0.0 (* 2.0 x0 x1) (* 4.0 x0 x2)))
(define-fun case7.16 ((o Real)) Bool (and (= (- 0.0 x1) o) (= (- 0.0 x2) o) (> p7.15 o)))
(define-fun p7.17 () Real (- (+ (* 2.0 x1 x3) (* 3.0 x2) (* 4.0 x2 x3)) (* 3.0 x1)))
(define-fun p7.18 () Real (+ x1 (* 2.0 x2)))
(define-fun p7.19 () Real (- (+ (* 6.0 x0 x0 x1 x2) (* 2.0 x0 x1 x65) (* 4.0 x0 x2 x65)) (* 3.0 x0 x0 x1 x1) (* 3.0 x0 x0 x2 x2)))
(define-fun case7.20 ((o Real)) Bool (and (> p7.5 o) (= p7.19 o) (> p7.18 o) (> p7.8 o) (= p7.7 o) (>= p7.17 o)))
(define-fun p7.21 () Real (- (* 3.0 x1) (* 2.0 x1 x3) (* 3.0 x2) (* 4.0 x2 x3)))
(define-fun case7.22 ((o Real)) Bool (and (> p7.5 o) (= p7.19 o) (> p7.18 o) (> p7.8 o) (= p7.7 o) (> p7.21 o)))
(define-fun p7.23 () Real (- (+ (* 3.0 x1) (* 2.0 x1 x3) (* 4.0 x2 x3)) (* 3.0 x2)))
(define-fun case7.24 ((o Real)) Bool (and (> p7.5 o) (= p7.19 o) (> p7.18 o) (> p7.8 o) (= p7.6 o) (>= p7.23 o)))
(define-fun p7.25 () Real (- (* 3.0 x2) (* 3.0 x1) (* 2.0 x1 x3) (* 4.0 x2 x3)))
(define-fun case7.26 ((o Real)) Bool (and (> p7.5 o) (= p7.19 o) (> p7.18 o) (> p7.8 o) (= p7.6 o) (> p7.25 o)))
(define-fun case7.27 ((o Real)) Bool (and (>= x0 o) (> p7.18 o) (> p7.15 o)))
(define-fun p7.28 () Real (- (+ (* x0 x1) (* x0 x1 x23) (* 2.0 x0 x3 x33)) (* (/ 2.0 3.0) x0 x1 x3 x3) (* x0 x1 x21) (* x0 x2) (* (/ 4.0 3.0) x0 x2 x3 x3)))
(define-fun p7.29 () Real (- (+ (* (/ 2.0 3.0) x0 x1 x3 x3) (* (/ 4.0 3.0) x0 x2 x3 x3) x65) (* 2.0 x0 x3 x33)))
(define-fun p7.30 () Real (- (+ (* x0 x1 x21) (* x0 x2)) (* x0 x1) (* x0 x1 x23) x65))
(define-fun case7.31 ((o Real)) Bool (and (>= p7.30 o) (>= p7.29 o) (> p7.28 o)))
(push 1) (assert (and pinned (or (and (case7.1 zero) (times x0 x1)) (and (case7.3 zero) (times x0 x2)) (and (case7.4 zero) (vanishes (- 0.0 x1) x0)) (and (case7.9 zero) (times p7.6 x0) (times (* p7.6 x0) (- 0.0 x3)) (times p7.7 x0) (times (* p7.7 x0) (- 0.0 x3)) (vanishes p7.8 (* x3 x3))) (and (case7.10 zero) (times x3 p7.0) (vanishes p7.7 (- 0.0 (* 6.0 x0 x3))) (vanishes p7.8 (+ (* (/ 3.0 2.0) x3) (* x3 x3)))) (and (case7.11 zero) (times x0 x1) (times (* x0 x1) x3) (vanishes p7.6 (- 0.0 (* 6.0 x0 x3))) (vanishes p7.8 (- (* x3 x3) (* (/ 3.0 2.0) x3)))) (and (case7.12 zero) (times p7.5 x2) (times x1 p7.5) (vanishes x65 (+ (* (/ 3.0 2.0) x1) (* 3.0 x2))) (vanishes p7.8 (- (+ (* (/ 1.0 2.0) x1 x3 x3) (* x2 x3 x3)) (* (/ 3.0 2.0) x3 x33)))) (and (case7.14 zero) (vanishes (- 0.0 x2) x0) (vanishes (- 0.0 x1) (* (/ 1.0 2.0) x0))) (and (case7.16 zero) (vanishes (- 0.0 x2) (- 0.0 x0)) (vanishes (- 0.0 x1) (- 0.0 (* (/ 1.0 2.0) x0)))) (and (case7.20 zero) (times p7.8 p7.8) (times (* p7.8 p7.8) p7.17) (times (* p7.8 p7.8 p7.17) p7.17) (times p7.5 p7.18) (times (* p7.5 p7.18) p7.18) (times (* p7.5 p7.18 p7.18) p7.8) (vanishes p7.19 (+ (* 3.0 x1 x1) (* 12.0 x1 x2) (* 12.0 x2 x2))) (vanishes p7.7 (- 0.0 (* 12.0 x0 x0 x1 x1 x1 x3) (* 72.0 x0 x0 x1 x1 x2 x3) (* 144.0 x0 x0 x1 x2 x2 x3) (* 96.0 x0 x0 x2 x2 x2 x3))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case7.22 zero) (times p7.5 p7.18) (times (* p7.5 p7.18) p7.18) (times (* p7.5 p7.18 p7.18) p7.8) (times p7.8 p7.8) (times (* p7.8 p7.8) p7.21) (times (* p7.8 p7.8 p7.21) p7.21) (vanishes p7.19 (+ (* 3.0 x1 x1) (* 12.0 x1 x2) (* 12.0 x2 x2))) (vanishes p7.7 (- 0.0 (* 12.0 x0 x0 x1 x1 x1 x3) (* 72.0 x0 x0 x1 x1 x2 x3) (* 144.0 x0 x0 x1 x2 x2 x3) (* 96.0 x0 x0 x2 x2 x2 x3)))) (and (case7.24 zero) (times p7.8 p7.8) (times (* p7.8 p7.8) p7.23) (times (* p7.8 p7.8 p7.23) p7.23) (times p7.5 p7.18) (times (* p7.5 p7.18) p7.18) (times (* p7.5 p7.18 p7.18) p7.8) (vanishes p7.19 (+ (* 3.0 x1 x1) (* 12.0 x1 x2) (* 12.0 x2 x2))) (vanishes p7.6 (- 0.0 (* 12.0 x0 x0 x1 x1 x1 x3) (* 72.0 x0 x0 x1 x1 x2 x3) (* 144.0 x0 x0 x1 x2 x2 x3) (* 96.0 x0 x0 x2 x2 x2 x3)))) (and (case7.26 zero) (times p7.5 p7.18) (times (* p7.5 p7.18) p7.18) (times (* p7.5 p7.18 p7.18) p7.8) (times p7.8 p7.8) (times (* p7.8 p7.8) p7.25) (times (* p7.8 p7.8 p7.25) p7.25) (vanishes p7.19 (+ (* 3.0 x1 x1) (* 12.0 x1 x2) (* 12.0 x2 x2))) (vanishes p7.6 (- 0.0 (* 12.0 x0 x0 x1 x1 x1 x3) (* 72.0 x0 x0 x1 x1 x2 x3) (* 144.0 x0 x0 x1 x2 x2 x3) (* 96.0 x0 x0 x2 x2 x2 x3)))) (and (case7.27 zero) (times x0 p7.18)) (case7.31 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d21 d23 d33 d42 d65 step0 step1 step2 step3 step4 step5 step6 (not step10) (or (not step7) step8) (not (or (case7.1 0.0) (case7.3 0.0) (case7.4 0.0) (case7.9 0.0) (case7.10 0.0) (case7.11 0.0) (case7.12 0.0) (case7.14 0.0) (case7.16 0.0) (case7.20 0.0) (case7.22 0.0) (case7.24 0.0) (case7.26 0.0) (case7.27 0.0) (case7.31 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'information/pinsker_for_one_term.smt2', sha256 65bab4fd7cfa5e15
