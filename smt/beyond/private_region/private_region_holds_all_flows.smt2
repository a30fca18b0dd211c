; qifproof-script version 2
; private_region_holds_all_flows: every answer is unsat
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
(declare-const x6 Real) ; k
(define-fun t35 () Bool (<= 0.0 (* x0 x2)))
(define-fun t37 () Bool (<= 0.0 (* x0 x3)))
(define-fun t39 () Bool (<= 0.0 (* x1 x4)))
(define-fun t41 () Bool (<= 0.0 (* x1 x5)))
(define-fun t43 () Bool (= (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(define-fun t45 () Real (+ (* x1 x4) (* x1 x5)))
(define-fun t48 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t65 () Bool (and (and (<= (* (* x0 x2) t45) (* (* x6 (* x1 x4)) t48)) (<= (* (* x1 x4) t48) (* (* x6 (* x0 x2)) t45))) (and (<= (* (* x0 x3) t45) (* (* x6 (* x1 x5)) t48)) (<= (* (* x1 x5) t48) (* (* x6 (* x0 x3)) t45)))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 t48) (>= x66 t45) (or (= x66 t48) (= x66 t45))))
(define-fun t68 () Bool (not (= x66 0.0)))
(define-fun t69 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t70 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t69) (>= x71 t70) (or (= x71 t69) (= x71 t70))))
(define-fun t73 () Bool (not (= x71 0.0)))
(declare-const x75 Real)
(define-fun d75 () Bool (and (>= x75 (* x0 x2)) (>= x75 (* x1 x4)) (or (= x75 (* x0 x2)) (= x75 (* x1 x4)))))
(declare-const x76 Real)
(define-fun d76 () Bool (and (>= x76 (* x0 x3)) (>= x76 (* x1 x5)) (or (= x76 (* x0 x3)) (= x76 (* x1 x5)))))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= x66 0.0) (= x78 0.0) (= (* x78 x66) (+ x75 x76))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 (* x0 x2)) (>= x81 (* x0 x3)) (or (= x81 (* x0 x2)) (= x81 (* x0 x3)))))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 (* x1 x4)) (>= x82 (* x1 x5)) (or (= x82 (* x1 x4)) (= x82 (* x1 x5)))))
(declare-const x84 Real)
(define-fun d84 () Bool (ite (= x71 0.0) (= x84 0.0) (= (* x84 x71) (+ x81 x82))))
(define-fun t89 () Real (+ x6 (- 1.0)))
(define-fun t98 () Bool (<= (* (* 2.0 (* x78 x78)) (+ x84 (- 1.0))) (* (* t89 x84) (+ (* 3.0 x78) (- (* (+ x78 1.0) x84))))))
(define-fun t111 () Bool (and (= (+ (* x0 x3) (* x0 x2) (* x1 x5) (* x1 x4)) 1.0) (and (= (+ (* x1 x4) (* x1 x5) (* x0 x2) (* x0 x3)) 1.0) (and (= (+ (* x1 x5) (* x1 x4) (* x0 x3) (* x0 x2)) 1.0) (and t68 (and t73 (and t98 true)))))))
(define-fun t119 () Bool (not (<= 1.0 x6)))
(define-fun t121 () Bool (not (and t35 t37 t39 t41 t43)))
(define-fun t132 () Bool (<= (* (* 2.0 x84) (+ x78 (- 1.0))) (* t89 (+ (* 3.0 x84) (- (* (+ x84 1.0) x78))))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= 1.0 x6)) ; domain
(define-fun step3 () Bool (and (<= x2 (* x6 x4)) (<= x4 (* x6 x2)) (<= x3 (* x6 x5)) (<= x5 (* x6 x3)))) ; assume
(define-fun step4 () Bool (and t35 t37 t39 t41 t43)) ; require
(define-fun step5 () Bool t65) ; require
(define-fun step6 () Bool (or t121 (or t119 (or (not t65) (and t35 (and t37 (and t39 (and t41 (and t43 t111))))))))) ; use
(define-fun step7 () Bool (or t121 (or t119 (or (not t65) (and t68 (and t73 (and t132 true))))))) ; use
(define-fun step8 () Bool t68) ; division
(define-fun step9 () Bool t73) ; division
(define-fun step10 () Bool (and (<= 1.0 x78) (<= 1.0 x84) t98 t132)) ; conclusion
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

