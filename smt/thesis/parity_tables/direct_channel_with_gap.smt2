; qifproof-script version 3
; direct_channel_with_gap: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p
(declare-const x1 Real) ; a
(declare-const x2 Real) ; gamma
(define-fun t18 () Real (+ 1.0 (- x0)))
(define-fun t24 () Real (+ 1.0 (- x1)))
(define-fun t26 () Real (+ t24 (- x2)))
(define-fun t34 () Real (+ x1 (* x0 x2)))
(define-fun t39 () Real (- (* x0 x2)))
(define-fun t44 () Real (+ (* x0 x1) (* x0 x2)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= t34 0.0) (= x45 0.0) (= (* x45 t34) t44)))
(define-fun t47 () Real (- (* x0 x1)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t34 0.0) (= x49 0.0) (= (* x49 t34) (+ x1 t47))))
(define-fun t54 () Real (+ (+ x0 t47) t39))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= (+ t24 t39) 0.0) (= x55 0.0) (= (* x55 (+ t24 t39)) t54)))
(define-fun t58 () Real (+ (+ t24 (- x0)) (* x0 x1)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= (+ t24 t39) 0.0) (= x59 0.0) (= (* x59 (+ t24 t39)) t58)))
(define-fun t63 () Real (* x0 (+ x1 x2)))
(define-fun t65 () Real (+ t63 (* t18 x1)))
(define-fun t70 () Real (+ (* x0 t26) (* t18 t24)))
(define-fun x73 () Real x45)
(define-fun d73 () Bool (ite (= t65 0.0) (= x73 0.0) (= (* x73 t65) t63)))
(define-fun x75 () Real x49)
(define-fun d75 () Bool (ite (= t65 0.0) (= x75 0.0) (= (* x75 t65) (* t18 x1))))
(define-fun x77 () Real x55)
(define-fun d77 () Bool (ite (= t70 0.0) (= x77 0.0) (= (* x77 t70) (* x0 t26))))
(define-fun x79 () Real x59)
(define-fun d79 () Bool (ite (= t70 0.0) (= x79 0.0) (= (* x79 t70) (* t18 t24))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x1) (<= x1 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x2) (<= x2 1.0))) ; domain
(define-fun step3 () Bool (<= (+ x1 x2) 1.0)) ; assume
(define-fun step4 () Bool (<= 0.0 x0)) ; require
(define-fun step5 () Bool (<= 0.0 t18)) ; require
(define-fun step6 () Bool (= (+ x0 t18) 1.0)) ; require
(define-fun step7 () Bool (<= 0.0 (+ x1 x2))) ; require
(define-fun step8 () Bool (<= 0.0 t26)) ; require
(define-fun step9 () Bool (= (+ (+ x1 x2) t26) 1.0)) ; require
(define-fun step10 () Bool (<= 0.0 x1)) ; require
(define-fun step11 () Bool (<= 0.0 t24)) ; require
(define-fun step12 () Bool (= (+ x1 t24) 1.0)) ; require
(define-fun step13 () Bool (< 0.0 t34)) ; assume
(define-fun step14 () Bool (< t34 1.0)) ; assume
(define-fun step15 () Bool (not (= t34 0.0))) ; division
(define-fun step16 () Bool (not (= (+ t24 t39) 0.0))) ; division
(define-fun step17 () Bool (<= 0.0 x45)) ; require
(define-fun step18 () Bool (<= 0.0 x49)) ; require
(define-fun step19 () Bool (= (+ x45 x49) 1.0)) ; require
(define-fun step20 () Bool (<= 0.0 x55)) ; require
(define-fun step21 () Bool (<= 0.0 x59)) ; require
(define-fun step22 () Bool (= (+ x55 x59) 1.0)) ; require
(define-fun step23 () Bool (not (= t65 0.0))) ; division
(define-fun step24 () Bool (not (= t70 0.0))) ; division
(define-fun step25 () Bool (and (= x45 x73) (= x49 x75) (= x55 x77) (= x59 x79))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d45 d49 d55 d59 (not (and d73 d75 d77 d79)))) (check-sat) (pop 1) (reset-assertions)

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

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16))) (check-sat) (reset-assertions)

; step 17, route direct
(assert (and d45 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 (not step17))) (check-sat) (reset-assertions)

