; qifproof-script version 3
; binary_entropy_is_at_most_log_two: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; e
(define-fun t11 () Real (+ 1.0 (- x0)))
(declare-const x15 Real)
(define-fun d15 () Bool true)
(declare-const x18 Real)
(define-fun d18 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(define-fun t26 () Real (- (/ 1.0 2.0)))
(define-fun t42 () Bool (<= 0.0 (/ 1.0 2.0)))
(define-fun t46 () Bool (not (< 0.0 2.0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (or (= x0 0.0) (< 0.0 x0))) ; division
(define-fun step2 () Bool (or (= t11 0.0) (< 0.0 t11))) ; division
(define-fun step3 () Bool (and (<= (/ 173.0 250.0) x23) (<= x23 (/ 347.0 500.0)))) ; law
(define-fun step4 () Bool (and (<= 0.0 t11) t42 (or (<= t11 0.0) (< 0.0 t11)) (or (<= t11 0.0) (< 0.0 2.0)) (or (<= t11 0.0) (not (< 0.0 t11)) t46 (<= t11 (* (/ 1.0 2.0) t11 2.0))))) ; require
(define-fun step5 () Bool (<= (+ t11 t26) (* t11 (+ 0.0 (* 1.0 x18) (* 1.0 x23))))) ; law
(define-fun step6 () Bool (and (<= 0.0 x0) t42 (or (<= x0 0.0) (< 0.0 x0)) (or (<= x0 0.0) (< 0.0 2.0)) (or (<= x0 0.0) (not (< 0.0 x0)) t46 (<= x0 (* (/ 1.0 2.0) x0 2.0))))) ; require
(define-fun step7 () Bool (<= (+ x0 t26) (* x0 (+ 0.0 (* 1.0 x15) (* 1.0 x23))))) ; law
(define-fun step8 () Bool (<= 0.0 (+ 0.0 (+ t11 t26) (+ x0 t26)))) ; require
(define-fun step9 () Bool (<= (+ (- (* x0 x15)) (- (* t11 x18))) x23)) ; conclusion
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

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: none
(define-fun p3.0 () Real (- 0.0 (/ 1.0 2.0)))
(define-fun p3.1 () Real (- (* x0 x18) (* x0 x15) x18 x23))
(define-fun p3.2 () Real (- (+ (/ 1.0 2.0) (* x0 x15) (* x0 x23)) x0))
(define-fun p3.3 () Real (- (+ x0 x18 x23) (/ 1.0 2.0) (* x0 x18) (* x0 x23)))
(define-fun case3.4 ((o Real)) Bool (and (>= p3.3 o) (>= p3.2 o) (> p3.1 o)))
(push 1) (assert (and pinned (case3.4 zero))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d15 d18 d23 step0 step1 step2 (not step9) step3 (or (not step4) step5) (or (not step6) step7) (not (case3.4 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'statistical_estimation/binary_entropy_is_at_most_log_two.smt2', sha256 cfee2f6f4c5ced7a
