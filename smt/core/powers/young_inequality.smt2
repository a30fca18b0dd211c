; qifproof-script version 3
; young_inequality: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x
(declare-const x1 Real) ; y
(declare-const x2 Real) ; p
(declare-const x3 Real) ; q
(declare-const x18 Real)
(define-fun d18 () Bool (ite (= x2 0.0) (= x18 0.0) (= (* x18 x2) 1.0)))
(declare-const x19 Real)
(define-fun d19 () Bool (ite (= x3 0.0) (= x19 0.0) (= (* x19 x3) 1.0)))
(declare-const x31 Real)
(define-fun d31 () Bool true)
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= x2 0.0) (= x32 0.0) (= (* x32 x2) x31)))
(declare-const x33 Real)
(define-fun d33 () Bool true)
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= x3 0.0) (= x34 0.0) (= (* x34 x3) x33)))
(define-fun t50 () Real (+ 1.0 (- x18)))
(declare-const x54 Real)
(define-fun d54 () Bool true)
(declare-const x55 Real)
(define-fun d55 () Bool true)
(define-fun t66 () Bool (or (not (and (< 0.0 x18) (< x18 1.0))) (and (or (< 0.0 x31) (and (<= 0.0 x31) (< 0.0 x18))) (and (or (< 0.0 x33) (and (<= 0.0 x33) (< 0.0 t50))) (and (<= (* x54 x55) (+ (* x18 x31) (* t50 x33))) true)))))
(declare-const x76 Real)
(define-fun d76 () Bool true)
(declare-const x78 Real)
(define-fun d78 () Bool true)
(declare-const x83 Real)
(define-fun d83 () Bool true)
(declare-const x91 Real)
(define-fun d91 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (< 1.0 x2)) ; domain
(define-fun step3 () Bool (< 1.0 x3)) ; domain
(define-fun step4 () Bool (not (= x2 0.0))) ; division
(define-fun step5 () Bool (not (= x3 0.0))) ; division
(define-fun step6 () Bool (= (+ x18 x19) 1.0)) ; assume
(define-fun step7 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x2)))) ; division
(define-fun step8 () Bool (or (< 0.0 x1) (and (<= 0.0 x1) (< 0.0 x3)))) ; division
(define-fun step9 () Bool (and (< 0.0 x18) (< x18 1.0))) ; require
(define-fun step10 () Bool (<= 0.0 x55)) ; law
(define-fun step11 () Bool (<= 0.0 x54)) ; law
(define-fun step12 () Bool (<= 0.0 x33)) ; law
(define-fun step13 () Bool (<= 0.0 x31)) ; law
(define-fun step14 () Bool (or (not (<= 0.0 x31)) (or (not (<= 0.0 x33)) t66))) ; use
(define-fun step15 () Bool (<= 0.0 x31)) ; law
(define-fun step16 () Bool (<= 0.0 x31)) ; law
(define-fun step17 () Bool (or (< 0.0 x31) (and (<= 0.0 x31) (< 0.0 x18)))) ; division
(define-fun step18 () Bool (<= 0.0 x33)) ; law
(define-fun step19 () Bool (<= 0.0 x33)) ; law
(define-fun step20 () Bool (or (< 0.0 x33) (and (<= 0.0 x33) (< 0.0 t50)))) ; division
(define-fun step21 () Bool (<= 0.0 x55)) ; law
(define-fun step22 () Bool (<= 0.0 x54)) ; law
(define-fun step23 () Bool (= x55 x76)) ; law
(define-fun step24 () Bool (= x54 x78)) ; law
(define-fun step25 () Bool (and (= x1 x1) (= (* x3 t50) 1.0))) ; require
(define-fun step26 () Bool (= x76 x83)) ; law
(define-fun step27 () Bool (and (= 1.0 1.0) (<= 0.0 x1))) ; require
(define-fun step28 () Bool (= x83 x1)) ; law
(define-fun step29 () Bool (and (= x0 x0) (= (* x2 x18) 1.0))) ; require
(define-fun step30 () Bool (= x78 x91)) ; law
(define-fun step31 () Bool (and (= 1.0 1.0) (<= 0.0 x0))) ; require
(define-fun step32 () Bool (= x91 x0)) ; law
(define-fun step33 () Bool (= (* x54 x55) (* x0 x1))) ; require
(define-fun step34 () Bool (<= (* x0 x1) (+ x32 x34))) ; conclusion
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

