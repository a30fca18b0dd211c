; qifproof-script version 3
; lift_is_at_least_capacity[2]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(define-fun t24 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t26 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x28 Real)
(define-fun d28 () Bool (ite (= (* t24 t26) 0.0) (= x28 0.0) (= (* x28 (* t24 t26)) (* x0 x2))))
(define-fun t32 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (* t24 t32) 0.0) (= x34 0.0) (= (* x34 (* t24 t32)) (* x0 x3))))
(define-fun t37 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= (* t37 t26) 0.0) (= x39 0.0) (= (* x39 (* t37 t26)) (* x1 x4))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (* t37 t32) 0.0) (= x43 0.0) (= (* x43 (* t37 t32)) (* x1 x5))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x2) (>= x46 x4) (or (= x46 x2) (= x46 x4))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 x28) (>= x47 x34) (>= x47 x39) (>= x47 x43) (or (= x47 x28) (= x47 x34) (= x47 x39) (= x47 x43))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 x3) (>= x50 x5) (or (= x50 x3) (= x50 x5))))
(define-fun step0 () Bool (and (< 0.0 x0) (< 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= x2 (* x28 t26))) ; require
(define-fun step3 () Bool (<= x3 (* x34 t32))) ; require
(define-fun step4 () Bool (<= x4 (* x39 t26))) ; require
(define-fun step5 () Bool (<= x5 (* x43 t32))) ; require
(define-fun step6 () Bool (<= x46 (* x47 t26))) ; require
(define-fun step7 () Bool (<= x50 (* x47 t32))) ; require
(define-fun step8 () Bool (<= (+ x46 x50) x47)) ; conclusion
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

; step 2, route guided
; closed directly by: z3
(define-fun p2.0 () Real (- x2 (* x0 x2 x28) (* x1 x4 x28)))
(define-fun p2.1 () Real (+ (* x0 x0 x2 x2) (* x0 x0 x2 x3) (* x0 x1 x2 x4) (* x0 x1 x3 x4)))
(define-fun case2.2 ((o Real)) Bool (and (> x0 o) (> x1 o) (= (- 1.0 x0 x1) o) (>= x4 o) (= (- 1.0 x2 x3) o) (> p2.0 o) (= p2.1 o) (= x28 o)))
(define-fun p2.3 () Real (- (+ (* x0 x0 x2 x2 x28) (* x0 x0 x2 x3 x28) (* x0 x1 x2 x4 x28) (* x0 x1 x3 x4 x28)) (* x0 x2)))
(define-fun case2.4 ((o Real)) Bool (and (> x0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (> p2.0 o) (= p2.3 o)))
(push 1) (assert (and pinned (or (and (case2.2 zero) (times x0 x1) (times (* x0 x1) x4) (times x0 x0) (times (* x0 x0) p2.0) (vanishes (- 1.0 x2 x3) (- (* x0 x0 x4) (* x0 x0 x2) (* x0 x4))) (vanishes (- 1.0 x0 x1) (- (* x0 x4) (* x0 x0 x4 x28) (* x0 x2 x4) (* x0 x3 x4))) (vanishes x28 (- (+ (* x0 x0 x0 x2) (* x0 x0 x4)) (* x0 x0 x0 x4)))) (and (case2.4 zero) (times x0 p2.0) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x2 x28) (* x0 x4 x28)) (* x0 x0 x4 x28))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2 x4 x28) (* x0 x3 x4 x28)) (* x0 x4 x28))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 step0 step1 (not step2) (not (or (case2.2 0.0) (case2.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 3, route guided
; closed directly by: z3
(define-fun p3.0 () Real (- x3 (* x0 x3 x34) (* x1 x5 x34)))
(define-fun p3.1 () Real (+ (* x0 x0 x2 x3) (* x0 x0 x3 x3) (* x0 x1 x2 x5) (* x0 x1 x3 x5)))
(define-fun case3.2 ((o Real)) Bool (and (> x0 o) (> x1 o) (= (- 1.0 x0 x1) o) (>= x5 o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p3.0 o) (= p3.1 o) (= x34 o)))
(define-fun p3.3 () Real (- (+ (* x0 x0 x2 x3 x34) (* x0 x0 x3 x3 x34) (* x0 x1 x2 x5 x34) (* x0 x1 x3 x5 x34)) (* x0 x3)))
(define-fun case3.4 ((o Real)) Bool (and (> x0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (> p3.0 o) (= p3.3 o)))
(push 1) (assert (and pinned (or (and (case3.2 zero) (times x0 x1) (times (* x0 x1) x5) (times x0 x0) (times (* x0 x0) p3.0) (vanishes (- 1.0 x4 x5) (- (* x0 x0 x0 x34) (* x0 x0 x34))) (vanishes (- 1.0 x2 x3) (- (* x0 x0 x5) (* x0 x0 x0 x34) (* x0 x0 x3) (* x0 x5))) (vanishes (- 1.0 x0 x1) (- (* x0 x5) (* x0 x0 x5 x34) (* x0 x2 x5) (* x0 x3 x5))) (vanishes x34 (- (+ (* x0 x0) (* x0 x0 x0 x4)) (* x0 x0 x0 x2) (* x0 x0 x4)))) (and (case3.4 zero) (times x0 p3.0) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x3 x34) (* x0 x5 x34)) (* x0 x0 x5 x34))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2 x5 x34) (* x0 x3 x5 x34)) (* x0 x5 x34))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d34 step0 step1 step2 (not step3) (not (or (case3.2 0.0) (case3.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun p4.0 () Real (- x4 (* x0 x2 x39) (* x1 x4 x39)))
(define-fun p4.1 () Real (+ (* x0 x1 x2 x4) (* x0 x1 x2 x5) (* x1 x1 x4 x4) (* x1 x1 x4 x5)))
(define-fun case4.2 ((o Real)) Bool (and (> x0 o) (> x1 o) (= (- 1.0 x0 x1) o) (>= x2 o) (= (- 1.0 x4 x5) o) (> p4.0 o) (= p4.1 o) (= x39 o)))
(define-fun p4.3 () Real (- (+ (* x0 x1 x2 x4 x39) (* x0 x1 x2 x5 x39) (* x1 x1 x4 x4 x39) (* x1 x1 x4 x5 x39)) (* x1 x4)))
(define-fun case4.4 ((o Real)) Bool (and (> x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x4 x5) o) (> p4.0 o) (= p4.3 o)))
(push 1) (assert (and pinned (or (and (case4.2 zero) (times x1 x1) (times (* x1 x1) p4.0) (times x0 x1) (times (* x0 x1) x2) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x2) (* 2.0 x0 x4)) (* x0 x0 x4) (* x0 x2) x4)) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x1 x4 x39) (* x0 x2) (* x0 x4 x4) (* x0 x4 x5) (* x1 x4) x4) (* x0 x1 x2 x39) (* x0 x2 x4) (* x0 x2 x5) (* x0 x4) (* x1 x1 x4 x39) (* x1 x4 x4) (* x1 x4 x5) (* x1 x4 x39) (* x4 x4) (* x4 x5))) (vanishes x39 (- (+ (* x0 x0 x1 x4) (* x0 x1 x2) (* x1 x4)) (* x0 x0 x1 x2) (* 2.0 x0 x1 x4)))) (and (case4.4 zero) (times x1 p4.0) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x4 x39) (* x0 x2 x39) (* x4 x39)) (* x0 x0 x2 x39) (* 2.0 x0 x4 x39))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2 x4 x39) (* x0 x2 x5 x39) (* x0 x4 x39) (* x1 x4 x4 x39) (* x1 x4 x5 x39) (* x4 x4 x39) (* x4 x5 x39)) (* x0 x2 x39) (* x0 x4 x4 x39) (* x0 x4 x5 x39) (* x1 x4 x39) (* x4 x39))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d34 d39 step0 step1 step2 step3 (not step4) (not (or (case4.2 0.0) (case4.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(define-fun p5.0 () Real (- x5 (* x0 x3 x43) (* x1 x5 x43)))
(define-fun p5.1 () Real (+ (* x0 x1 x3 x4) (* x0 x1 x3 x5) (* x1 x1 x4 x5) (* x1 x1 x5 x5)))
(define-fun case5.2 ((o Real)) Bool (and (> x0 o) (> x1 o) (= (- 1.0 x0 x1) o) (>= x3 o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p5.0 o) (= p5.1 o) (= x43 o)))
(define-fun p5.3 () Real (- (+ (* x0 x1 x3 x4 x43) (* x0 x1 x3 x5 x43) (* x1 x1 x4 x5 x43) (* x1 x1 x5 x5 x43)) (* x1 x5)))
(define-fun case5.4 ((o Real)) Bool (and (> x1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p5.0 o) (= p5.3 o)))
(push 1) (assert (and pinned (or (and (case5.2 zero) (times x1 x1) (times (* x1 x1) p5.0) (times x0 x1) (times (* x0 x1) x3) (vanishes (- 1.0 x4 x5) (- (+ x0 (* 2.0 x0 x1 x43) (* x0 x2) (* 2.0 x0 x5) x1) 1.0 (* x0 x0 x1 x43) (* x0 x0 x2) (* x0 x0 x5) (* x0 x1) (* x1 x43) x5)) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x1 x43) (* x0 x0 x4) (* x0 x0 x5) (* x0 x1)) (* x0 x1 x43) (* x0 x4) (* x0 x5))) (vanishes (- 1.0 x0 x1) (- (+ 1.0 (* x0 x1 x5 x43) (* x0 x4) (* x0 x4 x5) (* x0 x5 x5) (* x1 x5)) (* x0 x1 x3 x43) (* x0 x2) (* x0 x3 x4) (* x0 x3 x5) (* x1 x1 x5 x43) (* x1 x4 x5) (* x1 x5 x5) (* x1 x5 x43) x4 (* x4 x5) (* x5 x5))) (vanishes x43 (- (+ (* x0 x0 x1 x2) (* 2.0 x0 x1 x4) x1) (* x0 x0 x1 x4) (* x0 x1) (* x0 x1 x2) (* x1 x4)))) (and (case5.4 zero) (times x1 p5.0) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x2 x43) (* x0 x0 x5 x43) (* x0 x43) (* x5 x43)) (* x0 x0 x43) (* x0 x2 x43) (* 2.0 x0 x5 x43))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x43) (* x0 x4 x43) (* x0 x5 x43)) (* x0 x0 x4 x43) (* x0 x0 x5 x43) (* x0 x43))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x3 x4 x43) (* x0 x3 x5 x43) (* x0 x5 x43) (* x1 x4 x5 x43) (* x1 x5 x5 x43) (* x4 x5 x43) (* x5 x5 x43)) (* x0 x3 x43) (* x0 x4 x5 x43) (* x0 x5 x5 x43) (* x1 x5 x43) (* x5 x43))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d34 d39 d43 step0 step1 step2 step3 step4 (not step5) (not (or (case5.2 0.0) (case5.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(declare-const x55 Real) ; a share
(define-fun d55 () Bool (= x55 (ite (= (- x46 x2) zero) 1.0 0.0)))
(declare-const x56 Real) ; a share
(define-fun d56 () Bool (= x56 (ite (and (= (- x46 x4) zero) (not (= (- x46 x2) zero))) 1.0 0.0)))
(define-fun p6.0 () Real (- (+ x55 x56) 1.0))
(define-fun p6.1 () Real (- (* x46 x55) (* x2 x55)))
(define-fun p6.2 () Real (- (* x46 x56) (* x4 x56)))
(define-fun case6.3 ((o Real)) Bool (and (or (= (- x46 x2) o) (= (- x46 x4) o)) (not (and (>= x55 o) (>= x56 o) (= p6.0 o) (= p6.1 o) (= p6.2 o)))))
(define-fun p6.4 () Real (- x46 (* x0 x2 x47) (* x1 x4 x47)))
(define-fun p6.5 () Real (- (+ (* x0 x2 x28) (* x1 x4 x28)) x2))
(define-fun p6.6 () Real (- (+ (* x0 x2 x39) (* x1 x4 x39)) x4))
(define-fun case6.7 ((o Real)) Bool (and (>= (- x47 x28) o) (>= (- x47 x39) o) (> x0 o) (> x1 o) (>= x2 o) (>= x4 o) (>= p6.5 o) (>= p6.6 o) (> p6.4 o) (>= x55 o) (>= x56 o) (= p6.0 o) (= p6.1 o) (= p6.2 o)))
(push 1) (assert (and pinned (or (and (case6.3 zero) d55 (vanishes x55 (- x46 x2)) (vanishes (- x46 x2) x55) d56 (vanishes x56 (- x46 x4)) (vanishes (- x46 x4) x56)) (and (case6.7 zero) (times p6.5 x55) (times p6.6 x56) (times (- x47 x28) x0) (times (* (- x47 x28) x0) x2) (times (* (- x47 x28) x0 x2) x55) (times (- x47 x28) x1) (times (* (- x47 x28) x1) x4) (times (* (- x47 x28) x1 x4) x55) (times (- x47 x39) x0) (times (* (- x47 x39) x0) x2) (times (* (- x47 x39) x0 x2) x56) (times (- x47 x39) x1) (times (* (- x47 x39) x1) x4) (times (* (- x47 x39) x1 x4) x56) (vanishes p6.1 (- 0.0 x55 x56)) (vanishes p6.2 (- 0.0 x55 x56)) (vanishes p6.0 (- (+ x46 (* x46 x55) (* x46 x56)) (* x0 x2 x47) (* x1 x4 x47) (* x2 x55) (* x4 x56))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d34 d39 d43 d46 d47 step0 step1 step2 step3 step4 step5 (not step6) (not (or (case6.3 0.0) (case6.7 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(declare-const x57 Real) ; a share
(define-fun d57 () Bool (= x57 (ite (= (- x50 x3) zero) 1.0 0.0)))
(declare-const x58 Real) ; a share
(define-fun d58 () Bool (= x58 (ite (and (= (- x50 x5) zero) (not (= (- x50 x3) zero))) 1.0 0.0)))
(define-fun p7.0 () Real (- (+ x57 x58) 1.0))
(define-fun p7.1 () Real (- (* x50 x57) (* x3 x57)))
(define-fun p7.2 () Real (- (* x50 x58) (* x5 x58)))
(define-fun case7.3 ((o Real)) Bool (and (or (= (- x50 x3) o) (= (- x50 x5) o)) (not (and (>= x57 o) (>= x58 o) (= p7.0 o) (= p7.1 o) (= p7.2 o)))))
(define-fun p7.4 () Real (- x50 (* x0 x3 x47) (* x1 x5 x47)))
(define-fun p7.5 () Real (- (+ (* x0 x3 x34) (* x1 x5 x34)) x3))
(define-fun p7.6 () Real (- (+ (* x0 x3 x43) (* x1 x5 x43)) x5))
(define-fun case7.7 ((o Real)) Bool (and (>= (- x47 x34) o) (>= (- x47 x43) o) (> x0 o) (> x1 o) (>= x3 o) (>= x5 o) (>= p7.5 o) (>= p7.6 o) (> p7.4 o) (>= x57 o) (>= x58 o) (= p7.0 o) (= p7.1 o) (= p7.2 o)))
(push 1) (assert (and pinned (or (and (case7.3 zero) d57 (vanishes x57 (- x50 x3)) (vanishes (- x50 x3) x57) d58 (vanishes x58 (- x50 x5)) (vanishes (- x50 x5) x58)) (and (case7.7 zero) (times p7.5 x57) (times p7.6 x58) (times (- x47 x34) x0) (times (* (- x47 x34) x0) x3) (times (* (- x47 x34) x0 x3) x57) (times (- x47 x34) x1) (times (* (- x47 x34) x1) x5) (times (* (- x47 x34) x1 x5) x57) (times (- x47 x43) x0) (times (* (- x47 x43) x0) x3) (times (* (- x47 x43) x0 x3) x58) (times (- x47 x43) x1) (times (* (- x47 x43) x1) x5) (times (* (- x47 x43) x1 x5) x58) (vanishes p7.1 (- 0.0 x57 x58)) (vanishes p7.2 (- 0.0 x57 x58)) (vanishes p7.0 (- (+ x50 (* x50 x57) (* x50 x58)) (* x0 x3 x47) (* x1 x5 x47) (* x3 x57) (* x5 x58))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d28 d34 d39 d43 d46 d47 d50 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.3 0.0) (case7.7 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 8, route direct
(assert (and d28 d34 d39 d43 d46 d47 d50 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'local_privacy/lift_is_at_least_capacity.2.smt2', sha256 7eb0521d6c3167d3
