; qifproof-script version 3
; capacity_region[attained-1]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t22 () Real (+ (+ (* x0 x1) (- x0)) (- x1)))
(define-fun t27 () Real (+ x0 (- 2.0)))
(define-fun t30 () Real (* t27 (+ x1 (- 1.0))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= t22 0.0) (= x31 0.0) (= (* x31 t22) t30)))
(define-fun t35 () Real (+ x1 (- 2.0)))
(define-fun t36 () Real (* (- t27) t35))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= t22 0.0) (= x37 0.0) (= (* x37 t22) t36)))
(define-fun t40 () Real (* (+ x0 (- 1.0)) t35))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= t22 0.0) (= x41 0.0) (= (* x41 t22) t40)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= (+ x31 0.0) 0.0) (= x46 0.0) (= (* x46 (+ x31 0.0)) x31)))
(declare-const x48 Real)
(define-fun d48 () Bool (ite (= (+ x37 x41) 0.0) (= x48 0.0) (= (* x48 (+ x37 x41)) x37)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 x46) (>= x49 x48) (or (= x49 x46) (= x49 x48))))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= (+ x31 0.0) 0.0) (= x50 0.0) (= (* x50 (+ x31 0.0)) 0.0)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= (+ x37 x41) 0.0) (= x51 0.0) (= (* x51 (+ x37 x41)) x41)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x50) (>= x52 x51) (or (= x52 x50) (= x52 x51))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= (+ x31 x37) 0.0) (= x56 0.0) (= (* x56 (+ x31 x37)) x31)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ 0.0 x41) 0.0) (= x58 0.0) (= (* x58 (+ 0.0 x41)) 0.0)))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x56) (>= x59 x58) (or (= x59 x56) (= x59 x58))))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= (+ x31 x37) 0.0) (= x60 0.0) (= (* x60 (+ x31 x37)) x37)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= (+ 0.0 x41) 0.0) (= x61 0.0) (= (* x61 (+ 0.0 x41)) x41)))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 x60) (>= x62 x61) (or (= x62 x60) (= x62 x61))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (or (and (= x0 1.0) (= x1 1.0)) (and (= x0 2.0) (= x1 2.0)) (and (< 1.0 x0) (< x0 2.0) (< 1.0 x1) (< x1 2.0)))) ; assume
(define-fun step2 () Bool (and (< 1.0 x0) (< x0 2.0) (< 1.0 x1) (< x1 2.0))) ; assume
(define-fun step3 () Bool (not (= t22 0.0))) ; division
(define-fun step4 () Bool (<= 0.0 x31)) ; require
(define-fun step5 () Bool (<= 0.0 0.0)) ; require
(define-fun step6 () Bool (<= 0.0 x37)) ; require
(define-fun step7 () Bool (<= 0.0 x41)) ; require
(define-fun step8 () Bool (= (+ x31 0.0 x37 x41) 1.0)) ; require
(define-fun step9 () Bool (and (= (+ x49 x52) x0) (= (+ x59 x62) x1))) ; conclusion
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
(assert (and d31 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d31 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d31 d37 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (- (* x0 x1) x0 x1))
(define-fun case7.1 ((o Real)) Bool (and (> (- x0 1.0) o) (> (- 2.0 x0) o) (> (- 2.0 x1) o) (= p7.0 o)))
(define-fun p7.2 () Real (- (+ (* 2.0 x0) (* x0 x1 x41) x1) 2.0 (* x0 x1) (* x0 x41) (* x1 x41)))
(define-fun case7.3 ((o Real)) Bool (and (> (- x0 1.0) o) (> (- 2.0 x0) o) (> (- x1 1.0) o) (> (- 2.0 x1) o) (> (- 0.0 x41) o) (= p7.2 o)))
(push 1) (assert (and pinned (or (and (case7.1 zero) (times (- x0 1.0) (- 2.0 x1))) (and (case7.3 zero) (times (- 2.0 x1) (- 2.0 x1)) (times (* (- 2.0 x1) (- 2.0 x1)) (- 0.0 x41)) (times (- x1 1.0) (- 2.0 x1)) (times (* (- x1 1.0) (- 2.0 x1)) (- 0.0 x41)) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) (- 0.0 x41)) (times (- x0 1.0) (- 2.0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d31 d37 d41 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.1 0.0) (case7.3 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (- (* x0 x1) x0 x1))
(define-fun case8.1 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (> (- 2.0 x1) o) (>= p8.0 o)))
(define-fun case8.2 ((o Real)) Bool (and (> (- x0 1.0) o) (> (- 2.0 x0) o) (> (- 2.0 x1) o) (= p8.0 o)))
(define-fun p8.3 () Real (- (+ x0 x1) (* x0 x1)))
(define-fun p8.4 () Real (- 1.0 x31 x37 x41))
(define-fun p8.5 () Real (- (+ x0 (* x0 x1 x31) (* 2.0 x1)) 2.0 (* x0 x1) (* x0 x31) (* x1 x31)))
(define-fun p8.6 () Real (- (+ 4.0 (* x0 x1) (* x0 x1 x37)) (* 2.0 x0) (* x0 x37) (* 2.0 x1) (* x1 x37)))
(define-fun p8.7 () Real (- (+ (* 2.0 x0) (* x0 x1 x41) x1) 2.0 (* x0 x1) (* x0 x41) (* x1 x41)))
(define-fun case8.8 ((o Real)) Bool (and (> p8.3 o) (= p8.5 o) (= p8.6 o) (= p8.7 o) (> p8.4 o)))
(define-fun p8.9 () Real (- (+ x31 x37 x41) 1.0))
(define-fun case8.10 ((o Real)) Bool (and (> p8.3 o) (= p8.5 o) (= p8.6 o) (= p8.7 o) (> p8.9 o)))
(push 1) (assert (and pinned (or (and (case8.1 zero) (times (- 2.0 x1) (- 2.0 x1)) (times (- x1 1.0) (- 2.0 x1)) (times (- 2.0 x0) (- x1 1.0))) (and (case8.2 zero) (times (- x0 1.0) (- 2.0 x1))) (and (case8.8 zero) (times p8.3 p8.3) (times (* p8.3 p8.3) p8.4) (vanishes p8.5 (- (* x0 x1) x0 x1)) (vanishes p8.6 (- (* x0 x1) x0 x1)) (vanishes p8.7 (- (* x0 x1) x0 x1))) (and (case8.10 zero) (times p8.3 p8.3) (times (* p8.3 p8.3) p8.9) (vanishes p8.5 (- (+ x0 x1) (* x0 x1))) (vanishes p8.6 (- (+ x0 x1) (* x0 x1))) (vanishes p8.7 (- (+ x0 x1) (* x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d31 d37 d41 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.1 0.0) (case8.2 0.0) (case8.8 0.0) (case8.10 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun absurd9.0 ((x0 Real) (x1 Real) (x31 Real) (x37 Real) (x41 Real) (x46 Real) (x49 Real) (x51 Real) (x52 Real)) Bool (and (or (= (- (* x0 x1) x0 x1) 0.0) (= (- (+ x0 (* x0 x1 x31) (* 2.0 x1)) 2.0 (* x0 x1) (* x0 x31) (* x1 x31)) 0.0)) (> (- 2.0 x1) 0.0) (> (- x0 1.0) 0.0) (> (- 2.0 x0) 0.0) (or (= (- (* x0 x1) x0 x1) 0.0) (= (- (+ 4.0 (* x0 x1) (* x0 x1 x37)) (* 2.0 x0) (* x0 x37) (* 2.0 x1) (* x1 x37)) 0.0)) (or (and (= x31 0.0) (= x46 0.0)) (and (or (> x31 0.0) (> (- 0.0 x31) 0.0)) (= (- (* x31 x46) x31) 0.0))) (> (- x1 1.0) 0.0) (or (and (= (+ x37 x41) 0.0) (= x51 0.0)) (and (or (> (+ x37 x41) 0.0) (> (- 0.0 x37 x41) 0.0)) (= (- (+ (* x37 x51) (* x41 x51)) x41) 0.0))) (= (- 1.0 x31 x37 x41) 0.0) (>= (- x52 x51) 0.0) (>= (- x49 x46) 0.0) (> (- x0 x49 x52) 0.0) (> (- (+ x0 x1) (* x0 x1)) 0.0)))
(define-fun p9.1 () Real (- (* x0 x1) x0 x1))
(define-fun case9.2 ((o Real)) Bool (and (> (- 2.0 x1) o) (> (- x0 1.0) o) (> (- 2.0 x0) o) (= p9.1 o)))
(define-fun p9.3 () Real (- (+ x0 (* x0 x1 x31) (* 2.0 x1)) 2.0 (* x0 x1) (* x0 x31) (* x1 x31)))
(define-fun case9.4 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p9.3 o) (= x31 o)))
(define-fun p9.5 () Real (- (* x31 x46) x31))
(define-fun case9.6 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p9.3 o) (= p9.5 o) (> (- x46 1.0) o)))
(define-fun case9.7 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p9.3 o) (= p9.5 o) (> (- 1.0 x46) o)))
(define-fun p9.8 () Real (- 1.0 x31 x37 x41))
(define-fun case9.9 ((o Real)) Bool (and (> (- 2.0 x1) o) (= p9.8 o) (= p9.3 o) (= (+ x37 x41) o)))
(define-fun p9.10 () Real (- (+ (* x37 x51) (* x41 x51)) x41))
(define-fun p9.11 () Real (- (+ 4.0 (* x0 x1) (* x0 x1 x37)) (* 2.0 x0) (* x0 x37) (* 2.0 x1) (* x1 x37)))
(define-fun case9.12 ((o Real)) Bool (and (> (- 2.0 x1) o) (= p9.8 o) (>= (- x52 x51) o) (>= (- x49 x46) o) (> (- x0 x49 x52) o) (= p9.3 o) (= p9.11 o) (= (- x46 1.0) o) (= p9.10 o)))
(define-fun absurd9.13 ((x0 Real) (x1 Real) (x31 Real) (x37 Real) (x41 Real) (x46 Real) (x48 Real) (x49 Real) (x50 Real) (x51 Real) (x52 Real)) Bool (and (or (= (- (* x0 x1) x0 x1) 0.0) (= (- (+ x0 (* x0 x1 x31) (* 2.0 x1)) 2.0 (* x0 x1) (* x0 x31) (* x1 x31)) 0.0)) (> (- 2.0 x1) 0.0) (> (- x0 1.0) 0.0) (> (- 2.0 x0) 0.0) (or (= (- (* x0 x1) x0 x1) 0.0) (= (- (+ 4.0 (* x0 x1) (* x0 x1 x37)) (* 2.0 x0) (* x0 x37) (* 2.0 x1) (* x1 x37)) 0.0)) (or (and (= x31 0.0) (= x46 0.0)) (and (or (> x31 0.0) (> (- 0.0 x31) 0.0)) (= (- (* x31 x46) x31) 0.0))) (> (- x1 1.0) 0.0) (or (and (= (+ x37 x41) 0.0) (= x48 0.0)) (and (or (> (+ x37 x41) 0.0) (> (- 0.0 x37 x41) 0.0)) (= (- (+ (* x37 x48) (* x41 x48)) x37) 0.0))) (= (- 1.0 x31 x37 x41) 0.0) (or (and (= x31 0.0) (= x50 0.0)) (and (or (> x31 0.0) (> (- 0.0 x31) 0.0)) (= (* x31 x50) 0.0))) (or (and (= (+ x37 x41) 0.0) (= x51 0.0)) (and (or (> (+ x37 x41) 0.0) (> (- 0.0 x37 x41) 0.0)) (= (- (+ (* x37 x51) (* x41 x51)) x41) 0.0))) (or (= (- x49 x46) 0.0) (= (- x49 x48) 0.0)) (> (- (+ x49 x52) x0) 0.0) (or (= (- x52 x50) 0.0) (= (- x52 x51) 0.0)) (> (- (+ x0 x1) (* x0 x1)) 0.0) (>= (- x52 x51) 0.0)))
(define-fun case9.14 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p9.3 o) (= (* x31 x50) o) (> x50 o)))
(define-fun case9.15 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (= p9.3 o) (= (* x31 x50) o) (> (- 0.0 x50) o)))
(define-fun case9.16 ((o Real)) Bool (and (> (- 2.0 x1) o) (> (- x0 1.0) o) (= p9.8 o) (= p9.3 o) (= p9.11 o) (= x50 o) (= p9.10 o) (> (- x52 x51) o) (= (- x52 x50) o)))
(define-fun p9.17 () Real (- (+ x49 x52) x0))
(define-fun case9.18 ((o Real)) Bool (and (> (- 2.0 x1) o) (= p9.8 o) (> p9.17 o) (= p9.3 o) (= p9.11 o) (= (- x46 1.0) o) (= p9.10 o) (= (- x52 x51) o) (= (- x49 x46) o)))
(define-fun p9.19 () Real (- (+ (* x37 x48) (* x41 x48)) x37))
(define-fun case9.20 ((o Real)) Bool (and (> (- 2.0 x1) o) (> (- x0 1.0) o) (= p9.8 o) (> p9.17 o) (= p9.3 o) (= p9.19 o) (= p9.10 o) (= (- x52 x51) o) (= (- x49 x48) o)))
(define-fun absurd9.21 ((x0 Real) (x1 Real)) Bool (and (> (- (* x0 x1) x0 x1) 0.0) (> (- 2.0 x1) 0.0) (> (- 2.0 x0) 0.0) (> (- x1 1.0) 0.0)))
(define-fun case9.22 ((o Real)) Bool (and (> p9.1 o) (> (- 2.0 x1) o) (> (- 2.0 x0) o) (> (- x1 1.0) o)))
(define-fun case9.23 ((o Real)) Bool (and (> (- 2.0 x0) o) (> (- x1 1.0) o) (> (- 2.0 x1) o) (>= p9.1 o)))
(push 1) (assert (and pinned (or (and (case9.2 zero) (times (- 2.0 x1) (- x0 1.0))) (and (case9.4 zero) (times (- 2.0 x0) (- x1 1.0)) (vanishes x31 (- (* x0 x1) x0 x1))) (and (case9.6 zero) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) (- x46 1.0)) (vanishes p9.3 (- 1.0 x46)) (vanishes p9.5 (- (* x0 x1) x0 x1))) (and (case9.7 zero) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) (- 1.0 x46)) (vanishes p9.3 (- x46 1.0)) (vanishes p9.5 (- (+ x0 x1) (* x0 x1)))) (and (case9.9 zero) (vanishes (+ x37 x41) (- (* x0 x1) x0 x1)) (vanishes p9.8 (- (* x0 x1) x0 x1))) (and (case9.12 zero) (times (- 2.0 x1) (- x52 x51)) (times (- 2.0 x1) (- x49 x46)) (times (- 2.0 x1) (- x0 x49 x52)) (vanishes p9.3 (- 1.0 x51)) (vanishes p9.10 (- (+ x0 x1) (* x0 x1))) (vanishes p9.8 (- (+ (* x0 x1) (* x0 x51) (* x1 x51)) x0 (* x0 x1 x51) x1)) (vanishes (- x46 1.0) (- 2.0 x1))) (and (case9.14 zero) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) x50) (vanishes p9.3 (- 0.0 x50)) (vanishes (* x31 x50) (- (* x0 x1) x0 x1))) (and (case9.15 zero) (times (- 2.0 x0) (- x1 1.0)) (times (* (- 2.0 x0) (- x1 1.0)) (- 0.0 x50)) (vanishes p9.3 x50) (vanishes (* x31 x50) (- (+ x0 x1) (* x0 x1)))) (and (case9.16 zero) (times (- 2.0 x1) (- x52 x51)) (times (- 2.0 x1) (- x0 1.0)) (vanishes (- x52 x50) (- x1 2.0)) (vanishes p9.3 (- 1.0 x51)) (vanishes p9.10 (- (+ x0 x1) (* x0 x1))) (vanishes p9.8 (- (+ (* x0 x1) (* x0 x51) (* x1 x51)) x0 (* x0 x1 x51) x1)) (vanishes x50 (- x1 2.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case9.18 zero) (times (- 2.0 x1) p9.17) (vanishes (- x49 x46) (- x1 2.0)) (vanishes (- x52 x51) (- x1 2.0)) (vanishes p9.3 (- x51 1.0)) (vanishes p9.10 (- (* x0 x1) x0 x1)) (vanishes p9.8 (- (+ x0 (* x0 x1 x51) x1) (* x0 x1) (* x0 x51) (* x1 x51))) (vanishes (- x46 1.0) (- x1 2.0))) (and (case9.20 zero) (times (- 2.0 x1) p9.17) (times (- 2.0 x1) (- x0 1.0)) (vanishes (- x49 x48) (- x1 2.0)) (vanishes (- x52 x51) (- x1 2.0)) (vanishes p9.3 (- (+ x48 x51) 1.0)) (vanishes p9.10 (- (* x0 x1) x0 x1)) (vanishes p9.8 (- (+ x0 (* x0 x1 x48) (* x0 x1 x51) x1) (* x0 x1) (* x0 x48) (* x0 x51) (* x1 x48) (* x1 x51))) (vanishes p9.19 (- (* x0 x1) x0 x1))) (and (case9.22 zero) (times (- 2.0 x0) (- x1 1.0))) (and (case9.23 zero) (times (- 2.0 x1) (- 2.0 x1)) (times (- x1 1.0) (- 2.0 x1)) (times (- 2.0 x0) (- x1 1.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.0 x0 x1 x31 x37 x41 x46 x49 x51 x52) (not (or (case9.2 0.0) (case9.4 0.0) (case9.6 0.0) (case9.7 0.0) (case9.9 0.0) (case9.12 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.13 x0 x1 x31 x37 x41 x46 x48 x49 x50 x51 x52) (not (or (case9.2 0.0) (case9.4 0.0) (case9.6 0.0) (case9.7 0.0) (case9.9 0.0) (case9.14 0.0) (case9.15 0.0) (case9.16 0.0) (case9.18 0.0) (case9.20 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.21 x0 x1) (not (case9.22 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d31 d37 d41 d46 d48 d49 d50 d51 d52 d56 d58 d59 d60 d61 d62 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.23 0.0) (absurd9.0 x0 x1 x31 x37 x41 x46 x49 x51 x52) (absurd9.13 x0 x1 x31 x37 x41 x46 x48 x49 x50 x51 x52) (absurd9.0 x1 x0 x41 x37 x31 x61 x62 x56 x59) (absurd9.21 x0 x1) (absurd9.13 x1 x0 x41 x37 x31 x61 x60 x62 x58 x56 x59))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'exact_squares/capacity_region.attained-1.smt2', sha256 616f7a91e2d80066
