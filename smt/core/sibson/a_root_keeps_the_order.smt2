; qifproof-script version 3
; a_root_keeps_the_order: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; s
(declare-const x1 Real) ; t
(declare-const x2 Real) ; alpha
(declare-const x14 Real)
(define-fun d14 () Bool (ite (= x2 0.0) (= x14 0.0) (= (* x14 x2) 1.0)))
(declare-const x21 Real)
(define-fun d21 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(declare-const x42 Real)
(define-fun d42 () Bool true)
(declare-const x47 Real)
(define-fun d47 () Bool true)
(declare-const x52 Real)
(define-fun d52 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (< 0.0 x2)) ; domain
(define-fun step3 () Bool (not (= x2 0.0))) ; division
(define-fun step4 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x14)))) ; division
(define-fun step5 () Bool (or (< 0.0 x1) (and (<= 0.0 x1) (< 0.0 x2)))) ; division
(define-fun step6 () Bool (<= 0.0 x23)) ; law
(define-fun step7 () Bool (<= 0.0 x23)) ; law
(define-fun step8 () Bool (or (< 0.0 x23) (and (<= 0.0 x23) (< 0.0 x14)))) ; division
(define-fun step9 () Bool (<= 0.0 x42)) ; law
(define-fun step10 () Bool (= x42 x47)) ; law
(define-fun step11 () Bool (and (= x1 x1) (= (* x2 x14) 1.0))) ; require
(define-fun step12 () Bool (= x47 x52)) ; law
(define-fun step13 () Bool (and (= 1.0 1.0) (<= 0.0 x1))) ; require
(define-fun step14 () Bool (= x52 x1)) ; law
(define-fun step15 () Bool (= x42 x1)) ; require
(define-fun step16 () Bool (<= 0.0 x21)) ; law
(define-fun step17 () Bool (and (<= 0.0 x0) (<= 0.0 x23) (< 0.0 x14))) ; require
(define-fun step18 () Bool (and (or (< x23 x0) (<= x21 x42)) (or (<= x23 x0) (< x21 x42)))) ; law
(define-fun step19 () Bool (and (<= 0.0 x23) (<= 0.0 x0) (< 0.0 x14))) ; require
(define-fun step20 () Bool (and (or (< x0 x23) (<= x42 x21)) (or (<= x0 x23) (< x42 x21)))) ; law
(define-fun step21 () Bool (and (and (or (not (<= x21 x1)) (<= x0 x23)) (or (not (<= x0 x23)) (<= x21 x1))) (and (or (not (<= x1 x21)) (<= x23 x0)) (or (not (<= x23 x0)) (<= x1 x21))))) ; conclusion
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

; step 4, route direct
(assert (and d14 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d14 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: none
(define-fun p6.0 () Real (- (* x2 x14) 1.0))
(define-fun case6.1 ((o Real)) Bool (and (> x2 o) (>= (- 0.0 x14) o) (= p6.0 o)))
(define-fun p6.2 () Real (- 1.0 (* x2 x14)))
(define-fun case6.3 ((o Real)) Bool (and (> x2 o) (= p6.0 o) (> p6.2 o)))
(define-fun case6.4 ((o Real)) Bool (and (> x2 o) (= p6.0 o) (> p6.0 o)))
(push 1) (assert (and pinned (or (and (case6.1 zero) (times x2 (- 0.0 x14))) (and (case6.3 zero) (times x2 p6.2) (vanishes p6.0 x2)) (and (case6.4 zero) (times x2 p6.0) (vanishes p6.0 (- 0.0 x2)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d14 d21 d23 d42 d47 d52 step0 step1 step2 step3 step4 step5 (not step21) step6 step7 step9 step10 (or (not step11) step12) (or (not step13) step14) step16 (or (not step17) step18) (or (not step19) step20) (not (or (case6.1 0.0) (case6.3 0.0) (case6.4 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'sibson/a_root_keeps_the_order.smt2', sha256 ba1869af3dae337c
