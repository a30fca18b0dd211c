; qifproof-script version 2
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
(define-fun p3.0 () Real (- (* x31 x38) x37))
(define-fun p3.1 () Real (- (* x0 x5) x37))
(define-fun case3.2 ((o Real)) Bool (and (>= (- x0 x31) o) (>= (- x5 x38) o) (>= x0 o) (> p3.0 o) (>= x38 o) (= p3.1 o)))
(define-fun p3.3 () Real (- (* x2 x7) x37))
(define-fun case3.4 ((o Real)) Bool (and (>= (- x2 x31) o) (>= (- x7 x38) o) (>= x2 o) (> p3.0 o) (>= x38 o) (= p3.3 o)))
(push 1) (assert (and pinned (or (and (case3.2 zero) (times (- x0 x31) x38) (times (- x5 x38) x0)) (and (case3.4 zero) (times (- x2 x31) x38) (times (- x7 x38) x2))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d30 d31 d32 d37 d38 step0 step1 step2 (not step3) (not (or (case3.2 0.0) (case3.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun p4.0 () Real (- (* x32 x44) x43))
(define-fun p4.1 () Real (- (* x1 x4) x43))
(define-fun case4.2 ((o Real)) Bool (and (>= (- x4 x32) o) (>= (- x1 x44) o) (>= x4 o) (> p4.0 o) (>= x44 o) (= p4.1 o)))
(define-fun p4.3 () Real (- (* x3 x6) x43))
(define-fun case4.4 ((o Real)) Bool (and (>= (- x6 x32) o) (>= (- x3 x44) o) (>= x6 o) (> p4.0 o) (>= x44 o) (= p4.3 o)))
(push 1) (assert (and pinned (or (and (case4.2 zero) (times (- x4 x32) x44) (times (- x1 x44) x4)) (and (case4.4 zero) (times (- x6 x32) x44) (times (- x3 x44) x6))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d30 d31 d32 d37 d38 d43 d44 step0 step1 step2 step3 (not step4) (not (or (case4.2 0.0) (case4.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route direct
(assert (and d30 d31 d32 d37 d38 d43 d44 d49 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d30 d31 d32 d37 d38 d43 d44 d49 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'bayes_security/parallel_bayes_security_is_at_least_the_product.2.smt2', sha256 829567b18115fecb