; step 7, route direct
(assert (and d18 d19 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d18 d19 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route guided
; closed directly by: none
(define-fun p9.0 () Real (- (* x2 x18) 1.0))
(define-fun case9.1 ((o Real)) Bool (and (> (- x2 1.0) o) (= p9.0 o) (>= (- 0.0 x18) o)))
(define-fun case9.2 ((o Real)) Bool (and (> (- x2 1.0) o) (= p9.0 o) (>= (- x18 1.0) o)))
(define-fun p9.3 () Real (- (+ 1.0 (* x3 x18)) x3))
(define-fun p9.4 () Real (- (* x3 x19) 1.0))
(define-fun case9.5 ((o Real)) Bool (and (= (- 1.0 x18 x19) o) (> (- 1.0 x18) o) (= p9.4 o) (> p9.3 o)))
(define-fun p9.6 () Real (- x3 1.0 (* x3 x18)))
(define-fun case9.7 ((o Real)) Bool (and (= (- 1.0 x18 x19) o) (> (- 1.0 x18) o) (= p9.4 o) (> p9.6 o)))
(define-fun p9.8 () Real (- 1.0 (* x2 x18)))
(define-fun p9.9 () Real (- (* x0 x1) (* x54 x55)))
(define-fun case9.10 ((o Real)) Bool (and (= (- x76 x55) o) (= (- x78 x54) o) (= (- x83 x76) o) (= (- x1 x83) o) (= (- x91 x78) o) (= (- x0 x91) o) (> p9.9 o)))
(define-fun p9.11 () Real (- (* x54 x55) (* x0 x1)))
(define-fun case9.12 ((o Real)) Bool (and (= (- x76 x55) o) (= (- x78 x54) o) (= (- x83 x76) o) (= (- x1 x83) o) (= (- x91 x78) o) (= (- x0 x91) o) (> p9.11 o)))
(define-fun case9.13 ((o Real)) Bool (and (> (- x2 1.0) o) (= (- 1.0 x18 x19) o) (= p9.0 o) (= p9.4 o) (= x3 o)))
(define-fun p9.14 () Real (- (+ (* x18 x31) x33) (* x18 x33) (* x54 x55)))
(define-fun p9.15 () Real (- (* x0 x1) x32 x34))
(define-fun p9.16 () Real (- (* x3 x34) x33))
(define-fun p9.17 () Real (- (* x2 x32) x31))
(define-fun case9.18 ((o Real)) Bool (and (> (- x2 1.0) o) (= (- 1.0 x18 x19) o) (> x18 o) (> (- 1.0 x18) o) (= p9.9 o) (> p9.15 o) (>= p9.14 o) (= p9.0 o) (= p9.17 o) (= p9.4 o) (= p9.16 o)))
(push 1) (assert (and pinned (or (and (case9.1 zero) (times (- x2 1.0) (- 0.0 x18))) (and (case9.2 zero) (times (- x2 1.0) (- x18 1.0))) (and (case9.5 zero) (times (- 1.0 x18) p9.3) (vanishes p9.4 (- 1.0 x18)) (vanishes (- 1.0 x18 x19) (- x3 (* x3 x18)))) (and (case9.7 zero) (times (- 1.0 x18) p9.6) (vanishes p9.4 (- x18 1.0)) (vanishes (- 1.0 x18 x19) (- (* x3 x18) x3))) (and (case9.10 zero) (vanishes (- x0 x91) (- 0.0 x1)) (vanishes (- x91 x78) (- 0.0 x1)) (vanishes (- x1 x83) (- 0.0 x54)) (vanishes (- x83 x76) (- 0.0 x54)) (vanishes (- x78 x54) (- 0.0 x1)) (vanishes (- x76 x55) (- 0.0 x54))) (and (case9.12 zero) (vanishes (- x0 x91) x1) (vanishes (- x91 x78) x1) (vanishes (- x1 x83) x54) (vanishes (- x83 x76) x54) (vanishes (- x78 x54) x1) (vanishes (- x76 x55) x54)) (and (case9.13 zero) (vanishes p9.0 x3) (vanishes p9.4 x2) (vanishes (- 1.0 x18 x19) (* x2 x3)) (vanishes x3 (- 1.0 x2))) (and (case9.18 zero) (times (- 1.0 x18) p9.14) (times x18 p9.14) (times (- x2 1.0) p9.14) (times (- 1.0 x18) p9.15) (times x18 p9.15) (times (- x2 1.0) p9.15) (vanishes p9.0 (- x33 (* x3 x34) x31)) (vanishes p9.4 (- 0.0 (* x2 x34))) (vanishes (- 1.0 x18 x19) (- 0.0 (* x2 x3 x34))) (vanishes p9.16 (- x2 1.0)) (vanishes p9.9 (- 0.0 x2)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d18 d19 d31 d32 d33 d34 d54 d55 d76 d78 d83 d91 step0 step1 step2 step3 step4 step5 step6 step7 step8 step14 (not step34) step10 step11 step12 step13 step15 step16 step18 step19 step21 step22 step23 step24 (or (not step25) step26) (or (not step27) step28) (or (not step29) step30) (or (not step31) step32) (not (or (case9.1 0.0) (case9.2 0.0) (case9.5 0.0) (case9.7 0.0) (case9.10 0.0) (case9.12 0.0) (case9.13 0.0) (case9.18 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/young_inequality.smt2', sha256 706a5a45fb43f589
