; qifproof-script version 3
; parallel_bayes_security_is_at_least_the_product[2]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; left[0,0]
(declare-const x1 Real) ; left[0,1]
(declare-const x2 Real) ; left[1,0]
(declare-const x3 Real) ; left[1,1]
(declare-const x4 Real) ; right[0,0]
(declare-const x5 Real) ; right[0,1]
(declare-const x6 Real) ; right[1,0]
(declare-const x7 Real) ; right[1,1]
(declare-const x30 Real)
(define-fun d30 () Bool (and (<= x30 (* x0 x4)) (<= x30 (* x2 x6)) (or (= x30 (* x0 x4)) (= x30 (* x2 x6)))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (<= x31 x0) (<= x31 x2) (or (= x31 x0) (= x31 x2))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (<= x32 x4) (<= x32 x6) (or (= x32 x4) (= x32 x6))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (<= x37 (* x0 x5)) (<= x37 (* x2 x7)) (or (= x37 (* x0 x5)) (= x37 (* x2 x7)))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (<= x38 x5) (<= x38 x7) (or (= x38 x5) (= x38 x7))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (<= x43 (* x1 x4)) (<= x43 (* x3 x6)) (or (= x43 (* x1 x4)) (= x43 (* x3 x6)))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (<= x44 x1) (<= x44 x3) (or (= x44 x1) (= x44 x3))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (<= x49 (* x1 x5)) (<= x49 (* x3 x7)) (or (= x49 (* x1 x5)) (= x49 (* x3 x7)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (<= (* x31 x32) x30)) ; require
(define-fun step3 () Bool (<= (* x31 x38) x37)) ; require
(define-fun step4 () Bool (<= (* x44 x32) x43)) ; require
(define-fun step5 () Bool (<= (* x44 x38) x49)) ; require
(define-fun step6 () Bool (<= (* (+ x31 x44) (+ x32 x38)) (+ x30 x37 x43 x49))) ; conclusion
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

; step 2, route direct
(assert (and d30 d31 d32 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(define-fun absurd3.0 ((x0 Real) (x5 Real) (x7 Real) (x31 Real) (x37 Real) (x38 Real)) Bool (and (or (= (- x5 x38) 0.0) (= (- x7 x38) 0.0)) (> (- (* x31 x38) x37) 0.0) (>= x5 0.0) (>= (- x0 x31) 0.0) (= (- (* x0 x5) x37) 0.0) (>= x7 0.0) (>= x0 0.0) (>= (- x5 x38) 0.0)))
(define-fun p3.1 () Real (- (* x31 x38) x37))
(define-fun p3.2 () Real (- (* x0 x5) x37))
(define-fun case3.3 ((o Real)) Bool (and (> p3.1 o) (>= x5 o) (>= (- x0 x31) o) (= p3.2 o) (= (- x5 x38) o)))
(define-fun case3.4 ((o Real)) Bool (and (> p3.1 o) (>= (- x0 x31) o) (= p3.2 o) (>= x7 o) (>= x0 o) (>= (- x5 x38) o) (= (- x7 x38) o)))
(push 1) (assert (and pinned (or (and (case3.3 zero) (times x5 (- x0 x31)) (vanishes (- x5 x38) x31)) (and (case3.4 zero) (times (- x0 x31) x7) (times x0 (- x5 x38)) (vanishes (- x7 x38) (- x31 x0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd3.0 x0 x5 x7 x31 x37 x38) (not (or (case3.3 0.0) (case3.4 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d30 d31 d32 d37 d38 step0 step1 step2 (not step3) (not (or (absurd3.0 x0 x5 x7 x31 x37 x38) (absurd3.0 x2 x7 x5 x31 x37 x38))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun absurd4.0 ((x1 Real) (x3 Real) (x4 Real) (x32 Real) (x43 Real) (x44 Real)) Bool (and (or (= (- x1 x44) 0.0) (= (- x3 x44) 0.0)) (> (- (* x32 x44) x43) 0.0) (>= x1 0.0) (>= (- x4 x32) 0.0) (= (- (* x1 x4) x43) 0.0) (>= x4 0.0) (>= (- x1 x44) 0.0) (>= x3 0.0)))
(define-fun p4.1 () Real (- (* x32 x44) x43))
(define-fun p4.2 () Real (- (* x1 x4) x43))
(define-fun case4.3 ((o Real)) Bool (and (> p4.1 o) (>= x1 o) (>= (- x4 x32) o) (= p4.2 o) (= (- x1 x44) o)))
(define-fun case4.4 ((o Real)) Bool (and (> p4.1 o) (>= (- x4 x32) o) (= p4.2 o) (>= x4 o) (>= (- x1 x44) o) (>= x3 o) (= (- x3 x44) o)))
(push 1) (assert (and pinned (or (and (case4.3 zero) (times x1 (- x4 x32)) (vanishes (- x1 x44) x32)) (and (case4.4 zero) (times x4 (- x1 x44)) (times (- x4 x32) x3) (vanishes (- x3 x44) (- x32 x4)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.0 x1 x3 x4 x32 x43 x44) (not (or (case4.3 0.0) (case4.4 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d30 d31 d32 d37 d38 d43 d44 step0 step1 step2 step3 (not step4) (not (or (absurd4.0 x1 x3 x4 x32 x43 x44) (absurd4.0 x3 x1 x6 x32 x43 x44))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(define-fun absurd5.0 ((x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x38 Real) (x44 Real) (x49 Real)) Bool (and (or (= (- x1 x44) 0.0) (= (- x3 x44) 0.0)) (> (- (* x38 x44) x49) 0.0) (>= x1 0.0) (>= (- x5 x38) 0.0) (= (- (* x1 x5) x49) 0.0) (>= x5 0.0) (>= (- x1 x44) 0.0) (>= x3 0.0) (= (- 1.0 x4 x5) 0.0) (= (- 1.0 x2 x3) 0.0)))
(define-fun p5.1 () Real (- (* x38 x44) x49))
(define-fun p5.2 () Real (- (* x1 x5) x49))
(define-fun case5.3 ((o Real)) Bool (and (> p5.1 o) (>= x1 o) (>= (- x5 x38) o) (= p5.2 o) (= (- x1 x44) o)))
(define-fun case5.4 ((o Real)) Bool (and (> p5.1 o) (>= (- x5 x38) o) (= p5.2 o) (>= x5 o) (>= (- x1 x44) o) (>= x3 o) (= (- 1.0 x4 x5) o) (= (- 1.0 x2 x3) o) (= (- x3 x44) o)))
(push 1) (assert (and pinned (or (and (case5.3 zero) (times x1 (- x5 x38)) (vanishes (- x1 x44) x38)) (and (case5.4 zero) (times x5 (- x1 x44)) (times (- x5 x38) x3) (vanishes (- x3 x44) (- (+ x4 x38) 1.0)) (vanishes (- 1.0 x4 x5) (- 1.0 x2 x44)) (vanishes (- 1.0 x2 x3) (- (+ x4 x5) 1.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x1 x2 x3 x4 x5 x38 x44 x49) (not (or (case5.3 0.0) (case5.4 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d30 d31 d32 d37 d38 d43 d44 d49 step0 step1 step2 step3 step4 (not step5) (not (or (absurd5.0 x1 x2 x3 x4 x5 x38 x44 x49) (absurd5.0 x3 x0 x1 x6 x7 x38 x44 x49))))) (check-sat) (pop 1) (reset-assertions)

; step 6, route direct
(assert (and d30 d31 d32 d37 d38 d43 d44 d49 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'bayes_security/parallel_bayes_security_is_at_least_the_product.2.smt2', sha256 e766d25ce3e8ca73
