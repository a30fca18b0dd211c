; qifproof-script version 3
; separation_excludes_sufficiency[2]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; ours[0]
(declare-const x1 Real) ; ours[1]
(declare-const x2 Real) ; theirs[0]
(declare-const x3 Real) ; theirs[1]
(declare-const x4 Real) ; shared[0,0]
(declare-const x5 Real) ; shared[0,1]
(declare-const x6 Real) ; shared[1,0]
(declare-const x7 Real) ; shared[1,1]
(define-fun t31 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun t35 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun t37 () Bool (= (* x0 t31) (* x2 t35)))
(define-fun t40 () Bool (= (* x1 t31) (* x3 t35)))
(define-fun t44 () Bool (and (= x0 x2) (= x1 x3)))
(define-fun t51 () Real (+ (* x0 x5) (* x1 x7)))
(define-fun t58 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= t35 0.0) (= x61 0.0) (= (* x61 t35) (* x0 x4))))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= t31 0.0) (= x62 0.0) (= (* x62 t31) (* x2 x4))))
(declare-const x66 Real)
(define-fun d66 () Bool (ite (= t35 0.0) (= x66 0.0) (= (* x66 t35) (* x1 x6))))
(declare-const x67 Real)
(define-fun d67 () Bool (ite (= t31 0.0) (= x67 0.0) (= (* x67 t31) (* x3 x6))))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= t51 0.0) (= x71 0.0) (= (* x71 t51) (* x0 x5))))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= t58 0.0) (= x72 0.0) (= (* x72 t58) (* x2 x5))))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= t51 0.0) (= x74 0.0) (= (* x74 t51) (* x1 x7))))
(declare-const x75 Real)
(define-fun d75 () Bool (ite (= t58 0.0) (= x75 0.0) (= (* x75 t58) (* x3 x7))))
(define-fun step0 () Bool (and (< 0.0 x0) (< 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 x2) (< 0.0 x3) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (< 0.0 x4) (< 0.0 x5) (< 0.0 x6) (< 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step3 () Bool (or (not (and t37 t40)) t44)) ; require
(define-fun step4 () Bool (not (= t35 0.0))) ; division
(define-fun step5 () Bool (not (= t51 0.0))) ; division
(define-fun step6 () Bool (not (= t31 0.0))) ; division
(define-fun step7 () Bool (not (= t58 0.0))) ; division
(define-fun step8 () Bool (or (not (= x61 x62)) t37)) ; require
(define-fun step9 () Bool (or (not (= x66 x67)) t40)) ; require
(define-fun step10 () Bool (or (not (and (= x61 x62) (= x66 x67) (= x71 x72) (= x74 x75))) t44)) ; conclusion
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
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun case8.1 ((o Real)) Bool (and (> x0 o) (> x1 o) (= (- 1.0 x0 x1) o) (> x4 o) (> x6 o) (= p8.0 o)))
(define-fun p8.2 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun case8.3 ((o Real)) Bool (and (> x2 o) (> x3 o) (= (- 1.0 x2 x3) o) (> x4 o) (> x6 o) (= p8.2 o)))
(define-fun p8.4 () Real (- (* x1 x2 x6) (* x0 x3 x6)))
(define-fun p8.5 () Real (- (+ (* x0 x4 x61) (* x1 x6 x61)) (* x0 x4)))
(define-fun p8.6 () Real (- (+ (* x2 x4 x62) (* x3 x6 x62)) (* x2 x4)))
(define-fun case8.7 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (> x4 o) (= (- x62 x61) o) (= p8.5 o) (= p8.6 o) (> p8.4 o)))
(define-fun p8.8 () Real (- (* x0 x3 x6) (* x1 x2 x6)))
(define-fun case8.9 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (> x4 o) (= (- x62 x61) o) (= p8.5 o) (= p8.6 o) (> p8.8 o)))
(push 1) (assert (and pinned (or (and (case8.1 zero) (times x1 x1) (times (* x1 x1) x6) (times x0 x1) (times (* x0 x1) x4) (vanishes (- 1.0 x0 x1) (+ (* x0 x4) (* x1 x6))) (vanishes p8.0 (- x0 1.0))) (and (case8.3 zero) (times x3 x3) (times (* x3 x3) x6) (times x2 x3) (times (* x2 x3) x4) (vanishes (- 1.0 x2 x3) (+ (* x2 x4) (* x3 x6))) (vanishes p8.2 (- x2 1.0))) (and (case8.7 zero) (times x4 p8.4) (vanishes p8.5 (- (* x2 x6) (* x2 x4) x6)) (vanishes p8.6 (- (+ (* x0 x4) x6) (* x0 x6))) (vanishes (- x62 x61) (- (+ (* 2.0 x0 x2 x4 x6) (* x0 x6 x6) (* x2 x6 x6)) (* x0 x2 x4 x4) (* x0 x2 x6 x6) (* x0 x4 x6) (* x2 x4 x6) (* x6 x6))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x4 x6 x62) (* x6 x6 x62)) (* x0 x4 x6) (* x0 x6 x6 x62))) (vanishes (- 1.0 x0 x1) (- (+ (* x2 x4 x6) (* x2 x6 x6 x61)) (* x2 x4 x6 x61) (* x6 x6 x61)))) (and (case8.9 zero) (times x4 p8.8) (vanishes p8.5 (- (+ (* x2 x4) x6) (* x2 x6))) (vanishes p8.6 (- (* x0 x6) (* x0 x4) x6)) (vanishes (- x62 x61) (- (+ (* x0 x2 x4 x4) (* x0 x2 x6 x6) (* x0 x4 x6) (* x2 x4 x6) (* x6 x6)) (* 2.0 x0 x2 x4 x6) (* x0 x6 x6) (* x2 x6 x6))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x4 x6) (* x0 x6 x6 x62)) (* x0 x4 x6 x62) (* x6 x6 x62))) (vanishes (- 1.0 x0 x1) (- (+ (* x2 x4 x6 x61) (* x6 x6 x61)) (* x2 x4 x6) (* x2 x6 x6 x61))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d61 d62 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.1 0.0) (case8.3 0.0) (case8.7 0.0) (case8.9 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun p9.0 () Real (+ (* x0 x4) (* x1 x6)))
(define-fun case9.1 ((o Real)) Bool (and (> x0 o) (> x1 o) (= (- 1.0 x0 x1) o) (> x4 o) (> x6 o) (= p9.0 o)))
(define-fun p9.2 () Real (+ (* x2 x4) (* x3 x6)))
(define-fun case9.3 ((o Real)) Bool (and (> x2 o) (> x3 o) (= (- 1.0 x2 x3) o) (> x4 o) (> x6 o) (= p9.2 o)))
(define-fun p9.4 () Real (- (* x0 x3 x4) (* x1 x2 x4)))
(define-fun p9.5 () Real (- (+ (* x0 x4 x66) (* x1 x6 x66)) (* x1 x6)))
(define-fun p9.6 () Real (- (+ (* x2 x4 x67) (* x3 x6 x67)) (* x3 x6)))
(define-fun case9.7 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (> x6 o) (= (- x67 x66) o) (= p9.5 o) (= p9.6 o) (> p9.4 o)))
(define-fun p9.8 () Real (- (* x1 x2 x4) (* x0 x3 x4)))
(define-fun case9.9 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (> x6 o) (= (- x67 x66) o) (= p9.5 o) (= p9.6 o) (> p9.8 o)))
(push 1) (assert (and pinned (or (and (case9.1 zero) (times x1 x1) (times (* x1 x1) x6) (times x0 x1) (times (* x0 x1) x4) (vanishes (- 1.0 x0 x1) (+ (* x0 x4) (* x1 x6))) (vanishes p9.0 (- x0 1.0))) (and (case9.3 zero) (times x3 x3) (times (* x3 x3) x6) (times x2 x3) (times (* x2 x3) x4) (vanishes (- 1.0 x2 x3) (+ (* x2 x4) (* x3 x6))) (vanishes p9.2 (- x2 1.0))) (and (case9.7 zero) (times x6 p9.4) (vanishes p9.5 (- (* x2 x6) (* x2 x4) x6)) (vanishes p9.6 (- (+ (* x0 x4) x6) (* x0 x6))) (vanishes (- x67 x66) (- (+ (* 2.0 x0 x2 x4 x6) (* x0 x6 x6) (* x2 x6 x6)) (* x0 x2 x4 x4) (* x0 x2 x6 x6) (* x0 x4 x6) (* x2 x4 x6) (* x6 x6))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x4 x6 x67) (* x0 x6 x6) (* x6 x6 x67)) (* x0 x6 x6 x67) (* x6 x6))) (vanishes (- 1.0 x0 x1) (- (+ (* x2 x6 x6 x66) (* x6 x6)) (* x2 x4 x6 x66) (* x2 x6 x6) (* x6 x6 x66)))) (and (case9.9 zero) (times x6 p9.8) (vanishes p9.5 (- (+ (* x2 x4) x6) (* x2 x6))) (vanishes p9.6 (- (* x0 x6) (* x0 x4) x6)) (vanishes (- x67 x66) (- (+ (* x0 x2 x4 x4) (* x0 x2 x6 x6) (* x0 x4 x6) (* x2 x4 x6) (* x6 x6)) (* 2.0 x0 x2 x4 x6) (* x0 x6 x6) (* x2 x6 x6))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x6 x6 x67) (* x6 x6)) (* x0 x4 x6 x67) (* x0 x6 x6) (* x6 x6 x67))) (vanishes (- 1.0 x0 x1) (- (+ (* x2 x4 x6 x66) (* x2 x6 x6) (* x6 x6 x66)) (* x2 x6 x6 x66) (* x6 x6))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d61 d62 d66 d67 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.1 0.0) (case9.3 0.0) (case9.7 0.0) (case9.9 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 10, route direct
(assert (and d61 d62 d66 d67 d71 d72 d74 d75 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/separation_excludes_sufficiency.2.smt2', sha256 c19ee163418b9734