; step 8, route direct
(assert (and d66 d71 d75 d76 d78 d81 d82 d84 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d66 d71 d75 d76 d78 d81 d82 d84 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route guided
; closed directly by: cvc5
(define-fun p10.0 () Real (- x66 (* x1 x4) (* x1 x5)))
(define-fun p10.1 () Real (- x66 (* x0 x2) (* x0 x3)))
(define-fun case10.2 ((o Real)) Bool (and (>= p10.1 o) (>= p10.0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= (- 0.0 x66) o)))
(define-fun p10.3 () Real (- x71 (* x0 x3) (* x1 x5)))
(define-fun p10.4 () Real (- x71 (* x0 x2) (* x1 x4)))
(define-fun case10.5 ((o Real)) Bool (and (>= p10.4 o) (>= p10.3 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= (- 0.0 x71) o)))
(define-fun case10.6 ((o Real)) Bool (and (>= p10.1 o) (>= p10.0 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= x66 o)))
(define-fun case10.7 ((o Real)) Bool (and (>= p10.4 o) (>= p10.3 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= x71 o)))
(define-fun p10.8 () Real (- 0.0 (* x0 x2)))
(define-fun p10.9 () Real (- 0.0 (* x0 x3)))
(define-fun p10.10 () Real (- 0.0 (* x1 x4)))
(define-fun p10.11 () Real (- 0.0 (* x1 x5)))
(define-fun p10.12 () Real (- 1.0 (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)))
(define-fun case10.13 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p10.12 o)))
(define-fun p10.14 () Real (- (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(define-fun case10.15 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p10.14 o)))
(define-fun p10.16 () Real (- (+ (* x0 x1 x2 x4) (* x0 x1 x2 x5)) (* x0 x1 x2 x4 x6) (* x0 x1 x3 x4 x6)))
(define-fun p10.17 () Real (- (+ (* x0 x1 x2 x4 x6) (* x0 x1 x3 x4 x6)) (* x0 x1 x2 x4) (* x0 x1 x2 x5)))
(define-fun p10.18 () Real (- (+ (* x0 x1 x2 x4) (* x0 x1 x3 x4)) (* x0 x1 x2 x4 x6) (* x0 x1 x2 x5 x6)))
(define-fun p10.19 () Real (- (+ (* x0 x1 x2 x4 x6) (* x0 x1 x2 x5 x6)) (* x0 x1 x2 x4) (* x0 x1 x3 x4)))
(define-fun p10.20 () Real (- (+ (* x0 x1 x3 x4) (* x0 x1 x3 x5)) (* x0 x1 x2 x5 x6) (* x0 x1 x3 x5 x6)))
(define-fun p10.21 () Real (- (+ (* x0 x1 x2 x5 x6) (* x0 x1 x3 x5 x6)) (* x0 x1 x3 x4) (* x0 x1 x3 x5)))
(define-fun p10.22 () Real (- (+ (* x0 x1 x2 x5) (* x0 x1 x3 x5)) (* x0 x1 x3 x4 x6) (* x0 x1 x3 x5 x6)))
(define-fun p10.23 () Real (- (+ (* x0 x1 x3 x4 x6) (* x0 x1 x3 x5 x6)) (* x0 x1 x2 x5) (* x0 x1 x3 x5)))
(define-fun p10.24 () Real (- (+ x75 x76) x66))
(define-fun p10.25 () Real (- (* x66 x78) x75 x76))
(define-fun case10.26 ((o Real)) Bool (and (> x66 o) (= p10.25 o) (> (- 1.0 x78) o) (>= p10.24 o)))
(define-fun p10.27 () Real (- x76 (* x0 x3)))
(define-fun p10.28 () Real (- x75 (* x0 x2)))
(define-fun case10.29 ((o Real)) Bool (and (>= p10.28 o) (>= p10.27 o) (> (- x66 x75 x76) o) (= p10.1 o)))
(define-fun p10.30 () Real (- x76 (* x1 x5)))
(define-fun p10.31 () Real (- x75 (* x1 x4)))
(define-fun case10.32 ((o Real)) Bool (and (>= p10.31 o) (>= p10.30 o) (> (- x66 x75 x76) o) (= p10.0 o)))
(define-fun p10.33 () Real (- (+ x81 x82) x71))
(define-fun p10.34 () Real (- (* x71 x84) x81 x82))
(define-fun case10.35 ((o Real)) Bool (and (> x71 o) (= p10.34 o) (> (- 1.0 x84) o) (>= p10.33 o)))
(define-fun p10.36 () Real (- x82 (* x1 x4)))
(define-fun p10.37 () Real (- x81 (* x0 x2)))
(define-fun case10.38 ((o Real)) Bool (and (>= p10.37 o) (>= p10.36 o) (> (- x71 x81 x82) o) (= p10.4 o)))
(define-fun p10.39 () Real (- x82 (* x1 x5)))
(define-fun p10.40 () Real (- x81 (* x0 x3)))
(define-fun case10.41 ((o Real)) Bool (and (>= p10.40 o) (>= p10.39 o) (> (- x71 x81 x82) o) (= p10.3 o)))
(define-fun p10.42 () Real (- (+ (* 3.0 x6 x78 x84) (* 2.0 x78 x78) (* x78 x84 x84) (* x84 x84)) (* x6 x78 x84 x84) (* x6 x84 x84) (* 2.0 x78 x78 x84) (* 3.0 x78 x84)))
(define-fun p10.43 () Real (- (+ (* x6 x78 x84 x84) (* x6 x84 x84) (* 2.0 x78 x78 x84) (* 3.0 x78 x84)) (* 3.0 x6 x78 x84) (* 2.0 x78 x78) (* x78 x84 x84) (* x84 x84)))
(define-fun p10.44 () Real (- (+ (* 3.0 x6 x84) x78) (* x6 x78) (* x6 x78 x84) (* x78 x84) x84))
(define-fun p10.45 () Real (- (+ (* x6 x78) (* x6 x78 x84) (* x78 x84) x84) (* 3.0 x6 x84) x78))
(push 1) (assert (and pinned (or (and (case10.2 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case10.5 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case10.6 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case10.7 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case10.13 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case10.15 zero) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x0 x1) (+ x4 x5))) (and (case10.26 zero) (times x66 (- 1.0 x78))) (case10.29 zero) (case10.32 zero) (and (case10.35 zero) (times x71 (- 1.0 x84))) (case10.38 zero) (case10.41 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d66 d71 d75 d76 d78 d81 d82 d84 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10) (not (or (case10.2 0.0) (case10.5 0.0) (case10.6 0.0) (case10.7 0.0) (case10.13 0.0) (case10.15 0.0) (case10.26 0.0) (case10.29 0.0) (case10.32 0.0) (case10.35 0.0) (case10.38 0.0) (case10.41 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'private_region/private_region_holds_all_flows.smt2', sha256 860c94dc117e766a
