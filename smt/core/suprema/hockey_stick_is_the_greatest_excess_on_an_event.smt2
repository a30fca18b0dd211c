; qifproof-script version 3
; hockey_stick_is_the_greatest_excess_on_an_event: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; hockey_stick_is_the_greatest_excess_on_an_event[part-1]: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; k
(define-fun t21 () Bool (< (* x4 x2) x0))
(declare-const x22 Real)
(define-fun d22 () Bool (ite t21 (= x22 1.0) (= x22 0.0)))
(define-fun t29 () Bool (< (* x4 x3) x1))
(declare-const x30 Real)
(define-fun d30 () Bool (ite t29 (= x30 1.0) (= x30 0.0)))
(define-fun t39 () Real (+ x0 (- (* x4 x2))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t39) (>= x40 0.0) (or (= x40 t39) (= x40 0.0))))
(define-fun t42 () Real (+ x1 (- (* x4 x3))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 t42) (>= x43 0.0) (or (= x43 t42) (= x43 0.0))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 x4)) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x22) (<= x22 1.0) (= (* x22 x22) x22)) (and (<= 0.0 x30) (<= x30 1.0) (= (* x30 x30) x30)))) ; require
(define-fun step4 () Bool (<= (+ x40 x43) (+ (+ (* x22 x0) (* x30 x1)) (- (* x4 (+ (* x22 x2) (* x30 x3))))))) ; conclusion

; step 3, route direct
(assert (and d22 d30 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d22 d30 d40 d43 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; hockey_stick_is_the_greatest_excess_on_an_event[part-2]: every answer is unsat
; The claim is about every size. This is it at n = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; k
(declare-const x5 Real) ; S[0]
(declare-const x6 Real) ; S[1]
(define-fun t45 () Real (+ x0 (- (* x4 x2))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t45) (>= x46 0.0) (or (= x46 t45) (= x46 0.0))))
(define-fun t49 () Real (+ x1 (- (* x4 x3))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t49) (>= x50 0.0) (or (= x50 t49) (= x50 0.0))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 x4)) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x5) (<= x5 1.0) (= (* x5 x5) x5)) (and (<= 0.0 x6) (<= x6 1.0) (= (* x6 x6) x6)))) ; domain
(define-fun step4 () Bool (<= (+ (+ (* x5 x0) (* x6 x1)) (- (* x4 (+ (* x5 x2) (* x6 x3))))) (+ x46 x50))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (* x5 x5) x5))
(define-fun p3 () Real (- (* x6 x6) x6))
(declare-const x53 Real)
(define-fun p4 () Real (- x0 (* x2 x4)))
(declare-const x54 Real)
(define-fun p5 () Real (- x1 (* x3 x4)))
(define-fun p6 () Real (- (+ (* x0 x5) (* x1 x6)) (* x2 x4 x5) (* x3 x4 x6) x53 x54))
(define-fun p7 () Real (- (+ (* x2 x4) x53) x0))
(define-fun p8 () Real (- (+ (* x3 x4) x54) x1))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x53 0.0) (>= x53 p4) (or (= x53 0.0) (= x53 p4))) (and (>= x54 0.0) (>= x54 p5) (or (= x54 0.0) (= x54 p5))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (<= (- 0.0 x4) zero) (and (and (<= (- 0.0 x5) zero) (<= (- x5 1.0) zero) (= p2 zero)) (and (<= (- 0.0 x6) zero) (<= (- x6 1.0) zero) (= p3 zero))) (not (<= p6 zero)) (times x5 p7) (times x6 p8) (times x53 (- 1.0 x5)) (times x54 (- 1.0 x6)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'suprema/hockey_stick_is_the_greatest_excess_on_an_event.smt2', sha256 b3d86214d2464c54