; step 18, route guided
; closed directly by: z3
(define-fun p18.0 () Real (+ (* x0 x2) x1))
(define-fun p18.1 () Real (- (+ (* x0 x1) (* x0 x2 x49) (* x1 x49)) x1))
(define-fun case18.2 ((o Real)) Bool (and (>= (- 1.0 x0) o) (>= x1 o) (> p18.0 o) (> (- 0.0 x49) o) (= p18.1 o)))
(push 1) (assert (and pinned (and (case18.2 zero) (times p18.0 (- 0.0 x49)) (times (- 1.0 x0) x1)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d45 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 (not step18) (not (case18.2 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 19, route guided
; closed directly by: z3
(define-fun p19.0 () Real (+ (* x0 x2) x1))
(define-fun p19.1 () Real (- (+ (* x0 x2 x45) (* x1 x45)) (* x0 x1) (* x0 x2)))
(define-fun p19.2 () Real (- (+ (* x0 x1) (* x0 x2 x49) (* x1 x49)) x1))
(define-fun case19.3 ((o Real)) Bool (and (> p19.0 o) (= p19.1 o) (= p19.2 o) (> (- 1.0 x45 x49) o)))
(define-fun p19.4 () Real (- (+ x45 x49) 1.0))
(define-fun case19.5 ((o Real)) Bool (and (> p19.0 o) (= p19.1 o) (= p19.2 o) (> p19.4 o)))
(push 1) (assert (and pinned (or (and (case19.3 zero) (times p19.0 p19.0) (times (* p19.0 p19.0) (- 1.0 x45 x49)) (vanishes p19.1 (+ (* x0 x2) x1)) (vanishes p19.2 (+ (* x0 x2) x1))) (and (case19.5 zero) (times p19.0 p19.0) (times (* p19.0 p19.0) p19.4) (vanishes p19.1 (- 0.0 (* x0 x2) x1)) (vanishes p19.2 (- 0.0 (* x0 x2) x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d45 d49 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 (not step19) (not (or (case19.3 0.0) (case19.5 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 20, route guided
; closed directly by: z3
(define-fun p20.0 () Real (- 1.0 (* x0 x2) x1))
(define-fun p20.1 () Real (- (+ (* x0 x1) (* x0 x2) x55) x0 (* x0 x2 x55) (* x1 x55)))
(define-fun case20.2 ((o Real)) Bool (and (>= x0 o) (>= (- 1.0 x1 x2) o) (> p20.0 o) (> (- 0.0 x55) o) (= p20.1 o)))
(push 1) (assert (and pinned (and (case20.2 zero) (times p20.0 (- 0.0 x55)) (times x0 (- 1.0 x1 x2))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d45 d49 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 (not step20) (not (case20.2 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 21, route guided
; closed directly by: z3
(define-fun p21.0 () Real (- 1.0 (* x0 x2) x1))
(define-fun p21.1 () Real (- (+ x0 x1 x59) 1.0 (* x0 x1) (* x0 x2 x59) (* x1 x59)))
(define-fun case21.2 ((o Real)) Bool (and (>= (- 1.0 x0) o) (>= (- 1.0 x1) o) (> p21.0 o) (> (- 0.0 x59) o) (= p21.1 o)))
(push 1) (assert (and pinned (and (case21.2 zero) (times p21.0 (- 0.0 x59)) (times (- 1.0 x0) (- 1.0 x1))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d45 d49 d55 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 (not step21) (not (case21.2 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 22, route guided
; closed directly by: z3
(define-fun p22.0 () Real (- 1.0 (* x0 x2) x1))
(define-fun p22.1 () Real (- (+ (* x0 x1) (* x0 x2) x55) x0 (* x0 x2 x55) (* x1 x55)))
(define-fun p22.2 () Real (- (+ x0 x1 x59) 1.0 (* x0 x1) (* x0 x2 x59) (* x1 x59)))
(define-fun case22.3 ((o Real)) Bool (and (> p22.0 o) (= p22.1 o) (= p22.2 o) (> (- 1.0 x55 x59) o)))
(define-fun p22.4 () Real (- (+ x55 x59) 1.0))
(define-fun case22.5 ((o Real)) Bool (and (> p22.0 o) (= p22.1 o) (= p22.2 o) (> p22.4 o)))
(push 1) (assert (and pinned (or (and (case22.3 zero) (times p22.0 p22.0) (times (* p22.0 p22.0) (- 1.0 x55 x59)) (vanishes p22.1 (- 1.0 (* x0 x2) x1)) (vanishes p22.2 (- 1.0 (* x0 x2) x1))) (and (case22.5 zero) (times p22.0 p22.0) (times (* p22.0 p22.0) p22.4) (vanishes p22.1 (- (+ (* x0 x2) x1) 1.0)) (vanishes p22.2 (- (+ (* x0 x2) x1) 1.0)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d45 d49 d55 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 (not step22) (not (or (case22.3 0.0) (case22.5 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 23, route direct
(assert (and d45 d49 d55 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 (not step23))) (check-sat) (reset-assertions)

; step 24, route direct
(assert (and d45 d49 d55 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 step23 (not step24))) (check-sat) (reset-assertions)

; step 25, route guided
; closed directly by: z3
(push 1) (assert (and d45 d49 d55 d59 d73 d75 d77 d79 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 step23 step24 (not step25) (not false))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'parity_tables/direct_channel_with_gap.smt2', sha256 a22982297840d490
