; qifproof-script version 2
; parallel_bayes_security_is_at_least_the_product[3]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; left[0,0]
(declare-const x1 Real) ; left[0,1]
(declare-const x2 Real) ; left[0,2]
(declare-const x3 Real) ; left[1,0]
(declare-const x4 Real) ; left[1,1]
(declare-const x5 Real) ; left[1,2]
(declare-const x6 Real) ; right[0,0]
(declare-const x7 Real) ; right[0,1]
(declare-const x8 Real) ; right[0,2]
(declare-const x9 Real) ; right[1,0]
(declare-const x10 Real) ; right[1,1]
(declare-const x11 Real) ; right[1,2]
(declare-const x38 Real)
(define-fun d38 () Bool (and (<= x38 (* x0 x6)) (<= x38 (* x3 x9)) (or (= x38 (* x0 x6)) (= x38 (* x3 x9)))))
(declare-const x39 Real)
(define-fun d39 () Bool (and (<= x39 x0) (<= x39 x3) (or (= x39 x0) (= x39 x3))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (<= x40 x6) (<= x40 x9) (or (= x40 x6) (= x40 x9))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (<= x45 (* x0 x7)) (<= x45 (* x3 x10)) (or (= x45 (* x0 x7)) (= x45 (* x3 x10)))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (<= x46 x7) (<= x46 x10) (or (= x46 x7) (= x46 x10))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (<= x51 (* x0 x8)) (<= x51 (* x3 x11)) (or (= x51 (* x0 x8)) (= x51 (* x3 x11)))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (<= x52 x8) (<= x52 x11) (or (= x52 x8) (= x52 x11))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (<= x57 (* x1 x6)) (<= x57 (* x4 x9)) (or (= x57 (* x1 x6)) (= x57 (* x4 x9)))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (<= x58 x1) (<= x58 x4) (or (= x58 x1) (= x58 x4))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (<= x63 (* x1 x7)) (<= x63 (* x4 x10)) (or (= x63 (* x1 x7)) (= x63 (* x4 x10)))))
(declare-const x68 Real)
(define-fun d68 () Bool (and (<= x68 (* x1 x8)) (<= x68 (* x4 x11)) (or (= x68 (* x1 x8)) (= x68 (* x4 x11)))))
(declare-const x73 Real)
(define-fun d73 () Bool (and (<= x73 (* x2 x6)) (<= x73 (* x5 x9)) (or (= x73 (* x2 x6)) (= x73 (* x5 x9)))))
(declare-const x74 Real)
(define-fun d74 () Bool (and (<= x74 x2) (<= x74 x5) (or (= x74 x2) (= x74 x5))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (<= x79 (* x2 x7)) (<= x79 (* x5 x10)) (or (= x79 (* x2 x7)) (= x79 (* x5 x10)))))
(declare-const x84 Real)
(define-fun d84 () Bool (and (<= x84 (* x2 x8)) (<= x84 (* x5 x11)) (or (= x84 (* x2 x8)) (= x84 (* x5 x11)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (= (+ x6 x7 x8) 1.0) (= (+ x9 x10 x11) 1.0))) ; domain
(define-fun step2 () Bool (<= (* x39 x40) x38)) ; require
(define-fun step3 () Bool (<= (* x39 x46) x45)) ; require
(define-fun step4 () Bool (<= (* x39 x52) x51)) ; require
(define-fun step5 () Bool (<= (* x58 x40) x57)) ; require
(define-fun step6 () Bool (<= (* x58 x46) x63)) ; require
(define-fun step7 () Bool (<= (* x58 x52) x68)) ; require
(define-fun step8 () Bool (<= (* x74 x40) x73)) ; require
(define-fun step9 () Bool (<= (* x74 x46) x79)) ; require
(define-fun step10 () Bool (<= (* x74 x52) x84)) ; require
(define-fun step11 () Bool (<= (* (+ x39 x58 x74) (+ x40 x46 x52)) (+ x38 x45 x51 x57 x63 x68 x73 x79 x84))) ; conclusion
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
(assert (and d38 d39 d40 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d38 d39 d40 d45 d46 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d38 d39 d40 d45 d46 d51 d52 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d38 d39 d40 d45 d46 d51 d52 d57 d58 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d38 d39 d40 d45 d46 d51 d52 d57 d58 d63 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (- (* x52 x58) x68))
(define-fun p7.1 () Real (- (* x1 x8) x68))
(define-fun case7.2 ((o Real)) Bool (and (>= (- x8 x52) o) (>= (- x1 x58) o) (>= x1 o) (> p7.0 o) (>= x52 o) (= p7.1 o)))
(define-fun p7.3 () Real (- (* x4 x11) x68))
(define-fun case7.4 ((o Real)) Bool (and (>= (- x11 x52) o) (>= (- x4 x58) o) (>= x4 o) (> p7.0 o) (>= x52 o) (= p7.3 o)))
(push 1) (assert (and pinned (or (and (case7.2 zero) (times (- x1 x58) x52) (times (- x8 x52) x1)) (and (case7.4 zero) (times (- x4 x58) x52) (times (- x11 x52) x4))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d38 d39 d40 d45 d46 d51 d52 d57 d58 d63 d68 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.2 0.0) (case7.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (- (* x40 x74) x73))
(define-fun p8.1 () Real (- (* x2 x6) x73))
(define-fun case8.2 ((o Real)) Bool (and (>= (- x6 x40) o) (>= (- x2 x74) o) (>= x6 o) (> p8.0 o) (>= x74 o) (= p8.1 o)))
(define-fun p8.3 () Real (- (* x5 x9) x73))
(define-fun case8.4 ((o Real)) Bool (and (>= (- x9 x40) o) (>= (- x5 x74) o) (>= x9 o) (> p8.0 o) (>= x74 o) (= p8.3 o)))
(push 1) (assert (and pinned (or (and (case8.2 zero) (times (- x6 x40) x74) (times (- x2 x74) x6)) (and (case8.4 zero) (times (- x9 x40) x74) (times (- x5 x74) x9))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d38 d39 d40 d45 d46 d51 d52 d57 d58 d63 d68 d73 d74 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.2 0.0) (case8.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun p9.0 () Real (- (* x46 x74) x79))
(define-fun p9.1 () Real (- (* x2 x7) x79))
(define-fun case9.2 ((o Real)) Bool (and (>= (- x7 x46) o) (>= (- x2 x74) o) (>= x7 o) (> p9.0 o) (>= x74 o) (= p9.1 o)))
(define-fun p9.3 () Real (- (* x5 x10) x79))
(define-fun case9.4 ((o Real)) Bool (and (>= (- x10 x46) o) (>= (- x5 x74) o) (>= x10 o) (> p9.0 o) (>= x74 o) (= p9.3 o)))
(push 1) (assert (and pinned (or (and (case9.2 zero) (times (- x7 x46) x74) (times (- x2 x74) x7)) (and (case9.4 zero) (times (- x10 x46) x74) (times (- x5 x74) x10))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d38 d39 d40 d45 d46 d51 d52 d57 d58 d63 d68 d73 d74 d79 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.2 0.0) (case9.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 10, route guided
; closed directly by: z3
(define-fun p10.0 () Real (- (* x52 x74) x84))
(define-fun p10.1 () Real (- (* x2 x8) x84))
(define-fun case10.2 ((o Real)) Bool (and (>= (- x8 x52) o) (>= (- x2 x74) o) (>= x8 o) (> p10.0 o) (>= x74 o) (= p10.1 o)))
(define-fun p10.3 () Real (- (* x5 x11) x84))
(define-fun case10.4 ((o Real)) Bool (and (>= (- x11 x52) o) (>= (- x5 x74) o) (>= x11 o) (> p10.0 o) (>= x74 o) (= p10.3 o)))
(push 1) (assert (and pinned (or (and (case10.2 zero) (times (- x8 x52) x74) (times (- x2 x74) x8)) (and (case10.4 zero) (times (- x11 x52) x74) (times (- x5 x74) x11))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d38 d39 d40 d45 d46 d51 d52 d57 d58 d63 d68 d73 d74 d79 d84 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10) (not (or (case10.2 0.0) (case10.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 11, route direct
(assert (and d38 d39 d40 d45 d46 d51 d52 d57 d58 d63 d68 d73 d74 d79 d84 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'bayes_security/parallel_bayes_security_is_at_least_the_product.3.smt2', sha256 3ff9204910d1037e
