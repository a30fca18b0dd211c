; qifproof-script version 3
; logarithm_of_a_tilted_term: every answer is unsat
; Each logarithm and power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(declare-const x2 Real) ; alpha
(declare-const x13 Real)
(define-fun d13 () Bool (ite (= x1 0.0) (= x13 0.0) (= (* x13 x1) x0)))
(declare-const x18 Real)
(define-fun d18 () Bool true)
(declare-const x24 Real)
(define-fun d24 () Bool true)
(declare-const x26 Real)
(define-fun d26 () Bool true)
(declare-const x33 Real)
(define-fun d33 () Bool true)
(declare-const x47 Real)
(define-fun d47 () Bool true)
(declare-const x48 Real)
(define-fun d48 () Bool true)
(declare-const x66 Real)
(define-fun d66 () Bool true)
(declare-const x73 Real)
(define-fun d73 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (< 0.0 x2)) ; domain
(define-fun step3 () Bool (or (= x0 0.0) (< 0.0 x1))) ; assume
(define-fun step4 () Bool (or (< 0.0 x13) (and (<= 0.0 x13) (< 0.0 x2)))) ; division
(define-fun step5 () Bool (<= 0.0 x18)) ; law
(define-fun step6 () Bool (and (<= 0.0 x0) (or (and (< 0.0 x1) (= (* x13 x1) x0)) (and (= x1 0.0) (= x13 0.0))))) ; require
(define-fun step7 () Bool (= x18 (* x47 x48))) ; law
(define-fun step8 () Bool (or (and (< 0.0 x0) (< 0.0 x47)) (and (<= x0 0.0) (= x47 0.0)))) ; law
(define-fun step9 () Bool (or (and (< 0.0 x1) (< 0.0 x48)) (and (<= x1 0.0) (= x48 0.0)))) ; law
(define-fun step10 () Bool (or (= x0 0.0) (< 0.0 (* x1 x18)))) ; division
(define-fun step11 () Bool (or (= x0 0.0) (< 0.0 x0))) ; division
(define-fun step12 () Bool (or (not (and (< 0.0 x1) (< 0.0 x18) (= (* x1 x18) (* x1 x18)))) (and (= x24 (+ x33 x66)) true))) ; law
(define-fun step13 () Bool (or (not (< 0.0 x13)) (and (= x66 (* x2 x73)) true))) ; law
(define-fun step14 () Bool (or (not (and (< 0.0 x1) (< 0.0 x13) (= x0 (* x1 x13)))) (and (= x26 (+ x33 x73)) true))) ; law
(define-fun step15 () Bool (= (* x0 x24) (+ (* x2 (* x0 x26)) (* (+ 1.0 (- x2)) (* x0 x33))))) ; conclusion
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
(assert (and d13 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(define-fun absurd5.0 ((x2 Real) (x13 Real)) Bool (and (or (> x13 0.0) (and (>= x13 0.0) (> x2 0.0))) (> (- 0.0 x13) 0.0)))
(define-fun p5.1 () Real (- x0 (* x1 x13)))
(define-fun case5.2 ((o Real)) Bool (and (> p5.1 o) (= x1 o) (= (- 0.0 x0) o)))
(define-fun p5.3 () Real (- (* x1 x13) x0))
(define-fun case5.4 ((o Real)) Bool (and (>= x0 o) (> p5.3 o) (= x1 o)))
(define-fun p5.5 () Real (- 0.0 (* x1 x18)))
(define-fun p5.6 () Real (- (* x47 x48) x18))
(define-fun case5.7 ((o Real)) Bool (and (= p5.6 o) (>= p5.5 o) (> x1 o) (> x47 o) (> x48 o)))
(push 1) (assert (and pinned (or (and (case5.2 zero) (vanishes x1 x13)) (and (case5.4 zero) (vanishes x1 (- 0.0 x13))) (and (case5.7 zero) (times x1 x47) (times (* x1 x47) x48) (vanishes p5.6 (- 0.0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x2 x13) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d13 d18 d47 d48 step0 step1 step2 step3 step4 (not step10) step5 (or (not step6) step7) step8 step9 (not (or (absurd5.0 x2 x13) (case5.2 0.0) (case5.4 0.0) (case5.7 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 6, route guided
; closed directly by: none
(push 1) (assert (and d13 d18 d47 d48 step0 step1 step2 step3 step4 step10 (not step11) step5 (or (not step6) step7) step8 step9 (not false))) (check-sat) (pop 1) (reset-assertions)

; step 7, route guided
; closed directly by: none
(define-fun p7.0 () Real (- (+ (* x0 x2 x26) (* x0 x33)) (* x0 x2 x33) (* x0 x24)))
(define-fun case7.1 ((o Real)) Bool (and (> p7.0 o) (= (- 0.0 x0) o)))
(define-fun case7.2 ((o Real)) Bool (and (> (* x1 x18) o) (= (- 0.0 x18) o)))
(define-fun p7.3 () Real (- (* x1 x13) x0))
(define-fun case7.4 ((o Real)) Bool (and (> x1 o) (= p7.3 o) (>= (- 0.0 x13) o) (> x0 o)))
(define-fun p7.5 () Real (- (* x2 x73) x66))
(define-fun p7.6 () Real (- (+ x33 x66) x24))
(define-fun case7.7 ((o Real)) Bool (and (> p7.0 o) (= p7.6 o) (= p7.5 o) (= (- 0.0 x0) o)))
(define-fun case7.8 ((o Real)) Bool (and (> x1 o) (= p7.3 o) (> p7.3 o)))
(define-fun p7.9 () Real (- x0 (* x1 x13)))
(define-fun case7.10 ((o Real)) Bool (and (> x1 o) (= p7.3 o) (> p7.9 o)))
(define-fun p7.11 () Real (- (+ x33 x73) x26))
(define-fun case7.12 ((o Real)) Bool (and (> p7.0 o) (= p7.6 o) (= p7.5 o) (= p7.11 o)))
(define-fun p7.13 () Real (- (+ (* x0 x2 x33) (* x0 x24)) (* x0 x2 x26) (* x0 x33)))
(define-fun case7.14 ((o Real)) Bool (and (> p7.13 o) (= (- 0.0 x0) o)))
(define-fun case7.15 ((o Real)) Bool (and (> p7.13 o) (= p7.6 o) (= p7.5 o) (= (- 0.0 x0) o)))
(define-fun case7.16 ((o Real)) Bool (and (> p7.13 o) (= p7.6 o) (= p7.5 o) (= p7.11 o)))
(push 1) (assert (and pinned (or (and (case7.1 zero) (vanishes (- 0.0 x0) (- (+ (* x2 x26) x33) (* x2 x33) x24))) (and (case7.2 zero) (vanishes (- 0.0 x18) x1)) (and (case7.4 zero) (times x1 (- 0.0 x13))) (and (case7.7 zero) (vanishes p7.5 (- (* x0 x2) x0)) (vanishes p7.6 (- (* x0 x2) x0)) (vanishes (- 0.0 x0) (- (+ (* x2 x2 x73) (* x2 x26)) (* x2 x24) (* x2 x73)))) (and (case7.8 zero) (times x1 p7.3) (vanishes p7.3 (- 0.0 x1))) (and (case7.10 zero) (times x1 p7.9) (vanishes p7.3 x1)) (and (case7.12 zero) (vanishes p7.5 (- 0.0 x0)) (vanishes p7.6 (- 0.0 x0)) (vanishes p7.11 (* x0 x2))) (and (case7.14 zero) (vanishes (- 0.0 x0) (- (+ (* x2 x33) x24) (* x2 x26) x33))) (and (case7.15 zero) (vanishes p7.5 (- x0 (* x0 x2))) (vanishes p7.6 (- x0 (* x0 x2))) (vanishes (- 0.0 x0) (- (+ (* x2 x24) (* x2 x73)) (* x2 x2 x73) (* x2 x26)))) (and (case7.16 zero) (vanishes p7.5 x0) (vanishes p7.6 x0) (vanishes p7.11 (- 0.0 (* x0 x2))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d13 d18 d24 d26 d33 d47 d48 d66 d73 step0 step1 step2 step3 step4 step10 step11 (not step15) step5 (or (not step6) step7) step8 step9 step12 step13 step14 (not (or (case7.1 0.0) (case7.2 0.0) (case7.4 0.0) (case7.7 0.0) (case7.8 0.0) (case7.10 0.0) (case7.12 0.0) (case7.14 0.0) (case7.15 0.0) (case7.16 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'renyi/logarithm_of_a_tilted_term.smt2', sha256 5044c66b46e59570
