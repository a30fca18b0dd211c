; qifproof-script version 3
; multiplicative_region_3x2[attained-2]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t26 () Real (+ 2.0 (- x1)))
(define-fun t30 () Real (+ x1 (- x0)))
(define-fun t33 () Real (+ (+ (* 2.0 x0) (- x1)) (- 1.0)))
(define-fun t41 () Real (+ (+ t26 (* 2.0 t30)) t33))
(define-fun t46 () Real (+ (+ t41 0.0) (+ 0.0 (+ t30 t33)) (+ 0.0 t30)))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= t46 0.0) (= x50 0.0) (= (* x50 t46) t41)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= t46 0.0) (= x52 0.0) (= (* x52 t46) 0.0)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= t46 0.0) (= x54 0.0) (= (* x54 t46) (+ t30 t33))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= t46 0.0) (= x56 0.0) (= (* x56 t46) t30)))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 (+ x50 x52)) (>= x63 (+ x52 x54)) (>= x63 (+ x52 x56)) (or (= x63 (+ x50 x52)) (= x63 (+ x52 x54)) (= x63 (+ x52 x56)))))
(define-fun t66 () Real (+ x50 x52 x52))
(define-fun t67 () Real (+ x52 x54 x56))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 t66) (>= x68 t67) (or (= x68 t66) (= x68 t67))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 x50) (>= x71 x52) (>= x71 x52) (or (= x71 x50) (= x71 x52) (= x71 x52))))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 x52) (>= x72 x54) (>= x72 x56) (or (= x72 x52) (= x72 x54) (= x72 x56))))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= x63 0.0) (= x74 0.0) (= (* x74 x63) (+ x71 x72))))
(define-fun x76 () Real x71)
(define-fun d76 () Bool (and (>= x76 x50) (>= x76 x52) (or (= x76 x50) (= x76 x52))))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 x52) (>= x77 x54) (or (= x77 x52) (= x77 x54))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 x52) (>= x78 x56) (or (= x78 x52) (= x78 x56))))
(define-fun t79 () Real (+ x76 x77 x78))
(declare-const x80 Real)
(define-fun d80 () Bool (ite (= x68 0.0) (= x80 0.0) (= (* x80 x68) t79)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ (* 2.0 x0) 1.0) x1) (+ (* 6.0 x0) (- 1.0))) (<= x1 2.0) (<= (* (+ x1 1.0) x0) (+ (* 4.0 x1) (- 1.0))) (<= x0 2.0))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t26) (<= 0.0 t30) (<= 0.0 t33) (< 0.0 (+ (+ t26 t30) t33)))) ; assume
(define-fun step3 () Bool (< 0.0 t46)) ; require
(define-fun step4 () Bool (not (= t46 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x50)) ; require
(define-fun step6 () Bool (<= 0.0 x52)) ; require
(define-fun step7 () Bool (<= 0.0 x54)) ; require
(define-fun step8 () Bool (<= 0.0 x56)) ; require
(define-fun step9 () Bool (= (+ x50 x52 x52 x54 x52 x56) 1.0)) ; require
(define-fun step10 () Bool (not (= x63 0.0))) ; division
(define-fun step11 () Bool (not (= x68 0.0))) ; division
(define-fun step12 () Bool (and (= x74 x0) (= x80 x1))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d50 d52 d54 d56 d63 d68 d71 d72 d74 d77 d78 d80 (not d76))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d50 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d50 d52 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d50 d52 d54 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d50 d52 d54 d56 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun p9.0 () Real (- 1.0 x50 (* 3.0 x52) x54 x56))
(define-fun p9.1 () Real (- (* x1 x50) 1.0))
(define-fun p9.2 () Real (- (+ 1.0 (* x1 x54)) x0))
(define-fun p9.3 () Real (- (+ x0 (* x1 x56)) x1))
(define-fun case9.4 ((o Real)) Bool (and (> x1 o) (= p9.1 o) (= (* x1 x52) o) (= p9.2 o) (= p9.3 o) (> p9.0 o)))
(define-fun p9.5 () Real (- (+ x50 (* 3.0 x52) x54 x56) 1.0))
(define-fun case9.6 ((o Real)) Bool (and (> x1 o) (= p9.1 o) (= (* x1 x52) o) (= p9.2 o) (= p9.3 o) (> p9.5 o)))
(push 1) (assert (and pinned (or (and (case9.4 zero) (times x1 x1) (times (* x1 x1) p9.0) (vanishes p9.1 x1) (vanishes p9.2 x1) (vanishes (* x1 x52) (* 3.0 x1)) (vanishes p9.3 x1)) (and (case9.6 zero) (times x1 x1) (times (* x1 x1) p9.5) (vanishes p9.1 (- 0.0 x1)) (vanishes p9.2 (- 0.0 x1)) (vanishes (* x1 x52) (- 0.0 (* 3.0 x1))) (vanishes p9.3 (- 0.0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d50 d52 d54 d56 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.4 0.0) (case9.6 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 10, route direct
(assert (and d50 d52 d54 d56 d63 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d50 d52 d54 d56 d63 d68 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route guided
; closed directly by: z3
(define-fun p12.0 () Real (- (* x1 x50) 1.0))
(define-fun case12.1 ((o Real)) Bool (and (>= (- x63 x50 x52) o) (> x1 o) (= p12.0 o) (= (* x1 x52) o) (= x63 o)))
(define-fun p12.2 () Real (- (+ 1.0 (* x1 x54)) x0))
(define-fun case12.3 ((o Real)) Bool (and (>= (- x0 1.0) o) (> x1 o) (= (* x1 x52) o) (= p12.2 o) (> (- x72 x54) o) (= (- x72 x52) o)))
(define-fun case12.4 ((o Real)) Bool (and (> x1 o) (> (- x72 x54) o) (= (- x72 x54) o)))
(define-fun p12.5 () Real (- (* 2.0 x0) 1.0 x1))
(define-fun p12.6 () Real (- 1.0 x50 (* 3.0 x52) x54 x56))
(define-fun case12.7 ((o Real)) Bool (and (>= p12.5 o) (> x1 o) (= p12.6 o) (= p12.0 o) (= (* x1 x52) o) (= p12.2 o) (> (- x72 x54) o) (= (- x72 x56) o)))
(define-fun case12.8 ((o Real)) Bool (and (>= (- x72 x54) o) (> x1 o) (> (- x54 x72) o)))
(define-fun p12.9 () Real (- x68 x50 (* 2.0 x52)))
(define-fun case12.10 ((o Real)) Bool (and (>= p12.9 o) (> x1 o) (= p12.0 o) (= (* x1 x52) o) (= x68 o)))
(define-fun p12.11 () Real (- (* x63 x74) x71 x72))
(define-fun case12.12 ((o Real)) Bool (and (>= (- x63 x50 x52) o) (>= (- x71 x50) o) (>= (- x72 x54) o) (> x1 o) (= p12.0 o) (= (* x1 x52) o) (= p12.2 o) (= p12.11 o) (> (- x0 x74) o) (= (- x63 x50 x52) o)))
(define-fun case12.13 ((o Real)) Bool (and (>= (- x63 x50 x52) o) (> x1 o) (= p12.0 o) (= p12.2 o) (= (- x63 x52 x54) o) (> (- 2.0 x0) o)))
(define-fun case12.14 ((o Real)) Bool (and (>= (- x63 x50 x52) o) (>= (- x71 x50) o) (>= (- x72 x54) o) (> x1 o) (= p12.0 o) (= (* x1 x52) o) (= p12.2 o) (= p12.11 o) (> (- x0 x74) o) (= (- x63 x52 x54) o) (= (- x0 2.0) o)))
(define-fun p12.15 () Real (- (+ 1.0 x0) x1))
(define-fun case12.16 ((o Real)) Bool (and (>= (- x63 x50 x52) o) (> p12.15 o) (> x1 o) (= p12.6 o) (= p12.0 o) (= (* x1 x52) o) (= p12.2 o) (= (- x63 x52 x56) o)))
(define-fun case12.17 ((o Real)) Bool (and (>= (- x63 x50 x52) o) (>= (- x0 1.0) o) (> p12.15 o) (> x1 o) (= p12.0 o) (= (* x1 x52) o) (= p12.2 o) (= p12.11 o) (= (- x72 x54) o) (= (- x71 x50) o) (> (- x74 x0) o)))
(define-fun p12.18 () Real (- (* x68 x80) x71 x77 x78))
(define-fun case12.19 ((o Real)) Bool (and (>= p12.9 o) (>= (- x71 x50) o) (>= (- x77 x54) o) (>= (- x78 x56) o) (> x1 o) (= p12.6 o) (= p12.0 o) (= (* x1 x52) o) (= p12.18 o) (> (- x1 x80) o) (= p12.9 o)))
(define-fun p12.20 () Real (- x68 x52 x54 x56))
(define-fun case12.21 ((o Real)) Bool (and (>= p12.9 o) (> x1 o) (= p12.6 o) (= p12.0 o) (= (* x1 x52) o) (= p12.20 o) (> (- 2.0 x1) o)))
(define-fun case12.22 ((o Real)) Bool (and (>= p12.9 o) (>= (- x71 x50) o) (>= (- x77 x54) o) (>= (- x78 x56) o) (> x1 o) (= p12.6 o) (= p12.0 o) (= (* x1 x52) o) (= p12.18 o) (> (- x1 x80) o) (= p12.20 o) (= (- x1 2.0) o)))
(define-fun case12.23 ((o Real)) Bool (and (>= (- x1 x0) o) (> x1 o) (= p12.6 o) (= p12.0 o) (= (* x1 x52) o) (= p12.2 o) (> (- x78 x56) o) (= (- x78 x52) o)))
(define-fun case12.24 ((o Real)) Bool (and (> x1 o) (> (- x78 x56) o) (= (- x78 x56) o)))
(define-fun case12.25 ((o Real)) Bool (and (>= (- x78 x56) o) (> x1 o) (> (- x56 x78) o)))
(define-fun case12.26 ((o Real)) Bool (and (>= (- x0 1.0) o) (> x1 o) (= (* x1 x52) o) (= p12.2 o) (> (- x77 x54) o) (= (- x77 x52) o)))
(define-fun case12.27 ((o Real)) Bool (and (> x1 o) (> (- x77 x54) o) (= (- x77 x54) o)))
(define-fun case12.28 ((o Real)) Bool (and (>= (- x77 x54) o) (> x1 o) (> (- x54 x77) o)))
(define-fun case12.29 ((o Real)) Bool (and (>= p12.9 o) (> x1 o) (= p12.6 o) (= p12.0 o) (= (* x1 x52) o) (= (- x71 x50) o) (= p12.18 o) (> (- x80 x1) o) (= (- x78 x56) o) (= (- x77 x54) o)))
(define-fun case12.30 ((o Real)) Bool (and (>= (- x71 x50) o) (> x1 o) (= p12.0 o) (= (* x1 x52) o) (= (- x71 x52) o)))
(push 1) (assert (and pinned (or (and (case12.1 zero) (times (- x63 x50 x52) x1) (vanishes x63 (- 0.0 x1))) (and (case12.3 zero) (times x1 (- x72 x54)) (vanishes (- x72 x52) (- 0.0 x1))) (and (case12.4 zero) (times x1 x1) (times (* x1 x1) (- x72 x54)) (vanishes (- x72 x54) (- 0.0 (* x1 x1)))) (and (case12.7 zero) (times x1 (- x72 x54)) (vanishes (- x72 x56) (- 0.0 x1)) (vanishes p12.6 x1)) (and (case12.8 zero) (times x1 (- x54 x72)) (times (- x72 x54) x1)) (and (case12.10 zero) (times p12.9 x1) (vanishes x68 (- 0.0 x1))) (and (case12.12 zero) (times (- x72 x54) x1) (times (- x71 x50) x1) (times (- x63 x50 x52) x1) (times (* (- x63 x50 x52) x1) (- x0 x74)) (vanishes p12.0 (- 1.0 x74)) (vanishes (* x1 x52) (- 0.0 x74)) (vanishes p12.11 x1) (vanishes (- x63 x50 x52) (- 0.0 (* x0 x1)))) (and (case12.13 zero) (times (- x63 x50 x52) x1) (vanishes (- x63 x52 x54) (- 0.0 x1))) (and (case12.14 zero) (times (- x72 x54) x1) (times (- x71 x50) x1) (times (- x63 x50 x52) x1) (times (* (- x63 x50 x52) x1) (- x0 x74)) (vanishes p12.0 (- (+ 1.0 x0) x74)) (vanishes (* x1 x52) (- 0.0 x74)) (vanishes p12.11 x1) (vanishes p12.2 (- 1.0 x0)) (vanishes (- x63 x52 x54) (- 0.0 (* x0 x1))) (vanishes (- x0 2.0) (- 0.0 x0))) (and (case12.16 zero) (times (- x63 x50 x52) x1) (vanishes (- x63 x52 x56) (- 0.0 x1)) (vanishes p12.6 x1))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.17 zero) (times (- x63 x50 x52) x1) (times (* (- x63 x50 x52) x1) (- x74 x0)) (times (* (- x63 x50 x52) x1) x1) (times (- x63 x50 x52) p12.15) (times (* (- x63 x50 x52) p12.15) x1) (times (- x63 x50 x52) (- x0 1.0)) (times (* (- x63 x50 x52) (- x0 1.0)) x1) (vanishes p12.0 (- (* 2.0 x74) 2.0)) (vanishes (* x1 x52) (* 2.0 x74)) (vanishes p12.11 (- 0.0 (* 2.0 x1))) (vanishes (- x72 x54) (- 0.0 (* 2.0 x1))) (vanishes (- x71 x50) (- 0.0 (* 2.0 x1)))) (and (case12.19 zero) (times (- x78 x56) x1) (times (- x77 x54) x1) (times (- x71 x50) x1) (times p12.9 x1) (times (* p12.9 x1) (- x1 x80)) (vanishes p12.0 (- 0.0 x80)) (vanishes (* x1 x52) (- 0.0 3.0 (* 2.0 x80))) (vanishes p12.18 x1) (vanishes p12.9 (- 0.0 (* x1 x1))) (vanishes p12.6 (- 0.0 x1))) (and (case12.21 zero) (times p12.9 x1) (vanishes p12.20 (- 0.0 x1)) (vanishes p12.6 x1)) (and (case12.22 zero) (times (- x78 x56) x1) (times (* (- x78 x56) x1) x1) (times (- x77 x54) x1) (times (* (- x77 x54) x1) x1) (times (- x71 x50) x1) (times (* (- x71 x50) x1) x1) (times p12.9 x1) (times (* p12.9 x1) (- x1 x80)) (vanishes p12.0 (- (* 4.0 x1) (* 2.0 x80))) (vanishes (* x1 x52) (- (* 5.0 x1) (* 4.0 x80))) (vanishes p12.18 (* 2.0 x1)) (vanishes p12.20 (- 0.0 (* 2.0 x1 x1))) (vanishes p12.6 (* x1 x1)) (vanishes (- x1 2.0) (- 0.0 x1 (* x1 x71) (* x1 x77) (* x1 x78)))) (and (case12.23 zero) (times x1 (- x78 x56)) (vanishes p12.6 (- 0.0 x1)) (vanishes (- x78 x52) (- 0.0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.24 zero) (times x1 x1) (times (* x1 x1) (- x78 x56)) (vanishes (- x78 x56) (- 0.0 (* x1 x1)))) (and (case12.25 zero) (times x1 (- x56 x78)) (times (- x78 x56) x1)) (and (case12.26 zero) (times x1 (- x77 x54)) (vanishes (- x77 x52) (- 0.0 x1))) (and (case12.27 zero) (times x1 x1) (times (* x1 x1) (- x77 x54)) (vanishes (- x77 x54) (- 0.0 (* x1 x1)))) (and (case12.28 zero) (times x1 (- x54 x77)) (times (- x77 x54) x1)) (and (case12.29 zero) (times p12.9 x1) (times (* p12.9 x1) x1) (times (* p12.9 x1) (- x80 x1)) (vanishes p12.0 x80) (vanishes (* x1 x52) (+ 3.0 (* 2.0 x80))) (vanishes p12.18 (- 0.0 x1)) (vanishes (- x78 x56) (- 0.0 x1)) (vanishes p12.6 x1) (vanishes (- x77 x54) (- 0.0 x1)) (vanishes (- x71 x50) (- 0.0 x1))) (and (case12.30 zero) (times (- x71 x50) x1) (vanishes (- x71 x52) (- 0.0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d50 d52 d54 d56 d63 d68 d71 d72 d74 d76 d77 d78 d80 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12) (not (or (case12.1 0.0) (case12.3 0.0) (case12.4 0.0) (case12.7 0.0) (case12.8 0.0) (case12.10 0.0) (case12.12 0.0) (case12.13 0.0) (case12.14 0.0) (case12.16 0.0) (case12.17 0.0) (case12.19 0.0) (case12.21 0.0) (case12.22 0.0) (case12.23 0.0) (case12.24 0.0) (case12.25 0.0) (case12.26 0.0) (case12.27 0.0) (case12.28 0.0) (case12.29 0.0) (case12.30 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'region_3x2/multiplicative_region_3x2.attained-2.smt2', sha256 cab08eb91486c689
