; qifproof-script version 3
; hellinger_for_one_term: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(declare-const x2 Real) ; s
(declare-const x20 Real)
(define-fun d20 () Bool true)
(declare-const x22 Real)
(define-fun d22 () Bool true)
(declare-const x30 Real)
(define-fun d30 () Bool (ite (< (* x0 x1) 0.0) (= x30 0.0) (and (>= x30 0.0) (= (* x30 x30) (* x0 x1)))))
(declare-const x33 Real)
(define-fun d33 () Bool true)
(define-fun t45 () Real (* 2.0 (+ (* x0 x2) (- x30))))
(define-fun t52 () Bool (<= (* x0 x2) 0.0))
(define-fun t64 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 x30) (or t52 (< 0.0 x0)) (or t52 (< 0.0 x1)) (or t52 (< 0.0 x2)) (or t52 (not (< 0.0 x0)) (not (< 0.0 x1)) (not (< 0.0 x2)) (<= (* (* x0 x2) (* x0 x2) x1) (* x30 x30 x0 x2 x2)))))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (< 0.0 x2)) ; domain
(define-fun step3 () Bool (or (not (= x1 0.0)) (= x0 0.0))) ; assume
(define-fun step4 () Bool (or (= x0 0.0) (< 0.0 x0))) ; division
(define-fun step5 () Bool (or (= x0 0.0) (< 0.0 x1))) ; division
(define-fun step6 () Bool (<= 0.0 (* x0 x1))) ; division
(define-fun step7 () Bool (< 0.0 x2)) ; division
(define-fun step8 () Bool (<= 0.0 (* x0 x1))) ; require
(define-fun step9 () Bool (and (<= 0.0 x30) (= (* x30 x30) (* x0 x1)))) ; law
(define-fun step10 () Bool t64) ; require
(define-fun step11 () Bool (<= t45 (* (* x0 x2) (+ 0.0 (* 1.0 x20) (- x22) (* 2.0 x33))))) ; law
(define-fun step12 () Bool (<= 0.0 (+ (+ (* 2.0 x30) (* (- 2.0) x0 x2)) t45))) ; require
(define-fun step13 () Bool (<= (* 2.0 (+ (+ (* x2 x0) (- x30)) (- (* (* x2 x0) x33)))) (* x2 (+ (* x0 x20) (- (* x0 x22)))))) ; conclusion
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
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: none
(define-fun p8.0 () Real (- 0.0 (* x0 x1)))
(define-fun p8.1 () Real (- 0.0 (* x0 x2)))
(define-fun case8.2 ((o Real)) Bool (and (>= x0 o) (> x2 o) (> p8.1 o)))
(define-fun case8.3 ((o Real)) Bool (and (> x2 o) (> (* x0 x2) o) (>= (- 0.0 x0) o)))
(define-fun case8.4 ((o Real)) Bool (and (> (* x0 x2) o) (= (- 0.0 x0) o)))
(define-fun p8.5 () Real (- (* x0 x0 x1 x2 x2) (* x0 x2 x2 x30 x30)))
(define-fun p8.6 () Real (- (* x0 x1) (* x30 x30)))
(define-fun case8.7 ((o Real)) Bool (and (= p8.6 o) (> p8.5 o)))
(define-fun p8.8 () Real (- (+ (* 2.0 x0 x2) (* x0 x2 x22)) (* x0 x2 x20) (* 2.0 x0 x2 x33) (* 2.0 x30)))
(define-fun p8.9 () Real (- (+ (* x0 x2 x20) (* 2.0 x0 x2 x33) (* 2.0 x30)) (* 2.0 x0 x2) (* x0 x2 x22)))
(push 1) (assert (and pinned (or (and (case8.2 zero) (times x0 x2)) (and (case8.3 zero) (times x2 (- 0.0 x0))) (and (case8.4 zero) (vanishes (- 0.0 x0) x2)) (and (case8.7 zero) (vanishes p8.6 (- 0.0 (* x0 x2 x2))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d20 d22 d30 d33 step0 step1 step2 step3 step4 step5 step6 step7 (not step13) (or (not step8) step9) (or (not step10) step11) (not (or (case8.2 0.0) (case8.3 0.0) (case8.4 0.0) (case8.7 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/hellinger_for_one_term.smt2', sha256 9a2dbfdb5993fc8c
